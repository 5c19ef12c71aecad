package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slack-go/slack"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// A control's action is the name of a command, and its value that command's arguments. These few are not commands.
const (
	AskResolveAction = "ask-resolve"
	AskWrongAction   = "ask-wrong"
	// RunAction's value is a whole command, for a menu of different ones.
	RunAction = "run"
	// TakeOver is the argument with which a click takes an incident from its owner.
	TakeOver = "take-over"
)

const (
	maxName = 80
	maxFix  = 400
	// A list of up to linkedRuns jobs has links. Longer ones are plain, to fit runsPerPage in a message.
	linkedRuns   = 20
	runsPerPage  = 80
	runsPerBlock = 20
)

// A Thread is what an incident's messages are made from.
type Thread struct {
	incident.Incident
	// Shown is the lead occurrence, and Report its diagnosis.
	Shown  incident.Occurrence
	Report diagnostics.Report
	Quote  bool
	// Runbook, PrecedentLink and MovedLink are addresses, or "".
	Runbook, PrecedentLink, MovedLink string
	// Checks names the deeper checks on offer.
	Checks []string
}

// Ref is how people and controls refer to an incident.
func Ref(id int64) string { return "#" + strconv.FormatInt(id, 10) }

// Root is the incident as it stands, on one screen of a phone.
func (t Thread) Root() chat.Message {
	var b Builder
	if t.State == incident.Moved {
		moved := "➡️ " + name(t.ShownPipeline) + " turned out to be part of " + Link(t.MovedLink, "incident "+Ref(t.MovedTo)) + "."
		b.Markup(moved)
		return b.Message(moved)
	}
	headline := Headline(t.Report, t.Quote)
	if t.Shown.LogsPending && t.Report.Verdict != diagnostics.Diagnosed {
		headline = "Still reading its logs…"
	}
	subject := mark(t.Incident) + " " + t.subject()
	b.Markup(joined(subject, Escape(t.Project), Escape(t.region()), Time(t.Latest)))
	if t.Correction != "" {
		headline = t.Correction
		b.Line(Bold(Cut(headline, maxFix)), Plain(" (corrected by the team)"))
	} else {
		b.Line(Bold(headline))
		b.Text(t.story())
		t.firstFix(&b)
	}
	t.standing(&b)
	b.Context("Incident "+Ref(t.ID), t.tally(), t.ownership(), t.mute())
	b.Buttons(t.controls()...)
	return b.Message(strings.ReplaceAll(subject, "*", "") + ": " + Escape(Cut(headline, maxHeadline)))
}

func (t Thread) subject() string {
	if t.Pipelines > 1 {
		return fmt.Sprintf("*%s* hit the same problem: %s", Count(t.Pipelines, "pipeline"), names(t.PipelineNames()))
	}
	return "*" + name(cmp.Or(t.ShownPipeline, t.Shown.Job.ID)) + "* " + happened(t.Shown)
}

func (t Thread) region() string {
	if t.Count > 1 {
		return ""
	}
	return t.Shown.Job.Region
}

// story is what the metrics say of a stall whose cause is in its logs.
func (t Thread) story() string {
	if cause, _ := t.Report.Cause(); t.Shown.Kind == incident.Stall && t.State == incident.Open && cause.Count > 0 {
		for _, section := range t.Report.Sections {
			if len(section.Charts) > 0 {
				return section.Summary
			}
		}
	}
	return ""
}

func (t Thread) firstFix(b *Builder) {
	switch {
	case !t.Quote || t.State != incident.Open || t.Cause.NextStep == "" || t.Shown.LogsPending && t.Cause.Rule == "":
	case t.Cause.Rule == "":
		b.Text("Next: " + Cut(t.Cause.NextStep, maxFix))
	default:
		b.Text("Fix: " + Cut(t.Cause.NextStep, maxFix))
	}
}

// standing adds whatever changes what the reader should do.
func (t Thread) standing(b *Builder) {
	if t.Fix != "" {
		b.Line(Plain("Fixed by: "), Plain(Cut(t.Fix, maxFix)))
	}
	if t.State != incident.Open {
		return
	}
	if t.Shown.StillRunning != "" {
		b.Markup("⚠️ The update did not take effect: *the old code is still running*, as " + jobID(t.Shown.StillRunning) + ".")
	}
	if t.Shown.Successor != "" && t.Shown.Pending() {
		b.Markup("🔄 Replaced by " + jobID(t.Shown.Successor) + ", which has yet to prove healthy.")
	}
	if t.Skipped == 1 && t.Count == 1 {
		b.Markup("⏭️ Later runs succeed; *this one was never rerun*.")
	} else if t.Skipped > 0 {
		b.Markup(fmt.Sprintf("⏭️ Later runs succeed; *%d of these never got a rerun*.", t.Skipped))
	}
	if earlier := t.Precedent; earlier.ID != 0 {
		seen := "🕘 Seen before, in " + Link(t.PrecedentLink, Ref(earlier.ID)) + " (" + Time(earlier.Ended) + ")."
		if earlier.Fix != "" {
			seen += " What fixed it: “" + Escape(Cut(oneLine(earlier.Fix), maxFix)) + "”"
		}
		b.Markup(seen)
	}
}

