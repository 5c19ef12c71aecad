package incident

import (
	"slices"
	"time"
)

// LongestMute bounds a mute, so that every mute ends.
const LongestMute = 30 * day

// A Mute keeps occurrences from opening threads and from paging. They are still recorded.
type Mute struct {
	ID      int64  `json:"id"`
	Channel string `json:"channel"`
	// Pipelines is empty for every pipeline, and Cause zero for every cause.
	Pipelines []string  `json:"pipelines,omitempty"`
	Cause     Cause     `json:"cause,omitzero"`
	Until     time.Time `json:"until"`
	By        string    `json:"by"`
}

// Covers reports whether the mute applies to a pipeline failing for a cause.
func (m Mute) Covers(pipeline string, cause Cause) bool {
	coversPipeline := len(m.Pipelines) == 0 || slices.Contains(m.Pipelines, pipeline)
	coversCause := m.Cause.Key == "" || m.Cause.Key == cause.Key
	return coversPipeline && coversCause
}

// SameScope reports whether two mutes of a channel cover the same occurrences.
func (m Mute) SameScope(other Mute) bool {
	return m.Cause.Key == other.Cause.Key && slices.Equal(m.Pipelines, other.Pipelines)
}

// MutedUntil returns until when all of the pipelines are muted for the cause, or zero if one of them is not muted.
func MutedUntil(mutes []Mute, cause Cause, pipelines ...string) time.Time {
	var earliestEnd time.Time
	for _, pipeline := range pipelines {
		var pipelineEnd time.Time
		for _, m := range mutes {
			if m.Until.After(pipelineEnd) && m.Covers(pipeline, cause) {
				pipelineEnd = m.Until
			}
		}
		if pipelineEnd.IsZero() {
			return time.Time{}
		}
		if earliestEnd.IsZero() || pipelineEnd.Before(earliestEnd) {
			earliestEnd = pipelineEnd
		}
	}
	return earliestEnd
}
