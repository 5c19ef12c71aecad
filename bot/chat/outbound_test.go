package chat_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
)

func hello() chat.Post {
	return chat.Post{Channel: channel, Key: "k", Message: chat.Message{Text: "hello"}}
}

func TestErrorsHaveTheirKinds(t *testing.T) {
	r := start(t)
	codes := func(codes ...string) (faults []fakeslack.Fault) {
		for _, code := range codes {
			faults = append(faults, fakeslack.Fault{Code: code})
		}
		return faults
	}
	for want, faults := range map[chat.ErrorKind][]fakeslack.Fault{
		chat.ChannelUnusable: codes("not_in_channel", "channel_not_found", "is_archived", "is_inactive",
			"restricted_action", "restricted_action_thread_locked"),
		chat.MessageGone: codes("message_not_found", "cant_update_message", "edit_window_closed"),
		chat.Misconfigured: append(codes("token_revoked", "account_inactive", "missing_scope", "invalid_auth"),
			fakeslack.Fault{Status: 404}),
		chat.Rejected: codes("invalid_blocks", "msg_blocks_too_long", "msg_too_long", "block_mismatch",
			"not_yet_invented"),
		chat.Throttled:   append(codes("ratelimited", "rate_limited"), fakeslack.Fault{Status: 429}),
		chat.Unavailable: codes("service_unavailable"),
		chat.Unsure: append(codes("fatal_error", "internal_error"), fakeslack.Fault{Status: 500},
			fakeslack.Fault{Status: 503}, fakeslack.Fault{Drop: true}),
	} {
		for _, fault := range faults {
			r.slack.SetFault(func(fakeslack.Call) fakeslack.Fault { return fault })
			before := r.slack.Calls("chat.postMessage")
			_, err := r.Post(t.Context(), hello())
			e, ok := errors.AsType[*chat.Error](err)
			if !ok || e.Kind != want || (e.RetryAfter > 0) != (want == chat.Throttled) ||
				r.slack.Calls("chat.postMessage") != before+1 {
				t.Errorf(
					"%+v: got %v after %d calls, want %s after one",
					fault,
					err,
					r.slack.Calls("chat.postMessage")-before,
					want,
				)
			}
			if _, err := r.Channel(t.Context(), channel); want == chat.Unsure && chat.KindOf(err) != chat.Unavailable {
				t.Errorf("%+v: a read gave %v", fault, err)
			}
		}
	}
}

func TestRetryAfterIsSlacks(t *testing.T) {
	r := start(t)
	r.slack.SetFault(func(fakeslack.Call) fakeslack.Fault {
		return fakeslack.Fault{Status: 429, RetryAfter: 47 * time.Second}
	})
	_, err := r.Post(t.Context(), hello())
	if e, ok := errors.AsType[*chat.Error](err); !ok || e.RetryAfter != 47*time.Second {
		t.Errorf("got %#v", err)
	}
}

func TestAPostThatNeverLeftIsNotUnsure(t *testing.T) {
	r := start(t)
	r.slack.Close()
	if _, err := r.Post(t.Context(), hello()); chat.KindOf(err) != chat.Unavailable {
		t.Errorf("got %v", err)
	}
}

func TestAPostWithoutAnAnswerIsUnsureAndCanBeFound(t *testing.T) {
	for _, name := range []string{"dropped", "given up"} {
		t.Run(name, func(t *testing.T) {
			r := start(t)
			r.post(t, chat.Post{}) // net/http repeats some requests on a reused connection
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			r.slack.SetFault(func(call fakeslack.Call) fakeslack.Fault {
				if call.Stored && name == "given up" {
					cancel()
				}
				return fakeslack.Fault{Drop: call.Stored}
			})
			if _, err := r.Post(ctx, hello()); chat.KindOf(err) != chat.Unsure {
				t.Errorf("got %v", err)
			}
			r.slack.SetFault(nil)
			if found, err := r.Find(t.Context(), channel, "", "k", r.clock.Now()); err != nil || len(found) != 1 {
				t.Errorf("found %v, %v", found, err)
			}
		})
	}
}

