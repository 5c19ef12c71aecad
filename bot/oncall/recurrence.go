package oncall

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"
	"github.com/teambition/rrule-go"

	"github.com/flowmedic/flowmedic/bot/config"
)

// maxOccurrences bounds a calendar's recurring events together: three shifts a day for ninety years.
const maxOccurrences = 100_000

const (
	dateLayout     = "20060102"
	dateTimeLayout = "20060102T150405"
)

var isoDuration = regexp.MustCompile(`^\+?P(?:\d+[WD])*(?:T(?:\d+[HMS])+)?$`)

// An expander finds when a calendar's events happen.
type expander struct {
	// zone places all-day events, and times that name no zone.
	zone    *time.Location
	zones   map[string]*time.Location
	horizon time.Time
	// edits are the events that move or cancel one occurrence of a series, by the series' UID.
	edits    map[string][]*ics.VEvent
	expanded int
}

func newExpander(events []*ics.VEvent, zone *time.Location, horizon time.Time) *expander {
	e := &expander{zone: zone, zones: map[string]*time.Location{}, horizon: horizon, edits: map[string][]*ics.VEvent{}}
	for _, event := range events {
		if event.HasProperty(ics.ComponentPropertyRecurrenceId) {
			e.edits[event.Id()] = append(e.edits[event.Id()], event)
		}
	}
	return e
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

// length is on the wall clock, so that weekly shifts still meet in the weeks when the clocks change.
func (e *expander) length(event *ics.VEvent, start time.Time) (time.Duration, error) {
	ends, err := e.times(event, ics.ComponentPropertyDtEnd, e.zone)
	duration := text(event, ics.ComponentPropertyDuration)
	switch {
	case err != nil:
		return 0, err
	case len(ends) > 0:
		return sameReadingIn(ends[0].In(start.Location()), time.UTC).Sub(sameReadingIn(start, time.UTC)), nil
	case isoDuration.MatchString(duration):
		return config.ParseDuration(strings.ToLower(strings.NewReplacer("+", "", "P", "", "T", "").Replace(duration)))
	case duration != "":
		return 0, fmt.Errorf("DURATION %.40q is malformed", duration)
	case len(text(event, ics.ComponentPropertyDtStart)) == len(dateLayout):
		return 24 * time.Hour, nil
	}
	return 0, nil
}

// series returns the starts of an event that may recur, without those that were removed or moved.
func (e *expander) series(event *ics.VEvent, first time.Time) ([]time.Time, error) {
	zone := first.Location()
	added, addedErr := e.times(event, ics.ComponentPropertyRdate, zone)
	repeated, repeatedErr := e.repeat(text(event, ics.ComponentPropertyRrule), first)
	removed, removedErr := e.times(event, ics.ComponentPropertyExdate, zone)
	if err := cmp.Or(addedErr, repeatedErr, removedErr); err != nil {
		return nil, err
	}
	for _, edit := range e.edits[event.Id()] {
		if len(edit.GetProperty(ics.ComponentPropertyRecurrenceId).ICalParameters["RANGE"]) > 0 {
			return nil, errors.New("an edit with RANGE=THISANDFUTURE is not supported: end the series and start another")
		}
		moved, err := e.times(edit, ics.ComponentPropertyRecurrenceId, zone)
		if err != nil {
			return nil, err
		}
		removed = append(removed, moved...)
	}
	// A removal by date alone reads as midnight, and takes that day's occurrence whatever its hour.
	byDate := slices.ContainsFunc(event.GetProperties(ics.ComponentPropertyExdate), func(p *ics.IANAProperty) bool { return !strings.Contains(p.Value, "T") })
	slices.SortFunc(removed, time.Time.Compare)
	isRemoved := func(t time.Time) bool {
		_, found := slices.BinarySearchFunc(removed, t, time.Time.Compare)
		return found
	}
	return slices.DeleteFunc(slices.Concat([]time.Time{first}, added, repeated), func(start time.Time) bool {
		return isRemoved(start) || (byDate && isRemoved(time.Date(start.Year(), start.Month(), start.Day(), 0, 0, 0, 0, zone)))
	}), nil
}

func (e *expander) repeat(rule string, first time.Time) ([]time.Time, error) {
	if rule == "" {
		return nil, nil
	}
	option, err := rrule.StrToROptionInLocation(strings.TrimSuffix(rule, ";"), first.Location())
	if err != nil {
		return nil, fmt.Errorf("RRULE: %w", err)
	}
	// The library can search for ever for an hour that such a rule never reaches.
	if option.Freq > rrule.HOURLY || (option.Freq == rrule.HOURLY && len(option.Byhour)+len(option.Bysetpos) > 0) {
		return nil, errors.New("RRULE: repeat by days, or by a plain number of hours")
	}
	option.Dtstart = first
	recurrence, err := rrule.NewRRule(*option)
	if err != nil {
		return nil, fmt.Errorf("RRULE: %w", err)
	}
	var starts []time.Time
	next := recurrence.Iterator()
	for start, ok := next(); ok && start.Before(e.horizon); start, ok = next() {
		if e.expanded++; e.expanded > maxOccurrences {
			return nil, fmt.Errorf("the calendar repeats more than %d times", maxOccurrences)
		}
		starts = append(starts, start)
	}
	return starts, nil
}

// times reads every value of a property. The library's own reading puts those without a zone in this machine's.
func (e *expander) times(event *ics.VEvent, name ics.ComponentProperty, floating *time.Location) ([]time.Time, error) {
	var times []time.Time
	for _, property := range event.GetProperties(name) {
		zone := floating
		if id := property.ICalParameters["TZID"]; len(id) > 0 {
			if e.zones[id[0]] == nil {
				e.zones[id[0]] = zoneNamed(id[0])
			}
			if zone = e.zones[id[0]]; zone == nil {
				return nil, fmt.Errorf("%s has the unknown time zone %.60q", name, id[0])
			}
		}
		for value := range strings.SplitSeq(property.Value, ",") {
			t, err := parseTime(strings.TrimSpace(value), zone)
			if err != nil {
				return nil, fmt.Errorf("%s %.40q is not a date or a time", name, value)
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

// zoneNamed knows IANA's names and Outlook's, and returns nil for any other.
func zoneNamed(name string) *time.Location {
	if zone, err := time.LoadLocation(name); err == nil {
		return zone
	}
	return ics.WindowsTimezoneToIANA(name)
}
