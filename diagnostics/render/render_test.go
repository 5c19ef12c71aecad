package render_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/render"
)

var start = time.Date(2026, 3, 1, 3, 0, 0, 0, time.UTC)

// points are a minute apart. A negative value is a missing sample.
func points(values ...float64) (points []diagnostics.Point) {
	for i, value := range values {
		if !(value < 0) {
			points = append(points, diagnostics.Point{At: start.Add(time.Duration(i) * time.Minute), Value: value})
		}
	}
	return points
}

// report has the logged text wherever a log can reach.
func report(logged string) []diagnostics.Report {
	return []diagnostics.Report{{
		Job: diagnostics.Job{Name: "orders", State: diagnostics.Failed, SDK: diagnostics.SDK{
			Language: diagnostics.Python, Version: "2.60.0",
		}},
		Verdict: diagnostics.Diagnosed,
		Findings: []diagnostics.Finding{{
			Rule: "module", Category: "dependency", Confidence: diagnostics.High,
			Title:    "Module " + logged + " is missing",
			Evidence: []diagnostics.Quote{{Text: "Traceback:\n  No module named " + logged, Source: "launcher"}},
			Fixes: []diagnostics.Fix{
				{
					Text: "Install it in the image that the template runs.", Command: "pip install " + logged,
				}, {Text: "Rebuild."},
			},
			Frame: "main.py:4", Rerun: diagnostics.RerunFutile, Symptoms: []string{"The launch failed"},
			Docs:  "https://beam.apache.org/",
			Count: 1200, First: start, Last: start.Add(time.Hour),
		}},
		Sections: []diagnostics.Section{{
			Title: "Health", Rows: []diagnostics.Row{{Status: diagnostics.NotChecked, Label: "Backlog", Text: logged}},
			Charts: []diagnostics.Chart{{Title: "Lag", Unit: "s", Points: points(0, 300, 600)}},
		}},
		Gaps: []diagnostics.Gap{{Source: "the logs", Reason: "access was denied", IAMRole: "roles/logging.viewer"}},
	}}
}

func written(t *testing.T, write func(*strings.Builder) error) string {
	t.Helper()
	var out strings.Builder
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestText(t *testing.T) {
	const want = `orders failed
Beam python 2.60.0

Cause: Module shop is missing
dependency · high confidence · rule module · 1,200
times from 2026-03-01 03:00 UTC to 2026-03-01
04:00 UTC

Evidence · launcher
  │ Traceback:
  │   No module named shop
  Your code: main.py:4

Fix
  1. Install it in the image that the template
     runs.
       pip install shop
  2. Rebuild.
  A plain rerun will not help.

This also explains
  - The launch failed

Documentation: https://beam.apache.org/

Health
  - Not checked · Backlog: shop
  - Lag ▁▅█ 0 s → 10 min over 2 min

Notes
  - Could not read the logs: access was denied.
    Grant Flowmedic roles/logging.viewer.
`
	got := written(t, func(w *strings.Builder) error {
		return render.Text(w, report("shop"), render.Terminal{Width: 50})
	})
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestControlCharactersNeverReachTheTerminal(t *testing.T) {
	reports := report("a\x1b]0;title\x07\rb\u009b2J\u202ec\x7f")
	for format, write := range map[string]func(*strings.Builder) error{
		"text":     func(w *strings.Builder) error { return render.Text(w, reports, render.Terminal{}) },
		"markdown": func(w *strings.Builder) error { return render.Markdown(w, reports) },
		"json":     func(w *strings.Builder) error { return render.JSON(w, reports) },
	} {
		if got := written(t, write); strings.ContainsAny(got, "\x1b\x07\r\u009b\u202e\x7f") ||
			!strings.Contains(got, `a\u001b]0;title`) {
			t.Errorf("%s: %q", format, got)
		}
	}
}

func TestMarkdownKeepsLoggedTextInert(t *testing.T) {
	got := written(t, func(w *strings.Builder) error {
		return render.Markdown(w, report("shop_utils @team <b> [x](https://example.com)\n```"))
	})
	for _, want := range []string{
		"## Cause: Module shop_utils `@team` `<b>` `[x](https://example.com)` ```` ``` ```` is missing\n",
		"````text\nTraceback:\n  No module named shop_utils @team <b> [x](https://example.com)\n```\n````\n",
		"\n   ```\n   ````\n2. Rebuild.\n",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("want %q in:\n%s", want, got)
		}
	}
}

func TestMarkdownLeavesPunctuationOutOfAFlag(t *testing.T) {
	got := written(t, func(w *strings.Builder) error { return render.Markdown(w, report("--a=b, or --c_d.")) })
	if want := "Module `--a=b`, or `--c_d`. is missing"; !strings.Contains(got, want) {
		t.Errorf("want %q in:\n%s", want, got)
	}
}

func TestJSONIsAnObjectForOneJobAndAnArrayForMore(t *testing.T) {
	one := report("<shop>\u009b")
	var got diagnostics.Report
	if err := json.Unmarshal([]byte(written(t, func(w *strings.Builder) error { return render.JSON(w, one) })),
		&got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(one[0], got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	two := written(t, func(w *strings.Builder) error { return render.JSON(w, make([]diagnostics.Report, 2)) })
	if !strings.HasPrefix(two, "[") || strings.Count(two, `"findings": []`) != 2 {
		t.Errorf("got %s", two)
	}
	bare := []diagnostics.Report{{Findings: []diagnostics.Finding{{Title: "No fix, and no quote"}}}}
	encoded := written(t, func(w *strings.Builder) error { return render.JSON(w, bare) })
	if strings.Contains(encoded, "null") {
		t.Errorf("got %s", encoded)
	}
}

func TestSparkline(t *testing.T) {
	for want, points := range map[string][]diagnostics.Point{
		"":     nil,
		"█":    points(5),
		"▁▁":   points(0, 0),
		"▁▃▆█": points(0, 1, 2, 3),
		"▂█▂▂": points(1, 1, 1, 8, 1, 1, 1, 1, 1, 1),
		"██·█": points(2, 2, 2, 2, -1, -1, -1, -1, 2, 2),
		"█·":   points(1, math.NaN()),
	} {
		if got := render.Sparkline(points, 4); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
