package incident

import (
	"strconv"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// An Event is one entry in an incident's timeline.
type Event struct {
	At     time.Time `json:"at"`
	Action Action    `json:"action"`
	// By is the Slack user who did it, or "" for the bot.
	By string `json:"by,omitempty"`
	// Whom is the Slack user who was called or given the incident, and Group the user group.
	Whom  string `json:"whom,omitempty"`
	Group string `json:"group,omitempty"`
	// Everyone marks a call for the whole channel.
	Everyone bool `json:"everyone,omitempty"`
	// Name is that of the pipeline, the job or the pager's user whom the event is about.
	Name string `json:"name,omitempty"`
	// Text is what a person wrote, a model's opinion, or why a pager failed.
	Text      redact.Text     `json:"text,omitzero"`
	Cause     Cause           `json:"cause,omitzero"`
	Pipelines Excerpt[string] `json:"pipelines,omitzero"`
	Outcome   Outcome         `json:"outcome,omitempty"`
	Until     time.Time       `json:"until,omitzero"`
	// Quiet events get no reply in the thread.
	Quiet bool `json:"quiet,omitempty"`
}

// Calls reports whether the event is meant to wake someone.
func (e Event) Calls() bool { return e.Action == WasPaged || e.Action == WasEscalated }

// EventPart names the message that announces the event at a place in a timeline.
func EventPart(index int) string { return "event-" + strconv.Itoa(index) }

// An Action is what an event records.
type Action string

// The actions.
const (
	WasOpened         Action = "opened"
	WasShown          Action = "shown"
	WasAcknowledged   Action = "acknowledged"
	WasResolved       Action = "resolved"
	WasReopened       Action = "reopened"
	CameBack          Action = "came-back"
	WasArchived       Action = "archived"
	WasNoted          Action = "noted"
	WasMuted          Action = "muted"
	WasUnmuted        Action = "unmuted"
	WasCorrected      Action = "corrected"
	WasRediagnosed    Action = "rediagnosed"
	WasHandedOver     Action = "handed-over"
	WasPaged          Action = "paged"
	WasEscalated      Action = "escalated"
	PagerFailed       Action = "pager-failed"
	PageTierJoined    Action = "page-tier-joined"
	JobWasReplaced    Action = "job-replaced"
	RunWasSkipped     Action = "run-skipped"
	StillGoingOn      Action = "still-going-on"
	PipelinesReturned Action = "pipelines-returned"
	RetryStarted      Action = "retry-started"
	RerunWasCounted   Action = "rerun-counted"
	AnsweredInPager   Action = "answered-in-pager"
	ResolvedInPager   Action = "resolved-in-pager"
	DeadlinePassed    Action = "deadline-passed"
	BacklogExpiring   Action = "backlog-expiring"
	OpinionGiven      Action = "opinion-given"
	OpinionRejected   Action = "opinion-rejected"
)
