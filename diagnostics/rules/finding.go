package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

const longestTitle = 240

// finding writes a candidate out. Others of its category describe the same failure, so they add evidence.
func (l *jobLog) finding(c candidate, others []candidate) diagnostics.Finding {
	h, f := c.hits[0], c.Finding
	v := l.values(h)
	for _, other := range c.hits[1:] { // one log may have the stack, and another the step
		v.step, v.frame = cmp.Or(v.step, other.step()), cmp.Or(v.frame, other.UserFrame())
	}
	quoted := slices.Clone(c.hits)
	for _, other := range others {
		if other.Category == c.Category && other.hits[0].entry != h.entry {
			quoted = append(quoted, other.hits...)
		}
	}
	f.Title, f.Generic = shorten(fillText(h.rule.Title, v.get), longestTitle), h.rule.Generic()
	f.Evidence = quotes(quoted, slices.Concat(v.support, l.troubleBeside(h)))
	f.Fixes = v.fixes()
	f.FixKnown, f.Rerun, f.Docs = h.rule.fixKnown(), h.rule.Rerun, h.rule.DocsURL()
	if f.Rerun == diagnostics.RerunFutile && f.Confidence != diagnostics.High && !h.rule.teamsOwn() {
		f.Rerun = "" // nobody should be talked out of a rerun by a guess
	}
	f.Shared = *cmp.Or(h.rule.Shared, new(f.Category.SharedByPipelines(f.Subject)))
	f.Step, f.Frame = v.step, shorten(v.frame.String(), longestValue)
	if isGeneral := !f.FixKnown || h.rule.Role == Family; isGeneral && !h.rule.writtenByTeam() && h.rule.Role != Lead {
		return withOwnAdvice(f, h.sighting)
	}
	return f
}

// longestFirstFix, in characters, fits a phone's screen, with room for masks that are longer than what they hide.
const longestFirstFix = 232

// fixes fills in the rule's fixes, and keeps the first short, as it is shown alone.
func (v values) fixes() []diagnostics.Fix {
	template := string(v.hit.rule.Fixes)
	fixes := fillFixes(template, v.language, v.job.Type, v.get)
	if len(fixes) == 0 { // they are all for other SDKs, so the SDK that was assumed may be wrong
		fixes = fillFixes(template, "", "", v.get)
	}
	if len(fixes) == 0 || utf8.RuneCountInString(fixes[0].Text) <= longestFirstFix || v.hit.rule.writtenByTeam() {
		return fixes
	}
	if v.step != "" { // the finding names the step elsewhere, and a step's path can be very long
		v.step = ""
		return v.fixes()
	}
	if end := strings.LastIndex(fixes[0].Text[:longestFirstFix], ". "); end > 0 {
		rest := diagnostics.Fix{Text: fixes[0].Text[end+2:]}
		fixes[0].Text = fixes[0].Text[:end+1]
		return slices.Insert(fixes, 1, rest)
	}
	return fixes
}

// troubleBeside finds the lines next to a printed error that also tell of one,
// as a program often gives its reason and its verdict apart.
func (l *jobLog) troubleBeside(h hit) []sighting {
	if !h.lineByLine() || h.FromHost() || len(h.Trace.Frames) > 0 {
		return nil
	}
	var beside []sighting
	for _, e := range l.entries[max(h.position-2, 0):min(h.position+2, len(l.entries))] {
		if e.Log == h.Log && !e.harmless && e.Severe && !e.closesLaunch() && events.SoundsLikeTrouble(e.Text) {
			beside = append(beside, sighting{entry: e})
		}
	}
	return beside
}
