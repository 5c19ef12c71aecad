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
			if !finding.logged() { // a rule says these of itself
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
		report.need(result.Needs, evidence.Tried)
	}
	report.WellUntil = wellUntil(report.Job, report.Findings)
	report.rank(evidence.Now)
	report.need(report.noveltyNeeds(evidence), evidence.Tried)
	report.noteUnknownError()
	report.Findings = condense(report.Findings)
	report.judge(len(evidence.Asked) > 0)
	return report
}

// need asks for those of the needs that are new.
func (r *Report) need(needs, tried []Need) {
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
	// mostShown bounds a report's causes, and a cause's logged symptoms.
	mostShown = 3
)

// logged tells a finding in the logs from one that was measured or probed.
func (f Finding) logged() bool { return f.Count > 0 }

// rank puts the likeliest root cause first, and drops what a job that goes on has left behind.
func (r *Report) rank(now time.Time) {
	r.markOver(now)
	sorting.Sort(r.Findings, func(a, b Finding) int { return Compare(&a, &b) })
	r.Candidates = candidates(r.Findings)
	carriedOn := r.Job.State != Failed && r.Job.State != ""
	outlived := func(f Finding) bool { return r.Flow == Flowing && f.Impact.isOver() }
	harmless := func(f Finding) bool { return carriedOn && f.Impact == Ignored || outlived(f) }
	if slices.ContainsFunc(r.Findings, outlived) {
		r.Notes = append(r.Notes, "The job logged errors, but they are not recurring and data is flowing.")
	}
	for i, f := range r.Findings {
		if harmless(f) {
			r.Candidates[i].Outcome = "Left out, as the job carried on past it."
		}
	}
	r.Findings = slices.DeleteFunc(r.Findings, harmless)
}

// noteUnknownError keeps an error that no rule knows in view, if the diagnosis rests on less than an error.
// The findings are in rank order.
func (r *Report) noteUnknownError() {
	unknown := slices.IndexFunc(r.Findings, func(f Finding) bool { return f.Basis == ByNothing && f.logged() })
	if unknown > 0 && r.Findings[0].Role != Lead && r.Findings[0].Basis < ByUnknownError {
		r.Notes = append(r.Notes, r.Findings[unknown].Title)
	}
}

// markOver lowers the impact of what a running job logged too long ago or too seldom to bear on it now.
func (r *Report) markOver(now time.Time) {
	if r.Job.State != Running && r.Job.State != Draining {
		return
	}
	recent := func(f Finding) bool { return f.Last.IsZero() || now.Sub(f.Last) <= recently }
	together := 0 // one kill and the disconnections after it recur together
	for _, f := range r.Findings {
		if recent(f) && f.Role < Lead && f.Impact > Ignored && !f.Usual {
			together += f.Count
		}
	}
	for i, f := range r.Findings {
		switch recurs := recent(f) && max(together, f.Count) >= Recurring; {
		case recurs, !f.logged():
		case f.Impact == Observed:
			r.Findings[i].Impact = ObservedEarlier
		case f.Impact > Observed:
			r.Findings[i].Impact = FailedWorkEarlier
		}
	}
}

// condense folds into the first finding those that it accounts for, and drops those that add nothing.
func condense(ranked []Finding) []Finding {
	if len(ranked) == 0 || ranked[0].Role == Lead {
		leads := ranked[:min(len(ranked), mostShown)]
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
		case f.Role != Lead && f.standsBeside(kept):
			kept = append(kept, f)
		}
	}
	return kept
}

func (f *Finding) addSymptom(symptom Finding) {
	switch {
	case symptom.Rule == f.Rule && f.logged(), slices.Contains(f.Symptoms, symptom.Title):
	case !symptom.logged(): // what was measured is what the reader was paged for
		f.Symptoms, f.Step = slices.Insert(f.Symptoms, 0, symptom.Title), cmp.Or(f.Step, symptom.Step)
	case len(f.Symptoms) < mostShown:
		f.Symptoms = append(f.Symptoms, symptom.Title)
	}
}

// standsBeside reports whether a cause is worth showing after the better ones.
// Of those in the logs, the best is. Another must be sure, and of a new category.
func (f Finding) standsBeside(better []Finding) bool {
	if !f.logged() {
		return true
	}
	firstLogged := !slices.ContainsFunc(better, func(b Finding) bool { return b.logged() && b.Role == Cause })
	// A job ends once, so whatever else says that it ended the job describes the same failure.
	sameStory := slices.ContainsFunc(better, func(b Finding) bool {
		return b.Role == Cause && b.Category == f.Category || b.Impact == EndedJob && f.Impact == EndedJob
	})
	sure := f.Confidence == High && !f.Usual
	addsSomething := firstLogged && f.Basis > ByHint || sure && !sameStory
	return addsSomething && f.Impact > Ignored && len(better) < mostShown
}

// judge sets the verdict. It calls no job healthy on evidence that is missing.
// A failed probe counts as missing only if a person asked for it.
func (r *Report) judge(asked bool) {
	unread := slices.IndexFunc(r.Gaps, func(g Gap) bool { return g.Need == "" || g.Need == NeedSeries || asked })
	switch {
	case len(r.Findings) > 0 && r.Findings[0].Role < Lead:
		r.Verdict = Diagnosed
	case len(r.Findings) > 0 || r.Job.State == Failed || r.Flow == Degraded:
		r.Verdict = Inconclusive
		r.leadWithGap()
	case unread >= 0:
		r.Verdict = Inconclusive
		const title = "Nothing wrong was found, but some of the evidence could not be read"
		r.Findings = append(r.Findings, r.Gaps[unread].lead(title))
	default:
		r.Verdict = Healthy
	}
}

// leadWithGap allows that the cause may be in what could not be read. It drops the leads that quote nothing,
// as they assume that nothing was logged. The gap comes first if a grant or another try would cure it.
func (r *Report) leadWithGap() {
	i := slices.IndexFunc(r.Gaps, func(g Gap) bool { return g.Need == "" })
	if i < 0 {
		return
	}
	r.Findings = slices.DeleteFunc(r.Findings, func(f Finding) bool { return len(f.Evidence) == 0 })
	gap := r.Gaps[i]
	if curable := gap.IAMRole != "" || gap.Command != "" || gap.Transient; curable || len(r.Findings) == 0 {
		r.Findings = slices.Insert(r.Findings, 0, gap.lead("Could not read "+gap.Source))
	}
}

func (g Gap) lead(title string) Finding {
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
