package store

import (
	"cmp"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
)

// rebuild restores an unreadable row from its other columns, if its absence would lose a failure or repeat a post.
// For a page it only has the incident reviewed, and for other tables it does nothing.
func (tx *Tx) rebuild(table string, columns rowColumns, now time.Time) {
	switch table {
	case "incidents":
		tx.rebuildIncident(columns, now)
	case "occurrences":
		tx.rebuildOccurrence(columns)
		tx.recount(columns.number("incident"), now)
	case "pages": // if anything still needs it, it rings again
		tx.recount(columns.number("incident"), now)
	case "watches":
		tx.rebuildWatch(columns)
	case "messages":
		tx.PutMessage(columns["thread"], Message{Part: columns["part"], TS: columns["ts"]})
	case "events": // replies are named by their place in the timeline, so the later ones must keep theirs
		tx.exec(`UPDATE events SET body = $1 WHERE incident = $2 AND position = $3`,
			encode(tx, incident.Event{At: now, Action: "an entry that could not be read", Quiet: true}),
			columns.number("incident"), columns.number("position"))
	}
}

// rebuildIncident makes an incident of its occurrences. What people added is lost, but for the timeline.
func (tx *Tx) rebuildIncident(columns rowColumns, now time.Time) {
	id, occurrences := columns.number("id"), tx.Occurrences(columns.number("id"))
	in := incident.New(id, first(occurrences), columns.time("opened"))
	in.Route.Channel, in.Cause.Key, in.Overflow = columns["channel"], columns["cause"], columns.number("overflow")
	if in.IsOutage() {
		in.Cause = incident.OutageCause
	}
	if state := incident.State(columns["state"]); state != incident.Open {
		in.End(state, columns.time("ended"))
	}
	if thread := tx.Thread(ThreadID(IncidentThread, id)); thread.ID != "" {
		in.Placement = incident.InThread
	}
	tx.PutIncident(in)
	tx.recount(id, now)
}

// recount recomputes an incident's tally from its occurrences, and marks its thread and its review as due.
func (tx *Tx) recount(id int64, now time.Time) {
	in := tx.Incident(id)
	if in.ID == 0 { // it is damaged too, and is counted when it is rebuilt
		return
	}
	in.Tally = incident.Tally{}
	seen := map[string]bool{}
	for _, o := range tx.Occurrences(id) {
		in.Join(o, !seen[o.Pipeline], now)
		seen[o.Pipeline] = true
	}
	if in.Placement == incident.InThread {
		tx.Touch(ThreadOf(IncidentThread, id, in.Route.Channel), now, now)
	}
	in.ReviewBy(now)
	tx.PutIncident(in)
}

// rebuildOccurrence restores an occurrence, with the job from its report and the cause and route from its incident.
func (tx *Tx) rebuildOccurrence(columns rowColumns) {
	in := tx.Incident(columns.number("incident"))
	o := incident.Occurrence{
		ID: columns["id"], Incident: columns.number("incident"), Kind: cmp.Or(in.ShownKind, incident.Failure),
		Job: tx.Report(columns["id"]).Job, Pipeline: columns["pipeline"], At: columns.time("at"),
		Cause: in.Cause, Route: in.Route,
	}
	o.Project, o.Acknowledged = columns["project"], in.Attended()
	if columns["job"] != "" {
		o.Job.Project, o.Job.ID = o.Project, columns["job"]
	}
	o.Run, o.Recorded, o.Route.Channel = incident.RunOf(o.Job), o.At, columns["channel"]
	o.Route.Tier = cmp.Or(o.Route.Tier, incident.PageTier) // its incident is damaged too, and in doubt it pages
	o.Outcome = incident.Outcome(columns["outcome"])
	tx.PutOccurrence(o)
}

// rebuildWatch restores a watch that has a due time and an id of the form PROJECT/JOB, and no other.
func (tx *Tx) rebuildWatch(columns rowColumns) {
	w := incident.Watch{ID: columns["id"], Noticed: columns.time("noticed"), Due: columns.time("due")}
	w.Job.Project, w.Job.ID, _ = strings.Cut(w.ID, "/")
	if !w.Due.IsZero() && !strings.Contains(w.Job.ID, "/") {
		tx.PutWatch(w)
	}
}
