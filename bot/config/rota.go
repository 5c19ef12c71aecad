package config

import (
	"time"
	_ "time/tzdata" // the image has no zone files, nor has Windows
)

// A Rota says who is on call: a rotation of People, or a Calendar. A person is a Slack user id or an e-mail address.
type Rota struct {
	// Zone is where a rotation's shifts change. For a calendar it places events that name no zone, and may be nil.
	Zone *time.Location

	People []string
	// Start is when the first of People begins a shift.
	Start time.Time
	// Shift is measured on the wall clock, so that shifts change at the same hour all year.
	Shift time.Duration

	// Calendar is the http(s) address of an iCalendar feed.
	Calendar Secret
	// Users maps the feed's names or addresses, in lower case, to people.
	Users map[string]string

	// Backup is a fixed person to escalate to, or "" to leave that to the rota.
	Backup string
}

// A Schedule is a time of day in a zone.
type Schedule struct {
	Hour, Minute int
	Zone         *time.Location
	// Days is empty for every day.
	Days []time.Weekday
}

// Previous returns the latest scheduled time that is not after now.
func (s Schedule) Previous(now time.Time) time.Time {
	year, month, day := now.In(s.Zone).Date()
	for ; ; day-- {
		at := time.Date(year, month, day, s.Hour, s.Minute, 0, 0, s.Zone)
		if !at.After(now) && includesDay(s.Days, at.Weekday()) {
			return at
		}
	}
}

// HandoffAt returns when a channel without a rota gets its handoff, if it does.
func (c Config) HandoffAt(channel string) (Schedule, bool) {
	schedule, ok := c.Handoffs[channel]
	return schedule, ok
}
