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
	"github.com/flowmedic/flowmedic/diagnostics/redact"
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
)

// A Thread is what an incident's messages are made from.
type Thread struct {
	incident.Incident
	// Shown is the occurrence that the thread describes, and Report its diagnosis.
	Shown  incident.Occurrence
	Report redact.Report
	// All are the incident's occurrences, and Pages those of its pages that have not ended.
	All   []incident.Occurrence
	Pages []incident.Page
	// Elsewhere are the other channels in which the same cause is open.
	Elsewhere []string
	Quote     bool
	// Link is the thread's own address, and SourceLink that of the code at fault. Each address may be "".
	Link, SourceLink, Runbook, PrecedentLink, MovedLink string
	// Checks names the deeper checks on offer.
	Checks []string
	// OffersOpinion is set if a model may be asked about the incident.
	OffersOpinion bool
}

// Ref is how people and controls refer to an incident.
func Ref(id int64) string { return "#" + strconv.FormatInt(id, 10) }

// Root is the incident as it stands, on one screen of a phone.
func (t Thread) Root() chat.Message {
	if t.State == incident.Moved {
		return Say("➡️ " + name(t.ShownPipeline) + " turned out to be part of " +
			Link(t.MovedLink, "incident "+Ref(t.MovedTo)) + ".")
	}
	var b Builder
	subject, headline := stateEmoji(t.Incident)+" "+t.subject()+t.runSuffix(), t.headline()
	b.Markup(joined(subject, Escape(t.Project), Escape(t.region()), Time(t.Latest)))
	switch {
	case !t.Correction.IsZero():
		b.Line(Bold(Cut(headline, maxFix)), Plain(" (corrected by the team)"))
	case t.IsOutage():
		b.Line(Bold(headline))
		t.addOutageSummary(&b)
	default:
		b.Line(Bold(headline))
		b.Text(t.metricsSummary())
		t.addFirstFix(&b)
	}
	t.addCurrentState(&b)
	b.Context("Incident "+Ref(t.ID), t.tally(), t.ownership(), t.pagingStatus(), t.muteStatus())
	b.Buttons(t.controls()...)
	return b.Message(strings.NewReplacer("*", "", "`", "").Replace(subject) + ": " + Escape(Cut(headline, maxHeadline)))
}

// headline is the cause as text: the team's correction, an outage's title or the report's headline.
// It says so instead if the logs are still being read.
func (t Thread) headline() string {
	switch {
	case !t.Correction.IsZero():
		return t.Correction.String()
	case t.IsOutage():
		return t.Cause.Title.String()
	case t.Shown.LogsPending && t.Report.Verdict != diagnostics.Diagnosed:
		return "Still reading its logs…"
	}
	return Headline(t.Report, t.Quote)
}

// subject is markup for which pipelines are in trouble and what happened, as in "*orders* failed".
func (t Thread) subject() string {
	switch count := "*" + Count(t.Pipelines, "pipeline") + "*"; {
	case t.Pipelines > 1 && t.IsOutage():
		return count + " in trouble at once"
	case t.Pipelines > 1:
		return count + " hit the same problem: " + names(t.PipelineNames())
	}
	return "*" + name(cmp.Or(t.ShownPipeline, t.Shown.Job.ID)) + "* " + happened(t.Shown)
}

// region returns the job's region, or "" if the incident has several occurrences, whose regions may differ.
func (t Thread) region() string {
	if t.Count > 1 {
		return ""
	}
	return t.Shown.Job.Region
}

// metricsSummary returns the summary of the first section with a chart, for an open stall whose cause was logged.
// Otherwise it returns "".
func (t Thread) metricsSummary() string {
	if cause, _ := t.Report.Cause(); t.Shown.Kind == incident.Stall && t.State == incident.Open && cause.Count > 0 {
		for _, section := range t.Report.Sections {
			if len(section.Charts) > 0 {
				return section.Summary
			}
		}
	}
	return ""
}

// addFirstFix adds the model's opinion if the root shows it, or else the cause's next step if there is one to show.
func (t Thread) addFirstFix(b *Builder) {
	cause, _ := t.Report.Cause()
	stillReading := t.Shown.LogsPending && t.Cause.Rule == ""
	showsNextStep := t.Quote && t.State == incident.Open && !t.Cause.NextStep.IsZero() && !stillReading
	switch {
	case t.showsOpinion():
		t.addRootOpinion(b)
	case !showsNextStep:
	case cause.FixKnown:
		b.Text("Fix: " + Cut(t.Cause.NextStep.String(), maxFix))
	default:
		b.Text("Next: " + Cut(t.Cause.NextStep.String(), maxFix))
	}
}

