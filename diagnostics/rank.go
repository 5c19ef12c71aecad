package diagnostics

import (
	"cmp"
	"fmt"
)

// A Standing holds the facts that rank a finding, beside its role and time. The zero value suits a measurement.
type Standing struct {
	Impact Impact
	// Usual is set if the pipeline logged the same while it was well.
	Usual bool
	Basis Basis
}

// An Impact is what a failure does to the job.
type Impact int

// The impacts, least first.
const (
	// Ignored is for what the program or the job carried on past.
	Ignored Impact = iota - 3
	// ObservedEarlier and FailedWorkEarlier are for what a running job has stopped logging, or hardly ever did.
	ObservedEarlier
	FailedWorkEarlier
	// Observed is for what was only logged or measured.
	Observed
	FailedWork
	EndedJob
)

func (i Impact) String() string {
	return [...]string{
		"was passed over", "is not recurring", "failed work but is not recurring", "was only observed", "failed work",
		"ended the job",
	}[i-Ignored]
}

func (i Impact) isNonRecurring() bool { return i == ObservedEarlier || i == FailedWorkEarlier }

// A Basis is what an explanation rests on.
type Basis int

// The bases, from the one that says least about why a job is in trouble to the one that says most.
const (
	ByWrapper Basis = iota - 4
	ByNothing
	ByLead
	// ByHint is a loose match in a line that is not an error, or in a warning that was not repeated.
	ByHint
	ByMeasurement
	BySymptom
	// ByPattern is a measurement that tells causes apart.
	ByPattern
	ByRepeatedWarning
	ByKnownWarning
	// ByUnknownError is an error that no rule knows: the service's own, or all that could have failed the job.
	// It and those after it rest on errors.
	ByUnknownError
	// ByErrorHint is a loose match in an error that has no exception.
	ByErrorHint
	ByThrower
	ByWording
	ByRow
	ByRule
	BySureRule
	// ByKnownCase is a team's own rule, or a known issue of the job's Beam release.
	ByKnownCase
)

func (b Basis) String() string {
	return [...]string{
		"a closing message", "nothing that is known", "a message that gives no cause", "a hint", "a measurement",
		"a logged symptom", "a pattern in the measurements", "a repeated warning", "a warning that a rule knows",
		"an error that no rule knows", "a hint in an error", "whose code threw", "an exception's wording",
		"a class, status or code", "a rule for this failure", "a sure rule for this failure",
		"a team's rule or a known issue",
	}[b-ByWrapper]
}

// A criterion is one step of the ranking. The finding with the higher score wins.
type criterion struct {
	score func(*Finding) int64
	// loss says why a finding lost on this criterion.
	loss func(loser, winner *Finding) string
}

// criteria is the whole ranking, for logs, metrics and probes alike: proof, impact, novelty, specificity and
// recency. The first that differs decides.
var criteria = []criterion{
	{func(f *Finding) int64 { return oneIf(f.Role == Proof) }, because("no probe confirmed it")},
	{func(f *Finding) int64 { return int64(f.Impact) }, func(loser, winner *Finding) string {
		return fmt.Sprintf("it %s, and the other %s", loser.Impact, winner.Impact)
	}},
	{func(f *Finding) int64 { return oneIf(!f.Usual) }, because("the pipeline logged it while it was well, too")},
	{func(f *Finding) int64 { return int64(f.Basis) }, func(loser, winner *Finding) string {
		return fmt.Sprintf("it rests on %s, and the other on %s", loser.Basis, winner.Basis)
	}},
	{func(f *Finding) int64 { return f.Last.UnixMicro() }, because("the other was logged later")},
}

// because returns a criterion's loss function that always gives the same reason.
func because(reason string) func(_, _ *Finding) string {
	return func(_, _ *Finding) string { return reason }
}

func oneIf(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}

// Compare is negative if a is the likelier root cause, and zero if nothing tells the two apart.
func Compare(a, b *Finding) int {
	for _, c := range criteria {
		if order := cmp.Compare(c.score(b), c.score(a)); order != 0 {
			return order
		}
	}
	return 0
}

// whyLost names the criterion that put one finding below another.
func whyLost(loser, winner *Finding) string {
	for _, c := range criteria {
		if c.score(loser) != c.score(winner) {
			return c.loss(loser, winner)
		}
	}
	return "nothing tells them apart, and the other was found first"
}

// Level orders confidences: the higher, the surer.
func (c Confidence) Level() int {
	switch c {
	case High:
		return 2
	case Medium:
		return 1
	}
	return 0
}

// A Candidate is a finding's place in the ranking, with the reason. It holds no log text.
type Candidate struct {
	Rule  string `json:"rule"`
	Title string `json:"title"`
	// Facts are what it was ranked on.
	Facts string `json:"facts"`
	// Outcome says why it won or lost.
	Outcome string `json:"outcome"`
	// Displaced are the other rules that fitted the same failure, less closely.
	Displaced []string `json:"displaced,omitempty"`
}

// candidates returns a Candidate for each finding, with why it won or lost. The findings must be in rank order.
func candidates(ranked []Finding) []Candidate {
	var all []Candidate
	for i := range ranked {
		f := &ranked[i]
		outcome := "Won as the only candidate."
		switch {
		case i > 0:
			outcome = fmt.Sprintf("Lost to %s: %s.", ranked[0].Rule, whyLost(f, &ranked[0]))
		case len(ranked) > 1:
			outcome = fmt.Sprintf("Won. The next, %s, lost because %s.", ranked[1].Rule, whyLost(&ranked[1], f))
		}
		all = append(all, Candidate{f.Rule, f.Generic, f.facts(), outcome, f.Displaced})
	}
	return all
}

// facts says in words what the finding was ranked on.
func (f *Finding) facts() string {
	if f.Role == Proof {
		return "A probe confirmed it."
	}
	text := fmt.Sprintf("It %s, and rests on %s.", f.Impact, f.Basis)
	if f.logged() {
		text += fmt.Sprintf(" Times logged: %d.", f.Count)
	}
	if f.Usual {
		text += " The pipeline logged it while it was well."
	}
	return text
}
