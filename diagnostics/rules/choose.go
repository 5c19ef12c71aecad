package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// choose orders the hits on one failure, closest explanation first, and drops those that are beside the point.
func choose(hits []hit) []hit {
	fitting := slices.DeleteFunc(slices.Clone(hits), func(h hit) bool {
		return h.isNote() || h.readsUsersWords() || h.readsAName() || slices.ContainsFunc(hits, h.yieldsTo)
	})
	sorting.Sort(fitting, closer)
	// A weight is a team's say in this order. It is held against the closest rule that has none.
	winner := max(slices.IndexFunc(fitting, func(h hit) bool { return !h.weighted() }), 0)
	for i, h := range fitting {
		if h.weighted() && h.weight() > fitting[winner].weight() {
			winner = i
		}
	}
	if winner > 0 {
		fitting[0], fitting[winner] = fitting[winner], fitting[0]
	}
	return fitting
}

// readsUsersWords reports whether a loose pattern matched an exception whose wording is the user's own.
func (h hit) readsUsersWords() bool {
	return h.rule.Role == Family && h.trigger == byText && !h.rule.teamsOwn() && h.RaisedByUser()
}

// readsAName reports whether a loose pattern matched part of a name or a path, such as the package ratelimit-2.2,
// in a line that nothing else shows to be an error.
func (h hit) readsAName() bool {
	if h.rule.Role != Family || h.trigger != byText || h.Thrown() || h.StatedAsError() {
		return false
	}
	joins := func(i int) bool { return i >= 0 && i < len(h.Text) && strings.IndexByte("-_/", h.Text[i]) >= 0 }
	return joins(h.start-1) || joins(h.end) && h.end-h.start < longestName
}

// longestName, in bytes, tells one matched word from a phrase that happens to end in a name.
const longestName = 16

// yieldsTo reports whether the other hit is a special case of this one,
// or knows the exception of which this one knows only the thrower.
func (h hit) yieldsTo(other hit) bool {
	knowsRoot := (other.rule.Role == Symptom || other.rule.isLead()) && other.inRoot()
	onlyThrower := h.rule.Role == Family && h.trigger == byThrower
	return slices.Contains(other.rule.Narrows, h.rule.ID) || knowsRoot && onlyThrower && !h.RaisedByUser()
}

// closer is negative if a explains the failure more closely than b. Ties go to the rule that is defined first.
func closer(a, b hit) int {
	if order := cmp.Compare(b.basis(), a.basis()); order != 0 {
		return order
	}
	if isLoose := a.basis() < diagnostics.ByRow && a.basis() != diagnostics.BySymptom; isLoose {
		return slices.Compare(b.looseScores(), a.looseScores())
	}
	return slices.Compare(b.exactScores(), a.exactScores())
}

// exactScores order the rules, rows and symptoms that fit one failure. The first that is higher wins.
func (h hit) exactScores() []int {
	return []int{
		oneIf(!h.inWrapper()), int(h.trigger), oneIf(h.inRoot()), h.conditions(), h.rule.Confidence.Level(),
		h.end - h.start,
	}
}

