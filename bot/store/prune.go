package store

import "time"

const (
	// answerLife is how long an answer can be paged or shared, and how long a request's id guards against redelivery.
	answerLife = 24 * time.Hour
	// jobLife is how long Dataflow remembers a job. A watch must last as long, or a late notice would repeat its
	// incident.
	jobLife = 31 * 24 * time.Hour
	// pruneBatch keeps each transaction short.
	pruneBatch = 500
)

// Prune deletes some of what ended more than the retention ago, and reports whether there may be more.
// Open incidents and undelivered threads are never deleted.
func (tx *Tx) Prune(retention time.Duration, now time.Time) (more bool) {
	old := now.Add(-retention)
	for _, expired := range []struct {
		table, where string
		before       time.Time
	}{
		{"incidents", `ended < $1 AND due IS NULL
			AND NOT EXISTS (SELECT 1 FROM occurrences WHERE incident = incidents.id AND awaited)
			AND NOT EXISTS (SELECT 1 FROM pages WHERE incident = incidents.id AND due IS NOT NULL)`, old},
		{"handoffs", `at < $1`, old},
		{"mutes", `ends < $1`, now},
		{"watches", `noticed < $1 AND due IS NULL`, now.Add(-jobLife)},
		{"requests", `received < $1 AND body IS NULL`, now.Add(-answerLife)},
		{"answers", `created < $1
			AND NOT EXISTS (SELECT 1 FROM threads WHERE subject = answers.id AND kind = 'answer' AND due IS NOT NULL)`,
			now.Add(-answerLife)},
		{"threads", `created < $1 AND due IS NULL
			AND NOT EXISTS (SELECT 1 FROM incidents WHERE id = threads.subject AND threads.kind = 'incident')
			AND NOT EXISTS (SELECT 1 FROM incidents
				WHERE overflow = threads.subject AND threads.kind = 'digest')`, old},
	} {
		deleted := tx.exec(`DELETE FROM `+expired.table+` WHERE id IN (SELECT id FROM `+expired.table+` WHERE `+
			expired.where+` LIMIT $2)`,
			millis(expired.before), pruneBatch)
		more = more || deleted == pruneBatch
	}
	tx.exec(`DELETE FROM facts WHERE kind = 'good-runs' AND updated < $1`, millis(old))
	tx.exec(`DELETE FROM facts WHERE kind = 'opinion' AND updated < $1`, millis(now.Add(-min(retention, opinionLife))))
	return more
}
