package oncall_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/PagerDuty/go-pagerduty"

	"github.com/flowmedic/flowmedic/bot/oncall"
)

func pagerAnswering(t *testing.T, status int) (*oncall.Pager, <-chan pagerduty.V2Event) {
	events := make(chan pagerduty.V2Event, 3)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var event pagerduty.V2Event
		if err := json.NewDecoder(r.Body).Decode(&event); err != nil || r.URL.Path != "/v2/enqueue" {
			t.Errorf("%s: %v", r.URL.Path, err)
		}
		events <- event
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		fmt.Fprint(w, `{"status": "as given"}`)
	}))
	t.Cleanup(server.Close)
	return oncall.NewPager(server.URL + "/v2/enqueue"), events
}

func TestPagerFollowsOneAlertWithinPagerDutysLimits(t *testing.T) {
	pager, events := pagerAnswering(t, http.StatusAccepted)
	id := strings.Repeat("incident", 40)
	err := errors.Join(
		pager.Trigger(t.Context(), "sesame", oncall.Alert{DedupKey: id, Summary: strings.Repeat("€", 400), Link: "https://chat.example.com/thread"}),
		pager.Acknowledge(t.Context(), "sesame", id),
		pager.Resolve(t.Context(), "sesame", id),
	)
	if err != nil {
		t.Fatal(err)
	}
	trigger := <-events
	if trigger.Action != "trigger" || trigger.Payload.Summary != strings.Repeat("€", 341) || trigger.Payload.Source == "" ||
		trigger.ClientURL != "https://chat.example.com/thread" || trigger.DedupKey == "" || len(trigger.DedupKey) > 255 {
		t.Errorf("trigger = %+v", trigger)
	}
	for _, action := range []string{"acknowledge", "resolve"} {
		if event := <-events; event.Action != action || event.DedupKey != trigger.DedupKey || event.RoutingKey != "sesame" {
			t.Errorf("%s = %+v", action, event)
		}
	}
}

func TestPagerTellsRefusalsFromOutages(t *testing.T) {
	for status, refused := range map[int]bool{400: true, 403: true, 408: false, 429: false, 502: false} {
		pager, _ := pagerAnswering(t, status)
		if err := pager.Resolve(t.Context(), "sesame", "id"); err == nil || errors.Is(err, oncall.ErrRefused) != refused {
			t.Errorf("%d: %v", status, err)
		}
	}
}
