package oncall

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// zoneNamed returns the zone that a calendar means by a name: IANA's or Outlook's of that name, else the one that the
// calendar defines, else IANA's in other capitals. Definitions come second as they often leave out past rules.
func (e *expander) zoneNamed(name string) (*time.Location, error) {
	if zone := e.zones[name]; zone != nil {
		return zone, nil
	}
	zone := cmp.Or(ianaZone(name), ics.WindowsTimezoneToIANA(name))
	if definition := e.definitions[name]; zone == nil && definition != nil {
		var err error
		if zone, err = e.buildZone(name, definition); err != nil {
			return nil, fmt.Errorf("the VTIMEZONE %.60q: %w", name, err)
		}
	}
	zone = cmp.Or(zone, ianaZone(wordStart.ReplaceAllStringFunc(strings.ToLower(name), strings.ToUpper)))
	if zone == nil {
		return nil, fmt.Errorf("unknown time zone %.60q", name)
	}
	e.zones[name] = zone
	return zone, nil
}

var wordStart = lazyregexp.New(`(?:^|[/_-])[a-z]`)

// ianaZone returns the IANA zone of a name, or nil.
func ianaZone(name string) *time.Location {
	zone, _ := time.LoadLocation(name)
	return zone
}

// ownZone returns the zone that the calendar is kept in, or UTC. Outlook does not name it, but defines it first.
func (e *expander) ownZone(calendar *ics.Calendar) *time.Location {
	var names []string
	for _, property := range calendar.CalendarProperties {
		if property.IANAToken == string(ics.PropertyXWRTimezone) {
			names = append(names, property.Value)
		}
	}
	for _, definition := range calendar.Timezones() {
		if name := propertyText(definition, ics.ComponentPropertyTzid); name != "UTC" {
			names = append(names, name)
		}
	}
	for _, name := range names {
		if zone, err := e.zoneNamed(name); err == nil {
			return zone
		}
	}
	return time.UTC
}

// A transition is a change of a zone's offset from UTC, which is in seconds.
type transition struct {
	at       time.Time
	from, to int
}

// buildZone builds a zone from a VTIMEZONE's STANDARD and DAYLIGHT parts.
func (e *expander) buildZone(name string, definition *ics.VTimezone) (*time.Location, error) {
	var transitions []transition
	for _, part := range definition.Components {
		own, err := e.transitions(&ics.ComponentBase{Properties: part.UnknownPropertiesIANAProperties()})
		if err != nil {
			return nil, err
		}
		transitions = append(transitions, own...)
	}
	if len(transitions) == 0 {
		return nil, errors.New("it has no offsets")
	}
	sorting.Sort(transitions, func(a, b transition) int { return a.at.Compare(b.at) })
	return time.LoadLocationFromTZData(name, zoneFile(transitions))
}

// transitions returns the changes of offset that one STANDARD or DAYLIGHT part of a zone describes.
func (e *expander) transitions(part *ics.ComponentBase) ([]transition, error) {
	from, fromErr := parseOffset(propertyText(part, ics.ComponentProperty(ics.PropertyTzoffsetfrom)))
	to, toErr := parseOffset(propertyText(part, ics.ComponentProperty(ics.PropertyTzoffsetto)))
	before := time.FixedZone("", from)
	first, firstErr := parseTime(propertyText(part, ics.ComponentPropertyDtStart), before)
	if cmp.Or(fromErr, toErr, firstErr) != nil {
		return nil, errors.New("each part needs a TZOFFSETFROM, a TZOFFSETTO and a DTSTART")
	}
	// Outlook starts in 1601, and the recurrence library gives up after 290 years.
	first = first.AddDate(max(1970-first.Year(), 0), 0, 0)
	moments, err := e.repeat(propertyText(part, ics.ComponentPropertyRrule), first, false)
	if err != nil {
		return nil, err
	}
	added, err := parseTimes(before, part.GetProperties(ics.ComponentPropertyRdate)...)
	if err != nil {
		return nil, err
	}
	var transitions []transition
	for _, at := range slices.Concat([]time.Time{first}, moments, added) {
		transitions = append(transitions, transition{at, from, to})
	}
	return transitions, nil
}

func parseOffset(text string) (seconds int, err error) {
	t, err := time.Parse("-0700", text[:min(len(text), len("-0700"))]) // old offsets can have seconds
	_, seconds = t.Zone()
	return seconds, err
}

// zoneFile encodes transitions, which are in order, as RFC 8536 has it: Go makes zones only from such files.
func zoneFile(transitions []transition) []byte {
	offsets := []int{transitions[0].from} // the first serves before any transition
	var times, indexes, types []byte
	for _, t := range transitions {
		if !slices.Contains(offsets[1:], t.to) && len(offsets) <= math.MaxUint8 {
			offsets = append(offsets, t.to)
		}
		times = binary.BigEndian.AppendUint64(times, uint64(t.at.Unix()))
		indexes = append(indexes, byte(1+slices.Index(offsets[1:], t.to)))
	}
	for _, offset := range offsets {
		types = append(binary.BigEndian.AppendUint32(types, uint32(offset)), 0, 0)
	}
	header := func(transitions, types, nameBytes int) []byte {
		header := append([]byte("TZif2"), make([]byte, 15)...)
		for _, count := range []int{0, 0, 0, transitions, types, nameBytes} {
			header = binary.BigEndian.AppendUint32(header, uint32(count))
		}
		return header
	}
	emptyName := []byte{0}
	return slices.Concat(header(0, 0, 0), header(len(transitions), len(offsets), 1), times, indexes, types, emptyName)
}
