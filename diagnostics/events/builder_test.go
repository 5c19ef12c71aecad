package events_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

var start = time.Date(2026, 3, 1, 3, 0, 0, 0, time.UTC)

func newBuilder() *events.Builder {
	return events.NewBuilder()
}

func build(lines []events.Line) []diagnostics.Event {
	builder := newBuilder()
	for _, line := range lines {
		builder.Add(line)
	}
	return builder.Events()
}

func texts(all []diagnostics.Event) (texts []string) {
	for _, event := range all {
		texts = append(texts, event.Text)
	}
	return texts
}

// split logs each line of the texts as the launcher does.
func split(apart time.Duration, texts ...string) (lines []events.Line) {
	for line := range strings.SplitSeq(strings.Join(texts, "\n"), "\n") {
		lines = append(lines, events.Line{
			Log: "launcher", Severity: diagnostics.Info, Time: start.Add(time.Duration(len(lines)) * apart), Text: line,
		})
	}
	return lines
}

func reversed(lines []events.Line) []events.Line {
	lines = slices.Clone(lines)
	slices.Reverse(lines)
	return lines
}

// letters spells a number so that no two texts fold.
func letters(n int) string {
	return strings.Map(func(digit rune) rune { return digit - '0' + 'g' }, fmt.Sprint(n))
}

const pythonChain = `Traceback (most recent call last):
  File "/template/main.py", line 4, in <module>
    settings = load()
               ^^^^^^
KeyError: 'region'

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "/template/main.py", line 6, in <module>
ValueError: Pipeline has validations errors:
Missing required option: region.`

var wholeEvents = []string{
	"Launching the pipeline",
	pythonChain,
	"python failed with exit status 1",
	"Traceback (most recent call last):\nFile \"/t/run.py\", line 2, in <module>\nimport shop\nModuleNotFoundError: No module named 'shop'",
	"INFO:root:Cleaning up",
	"Exception in thread \"main\" java.lang.RuntimeException: Cannot stage\n\tat shop.Main.run(Main.java:3)\n" +
		"Caused by: com.google.api.client.http.HttpResponseException: 403 Forbidden\nThe caller is unknown\n{\n  \"code\" : 403\n}\n\tat shop.Stage.put(Stage.java:9)\n\t... 2 more",
	"Shutting down",
	"java.lang.IllegalStateException: closed\nshop.Sink.write(Sink.java:5)\nshop.Sink$1.run(Unknown Source)",
	"Failed to execute job: \tbuilding the graph\nbad scope\n\tcaused by:\n\tencoding a step\nbad function\n\tcaused by:\nfield Done is a func",
	"panic: index out of range\nFull error:\n\twhile executing Process\npanic: index out of range goroutine 7 [running]:\nmain.split(0x1)\n\t/src/main.go:31 +0x1d",
	"panic: assignment to entry in nil map\n\ngoroutine 1 [running]:\nmain.build(0x1)\n\t/src/main.go:12 +0x1d\nmain.main()\n\t/src/main.go:5 +0x2",
	"exit status 2",
}

