// Package rules explains a job's failures, and says what to do about them. The rules are data: see docs/rules.md.
package rules

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// A Role is what a match means.
type Role string

// The roles.
const (
	Cause Role = "cause"
	// Family is a cause by a loose pattern.
	Family  Role = "family"
	Symptom Role = "symptom"
	// Lead says where to look, and Wrapper is a lead for a message that says only that the job failed.
	Lead    Role = "lead"
	Wrapper Role = "wrapper"
	// Unexplained is a built-in lead that nothing triggers. It is given when no other rule fits.
	Unexplained Role = "unexplained"
	Note        Role = "note"
	// Noise discards an event, and Boilerplate hides only the matched words from other rules.
	Noise       Role = "noise"
	Boilerplate Role = "boilerplate"
)

// failedWork is the one impact that a rule can state.
const failedWork = "failed-work"

// A Rule is one entry of a rule file. Fields that hold patterns or fixes have one a line.
type Rule struct {
	ID         string                 `yaml:"id"`
	Role       Role                   `yaml:"role,omitempty"`
	Category   diagnostics.Category   `yaml:"category,omitempty"`
	Confidence diagnostics.Confidence `yaml:"confidence,omitempty"`
	// Weight lets a team choose among the rules that fit one failure.
	Weight int `yaml:"weight,omitempty"`
	// Narrows lists the rules of which this one is a special case.
	Narrows []string `yaml:"narrows,omitempty,flow"`
	Silence bool     `yaml:"silence,omitempty"`

	// Any one of Match, Exception and Code fires the rule, if all the conditions below hold.
	Match     string   `yaml:"match,omitempty"`
	Exception []string `yaml:"exception,omitempty,flow"`
	Code      []string `yaml:"code,omitempty,flow"`

	Service []string `yaml:"service,omitempty,flow"`
	Status  []string `yaml:"status,omitempty,flow"`
	With    string   `yaml:"with,omitempty"`
	Unless  string   `yaml:"unless,omitempty"`
	Nearby  string   `yaml:"nearby,omitempty"`
	Capture string   `yaml:"capture,omitempty"`
	Thrower string   `yaml:"thrower,omitempty"`

	Phase    []failure.Phase      `yaml:"phase,omitempty,flow"`
	Logs     []string             `yaml:"logs,omitempty,flow"`
	ThrownBy []trace.Owner        `yaml:"thrown_by,omitempty,flow"`
	SDK      diagnostics.Language `yaml:"sdk,omitempty"`
	// Since and Fixed bound the Beam releases that have a known issue.
	Since string `yaml:"since,omitempty"`
	Fixed string `yaml:"fixed,omitempty"`
	// Raised limits the rule to exceptions that the user's own code raised on purpose.
	Raised bool `yaml:"raised,omitempty"`
	// LastLine limits the rule to the last thing that the launcher said.
	LastLine bool `yaml:"last_line,omitempty"`
	// SilentLog limits the rule to jobs that wrote nothing to that log.
	SilentLog string `yaml:"silent_log,omitempty"`
	// EvenIfDone keeps the finding for a job that succeeded, as for rows that were dropped.
	EvenIfDone bool `yaml:"even_if_done,omitempty"`
	// Impact is set for what stops work although it is not logged as an error.
	Impact string `yaml:"impact,omitempty"`

	Title   string `yaml:"title,omitempty"`
	Subject string `yaml:"subject,omitempty"`
	// Shared is nil to go by the category.
	Shared *bool  `yaml:"shared,omitempty"`
	Tier   string `yaml:"tier,omitempty"`
	Fixes  Fixes  `yaml:"fixes,omitempty"`
	// NoFix is set if the first fix only says how to learn more.
	NoFix   bool              `yaml:"no_fix,omitempty"`
	Rerun   diagnostics.Rerun `yaml:"rerun,omitempty"`
	Docs    string            `yaml:"docs,omitempty"`
	Runbook string            `yaml:"runbook,omitempty"`

	// Fires and Ignores hold examples, with a blank line between two.
	Fires   string `yaml:"fires,omitempty"`
	Ignores string `yaml:"ignores,omitempty"`

	// File is where the rule was last defined, and Team is set if that is in a team's folder.
	File string `yaml:"-"`
	Team bool   `yaml:"-"`
	// builtin is the rule as it ships, or nil for a team's own.
	builtin *Rule
}

