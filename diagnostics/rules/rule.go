// Package rules names the cause of a failure from what a job logged. The rules are data: see docs/rules.md.
package rules

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// A Role is what a match means.
type Role string

// The roles. Noise discards an event, and Boilerplate hides only the matched words from other rules.
const (
	Cause       Role = "cause"
	Family      Role = "family"
	Symptom     Role = "symptom"
	Lead        Role = "lead"
	Note        Role = "note"
	Noise       Role = "noise"
	Boilerplate Role = "boilerplate"
)

// A Phase is the part of a job's life that an event belongs to.
type Phase string

const (
	launch     Phase = "launch"
	startup    Phase = "startup"
	processing Phase = "processing"
)

// A Rule is one entry of a rule file. Fields that hold patterns or fixes have one a line.
type Rule struct {
	ID         string                 `yaml:"id"`
	Role       Role                   `yaml:"role,omitempty"`
	Category   diagnostics.Category   `yaml:"category,omitempty"`
	Confidence diagnostics.Confidence `yaml:"confidence,omitempty"`
	Weight     int                    `yaml:"weight,omitempty"`
	Silence    bool                   `yaml:"silence,omitempty"`

	Match   string `yaml:"match,omitempty"`
	With    string `yaml:"with,omitempty"`
	Unless  string `yaml:"unless,omitempty"`
	Nearby  string `yaml:"nearby,omitempty"`
	Capture string `yaml:"capture,omitempty"`
	Thrower string `yaml:"thrower,omitempty"`

	Phase    []Phase              `yaml:"phase,omitempty"`
	Logs     []string             `yaml:"logs,omitempty"`
	ThrownBy []trace.Owner        `yaml:"thrown_by,omitempty"`
	SDK      diagnostics.Language `yaml:"sdk,omitempty"`
	// Since and Fixed bound the Beam releases that have a known issue.
	Since string `yaml:"since,omitempty"`
	Fixed string `yaml:"fixed,omitempty"`
	// LastLine limits the rule to the last thing that the launcher said.
	LastLine bool `yaml:"last_line,omitempty"`
	// SilentLog limits the rule to jobs that wrote nothing to that log.
	SilentLog string `yaml:"silent_log,omitempty"`
	// EvenIfDone keeps the finding for a job that succeeded, as for rows that were dropped.
	EvenIfDone bool `yaml:"even_if_done,omitempty"`

	Title   string            `yaml:"title,omitempty"`
	Subject string            `yaml:"subject,omitempty"`
	Fixes   string            `yaml:"fixes,omitempty"`
	Rerun   diagnostics.Rerun `yaml:"rerun,omitempty"`
	Docs    string            `yaml:"docs,omitempty"`
	Runbook string            `yaml:"runbook,omitempty"`

	// Fires and Ignores hold examples, with a blank line between two.
	Fires   string `yaml:"fires,omitempty"`
	Ignores string `yaml:"ignores,omitempty"`

	// File is where the rule was last defined, and Team is set if that is in a team's folder.
	File string `yaml:"-"`
	Team bool   `yaml:"-"`
}

const (
	docsRoot    = "https://docs.cloud.google.com/dataflow/docs/"
	defaultDocs = "guides/common-errors"
	unknownCode = trace.Owner("unknown")
	// longestPattern, in bytes, bounds the cost of finding its literals.
	longestPattern = 4000
)

// Generic is the title with nothing from a log in it.
func (r Rule) Generic() string { return fillText(r.Title, func(string) string { return "" }) }

// DocsURL is the rule's documentation link in full.
func (r Rule) DocsURL() string {
	if strings.Contains(r.Docs, "://") || r.Team && r.Docs == "" {
		return r.Docs
	}
	return docsRoot + cmp.Or(r.Docs, defaultDocs)
}

func (r *Rule) fillDefaults() {
	r.Role = cmp.Or(r.Role, Cause)
	if r.Role == Lead {
		r.Category, r.Confidence = cmp.Or(r.Category, diagnostics.Unknown), cmp.Or(r.Confidence, diagnostics.Low)
	}
	if r.yieldsFinding() {
		r.Confidence = cmp.Or(r.Confidence, diagnostics.Medium)
	}
}

func (r Rule) yieldsFinding() bool { return r.Role != Note && r.Role != Noise && r.Role != Boilerplate }

func (r Rule) weight() int {
	switch {
	case r.Weight != 0:
		return r.Weight
	case r.Role == Family:
		return 40
	case r.Team:
		return 95
	case r.Confidence == diagnostics.High:
		return 80
	}
	return 65
}

