package config

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// maxProblems is how many of a file's mistakes are listed at once.
const maxProblems = 20

// A reader turns a document's text into values, and collects every mistake on the way.
// Its methods return the zero value for a setting that is absent or wrong.
type reader struct {
	file         string
	getenv       func(string) string
	problems     []problem
	unsetSecrets []string
}

type problem struct {
	place
	message string
}

func (r *reader) fail(at place, format string, args ...any) {
	r.problems = append(r.problems, problem{at, fmt.Sprintf(format, args...)})
}

func (r *reader) describe(p problem) string {
	return fmt.Sprintf("%s:%d: %s: %s", r.file, p.line, p.path, p.message)
}

func (r *reader) err() error {
	slices.SortStableFunc(r.problems, func(a, b problem) int { return cmp.Compare(a.line, b.line) })
	var errs []error
	for i, p := range r.problems {
		if i == maxProblems {
			errs = append(errs, fmt.Errorf("and %d more", len(r.problems)-i))
			break
		}
		errs = append(errs, errors.New(r.describe(p)))
	}
	return errors.Join(errs...)
}

// parsed reads a value with a function that says what is wrong with it.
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

func (r *reader) text(s scalar, check func(string) error) string {
	return parsed(r, s, func(text string) (string, error) {
		text = strings.TrimSpace(text)
		return text, check(text)
	})
}

// each reads the values of a list.
func each[T any](values list, read func(scalar) T) []T {
	var results []T
	for _, s := range values {
		if s.given() {
			results = append(results, read(s))
		}
	}
	return results
}

func (r *reader) texts(values list, check func(string) error) []string {
	return each(values, func(s scalar) string { return r.text(s, check) })
}

func (r *reader) channel(s scalar) string {
	s.text = channelIn(s.text)
	return r.text(s, checkChannel)
}

var variableReference = regexp.MustCompile(`^\$(?:\{(\w+)\}|(\w+))$`)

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
	value := variable(r.getenv, name)
	if value == "" {
		r.unsetSecrets = append(r.unsetSecrets, r.describe(problem{s.place, "the variable " + name + " is not set"}))
	}
	return Secret(value)
}

func (r *reader) duration(s scalar, least time.Duration) time.Duration {
	return parsed(r, s, func(text string) (time.Duration, error) {
		d, err := ParseDuration(text)
		if err == nil && d < least {
			err = fmt.Errorf("%s is too short: the least is %s", text, strings.Replace(strings.TrimSuffix(least.String(), "0s"), "h0m", "h", 1))
		}
		return d, err
	})
}

func (r *reader) flag(s scalar) bool {
	return parsed(r, s, func(text string) (bool, error) {
		switch strings.ToLower(text) {
		case "true", "yes", "on":
			return true, nil
		case "false", "no", "off":
			return false, nil
		}
		return false, fmt.Errorf("%q is neither true nor false", text)
	})
}

func (r *reader) zone(s scalar) *time.Location {
	return parsed(r, s, func(name string) (*time.Location, error) {
		zone, err := time.LoadLocation(name)
		// An abbreviation such as EST loads, but knows nothing of daylight saving.
		if err != nil || (name != "UTC" && !strings.Contains(name, "/")) {
			return nil, fmt.Errorf("%q is not a time zone, such as Europe/Berlin, America/New_York or UTC", name)
		}
		return zone, nil
	})
}

func parseReadRate(text string) (int, error) {
	const loggingQuota = 60
	n, err := strconv.Atoi(text)
	return n, require(err == nil && n >= 1 && n <= loggingQuota, "%q is not a whole number from 1 to 60, Cloud Logging's quota", text)
}

func parseFactor(text string) (float64, error) {
	factor, err := strconv.ParseFloat(strings.TrimSuffix(text, "x"), 64)
	return factor, require(err == nil && factor > 1 && factor <= 1000, "%q is not a number above 1 and up to 1000, such as 2.5", text)
}

func parseTier(text string) (Tier, error) {
	tier := Tier(strings.ToLower(text))
	return tier, require(slices.Contains([]Tier{Page, Notify, Digest, Ignore}, tier), "%q is not page, notify, digest or ignore", text)
}

func parseMask(text string) (*regexp.Regexp, error) {
	pattern, err := regexp.Compile(text)
	if err != nil {
		return nil, err
	}
	if strings.Contains(text, "\b") {
		return nil, errors.New(`in double quotes \b is a backspace: put the pattern in single quotes`)
	}
	return pattern, require(!pattern.MatchString(""), "%q matches empty text, and so everywhere", text)
}

func parsePipelinePattern(text string) (*regexp.Regexp, error) {
	pattern, err := regexp.Compile(text)
	if err != nil {
		return nil, err
	}
	return pattern, require(pattern.NumSubexp() > 0, "%q needs parentheses around the pipeline's name, as in ^(export)-", text)
}

func parseWeekday(text string) (time.Weekday, error) {
	for weekday := range time.Saturday + 1 {
		if len(text) >= 3 && strings.HasPrefix(strings.ToLower(weekday.String()), strings.ToLower(text)) {
			return weekday, nil
		}
	}
	return 0, fmt.Errorf("%q is not a day: write a list, such as [mon, tue, wed, thu, fri]", text)
}

func parseTimeOfDay(text string) (time.Time, error) {
	for _, layout := range []string{"15:04", "15:04:05", "3:04PM", "3PM"} {
		if t, err := time.Parse(layout, strings.ToUpper(strings.ReplaceAll(text, " ", ""))); err == nil {
			return t, nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a time of day, such as 09:00", text)
}

func parseStart(text string, zone *time.Location) (time.Time, error) {
	datePart, timePart, _ := strings.Cut(strings.Replace(text, "T", " ", 1), " ")
	date, dateErr := time.Parse("2006-1-2", strings.ReplaceAll(datePart, "/", "-"))
	clock, clockErr := parseTimeOfDay(timePart)
	start := time.Date(date.Year(), date.Month(), date.Day(), clock.Hour(), clock.Minute(), 0, 0, zone)
	return start, require(dateErr == nil && clockErr == nil, "%q is not a date and a time in the rota's zone, such as 2027-01-04 09:00", text)
}
