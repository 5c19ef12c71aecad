package files_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/files"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/redact/redacttest"
)

func folderOf(t *testing.T, contents map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range contents {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func readFolder(t *testing.T, dir string) diagnostics.Evidence {
	t.Helper()
	all, err := reader.ReadFolder(t.Context(), dir)
	if err != nil || len(all) != 1 {
		t.Fatalf("got %d jobs and error %v, want one job", len(all), err)
	}
	return all[0]
}

func fullEvidence() diagnostics.Evidence {
	_, logged := failedLaunch()
	job := diagnostics.Job{
		JobRef: diagnostics.JobRef{
			Project: "shop",
			Region:  "europe-west1",
			ID:      jobID,
		},
		Name:         "orders",
		State:        diagnostics.Running,
		Type:         diagnostics.Streaming,
		SDK:          diagnostics.SDK{Language: diagnostics.Java, Version: "2.60.0"},
		Created:      start,
		StateChanged: start,
	}
	at := start.Add(time.Minute)
	return diagnostics.Evidence{
		Now: start.Add(5 * time.Minute), Job: job,
		Events: append(
			logged,
			diagnostics.Event{
				Log:      "worker",
				Severity: diagnostics.Warning,
				Text:     "slow",
				Step:     "Parse",
				Worker:   "vm-1",
				Logger:   "shop",
				First:    at,
				Last:     at.Add(time.Hour),
				Count:    41,
			},
			diagnostics.Event{Log: "launcher", Text: "Error:", First: at, Last: at, Count: 1},
			diagnostics.Event{Log: "launcher", Text: "  not part of the line before", First: at, Last: at, Count: 1},
			diagnostics.Event{
				Log: "audit", Severity: diagnostics.Critical, Text: "denied", First: at, Last: at, Count: 1,
			},
		),
		Metrics: diagnostics.Metrics{
			Series: []diagnostics.Series{
				{Metric: diagnostics.MetricLag,
					Points: []diagnostics.Point{{At: start, Value: 1}, {At: at, Value: 2.5}}},
			},
			Elements: map[string]int64{"Parse-out0": 7},
		},
		Probes:     diagnostics.Probes{Subnet: &diagnostics.Subnet{Network: "default", NAT: true}},
		LastGood:   &diagnostics.Run{Job: job, Options: map[string]string{"input": "a"}},
		Thresholds: diagnostics.Thresholds{Queued: time.Hour},
		Gaps:       []diagnostics.Gap{{Source: "the firewall", Need: diagnostics.NeedFirewall, Reason: "denied"}},
		Tried:      []diagnostics.Need{diagnostics.NeedSubnet, diagnostics.NeedFirewall},
		Asked:      []string{"logs"}, Filter: "slow",
	}
}

func TestASavedFolderGivesTheSameEvidence(t *testing.T) {
	want, dir := fullEvidence(), filepath.Join(t.TempDir(), "new")
	for range 2 { // saving again replaces
		if err := files.Save(dir, []redact.Evidence{redacttest.Evidence(want)}); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(want, readFolder(t, dir), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("(-saved +read):\n%s", diff)
	}
}

func TestWrittenLogsGiveTheSameEvents(t *testing.T) {
	for name, want := range map[string]diagnostics.Evidence{"a job": fullEvidence(),
		"a paste": readOne(t, "hello\n"+traceback+"\nbye")} {
		var out strings.Builder
		if err := files.WriteLogs(&out, redacttest.Evidence(want)); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want.Events, readOne(t, out.String()).Events); diff != "" {
			t.Errorf("%s (-written +read):\n%s", name, diff)
		}
	}
}

func TestSaveStaysWhereItBelongs(t *testing.T) {
	originals := folderOf(t, map[string]string{"logs.json": "[]"})
	if err := files.Save(originals, []redact.Evidence{redacttest.Evidence(fullEvidence())}); err == nil ||
		!strings.Contains(err.Error(), "did not save") {
		t.Errorf("saving over an export gave %v", err)
	}
	parent, climber := t.TempDir(), fullEvidence()
	climber.Job.ID = "/../../out"
	if err := files.Save(filepath.Join(parent, "saved"),
		[]redact.Evidence{redacttest.Evidence(fullEvidence()), redacttest.Evidence(climber)}); err != nil {
		t.Fatal(err)
	}
	if saved, _ := filepath.Glob(filepath.Join(parent, "saved", "*", "job.json")); len(saved) != 2 {
		t.Errorf("saved %v, want a folder for each job", saved)
	}
}

func TestAJobMessageInBothFilesCountsOnce(t *testing.T) {
	got := readFolder(t, folderOf(t, map[string]string{
		"logs.json": asArray([]entry{{jobID, "job-message", "ERROR", "Workflow failed.", start}}),
		"messages.json": `{"jobMessages": [
			{"id": "1", "time": "2026-03-01T02:59:00Z", "messageImportance": "JOB_MESSAGE_BASIC", "messageText": "Starting"},
			{"id": "2", "time": "2026-03-01T03:00:00Z",
			"messageImportance": "JOB_MESSAGE_ERROR", "messageText": "Workflow failed."}]}`,
	}))
	if len(got.Events) != 2 || got.Events[0].Log != "job-message" || got.Events[1].Count != 1 || got.Job.ID != jobID ||
		!got.Now.Equal(reader.Now) {
		t.Errorf("got %+v", got)
	}
}

func TestADamagedFileIsAGapUnlessItIsAllThereIs(t *testing.T) {
	contents := map[string]string{"job.json": `{"id": "`, "messages.json": `{"jobMessages": []}`, "metrics.json": "{}"}
	if _, err := reader.ReadFolder(t.Context(), folderOf(t, contents)); err == nil ||
		!strings.Contains(err.Error(), "job.json") {
		t.Errorf("got %v", err)
	}
	contents["logs.json"] = asArray([]entry{{jobID, "worker", "ERROR", "boom", start}})
	if got := readFolder(t, folderOf(t, contents)); len(got.Events) != 1 || len(got.Gaps) != 1 ||
		got.Gaps[0].Source != "job.json" {
		t.Errorf("got %+v", got)
	}
}

func TestSaveLeavesOtherFilesAlone(t *testing.T) {
	jobs := func(ids ...string) (all []redact.Evidence) {
		for _, id := range ids {
			all = append(all, redacttest.Evidence(diagnostics.Evidence{
				Job: diagnostics.Job{JobRef: diagnostics.JobRef{ID: id}},
			}))
		}
		return all
	}
	saved := func(ids ...string) string {
		dir := t.TempDir()
		if err := files.Save(dir, jobs(ids...)); err != nil {
			t.Fatal(err)
		}
		return dir
	}
	for name, c := range map[string]struct {
		dir string
		all []redact.Evidence
	}{
		"put together by hand": {folderOf(t, map[string]string{
			"flowmedic.json": `{"captured": "2026-03-01T03:00:00Z"}`, "logs.json": "[]",
		}), jobs("a")},
		"unmasked messages": {folderOf(t, map[string]string{
			"flowmedic.json": `{"saved": true}`, "messages.json": "{}",
		}), jobs("a")},
		"one onto several":    {saved("a", "b"), jobs("a")},
		"several onto one":    {saved("a"), jobs("a", "b")},
		"several onto others": {saved("a", "b"), jobs("a", "c")},
	} {
		if err := files.Save(c.dir, c.all); err == nil || !strings.Contains(err.Error(), "choose another folder") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
