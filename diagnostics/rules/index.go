package rules

import (
	"slices"
	"strings"
)

// gram is the length of the shortest useful literal.
const gram = 3

// An index finds, in one pass over a text, the rules that have a literal in it.
// Each literal is hashed by three of its bytes: unlike an automaton, that costs nothing to build at start-up.
type index struct {
	// last holds, for each bucket, one more than the position in literals of its newest entry.
	last     [1 << 15]int32
	literals []indexed
	always   []int
}

type indexed struct {
	literal string
	// offset is where the hashed bytes are, and previous the bucket's next entry, counted as in last.
	offset, rule, previous int32
}

func bucket(text string) uint32 {
	return (uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16) * 2654435761 >> 17
}

func newIndex(rules []*compiledRule) *index {
	x := &index{literals: make([]indexed, 0, 5*len(rules))}
	for i, rule := range rules {
		unindexed := slices.ContainsFunc(rule.match, func(p *pattern) bool { return len(p.literals) == 0 })
		if unindexed || !rule.hasTrigger() || len(rule.codes) > 0 {
			x.always = append(x.always, i)
			continue
		}
		for _, p := range rule.match {
			for _, literal := range p.literals {
				x.add(literal, i)
			}
		}
		for _, name := range rule.exceptions {
			x.add(lower(name), i)
		}
	}
	return x
}

// add prefers an empty bucket, as many literals start alike.
func (x *index) add(literal string, rule int) {
	offset := 0
	for offset+gram < len(literal) && x.last[bucket(literal[offset:])] != 0 {
		offset++
	}
	last := &x.last[bucket(literal[offset:])]
	x.literals = append(x.literals, indexed{literal, int32(offset), int32(rule), *last})
	*last = int32(len(x.literals))
}

// candidates returns the positions of the rules that could match a lower-case text, in order.
func (x *index) candidates(lower string) []int {
	var found []int
	for i := 0; i+gram <= len(lower); i++ {
		for next := x.last[bucket(lower[i:])]; next != 0; next = x.literals[next-1].previous {
			entry := &x.literals[next-1]
			start := i - int(entry.offset)
			if start >= 0 && strings.HasPrefix(lower[start:], entry.literal) &&
				!slices.Contains(found, int(entry.rule)) {
				found = append(found, int(entry.rule))
			}
		}
	}
	found = append(found, x.always...)
	slices.Sort(found)
	return found
}
