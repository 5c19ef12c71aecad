package checks_test

import (
	"context"
	"net/http"
	"testing"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func goodRun() fakegoogle.Job {
	job := newJob(diagnostics.Done, diagnostics.Batch)
	job.ID, job.Created, job.StateChanged = "2026-03-07_19_00_00-42", ago(24*60), ago(23*60)
	return job
}

func TestChangesSinceTheLastGoodRun(t *testing.T) {
	w, good, failed := newWorld(t), goodRun(), newJob(diagnostics.Failed, diagnostics.Batch)
	if w.diagnose(failed).has("changes") {
		t.Error("a section without a good run")
	}
	good.Parameters = map[string]string{"batchSize": "100", "skipRefunds": "false"}
	failed.Parameters = map[string]string{"batchSize": "9000"}
	good.Options, failed.Options = map[string]string{
		"pipelineUrl": "gs://b/abc.pb",
	}, map[string]string{
		"pipelineUrl": "gs://b/xyz.pb",
	}
	failed.SDK.Version, failed.Environment.MachineType = "2.71.0", "e2-standard-2"
	w.Put(good)
	r := w.diagnose(failed)
	r.section("changes", "4 changes since the last good run (8 Mar 03:00 UTC)")
	r.row("SDK", "", "java 2.70.0 → java 2.71.0")
	r.row("Machine type", "", "n2-standard-4 → e2-standard-2")
	r.row("Option batchSize", "", "100 → 9000")
	r.row("Option skipRefunds", "", "false → (not set)")
}

func TestValuesThatDifferOnEveryRunAreNotChanges(t *testing.T) {
	for _, test := range []struct {
		was, is string
		changed bool
	}{
		{"2026-03-08", "2026-03-09", false},
		{"gs://in/2026/03/08/*.json", "gs://in/2026/03/09/*.json", false},
		{"scheduled__2026-03-08T03:00:00+00:00", "scheduled__2026-03-09T03:00:01.5+00:00", false},
		{"orders$20260228", "orders$20260301", false},
		{"1772938800", "1773025200", false},
		{"tmp/0b9f6c1e-8d54-4a0e-9c7b-2f1d3e4a5b6c", "tmp/7e2a9d40-1c3b-4f5e-8a6d-9b0c1d2e3f4a", false},
		{"True", "true", false},
		{"gs://in/2026/03/08/*.json", "gs://in/2026/03/09/*.avro", true},
		{"2000000", "3000000", true},
		{"1000000000", "1500000000", true},
		{"tenant-41", "tenant-42", true},
		{"2026-03-08", "", true},
	} {
		good, failed := goodRun().Job, newJob(diagnostics.Failed, diagnostics.Batch).Job
		good.Parameters, failed.Parameters = map[string]string{"input": test.was}, map[string]string{"input": test.is}
		if rows := offline(t, diagnostics.Evidence{Job: failed,
			LastGood: &diagnostics.Run{Job: good}}).rows(); (len(rows) > 0) != test.changed {
			t.Errorf("%+v: got %+v", test, rows)
		}
	}
}

func TestAMaskedOptionIsComparedByItsDigest(t *testing.T) {
	ours, other := redact.New(redact.Options{}), redact.New(redact.Options{})
	for name, test := range map[string]struct {
		was, digest string
		changed     bool
	}{
		"the same password":    {redact.Mask, ours.Digest("new"), false},
		"another password":     {redact.Mask, ours.Digest("old"), true},
		"another key":          {redact.Mask, other.Digest("new"), false},
		"stored without one":   {redact.Mask, "", false},
		"masked in other ways": {"Server=db;" + redact.Mask, "", false},
	} {
		good, failed := goodRun().Job, newJob(diagnostics.Failed, diagnostics.Batch).Job
		good.Parameters, good.Digests = map[string]string{"pw": test.was}, map[string]string{"pw": test.digest}
		failed.Parameters = map[string]string{"pw": redact.Mask}
		failed.Digests = map[string]string{"pw": ours.Digest("new")}
		rows := offline(t, diagnostics.Evidence{Job: failed, LastGood: &diagnostics.Run{Job: good}}).rows()
		if (len(rows) > 0) != test.changed {
			t.Errorf("%s: got %+v", name, rows)
		}
	}
}

func TestWhatAFailedLaunchLacksIsUnknown(t *testing.T) {
	w, good := newWorld(t), onSharedNetwork(goodRun())
	good.Parameters = map[string]string{"batchSize": "100"}
	w.Put(good)
	r := w.diagnose(timedOut(image))
	r.section("changes", "No change", "service account")
	r.row("Not known", diagnostics.NotChecked, "SDK, machine type, network, options")
}

func TestATagThatMovedIsAChange(t *testing.T) {
	w, good, failed := newWorld(t), goodRun(), newJob(diagnostics.Failed, diagnostics.Batch)
	good.Environment.Image, failed.Environment.Image = image, image
	pushed := goodImage()
	w.PutImage(pushed)
	digest, err := w.investigator.Google.ImageDigest(t.Context(), image)
	if err != nil {
		t.Fatal(err)
	}
	w.request.LastGood = func(context.Context, diagnostics.Job) (*diagnostics.Run, error) {
		return &diagnostics.Run{Job: good.Job, ImageDigest: digest}, nil
	}
	w.diagnose(failed, "changes").section("changes", "No change")
	pushed.Bytes++
	w.PutImage(pushed)
	w.diagnose(failed, "changes").row("Image behind the tag", "", digest[:19]+" → sha256:")
	w.Deny(fakegoogle.Registry)
	w.diagnose(failed, "changes").row("Image behind the tag", diagnostics.NotChecked, "roles/artifactregistry.reader")
}

func TestChangesWithoutPermission(t *testing.T) {
	w := newWorld(t)
	w.SetFault(func(_ context.Context, call fakegoogle.Call) int {
		return map[string]int{"jobs.list": http.StatusForbidden}[call.Method]
	})
	w.diagnose(newJob(diagnostics.Failed, diagnostics.Batch), "changes").
		row("Last good run", diagnostics.NotChecked, "roles/dataflow.viewer")
}

func TestARunThatAnOlderVersionStoredShowsNoFalseChange(t *testing.T) {
	job := newJob(diagnostics.Failed, diagnostics.Batch).Job
	job.Options = map[string]string{"input": "b", "endpoint": "eu", "pipelineProtoHash": "77"}
	job.Parameters = map[string]string{"input": "b", "endpoint": "eu"}
	job.Digests = map[string]string{"input": "d"}
	good := &diagnostics.Run{Job: goodRun().Job}

	good.Job.Parameters = map[string]string{} // a classic template's
	r := offline(t, diagnostics.Evidence{Job: job, LastGood: good})
	r.section("changes", "No change")
	r.row("Options", diagnostics.NotChecked, "not recorded")
	r.row("Option input", "", "b")

	good.Options = map[string]string{"input": "a", "endpoint": "eu", "pipelineProtoHash": "12"}
	good.Job.Parameters = map[string]string{"input": "a", "pipelineProtoHash": "12"}
	r = offline(t, diagnostics.Evidence{Job: job, LastGood: good})
	r.section("changes", "1 change")
	r.row("Option input", "", "a → b")
}
