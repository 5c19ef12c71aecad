package rules

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// A reading is one job's events, ready for the rules.
type reading struct {
	job     diagnostics.Job
	entries []*entry
	// lastLine is the last thing of note that the launcher said.
	lastLine *entry
	nearby   map[*compiledRule][]sighting
}

// A sighting is a match in an entry.
type sighting struct {
	*entry
	match
}

// A hit is a rule that fired.
type hit struct {
	rule *compiledRule
	sighting
	// support is what else the rule's patterns matched.
	support []sighting
	score   int
	// aside marks a hit that only adds evidence to another's finding.
	aside bool
	// bystander marks a hit on an error that was only logged, in a job where something weightier happened.
	bystander bool
}

// neighbourhood is how many lines either side of a split message count as part of it.
const neighbourhood = 12

func (s *Set) read(evidence diagnostics.Evidence) *reading {
	r := &reading{job: evidence.Job, nearby: map[*compiledRule][]sighting{}}
	launchFailed := slices.ContainsFunc(evidence.Events, func(e diagnostics.Event) bool {
		return strings.Contains(e.Text, "Timeout in polling result") || strings.Contains(e.Text, "in the launcher container") ||
			strings.Contains(e.Text, "emplate launch failed")
	})
	// A job gets its type once the launch has worked, and a launcher that is still running has no last line.
	diedLaunching := launchFailed || r.job.Type == "" && (r.job.State == "" || r.job.State == diagnostics.Failed)
	for i, event := range evidence.Events {
		e := s.newEntry(event, i)
		r.entries = append(r.entries, e)
		if launchFailed {
			e.phase = launch
		}
		if !diedLaunching || e.harmless || e.Log != "launcher" && e.Log != "" || e.closesLaunch() {
			continue
		}
		if r.lastLine == nil || !e.Last.Before(r.lastLine.Last) {
			r.lastLine = e
		}
	}
	return r
}

// closesLaunch tells the service's own last words from the launcher's, in pasted text that mixes them.
func (e *entry) closesLaunch() bool {
	return slices.ContainsFunc(e.candidates, func(rule *compiledRule) bool {
		if rule.Role != Lead || e.Log != "" {
			return false
		}
		_, ok := findAny(rule.match, e.whole)
		return ok
	})
}

// hits returns every rule that fires on the entry, best first.
func (r *reading) hits(e *entry) []hit {
	var all []hit
	for _, rule := range e.candidates {
		if rule.Role == Boilerplate || rule.Role == Noise || !r.admits(rule, e) {
			continue
		}
		if h, ok := r.try(rule, e); ok {
			all = append(all, h)
		}
	}
	kept := slices.DeleteFunc(slices.Clone(all), func(h hit) bool { return slices.ContainsFunc(all, h.yieldsTo) })
	slices.SortStableFunc(kept, compareHits)
	return kept
}

// yieldsTo reports whether another hit on the same event shows this one to be beside the point, whatever their weights.
func (h hit) yieldsTo(other hit) bool {
	switch other.rule.Role {
	case Symptom: // without an exception, a family has only found some of the symptom's own words
		return h.rule.Role == Family && h.trace.Root.Class == ""
	case Lead: // the exception is known to say nothing, so it does not matter whose code threw it
		return h.knowsOnlyThrower() && other.inRoot()
	case Family: // a wrapper blames the option or file that it was checking, whatever went wrong below it
		outside := []diagnostics.Category{diagnostics.Permission, diagnostics.Network, diagnostics.NotFound, diagnostics.Quota, diagnostics.Service}
		return h.rule.Role == Cause && !h.rule.Team && h.rule.Confidence != diagnostics.High && h.inWrapper() && h.rule.Category != other.rule.Category &&
			other.rule.Confidence != diagnostics.Low && other.inRoot() && slices.Contains(outside, other.rule.Category)
	}
	return false
}

func (h hit) knowsOnlyThrower() bool {
	return h.rule.Role == Family && len(h.rule.match) == 0 && len(h.rule.with) == 0
}

func (h hit) isGuess() bool { return h.knowsOnlyThrower() && h.rule.Confidence == diagnostics.Low }

func (h hit) inRoot() bool { return h.start < h.trace.Root.End && h.trace.Root.Start < h.end }

// inWrapper reports whether the match is in a Java exception that has a cause below it.
func (h hit) inWrapper() bool {
	return h.trace.Language == diagnostics.Java && h.exception().End < h.trace.Root.Start
}

// admits checks the conditions that need no look at the text.
func (r *reading) admits(rule *compiledRule, e *entry) bool {
	return (len(rule.Logs) == 0 || e.Log == "" || slices.Contains(rule.Logs, e.Log)) &&
		(rule.Role != Family || !e.fromHost() && e.Severity != diagnostics.Debug) &&
		(!rule.LastLine || e == r.lastLine) &&
		(rule.SDK == "" || r.job.SDK.Language == "" || rule.SDK == r.job.SDK.Language) &&
		rule.affects(r.job.SDK.Version) &&
		(rule.SilentLog == "" || !slices.ContainsFunc(r.entries, func(other *entry) bool { return other.Log == rule.SilentLog || other.Log == "" }))
}

func (r *reading) try(rule *compiledRule, e *entry) (hit, bool) {
	e.analyse()
	if rule.Role == Family && !e.couldBeTrouble() {
		return hit{}, false
	}
	found, ok := rule.locate(e)
	if !ok || rule.Role == Family && e.quotesAName(found) {
		return hit{}, false
	}
	h := hit{rule: rule, sighting: sighting{e, found}}
	if _, excepted := findAny(rule.unless, e.whole); excepted {
		return hit{}, false
	}
	for _, p := range rule.with {
		seen, ok := r.around(p, e)
		if !ok {
			return hit{}, false
		}
		h.support = append(h.support, seen)
	}
	elsewhere := r.elsewhere(rule)
	if len(elsewhere) < len(rule.nearby) {
		return hit{}, false
	}
	h.support = append(h.support, elsewhere...)
	h.score = h.rate()
	return h, true
}

