package redact

import (
	"cmp"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	// escape matches the ways in which URLs, HTML, JSON and source code write a character.
	escape = lazyregexp.New(`^(?:%[2-9A-F][\dA-Fa-f]|\\{1,8}(?:u[\dA-Fa-f]{4}|x[\dA-Fa-f]{2}|[23][0-7]{2}|[/nrt])|` +
		`&(?:quot|apos|amp|lt|gt|#3[49]|#x2[27]);)`)
	// An escaped line break is read as \r, which ends a value but not the string that holds it.
	escapedLetters = map[string]string{"/": "/", "n": "\r", "r": "\r", "t": "\t"}
	// formatting matches what Slack and keyboards add to typed text.
	formatting = lazyregexp.New("[*`~]+|\\b_+|_+\\b|[“”„‘’\u00a0]")
	keyboard   = map[string]string{"“": `"`, "”": `"`, "„": `"`, "‘": "'", "’": "'", "\u00a0": " "}
)

// A rewrite is a text with some parts replaced, so that password%3Dx reads as password=x.
type rewrite struct {
	text string
	// ends has the offset after each replacement, and shifts how much further on that is in the original.
	ends, shifts []int
}

func rewritten(text string, parts []span, replacement func(part span) string) (r rewrite) {
	var out strings.Builder
	done := 0
	for _, part := range parts {
		out.WriteString(text[done:part.start] + replacement(part))
		done, r.ends, r.shifts = part.end, append(r.ends, out.Len()), append(r.shifts, part.end-out.Len())
	}
	r.text = out.String() + text[done:]
	return r
}

// original moves spans of the rewritten text to where they lie in the original.
func (r rewrite) original(spans []span) []span {
	for i := range spans {
		for _, offset := range []*int{&spans[i].start, &spans[i].end} {
			if passed, _ := slices.BinarySearch(r.ends, *offset+1); passed > 0 {
				*offset += r.shifts[passed-1]
			}
		}
	}
	return spans
}

func unescaped(text string) rewrite {
	var codes []span
	for i := 0; i < len(text); i++ {
		if c := text[i]; c == '%' || c == '&' || c == '\\' && !isQuote(byteAt(text, i+1)) {
			if n := len(escape.FindString(ahead(text, i, context))); n > 0 {
				codes, i = append(codes, span{start: i, end: i + n}), i+n-1
			}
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
