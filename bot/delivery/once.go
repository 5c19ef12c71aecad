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

// Slack has no idempotency key, so a post is made once like this. The attempt is stored first. If no answer came, the
// message is looked up by its metadata once the request can no longer be in flight, and posted again only if a
// look-up succeeds and does not find it. A little later a second look-up deletes any copy that has appeared after all.
const (
	longestInFlight = chat.Deadline + 2*time.Second
	// lateCopyDelay is how long after a repeated post the first is looked for again.
	lateCopyDelay = time.Minute
)

// key identifies a part in its Slack message's metadata, by which lookUp finds it.
func (p *pass) key(part string) string { return p.thread.ID + "/" + part }

// parent returns the timestamp of the message that m is a reply to, or "" if it is posted in the channel.
func (p *pass) parent(m store.Message) string {
	switch {
	case m.TopLevel:
		return ""
	case m.Part == Root:
		return p.thread.Parent
	}
	return cmp.Or(p.thread.Parent, p.messages[Root].TS)
}

// post makes one attempt to post a part. It returns errRestart if the thread must be picked anew, as after its root.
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
		return waitError{p.thread.Version, c}
	}
	m := store.Message{
		Part: part.Name, Hash: p.draft.hashes[part.Name], Once: part.Once, TopLevel: part.TopLevel,
		Attempted: p.Clock.Now(), FirstUnanswered: p.messages[part.Name].FirstUnanswered,
	}
	if err := p.storeMessage(ctx, m); err != nil {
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
		return cmp.Or(p.forgetAttempt(ctx, m), err)
	}
	if err != nil {
		return err
	}
	m.TS = posted.TS
	if request.Thread != "" && posted.Thread == "" && p.thread.Parent == "" {
		// A reply to a deleted root lands in the channel.
		if err := p.Slack.Delete(ctx, p.thread.Channel, posted.TS); err != nil {
			p.Log.Warn("stray reply not deleted", "thread", p.thread.ID, "error", err)
		}
		return p.forgetDeleted(ctx, Root)
	}
	if err := p.storeMessage(ctx, m); err != nil {
		return err
	}
	// Other new incidents go before this one's replies, and a repeated post needs its second look-up scheduled.
	if part.Name == Root || !m.FirstUnanswered.IsZero() {
		return errRestart
	}
	return nil
}

// forgetAttempt takes back the record of a post that Slack certainly does not have.
func (p *pass) forgetAttempt(ctx context.Context, m store.Message) error {
	if !m.FirstUnanswered.IsZero() {
		m.Attempted = time.Time{}
		return p.storeMessage(ctx, m)
	}
	delete(p.messages, m.Part)
	return p.Term.Write(ctx, "forget an unsent message", func(tx *store.Tx) { tx.DeleteMessage(p.thread.ID, m.Part) })
}

// checkUnansweredPosts returns when to look for a late copy of a repeated post, or zero. It returns errPostponed while
// an unanswered post may still be in flight, and errRestart after it has looked one up.
func (p *pass) checkUnansweredPosts(ctx context.Context) (recheck time.Time, err error) {
	for _, name := range slices.Sorted(maps.Keys(p.messages)) {
		m, now := p.messages[name], p.Clock.Now()
		unanswered := m.TS == "" && !m.Attempted.IsZero()
		repeated := m.TS != "" && !m.FirstUnanswered.IsZero()
		switch {
		case unanswered && now.Before(m.Attempted.Add(longestInFlight)):
			return time.Time{}, p.postpone(ctx, m.Attempted.Add(longestInFlight))
		case repeated && now.Before(m.Attempted.Add(lateCopyDelay)):
			recheck = m.Attempted.Add(lateCopyDelay)
		case unanswered || repeated:
			return time.Time{}, orRestart(p.lookUp(ctx, m))
		}
	}
	return recheck, nil
}

// lookUp searches Slack for a message. It stores whether an unanswered post arrived, or deletes any late copy.
func (p *pass) lookUp(ctx context.Context, m store.Message) error {
	since := cmp.Or(m.FirstUnanswered, m.Attempted)
	var found []string
	err := p.call("conversations.history", claim{budget: p.lookups}, func() (err error) {
		found, err = p.Slack.Find(ctx, p.thread.Channel, p.parent(m), p.key(m.Part), since)
		return err
	})
	switch {
	case isMessageGone(err) && p.thread.Parent == "":
		return p.forgetDeleted(ctx, Root)
	case err != nil && !isMessageGone(err):
		return err
	case m.TS == "" && len(found) == 0:
		m.FirstUnanswered, m.Attempted = since, time.Time{}
		return p.storeMessage(ctx, m)
	case m.TS == "":
		m.TS = found[0]
		if !m.FirstUnanswered.IsZero() {
			m.Hash = "" // it may be any of the attempts
		}
		return p.storeMessage(ctx, m)
	}
	for _, ts := range found {
		if ts != m.TS {
			if err := p.delete(ctx, ts); err != nil {
				return err
			}
		}
	}
	m.FirstUnanswered = time.Time{}
	return p.storeMessage(ctx, m)
}
