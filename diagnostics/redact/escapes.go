package redact

import (
	"html"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

// escape matches the ways in which URLs, HTML and JSON encoders write punctuation.
var escape = regexp.MustCompile(`^(?:%[2-7][\dA-Fa-f]|\\u00[2-7][\dA-Fa-f]|\\/|&(?:quot|apos|amp|lt|gt|#3[49]|#x2[27]);)`)

// An unescaped text is another reading of a text, in which password%3Dx is password=x.
type unescaped struct {
	text string
	// ends has, for each escape, the offset after it in both texts.
	ends []struct{ here, original int }
}

// unescape returns false if the text has no escapes.
func unescape(text string) (u unescaped, ok bool) {
	var out strings.Builder
	done := 0
	for i := 0; i < len(text); i++ {
		if c := text[i]; c != '%' && c != '&' && (c != '\\' || !oneOf(byteAt(text, i+1), "u/")) {
			continue
		}
		if code := escape.FindString(ahead(text, i, len(`\u0000`))); code != "" {
			out.WriteString(text[done:i])
			out.WriteString(meaningOf(code))
			done = i + len(code)
			u.ends = append(u.ends, struct{ here, original int }{out.Len(), done})
		}
	}
	if done == 0 {
		return u, false
	}
	u.text = out.String() + text[done:]
	return u, true
}

func meaningOf(code string) string {
	switch {
	case code == `\/`:
		return "/"
	case code[0] == '&':
		return html.UnescapeString(code)
	}
	c, _ := strconv.ParseUint(code[len(code)-2:], 16, 7) // the expression admits only these
	return string(rune(c))
}

// original returns where an offset lies in the text as it was written.
func (u unescaped) original(offset int) int {
	before := sort.Search(len(u.ends), func(i int) bool { return u.ends[i].here > offset })
	if before == 0 {
		return offset
	}
	return u.ends[before-1].original + offset - u.ends[before-1].here
}
