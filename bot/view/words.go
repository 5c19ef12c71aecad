package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// Quoting reports whether log text may be shown for something that came by these routes.
type Quoting func(routes ...string) bool

// joined is the pieces of markup that are not blank, with dots between them.
func joined(markup ...string) string {
	return strings.Join(slices.DeleteFunc(markup, blank), " · ")
}

// lines renders each item with line, and joins the results with line breaks.
func lines[T any](items []T, line func(T) string) string {
	var all []string
	for _, item := range items {
		all = append(all, line(item))
	}
	return strings.Join(all, "\n")
}

// name is markup for the name of a job or a pipeline.
func name(text string) string { return Escape(Cut(oneLine(text), maxName)) }

// names is markup such as "a, b and 3 more", or only the count if the excerpt names no pipeline.
func names(pipelines incident.Excerpt[string]) string {
	var shown []string
	for _, pipeline := range pipelines.First {
		shown = append(shown, name(pipeline))
	}
	if len(shown) == 0 {
		return Count(pipelines.Total, "pipeline")
	}
	return AndMore(shown, pipelines.Total)
}

// AndMore lists the first few of some items, and says how many others there are.
func AndMore(first []string, total int) string {
	if more := total - len(first); more > 0 {
		return strings.Join(first, ", ") + fmt.Sprintf(" and %d more", more)
	}
	return strings.Join(first, ", ")
}

// jobID is a job's id as inline code, or "" for an empty one.
func jobID(id string) string {
	if id == "" {
		return ""
	}
	return "`" + name(id) + "`"
}

func jobLink(job diagnostics.Job) string {
	return Link(job.ConsoleURL(), Cut(cmp.Or(job.Name, job.ID), maxName))
}

// occurrenceLink names an occurrence by its job or, if it had none, by its pipeline.
func occurrenceLink(o incident.Occurrence) string {
	return cmp.Or(jobLink(o.Job), name(o.Pipeline))
}

// workNotDone are the kinds of occurrence in which a pipeline's work has stopped, and is not merely slow or in doubt.
var workNotDone = []incident.Kind{
	incident.Failure, incident.Rejection, incident.Pause, incident.Stopped, incident.NotRunning, incident.Missed,
}

func stateEmoji(in incident.Incident) string {
	switch {
	case in.State == incident.Resolved:
		return "✅"
	case in.State == incident.Archived:
		return "🗄️"
	case in.State == incident.Moved:
		return "➡️"
	case in.Attended():
		return "👀"
	case in.IsOutage():
		return "🌩️"
	case slices.Contains(workNotDone, in.ShownKind):
		return "🔴"
	}
	return "🟠"
}

// happened completes a sentence that starts with the pipeline's name.
func happened(o incident.Occurrence) string {
	job, over := o.Job, !o.Pending() || o.Job.State.Ended()
	tense := func(past, present string) string {
		if over {
			return past
		}
		return present
	}
	switch o.Kind {
	case incident.Rejection:
		return "could not be launched"
	case incident.Stall:
		return tense("fell behind", "is falling behind") + endStateSuffix(job)
	case incident.Retrying:
		return tense("kept retrying an error", "keeps retrying an error") + endStateSuffix(job)
	case incident.Delay:
		return tense("was overdue", "has been "+Escape(string(job.State))+" for too long")
	case incident.Pause:
		if job.State == diagnostics.Paused {
			return "is paused after an error"
		}
		return "was paused after an error, and resumed"
	case incident.Stopped:
		return "stopped: it was " + Escape(string(job.State))
	case incident.NotRunning:
		return tense("was not running", "is not running")
	case incident.OverInRun, incident.OverInHour:
		return "went over a ceiling"
	case incident.Missed:
		return "was not done in time"
	case incident.NoOutput:
		return "succeeded, but a step emitted nothing"
	case incident.Unconfirmed:
		if o.Outcome == incident.Withdrawn {
			return "had not failed after all"
		}
		return "may be in trouble (its state could not be confirmed)"
	}
	switch {
	case job.State == diagnostics.Cancelled:
		return "was cancelled before it finished"
	case job.Type == "" && !job.Created.IsZero():
		return "failed at launch"
	}
	return "failed"
}

// endStateSuffix returns ", and was then STATE" for a job that has ended, and otherwise "".
func endStateSuffix(job diagnostics.Job) string {
	if !job.State.Ended() {
		return ""
	}
	return ", and was then " + Escape(string(job.State))
}

// progress says in a few words what became of an occurrence, such as "rerun succeeded", or returns "" if nothing has.
func progress(o incident.Occurrence) string {
	switch {
	case o.Outcome == incident.Flaky:
		return "retry succeeded"
	case o.Outcome == incident.Rerun:
		return "rerun succeeded"
	case o.Outcome == incident.Counted:
		return "counted as rerun"
	case o.Outcome == incident.Recovered:
		return "recovered"
	case o.Outcome == incident.Withdrawn:
		return "false alarm"
	case o.Successor != "":
		return "replaced"
	case o.Retry.JobID != "" && o.Pending():
		return "retry running"
	case o.Skipped:
		return "never rerun"
	}
	return ""
}

// cause is markup for a cause in a list.
func cause(c incident.Cause, quote bool) string {
	const maxListedCause = 140
	if c.Rule == "" {
		return "cause not found"
	}
	finding := diagnostics.Finding{Title: c.Title.String(), Generic: c.Generic.String(), Category: c.Category}
	return Escape(Cut(titleOf(finding, quote), maxListedCause))
}

// incidentLine is markup for an incident in one line, after its reference.
func incidentLine(ref string, in incident.Incident, quoting Quoting) string {
	var runs string
	if in.Pipelines == 1 && quoting(in.Routes...) {
		runs = labelsMarkup(in.PendingRuns)
	}
	return joined(ref+" *"+names(in.PipelineNames())+"*", runs) + ": " + causeOf(in, quoting)
}

// causeOf is markup for an incident's cause in a list: the team's correction if there is one.
func causeOf(in incident.Incident, quoting Quoting) string {
	if !in.Correction.IsZero() {
		return excerpt(in.Correction)
	}
	return cause(in.Cause, quoting(in.Routes...))
}

// excerpt is markup for the start of what someone wrote.
func excerpt(text redact.Text) string {
	const maxExcerpt = 160
	return Typed(Cut(oneLine(text.String()), maxExcerpt))
}
