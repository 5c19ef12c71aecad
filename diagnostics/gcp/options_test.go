package gcp_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

func TestClassicTemplateHasItsParametersInDisplayData(t *testing.T) {
	job := jobFromJSON(t, `{"type": "JOB_TYPE_STREAMING",
		"environment": {"sdkPipelineOptions": {"options": {
			"project": "builder", "inputSubscription": null, "outputTopic": null, "filterKey": null, "batchSize": 10}}},
		"pipelineDescription": {"displayData": [
			{"key": "project", "namespace": "org.apache.beam.runners.dataflow.options.X", "strValue": "shop"},
			{"key": "gcpTempLocation", "namespace": "google.dataflow.v1beta3.TemplatesService", "strValue": "gs://t"},
			{"key": "numWorkers", "strValue": "4"}, {"key": "batchSize", "strValue": "50"},
			{"key": "outputTopic", "strValue": "projects/shop/topics/clean"},
			{"key": "inputSubscription", "strValue": "projects/shop/subscriptions/raw"}]}}`)
	want := map[string]string{
		"inputSubscription": "projects/shop/subscriptions/raw",
		"outputTopic":       "projects/shop/topics/clean",
		"batchSize":         "50",
	}
	if diff := cmp.Diff(want, job.Parameters); diff != "" || job.Options["project"] != "shop" {
		t.Error(job.Options, diff)
	}

	w := newWorld(t, gcp.Config{})
	classic := w.failure(time.Minute)
	classic.Classic, classic.Parameters, classic.State = true, want, diagnostics.Paused
	read := evidenceOf(w.read(classic)).Job
	if diff := cmp.Diff(want, read.Parameters); diff != "" || read.State != diagnostics.Paused {
		t.Error(read.State, diff)
	}
}

func TestStandardOptionsDependOnTheSDK(t *testing.T) {
	for _, test := range []struct {
		sdk, name, value string
		own              bool
	}{
		{"Python", "pipelineProtoHash", `"9f2c"`, false},
		{"Python", "prism_log_level", `"info"`, false},
		{"Python", "dry_run", "false", false},
		{"Python", "dry_run", "true", true},
		{"Python", "bootstrap_servers", `"localhost:9092"`, false},
		{"Python", "bootstrap_servers", `"broker:9092"`, true},
		{"Python", "endpoint", `"https://eu.example"`, true},
		{"Python", "app_name", `"checkout"`, true},
		{"Java", "appName", `"Checkout"`, false},
		{"Java", "storageWriteApiMaxRetries", "5", false},
		{"Java", "dryRun", "false", true},
		{"Java", "dryRun", "true", true},
		{"Java", "setupFile", `"a.sql"`, true},
		{"Java", "table", `"orders"`, true},
		{"Go", "beam_strict", `"true"`, false},
		{"Go", "endpoint", `"localhost"`, false},
	} {
		job := jobFromJSON(t,
			fmt.Sprintf(`{"jobMetadata": {"sdkVersion": {"versionDisplayName": "Apache Beam SDK for %s"}},
			"environment": {"sdkPipelineOptions": {"options": {%q: %s}}}}`, test.sdk, test.name, test.value))
		if _, own := job.Parameters[test.name]; own != test.own {
			t.Errorf("%+v: got %t", test, own)
		}
	}
}

func TestNamespacesTellWhoDeclaredAnOption(t *testing.T) {
	job := jobFromJSON(t, `{"environment": {"sdkPipelineOptions": {"display_data": [
		{"key": "name", "namespace": "options", "value": "go-job-1"},
		{"key": "container_images", "namespace": "options", "value": "img"},
		{"key": "table", "namespace": "org.apache.beam.sdk.io.snowflake.SnowflakePipelineOptions", "value": "t"}]}}}`)
	if diff := cmp.Diff(map[string]string{"table": "t"}, job.Parameters); diff != "" {
		t.Error(diff)
	}
}

func TestSourcesAreWhatAStreamReads(t *testing.T) {
	const raw = "projects/shop/subscriptions/raw"
	for _, test := range []struct {
		kind, details, options string
		want                   []string
	}{
		{"STREAMING", `{"subscription": "` + raw + `"}, {"topic": "projects/shop/topics/out"}`, `"in": "` + raw + `"`,
			[]string{raw}},
		{"STREAMING", `{"subscription": "projects/shop/subscriptions/t.subscription-812", "topic": "t"}`, "",
			[]string{"t"}},
		{"STREAMING", "", `"kafkaTopics": "b, a", "outputTopic": "c", "dead_letter_topic": "d", "topicCount": "2"`,
			[]string{"a", "b"}},
		{"STREAMING", "", `"inputFilePattern": "gs://in/*", "window": "5m"`, []string{"gs://in/*"}},
		{"BATCH", "", `"input": "gs://in/*"`, nil},
	} {
		job := jobFromJSON(t, fmt.Sprintf(`{"type": "JOB_TYPE_%s", "jobMetadata": {"pubsubDetails": [%s]},
			"environment": {"sdkPipelineOptions": {"options": {%s}}}}`, test.kind, test.details, test.options))
		if diff := cmp.Diff(test.want, job.Sources); diff != "" {
			t.Error(test, diff)
		}
	}
}

func TestMaskedSourcesStillTellStreamsApart(t *testing.T) {
	sourcesFor := func(owner string) string {
		job := jobFromJSON(t, `{"type": "JOB_TYPE_STREAMING", "environment": {"sdkPipelineOptions": {"options": {
			"inputFilePattern": "gs://mail/`+owner+`@example.com/*"}}}}`)
		return strings.Join(job.Sources, " ")
	}
	ana, ben := sourcesFor("ana"), sourcesFor("ben")
	if ana == ben || ana != sourcesFor("ana") || strings.Contains(ana, "ana@") {
		t.Errorf("sources %q and %q", ana, ben)
	}
}
