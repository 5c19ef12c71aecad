package diagnostics

import (
	"slices"
	"time"
)

// Evidence is everything known about one job, wherever it came from. Its events are as they were logged,
// until it is masked together with its report.
type Evidence struct {
	// Now is when the evidence was captured.
	Now time.Time
	Job Job
	// Events are in the order in which each first happened.
	Events     []Event
	Metrics    Metrics
	Probes     Probes
	LastGood   *Run
	Thresholds Thresholds

	// Gaps are the sources that could not be read.
	Gaps []Gap
	// Tried lists the needs that were gathered, with or without success.
	Tried []Need

	// Asked names the checks that a person requested, which then report even if they do not fit the incident.
	Asked []string
	// Filter narrows the logs check to errors that contain this text.
	Filter string

	// Saved is set if the evidence was read from files that Flowmedic saved.
	Saved *SavedDiagnosis
}

// A SavedDiagnosis was made from evidence as it was logged, and is kept with the masked evidence.
type SavedDiagnosis struct {
	Verdict  Verdict   `json:"verdict"`
	Findings []Finding `json:"findings"`
	// FromFiles is a hash of what the checks then made of the saved files alone.
	FromFiles string `json:"from_files"`
}

// Asks reports whether a person requested the named check.
func (e Evidence) Asks(check string) bool { return slices.Contains(e.Asked, check) }

// A Severity is a Cloud Logging level, with Logging's own numbers.
type Severity int

// The severities. Text without a level, such as a paste, is Unleveled.
const (
	Unleveled Severity = 0
	Debug     Severity = 100
	Info      Severity = 200
	Warning   Severity = 400
	Error     Severity = 500
	Critical  Severity = 600
)

// An Event is one thing that a job logged: split lines joined, and repeats folded.
type Event struct {
	// Log is the short log name, such as "job-message", "launcher", "worker" or "audit". It is "" for pasted text.
	Log      string
	Severity Severity
	Text     string
	// Step, Worker and Logger are those of the first occurrence, if it named them.
	Step, Worker, Logger string
	// First and Last are zero for text without timestamps.
	First, Last time.Time
	Count       int
}

// A Need names evidence that is gathered only when a check asks for it.
type Need string

// A Gap is a source that could not be read.
type Gap struct {
	// Source is named as a person would: "the job's logs".
	Source string `json:"source"`
	// Need is set if a check had asked for the source.
	Need   Need   `json:"need,omitempty"`
	Reason string `json:"reason"`
	// IAMRole is the role to grant Flowmedic, if that would close the gap.
	IAMRole string `json:"role,omitempty"`
	// Command cures it, if there is one and a role does not.
	Command string `json:"command,omitempty"`
	// Transient is set if trying again may help.
	Transient bool `json:"transient,omitempty"`
}

// String is a sentence for the reader of a report.
func (g Gap) String() string {
	sentence := "Could not read " + g.Source + ": " + g.Reason + "."
	if g.IAMRole != "" {
		sentence += " Grant Flowmedic " + g.IAMRole + "."
	}
	if g.Command != "" {
		sentence += " Run: " + g.Command
	}
	return sentence
}
