package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/flowmedic/flowmedic/diagnostics"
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
	// mostFindings bounds the causes in a report, and separately its symptoms and its leads.
	mostFindings = 3
	// mostEvents of the workers' one-off events are read at each severity: the first half and the last.
	mostEvents = 400
)

// A group is the hits that make one finding, best first.
type group []hit

func (s *Set) run(evidence diagnostics.Evidence) diagnostics.Result {
	var result diagnostics.Result
	all := len(evidence.Events)
	if evidence.Events = sample(evidence.Events); len(evidence.Events) < all {
		result.Notes = append(result.Notes, fmt.Sprintf("Of %d different events, the rules read the first and last %d, so counts are too low.", all, len(evidence.Events)))
	}
	r := s.read(evidence)
	succeeded := slices.Contains([]diagnostics.State{diagnostics.Done, diagnostics.Drained, diagnostics.Updated}, r.job.State)
	var best []hit
	retried := 0
	for _, e := range r.entries {
		hits := r.hits(e)
		for _, h := range hits {
			if h.tier() != note {
				continue
			}
			if text := fillText(h.rule.Title, r.values(h).get); !slices.Contains(result.Notes, text) && len(result.Notes) < mostFindings {
				result.Notes = append(result.Notes, text)
			}
		}
		switch {
		case len(hits) == 0 || hits[0].tier() == note || s.silences(r, e, hits[0]):
		case r.negligible(hits[0]):
			e.harmless = true
		case succeeded && !hits[0].rule.EvenIfDone:
			if e.Severity >= diagnostics.Error {
				retried += max(e.Count, 1)
			}
		default:
			best = append(best, hits[0])
		}
	}
	if retried > 0 {
		result.Notes = append(result.Notes, fmt.Sprintf("The job succeeded after logging errors (%d in all), so the work was retried.", retried))
	}
	r.markBystanders(best)
	for _, g := range choose(r.groups(best)) {
		result.Findings = append(result.Findings, r.finding(g))
	}
	if !succeeded && !slices.ContainsFunc(result.Findings, func(f diagnostics.Finding) bool { return f.Role < diagnostics.Lead }) {
		result.Findings = append(r.unrecognised(best), result.Findings...)
	}
	result.Notes = append(result.Notes, sdkNotes(r.job.SDK, evidence.Now)...)
	return result
}

// silences reports whether a silenced rule explains the entry better than the best hit, which would only say the same in vaguer words.
func (s *Set) silences(r *reading, e *entry, best hit) bool {
	return slices.ContainsFunc(s.rules, func(rule *compiledRule) bool {
		if !rule.Silence || !rule.yieldsFinding() || !r.admits(rule, e) {
			return false
		}
		h, ok := r.try(rule, e)
		e.harmless = ok && compareHits(h, best) <= 0
		return e.harmless
	})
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
		return e.Log == "worker" && e.Count <= 1 && seen[k] > mostEvents/2 && seen[k] <= total[k]-mostEvents/2
	})
}

func compareHits(a, b hit) int {
	return cmp.Or(cmp.Compare(a.tier(), b.tier()), cmp.Compare(b.score, a.score))
}

// groups gathers hits by rule and subject. Among equals, the later one is nearer to the failure.
func (r *reading) groups(hits []hit) []group {
	slices.SortStableFunc(hits, func(a, b hit) int {
		return cmp.Or(compareHits(a, b), cmp.Compare(len(b.values), len(a.values)), cmp.Compare(b.Count, a.Count),
			cmp.Compare(min(len(b.trace.Frames), 1), min(len(a.trace.Frames), 1)), cmp.Compare(b.position, a.position))
	})
	var groups []group
	place := map[[2]string]int{}
	for _, h := range hits {
		subject := r.values(h).subject()
		i, known := place[[2]string{h.rule.ID, subject}]
		if !known {
			i, groups = len(groups), append(groups, nil)
			place[[2]string{h.rule.ID, subject}] = i
			if _, taken := place[[2]string{h.rule.ID, ""}]; !taken {
				place[[2]string{h.rule.ID, ""}] = i // a line without the subject belongs to the rule's best finding
			}
		}
		groups[i] = append(groups[i], h)
	}
	return groups
}

// choose keeps the best group, its symptoms, and the other causes that stand on their own.
// A lesser cause of the same category tells the same story, so it only adds evidence.
func choose(groups []group) []group {
	var chosen []group
	kept := map[int]int{}
	for _, g := range groups {
		h := g[0]
		same := slices.IndexFunc(chosen, func(c group) bool { return c[0].rule.Category == h.rule.Category && h.tier() != lead })
		switch {
		case same >= 0 && (h.tier() != symptom || chosen[same][0].tier() == symptom):
			for _, other := range g {
				other.aside = true
				chosen[same] = append(chosen[same], other)
			}
		case len(chosen) == 0, kept[h.tier()] < mostFindings && standsAlone(h, chosen[0][0]):
			chosen = append(chosen, g)
			kept[h.tier()]++
		}
	}
	return chosen
}

func standsAlone(h, best hit) bool {
	switch h.tier() {
	case symptom:
		return true
	case lead:
		return best.tier() == lead && h.score >= best.score
	case firmCause:
		// A launch stops at its first failure, and whatever else it prints follows from that.
		return h.rule.Role == Cause && h.rule.Confidence == diagnostics.High && (h.phase != launch || best.phase != launch)
	}
	return false
}
