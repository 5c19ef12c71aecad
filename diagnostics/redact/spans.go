package redact

import (
	"cmp"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

var (
	// escape matches the ways in which URLs, HTML, JSON and source code write a character.
	escape = lazyregexp.New(`^(?:%[2-9A-F][\dA-Fa-f]|\\(?:u[\dA-Fa-f]{4}|x[\dA-Fa-f]{2}|[23][0-7]{2}|[/nrt])|` +
		`&(?:quot|apos|amp|lt|gt|#3[49]|#x2[27]);)`)
	// An escaped line break is read as \r, which ends a value but not the string that holds it.
	escapedLetters = map[string]string{"/": "/", "n": "\r", "r": "\r", "t": "\t"}
	// formatting matches what Slack and keyboards add to typed text.
	formatting = lazyregexp.New("[*`~]+|\\b_+|_+\\b|[“”„‘’\u00a0]")
	asciiOf    = map[string]string{"“": `"`, "”": `"`, "„": `"`, "‘": "'", "’": "'", "\u00a0": " "}
)

// A span is a part of a text, such as a token: a word, a number or a name like com.shop.Parse.
type span struct {
	start, end int
	kind       kind
}

// A kind says whether a span is shown or masked, and whether a masked neighbour changes that.
type kind uint8

const (
	safe      kind = iota
	titled         // a known word with a capital, which is masked if a hidden name is beside it
	weak           // a short number, an unknown word or a name's part such as "van": masked if near a hidden value
	hidden         // a value, whose mask may keep its shape
	shapeless      // a credential or the like, of which nothing is shown
)

func (s span) of(text string) string { return text[s.start:s.end] }

// merged sorts the spans, and joins those that are parts of one value.
func merged(text string, spans []span) (joined []span) {
	sorting.Sort(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	for _, s := range spans {
		last := len(joined) - 1
		switch {
		case s.start >= s.end:
		case last >= 0 && (s.start <= joined[last].end || isJoiner(text[joined[last].end:s.start])):
			joined[last].end, joined[last].kind = max(joined[last].end, s.end), max(joined[last].kind, s.kind)
		default:
			joined = append(joined, s)
		}
	}
	return joined
}

func isJoiner(gap string) bool { return gap == ", " || len(gap) == 1 && oneOf(gap[0], " ,;|\t/.:-_+") }

// A rewrite is a text with some parts replaced, so that password%3Dx reads as password=x.
type rewrite struct {
	text string
	// parts are what was replaced in the original, and ends has the offset after each one's replacement.
	parts []span
	ends  []int
}

func rewritten(text string, parts []span, replacement func(part span) string) rewrite {
	if len(parts) == 0 {
		return rewrite{text: text}
	}
	out, ends, done := make([]byte, 0, len(text)+context), make([]int, len(parts)), 0
	for i, part := range parts {
		out = append(append(out, text[done:part.start]...), replacement(part)...)
		ends[i], done = len(out), part.end
	}
	return rewrite{string(append(out, text[done:]...)), parts, ends}
}

// toOriginal changes spans of the rewritten text, in place, to their offsets in the original, and returns them.
func (r rewrite) toOriginal(spans []span) []span {
	for i := range spans {
		for _, offset := range []*int{&spans[i].start, &spans[i].end} {
			if passed, _ := slices.BinarySearch(r.ends, *offset+1); passed > 0 {
				*offset += r.parts[passed-1].end - r.ends[passed-1]
			}
		}
	}
	return spans
}

func withEllipses(text string, spans []span) rewrite {
	return rewritten(text, spans, func(span) string { return "…" })
}

func maskSpans(text string, spans []span) string {
	return rewritten(text, spans, func(s span) string { return maskOf(s.of(text), s.kind) }).text
}

// unescaped decodes the escapes of URLs, HTML, JSON and source code in a text.
func unescaped(text string) rewrite {
	var codes []span
	for i := 0; i < len(text); i++ {
		if c := text[i]; c == '%' || c == '&' || c == '\\' {
			last := max(i, skip(text, i, isBackslash)-1) // a string within a string has more backslashes
			if n := len(escape.FindString(ahead(text, last, context))); n > 0 {
				codes, last = append(codes, span{start: i, end: last + n}), last+n-1
			}
			i = last
		}
	}
	return rewritten(text, codes, func(at span) string {
		code := strings.TrimLeft(at.of(text), `\%ux`)
		if c, err := strconv.ParseUint(code, 16, 16); err == nil && (c < 0x80 || len(code) == len("00e9")) {
			return string(rune(c))
		} else if err == nil {
			return "é" // one byte of a letter beyond ASCII
		}
		return cmp.Or(escapedLetters[code], html.UnescapeString(code))
	})
}
