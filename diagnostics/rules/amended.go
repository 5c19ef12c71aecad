package rules

import (
	"cmp"
	"slices"
)

// amendments are what a team has said of the winning rule on an entry: whether to silence it, its runbook and its tier.
type amendments struct {
	silence       bool
	runbook, tier string
}

// amendmentsOf lets what a team says of a general rule reach the rules for its special cases, which are those of
// its category that narrow it or that displace it on this entry. The team's word on the winner itself comes first.
func (s *Set) amendmentsOf(hits []hit) amendments {
	winner := hits[0].rule
	a := amendments{winner.Silence, winner.Runbook, winner.Tier}
	for _, general := range s.amended {
		displaced := slices.ContainsFunc(hits, func(h hit) bool { return h.rule == general })
		isSpecialCase := displaced || slices.Contains(winner.Narrows, general.ID)
		if isSpecialCase && general.Category == winner.Category && !winner.teamsOwn() {
			a.silence = a.silence || general.Silence && !winner.Team
			a.runbook, a.tier = cmp.Or(a.runbook, general.Runbook), cmp.Or(a.tier, general.Tier)
		}
	}
	return a
}
