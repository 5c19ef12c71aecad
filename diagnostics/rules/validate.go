package rules

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// longestPattern, in bytes, bounds the cost of compiling it.
const longestPattern = 4000

var ruleID = lazyregexp.New(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// A fieldError is a fault in one field of a rule.
type fieldError struct {
	field string
	err   error
}

// validate returns the rule's first fault, or nil.
func (r Rule) validate() *fieldError {
	names, fault := r.valueNames()
	if fault != nil {
		return fault
	}
	for _, check := range slices.Concat(r.checkConditions(), r.checkFinding(names)) {
		if check.err != nil {
			return &check
		}
	}
	return nil
}

func (r Rule) checkConditions() []fieldError {
	hasText := strings.TrimSpace(r.Match) != ""
	hasFacts := len(r.Exception)+len(r.Code)+len(r.Status)+len(r.Service)+len(r.ThrownBy) > 0
	roles := []Role{Cause, Family, Symptom, Lead, Wrapper, Note, Noise, Boilerplate}
	isUnexplained := !r.teamsOwn() && r.builtin.Role == Unexplained
	if isUnexplained {
		roles = []Role{Unexplained}
	}
	return []fieldError{
		{"id", require(ruleID.MatchString(r.ID), "must be lower-case words joined by hyphens")},
		{"role", oneOf([]Role{r.Role}, roles...)},
		{"match", require(hasText || hasFacts || isUnexplained, "is missing, and no built-in rule has this id")},
		{"exception", each(r.Exception, func(name string) bool { return len(name) >= gram }, "a class's name")},
		{"code", each(r.Code, failure.IsCode, "a SQLSTATE (quote one that starts with 0), ORA-00001, mysql-1062, "+
			"mssql-2627 or db2-803")},
		{"status", each(r.Status, failure.IsStatus, "an HTTP number or a gRPC name, such as 403 or NOT_FOUND")},
		{"service", each(r.Service, failure.IsService, "a service that Flowmedic knows: see docs/rules.md")},
		{"weight", require(r.Weight >= 0 && r.Weight <= 100, "must be from 1 to 100")},
		{"phase", oneOf(r.Phase, failure.Launch, failure.Startup, failure.Processing)},
		{"thrown_by", oneOf(r.ThrownBy, trace.User, trace.Template, trace.Beam, trace.Library, failure.UnknownOwner)},
		{"sdk", optional(r.SDK, diagnostics.Java, diagnostics.Python, diagnostics.Go)},
		{"since", checkRelease(r.Since)},
		{"fixed", checkRelease(r.Fixed)},
	}
}

func (r Rule) checkFinding(names []string) []fieldError {
	categories := diagnostics.Categories()
	if r.isLead() {
		categories = append(categories, diagnostics.Unknown)
	}
	if !r.yieldsFinding() {
		categories = append(categories, "")
	}
	fixes := strings.TrimSpace(string(r.Fixes))
	bareValue := variable.MatchString(optionalPart.ReplaceAllString(r.Title, ""))
	return []fieldError{
		{"category", oneOf([]diagnostics.Category{r.Category}, categories...)},
		{"confidence", optional(r.Confidence, diagnostics.High, diagnostics.Medium, diagnostics.Low)},
		{"impact", optional(r.Impact, failedWork)},
		{"tier", optional(r.Tier, "page", "notify", "digest")},
		{"rerun", optional(r.Rerun, diagnostics.RerunMayHelp, diagnostics.RerunFutile)},
		{"title", require(r.Title != "", "is missing")},
		{"title", checkTemplate(r.Title, names)},
		{"title", require(!bareValue, "needs braces round each $value, so that it can be shown without log text")},
		{"subject", checkTemplate(r.Subject, names)},
		{"fixes", require(!r.yieldsFinding() || fixes != "", "is missing")},
		{"fixes", require(!strings.HasPrefix(fixes, commandMark), "must start with a sentence, not a command")},
		{"fixes", checkTemplate(fixes, names)},
		{"docs", checkLink(r.DocsURL())},
		{"runbook", checkLink(r.Runbook)},
	}
}

// valueNames lists the values that the rule's templates may use.
func (r Rule) valueNames() ([]string, *fieldError) {
	names := slices.Clone(builtinValues)
	fields := [][2]string{
		{"match", r.Match}, {"with", r.With}, {"unless", r.Unless},
		{"nearby", r.Nearby}, {"capture", r.Capture}, {"thrower", r.Thrower},
	}
	for _, field := range fields {
		for _, source := range lines(field[1]) {
			if len(source) > longestPattern {
				err := fmt.Errorf("a pattern can be at most %d bytes: put some of it on another line", longestPattern)
				return nil, &fieldError{field[0], err}
			}
			expression, err := regexp.Compile(source)
			if err != nil {
				return nil, &fieldError{field[0], err}
			}
			names = append(names, expression.SubexpNames()...)
		}
	}
	return names, nil
}

func each(values []string, valid func(string) bool, wanted string) error {
	for _, value := range values {
		if !valid(value) {
			return fmt.Errorf("%q is not %s", value, wanted)
		}
	}
	return nil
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
	return require(version == "" || release(version) != nil, "must be a Beam release, such as 2.60.0")
}

func checkLink(link string) error {
	parsed, err := url.Parse(link)
	isWeb := err == nil && parsed.Host != "" && (parsed.Scheme == "https" || parsed.Scheme == "http")
	return require(link == "" || isWeb, "must be a web address")
}
