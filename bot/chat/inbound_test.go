package chat_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/redact/redacttest"
)

func (r rig) overSocket(t *testing.T, handle chat.Handler) {
	ended := make(chan error)
	go func() { ended <- r.RunSocket(t.Context(), handle) }()
	t.Cleanup(func() { must(t, <-ended) })
}

func (r rig) overHTTP(t *testing.T, handle chat.Handler) {
	server := httptest.NewServer(r.HTTPHandler(handle))
	t.Cleanup(server.Close)
	r.slack.SetRequestURL(server.URL)
}

// overBoth runs a test for each way in which Slack delivers requests.
func overBoth(t *testing.T, test func(t *testing.T, r rig, listen func(chat.Handler))) {
	for name, listen := range map[string]func(rig, *testing.T, chat.Handler){
		"socket": rig.overSocket, "http": rig.overHTTP,
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t)
			test(t, r, func(handle chat.Handler) { listen(r, t, handle) })
			if rejected := r.slack.Rejected(); len(rejected) > 0 {
				t.Errorf("Slack rejected %q", rejected)
			}
		})
	}
}

func recorder() (chat.Handler, chan chat.Request) {
	requests := make(chan chat.Request, 10)
	return func(_ context.Context, request chat.Request) string {
		requests <- request
		return ""
	}, requests
}

func controls() chat.Message {
	var b view.Builder
	b.Buttons(
		view.Button{Label: "First", Action: "pick", Value: "1"},
		view.Button{Label: "Second", Action: "pick", Value: "2"},
		view.Menu{Label: "Mute", Action: "mute", Options: []view.Option{{Label: "1 hour", Value: "1h"}}},
		view.Button{Label: "Console", URL: "https://console.example.com/"},
	)
	return b.Message("controls")
}

func TestEachKindOfRequestArrivesWhole(t *testing.T) {
	overBoth(t, func(t *testing.T, r rig, listen func(chat.Handler)) {
		handle, requests := recorder()
		listen(handle)
		root := r.post(t, chat.Post{Message: controls()}).TS
		message := r.slack.Messages(channel)[0]
		ids := map[string]bool{"": true}
		expect := func(err error, want chat.Request) chat.Request {
			t.Helper()
			must(t, err)
			got := <-requests
			want.Team, want.User, want.Channel = fakeslack.Team, primary, channel
			varying := cmpopts.IgnoreFields(got, "ID", "TriggerID", "ResponseURL")
			if diff := cmp.Diff(want, got, varying, cmp.AllowUnexported(got, got.Text)); diff != "" {
				t.Error(diff)
			}
			must(t, r.slack.Redeliver())
			if again := <-requests; again.ID != got.ID || ids[got.ID] {
				t.Errorf("id %q came again as %q, after %v", got.ID, again.ID, ids)
			}
			ids[got.ID] = true
			return got
		}

		expect(
			r.slack.Command(primary, channel, "diagnose a&amp;b"),
			chat.Request{Kind: chat.Command, Text: redacttest.Text("diagnose a&amp;b")},
		)
		expect(
			r.slack.Click(primary, message, "Second"),
			chat.Request{Kind: chat.Action, MessageTS: root, Public: true, Action: "pick", Value: "2"},
		)
		err := r.slack.Say(primary, channel, root, "<@U0BACKUP> look: <@"+fakeslack.BotUser+">: handoff <@U0BACKUP>")
		expect(
			err,
			chat.Request{
				Kind:      chat.Mention,
				Thread:    root,
				MessageTS: r.slack.Messages(channel)[1].TS,
				Text:      redacttest.Text("handoff <@U0BACKUP>"),
			},
		)
		click := expect(r.slack.Click(primary, message, "Mute > 1 hour"),
			chat.Request{Kind: chat.Action, Thread: root, MessageTS: root, Public: true, Action: "mute", Value: "1h"})

		modal := view.Modal{Title: "Resolve", Action: "resolve", Value: "7", Inputs: []view.Input{
			{ID: "fix", Label: "What fixed it"},
			{ID: "note", Label: "Note", Optional: true},
			{ID: "cause", Label: "Cause", Options: []view.Option{{Label: "Quota", Value: "quota"}}},
		}}
		must(t, r.OpenModal(t.Context(), click.TriggerID, modal.View(click)))
		expect(r.slack.Submit(primary, map[string]string{"What fixed it": "rebuilt", "cause": "Quota"}), chat.Request{
			Kind: chat.Submission, Thread: root, MessageTS: root, Action: "resolve", Value: "7",
			Fields: map[string]redact.Text{
				"fix": redacttest.Text("rebuilt"), "note": {}, "cause": redacttest.Text("quota"),
			},
		})
	})
}

func TestWhatNoPersonAskedIsOnlyAcknowledged(t *testing.T) {
	overBoth(t, func(t *testing.T, r rig, listen func(chat.Handler)) {
		handle, requests := recorder()
		listen(handle)
		r.post(t, chat.Post{Message: controls()})
		must(t, r.slack.Click(primary, r.slack.Messages(channel)[0], "Console"))
		const mention = `"type":"app_mention","user":"U0PRIMARY","channel":"C0INCIDENTS","ts":"1.000001","text":"<@U0FLOWMEDIC> resolve"`
		for _, event := range []string{
			mention + `,"bot_id":"B0OTHER"`, mention + `,"edited":{"ts":"2.000001"}`, `"type":"not_yet_invented"`,
		} {
			must(t, r.slack.Event("{"+event+"}"))
		}
		if len(requests) > 0 {
			t.Errorf("the handler got %+v", <-requests)
		}
		must(t, r.slack.Event("{"+mention+`,"blocks":"of a form that slack-go cannot read"}`))
		if len(requests) != 1 {
			t.Error("a person's mention was lost")
		}
	})
}

