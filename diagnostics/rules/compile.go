package rules

import "sync"

// A compiledRule holds what it takes to tell that a rule does not fire. The rest is loaded only if it may.
type compiledRule struct {
	id, file string
	role     Role
	// order is the rule's place in its set.
	order int

	match                                 []*pattern
	exceptions, codes, statuses, services []string

	load    func() *loadedRule
	wording func() []string
}

// A loadedRule is a whole rule, with the patterns of its conditions.
type loadedRule struct {
	Rule
	with, unless, nearby, capture, thrower []*pattern
}

func compile(rule Rule) *compiledRule {
	return &compiledRule{
		id: rule.ID, file: rule.File, role: rule.Role, match: patterns(rule.Match),
		exceptions: rule.Exception, codes: rule.Code, statuses: rule.Status, services: rule.Service,
		load: sync.OnceValue(rule.loaded),
		wording: func() []string {
			return append([]string{
				rule.ID, rule.Match, rule.With, rule.Unless, rule.Nearby, rule.Capture, rule.Title, string(rule.Fixes),
			}, rule.Exception...)
		},
	}
}

func (r Rule) loaded() *loadedRule {
	return &loadedRule{
		r, patterns(r.With), patterns(r.Unless), patterns(r.Nearby), patterns(r.Capture), patterns(r.Thrower),
	}
}

// hasTrigger is false for a rule that fires on any failure that meets its conditions.
func (r *compiledRule) hasTrigger() bool { return len(r.match)+len(r.exceptions)+len(r.codes) > 0 }
