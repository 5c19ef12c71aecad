package view

import (
	"cmp"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
)

const maxNote = 2000

// Announcement is an event as a reply in its thread. It is loud if the whole channel should see it.
func (t Thread) Announcement(event incident.Event) (message chat.Message, loud bool) {
	text := t.sentence(event)
	switch event.Action {
	case incident.WasPaged, incident.WasEscalated:
		text, loud = t.pageText(event), !event.Everyone // that is posted in the channel itself
	case incident.WasReopened, incident.CameBack, incident.StillGoingOn, incident.PipelinesReturned,
		incident.PageTierJoined,
		incident.PagerFailed, incident.DeadlinePassed, incident.BacklogExpiring:
		loud = true
	}
	var b Builder
	b.Markup(text)
	return b.Message(text), loud
}

// Timeline is everything that has happened to the incident.
func (t Thread) Timeline(events []incident.Event) []chat.Message {
	var b Builder
	title := "Timeline of " + Ref(t.ID) + ", " + names(t.PipelineNames())
	b.Markup("*" + title + "*")
	b.Markup(lines(events, func(event incident.Event) string { return Time(event.At) + "  " + t.sentence(event) }))
	return b.Pages(title)
}

// sentence is markup that describes an event, or the action's bare name if it has no wording.
func (t Thread) sentence(event incident.Event) string {
	if event.By != "" {
		return personsSentence(event)
	}
	return cmp.Or(t.troubleSentence(event), pagingSentence(event), Escape(string(event.Action)))
}

// personsSentence describes an event that a person caused.
func personsSentence(event incident.Event) string {
	by, text := Mention(event.By), Typed(Cut(event.Text.String(), maxNote))
	switch event.Action {
	case incident.WasShown:
		return "🧵 " + by + " gave it a thread."
	case incident.WasAcknowledged:
		return "👀 " + by + " is on it."
	case incident.WasHandedOver:
		return "🤝 " + by + " took it over with the shift."
	case incident.WasResolved:
		return resolution(event, text)
	case incident.WasReopened:
		return "🔴 " + by + " reopened this, and is on it."
	case incident.WasNoted:
		return "📝 " + by + ": " + text
	case incident.WasMuted:
		return "🔕 " + by + " muted this until " + Time(event.Until) + "."
	case incident.WasUnmuted:
		return "🔔 " + by + " unmuted this."
	case incident.WasCorrected:
		return "✏️ " + by + " says that the cause was: " + text
	case incident.RerunWasCounted:
		return "🟢 " + by + " counted job " + jobID(event.Name) + " as the rerun."
	case incident.OpinionRejected:
		return "✏️ " + by + " marked the model's opinion as wrong."
	}
	return Escape(string(event.Action))
}

// troubleSentence tells of what happened to the incident's pipelines, or returns "" for any other event.
func (t Thread) troubleSentence(event incident.Event) string {
	text := name(event.Name)
	switch event.Action {
	case incident.WasOpened:
		return "🔴 Opened for " + text + "."
	case incident.WasResolved:
		return resolution(event, "")
	case incident.WasReopened:
		return "🔴 Reopened: *" + text + "* has the same problem again."
	case incident.StillGoingOn:
		return "🟠 Reopened: *" + text +
			"* has not recovered since this was closed. To quiet it, acknowledge or mute it."
	case incident.CameBack:
		return "🔴 *" + text + "* has the same problem again, after runs that succeeded."
	case incident.PipelinesReturned:
		return "🔴 *" + names(event.Pipelines) + "*: the same problem again (" + Ref(t.ID) + "). " +
			causeOf(t.Incident, t.quoting)
	case incident.WasArchived:
		return "🗄️ Archived after a week without activity. It was never resolved."
	case incident.WasRediagnosed:
		return "🔎 New diagnosis: " + cause(event.Cause, t.Quote)
	case incident.OpinionGiven:
		if !t.Quote {
			return "🤖 A model gave its opinion."
		}
		return "🤖 A model's opinion: " + excerpt(event.Text)
	case incident.JobWasReplaced:
		return "🔄 Job " + jobID(event.Name) + " has taken over. This resolves once that has warmed up and is healthy."
	case incident.RetryStarted:
		return "🔁 Job " + jobID(event.Name) + " is retrying it."
	case incident.RunWasSkipped:
		return "⏭️ Later runs succeed, but *" + text + "* was never rerun. This stays open, and in the handoff."
	case incident.DeadlinePassed:
		return joined("⏰ *"+text+"* was due by "+Time(event.Until)+", and no run has succeeded.", Mention(event.Whom))
	case incident.BacklogExpiring:
		return joined("⏳ *"+text+"* loses data from "+Time(event.Until)+", when its Pub/Sub backlog starts to expire. "+
			"Get it reading again, or lengthen the subscription's retention.", Mention(event.Whom))
	}
	return ""
}

// quoting is t.Quote as a Quoting: the same answer for every route.
func (t Thread) quoting(...string) bool { return t.Quote }

// pagingSentence tells of a call for a person, or returns "" for any other event.
func pagingSentence(event incident.Event) string {
	switch event.Action {
	case incident.WasPaged:
		return "🚨 Paged " + cmp.Or(calledMentions(event), "whoever could answer") + "."
	case incident.WasEscalated:
		return "📣 Escalated to " + cmp.Or(calledMentions(event), "the channel") + "."
	case incident.PagerFailed:
		return "⚠️ A pager did not take an event, so it may not match this incident: " + excerpt(event.Text)
	case incident.PageTierJoined:
		return "🚨 " + joined("Now also hit, and page-tier: *"+names(event.Pipelines)+"*", Mention(event.Whom))
	case incident.AnsweredInPager:
		return "👀 " + name(event.Name) + " acknowledged this in PagerDuty."
	case incident.ResolvedInPager:
		return "👀 " + name(event.Name) +
			" resolved the alert in PagerDuty. This stays open until it recovers or is resolved here."
	}
	return ""
}

// resolution says who resolved an incident or how it resolved itself. fix is markup for what fixed it, or "".
func resolution(event incident.Event, fix string) string {
	switch {
	case event.By != "" && fix != "":
		return "✅ " + Mention(event.By) + " resolved this. What fixed it: " + fix
	case event.By != "":
		return "✅ " + Mention(event.By) + " resolved this."
	case event.Outcome == incident.Flaky:
		return "✅ Resolved itself: a retry succeeded. Counted as flaky."
	case event.Outcome == incident.Withdrawn:
		return "✅ False alarm: Dataflow answers again, and says that the job has not failed."
	case event.Outcome == incident.Rerun:
		return "✅ Resolved itself: every failed run has been rerun with success."
	}
	return "✅ Resolved itself: it has recovered."
}
