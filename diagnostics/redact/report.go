package redact

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// Diagnosis masks evidence as it was logged, and the report that was made from it. The report loses what it copied
// from the masked parts of the evidence, so the two agree and a rule's own wording stays whole.
func (r *Redactor) Diagnosis(e diagnostics.Evidence, report diagnostics.Report) (Evidence, Report) {
	m, names := &memory{sightings: map[string][]sighting{}}, ""
	for _, finding := range report.Findings {
		m.shown.WriteString(r.options.Wording(finding.Rule))
		names += fmt.Sprint(finding.Names)
	}
	words := vocabularyOf(m.shown.String() + names)
	maskText := func(text string) string { return m.mask(text, r.find(text, words, 0)) }
	maskName := func(name string) string { return m.mask(name, r.findCertain(name)) }
	e.Events, e.Gaps, e.Filter = slices.Clone(e.Events), slices.Clone(e.Gaps), maskText(e.Filter)
	for i := range e.Events {
		event := &e.Events[i]
		event.Text, event.Step = maskText(event.Text), maskName(event.Step)
		event.Worker, event.Logger = maskName(event.Worker), maskName(event.Logger)
	}
	for i, gap := range e.Gaps {
		e.Gaps[i].Reason = maskText(gap.Reason)
	}
	fmt.Fprint(&m.shown, e.Job, e.Probes) // these were masked when they were read
	masked := report
	mapStrings(reflect.ValueOf(&masked).Elem(), m.maskCopies)
	masked.Job = report.Job
	for i, finding := range report.Findings {
		f := &masked.Findings[i]
		if f.Rule, f.Generic = finding.Rule, finding.Generic; f.Subject != finding.Subject {
			id := r.Digest(finding.Subject)[keyTagLength:][:8] // since incidents are grouped by their subjects
			f.Subject = anyMask.ReplaceAllString(f.Subject, "[masked: id "+id+"]")
		}
	}
	return Evidence{e}, Report{masked}
}

// mapStrings changes each plain string in structs and slices, so that a new field is masked by default.
func mapStrings(v reflect.Value, change func(string) string) {
	switch {
	case !v.CanSet() || v.IsZero():
	case v.Type() == reflect.TypeFor[string]():
		v.SetString(change(v.String()))
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			mapStrings(field, change)
		}
	case v.Kind() == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v)) // the original is left alone
		for _, element := range v.Seq2() {
			mapStrings(element, change)
		}
	}
}
