package checks

import (
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// flexRSDelay is how long Dataflow may hold a job that asked for cheap, delayed scheduling.
const flexRSDelay = 6 * time.Hour

func overdue() diagnostics.Check {
	return diagnostics.Check{
		Name: "overdue",
		Doc:  "Notice a job that has been queued, draining, cancelling or running for too long.",
		Run:  runOverdue,
	}
}

func runOverdue(e diagnostics.Evidence) diagnostics.Result {
	spent, late := e.Thresholds.Overdue(e.Job, e.Now)
	delayed := strings.Contains(e.Job.Options["flexRSGoal"]+e.Job.Options["flexrs_goal"], "_OPTIMIZED")
	heldByFlexRS := delayed && e.Job.State == diagnostics.Queued && spent <= flexRSDelay
	if !late || heldByFlexRS {
		return diagnostics.Result{}
	}
	finding := overdueFinding(e.Job, diagnostics.FormatDuration(spent))
	ran := e.Job.State == diagnostics.Running || e.Job.State == diagnostics.Cancelled
	if ran && e.Thresholds.Usual > 0 {
		finding.Title += ", against a usual " + diagnostics.FormatDuration(e.Thresholds.Usual)
	}
	finding.Generic, finding.Confidence, finding.Role = finding.Title, diagnostics.Medium, diagnostics.Symptom
	finding.Basis = diagnostics.ByHint // the time alone says nothing of where it went
	state := "The job was created at " + formatTime(e.Job.Created, e.Now) + " and is " + string(e.Job.State) + "."
	finding.Evidence = []diagnostics.Quote{{Text: state, Source: "Dataflow"}}
	return diagnostics.Result{Findings: []diagnostics.Finding{finding}}
}

// overdueFinding returns the finding for a job that has been in its state for too long. spent is that time, in words.
func overdueFinding(job diagnostics.Job, spent string) diagnostics.Finding {
	cancel := jobCommand("gcloud dataflow jobs cancel", job)
	switch job.State {
	case diagnostics.Queued, diagnostics.Pending:
		return diagnostics.Finding{
			Rule: "queued-too-long", Category: diagnostics.Service, Subject: job.Region,
			Rerun: diagnostics.RerunMayHelp,
			Title: "The job has waited " + spent + " for Dataflow to start it", Docs: guides + "troubleshoot-templates",
			Fixes: []diagnostics.Fix{
				{
					Text: "Dataflow's launch queue is probably backed up here. If the job cannot wait, " +
						"cancel it and launch it in another region.",
					Command: cancel,
				},
				{Text: "Look for an incident at https://status.cloud.google.com/."},
			},
		}
	case diagnostics.Draining:
		return diagnostics.Finding{
			Rule:     "draining-too-long",
			Category: diagnostics.SlowStep,
			Title:    "The job has been draining for " + spent,
			Docs:     guides + "stopping-a-pipeline",
			Fixes: []diagnostics.Fix{
				{
					Text: "A drain waits for all work, " +
						"so look for an element that keeps failing or a timer that keeps resetting.",
					Command: workerLogsCommand(job),
				},
				{Text: "If losing the data in flight is acceptable, cancel the job.", Command: cancel},
			},
		}
	case diagnostics.Cancelling:
		return diagnostics.Finding{
			Rule:     "cancelling-too-long",
			Category: diagnostics.Service,
			Title:    "The job has been cancelling for " + spent,
			Docs:     guides + "stopping-a-pipeline",
			Fixes: []diagnostics.Fix{{
				Text:    "Force the cancellation, then delete any of the job's VMs that are left.",
				Command: jobCommand("gcloud dataflow jobs cancel", job, "--force"),
			}},
		}
	}
	title := "The job has been running for " + spent
	if job.State == diagnostics.Cancelled {
		title = "The job was cancelled after running for " + spent
	}
	return diagnostics.Finding{
		Rule: "running-too-long", Category: diagnostics.SlowStep, Title: title,
		Fixes: []diagnostics.Fix{
			{Text: "Look for a slow step or a hot key in the workers' warnings.", Command: workerLogsCommand(job)},
			{Text: "Compare the size of the input with earlier runs, and run the changes check."},
		},
	}
}
