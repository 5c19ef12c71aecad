package config

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// An Expectation is something that must hold of a pipeline. Exactly one of Running, DoneBy and Ceiling is set.
type Expectation struct {
	Pipeline string
	// Project is "" for any watched project.
	Project string
	// Zone is that of DoneBy: UTC unless the file gives one.
	Zone *time.Location

	// Running asks for a running stream.
	Running bool
	// DoneBy asks, at each of its times, for a run that succeeded since the time before.
	DoneBy  *Cron
	Ceiling *Ceiling
}

// A Ceiling is the most that one of the pipeline's counters may count, or that one of its steps may output.
// Exactly one of Counter and Step is set.
type Ceiling struct {
	Counter, Step string
	AtMost        int64
	Per           Period
}

// A Period is what a Ceiling is counted over.
type Period string

// The periods.
const (
	PerRun  Period = "run"
	PerHour Period = "hour"
)

// Key identifies the expectation across restarts and edits of the file. Changing at_most does not change it.
func (e Expectation) Key() string {
	kind := "running"
	switch {
	case e.DoneBy != nil:
		kind = fmt.Sprintf("done_by %s %s", e.DoneBy, e.Zone)
	case e.Ceiling != nil && e.Ceiling.Counter != "":
		kind = fmt.Sprintf("counter %s per %s", e.Ceiling.Counter, e.Ceiling.Per)
	case e.Ceiling != nil:
		kind = fmt.Sprintf("step %s per %s", e.Ceiling.Step, e.Ceiling.Per)
	}
	return e.Project + "/" + e.Pipeline + "/" + kind
}

// Covers reports whether the expectation is about this pipeline.
func (e Expectation) Covers(project, pipeline string) bool {
	return strings.EqualFold(e.Pipeline, pipeline) && (e.Project == "" || e.Project == project)
}

// RouteForExpectation returns the route of an expected pipeline of which no job is known, and so no labels.
func (c Config) RouteForExpectation(e Expectation) Route {
	job := diagnostics.Job{JobRef: diagnostics.JobRef{Project: e.Project}, Name: e.Pipeline}
	if job.Project == "" && len(c.Projects) == 1 {
		job.Project = c.Projects[0]
	}
	switch {
	case e.Running:
		job.Type = diagnostics.Streaming
	case e.DoneBy != nil:
		job.Type = diagnostics.Batch
	}
	return c.RouteFor(job)
}

func (r *reader) expectations(doc document) []Expectation {
	var expectations []Expectation
	seen := map[string]bool{}
	for i, entry := range doc.Expect {
		at, problemsBefore := doc.placeOf(section("expect").Index(uint(i))), len(r.problems)
		expectation := r.expectation(entry, at)
		if len(r.problems) == problemsBefore && seen[expectation.Key()] {
			r.fail(at, "an earlier entry already expects this of %s", expectation.Pipeline)
		}
		seen[expectation.Key()] = true
		expectations = append(expectations, expectation)
	}
	return expectations
}

func (r *reader) expectation(entry expectEntry, at place) Expectation {
	zone := cmp.Or(r.zone(entry.TimeZone), time.UTC)
	e := Expectation{
		Pipeline: r.text(entry.Pipeline, checkPipeline),
		Project:  r.text(entry.Project, checkProject),
		Zone:     zone,
		Running:  parsed(r, entry.Running, parseRunning),
		DoneBy:   parsed(r, entry.DoneBy, func(text string) (*Cron, error) { return ParseCron(text, zone) }),
	}
	if !entry.Pipeline.given() {
		r.fail(at, "an expectation needs a pipeline")
	}
	if countGiven(entry.Running, entry.DoneBy, entry.Counter, entry.Step) != 1 {
		r.fail(at, "give exactly one of running, done_by, counter and step; a pipeline can have several entries")
	}
	switch {
	case entry.Counter.given() || entry.Step.given():
		if !entry.AtMost.given() || !entry.Per.given() {
			r.fail(at, "a ceiling needs at_most, and per: run or per: hour")
		}
		e.Ceiling = &Ceiling{
			Counter: r.text(entry.Counter, checkNotBlank),
			Step:    r.text(entry.Step, checkNotBlank),
			AtMost:  parsed(r, entry.AtMost, parseCount),
			Per:     parsed(r, entry.Per, oneOf(PerRun, PerHour)),
		}
	case entry.AtMost.given() || entry.Per.given():
		r.fail(at, "at_most and per go with a counter or a step")
	}
	return e
}

// parseRunning accepts only a flag that is true.
func parseRunning(text string) (bool, error) {
	running, err := parseFlag(text)
	return running, errorUnless(err == nil && running,
		"%q is not true: to stop expecting a stream, remove the entry", text)
}

func parseCount(text string) (int64, error) {
	n, err := strconv.ParseInt(strings.ReplaceAll(text, "_", ""), 10, 64)
	return n, errorUnless(err == nil && n >= 0, "%q is not a whole number, such as 0 or 25000", text)
}
