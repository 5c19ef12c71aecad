package watch

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/times"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

const (
	oneDay  = 24 * time.Hour
	oneWeek = 7 * oneDay
	// A schedule is suggested if it has been met at least fewestMet times, and missed at most once in missesOneIn.
	fewestMet   = 3
	missesOneIn = 10
)

// A Suggestion is an entry for the configuration's expect list that a pipeline's history bears out.
type Suggestion struct {
	Project, Pipeline string
	// DoneBy is a cron schedule in UTC, or "" for a stream that should be running.
	DoneBy string
	// Basis says in a few words what it rests on.
	Basis string
}

// Suggest returns the expectations that the past month suggests, and that are not configured yet.
// A project whose jobs cannot be listed is left out.
func Suggest(ctx context.Context, cfg config.Config, google *gcp.Client, now time.Time) (suggestions []Suggestion) {
	for _, project := range cfg.Projects {
		jobs, err := google.Jobs(ctx, gcp.Listing{Project: project, Since: now.Add(-jobLife)})
		if err != nil {
			continue
		}
		byPipeline := groupByPipeline(cfg, jobs)
		for _, pipeline := range slices.Sorted(maps.Keys(byPipeline)) {
			s, found := suggest(byPipeline[pipeline], now)
			if !found {
				continue
			}
			example := withLabels(ctx, cfg, google, byPipeline[pipeline][0])
			s.Project, s.Pipeline = project, cfg.PipelineOf(example)
			if s.DoneBy == "" {
				s.Pipeline = incident.Family(s.Pipeline) // or its next version would be missed
			}
			expected := func(e config.Expectation) bool { return e.Ceiling == nil && e.Covers(project, s.Pipeline) }
			if cfg.RouteFor(example).Tier != config.Ignore && !slices.ContainsFunc(cfg.Expect, expected) {
				suggestions = append(suggestions, s)
			}
		}
	}
	return suggestions
}

// groupByPipeline groups jobs by their pipeline, and counts all versions of a stream as one.
func groupByPipeline(cfg config.Config, jobs []diagnostics.Job) map[string][]diagnostics.Job {
	byPipeline := map[string][]diagnostics.Job{}
	for _, job := range jobs {
		pipeline := cfg.PipelineOf(job)
		if job.Type == diagnostics.Streaming {
			pipeline = incident.Family(pipeline)
		}
		byPipeline[pipeline] = append(byPipeline[pipeline], job)
	}
	return byPipeline
}

// withLabels reads a listed job's labels if the configuration uses them. If that fails, it returns the job as listed.
func withLabels(ctx context.Context, cfg config.Config, google *gcp.Client, listed diagnostics.Job) diagnostics.Job {
	if !cfg.UsesLabels() {
		return listed
	}
	described, err := google.Job(ctx, listed.JobRef)
	if err != nil {
		return listed
	}
	return described
}

// suggest returns the expectation that one pipeline's jobs bear out, without its project and pipeline, or false.
func suggest(jobs []diagnostics.Job, now time.Time) (Suggestion, bool) {
	var ends []time.Time
	since := now
	for _, job := range jobs {
		if job.State == diagnostics.Done {
			ends = append(ends, job.StateChanged.UTC())
		}
		if job.Type == diagnostics.Streaming {
			since = times.Earlier(since, job.Created)
		}
	}
	if age := now.Sub(since); age >= oneWeek && slices.ContainsFunc(jobs, isRunningStream) {
		return Suggestion{Basis: "streaming for " + diagnostics.FormatDuration(age.Truncate(oneDay))}, true
	}
	if len(ends) <= fewestMet {
		return Suggestion{}, false
	}
	sorting.Sort(ends, time.Time.Compare)
	for _, schedule := range schedulesFor(ends) {
		met, missed := replay(schedule, ends, now)
		longEnough := ends[len(ends)-1].Sub(ends[0]) >= fewestMet*oneDay // a burst of runs is a backfill
		rarelyMissed := missed*missesOneIn <= met+missed
		if longEnough && met >= fewestMet && rarelyMissed {
			return Suggestion{DoneBy: schedule, Basis: fmt.Sprintf("met %d of %d times", met, met+missed)}, true
		}
	}
	return Suggestion{}, false
}

// schedulesFor returns cron schedules from hourly to weekly, in that order, each due a little after the runs end.
func schedulesFor(ends []time.Time) []string {
	schedules := []string{fmt.Sprintf("%d * * * *", deadlineIn(time.Hour, ends).Minute())}
	for _, hours := range []int{2, 3, 4, 6, 8, 12} {
		at := deadlineIn(time.Duration(hours)*time.Hour, ends)
		schedules = append(schedules, fmt.Sprintf("%d %d-23/%d * * *", at.Minute(), at.Hour()%hours, hours))
	}
	daily, weekly := deadlineIn(oneDay, ends), deadlineIn(oneWeek, ends)
	return append(schedules,
		fmt.Sprintf("%d %d * * *", daily.Minute(), daily.Hour()),
		fmt.Sprintf("%d %d * * 1-5", daily.Minute(), daily.Hour()),
		fmt.Sprintf("%d %d * * %d", weekly.Minute(), weekly.Hour(), weekly.Weekday()),
	)
}

// deadlineIn returns a moment soon after the start of the longest part of a period in which no run has ended.
// The margin is over an hour, as a schedule in local time moves by that much when the clocks change.
func deadlineIn(period time.Duration, ends []time.Time) time.Time {
	const margin, roundTo = 90 * time.Minute, 5 * time.Minute
	phase := func(t time.Time) time.Duration { return t.Sub(t.Truncate(period)) }
	sorted := sorting.Sorted(slices.Values(ends), func(a, b time.Time) int {
		return cmp.Compare(phase(a), phase(b))
	})
	last, longest := sorted[len(sorted)-1], phase(sorted[0])+period-phase(sorted[len(sorted)-1])
	for i, end := range sorted[:len(sorted)-1] {
		if gap := phase(sorted[i+1]) - phase(end); gap > longest {
			last, longest = end, gap
		}
	}
	return last.Add(min(longest/2, margin)).Round(roundTo)
}

// replay counts the deadlines since the first success that a schedule would have found met, and missed.
func replay(schedule string, ends []time.Time, now time.Time) (met, missed int) {
	cron, err := config.ParseCron(schedule, time.UTC)
	if err != nil {
		return 0, 0
	}
	for since := cron.Next(ends[0]); ; since = cron.Next(since) {
		deadline := cron.Next(since)
		next, _ := slices.BinarySearchFunc(ends, since.Add(time.Nanosecond), time.Time.Compare)
		switch {
		case deadline.After(now):
			return met, missed
		case next < len(ends) && !ends[next].After(deadline):
			met++
		default:
			missed++
		}
	}
}
