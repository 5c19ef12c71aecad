package rules

import (
	"slices"
	"strings"
)

const (
	// gram is the length of the shortest useful literal.
	gram = 3
	// longestLiteral is how much of a literal is kept. More would hardly rule out another event.
	longestLiteral = 22
)

// An index finds, in one pass over a text, the rules that have a literal in it.
// Each literal is hashed by three of its bytes: unlike an automaton, that costs nothing to build at start-up.
// It holds no pointers, so it keeps no rule's text alive.
type index struct {
	// last holds, for each bucket, one more than the position in literals of its newest entry.
	last     [1 << 15]int32
	literals []indexed
	// always are the rules that no literal stands for.
	always []int
}

type indexed struct {
	text [longestLiteral]byte
	// offset is where the hashed bytes are.
	length, offset uint8
	// previous is the bucket's next entry, counted as in last.
	rule, previous int32
}

func bucket(text string) uint32 {
	return (uint32(text[0]) | uint32(text[1])<<8 | uint32(text[2])<<16) * 2654435761 >> 17
}

func (x *index) clone() *index {
	return &index{x.last, slices.Clone(x.literals), slices.Clone(x.always)}
}

// add makes the rule at a place in the set a candidate wherever it could fire.
// What was added for that place before stays, which can only cost a needless try.
func (x *index) add(rule *Rule, place int) {
	if rule.Role == Unexplained {
		return
	}
	everywhere := len(rule.Code) > 0 || strings.TrimSpace(rule.Match) == "" && len(rule.Exception) == 0
	for line := range strings.Lines(rule.Match) {
		source := strings.TrimSpace(line)
		literals := requiredLiterals(source)
		everywhere = everywhere || source != "" && len(literals) == 0
		for _, literal := range literals {
			x.addLiteral(literal, place)
		}
	}
	for _, name := range rule.Exception {
		x.addLiteral(lower(name), place)
	}
	if everywhere {
		x.always = append(x.always, place)
	}
}

// addLiteral keeps the end of a long literal and prefers an empty bucket, as many literals start alike.
func (x *index) addLiteral(literal string, place int) {
	literal = literal[max(len(literal)-longestLiteral, 0):]
	offset := 0
	for offset+gram < len(literal) && x.last[bucket(literal[offset:])] != 0 {
		offset++
	}
	last := &x.last[bucket(literal[offset:])]
	entry := indexed{length: uint8(len(literal)), offset: uint8(offset), rule: int32(place), previous: *last}
	copy(entry.text[:], literal)
	x.literals = append(x.literals, entry)
	*last = int32(len(x.literals))
}

// candidates returns the places of the rules that could match a lower-case text, in order.
func (x *index) candidates(lower string) []int {
	var found []int
	for i := 0; i+gram <= len(lower); i++ {
		for next := x.last[bucket(lower[i:])]; next != 0; next = x.literals[next-1].previous {
			entry := &x.literals[next-1]
			if entry.isAt(lower, i-int(entry.offset)) && !slices.Contains(found, int(entry.rule)) {
				found = append(found, int(entry.rule))
			}
		}
	}
	found = append(found, x.always...)
	slices.Sort(found)
	return slices.Compact(found)
}

func (e *indexed) isAt(text string, start int) bool {
	end := start + int(e.length)
	return start >= 0 && end <= len(text) && text[start:end] == string(e.text[:e.length])
}
