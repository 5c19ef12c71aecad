package redact

import (
	"fmt"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// The fields below are unexported, so that no other package can wrap a value that was never masked.
type (
	report   = diagnostics.Report
	evidence = diagnostics.Evidence
	opinion  = diagnostics.Opinion
)

// A Text has been masked, or is Flowmedic's own wording. Whatever stores or sends text from outside takes this type.
type Text struct{ text string }

// LogText is Text, as a masked value.
func (r *Redactor) LogText(text string) Text { return Text{r.Text(text)} }

// ErrorText masks an error as text from a log, as it may quote one, or another service's answer.
func (r *Redactor) ErrorText(err error) Text { return r.LogText(err.Error()) }

// TypedText is Typed, as a masked value.
func (r *Redactor) TypedText(text string) Text { return Text{r.Typed(text)} }

// NameText is Name, as a masked value.
func (r *Redactor) NameText(name string) Text { return Text{r.Name(name)} }

// A literal can only be a constant in another package, as no variable there can have this type.
type literal string

// Sprintf puts masked texts in place of each %s in Flowmedic's own wording.
func Sprintf(wording literal, texts ...Text) Text {
	arguments := make([]any, len(texts))
	for i, text := range texts {
		arguments[i] = text
	}
	return Text{fmt.Sprintf(string(wording), arguments...)}
}

func (t Text) String() string { return t.text }

// IsZero reports whether the text is empty.
func (t Text) IsZero() bool { return t.text == "" }

// MarshalText implements encoding.TextMarshaler.
func (t Text) MarshalText() ([]byte, error) { return []byte(t.text), nil }

// UnmarshalText reads back a Text that was stored. It masks nothing.
func (t *Text) UnmarshalText(stored []byte) error {
	t.text = string(stored)
	return nil
}

// A Gap is one whose reason, which may be in Google's own words, has been masked.
type Gap struct{ gap diagnostics.Gap }

// Gap masks a gap that is not part of any evidence.
func (r *Redactor) Gap(gap diagnostics.Gap) Gap {
	gap.Reason = r.Text(gap.Reason)
	return Gap{gap}
}

// Text says what could not be read, and why.
func (g Gap) Text() Text { return Text{g.gap.String()} }

// A Report is one that has been masked: only Diagnosis makes one from logs. Whatever stores or sends a report takes
// this type. The bot may fill in the fields of one with its own words.
type Report struct{ report }

// Undiagnosed returns the report of a job of which no evidence was read.
func Undiagnosed(job diagnostics.Job, gaps ...Gap) Report {
	undiagnosed := Report{report{Job: job, Verdict: diagnostics.Inconclusive}}
	for _, g := range gaps {
		undiagnosed.Gaps = append(undiagnosed.Gaps, g.gap)
	}
	return undiagnosed
}

// Value returns the masked report, for code that takes any report.
func (r Report) Value() diagnostics.Report { return r.report }

// A Summary is a finding's title, its title without log text, and its first fix.
type Summary struct{ Title, Generic, Fix Text }

// First sums up the report's first finding. It is zero if there is none.
func (r Report) First() Summary {
	if len(r.Findings) == 0 {
		return Summary{}
	}
	finding := r.Findings[0]
	summary := Summary{Title: Text{finding.Title}, Generic: Text{finding.Generic}}
	if len(finding.Fixes) > 0 {
		summary.Fix = Text{finding.Fixes[0].Text}
	}
	return summary
}

// Evidence is evidence that has been masked: only Diagnosis makes it. Whatever saves or attaches logs takes this type.
type Evidence struct{ evidence }

// Value returns the masked evidence, for code that takes any evidence.
func (e Evidence) Value() diagnostics.Evidence { return e.evidence }

// An Opinion is a model's that has been masked: only a Redactor makes one.
type Opinion struct{ opinion }

// Value returns the masked opinion, for a report.
func (o Opinion) Value() diagnostics.Opinion { return o.opinion }

// Opinion masks a model's own words as it does a person's. They are prose, written from evidence that was masked.
func (r *Redactor) Opinion(o diagnostics.Opinion) Opinion {
	o.Title, o.Fix = r.Typed(o.Title), r.Typed(o.Fix)
	return Opinion{o}
}
