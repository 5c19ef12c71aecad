package view_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/slack-go/slack"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact/redacttest"
)

func blocksJSON(t *testing.T, blocks []slack.Block) json.RawMessage {
	t.Helper()
	encoded, err := json.Marshal(blocks)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

// asShown is a message as a reader sees it, once Slack has accepted its blocks.
func asShown(t *testing.T, message chat.Message) string {
	t.Helper()
	blocks := blocksJSON(t, message.Blocks)
	if _, err := fakeslack.CheckBlocks(blocks); err != nil {
		t.Fatal(err)
	}
	return fakeslack.Message{Blocks: blocks}.String()
}

// A fuzzer makes untrusted input whose sizes gather around Slack's limits.
type fuzzer struct{ *rand.Rand }

func oneOf[T any](f fuzzer, choices ...T) T { return choices[f.IntN(len(choices))] }

func (f fuzzer) text() string {
	var unit string
	for range 1 + f.IntN(3) {
		unit += oneOf(f, "a", " ", "\n", "&", "&amp;", "<", ">", "日", "🔴", "```", "\xff", "\x00", "|",
			"<!channel>", "<@U0ADMIN>", "@here", "<https://example.net|x>")
	}
	length := oneOf(f, 0, 1, 5, 20, 20, 20, 24, 50, 75, 150, 150, 600, 2000, 3000, 12_000) + f.IntN(3)
	return string([]rune(strings.Repeat(unit, length/utf8.RuneCountInString(unit)+1))[:length]) +
		oneOf(f, "", "", "", "\xff")
}

func (f fuzzer) markup() string {
	return oneOf(f, "", "*bold* ") + view.Escape(f.text()) + view.Link("https://example.com/"+f.text(), f.text()) +
		view.Escape(f.text())
}

func some[T any](f fuzzer, one func() T) (items []T) {
	for range oneOf(f, 0, 1, 1, 1, 2, 2, 3, 6, 26) {
		items = append(items, one())
	}
	return items
}

func (f fuzzer) options() (options []view.Option) {
	if f.IntN(10) == 0 {
		for i := range 120 {
			options = append(options, view.Option{Label: "x", Value: fmt.Sprint(i)})
		}
		return options
	}
	return some(f, func() view.Option { return view.Option{Label: f.text(), Value: f.text()} })
}

func (f fuzzer) control() view.Control {
	action := oneOf(f, "", "same", "same", f.text())
	if f.IntN(4) == 0 {
		return view.Menu{Label: f.text(), Action: action, Options: f.options(), Overflow: f.IntN(2) == 0}
	}
	return view.Button{Label: f.text(), Action: action, Value: f.text(),
		URL: oneOf(f, "", "", f.text(), "https://example.com/"+f.text())}
}

func (f fuzzer) chart() diagnostics.Chart {
	chart := diagnostics.Chart{Title: f.text(), Unit: oneOf(f, "s", "By", f.text())}
	step := oneOf(f, 0, time.Second, time.Minute, 24*time.Hour)
	for i := range oneOf(f, 0, 1, 2, 20, 21, 500) {
		value := oneOf(f, 0, -1, f.Float64()*1e6, math.MaxFloat64, math.NaN(), math.Inf(1))
		chart.Points = append(chart.Points, diagnostics.Point{At: night().Add(time.Duration(i) * step), Value: value})
	}
	return chart
}

func (f fuzzer) report() diagnostics.Report {
	return diagnostics.Report{
		Job: diagnostics.Job{
			JobRef: diagnostics.JobRef{Project: f.text(), Region: f.text(), ID: f.text()}, Name: f.text(),
			SDK: diagnostics.SDK{Version: f.text()},
		},
		Verdict: oneOf(f, diagnostics.Diagnosed, diagnostics.Inconclusive),
		Findings: slices.Repeat([]diagnostics.Finding{{
			Title: f.text(), Generic: f.text(), Frame: f.text(), Step: f.text(), Symptoms: some(f, f.text),
			Docs:     f.text(),
			Evidence: []diagnostics.Quote{{Text: f.text(), Source: f.text()}},
			Fixes:    []diagnostics.Fix{{Text: f.text(), Command: f.text()}},
		}}, 1+f.IntN(5)),
		Notes: []string{f.text()}, Gaps: []diagnostics.Gap{{Source: f.text(), Reason: f.text()}},
		Sections: []diagnostics.Section{{
			Check: f.text(), Title: f.text(), Summary: f.text(), Charts: []diagnostics.Chart{f.chart()},
			Rows: some(f, func() diagnostics.Row {
				return diagnostics.Row{Label: f.text(), Text: f.text(), Command: f.text()}
			}),
		}},
	}
}

func (f fuzzer) messages() []chat.Message {
	var b view.Builder
	for range oneOf(f, 1, 3, 8) {
		oneOf(f,
			func() { b.Markup(f.markup()) },
			func() { b.Text(f.text()) },
			func() { b.Code(f.text()) },
			func() { b.Line(some(f, func() view.Span { return view.Mono(f.text()) })...) },
			func() { b.Line(slices.Repeat([]view.Span{view.Bold("x")}, 2000)...) },
			func() { b.Context(some(f, f.markup)...) },
			func() { b.Buttons(some(f, f.control)...) },
			func() { b.Buttons(slices.Repeat([]view.Control{view.Button{Label: "x", Action: "x"}}, 30)...) },
			func() { b.Row(f.markup(), f.control()) },
			func() { b.Chart(f.chart()); b.Chart(f.chart()); b.Chart(f.chart()) },
			func() {
				b.Report(redacttest.Report(f.report()), view.DetailOptions{Quote: f.IntN(4) > 0, Full: f.IntN(2) == 0})
			},
			func() {
				for range 40 {
					b.Divider()
					b.Text("x")
				}
			},
		)()
	}
	notification := f.markup()
	return append(b.Pages(notification), b.Message(notification))
}

var (
	// ourMarkup is all that the builder and the fuzzer's own markup may put between angle brackets or after an
	// ampersand.
	ourMarkup = regexp.MustCompile(
		`<(https://example\.com/|https://console\.cloud\.google\.com/|!date\^)[^<>]*>|&(amp|lt|gt);`)
	mrkdwnText = regexp.MustCompile(`"type":"mrkdwn","text":("(?:[^"\\]|\\.)*")(,"verbatim":true)?`)
)

func TestNoInputPassesALimitOrBecomesMarkup(t *testing.T) {
	for seed := range uint64(120) {
		messages := fuzzer{rand.New(rand.NewPCG(seed, 0))}.messages()
		for _, message := range messages {
			checkMessage(t, seed, message)
		}
		if seed%10 == 0 {
			first, _ := json.Marshal(messages)
			if again, _ := json.Marshal(fuzzer{rand.New(rand.NewPCG(seed, 0))}.messages()); !slices.Equal(first,
				again) {
				t.Fatalf("seed %d: the same input gave other messages", seed)
			}
		}
	}
}

func checkMessage(t *testing.T, seed uint64, message chat.Message) {
	markup := []string{message.Text, message.Plain}
	for _, blocks := range [][]slack.Block{message.Blocks, message.Chartless} {
		encoded := blocksJSON(t, blocks)
		if _, err := fakeslack.CheckBlocks(encoded); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for _, match := range mrkdwnText.FindAllSubmatch(encoded, -1) {
			var text string
			if json.Unmarshal(match[1], &text) != nil || match[2] == nil || strings.Contains(text, "```") {
				t.Fatalf("seed %d: Slack would parse %.200s", seed, match[0])
			}
			markup = append(markup, text)
		}
	}
	for _, text := range markup {
		rest := ourMarkup.ReplaceAllString(text, "")
		if at := strings.IndexAny(rest, "<>&"); at >= 0 || !utf8.ValidString(text) ||
			utf8.RuneCountInString(text) > 4000 {
			t.Fatalf("seed %d: bad markup of %d characters, at %.100q", seed, utf8.RuneCountInString(text),
				rest[max(at, 0):])
		}
	}
}

func TestNoModalPassesALimit(t *testing.T) {
	for seed := range uint64(50) {
		f, n := fuzzer{rand.New(rand.NewPCG(seed, 0))}, 0
		modal := view.Modal{Title: f.text(), Submit: f.text(), Action: "action", Intro: f.markup(),
			Inputs: some(f, func() view.Input {
				n++
				return view.Input{ID: fmt.Sprint(n), Label: f.text(), Hint: f.text(), Placeholder: f.text(),
					Initial: f.text(), Options: f.options()}
			})}
		encoded, _ := json.Marshal(modal.View(chat.Request{}))
		if err := fakeslack.CheckModal(encoded); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func longList() *view.Builder {
	var b view.Builder
	var lines []string
	for i := range 2000 {
		lines = append(lines, fmt.Sprintf("job-%04d", i))
	}
	b.Markup(strings.Join(lines, "\n"))
	b.Context("small print")
	b.Buttons(view.Button{Label: "Share", Action: "share"})
	return &b
}

func TestACutMessageSaysSoAndKeepsItsControls(t *testing.T) {
	b := longList()
	message := b.Message("list")
	shown := asShown(t, message)
	if b.Fits() || !strings.HasPrefix(shown, "job-0000") ||
		!strings.HasSuffix(shown, "does not fit in a Slack message.\nsmall print\n[Share]") {
		t.Errorf("the message ends %q", shown[len(shown)-100:])
	}
	if !strings.Contains(message.Plain, "[cut]") || !strings.HasSuffix(message.Plain, "small print") {
		t.Errorf("the plain form ends %q", message.Plain[len(message.Plain)-100:])
	}
}

func TestPagesLeaveNothingOut(t *testing.T) {
	var shown string
	for _, page := range longList().Pages("list") {
		shown += asShown(t, page) + "\n"
	}
	if n := len(regexp.MustCompile(`(?m)^job-\d{4}$`).FindAllString(shown, -1)); n != 2000 {
		t.Errorf("%d of 2000 lines", n)
	}
}

func TestWhateverIsCutSaysSo(t *testing.T) {
	long := strings.Repeat("x", 3001)
	for name, add := range map[string]func(*view.Builder){
		"markup":  func(b *view.Builder) { b.Markup(long) },
		"text":    func(b *view.Builder) { b.Text(long) },
		"code":    func(b *view.Builder) { b.Code(long) },
		"context": func(b *view.Builder) { b.Context(long) },
		"button":  func(b *view.Builder) { b.Buttons(view.Button{Action: "a", Value: long}) },
		"option":  func(b *view.Builder) { b.Row("x", view.Menu{Options: []view.Option{{Value: "a"}, {Value: long}}}) },
	} {
		var b view.Builder
		add(&b)
		if shown := asShown(t, b.Message("")); !strings.HasSuffix(shown, "… [cut]") &&
			!strings.Contains(shown, "do not fit") {
			t.Errorf("%s: nothing says that it was cut", name)
		}
	}
}

func TestAChartKeepsItsEndsAndItsSpike(t *testing.T) {
	chart := diagnostics.Chart{Title: "Backlog", Unit: "By"}
	for i := range 360 {
		chart.Points = append(chart.Points, diagnostics.Point{
			At: night().Add(time.Duration(i) * time.Minute), Value: 1e9,
		})
	}
	chart.Points[101].Value = 42e9
	var b view.Builder
	for range 3 {
		b.Chart(chart)
	}
	message := b.Message("")
	data := message.Blocks[0].(*slack.DataVisualizationBlock).Chart.(*slack.DataVisualizationLineChart).Series[0].Data
	if len(data) != 20 || !slices.Contains(data, slack.DataVisualizationDataPoint{Label: "04:41", Value: 42}) {
		t.Errorf("points: %v", data)
	}
	if shown := asShown(t, message); strings.Count(shown, "Backlog (GB): 1 at 03:00 → 1 at 08:59") != 2 ||
		strings.Count(shown, "█") != 1 {
		t.Errorf("want two charts and a sparkline, got\n%s", shown)
	}
}
