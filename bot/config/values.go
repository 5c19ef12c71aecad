package config

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// A reader turns a document's text into values, and collects every mistake on the way.
// Its methods return the zero value for a setting that is absent or wrong.
type reader struct {
	file              string
	getenv            func(string) string
	refuseUnreachable bool

	problems     []problem
	unsetSecrets []string
}

type problem struct {
	place
	message string
}

// fail records a problem at a place in the file. Reading goes on.
func (r *reader) fail(at place, format string, args ...any) {
	r.problems = append(r.problems, problem{at, fmt.Sprintf(format, args...)})
}

func (r *reader) describe(p problem) string {
	return fmt.Sprintf("%s:%d: %s: %s", r.file, p.line, cmp.Or(strings.TrimPrefix(p.path, "$"), "the file"), p.message)
}

func (r *reader) hasProblemUnder(path string) bool {
	return slices.ContainsFunc(r.problems, func(p problem) bool { return strings.HasPrefix(p.path, path) })
}

// err returns a line for each problem, in the file's order, or nil.
func (r *reader) err() error {
	sorting.Sort(r.problems, func(a, b problem) int { return cmp.Compare(a.line, b.line) })
	var errs []error
	seen := map[problem]bool{} // an anchor's value is read once for each alias
	for _, p := range r.problems {
		if !seen[p] {
			errs = append(errs, errors.New(r.describe(p)))
		}
		seen[p] = true
	}
	return errors.Join(errs...)
}

// parsed returns parse's result for a value.
// It returns the zero value if the value is absent, or if parse fails, which it records as a problem.
func parsed[T any](r *reader, s scalar, parse func(string) (T, error)) (value T) {
	if !s.given() {
		return value
	}
	result, err := parse(s.text)
	if err != nil {
		r.fail(s.place, "%v", err)
		return value
	}
	return result
}

// checked returns a parser that trims text and checks it.
func checked(check func(string) error) func(string) (string, error) {
	return func(text string) (string, error) {
		text = strings.TrimSpace(text)
		return text, check(text)
	}
}

func (r *reader) text(s scalar, check func(string) error) string { return parsed(r, s, checked(check)) }

// parsedEach is parsed for each value of a list. One that fails stays in the result as the zero value.
func parsedEach[T any](r *reader, values list[scalar], parse func(string) (T, error)) []T {
	var results []T
	for _, s := range values {
		if s.given() {
			results = append(results, parsed(r, s, parse))
		}
	}
	return results
}

func (r *reader) texts(values list[scalar], check func(string) error) []string {
	return parsedEach(r, values, checked(check))
}

func (r *reader) weekdays(values list[scalar]) []time.Weekday {
	return parsedEach(r, values, parseWeekday)
}

func (r *reader) channel(s scalar) string {
	s.text = channelIn(s.text)
	return r.text(s, checkChannel)
}

var variableReference = lazyregexp.New(`^\$(?:\{(\w+)\}|(\w+))$`)

// secret reads a value that is either written out or a reference such as ${NAME} to the environment.
func (r *reader) secret(s scalar) Secret {
	text := strings.TrimSpace(s.text)
	reference := variableReference.FindStringSubmatch(text)
	if reference == nil {
		if strings.Contains(text, "${") {
			r.fail(s.place, "a variable must be the whole value, as in ${NAME}")
		}
		return Secret(text)
	}
	name := reference[1] + reference[2]
	value := envValue(r.getenv, name)
	if value == "" {
		r.unsetSecrets = append(r.unsetSecrets, r.describe(problem{s.place, "the variable " + name + " is not set"}))
	}
	return Secret(value)
}

// checkedSecret is secret with a check, which must not quote the value. A variable that is not set is not checked.
func (r *reader) checkedSecret(s scalar, check func(string) error) Secret {
	value := r.secret(s).Reveal()
	if value == "" && s.text != "" {
		return ""
	}
	return Secret(r.text(scalar{s.place, value}, check))
}

// duration reads a length of time, and records a problem if it is shorter than least.
func (r *reader) duration(s scalar, least time.Duration) time.Duration {
	return parsed(r, s, func(text string) (time.Duration, error) {
		d, err := ParseDuration(text)
		if err == nil && d < least {
			short := strings.Replace(strings.TrimSuffix(least.String(), "0s"), "h0m", "h", 1)
			err = fmt.Errorf("%s is too short: the least is %s", text, short)
		}
		return d, err
	})
}

func (r *reader) zone(s scalar) *time.Location {
	return parsed(r, s, func(name string) (*time.Location, error) {
		zone, err := time.LoadLocation(name)
		// An abbreviation such as EST loads, but knows nothing of daylight saving.
		isAbbreviation := name != "UTC" && !strings.Contains(name, "/")
		if err != nil || isAbbreviation {
			return nil, fmt.Errorf("%q is not a time zone, such as Europe/Berlin, America/New_York or UTC", name)
		}
		return zone, nil
	})
}
