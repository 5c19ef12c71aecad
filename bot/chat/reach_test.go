package chat_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

func TestOddMessagesOfOtherAppsDoNotBlockFind(t *testing.T) {
	r := start(t)
	root := r.post(t, chat.Post{}).TS
	for _, thread := range []string{"", root} {
		want := r.post(t, chat.Post{Thread: thread, Key: "k"}).TS
		for name, value := range map[string]string{
			"attachments": `[{"id": "one", "color": 16711680}]`,
			"metadata":    `{"event_type": "flowmedic_message", "event_payload": {"key": 7}}`,
			"user":        `{"id": "U0OTHER"}`,
		} {
			r.slack.PostAsOtherApp(channel, thread, map[string]json.RawMessage{name: json.RawMessage(value)})
		}
		if found, err := r.Find(
			t.Context(),
			channel,
			thread,
			"k",
			r.clock.Now(),
		); !slices.Equal(
			found,
			[]string{want},
		) {
			t.Errorf("thread %q: found %v, %v", thread, found, err)
		}
	}
}

func TestEditsAreCutToFit(t *testing.T) {
	r := start(t)
	ts := r.post(t, chat.Post{}).TS
	for _, unit := range []string{"表", "&lt;", "<https://example.com/a|a link>", "```\ncode\ncode\ncode\n```\n"} {
		for shift := range 8 {
			text := strings.Repeat("x", shift) + strings.Repeat(unit, 2000)
			must(t, r.Update(t.Context(), channel, ts, chat.Message{Text: text}))
			got := r.slack.Messages(channel)[0].Text
			whole := strings.Count(got, "<") == strings.Count(got, ">") && strings.Count(got, "```")%2 == 0 &&
				strings.Count(got, "&") == strings.Count(got, ";") && utf8.ValidString(got)
			if !whole || len(got) < 3900 || !strings.HasSuffix(got, "…") {
				t.Fatalf("%q is cut to %d bytes, and ends %q", unit, len(got), got[len(got)-40:])
			}
		}
	}
}

func TestAnAnswerSurvivesAnyFailureOfItsResponseURL(t *testing.T) {
	for name, test := range map[string]struct {
		fault      fakeslack.Fault
		onlyBlocks bool
		notJoined  bool
	}{
		"bare 500":                      {fault: fakeslack.Fault{Status: 500}},
		"dropped":                       {fault: fakeslack.Fault{Drop: true}},
		"unknown code":                  {fault: fakeslack.Fault{Code: "not_yet_invented"}},
		"500 where the bot cannot post": {fault: fakeslack.Fault{Status: 500}, onlyBlocks: true, notJoined: true},
	} {
		r := start(t)
		request := r.command(t)
		r.slack.SetChannel(fakeslack.Channel{ID: channel, NotJoined: test.notJoined})
		r.slack.SetFault(func(call fakeslack.Call) fakeslack.Fault {
			if call.Method == fakeslack.ResponseURL && (!test.onlyBlocks || call.Args.Has("blocks")) {
				return test.fault
			}
			return fakeslack.Fault{}
		})
		err := r.Respond(t.Context(), request, controls(), false)
		if shown := r.slack.Private(
			primary,
		); err != nil || len(shown) != 1 ||
			(shown[0].Blocks == nil) != test.notJoined {
			t.Errorf("%s: shown %v, %v", name, shown, err)
		}
	}
}

func TestMembersAreReadInPagesAndCached(t *testing.T) {
	r := start(t)
	for i := range 400 {
		r.slack.SetUser(fakeslack.User{ID: fmt.Sprint("U0N", i)})
	}
	want := func(user string, member bool, calls int) {
		t.Helper()
		got, err := r.IsMember(t.Context(), channel, user)
		if made := r.slack.Calls("conversations.members"); got != member || err != nil || made != calls {
			t.Errorf("%s: %v, %v, after %d calls", user, got, err, made)
		}
	}
	r.slack.Leave(channel, "U0N7")
	want("U0N399", true, 3)
	want("U0N7", false, 3)
	r.slack.Leave(channel, "U0N399")
	r.clock.Advance(time.Minute)
	want("U0N399", false, 6)
}

func TestADirectMessageReachesSomeoneOutsideTheChannel(t *testing.T) {
	r := start(t)
	r.slack.Leave(channel, primary)
	r.post(t, chat.Post{Message: chat.Message{Text: "<@" + primary + ">"}})
	must(t, r.Direct(t.Context(), primary, chat.Message{Text: "wake up"}))
	if got := r.slack.Notifications(
		primary,
	); len(got) != 1 || got[0].Text != "wake up" ||
		len(r.slack.Direct(primary)) != 1 {
		t.Errorf("notified by %v", got)
	}
	r.slack.SetMessagesTab(false)
	if err := r.Direct(t.Context(), primary, chat.Message{Text: "again"}); chat.KindOf(err) != chat.Misconfigured {
		t.Errorf("without the Messages tab: %v", err)
	}
}

func TestBotsAreToldFromPeople(t *testing.T) {
	r := start(t)
	r.slack.SetUser(fakeslack.User{ID: "U0APP", Name: "deploys", Bot: true})
	for id, bot := range map[string]bool{primary: false, "U0APP": true, fakeslack.BotUser: true, "USLACKBOT": true} {
		if got, err := r.User(t.Context(), id); got.Bot != bot || got.Name == "" || err != nil {
			t.Errorf("%s: %+v, %v", id, got, err)
		}
	}
}
