package rules

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// longestAdvice leaves room for the words that introduce it, in a fix that must fit a phone's screen.
const longestAdvice = 210

var (
	sentenceEnd = lazyregexp.New(`[.?!]\s+|\n\s*\n|\n[ \t]{8,}`)
	// instruction finds where a sentence starts to tell its reader what to change.
	instruction = lazyregexp.New(`(?:^|: )((?:Use|Set|Specify|Provide|Pass|Add|Remove|Install|Upgrade|` +
		`Increase|Reduce|` +
		`Enable|Disable|Call|Consider|Try|Either|Ensure|Make sure|Did you|Have you|Perhaps you|Instead|` +
		`To (?:fix|resolve|avoid|use|allow|enable|disable|override|work ?around)|` +
		`You (?:should|must|need|can|may|might))\b)|\b([Pp]lease \w)|[,;] ((?:use|try|consider|set|specify) )|` +
		`^()[A-Z].* (?:instead|is recommended)\b`)
	// referral is an instruction that changes nothing.
	referral = lazyregexp.New(`(?i)\b(?:see|refer|visit|contact|report|file an?|again|retry|logs?|stack ?trace|` +
		`set up|documentation|more (?:info|detail)\w*|get help|note)\b|^please (?:check|verify)|^\S+ (?:failed|` +
		`to \S+ failed)`)
)

// withOwnAdvice puts first what the error itself tells its reader to do, if it does.
// It is for findings whose rule knows less of the failure than the program that logged it.
func withOwnAdvice(f diagnostics.Finding, s sighting) diagnostics.Finding {
	if advice := s.ownAdvice(); advice != "" {
		f.Fixes = append([]diagnostics.Fix{{Text: "The error itself advises: " + advice}}, f.Fixes...)
		f.FixKnown = true
	}
	return f
}

// ownAdvice looks in the root exception's message, or else in the line that matched.
func (s sighting) ownAdvice() string {
	start := s.lineSpan().Start
	if s.Thrown() {
		start = s.Trace.Root.Start
	}
	text := strings.ToValidUTF8(s.prose.text[start:min(len(s.Text), start+reachAfter)], "")
	for _, sentence := range sentenceEnd.Split(text, -1) {
		sentence = strings.Join(strings.Fields(sentence), " ")
		at := instruction.FindStringSubmatchIndex(sentence)
		if at == nil {
			continue
		}
		advice := strings.TrimRight(sentence[max(at[2], at[4], at[6], at[8]):], `.", `)
		if strings.Count(advice, " ") >= 2 && !referral.MatchString(advice) {
			return shorten(advice+".", longestAdvice)
		}
	}
	return ""
}
