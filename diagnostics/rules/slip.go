package rules

import (
	"slices"
	"strings"
)

// slips are the exceptions that a language raises for a mistake in the code.
var slips = []string{"NullPointerException", "KeyError", "AttributeError", "TypeError", "NameError", "UnboundLocalError", "IndexError"}

// quotesAName reports whether the match is only an identifier that a slip's message quotes.
// A null field called rateLimiter says nothing about rate limits.
func (e *entry) quotesAName(m match) bool {
	root := e.trace.Root
	from := root.Start + len(root.Class)
	if !slices.Contains(slips, root.Name()) || m.start < from || m.end > root.End || strings.ContainsAny(e.Text[m.start:m.end], ` '"`) {
		return false
	}
	before := e.Text[from:m.start]
	return strings.Count(before, `"`)%2 == 1 || strings.Count(before, "'")%2 == 1
}