func TestAcksAndPanicsAreShownPrivately(t *testing.T) {
	overBoth(t, func(t *testing.T, r rig, listen func(chat.Handler)) {
		listen(func(_ context.Context, request chat.Request) string {
			if request.Text.String() == "crash" {
				panic("a bug")
			}
			return "heard " + string(request.Kind)
		})
		root := r.post(t, chat.Post{Message: controls()}).TS
		must(t, r.slack.Command(primary, channel, "crash"))
		must(t, r.slack.Command(primary, channel, "help"))
		must(t, r.slack.Click(primary, r.slack.Messages(channel)[0], "First"))
		must(t, r.slack.Mention(primary, channel, root, "help"))
		for text, thread := range map[string]string{
			"went wrong": "", "heard command": "", "heard action": "", "heard mention": root,
		} {
			answer, err := r.slack.Await(primary, text)
			must(t, err)
			if answer.Thread != thread {
				t.Errorf("%q is in thread %q, want %q", text, answer.Thread, thread)
			}
		}
		if shown := r.slack.Transcript(channel); strings.Contains(shown, "heard") {
			t.Errorf("the channel shows %s", shown)
		}
	})
}

func TestASlowHandlerDelaysNeitherSlackNorOthers(t *testing.T) {
	overBoth(t, func(t *testing.T, r rig, listen func(chat.Handler)) {
		release := make(chan struct{})
		listen(func(_ context.Context, request chat.Request) string {
			if request.Text.String() == "slow" {
				<-release
			}
			return "done with " + request.Text.String()
		})
		acked := make(chan error)
		go func() { acked <- r.slack.Command(primary, channel, "slow") }()
		must(t, r.clock.BlockUntilContext(t.Context(), 1))
		must(t, r.slack.Command(primary, channel, "quick"))
		r.clock.Advance(2 * time.Second)
		must(t, <-acked)
		close(release)
		_, err := r.slack.Await(primary, "done with slow")
		must(t, err)
	})
}

func TestSocketComesBack(t *testing.T) {
	r := start(t)
	handle, requests := recorder()
	r.slack.SetDown(true)
	r.overSocket(t, handle)
	outage := func() {
		for range 120 {
			must(t, r.clock.BlockUntilContext(t.Context(), 1))
			r.clock.Advance(30 * time.Second)
		}
		must(t, r.clock.BlockUntilContext(t.Context(), 1))
		r.slack.SetDown(false)
		r.clock.Advance(30 * time.Second)
	}
	for i, trouble := range []func(){outage, r.slack.DropSockets, r.slack.RefreshSockets, func() {
		r.slack.SetDown(true)
		outage()
	}} {
		trouble()
		must(t, r.slack.Command(primary, channel, "help"))
		if len(requests) != i+1 {
			t.Fatalf("%d requests after trouble %d", len(requests), i)
		}
	}
}

func TestSocketReportsARefusedToken(t *testing.T) {
	r := start(t, func(c *chat.Config) { c.AppToken = fakeslack.BotToken })
	for _, err := range []error{r.RunSocket(t.Context(), nil), r.CheckAppToken(t.Context())} {
		if e, ok := errors.AsType[*chat.Error](
			err,
		); !ok || e.Kind != chat.Misconfigured ||
			e.Code != "not_allowed_token_type" {
			t.Errorf("got %v", err)
		}
	}
}

func TestHTTPTakesOnlyWhatSlackSigned(t *testing.T) {
	const command, good = "user_id=U0PRIMARY&text=help", fakeslack.SigningSecret
	for name, test := range map[string]struct {
		path, body, configured, signed string
		age                            time.Duration
		status, handled                int
		answer                         string
	}{
		"good":         {"commands", command, good, good, 4 * time.Minute, 200, 1, ""},
		"wrong secret": {"commands", command, good, "another", 0, 401, 0, "signature"},
		"stale":        {"commands", command, good, good, 6 * time.Minute, 401, 0, "stale"},
		"future":       {"commands", command, good, good, -6 * time.Minute, 401, 0, "stale"},
		"no secret":    {"commands", command, "", "", 0, 401, 0, "signature"},
		"too large": {
			"commands", command + strings.Repeat("x", chat.MaxRequestBytes), good, good, 0, 413, 0, "1 MiB",
		},
		"ssl check": {"commands", "ssl_check=1", good, good, 0, 200, 0, ""},
		"malformed": {"interactions", "payload=%7B", good, good, 0, 400, 0, "malformed"},
		"verification": {
			"events", `{"type":"url_verification","challenge":"echo-me"}`, good, good, 0, 200, 0, "echo-me",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, func(c *chat.Config) { c.SigningSecret = test.configured })
			handle, requests := recorder()
			request := httptest.NewRequest(http.MethodPost, "/slack/"+test.path, strings.NewReader(test.body))
			request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
			fakeslack.Sign(request.Header, test.signed, test.body, time.Now().Add(-test.age))
			answer := httptest.NewRecorder()
			r.HTTPHandler(handle).ServeHTTP(answer, request)
			if answer.Code != test.status || len(requests) != test.handled ||
				!strings.Contains(answer.Body.String(), test.answer) {
				t.Errorf("got %d %q, and %d requests handled", answer.Code, answer.Body, len(requests))
			}
		})
	}
}
