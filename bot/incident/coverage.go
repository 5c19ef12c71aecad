package incident

import "time"

const (
	// blindAfter is how long without a sweep counts as being blind: a few missed sweeps, not a restart.
	blindAfter     = 5 * time.Minute
	mostBlindSpots = 20
)

// Coverage is the record of the sweeps of one project.
type Coverage struct {
	Project string `json:"project"`
	// First is when the bot first watched the project. Earlier failures are not its business.
	First time.Time   `json:"first"`
	Swept time.Time   `json:"swept,omitzero"`
	Blind []BlindSpot `json:"blind,omitempty"`
}

// Sweep records a successful sweep.
func (c *Coverage) Sweep(now time.Time) {
	if from, blind := c.blindFrom(now); blind {
		c.Blind = append(c.Blind, BlindSpot{Project: c.Project, From: from, To: now})
		c.Blind = c.Blind[max(0, len(c.Blind)-mostBlindSpots):]
	}
	c.Swept = now
}

// BlindSince lists the blind spots that reach past since, the present one included.
func (c Coverage) BlindSince(since, now time.Time) []BlindSpot {
	var spots []BlindSpot
	for _, spot := range c.Blind {
		if spot.To.After(since) {
			spots = append(spots, spot)
		}
	}
	if from, blind := c.blindFrom(now); blind {
		spots = append(spots, BlindSpot{Project: c.Project, From: from})
	}
	return spots
}

func (c Coverage) blindFrom(now time.Time) (time.Time, bool) {
	from := c.Swept
	if from.IsZero() {
		from = c.First
	}
	return from, !from.IsZero() && now.Sub(from) > blindAfter
}
