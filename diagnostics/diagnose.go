// Package diagnostics turns what is known about a Dataflow job into a report of why it failed or stalled.
// Diagnosis is a pure function: the packages below this one gather the evidence and supply the checks.
package diagnostics

import (
	"cmp"
	"slices"
	"time"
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
			}
			report.Findings = append(report.Findings, finding)
		}
		report.Notes = append(report.Notes, result.Notes...)
		report.Flow = cmp.Or(report.Flow, result.Flow)
		if result.Section != nil {
			report.Sections = append(report.Sections, *result.Section)
		}
		for _, need := range result.Needs {
			if !slices.Contains(evidence.Tried, need) && !slices.Contains(report.Needs, need) {
				report.Needs = append(report.Needs, need)
			}
		}
	}
	report.rank(evidence.Now)
	report.judge(len(evidence.Asked) > 0)
	return report
}

const (
	// An error is still happening if it was logged this lately. Beam repeats its slowest warnings every five minutes.
	recently = 15 * time.Minute
	// recurring is the fewest errors that are not a one-off.
	recurring = 3
)

// logged tells a finding in the logs from one that was measured or probed.
func (f Finding) logged() bool { return f.Count > 0 }

// rank puts the root cause first, lists the symptoms under it, and keeps the causes that it does not explain.
func (r *Report) rank(now time.Time) {
	live := r.liveTest(now)
	if r.Flow == Flowing {
		before := len(r.Findings)
		r.Findings = slices.DeleteFunc(r.Findings, func(f Finding) bool { return f.logged() && !live(f) })
		if len(r.Findings) < before {
			r.Notes = append(r.Notes, "The job logged errors, but they are not recurring and data is flowing.")
		}
	}
	measured := slices.ContainsFunc(r.Findings, func(f Finding) bool { return !f.logged() && f.Role < Lead })
	standing := func(f Finding) int {
		switch {
		case f.Role == Proof:
			return 0
		case f.Role == Lead:
			return 7
		case !f.logged():
			return 2 + 2*int(f.Role)
		case live(f) || !measured && !slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.logged() && f.Role == Cause && live(f) }):
			return 1 + 2*int(f.Role)
		}
		return 5 + int(f.Role)
	}
	ranked := slices.Clone(r.Findings)
	slices.SortStableFunc(ranked, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(standing(a), standing(b)), cmp.Compare(b.Weight, a.Weight))
	})
	r.Findings = explain(ranked)
}

// liveTest tells whether a logged finding bears on the job now. For a job that is not running, all do.
func (r *Report) liveTest(now time.Time) func(Finding) bool {
	recent := func(f Finding) bool { return f.Last.IsZero() || now.Sub(f.Last) <= recently }
	count := 0
	for _, f := range r.Findings {
		if recent(f) && f.Role < Lead {
			count += f.Count // one kill and the disconnections after it recur together
		}
	}
	running := r.Job.State == Running || r.Job.State == Draining
	return func(f Finding) bool { return !running || recent(f) && max(count, f.Count) >= recurring }
}

func explain(ranked []Finding) []Finding {
	if len(ranked) == 0 || ranked[0].Role == Lead {
		return ranked
	}
	kept := []Finding{ranked[0]}
	for _, f := range ranked[1:] {
		root := &kept[0]
		switch {
		case f.Role == Lead: // it only suggested where to look
		case f.Role == Symptom, root.logged() && !f.logged(), root.Role == Proof && f.Category == root.Category:
			switch {
			case slices.Contains(root.Symptoms, f.Title):
			case f.logged():
				root.Symptoms = append(root.Symptoms, f.Title)
			default: // what was measured is what the reader was paged for
				root.Symptoms, root.Step = slices.Insert(root.Symptoms, 0, f.Title), cmp.Or(root.Step, f.Step)
			}
		default:
			kept = append(kept, f)
		}
	}
	return kept
}

// judge calls no job healthy on evidence that is missing. A failed probe counts only if a person asked for it.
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
		r.Findings = append(r.Findings, r.Gaps[unread].lead("Nothing wrong was found, but some of the evidence could not be read"))
	default:
		r.Verdict = Healthy
	}
}

// leadWithGap allows that the cause may be in what could not be read. That voids a lead that rests on silence,
// and comes before the other leads if a grant or another try would cure it.
func (r *Report) leadWithGap() {
	i := slices.IndexFunc(r.Gaps, func(g Gap) bool { return g.Need == "" })
	if i < 0 {
		return
	}
	r.Findings = slices.DeleteFunc(r.Findings, func(f Finding) bool { return len(f.Evidence) == 0 })
	if gap := r.Gaps[i]; gap.Role != "" || gap.Transient || len(r.Findings) == 0 {
		r.Findings = slices.Insert(r.Findings, 0, gap.lead("Could not read "+gap.Source))
	}
}

func (g Gap) lead(title string) Finding {
	advice := g.String()
	switch {
	case g.Role != "":
		advice = "Grant Flowmedic " + g.Role + ", then diagnose the job again."
	case g.Transient:
		advice = "Diagnose the job again shortly, or read its logs in the console."
	}
	return Finding{
		Rule: "evidence-unreadable", Category: Unknown, Confidence: Low, Role: Lead, Title: title, Generic: title,
		Evidence: []Quote{}, Fixes: []Fix{{Text: advice}},
	}
}
