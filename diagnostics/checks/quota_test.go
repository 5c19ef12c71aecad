package checks_test

import (
	"testing"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
)

func TestQuotasAreSetBesideWhatTheJobNeeds(t *testing.T) {
	w := newWorld(t)
	w.SetQuotas(
		project,
		region,
		diagnostics.ComputeQuota{
			Metric: "CPUS",
			Limit:  24,
			Usage:  24,
		},
		diagnostics.ComputeQuota{Metric: "N2_CPUS", Limit: 100, Usage: 76},
		diagnostics.ComputeQuota{Metric: "IN_USE_ADDRESSES", Limit: 64, Usage: 4},
	)
	job := newJob(diagnostics.Failed, diagnostics.Batch,
		errorLine("job-message", "QUOTA_EXCEEDED: Quota 'N2_CPUS' exceeded. Limit: 100.0 in region europe-west1."))
	job.Environment.Workers, job.Environment.MaxWorkers = 2, 10
	r := w.diagnose(job)
	r.row("N2_CPUS", diagnostics.Confirmed, "24 of 100 free", "8 to start and 40 at 10 workers")
	if rows := r.section("quota", "Short of quota: N2_CPUS.").Rows; len(rows) != 1 {
		t.Errorf("unasked, want only what is short, got %+v", rows)
	}
	w.diagnose(job, "quota").row("IN_USE_ADDRESSES", diagnostics.RuledOut, "60 of 64 free")

	running := streamingJob(fakegoogle.Healthy) // on four workers
	running.Environment.MaxWorkers = 10
	w.diagnose(running, "quota").row("N2_CPUS", diagnostics.RuledOut, "24 more to reach 10 workers")
}

func TestQuotaTakesTheWorkerCountFromDataflowsRefusal(t *testing.T) {
	w := newWorld(t)
	w.SetQuotas(project, region, diagnostics.ComputeQuota{Metric: "INSTANCES", Limit: 50, Usage: 20})
	job := newJob(
		diagnostics.Failed,
		diagnostics.Batch,
		errorLine("job-message",
			"Project shop has insufficient quota(s) to execute this workflow with 35 instances in region europe-west1."),
	)
	w.diagnose(job).row("INSTANCES", diagnostics.Confirmed, "30 of 50 free", "35 to start")
}

func TestExceededAPIQuotas(t *testing.T) {
	w := newWorld(t)
	for _, quota := range []diagnostics.ExceededQuota{
		{Service: "bigquerystorage.googleapis.com", Metric: "write/max_active_streams", Last: ago(9)},
		{Service: "pubsub.googleapis.com", Metric: "regionalpublisher", Last: ago(600)},
		{Service: "translate.googleapis.com", Metric: "characters", Last: ago(9)},
	} {
		w.ExceedQuota(project, quota)
	}
	job := newJob(
		diagnostics.Running,
		diagnostics.Streaming,
		repeated(5, errorLine("worker", "RESOURCE_EXHAUSTED: Exceeds 'Concurrent connections' quota"))...)
	r := w.diagnose(job)
	r.section("quota", "Short of quota: write/max_active_streams.")
	r.row("max_active_streams", diagnostics.Confirmed, "02:51 UTC")
}

func TestQuotaByItselfIsQuietUnlessOneIsShort(t *testing.T) {
	w := newWorld(t)
	job := newJob(diagnostics.Failed, diagnostics.Batch,
		errorLine("job-message", "QUOTA_EXCEEDED: Quota 'CPUS' exceeded."))
	if r := w.diagnose(job); r.has("quota") || len(r.Gaps) != 1 {
		t.Errorf("want one gap and no section, got %+v and %+v", r.Gaps, r.Sections)
	}
}

func TestQuotasThatCannotBeRead(t *testing.T) {
	w, job := newWorld(t), newJob(diagnostics.Done, diagnostics.Batch)
	w.diagnose(job, "quota").row("Compute Engine", diagnostics.NotChecked, "not available")
	w.Deny(fakegoogle.Compute)
	w.Deny(fakegoogle.Monitoring)
	r := w.diagnose(job, "quota")
	r.section("quota", "Not every quota could be checked")
	r.row("Compute Engine",
		diagnostics.NotChecked, "roles/compute.networkViewer", "gcloud compute regions describe europe-west1")
	r.row("Pub/Sub", diagnostics.NotChecked, "roles/monitoring.viewer")
}
