package command

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strings"
	"time"
	"unicode"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/paging"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/bot/watch"
)

// commandDeadline bounds a command, which may wait behind new failures for Logging's quota.
const commandDeadline = 2 * time.Minute

// persistence is how long a request that fails is tried again, so that a hiccup does not lose an acknowledgement.
const persistence = time.Minute

// A Runner answers requests during one term of the lease.
type Runner struct {
	Table   *Table
	Term    *store.Term
	Config  config.Config
	Slack   *chat.Client
	Watcher *watch.Watcher
	Roster  *paging.Roster
	Clock   clockwork.Clock
	Log     *slog.Logger
	// Quoting says where log text may be shown in a channel. Its answer is safe to use even with an error.
	Quoting func(ctx context.Context, channel string) (view.Quoting, error)
	// Changed is called when a thread may have become due.
	Changed func()
}

// A call is one request being answered.
type call struct {
	*Runner
	request   chat.Request
	command   command
	arguments string
	now       time.Time
	quoting   view.Quoting
	// keep is set for an answer that can be paged and, unless private is set too, shared.
	keep, private bool
	// replace is set if the answer takes the place of the private message that was clicked.
	replace bool
}

// A refusal is an error that is the person's to mend, and so is shown to them.
type refusal struct{ chat.Message }

func (r refusal) Error() string { return r.Text }

func refuse(markup string) error { return refusal{view.Say(markup)} }

// Queues sorts the ids of requests by what must run in order. One person's must, or after an outage an unmute
// could overtake its mute. Those that wait for Google each have a queue of their own.
func (r *Runner) Queues(requests []chat.Request) map[string][]string {
	queues := map[string][]string{}
	for _, request := range requests {
		queue := request.User
		if command, _ := r.Table.parse(request); command.costly {
			queue = request.ID
		}
		queues[queue] = append(queues[queue], request.ID)
	}
	return queues
}

// Answer runs stored requests in turn, and stops at one that has to be tried again.
func (r *Runner) Answer(ctx context.Context, ids ...string) error {
	for _, id := range ids {
		if err := r.answer(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

// answer runs a request, unless it has been answered meanwhile. If the bot dies first it is run again, but changes nothing twice.
func (r *Runner) answer(ctx context.Context, id string) error {
	var request chat.Request
	var received time.Time
	err := r.Term.Read(ctx, func(tx *store.Tx) { request, received = tx.Request(id), tx.Received(id) })
	if err != nil || request.ID == "" {
		return err
	}
	c := &call{Runner: r, request: request, now: r.Clock.Now()}
	c.command, c.arguments = r.Table.parse(request)
	pages, err := c.run(ctx)
	if ctx.Err() != nil || errors.Is(err, store.ErrDeposed) {
		return err
	}
	if refused, is := errors.AsType[refusal](err); is {
		pages, c.keep = []chat.Message{refused.Message}, false
	} else if err != nil {
		if !c.command.costly && c.now.Sub(received) < persistence {
			return err
		}
		r.Log.Error("command failed", "command", c.command.name, "error", err)
		pages, c.keep = say("That failed inside Flowmedic, and its log says why. Try again shortly."), false
	}
	if err := c.respond(ctx, pages); err != nil {
		r.Log.Warn("answer not shown", "command", c.command.name, "error", err)
	}
	return r.Term.Write(ctx, func(tx *store.Tx) { tx.FinishRequest(id) })
}

func (c *call) run(ctx context.Context) (pages []chat.Message, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, commandDeadline)
	defer cancel()
	switch outsider, err := c.Slack.Outsider(ctx, c.request); {
	case err != nil:
		return nil, err
	case outsider:
		return nil, refuse("Flowmedic answers only people in the organization that installed it.")
	case c.command.run == nil:
		return nil, c.unknown()
	}
	c.quoting, _ = c.Quoting(ctx, c.request.Channel) // in doubt it quotes nothing
	return c.command.run(c, ctx)
}

func (c *call) respond(ctx context.Context, pages []chat.Message) error {
	if len(pages) == 0 {
		return nil
	}
	answer := pages[0]
	if c.keep || len(pages) > 1 {
		var id int64
		err := c.Term.Write(ctx, func(tx *store.Tx) {
			id = tx.AddAnswer(store.Answer{Channel: c.request.Channel, Thread: c.request.Thread, Pages: pages, Private: c.private}, c.now)
		})
		if err != nil {
			return err
		}
		answer = view.Paged(id, pages, 0, !c.private)
	}
	return c.Slack.Respond(ctx, c.request, answer, c.replace)
}

// read answers from the database, with something that can be paged and shared.
func (c *call) read(ctx context.Context, work func(*store.Tx) ([]chat.Message, error)) (pages []chat.Message, err error) {
	c.keep = true
	if dbErr := c.Term.Read(ctx, func(tx *store.Tx) { pages, err = work(tx) }); dbErr != nil {
		return nil, dbErr
	}
	return pages, err
}

// change runs work at most once for the request. The work must refuse before it writes.
func (c *call) change(ctx context.Context, work func(*store.Tx, lifecycle.Editor) ([]chat.Message, error)) (pages []chat.Message, err error) {
	defer c.Changed()
	dbErr := c.Term.Write(ctx, func(tx *store.Tx) {
		if tx.ApplyRequest(c.request.ID) {
			pages, err = work(tx, lifecycle.At(tx, c.now))
		}
	})
	if dbErr != nil {
		return nil, dbErr
	}
	return pages, err
}

func say(markup string) []chat.Message { return []chat.Message{view.Say(markup)} }

// quoted is markup for something that a person typed.
func quoted(text string) string {
	const most = 80
	return "“" + view.Escape(view.Cut(text, most)) + "”"
}

// firstWord splits off a word, without the quotes or punctuation that people put around one.
func firstWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		text, rest = text[:end], strings.TrimSpace(text[end:])
	}
	return strings.Trim(text, `"'.,:;!?()`), rest
}
