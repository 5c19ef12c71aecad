package watch

import (
	"fmt"
	"slices"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// These are the reports of troubles that the bot sees for itself, and that no log tells of.

// factReport returns a diagnosed report with one finding. Its title must hold nothing from logs.
func factReport(job diagnostics.Job, rule, title, evidence string, fixes ...string) redact.Report {
	finding := diagnostics.Finding{
		Rule: rule, Category: diagnostics.Unknown, Confidence: diagnostics.High, Title: title, Generic: title,
		Evidence: []diagnostics.Quote{{Text: evidence, Source: "Flowmedic"}},
	}
	for _, fix := range fixes {
		finding.Fixes = append(finding.Fixes, diagnostics.Fix{Text: fix})
	}
	report := redact.Undiagnosed(job)
	report.Verdict, report.Findings = diagnostics.Diagnosed, []diagnostics.Finding{finding}
	return report
}

func utc(at time.Time) string { return at.UTC().Format("Jan 2 15:04 UTC") }

// rejectionReport makes sure that the orchestrator's own words are shown if no rule knows them.
func rejectionReport(report redact.Report, text redact.Text) redact.Report {
	report.Job = diagnostics.Job{SDK: report.Job.SDK}
	if report.Verdict == diagnostics.Diagnosed {
		return report
	}
	const title = "The launch was rejected"
	report.Verdict = diagnostics.Inconclusive
	report.Findings = slices.Insert(report.Findings, 0, diagnostics.Finding{
		Rule: "launch-rejected", Category: diagnostics.Unknown, Confidence: diagnostics.Low, Title: title,
		Generic:  title,
		Evidence: []diagnostics.Quote{{Text: text.String(), Source: "orchestrator"}},
		Fixes:    []diagnostics.Fix{{Text: "Read the orchestrator's log of this run."}},
	})
	return report
}

// laggingReport puts first in a report the finding that a stream lags more than its route allows.
func laggingReport(report redact.Report, lag, ceiling time.Duration) redact.Report {
	fact := factReport(report.Job, "freshness-over-ceiling",
		"Its data is more than "+diagnostics.FormatDuration(ceiling)+" old",
		"Data freshness is "+diagnostics.FormatDuration(lag)+".",
		"Run the health check, and raise the job's maximum number of workers if it is at that limit.",
		"If this lag is acceptable, raise thresholds.freshness on the route.")
	report.Verdict, report.Findings = fact.Verdict, slices.Concat(fact.Findings, report.Findings)
	return report
}

// stoppedReport tells of a stream that is gone. expected says that the configuration expects it to run.
func stoppedReport(job diagnostics.Job, expected bool) redact.Report {
	fix := "Launch it again, and look at the deployment that stopped it."
	if expected {
		fix += " To retire it, remove its entry under expect in Flowmedic's configuration too, or it is reported again."
	}
	return factReport(job, "stream-stopped", "No job has replaced it",
		"It ran for "+diagnostics.FormatDuration(job.StateChanged.Sub(job.Created))+
			", and was "+string(job.State)+" on "+utc(job.StateChanged)+
			". No job of its pipeline with the same region and sources is running.", fix)
}

func notRunningReport(since time.Time) redact.Report {
	return factReport(diagnostics.Job{}, "stream-not-running", "It is expected to run at all times",
		"Dataflow has listed no active job of this pipeline since "+utc(since)+".",
		"Launch it.", "If it has been retired, remove its entry under expect in Flowmedic's configuration.")
}

// missedReport tells of a run that had not succeeded in time. active is its job, if one is still under way. failed says
// that a job failed in the period, though its thread does not mention the deadline.
func missedReport(active diagnostics.Job, failed bool, since, deadline time.Time) redact.Report {
	evidence := "No run succeeded between " + utc(since) + " and " + utc(deadline) + "."
	if active.ID == "" && failed {
		return factReport(active, "run-missed", "Its run failed, and no rerun has succeeded", evidence,
			"Rerun it, or resolve this if its work was done in another way. The history command lists its failures.")
	}
	if active.ID == "" {
		return factReport(active, "run-missed", "No run of it was launched", evidence,
			"Find out why its scheduler did not launch it, and launch the run.")
	}
	return factReport(active, "run-missed", "Its job is still "+string(active.State),
		evidence+" Job "+active.ID+" was launched on "+utc(active.Created)+".",
		"Diagnose the job to see whether it is making progress, and tell whoever waits for its data.")
}

func breachReport(b breach) redact.Report {
	what := "Counter " + b.Ceiling.Counter
	per := map[config.Period]string{config.PerRun: "in one run", config.PerHour: "in an hour"}
	if b.Ceiling.Step != "" {
		what = "The output of " + b.Ceiling.Step
	}
	report := factReport(b.job, "over-ceiling",
		fmt.Sprintf("%s is over %s %s", what, humanize.Comma(b.Ceiling.AtMost), per[b.Ceiling.Per]),
		fmt.Sprintf("It counted %s %s.", humanize.Comma(int64(b.count)), per[b.Ceiling.Per]),
		"Look at what it counts, such as the dead-letter output, "+
			"and at what changed upstream or since the last good run.",
		"If this much is normal, raise at_most in Flowmedic's configuration.")
	report.Findings[0].Subject = b.Key()
	return report
}
