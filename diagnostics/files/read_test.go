package files_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/files"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

var reader = files.Reader{Redactor: redact.New(redact.Options{}), Now: start.Add(time.Hour)}

func readOne(t *testing.T, input string) diagnostics.Evidence {
	t.Helper()
	all, err := reader.Read(t.Context(), "the input", strings.NewReader(input))
	if err != nil || len(all) != 1 {
		t.Fatalf("got %d jobs and error %v, want one job", len(all), err)
	}
	return all[0]
}

func texts(evidence diagnostics.Evidence) (texts []string) {
	for _, event := range evidence.Events {
		texts = append(texts, event.Text)
	}
	return texts
}

func TestEveryExportGivesTheSameEvidence(t *testing.T) {
	entries, wantEvents := failedLaunch()
	want := diagnostics.Evidence{
		Now: reader.Now, Events: wantEvents,
		Job: diagnostics.Job{
			JobRef: diagnostics.JobRef{Project: "shop", Region: "europe-west1", ID: jobID}, Name: "orders",
		},
	}
	for format, write := range exportFormats {
		export := write(entries)
		powerShell, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).
			NewEncoder().
			String(strings.ReplaceAll(export, "\n", "\r\n"))
		for saved, input := range map[string]string{
			"as is": export, "by PowerShell": powerShell, "with a mark": "\ufeff" + export,
			"in a code block": "```\n" + export + "\n```\n",
			"with an offset": strings.ReplaceAll(strings.ReplaceAll(export, "T03:01:00Z", "T04:01:00+0100"),
				"T03:00:00Z",
				"T04:00:00+01:00"),
			"gzipped": gzipped(export), "gzipped in parts": gzipped(export[:100]) + gzipped(export[100:]),
			"under a prompt": "$ gcloud logging read\n\n" + export,
		} {
			t.Run(format+" "+saved, func(t *testing.T) {
				got := readOne(t, input)
				// Text around JSON is kept, as a paste may mix the two.
				got.Events = slices.DeleteFunc(got.Events,
					func(event diagnostics.Event) bool { return event.Text == "$ gcloud logging read" })
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("(-want +got):\n%s", diff)
				}
			})
		}
	}
}

func TestEntriesStraddleBuffers(t *testing.T) {
	var entries []entry
	for i := range 3000 {
		entries = append(entries,
			entry{jobID, "worker", "ERROR", `no "row"` + strings.Repeat(" ", i%97), start.Add(time.Duration(i))})
	}
	entries[1500].text = "big " + strings.Repeat("x", 1<<20)
	for format, write := range exportFormats {
		if got := readOne(t, write(entries)); len(got.Events) != 2 || got.Events[0].Count != 2999 || len(got.Gaps) > 0 {
			t.Errorf("%s: got %d events, the first %d times, and gaps %v",
				format, len(got.Events), got.Events[0].Count, got.Gaps)
		}
	}
}

func TestAPageMayBeLargerThanAnEntry(t *testing.T) {
	big := entry{jobID, "worker", "INFO", strings.Repeat("x", 30<<10), start}
	if got := readOne(t, asPage(slices.Repeat([]entry{big}, 300))); len(got.Events) != 1 || len(got.Gaps) > 0 {
		t.Errorf("got %d events and gaps %v", len(got.Events), got.Gaps)
	}
}

func TestYAMLScalars(t *testing.T) {
	for written, want := range map[string]string{
		"plain text: wrapped\n  over lines":                          "plain text: wrapped over lines",
		"'it''s: wrapped\n  here\n\n  severity: next line'":          "it's: wrapped here\nseverity: next line",
		"\"Caf\\xE9 \\\"x\\\"\\n\\tat a\\\n  \\ b\\\\\n  c\\u2192\"": "Café \"x\"\n\tat a b\\ c→",
		"|-\n  Traceback:\n    File\n\n  Error: ---":                 "Traceback:\n  File\n\nError: ---",
		"|2\n    indented\n  not":                                    "  indented\nnot",
	} {
		got := readOne(t,
			"---\nlogName: projects/shop/logs/worker\ntextPayload: "+written+"\ntimestamp: '2026-03-01T03:00:00Z'\n")
		if diff := cmp.Diff([]string{want}, texts(got)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", written, diff)
		}
	}
}

