package rules

import (
	"strings"
	"sync"

	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// A compiledRule holds what it takes to tell that a rule does not fire. The rest is loaded only if it may.
type compiledRule struct {
	id, file string
	role     Role
	// order is the rule's place in its set.
	order int

	match                                           []*pattern
	exceptions, codes, statuses, services, throwers []string

	// span is where a built-in rule is in its file. A team's rule has none, as it is loaded from the start.
	span   trace.Span
	once   sync.Once
	loaded *loadedRule
}

// A loadedRule is a whole rule, with the patterns of its conditions.
type loadedRule struct {
	Rule
	with, unless, nearby, capture, thrower []*pattern
}

func compile(rule Rule) *compiledRule {
	compiled := &compiledRule{
		id: rule.ID, file: rule.File, role: rule.Role, match: patterns(rule.Match), loaded: withPatterns(rule),
		exceptions: rule.Exception, codes: rule.Code, statuses: rule.Status, services: rule.Service,
	}
	for _, owner := range rule.ThrownBy {
		compiled.throwers = append(compiled.throwers, string(owner))
	}
	return compiled
}

func withPatterns(r Rule) *loadedRule {
	return &loadedRule{
		r, patterns(r.With), patterns(r.Unless), patterns(r.Nearby), patterns(r.Capture), patterns(r.Thrower),
	}
}

func (r *compiledRule) load() *loadedRule {
	r.once.Do(func() {
		if !r.skimmed() {
			return
		}
		parsed, err := parseBuiltin(r.file, r.source())
		if err != nil {
			panic(err) // the files are part of the program, and a test parses them all
		}
		r.loaded = withPatterns(parsed)
	})
	return r.loaded
}

// wording is the rule's own text, without its examples.
func (r *compiledRule) wording() (all []string) {
	if !r.skimmed() {
		t := r.loaded
		all = []string{t.ID, t.Match, t.With, t.Unless, t.Nearby, t.Capture, t.Title, string(t.Fixes)}
		return append(all, t.Exception...)
	}
	for key, value := range fields(r.source()) {
		if key != "fires" && key != "ignores" && !strings.HasPrefix(key, "#") {
			all = append(all, value)
		}
	}
	return all
}

// skimmed is true for a built-in rule that no team has amended.
func (r *compiledRule) skimmed() bool { return r.span.End > 0 }

// hasTrigger is false for a rule that fires on any failure that meets its conditions.
func (r *compiledRule) hasTrigger() bool { return len(r.match)+len(r.exceptions)+len(r.codes) > 0 }
