package fakeslack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
)

// sendRequest builds a request under the lock, delivers it, and returns once the bot has acknowledged it.
func (s *Server) sendRequest(build func() (delivery, error)) (err error) {
	var request delivery
	s.change(func() {
		if request, err = build(); err == nil {
			s.last = request
		}
	})
	if err != nil {
		return err
	}
	return s.deliver(request)
}

// Redeliver sends the last request again, as Slack does when it misses an acknowledgement.
func (s *Server) Redeliver() error {
	return s.sendRequest(func() (delivery, error) {
		s.last.retries++
		if s.last.kind == "" {
			return s.last, errors.New("nothing has been delivered")
		}
		return s.last, nil
	})
}

// issueGrants returns a new trigger id, a new response URL and the URL's grant. clickedTS is "" except for a click.
func (s *Server) issueGrants(user, channel, clickedTS string) (trigger, responseURL string, responder *grant) {
	id := s.newID("")
	responder = &grant{user: user, channel: channel, message: clickedTS, issued: s.clock.Now()}
	s.triggers[id], s.responders[id] = new(*responder), responder
	return id, s.http.URL + "/respond/" + id, responder
}

// Command types the slash command with text after it, in any channel.
// The text arrives as given, so it can hold Slack's markup.
// The answer, and the acknowledgement if it has text, will be in Private(user).
func (s *Server) Command(user, channel, text string) error {
	return s.sendRequest(func() (delivery, error) {
		if !s.useScope("commands") {
			return delivery{}, errors.New("the app lacks the commands scope")
		}
		trigger, responseURL, responder := s.issueGrants(user, channel, "")
		return delivery{kind: slashCommand, responder: responder, payload: object{
			"command": chat.SlashCommand, "text": text, "team_id": Team, "api_app_id": appID,
			"channel_id": channel, "user_id": user,
			"is_enterprise_install": "false", "trigger_id": trigger, "response_url": responseURL,
		}}, nil
	})
}

// Mention posts "@Flowmedic text" in a thread, or in the channel if thread is "".
func (s *Server) Mention(user, channel, thread, text string) error {
	return s.Say(user, channel, thread, "<@"+BotUser+"> "+text)
}

// Say posts a person's message, which is mrkdwn.
// The bot hears of it only if it is mentioned, in a channel that it is in.
func (s *Server) Say(user, channel, thread, text string) error {
	return s.sendRequest(func() (delivery, error) {
		if c, ok := s.channel(channel); !ok || c.Archived {
			return delivery{}, fmt.Errorf("nobody can post in %s", channel)
		}
		m := Message{User: user, Channel: channel, Thread: s.rootOf(channel, thread), Text: text}
		m.Pinged = m.mentions(false)
		stored := s.store(m)
		event := stored.apiObject(false)
		reachesBot := slices.Contains(stored.Pinged, BotUser) && s.checkReadable(channel) == nil
		if !reachesBot || !s.useScope("app_mentions:read") {
			return delivery{}, nil
		}
		event["type"], event["channel"], event["user_team"] = "app_mention", channel, s.user(user).team()
		return s.eventDelivery(event.encode()), nil
	})
}

// Event delivers an event of the Events API, given as JSON, without changing the workspace.
func (s *Server) Event(event string) error {
	return s.sendRequest(func() (delivery, error) { return s.eventDelivery(json.RawMessage(event)), nil })
}

func (s *Server) eventDelivery(event json.RawMessage) delivery {
	return delivery{kind: eventsAPI, payload: object{
		"type": "event_callback", "team_id": Team, "api_app_id": appID, "event_id": s.newID("Ev"), "event": event,
		"authorizations": []object{{"team_id": Team, "user_id": BotUser, "is_bot": true}},
	}}
}

// Click presses a button or picks an option in a message as the user last saw it, even if it has been edited since.
// The label is one of the message's Labels, or an option's own.
func (s *Server) Click(user string, message Message, label string) error {
	choices := message.choices()
	i := slices.IndexFunc(choices, func(c choice) bool { return c.label == label })
	if i < 0 {
		i = slices.IndexFunc(choices, func(c choice) bool { return c.option != nil && c.option.text() == label })
	}
	if i < 0 {
		return fmt.Errorf("the message offers no %q, only %q", label, message.Labels())
	}
	return s.clickChoice(user, message, choices[i])
}

