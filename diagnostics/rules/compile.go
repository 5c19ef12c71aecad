package rules

import (
	"sync"
	"sync/atomic"

	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// A rule is read in three stages, as few of them ever come near to firing:
// a slot from start-up, a compiledRule once an event holds one of its literals, and a loadedRule once it matches.

// A slot is all that start-up keeps of a rule.
type slot struct {
	id     string
	origin origin
	// compiled is nil until it is needed, except for a team's rule.
	compiled atomic.Pointer[compiledRule]
}

// A compiledRule holds what it takes to tell that a rule does not fire.
type compiledRule struct {
	id     string
	origin origin
	role   Role
	// order is the rule's place in its set.
	order int

	match                                 []*pattern
	exceptions, codes, statuses, services []string
	throwers                              []trace.Owner

	once   sync.Once
	loaded *loadedRule
}

// A loadedRule is a whole rule, with the patterns of its conditions.
type loadedRule struct {
	Rule
	with, unless, nearby, capture, thrower []*pattern
}

// compile takes a whole rule, or a skimmed one with its origin.
func compile(rule Rule, from origin, order int) *compiledRule {
	compiled := &compiledRule{
		id: rule.ID, origin: from, role: rule.Role, order: order, match: patterns(rule.Match),
		exceptions: rule.Exception, codes: rule.Code, statuses: rule.Status, services: rule.Service,
		throwers: rule.ThrownBy,
	}
	if !compiled.skimmed() {
		compiled.loaded = withPatterns(rule)
	}
	return compiled
}

// rule returns the rule at a place in the set. Every call gives the same pointer.
func (s *Set) rule(place int) *compiledRule {
	slot := s.table().slots[place]
	if slot.compiled.Load() == nil {
		slot.compiled.CompareAndSwap(nil, compile(skim(slot.origin.conditions()), slot.origin, place))
	}
	return slot.compiled.Load()
}

// all returns every rule of the set, in order.
func (s *Set) all() []*compiledRule {
	all := make([]*compiledRule, len(s.table().slots))
	for place := range all {
		all[place] = s.rule(place)
	}
	return all
}

func withPatterns(r Rule) *loadedRule {
	return &loadedRule{
		r, patterns(r.With), patterns(r.Unless), patterns(r.Nearby), patterns(r.Capture), patterns(r.Thrower),
	}
}

// load returns the whole rule, which it parses on the first call.
func (r *compiledRule) load() *loadedRule {
	r.once.Do(func() {
		if !r.skimmed() {
			return
		}
		parsed, err := parseBuiltin(r.origin.file, r.origin.source())
		if err != nil {
			panic(err) // the files are part of the program, and a test parses them all
		}
		r.loaded = withPatterns(parsed)
	})
	return r.loaded
}

// skimmed is true for a built-in rule that no team has amended.
func (r *compiledRule) skimmed() bool { return r.origin != origin{} }

// hasTrigger is false for a rule that fires on any failure that meets its conditions.
func (r *compiledRule) hasTrigger() bool { return len(r.match)+len(r.exceptions)+len(r.codes) > 0 }
