package chat

import (
	"cmp"
	"context"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/slack-go/slack"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// SlashCommand is the command that the app's manifest registers.
const SlashCommand = "/dataflow"

// LinkAction is the action of a button that only opens a link. Slack reports its clicks too, and no handler sees them.
const LinkAction = "link"

// A Kind is the way in which a person addressed the bot.
type Kind string

// The kinds of request.
const (
	Command    Kind = "command"
	Mention    Kind = "mention"
	Action     Kind = "action"
	Submission Kind = "submission"
)

// A Request is something that a person typed, clicked or submitted.
type Request struct {
	// ID is the same each time that Slack delivers the request.
	ID                  string
	Kind                Kind
	Team, User, Channel string
	// Thread is the root of the thread that the mention or the clicked message is in, if any.
	// MessageTS is that message.
	Thread, MessageTS string
	// Public is set if the clicked message is one that the whole channel sees.
	Public bool
	// Text is what follows the slash command or the bot's name, still in Slack's markup. See Normalize.
	Text redact.Text
	// Report is the diagnosis of a pasted error. Whoever stores the request sets it, as Text is then masked further.
	Report *redact.Report `json:",omitempty"`
	// Action and Value are those of the button, the menu and its option, or the modal.
	Action, Value string
	// Fields are a modal's inputs, by block id.
	Fields                 map[string]redact.Text
	ResponseURL, TriggerID string

	// rawText and rawFields are Text and Fields as Slack sent them. No handler sees them.
	rawText   string
	rawFields map[string]string
}

// masked returns the request as a handler gets it.
func (r Request) masked(redactor *redact.Redactor) Request {
	r.Text = redactor.TypedText(r.rawText)
	if r.rawFields != nil {
		r.Fields = map[string]redact.Text{}
	}
	for block, text := range r.rawFields {
		r.Fields[block] = redactor.TypedText(text)
	}
	r.rawText, r.rawFields = "", nil
	return r
}

// A Handler takes a request and should return quickly. A non-empty ack is mrkdwn, shown to the author alone.
// Handlers run concurrently.
type Handler func(context.Context, Request) (ack string)

// ActionID gives the nth control of a block an id of its own, as Slack demands. A Request has the bare action.
func ActionID(action string, n int) string { return action + "#" + strconv.Itoa(n) }

// An origin is a modal's private metadata. Slack does not say where a submitted modal was opened.
type origin struct {
	Channel   string `json:"channel"`
	Thread    string `json:"thread,omitempty"`
	MessageTS string `json:"message,omitempty"`
	Value     string `json:"value,omitempty"`
}

// ModalMetadata is the private metadata by which a Submission gets value, and the channel and thread of from.
func ModalMetadata(from Request, value string) string {
	encoded, _ := json.Marshal(origin{from.Channel, from.Thread, from.MessageTS, value}) // strings always encode
	return string(encoded)
}

func commandRequest(command slack.SlashCommand) Request {
	return Request{
		ID: command.TriggerID, Kind: Command, Team: command.TeamID, User: command.UserID, Channel: command.ChannelID,
		rawText: command.Text, ResponseURL: command.ResponseURL, TriggerID: command.TriggerID,
	}
}

// The payloads are read into our own few fields, so that a block that slack-go cannot parse does not cost a request.

type eventPayload struct {
	Type      string
	Challenge string
	ID        string `json:"event_id"`
	Team      string `json:"team_id"`
	Event     struct {
		Type, Subtype, User, Channel, Text, TS string
		Thread                                 string `json:"thread_ts"`
		UserTeam                               string `json:"user_team"`
		Bot                                    string `json:"bot_id"`
		Edited                                 *struct{}
	}
	Authorizations []struct {
		User string `json:"user_id"`
	}
}

var userMention = lazyregexp.New(`<@([A-Z0-9]+)(?:\|[^>]*)?>`)

// request is zero for anything but a person's new mention of the bot.
func (p eventPayload) request() Request {
	e := p.Event
	byPerson := e.User != "" && e.Bot == "" && e.Subtype != "bot_message"
	if e.Type != "app_mention" || !byPerson || e.Edited != nil {
		return Request{}
	}
	return Request{
		ID: p.ID, Kind: Mention, Team: cmp.Or(e.UserTeam, p.Team), User: e.User, Channel: e.Channel,
		Thread: e.Thread, MessageTS: e.TS, rawText: p.commandText(),
	}
}

// commandText is what follows the bot's name or, in "status @Flowmedic", what precedes it.
func (p eventPayload) commandText() string {
	text := p.Event.Text
	for _, at := range userMention.FindAllStringSubmatchIndex(text, -1) {
		if len(p.Authorizations) == 0 || p.Authorizations[0].User == text[at[2]:at[3]] {
			return cmp.Or(strings.TrimSpace(strings.TrimLeft(text[at[1]:], ":,")), strings.TrimSpace(text[:at[0]]))
		}
	}
	return text
}

type interactionPayload struct {
	Type        string
	TriggerID   string `json:"trigger_id"`
	ResponseURL string `json:"response_url"`
	User        struct {
		ID   string
		Team string `json:"team_id"`
	}
	Team, Channel struct{ ID string }
	Container     struct {
		MessageTS string `json:"message_ts"`
		Thread    string `json:"thread_ts"`
		Ephemeral bool   `json:"is_ephemeral"`
	}
	Message struct {
		Thread string `json:"thread_ts"`
	}
	Actions []control
	View    struct {
		ID       string
		Callback string `json:"callback_id"`
		Metadata string `json:"private_metadata"`
		State    struct{ Values map[string]map[string]control }
	}
}

type control struct {
	ID       string `json:"action_id"`
	Value    string
	Selected struct{ Value string } `json:"selected_option"`
}

func (c control) value() string { return cmp.Or(c.Selected.Value, c.Value) }

// request is zero for anything but a click in a message or a submitted modal.
func (p interactionPayload) request() Request {
	r := Request{Team: cmp.Or(p.User.Team, p.Team.ID), User: p.User.ID, TriggerID: p.TriggerID}
	switch {
	case p.Type == "block_actions" && len(p.Actions) > 0 && p.View.ID == "":
		r.ID, r.Kind, r.Channel, r.ResponseURL = p.TriggerID, Action, p.Channel.ID, p.ResponseURL
		r.Thread = cmp.Or(p.Container.Thread, p.Message.Thread)
		r.MessageTS, r.Public = p.Container.MessageTS, !p.Container.Ephemeral
		r.Action, _, _ = strings.Cut(p.Actions[0].ID, "#")
		r.Value = p.Actions[0].value()
		if r.Action == LinkAction {
			return Request{}
		}
	case p.Type == "view_submission":
		r.ID, r.Kind = p.View.ID, Submission
		r.Action, r.Value, r.rawFields = p.View.Callback, p.View.Metadata, map[string]string{}
		var from origin
		if json.Unmarshal([]byte(p.View.Metadata), &from) == nil {
			r.Channel, r.Thread, r.MessageTS, r.Value = from.Channel, from.Thread, from.MessageTS, from.Value
		}
		for block, inputs := range p.View.State.Values {
			for _, input := range inputs {
				r.rawFields[block] = input.value()
			}
		}
	default:
		return Request{}
	}
	return r
}
