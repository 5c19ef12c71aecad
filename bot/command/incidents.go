package command

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// mostText bounds what a person can attach to an incident or a handoff, in characters.
const mostText = 2000

// A result is what a command did to one incident.
type result struct {
	// markup completes a sentence that starts with the incident.
	markup string
	// closed is set if the change closed the incident, which a button then offers to undo.
	changed, closed bool
}

func changed(markup string) (result, error) { return result{markup: markup, changed: true}, nil }

func unchanged(markup string) (result, error) { return result{markup: markup}, nil }

// An editor changes incidents, and reads them back in the same transaction.
type editor struct {
	lifecycle.Editor
	tx *store.Tx
}

// An incidentFunc runs a command on one of the selected incidents. An error undoes the command for all of them.
type incidentFunc func(editor, incident.Incident, selection) (result, error)

// onIncidents runs work on each incident that the request names, and says what became of each.
func (c *call) onIncidents(ctx context.Context, work incidentFunc) ([]chat.Message, error) {
	c.arguments = c.nameMentions(ctx, c.arguments)
	return c.change(ctx, func(tx *store.Tx, edit lifecycle.Editor) ([]chat.Message, error) {
		s, err := c.checkedSelection(tx)
		if err != nil {
			return nil, err
		}
		var lines []string
		var done, closed []incident.Incident
		for _, in := range s.incidents {
			did, err := work(editor{edit, tx}, tx.Incident(in.ID), s)
			if err != nil {
				return nil, err
			}
			if did.changed {
				done = append(done, in)
			}
			if did.closed {
				closed = append(closed, in)
			}
			lines = append(lines, view.IncidentName(in, tx.Link(store.IncidentThread, in.ID))+" "+did.markup)
		}
		if len(lines) == 1 && len(done) == 1 && c.inThreadOf(tx, done[0]) {
			return nil, nil // the thread itself shows what happened
		}
		if len(done) > 0 && s.text != "" && s.text != view.TakeOver {
			lines = append(lines, "You wrote: "+quoted(s.text))
		}
		return outcomePages(lines, closed), nil
	})
}

// checkedSelection returns the request's selection, or a refusal if the text beside it is too long.
func (c *call) checkedSelection(tx *store.Tx) (selection, error) {
	s, err := c.selection(tx)
	if err != nil {
		return selection{}, err
	}
	return s, c.checkLength(s.text)
}

// outcomePages shows what became of some incidents, with a button to reopen those that were closed.
func outcomePages(lines []string, closed []incident.Incident) []chat.Message {
	var b view.Builder
	b.Markup(strings.Join(lines, "\n"))
	if len(closed) > 0 {
		b.Buttons(view.Button{Label: "Reopen", Action: "reopen", Value: refs(closed)})
	}
	return b.Pages(lines[0])
}

// checkLength refuses text that is too long to keep, and has it given back.
func (c *call) checkLength(text string) error {
	length := utf8.RuneCountInString(text)
	if length <= mostText {
		return nil
	}
	c.written = text
	return refuse(fmt.Sprintf("That is %d characters, and the most is %d. Nothing was changed.", length, mostText))
}

// inThreadOf reports whether the request was clicked or typed in the incident's own thread.
func (c *call) inThreadOf(tx *store.Tx, in incident.Incident) bool {
	if c.request.MessageTS == "" {
		return false
	}
	clickedIn := tx.ThreadAt(c.request.Channel, c.request.MessageTS)
	return clickedIn.ID == store.ThreadID(store.IncidentThread, in.ID) || c.threadIncident(tx).ID == in.ID
}

func alreadyClosed(in incident.Incident) (result, error) {
	by := ""
	if in.ResolvedBy != "" {
		by = " by " + view.Mention(in.ResolvedBy)
	}
	return unchanged("was already " + string(in.State) + by + ", " + view.Time(in.Ended) + ".")
}

// mereAcknowledgement is text after ack that says no more than ack does, and should not replace the last note.
var mereAcknowledgement = lazyregexp.New(`^(?i::[-+\w]+:|\PL|on it|ok|` + view.TakeOver + `)*$`)

