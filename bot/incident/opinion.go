package incident

import (
	"slices"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// A SecondOpinion is what a model said of an incident. It is only shown: nothing is decided by it.
type SecondOpinion struct {
	// Asked is set once the bot has taken its one turn to ask unprompted, whatever came of it.
	Asked  bool           `json:"asked,omitempty"`
	Answer redact.Opinion `json:"answer,omitzero"`
	// JobID, CauseKey and Finding say which failure the answer is about. Finding is the title of the report's first.
	JobID    string      `json:"job,omitempty"`
	CauseKey string      `json:"causeKey,omitempty"`
	Finding  redact.Text `json:"finding,omitzero"`
	// Wrong is set once a person has said so.
	Wrong bool `json:"wrong,omitempty"`
}

// NewSecondOpinion ties an answer to the failure that it is about.
func NewSecondOpinion(answer redact.Opinion, o Occurrence, report redact.Report) SecondOpinion {
	return SecondOpinion{
		Asked: true, Answer: answer, JobID: o.Job.ID, CauseKey: o.Cause.Key, Finding: report.First().Title,
	}
}

// Given reports whether a model has answered.
func (s SecondOpinion) Given() bool { return s.Answer.Title != "" }

// Fits reports whether there is an answer, not marked wrong, that applies to an occurrence. An equal cause is not
// enough, as unrelated failures without a known cause share a key: the job or the first finding must match too.
func (s SecondOpinion) Fits(o Occurrence, report redact.Report) bool {
	sameFailure := s.JobID == o.Job.ID || s.Finding == report.First().Title
	return s.Given() && !s.Wrong && s.CauseKey == o.Cause.Key && sameFailure
}

// WantsOpinion reports whether a model should be asked about an occurrence unprompted: its logs have been read, and
// show trouble for which the rules have no fix. While more logs are awaited, a bare closing message is not enough.
func (o Occurrence) WantsOpinion(report redact.Report, awaitsLogs bool) bool {
	unread := o.LogsPending || slices.ContainsFunc(report.Gaps, func(gap diagnostics.Gap) bool {
		return gap.Need == "" && gap.Transient
	})
	logged := slices.ContainsFunc(report.Findings, func(f diagnostics.Finding) bool {
		isSpecific := report.Verdict == diagnostics.Diagnosed || f.Title != f.Generic
		return f.Count > 0 && (isSpecific || !awaitsLogs)
	})
	hasLogs := slices.Contains([]Kind{Failure, Rejection, Pause, Retrying, Stall, Delay}, o.Kind)
	return hasLogs && logged && !unread && !report.FixKnown()
}
