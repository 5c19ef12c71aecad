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

// Slack has no idempotency key, so a post is made once like this. The intent is stored first. If no answer came, the
// message is looked up by its metadata once the request can no longer be in flight, and posted again only if a
// look-up succeeds and does not find it. A little later a second look-up deletes any copy that has appeared after all.
const (
	inFlight = chat.Deadline + 2*time.Second
	// lateCopy is how long after a repeated post the first is looked for again.
	lateCopy = time.Minute
)

func (d *delivery) key(part string) string { return d.thread.ID + "/" + part }

// parent is the thread that a part is posted in, or "" for the channel.
func (d *delivery) parent(part string) string {
	if part == Root {
		return d.thread.Parent
	}
	return cmp.Or(d.thread.Parent, d.messages[Root].TS)
}

func (d *delivery) post(ctx context.Context, part Part) error {
	c := claim{budget: d.channel.posts}
	if part.Name != Root && !part.Broadcast {
		c.reserve = 1 // for the next incident's root
	}
	if !c.available(d.Clock.Now()) {
		return wait{d.thread.Version, c}
	}
	m := store.Message{Part: part.Name, Hash: d.draft.hashes[part.Name], Once: part.Once, Intent: d.Clock.Now(), Doubted: d.messages[part.Name].Doubted}
	if err := d.remember(ctx, m); err != nil {
		return err
	}
	request := chat.Post{Channel: d.thread.Channel, Thread: d.parent(part.Name), Key: d.key(part.Name), Broadcast: part.Broadcast, Message: part.Message}
	var posted chat.Posted
	err := d.call("chat.postMessage", c, func() (err error) {
		posted, err = d.Slack.Post(ctx, request)
		return err
	})
	if failure, failed := errors.AsType[*chat.Error](err); failed && failure.Kind != chat.Unsure {
		return cmp.Or(d.unsent(ctx, m), err)
	}
	if err != nil {
		return err
	}
	if m.TS = posted.TS; request.Thread != "" && posted.Thread == "" && d.thread.Parent == "" {
		// A reply to a deleted root lands in the channel.
		if err := d.Slack.Delete(ctx, d.thread.Channel, posted.TS); err != nil {
			d.Log.Warn("stray reply not deleted", "thread", d.thread.ID, "error", err)
		}
		return d.lost(ctx, Root)
	}
	if err := d.remember(ctx, m); err != nil || part.Name != Root && m.Doubted.IsZero() {
		return err
	}
	return errRestart // other new incidents go before this one's replies
}

// unsent withdraws the intent of a post that Slack certainly does not have.
func (d *delivery) unsent(ctx context.Context, m store.Message) error {
	if !m.Doubted.IsZero() {
		m.Intent = time.Time{}
		return d.remember(ctx, m)
	}
	delete(d.messages, m.Part)
	return d.Term.Write(ctx, func(tx *store.Tx) { tx.DeleteMessage(d.thread.ID, m.Part) })
}

// settleDoubts finds out what became of unanswered posts. It returns when one should next be looked for, or zero.
func (d *delivery) settleDoubts(ctx context.Context) (recheck time.Time, err error) {
	for _, name := range slices.Sorted(maps.Keys(d.messages)) {
		m, now := d.messages[name], d.Clock.Now()
		switch unanswered, repeated := m.TS == "" && !m.Intent.IsZero(), m.TS != "" && !m.Doubted.IsZero(); {
		case unanswered && now.Before(m.Intent.Add(inFlight)):
			return time.Time{}, d.postpone(ctx, m.Intent.Add(inFlight))
		case repeated && now.Before(m.Intent.Add(lateCopy)):
			recheck = m.Intent.Add(lateCopy)
		case unanswered || repeated:
			return time.Time{}, orRestart(d.lookUp(ctx, m))
		}
	}
	return recheck, nil
}

func (d *delivery) lookUp(ctx context.Context, m store.Message) error {
	since := cmp.Or(m.Doubted, m.Intent)
	var found []string
	err := d.call("conversations.history", claim{budget: d.lookups}, func() (err error) {
		found, err = d.Slack.Find(ctx, d.thread.Channel, d.parent(m.Part), d.key(m.Part), since)
		return err
	})
	switch {
	case gone(err) && d.thread.Parent == "":
		return d.lost(ctx, Root)
	case err != nil && !gone(err):
		return err
	case m.TS == "" && len(found) == 0:
		m.Doubted, m.Intent = since, time.Time{}
		return d.remember(ctx, m)
	case m.TS == "":
		if m.TS = found[0]; !m.Doubted.IsZero() {
			m.Hash = "" // it may be any of the attempts
		}
		return d.remember(ctx, m)
	}
	for _, ts := range found {
		if ts != m.TS {
			if err := d.delete(ctx, ts); err != nil {
				return err
			}
		}
	}
	m.Doubted = time.Time{}
	return d.remember(ctx, m)
}
