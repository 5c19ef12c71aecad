package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// Check returns the check that runs the rules over a job's events.
func (s *Set) Check() diagnostics.Check {
	return diagnostics.Check{
		Name: "errors",
		Doc:  "Finds the root cause among the job's messages, logs and stack traces.",
		Run:  s.run,
	}
}

const (
	// mostCandidates bounds the findings that are written out for the ranking.
	mostCandidates = 12
	mostNotes      = 3
	// mostEvents of the workers' one-off events are read at each severity: the first half and the last.
	mostEvents = 400
)

// A candidate is the hits that share a rule and a subject, with as much of their finding as it takes to rank them.
type candidate struct {
	diagnostics.Finding
	hits []hit
}

func (c candidate) isLead() bool { return c.Role == diagnostics.Lead }

func (s *Set) run(evidence diagnostics.Evidence) diagnostics.Result {
	var result diagnostics.Result
	logged := len(evidence.Events)
	evidence.Events = sample(evidence.Events)
	if read := len(evidence.Events); read < logged {
		const note = "Of %d different events, the rules read the first and last %d, so counts are too low."
		result.Notes = append(result.Notes, fmt.Sprintf(note, logged, read))
	}
	l := s.read(evidence)
	explained, notes := l.explain()
	result.Notes = append(result.Notes, notes...)
	if endedWell(l.job) {
		var survived []candidate
		explained, survived = splitSurvived(explained)
		result.SurvivedErrors = countOf(survived)
		if len(survived) > 0 {
			result.Notes = append(result.Notes, survivedNote(survived))
		}
	}
	causes := merge(slices.DeleteFunc(slices.Clone(explained), candidate.isLead))
	for _, c := range causes[:min(len(causes), mostCandidates)] {
		result.Findings = append(result.Findings, l.finding(c, causes))
	}
	if !endedWell(l.job) {
		result.Findings = append(result.Findings, l.leads(explained)...)
	}
	result.Notes = append(result.Notes, sdkNotes(l.job.SDK, evidence.Now)...)
	return result
}

func endedWell(job diagnostics.Job) bool {
	return job.State == diagnostics.Done || job.State == diagnostics.Drained || job.State == diagnostics.Updated
}

// explain returns the closest explanation of each entry that has one, and the notes.
// It marks as harmless the entries that a team has silenced, or that call for no more than a note.
func (l *jobLog) explain() (explained []candidate, notes []string) {
	for _, e := range l.entries {
		all := l.hits(e)
		notes = l.addNotes(notes, all)
		hits := choose(all)
		if len(hits) == 0 {
			if slices.ContainsFunc(all, hit.isNote) && !e.Thrown() {
				e.harmless = true
			}
			continue
		}
		team := l.set.amendmentsOf(hits)
		if team.silence || l.job.State == diagnostics.Running && hits[0].isStrayWarning() {
			e.harmless = true
			continue
		}
		c := l.candidate(hits)
		c.Runbook, c.Tier = team.runbook, team.tier
		explained = append(explained, c)
	}
	return explained, notes
}

func (h hit) isNote() bool { return h.rule.Role == Note }

// addNotes appends the hits' notes that are new, up to mostNotes in all.
func (l *jobLog) addNotes(notes []string, hits []hit) []string {
	for _, h := range hits {
		if !h.isNote() || h.rule.Silence || len(notes) == mostNotes {
			continue
		}
		if text := fillText(h.rule.Title, l.values(h).get); !slices.Contains(notes, text) {
			notes = append(notes, text)
		}
	}
	return notes
}

// isStrayWarning reports whether nothing is known of a warning but that it was thrown once, outside any step.
func (h hit) isStrayWarning() bool {
	return h.basis() == diagnostics.ByThrower && h.trigger == byThrower && !h.Severe && h.Count <= 1 && h.Step() == ""
}

