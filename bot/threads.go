package bot

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/delivery"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
)

// renderAgainDelay is how soon a thread is rendered again when something that it should show was not to be had.
const renderAgainDelay = 15 * time.Second

// quoting says where log text may be shown in a channel. If Slack cannot say whether the channel is shared with
// another organization, it is taken to be, and the error is returned as well.
func (b *Bot) quoting(ctx context.Context, channelID string) (view.Quoting, error) {
	channel, err := b.slack.Channel(ctx, channelID)
	private := err == nil && !channel.Shared
	return func(routes ...string) bool {
		for _, name := range routes {
			route := b.config.RouteNamed(name)
			removed := route.Name != name                 // so what it allowed is not known
			allowed := *cmp.Or(route.QuoteLogs, &private) // without a setting, only if the channel is not shared
			if removed || !allowed {
				return false
			}
		}
		return private || len(routes) > 0
	}, err
}

// mayQuote reports whether log text from all of some routes may be shown in a channel. If Slack cannot say whether the
// channel is shared, it is taken to be.
func (b *Bot) mayQuote(ctx context.Context, channelID string, routes ...string) bool {
	quoting, _ := b.quoting(ctx, channelID)
	return quoting(routes...)
}

// render says what a thread should show.
func (l *leader) render(ctx context.Context, thread store.Thread) (content delivery.Content, err error) {
	quoting, channelErr := l.quoting(ctx, thread.Channel)
	err = l.store.Read(ctx, "read the thread", func(tx *store.Tx) {
		switch thread.Kind {
		case store.IncidentThread:
			content = l.incidentThread(tx, tx.Incident(thread.Subject), quoting)
		case store.OverflowThread:
			content = overflowThread(tx.Overflowed(thread.Subject), quoting)
		case store.HandoffThread:
			content = handoffThread(tx, tx.Handoff(thread.Subject), quoting)
		case store.AnswerThread:
			content.Parts = partsOf(tx.Answer(thread.Subject).Pages)
		}
	})
	if kind := chat.KindOf(channelErr); kind == chat.Unavailable || kind == chat.Throttled {
		content.Expires = l.clock.Now().Add(renderAgainDelay)
	}
	return content, err
}

// incidentThread returns an incident's root, details, announcements, opinion and lists of jobs. One that has moved has
// only its root and calls, and the zero incident has nothing.
func (l *leader) incidentThread(tx *store.Tx, in incident.Incident, quoting view.Quoting) (content delivery.Content) {
	if in.ID == 0 {
		return content
	}
	t := view.Thread{
		Incident: in, Shown: tx.Occurrence(in.ShownID), Report: tx.Report(in.ShownID), Quote: quoting(in.Routes...),
		All: tx.Occurrences(in.ID), Pages: tx.LivePages(cmp.Or(in.MovedTo, in.ID)), Elsewhere: otherChannels(tx, in),
		Link:          tx.Link(store.IncidentThread, in.ID),
		PrecedentLink: tx.Link(store.IncidentThread, in.Precedent.ID),
		MovedLink:     tx.Link(store.IncidentThread, in.MovedTo),
		Runbook:       l.config.RouteNamed(in.Route.Name).Runbook, Checks: l.commands.Table.Checks,
	}
	t.OffersOpinion = l.opinions.Allowed(t.Shown.Route.Name)
	if t.Quote {
		t.SourceLink = sourceLink(l.config.RouteNamed(t.Shown.Route.Name).Source, t.Report)
	}
	content.Parts = []delivery.Part{{Name: delivery.Root, Message: t.Root()}}
	replies := announcements(t, tx.Timeline(in.ID))
	if in.State == incident.Moved {
		// The incident that it moved to does not page again, so a page that is still to be posted goes here.
		content.Parts = append(content.Parts,
			slices.DeleteFunc(replies, func(part delivery.Part) bool { return !part.Urgent })...)
		content.Optional = len(content.Parts) == 1
		target := tx.Thread(store.ThreadID(store.IncidentThread, in.MovedTo))
		if target.Link == "" && !target.Changed.IsZero() {
			content.Expires = l.clock.Now().Add(renderAgainDelay)
		}
		return content
	}
	content.Parts = append(append(content.Parts, delivery.Part{Name: "details", Message: t.Details()}), replies...)
	if reply, given := t.OpinionReply(); given {
		content.Parts = append(content.Parts, delivery.Part{Name: "opinion", Message: reply})
	}
	if in.Count > 1 {
		for i, page := range t.Runs() {
			content.Parts = append(content.Parts, delivery.Part{Name: fmt.Sprint("jobs-", i), Message: page})
		}
	}
	return content
}