// affects reports whether the job's Beam release is in the rule's range. An unknown release is in none.
func (r Rule) affects(version string) bool {
	if r.Since == "" && r.Fixed == "" {
		return true
	}
	release, err := semver.NewVersion(releaseNumber.FindString(version))
	return err == nil && (r.Since == "" || !release.LessThan(semver.MustParse(r.Since))) &&
		(r.Fixed == "" || release.LessThan(semver.MustParse(r.Fixed)))
}

var (
	releaseNumber = regexp.MustCompile(`^\d{1,4}\.\d{1,4}\.\d{1,4}`)
	ruleID        = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
)

// A fieldError is a fault in one field of a rule.
type fieldError struct {
	field string
	err   error
}

func (r Rule) validate() *fieldError {
	finding := r.yieldsFinding()
	categories := diagnostics.Categories()
	if r.Role == Lead {
		categories = append(categories, diagnostics.Unknown)
	}
	if !finding {
		categories = append(categories, "")
	}
	names, patternFault := r.captureNames()
	if patternFault != nil {
		return patternFault
	}
	for _, check := range []fieldError{
		{"id", require(ruleID.MatchString(r.ID), "must be lower-case words joined by hyphens")},
		{"role", oneOf([]Role{r.Role}, Cause, Family, Symptom, Lead, Note, Noise, Boilerplate)},
		{"match", require(strings.TrimSpace(r.Match) != "" || len(r.ThrownBy) > 0, "is missing, and no built-in rule has this id")},
		{"category", oneOf([]diagnostics.Category{r.Category}, categories...)},
		{"confidence", optional(r.Confidence, diagnostics.High, diagnostics.Medium, diagnostics.Low)},
		{"weight", require(r.Weight >= 0 && r.Weight <= 100, "must be from 1 to 100")},
		{"phase", oneOf(r.Phase, launch, startup, processing)},
		{"thrown_by", oneOf(r.ThrownBy, trace.User, trace.Template, trace.Beam, trace.Library, unknownCode)},
		{"sdk", optional(r.SDK, diagnostics.Java, diagnostics.Python, diagnostics.Go)},
		{"since", checkRelease(r.Since)},
		{"fixed", checkRelease(r.Fixed)},
		{"rerun", optional(r.Rerun, diagnostics.RerunMayHelp, diagnostics.RerunFutile)},
		{"title", require(r.Title != "", "is missing")},
		{"title", checkTemplate(r.Title, names)},
		{"title", require(!variable.MatchString(optionalPart.ReplaceAllString(r.Title, "")), "needs braces round each $value, so that it can be shown without log text")},
		{"subject", checkTemplate(r.Subject, names)},
		{"fixes", require(!finding || strings.TrimSpace(r.Fixes) != "", "is missing")},
		{"fixes", require(!strings.HasPrefix(strings.TrimSpace(r.Fixes), commandMark), "must start with a sentence, not a command")},
		{"fixes", checkTemplate(r.Fixes, names)},
		{"docs", checkLink(r.DocsURL())},
		{"runbook", checkLink(r.Runbook)},
	} {
		if check.err != nil {
			return &check
		}
	}
	return nil
}

func (r Rule) captureNames() ([]string, *fieldError) {
	names := builtinValues()
	for _, field := range [][2]string{{"match", r.Match}, {"with", r.With}, {"unless", r.Unless}, {"nearby", r.Nearby}, {"capture", r.Capture}, {"thrower", r.Thrower}} {
		for _, source := range lines(field[1]) {
			if len(source) > longestPattern {
				return nil, &fieldError{field[0], fmt.Errorf("a pattern can be at most %d bytes: put some of it on another line", longestPattern)}
			}
			if _, err := regexp.Compile(source); err != nil {
				return nil, &fieldError{field[0], err}
			}
			names = append(names, regexp.MustCompile(source).SubexpNames()...)
		}
	}
	return names, nil
}

func require(ok bool, complaint string) error {
	if ok {
		return nil
	}
	return errors.New(complaint)
}

func oneOf[T ~string](values []T, allowed ...T) error {
	for _, value := range values {
		if !slices.Contains(allowed, value) {
			return fmt.Errorf("%q is not one of %v", value, allowed)
		}
	}
	return nil
}

func optional[T ~string](value T, allowed ...T) error {
	if value == "" {
		return nil
	}
	return oneOf([]T{value}, allowed...)
}

func checkRelease(version string) error {
	_, err := semver.StrictNewVersion(version)
	return require(version == "" || err == nil, "must be a Beam release, such as 2.60.0")
}

func checkLink(link string) error {
	parsed, err := url.Parse(link)
	return require(link == "" || err == nil && parsed.Host != "" && (parsed.Scheme == "https" || parsed.Scheme == "http"), "must be a web address")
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
