package oncall_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/oncall"
)

func directory(_ context.Context, email string) (string, error) {
	return map[string]string{"first@example.com": "U0FIRST", "second@example.com": "U0SECOND",
		"third@example.com": "U0THIRD"}[email], nil
}

// A feed is a calendar's server, which answers 503 while it has no text, and the store of its last good copy.
type feed struct {
	*httptest.Server
	mu       sync.Mutex
	text     string
	requests int

	saved   []byte
	savedAt time.Time
}

func serve(t *testing.T, text string) *feed {
	f := &feed{text: text}
	f.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		f.mu.Lock()
		defer f.mu.Unlock()
		if f.requests++; f.text == "" {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		fmt.Fprint(w, f.text)
	}))
	t.Cleanup(f.Close)
	return f
}

func (f *feed) set(text string) (requestsSoFar int) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.text = text
	return f.requests
}

func (f *feed) rota(users map[string]string) *oncall.Rota {
	return oncall.New(config.Rota{Calendar: config.Secret(f.URL + "/private/sesame.ics"), Users: users}, oncall.Options{
		UserByEmail: directory,
		Load:        func(context.Context) ([]byte, time.Time, error) { return f.saved, f.savedAt, nil },
		Save: func(_ context.Context, data []byte, at time.Time) error {
			f.saved, f.savedAt = data, at
			return nil
		},
	})
}

func fixture(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name + ".ics")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func calendar(eventLines ...string) string {
	return "BEGIN:VCALENDAR\nBEGIN:VEVENT\n" + strings.Join(eventLines, "\n") + "\nEND:VEVENT\nEND:VCALENDAR\n"
}

func refreshed(t *testing.T, rota *oncall.Rota, now string) *oncall.Rota {
	t.Helper()
	if err := rota.Refresh(t.Context(), utc(now)); err != nil {
		t.Fatal(err)
	}
	return rota
}

func TestCalendars(t *testing.T) {
	for name, want := range map[string]map[string]string{
		"one-event-a-shift": {
			"2027-03-02 00:00": "U0FIRST/U0SECOND 03-01 09:00..03-15 09:00",
			"2027-03-10 00:00": "U0FIRST/U0SECOND 03-01 09:00..03-15 09:00",
			"2027-03-16 00:00": "U0SECOND/ 03-15 09:00..03-22 09:00",
			"2027-04-01 00:00": "/ 03-22 09:00..",
		},
		"recurring": { // New York springs forward on 14 March
			"2027-03-02 00:00": "U0FIRST/U0THIRD 03-01 14:00..03-08 14:00",
			"2027-03-15 12:30": "U0SECOND/U0FIRST 03-08 14:00..03-15 13:00",
			"2027-03-17 12:00": "U0NIGHT/U0FIRST 03-17 04:00..03-18 04:00", // an all-day cover
			"2027-03-19 00:00": "U0FIRST/U0THIRD 03-18 04:00..03-22 13:00",
			"2027-03-23 00:00": "U0THIRD/U0SECOND 03-22 13:00..03-29 13:00", // one occurrence given to another
			"2027-03-30 00:00": "/U0SECOND 03-29 13:00..04-05 13:00",        // one removed
			"2027-04-13 00:00": "/U0SECOND 04-12 13:00..04-19 13:00",        // one cancelled
		},
		"outlook-all-day": { // its zone is that of Helsinki, which springs forward on 28 March
			"2027-03-08 12:00": "U0FIRST/U0SECOND 03-07 22:00..03-08 22:00",
			"2027-03-15 12:00": "U0SECOND/U0FIRST 03-14 22:00..03-15 22:00", // swapped
			"2027-03-22 12:00": "/U0FIRST 03-15 22:00..03-22 22:00",         // moved to the next day
			"2027-03-29 12:00": "/U0FIRST 03-23 22:00..04-04 21:00",         // removed
			"2027-04-05 12:00": "U0FIRST/ 04-04 21:00..04-05 21:00",
		},
		"own-zones": {
			"2027-03-08 15:00": "U0FIRST/U0SECOND 03-08 14:00..03-08 22:00",
			"2027-03-15 15:00": "U0FIRST/U0SECOND 03-15 13:00..03-15 21:00",
			"2027-03-16 06:00": "U0SECOND/U0THIRD 03-16 03:30..03-16 11:30",
			"2027-03-17 10:00": "U0THIRD/U0FIRST 03-17 08:00..03-17 16:00",
		},
		"names-and-layers": {
			"2027-03-01 12:00": "U0NIGHT/U0SECOND 03-01 00:00..03-02 00:00",
			"2027-03-02 12:00": "U0SECOND/ 03-02 00:00..03-04 00:00",
			"2027-03-04 12:00": "WEEKEND/ 03-04 00:00..03-05 06:00",
		},
	} {
		t.Run(name, func(t *testing.T) {
			for _, newline := range []string{"\n", "\r\n"} {
				f := serve(t, strings.ReplaceAll(fixture(t, name), "\n", newline))
				expectShifts(
					t,
					refreshed(t, f.rota(map[string]string{"night desk": "U0NIGHT"}), "2027-03-02 00:00"),
					nil,
					want,
				)
			}
		})
	}
}

