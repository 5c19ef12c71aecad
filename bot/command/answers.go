package command

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
)

// mostSharedPages is how many pages one click posts.
const mostSharedPages = 4

// A keptPage is the page of a kept answer that a control names.
type keptPage struct {
	store.Answer
	id   int64
	page int
}

// keptPage returns the stored answer and page number that the arguments name.
// It refuses if this channel has no such answer or page, as when the answer has expired.
func (c *call) keptPage(ctx context.Context) (kept keptPage, err error) {
	if _, scanErr := fmt.Sscan(c.arguments, &kept.id, &kept.page); scanErr == nil {
		err := c.Term.Read(ctx, "read the answer", func(tx *store.Tx) { kept.Answer = tx.Answer(kept.id) })
		if err != nil {
			return kept, err
		}
	}
	if kept.Channel != c.request.Channel || kept.page < 0 || kept.page >= len(kept.Pages) {
		return kept, refuse("That answer has expired. Ask again.")
	}
	return kept, nil
}

func (c *call) turnPage(ctx context.Context) ([]chat.Message, error) {
	kept, err := c.keptPage(ctx)
	if err != nil {
		return nil, err
	}
	c.replace = true
	return []chat.Message{view.Paged(kept.id, kept.Pages, kept.page, !kept.Private)}, nil
}

// share posts an answer in the channel itself, wherever it was asked for, from the page that its reader is on.
// It posts at once and not through delivery, so that it can say whether that worked.
func (c *call) share(ctx context.Context) ([]chat.Message, error) {
	kept, err := c.keptPage(ctx)
	switch {
	case err != nil:
		return nil, err
	case kept.Private:
		return nil, refuse("Log text is not shown in this channel.")
	case slices.Contains(kept.SharedFrom, kept.page):
		return nil, refuse("That is in the channel already.")
	}
	if first, err := c.markAsRun(ctx); !first {
		return nil, err
	}
	pages := kept.Pages[kept.page:]
	root, err := c.Slack.Post(ctx, chat.Post{Channel: kept.Channel, Message: view.Shared(pages[0], c.request.User)})
	if err != nil {
		c.Log.Warn("answer not shared", "channel", kept.Channel, "error", err)
		return nil, notShared(err)
	}
	kept.SharedFrom = append(kept.SharedFrom, kept.page)
	err = c.Term.Write(ctx, "mark the answer as shared", func(tx *store.Tx) {
		tx.PutAnswer(kept.id, kept.Answer, c.now)
	})
	if err != nil {
		c.Log.Warn("sharing not recorded, so another click would repeat it", "error", err)
	}
	posted := 1
	for _, page := range pages[1:min(len(pages), mostSharedPages)] {
		if _, err := c.Slack.Post(ctx, chat.Post{Channel: kept.Channel, Thread: root.TS, Message: page}); err != nil {
			break
		}
		posted++
	}
	if posted < len(pages) {
		return say(fmt.Sprintf("Shared pages %d to %d of %d.", kept.page+1, kept.page+posted, len(kept.Pages))), nil
	}
	c.replace = true
	return say("Shared."), nil
}

// notShared says why a post failed. The private answer stays, so that it can be shared later.
func notShared(err error) error {
	failure, _ := errors.AsType[*chat.Error](err)
	switch chat.KindOf(err) {
	case chat.ChannelUnusable:
		return refuse("Not shared: Flowmedic cannot post here (`" + view.Escape(failure.Code) + "`). " +
			"Invite it and let it post, then share again.")
	case chat.Unsure:
		return refuse("Slack did not confirm the post. If it is not in the channel, share again.")
	}
	return refuse("Not shared: Slack did not take the post. Try again shortly.")
}
