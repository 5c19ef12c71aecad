package redact

import (
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// Mask stands in for a value whose shape is not shown, and UUIDMask for a UUID.
const (
	Mask     = "[masked]"
	UUIDMask = "[masked: UUID]"
)

var (
	anyMask     = lazyregexp.New(`\[masked(?:: (?:\d\d? (?:letter|digit)s?|[-+#.,/: ]+|UUID|id [\da-f]{8}))?\]`)
	onlyLetters = lazyregexp.New(`^[\pL\pM ]+$`)
	digit       = lazyregexp.New(`\d`)
)

// maskOf keeps what helps to see why a value was rejected: letters where a number should be, or a date's pattern.
func maskOf(value string, isSecret bool) string {
	const longestShape = 36
	switch digits := count(value, isDigit); {
	case HasMask(value) && anyMask.FindString(value) == value:
		return value
	case isSecret || len(value) > longestShape:
	case digits == len(value):
		return "[masked: " + english.Plural(digits, "digit", "") + "]"
	case digits > 0 && strings.Trim(value, "0123456789-+.,/: ") == "":
		return "[masked: " + digit.ReplaceAllString(value, "#") + "]"
	case digits > 0 && uuid.MatchString(value):
		return UUIDMask
	case digits == 0 && onlyLetters.MatchString(value):
		return "[masked: " + english.Plural(utf8.RuneCountInString(value)-strings.Count(value, " "), "letter", "") + "]"
	}
	return Mask
}

// HasMask reports whether a part of the text was masked.
func HasMask(text string) bool { return strings.Contains(text, "[masked") }