func TestEventForms(t *testing.T) {
	for want, lines := range map[string][]string{
		"03-02 08:00..03-02 16:00": {"DTSTART;TZID=W. Europe Standard Time:20270302T090000", "DURATION:PT8H"},
		"03-02 11:00..03-02 19:00": {"DTSTART;TZID=america/new_york:20270302T060000", "DURATION:PT8H"},
		"03-02 00:00..03-03 00:00": {"DTSTART;VALUE=DATE:20270302"},
		"03-02 09:00..03-02 17:00": {
			"DTSTART:20270201T090000Z", "DTEND:20270201T170000Z", "RDATE:20270215T090000Z,20270302T090000Z",
		},
		"02-27 09:00..03-04 09:00": {
			"DTSTART:20200101T090000Z", "DURATION:P1D", "RRULE:FREQ=DAILY", "EXDATE;VALUE=DATE:20270226,20270304",
		},
		"03-01 00:00..03-03 23:59": {"DTSTART:20270301T000000", "DTEND:20270301T235900", "RRULE:FREQ=DAILY;COUNT=3"},
	} {
		rota := refreshed(
			t,
			serve(t, calendar(append(lines, "SUMMARY:First@Example.com")...)).rota(nil),
			"2027-03-02 12:00",
		)
		expectShifts(t, rota, nil, map[string]string{"2027-03-02 12:00": "U0FIRST/ " + want})
	}
}

func TestLastGoodCopyServesAndSurvivesARestart(t *testing.T) {
	f := serve(t, fixture(t, "one-event-a-shift"))
	running := refreshed(t, refreshed(t, f.rota(nil), "2027-03-02 00:00"), "2027-03-02 00:04")
	if requests := f.set(""); requests != 1 {
		t.Errorf("%d requests for a fresh feed", requests)
	}
	for _, rota := range []*oncall.Rota{running, f.rota(nil)} {
		if err := rota.Refresh(t.Context(), utc("2027-03-16 00:00")); err == nil {
			t.Error("no error while the feed is down")
		}
		if lastGood, stale := rota.Stale(); !stale || !lastGood.Equal(utc("2027-03-02 00:00")) {
			t.Errorf("Stale() = %s, %v", lastGood, stale)
		}
		expectShifts(t, rota, nil, map[string]string{"2027-03-16 00:00": "U0SECOND/ 03-15 09:00..03-22 09:00"})
	}
	f.set(fixture(t, "one-event-a-shift"))
	if _, stale := refreshed(t, running, "2027-03-16 00:01").Stale(); stale {
		t.Error("stale after the feed came back")
	}

	other := serve(t, "")
	other.saved = f.saved
	rota := other.rota(nil)
	_ = rota.Refresh(t.Context(), utc("2027-03-16 00:00"))
	expectShifts(t, rota, nil, map[string]string{"2027-03-16 00:00": "/ .."})
}

