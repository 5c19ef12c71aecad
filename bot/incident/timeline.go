package incident

import "time"

// An Event is one entry in an incident's timeline.
type Event struct {
	At     time.Time `json:"at"`
	Action Action    `json:"action"`
	// By is the Slack user who did it, or "" for the bot.
	By string `json:"by,omitempty"`
	// Whom is the Slack user who was called or given the incident.
	Whom string `json:"whom,omitempty"`
	// Text is plain text: a note, a job or a reason.
	Text      string          `json:"text,omitempty"`
	Cause     Cause           `json:"cause,omitzero"`
	Pipelines Excerpt[string] `json:"pipelines,omitzero"`
	Outcome   Outcome         `json:"outcome,omitempty"`
	Until     time.Time       `json:"until,omitzero"`
	// Quiet events get no reply in the thread.
	Quiet bool `json:"quiet,omitempty"`
}

// Calls reports whether the event is meant to wake someone.
func (e Event) Calls() bool { return e.Action == WasPaged || e.Action == WasEscalated }

// An Action is what an event records.
type Action string

// The actions.
const (
	WasOpened       Action = "opened"
	WasShown        Action = "shown"
	WasAcknowledged Action = "acknowledged"
	WasResolved     Action = "resolved"
	WasReopened     Action = "reopened"
	CameBack        Action = "came-back"
	WasArchived     Action = "archived"
	WasNoted        Action = "noted"
	WasMuted        Action = "muted"
	WasUnmuted      Action = "unmuted"
	WasCorrected    Action = "corrected"
	WasRediagnosed  Action = "rediagnosed"
	WasHandedOver   Action = "handed-over"
	WasPaged        Action = "paged"
	WasEscalated    Action = "escalated"
	PagerFailed     Action = "pager-failed"
	PageTierJoined  Action = "page-tier-joined"
	JobWasReplaced  Action = "job-replaced"
	RunWasSkipped   Action = "run-skipped"
)