func TestJoinsTracesAndNothingElse(t *testing.T) {
	tied := split(0, wholeEvents...)
	numbered := slices.Clone(tied)
	for i := range numbered {
		numbered[i].InsertID = fmt.Sprint("81:", i+1)
	}
	coarse := split(100*time.Millisecond, wholeEvents...)
	for i := range coarse {
		coarse[i].Time = coarse[i].Time.Truncate(time.Second)
	}
	for name, lines := range map[string][]events.Line{
		"oldest first":                split(time.Microsecond, wholeEvents...),
		"newest first":                reversed(split(time.Microsecond, wholeEvents...)),
		"one timestamp":               tied,
		"one timestamp, newest first": reversed(numbered),
		"whole seconds, newest first": reversed(coarse),
	} {
		if diff := cmp.Diff(wholeEvents, texts(build(lines))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestJoinsEachWorkerApartAndCountsRepeats(t *testing.T) {
	var lines []events.Line
	for _, line := range split(time.Millisecond, pythonChain) {
		for _, line.Worker = range []string{"a", "b", "c"} {
			lines = append(lines, line)
		}
	}
	if got := build(lines); len(got) != 1 || got[0].Text != pythonChain || got[0].Count != 3 {
		t.Errorf("got %+v, want one trace, three times", got)
	}
}

func TestTraceSurvivesAFloodWhereverItFalls(t *testing.T) {
	var flood []string
	for i := range 9000 {
		flood = append(flood, "Staging "+letters(i))
	}
	for before := 8178; before < 8195; before += 3 { // around the point at which waiting lines are joined
		lines := split(time.Microsecond, slices.Concat(flood[:before], []string{pythonChain}, flood[:before])...)
		for _, lines := range [][]events.Line{lines, reversed(lines)} {
			if !slices.Contains(texts(build(lines)), pythonChain) {
				t.Errorf("the trace was lost or torn among %d lines on each side", before)
			}
		}
	}
}

func TestKeepsTheFirstTheLastAndTheOddOneOut(t *testing.T) {
	const n = 20_000
	for name, c := range map[string]struct {
		flood, odd diagnostics.Severity
		text       func(int) string
	}{
		"errors of one kind": {diagnostics.Error, diagnostics.Error, func(i int) string {
			return fmt.Sprintf("Cannot store '%s'", letters(i))
		}},
		"errors of all kinds": {diagnostics.Error, diagnostics.Error, letters},
		"warnings":            {diagnostics.Warning, diagnostics.Error, letters},
		"routine lines":       {diagnostics.Info, diagnostics.Info, letters},
	} {
		var lines []events.Line
		for i := range n {
			lines = append(lines, events.Line{
				Log: "worker", Severity: c.flood, Time: start.Add(time.Duration(i)), Text: c.text(i),
			})
		}
		lines[n/2].Severity, lines[n/2].Text = c.odd, "java.lang.OutOfMemoryError: Java heap space"
		for _, ordered := range [][]events.Line{lines, reversed(lines)} {
			got := texts(build(ordered))
			if len(got) > 1000 || got[0] != lines[0].Text || got[len(got)-1] != lines[n-1].Text ||
				!slices.Contains(got, lines[n/2].Text) {
				t.Errorf("%s: kept %d events, from %q to %q; the odd one: %t", name, len(got), got[0], got[len(got)-1],
					slices.Contains(got, lines[n/2].Text))
			}
		}
	}
}

func TestSaysHowManyErrorsWereLeftOut(t *testing.T) {
	builder := newBuilder()
	for i := range 900 {
		builder.Add(events.Line{Log: "worker", Severity: diagnostics.Error, Text: letters(i)})
	}
	want := fmt.Sprint(900-len(builder.Events()), " of the job's errors")
	if gaps := builder.Gaps(); len(gaps) != 1 || gaps[0].Source != want {
		t.Errorf("got %v, want a gap for %s", gaps, want)
	}
}

func TestManyBuildersKeepLessEach(t *testing.T) {
	builder := newBuilder()
	for i := range 500 {
		builder.Add(events.Line{Log: "launcher", Severity: diagnostics.Error, Text: letters(i)})
	}
	builder.ShareWith(1000)
	if got := texts(builder.Events()); len(got) > 20 || got[0] != letters(0) || got[len(got)-1] != letters(499) {
		t.Errorf("got %q, want a few of the first and the last", got)
	}
}

func TestFoldsRepeatsButNotDifferentStatuses(t *testing.T) {
	var lines []events.Line
	for i, text := range []string{
		"10:00:01.5 work 8f3a91c2 got 403", "10:00:09.25 work 77120045 got 403", "10:00:11.1 work 8f3a91c2 got 404",
	} {
		lines = append(lines, events.Line{Log: "worker", Time: start.Add(time.Duration(i) * time.Second), Text: text})
	}
	want := []diagnostics.Event{
		{Log: "worker", Text: lines[0].Text, First: lines[0].Time, Last: lines[1].Time, Count: 2},
		{Log: "worker", Text: lines[2].Text, First: lines[2].Time, Last: lines[2].Time, Count: 1},
	}
	if diff := cmp.Diff(want, build(reversed(lines))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestCountsALineThatIsReadTwiceOnce(t *testing.T) {
	message := events.Line{Log: "job-message", Time: start, Text: "Workflow failed."}
	logged := message
	logged.Time, logged.InsertID = start.Add(123*time.Microsecond), "x1"
	worker := events.Line{Log: "worker", Time: start, Text: "boom", InsertID: "x2"}
	if got := build([]events.Line{message, worker, logged, worker}); len(got) != 2 || got[0].Count != 1 ||
		got[1].Count != 1 {
		t.Errorf("got %+v, want two events, once each", got)
	}
}

func TestEventsCanBeAskedForWhileATraceIsArriving(t *testing.T) {
	builder := newBuilder()
	for _, line := range split(time.Millisecond, pythonChain) {
		builder.Events()
		builder.Add(line)
	}
	if got := builder.Events(); len(got) != 1 || got[0].Text != pythonChain || got[0].Count != 1 {
		t.Errorf("got %+v, want the trace once", got)
	}
}

func TestJoinsWhatMustBeMaskedAsOne(t *testing.T) {
	got := texts(build(split(time.Millisecond,
		"-----BEGIN PRIVATE KEY-----\nMIIEvQ\nAbc=\n-----END PRIVATE KEY-----", "Row {\n  \"name\": \"Vx\"\n}",
		"\x1b[31mpassword\x1b[0m=tiger")))
	want := []string{"-----BEGIN PRIVATE KEY-----\nMIIEvQ\nAbc=\n-----END PRIVATE KEY-----",
		"Row {\n  \"name\": \"Vx\"\n}", "password=tiger"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestCutNeverSplitsASecret(t *testing.T) {
	const secret = " amqp://loader:QQQQQQQQQQQQQQQQQQQQQQQQQQQQQQ@mq "
	padding := strings.Repeat("é", events.MaxTextBytes/4-60)
	for shift := 0; shift < 100; shift += 7 {
		edge := padding + strings.Repeat("x", shift)
		got := build([]events.Line{{Log: "worker", Text: edge + secret + padding + secret + edge}})[0].Text
		got = strings.ReplaceAll(got, strings.TrimSpace(secret), "")
		if len(got) > events.MaxTextBytes || strings.Contains(got, "Q") || !utf8.ValidString(got) ||
			!strings.Contains(got, "bytes cut") {
			t.Fatalf("shift %d: %d bytes, with the secret: %t", shift, len(got), strings.Contains(got, "Q"))
		}
	}
}

func TestEitherOrderGivesTheSameEvents(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lines := split(time.Millisecond, rapid.SliceOfN(rapid.SampledFrom(wholeEvents), 1, 8).Draw(t, "texts")...)
		for i := range lines {
			lines[i].Log = rapid.SampledFrom([]string{"launcher", "launcher", "worker", "job-message"}).Draw(t, "log")
		}
		if diff := cmp.Diff(build(lines), build(reversed(lines))); diff != "" {
			t.Fatalf("(-oldest first +newest first):\n%s", diff)
		}
	})
}

func TestJoinsARecordThatIsPrintedALineAtATime(t *testing.T) {
	for _, record := range []string{
		"Bad Row:\nname:Vx\ncity:Vx", "name: \"Vx\"\nborn: 1984\ntier: VX",
		"ValueError: bad row name    Vx\nborn    1984\nName: 0, dtype: object",
	} {
		got := texts(build(split(time.Microsecond, record)))
		if len(got) != 1 || got[0] != record {
			t.Errorf("got %q", got)
		}
	}
}

func TestSaysThatPastedErrorsWereLeftOut(t *testing.T) {
	builder := newBuilder()
	for n := range 1000 {
		builder.Add(events.Line{Text: "ValueError: " + letters(n)})
	}
	if len(builder.Gaps()) != 1 {
		t.Errorf("kept %d events, with gaps %v", len(builder.Events()), builder.Gaps())
	}
}

func TestCutsAHugeStepName(t *testing.T) {
	got := build([]events.Line{{Log: "worker", Text: "slow", Step: strings.Repeat("é", 1<<16)}})[0].Step
	if len(got) > 4<<10 || !strings.HasSuffix(got, "é…") {
		t.Errorf("got %d bytes", len(got))
	}
}
