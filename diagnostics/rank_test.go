package diagnostics

import (
	"strings"
	"testing"
	"time"
)

// Each finding wins on one criterion, and loses on all those after it.
func TestEachCriterionOutranksThoseAfterIt(t *testing.T) {
	now := time.Date(2026, 1, 2, 3, 0, 0, 0, time.UTC)
	improvements := []struct {
		apply  func(*Finding)
		reason string
	}{
		{func(f *Finding) { f.Role = Proof }, "no probe confirmed it"},
		{func(f *Finding) { f.Impact = FailedWork }, "the other failed work"},
		{func(f *Finding) { f.Usual = false }, "while it was well"},
		{func(f *Finding) { f.Basis = ByRule }, "the other on a rule"},
		{func(f *Finding) { f.Last = now }, "logged later"},
	}
	for i, better := range improvements {
		winner := Finding{Rule: "winner", Standing: Standing{Usual: true}}
		loser := winner
		better.apply(&winner)
		for _, lesser := range improvements[i+1:] {
			lesser.apply(&loser)
		}
		account := candidates([]Finding{winner, loser})
		if Compare(&winner, &loser) >= 0 || Compare(&loser, &winner) <= 0 ||
			!strings.Contains(account[0].Outcome, better.reason) ||
			!strings.Contains(account[1].Outcome, better.reason) {
			t.Errorf("%q does not decide: %+v", better.reason, account)
		}
	}
}
