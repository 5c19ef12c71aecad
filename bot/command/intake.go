package command

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/time/rate"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/maskedlog"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// dialogField is the one input that a dialog has.
const dialogField = "text"

// An Intake takes requests from Slack on any replica, and leaves them in the database for the leader to answer.
type Intake struct {
	Table    *Table
	Store    *store.Store
	Slack    *chat.Client
	Redactor *redact.Redactor
	Clock    clockwork.Clock
	Log      maskedlog.Logger
	// Diagnose explains a pasted error before that is masked. It may return nil.
	Diagnose func(text string) *redact.Report
	// Changed is called when a request has been stored.
	Changed func()

	mu     sync.Mutex
	limits map[allowance]*rate.Limiter
}

// Admit is the chat.Handler: it stores a request for the leader, or opens the dialog that a click asks for.
// It returns markup to show the person at once, or "".
func (i *Intake) Admit(ctx context.Context, request chat.Request) (ack string) {
	command, arguments := i.Table.parse(request)
	var unsaved string // a dialog's text is gone from the screen once it is submitted
	if text := request.Fields[dialogField]; !text.IsZero() {
		unsaved = " You wrote:\n" + view.Typed(text.String())
	}
	if !i.allow(allowance{request.User, command.costly}) {
		return "That is more than Flowmedic takes from one person at once, " +
			"as it shares Google's quotas with automatic diagnosis. Try again in a few seconds." + unsaved
	}
	// A dialog must be opened within three seconds, so it cannot wait for the leader.
	if dialog, asks := dialogFor(request); asks {
		if err := i.Slack.OpenModal(ctx, request.TriggerID, dialog.View(request)); err != nil {
			i.Log.Warn("dialog not opened", "error", err)
			return "The dialog would not open. Type " + typed(dialog.Action+" "+view.Escape(request.Value)+" …") +
				" instead."
		}
		return ""
	}
	if command.name == "explain" { // its text is from a log
		request.Report, request.Text = i.Diagnose(arguments), i.Redactor.LogText(request.Text.String())
	}
	if err := i.Store.AddRequest(ctx, request, i.Clock.Now()); err != nil {
		i.Log.Error("request not stored", "error", err)
		return "Flowmedic cannot reach its database, so nothing was done. Try again shortly." + unsaved
	}
	i.Changed()
	if command.costly && request.Kind == chat.Command {
		return "Looking…"
	}
	return ""
}

// dialogFor returns the dialog that a click asks for, if it does.
func dialogFor(request chat.Request) (view.Modal, bool) {
	dialog := view.Modal{Value: request.Value}
	input := view.Input{ID: dialogField, Multiline: true, MaxLength: mostText}
	switch request.Action {
	case view.AskResolveAction:
		dialog.Title, dialog.Submit, dialog.Action = "Resolve "+request.Value, "Resolve", "resolve"
		input.Label, input.Optional = "What fixed it?", true
		input.Hint = "It is quoted to whoever meets this cause next."
	case view.AskWrongAction:
		dialog.Title, dialog.Submit, dialog.Action = "The real cause", "Record", "wrong"
		input.Label = "What was the cause?"
		input.Hint = "The masked evidence is attached to the thread, so that a rule can be written for it."
	default:
		return view.Modal{}, false
	}
	dialog.Inputs = []view.Input{input}
	return dialog, true
}

// A person may send a burst of commands at once, and then one in each interval.
const (
	cheapBurst, cheapInterval   = 30, time.Second
	costlyBurst, costlyInterval = 8, 10 * time.Second
)

// An allowance is one person's share of the cheap or of the costly commands.
type allowance struct {
	user   string
	costly bool
}

// allow counts one command against a person's rate limit, and reports false if the limit is used up.
func (i *Intake) allow(a allowance) bool {
	i.mu.Lock()
	defer i.mu.Unlock()
	now := i.Clock.Now()
	if i.limits[a] == nil {
		// A full limiter is as good as none, so only people who are busy now take up memory.
		maps.DeleteFunc(i.limits, func(_ allowance, l *rate.Limiter) bool {
			return l.TokensAt(now) >= float64(l.Burst())
		})
		if i.limits == nil {
			i.limits = map[allowance]*rate.Limiter{}
		}
		i.limits[a] = rate.NewLimiter(rate.Every(cheapInterval), cheapBurst)
		if a.costly {
			i.limits[a] = rate.NewLimiter(rate.Every(costlyInterval), costlyBurst)
		}
	}
	return i.limits[a].AllowN(now, 1)
}
