package store

import (
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// opinionLife is how long a model's answer is reused.
const opinionLife = 7 * 24 * time.Hour

// Opinion is a model's answer about one failure of a pipeline.
func Opinion(project, pipeline, key string) Fact[redact.Opinion] {
	return Fact[redact.Opinion]{"opinion", project + "/" + pipeline + "/" + key}
}

type dailyCount struct {
	Day string `json:"day"`
	N   int    `json:"n"`
}

var questionsAsked = Fact[dailyCount]{"opinions-asked", ""}

// CountQuestion counts one more question to the model in this UTC day, and reports false if that would pass the limit.
func (tx *Tx) CountQuestion(limit int, now time.Time) bool {
	count := questionsAsked.Get(tx)
	if today := now.UTC().Format(time.DateOnly); count.Day != today {
		count = dailyCount{Day: today}
	}
	count.N++
	if count.N > limit {
		return false
	}
	questionsAsked.Put(tx, count, now)
	return true
}