// looseScores order families and leads in the same way.
func (h hit) looseScores() []int {
	return []int{oneIf(!h.guessesPhase() && !h.knowsNothing()), oneIf(!h.inWrapper())}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// basis is what the hit rests on.
func (h hit) basis() diagnostics.Basis {
	caught := h.start < h.Trace.Handled
	// A wrapper blames whatever it was doing, so what is known of the root says more.
	doubtful := h.inWrapper() && h.rule.Confidence != diagnostics.High
	switch role := h.rule.Role; {
	case role == Wrapper:
		return diagnostics.ByWrapper
	case role == Lead:
		return diagnostics.ByLead
	case role == Symptom:
		return diagnostics.BySymptom
	case role == Cause && (h.rule.teamsOwn() || h.rule.isKnownIssue()):
		return diagnostics.ByKnownCase
	case role == Cause && !caught && !doubtful && h.trigger == byText:
		return diagnostics.ByRule
	case role == Cause && !caught:
		return diagnostics.ByRow
	case !h.Thrown(), caught && role == Family:
		return diagnostics.ByHint
	case h.guessesPhase(), h.knowsOnlyWhoThrew():
		return diagnostics.ByThrower
	}
	return diagnostics.ByWording
}

func (h hit) knowsOnlyWhoThrew() bool {
	return h.trigger == byThrower && len(h.rule.with)+len(h.rule.thrower)+len(h.rule.Service) == 0
}

// conditions counts the ways in which the rule looks beyond its trigger.
func (h hit) conditions() int {
	r := h.rule
	return len(r.with) + len(r.nearby) + oneIf(len(r.thrower) > 0) + oneIf(len(r.ThrownBy) > 0) +
		oneIf(len(r.Service) > 0) + oneIf(len(r.Status) > 0) +
		oneIf(len(r.Phase) > 0 && h.Phase != "") + oneIf(len(r.Logs) > 0 && h.Log != "")
}

// guessesPhase reports whether the rule is for a launch or a start-up, and the text does not show that it is one.
func (h hit) guessesPhase() bool {
	return h.Phase == "" && len(h.rule.Phase) > 0 && !slices.Contains(h.rule.Phase, failure.Processing)
}

// knowsNothing reports whether the rule took the exception only because it has no frames.
func (h hit) knowsNothing() bool { return h.trigger == byThrower && h.AtFault == failure.UnknownOwner }

func (h hit) weighted() bool { return h.rule.Weight != 0 }

// weight is the rule's own, or else what the documentation gives for its kind, for a team's to be set against.
func (h hit) weight() int {
	switch basis := h.basis(); {
	case h.weighted():
		return h.rule.Weight
	case basis == diagnostics.ByKnownCase:
		return 95
	case basis < diagnostics.ByWording:
		return 20
	case basis == diagnostics.ByWording:
		return 40
	case h.rule.Confidence == diagnostics.High:
		return 80
	}
	return 65
}

// inRoot reports whether the match is in the root exception's message, which may run over several lines.
func (h hit) inRoot() bool {
	e := h.exception()
	return h.Thrown() && h.end > e.Start && e.End == h.Trace.Root.End
}

// inWrapper reports whether the match is in a Java exception that has a cause below it.
func (h hit) inWrapper() bool {
	return h.Trace.Language == diagnostics.Java && h.exception().End < h.Trace.Root.Start
}

// exception is the one whose words matched, or else the root.
func (h hit) exception() trace.Exception {
	for _, e := range slices.Backward(h.Trace.Chain) {
		if e.Start <= h.start && h.start < e.End {
			return e
		}
	}
	for _, e := range h.Trace.Chain { // a match can begin before the class, as at "Exception in thread"
		if h.start < e.Start && e.Start < h.end {
			return e
		}
	}
	return h.Trace.Root
}

// hostCategories are what a VM's own log can tell of. Its agents have troubles of their own with networks and APIs.
var hostCategories = []diagnostics.Category{
	diagnostics.Memory, diagnostics.Disk, diagnostics.Container, diagnostics.WorkerCrash,
	diagnostics.Capacity, diagnostics.Dependency, diagnostics.Unknown,
}

// standing joins the failure's facts to what the rule knows of such failures.
func (h hit) standing() diagnostics.Standing {
	if h.basis() <= diagnostics.BySymptom { // it does not show that this is what did the harm
		return diagnostics.Standing{Impact: min(h.Impact, diagnostics.Observed), Basis: h.hintBasis()}
	}
	impact, isError := h.Impact, h.Severe
	switch {
	case h.rule.Impact == failedWork && (impact > diagnostics.Ignored || h.FromHost()):
		impact, isError = max(impact, diagnostics.FailedWork), true
	case h.FromHost() && !h.speaksOfHost():
		impact, isError = diagnostics.Ignored, false
	}
	switch {
	case !isError:
		return diagnostics.Standing{Impact: impact, Basis: h.warningBasis()}
	case h.basis() == diagnostics.ByRule && h.rule.Confidence == diagnostics.High:
		return diagnostics.Standing{Impact: impact, Basis: diagnostics.BySureRule}
	}
	return diagnostics.Standing{Impact: impact, Basis: h.basis()}
}

// hintBasis raises a hint that is in an error, if its rule is not a guess or the error failed work.
// What is read from part of a stack stays a hint.
func (h hit) hintBasis() diagnostics.Basis {
	failedWork := h.Severity >= diagnostics.Error && h.Impact >= diagnostics.FailedWork
	isGuess := h.CutShort() || !failedWork && h.rule.Confidence == diagnostics.Low
	if h.basis() == diagnostics.ByHint && h.Severe && !isGuess {
		return diagnostics.ByErrorHint
	}
	return h.basis()
}

// warningBasis is what a cause rests on if it was not logged as an error.
func (h hit) warningBasis() diagnostics.Basis {
	switch {
	case h.basis() >= diagnostics.ByRule:
		return diagnostics.ByKnownWarning
	case h.Count >= diagnostics.Recurring:
		return diagnostics.ByRepeatedWarning
	}
	return diagnostics.ByHint
}

// speaksOfHost reports whether the rule is meant for a VM's own logs too.
func (h hit) speaksOfHost() bool {
	return h.rule.teamsOwn() || len(h.rule.Logs)+len(h.rule.Phase) > 0 ||
		slices.Contains(hostCategories, h.rule.Category)
}