// otherChannels returns those in which an incident's cause is open too.
func otherChannels(tx *store.Tx, in incident.Incident) (channels []string) {
	for _, other := range tx.OpenWithCause(in.Cause.Key) {
		if channel := other.Route.Channel; channel != in.Route.Channel && !slices.Contains(channels, channel) {
			channels = append(channels, channel)
		}
	}
	return channels
}

// announcements returns a reply for each event that is not quiet. It leaves out the calls of pages that no longer ring,
// as one that is yet to be posted would wake someone for nothing.
func announcements(t view.Thread, timeline []incident.Event) (parts []delivery.Part) {
	ringing := map[int]bool{}
	for _, page := range t.Pages {
		for _, mention := range page.Mentions {
			if page.State == incident.Ringing && mention.Incident == t.ID {
				ringing[mention.Event] = true
			}
		}
	}
	for i, event := range timeline {
		staleCall := event.Calls() && !ringing[i]
		if event.Quiet || staleCall {
			continue
		}
		message, loud := t.Announcement(event)
		parts = append(parts, delivery.Part{
			Name: incident.EventPart(i), Message: message,
			Once: true, Broadcast: loud, TopLevel: event.Everyone, Urgent: event.Calls(),
		})
	}
	return parts
}

// overflowThread lists the incidents that found no room for a thread. It is optional once no open one lacks a thread.
func overflowThread(all []incident.Incident, quoting view.Quoting) delivery.Content {
	waiting := slices.ContainsFunc(all, func(in incident.Incident) bool {
		return in.State == incident.Open && in.Placement == incident.InOverflow
	})
	return delivery.Content{Parts: partsOf(view.Overflow(all, quoting)), Optional: !waiting}
}

func handoffThread(tx *store.Tx, h incident.Handoff, quoting view.Quoting) (content delivery.Content) {
	if h.ID == 0 {
		return content
	}
	content.Parts = partsOf(view.Listing{Now: h.At, Quoting: quoting, Links: tx.Links(h.Incidents())}.Handoff(h))
	if h.Reminded {
		content.Parts = append(content.Parts, delivery.Part{
			Name: "reminder", Message: view.Reminder(h), Once: true, Broadcast: true,
		})
	}
	return content
}

// partsOf makes the first message a thread's root, and the others its replies.
func partsOf(messages []chat.Message) []delivery.Part {
	parts := make([]delivery.Part, len(messages))
	for i, message := range messages {
		parts[i] = delivery.Part{Name: fmt.Sprint("page-", i), Message: message}
	}
	if len(parts) > 0 {
		parts[0].Name = delivery.Root
	}
	return parts
}

// warnUndeliverable tells the default channel that another channel cannot be posted in.
func (l *leader) warnUndeliverable(ctx context.Context, thread store.Thread, reason string) {
	if thread.Channel == l.config.Channel || thread.Kind == store.AnswerThread {
		return
	}
	warning := store.Answer{
		Channel: l.config.Channel, Pages: []chat.Message{view.Undeliverable(thread.Channel, reason)},
	}
	now := l.clock.Now()
	// Threads that changed within the same hour share a warning, so that a storm sends one.
	key := fmt.Sprint("undeliverable-", thread.Channel, "-", thread.Changed.Truncate(time.Hour).Unix())
	err := l.term.Write(ctx, "warn the default channel", func(tx *store.Tx) { tx.Say(key, warning, now) })
	if err != nil {
		l.log.Error("default channel not told", "channel", thread.Channel, "error", err)
	}
}
