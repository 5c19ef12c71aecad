package oncall

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/teambition/rrule-go"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// maxOccurrences bounds a calendar's recurring events together: three shifts a day for ninety years.
const maxOccurrences = 100_000

const (
	dateLayout     = "20060102"
	dateTimeLayout = "20060102T150405"
)

var isoDuration = lazyregexp.New(`^\+?P(?:\d+[WD])*(?:T(?:\d+[HMS])+)?$`)

// An expander finds when a calendar's events happen.
type expander struct {
	// zone places all-day events, and times that name no zone.
	zone *time.Location
	// definitions are the calendar's own zones, and zones those that have been worked out. Both are by name.
	definitions map[string]*ics.VTimezone
	zones       map[string]*time.Location
	horizon     time.Time
	// edits are the events that move or cancel one occurrence of a series, by the series' UID.
	edits    map[string][]*ics.VEvent
	expanded int
}

// newExpander returns an expander for events up to horizon. If zone is nil, the calendar's own is used.
func newExpander(calendar *ics.Calendar, zone *time.Location, horizon time.Time) *expander {
	e := &expander{
		definitions: map[string]*ics.VTimezone{}, zones: map[string]*time.Location{},
		horizon: horizon, edits: map[string][]*ics.VEvent{},
	}
	for _, definition := range calendar.Timezones() {
		e.definitions[propertyText(definition, ics.ComponentPropertyTzid)] = definition
	}
	for _, event := range calendar.Events() {
		if event.HasProperty(ics.ComponentPropertyRecurrenceId) {
			e.edits[event.Id()] = append(e.edits[event.Id()], event)
		}
	}
	e.zone = cmp.Or(zone, e.ownZone(calendar))
	return e
}

func isAllDay(event *ics.VEvent) bool {
	return len(propertyText(event, ics.ComponentPropertyDtStart)) == len(dateLayout)
}

// occurrences returns an event's stints up to the horizon, without their person.
func (e *expander) occurrences(event *ics.VEvent) ([]stint, error) {
	starts, err := e.times(event, ics.ComponentPropertyDtStart, e.zone)
	if err != nil || len(starts) != 1 {
		return nil, cmp.Or(err, errors.New("it needs one DTSTART"))
	}
	length, err := e.length(event, starts[0])
	if err != nil {
		return nil, err
	}
	if !event.HasProperty(ics.ComponentPropertyRecurrenceId) {
		if starts, err = e.series(event, starts[0]); err != nil {
			return nil, err
		}
	}
	stints := make([]stint, len(starts))
	for i, start := range starts {
		stints[i] = stint{Start: start, End: addOnWallClock(start, length)}
	}
	return stints, nil
}

// length returns how long an event lasts, or zero if it has no end and is not all-day.
// It is measured on the wall clock, so that weekly shifts still meet in the weeks when the clocks change.
func (e *expander) length(event *ics.VEvent, start time.Time) (time.Duration, error) {
	ends, err := e.times(event, ics.ComponentPropertyDtEnd, e.zone)
	duration := propertyText(event, ics.ComponentPropertyDuration)
	switch {
	case err != nil:
		return 0, err
	case len(ends) > 0:
		return sameClockTimeIn(ends[0].In(start.Location()), time.UTC).Sub(sameClockTimeIn(start, time.UTC)), nil
	case isoDuration.MatchString(duration):
		units := strings.NewReplacer("+", "", "P", "", "T", "").Replace(duration)
		return config.ParseDuration(strings.ToLower(units))
	case duration != "":
		return 0, fmt.Errorf("DURATION %.40q is malformed", duration)
	case isAllDay(event):
		return 24 * time.Hour, nil
	}
	return 0, nil
}

// series returns the starts of an event that may recur, without those that were removed or moved.
func (e *expander) series(event *ics.VEvent, first time.Time) ([]time.Time, error) {
	zone := first.Location()
	added, addedErr := e.times(event, ics.ComponentPropertyRdate, zone)
	repeated, repeatedErr := e.repeat(propertyText(event, ics.ComponentPropertyRrule), first, isAllDay(event))
	removed, removedErr := e.times(event, ics.ComponentPropertyExdate, zone)
	if err := cmp.Or(addedErr, repeatedErr, removedErr); err != nil {
		return nil, err
	}
	for _, edit := range e.edits[event.Id()] {
		if len(edit.GetProperty(ics.ComponentPropertyRecurrenceId).ICalParameters["RANGE"]) > 0 {
			return nil, errors.New("an edit with RANGE=THISANDFUTURE is not supported: " +
				"end the series and start another")
		}
		moved, err := e.times(edit, ics.ComponentPropertyRecurrenceId, zone)
		if err != nil {
			return nil, err
		}
		removed = append(removed, moved...)
	}
	if isAllDay(event) {
		for i, t := range removed {
			removed[i] = dayOf(t, zone)
		}
	}
	// A removal by date alone reads as midnight, and takes that day's occurrence whatever its hour.
	byDate := slices.ContainsFunc(event.GetProperties(ics.ComponentPropertyExdate), func(p *ics.IANAProperty) bool {
		return !strings.Contains(p.Value, "T")
	})
	sorting.Sort(removed, time.Time.Compare)
	isRemoved := func(t time.Time) bool {
		_, found := slices.BinarySearchFunc(removed, t, time.Time.Compare)
		return found
	}
	return slices.DeleteFunc(slices.Concat([]time.Time{first}, added, repeated), func(start time.Time) bool {
		return isRemoved(start) || byDate && isRemoved(midnightOf(start, zone))
	}), nil
}

