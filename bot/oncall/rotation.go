package oncall

import (
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
)

// rotate returns a rotation's stints between two times, with enough turns on either side to hold
// the start of the first shift and the end of the one after the last.
func rotate(rota config.Rota, resolve func(string) string, from, to time.Time) timeline {
	people := make([]string, len(rota.People))
	for i, person := range rota.People {
		people[i] = resolve(person)
	}
	if slices.Min(people) == slices.Max(people) {
		return timeline{{rota.Start, endOfTime(), people[0]}}
	}
	start := rota.Start.In(rota.Zone)
	turnAt := func(t time.Time) int { return int(max(t.Sub(start), 0) / rota.Shift) }
	change := func(turn int) time.Time { return addOnWallClock(start, time.Duration(turn)*rota.Shift) }
	margin := 2*len(people) + 1
	var stints timeline
	for turn := max(turnAt(from)-margin, 0); turn <= turnAt(to)+margin; turn++ {
		stints = stints.overlay(stint{change(turn), change(turn + 1), people[turn%len(people)]})
	}
	return stints
}

// addOnWallClock adds as a calendar does: 09:00 plus 24 hours is 09:00, even if the clocks change in between.
func addOnWallClock(t time.Time, d time.Duration) time.Time {
	return sameClockTimeIn(sameClockTimeIn(t, time.UTC).Add(d), t.Location())
}

// sameClockTimeIn returns the moment at which a zone's clocks show t's date and time, to the second.
func sameClockTimeIn(t time.Time, zone *time.Location) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, zone)
}
