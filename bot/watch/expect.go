package watch

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/times"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// listingLag is how long after a job's end a listing may still show it as running.
const listingLag = 20 * time.Second

// An expectationCheck judges one expectation by the last sweeps of its projects.
type expectationCheck struct {
	*Watcher
	config.Expectation
	tx       *store.Tx
	now      time.Time
	projects []string
	// seen has the earliest of those sweeps' times, and the pipeline's active jobs.
	seen  sweepResult
	state incident.ExpectationState
}

// CheckExpectations records the streams that should be running and the runs that should be done, and are not.
// It makes no call to Google. An expectation waits while any of its projects cannot be swept.
func (w *Watcher) CheckExpectations(ctx context.Context) error {
	active, lastSweeps := map[string][]incident.Stream{}, map[string]sweepResult{}
	for _, project := range w.Config.Projects {
		lastSweeps[project] = w.lastSweeps.get(project)
		for _, stream := range lastSweeps[project].active {
			family := incident.Family(strings.ToLower(stream.Pipeline))
			active[family] = append(active[family], stream)
		}
	}
	return w.write(ctx, "check the expectations", func(tx *store.Tx) {
		before, after := store.Expectations.Get(tx), map[string]incident.ExpectationState{}
		for _, expected := range w.Config.Expect {
			expected.Pipeline = strings.ToLower(expected.Pipeline)
			c := &expectationCheck{
				Watcher: w, Expectation: expected, tx: tx, now: w.Clock.Now(), state: before[expected.Key()],
			}
			c.observe(lastSweeps, active[incident.Family(expected.Pipeline)])
			if c.state.Judged.IsZero() {
				c.state.Judged = c.now
			}
			switch {
			case c.seen.listed.IsZero():
			case expected.Running:
				c.checkRunning()
			case expected.DoneBy != nil:
				c.checkDone()
			}
			after[expected.Key()] = c.state
		}
		if !maps.Equal(before, after) {
			store.Expectations.Put(tx, after, w.Clock.Now())
		}
	})
}

// observe sets c.projects and c.seen: the period that the last sweeps of all those projects cover, and the active jobs
// in family that the expectation applies to.
func (c *expectationCheck) observe(lastSweeps map[string]sweepResult, family []incident.Stream) {
	c.projects = c.Config.Projects
	if c.Project != "" {
		c.projects = []string{c.Project}
	}
	c.seen = sweepResult{listed: c.now, successesKnown: c.now, historyFrom: c.now.Add(-c.Config.Retention)}
	for _, project := range c.projects {
		swept := lastSweeps[project]
		c.seen.listed = times.Earlier(c.seen.listed, swept.listed)
		c.seen.successesKnown = times.Earlier(c.seen.successesKnown, swept.successesKnown)
		c.seen.historyFrom = times.Later(c.seen.historyFrom, swept.historyFrom)
	}
	for _, stream := range family {
		project := stream.Job.Project
		if c.Covers(project, stream.Pipeline) || c.Running && c.Covers(project, incident.Family(stream.Pipeline)) {
			c.seen.active = append(c.seen.active, stream)
		}
	}
}

// checkRunning records a stream that has been gone for too long, and settles that once one runs again.
func (c *expectationCheck) checkRunning() {
	jobs := slices.DeleteFunc(slices.Clone(c.seen.active), func(s incident.Stream) bool {
		return s.Job.Type == diagnostics.Batch
	})
	switch {
	case slices.ContainsFunc(jobs, func(s incident.Stream) bool { return isRunningStream(s.Job) }):
		if c.state.Occurrence != "" {
			c.recoverPending()
		}
		c.state.GoneSince, c.state.Occurrence = time.Time{}, ""
	case len(jobs) > 0: // one is starting or stopping, and is reported if that takes too long
	case c.state.GoneSince.IsZero():
		c.state.GoneSince = c.seen.listed
	case c.seen.listed.Sub(c.state.GoneSince) >= c.Config.RouteForExpectation(c.Expectation).Thresholds.Stopped:
		alreadyReported := func(o incident.Occurrence) bool {
			return o.Kind == incident.NotRunning || o.AwaitsSuccessor()
		}
		if !slices.ContainsFunc(c.pending(), alreadyReported) {
			o := c.occurrence(incident.NotRunning, c.now)
			c.record(c.tx, lifecycle.At(c.tx, c.now), o, notRunningReport(c.state.GoneSince))
			c.state.Occurrence = o.ID
		}
		c.state.GoneSince = c.seen.listed // if its thread is resolved while it is still gone, it is raised again
	}
}