// midnightOf returns the start, in a zone, of the date that t has in its own.
func midnightOf(t time.Time, zone *time.Location) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, zone)
}

// dayOf returns the start, in a zone, of the all-day occurrence that t names.
// Outlook names one by midnight in the organizer's zone, which it may write in UTC.
func dayOf(t time.Time, zone *time.Location) time.Time {
	const day = 24 * time.Hour
	if isMidnight := t.Equal(t.Truncate(day)); t.Location() == time.UTC && !isMidnight {
		t = sameClockTimeIn(t.In(zone), time.UTC).Round(day)
	}
	return midnightOf(t, zone)
}

// repeat returns the times of a recurrence rule up to the horizon.
func (e *expander) repeat(rule string, first time.Time, allDay bool) ([]time.Time, error) {
	if rule == "" {
		return nil, nil
	}
	option, err := rrule.StrToROptionInLocation(strings.TrimSuffix(rule, ";"), first.Location())
	if err != nil {
		return nil, fmt.Errorf("RRULE: %w", err)
	}
	// The library can search for ever for an hour that such a rule never reaches.
	finerThanHourly := option.Freq > rrule.HOURLY
	picksAmongHours := option.Freq == rrule.HOURLY && len(option.Byhour)+len(option.Bysetpos) > 0
	if finerThanHourly || picksAmongHours {
		return nil, errors.New("RRULE: repeat by days, or by a plain number of hours")
	}
	// An UNTIL on a quarter of an hour is a midnight somewhere, not the end of a day.
	until := option.Until
	isMidnightSomewhere := !until.IsZero() && until.Equal(until.Truncate(15*time.Minute))
	if allDay && isMidnightSomewhere {
		option.Until = dayOf(until, first.Location())
	}
	option.Dtstart = first
	recurrence, err := rrule.NewRRule(*option)
	if err != nil {
		return nil, fmt.Errorf("RRULE: %w", err)
	}
	var starts []time.Time
	next := recurrence.Iterator()
	for start, ok := next(); ok && start.Before(e.horizon); start, ok = next() {
		e.expanded++
		if e.expanded > maxOccurrences {
			return nil, fmt.Errorf("the calendar repeats more than %d times", maxOccurrences)
		}
		starts = append(starts, start)
	}
	return starts, nil
}

// times returns every time in an event's properties of a name.
// Those that name no zone are placed in floating, where the library would use this machine's zone.
func (e *expander) times(event *ics.VEvent, name ics.ComponentProperty, floating *time.Location) ([]time.Time, error) {
	var times []time.Time
	for _, property := range event.GetProperties(name) {
		zone := floating
		if id := property.ICalParameters["TZID"]; len(id) > 0 {
			var err error
			if zone, err = e.zoneNamed(strings.Join(id, ",")); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
		own, err := parseTimes(zone, property)
		if err != nil {
			return nil, err
		}
		times = append(times, own...)
	}
	return times, nil
}

func parseTimes(zone *time.Location, properties ...*ics.IANAProperty) ([]time.Time, error) {
	var times []time.Time
	for _, property := range properties {
		for value := range strings.SplitSeq(property.Value, ",") {
			t, err := parseTime(strings.TrimSpace(value), zone)
			if err != nil {
				return nil, fmt.Errorf("%s %.40q is not a date or a time", property.IANAToken, value)
			}
			times = append(times, t)
		}
	}
	return times, nil
}

func parseTime(value string, zone *time.Location) (time.Time, error) {
	if utc, ok := strings.CutSuffix(value, "Z"); ok {
		value, zone = utc, time.UTC
	}
	if len(value) == len(dateLayout) {
		return time.ParseInLocation(dateLayout, value, zone)
	}
	return time.ParseInLocation(dateTimeLayout, value, zone)
}
