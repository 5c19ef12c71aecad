// Package diagnostics turns what is known about a Dataflow job into a report of why it failed or stalled.
// Diagnosis is a pure function: the packages below this one gather the evidence and supply the checks.
package diagnostics

import (
	"cmp"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// A Check looks for one family of problems.
type Check struct {
	Name string
	// Doc is the check's help text, in one sentence.
	Doc string
	// Run returns nothing if the check neither fits the evidence nor was asked for.
	Run func(Evidence) Result
}

// A Result is what one check found.
type Result struct {
	Findings []Finding
	Notes    []string
	Section  *Section
	Flow     Flow
	// SurvivedErrors counts the errors that a job logged and yet succeeded.
	SurvivedErrors int
	// Needs is the evidence that the check wants. It is run again once that has been tried.
	Needs []Need
}

// Diagnose runs the checks and ranks what they find.
func Diagnose(evidence Evidence, checks []Check) Report {
	report := Report{Job: evidence.Job, Gaps: evidence.Gaps, Findings: []Finding{}}
	for _, check := range checks {
		result := check.Run(evidence)
		for _, finding := range result.Findings {
			finding.Check = check.Name
			if !finding.logged() { // a log rule sets these fields itself
				finding.Shared = finding.Category.SharedByPipelines(finding.Subject)
				finding.FixKnown = finding.Role <= Cause
				if finding.Role == Cause {
					finding.Basis = ByPattern
				}
			}
			report.Findings = append(report.Findings, finding)
		}
		report.Notes = append(report.Notes, result.Notes...)
		report.SurvivedErrors += result.SurvivedErrors
		report.Flow = cmp.Or(report.Flow, result.Flow)
		if result.Section != nil {
			report.Sections = append(report.Sections, *result.Section)
		}
		report.addNeeds(result.Needs, evidence.Tried)
	}
	report.WellUntil = wellUntil(report.Job, report.Findings)
	report.rank(evidence.Now)
	report.addNeeds(report.usualLogNeeds(evidence), evidence.Tried)
	report.noteUnknownError()
	report.Findings = condense(report.Findings)
	report.setVerdict(len(evidence.Asked) > 0)
	return report
}

// addNeeds appends to r.Needs those of the needs that have been neither tried nor listed yet.
func (r *Report) addNeeds(needs, tried []Need) {
	for _, need := range needs {
		if !slices.Contains(tried, need) && !slices.Contains(r.Needs, need) {
			r.Needs = append(r.Needs, need)
		}
	}
}

const (
	// An error is still happening if it was logged this lately. Beam repeats its slowest warnings every five minutes.
	recently = 15 * time.Minute
	// Recurring is the fewest errors that are not a one-off.
	Recurring = 3
	// maxShown bounds a report's causes, and a cause's logged symptoms.
	maxShown = 3
)

// logged reports whether the finding comes from the logs, and not from a measurement or a probe.
func (f Finding) logged() bool { return f.Count > 0 }

// rank sorts the findings, likeliest root cause first, and records them as Candidates. It then drops the ignored errors
// of a job that did not fail, and the non-recurring ones of a job whose data is flowing.
func (r *Report) rank(now time.Time) {
	r.demoteNonRecurring(now)
	sorting.Sort(r.Findings, func(a, b Finding) int { return Compare(&a, &b) })
	r.Candidates = candidates(r.Findings)
	carriedOn := r.Job.State != Failed && r.Job.State != ""
	recoveredFrom := func(f Finding) bool { return r.Flow == Flowing && f.Impact.isNonRecurring() }
	harmless := func(f Finding) bool { return carriedOn && f.Impact == Ignored || recoveredFrom(f) }
	if slices.ContainsFunc(r.Findings, recoveredFrom) {
		r.Notes = append(r.Notes, "The job logged errors, but they are not recurring and data is flowing.")
	}
	for i, f := range r.Findings {
		if harmless(f) {
			r.Candidates[i].Outcome = "Left out, as the job carried on past it."
		}
	}
	r.Findings = slices.DeleteFunc(r.Findings, harmless)
}

// noteUnknownError adds a note with the best logged error that no rule knows, if the top finding is not a lead and
// rests on something weaker than an error. The findings must be in rank order.
func (r *Report) noteUnknownError() {
	unknown := slices.IndexFunc(r.Findings, func(f Finding) bool { return f.Basis == ByNothing && f.logged() })
	if unknown > 0 && r.Findings[0].Role != Lead && r.Findings[0].Basis < ByUnknownError {
		r.Notes = append(r.Notes, r.Findings[unknown].Title)
	}
}

// demoteNonRecurring lowers the impact of what a running or draining job logged too long ago or too seldom.
func (r *Report) demoteNonRecurring(now time.Time) {
	if r.Job.State != Running && r.Job.State != Draining {
		return
	}
	recent := func(f Finding) bool { return f.Last.IsZero() || now.Sub(f.Last) <= recently }
	recentErrors := 0 // summed over findings, as one crash is logged as several different errors
	for _, f := range r.Findings {
		if recent(f) && f.Role < Lead && f.Impact > Ignored && !f.Usual {
			recentErrors += f.Count
		}
	}
	for i, f := range r.Findings {
		switch recurs := recent(f) && max(recentErrors, f.Count) >= Recurring; {
		case recurs, !f.logged():
		case f.Impact == Observed:
			r.Findings[i].Impact = ObservedEarlier
		case f.Impact > Observed:
			r.Findings[i].Impact = FailedWorkEarlier
		}
	}
}

// condense returns the findings to show: the first, with those that it explains as its symptoms, and any other cause
// worth showing. If the first is a lead, it returns the first maxShown, at low confidence.
func condense(ranked []Finding) []Finding {
	if len(ranked) == 0 || ranked[0].Role == Lead {
		leads := ranked[:min(len(ranked), maxShown)]
		for i := range leads {
			leads[i].Confidence = Low
		}
		return leads
	}
	kept := []Finding{ranked[0]}
	for _, f := range ranked[1:] {
		root := &kept[0]
		measuredEffect := root.logged() && !f.logged()
		sameAsProof := root.Role == Proof && f.Category == root.Category
		switch {
		case f.Role == Symptom, f.Role != Lead && (measuredEffect || sameAsProof):
			root.addSymptom(f)
		case f.Role != Lead && f.worthShowingAfter(kept):
			kept = append(kept, f)
		}
	}
	return kept
}

// addSymptom lists another finding's title among f's symptoms, once.
// A measured one goes first; a logged one goes last, if there is room and it is of another rule.
func (f *Finding) addSymptom(symptom Finding) {
	switch {
	case symptom.Rule == f.Rule && f.logged(), slices.Contains(f.Symptoms, symptom.Title):
	case !symptom.logged(): // first, as the reader was paged for what was measured
		f.Symptoms, f.Step = slices.Insert(f.Symptoms, 0, symptom.Title), cmp.Or(f.Step, symptom.Step)
	case len(f.Symptoms) < maxShown:
		f.Symptoms = append(f.Symptoms, symptom.Title)
	}
}

// worthShowingAfter reports whether to show a cause after the better ones. A measured or probed one always is.
// A logged one must be the first logged cause and more than a hint, or be sure and describe another failure.
func (f Finding) worthShowingAfter(better []Finding) bool {
	if !f.logged() {
		return true
	}
	firstLogged := !slices.ContainsFunc(better, func(b Finding) bool { return b.logged() && b.Role == Cause })
	// A job ends once, so whatever else says that it ended the job describes the same failure.
	sameFailure := slices.ContainsFunc(better, func(b Finding) bool {
		return b.Role == Cause && b.Category == f.Category || b.Impact == EndedJob && f.Impact == EndedJob
	})
	sure := f.Confidence == High && !f.Usual
	addsSomething := firstLogged && f.Basis > ByHint || sure && !sameFailure
	return addsSomething && f.Impact > Ignored && len(better) < maxShown
}

// setVerdict sets the verdict, and may add a lead about a gap.
// Missing evidence rules out Healthy, but a failed probe counts as missing only if a person asked for a check.
func (r *Report) setVerdict(asked bool) {
	unread := slices.IndexFunc(r.Gaps, func(g Gap) bool { return g.Need == "" || g.Need == NeedSeries || asked })
	switch {
	case len(r.Findings) > 0 && r.Findings[0].Role < Lead:
		r.Verdict = Diagnosed
	case len(r.Findings) > 0 || r.Job.State == Failed || r.Flow == Degraded:
		r.Verdict = Inconclusive
		r.addGapLead()
	case unread >= 0:
		r.Verdict = Inconclusive
		const title = "Nothing wrong was found, but some of the evidence could not be read"
		r.Findings = append(r.Findings, r.Gaps[unread].asLead(title))
	default:
		r.Verdict = Healthy
	}
}

// addGapLead acts if a main source, such as the logs, could not be read. It drops the leads that quote nothing, as they
// assume empty logs, and puts the gap first if it can be cured or no lead is left.
func (r *Report) addGapLead() {
	i := slices.IndexFunc(r.Gaps, func(g Gap) bool { return g.Need == "" })
	if i < 0 {
		return
	}
	r.Findings = slices.DeleteFunc(r.Findings, func(f Finding) bool { return len(f.Evidence) == 0 })
	gap := r.Gaps[i]
	if curable := gap.IAMRole != "" || gap.Command != "" || gap.Transient; curable || len(r.Findings) == 0 {
		r.Findings = slices.Insert(r.Findings, 0, gap.asLead("Could not read "+gap.Source))
	}
}

// asLead returns a lead with the given title, whose fix says how to close the gap.
func (g Gap) asLead(title string) Finding {
	advice := g.String()
	switch {
	case g.Command != "":
		advice = "Could not read " + g.Source + ": " + g.Reason + "."
	case g.IAMRole != "":
		advice = "Grant Flowmedic " + g.IAMRole + ", then diagnose the job again."
	case g.Transient:
		advice = "Diagnose the job again shortly, or read its logs in the console."
	}
	return Finding{
		Rule: "evidence-unreadable", Category: Unknown, Confidence: Low, Role: Lead, Title: title, Generic: title,
		Evidence: []Quote{}, Fixes: []Fix{{Text: advice, Command: g.Command}},
	}
}
