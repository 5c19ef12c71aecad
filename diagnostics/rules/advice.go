package rules

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// longestAdvice leaves room for the words that introduce it, in a fix that must fit a phone's screen.
const longestAdvice = 210

// beforeClause is the punctuation that can lead into an instruction.
const beforeClause = ":,;[ "

const (
	// commands start a sentence only as verbs. The other actions can be nouns there, as in "Write failed".
	commands = `Use|Set|Specify|Provide|Supply|Pass|Add|Remove|Install|Reinstall|Upgrade|Downgrade|Rebuild|Increase|` +
		`Decrease|Reduce|Enable|Disable|Configure|Grant|Call|Annotate|Rename|Replace|Choose|Avoid|Consider|Try|` +
		`Either|Ensure|Make sure|Check (?:that|whether|your)`
	actions = `(?i:` + commands + `|update|create|delete|change|switch|convert|cast|register|declare|define|` +
		`implement|override|apply|write|wait|run|request|move|split|include|correct|fix)\b`
)

var (
	sentenceEnd = lazyregexp.New(`[.?!]['"]?(?:\s+|[,>}\])]|$)|\n\s*\n|\n[ \t]{8,}`)
	// instruction matches from where a sentence starts to tell its reader what to change.
	instruction = lazyregexp.New(`\[Try |(?:^|: )(?:(?:` + commands + `|Perhaps you|Have you)\b|` +
		`Instead,? (?:of [^,]{1,70}, )?` + actions + `|` +
		`(?:If|When|To) [^:]{1,70}, (?:please |you (?:\w+ ){1,2})?` + actions + `|To (?:\S+ ){2,8}` + actions + `)|` +
		`\b[Pp]lease \w|\b[Yy]ou (?:should|must|need to) \w|\bYou (?:can|may|might) (?:\w+ to )?` + actions +
		`|\b[Dd]id you |[,;] (?:use|try|consider|set|specify|remove|choose|enable|upgrade|install) |` +
		`^[A-Z].* (?:instead|is recommended)\b`)
	// requirement matches a sentence that says what has to be done, without addressing its reader.
	requirement = lazyregexp.New(`\b(?:[Mm]ust|should|needs? to|requires [\w ]{1,40} to) (?:also |first )?` +
		`(?:use|set|specify|provide|call|be (?:set|specified|provided|installed|granted|enabled|configured|` +
		`annotated|declared|registered|called|used|added))\b`)
	// referral is an instruction that changes nothing.
	referral = lazyregexp.New(`(?i)\b(?:see|refer|visit|report|file an?|again|retry|logs?|stack ?trace|set up|` +
		`documentation|more info\w*|details?|get help|no need|follow)\b|^please (?:check|verify|note|contact)|` +
		`^\S+ (?:to \S+ )?failed|:$`)
	// link matches a pointer to further reading at the end of an instruction.
	link = lazyregexp.New(`(?i)(?:[,;]? (?:see|refer to|visit):? | ?\()https?://.*`)
	// forWorkstation matches advice for someone at their own machine, which does not carry over to a job's VMs.
	forWorkstation = lazyregexp.New(`GOOGLE_APPLICATION_CREDENTIALS|gcloud (?:beta )?auth|\bsudo |\bbrew install`)
	// namedChange matches the option, method, setting or role that makes advice something to act on as it stands.
	namedChange = lazyregexp.New(`\s\W?--?[a-zD]\w|\w\(|\w=\S|\b[a-z]+[A-Z]|[a-zA-Z]_[a-zA-Z]|\broles/`)
)

// noFixKnown matches the sentence that opens a fix which only says how to learn more.
var noFixKnown = lazyregexp.New(`^No fix is known.*?\. `)

// withOwnAdvice adds what the error itself tells its reader to do, if it does.
// It is for findings whose rule may know less of the failure than the program that logged it.
// The advice comes first, unless the rule has a fix and the advice is a requirement that does not say how to meet it,
// or is meant for a workstation.
func withOwnAdvice(f diagnostics.Finding, s sighting) diagnostics.Finding {
	advice, isInstruction := s.ownAdvice()
	if advice == "" {
		return f
	}
	for i, fix := range f.Fixes {
		f.Fixes[i].Text = noFixKnown.ReplaceAllString(fix.Text, "")
	}
	saysHow := (isInstruction || namedChange.MatchString(advice)) && !forWorkstation.MatchString(advice)
	place := min(oneIf(f.FixKnown && !saysHow), len(f.Fixes))
	f.Fixes = slices.Insert(f.Fixes, place, diagnostics.Fix{Text: "The error itself advises: " + advice})
	f.FixKnown = true
	return f
}

// ownAdvice returns the first instruction in the root exception's message, or else from the line that matched on.
// Failing that it returns a requirement, unless the user's own code stated it of a record. It returns "" for neither.
func (s sighting) ownAdvice() (advice string, isInstruction bool) {
	start := s.lineSpan().Start
	if s.Thrown() {
		start = s.Trace.Root.Start
	}
	text := strings.ToValidUTF8(s.prose.text[start:min(len(s.Text), start+reachAfter)], "")
	required := ""
	for _, sentence := range sentenceEnd.Split(text, -1) {
		sentence = link.ReplaceAllString(strings.Join(strings.Fields(sentence), " "), "")
		if at := instruction.FindStringIndex(sentence); at != nil && isAdvice(sentence[at[0]:]) {
			return asSentence(sentence[at[0]:]), true
		}
		if at := requirement.FindStringIndex(sentence); at != nil && required == "" {
			required = sentence[strings.LastIndex(sentence[:at[0]], ": ")+1:]
		}
	}
	if !isAdvice(required) || s.RaisedByUser() && s.Phase != failure.Launch {
		return "", false
	}
	return asSentence(required), false
}

func isAdvice(clause string) bool {
	clause = strings.TrimLeft(clause, beforeClause)
	spaces := strings.Count(clause, " ")
	saysEnough := spaces >= 2 || spaces == 1 && namedChange.MatchString(clause)
	return saysEnough && !referral.MatchString(clause)
}

func asSentence(clause string) string {
	clause = withoutStrayClosers(strings.TrimLeft(clause, beforeClause))
	return shorten(strings.TrimRight(clause, `.?", `)+".", longestAdvice)
}
