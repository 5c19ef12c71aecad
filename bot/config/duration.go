package config

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const (
	day             = 24 * time.Hour
	longestDuration = 100 * 365 * day
)

var durationPart = lazyregexp.New(`^(\d+(?:\.\d+)?)\s*([a-zA-Z]+),?\s*`)

// ParseDuration reads a length of time as people type it: 90m, 1h30m, 7d, 1.5 hours, 2 weeks, or 0.
func ParseDuration(text string) (time.Duration, error) {
	rest := strings.Join(strings.Fields(text), " ")
	if rest == "0" {
		return 0, nil
	}
	var total float64
	for {
		part := durationPart.FindStringSubmatch(rest)
		if part == nil || unitOf(part[2]) == 0 {
			return 0, fmt.Errorf("%q is not a length of time: "+
				"give a number and a unit, such as 90s, 15m, 1h30m, 7d or 2w", text)
		}
		count, err := strconv.ParseFloat(part[1], 64)
		total += count * float64(unitOf(part[2]))
		if err != nil || total > float64(longestDuration) {
			return 0, fmt.Errorf("%q is over a hundred years", text)
		}
		rest = rest[len(part[0]):]
		if rest == "" {
			return time.Duration(total), nil
		}
	}
}

// unitOf returns the length of a unit such as "h" or "days", or 0 for a word that is unknown or ambiguous.
func unitOf(word string) time.Duration {
	if word == "M" { // as likely months as minutes
		return 0
	}
	switch strings.ToLower(word) {
	case "s", "sec", "secs", "second", "seconds":
		return time.Second
	case "m", "min", "mins", "minute", "minutes":
		return time.Minute
	case "h", "hr", "hrs", "hour", "hours":
		return time.Hour
	case "d", "day", "days":
		return day
	case "w", "week", "weeks":
		return 7 * day
	}
	return 0
}
