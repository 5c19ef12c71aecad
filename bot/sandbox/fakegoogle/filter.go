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

// parseFilter returns the matcher for a Logging filter, or the first error in it.
func parseFilter(filter string) (matcher, error) {
	f := &filterReader{words: filterWord.FindAllString(filter, -1)}
	matches := f.allOf()
	if len(f.words) > 0 {
		f.refuse("unexpected %s", f.words[0])
	}
	return matches, f.err
}

// refuse records an error, unless there is one already, and drops the remaining words.
func (f *filterReader) refuse(format, word string) {
	f.words, f.err = nil, cmp.Or(f.err, fmt.Errorf("invalid filter: "+format, word))
}

// skip consumes the next word if it is the given one, and reports whether it was.
func (f *filterReader) skip(word string) bool {
	found := len(f.words) > 0 && f.words[0] == word
	if found {
		f.words = f.words[1:]
	}
	return found
}

func (f *filterReader) expect(word string) {
	if !f.skip(word) {
		f.refuse("missing %s", word)
	}
}

// take consumes and returns the next word. If none is left, it records an error and returns "".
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

// value consumes the next word, and returns it without quotes or escapes.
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

// anyOf reads terms joined by OR.
func (f *filterReader) anyOf() matcher {
	choices := []matcher{f.term()}
	for f.skip("OR") {
		choices = append(choices, f.term())
	}
	return matchAny(choices)
}

func matchAny(choices []matcher) matcher {
	return func(e *entry) bool {
		return slices.ContainsFunc(choices, func(matches matcher) bool { return matches(e) })
	}
}

// term reads a negation, a group in parentheses, log_id(…), or a comparison with one value or with (a OR b).
func (f *filterReader) term() matcher {
	switch {
	case f.skip("NOT"):
		matches := f.term()
		return func(e *entry) bool { return !matches(e) }
	case f.skip("("):
		matches := f.allOf()
		f.expect(")")
		return matches
	case f.skip("log_id"):
		f.expect("(")
		suffix := "/logs/" + url.PathEscape(f.value())
		f.expect(")")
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
	f.expect(")")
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
	return matchAny(choices)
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
	compare := f.comparerFor(path, value)
	return func(e *entry) bool { return slices.Contains(signs, compare(e)) }
}

// comparerFor returns a function that compares an entry's field with the value, by the field's type: -1, 0 or 1.
func (f *filterReader) comparerFor(path, value string) func(*entry) int {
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
