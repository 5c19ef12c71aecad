package command

import (
	"context"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// jobName is a name as Dataflow allows it, or an incident's number. An error has capitals, dots or spaces.
var jobName = lazyregexp.New(`^(?:[a-z][-_a-z0-9]*|#\d+)$`)

// namesAJob reports whether a text is only a job's id, name or link, and so is for diagnose and not for explain.
func namesAJob(text string) bool {
	word, rest := firstWord(text)
	return rest == "" && (jobName.MatchString(word) || investigate.ParseTarget(word).ID != "")
}

// explain diagnoses pasted text. If no rule finds anything it refuses, as that does not show that the job is well.
func (c *call) explain(context.Context) ([]chat.Message, error) {
	if c.arguments == "" {
		return nil, c.misused("Paste the error after the command.")
	}
	report := c.request.Report
	if report == nil { // as in a request that schema 1 stored
		report = new(c.Watcher.Investigator.Text(c.arguments).Report)
	}
	if len(report.Findings) > 0 {
		// Whoever pasted the text has seen it, but the channel may not be allowed to.
		c.keep, c.private = true, !c.quoting()
		return view.Answer(*report, true), nil
	}
	const problem = "❓ Flowmedic does not recognize an error in that text, which does not mean that the job is well. "
	advice := "Paste the whole error, with the line that names the exception, or type " + typed("diagnose JOB") + "."
	var choices []view.Choice
	if job := jobIn(c.arguments); job != "" {
		choices = append(choices, view.Choice{Markup: "Diagnose the job " + quoted(job), Command: "diagnose " + job})
	}
	return nil, refusal{view.Choices(problem+advice, choices)}
}

// jobIn returns the first job's id or link in a text, or its only word if that could be a name, or "".
func jobIn(text string) string {
	words := strings.Fields(text)
	for _, word := range words {
		word = strings.Trim(word, punctuation)
		if namesAJob(word) && !jobName.MatchString(word) {
			return word
		}
	}
	if len(words) == 1 && namesAJob(strings.ToLower(text)) {
		return text
	}
	return ""
}
