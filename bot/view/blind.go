package view

import (
	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// Blind warns that one of a project's sources cannot be read, and says what goes unnoticed meanwhile.
func Blind(spot incident.BlindSpot, gap redact.Gap) chat.Message {
	consequences := map[incident.Source]string{
		incident.JobListing:    "Failures may be reported late, or without a cause.",
		incident.StreamMetrics: "A stalled stream goes unnoticed.",
		incident.Counters:      "A count that is over its ceiling goes unnoticed.",
		incident.Notifications: "Failures are found up to a minute late, and a rejected launch goes unnoticed.",
	}
	return Say(blindSpot(spot) + " " + Escape(gap.Text().String()) + " " + consequences[spot.Source])
}

// NoLongerBlind says that a blind spot is over.
func NoLongerBlind(spot incident.BlindSpot) chat.Message { return Say(blindSpot(spot)) }

// blindSpot is a sentence of markup that says which source cannot be read and since when, or when it could not be.
func blindSpot(spot incident.BlindSpot) string {
	what := name(spot.Project)
	switch spot.Source {
	case incident.StreamMetrics:
		what = "the metrics of " + what
	case incident.Counters:
		what = "the counters of " + what
	case incident.Notifications:
		what = "its Pub/Sub subscription"
	}
	if spot.To.IsZero() {
		return "🙈 Flowmedic has been blind to " + what + " since " + Time(spot.From) + "."
	}
	return "👁️ Flowmedic was blind to " + what + " from " + Time(spot.From) + " to " + Time(spot.To) +
		", and can see again."
}
