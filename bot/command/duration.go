package command

import (
	"cmp"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
)

// parseDuration reads a positive length of time, such as "4h", "2 hours", "an hour" or "week".
func parseDuration(text string) (time.Duration, bool) {
	text = strings.ToLower(strings.Trim(text, punctuation))
	if text == "half an hour" {
		return 30 * time.Minute, true
	}
	inWords := map[string]string{
		"hour": "1h", "day": "1d", "today": "1d", "week": "7d", "month": "30d", "quarter": "90d",
	}
	d, err := config.ParseDuration(cmp.Or(inWords[skipWords(text, "a", "an", "one")], text))
	return d, err == nil && d > 0
}

// duration reads a length of time, such as "for 2 hours" or "last week".
// It returns otherwise if the text gives none, and a refusal if it cannot be read.
func (c *call) duration(text string, otherwise time.Duration) (time.Duration, error) {
	length := skipWords(text, "for", "the", "last", "past", "next", "this")
	if length == "" {
		return otherwise, nil
	}
	d, ok := parseDuration(length)
	if !ok {
		return 0, c.notADuration(text)
	}
	return d, nil
}

func (c *call) notADuration(text string) error {
	return c.misused(quoted(text) + " is not a length of time, such as `90m`, `4h` or `7d`.")
}

// cutDuration takes a length of time out of some words, wherever it stands. It returns zero if there is none.
func cutDuration(words []string) (d time.Duration, others []string) {
	const mostWords = 4 // "1 hour 30 minutes"
	for start := range words {
		for end := min(start+mostWords, len(words)); end > start; end-- {
			if d, ok := parseDuration(strings.Join(words[start:end], " ")); ok {
				return d, append(words[:start:start], words[end:]...)
			}
		}
	}
	return 0, words
}
