package fakeslack

import (
	"slices"
	"strings"
)

// A Channel is a conversation. The zero values make a public one that the bot is in.
type Channel struct {
	ID, Name                     string
	Private, Archived, NotJoined bool
	// Shared is with another organization. ReadOnly lets only administrators post.
	Shared, ReadOnly bool
}

// A User is a person or an app, and is in every channel until they Leave it.
// One who was never set is treated as a person without an address, but is in no list of members.
type User struct {
	ID, Name, Email string
	// Outsider belongs to another organization.
	Outsider, Deactivated bool
	Bot                   bool
}

func (u User) team() string {
	if u.Outsider {
		return "T0OUTSIDE"
	}
	return Team
}

// SetChannel adds a channel, or replaces the one with its id.
func (s *Server) SetChannel(channel Channel) {
	s.change(func() {
		s.channels = replaceOrAppend(s.channels, channel, func(c Channel) bool { return c.ID == channel.ID })
	})
}

// SetUser adds a user, or replaces the one with its id.
func (s *Server) SetUser(user User) {
	s.change(func() { s.users = replaceOrAppend(s.users, user, func(u User) bool { return u.ID == user.ID }) })
}

func replaceOrAppend[T any](list []T, item T, same func(T) bool) []T {
	if i := slices.IndexFunc(list, same); i >= 0 {
		list[i] = item
		return list
	}
	return append(list, item)
}

// SetGroup gives a user group, whose id starts with S, its members.
func (s *Server) SetGroup(id string, users ...string) { s.change(func() { s.groups[id] = users }) }

// Leave takes a user out of a channel.
func (s *Server) Leave(channel, user string) {
	s.change(func() { s.left[membership{channel, user}] = true })
}

// SetMessagesTab switches the app's Messages tab, which starts on. Direct messages need it.
func (s *Server) SetMessagesTab(on bool) { s.change(func() { s.noMessagesTab = !on }) }

func (s *Server) channel(id string) (Channel, bool) {
	if i := slices.IndexFunc(s.channels, func(c Channel) bool { return c.ID == id }); i >= 0 {
		return s.channels[i], true
	}
	return Channel{}, false
}

// user returns the user with an id. An id that was never set gives a person with that id as their name.
func (s *Server) user(id string) User {
	if i := slices.IndexFunc(s.users, func(u User) bool { return u.ID == id }); i >= 0 {
		return s.users[i]
	}
	return User{ID: id, Name: id}
}

type membership struct{ channel, user string }

func (s *Server) isMember(channel, user string) bool {
	if c, _ := s.channel(channel); user == BotUser {
		return !c.NotJoined
	}
	return !s.left[membership{channel, user}] && !s.user(user).Deactivated
}

func (s *Server) membersOf(channel string) []string {
	var members []string
	for _, user := range s.users {
		if s.isMember(channel, user.ID) {
			members = append(members, user.ID)
		}
	}
	return members
}

// directChannel is the id of the bot's conversation with a user.
func directChannel(user string) string { return "D" + user }

// notify reduces a new message's Pinged to the mentions that reach somebody, and sets Notified.
func (s *Server) notify(m *Message) {
	var mentions []string
	for _, mention := range m.Pinged {
		if reached := s.reachedBy(mention, m); len(reached) > 0 {
			mentions, m.Notified = append(mentions, mention), append(m.Notified, reached...)
		}
	}
	m.Pinged = mentions
	slices.Sort(m.Notified)
	m.Notified = slices.Compact(m.Notified)
}

// reachedBy returns the channel's members whom a mention in m notifies, which never includes its author.
func (s *Server) reachedBy(mention string, m *Message) []string {
	users := []string{mention}
	if group, ok := strings.CutPrefix(mention, "subteam^"); ok {
		users = slices.Clone(s.groups[group])
	} else if mention == "channel" || mention == "here" || mention == "everyone" {
		if m.Thread != "" { // even if it is broadcast
			return nil
		}
		users = s.membersOf(m.Channel)
	}
	return slices.DeleteFunc(users, func(user string) bool { return user == m.User || !s.isMember(m.Channel, user) })
}