func (t Thread) tally() string {
	if t.Count == 1 {
		return ""
	}
	tally := Count(t.Count, "job") + " since " + Time(t.Opened)
	if done := t.Count - t.Pending; done > 0 && t.State == incident.Open {
		tally += fmt.Sprintf(", %d of them dealt with", done)
	}
	return tally
}

func (t Thread) ownership() string {
	switch {
	case t.State == incident.Archived:
		return "Archived " + Time(t.Ended) + ", after a week without activity"
	case t.State == incident.Resolved && t.ResolvedBy == "":
		return "Resolved itself " + Time(t.Ended)
	case t.State == incident.Resolved:
		return "Resolved by " + Mention(t.ResolvedBy) + " " + Time(t.Ended)
	case t.Owner != "":
		return "Owner: " + Mention(t.Owner)
	case t.Paging.OnCall != "":
		return "Paged " + Mention(t.Paging.OnCall)
	case !t.Paging.Paged.IsZero():
		return "Paged " + Time(t.Paging.Paged)
	case !t.Paging.At.IsZero() && t.MutedUntil.IsZero():
		return "Pages on-call " + Time(t.Paging.At) + ", unless it clears first"
	}
	return ""
}

func (t Thread) mute() string {
	if t.MutedUntil.IsZero() {
		return ""
	}
	return "🔕 Muted until " + Time(t.MutedUntil)
}

func (t Thread) controls() []Control {
	ref := Ref(t.ID)
	console := Button{Label: "Console", URL: t.Shown.Job.ConsoleURL()}
	if t.State != incident.Open {
		if t.Fix != "" {
			return []Control{console}
		}
		return []Control{Button{Label: "Say what fixed it", Action: AskResolveAction, Value: ref}, console}
	}
	own := Button{Label: "Acknowledge", Action: "ack", Value: ref, Style: slack.StylePrimary}
	if t.Owner != "" {
		own = Button{Label: "Take over", Action: "ack", Value: ref + " " + TakeOver}
	}
	var mute Control = Menu{Label: "Mute", Action: "mute", Options: []Option{
		{"For 1 hour", ref + " 1h"}, {"For 4 hours", ref + " 4h"}, {"For 12 hours", ref + " 12h"}, {"For 1 day", ref + " 1d"}, {"For 1 week", ref + " 7d"},
	}}
	if !t.MutedUntil.IsZero() {
		mute = Button{Label: "Unmute", Action: "unmute", Value: ref}
	}
	more := Menu{Label: "More checks", Action: RunAction}
	if t.Shown.Job.ID != "" {
		for _, check := range slices.Concat([]string{"diagnose"}, t.Checks) {
			more.Options = append(more.Options, Option{check, check + " " + ref})
		}
	}
	return []Control{own, Button{Label: "Resolve", Action: AskResolveAction, Value: ref}, mute, more, console}
}

// Details is the first reply: the evidence, the other fixes and the links.
func (t Thread) Details() chat.Message {
	var b Builder
	if t.Count > 1 {
		b.Context("About *" + name(cmp.Or(t.Shown.Job.Name, t.Shown.Job.ID)) + "*, " + Time(t.Shown.At))
	}
	b.Details(t.Report, DetailOptions{Quote: t.Quote, Runbook: t.Runbook, SkipFirstFix: len(t.Cause.NextStep) <= maxFix && t.Correction == "" && t.State == incident.Open})
	wrong := Button{Label: "Wrong diagnosis", Action: AskWrongAction, Value: Ref(t.ID)}
	if t.Cause.Rule == "" {
		wrong.Label = "Record the cause"
	}
	b.Buttons(wrong, Button{Label: "Orchestrator's run", URL: t.Shown.Link})
	return b.Message("Evidence and fixes for " + name(t.ShownPipeline))
}

// Runs lists every job in an incident. Jobs are only ever appended, so that only the last message needs editing.
func Runs(all []incident.Occurrence) []chat.Message {
	var pages []chat.Message
	for page := range slices.Chunk(all, runsPerPage) {
		title := "Jobs in this incident"
		if len(pages) > 0 {
			title += fmt.Sprintf(", from number %d", len(pages)*runsPerPage+1)
		}
		var b Builder
		b.Markup("*" + title + "*")
		for block := range slices.Chunk(page, runsPerBlock) {
			if len(all) <= linkedRuns {
				b.Markup(lines(block, runLine))
			} else {
				b.Code(lines(block, plainRunLine))
			}
		}
		pages = append(pages, b.Message(title))
	}
	return pages
}

func runLine(o incident.Occurrence) string {
	return "• " + joined(jobLink(o.Job), jobID(o.Job.ID), Time(o.At), progress(o))
}

func plainRunLine(o incident.Occurrence) string {
	const maxListedName = 45
	return strings.TrimSpace(cmp.Or(o.Job.ID, "(no job)") + "  " + Cut(oneLine(o.Job.Name), maxListedName) + "  " + progress(o))
}
