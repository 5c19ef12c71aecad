package config

import (
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// unreachableRoutes reports each route whose every job is taken by earlier routes, or left out by its own except.
// It errs towards silence: an earlier route that has an except, or a mistake in its match, is taken to cover nothing.
func (r *reader) unreachableRoutes(doc document, c Config) {
	var earlier []Route
	for i, route := range c.Routes {
		if route.Match.isEmpty() || r.hasProblemUnder(fmt.Sprintf("routes[%d].match", i)) {
			continue
		}
		if takers, ok := takersOf(route.Match, earlier, c.Projects); ok {
			r.fail(doc.Routes[i].Name.place, "route %q can never match, as all its jobs go to %s: %s",
				route.Name, strings.Join(takers, " or "), "a job takes the first route that matches")
		}
		if len(route.Match.Except) == 0 {
			earlier = append(earlier, route)
		}
	}
}

// takersOf names the earlier routes, or the match's own except, that between them take every job that it selects.
// It returns false if any job may be left for it.
func takersOf(m Match, earlier []Route, watched []string) ([]string, bool) {
	if len(watched) > 0 {
		m.Projects = slices.DeleteFunc(slices.Clone(watched), func(id string) bool { return !fitsAny(m.Projects, id) })
	}
	var takers []string
	for part := range m.parts {
		taker := "its own except"
		if i := slices.IndexFunc(earlier, func(route Route) bool { return route.Match.covers(part) }); i >= 0 {
			taker = fmt.Sprintf("route %q", earlier[i].Name)
		} else if !slices.ContainsFunc(m.Except, func(except Match) bool { return except.covers(part) }) {
			return nil, false
		}
		if !slices.Contains(takers, taker) {
			takers = append(takers, taker)
		}
	}
	return takers, true
}

// A matchPart is a Match with one pattern from each of its lists.
type matchPart struct {
	project, job, jobType, region string
	labels                        map[string]string
}

// parts yields each combination of one project, job, type and region pattern. An empty list counts as "*".
func (m Match) parts(yield func(matchPart) bool) {
	orAny := func(patterns []string) []string {
		if len(patterns) == 0 {
			return []string{"*"}
		}
		return patterns
	}
	for _, project := range orAny(m.Projects) {
		for _, job := range orAny(m.Jobs) {
			for _, jobType := range orAny(m.Types) {
				for _, region := range orAny(m.Regions) {
					if !yield(matchPart{project, job, jobType, region, m.Labels}) {
						return
					}
				}
			}
		}
	}
}

// covers reports whether m, without its Except, is sure to select every job that the part does.
func (m Match) covers(part matchPart) bool {
	for key, pattern := range m.Labels {
		if narrower, ok := part.labels[key]; !ok || !anyCovers([]string{pattern}, narrower) {
			return false
		}
	}
	return anyCovers(m.Projects, part.project) && anyCovers(m.Jobs, part.job) &&
		anyCovers(m.Types, part.jobType) && anyCovers(m.Regions, part.region)
}

var wildcard = lazyregexp.New(`[*?]|\[[^\]]*\]`)

// anyCovers reports whether one of the patterns is sure to fit every name that the narrower pattern fits.
func anyCovers(patterns []string, narrower string) bool {
	isLiteral := !strings.ContainsAny(narrower, "*?[")
	starred := narrower
	if !isLiteral {
		starred = wildcard.ReplaceAllString(narrower, "*")
	}
	return len(patterns) == 0 || slices.ContainsFunc(patterns, func(pattern string) bool {
		// Only a star can stand for whatever one of the narrower pattern's wildcards stands for.
		isComparable := isLiteral || !strings.ContainsAny(pattern, "?[")
		return strings.EqualFold(pattern, narrower) || isComparable && fits(pattern, starred)
	})
}

// unreachableExpectations reports each expectation that no job can meet, or whose breach nobody would hear of.
func (r *reader) unreachableExpectations(doc document, c Config) {
	for i, e := range c.Expect {
		at, pipeline := doc.Expect[i].Pipeline.place, c.PipelineOf(diagnostics.Job{Name: e.Pipeline})
		usesDefaultNaming := c.Pipelines.Label == "" && len(c.Pipelines.Patterns) == 0
		switch {
		case pipeline != e.Pipeline && usesDefaultNaming:
			r.fail(at, "%q is the name of one job: its pipeline is %q", e.Pipeline, pipeline)
		case !c.UsesLabels() && c.RouteForExpectation(e).Tier == Ignore:
			r.fail(at, "%s takes a route of the tier ignore, so this would never be reported", e.Pipeline)
		}
	}
}