func TestPrefixedLinesStillMakeOneTrace(t *testing.T) {
	for _, c := range []struct {
		layout string
		first  time.Time
	}{
		{"", time.Time{}},
		{"2006-01-02T15:04:05.000Z ", start},
		{"INFO 2006-01-02T15:04:05.000000Z ", start},
		{"2006-01-02T15:04:05.000+00:00\t", start},
		{"[2006-01-02, 15:04:05 UTC] {beam.py:7} INFO - ", start},
		{"2006-01-02 15:04:05.000 PST ", time.Time{}},
		{"\x1b[90m2006-01-02T15:04:05.000Z\x1b[m ", start},
		{"2006/01/02 15:04:05 ", time.Time{}},
		{"2006-01-02 03:04:05 PM UTC ", start},
		{"2006-01-02 15:04:05,000 - root - INFO - ", time.Time{}},
		{"Jan 2, 2006, 3:04:05 PM ", time.Time{}},
		{"02/01/2006 15:04:05 ", time.Time{}},
		{"[15:04:05] INFO ", time.Time{}},
		{"Jan _2 15:04:05 vm launcher[9]: ", time.Time{}},
		{"I0102 15:04:05.000000      9 exec.go:66] ", time.Time{}},
		{"INFO:root:", time.Time{}},
		{"> ", time.Time{}},
		{"\x1b[38:9m\x1b]8;;file:///a\x1b\\\x1b(B", time.Time{}},
		{"2006-01-02 15:04:05,000 [INFO] ", time.Time{}},
		{`{"severity":"INFO","time":"2006/01/02 15:04:05.000000","line":"exec.go:66","message":`, start},
	} {
		var input strings.Builder
		for i, line := range strings.Split(traceback, "\n") {
			if strings.HasPrefix(c.layout, "{") {
				line = fmt.Sprintf("%q}", line)
			}
			input.WriteString(start.Add(time.Duration(i)*time.Millisecond).Format(c.layout) + line + "\n")
		}
		if got := readOne(t, input.String()).Events; len(got) != 1 || got[0].Text != traceback ||
			!got[0].First.Equal(c.first) {
			t.Errorf("%s gave %+v", input.String(), got)
		}
	}
}

func TestWhatSurroundsAPasteIsStripped(t *testing.T) {
	airflow := func(fields string) string {
		const before = "[2026-03-01, 03:00:00] INFO - "
		return before + strings.ReplaceAll(traceback, "\n", fields+"\n"+before) + fields
	}
	for _, input := range []string{
		"~~~\n" + traceback + "\n~~~", "```" + traceback + "```", airflow(`: chan="stderr": source="task"`),
		airflow(" source=task.stdout"),
		fmt.Sprintf("time=2026-03-01T03:00:00.000Z level=INFO msg=%q", traceback),
	} {
		if diff := cmp.Diff([]string{traceback}, texts(readOne(t, input))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", input, diff)
		}
	}
}

func TestEntriesAfterDamageAreRead(t *testing.T) {
	const first, last = `{"insertId": "a", "textPayload": "first"}`, `{"insertId": "c", "textPayload": "last"}`
	got := readOne(t, "["+first+`, {"insertId": "b", "textPayload": "un"escaped"}, `+last+"]")
	if diff := cmp.Diff([]string{"first", "last"}, texts(got)); diff != "" || len(got.Gaps) != 1 ||
		!strings.Contains(got.Gaps[0].Source, "1 of the entries") {
		t.Errorf("gaps %v (-want +got):\n%s", got.Gaps, diff)
	}
	rest := texts(readOne(t, strings.Repeat("  \"cut\": \"off\",\n", 9)+"  },\n  "+last+"\n]"))
	if !slices.Contains(rest, "last") {
		t.Errorf("an export without its start gave %q", rest)
	}
}

