package config_test

import (
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
)

func utc(t *testing.T, text string) time.Time {
	t.Helper()
	at, err := time.Parse("2006-01-02 15:04", text)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

// In 2027 Berlin's clocks change on 28 March and 31 October at 01:00 UTC, and Santiago skips midnight on 5 September.
func TestCronAcrossDaylightSaving(t *testing.T) {
	for _, test := range []struct {
		schedule, zone string
		due            []string // consecutive, in UTC
	}{
		{"0 6 * * *", "Europe/Berlin", []string{"2027-03-27 05:00", "2027-03-28 04:00", "2027-03-29 04:00"}},
		{"30 2 * * *", "Europe/Berlin", []string{"2027-03-27 01:30", "2027-03-28 01:30", "2027-03-29 00:30"}},
		{"30 2 * * *", "Europe/Berlin", []string{"2027-10-30 00:30", "2027-10-31 01:30", "2027-11-01 01:30"}},
		{"30 * * * *", "Europe/Berlin", []string{"2027-03-28 00:30", "2027-03-28 01:30", "2027-03-28 02:30"}},
		{"*/30 * * * *", "Europe/Berlin", []string{
			"2027-10-30 23:30", "2027-10-31 00:00", "2027-10-31 00:30", "2027-10-31 01:00", "2027-10-31 01:30",
			"2027-10-31 02:00",
		}},
		{"@daily", "America/Santiago", []string{"2027-09-04 04:00", "2027-09-05 04:00", "2027-09-06 03:00"}},
		{"0 9 * * mon-fri", "Asia/Kolkata", []string{"2027-01-08 03:30", "2027-01-11 03:30"}},
		{"0 0 29 2 *", "UTC", []string{"2024-02-29 00:00", "2028-02-29 00:00"}},
	} {
		zone, _ := time.LoadLocation(test.zone)
		schedule, err := config.ParseCron(test.schedule, zone)
		if err != nil {
			t.Fatal(err)
		}
		for i := range len(test.due) - 1 {
			previous, next := utc(t, test.due[i]), utc(t, test.due[i+1])
			for _, now := range []time.Time{
				previous, previous.Add(next.Sub(previous) / 2), next.Add(-time.Millisecond),
			} {
				if p, n := schedule.Previous(now), schedule.Next(now); !p.Equal(previous) || !n.Equal(next) {
					t.Errorf("%q at %v: between %v and %v", test.schedule, now, p.UTC(), n.UTC())
				}
			}
		}
	}
}

func TestPagingHours(t *testing.T) {
	hours := parse(t, `
defaults:
  paging_hours:
    - {days: [mon, tue, wed, thu], from: 8am, to: "18:00", time_zone: Europe/Berlin}
    - {days: fri, from: "22:00", to: "02:00", time_zone: Europe/Berlin}
`).RouteNamed("default").PagingHours
	for now, want := range map[string]string{
		"2027-03-25 06:59": "2027-03-25 07:00", // Thursday
		"2027-03-25 16:59": "2027-03-25 16:59",
		"2027-03-25 17:00": "2027-03-26 21:00",
		"2027-03-27 00:30": "2027-03-27 00:30", // Friday's window, on Saturday
		"2027-03-27 01:00": "2027-03-29 06:00", // in summer time
	} {
		if got := hours.Next(utc(t, now)); !got.Equal(utc(t, want)) {
			t.Errorf("Next(%s) = %v, want %s", now, got.UTC(), want)
		}
	}
	if now := utc(t, "2027-03-27 01:00"); !(config.PagingHours{}).Next(now).Equal(now) {
		t.Error("a route without paging hours waits")
	}
}

func BenchmarkCronPrevious(b *testing.B) {
	zone, _ := time.LoadLocation("Europe/Berlin")
	now := time.Date(2027, 3, 22, 3, 12, 0, 0, time.UTC)
	for _, text := range []string{"0 6 * * *", "0 * * * *", "* * * * *"} {
		schedule, _ := config.ParseCron(text, zone)
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				schedule.Previous(now)
			}
		})
	}
}
