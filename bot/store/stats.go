package store

import (
	"cmp"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// mostCounts is the length of a ranking.
const mostCounts = 10

// A markedCount is a count, and how many of those counted have some mark. One pass over the rows gives both.
type markedCount struct {
	incident.Count
	marked int
}

// markedCounts runs a query whose columns are a name, a count, and how many of those are marked.
func (tx *Tx) markedCounts(query string, args ...any) []markedCount {
	return collect(tx, func(c *markedCount) []any { return []any{&c.Name, &c.N, &c.marked} }, query, args...)
}

// Stats sums up what has happened in a channel since a time.
func (tx *Tx) Stats(channel string, since time.Time) (stats incident.Stats) {
	const inPeriod = `channel = $1 AND opened > $2 AND state <> 'moved'`
	byRule := `SELECT rule, count(*), count(*) FILTER (WHERE wrong) FROM incidents WHERE ` + inPeriod + ` GROUP BY rule`
	for _, rule := range tx.markedCounts(byRule, channel, millis(since)) {
		stats.Incidents, stats.Wrong = stats.Incidents+rule.N, stats.Wrong+rule.marked
		upheld := rule.N - rule.marked
		if rule.Name != "" {
			stats.Diagnosed += upheld
		}
		stats.Causes = append(stats.Causes, incident.Count{Name: rule.Name, N: upheld})
	}
	corrections := map[string]int{}
	for _, in := range tx.incidents(inPeriod+` AND (wrong OR has_opinion)`, channel, millis(since)) {
		if !in.Correction.IsZero() {
			corrections[in.Correction.String()]++
		}
		countOpinion(&stats, in)
	}
	for cause, n := range corrections {
		stats.Corrections = append(stats.Corrections, incident.Count{Name: cause, N: n})
	}
	for _, pipeline := range tx.pipelineCounts(channel, since) {
		stats.Pipelines = append(stats.Pipelines, pipeline.Count)
		stats.Flaky = append(stats.Flaky, incident.Count{Name: pipeline.Name, N: pipeline.marked})
	}
	stats.Causes, stats.Corrections = topCounts(stats.Causes, 1), topCounts(stats.Corrections, 1)
	stats.Pipelines, stats.Flaky = topCounts(stats.Pipelines, 1), topCounts(stats.Flaky, 1)
	return stats
}

// countOpinion adds an incident's opinion to the stats. If no rule had a cause and the opinion was wrong, the team's
// correction counts against the model only, and is taken out of Wrong.
func countOpinion(stats *incident.Stats, in incident.Incident) {
	if in.Opinion.Given() {
		stats.Opinions++
	}
	if in.Opinion.Wrong {
		stats.WrongOpinions++
	}
	if in.Opinion.Wrong && in.Cause.Rule == "" && !in.Correction.IsZero() {
		stats.Wrong--
	}
}

// AnyOccurrence reports whether a channel has had an occurrence since a time.
func (tx *Tx) AnyOccurrence(channel string, since time.Time) bool {
	const query = `SELECT pipeline FROM occurrences WHERE channel = $1 AND at > $2 LIMIT 1`
	return len(values[string](tx, query, channel, millis(since))) > 0
}

// RepeatedlyFailing returns the pipelines with the most occurrences since a time, of those with at least so many.
func (tx *Tx) RepeatedlyFailing(channel string, since time.Time, least int) []incident.Count {
	var counts []incident.Count
	for _, pipeline := range tx.pipelineCounts(channel, since) {
		counts = append(counts, pipeline.Count)
	}
	return topCounts(counts, least)
}

// pipelineCounts counts each pipeline's occurrences, and marks the flaky ones.
func (tx *Tx) pipelineCounts(channel string, since time.Time) []markedCount {
	return tx.markedCounts(`SELECT pipeline, count(*), count(*) FILTER (WHERE outcome = 'flaky') FROM occurrences
		WHERE channel = $1 AND at > $2 GROUP BY 1`, channel, millis(since))
}

// topCounts returns the largest counts that are at least least, largest first and at most mostCounts of them.
func topCounts(counts []incident.Count, least int) []incident.Count {
	counts = slices.DeleteFunc(counts, func(c incident.Count) bool { return c.N < least })
	sorting.Sort(counts, func(a, b incident.Count) int { return cmp.Or(b.N-a.N, cmp.Compare(a.Name, b.Name)) })
	return counts[:min(len(counts), mostCounts)]
}

// A Backlog is the work that has yet to reach Slack.
type Backlog struct {
	// Oldest is since when the oldest notice, request, overdue look or undelivered change has waited.
	// It is zero if none does.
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
			UNION ALL SELECT min(due) FROM incidents WHERE due <= $1
			UNION ALL SELECT min(changed) FROM threads WHERE due IS NOT NULL
		) AS waiting`, millis(now)))
}