func TestStartHoldsWhenTheFeedForgetsItsPast(t *testing.T) {
	f := serve(t, "")
	for _, day := range []string{"01", "05", "09"} {
		f.set(calendar("SUMMARY:first@example.com", "DTSTART:202703"+day+"T000000Z", "DTEND:20270601T000000Z"))
		expectShifts(
			t,
			refreshed(t, f.rota(nil), "2027-04-"+day+" 00:00"),
			nil,
			map[string]string{"2027-04-10 00:00": "U0FIRST/ 03-01 00:00..06-01 00:00"},
		)
	}
	f.set(calendar("SUMMARY:first@example.com", "DTSTART:20270901T000000Z", "DTEND:20270902T000000Z"))
	expectShifts(
		t,
		refreshed(t, f.rota(nil), "2027-08-01 00:00"),
		nil,
		map[string]string{"2027-08-01 00:00": "/U0FIRST 06-01 00:00..09-01 00:00"},
	)
}

func TestBadFeedsSayWhyAndHideTheAddress(t *testing.T) {
	for want, text := range map[string]string{
		"503":                    "",
		"not that of its web":    "<html>Sign in</html>",
		"not a whole":            fixture(t, "recurring")[:400],
		"no shifts":              "BEGIN:VCALENDAR\nVERSION:2.0\nEND:VCALENDAR",
		"is over":                strings.Repeat("x", oncall.MaxFeedBytes+1),
		"unknown time zone":      calendar("DTSTART;TZID=Mars/Olympus:20270301T090000"),
		"needs one DTSTART":      calendar("SUMMARY:x"),
		"not a date":             calendar("DTSTART:tomorrow"),
		"repeat by days":         calendar("DTSTART:20270301T090000Z", "RRULE:FREQ=SECONDLY"),
		"repeats more than":      calendar("DTSTART:19700301T090000Z", "RRULE:FREQ=HOURLY"),
		"the rota's calendar: d": "closed",
	} {
		f := serve(t, text)
		if text == "closed" {
			f.Close()
		}
		got := fmt.Sprint(f.rota(nil).Refresh(t.Context(), utc("2027-03-02 00:00")))
		if !strings.Contains(got, want) || strings.Contains(got, "sesame") {
			t.Errorf("got %q, want %q and no address", got, want)
		}
	}
}

func TestAnAllDaySwapHoldsInAnyZone(t *testing.T) {
	feed := serve(t, fixture(t, "outlook-all-day"))
	for _, name := range []string{"UTC", "America/Los_Angeles", "Asia/Tokyo"} {
		zone, _ := time.LoadLocation(name)
		rota := oncall.New(
			config.Rota{Calendar: config.Secret(feed.URL), Zone: zone},
			oncall.Options{UserByEmail: directory},
		)
		refreshed(t, rota, "2027-03-02 00:00")
		for day, want := range map[int]string{15: "U0SECOND", 22: "", 23: "U0FIRST", 29: "", 36: "U0FIRST", 43: ""} {
			if got, _ := rota.At(time.Date(2027, 3, day, 12, 0, 0, 0, zone), nil); got.Primary != want {
				t.Errorf("%s, day %d: %q is on call, want %q", name, day, got.Primary, want)
			}
		}
	}
}

func TestOpsgeniesScheduleIsNoPerson(t *testing.T) {
	feed := serve(t, calendar("DTSTART:20270301T090000Z", "DTEND:20270308T090000Z",
		"SUMMARY:Late (user) is on call for schedule: Night Desk."))
	for want, users := range map[string]map[string]string{
		"U0LATE": {"late": "U0LATE", "night desk": "U0NIGHT"},
		"Late":   {"night desk": "U0NIGHT"},
	} {
		expectShifts(t, refreshed(t, feed.rota(users), "2027-03-02 00:00"), nil,
			map[string]string{"2027-03-02 00:00": want + "/ 03-01 09:00..03-08 09:00"})
	}
}
