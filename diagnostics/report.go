package diagnostics

import (
	"fmt"
	"time"
)

// A Report is the outcome of a diagnosis. The terminal, JSON and Slack each render it.
// All its strings are plain text: a renderer escapes them.
type Report struct {
	Job     Job     `json:"job,omitzero"`
	Verdict Verdict `json:"verdict"`
	// Findings start with the root cause if the verdict is Diagnosed. Otherwise they are leads, best first.
	Findings []Finding `json:"findings"`
	// Notes are worth knowing but are not the cause, such as a deprecated SDK.
	Notes    []string  `json:"notes,omitempty"`
	Sections []Section `json:"sections,omitempty"`
	Flow     Flow      `json:"flow,omitempty"`
	Gaps     []Gap     `json:"gaps,omitempty"`
	// SurvivedErrors counts the errors that a job logged and yet succeeded. A note quotes the commonest.
	SurvivedErrors int `json:"survived_errors,omitempty"`
	// Opinion is set if a model was asked. It is no part of the diagnosis.
	Opinion *Opinion `json:"opinion,omitempty"`
	// Candidates are all that the checks found, best first, with why each won or lost.
	Candidates []Candidate `json:"-"`
	// Why holds the candidates if a person asked to see them.
	Why []Candidate `json:"why,omitempty"`
	// Needs is the evidence that checks asked for and that has not been tried yet.
	Needs []Need `json:"-"`
	// WellUntil is when a running stream was last known to be well, if its metrics show when its trouble began.
	WellUntil time.Time `json:"-"`
}

// Cause returns the root cause, if one was found.
func (r Report) Cause() (Finding, bool) {
	if r.Verdict != Diagnosed {
		return Finding{}, false
	}
	return r.Findings[0], true
}

// HealthyHeadline returns the headline for the verdict Healthy. It holds no log text.
func (r Report) HealthyHeadline() string {
	switch r.SurvivedErrors {
	case 0:
		return "No problem found"
	case 1:
		return "The job succeeded, but logged an error"
	}
	return fmt.Sprintf("The job succeeded, but logged %d errors", r.SurvivedErrors)
}

// FixKnown reports whether the root cause was found, and has a specific fix.
func (r Report) FixKnown() bool {
	cause, _ := r.Cause()
	return cause.FixKnown
}

// An Opinion is what a language model made of the evidence.
type Opinion struct {
	Model    string   `json:"model"`
	Category Category `json:"category"`
	Title    string   `json:"title"`
	Fix      string   `json:"fix"`
	// Line is the piece of the evidence that it rests on.
	Line string `json:"line"`
}

// A Verdict says what a report's findings are.
type Verdict string

// The verdicts. A failed job is never Healthy.
const (
	Diagnosed    Verdict = "diagnosed"
	Inconclusive Verdict = "inconclusive"
	Healthy      Verdict = "healthy"
)

// Flow is what a streaming job's metrics say of it. It is "" without enough recent samples.
type Flow string

// Flowing covers a job that is steady, idle, windowed or catching up.
const (
	Flowing  Flow = "flowing"
	Degraded Flow = "degraded"
)

// A Section is a deeper check's account of what it looked at.
type Section struct {
	Check string `json:"check"`
	Title string `json:"title"`
	// Summary is one sentence without log text.
	Summary string  `json:"summary,omitempty"`
	Rows    []Row   `json:"rows,omitempty"`
	Charts  []Chart `json:"charts,omitempty"`
}

// A Row is one line of a section.
type Row struct {
	Status Status `json:"status,omitempty"`
	Label  string `json:"label"`
	Text   string `json:"text,omitempty"`
	// Command lets a person check or mend this by hand.
	Command string `json:"command,omitempty"`
}

// A Status is the outcome of looking at one thing. It is "" for plain information.
type Status string

// The statuses. What could not be read is NotChecked, never RuledOut.
const (
	Confirmed  Status = "confirmed"
	RuledOut   Status = "ruled-out"
	NotChecked Status = "not-checked"
)

// A Chart is one measurement over time, oldest point first.
type Chart struct {
	Title string `json:"title"`
	// Unit is "s" or "By".
	Unit   string  `json:"unit"`
	Points []Point `json:"points"`
}

// A Finding is one explanation, with its evidence and what to do about it.
type Finding struct {
	Rule       string     `json:"rule"`
	Category   Category   `json:"category"`
	Confidence Confidence `json:"confidence"`
	Title      string     `json:"title"`
	// Generic says the same as Title with nothing taken from logs, for channels that may not see log text.
	Generic string `json:"generic"`
	// Subject is the module, permission, quota or table at fault. It holds nothing that differs between
	// two failures with one cause, such as a job id: incidents are grouped by it.
	Subject  string  `json:"subject,omitempty"`
	Evidence []Quote `json:"evidence"`
	Fixes    []Fix   `json:"fixes"`
	// FixKnown is false if the first fix only says how to learn more.
	FixKnown bool `json:"fix_known"`
	// Shared is set if one fix would mend every pipeline whose finding has this category and subject.
	Shared bool `json:"shared,omitempty"`
	// Tier is "page", "notify" or "digest" if a team's rule overrides how loudly the route announces this.
	Tier string `json:"tier,omitempty"`
	Step string `json:"step,omitempty"`
	// Frame is the first stack frame in the user's own code.
	Frame string `json:"frame,omitempty"`
	// Symptoms are the titles of other findings that this one explains.
	Symptoms []string `json:"symptoms,omitempty"`
	Rerun    Rerun    `json:"rerun,omitempty"`
	Docs     string   `json:"docs,omitempty"`
	Runbook  string   `json:"runbook,omitempty"`
	// Count, First and Last say how often and when it was logged. A finding from metrics has only First, the onset.
	Count int       `json:"count,omitempty"`
	First time.Time `json:"first,omitzero"`
	Last  time.Time `json:"last,omitzero"`

	// Names are the packages, fields, topics and the like that a rule found in the error. Masking spares them.
	Names []string `json:"-"`
	// Check names the check that found it.
	Check    string `json:"-"`
	Role     Role   `json:"-"`
	Standing `json:"-"`
	// Displaced are the other rules that fitted the same failure, less closely.
	Displaced []string `json:"-"`
}

// A Quote is a piece of evidence, shown verbatim.
type Quote struct {
	Text string `json:"text"`
	// Source is the log or the API that it came from.
	Source string `json:"source,omitempty"`
}

// A Fix is something for a person to do. Its command is ready to paste into a shell.
type Fix struct {
	Text    string `json:"text"`
	Command string `json:"command,omitempty"`
}

// A Role is the part that a finding can play in a report.
type Role int

// The roles.
const (
	// Proof is a cause that a probe confirmed.
	Proof Role = iota - 1
	// Cause explains the trouble.
	Cause
	// Symptom is the diagnosis only if no cause was found.
	Symptom
	// Lead is never the diagnosis, and only suggests next steps.
	Lead
)

// Confidence is how often a finding is right. High means that its fix is right 19 times in 20.
type Confidence string

// The levels of confidence.
const (
	High   Confidence = "high"
	Medium Confidence = "medium"
	Low    Confidence = "low"
)

// Rerun says whether running the job again unchanged can help. It is "" when that is unknown.
type Rerun string

// The answers.
const (
	RerunMayHelp Rerun = "may-help"
	RerunFutile  Rerun = "futile"
)
