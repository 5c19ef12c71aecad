package oncall_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/oncall"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakepager"
	"github.com/flowmedic/flowmedic/diagnostics/redact/redacttest"
)

type pagerRig struct {
	*fakepager.Server
	clock  *clockwork.FakeClock
	reader *oncall.AlertReader
	// pagers are by their key in the server.
	pagers map[string]oncall.Pager
}

var routingKey = fakepager.Key("sesame")

func startPagers(t *testing.T) pagerRig {
	clock := clockwork.NewFakeClockAt(time.Unix(1_800_000_000, 0))
	server := fakepager.Start(clock)
	t.Cleanup(func() {
		server.Close()
		if rejected := server.Rejected(); len(rejected) > 0 {
			t.Errorf("rejected: %q", rejected)
		}
	})
	cfg := config.Config{PagerDutyURL: server.URL + "/v2/enqueue", PagerDutyAPIKey: fakepager.APIKey}
	pagers := oncall.PagersOf(cfg, config.Route{
		PagerDutyKey: config.Secret(routingKey),
		Webhook:      config.Webhook{URL: config.Secret(server.WebhookURL("sesame")), Secret: fakepager.WebhookSecret},
	}, clock)
	return pagerRig{server, clock, oncall.NewAlertReader(cfg), map[string]oncall.Pager{
		routingKey: pagers[oncall.PagerDutyName], "sesame": pagers[oncall.WebhookName],
	}}
}

func TestPagersFollowOneAlert(t *testing.T) {
	r := startPagers(t)
	for key, pager := range r.pagers {
		event := oncall.Event{
			DedupKey: strings.Repeat(
				"incident",
				40,
			),
			Summary: redacttest.Text(strings.Repeat("€", 400)),
			Link:    "https://chat.example.com/1",
		}
		for _, step := range []struct {
			action oncall.Action
			status string
		}{
			{oncall.Trigger, "triggered"}, {oncall.Trigger, "triggered"},
			{oncall.Acknowledge, "acknowledged"}, {oncall.Resolve, "resolved"},
		} {
			event.Action = step.action
			err := pager.Send(t.Context(), event)
			if got := r.Incidents(key); err != nil || len(got) != 1 || got[0].Status != step.status {
				t.Fatalf("%T after %s: %+v, %v", pager, step.action, got, err)
			}
		}
		if first := r.Events(key)[0]; first.Link != event.Link ||
			!strings.HasPrefix(first.Summary, strings.Repeat("€", 341)) {
			t.Errorf("%T sent %+v", pager, first)
		}
	}
}

func TestPagersTellRefusalsFromOutages(t *testing.T) {
	r := startPagers(t)
	check := func(err error, refused bool) {
		t.Helper()
		if err == nil || errors.Is(err, oncall.ErrRefused) != refused || strings.Contains(err.Error(), "sesame") {
			t.Errorf("got %v, want refused: %v", err, refused)
		}
	}
	event := oncall.Event{Action: oncall.Resolve, DedupKey: "id"}
	for status, refused := range map[int]bool{400: true, 403: true, 408: false, 429: false, 502: false} {
		for key, pager := range r.pagers {
			r.Fail(key, status)
			check(pager.Send(t.Context(), event), refused)
		}
		r.Fail(fakepager.APIKey, status)
		_, err := r.reader.Read(t.Context(), "id", r.clock.Now())
		check(err, refused)
	}
	r.Close()
	for _, pager := range r.pagers {
		check(pager.Send(t.Context(), event), false)
	}
}

func TestWebhookFormatAndRedirects(t *testing.T) {
	requests := make(chan string, 10)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		requests <- fmt.Sprintf("%s.%s %s", r.Header.Get("Flowmedic-Timestamp"), body,
			r.Header.Get("Flowmedic-Signature"))
		http.Redirect(w, r, "/elsewhere", http.StatusTemporaryRedirect)
	}))
	defer server.Close()
	clock := clockwork.NewFakeClockAt(time.Unix(1_800_000_000, 0))
	pager := oncall.NewWebhook(config.Webhook{URL: config.Secret(server.URL), Secret: "sesame"}, clock)
	err := pager.Send(t.Context(), oncall.Event{Action: oncall.Resolve, DedupKey: "7"})
	if !errors.Is(err, oncall.ErrRefused) || len(requests) != 1 {
		t.Fatalf("%d requests, %v", len(requests), err)
	}
	// The signature is from `openssl dgst -sha256 -hmac sesame`.
	const want = `1800000000.{"version":1,"action":"resolve","dedup_key":"7"} ` +
		"v1=0ba9177eb37e1a9f6b25558ed962a436bb4df5a0f34ad04cd3b0bab24a588d90"
	if got := <-requests; got != want {
		t.Errorf("got %s", got)
	}
}

func TestAlertsAreReadBack(t *testing.T) {
	r := startPagers(t)
	began, id := r.clock.Now(), strings.Repeat("incident", 40)
	send := func(action oncall.Action) {
		r.clock.Advance(time.Minute)
		if err := r.pagers[routingKey].Send(t.Context(), oncall.Event{Action: action, DedupKey: id}); err != nil {
			t.Fatal(err)
		}
	}
	want := func(status oncall.AlertStatus, by string) {
		t.Helper()
		if got, err := r.reader.Read(t.Context(), id, began); err != nil || got.Status != status || got.By != by {
			t.Errorf("got %+v, %v; want %q by %q", got, err, status, by)
		}
	}
	r.Swallow(routingKey, true)
	send(oncall.Trigger)
	want(oncall.NoIncident, "")
	r.Swallow(routingKey, false)
	send(oncall.Trigger)
	want(oncall.Triggered, "")
	r.Acknowledge(routingKey, "Night Desk")
	want(oncall.Acknowledged, "Night Desk")
	r.Resolve(routingKey, "Day Desk")
	want(oncall.Resolved, "Day Desk")
	send(oncall.Trigger)
	want(oncall.Triggered, "")
	send(oncall.Resolve)
	want(oncall.Resolved, "")
}

func TestAMergedIncidentIsNotResolved(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"incidents": [
			{"status": "resolved", "resolve_reason": {"type": "merge_resolve_reason", "incident": {"id": "Q1"}},
			 "last_status_change_by": {"type": "user_reference", "summary": "Day Desk"}},
			{"id": "Q1", "status": "triggered", "resolve_reason": null}]}`)
	}))
	defer server.Close()
	reader := oncall.NewAlertReader(config.Config{PagerDutyURL: server.URL, PagerDutyAPIKey: "sesame"})
	if got, err := reader.Read(t.Context(), "id", time.Now()); err != nil || got.Status != oncall.Triggered {
		t.Errorf("got %+v, %v", got, err)
	}
}
