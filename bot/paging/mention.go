package paging

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
)

const (
	// postingGrace is how long a mention may take to be posted before it is sent another way.
	postingGrace    = time.Minute
	postingInterval = 5 * time.Second
)

// checkMention sends a direct message to a person whom a mention cannot reach: they are not in the channel, or it
// has not been posted there. A call for everyone that cannot be posted goes to the default channel.
// Neither holds log text.
func (p *dispatch) checkMention(ctx context.Context, i int) error {
	mention, channel, now := p.page.Mentions[i], p.incident.Route.Channel, p.Clock.Now()
	posted, err := store.Query(ctx, p.Term.Store, "look for the page's message", func(tx *store.Tx) bool {
		messages := tx.Messages(store.ThreadID(store.IncidentThread, mention.Incident))
		return messages[incident.EventPart(mention.Event)].TS != ""
	})
	if err != nil {
		return err
	}
	member, memberErr := true, error(nil)
	if mention.User != "" {
		member, memberErr = p.Slack.IsMember(ctx, channel, mention.User)
	}
	var nextCheck time.Time
	var sendErr error
	switch notInChannel := !member && memberErr == nil; {
	case posted && member:
	case !notInChannel && now.Sub(mention.At) < postingGrace:
		nextCheck = now.Add(postingInterval)
	case mention.User != "":
		sendErr = p.Slack.Direct(ctx, mention.User, view.DirectPage(p.incident, p.pipelines, p.link))
		kind := chat.KindOf(sendErr)
		isTransient := kind == chat.Unavailable || kind == chat.Throttled || kind == chat.Unsure
		if sendErr != nil && isTransient {
			nextCheck = now.Add(retryDelay)
		}
	}
	return errors.Join(sendErr, p.updatePage(ctx, func(tx *store.Tx, page *incident.Page) {
		page.Mentions[i].CheckAt = nextCheck
		channelNotCalled := mention.Everyone && !posted
		nobodyReached := channelNotCalled || sendErr != nil
		if nextCheck.IsZero() && nobodyReached && channel != p.Config.Channel {
			warning := store.Answer{Channel: p.Config.Channel, Pages: []chat.Message{view.PageUndelivered(channel)}}
			tx.Say(fmt.Sprint("page-undelivered-", page.ID), warning, now)
		}
	}))
}
