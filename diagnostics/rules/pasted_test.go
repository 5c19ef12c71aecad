package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

func pasted(text string) []diagnostics.Event {
	b := events.NewBuilder()
	for line := range strings.SplitSeq(text, "\n") {
		b.Add(events.Line{Text: line})
	}
	return b.Events()
}

func TestAWrappedErrorIsStillKnown(t *testing.T) {
	set := builtin(t)
	for _, text := range []string{
		"java.lang.IllegalStateException: Value only available at\nruntime, but accessed from a\nnon-runtime context: day",
		"java.lang.IllegalStateException: Value only\n    available at runtime, but accessed from a non-runtime context",
		"ERROR 12 java.lang.IllegalStateException: Value only available at runt\nime, but accessed from a non-runtime context",
	} {
		for _, given := range [][]diagnostics.Event{{logged("launcher", text)}, pasted(text)} {
			if f, _ := diagnose(set, diagnostics.Job{}, given...).Cause(); f.Rule != "runtime-value-read-early" {
				t.Errorf("%d events give %q for %s", len(given), f.Rule, text)
			}
		}
	}
}

func TestSeparateLinesAreNotJoined(t *testing.T) {
	const line = "java.lang.IllegalStateException: the ledger for the northern region could not be closed,"
	for _, next := range []string{
		"\tat com.example.Ledger.close(Ledger.java:4)", "com.example.Ledger.close(Ledger.java:4)",
		`  File "/app/ledger.py", line 4, in close`, "Caused by: odd", "2027-01-05 10:00:00 closing", "INFO closing",
		"error: odd", "ValueError: odd", "Traceback (most recent call last):", "",
	} {
		if events.MayWrap(line, next) {
			t.Errorf("joined %q", next)
		}
	}
	// Two entries of a real log are never one message.
	first := logged("worker", "java.lang.IllegalStateException: Value only")
	second := logged("worker", "available at runtime, but accessed from a non-runtime context")
	if f, _ := diagnose(builtin(t), failed, first, second).Cause(); f.Rule == "runtime-value-read-early" {
		t.Error("joined two entries")
	}
}

func TestAnErrorIsKnownWithoutItsValues(t *testing.T) {
	set := builtin(t)
	const text = "com.google.cloud.spanner.SpannerException: ALREADY_EXISTS: Unique index violation on index %sat " +
		"index key [b,2]."
	for _, value := range []string{"<redacted> ", "[MY INDEX] ", "*** ", "${INDEX} "} {
		f, _ := diagnose(set, failed, logged("worker", fmt.Sprintf(text, value))).Cause()
		if f.Rule != "spanner-unique-index" || f.Confidence != diagnostics.Medium {
			t.Errorf("%q gives %s at %s confidence", value, f.Rule, f.Confidence)
		}
		if strings.ContainsRune(f.Title+f.Fixes[0].Text, gap) {
			t.Errorf("%q shows a gap: %+v", value, f)
		}
	}
}

func TestAWrappedErrorIsKnownWithoutItsValues(t *testing.T) {
	text := "com.google.cloud.spanner.SpannerException: ALREADY_EXISTS: Unique index\nviolation on index <index> at key"
	if f, _ := diagnose(builtin(t), failed, pasted(text)...).Cause(); f.Rule != "spanner-unique-index" {
		t.Errorf("got %s", f.Rule)
	}
}

func TestAnErrorIsKnownWithAValueCutOut(t *testing.T) {
	set := builtin(t)
	for text, want := range map[string]string{
		"BadRequest: 400 Query parameter '' not found at [2:7]":             "bigquery-query-parameter-missing",
		"RuntimeException: Inconsistent file: expected hash 1f actual hash": "template-spanner-export-changed",
	} {
		if f, _ := diagnose(set, failed, logged("worker", text)).Cause(); f.Rule != want {
			t.Errorf("got %s for %s", f.Rule, text)
		}
	}
}

func TestAPlaceholderDoesNotStandForTheWordsThatTellRulesApart(t *testing.T) {
	text := "ModuleNotFoundError: No module named '<redacted>' [while running 'Cut']"
	if f, _ := diagnose(builtin(t), failed, logged("worker", text)).Cause(); f.Rule != "python-module-missing" {
		t.Errorf("got %s", f.Rule)
	}
}

func TestAPatternThatToleratesGapsStillMatchesItsExamples(t *testing.T) {
	const sampled = 10 // compiling them all is slow
	for i, rule := range builtin(t).all() {
		for _, p := range rule.match {
			if i%sampled != 0 || rule.role != Cause || p.tolerating() == nil {
				continue
			}
			for _, example := range Examples(rule.load().Fires) {
				if p.compiled().MatchString(example) && !p.tolerating().MatchString(example) {
					t.Errorf("%s: %s", rule.id, p.tolerating())
				}
			}
		}
	}
}