// tally says how many occurrences the incident has and how many are settled, or returns "" if it has only one.
func (t Thread) tally() string {
	if t.Count == 1 {
		return ""
	}
	noun := "job"
	if t.ShownKind == incident.Missed {
		noun = "missed run"
	}
	tally := Count(t.Count, noun) + " since " + Time(t.Opened)
	if done := t.Count - t.Pending; done > 0 && t.State == incident.Open {
		tally += fmt.Sprintf(", %d of them dealt with", done)
	}
	return tally
}

// ownership says how the incident ended or, while it is open, who has it. It returns "" if nobody does.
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
	case t.Attended():
		return "Acknowledged in PagerDuty"
	}
	return ""
}

func (t Thread) muteStatus() string {
	if t.MutedUntil.IsZero() {
		return ""
	}
	return "🔕 Muted until " + Time(t.MutedUntil)
}

func (t Thread) controls() []Control {
	ref := Ref(t.ID)
	var console, source, task Button
	if !t.IsOutage() {
		console = Button{Label: "Console", URL: t.Shown.Job.ConsoleURL()}
		task = Button{Label: "Task", URL: t.Shown.Link}
		source = Button{Label: "Source", URL: t.SourceLink}
	}
	if t.State != incident.Open {
		if !t.Fix.IsZero() {
			return []Control{console}
		}
		return []Control{Button{Label: "Say what fixed it", Action: AskResolveAction, Value: ref}, console}
	}
	own := Button{Label: "Acknowledge", Action: "ack", Value: ref, Style: slack.StylePrimary}
	if t.Attended() {
		own = Button{Label: "Take over", Action: "ack", Value: ref + " " + TakeOver}
	}
	controls := []Control{own, Button{Label: "Resolve", Action: AskResolveAction, Value: ref}}
	if t.ShownKind == incident.Stopped {
		controls = append(controls, Button{
			Label: "Retired on purpose", Action: "resolve", Value: ref + " Retired on purpose.",
		})
	}
	return append(controls, t.muteControl(), t.checksMenu(), console, source, task)
}

func (t Thread) muteControl() Control {
	ref := Ref(t.ID)
	if !t.MutedUntil.IsZero() {
		return Button{Label: "Unmute", Action: "unmute", Value: ref}
	}
	return Menu{Label: "Mute", Action: "mute", Options: []Option{
		{"For 1 hour", ref + " 1h"}, {"For 4 hours", ref + " 4h"}, {"For 12 hours", ref + " 12h"},
		{"For 1 day", ref + " 1d"}, {"For 1 week", ref + " 7d"},
	}}
}

// checksMenu offers diagnose and the deeper checks. For an outage or without a job it is empty, and so is left out.
func (t Thread) checksMenu() Menu {
	menu := Menu{Label: "More checks", Action: RunAction}
	if t.Shown.Job.ID != "" && !t.IsOutage() {
		for _, check := range slices.Concat([]string{"diagnose"}, t.Checks) {
			menu.Options = append(menu.Options, Option{check, check + " " + Ref(t.ID)})
		}
	}
	return menu
}

// Details is the first reply: the evidence, the other fixes and the links.
func (t Thread) Details() chat.Message {
	if t.IsOutage() {
		return t.outageDetails()
	}
	var b Builder
	if t.Count > 1 {
		b.Context("About *" + name(cmp.Or(t.Shown.Job.Name, t.Shown.Job.ID, t.Shown.Pipeline)) + "*, " +
			Time(t.Shown.At))
	}
	if t.Shown.Kind == incident.Pause && t.Shown.Job.State == diagnostics.Paused {
		b.Text("To resume the job once the cause is fixed:")
		b.Code(resumeCommand(t.Shown.Job.JobRef))
	}
	if !t.Correction.IsZero() {
		b.Line(Bold("The cause, as corrected by the team: "), Plain(Cut(t.Correction.String(), maxNote)))
	}
	fixFitsRoot := len(t.Cause.NextStep.String()) <= maxFix
	rootHasFix := fixFitsRoot && t.Correction.IsZero() && t.State == incident.Open && !t.showsOpinion()
	b.Details(Corrected(t.Report, t.Incident), DetailOptions{
		Quote: t.Quote, Runbook: t.Runbook, SkipFirstFix: rootHasFix,
	})
	wrong := Button{Label: "Wrong diagnosis", Action: AskWrongAction, Value: Ref(t.ID)}
	if t.Cause.Rule == "" {
		wrong.Label = "Record the cause"
	}
	b.Buttons(append([]Control{wrong}, t.opinionButtons()...)...)
	return b.Message("Evidence and fixes for " + name(t.ShownPipeline))
}
