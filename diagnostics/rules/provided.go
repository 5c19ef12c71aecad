package rules

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// Whoever runs one of Google's templates has parameters, input and a release to choose, but no code or build to edit.

// A fix that edits a template stays, after the one that does not, for those who build the template from source.
const (
	otherRelease = "Launch the latest template release."
	inOwnBuild   = "In your own build: "
)

// mendedInCode are the categories whose fixes change a pipeline's source or its build.
var mendedInCode = []diagnostics.Category{diagnostics.UserCode, diagnostics.Graph, diagnostics.Dependency}

// editsTemplate reports whether the rule would send its reader to edit one of Google's Java templates.
// A rule that is about a product does not, as a template takes its queries and drivers as parameters.
// Nor does one that speaks of templates or their UDFs.
func (v values) editsTemplate() bool {
	rule := v.hit.rule
	if !v.template || v.hit.Trace.Language != diagnostics.Java || rule.writtenByTeam() || !rule.fixKnown() {
		return false
	}
	words := lower(rule.ID + " " + string(rule.Fixes))
	knowsTemplates := strings.Contains(words, "template") || strings.Contains(words, "udf")
	return slices.Contains(mendedInCode, rule.Category) && len(rule.products()) == 0 && !knowsTemplates
}

// withOtherRelease leads into the first fix with what can be done without the template's source.
func withOtherRelease(fixes []diagnostics.Fix) []diagnostics.Fix {
	if len(fixes) == 0 {
		return nil
	}
	fixes[0].Text = inOwnBuild + fixes[0].Text
	both := otherRelease + " " + fixes[0].Text
	if hasRoom := !isTooLong(both) || endOfFittingSentence(both) > len(otherRelease); hasRoom {
		fixes[0].Text = both
		return splitFirst(fixes)
	}
	return slices.Insert(fixes, 0, diagnostics.Fix{Text: otherRelease + " If it fails too, pin the last that worked."})
}
