package fakegoogle

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	ltype "google.golang.org/genproto/googleapis/logging/type"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

type matcher func(*entry) bool

// filterWord is a path (whose keys may be quoted), a quoted string, an operator, or a stray character.
var filterWord = lazyregexp.New(`\w+(?:\.(?:\w+|"[^"]*"))*|"(?:\\.|[^"\\])*"|=~|[<>!]=|\S`)

// A filterReader reads the part of the Logging query language that compares fields, and refuses the rest.
// After its first error it has no words left, so that every loop ends.
type filterReader struct {
	words []string
	err   error
}

func parseFilter(filter string) (matcher, error) {
	f := &filterReader{words: filterWord.FindAllString(filter, -1)}
	matches := f.allOf()
	if len(f.words) > 0 {
		f.refuse("unexpected %s", f.words[0])
	}
	return matches, f.err
}

func (f *filterReader) refuse(format, word string) {
	f.words, f.err = nil, cmp.Or(f.err, fmt.Errorf("invalid filter: "+format, word))
}

func (f *filterReader) skip(word string) bool {
	found := len(f.words) > 0 && f.words[0] == word
	if found {
		f.words = f.words[1:]
	}
	return found
}

func (f *filterReader) need(word string) {
	if !f.skip(word) {
		f.refuse("missing %s", word)
	}
}

func (f *filterReader) take() string {
	if len(f.words) == 0 {
		f.refuse("missing %s", "the rest")
		return ""
	}
	word := f.words[0]
	f.words = f.words[1:]
	return word
}

var unescape = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

func (f *filterReader) value() string {
	word := f.take()
	if len(word) > 1 && word[0] == '"' {
		return unescape.Replace(word[1 : len(word)-1])
	}
	if len(word) == 1 && strings.ContainsAny(word, `"()=<>:`) {
		f.refuse("%s is not a value", word)
	}
	return word
}

// allOf reads terms joined by AND or by nothing. In this language, OR binds tighter.
func (f *filterReader) allOf() matcher {
	var terms []matcher
	for len(f.words) > 0 && f.words[0] != ")" {
		if len(terms) > 0 {
			f.skip("AND")
		}
		terms = append(terms, f.anyOf())
	}
	return func(e *entry) bool {
		for _, matches := range terms {
			if !matches(e) {
				return false
			}
		}
		return true
	}
}

func (f *filterReader) anyOf() matcher {
	choices := []matcher{f.single()}
	for f.skip("OR") {
		choices = append(choices, f.single())
	}
	return either(choices)
}

func either(choices []matcher) matcher {
	return func(e *entry) bool {
		return slices.ContainsFunc(choices, func(matches matcher) bool { return matches(e) })
	}
}

func (f *filterReader) single() matcher {
	switch {
	case f.skip("NOT"):
		matches := f.single()
		return func(e *entry) bool { return !matches(e) }
	case f.skip("("):
		matches := f.allOf()
		f.need(")")
		return matches
	case f.skip("log_id"):
		f.need("(")
		suffix := "/logs/" + url.PathEscape(f.value())
		f.need(")")
		return func(e *entry) bool { return strings.HasSuffix(e.logName(), suffix) }
	}
	path, operator := strings.ReplaceAll(f.take(), `"`, ""), f.take()
	if !f.skip("(") {
		return f.comparison(path, operator, f.value())
	}
	values := []string{f.value()}
	for f.skip("OR") {
		values = append(values, f.value())
	}
	f.need(")")
	if operator == "=" && path == "resource.labels.job_id" { // indexed, as it is at Google
		slices.Sort(values)
		return func(e *entry) bool {
			_, found := slices.BinarySearch(values, e.field(path))
			return found
		}
	}
	var choices []matcher
	for _, value := range values {
		choices = append(choices, f.comparison(path, operator, value))
	}
	return either(choices)
}

func (f *filterReader) comparison(path, operator, value string) matcher {
	root, _, _ := strings.Cut(path, ".")
	fields := []string{
		"logName", "resource", "labels", "severity", "timestamp", "textPayload", "jsonPayload", "protoPayload",
	}
	if !slices.Contains(fields, root) {
		f.refuse("unknown field %s", path)
	}
	switch operator {
	case ":":
		value = strings.ToLower(value)
		return func(e *entry) bool { return strings.Contains(strings.ToLower(e.field(path)), value) }
	case "=~":
		pattern, err := regexp.Compile(value)
		if err != nil {
			f.refuse("%s", err.Error())
		}
		return func(e *entry) bool { return e.field(path) != "" && pattern.MatchString(e.field(path)) }
	}
	signsOf := map[string][]int{"=": {0}, "!=": {-1, 1}, "<": {-1}, "<=": {-1, 0}, ">": {1}, ">=": {0, 1}}
	signs, known := signsOf[operator]
	if !known {
		f.refuse("unknown operator %s", operator)
	}
	compare := f.order(path, value)
	return func(e *entry) bool { return slices.Contains(signs, compare(e)) }
}

// order compares an entry's field with a value, by the field's type.
func (f *filterReader) order(path, value string) func(*entry) int {
	switch path {
	case "severity":
		level, known := ltype.LogSeverity_value[strings.ToUpper(value)]
		if !known {
			f.refuse("unknown severity %s", value)
		}
		return func(e *entry) int { return cmp.Compare(int32(e.Severity), level) }
	case "timestamp":
		at, err := time.Parse(time.RFC3339, value)
		if err != nil {
			f.refuse("%s is not a timestamp", value)
		}
		return func(e *entry) int { return e.Time.Compare(at) }
	}
	return func(e *entry) int { return strings.Compare(e.field(path), value) }
}
