package delivery

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/times"
)

const (
	// editGap is the wait before a thread that changed during its delivery is looked at again.
	editGap = time.Second
	// The pause between two edits of a message grows to longestEditPause as the edits' budget runs out,
	// so that no message can use it all.
	longestEditPause = 8 * time.Second
)

var (
	errRendering = errors.New("cannot render")
	// errRestart ends a delivery that has changed its thread in the database. The sender then picks a thread anew.
	errRestart = errors.New("restart")
	// errPostponed ends a delivery that has set the time at which it can go on.
	errPostponed = errors.New("postponed")
)

// A pass is one attempt to bring one thread in line.
type pass struct {
	*Sender
	channel  *channel
	thread   store.Thread
	messages map[string]store.Message
	draft    draft
}

// run renders the thread and delivers it. It returns a waitError if a rate limit stopped it, and nil if the thread is
// delivered or has been scheduled again.
func (p *pass) run(ctx context.Context) (err error) {
	p.messages, err = store.Query(ctx, p.Term.Store, "read its messages", func(tx *store.Tx) map[string]store.Message {
		return tx.Messages(p.thread.ID)
	})
	if err != nil {
		return err
	}
	if err := p.render(ctx); err != nil {
		return err
	}
	err = p.synchronize(ctx)
	if err == nil || errors.Is(err, errRestart) {
		return nil
	}
	hasRoot := p.messages[Root].TS != ""
	if hasRoot && errors.Is(p.deliverUrgent(ctx), errRestart) {
		return nil
	}
	if errors.Is(err, errPostponed) {
		return nil
	}
	return err
}

// deliverUrgent posts the urgent replies and edits the root of a thread that is held up, so that neither a page nor
// the present state waits for other replies. What it cannot do is left to the next pass.
func (p *pass) deliverUrgent(ctx context.Context) error {
	for _, part := range p.draft.Parts {
		if m := p.messages[part.Name]; part.Urgent && m.TS == "" && m.Attempted.IsZero() {
			if err := p.post(ctx, part); err != nil {
				return err
			}
		}
	}
	root := p.messages[Root]
	rootChanged := len(p.draft.Parts) > 0 && root.Hash != p.draft.hashes[Root]
	if rootChanged && !p.Clock.Now().Before(root.NextEdit) {
		return p.edit(ctx, p.draft.Parts[0], root)
	}
	return nil
}

// synchronize brings Slack in line with the draft, and then marks the thread as delivered.
func (p *pass) synchronize(ctx context.Context) error {
	recheck, err := p.checkUnansweredPosts(ctx)
	if err != nil {
		return err
	}
	if len(p.draft.Parts) > 0 && (p.messages[Root].TS != "" || !p.draft.Optional) {
		if err := p.show(ctx, p.draft.Parts); err != nil {
			return err
		}
	}
	again := times.FirstDue(p.draft.Expires, recheck)
	link := p.permalink(ctx)
	now, shown := p.Clock.Now(), p.thread
	shown.Version = p.draft.version
	if shown.Version == p.thread.Version {
		delete(p.channel.drafts, p.thread.ID)
	}
	return p.Term.Write(ctx, "mark it as delivered", func(tx *store.Tx) {
		tx.SetLink(p.thread.ID, link)
		tx.Delivered(shown, again, now, now.Add(editGap))
	})
}

// show posts, edits and deletes until Slack has exactly these parts.
// Posts come first: a page must not wait for an edit.
func (p *pass) show(ctx context.Context, parts []Part) error {
	for _, part := range parts {
		if p.messages[part.Name].TS == "" {
			if err := p.post(ctx, part); err != nil {
				return err
			}
		}
	}
	var nextEdit time.Time
	for _, part := range parts {
		switch m := p.messages[part.Name]; {
		case m.Once || m.Hash == p.draft.hashes[part.Name]:
		case p.Clock.Now().Before(m.NextEdit):
			nextEdit = times.FirstDue(nextEdit, m.NextEdit)
		default:
			if err := p.edit(ctx, part, m); err != nil {
				return err
			}
		}
	}
	if !nextEdit.IsZero() {
		return p.postpone(ctx, nextEdit)
	}
	return p.deleteOthers(ctx, parts)
}

// postpone makes the thread due at a later time. It returns errPostponed, or the database's error.
func (p *pass) postpone(ctx context.Context, until time.Time) error {
	err := p.Term.Write(ctx, "postpone it", func(tx *store.Tx) { tx.Postpone(p.thread.ID, until) })
	return cmp.Or(err, errPostponed)
}

