package incident

import (
	"cmp"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// ReminderDelay is how long a handoff may go unaccepted before its recipient is reminded, once.
const ReminderDelay = 30 * time.Minute

// sameChange is how close two handoffs are when they mark one change of shift, as with a typed one and an override.
const sameChange = time.Hour

// A Handoff is the state of a channel at a change of shift. Only its acceptance changes afterwards.
type Handoff struct {
	ID      int64  `json:"id"`
	Channel string `json:"channel"`
	// Since and At bound the shift that it reports on.
	Since time.Time `json:"since"`
	At    time.Time `json:"at"`
	// From and To are Slack users, or "" if unknown.
	From string      `json:"from,omitempty"`
	To   string      `json:"to,omitempty"`
	Note redact.Text `json:"note,omitzero"`
	// EarlierNote is the note of a handoff that this one continues.
	EarlierNote redact.Text `json:"earlierNote,omitzero"`
	// Digest marks a daily digest, which lists only digest-tier incidents and is for nobody to accept.
	Digest bool `json:"digest,omitempty"`
	// RotaAsOf is set if the rota's feed was down, to the time of the copy that was used.
	RotaAsOf time.Time `json:"rotaAsOf,omitzero"`

	Open              Excerpt[Incident]   `json:"open"`
	Ended             Excerpt[Incident]   `json:"ended"`
	NeverRerun        Excerpt[Occurrence] `json:"neverRerun"`
	Degraded          Excerpt[Occurrence] `json:"degraded"`
	Mutes             Excerpt[Mute]       `json:"mutes"`
	RepeatedlyFailing []Count             `json:"offenders,omitempty"`
	Blind             []BlindSpot         `json:"blind,omitempty"`

	AcceptedBy string    `json:"acceptedBy,omitempty"`
	Accepted   time.Time `json:"accepted,omitzero"`
	Reminded   bool      `json:"reminded,omitempty"`
	// Superseded is set once a later handoff has been posted.
	Superseded bool `json:"superseded,omitempty"`
}

// Quiet reports whether the handoff has nothing to list.
func (h Handoff) Quiet() bool {
	return h.Open.Total+h.Ended.Total+h.Degraded.Total+h.Mutes.Total+len(h.RepeatedlyFailing)+len(h.Blind) == 0
}

// Incidents returns the id of every incident that the handoff mentions.
func (h Handoff) Incidents() []int64 {
	ids := IDs(slices.Concat(h.Open.First, h.Ended.First))
	for _, o := range slices.Concat(h.NeverRerun.First, h.Degraded.First) {
		ids = append(ids, o.Incident)
	}
	return ids
}

// Awaited reports whether the handoff has incidents that someone has yet to accept.
func (h Handoff) Awaited() bool {
	return h.Open.Total > 0 && h.AcceptedBy == "" && !h.Superseded && !h.Digest
}

// Recent reports whether a handoff at a time would be part of the same change of shift as this one.
func (h Handoff) Recent(now time.Time) bool { return h.ID != 0 && now.Sub(h.At) < sameChange }

// Follow sets the shift that the handoff reports on. It reports again on that of the last one, and repeats its note,
// if that is recent or if someone wrote it and nobody accepted it.
func (h *Handoff) Follow(last Handoff) {
	h.Since = last.At
	hasUnacceptedNote := last.Awaited() && !last.Note.IsZero()
	if last.Recent(h.At) || hasUnacceptedNote {
		h.Since, h.EarlierNote = last.Since, cmp.Or(last.Note, last.EarlierNote)
	}
}

// Due is when to remind, or zero for never.
func (h Handoff) Due() time.Time {
	if !h.Awaited() || h.Reminded {
		return time.Time{}
	}
	return h.At.Add(ReminderDelay)
}

// An Excerpt is the start of a list, with the length of the whole.
type Excerpt[T any] struct {
	First []T `json:"first,omitempty"`
	Total int `json:"total"`
}

// ExcerptOf keeps the first items of a list.
func ExcerptOf[T any](all []T, most int) Excerpt[T] {
	return Excerpt[T]{First: all[:min(most, len(all))], Total: len(all)}
}

// A Count is how often something, such as a pipeline or a rule, came up.
type Count struct {
	Name string `json:"name"`
	N    int    `json:"n"`
}

// A BlindSpot is a time in which the bot could not see a project. To is zero while it lasts.
type BlindSpot struct {
	Project string    `json:"project"`
	Source  Source    `json:"source,omitempty"`
	From    time.Time `json:"from"`
	To      time.Time `json:"to,omitzero"`
}

// Stats sum up a channel's incidents over a period.
type Stats struct {
	Incidents, Diagnosed, Wrong int
	// Opinions counts the incidents that a model gave one on. They are in neither Diagnosed nor Wrong for that.
	Opinions, WrongOpinions int
	// Causes counts incidents by rule, and Corrections counts the others by the cause that the team gave.
	// Pipelines and Flaky count occurrences. Each has the most frequent first.
	Causes, Corrections, Pipelines, Flaky []Count
}