func (s *Server) clickChoice(user string, message Message, c choice) error {
	return s.sendRequest(func() (delivery, error) {
		m := s.messageAt(message.TS)
		isVisible := m != nil && !m.Deleted && (m.To == "" || m.To == user)
		if !isVisible {
			return delivery{}, fmt.Errorf("%s cannot see that message", user)
		}
		action := object{"type": c.control.Type, "action_id": c.control.ActionID, "block_id": "generated"}
		if c.option != nil {
			action["selected_option"] = object{"value": c.option.Value}
		} else {
			action["value"] = c.control.Value
		}
		container := object{"type": "message", "message_ts": m.TS, "channel_id": m.Channel, "is_ephemeral": m.To != ""}
		payload := s.interactionPayload("block_actions", user)
		payload["trigger_id"], payload["response_url"], _ = s.issueGrants(user, m.Channel, m.TS)
		payload["actions"] = []object{action}
		payload["container"], payload["channel"] = container, object{"id": m.Channel}
		if m.Thread != "" {
			container["thread_ts"] = m.Thread
		}
		if m.To == "" { // Slack does not send a private message back
			clicked := m.apiObject(true)
			if s.hasReplies(m) {
				clicked["thread_ts"] = m.TS
			}
			payload["message"] = clicked
		}
		return delivery{kind: interactive, payload: payload}, nil
	})
}

func (s *Server) interactionPayload(kind, user string) object {
	return object{
		"type": kind, "api_app_id": appID, "team": object{"id": Team},
		"user": object{"id": user, "team_id": s.user(user).team()},
	}
}

// Submit waits for the user to have a modal open, fills it in and submits it. Fields go by block id or by label,
// and name an option by its value or its label. An input that is not among them keeps what it started with.
func (s *Server) Submit(user string, fields map[string]string) error {
	if s.Wait(func() bool { _, open := s.Modal(user); return open }) != nil {
		return fmt.Errorf("no modal opened for %s", user)
	}
	return s.sendRequest(func() (delivery, error) {
		modal := s.modals[user]
		v := modal.parse()
		values, err := inputValues(parseBlocks(v.Blocks), fields)
		if err != nil {
			return delivery{}, err
		}
		delete(s.modals, user)
		payload := s.interactionPayload("view_submission", user)
		payload["trigger_id"], _, _ = s.issueGrants(user, "", "")
		payload["view"] = object{
			"id": modal.ID, "type": "modal", "callback_id": v.Callback, "private_metadata": v.Metadata,
			"state": object{"values": values},
		}
		return delivery{kind: interactive, payload: payload}, nil
	})
}

// inputValues returns a modal's state.values, given fields as Submit takes them.
// It fails if a required input is empty, an option is unknown, or a field matches no input.
func inputValues(blocks []node, fields map[string]string) (object, error) {
	values, used := object{}, 0
	for _, block := range blocks {
		if block.Type != "input" {
			continue
		}
		input := block.Element
		answer, given := fields[block.BlockID]
		if !given {
			answer, given = fields[block.Label.text()]
		}
		if given {
			used++
		} else {
			answer = cmp.Or(input.InitialValue, cmp.Or(input.InitialOption, &node{}).Value)
		}
		state := object{"type": input.Type, "value": nil}
		option := slices.IndexFunc(input.Options, func(o node) bool { return o.Value == answer || o.text() == answer })
		switch {
		case strings.TrimSpace(answer) == "" && !block.Optional:
			return nil, fmt.Errorf("%q needs an answer", block.Label.text())
		case answer == "":
		case input.Type == "plain_text_input":
			state["value"] = answer
		case option < 0:
			return nil, fmt.Errorf("%q has no option %q", block.Label.text(), answer)
		default:
			state["selected_option"] = object{"value": input.Options[option].Value}
		}
		values[block.BlockID] = object{input.ActionID: state}
	}
	if used < len(fields) {
		return nil, fmt.Errorf("the modal lacks an input for one of %q", fields)
	}
	return values, nil
}

// form encodes a payload of strings as the form of a slash command's HTTP request.
func (o object) form() url.Values {
	form := url.Values{}
	for name, value := range o {
		form.Set(name, fmt.Sprint(value))
	}
	return form
}

func (o object) encode() json.RawMessage {
	encoded, _ := json.Marshal(o) // an invalid raw event gives an empty payload
	return encoded
}
