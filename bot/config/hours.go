package config

import (
	"slices"
	"time"
)

// PagingHours are when a route's pages may ring. With no windows, they always may.
type PagingHours []Window

// A Window is a part of the week on the wall clock of a zone.
type Window struct {
	// Days are those on which the window opens, or empty for every day.
	Days []time.Weekday
	// From and To are times since midnight. A window whose To is not after its From closes on the next day.
	From, To time.Duration
	Zone     *time.Location
}

// Next returns the first moment, from t on, at which a page may ring: t itself if one may ring then.
func (h PagingHours) Next(t time.Time) time.Time {
	next := t
	for i, window := range h {
		if at := window.next(t); i == 0 || at.Before(next) {
			next = at
		}
	}
	return next
}

// next returns t if the window is open then, and otherwise when it next opens.
func (w Window) next(t time.Time) time.Time {
	to := w.To
	if to <= w.From {
		to += day
	}
	for midnight := wallClock(t, w.Zone).Truncate(day).Add(-day); ; midnight = midnight.Add(day) {
		opens, _ := momentsOf(midnight.Add(w.From), w.Zone)
		_, closes := momentsOf(midnight.Add(to), w.Zone)
		if !includesDay(w.Days, midnight.Weekday()) || !closes.After(t) {
			continue
		}
		if opens.After(t) {
			return opens
		}
		return t
	}
}

// includesDay reports whether weekday is one of the days. An empty list means every day.
func includesDay(days []time.Weekday, weekday time.Weekday) bool {
	return len(days) == 0 || slices.Contains(days, weekday)
}

func (r *reader) pagingHours(entries list[windowEntry]) PagingHours {
	var hours PagingHours
	for _, entry := range entries {
		switch at := firstGiven(append(entry.Days, entry.From, entry.To, entry.TimeZone)...); {
		case !entry.TimeZone.given():
			r.fail(at, "paging hours need a time_zone")
		case entry.From.given() != entry.To.given():
			r.fail(at, "give both from and to, or neither for whole days")
		}
		hours = append(hours, Window{
			Days: r.weekdays(entry.Days),
			From: parsed(r, entry.From, parseTimeOfDay),
			To:   parsed(r, entry.To, parseEndOfWindow),
			Zone: r.zone(entry.TimeZone),
		})
	}
	return hours
}

func parseEndOfWindow(text string) (time.Duration, error) {
	if text == "24:00" {
		return day, nil
	}
	return parseTimeOfDay(text)
}
