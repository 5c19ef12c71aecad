package command

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/maskedlog"
	"github.com/flowmedic/flowmedic/bot/paging"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/bot/watch"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	// commandDeadline bounds a command, which may wait behind new failures for Logging's quota.
	commandDeadline = 2 * time.Minute
	// retryPeriod is how long a request that fails is tried again, so that a brief fault loses no acknowledgement.
	retryPeriod = time.Minute
	// mostCostly is how many commands may read from Google at once.
	mostCostly = 32
)

// A Runner answers requests during one term of the lease.
type Runner struct {
	Table    *Table
	Term     *store.Term
	Config   config.Config
	Slack    *chat.Client
	Watcher  *watch.Watcher
	Opinions *watch.Opinions
	Roster   *paging.Roster
	Redactor *redact.Redactor
	Clock    clockwork.Clock
	Log      maskedlog.Logger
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
	// written is text that the person would have to write again, and so gets back if the request fails.
	written string
}

// A refusal is an error that is the person's to mend, and so is shown to them.
type refusal struct{ chat.Message }

func (r refusal) Error() string { return r.Text }

func refuse(markup string) error { return refusal{view.Say(markup)} }

// Queues groups requests' ids into queues that run side by side, each in order. A person's commands share a queue, so
// that an unmute cannot overtake its mute. A command that reads from Google gets its own, so that it delays no
// acknowledgement. Past mostCostly of those, the rest are left for a later call.
func (r *Runner) Queues(requests []chat.Request) map[string][]string {
	queues, costly := map[string][]string{}, 0
	for _, request := range requests {
		command, _ := r.Table.parse(request)
		switch {
		case !command.costly:
			queues[request.User] = append(queues[request.User], request.ID)
		case costly < mostCostly:
			queues[request.ID] = []string{request.ID}
			costly++
		}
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

// answer runs a request, unless it has been answered meanwhile.
// If the bot dies first it is run again, but changes nothing twice.
func (r *Runner) answer(ctx context.Context, id string) error {
	var request chat.Request
	var received time.Time
	err := r.Term.Read(ctx, "read the request", func(tx *store.Tx) {
		request, received = tx.Request(id), tx.Received(id)
	})
	if err != nil {
		return err
	}
	if request.ID == "" {
		return nil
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
		if c.worthRetrying(err) && c.now.Sub(received) < retryPeriod {
			return fmt.Errorf("run %s: %w", c.command.name, err)
		}
		r.Log.Error("command failed", "command", c.command.name, "error", err)
		pages, c.keep = say("That failed inside Flowmedic, and its log says why. Try again shortly."), false
	}
	if err != nil && c.written != "" {
		pages = view.WithUnsaved(pages[0], c.written)
	}
	if err := c.respond(ctx, pages); err != nil {
		r.Log.Warn("answer not shown", "command", c.command.name, "error", err)
	}
	return r.Term.Write(ctx, "mark the request as answered", func(tx *store.Tx) { tx.FinishRequest(id) })
}

// worthRetrying reports whether a failed command should run again.
// A costly one spends Google's quota on each try, so it is retried only after meeting a damaged row.
func (c *call) worthRetrying(err error) bool {
	_, metDamagedRow := errors.AsType[store.UnreadableRow](err)
	return !c.command.costly || metDamagedRow
}

// run runs the command within its deadline, and returns a panic as an error.
// It refuses people from other organizations and unknown commands.
func (c *call) run(ctx context.Context) (pages []chat.Message, err error) {
	defer panics.Recover(&err)
	c.written = c.request.Fields[dialogField].String()
	ctx, cancel := context.WithTimeout(ctx, commandDeadline)
	defer cancel()
	switch outsider, err := c.Slack.Outsider(ctx, c.request); {
	case err != nil:
		return nil, fmt.Errorf("look the user up: %w", err)
	case outsider:
		return nil, refuse("Flowmedic answers only people in the organization that installed it.")
	case c.command.run == nil:
		return nil, c.unknown()
	}
	c.quoting, _ = c.Quoting(ctx, c.request.Channel) // in doubt it quotes nothing
	return c.command.run(c, ctx)
}

// respond shows the first page privately, if there is one. It first stores an answer that can be paged or shared.
func (c *call) respond(ctx context.Context, pages []chat.Message) error {
	if len(pages) == 0 {
		return nil
	}
	answer := pages[0]
	if c.keep || len(pages) > 1 {
		var id int64
		shareable := c.keep && !c.private
		err := c.Term.Write(ctx, "keep the answer", func(tx *store.Tx) {
			id = tx.AddAnswer(store.Answer{Channel: c.request.Channel, Pages: pages, Private: !shareable}, c.now)
		})
		if err != nil {
			return err
		}
		answer = view.Paged(id, pages, 0, shareable)
	}
	return c.Slack.Respond(ctx, c.request, answer, c.replace)
}

// read runs work in a read-only transaction, and marks its answer to be kept for paging and sharing.
func (c *call) read(ctx context.Context, work func(*store.Tx) ([]chat.Message, error)) ([]chat.Message, error) {
	c.keep = true
	var pages []chat.Message
	err := c.Term.Read(ctx, "read the database", func(tx *store.Tx) {
		var err error
		pages, err = work(tx)
		tx.Fail(err)
	})
	return pages, err
}

// A changeFunc makes a command's change and returns its answer.
type changeFunc func(*store.Tx, lifecycle.Editor) ([]chat.Message, error)

// change runs work at most once for the request. If work refuses or fails, all that it wrote is rolled back.
func (c *call) change(ctx context.Context, work changeFunc) ([]chat.Message, error) {
	defer c.Changed()
	var pages []chat.Message
	err := c.Term.Write(ctx, "make the change", func(tx *store.Tx) {
		if tx.ApplyRequest(c.request.ID) {
			var err error
			pages, err = work(tx, lifecycle.At(tx, c.now))
			tx.Fail(err)
		}
	})
	return pages, err
}

// markAsRun marks the request as run, and reports whether this is its first run.
// It is for a command whose effect is outside the database.
func (c *call) markAsRun(ctx context.Context) (first bool, err error) {
	err = c.Term.Write(ctx, "mark the request as run", func(tx *store.Tx) { first = tx.ApplyRequest(c.request.ID) })
	return first && err == nil, err
}

// say is an answer of some lines of markup.
func say(lines ...string) []chat.Message {
	var b view.Builder
	b.Markup(strings.Join(lines, "\n"))
	return b.Pages(lines[0])
}

// quoted is markup for something that a person typed.
func quoted(text string) string {
	const most = 80
	return "“" + view.Typed(view.Cut(text, most)) + "”"
}

// typed is markup for a command as it is typed. The command is trusted.
func typed(command string) string {
	return "`" + strings.TrimSpace(chat.SlashCommand+" "+command) + "`"
}
