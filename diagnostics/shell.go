package diagnostics

import (
	"strings"
	"unicode"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var plainWord = lazyregexp.New(`^[\w@%+:,./-]+$`)

// ShellQuote returns value as one word of a shell command. Characters that a terminal would act on
// or hide become spaces, so a command is one line and does what it shows.
// It uses single quotes only: inside double quotes, an interactive shell still expands "!".
func ShellQuote(value string) string {
	if plainWord.MatchString(value) {
		return value
	}
	printable := strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, value)
	return "'" + strings.ReplaceAll(printable, "'", `'\''`) + "'"
}
