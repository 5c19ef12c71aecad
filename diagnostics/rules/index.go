package rules

import (
	"slices"
	"strings"
)

// gram is the length of the shortest useful literal.
const gram = 3

// An index finds, in one pass over a text, the rules that have a literal in it.
// Literals are hashed by their first bytes: unlike an automaton, that costs nothing to build at start-up.
type index struct {
	buckets [1 << 14][]indexed
	always  []int
}

type indexed struct {
	literal string
	rule    int
}

func bucket(text string) uint32 {
	return (uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16) * 2654435761 >> 18
}

func newIndex(rules []*compiledRule) *index {
	x := &index{}
	for i, rule := range rules {
		if len(rule.match) == 0 || slices.ContainsFunc(rule.match, func(p pattern) bool { return len(p.literals) == 0 }) {
			x.always = append(x.always, i)
			continue
		}
		for _, p := range rule.match {
			for _, literal := range p.literals {
				x.buckets[bucket(literal)] = append(x.buckets[bucket(literal)], indexed{literal, i})
			}
		}
	}
	return x
}

// candidates returns the positions of the rules that could match a lower-case text, in order.
func (x *index) candidates(lower string) []int {
	found := slices.Clone(x.always)
	for i := 0; i+gram <= len(lower); i++ {
		for _, entry := range x.buckets[bucket(lower[i:])] {
			if strings.HasPrefix(lower[i:], entry.literal) && !slices.Contains(found, entry.rule) {
				found = append(found, entry.rule)
			}
		}
	}
	slices.Sort(found)
	return found
}
