package fakeslack

import (
	"encoding/json"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const (
	maxPostText    = 40_000
	maxUpdateBytes = 4000
	// maxReceived bounds the record of blocks in a demo that is left running.
	maxReceived = 5000

	triggerLife   = 3 * time.Second
	responderLife = 30 * time.Minute
	responderUses = 5
)

var metadataType = lazyregexp.New(`^[A-Za-z0-9_-]+$`)

// A grant is a trigger or a response URL, which lets the bot answer one request for a limited time.
type grant struct {
	user, channel string
	// message is the timestamp of the clicked message, or "" if the request was no click.
	message string
	issued  time.Time
	uses    int
}

// parseMessage returns the message that a call's text and blocks make, and a refusal, which is nil if they are valid.
// Text that is too long is cut and recorded in Rejected, but not refused.
func (s *Server) parseMessage(call Call) (Message, object) {
	m := Message{User: BotUser, Channel: call.Args.Get("channel"), Text: call.Args.Get("text")}
	if blocks := call.Args.Get("blocks"); blocks != "" && blocks != "[]" {
		m.Blocks = json.RawMessage(blocks)
		if code, err := CheckBlocks(m.Blocks); err != nil {
			return m, s.reject(call, code, err.Error())
		}
		s.recordBlocks(m.Blocks)
	}
	if m.Text == "" && m.Blocks == nil {
		return m, s.reject(call, "no_text", "neither text nor blocks")
	}
	if utf8.RuneCountInString(m.Text) > maxPostText {
		s.reject(call, "message_truncated", "the text is over 40,000 characters")
		m.Text = string([]rune(m.Text)[:maxPostText])
	}
	m.Pinged = m.mentions(call.Args.Get("parse") == "full" || boolArgument(call.Args, "link_names"))
	return m, nil
}

// recordBlocks keeps blocks for Received, and drops the oldest beyond maxReceived.
func (s *Server) recordBlocks(blocks json.RawMessage) {
	s.received = append(s.received[max(0, len(s.received)+1-maxReceived):], blocks)
}

// metadata returns the metadata that a call attaches, or nil if it has none.
// Malformed metadata is dropped, as Slack does, and recorded in Rejected.
func (s *Server) metadata(call Call) json.RawMessage {
	raw := json.RawMessage(call.Args.Get("metadata"))
	var parsed struct {
		Type    string                     `json:"event_type"`
		Payload map[string]json.RawMessage `json:"event_payload"`
	}
	if len(raw) == 0 {
		return nil
	}
	if json.Unmarshal(raw, &parsed) != nil || !metadataType.MatchString(parsed.Type) || parsed.Payload == nil {
		s.reject(call, "invalid_metadata_format", "the metadata was dropped")
		return nil
	}
	return raw
}

// checkReadable returns the refusal for a channel that the bot cannot read, or nil if it can.
func (s *Server) checkReadable(id string) object {
	switch channel, ok := s.channel(id); {
	case !ok || channel.Private && channel.NotJoined:
		return refuse("channel_not_found")
	case channel.NotJoined:
		return refuse("not_in_channel")
	}
	return nil
}

// checkWritable returns the refusal for a channel that the bot cannot write in, or nil if it can.
// archivedCode is the error for an archived channel, which differs by method.
func (s *Server) checkWritable(id, archivedCode string) object {
	switch channel, _ := s.channel(id); {
	case channel.Archived:
		return refuse(archivedCode)
	case channel.ReadOnly:
		return refuse("restricted_action_read_only_channel")
	}
	return s.checkReadable(id)
}

// rootOf returns the timestamp of the root whose thread a reply to ts joins.
// It is "" if there is no such message, and the reply then goes to the channel.
func (s *Server) rootOf(channel, ts string) string {
	parent := s.publicMessage(channel, ts)
	switch {
	case parent == nil:
		return ""
	case parent.Thread != "":
		return parent.Thread
	}
	return parent.TS
}

// postDirect sends a message whose channel is a user's id.
func (s *Server) postDirect(call Call, to User) object {
	switch {
	case s.noMessagesTab:
		return refuse("messages_tab_disabled")
	case to.Bot:
		return refuse("cannot_dm_bot")
	case to.Deactivated:
		return refuse("channel_not_found")
	}
	m, refusal := s.parseMessage(call)
	if refusal != nil {
		return refusal
	}
	m.Channel, m.Pinged, m.Notified = directChannel(to.ID), nil, []string{to.ID}
	stored := s.store(m)
	return object{"channel": m.Channel, "ts": stored.TS, "message": stored.apiObject(true)}
}

func (s *Server) postMessage(call Call) object {
	if id := call.Args.Get("channel"); strings.HasPrefix(id, "U") || strings.HasPrefix(id, "W") {
		return s.postDirect(call, s.user(id))
	}
	if refusal := s.checkWritable(call.Args.Get("channel"), "is_archived"); refusal != nil {
		return refusal
	}
	m, refusal := s.parseMessage(call)
	if refusal != nil {
		return refusal
	}
	m.Thread, m.metadata = s.rootOf(m.Channel, call.Args.Get("thread_ts")), s.metadata(call)
	m.Broadcast = m.Thread != "" && boolArgument(call.Args, "reply_broadcast")
	stored := s.store(m)
	return object{"channel": m.Channel, "ts": stored.TS, "message": stored.apiObject(true)}
}

func (s *Server) postEphemeral(call Call) object {
	if refusal := s.checkWritable(call.Args.Get("channel"), "is_archived"); refusal != nil {
		return refusal
	}
	m, refusal := s.parseMessage(call)
	if refusal != nil {
		return refusal
	}
	m.To = call.Args.Get("user")
	if m.To == "" {
		return s.reject(call, "user_not_in_channel", "no user")
	}
	if !s.isMember(m.Channel, m.To) {
		return refuse("user_not_in_channel")
	}
	m.Thread, m.Pinged = s.rootOf(m.Channel, call.Args.Get("thread_ts")), nil
	return object{"message_ts": s.store(m).TS}
}

// botMessage returns the bot's message that a call names, or else a refusal: notOwnCode if someone else wrote it.
func (s *Server) botMessage(call Call, notOwnCode string) (*Message, object) {
	if refusal := s.checkWritable(call.Args.Get("channel"), "is_inactive"); refusal != nil {
		return nil, refusal
	}
	switch m := s.publicMessage(call.Args.Get("channel"), call.Args.Get("ts")); {
	case m == nil || m.Deleted:
		return nil, refuse("message_not_found")
	case m.User != BotUser:
		return nil, refuse(notOwnCode)
	default:
		return m, nil
	}
}

func (s *Server) updateMessage(call Call) object {
	old, refusal := s.botMessage(call, "cant_update_message")
	if refusal != nil {
		return refusal
	}
	if len(call.Args.Get("text")) > maxUpdateBytes {
		return s.reject(call, "msg_too_long", "the text is over 4,000 bytes")
	}
	m, refusal := s.parseMessage(call)
	if refusal != nil {
		return refusal
	}
	if metadata := s.metadata(call); metadata != nil {
		old.metadata = metadata
	}
	old.edit(m)
	return object{"channel": old.Channel, "ts": old.TS, "text": old.Text}
}

// edit replaces the text and the blocks. It notifies nobody, whoever the new content mentions.
func (m *Message) edit(to Message) {
	m.Text, m.Blocks = to.Text, to.Blocks
	m.Edits++
}

func (s *Server) deleteMessage(call Call) object {
	m, refusal := s.botMessage(call, "cant_delete_message")
	if refusal != nil {
		return refusal
	}
	s.remove(m)
	return object{"channel": m.Channel, "ts": m.TS}
}

// serveResponse handles a post to a response URL, and answers 404 once the URL has expired or is used up.
func (s *Server) serveResponse(w http.ResponseWriter, r *http.Request) {
	args, err := arguments(w, r)
	call := Call{Method: ResponseURL, Args: args}
	s.answerCall(w, call, func() (object, Fault) {
		switch to := s.responders[r.PathValue("id")]; {
		case err != nil:
			return s.reject(call, "invalid_payload", err.Error()), Fault{Status: http.StatusBadRequest}
		case to == nil || s.clock.Since(to.issued) > responderLife:
			return nil, Fault{Status: http.StatusNotFound, Code: "expired_url"}
		case to.uses >= responderUses:
			return nil, Fault{Status: http.StatusNotFound, Code: "used_url"}
		default:
			to.uses++
			return s.respond(call, to), Fault{}
		}
	})
}

// respond shows an answer that came by response URL or in a command's acknowledgement.
func (s *Server) respond(call Call, to *grant) object {
	m, refusal := s.parseMessage(call)
	if refusal != nil {
		return refusal
	}
	// Unless told otherwise, an answer to a click replaces the clicked message.
	if old := s.messageAt(to.message); old != nil && call.Args.Get("replace_original") != "false" {
		old.edit(m)
		return object{}
	}
	m.Channel, m.Thread = to.channel, s.rootOf(to.channel, call.Args.Get("thread_ts"))
	if call.Args.Get("response_type") != "in_channel" {
		m.To, m.Pinged = to.user, nil
	}
	s.store(m)
	return object{}
}

func (s *Server) openView(call Call) object {
	trigger := s.triggers[call.Args.Get("trigger_id")]
	switch {
	case trigger == nil:
		return s.reject(call, "invalid_trigger_id", "no such trigger")
	case trigger.uses > 0:
		return refuse("exchanged_trigger_id") // as after a redelivery
	case s.clock.Since(trigger.issued) > triggerLife:
		return s.reject(call, "expired_trigger_id", "the trigger is over three seconds old")
	}
	modal := Modal{ID: s.newID("V"), View: json.RawMessage(call.Args.Get("view"))}
	if err := CheckModal(modal.View); err != nil {
		return s.reject(call, "invalid_arguments", err.Error())
	}
	trigger.uses++
	s.recordBlocks(modal.parse().Blocks)
	s.modals[trigger.user] = modal
	return object{"view": object{"id": modal.ID}}
}
