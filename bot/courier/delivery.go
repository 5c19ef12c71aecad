package courier

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/store"
)

const (
	// editGap is the wait before a thread that changed during its delivery is looked at again.
	editGap = time.Second
	// A message rests after an edit, for up to longestRest as the edits' budget runs out, so that none can use it all.
	longestRest = 8 * time.Second
)

var (
	errRendering = errors.New("cannot render")
	// errRestart ends a delivery that has changed its thread's standing, which is then picked afresh.
	errRestart = errors.New("restart")
	// errPostponed ends a delivery that has set the time at which it can go on.
	errPostponed = errors.New("postponed")
)

// A delivery is one pass over one thread.
type delivery struct {
	*Courier
	channel  *channel
	thread   store.Thread
	messages map[string]store.Message
	draft    draft
}

func (d *delivery) run(ctx context.Context) (err error) {
	if d.messages, err = store.Query(ctx, d.Term.Store, func(tx *store.Tx) map[string]store.Message { return tx.Messages(d.thread.ID) }); err != nil {
		return err
	}
	if err := d.render(ctx); err != nil {
		return err
	}
	err = d.synchronize(ctx)
	if err == nil || errors.Is(err, errRestart) {
		return nil
	}
	if d.messages[Root].TS != "" && errors.Is(d.overtake(ctx), errRestart) || errors.Is(err, errPostponed) {
		return nil
	}
	return err
}

// overtake posts the urgent replies and edits the root of a thread that is held up, so that neither a page nor
// the present state waits for other replies. What it cannot do is left to the next pass.
func (d *delivery) overtake(ctx context.Context) error {
	for _, part := range d.draft.Parts {
		if m := d.messages[part.Name]; part.Urgent && m.TS == "" && m.Intent.IsZero() {
			if err := d.post(ctx, part); err != nil {
				return err
			}
		}
	}
	if m := d.messages[Root]; len(d.draft.Parts) > 0 && m.Hash != d.draft.hashes[Root] && !d.Clock.Now().Before(m.Rested) {
		return d.edit(ctx, d.draft.Parts[0], m)
	}
	return nil
}

func (d *delivery) synchronize(ctx context.Context) error {
	recheck, err := d.settleDoubts(ctx)
	if err != nil {
		return err
	}
	if len(d.draft.Parts) > 0 && (d.messages[Root].TS != "" || !d.draft.Optional) {
		if err := d.show(ctx, d.draft.Parts); err != nil {
			return err
		}
	}
	again := d.draft.Expires
	if again.IsZero() || !recheck.IsZero() && recheck.Before(again) {
		again = recheck
	}
	link := d.permalink(ctx)
	now, shown := d.Clock.Now(), d.thread
	shown.Version = d.draft.version
	if shown.Version == d.thread.Version {
		delete(d.channel.drafts, d.thread.ID)
	}
	return d.Term.Write(ctx, func(tx *store.Tx) {
		tx.SetLink(d.thread.ID, link)
		tx.Delivered(shown, again, now, now.Add(editGap))
	})
}

// show posts, edits and deletes until Slack has exactly these parts. Posts come first: a page must not wait for an edit.
func (d *delivery) show(ctx context.Context, parts []Part) error {
	for _, part := range parts {
		if d.messages[part.Name].TS == "" {
			if err := d.post(ctx, part); err != nil {
				return err
			}
		}
	}
	var rested time.Time
	for _, part := range parts {
		switch m := d.messages[part.Name]; {
		case m.Once || m.Hash == d.draft.hashes[part.Name]:
		case d.Clock.Now().Before(m.Rested):
			if rested.IsZero() || m.Rested.Before(rested) {
				rested = m.Rested
			}
		default:
			if err := d.edit(ctx, part, m); err != nil {
				return err
			}
		}
	}
	if !rested.IsZero() {
		return d.postpone(ctx, rested)
	}
	return d.deleteOthers(ctx, parts)
}

func (d *delivery) postpone(ctx context.Context, until time.Time) error {
	return cmp.Or(d.Term.Write(ctx, func(tx *store.Tx) { tx.Postpone(d.thread.ID, until) }), errPostponed)
}

