package redact

import (
	"html"
	"sort"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	// escape matches the ways in which URLs, HTML and JSON encoders write punctuation.
	escape = lazyregexp.New(`^(?:%[2-7][\dA-Fa-f]|\\u00[2-7][\dA-Fa-f]|\\/|` +
		`&(?:quot|apos|amp|lt|gt|#3[49]|#x2[27]);)`)
	// formatting matches what Slack and keyboards add to typed text.
	formatting = lazyregexp.New("[*`~]+|\\b_+|_+\\b|[“”„‘’\u00a0]")
	keyboard   = map[string]string{"“": `"`, "”": `"`, "„": `"`, "‘": "'", "’": "'", "\u00a0": " "}
)

// A rewrite is a text with some parts replaced, so that password%3Dx reads as password=x.
type rewrite struct {
	text string
	// ends has, for each replacement, the offset after it in both texts.
	ends []struct{ here, original int }
}

func rewritten(text string, parts [][]int, meaningOf func(string) string) (r rewrite) {
	if len(parts) == 0 {
		return rewrite{text: text}
	}
	var out strings.Builder
	done := 0
	for _, part := range parts {
		out.WriteString(text[done:part[0]] + meaningOf(text[part[0]:part[1]]))
		done = part[1]
		r.ends = append(r.ends, struct{ here, original int }{out.Len(), done})
	}
	r.text = out.String() + text[done:]
	return r
}

func unformatted(text string) rewrite {
	return rewritten(text, formatting.FindAllStringIndex(text, -1), func(mark string) string { return keyboard[mark] })
}

func unescaped(text string) rewrite {
	var codes [][]int
	for i := range len(text) {
		if c := text[i]; c == '%' || c == '&' || c == '\\' && oneOf(byteAt(text, i+1), "u/") {
			if code := escape.FindString(ahead(text, i, len(`\u0000`))); code != "" {
				codes = append(codes, []int{i, i + len(code)})
			}
		}
	}
	return rewritten(text, codes, func(code string) string {
		if code[0] == '&' || code == `\/` {
			return html.UnescapeString(strings.TrimPrefix(code, `\`))
		}
		c, _ := strconv.ParseUint(code[len(code)-2:], 16, 7) // the expression admits only these
		return string(rune(c))
	})
}

// move returns where an offset of the rewritten text lies in the text as it was written.
func (r rewrite) move(offset int) int {
	before := sort.Search(len(r.ends), func(i int) bool { return r.ends[i].here > offset })
	if before > 0 {
		offset += r.ends[before-1].original - r.ends[before-1].here
	}
	if before < len(r.ends) {
		return min(offset, r.ends[before].original)
	}
	return offset
}

func (r rewrite) original(spans []span) []span {
	for i, s := range spans {
		spans[i].start, spans[i].end = r.move(s.start), r.move(s.end)
	}
	return spans
}