// recoverPending settles the occurrence that reported the stream as not running, if that is still pending.
func (c *expectationCheck) recoverPending() {
	if o := c.tx.Occurrence(c.state.Occurrence); o.ID != "" && o.Pending() {
		recoverAll(lifecycle.At(c.tx, c.now), []incident.Occurrence{o})
	}
}

// checkDone reports a miss if no run succeeded for the latest deadline that the sweeps have passed. Each deadline is
// judged at most once, and after downtime the earlier ones are not.
func (c *expectationCheck) checkDone() {
	known := times.Earlier(c.seen.successesKnown, c.seen.listed.Add(-listingLag))
	if c.DoneBy.Next(c.state.Judged).After(known) {
		return
	}
	deadline := c.DoneBy.Previous(known)
	since := c.DoneBy.Previous(deadline.Add(-time.Second))
	c.state.Judged = deadline.UTC()
	succeeded := func(runs incident.GoodRuns) bool { return runs.DoneBetween(since, deadline) }
	if since.Before(c.seen.historyFrom) || slices.ContainsFunc(c.tx.GoodRunsIn(c.projects, c.Pipeline), succeeded) {
		return
	}
	for _, o := range c.pending() {
		if o.Kind == incident.Missed {
			after := o
			after.MissedAgain = true
			lifecycle.At(c.tx, c.now).Advance(o, after)
		}
	}
	missed := c.occurrence(incident.Missed, deadline)
	for _, o := range slices.Backward(c.pending()) {
		// A pending occurrence's thread tells of the miss, if it is in the same channel and its tier is no lower.
		ofThisPeriod := o.OfJob() && (o.At.After(since) || o.Ongoing())
		if ofThisPeriod && lifecycle.At(c.tx, c.now).NoteMissedDeadline(o, missed) {
			return
		}
	}
	failed := slices.ContainsFunc(c.tx.History(missed.Route.Channel, c.Pipeline, 1), func(o incident.Occurrence) bool {
		return o.OfJob() && o.At.After(since)
	})
	c.record(c.tx, lifecycle.At(c.tx, c.now), missed, missedReport(missed.Job, failed, since, deadline))
}

// pending returns the pipeline's pending occurrences in the expectation's projects.
func (c *expectationCheck) pending() []incident.Occurrence {
	return slices.DeleteFunc(c.tx.PendingWithPrefix("", c.Pipeline), func(o incident.Occurrence) bool {
		named := o.Pipeline == c.Pipeline || c.Running && incident.Family(o.Pipeline) == c.Pipeline
		ofOtherProject := o.Project != "" && !slices.Contains(c.projects, o.Project)
		return !named || ofOtherProject
	})
}

// occurrence builds the occurrence of an unmet expectation, without a cause. A missed run gets any job that is still
// active.
func (c *expectationCheck) occurrence(kind incident.Kind, at time.Time) incident.Occurrence {
	o := incident.Occurrence{
		ID: fmt.Sprint("expect/", c.Key(), "#", at.Unix()), Kind: kind, Pipeline: c.Pipeline, At: at,
	}
	if kind == incident.Missed && len(c.seen.active) > 0 {
		o.Job, o.Project = c.seen.active[0].Job, c.seen.active[0].Job.Project
	}
	if len(c.projects) == 1 {
		o.Project = c.projects[0]
	} else if runs := c.tx.GoodRunsIn(c.projects, c.Pipeline); o.Project == "" && len(runs) == 1 {
		o.Project = runs[0].Last.Job.Project
	}
	if kind == incident.Missed {
		o.Run.Period = "due " + at.In(c.Zone).Format("2006-01-02 15:04 MST")
	}
	o.Route = routeOf(c.Config.RouteFor(c.exampleJob(c.tx, o)))
	return o
}
