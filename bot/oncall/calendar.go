package oncall

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

const (
	// A calendar is kept from a little before now to well after, for the last good copy to last.
	keptPast   = 35 * 24 * time.Hour
	keptFuture = 180 * 24 * time.Hour

	maxLabelRunes = 100
)

var (
	backupTitle = lazyregexp.New(`(?i)\b(?:back-?up|secondary)\b`)
	layerPrefix = lazyregexp.New(`^\[L(\d)\] *`) // Grafana's: a higher layer covers a lower
	// opsgenieSuffix follows the person's name, and holds the schedule's, which could pass for a person's.
	opsgenieSuffix = lazyregexp.New(` \(user\) is on call for schedule: .*`)
	emailInTitle   = lazyregexp.New(`[\w.+'-]+@[\w-]+(?:\.[\w-]+)+`)
	wordBreak      = lazyregexp.New(`[^\pL\pN]+`)
)

// A layered stint is one that others in its calendar may overlap.
type layered struct {
	stint
	layer string
}

// parseCalendar returns who is on call around now, and who is their backup. There is at least one primary.
func parseCalendar(feed []byte, rota config.Rota, now time.Time) (primaries, backups timeline, err error) {
	feed = bytes.TrimSpace(bytes.TrimPrefix(feed, []byte("\ufeff")))
	if !bytes.HasPrefix(feed, []byte("BEGIN:VCALENDAR")) || !bytes.HasSuffix(feed, []byte("END:VCALENDAR")) {
		return nil, nil, errors.New("the answer is not a whole iCalendar file: " +
			"give the feed's iCal address, not that of its web page")
	}
	calendar, err := ics.ParseCalendarWithOptions(bytes.NewReader(feed),
		ics.WithUnknownPropertyHandler(ics.AcceptUnknownPropertyHandler))
	if err != nil {
		return nil, nil, fmt.Errorf("the iCalendar file is malformed: %w", err)
	}
	expander := newExpander(calendar, rota.Zone, now.Add(keptFuture))
	var primaryStints, backupStints []layered
	for i, event := range calendar.Events() {
		if strings.EqualFold(propertyText(event, ics.ComponentPropertyStatus), "CANCELLED") {
			continue
		}
		title, layer := propertyText(event, ics.ComponentPropertySummary), ""
		if prefix := layerPrefix.FindStringSubmatch(title); prefix != nil {
			title, layer = title[len(prefix[0]):], prefix[1]
		}
		stints, err := expander.occurrences(event)
		if err != nil {
			return nil, nil, fmt.Errorf("event %d (%.60q): %w", i+1, title, err)
		}
		person := personOf(event, opsgenieSuffix.ReplaceAllString(title, ""), rota.Users)
		list := &primaryStints
		if backupTitle.MatchString(title) {
			list = &backupStints
		}
		for _, s := range stints {
			*list = append(*list, layered{stint{s.Start, s.End, person}, layer})
		}
	}
	if len(primaryStints) == 0 { // every title says "backup" or the like, so that is just the schedule's name
		primaryStints, backupStints = backupStints, nil
	}
	primaries, backups = flatten(primaryStints).since(now.Add(-keptPast)), flatten(backupStints).since(now)
	if len(primaries) == 0 {
		return nil, nil, errors.New("it has no shifts")
	}
	return primaries, backups, nil
}

// flatten makes a timeline of overlapping stints: the higher layer wins, then the later start, then the shorter stint.
func flatten(stints []layered) timeline {
	sorting.Sort(stints, func(a, b layered) int {
		return cmp.Or(
			cmp.Compare(a.layer, b.layer), a.Start.Compare(b.Start), b.End.Compare(a.End),
			cmp.Compare(b.Person, a.Person))
	})
	var t timeline
	for _, s := range stints {
		t = t.overlay(s.stint)
	}
	return t.merged()
}

// A component is an event, a zone or a part of a zone.
type component interface {
	GetProperty(ics.ComponentProperty) *ics.IANAProperty
}

// propertyText returns a property's trimmed value, or "" if the component lacks it.
func propertyText(c component, name ics.ComponentProperty) string {
	if property := c.GetProperty(name); property != nil {
		return strings.TrimSpace(property.Value)
	}
	return ""
}

// personOf returns whom an event puts on call: an address or a known name in its title, or else its guest.
// Failing those, it returns the title behind nameMark.
func personOf(event *ics.VEvent, title string, users map[string]string) string {
	if address := strings.ToLower(emailInTitle.FindString(title)); address != "" {
		return cmp.Or(users[address], address)
	}
	if name := nameIn(title, users); name != "" {
		return users[name]
	}
	if address := guestOf(event); address != "" {
		return cmp.Or(users[address], address)
	}
	return nameMark + fmt.Sprintf("%.*s", maxLabelRunes, cmp.Or(title, "untitled event"))
}

// nameIn returns the longest of the users' names that the title holds as whole words, or "".
func nameIn(title string, users map[string]string) string {
	words := func(text string) string { return wordBreak.ReplaceAllString(" "+strings.ToLower(text)+" ", " ") }
	title, found := words(title), ""
	for _, name := range slices.Sorted(maps.Keys(users)) {
		if len(name) > len(found) && strings.Contains(title, words(name)) {
			found = name
		}
	}
	return found
}

// guestOf returns the address of the first attendee who is a person and has not declined, or "".
// Calendars list the organizer as an attendee too, who therefore counts only if nobody else was invited.
func guestOf(event *ics.VEvent) string {
	address := func(value string) string { return strings.TrimPrefix(strings.ToLower(value), "mailto:") }
	organizer, guests := address(propertyText(event, ics.ComponentPropertyOrganizer)), event.Attendees()
	for _, guest := range guests {
		email := address(guest.Value)
		isPerson := emailInTitle.FindString(email) == email && !strings.HasSuffix(email, ".calendar.google.com")
		hasDeclined := guest.ParticipationStatus() == ics.ParticipationStatusDeclined
		onlyOrganizes := email == organizer && len(guests) > 1
		if isPerson && !hasDeclined && !onlyOrganizes {
			return email
		}
	}
	return ""
}
