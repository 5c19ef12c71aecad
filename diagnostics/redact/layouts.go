package redact

import (
	"regexp"
	"slices"
	"strings"
)

var (
	sqlStatements = []pattern{
		at("insert ", `(?:INSERT|insert) (?:INTO|into) [^\n]*`),
		at("update ", `(?:UPDATE|update) \S+ (?:SET|set) [^\n]*`),
		at("where ", `WHERE [^\n]*`),
		at("values", `VALUES ?\([^\n]*`),
	}
	sqlRows    = regexp.MustCompile(`(?i)values ?\(([^\n]*'[^\n]*?)(?:\)[^)\n]*)?$`)
	sqlLiteral = regexp.MustCompile(`(?i)(?:[=<>]|like|in \() ?\\*'((?:[^'\\]|''|\\[^']|', ?')*)`)
)

// findSQLValues finds the rows and strings in a statement that a driver quotes.
func findSQLValues(text, lower string) (spans []span) {
	for _, statement := range sqlStatements {
		for _, match := range statement.matches(text, lower) {
			start := match[0]
			line, _, _ := strings.Cut(text[start:match[1]], " was aborted")
			line, _, _ = strings.Cut(line, " [while running")
			for _, value := range append(sqlRows.FindAllStringSubmatchIndex(line, 1), sqlLiteral.FindAllStringSubmatchIndex(line, -1)...) {
				spans = append(spans, span{start + value[2], start + value[3]})
			}
		}
	}
	return spans
}

// systemTags open an error page, an error of Cloud Storage or S3, or a part of a Maven build.
var systemTags = strings.Fields("<html <!doctype <title> <error> <errorresponse <groupid>")

// findElements finds the text of XML elements.
func findElements(text, lower string) (spans []span) {
	for end := range occurrences(text, "</") {
		start := skipBack(text, end, func(c byte) bool { return c != '>' && c != '<' })
		tag := text[end+len("</") : skip(text, end+len("</"), isName)]
		opening := text[skipBack(text, max(0, start-1), func(c byte) bool { return c != '<' }):start]
		if tag != "" && strings.HasPrefix(opening, tag) && strings.HasSuffix(opening, ">") && !resourceKeys[plainName(tag)] &&
			strings.TrimSpace(text[start:end]) != "" {
			spans = append(spans, span{start, end})
		}
	}
	if len(spans) > 0 && slices.ContainsFunc(systemTags, func(tag string) bool { return strings.Contains(lower, tag) }) {
		return nil
	}
	return spans
}

var seriesFooter = regexp.MustCompile(`^(?:(?:Name|Length): [^\n]*)?dtype: `)

// findSeries finds the values of a row as pandas prints it: a column of names and one of values, above its type.
func findSeries(text, _ string) (spans []span) {
	if !strings.Contains(text, "dtype: ") {
		return nil
	}
	var above []span
	start := 0
	for line := range strings.Lines(text) {
		indent := skip(line, 0, isBlank)
		if gap := strings.Index(line[indent:], "   "); gap >= 0 {
			above = append(above, span{start + skip(line, indent+gap, isBlank), start + len(strings.TrimSuffix(line, "\n"))})
		} else {
			if seriesFooter.MatchString(line[indent:]) {
				spans = append(spans, above...)
			}
			above = above[:0]
		}
		start += len(line)
	}
	return spans
}
