package incident

import "time"

const (
	// blindAfter is how long without a reading counts as being blind: a few missed sweeps, not a restart.
	blindAfter     = 5 * time.Minute
	mostBlindSpots = 20
)

// A Source is something that the bot must keep reading to know that a project is well.
type Source string

// The sources.
const (
	JobListing    Source = ""
	StreamMetrics Source = "metrics"
	Counters      Source = "counters"
	Notifications Source = "notifications"
)

// Sources lists them all.
var Sources = []Source{JobListing, StreamMetrics, Counters, Notifications}

// Coverage is the record of reading one source of one project.
type Coverage struct {
	Project string `json:"project"`
	Source  Source `json:"source,omitempty"`
	// First is when the bot first tried. Failures before that are not reported.
	First time.Time `json:"first"`
	// Seen is when it last succeeded.
	Seen time.Time `json:"swept,omitzero"`
	// Newest is when, by Google's clock, the latest job that was listed had ended.
	Newest time.Time   `json:"newest,omitzero"`
	Blind  []BlindSpot `json:"blind,omitempty"`
	// Failing is set if the last attempt failed, and Warned once the channels have been told that the bot is blind.
	Failing bool `json:"failing,omitempty"`
	Warned  bool `json:"warned,omitempty"`
}

// See records a successful reading.
func (c *Coverage) See(now time.Time) {
	if spot, blind := c.BlindNow(now); blind {
		spot.To = now
		c.Blind = append(c.Blind, spot)
		c.Blind = c.Blind[max(0, len(c.Blind)-mostBlindSpots):]
	}
	c.Seen = now
}

// BlindSince lists the blind spots that reach past since, the present one included.
func (c Coverage) BlindSince(since, now time.Time) []BlindSpot {
	var spots []BlindSpot
	for _, spot := range c.Blind {
		if spot.To.After(since) {
			spots = append(spots, spot)
		}
	}
	if spot, blind := c.BlindNow(now); blind {
		spots = append(spots, spot)
	}
	return spots
}

// BlindNow returns the time since the source was last read as a blind spot, and reports whether it counts as one.
func (c Coverage) BlindNow(now time.Time) (BlindSpot, bool) {
	from := c.Seen
	if from.IsZero() {
		from = c.First
	}
	// The bot's own downtime is reported once, for the listing. Another source counts only while reading it fails.
	unread := c.Source == JobListing || c.Failing
	spot := BlindSpot{Project: c.Project, Source: c.Source, From: from}
	return spot, unread && !from.IsZero() && now.Sub(from) > blindAfter
}
