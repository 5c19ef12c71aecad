package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/go-cmp/cmp"

	"github.com/flowmedic/flowmedic/diagnostics"
)

var update = flag.Bool("update", false, "rewrite the expected reports in the top-level testdata")

// An expectedReport is the part of a report that a person acts on.
type expectedReport struct {
	Verdict  diagnostics.Verdict `yaml:"verdict"`
	Findings []expectedFinding   `yaml:"findings,omitempty"`
}

type expectedFinding struct {
	Rule     string               `yaml:"rule"`
	Category diagnostics.Category `yaml:"category"`
	Title    string               `yaml:"title"`
	Fix      string               `yaml:"fix"`
}

// TestExpectedReports diagnoses every input in the top-level testdata. A finding that is not expected fails it too.
func TestExpectedReports(t *testing.T) {
	for _, kind := range []string{"logs", "jobs"} {
		t.Run(kind, func(t *testing.T) {
			dir := filepath.Join("..", "..", "testdata", kind)
			inputs, err := os.ReadDir(dir)
			if err != nil {
				t.Fatal(err)
			}
			got := map[string]expectedReport{}
			for _, input := range inputs {
				got[input.Name()] = diagnosePath(t, filepath.Join(dir, input.Name()))
			}
			if diff := cmp.Diff(expectedReports(t, dir+".expected.yaml", got), got); diff != "" {
				t.Errorf("reports differ; if they are better, run this test with -update (-want +got):\n%s", diff)
			}
		})
	}
}

// expectedReports reads the file, which under -update it first replaces with got.
func expectedReports(t *testing.T, file string, got map[string]expectedReport) map[string]expectedReport {
	t.Helper()
	if *update {
		text, err := yaml.Marshal(got)
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	var want map[string]expectedReport
	if err := yaml.Unmarshal(text, &want); err != nil {
		t.Fatalf("reading %s: %v", file, err)
	}
	return want
}

func diagnosePath(t *testing.T, path string) expectedReport {
	t.Helper()
	var stdout bytes.Buffer
	command := diagnoseCommand{Target: path, Format: "json"}
	p := process{getenv: func(string) string { return "" }, stdout: &stdout, stderr: t.Output()}
	if err := command.Run(t.Context(), p); err != nil {
		t.Fatalf("diagnosing %s: %v", path, err)
	}
	var report diagnostics.Report
	if err := json.Unmarshal(stdout.Bytes(), &report); err != nil {
		t.Fatalf("reading the report on %s: %v", path, err)
	}
	got := expectedReport{Verdict: report.Verdict}
	for _, f := range report.Findings {
		finding := expectedFinding{Rule: f.Rule, Category: f.Category, Title: f.Title}
		if len(f.Fixes) > 0 {
			finding.Fix = f.Fixes[0].Text
		}
		got.Findings = append(got.Findings, finding)
	}
	return got
}