func TestRecordsBetweenEntriesAreText(t *testing.T) {
	want := []string{"first", `{"row": 7}`, `[{"errors": []}]`}
	if diff := cmp.Diff(want, texts(readOne(t, `{"textPayload": "first"}`+"\n"+want[1]+"\n"+want[2]))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestErrorsWithoutAMessageAreNotLost(t *testing.T) {
	got := readOne(t,
		`[{"jsonPayload": {"msg": "write failed", "error": "disk full"}, "labels": {"dataflow.googleapis.com/job_id": "a"}},
		{"logName": "worker", "severity": "ERROR", "jsonPayload": {"what": "unknown"}}]`)
	if diff := cmp.Diff([]string{"write failed\ndisk full"}, texts(got)); diff != "" || got.Job.ID != "a" ||
		len(got.Gaps) != 1 {
		t.Errorf("job %q, gaps %v (-want +got):\n%s", got.Job.ID, got.Gaps, diff)
	}
}

func TestJobMessagesAsYAML(t *testing.T) {
	got := readOne(t,
		"---\nid: a\nmessageImportance: JOB_MESSAGE_ERROR\n"+
			"messageText: Workflow failed.\ntime: '2026-03-01T03:00:00Z'\n").Events
	if len(got) != 1 || got[0].Text != "Workflow failed." || got[0].Log != "job-message" {
		t.Errorf("got %+v", got)
	}
}

func TestPastedEntriesNewestFirst(t *testing.T) {
	got := readOne(t,
		"2026-03-01T03:00:09Z: JOB_MESSAGE_ERROR: Workflow failed.\n2026-03-01T03:00:00Z ERROR "+traceback+"\n")
	if diff := cmp.Diff([]string{traceback, "Workflow failed."}, texts(got)); diff != "" ||
		got.Events[1].Severity != diagnostics.Error {
		t.Errorf("got %+v", got.Events)
	}
}

func TestAPastedErrorBodyIsText(t *testing.T) {
	const body = "{\n  \"code\": 403,\n  \"message\": \"Access Denied\"\n}"
	if diff := cmp.Diff([]string{body}, texts(readOne(t, body))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestJobsAreReportedApart(t *testing.T) {
	entries := []entry{
		{"b", "worker", "ERROR", "second", start},
		{"a", "worker", "ERROR", "first", start},
		{"", "launcher", "ERROR", "stray", start},
	}
	all, err := reader.Read(t.Context(), "the input", strings.NewReader(asArray(entries)))
	got := map[string][]string{}
	for _, evidence := range all {
		got[evidence.Job.ID] = texts(evidence)
	}
	if diff := cmp.Diff(map[string][]string{"a": {"first"}, "b": {"second"}, "": {"stray"}}, got); diff != "" ||
		err != nil {
		t.Errorf("error %v (-want +got):\n%s", err, diff)
	}
	if got := readOne(t, asArray(entries[1:])); got.Job.ID != "a" || len(got.Events) != 2 {
		t.Errorf("a lone job did not get the stray line: %+v", got)
	}
}

func TestEntriesKeepTheirOwnLabelsWhetherOrNotThoseRepeat(t *testing.T) {
	for _, jobs := range []int{2, 12} {
		var entries []entry
		for i := range 5 * jobs {
			id := fmt.Sprint("job-", i%jobs)
			entries = append(entries, entry{
				id, "worker", "ERROR", "from " + id, start.Add(time.Duration(i) * time.Second),
			})
		}
		all, err := reader.Read(t.Context(), "the input", strings.NewReader(asArray(entries)))
		if err != nil || len(all) != jobs {
			t.Fatalf("got %d jobs and error %v", len(all), err)
		}
		for _, got := range all {
			if len(got.Events) != 1 || got.Events[0].Text != "from "+got.Job.ID || got.Events[0].Count != 5 {
				t.Errorf("job %s has %+v", got.Job.ID, got.Events)
			}
		}
	}
}

func TestACutOffExportSaysSo(t *testing.T) {
	entries, _ := failedLaunch()
	for _, format := range []string{"array", "indented", "lines", "page", "yaml", "csv"} {
		export := exportFormats[format](entries)
		for _, cut := range []int{strings.LastIndex(export, "most recent"), strings.LastIndex(export, "europe")} {
			got := readOne(t, export[:cut])
			if len(got.Events) == 0 || len(got.Gaps) != 1 ||
				!strings.HasSuffix(got.Gaps[0].String(), "it is cut off.") {
				t.Errorf("%s cut at %d: got %d events and gaps %v", format, cut, len(got.Events), got.Gaps)
			}
		}
	}
}

func TestACutOffGzipSaysSo(t *testing.T) {
	entries, want := failedLaunch()
	packed := gzipped(asLines(entries))
	got := readOne(t, packed[:len(packed)-6])
	if len(got.Events) != len(want) || len(got.Gaps) != 1 ||
		!strings.HasSuffix(got.Gaps[0].String(), "it is cut off.") {
		t.Errorf("got %d events and gaps %v", len(got.Events), got.Gaps)
	}
}

func TestRefusals(t *testing.T) {
	var jobs []entry
	for i := range files.MaxJobs + 1 {
		jobs = append(jobs, entry{fmt.Sprint(i), "worker", "INFO", "hello", start})
	}
	for want, inputs := range map[string][]io.Reader{
		"empty": {strings.NewReader(""), strings.NewReader(" \r\n"), strings.NewReader("[]\n"),
			strings.NewReader("severity,textPayload\n")},
		"cut off":            {strings.NewReader(`[{"insertId": "a", "textPay`)},
		"not valid JSON":     {strings.NewReader(`[{"insertId": "a", textPayload: 1}]`)},
		"zip file":           {strings.NewReader("PK\x03\x04")},
		"cannot be unpacked": {strings.NewReader("\x1f\x8b is only how it starts")},
		"not text":           {endless(0)},
		"no textPayload": {strings.NewReader("severity,timestamp\nERROR,2026-03-01T03:00:00Z\n"),
			strings.NewReader(`[{"logName": "worker"}]`)},
		"describes a job": {strings.NewReader(`{"id": "a", "currentState": "JOB_STATE_FAILED"}`)},
		"longer than 8 MB": {endless('x'), io.MultiReader(strings.NewReader("---\nlogName: a\ninsertId: a\n"),
			endless('\n')),
			io.MultiReader(strings.NewReader(`[{"insertId": "`), endless('x')),
			io.MultiReader(strings.NewReader("severity,textPayload\n\""), endless('x'))},
		"more than 1000": {strings.NewReader(asLines(jobs))},
	} {
		for i, input := range inputs {
			if _, err := reader.Read(t.Context(), "the input", input); err == nil ||
				!strings.Contains(err.Error(), want) {
				t.Errorf("input %d: got %v, want %q", i, err, want)
			}
		}
	}
}

func TestReadingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancelling := reader
	cancelling.Progress = func(int) { cancel() }
	input := io.MultiReader(strings.NewReader("hello"), endless('\n'))
	if _, err := cancelling.Read(ctx, "the input", input); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	entries, _ := failedLaunch()
	for _, write := range exportFormats {
		f.Add(write(entries[3:]))
	}
	f.Add(asText(entries))
	f.Fuzz(func(t *testing.T, input string) {
		all, err := reader.Read(t.Context(), "the input", strings.NewReader(input))
		if (err == nil) == (len(all) == 0) {
			t.Fatalf("got %d jobs and error %v", len(all), err)
		}
		for _, evidence := range all {
			for _, event := range evidence.Events {
				if event.Text == "" || event.Count < 1 || len(event.Text) > 3*events.MaxTextBytes ||
					!utf8.ValidString(event.Text) {
					t.Fatalf("got %+v", event)
				}
			}
		}
	})
}

func FuzzTextSurvivesEachFormat(f *testing.F) {
	f.Add("a \"b\" \\ ,;\n\té\u2028---")
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00") {
			t.Skip("CSV cannot carry it")
		}
		entries := []entry{{jobID, "worker", "ERROR", "x" + text, start}}
		want := texts(readOne(t, asArray(entries)))
		for format, write := range exportFormats {
			if diff := cmp.Diff(want, texts(readOne(t, write(entries)))); diff != "" {
				t.Errorf("%s (-JSON +got):\n%s", format, diff)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	const n = 50_000
	for _, load := range []struct{ name, severity string }{{"routine", "INFO"}, {"different errors", "ERROR"}} {
		entries := make([]entry, n)
		for i := range entries {
			entries[i] = entry{
				jobID,
				[]string{"worker", "launcher", "job-message"}[i%3],
				load.severity,
				fmt.Sprintf("Finished operation Write/WriteBundles+Write/Pair+Write/GroupByKey on shard %d of window %d",
					i%997, i/997),
				start.Add(time.Duration(i) * time.Millisecond),
			}
		}
		for format, write := range map[string]func([]entry) string{"json": asArray, "indented": asIndented,
			"yaml": asYAML,
			"csv":  asTable(','), "text": asText} {
			export := write(entries)
			b.Run(load.name+"/"+format, func(b *testing.B) {
				b.SetBytes(int64(len(export)))
				b.ReportAllocs()
				for b.Loop() {
					if _, err := reader.Read(b.Context(), "the input", strings.NewReader(export)); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
