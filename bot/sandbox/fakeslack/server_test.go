package fakeslack_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

const channel = fakeslack.Incidents

type workspace struct {
	*fakeslack.Server
	t     *testing.T
	clock *clockwork.FakeClock
}

func start(t *testing.T) workspace {
	clock := clockwork.NewFakeClock()
	server := fakeslack.Start(clock)
	t.Cleanup(server.Close)
	return workspace{server, t, clock}
}

type answer struct {
	Error, TS, RetryAfter string
	Messages              []struct{ Metadata json.RawMessage }
}

// call uses the Web API with pairs of names and values, in the default channel and with the bot's token unless they
// differ.
func (w workspace) call(method string, pairs ...string) (a answer) {
	w.t.Helper()
	form := url.Values{"token": {fakeslack.BotToken}, "channel": {channel}}
	for pair := range slices.Chunk(pairs, 2) {
		form.Set(pair[0], pair[1])
	}
	response, err := http.PostForm(w.APIURL+method, form)
	if err != nil {
		w.t.Fatal(err)
	}
	defer response.Body.Close()
	_ = json.NewDecoder(response.Body).Decode(&a)
	a.RetryAfter = response.Header.Get("Retry-After")
	return a
}

func section(text string) string {
	return `{"type":"section","text":{"type":"mrkdwn","text":"` + text + `"}}`
}

func list(item string, n int) string {
	return "[" + strings.Join(slices.Repeat([]string{item}, n), ",") + "]"
}

func TestBlockRules(t *testing.T) {
	x := func(n int) string { return strings.Repeat("語", n) }
	button := func(label string) string {
		return `{"type":"button","action_id":"a","text":{"type":"plain_text","text":"` + label + `"}}`
	}
	actions := func(elements string) string { return `[{"type":"actions","elements":` + elements + `}]` }
	const chart = `{"type":"data_visualization","title":"t","chart":{"type":"line",` +
		`"series":[{"name":"s","data":[{"label":"a","value":1}]}],"axis_config":{"categories":["a"]}}}`
	for _, test := range []struct{ good, bad, code string }{
		{list(section("a"), 50), list(section("a"), 51), "invalid_blocks"},
		{list(section(x(3000)), 1), list(section(x(3001)), 1), "invalid_blocks"},
		{list(section(x(3000)), 3), list(section(x(3000)), 4), "msg_blocks_too_long"},
		{list(section("a"), 1), list(section(""), 1), "invalid_blocks"},
		{actions(list(button(x(75)), 1)), actions(list(button(x(76)), 1)), "invalid_blocks"},
		{actions(list(button("a"), 1)), actions(list(button("a"), 2)), "invalid_blocks"},
		{list(`{"type":"divider"}`, 2), list(`{"type":"divider","block_id":"b"}`, 2), "invalid_blocks"},
		{list(chart, 2), list(chart, 3), "invalid_blocks"},
		{list(chart, 1), list(strings.Replace(chart, `["a"]`, `["b"]`, 1), 1), "invalid_blocks"},
		{"[]", `[{"type":"alert"}]`, "invalid_blocks"},
	} {
		w := start(t)
		good, bad := w.call(
			"chat.postMessage",
			"text",
			"a",
			"blocks",
			test.good,
		), w.call(
			"chat.postMessage",
			"text",
			"a",
			"blocks",
			test.bad,
		)
		if good.Error != "" || bad.Error != test.code || len(w.Rejected()) != 1 {
			t.Errorf("%.120s: got %q and %q, and recorded %q", test.bad, good.Error, bad.Error, w.Rejected())
		}
	}
}

