package redact_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func maskedFinding(logged string, finding diagnostics.Finding) (event string, masked diagnostics.Finding) {
	evidence := diagnostics.Evidence{
		Job:    diagnostics.Job{JobRef: diagnostics.JobRef{Project: "zorblax"}},
		Events: []diagnostics.Event{{Text: logged}},
	}
	shown, report := forSlack.Diagnosis(evidence, diagnostics.Report{Findings: []diagnostics.Finding{finding}})
	return shown.Events[0].Text, report.Findings[0]
}

func TestACopyIsMaskedAsItsEventIs(t *testing.T) {
	for _, name := range []string{"credentials", "personal", "harmless", "errors"} {
		for _, sample := range samples(t, name) {
			text := marks.Replace(sample)
			finding := diagnostics.Finding{Title: text, Evidence: []diagnostics.Quote{{Text: text}}}
			event, f := maskedFinding(text, finding)
			if f.Title != event || f.Evidence[0].Text != event {
				t.Errorf("the event is\n%q, but its copies are\n%q and\n%q", event, f.Title, f.Evidence[0].Text)
			}
		}
	}
}

func TestAValueIsMaskedWhereverARulePutsIt(t *testing.T) {
	const logged = `rejected {'owner': 'Hana Novak', 'tenant': 'zorblax', 'note': 'job', ` +
		`'ssn': '536-22-8145'} password=tiger7x`
	for text, want := range map[string]string{
		"Ask Hana Novak why the job failed":  "Ask [masked: 9 letters] why the job failed",
		"The row of 'Hana Nov…":              "The row of '[masked]…",
		"id 536-22-8145":                     "id [masked: ###-##-####]",
		"tiger#x was refused":                "[masked]#[masked] was refused",
		"gcloud jobs list --project zorblax": "gcloud jobs list --project zorblax",
	} {
		_, f := maskedFinding(logged, diagnostics.Finding{Title: text, Fixes: []diagnostics.Fix{{Command: text}}})
		if f.Title != want || f.Fixes[0].Command != want {
			t.Errorf("got %q and %q, want %q", f.Title, f.Fixes[0].Command, want)
		}
	}
}

func TestANumberGoesEvenIfARuleHasItsGroups(t *testing.T) {
	const text = "bad Person{mobile=+1 202 555-01-43}"
	redactor := redact.New(redact.Options{Personal: true, Wording: func(string) string { return "exit code 1" }})
	_, report := redactor.Diagnosis(
		diagnostics.Evidence{Events: []diagnostics.Event{{Text: text}}}, diagnostics.Report{Notes: []string{text}})
	if got, want := report.Notes[0], redactor.Text(text); got != want || got == text {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestMaskedSubjectsStillTellCausesApart(t *testing.T) {
	subject := func(name string) string {
		_, f := maskedFinding("KeyError: '"+name+"'", diagnostics.Finding{Subject: name})
		return f.Subject
	}
	first, again, other := subject("Novak"), subject("Novak"), subject("Nowak")
	if first != again || first == other || strings.Contains(first, "Novak") || subject("order_id") != "order_id" {
		t.Errorf("got %q, %q, %q and %q", first, again, other, subject("order_id"))
	}
}

func TestMaskingLeavesItsInputAlone(t *testing.T) {
	const text = "no account for Hana Novak"
	evidence := diagnostics.Evidence{Events: []diagnostics.Event{{Text: text, Step: "Read mysql://loader:tiger@db"}}}
	report := diagnostics.Report{Sections: []diagnostics.Section{{Rows: []diagnostics.Row{{Text: text}}}}}
	masked, maskedReport := forSlack.Diagnosis(evidence, report)
	if evidence.Events[0].Text != text || report.Sections[0].Rows[0].Text != text {
		t.Error("the input changed")
	}
	want := diagnostics.Event{Text: maskedReport.Sections[0].Rows[0].Text, Step: "Read mysql://loader:[masked]@db"}
	if diff := cmp.Diff(want, masked.Events[0]); diff != "" || want.Text == text {
		t.Error(want.Text, diff)
	}
}

// Any two pieces of the samples, joined anywhere, are masked without a panic and stay valid text.
func TestCutAndJoinedTextIsStillMasked(t *testing.T) {
	all := slices.Concat(samples(t, "credentials"), samples(t, "personal"), samples(t, "harmless"))
	rapid.Check(t, func(t *rapid.T) {
		piece := func() string {
			text := []rune(marks.Replace(rapid.SampledFrom(all).Draw(t, "sample")))
			start := rapid.IntRange(0, len(text)).Draw(t, "start")
			return string(text[start:rapid.IntRange(start, len(text)).Draw(t, "end")])
		}
		text := piece() + piece() + piece()
		event, f := maskedFinding(text, diagnostics.Finding{Title: text})
		results := []string{event, f.Title, forSlack.Text(event), forSlack.Typed(text), forSlack.Option("a", text)}
		for _, got := range results {
			if !utf8.ValidString(got) {
				t.Fatalf("%q became %q", text, got)
			}
		}
	})
}

// Small numbers and a rule's own words are the hard values, as a report has them for other reasons too.
func TestAReportShowsNothingThatItsEventHides(t *testing.T) {
	wording := func(string) string {
		return "pin 1234 of the loader, uid loader, data 04, age 42, phone 61 412, the city is open"
	}
	redactor := redact.New(redact.Options{Personal: true, Wording: wording})
	shapes := []string{"bad row {'%s': %s}", `bad row {"%s": "%s", "status": "FAILED"}`, "refused a=1;%s=%s; try again"}
	values := []string{"1234", "42", "loader", "open", "04/01/2027", "+61 412 345 678", "Hana Novak"}
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"pin", "age", "UID", "city", "phone"}).Draw(t, "name")
		value := rapid.SampledFrom(values).Draw(t, "value")
		message := fmt.Sprintf(rapid.SampledFrom(shapes).Draw(t, "shape"), name, value)
		cut := message[:rapid.IntRange(1, len(message)).Draw(t, "cut")] + "…"
		finding := diagnostics.Finding{
			Title: "It failed: " + message, Evidence: []diagnostics.Quote{{Text: message}, {Text: cut}},
		}
		evidence, report := redactor.Diagnosis(diagnostics.Evidence{
			Job:    diagnostics.Job{JobRef: diagnostics.JobRef{ID: "2027-01-04_08_00_00-42"}},
			Events: []diagnostics.Event{{Text: "ValueError: " + message}},
		}, diagnostics.Report{Findings: []diagnostics.Finding{finding}})
		shown, f := anyMask.ReplaceAllString(evidence.Events[0].Text, " "), report.Findings[0]
		for _, text := range []string{
			strings.TrimPrefix(f.Title, "It failed: "), f.Evidence[0].Text, f.Evidence[1].Text,
		} {
			for _, w := range word.FindAllString(anyMask.ReplaceAllString(text, " "), -1) {
				if !strings.Contains(shown, w) {
					t.Fatalf("%q shows %q, which %q hides", text, w, evidence.Events[0].Text)
				}
			}
		}
	})
}
