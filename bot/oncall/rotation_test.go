package oncall_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/oncall"
)

const minuteLayout = "2006-01-02 15:04"

func utc(text string) time.Time {
	t, err := time.Parse(minuteLayout, text)
	if err != nil {
		panic(err)
	}
	return t
}

// show writes a shift as "primary/backup start..end", in UTC.
func show(s oncall.Shift) string {
	format := func(t time.Time) string {
		if t.IsZero() {
			return ""
		}
		return t.Format("01-02 15:04")
	}
	return fmt.Sprintf("%s%s/%s %s..%s", s.Primary, s.Label, s.Backup, format(s.Start), format(s.End))
}

func expectShifts(t *testing.T, rota *oncall.Rota, overrides []oncall.Override, want map[string]string) {
	t.Helper()
	for now, shift := range want {
		if current, _ := rota.At(utc(now), overrides); show(current) != shift {
			t.Errorf("at %s: got %q, want %q", now, show(current), shift)
		}
	}
}

func rotation(zoneName, start string, shift time.Duration, people ...string) config.Rota {
	zone, err := time.LoadLocation(zoneName)
	if err != nil {
		panic(err)
	}
	at, _ := time.ParseInLocation(minuteLayout, start, zone)
	return config.Rota{Zone: zone, Start: at, Shift: shift, People: people}
}

const week = 7 * 24 * time.Hour

func TestRotationKeepsItsHourAcrossDaylightSaving(t *testing.T) {
	rota := oncall.New(rotation("Europe/Berlin", "2027-03-15 09:00", week, "U0A", "U0B", "U0C"), oncall.Options{})
	expectShifts(t, rota, nil, map[string]string{
		"2027-03-01 00:00": "/U0A ..03-15 08:00",
		"2027-03-29 06:59": "U0B/U0C 03-22 08:00..03-29 07:00",
		"2027-03-29 07:00": "U0C/U0A 03-29 07:00..04-05 07:00",
		"2027-11-01 07:30": "U0C/U0A 10-25 07:00..11-01 08:00",
	})
	if _, next := rota.At(utc("2027-03-23 00:00"), nil); show(next) != "U0C/U0A 03-29 07:00..04-05 07:00" {
		t.Errorf("next = %s", show(next))
	}
}

func TestOnePersonsAdjacentShiftsAreOne(t *testing.T) {
	expectShifts(
		t,
		oncall.New(rotation("UTC", "2027-01-04 09:00", week, "U0A", "U0B", "U0A"), oncall.Options{}),
		nil,
		map[string]string{
			"2027-01-19 00:00": "U0A/U0B 01-18 09:00..02-01 09:00",
			"2027-01-30 00:00": "U0A/U0B 01-18 09:00..02-01 09:00",
		},
	)
	expectShifts(
		t,
		oncall.New(rotation("UTC", "2027-01-04 09:00", week, "U0A"), oncall.Options{}),
		nil,
		map[string]string{
			"2031-06-01 00:00": "U0A/ 01-04 09:00..",
		},
	)
}

func TestOverrides(t *testing.T) {
	rota := oncall.New(rotation("UTC", "2027-01-04 09:00", week, "U0A", "U0B", "U0C"), oncall.Options{})
	expectShifts(t, rota, []oncall.Override{
		{User: "U0X", Start: utc("2027-01-05 00:00"), End: utc("2027-01-07 00:00")},
		{User: "U0Y", Start: utc("2027-01-06 00:00"), End: utc("2027-01-06 12:00")},
		{User: "U0B", Start: utc("2027-01-10 00:00"), End: utc("2027-01-11 09:00")},
	}, map[string]string{
		"2027-01-04 10:00": "U0A/U0B 01-04 09:00..01-05 00:00",
		"2027-01-05 10:00": "U0X/U0B 01-05 00:00..01-06 00:00",
		"2027-01-06 10:00": "U0Y/U0B 01-06 00:00..01-06 12:00",
		"2027-01-08 10:00": "U0A/U0B 01-07 00:00..01-10 00:00",
		"2027-01-10 10:00": "U0B/U0C 01-10 00:00..01-18 09:00",
		"2027-01-12 10:00": "U0B/U0C 01-10 00:00..01-18 09:00",
	})
}

