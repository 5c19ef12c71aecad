package investigate_test

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

func TestParseTarget(t *testing.T) {
	const id, console = "2026-03-08_19_55_00-123456", "https://console.cloud.google.com/"
	located := investigate.Target{Project: shop, Region: "us-east1", ID: id}
	for text, want := range map[string]investigate.Target{
		"":               {},
		" `" + id + "`.": {ID: id},
		"“Orders-Daily”": {Name: "Orders-Daily"},
		"copy-" + id:     {Name: "copy-" + id},
		console + "dataflow/jobs/us-east1/" + id + ";step=?authuser=1&project=shop-prod&x=(%22a%22)": located,
		console + "dataflow/jobsDetail/locations/us-east1/jobs/" + id + "?project=shop-prod":         located,
		"projects/shop-prod/locations/us-east1/jobs/" + id:                                           located,
		console + "logs/query;query=job_id%3D%22" + id +
			"%22?project=example.com:shop": {Project: "example.com:shop", ID: id},
		console + "dataflow/jobs": {Name: console + "dataflow/jobs"},
	} {
		if got := investigate.ParseTarget(text); got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func labelled(key, value string) func(*fakegoogle.Job) {
	return func(job *fakegoogle.Job) { job.Labels = map[string]string{key: value} }
}

func isOpen(job diagnostics.Job) bool { return job.Labels["team"] != "payroll" }

func pipelineByLabel(job diagnostics.Job) string {
	if pipeline := job.Labels["pipeline"]; pipeline != "" {
		return pipeline
	}
	return diagnostics.PipelineOf(job.Name)
}

func urlOf(job diagnostics.Job) string { return job.ConsoleURL() }

func TestFind(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	older, newer := w.put("orders-20260307", nil), w.put("orders-20260308", nil)
	here, there := w.put("refunds", nil), w.put("refunds", func(job *fakegoogle.Job) { job.Project = "shop-test" })
	hidden := w.put("salaries", labelled("team", "payroll"))
	unwatched := w.put("audits", func(job *fakegoogle.Job) { job.Project = "elsewhere" })
	byLabel := w.put("xk-job", labelled("pipeline", "clicks"))
	ours := w.put("export-20260307", nil)
	w.put("export-20260308", labelled("team", "payroll"))
	for range 150 { // so that all of those are on the second page
		w.put("filler", nil)
	}
	type jobs = []diagnostics.Job
	for text, want := range map[string]investigate.Matches{
		older.ID: {Jobs: jobs{older}}, urlOf(older): {Jobs: jobs{older}}, "ORDERS-20260307": {Jobs: jobs{older}},
		"orders": {Jobs: jobs{newer}}, "refunds": {Jobs: jobs{there, here}}, "clicks": {Jobs: jobs{byLabel}},
		"export": {Jobs: jobs{ours}},
		"ordres": {Suggestions: []string{"orders"}}, "refu": {Suggestions: []string{"refunds"}},
		older.ID + "9": {Suggestions: []string{older.ID}},
		"salaries":     {}, "salarie": {}, hidden.ID: {}, hidden.ID + "9": {}, urlOf(hidden): {},
		"audits": {}, unwatched.ID: {}, urlOf(unwatched): {}, "": {}, "unheard-of": {}, strings.Repeat("x", 5000): {},
	} {
		got, err := w.Find(t.Context(), investigate.ParseTarget(text), []string{shop, "shop-test"}, isOpen,
			pipelineByLabel)
		sameJobs := slices.EqualFunc(got.Jobs, want.Jobs, func(a, b diagnostics.Job) bool {
			return a.JobRef == b.JobRef
		})
		if err != nil || !sameJobs || !slices.Equal(got.Suggestions, want.Suggestions) {
			t.Errorf("%.60q: got %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestFindWhenPartOfGoogleRefuses(t *testing.T) {
	w := newWorld(t, gcp.Config{})
	job := w.put("orders", nil)
	find := func(name string) (investigate.Matches, error) {
		return w.Find(t.Context(), investigate.Target{Name: name}, []string{shop, "closed"}, isOpen, nil)
	}
	w.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
		return map[string]int{"closed": http.StatusForbidden}[call.Project]
	})
	if got, err := find("orders"); len(got.Jobs) != 1 || err != nil {
		t.Errorf("in the project that answers: %+v, %v", got, err)
	}
	_, err := find("refunds")
	if err == nil || !strings.Contains(err.Error(), "closed") ||
		!strings.Contains(err.Error(), "roles/dataflow.viewer") {
		t.Errorf("perhaps in the project that does not: %v", err)
	}
	w.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
		return map[string]int{"jobs.get": http.StatusForbidden}[call.Method]
	})
	got, err := find("orders")
	if got.Jobs != nil || got.Suggestions != nil || err == nil || strings.Contains(err.Error(), job.ID) {
		t.Errorf("without its labels: %+v, %v", got, err)
	}
}