// candidate makes a candidate of the first hit on an entry, and lists the others as displaced.
func (l *jobLog) candidate(hits []hit) candidate {
	h := hits[0]
	c := candidate{hits: hits[:1:1], Finding: diagnostics.Finding{
		Rule: h.rule.ID, Category: h.rule.Category, Confidence: h.rule.Confidence,
		Standing: h.standing(), Subject: l.values(h).subject(),
	}}
	if l.job.State == diagnostics.Failed && h.OnlyAtInfo && c.Impact == diagnostics.Ignored &&
		h.basis() >= diagnostics.ByRow {
		// Something failed the job, and a known failure is a better guess than none, whatever its level.
		c.Standing = diagnostics.Standing{Impact: diagnostics.Observed, Basis: diagnostics.ByHint}
	}
	c.Usual = l.isUsual(h.entry)
	tally(&c.Finding, h.Event)
	for _, other := range hits[1:] {
		c.Displaced = append(c.Displaced, other.rule.ID)
	}
	switch {
	case h.rule.isLead():
		c.Role = diagnostics.Lead
	case h.rule.Role == Symptom:
		c.Role = diagnostics.Symptom
	case c.Impact == diagnostics.Ignored, c.Basis == diagnostics.ByHint && (!h.Severe || h.CutShort()):
		c.Confidence = diagnostics.Low
	case c.Confidence == diagnostics.High && h.elided:
		c.Confidence = diagnostics.Medium // the missing value might have told of another failure
	case c.Confidence == diagnostics.High && c.Basis <= diagnostics.ByKnownWarning && l.job.State == diagnostics.Failed:
		c.Confidence = diagnostics.Medium // a warning that did not end the job may have nothing to do with what did
	}
	return c
}

// splitSurvived parts what still matters to a job that succeeded from the other errors that it logged.
func splitSurvived(explained []candidate) (kept, survived []candidate) {
	for _, c := range explained {
		if h := c.hits[0]; h.rule.EvenIfDone {
			kept = append(kept, c)
		} else if h.Severity >= diagnostics.Error {
			survived = append(survived, c)
		}
	}
	return kept, survived
}

func countOf(candidates []candidate) (count int) {
	for _, c := range candidates {
		count += c.Count
	}
	return count
}

// survivedNote quotes the commonest error. Logs do not show whether the work was done again or dropped.
func survivedNote(survived []candidate) string {
	commonest := slices.MaxFunc(survived, func(a, b candidate) int { return cmp.Compare(a.Count, b.Count) })
	return fmt.Sprintf("The job succeeded, but logged this error (%d of %d in all): “%s”. "+
		"Errors that the code catches can mean lost rows, so check the output.",
		commonest.Count, countOf(survived), fit(commonest.hits[0].errorWords()))
}

// merge gathers candidates by rule and subject, best first. Each is led by its most informative hit.
func merge(single []candidate) []candidate {
	slices.Reverse(single) // in text without times, what comes later is nearer to the failure
	sorting.Sort(single, func(a, b candidate) int { return diagnostics.Compare(&a.Finding, &b.Finding) })
	var merged []candidate
	for _, c := range single {
		i := slices.IndexFunc(merged, func(m candidate) bool {
			return m.Rule == c.Rule && (m.Subject == c.Subject || m.Subject == "" || c.Subject == "")
		})
		if i < 0 {
			merged = append(merged, c)
			continue
		}
		merged[i].absorb(c)
	}
	return merged
}

// absorb adds another candidate's one hit, and puts it first if it can fill in more of the finding.
func (c *candidate) absorb(other candidate) {
	h := other.hits[0]
	tally(&c.Finding, h.Event)
	c.hits = append(c.hits, h)
	bringsSubject := c.Subject == "" && other.Subject != ""
	if bringsSubject || h.detail() > c.hits[0].detail() {
		last := len(c.hits) - 1
		c.hits[0], c.hits[last] = c.hits[last], c.hits[0]
		c.Subject = cmp.Or(c.Subject, other.Subject)
	}
}

// detail is higher for a hit that can fill in more of its finding.
func (h hit) detail() int { return 2*len(h.values) + oneIf(len(h.Trace.Frames) > 0) }

// tally adds an event to a finding's count and times.
func tally(f *diagnostics.Finding, event diagnostics.Event) {
	f.Count += max(event.Count, 1)
	if f.First.IsZero() || !event.First.IsZero() && event.First.Before(f.First) {
		f.First = event.First
	}
	if event.Last.After(f.Last) {
		f.Last = event.Last
	}
}

// sample drops the middle of a flood of worker events. Repeats are already folded,
// so only a job whose every error differs has more.
func sample(events []diagnostics.Event) []diagnostics.Event {
	type kind struct {
		log      string
		severity diagnostics.Severity
	}
	total, seen := map[kind]int{}, map[kind]int{}
	for _, e := range events {
		total[kind{e.Log, e.Severity}]++
	}
	return slices.DeleteFunc(slices.Clone(events), func(e diagnostics.Event) bool {
		k := kind{e.Log, e.Severity}
		seen[k]++
		inMiddle := seen[k] > mostEvents/2 && seen[k] <= total[k]-mostEvents/2
		return inMiddle && e.Log == "worker" && e.Count <= 1
	})
}
