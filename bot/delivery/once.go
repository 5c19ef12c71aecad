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
)

// Slack has no idempotency key, so a post is made once like this. The intent is stored first. If no answer came, the
// message is looked up by its metadata once the request can no longer be in flight, and posted again only if a
// look-up succeeds and does not find it. A little later a second look-up deletes any copy that has appeared after all.
const (
	inFlight = chat.Deadline + 2*time.Second
	// lateCopy is how long after a repeated post the first is looked for again.
	lateCopy = time.Minute
)

func (p *pass) key(part string) string { return p.thread.ID + "/" + part }

// parent is the thread that a part is posted in, or "" for the channel.
func (p *pass) parent(m store.Message) string {
	switch {
	case m.TopLevel:
		return ""
	case m.Part == Root:
		return p.thread.Parent
	}
	return cmp.Or(p.thread.Parent, p.messages[Root].TS)
}

func (p *pass) post(ctx context.Context, part Part) error {
	if part.TopLevel && p.thread.Link == "" {
		if link := p.permalink(ctx); link != "" {
			return orRestart(p.Term.Write(ctx, "store its link", func(tx *store.Tx) {
				tx.SetLink(p.thread.ID, link)
				tx.Touch(p.thread, p.Clock.Now(), p.Clock.Now()) // it is rendered again, with the link
			}))
		}
	}
	c := claim{budget: p.channel.posts}
	if part.Name != Root && !part.Broadcast && !part.TopLevel {
		c.reserve = 1 // for the next incident's root
	}
	if !c.available(p.Clock.Now()) {
		return wait{p.thread.Version, c}
	}
	m := store.Message{
		Part: part.Name, Hash: p.draft.hashes[part.Name], Once: part.Once, TopLevel: part.TopLevel,
		Intent: p.Clock.Now(), Doubted: p.messages[part.Name].Doubted,
	}
	if err := p.remember(ctx, m); err != nil {
		return err
	}
	request := chat.Post{Channel: p.thread.Channel, Thread: p.parent(m), Key: p.key(part.Name),
		Broadcast: part.Broadcast, Message: part.Message}
	var posted chat.Posted
	err := p.call("chat.postMessage", c, func() (err error) {
		posted, err = p.Slack.Post(ctx, request)
		return err
	})
	if failure, failed := errors.AsType[*chat.Error](err); failed && failure.Kind != chat.Unsure {
		return cmp.Or(p.unsent(ctx, m), err)
	}
	if err != nil {
		return err
	}
	if m.TS = posted.TS; request.Thread != "" && posted.Thread == "" && p.thread.Parent == "" {
		// A reply to a deleted root lands in the channel.
		if err := p.Slack.Delete(ctx, p.thread.Channel, posted.TS); err != nil {
			p.Log.Warn("stray reply not deleted", "thread", p.thread.ID, "error", err)
		}
		return p.lost(ctx, Root)
	}
	if err := p.remember(ctx, m); err != nil || part.Name != Root && m.Doubted.IsZero() {
		return err
	}
	return errRestart // other new incidents go before this one's replies
}

// unsent withdraws the intent of a post that Slack certainly does not have.
func (p *pass) unsent(ctx context.Context, m store.Message) error {
	if !m.Doubted.IsZero() {
		m.Intent = time.Time{}
		return p.remember(ctx, m)
	}
	delete(p.messages, m.Part)
	return p.Term.Write(ctx, "forget an unsent message", func(tx *store.Tx) { tx.DeleteMessage(p.thread.ID, m.Part) })
}

// checkUnansweredPosts finds out what became of unanswered posts.
// It returns when one should next be looked for, or zero.
func (p *pass) checkUnansweredPosts(ctx context.Context) (recheck time.Time, err error) {
	for _, name := range slices.Sorted(maps.Keys(p.messages)) {
		m, now := p.messages[name], p.Clock.Now()
		switch unanswered, repeated := m.TS == "" && !m.Intent.IsZero(), m.TS != "" && !m.Doubted.IsZero(); {
		case unanswered && now.Before(m.Intent.Add(inFlight)):
			return time.Time{}, p.postpone(ctx, m.Intent.Add(inFlight))
		case repeated && now.Before(m.Intent.Add(lateCopy)):
			recheck = m.Intent.Add(lateCopy)
		case unanswered || repeated:
			return time.Time{}, orRestart(p.lookUp(ctx, m))
		}
	}
	return recheck, nil
}

func (p *pass) lookUp(ctx context.Context, m store.Message) error {
	since := cmp.Or(m.Doubted, m.Intent)
	var found []string
	err := p.call("conversations.history", claim{budget: p.lookups}, func() (err error) {
		found, err = p.Slack.Find(ctx, p.thread.Channel, p.parent(m), p.key(m.Part), since)
		return err
	})
	switch {
	case gone(err) && p.thread.Parent == "":
		return p.lost(ctx, Root)
	case err != nil && !gone(err):
		return err
	case m.TS == "" && len(found) == 0:
		m.Doubted, m.Intent = since, time.Time{}
		return p.remember(ctx, m)
	case m.TS == "":
		if m.TS = found[0]; !m.Doubted.IsZero() {
			m.Hash = "" // it may be any of the attempts
		}
		return p.remember(ctx, m)
	}
	for _, ts := range found {
		if ts != m.TS {
			if err := p.delete(ctx, ts); err != nil {
				return err
			}
		}
	}
	m.Doubted = time.Time{}
	return p.remember(ctx, m)
}
