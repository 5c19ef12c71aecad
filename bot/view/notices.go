package view

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/oncall"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// Say is a message of plain markup.
func Say(markup string) chat.Message {
	var b Builder
	b.Markup(markup)
	return b.Message(markup)
}

// TestReceived answers the sample that doctor publishes.
func TestReceived() chat.Message {
	return Say("🧪 This is a test from `flowmedic doctor`: notifications reach this channel. No job has failed.")
}

// Undeliverable tells the default channel of another that the bot cannot post in.
// It says nothing of what was to be posted.
func Undeliverable(channel, reason string) chat.Message {
	cure := map[string]string{"is_archived": "Unarchive it", "is_inactive": "Unarchive it"}[reason]
	return Say(fmt.Sprintf("⚠️ An incident or a handoff could not be delivered to <#%s> (`%s`). "+
		"%s, and it will be posted within minutes.",
		Escape(channel), Escape(reason), cmp.Or(cure, "Invite Flowmedic there and let it post")))
}

func staleRota(asOf time.Time) string {
	return "⚠️ The rota's calendar cannot be read; this is its copy from " + Time(asOf) + "."
}

// OnCall says who is on call now and next. asOf is set if the rota's feed is down.
func OnCall(current, next oncall.Shift, asOf time.Time) chat.Message {
	who := func(shift oncall.Shift) string {
		if shift.Primary == "" && shift.Label != "" {
			return name(shift.Label) + " (not found in Slack)"
		}
		return cmp.Or(Mention(shift.Primary), "nobody")
	}
	text := "📟 On call now: " + who(current)
	if !current.End.IsZero() {
		text += ", until " + Time(current.End)
	}
	if current.Backup != "" {
		text += "\nBackup: " + Mention(current.Backup)
	}
	if !next.Start.IsZero() {
		text += "\nNext: " + who(next) + ", from " + Time(next.Start)
	}
	if !asOf.IsZero() {
		text += "\n" + staleRota(asOf)
	}
	return Say(text)
}

// A Choice is one of several things that a command might have meant.
type Choice struct {
	// Markup describes it, and Command is the command that picks it.
	Markup, Command string
	// Label is its button's, if not "This one".
	Label string
}

// Choices asks which of several things was meant.
func Choices(question string, choices []Choice) chat.Message {
	const most = 10
	var b Builder
	b.Markup(question)
	for _, choice := range choices[:min(len(choices), most)] {
		b.Row(choice.Markup, Button{Label: cmp.Or(choice.Label, "This one"), Action: RunAction, Value: choice.Command})
	}
	if more := len(choices) - most; more > 0 {
		b.Context(fmt.Sprintf("…and %d more", more))
	}
	return b.Message(question)
}

// JobChoice describes a job among others of its name.
func JobChoice(job diagnostics.Job) string {
	where := joined(Escape(job.Project), Escape(job.Region))
	return joined("*"+name(job.Name)+"*", Escape(string(job.State)), Time(job.Created), where) + "\n" + jobID(job.ID)
}

// IncidentChoice describes an incident among others.
func IncidentChoice(in incident.Incident, quoting Quoting) string {
	return stateEmoji(in) + " " + incidentLine(Ref(in.ID), in, quoting)
}

// UnreadableRow tells the default channel that a row of a table was damaged, and what that may have cost.
func UnreadableRow(table string) chat.Message {
	cost := map[string]string{
		"incidents": "An incident was rebuilt from its jobs: it has lost its owner, and may page again.",
		"pages":     "A page may ring again, and its first alert must be resolved in the pager by hand.",
		"mutes":     "A mute has ended early.",
		"requests":  "Someone's command was not run.",
		"reports":   "A diagnosis is lost: `" + chat.SlashCommand + " diagnose` makes it again.",
		"facts":     "If someone had overridden the rota, check `" + chat.SlashCommand + " oncall`.",
	}[table]
	return Say(strings.TrimSpace("⚠️ Flowmedic found a damaged row in its database, in `" + Escape(table) +
		"`. It has kept a copy, which its log names, and carries on. " + cost))
}

// IncidentName is an incident's number, linked to its thread if that has an address, and its pipelines.
func IncidentName(in incident.Incident, address string) string {
	return Link(address, Ref(in.ID)) + " *" + names(in.PipelineNames()) + "*"
}

// RerunOffer is a question, and under it the success that came nearest to being a rerun, with its button.
func (t Thread) RerunOffer(question string) chat.Message {
	var b Builder
	b.Markup(question)
	t.addRerunCandidate(&b)
	return b.Message(question)
}
