package fakeslack

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

// PostAsOtherApp adds a message whose JSON has the given fields in place of the usual ones, however odd they are.
func (s *Server) PostAsOtherApp(channel, thread string, fields map[string]json.RawMessage) {
	s.change(func() {
		s.store(Message{User: "U0OTHERAPP", Channel: channel, Thread: s.rootOf(channel, thread), fields: fields})
	})
}

// Delete removes a message as an administrator would. A root with replies leaves a placeholder.
func (s *Server) Delete(message Message) {
	s.change(func() {
		if m := s.publicMessage(message.Channel, message.TS); m != nil {
			s.remove(m)
		}
	})
}

// store notifies whom a message mentions, and gives it a timestamp, which is unique even if the clock stands still.
func (s *Server) store(m Message) *Message {
	at := s.clock.Now().Truncate(time.Microsecond)
	if !at.After(s.lastTS) {
		at = s.lastTS.Add(time.Microsecond)
	}
	s.lastTS, m.TS = at, fmt.Sprintf("%d.%06d", at.Unix(), at.Nanosecond()/1000)
	s.notify(&m)
	s.messages = append(s.messages, &m)
	return &m
}

// messageAt returns the message with a timestamp, even a private one or a placeholder, or nil if there is none.
func (s *Server) messageAt(ts string) *Message {
	i, ok := slices.BinarySearchFunc(s.messages, ts, func(m *Message, ts string) int { return compareTS(m.TS, ts) })
	if !ok {
		return nil
	}
	return s.messages[i]
}

// publicMessage returns the channel's message with a timestamp, or nil if there is none or it is private.
func (s *Server) publicMessage(channel, ts string) *Message {
	if m := s.messageAt(ts); m != nil && m.Channel == channel && m.To == "" {
		return m
	}
	return nil
}

func (s *Server) hasReplies(root *Message) bool {
	return slices.ContainsFunc(s.messages, func(m *Message) bool { return m.Thread == root.TS && m.To == "" })
}

// remove deletes a message. A root with replies becomes a placeholder.
func (s *Server) remove(m *Message) {
	if s.hasReplies(m) {
		*m = Message{Channel: m.Channel, TS: m.TS, Text: "This message was deleted.", Deleted: true}
		return
	}
	s.messages = slices.DeleteFunc(s.messages, func(other *Message) bool { return other == m })
}
