package config

import (
	"path"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// A Match selects jobs by wildcard patterns. Every field that is set must agree; within a list, one pattern is enough.
type Match struct {
	Projects []string
	// Jobs are tried on the job's name and on its pipeline's.
	Jobs           []string
	Types, Regions []string
	Labels         map[string]string
	// Except leaves out the jobs that any of these selects.
	Except []Match
}

// An outcome says whether a Match selects a job. Outcomes are ordered, so that min is "and" and max is "or".
type outcome int

const (
	mismatched outcome = iota
	// undecided depends on something that is not known, such as the type of a job that failed to launch.
	undecided
	matched
)

func (m Match) isEmpty() bool { return len(m.Projects) == 0 && m.selectsWholeProjects() }

// selectsWholeProjects reports whether the match has no condition other than on the project.
func (m Match) selectsWholeProjects() bool {
	return len(m.Jobs)+len(m.Types)+len(m.Regions)+len(m.Labels)+len(m.Except) == 0
}

func (m Match) usesLabels() bool {
	return len(m.Labels) > 0 || slices.ContainsFunc(m.Except, Match.usesLabels)
}

// test returns the outcome for a job and, unless it matched, the part of the match that is responsible.
func (m Match) test(job diagnostics.Job, pipeline string) (result outcome, part string) {
	result = matched
	note := func(name string, o outcome) {
		if o < result {
			result, part = o, name
		}
	}
	note("project", testKnown(m.Projects, job.Project))
	if !fitsAny(m.Jobs, job.Name) && !fitsAny(m.Jobs, pipeline) {
		note("job", mismatched)
	}
	note("type", testKnown(m.Types, string(job.Type)))
	note("region", testKnown(m.Regions, job.Region))
	for key, pattern := range m.Labels {
		if value, ok := job.Labels[key]; !ok || !fits(pattern, value) {
			note("labels", mismatched)
		}
	}
	for _, except := range m.Except {
		excepted, _ := except.test(job, pipeline)
		note("except", matched-excepted) // swaps matched and mismatched, and leaves undecided
	}
	return result, part
}

// testKnown matches a value that is "" when unknown. An unknown value that the patterns do not fit is undecided.
func testKnown(patterns []string, value string) outcome {
	switch {
	case fitsAny(patterns, value):
		return matched
	case value == "":
		return undecided
	}
	return mismatched
}

// fitsAny reports whether a name fits one of the wildcard patterns, in any case. An empty list fits every name.
func fitsAny(patterns []string, name string) bool {
	return len(patterns) == 0 || slices.ContainsFunc(patterns, func(pattern string) bool { return fits(pattern, name) })
}

func fits(pattern, name string) bool {
	ok, _ := path.Match(strings.ToLower(pattern), strings.ToLower(name)) // Load has refused bad patterns
	return ok
}

func (r *reader) match(entry matchEntry) Match {
	match := r.selection(entry.Selection)
	for _, except := range entry.Except {
		if selection := r.selection(except); !selection.isEmpty() {
			match.Except = append(match.Except, selection)
		}
	}
	return match
}

func (r *reader) selection(entry selectionEntry) Match {
	match := Match{
		Projects: r.texts(entry.Project, checkWildcard),
		Jobs:     r.texts(entry.Job, checkWildcard),
		Types:    parsedEach(r, entry.Type, oneOf(string(diagnostics.Batch), string(diagnostics.Streaming))),
		Regions:  r.texts(entry.Region, checkRegionPattern),
		Labels:   map[string]string{},
	}
	for key, value := range entry.Labels {
		r.text(scalar{value.place, key}, checkLabelKey)
		match.Labels[key] = r.text(value, checkWildcard)
	}
	return match
}
