package rules

import (
	"path"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	// spacedGroups name the things that people put spaces in.
	spacedGroups = strings.Fields("key field column name path file object")
	// restInQuotes matches up to the closing quote, or to the step that Beam adds inside it.
	restInQuotes = lazyregexp.New(`^([^\n'"\\\[]{1,120}?)(?:\\*['"](?:\W|$)| \[while running)`)
	// restOfPath matches a few more words, of which the last ends as a file, a pattern or a folder does.
	restOfPath = lazyregexp.New(`^((?: [\pL\d][\pL\d_/=*-]*){1,4}?(?:(?:\.[a-z][a-z\d]{1,6}){1,2}|[*/]))[.,:]?(?:\s|$)`)
	// afterPath are the words with which a sentence goes on from a path.
	afterPath = strings.Fields(
		"and as at because but by does for from in is not on or see to using was when while with")
)

// wholeValueEnd returns where a captured name or path really ends, if its pattern stopped at a space inside it.
func wholeValueEnd(group, text string, start, end int) int {
	value, after := text[start:end], text[end:]
	if value == "" || !slices.Contains(spacedGroups, group) {
		return end
	}
	if isQuoted := start > 0 && strings.ContainsAny(text[start-1:start], `'"`); isQuoted {
		if rest := restInQuotes.FindStringSubmatch(after); rest != nil && strings.HasPrefix(after, " ") &&
			!continuesSentence(rest[1]) {
			return end + len(rest[1])
		}
		return end
	}
	isOpenPath := strings.Contains(value, "/") && path.Ext(value) == "" && !strings.HasSuffix(value, "*")
	if rest := restOfPath.FindStringSubmatch(after); isOpenPath && rest != nil && !continuesSentence(rest[1]) {
		return end + len(rest[1])
	}
	return end
}

func continuesSentence(rest string) bool {
	first, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
	return slices.Contains(afterPath, first)
}
