package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

func parseFlag(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
		return false, nil
	}
	return false, fmt.Errorf("%q is neither true nor false", text)
}

// oneOf returns a parser for one of at least two lower-case words.
func oneOf[T ~string](words ...T) func(string) (T, error) {
	return func(text string) (T, error) {
		if word := T(strings.ToLower(strings.TrimSpace(text))); slices.Contains(words, word) {
			return word, nil
		}
		var others []string
		for _, word := range words[:len(words)-1] {
			others = append(others, string(word))
		}
		return "", fmt.Errorf("%q is not %s or %s", text, strings.Join(others, ", "), words[len(words)-1])
	}
}

func wholeNumberUpTo(most int) func(string) (int, error) {
	return func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > most {
			return 0, fmt.Errorf("%q is not a whole number from 1 to %d", text, most)
		}
		return n, nil
	}
}

func parseFactor(text string) (float64, error) {
	factor, err := strconv.ParseFloat(strings.TrimSuffix(text, "x"), 64)
	ok := err == nil && factor > 1 && factor <= 1000
	return factor, errorUnless(ok, "%q is not a number above 1 and up to 1000, such as 2.5", text)
}

// parseMask compiles a pattern of text to mask. It refuses one that holds a backspace or matches empty text.
func parseMask(text string) (*regexp.Regexp, error) {
	pattern, err := regexp.Compile(text)
	if err != nil {
		return nil, err
	}
	if strings.Contains(text, "\b") {
		return nil, errors.New(`in double quotes \b is a backspace: put the pattern in single quotes`)
	}
	return pattern, errorUnless(!pattern.MatchString(""), "%q matches empty text, and so everywhere", text)
}

func parsePipelinePattern(text string) (*regexp.Regexp, error) {
	pattern, err := regexp.Compile(text)
	if err != nil {
		return nil, err
	}
	return pattern, errorUnless(pattern.NumSubexp() > 0,
		"%q needs parentheses around the pipeline's name, as in ^(export)-", text)
}

func parseWeekday(text string) (time.Weekday, error) {
	const shortestName = len("mon")
	for weekday := range time.Saturday + 1 {
		if len(text) >= shortestName && strings.HasPrefix(strings.ToLower(weekday.String()), strings.ToLower(text)) {
			return weekday, nil
		}
	}
	return 0, fmt.Errorf("%q is not a day: write a list, such as [mon, tue, wed, thu, fri]", text)
}

// parseTimeOfDay returns the time since midnight, in whole minutes.
func parseTimeOfDay(text string) (time.Duration, error) {
	for _, layout := range []string{"15:04", "15:04:05", "3:04PM", "3PM"} {
		if t, err := time.Parse(layout, strings.ToUpper(strings.ReplaceAll(text, " ", ""))); err == nil {
			return time.Duration(t.Hour())*time.Hour + time.Duration(t.Minute())*time.Minute, nil
		}
	}
	return 0, fmt.Errorf("%q is not a time of day, such as 09:00", text)
}

// parseStart reads a rotation's start, such as "2027-01-04 09:00", as a time in the zone.
func parseStart(text string, zone *time.Location) (time.Time, error) {
	datePart, timePart, _ := strings.Cut(strings.Replace(text, "T", " ", 1), " ")
	date, dateErr := time.Parse("2006-1-2", strings.ReplaceAll(datePart, "/", "-"))
	clock, clockErr := parseTimeOfDay(timePart)
	start := time.Date(date.Year(), date.Month(), date.Day(), 0, int(clock/time.Minute), 0, 0, zone)
	return start, errorUnless(dateErr == nil && clockErr == nil,
		"%q is not a date and a time in the rota's zone, such as 2027-01-04 09:00", text)
}
