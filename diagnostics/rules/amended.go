package rules

import (
	"cmp"
	_ "embed"
	"slices"
	"sync"

	"github.com/goccy/go-yaml"
)

//go:embed splits.yaml
var splitsFile []byte

// splits lists, for a released rule, those that have taken over some of its failures.
var splits = sync.OnceValue(func() (byRule map[string][]string) {
	if err := yaml.Unmarshal(splitsFile, &byRule); err != nil {
		panic(err) // the file is part of the program, and a test parses it
	}
	return byRule
})

// amendments are what a team has said of the winning rule on an entry: whether to silence it, its runbook and its tier.
type amendments struct {
	silence       bool
	runbook, tier string
}

// amendmentsOf lets what a team says of a general rule reach the rules for its special cases, which are those of
// its category that narrow it, were split from it or displace it on this entry.
// The team's word on the winner itself comes first.
func (s *Set) amendmentsOf(hits []hit) amendments {
	winner := hits[0].rule
	a := amendments{winner.Silence, winner.Runbook, winner.Tier}
	for _, general := range s.amended {
		displaced := slices.ContainsFunc(hits, func(h hit) bool { return h.rule == general })
		isSpecialCase := displaced || slices.Contains(winner.Narrows, general.ID) ||
			slices.Contains(splits()[general.ID], winner.ID)
		if isSpecialCase && general.Category == winner.Category && !winner.teamsOwn() {
			a.silence = a.silence || general.Silence && !winner.Team
			a.runbook, a.tier = cmp.Or(a.runbook, general.Runbook), cmp.Or(a.tier, general.Tier)
		}
	}
	return a
}
