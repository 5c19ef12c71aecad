package view

import (
	"cmp"
	"slices"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var groupID = lazyregexp.New(`^S[A-Z0-9]{1,30}$`)

// calledMentions is markup that notifies the user and the group that a paging event names, or "" if it names neither.
func calledMentions(event incident.Event) string {
	var group string
	if groupID.MatchString(event.Group) {
		group = "<!subteam^" + event.Group + ">"
	}
	if event.Whom != "" && group != "" {
		return Mention(event.Whom) + " and " + group
	}
	return cmp.Or(Mention(event.Whom), group)
}

// pageText is markup for a page or an escalation. It names the pipelines and the cause, as it may be read alone.
// A page for everyone is posted outside the thread, so it links to the thread.
func (t Thread) pageText(event incident.Event) string {
	problem := "*" + names(event.Pipelines) + "*" + t.runSuffix() + ": " + cause(event.Cause, t.Quote)
	switch escalated := event.Action == incident.WasEscalated; {
	case event.Everyone && escalated:
		return "📣 <!channel> nobody has acknowledged " + Link(t.Link, "incident "+Ref(t.ID)) + ". " + problem
	case event.Everyone:
		return "🚨 <!channel> nobody is on call for " + Link(t.Link, "incident "+Ref(t.ID)) + ". " + problem
	case escalated:
		return "📣 " + calledMentions(event) + ", as backup: nobody has acknowledged " + problem
	case event.Whom != "":
		return "🚨 " + Mention(event.Whom) + ", you are on call. " + problem
	}
	return "🚨 Calling the route's pager. " + problem
}

// pagingStatus says who was paged or when, or when the next page is due. It returns "" if none rings or is due.
func (t Thread) pagingStatus() string {
	ringing := slices.IndexFunc(t.Pages, func(page incident.Page) bool { return page.State == incident.Ringing })
	switch {
	case ringing >= 0 && len(t.Pages[ringing].Mentions) > 0 && t.Pages[ringing].Mentions[0].User != "":
		return "Paged " + Mention(t.Pages[ringing].Mentions[0].User)
	case ringing >= 0:
		return "Paged " + Time(t.Pages[ringing].Rang)
	case !t.NextPage.IsZero() && t.MutedUntil.IsZero():
		return "Pages on-call " + Time(t.NextPage) + ", unless it clears first"
	}
	return ""
}

// DirectPage calls a person whom a mention in the incident's channel does not reach. It holds no log text.
func DirectPage(in incident.Incident, pipelines []string, link string) chat.Message {
	return Say("🚨 You are being paged. *" + names(incident.ExcerptOf(pipelines, len(pipelines))) + "*: " +
		cause(in.Cause, false) +
		"\nAcknowledge " + Link(link, "incident "+Ref(in.ID)) + " in " + channelName(in.Route.Channel) +
		". This comes as a direct message because you are not in that channel, or Flowmedic cannot post there.")
}

// PageUndelivered tells the default channel of a page in another that reaches nobody. It says nothing of the incident.
func PageUndelivered(channel string) chat.Message {
	return Say("🚨 <!channel> an incident in " + channelName(channel) +
		" needs a person, and its page has reached nobody. " +
		"Check that Flowmedic can post there, and that whoever is on call has joined.")
}

func channelName(id string) string { return "<#" + Escape(id) + ">" }