func TestRotationByEmail(t *testing.T) {
	settings := rotation("UTC", "2027-01-04 09:00", week, "first@example.com", "gone@example.com")
	settings.Backup = "U0LEAD"
	down := true
	rota := oncall.New(settings, oncall.Options{UserByEmail: func(ctx context.Context, email string) (string, error) {
		if down {
			return "", errors.New("unavailable")
		}
		return directory(ctx, email)
	}})
	now := utc("2027-01-05 00:00")
	if err := rota.Refresh(t.Context(), now); err == nil {
		t.Error("no error while Slack is down")
	}
	down = false
	if err := rota.Refresh(t.Context(), now.Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	expectShifts(t, rota, nil, map[string]string{
		"2027-01-05 00:00": "U0FIRST/U0LEAD 01-04 09:00..01-11 09:00",
		"2027-01-12 00:00": "gone@example.com/U0LEAD 01-11 09:00..01-18 09:00",
	})
	if got := rota.Unmapped(); !slices.Equal(got, []string{"gone@example.com"}) {
		t.Errorf("unmapped = %v", got)
	}
}

// The bot posts a handoff for each new Start, so a shift must look the same from every moment within it.
func TestShiftsAreStable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		minutes := func(label string, most int) time.Duration {
			return time.Duration(rapid.IntRange(0, most).Draw(t, label)) * time.Minute
		}
		person := rapid.SampledFrom([]string{"U0A", "U0B", "U0C"})
		settings := rotation(
			rapid.SampledFrom(
				[]string{"America/New_York", "Australia/Lord_Howe", "America/Santiago"},
			).Draw(
				t,
				"zone",
			),
			"2027-03-01 02:30",
			rapid.SampledFrom([]time.Duration{time.Hour, 12 * time.Hour, 24 * time.Hour, week}).Draw(t, "shift"),
			rapid.SliceOfN(person, 1, 5).Draw(t, "people")...)
		var overrides []oncall.Override
		for range rapid.IntRange(0, 3).Draw(t, "overrides") {
			start := settings.Start.Add(minutes("start", 60_000))
			overrides = append(
				overrides,
				oncall.Override{User: person.Draw(t, "user"), Start: start, End: start.Add(minutes("length", 20_000))},
			)
		}
		rota, now := oncall.New(settings, oncall.Options{}), settings.Start.Add(minutes("now", 60_000))
		current, next := rota.At(now, overrides)
		if current.Primary == "" || current.Start.After(now) ||
			(!current.End.IsZero() &&
				(!current.End.After(now) || next.Start != current.End || next.Primary == current.Primary)) {
			t.Fatalf("at %s: %s, then %s", now, show(current), show(next))
		}
		for _, moment := range []time.Time{current.Start, current.End.Add(-time.Second)} {
			if again, _ := rota.At(
				moment,
				overrides,
			); moment.Year() > 1 &&
				(again.Start != current.Start || again.End != current.End) {
				t.Fatalf("%s at %s, but %s at %s", show(current), now, show(again), moment)
			}
		}
	})
}

func TestTakingThePagerBackLeavesTheNextShiftAlone(t *testing.T) {
	rota := oncall.New(config.Rota{
		People: []string{"U0ME", "U0NEXT"}, Start: utc("2027-03-01 09:00"), Shift: 7 * 24 * time.Hour, Zone: time.UTC,
	}, oncall.Options{})
	var overrides []oncall.Override
	for i, user := range []string{"U0NEXT", "U0ME"} {
		now := utc("2027-03-03 09:00").Add(time.Duration(i) * time.Hour)
		overrides = append(overrides, oncall.Override{User: user, Start: now, End: rota.OverrideEnd(now)})
	}
	expectShifts(t, rota, overrides, map[string]string{"2027-03-09 09:00": "U0NEXT/U0ME 03-08 09:00..03-15 09:00"})
}