func TestFindReadsEveryPage(t *testing.T) {
	r := start(t)
	r.post(t, chat.Post{Key: "wanted"})
	r.clock.Advance(time.Hour)
	root := r.post(t, chat.Post{Key: "root"}).TS
	for _, thread := range []string{"", root} {
		var want []string
		for i := range 320 {
			if i%319 == 0 {
				want = append(want, r.post(t, chat.Post{Thread: thread, Key: "wanted"}).TS)
			}
			r.post(t, chat.Post{Thread: thread, Key: fmt.Sprint("wanted", i)})
		}
		must(t, r.Update(t.Context(), channel, want[0], chat.Message{Text: "edited"}))
		found, err := r.Find(
			t.Context(),
			channel,
			thread,
			"wanted",
			r.clock.Now().Add(time.Minute),
		) // our clock is ahead
		if err != nil || !slices.Equal(found, want) {
			t.Errorf("thread %q: found %v, %v; want %v", thread, found, err, want)
		}
	}

	r.slack.SetFault(
		func(call fakeslack.Call) fakeslack.Fault { return fakeslack.Fault{Drop: call.Args.Get("cursor") != ""} },
	)
	if found, err := r.Find(t.Context(), channel, "", "wanted", time.Time{}); err == nil {
		t.Errorf("a look-up that missed a page found %v", found)
	}
}

func TestADeletedRoot(t *testing.T) {
	r := start(t)
	root := r.post(t, chat.Post{}).TS
	for range 2 {
		must(t, r.Delete(t.Context(), channel, root))
	}
	if err := r.Update(t.Context(), channel, root, chat.Message{Text: "edited"}); chat.KindOf(err) != chat.MessageGone {
		t.Errorf("an edit gave %v", err)
	}
	stray := r.post(t, chat.Post{Thread: root, Key: "reply"})
	found, err := r.Find(t.Context(), channel, root, "reply", r.clock.Now())
	if stray.Thread != "" || err != nil || !slices.Equal(found, []string{stray.TS}) {
		t.Errorf("posted %+v, found %v, %v", stray, found, err)
	}
}

func TestRejectedBlocksFallBack(t *testing.T) {
	for refused, wantBlocks := range map[string]bool{"data_visualization": true, "type": false} {
		r := start(t)
		var b view.Builder
		b.Text("the cause <!here>")
		b.Chart(
			diagnostics.Chart{
				Title:  "Lag",
				Unit:   "s",
				Points: []diagnostics.Point{{At: r.clock.Now()}, {At: r.clock.Now().Add(time.Hour), Value: 9}},
			},
		)
		message := b.Message("notification")
		r.slack.SetFault(func(call fakeslack.Call) fakeslack.Fault {
			if call.Args.Get("parse") != "none" || call.Args.Get("unfurl_links") != "false" ||
				call.Args.Get("unfurl_media") != "false" {
				t.Errorf("%s lets Slack make links: %v", call.Method, call.Args)
			}
			if strings.Contains(call.Args.Get("blocks"), refused) {
				return fakeslack.Fault{Code: "invalid_blocks"}
			}
			return fakeslack.Fault{}
		})
		r.post(t, chat.Post{Message: message})
		must(t, r.Update(t.Context(), channel, r.post(t, chat.Post{}).TS, message))
		must(t, r.Respond(t.Context(), r.command(t), message, false))
		shown := append(r.slack.Messages(channel), r.slack.Private(primary)...)
		for _, m := range shown {
			if text := m.String(); !strings.Contains(text, "the cause <!here>\nLag ▁█") ||
				(m.Blocks != nil) != wantBlocks ||
				m.Pinged != nil {
				t.Errorf("with %s refused, Slack shows %q with blocks %s", refused, text, m.Blocks)
			}
		}
		if len(shown) != 3 {
			t.Errorf("Slack shows %d messages, want 3", len(shown))
		}
	}
}

// command returns a slash command as a handler gets it.
func (r rig) command(t *testing.T) chat.Request {
	handle, requests := recorder()
	r.overHTTP(t, handle)
	must(t, r.slack.Command(primary, channel, "help"))
	return <-requests
}

func TestRespondOutlastsTheResponseURL(t *testing.T) {
	r := start(t)
	busy, late := r.command(t), r.command(t)
	for range 6 {
		must(t, r.Respond(t.Context(), busy, chat.Message{Text: "page"}, false))
	}
	r.clock.Advance(31 * time.Minute)
	must(t, r.Respond(t.Context(), late, chat.Message{Text: "late"}, false))
	if shown, direct := len(r.slack.Private(primary)), r.slack.Calls("chat.postEphemeral"); shown != 7 || direct != 2 {
		t.Errorf("%d answers, %d of them through the Web API; want 7 and 2", shown, direct)
	}
}