// Fixes holds one fix or command a line. A file may give them as text or as a list.
type Fixes string

// UnmarshalYAML accepts both forms.
func (f *Fixes) UnmarshalYAML(decode func(any) error) error {
	if decode((*string)(f)) == nil {
		return nil
	}
	var list []string
	if decode(&list) != nil {
		return errors.New(`fixes must be text, or a list of texts: put quotes round an item that holds ": "`)
	}
	for i, item := range list {
		list[i] = strings.ReplaceAll(strings.TrimSpace(item), "\n", " ")
	}
	*f = Fixes(strings.Join(list, "\n"))
	return nil
}

const (
	docsRoot    = "https://docs.cloud.google.com/dataflow/docs/"
	defaultDocs = "guides/common-errors"
)

// Generic is the title with nothing from a log in it.
func (r Rule) Generic() string { return fillText(r.Title, func(string) string { return "" }) }

// DocsURL is the rule's documentation link in full.
func (r Rule) DocsURL() string {
	if strings.Contains(r.Docs, "://") || r.teamsOwn() && r.Docs == "" {
		return r.Docs
	}
	return docsRoot + cmp.Or(r.Docs, defaultDocs)
}

func (r *Rule) fillDefaults() {
	r.Role = cmp.Or(r.Role, Cause)
	if r.isLead() {
		r.Category, r.Confidence = cmp.Or(r.Category, diagnostics.Unknown), cmp.Or(r.Confidence, diagnostics.Low)
	}
	if r.yieldsFinding() {
		r.Confidence = cmp.Or(r.Confidence, diagnostics.Medium)
	}
}

// teamsOwn is false for a built-in rule that a team has only amended, which keeps its place among the others.
func (r *Rule) teamsOwn() bool { return r.builtin == nil }

func (r *Rule) isLead() bool { return r.Role == Lead || r.Role == Wrapper || r.Role == Unexplained }

func (r *Rule) yieldsFinding() bool {
	return r.Role != Note && r.Role != Noise && r.Role != Boilerplate
}

var pythonPackaging = lazyregexp.New(`\bpip\b|\bPyPI\b|requirements\.txt|setup\.py`)

// isAboutPythonPackages reports whether the rule's title or fixes speak of Python's packaging, and of no other SDK.
// That tells the SDK for text such as pip's, which has no stack to show it.
func (r *Rule) isAboutPythonPackages() bool {
	words := r.Title + "\n" + string(r.Fixes)
	forSeveralSDKs := strings.Contains(words, "Java") || strings.Contains(words, "Python: ")
	return !forSeveralSDKs && pythonPackaging.MatchString(words)
}

func (r *Rule) isKnownIssue() bool { return r.Since != "" || r.Fixed != "" }

// writtenByTeam reports whether the fixes are a team's own words.
func (r *Rule) writtenByTeam() bool { return r.teamsOwn() || r.Fixes != r.builtin.Fixes }

// fixKnown does not hold a built-in rule's no_fix against the fixes that a team has given it.
func (r *Rule) fixKnown() bool {
	inherited := !r.teamsOwn() && r.builtin.NoFix
	return !r.isLead() && (!r.NoFix || inherited && r.writtenByTeam())
}

var releaseNumber = lazyregexp.New(`^(\d{1,4})\.(\d{1,4})\.(\d{1,4})`)

// release returns the three numbers that start a version, or nil.
func release(version string) (numbers []int) {
	groups := releaseNumber.FindStringSubmatch(version)
	for _, digits := range groups[min(1, len(groups)):] {
		number, _ := strconv.Atoi(digits) // the pattern has checked them
		numbers = append(numbers, number)
	}
	return numbers
}

// affects reports whether the job's Beam release is in the rule's range. An unknown release is in none.
func (r *Rule) affects(version string) bool {
	if !r.isKnownIssue() {
		return true
	}
	jobs := release(version)
	isBefore := func(other string) bool { return slices.Compare(jobs, release(other)) < 0 }
	return jobs != nil && !isBefore(r.Since) && (r.Fixed == "" || isBefore(r.Fixed))
}

func lines(text string) []string {
	var all []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			all = append(all, line)
		}
	}
	return all
}
