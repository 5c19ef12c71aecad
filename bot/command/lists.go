package command

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
)

func (c *call) listing(tx *store.Tx, incidents []int64) view.Listing {
	return view.Listing{Now: c.now, Quoting: c.quoting, Links: tx.Links(incidents)}
}

func (c *call) incidents(ctx context.Context) ([]chat.Message, error) {
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		open := tx.OpenIncidents(c.request.Channel)
		return c.listing(tx, incident.IDs(open)).Incidents(open), nil
	})
}

func (c *call) history(ctx context.Context) ([]chat.Message, error) {
	const most = 50
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		word, _ := firstWord(c.arguments)
		if id, isNumber := number(word); isNumber {
			word = cmp.Or(c.numbered(tx, id).ShownPipeline, word)
		}
		if word = cmp.Or(word, c.implied(tx).ShownPipeline); word == "" {
			return nil, c.misused("Which pipeline?")
		}
		pipeline := c.pipeline(tx, word)
		troubles := tx.History(c.request.Channel, pipeline, most)
		var runs incident.GoodRuns
		for _, project := range c.Config.Projects {
			if found := store.GoodRuns(project, pipeline).Get(tx); found.Last.Job.ID != "" && c.visible(found.Last.Job) {
				runs.Recent = append(runs.Recent, found.Recent...)
			}
		}
		if len(troubles)+len(runs.Recent) == 0 {
			return nil, c.noSuchPipeline(tx, word, "This channel has no history of ")
		}
		var ids []int64
		for _, o := range troubles {
			ids = append(ids, o.Incident)
		}
		return c.listing(tx, ids).History(pipeline, troubles, runs), nil
	})
}

func (c *call) timeline(ctx context.Context) ([]chat.Message, error) {
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		in, _, err := c.incident(tx)
		if err != nil {
			return nil, err
		}
		return view.Thread{Incident: in, Quote: c.quoting(in.Routes...)}.Timeline(tx.Timeline(in.ID)), nil
	})
}

func (c *call) stats(ctx context.Context) ([]chat.Message, error) {
	period, err := c.duration(c.arguments, 7*24*time.Hour)
	if err != nil {
		return nil, err
	}
	period = min(period, c.Config.Retention)
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		return []chat.Message{view.Stats(tx.Stats(c.request.Channel, c.now.Add(-period)), period)}, nil
	})
}

// duration reads a length of time, such as "4h", "for 2 hours" or "last week".
func (c *call) duration(text string, otherwise time.Duration) (time.Duration, error) {
	words := strings.Fields(strings.ToLower(strings.Trim(text, `"'.`)))
	for len(words) > 0 && slices.Contains([]string{"for", "the", "last", "past", "this", "a", "an"}, words[0]) {
		words = words[1:]
	}
	if len(words) == 0 {
		return otherwise, nil
	}
	typed := strings.Join(words, " ")
	typed = cmp.Or(map[string]string{"hour": "1h", "day": "1d", "today": "1d", "week": "7d", "month": "30d", "quarter": "90d"}[typed], typed)
	d, err := config.ParseDuration(typed)
	if err != nil || d <= 0 {
		return 0, c.misused(quoted(text) + " is not a length of time, such as `90m`, `4h` or `7d`.")
	}
	return d, nil
}

// kept returns the answer and the page of it that a control names.
func (c *call) kept(tx *store.Tx) (id int64, answer store.Answer, page int, err error) {
	if _, err := fmt.Sscan(c.arguments, &id, &page); err == nil {
		answer = tx.Answer(id)
	}
	if answer.Channel != c.request.Channel || page < 0 || page >= len(answer.Pages) {
		err = refuse("That answer has expired. Ask again.")
	}
	return id, answer, page, err
}

func (c *call) turnPage(ctx context.Context) ([]chat.Message, error) {
	defer func() { c.keep, c.replace = false, true }()
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		id, answer, page, err := c.kept(tx)
		if err != nil {
			return nil, err
		}
		return []chat.Message{view.Paged(id, answer.Pages, page, !answer.Private)}, nil
	})
}

// share posts an answer as its reader saw it, from the page that they were on.
func (c *call) share(ctx context.Context) ([]chat.Message, error) {
	const mostPages = 5
	return c.change(ctx, func(tx *store.Tx, _ lifecycle.Editor) ([]chat.Message, error) {
		id, answer, page, err := c.kept(tx)
		if err != nil {
			return nil, err
		}
		if answer.Private {
			return nil, refuse("Log text is not shown in this channel.")
		}
		answer.Pages = answer.Pages[page:min(page+mostPages, len(answer.Pages))]
		answer.Pages[0] = view.Shared(answer.Pages[0], c.request.User)
		tx.Say(fmt.Sprint("shared-", id, "-", page), answer, c.now)
		c.replace = true
		return say("Shared."), nil
	})
}
