package fakeslack

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// collect takes the lock, and returns copies of the messages that keep accepts, oldest first.
func (s *Server) collect(keep func(*Message) bool) (messages []Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, m := range s.messages {
		if keep(m) {
			messages = append(messages, *m)
		}
	}
	return messages
}

// Messages returns the roots and replies that everyone in a channel sees, oldest first.
func (s *Server) Messages(channel string) []Message {
	return s.collect(func(m *Message) bool { return m.Channel == channel && m.To == "" })
}

// Private returns what only a user was shown, in any channel, oldest first. Commands' acknowledgements are among it.
func (s *Server) Private(user string) []Message {
	return s.collect(func(m *Message) bool { return m.To == user })
}

// Threads returns a channel's threads, oldest first.
func (s *Server) Threads(channel string) (threads []Thread) {
	index := map[string]int{}
	for _, m := range s.Messages(channel) {
		if i, ok := index[m.Thread]; ok {
			threads[i].Replies = append(threads[i].Replies, m)
			continue
		}
		index[m.TS] = len(threads)
		threads = append(threads, Thread{Root: m})
	}
	return threads
}

// Transcript is a channel as plain text.
func (s *Server) Transcript(channel string) string {
	var texts []string
	for _, thread := range s.Threads(channel) {
		texts = append(texts, thread.String())
	}
	return strings.Join(texts, "\n\n")
}

// Direct returns the bot's direct messages to a user, oldest first.
func (s *Server) Direct(user string) []Message { return s.Messages(directChannel(user)) }

// Notifications returns the bot's messages that notified a user, wherever they are, oldest first.
func (s *Server) Notifications(user string) []Message {
	return s.collect(func(m *Message) bool { return m.User == BotUser && slices.Contains(m.Notified, user) })
}

// Pings returns the mentions (see Message.Pinged) in the bot's messages in a channel, oldest first. Edits add none.
func (s *Server) Pings(channel string) (pinged []string) {
	for _, m := range s.Messages(channel) {
		if m.User == BotUser {
			pinged = append(pinged, m.Pinged...)
		}
	}
	return pinged
}

// Await waits for a message from the bot that shows all the texts, and returns the newest one.
// where is a channel, or a user for their private messages.
func (s *Server) Await(where string, texts ...string) (Message, error) {
	var found Message
	var seen []string
	err := s.Wait(func() bool {
		seen = nil
		for _, m := range slices.Backward(append(s.Messages(where), s.Private(where)...)) {
			shown := m.String()
			isMissing := func(text string) bool { return !strings.Contains(shown, text) }
			if m.User == BotUser && !slices.ContainsFunc(texts, isMissing) {
				found = m
				return true
			}
			seen = append(seen, shown)
		}
		return false
	})
	if err != nil {
		return found, fmt.Errorf("no message for %s shows %q; newest first, they are:\n%s",
			where, texts, strings.Join(seen, "\n\n"))
	}
	return found, nil
}

// Modal returns the dialog that a user has open, and false if there is none.
func (s *Server) Modal(user string) (Modal, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	modal, open := s.modals[user]
	return modal, open
}

// Rejected lists the bot's mistakes: bad blocks, tokens, scopes, metadata and triggers.
// Throttling, faults, and channels or messages that are gone are not among them.
func (s *Server) Rejected() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.rejected)
}

// Calls counts the calls of a method, failed ones included.
func (s *Server) Calls(method string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[method]
}

// UsedScopes returns, sorted, the scopes that the bot's calls and the requests to it have needed.
func (s *Server) UsedScopes() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.usedScopes))
}

// Received returns the blocks of each post, edit, answer and modal that was accepted, up to the last 5,000.
func (s *Server) Received() []json.RawMessage {
	s.mu.Lock()
	defer s.mu.Unlock()
	return append([]json.RawMessage{}, s.received...)
}