func TestRefusals(t *testing.T) {
	w := start(t)
	root := w.call("chat.postMessage", "text", "root").TS
	w.SetChannel(fakeslack.Channel{ID: "C0OLD", Archived: true})
	w.SetChannel(fakeslack.Channel{ID: "C0OTHER", NotJoined: true})
	w.SetChannel(fakeslack.Channel{ID: "C0SECRET", Private: true})
	w.SetScopes("chat:write", "channels:history")
	for want, got := range map[string]answer{
		"channel_not_found":  w.call("chat.postMessage", "text", "a", "channel", "C0NONE"),
		"is_archived":        w.call("chat.postMessage", "text", "a", "channel", "C0OLD"),
		"is_inactive":        w.call("chat.update", "text", "a", "channel", "C0OLD"),
		"not_in_channel":     w.call("chat.postMessage", "text", "a", "channel", "C0OTHER"),
		"missing_scope":      w.call("conversations.history", "channel", "C0SECRET"),
		"invalid_auth":       w.call("auth.test", "token", "xoxb-another"),
		"msg_too_long":       w.call("chat.update", "ts", root, "text", strings.Repeat("a", 4001)),
		"invalid_trigger_id": w.call("views.open", "trigger_id", "1"),
		"unknown_method":     w.call("files.upload"),
	} {
		if got.Error != want {
			t.Errorf("got %q, want %q", got.Error, want)
		}
	}
}

func TestPostsAreLimitedByChannelOnTheClock(t *testing.T) {
	w := start(t)
	w.SetChannel(fakeslack.Channel{ID: "C0OTHER"})
	accepted := func(channel string) (n int) {
		for range 10 {
			if w.call("chat.postMessage", "text", "a", "channel", channel).RetryAfter == "" {
				n++
			}
		}
		return n
	}
	got := []int{accepted(channel), accepted("C0OTHER")}
	w.clock.Advance(2 * time.Second)
	got = append(got, accepted(channel))
	w.SetRateLimits(false)
	if got = append(got, accepted(channel)); !slices.Equal(got, []int{5, 5, 2, 10}) {
		t.Errorf("accepted %v", got)
	}
}

func TestMetadataNeedsAGoodTypeAndAskingFor(t *testing.T) {
	w := start(t)
	for _, kind := range []string{"with.dot", "without_dot"} {
		w.call("chat.postMessage", "text", "a", "metadata", `{"event_type":"`+kind+`","event_payload":{}}`)
	}
	asked, unasked := w.call(
		"conversations.history",
		"include_all_metadata",
		"1",
	).Messages, w.call(
		"conversations.history",
	).Messages
	if asked[0].Metadata == nil || asked[1].Metadata != nil || unasked[0].Metadata != nil || len(w.Rejected()) != 1 {
		t.Errorf("asked: %s; unasked: %s; recorded: %q", asked, unasked, w.Rejected())
	}
}

func TestWhoIsNotified(t *testing.T) {
	w := start(t)
	w.SetRateLimits(false)
	for _, user := range []fakeslack.User{{ID: "U0IN"}, {ID: "U0OUT"}, {ID: "U0GONE", Deactivated: true}} {
		w.SetUser(user)
	}
	w.Leave(channel, "U0OUT")
	w.SetGroup("S1", "U0IN", "U0OUT")
	root := w.call("chat.postMessage", "text", "root").TS
	for _, test := range []struct{ text, thread, want string }{
		{"<!channel>", "", "U0IN U0YOU"},
		{"<!channel> <!here>", root, ""},
		{"<@U0IN> <@U0OUT> <@U0GONE>", root, "U0IN"},
		{"<!subteam^S1> <!subteam^S2>", root, "U0IN"},
	} {
		w.call("chat.postMessage", "text", test.text, "thread_ts", test.thread, "reply_broadcast", "true")
		all := w.Messages(channel)
		if last := all[len(all)-1]; strings.Join(last.Notified, " ") != test.want ||
			(last.Pinged == nil) != (test.want == "") {
			t.Errorf("%+v: pinged %q, notified %q", test, last.Pinged, last.Notified)
		}
	}
	w.SetChannel(fakeslack.Channel{ID: channel, Archived: true})
	if got := w.call(
		"chat.postMessage",
		"text",
		"<@U0IN>",
	).Error; got != "is_archived" ||
		len(w.Notifications("U0IN")) != 3 {
		t.Errorf("an archived channel answers %q", got)
	}
}

