package store

import (
	"time"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func (tx *Tx) occurrences(where string, args ...any) []incident.Occurrence {
	return bodies[incident.Occurrence](tx, `SELECT body FROM occurrences WHERE `+where, args...)
}

// Occurrence returns an occurrence, or the zero one.
func (tx *Tx) Occurrence(id string) incident.Occurrence { return first(tx.occurrences(`id = $1`, id)) }

// PutOccurrence adds or replaces an occurrence, whose incident must be stored already.
func (tx *Tx) PutOccurrence(o incident.Occurrence) {
	tx.exec(`INSERT INTO occurrences VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
		ON CONFLICT (id) DO UPDATE
		SET incident = excluded.incident, channel = excluded.channel, pipeline = excluded.pipeline,
			at = excluded.at, outcome = excluded.outcome, awaited = excluded.awaited, body = excluded.body`,
		o.ID, tx.nextPosition(), o.Incident, o.Route.Channel, o.Project, o.Pipeline, o.Job.ID, millis(o.At),
		string(o.Outcome), o.Pending(), encode(tx, o))
}

// DeleteOccurrence forgets an occurrence and its diagnosis.
func (tx *Tx) DeleteOccurrence(id string) { tx.exec(`DELETE FROM occurrences WHERE id = $1`, id) }

// PendingOf returns an incident's occurrences that wait for a rerun or a recovery.
func (tx *Tx) PendingOf(id int64) []incident.Occurrence {
	return tx.occurrences(`incident = $1 AND awaited ORDER BY position`, id)
}

// PendingProjects returns the projects that have occurrences waiting or jobs to look at.
func (tx *Tx) PendingProjects() []string {
	return values[string](tx,
		`SELECT project FROM occurrences WHERE awaited UNION SELECT project FROM watches WHERE due IS NOT NULL`)
}

// PendingInProject returns a project's occurrences that wait for a rerun or a recovery.
func (tx *Tx) PendingInProject(project string) []incident.Occurrence {
	return tx.occurrences(`awaited AND project = $1`, project)
}

// PendingOfPipeline returns the occurrences of a pipeline that wait for a rerun or a recovery,
// with those whose project is not known.
func (tx *Tx) PendingOfPipeline(project, pipeline string) []incident.Occurrence {
	return tx.occurrences(`awaited AND project IN ($1, '') AND pipeline = $2 ORDER BY position`, project, pipeline)
}

// PendingWithPrefix returns the pending occurrences of the pipelines whose names start with a prefix.
// The project "" stands for any.
func (tx *Tx) PendingWithPrefix(project, prefix string) []incident.Occurrence {
	return tx.occurrences(`awaited AND $1 IN (project, '') AND substr(pipeline, 1, $2) = $3 ORDER BY position`,
		project, utf8.RuneCountInString(prefix), prefix)
}

// PendingIn returns a channel's occurrences that wait for a rerun or a recovery.
func (tx *Tx) PendingIn(channel string) []incident.Occurrence {
	// Concatenating keeps SQLite off the channel's index, which spans all of history.
	return tx.occurrences(`awaited AND channel || '' = $1 ORDER BY position`, channel)
}

// Occurrences returns an incident's occurrences, in the order in which they were recorded.
func (tx *Tx) Occurrences(id int64) []incident.Occurrence {
	return tx.occurrences(`incident = $1 ORDER BY position`, id)
}

// PipelinesOf returns the pipelines in an incident, sorted.
func (tx *Tx) PipelinesOf(id int64) []string {
	return values[string](tx, `SELECT DISTINCT pipeline FROM occurrences WHERE incident = $1 ORDER BY pipeline`, id)
}

// LastOfPipeline returns the time of the latest other occurrence of this one's pipeline in an incident, or zero.
func (tx *Tx) LastOfPipeline(id int64, o incident.Occurrence) time.Time {
	return first(collect(tx, func(at *time.Time) []any { return []any{timeColumn{at}} },
		`SELECT max(at) FROM occurrences WHERE incident = $1 AND pipeline = $2 AND id <> $3`, id, o.Pipeline, o.ID))
}

// PendingIncidents returns the ids of the incidents that have occurrences pending.
func (tx *Tx) PendingIncidents() []int64 {
	return values[int64](tx, `SELECT DISTINCT incident FROM occurrences WHERE awaited ORDER BY incident`)
}

// OccurrenceOfJob returns a job's latest occurrence in a channel, or the zero one.
func (tx *Tx) OccurrenceOfJob(channel, jobID string) incident.Occurrence {
	return first(tx.occurrences(`job = $1 AND channel || '' = $2 ORDER BY position DESC LIMIT 1`, jobID, channel))
}

// History returns a pipeline's latest occurrences in a channel, newest first.
func (tx *Tx) History(channel, pipeline string, most int) []incident.Occurrence {
	return tx.occurrences(`channel = $1 AND pipeline = $2 ORDER BY at DESC LIMIT $3`, channel, pipeline, most)
}

// Pipelines returns every pipeline that has had an occurrence in a channel.
func (tx *Tx) Pipelines(channel string) []string {
	return values[string](tx, `SELECT DISTINCT pipeline FROM occurrences WHERE channel = $1 ORDER BY pipeline`, channel)
}

// Report returns an occurrence's diagnosis, or the zero one.
func (tx *Tx) Report(occurrence string) redact.Report {
	return first(bodies[redact.Report](tx, `SELECT body FROM reports WHERE occurrence = $1`, occurrence))
}

// PutReport stores an occurrence's diagnosis, and reports whether that changed it.
func (tx *Tx) PutReport(occurrence string, report redact.Report) bool {
	return tx.exec(`INSERT INTO reports VALUES ($1, $2)
		ON CONFLICT (occurrence) DO UPDATE SET body = excluded.body WHERE reports.body <> excluded.body`,
		occurrence, encode(tx, report)) > 0
}
