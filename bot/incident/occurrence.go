package incident

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// An Occurrence is one job's failure or one episode of a stall, however often it was announced.
type Occurrence struct {
	ID       string          `json:"id"`
	Incident int64           `json:"incident"`
	Kind     Kind            `json:"kind"`
	Job      diagnostics.Job `json:"job"`
	Pipeline string          `json:"pipeline"`
	At       time.Time       `json:"at"`
	Cause    Cause           `json:"cause"`
	Route    Route           `json:"route"`
	// LogsPending is set while the job's logs have yet to be read.
	LogsPending bool `json:"reading,omitempty"`
	// Link points to the orchestrator's run, if that reported the failure.
	Link string `json:"link,omitempty"`

	Progress
}

// Progress is what has happened since an occurrence. A new diagnosis leaves it alone.
type Progress struct {
	Outcome Outcome `json:"outcome,omitempty"`
	// Successor is the streaming job that took over, and whose health will settle the occurrence.
	Successor string `json:"successor,omitempty"`
	// StillRunning is the streaming job that a failed launch left in place.
	StillRunning string `json:"stillRunning,omitempty"`
	// Skipped is set once a later run has succeeded that was not a rerun of this one.
	Skipped bool `json:"skipped,omitempty"`
}

// Pending reports whether the occurrence still needs a rerun or a recovery.
func (o Occurrence) Pending() bool { return o.Outcome == "" }

// Described reports whether the job is known by more than a notice's identifiers, and so whether its route is certain.
func Described(job diagnostics.Job) bool { return !job.Created.IsZero() }

// Degradation reports whether the occurrence is of a streaming job that was running badly.
func (o Occurrence) Degradation() bool { return o.Kind == Stall || o.Kind == Retrying }

// A Kind says what went wrong with a job.
type Kind string

// The kinds of occurrence.
const (
	Failure Kind = "failure"
	// Rejection is a launch that made no job.
	Rejection Kind = "rejection"
	// Stall is a streaming job whose metrics are bad.
	Stall Kind = "stall"
	// Retrying is a streaming job that keeps logging one error.
	Retrying Kind = "retrying"
	// Delay is a job that has been in one state for too long.
	Delay Kind = "delay"
	// NoOutput is a job that succeeded but in which a step emitted nothing.
	NoOutput Kind = "no-output"
	// Unconfirmed is a job that was announced but whose state could not be read.
	Unconfirmed Kind = "unconfirmed"
)

// An Outcome is how an occurrence ended.
type Outcome string

// The outcomes.
const (
	Rerun Outcome = "rerun"
	// Flaky is a rerun that started within the retry window, so before anyone could have changed anything.
	Flaky     Outcome = "flaky"
	Recovered Outcome = "recovered"
	// Dismissed is an occurrence whose incident was closed without it.
	Dismissed Outcome = "dismissed"
	// Withdrawn is an unconfirmed report that Dataflow has since contradicted.
	Withdrawn Outcome = "withdrawn"
)

// A Tier says how loudly an occurrence is announced.
type Tier string

// The tiers, as the configuration spells them.
const (
	Page   Tier = "page"
	Notify Tier = "notify"
	Digest Tier = "digest"
)

func (t Tier) loudness() int { return map[Tier]int{Notify: 1, Page: 2}[t] }

// A Route is the configuration's word on an occurrence, fixed at the first post.
type Route struct {
	Name          string        `json:"name"`
	Channel       string        `json:"channel"`
	Tier          Tier          `json:"tier"`
	RetryWindow   time.Duration `json:"retryWindow"`
	EscalateAfter time.Duration `json:"escalateAfter"`
}

// A Cause is the part of a report that groups occurrences and names them in lists.
type Cause struct {
	// Key is equal for occurrences that are one problem.
	Key string `json:"key"`
	// Rule is "" if no cause was found.
	Rule     string               `json:"rule,omitempty"`
	Category diagnostics.Category `json:"category,omitempty"`
	Title    string               `json:"title,omitempty"`
	Generic  string               `json:"generic,omitempty"`
	// NextStep is the first fix, which may hold log text.
	NextStep string `json:"nextStep,omitempty"`
}

// CauseOf reduces a report to its cause.
func CauseOf(report diagnostics.Report, project, pipeline string) Cause {
	finding, _ := report.Cause()
	cause := Cause{Rule: finding.Rule, Category: finding.Category, Title: finding.Title, Generic: finding.Generic}
	if len(report.Findings) > 0 && len(report.Findings[0].Fixes) > 0 {
		cause.NextStep = report.Findings[0].Fixes[0].Text
	}
	if sharedByPipelines(finding) {
		pipeline = ""
	}
	sum := sha256.Sum256([]byte(strings.Join([]string{project, pipeline, finding.Rule, finding.Subject}, "\x00")))
	cause.Key = hex.EncodeToString(sum[:12])
	return cause
}

// sharedByPipelines reports whether one fix would mend every pipeline with this finding.
func sharedByPipelines(f diagnostics.Finding) bool {
	switch f.Category {
	case diagnostics.ProjectSetup, diagnostics.Quota, diagnostics.Capacity, diagnostics.Service:
		return true
	case diagnostics.Permission, diagnostics.Network, diagnostics.Container, diagnostics.Dependency, diagnostics.NotFound, diagnostics.SDKBug:
		return f.Subject != "" // otherwise nothing shows that it is the same thing that is missing
	}
	return false
}
