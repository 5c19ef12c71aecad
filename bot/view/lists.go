package view

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

const incidentsPerPage = 10

// A Listing writes lists of incidents for one channel, as of one moment.
type Listing struct {
	Now     time.Time
	Quoting Quoting
	// Links holds the addresses of incidents' threads.
	Links map[int64]string
}

// ref is markup for an incident's number, linked to its thread if that has an address.
func (l Listing) ref(id int64) string { return Link(l.Links[id], Ref(id)) }

// incident is an open incident in two or three lines.
func (l Listing) incident(in incident.Incident) string {
	facts := []string{"nobody owns it", diagnostics.FormatDuration(l.Now.Sub(in.Opened)) + " old"}
	switch {
	case in.Owner != "" && in.Attended():
		facts[0] = Mention(in.Owner)
	case in.Owner != "":
		facts[0] = Mention(in.Owner) + ", not acknowledged"
	case in.Attended():
		facts[0] = "acknowledged in PagerDuty"
	}
	if in.Count > 1 {
		facts = append(facts, Count(in.Count, "job"))
	}
	if in.Route.Tier != incident.NotifyTier {
		facts = append(facts, string(in.Route.Tier)+" tier")
	}
	if !in.MutedUntil.IsZero() {
		facts = append(facts, "muted")
	}
	if in.Placement != incident.InThread {
		facts = append(facts, "no thread yet: `"+chat.SlashCommand+" open "+Ref(in.ID)+"`")
	}
	const indent = "\n> "
	text := stateEmoji(in) + " " + incidentLine(l.ref(in.ID), in, l.Quoting) + indent + joined(facts...)
	if !in.LastNote.IsZero() {
		text += indent + "Note: " + excerpt(in.LastNote)
	}
	switch {
	case in.Skipped > 0 && in.Skipped == in.Pending:
		text += indent + "Next: later runs succeed, but " + Count(in.Skipped, "run") + " never got a rerun."
	case !in.Cause.NextStep.IsZero() && in.Correction.IsZero() && l.Quoting(in.Routes...):
		text += indent + "Next: " + excerpt(in.Cause.NextStep)
	}
	return text
}

// ended is a closed incident in one line: its cause, how it ended and what fixed it.
func (l Listing) ended(in incident.Incident) string {
	how := "resolved itself"
	switch {
	case in.State == incident.Archived:
		how = "archived after a week without activity"
	case in.ResolvedBy != "":
		how = "resolved by " + Mention(in.ResolvedBy)
	}
	return stateEmoji(in) + " " + joined(incidentLine(l.ref(in.ID), in, l.Quoting), how, excerpt(in.Fix), fixAuthor(in))
}

// fixAuthor names who said what fixed an incident. It returns "" if that is not known, or is whoever resolved it.
func fixAuthor(in incident.Incident) string {
	if in.Fix.IsZero() || in.FixedBy == "" || in.FixedBy == in.ResolvedBy {
		return ""
	}
	return "Fix given by " + Mention(in.FixedBy)
}

// occurrence is an occurrence as one bulleted line.
func (l Listing) occurrence(o incident.Occurrence) string {
	state := progress(o)
	if o.Skipped && o.Pending() {
		state = "later runs succeed"
	}
	run := runLabel(o, l.Quoting(o.Route.Name))
	return "• " + joined(occurrenceLink(o)+" "+happened(o), run, Time(o.At), state, l.ref(o.Incident))
}

// Incidents lists open incidents, most urgent first.
func (l Listing) Incidents(open []incident.Incident) []chat.Message {
	if len(open) == 0 {
		return []chat.Message{Say("🟢 No incident is open in this channel.")}
	}
	title := Count(len(open), "open incident")
	var pages []chat.Message
	for page := range slices.Chunk(sorting.Sorted(slices.Values(open), incident.ByUrgency), incidentsPerPage) {
		var b Builder
		b.Markup("*" + title + "*")
		b.Markup(lines(page, l.incident))
		pages = append(pages, b.Pages(title)...)
	}
	return pages
}

