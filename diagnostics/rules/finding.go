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
	f.Fixes, f.Names = v.fixes(), v.names()
	if v.editsTemplate() {
		f.Fixes = withOtherRelease(f.Fixes)
	}
	f.FixKnown, f.Rerun, f.Docs = h.rule.fixKnown(), h.rule.Rerun, h.rule.DocsURL()
	if f.Rerun == diagnostics.RerunFutile && f.Confidence != diagnostics.High && !h.rule.teamsOwn() {
		f.Rerun = "" // nobody should be talked out of a rerun by a guess
	}
	f.Shared = f.Category.SharedByPipelines(f.Subject)
	if h.rule.Shared != nil {
		f.Shared = *h.rule.Shared
	}
	f.Step, f.Frame = v.step, shorten(v.frame.String(), longestValue)
	if h.restsOnWords() {
		f = asGuess(f, v)
	}
	isGeneral := !f.FixKnown || h.rule.Role == Family
	if isGeneral && !h.rule.writtenByTeam() && h.rule.Role != Lead {
		return withOwnAdvice(f, h.sighting)
	}
	return f
}

const (
	// longestFirstFix, in characters, fits a phone's screen, with room for masks that are longer than what they hide.
	longestFirstFix = 232
	// A fix that is too long loses its values, longest first. For those up to shortValue bytes long, it gives up
	// its last sentences instead.
	shortValue       = 60
	longestValueStep = 20
)

// fixes fills in the rule's fixes. The first is shown alone, so a built-in one is kept within longestFirstFix.
// Values are left out whole, as a part of one could escape masking.
func (v values) fixes() []diagnostics.Fix {
	fixes := v.fixesWith(v.get)
	if len(fixes) == 0 || v.hit.rule.writtenByTeam() {
		return fixes
	}
	for longest := longestValue; longest >= 0 && isTooLong(fixes[0].Text); longest -= longestValueStep {
		if longest <= shortValue && endOfFittingSentence(fixes[0].Text) > 0 {
			break
		}
		shorter := v.fixesWith(func(name string) string {
			if value := v.get(name); len(value) <= longest {
				return value
			}
			return ""
		})
		if len(shorter) == len(fixes) && placeholders(shorter[0].Text) == placeholders(fixes[0].Text) {
			fixes[0].Text = shorter[0].Text // its command keeps every value
		}
	}
	return splitFirst(fixes)
}

func (v values) fixesWith(get func(string) string) []diagnostics.Fix {
	template := string(v.hit.rule.Fixes)
	if fixes := fillFixes(template, audience{v.language, v.job.Type, v.template}, get); len(fixes) > 0 {
		return fixes
	}
	return fillFixes(template, audience{}, get) // all are for other SDKs, so the assumed SDK may be wrong
}

func placeholders(fix string) int { return strings.Count(fix, placeholderPrefix) }

func isTooLong(fix string) bool { return utf8.RuneCountInString(fix) > longestFirstFix }

// endOfFittingSentence returns the length of the whole sentences of a long fix that fit, or 0.
func endOfFittingSentence(fix string) int { return strings.LastIndex(fix[:longestFirstFix], ". ") + 1 }

// splitFirst moves what does not fit in the first fix to a second, breaking between sentences if it can.
func splitFirst(fixes []diagnostics.Fix) []diagnostics.Fix {
	text := fixes[0].Text
	if !isTooLong(text) {
		return fixes
	}
	if end := endOfFittingSentence(text); end > 0 {
		fixes[0].Text = text[:end]
		return slices.Insert(fixes, 1, diagnostics.Fix{Text: text[end+1:]})
	}
	fixes[0].Text = shorten(text, longestFirstFix)
	return slices.Insert(fixes, 1, diagnostics.Fix{Text: text})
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