func TestRespondReplacesOnlyPrivateMessages(t *testing.T) {
	r := start(t)
	r.post(t, chat.Post{Message: controls()})
	must(t, r.Respond(t.Context(), r.command(t), controls(), false))
	handle, requests := recorder()
	r.overHTTP(t, handle)
	for _, clicked := range []fakeslack.Message{r.slack.Private(primary)[0], r.slack.Messages(channel)[0]} {
		must(t, r.slack.Click(primary, clicked, "First"))
		must(t, r.Respond(t.Context(), <-requests, chat.Message{Text: "next page"}, true))
	}
	if private := r.slack.Private(
		primary,
	); len(private) != 2 || private[0].Text != "next page" ||
		r.slack.Messages(channel)[0].Edits != 0 {
		t.Errorf("private: %v; channel: %s", private, r.slack.Transcript(channel))
	}
}

func TestRespondSendsOnlyToSlack(t *testing.T) {
	r := start(t)
	elsewhere := httptest.NewServer(
		http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("an answer went to another host") }),
	)
	defer elsewhere.Close()
	must(
		t,
		r.Respond(
			t.Context(),
			chat.Request{User: primary, Channel: channel, ResponseURL: elsewhere.URL},
			chat.Message{Text: "log text"},
			false,
		),
	)
	if len(r.slack.Private(primary)) != 1 {
		t.Error("the answer was lost")
	}

	request := r.command(t)
	r.slack.SetFault(func(fakeslack.Call) fakeslack.Fault { return fakeslack.Fault{Drop: true} })
	if err := r.Respond(
		t.Context(),
		request,
		chat.Message{Text: "x"},
		false,
	); err == nil ||
		strings.Contains(err.Error(), request.ResponseURL) {
		t.Errorf("got %v", err)
	}
}

func TestUploadAndPermalink(t *testing.T) {
	r := start(t)
	root := r.post(t, chat.Post{}).TS
	must(
		t,
		r.Upload(t.Context(), chat.File{Channel: channel, Thread: root, Name: "evidence.json", Content: []byte("{}")}),
	)
	if file := r.slack.Threads(channel)[0].Replies[0].File; file.Name != "evidence.json" ||
		string(file.Content) != "{}" {
		t.Errorf("got %+v", file)
	}
	if link, err := r.Permalink(
		t.Context(),
		channel,
		root,
	); err != nil ||
		!strings.HasSuffix(link, strings.Replace(root, ".", "", 1)) {
		t.Errorf("got %q, %v", link, err)
	}
}

func TestAChannelIsSeenToBecomeShared(t *testing.T) {
	r := start(t)
	for _, step := range []struct {
		wait   time.Duration
		shared bool
	}{{0, false}, {59 * time.Second, false}, {time.Second, true}} {
		r.clock.Advance(step.wait)
		if got, err := r.Channel(t.Context(), channel); err != nil || got.Shared != step.shared || !got.Member {
			t.Errorf("after %v: %+v, %v", step.wait, got, err)
		}
		r.slack.SetChannel(fakeslack.Channel{ID: channel, Shared: true})
	}
}

func TestPeople(t *testing.T) {
	r := start(t)
	r.slack.SetUser(fakeslack.User{ID: primary, Email: "primary@example.com"})
	r.slack.SetUser(fakeslack.User{ID: "U0LEFT", Email: "left@example.com", Deactivated: true})
	r.slack.SetUser(fakeslack.User{ID: "U0VENDOR", Outsider: true})
	for email, want := range map[string]string{
		"primary@example.com": primary, "left@example.com": "", "nobody@example.com": "",
	} {
		if got, err := r.UserByEmail(t.Context(), email); got != want || err != nil {
			t.Errorf("%s is %q, %v", email, got, err)
		}
	}
	for user, want := range map[string]bool{primary: false, "U0VENDOR": true, "": true} {
		if got, err := r.Outsider(
			t.Context(),
			chat.Request{Team: fakeslack.Team, User: user},
		); got != want ||
			err != nil {
			t.Errorf("Outsider(%q) = %v, %v", user, got, err)
		}
	}
	if self, err := r.Identity(
		t.Context(),
	); err != nil || self.User != fakeslack.BotUser ||
		!slices.Equal(self.Scopes, chat.Scopes()) {
		t.Errorf("got %+v, %v", self, err)
	}
}