// History is a pipeline's troubles and recent successes, newest first. The corrections are by incident.
func (l Listing) History(
	pipeline string, troubles []incident.Occurrence, corrections map[int64]redact.Text, runs incident.GoodRuns,
) []chat.Message {
	type entry struct {
		at   time.Time
		line string
	}
	var entries []entry
	for _, o := range troubles {
		why := cause(o.Cause, l.Quoting(o.Route.Name))
		if correction := corrections[o.Incident]; !correction.IsZero() {
			why = excerpt(correction) + correctedMark
		}
		what := joined(occurrenceLink(o)+" "+happened(o), runLabel(o, l.Quoting(o.Route.Name))) + ": " + why
		entries = append(entries, entry{o.At, "🔴 " + joined(Time(o.At), what, progress(o), l.ref(o.Incident))})
	}
	for _, s := range runs.Recent {
		what := "succeeded in " + diagnostics.FormatDuration(s.Took)
		entries = append(entries, entry{s.Ended, "🟢 " + joined(Time(s.Ended), what, jobID(s.JobID))})
	}
	sorting.Sort(entries, func(a, b entry) int { return b.at.Compare(a.at) })
	var b Builder
	title := "History of " + name(pipeline)
	b.Markup("*" + title + "*")
	b.Markup(lines(entries, func(e entry) string { return e.line }))
	if usual := runs.Usual(); usual > 0 {
		b.Context("A good run usually takes " + diagnostics.FormatDuration(usual))
	}
	return b.Pages(title)
}

// Stats sums up a period.
func Stats(stats incident.Stats, period time.Duration) chat.Message {
	title := Count(stats.Incidents, "incident") + " in the last " + diagnostics.FormatDuration(period)
	var b Builder
	b.Markup("📊 *" + title + "*")
	if stats.Incidents > 0 {
		percent := func(n int) int { return (200*n/stats.Incidents + 1) / 2 } // rounded to the nearest
		b.Markup(fmt.Sprintf("Cause found for %d (%d%%); marked wrong: %d (%d%%).",
			stats.Diagnosed, percent(stats.Diagnosed), stats.Wrong, percent(stats.Wrong)))
	}
	if stats.Opinions > 0 {
		b.Markup(fmt.Sprintf("A model's opinion for %d; marked wrong: %d.", stats.Opinions, stats.WrongOpinions))
	}
	for _, ranking := range []struct {
		title  string
		counts []incident.Count
	}{
		{"Incidents by cause", stats.Causes}, {"Causes as corrected by the team", stats.Corrections},
		{"Failures and stalls by pipeline", stats.Pipelines}, {"Flaky: a retry succeeded", stats.Flaky},
	} {
		all := incident.ExcerptOf(ranking.counts, len(ranking.counts))
		addList(&b, ranking.title, all, func(c incident.Count) string {
			return fmt.Sprintf("• %d  %s", c.N, cmp.Or(name(c.Name), "cause not found"))
		})
	}
	return b.Message(title)
}

// An ActiveJob is a line of the fleet's status.
type ActiveJob struct {
	diagnostics.Job
	// Freshness is how far behind a streaming job is, if Measured.
	Freshness       time.Duration
	Measured, Stuck bool
	// Incident is the one that the job is in, or 0.
	Incident int64
}

func (j ActiveJob) troubled() bool { return j.Stuck || j.Incident != 0 }

// Status is the fleet at a glance: jobs in trouble first.
func (l Listing) Status(jobs []ActiveJob, open int, gaps []redact.Gap) []chat.Message {
	var troubled, streaming, others []ActiveJob
	byName := func(a, b ActiveJob) int { return cmp.Compare(a.Name, b.Name) }
	for _, job := range sorting.Sorted(slices.Values(jobs), byName) {
		switch {
		case job.troubled():
			troubled = append(troubled, job)
		case job.Type == diagnostics.Streaming:
			streaming = append(streaming, job)
		default:
			others = append(others, job)
		}
	}
	var b Builder
	title := Count(len(jobs), "active job") + ", " + Count(open, "open incident")
	b.Markup("*" + title + "*")
	for _, gap := range gaps {
		b.Text("⚠️ " + gap.Text().String())
	}
	addList(&b, "In trouble", incident.ExcerptOf(troubled, len(troubled)), l.activeJob)
	addList(&b, "Streaming", incident.ExcerptOf(streaming, len(streaming)), l.activeJob)
	addList(&b, "Batch and launching", incident.ExcerptOf(others, len(others)), l.activeJob)
	if open > 0 {
		b.Buttons(Button{Label: "Show incidents", Action: "incidents"})
	}
	return b.Pages(title)
}

func (l Listing) activeJob(job ActiveJob) string {
	inState := l.Now.Sub(cmp.Or(job.StateChanged, job.Created))
	mark, facts := "•", []string{Escape(string(job.State)) + " for " + diagnostics.FormatDuration(inState)}
	switch {
	case job.Measured:
		facts = append(facts, diagnostics.FormatDuration(job.Freshness)+" behind")
	case job.Type == diagnostics.Streaming:
		facts = append(facts, "freshness unknown")
	}
	if job.troubled() {
		mark = "🟠"
	}
	if job.Incident != 0 {
		facts = append(facts, l.ref(job.Incident))
	}
	return mark + " " + jobLink(job.Job) + " · " + joined(facts...)
}