func TestOnlyNewPostsPing(t *testing.T) {
	w := start(t)
	w.SetGroup("S1", "U0BACKUP")
	root := w.call(
		"chat.postMessage",
		"text",
		"&lt;!channel&gt; @everyone",
		"blocks",
		list(section("<@U0PRIMARY> @here"), 1),
	).TS
	w.call("chat.update", "ts", root, "text", "*now* <@U0BACKUP>")
	w.call("chat.postMessage", "thread_ts", root, "text", "<!subteam^S1|@data>")
	if got := w.Pings(channel); !slices.Equal(got, []string{"U0PRIMARY", "here", "subteam^S1"}) {
		t.Errorf("pinged %q", got)
	}
	if got := w.Transcript(channel); got != "now @U0BACKUP\n\n  ↳ @data" {
		t.Errorf("the channel shows %q", got)
	}
	w.Delete(w.Messages(channel)[0])
	if thread := w.Threads(channel)[0]; !thread.Root.Deleted || len(thread.Replies) != 1 ||
		w.call("chat.update", "ts", root, "text", "a").Error != "message_not_found" {
		t.Errorf("after its root was deleted the thread is %+v", thread)
	}
}

// bot stands where the bot would, and passes on the form of each request.
func (w workspace) bot() <-chan url.Values {
	forms := make(chan url.Values, 10)
	bot := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_ = r.ParseForm()
		forms <- r.Form
	}))
	w.t.Cleanup(bot.Close)
	w.SetRequestURL(bot.URL)
	return forms
}

func TestATriggerWorksOnceAndBriefly(t *testing.T) {
	w := start(t)
	forms := w.bot()
	for range 2 {
		if err := w.Command("U0PRIMARY", channel, "resolve"); err != nil {
			t.Fatal(err)
		}
	}
	open := func(form url.Values) string {
		return w.call(
			"views.open",
			"trigger_id",
			form.Get("trigger_id"),
			"view",
			`{"type":"modal","title":{"type":"plain_text","text":"t"},"blocks":[]}`,
		).Error
	}
	first := <-forms
	got := []string{open(first), open(first)}
	w.clock.Advance(4 * time.Second)
	if got = append(
		got,
		open(<-forms),
	); !slices.Equal(
		got,
		[]string{"", "exchanged_trigger_id", "expired_trigger_id"},
	) {
		t.Errorf("got %q", got)
	}
}

func TestPage(t *testing.T) {
	w := start(t)
	forms := w.bot()
	w.call("chat.postMessage", "text", "a", "blocks", list(section("</script><b>"), 1))
	request := func(method, address, origin, body string) (int, string) {
		r, recorder := httptest.NewRequest(method, address, strings.NewReader(body)), httptest.NewRecorder()
		r.Header.Set("Origin", origin)
		w.Page().ServeHTTP(recorder, r)
		text, _ := io.ReadAll(recorder.Body)
		return recorder.Code, string(text)
	}
	const here, typed = "http://localhost:8080",
		`{"kind":"type","user":"U0YOU","channel":"C0INCIDENTS","text":"/dataflow handoff @You <b>"}`

	if status, page := request(
		"GET",
		here+"/",
		"",
		"",
	); status != 200 || strings.Contains(page, "<b>") ||
		!strings.Contains(page, `\u003cb\u003e`) {
		t.Errorf("%d %s", status, page)
	}
	if status, _ := request("GET", "http://another.example/", "", ""); status != http.StatusForbidden {
		t.Errorf("another host name got %d", status)
	}
	if status, _ := request(
		"POST",
		here+"/act",
		"https://another.example",
		typed,
	); status != http.StatusForbidden ||
		len(forms) > 0 {
		t.Errorf("another site's post got %d", status)
	}
	if _, reason := request(
		"POST",
		here+"/act",
		here,
		strings.Replace(typed, "{", `{"thread":"1.000001",`, 1),
	); !strings.Contains(
		reason,
		"threads",
	) {
		t.Errorf("a slash command in a thread got %q", reason)
	}
	if status, reason := request(
		"POST",
		here+"/act",
		here,
		typed,
	); status != 200 ||
		(<-forms).Get("text") != "handoff <@U0YOU> &lt;b&gt;" {
		t.Errorf("a command got %d %s", status, reason)
	}
	if _, err := w.ListenPage(":0"); err == nil {
		t.Error("the page listens on every interface")
	}
}
