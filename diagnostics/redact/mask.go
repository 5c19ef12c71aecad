package redact

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// Mask stands in for a value whose shape is not shown.
const Mask = "[masked]"

const (
	// UUIDMask stands in for a UUID.
	UUIDMask    = maskOpening + ": UUID]"
	maskOpening = "[masked"
	longestMask = 48
)

var (
	anyMask     = lazyregexp.New(`^\[masked(?:: (?:\d\d? (?:letter|digit)s?|[-+#.,/: ]+|UUID|id [\da-f]{8}))?\]`)
	onlyLetters = lazyregexp.New(`^[\pL\pM ]+$`)
	digit       = lazyregexp.New(`\d`)
)

// maskOf keeps what helps to see why a value was rejected: letters where a number should be, or a date's pattern.
func maskOf(value string, secret bool) string {
	const longestShape = 36
	counted := func(n int, what string) string {
		if n != 1 {
			what += "s"
		}
		return fmt.Sprintf("%s: %d %s]", maskOpening, n, what)
	}
	switch digits := count(value, isDigit); {
	case secret || len(value) > longestShape:
		return Mask
	case digits == len(value):
		return counted(digits, "digit")
	case digits > 0 && strings.Trim(value, "0123456789-+.,/: ") == "":
		return maskOpening + ": " + digit.ReplaceAllString(value, "#") + "]"
	case digits > 0 && uuid.MatchString(value):
		return UUIDMask
	case digits == 0 && onlyLetters.MatchString(value):
		return counted(utf8.RuneCountInString(value)-strings.Count(value, " "), "letter")
	}
	return Mask
}

// HasMask reports whether a part of the text was masked.
func HasMask(text string) bool { return strings.Contains(text, maskOpening) }

// Match is FindAllStringSubmatchIndex for text that may be masked, such as a saved folder's. It reads each mask as a
// value of that shape, so that an expression which matched the value still matches.
func Match(expression *regexp.Regexp, text string, most int) [][]int {
	filled := replaceMasks(text, func(mask string) string {
		shape := strings.TrimPrefix(mask[len(maskOpening):len(mask)-1], ": ")
		length, what, _ := strings.Cut(shape, " ")
		n, _ := strconv.Atoi(length) // 0 if the shape is not counted
		switch {
		case strings.Contains(shape, "#"):
			return strings.ReplaceAll(shape, "#", "1")
		case strings.HasPrefix(what, "digit"):
			return strings.Repeat("1", n)
		}
		return strings.Repeat("e", cmp.Or(n, len(mask)))
	})
	matches := expression.FindAllStringSubmatchIndex(filled.text, most)
	for _, offsets := range matches {
		for i, offset := range offsets {
			offsets[i] = filled.move(offset)
		}
	}
	return matches
}

func replaceMasks(text string, replacement func(mask string) string) rewrite {
	var masks [][]int
	for i := range occurrences(text, maskOpening) {
		if mask := maskAt(text, i); mask != "" {
			masks = append(masks, []int{i, i + len(mask)})
		}
	}
	return rewritten(text, masks, replacement)
}

// maskAt returns the mask that starts at i, or "".
func maskAt(text string, i int) string {
	if !strings.HasPrefix(text[i:], maskOpening) {
		return ""
	}
	return anyMask.FindString(ahead(text, i, longestMask))
}

func insideMask(text string, s span) bool {
	from := max(0, s.start-longestMask)
	i := strings.LastIndex(text[from:min(len(text), s.start+len(maskOpening))], maskOpening)
	return i >= 0 && from+i+len(maskAt(text, from+i)) >= s.end
}
