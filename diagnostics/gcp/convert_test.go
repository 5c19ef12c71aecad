package gcp_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func jobFromJSON(t *testing.T, text string) diagnostics.Job {
	t.Helper()
	var job dataflow.Job
	if err := json.Unmarshal([]byte(text), &job); err != nil {
		t.Fatal(err)
	}
	return gcp.JobFrom(&job, redact.New(redact.Options{Personal: true, Key: []byte("one key")}))
}

func TestJobSurvivesBeingSaved(t *testing.T) {
	at := time.Date(2026, 3, 9, 3, 0, 0, 5000, time.UTC)
	for _, want := range []diagnostics.Job{{}, {
		JobRef: diagnostics.JobRef{Project: "p", Region: "r", ID: "i"}, Name: "n", State: diagnostics.Updated,
		Type: diagnostics.Streaming,
		SDK:  diagnostics.SDK{Language: diagnostics.Go, Version: "2.60.0", Support: "stale"}, Created: at,
		StateChanged: at.Add(time.Hour),
		Labels:       map[string]string{"goog-dataflow-provided-template-version": "v7"}, Replaces: "h",
		ReplacedBy: "j",
		Environment: diagnostics.Environment{
			ServiceAccount: "sa", Image: "im", TemplateVersion: "v7", MachineType: "n2", Zone: "z", Network: "net",
			Subnetwork:   "sub",
			TempLocation: "gs://t", PrivateIPs: true, StreamingEngine: true, Workers: 2, MaxWorkers: 9, DiskGB: 50,
		},
		Options:    map[string]string{"day": "monday", "runner": "DataflowRunner", "newBeamKnob": "1"},
		Parameters: map[string]string{"day": "monday"},
		Steps: []diagnostics.Step{{Name: "Parse", Kind: "PAR_DO_KIND", Inputs: []string{"Read.out0"},
			Outputs: []string{"Parse.out0"}}},
		Stages: []diagnostics.Stage{{Name: "F1", ID: "S01", Steps: []string{"Read", "Parse"}}},
	}} {
		saved, err := json.Marshal(gcp.JobTo(want))
		if diff := cmp.Diff(want, jobFromJSON(t, string(saved)), cmpopts.IgnoreFields(want, "Digests")); err != nil ||
			diff != "" {
			t.Error(err, diff)
		}
	}
}

func TestParametersAreTheUsersOwnOptions(t *testing.T) {
	for options, want := range map[string]map[string]string{
		`null`:                            nil,
		`{"options": {"num_workers": 3}}`: {},
		`{"options": {"job_name": "x", "day": "monday", "tables": ["a", "b"], "limit": 12345678901,
			"unset": null, "db_password": "opensesame"}}`: {
			"day": "monday", "tables": "a,b", "limit": "12345678901", "db_password": redact.Mask,
		},
		`{"options": {"newBeamKnob": true, "inputTable": "t"}, "display_data": [
			{"key": "newBeamKnob", "namespace": "org.apache.beam.sdk.options.X"},
			{"key": "shards", "namespace": "com.example.Options", "value": 4}]}`: {
			"inputTable": "t", "shards": "4",
		},
		`{"options": {"beam:option:go_options:v1": {"options": {"input": "gs://in", "region": "r"}}}}`: {"input": "gs://in"},
	} {
		job := jobFromJSON(t, `{"environment": {"sdkPipelineOptions": `+options+`}}`)
		if diff := cmp.Diff(want, job.Parameters); diff != "" {
			t.Error(options, diff)
		}
	}
}

func TestFailedLaunchGetsItsOptionsFromTheLauncher(t *testing.T) {
	const arguments = "/app/run.py --runner=DataflowRunner --template_location=gs://b/job_object --day 2026-03-08 " +
		"--query=SELECT a FROM t --db_password=opensesame --subnetwork=regions/r/subnetworks/s --no_use_public_ips --backfill"
	for _, line := range []string{"Using launch args: [" + arguments + "]", "Executing: python " + arguments} {
		redactor := redact.New(redact.Options{Personal: true})
		w := newWorld(t, gcp.Config{Redactor: redactor})
		job := evidenceOf(
			w.read(w.failure(time.Minute, info("launcher", "Executing: pip install --quiet"), info("launcher", line))),
		).Job
		want := map[string]string{
			"day":         "2026-03-08",
			"query":       "SELECT a FROM t",
			"db_password": redact.Mask,
			"backfill":    "true",
		}
		if diff := cmp.Diff(want, job.Parameters); diff != "" {
			t.Error(line, diff)
		}
		if got, want := job.Digests["db_password"], redactor.Digest("opensesame"); got != want {
			t.Errorf("the password's digest is %q, want %q", got, want)
		}
		if want := (diagnostics.Environment{Subnetwork: "regions/r/subnetworks/s",
			PrivateIPs: true}); job.Environment != want {
			t.Errorf("environment = %+v", job.Environment)
		}
	}
}
