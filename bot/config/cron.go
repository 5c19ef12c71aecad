package config

import (
	"fmt"
	"sort"
	"strings"
	"time"

	"github.com/robfig/cron/v3"
)

// longestClockChange is the most that daylight saving moves the clock anywhere.
const longestClockChange = 2 * time.Hour

// A Cron is a cron schedule on the wall clock of a zone.
//
// A time that daylight saving skips is due that much later: 02:30 at 03:30. A time that it repeats is due once,
// the second time, unless the schedule covers every hour.
type Cron struct {
	text string
	zone *time.Location
	// wall is evaluated in UTC, as the library drops skipped times and doubles repeated ones.
	wall *cron.SpecSchedule
}

// ParseCron reads five fields, or a word such as @daily. It refuses a schedule that is never due.
func ParseCron(text string, zone *time.Location) (*Cron, error) {
	const example = `such as "0 6 * * *" (minute, hour, day, month, weekday from 0 to 6 or by name)`
	text = strings.Join(strings.Fields(text), " ")
	if strings.Contains(text, "TZ=") {
		return nil, fmt.Errorf("%q names a zone: give that as time_zone", text)
	}
	schedule, err := cron.ParseStandard(text)
	if err != nil {
		return nil, fmt.Errorf("%q is not a cron schedule, %s: %w", text, example, err)
	}
	wall, ok := schedule.(*cron.SpecSchedule)
	if !ok {
		return nil, fmt.Errorf("%q has no fixed times: give a cron schedule, %s", text, example)
	}
	wall.Location = time.UTC
	if wall.Next(time.Unix(0, 0)).IsZero() {
		return nil, fmt.Errorf("%q names a date that never comes", text)
	}
	return &Cron{text, zone, wall}, nil
}

// String returns the schedule as it was written.
func (c *Cron) String() string { return c.text }

// Next returns the first due time after t.
func (c *Cron) Next(t time.Time) time.Time {
	var next time.Time
	// Near a change of the clock, wall times and moments are not in the same order.
	for wall := c.wall.Next(wallClock(t, c.zone).Add(-longestClockChange)); !wall.IsZero(); wall = c.wall.Next(wall) {
		if !next.IsZero() && wall.After(wallClock(next, c.zone).Add(longestClockChange)) {
			break
		}
		first, last := momentsOf(wall, c.zone)
		due := last
		if c.coversEveryHour() && first.After(t) {
			due = first
		}
		if due.After(t) && (next.IsZero() || due.Before(next)) {
			next = due
		}
	}
	return next
}

// Previous returns the latest due time that is not after t.
func (c *Cron) Previous(t time.Time) time.Time {
	const longestGapMinutes = 5 * 366 * 24 * 60 // more than from one 29 February to the next
	nextFrom := func(minutesAgo int) time.Time {
		return c.Next(t.Truncate(time.Minute).Add(-time.Duration(minutesAgo) * time.Minute))
	}
	return nextFrom(sort.Search(longestGapMinutes, func(minutesAgo int) bool { return !nextFrom(minutesAgo).After(t) }))
}

// coversEveryHour reports whether the schedule's hour field allows all 24 hours.
func (c *Cron) coversEveryHour() bool {
	const everyHour = 1<<24 - 1
	return c.wall.Hour&everyHour == everyHour
}

// wallClock returns what the zone's clocks show at t, as a time in UTC.
func wallClock(t time.Time, zone *time.Location) time.Time {
	_, offset := t.In(zone).Zone()
	return t.UTC().Add(time.Duration(offset) * time.Second)
}

// momentsOf returns the first and last moment at which the zone's clocks show wall, which differ only if it repeats.
// For a time that they skip, both are when it would have been had the clocks not changed.
func momentsOf(wall time.Time, zone *time.Location) (first, last time.Time) {
	byOffsetAt := func(t time.Time) time.Time { return wall.Add(t.Sub(wallClock(t, zone))).In(zone) }
	first, last = byOffsetAt(wall.Add(-day)), byOffsetAt(wall.Add(day))
	switch {
	case !wallClock(last, zone).Equal(wall):
		return first, first
	case !wallClock(first, zone).Equal(wall):
		return last, last
	}
	return first, last
}
