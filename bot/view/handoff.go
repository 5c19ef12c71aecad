package view

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/slack-go/slack"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
)

// AcceptAction takes the id of a handoff as its value.
const AcceptAction = "accept"

// incidentsInHandoffRoot keeps the root to about one screen.
const incidentsInHandoffRoot = 4

// Handoff is a handoff's root and its replies.
func (l Listing) Handoff(h incident.Handoff) []chat.Message {
	if h.Digest {
		return l.digest(h)
	}
	var root, rest Builder
	title := "🤝 Handoff"
	if h.From != "" {
		title += " from " + Mention(h.From)
	}
	if h.To != "" {
		title += " to " + Mention(h.To)
	}
	var stale string
	if !h.RotaAsOf.IsZero() {
		stale = staleRota(h.RotaAsOf)
	}
	if h.Quiet() {
		line := joined(title+": a quiet shift, and nothing is open.", Typed(Cut(h.Note.String(), maxNote)),
			Typed(Cut(earlierNote(h), maxNote)), stale)
		root.Markup(line)
		return []chat.Message{root.Message(line)}
	}

	summary := Count(h.Open.Total, "open incident")
	root.Markup("*" + title + "*: " + summary + ", for the shift since " + Time(h.Since))
	root.Text(Cut(h.Note.String(), maxNote))
	root.Text(Cut(earlierNote(h), maxNote))
	for i, in := range h.Open.First {
		if i < incidentsInHandoffRoot {
			root.Markup(l.incident(in))
		}
	}
	others := incident.Excerpt[incident.Incident]{Total: max(0, h.Open.Total-incidentsInHandoffRoot)}
	if others.Total > 0 {
		others.First = h.Open.First[incidentsInHandoffRoot:]
	}
	// A short handoff is one message. A long one has the rest in replies, which the root sums up.
	long := others.Total+h.Degraded.Total+h.NeverRerun.Total+h.Ended.Total+h.Mutes.Total > 2*incidentsInHandoffRoot
	lists := &root
	if long {
		lists = &rest
	}
	contents := []string{
		addList(lists, "More open incidents", others, l.incident),
		addList(lists, "Streaming jobs degraded now", h.Degraded, l.occurrence),
		addList(lists, "Runs still missing", h.NeverRerun, l.occurrence),
		addList(lists, "Resolved or archived", h.Ended, l.ended),
		addList(lists, "Mutes in force", h.Mutes, muteLine),
	}
	if long {
		root.Markup("🧵 In the thread: " + joined(contents...))
	}
	if len(h.RepeatedlyFailing) > 0 {
		root.Markup("🔁 *Repeat offenders this week*: " + joined(counts(h.RepeatedlyFailing)...))
	}
	root.Markup(lines(h.Blind, blindSpot))
	root.Context(stale, acceptance(h))
	if h.Awaited() {
		root.Buttons(Button{
			Label: "Accept handoff", Action: AcceptAction, Value: strconv.FormatInt(h.ID, 10),
			Style: slack.StylePrimary,
		})
	}
	messages := []chat.Message{root.Message(title + ": " + summary)}
	if long {
		messages = append(messages, rest.Pages("The rest of the handoff")...)
	}
	return messages
}

func earlierNote(h incident.Handoff) string {
	if h.EarlierNote.IsZero() {
		return ""
	}
	return "From the handoff before: " + h.EarlierNote.String()
}

// digest is a daily digest's root and its replies.
func (l Listing) digest(h incident.Handoff) []chat.Message {
	title := fmt.Sprintf("🗒️ Daily digest: %s, %d ended", Count(h.Open.Total, "open incident"), h.Ended.Total)
	var b Builder
	b.Markup("*" + title + "*")
	addList(&b, "Open", h.Open, l.incident)
	addList(&b, "Resolved or archived", h.Ended, l.ended)
	return b.Pages(title)
}

// addList adds a titled list, and returns its title and count, as in "open (3)".
// For an empty list it adds nothing and returns "".
func addList[T any](b *Builder, title string, items incident.Excerpt[T], line func(T) string) string {
	if items.Total == 0 {
		return ""
	}
	text := "*" + title + "*\n" + lines(items.First, line)
	if more := items.Total - len(items.First); more > 0 {
		text += fmt.Sprintf("\n…and %d more", more)
	}
	b.Markup(text)
	return fmt.Sprintf("%s (%d)", strings.ToLower(title), items.Total)
}

// acceptance says who accepted a handoff, or that it was superseded first. Otherwise it returns "".
func acceptance(h incident.Handoff) string {
	switch {
	case h.AcceptedBy != "":
		return "Accepted by " + Mention(h.AcceptedBy) + " " + Time(h.Accepted)
	case h.Superseded:
		return "Never accepted; there is a later handoff"
	}
	return ""
}

// Reminder asks for a handoff to be accepted.
func Reminder(h incident.Handoff) chat.Message {
	call := strings.TrimSpace("⏰ " + Mention(h.To))
	return Say(call + " This handoff has not been accepted yet. It has " + Count(h.Open.Total, "open incident") + ".")
}