func (d *delivery) edit(ctx context.Context, part Part, m store.Message) error {
	c := claim{budget: d.edits}
	if !c.available(d.Clock.Now()) {
		return wait{d.thread.Version, c}
	}
	m.Hash = "" // disowned first, as an edit that goes unanswered may have been made
	if err := d.remember(ctx, m); err != nil {
		return err
	}
	err := d.call("chat.update", c, func() error { return d.Slack.Update(ctx, d.thread.Channel, m.TS, part.Message) })
	if gone(err) {
		return d.lost(ctx, part.Name)
	}
	if err != nil {
		return err
	}
	now := d.Clock.Now()
	m.Hash, m.Rested = d.draft.hashes[part.Name], now.Add(time.Duration(d.edits.spent(now)*float64(longestRest)))
	return d.remember(ctx, m)
}

func (d *delivery) deleteOthers(ctx context.Context, parts []Part) error {
	for _, name := range slices.Sorted(maps.Keys(d.messages)) {
		m := d.messages[name]
		if m.Once || name == Root || slices.ContainsFunc(parts, func(p Part) bool { return p.Name == name }) {
			continue
		}
		if err := d.delete(ctx, m.TS); err != nil {
			return err
		}
		if err := d.Term.Write(ctx, func(tx *store.Tx) { tx.DeleteMessage(d.thread.ID, name) }); err != nil {
			return err
		}
	}
	return nil
}

func (d *delivery) delete(ctx context.Context, ts string) error {
	if ts == "" {
		return nil
	}
	if err := d.call("chat.delete", claim{budget: d.edits}, func() error { return d.Slack.Delete(ctx, d.thread.Channel, ts) }); !gone(err) {
		return err
	}
	return nil
}

// lost forgets a message that someone has deleted, so that it is posted again. A root takes its replies with it,
// but for the announcements: nobody is paged twice.
func (d *delivery) lost(ctx context.Context, name string) error {
	err := d.Term.Write(ctx, func(tx *store.Tx) {
		for _, m := range d.messages {
			if m.Part == name || name == Root && (!m.Once || m.TS == "") {
				tx.DeleteMessage(d.thread.ID, m.Part)
			}
		}
		if name == Root {
			tx.SetPosted(d.thread.ID, time.Time{})
		}
	})
	return orRestart(err)
}

// permalink returns "" if Slack will not say. Lists then lack a link, and the next change tries again.
func (d *delivery) permalink(ctx context.Context) string {
	root := d.messages[Root].TS
	if d.thread.Link != "" || root == "" || d.thread.Kind != store.IncidentThread {
		return d.thread.Link
	}
	link, err := d.Slack.Permalink(ctx, d.thread.Channel, root)
	d.Called("chat.getPermalink", err)
	return link
}

// call makes one call to Slack if its budget allows. What time may mend comes back as a wait.
func (d *delivery) call(method string, c claim, do func() error) error {
	waiting := wait{d.thread.Version, c}
	if !c.spend(d.Clock.Now()) {
		return waiting
	}
	err := do()
	d.Called(method, err)
	failure, failed := errors.AsType[*chat.Error](err)
	switch {
	case err == nil:
		c.succeeded()
	case failed && slices.Contains([]chat.ErrorKind{chat.Throttled, chat.Unavailable, chat.Unsure, chat.Misconfigured}, failure.Kind):
		c.failed(d.Clock.Now(), failure.RetryAfter)
		d.Log.Warn("Slack call failed", "method", method, "thread", d.thread.ID, "error", err)
		return errors.Join(waiting, err)
	}
	return err
}

func (d *delivery) remember(ctx context.Context, m store.Message) error {
	d.messages[m.Part] = m
	return d.Term.Write(ctx, func(tx *store.Tx) {
		tx.PutMessage(d.thread.ID, m)
		if m.Part == Root && m.TS != "" && d.thread.Posted.IsZero() {
			tx.SetPosted(d.thread.ID, d.Clock.Now())
		}
	})
}

func gone(err error) bool { return err != nil && chat.KindOf(err) == chat.MessageGone }

func orRestart(err error) error {
	if err != nil {
		return err
	}
	return errRestart
}