func (c *call) acknowledge(ctx context.Context) ([]chat.Message, error) {
	return c.onIncidents(ctx, func(edit editor, in incident.Incident, s selection) (result, error) {
		ownedByOther := in.Owner != "" && in.Owner != c.request.User
		attendedByOther := ownedByOther && in.Attended()
		clickedAcknowledge := c.request.Action == c.command.name && s.text != view.TakeOver
		hasNote := !mereAcknowledgement.MatchString(s.text)
		switch {
		case in.State != incident.Open:
			return alreadyClosed(in)
		case in.Owner == c.request.User && in.Attended() && !hasNote:
			return unchanged("is yours already.")
		case attendedByOther && clickedAcknowledge: // the second of two clicks at once
			return unchanged("is taken: " + view.Mention(in.Owner) + " has just acknowledged it. " +
				"Use *Take over* if it should be you.")
		case attendedByOther && s.all:
			return unchanged("stays with " + view.Mention(in.Owner) + ".")
		}
		edit.Acknowledge(in, c.request.User)
		if hasNote {
			edit.Note(edit.tx.Incident(in.ID), c.request.User, c.Redactor.TypedText(s.text))
		}
		if ownedByOther {
			return changed("is yours, and no longer " + view.Mention(in.Owner) + "'s.")
		}
		return changed("is yours.")
	})
}

func (c *call) resolve(ctx context.Context) ([]chat.Message, error) {
	return c.onIncidents(ctx, func(edit editor, in incident.Incident, s selection) (result, error) {
		switch {
		case in.State == incident.Open:
			if err := c.refuseIfPartlyNamed(edit.tx, in, s); err != nil {
				return result{}, err
			}
			edit.Resolve(in, c.request.User, c.Redactor.TypedText(s.text))
			return result{markup: "is resolved.", changed: true, closed: true}, nil
		case s.text != "" && s.text != in.Fix.String():
			edit.SayWhatFixed(in, c.request.User, c.Redactor.TypedText(s.text))
			return changed("was closed already. What fixed it is noted.")
		}
		return alreadyClosed(in)
	})
}

// refuseIfPartlyNamed returns a refusal with choices if the incident was named by job or pipeline and another pipeline
// is still pending in it. Otherwise it returns nil.
func (c *call) refuseIfPartlyNamed(tx *store.Tx, in incident.Incident, s selection) error {
	named := s.pipelines[in.ID]
	isOther := func(o incident.Occurrence) bool { return !slices.Contains(named, o.Pipeline) }
	if len(named) == 0 || !slices.ContainsFunc(tx.PendingOf(in.ID), isOther) {
		return nil
	}
	choices := []view.Choice{{
		Markup: "`" + c.command.name + "` all of " + refs(s.incidents), Label: "All of it",
		Command: c.commandOn(s.incidents, s.text),
	}}
	if in.IsOutage() {
		choices = append(choices, view.Choice{
			Markup: "First give " + quoted(named[0]) + " an incident of its own", Label: "Separate it",
			Command: "open " + named[0],
		})
	}
	shared := quoted(named[0]) + " is only one part of " + view.IncidentName(in, "")
	return refusal{view.Choices("Nothing was changed: "+shared+".", choices)}
}

func (c *call) reopen(ctx context.Context) ([]chat.Message, error) {
	return c.onIncidents(ctx, func(edit editor, in incident.Incident, s selection) (result, error) {
		if in.State == incident.Open {
			return unchanged("is open already.")
		}
		edit.Reopen(in, c.request.User)
		if s.text != "" {
			edit.Note(edit.tx.Incident(in.ID), c.request.User, c.Redactor.TypedText(s.text))
		}
		return changed("is open again, and yours.")
	})
}

func (c *call) note(ctx context.Context) ([]chat.Message, error) {
	return c.onIncidents(ctx, func(edit editor, in incident.Incident, s selection) (result, error) {
		if s.text == "" {
			return result{}, c.misused("The note is empty.")
		}
		edit.Note(in, c.request.User, c.Redactor.TypedText(s.text))
		return changed("has your note.")
	})
}

// open gives each named incident a thread, or moves the named pipelines of an outage to incidents of their own.
func (c *call) open(ctx context.Context) ([]chat.Message, error) {
	return c.onIncidents(ctx, func(edit editor, in incident.Incident, s selection) (result, error) {
		var separated []string
		for _, pipeline := range s.pipelines[in.ID] {
			if in.IsOutage() && edit.Separate(edit.tx.Incident(in.ID), pipeline, c.request.User) {
				separated = append(separated, quoted(pipeline))
			}
		}
		switch {
		case len(separated) > 0:
			return changed("no longer holds " + strings.Join(separated, ", ") + ", now yours in a thread of its own.")
		case in.Placement == incident.InThread && in.State != incident.Open:
			reopen := typed("reopen " + view.Ref(in.ID))
			return unchanged("is closed, and has a thread. To open it again, type " + reopen + ".")
		case in.Placement == incident.InThread:
			return unchanged("has a thread already.")
		}
		edit.Show(in, c.request.User)
		return changed("is getting a thread.")
	})
}