// edit updates a posted message, and stores when it may be edited next. It returns a waitError if it must be tried
// later, and errRestart if someone has deleted the message.
func (p *pass) edit(ctx context.Context, part Part, m store.Message) error {
	c := claim{budget: p.edits}
	if !c.available(p.Clock.Now()) {
		return waitError{p.thread.Version, c}
	}
	m.Hash = "" // cleared first, as an edit that goes unanswered may have been made
	if err := p.storeMessage(ctx, m); err != nil {
		return err
	}
	err := p.call("chat.update", c, func() error { return p.Slack.Update(ctx, p.thread.Channel, m.TS, part.Message) })
	if isMessageGone(err) {
		return p.forgetDeleted(ctx, part.Name)
	}
	if err != nil {
		return err
	}
	now := p.Clock.Now()
	pause := time.Duration(p.edits.usedShare(now) * float64(longestEditPause))
	m.Hash, m.NextEdit = p.draft.hashes[part.Name], now.Add(pause)
	return p.storeMessage(ctx, m)
}

// deleteOthers deletes the thread's replies that are not among the parts. Announcements stay.
func (p *pass) deleteOthers(ctx context.Context, parts []Part) error {
	for _, name := range slices.Sorted(maps.Keys(p.messages)) {
		m := p.messages[name]
		if m.Once || name == Root || slices.ContainsFunc(parts, func(part Part) bool { return part.Name == name }) {
			continue
		}
		if err := p.delete(ctx, m.TS); err != nil {
			return err
		}
		err := p.Term.Write(ctx, "forget a message", func(tx *store.Tx) { tx.DeleteMessage(p.thread.ID, name) })
		if err != nil {
			return err
		}
	}
	return nil
}

// delete removes a message from Slack. An empty ts, or a message that is gone already, is no error.
func (p *pass) delete(ctx context.Context, ts string) error {
	if ts == "" {
		return nil
	}
	remove := func() error { return p.Slack.Delete(ctx, p.thread.Channel, ts) }
	if err := p.call("chat.delete", claim{budget: p.edits}, remove); !isMessageGone(err) {
		return err
	}
	return nil
}

// forgetDeleted forgets a message that someone has deleted, so that it is posted again, and returns errRestart or the
// database's error. With a root it forgets the replies too, except posted announcements: nobody is paged twice.
func (p *pass) forgetDeleted(ctx context.Context, name string) error {
	err := p.Term.Write(ctx, "forget a deleted message", func(tx *store.Tx) {
		for _, m := range p.messages {
			isPostedAnnouncement := m.Once && m.TS != ""
			if m.Part == name || name == Root && !isPostedAnnouncement {
				tx.DeleteMessage(p.thread.ID, m.Part)
			}
		}
		if name == Root {
			tx.SetPosted(p.thread.ID, time.Time{})
		}
	})
	return orRestart(err)
}

// permalink returns the thread's link, and asks Slack for that of a posted incident thread that has none. It returns ""
// if there is none to be had, and the next pass tries again.
func (p *pass) permalink(ctx context.Context) string {
	root := p.messages[Root].TS
	if p.thread.Link != "" || root == "" || p.thread.Kind != store.IncidentThread {
		return p.thread.Link
	}
	link, err := p.Slack.Permalink(ctx, p.thread.Channel, root)
	p.Called("chat.getPermalink", err)
	return link
}

// call makes one call to Slack if its budget allows. It returns a waitError if the budget does not, or if the call
// failed and may work later.
func (p *pass) call(method string, c claim, do func() error) error {
	waiting := waitError{p.thread.Version, c}
	if !c.trySpend(p.Clock.Now()) {
		return waiting
	}
	err := do()
	p.Called(method, err)
	failure, failed := errors.AsType[*chat.Error](err)
	retriedLater := []chat.ErrorKind{chat.Throttled, chat.Unavailable, chat.Unsure, chat.Misconfigured}
	switch {
	case err == nil:
		c.succeeded()
	case failed && slices.Contains(retriedLater, failure.Kind):
		c.failed(p.Clock.Now(), failure.RetryAfter)
		p.Log.Warn("Slack call failed", "method", method, "thread", p.thread.ID, "error", err)
		return errors.Join(waiting, err)
	}
	return err
}

// storeMessage saves a message in the pass and the database, and records when the root was first posted.
func (p *pass) storeMessage(ctx context.Context, m store.Message) error {
	p.messages[m.Part] = m
	return p.Term.Write(ctx, "store a message", func(tx *store.Tx) {
		tx.PutMessage(p.thread.ID, m)
		if m.Part == Root && m.TS != "" && p.thread.Posted.IsZero() {
			tx.SetPosted(p.thread.ID, p.Clock.Now())
		}
	})
}

func isMessageGone(err error) bool { return err != nil && chat.KindOf(err) == chat.MessageGone }

// orRestart returns err, or errRestart if that is nil.
func orRestart(err error) error {
	if err != nil {
		return err
	}
	return errRestart
}
