package fakeslack

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

const (
	defaultPage = 100
	// maxPage is below what a caller may ask for, as Slack's pages can be.
	maxPage = 150
)

func compareTS(a, b string) int {
	aSeconds, aFraction, _ := strings.Cut(a, ".")
	bSeconds, bFraction, _ := strings.Cut(b, ".")
	return cmp.Or(cmp.Compare(len(aSeconds), len(bSeconds)), cmp.Compare(aSeconds, bSeconds),
		cmp.Compare(aFraction, bFraction))
}

// apiObject returns the message as the Web API gives it.
func (m *Message) apiObject(withMetadata bool) object {
	fields := object{"type": "message", "ts": m.TS, "text": m.Text, "user": m.User}
	if m.Deleted {
		fields["subtype"], fields["user"] = "tombstone", "USLACKBOT"
	}
	if m.User == BotUser {
		fields["bot_id"], fields["app_id"] = botID, appID
	}
	if m.Thread != "" {
		fields["thread_ts"] = m.Thread
	}
	if m.Blocks != nil {
		fields["blocks"] = m.Blocks
	}
	if withMetadata && m.metadata != nil {
		fields["metadata"] = m.metadata
	}
	for name, value := range m.fields {
		fields[name] = value
	}
	return fields
}

func (s *Server) history(call Call) object {
	if refusal := s.checkReadable(call.Args.Get("channel")); refusal != nil {
		return refusal
	}
	messages := s.messagesInRange(call, func(m *Message) bool { return m.Thread == "" || m.Broadcast })
	slices.Reverse(messages)
	return s.messagePage(call, nil, messages)
}

func (s *Server) replies(call Call) object {
	channel := call.Args.Get("channel")
	if refusal := s.checkReadable(channel); refusal != nil {
		return refusal
	}
	root := s.rootOf(channel, call.Args.Get("ts"))
	if root == "" {
		return refuse("thread_not_found")
	}
	replies := s.messagesInRange(call, func(m *Message) bool { return m.Thread == root })
	return s.messagePage(call, s.messageAt(root), replies)
}

// messagesInRange returns the public messages that keep accepts, oldest first, in the call's channel and between its
// "oldest" and "latest".
func (s *Server) messagesInRange(call Call, keep func(*Message) bool) (messages []*Message) {
	channel, oldest, latest := call.Args.Get("channel"), call.Args.Get("oldest"), call.Args.Get("latest")
	inclusive := boolArgument(call.Args, "inclusive")
	for _, m := range s.messages {
		inside := compareTS(m.TS, oldest) > 0 && (latest == "" || compareTS(m.TS, latest) < 0)
		onEdge := inclusive && (m.TS == oldest || m.TS == latest)
		visible := m.Channel == channel && m.To == ""
		if visible && keep(m) && (inside || onEdge) {
			messages = append(messages, m)
		}
	}
	return messages
}

func pageSize(call Call) int {
	limit, _ := strconv.Atoi(call.Args.Get("limit"))
	return min(cmp.Or(max(limit, 0), defaultPage), maxPage)
}

// messagePage answers with the page at the call's cursor. Every page of a thread starts with its root.
func (s *Server) messagePage(call Call, root *Message, messages []*Message) object {
	if cursor := call.Args.Get("cursor"); cursor != "" {
		start := slices.IndexFunc(messages, func(m *Message) bool { return "at:"+m.TS == cursor })
		if start < 0 {
			return refuse("invalid_cursor")
		}
		messages = messages[start:]
	}
	next := ""
	if limit := pageSize(call); len(messages) > limit {
		messages, next = messages[:limit], "at:"+messages[limit].TS
	}
	if root != nil {
		messages = append([]*Message{root}, messages...)
	}
	page := []object{}
	for _, m := range messages {
		page = append(page, m.apiObject(boolArgument(call.Args, "include_all_metadata")))
	}
	return object{"messages": page, "has_more": next != "", "response_metadata": object{"next_cursor": next}}
}

func (s *Server) permalink(call Call) object {
	m := s.publicMessage(call.Args.Get("channel"), call.Args.Get("message_ts"))
	if m == nil {
		return refuse("message_not_found")
	}
	return object{
		"channel":   m.Channel,
		"permalink": "https://sandbox.slack.example/archives/" + m.Channel + "/p" + strings.Replace(m.TS, ".", "", 1),
	}
}

func (s *Server) authTest(Call) object {
	return object{
		"team": "Sandbox", "team_id": Team, "user": "flowmedic", "user_id": BotUser, "bot_id": botID,
		"url": "https://sandbox.slack.example/",
	}
}

func (s *Server) channelInfo(call Call) object {
	c, ok := s.channel(call.Args.Get("channel"))
	if !ok || c.Private && c.NotJoined {
		return refuse("channel_not_found")
	}
	return object{"channel": object{
		"id": c.ID, "name": c.Name, "is_channel": true, "is_private": c.Private, "is_archived": c.Archived,
		"is_member": !c.NotJoined, "is_shared": c.Shared, "is_ext_shared": c.Shared,
	}}
}

func (s *Server) members(call Call) object {
	c, ok := s.channel(call.Args.Get("channel"))
	if !ok || c.Private && c.NotJoined {
		return refuse("channel_not_found")
	}
	members := s.membersOf(c.ID)
	start, _ := strconv.Atoi(call.Args.Get("cursor"))
	members, next := members[min(start, len(members)):], ""
	if size := pageSize(call); len(members) > size {
		members, next = members[:size], strconv.Itoa(start+size)
	}
	return object{"members": members, "response_metadata": object{"next_cursor": next}}
}

func (s *Server) userInfo(call Call) object {
	if call.Args.Get("user") == "" {
		return refuse("user_not_found")
	}
	return s.user(call.Args.Get("user")).infoAnswer()
}

func (s *Server) userByEmail(call Call) object {
	i := slices.IndexFunc(s.users, func(u User) bool {
		return u.Email != "" && strings.EqualFold(u.Email, call.Args.Get("email"))
	})
	if i < 0 {
		return refuse("users_not_found")
	}
	return s.users[i].infoAnswer()
}

// infoAnswer returns the answer of users.info and users.lookupByEmail.
func (u User) infoAnswer() object {
	return object{"user": object{
		"id": u.ID, "name": u.Name, "team_id": u.team(), "deleted": u.Deactivated, "is_bot": u.Bot,
		"profile": object{"email": u.Email},
	}}
}
