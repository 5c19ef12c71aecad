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
		text, loud = t.call(event), true
	case incident.WasReopened, incident.CameBack, incident.PageTierJoined, incident.PagerFailed:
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

func (t Thread) sentence(event incident.Event) string {
	by, text := Mention(event.By), Escape(Cut(event.Text, maxNote))
	switch event.Action {
	case incident.WasOpened:
		return "🔴 Opened for " + text + "."
	case incident.WasShown:
		return "🧵 " + by + " gave it a thread."
	case incident.WasAcknowledged:
		return "👀 " + by + " is on it."
	case incident.WasHandedOver:
		return "🤝 " + by + " took it over with the shift."
	case incident.WasResolved:
		return resolution(event, text)
	case incident.WasReopened:
		return "🔴 Reopened: *" + text + "* has the same problem again."
	case incident.CameBack:
		return "🔴 *" + text + "* has the same problem again, after runs that succeeded."
	case incident.WasArchived:
		return "🗄️ Archived after a week without activity. It was never resolved."
	case incident.WasNoted:
		return "📝 " + by + ": " + text
	case incident.WasMuted:
		return "🔕 " + by + " muted this until " + Time(event.Until) + "."
	case incident.WasUnmuted:
		return "🔔 " + by + " unmuted this."
	case incident.WasCorrected:
		return "✏️ " + by + " says that the cause was: " + text
	case incident.WasRediagnosed:
		return "🔎 New diagnosis: " + cause(event.Cause, t.Quote)
	case incident.WasPaged:
		return "🚨 Paged " + cmp.Or(Mention(event.Whom), "whoever could answer") + "."
	case incident.WasEscalated:
		return "📣 Escalated to " + cmp.Or(Mention(event.Whom), "the channel") + "."
	case incident.PagerFailed:
		return "⚠️ PagerDuty refused an event, so it may not match this incident: " + text
	case incident.PageTierJoined:
		return "🚨 " + joined("Now also hit, and page-tier: *"+names(event.Pipelines)+"*", Mention(event.Whom))
	case incident.JobWasReplaced:
		return "🔄 Job " + jobID(event.Text) + " has taken over. This resolves once that has warmed up and is healthy."
	case incident.RunWasSkipped:
		return "⏭️ Later runs succeed, but *" + text + "* was never rerun. This stays open, and in the handoff."
	}
	return Escape(string(event.Action))
}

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

// call must make sense alone, as it is what wakes someone.
func (t Thread) call(event incident.Event) string {
	problem := "*" + names(event.Pipelines) + "*: " + cause(event.Cause, t.Quote)
	switch escalated := event.Action == incident.WasEscalated; {
	case escalated && event.Whom != "":
		return "📣 " + Mention(event.Whom) + ", as backup: nobody has acknowledged " + problem
	case escalated:
		return "📣 <!channel> nobody has acknowledged, and there is no backup. " + problem
	case event.Whom != "":
		return "🚨 " + Mention(event.Whom) + ", you are on call. " + problem
	case t.Paging.ByPager:
		return "🚨 Paging through PagerDuty. " + problem
	}
	return "🚨 <!channel> nobody is on call. " + problem
}