// locate checks the entry's phase and thrower, and finds the rule's match: in the root exception if it is there.
func (r *compiledRule) locate(e *entry) (match, bool) {
	phase := e.phase
	if phase == "" && r.Role == Family && !r.guessesLaunch(e) {
		phase = processing
	}
	if len(r.Phase) > 0 && phase != "" && !slices.Contains(r.Phase, phase) ||
		r.SDK != "" && e.trace.Language != "" && len(e.trace.Frames) > 0 && e.trace.Language != r.SDK {
		return match{}, false
	}
	root := e.trace.Root
	if len(r.ThrownBy) > 0 && (root.Class == "" || !slices.Contains(r.ThrownBy, e.atFault)) {
		return match{}, false
	}
	if len(r.thrower) > 0 {
		name := e.faultyFrame.Function + " " + e.faultyFrame.File
		if _, ok := findAny(r.thrower, searchable{name, lower(name)}); !ok {
			return match{}, false
		}
	}
	if len(r.match) == 0 {
		return match{start: root.Start, end: root.End}, true
	}
	found, ok := findAny(r.match, e.prose)
	if ok && found.end <= root.Start && strings.Contains(e.Text[found.end:root.Start], "\n") {
		if later, ok := findAny(r.match, searchable{e.prose.text[root.Start:], e.prose.lower[root.Start:]}); ok && len(later.values) >= len(found.values) {
			return match{root.Start + later.start, root.Start + later.end, later.values}, true
		}
	}
	return found, ok
}

// guessesLaunch reports whether the rule is a launch's vocabulary, tried on pasted text that does not show its phase.
func (r *compiledRule) guessesLaunch(e *entry) bool {
	return r.Role == Family && e.Log == "" && e.phase == "" && len(r.ThrownBy) == 0 && slices.Equal(r.Phase, []Phase{launch})
}

// around looks in the entry, frames included, and then in the lines beside it.
func (r *reading) around(p pattern, e *entry) (sighting, bool) {
	if found, ok := p.find(e.whole); ok {
		return sighting{e, found}, true
	}
	for distance := 1; distance <= neighbourhood && e.lineByLine(); distance++ {
		for _, i := range []int{e.position + distance, e.position - distance} {
			if i < 0 || i >= len(r.entries) || r.entries[i].Log != e.Log || r.entries[i].harmless {
				continue
			}
			if found, ok := p.find(r.entries[i].whole); ok {
				return sighting{r.entries[i], found}, true
			}
		}
	}
	return sighting{}, false
}

// elsewhere returns a sighting, anywhere in the job, for each of the rule's nearby patterns that has one.
func (r *reading) elsewhere(rule *compiledRule) []sighting {
	seen, known := r.nearby[rule]
	if known {
		return seen
	}
	for _, p := range rule.nearby {
		for _, e := range r.entries {
			if found, ok := p.find(e.whole); ok && !e.harmless {
				seen = append(seen, sighting{e, found})
				break
			}
		}
	}
	r.nearby[rule] = seen
	return seen
}

// rate adjusts the rule's weight by where in the text, and in which log, it matched.
func (h hit) rate() int {
	score := h.rule.weight()
	root := h.trace.Root
	switch {
	case h.start < h.trace.Handled:
		score -= 30 // the program caught this one
	case root.Class != "" && h.end > root.Start && len(h.rule.match) > 0:
		score += 4
	}
	if h.rule.guessesLaunch(h.entry) {
		score = min(score, 22) // above only an exception of which nothing is known
	}
	switch {
	case h.grave():
	case h.rule.Role == Cause:
		score = score * 28 / 100 // below any exception in the user's own code
	case root.Class == "": // a warning with a stack was thought worth more by whoever logged it
		score -= 33
	default:
		score -= 25
	}
	if h.incidental() {
		score /= 3 // below any warning
	}
	return max(score, 1)
}

// The tiers order hits before their scores do.
const (
	firmCause = iota
	symptom
	faintCause
	lead
	note
)

func (h hit) tier() int {
	switch role := h.rule.Role; {
	case role == Note:
		return note
	case role == Lead:
		return lead
	case role == Symptom:
		return symptom
	case h.bystander, h.incidental() && !h.rule.Team, h.fromHost() && !h.aboutHost(), role == Family && (!h.grave() || h.trace.Root.Class == "" && h.Severity < diagnostics.Error && h.Log != "launcher"):
		return faintCause
	}
	return firmCause
}

// aboutHost reports whether a VM's own log is a place to learn of this. Its agents have troubles of their own with networks and APIs.
func (h hit) aboutHost() bool {
	hostCategories := []diagnostics.Category{diagnostics.Memory, diagnostics.Disk, diagnostics.Container, diagnostics.WorkerCrash, diagnostics.Capacity, diagnostics.Dependency}
	return h.rule.Team || slices.Contains(hostCategories, h.rule.Category) || strings.Contains(h.prose.lower, "image")
}

// exception is the one whose words matched, or else the root.
func (h hit) exception() trace.Exception {
	for _, e := range slices.Backward(h.trace.Chain) {
		if e.Start <= h.start && h.start < e.End {
			return e
		}
	}
	for _, e := range h.trace.Chain { // a match can begin before the class, as at "Exception in thread"
		if h.start < e.Start && e.Start < h.end {
			return e
		}
	}
	return h.trace.Root
}
