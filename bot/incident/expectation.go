package incident

import "time"

// An ExpectationState is what the bot remembers of one configured expectation.
type ExpectationState struct {
	// Judged is the last deadline that was judged or, before any, when the expectation was first configured.
	Judged time.Time `json:"judged"`
	// GoneSince is since when an expected stream has been seen not to run, and Occurrence is the report of that.
	GoneSince  time.Time `json:"goneSince,omitzero"`
	Occurrence string    `json:"occurrence,omitempty"`
}
