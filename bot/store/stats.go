package store

import (
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
)

// mostCounts is the length of a ranking.
const mostCounts = 10

func (tx *Tx) counts(query string, args ...any) []incident.Count {
	return collect(tx, func(c *incident.Count) []any { return []any{&c.Name, &c.N} }, query, args...)
}

// Stats sums up what has happened in a channel since a time.
func (tx *Tx) Stats(channel string, since time.Time) incident.Stats {
	const opened = ` FROM incidents WHERE channel = $1 AND opened > $2 AND state <> 'moved'`
	stats := incident.Stats{
		Wrong:     first(values[int](tx, `SELECT count(*)`+opened+` AND wrong`, channel, millis(since))),
		Pipelines: tx.Offenders(channel, since, 1),
		Flaky:     tx.rankPipelines(`AND outcome = 'flaky'`, channel, since, 1),
	}
	for _, rule := range tx.counts(`SELECT rule, count(*)`+opened+` GROUP BY rule ORDER BY 2 DESC, 1`, channel, millis(since)) {
		stats.Incidents += rule.N
		if rule.Name != "" {
			stats.Diagnosed += rule.N
		}
		if len(stats.Causes) < mostCounts {
			stats.Causes = append(stats.Causes, rule)
		}
	}
	return stats
}

// Offenders returns the pipelines with the most occurrences since a time, of those with at least so many.
func (tx *Tx) Offenders(channel string, since time.Time, least int) []incident.Count {
	return tx.rankPipelines("", channel, since, least)
}

func (tx *Tx) rankPipelines(condition, channel string, since time.Time, least int) []incident.Count {
	// Concatenating makes SQLite use the index by time, and not the one by pipeline that spans all of history.
	return tx.counts(`SELECT pipeline || '', count(*) FROM occurrences WHERE channel = $1 AND at > $2 `+condition+`
		GROUP BY 1 HAVING count(*) >= $3 ORDER BY 2 DESC, 1 LIMIT $4`, channel, millis(since), least, mostCounts)
}

// A Backlog is the work that has yet to reach Slack.
type Backlog struct {
	// Oldest is since when the oldest notice, request, overdue look or undelivered change has waited. It is zero if none does.
	Oldest        time.Time
	OpenIncidents int
}

// Backlog measures the work that is waiting.
func (tx *Tx) Backlog(now time.Time) Backlog {
	return first(collect(tx, func(b *Backlog) []any { return []any{timeColumn{&b.Oldest}, &b.OpenIncidents} }, `
		SELECT min(since), (SELECT count(*) FROM incidents WHERE ended IS NULL) FROM (
			SELECT min(received) AS since FROM notices
			UNION ALL SELECT min(received) FROM requests WHERE body IS NOT NULL
			UNION ALL SELECT min(due) FROM watches WHERE due <= $1
			UNION ALL SELECT min(changed) FROM threads WHERE due IS NOT NULL
		) AS waiting`, millis(now)))
}
