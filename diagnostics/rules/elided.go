package rules

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// People hide names and numbers before they share an error, or cut them out. So where no rule quotes an error as it
// stands, the built-in patterns are tried again in a form that lets each value be a placeholder, or be missing.

const (
	// gap overwrites each byte of a placeholder. It is ASCII's substitute character.
	gap = '\x1a'
	// leastQuoted is how many letters of fixed text a pattern needs to be told from others without its values.
	leastQuoted = 12
	// leastQuotedIfCut is the same where no placeholder shows that a value was there.
	leastQuotedIfCut = 20
)

// placeholder matches <project>, [MY BUCKET], {id}, ${NAME}, ***, xxx, ... and REDACTED.
var placeholder = lazyregexp.New(`<+[A-Za-z.][\w .:/@-]{0,40}>+|\[(?:[A-Z][A-Z\d_ -]{1,40}|(?i:my|your|redacted|` +
	`removed|hidden|masked|snip|project|bucket)[\w -]{0,30}|\.\.\.)\]|\$?\{+[A-Za-z][\w -]{0,40}\}+|\$[A-Z][A-Z_]+|` +
	`\*{3,}|#{3,}|(?i:x{3,})|\.{3,}|…|\bREDACTED\b`)

func (r *compiledRule) quotesAMessage() bool {
	return (r.role == Cause || r.role == Symptom) && len(r.match) > 0
}

func (h hit) quotesAMessage() bool {
	return h.trigger == byText && (h.rule.Role == Cause || h.rule.Role == Symptom && !h.Thrown())
}

// elidedHits returns the built-in rules that would fire if the entry had its values.
func (l *jobLog) elidedHits(e *entry) []hit {
	wanted := func(r *compiledRule) bool {
		return r.role == Cause && r.quotesAMessage() && (r.skimmed() || !r.load().teamsOwn())
	}
	if !slices.ContainsFunc(e.candidates, wanted) {
		return nil
	}
	elided := *e
	elided.prose = withGaps(e.prose)
	hits := slices.DeleteFunc(l.hitsAmong(&elided, wanted), func(h hit) bool { return h.trigger != byText })
	for i := range hits {
		hits[i].entry, hits[i].elided = e, true
	}
	return hits
}

func withGaps(in searchable) searchable {
	var text strings.Builder
	for line := range strings.Lines(in.text) {
		if len(line) <= reachAfter && mayHoldPlaceholder(line) {
			for _, at := range placeholder.FindAllStringIndex(line, -1) {
				line = line[:at[0]] + strings.Repeat(string(gap), at[1]-at[0]) + line[at[1]:]
			}
		}
		text.WriteString(line)
	}
	return searchable{text: text.String(), lower: in.lower, elided: true}
}

func mayHoldPlaceholder(line string) bool {
	holds := func(sign string) bool { return strings.Contains(line, sign) }
	return strings.ContainsAny(line, "<[{$*#…") || slices.ContainsFunc([]string{"xxx", "XXX", "...", "REDACTED"}, holds)
}

// tolerating returns the pattern for elided text, or nil if it has no value or too little else.
func (p *pattern) tolerating() *regexp.Regexp {
	p.tolerantOnce.Do(func() {
		tree, err := syntax.Parse("(?im)"+p.source, syntax.Perl)
		if err != nil || !holdsValue(tree) || quotedLetters(tree) < leastQuoted {
			return
		}
		p.tolerant, _ = regexp.Compile(tolerate(tree).String()) // without it, the rule only matches as written
	})
	return p.tolerant
}

// quotedLetters is how many letters every match takes from the pattern's own text.
func quotedLetters(node *syntax.Regexp) (letters int) {
	switch node.Op {
	case syntax.OpLiteral:
		return len(slices.DeleteFunc(slices.Clone(node.Rune), func(r rune) bool { return !unicode.IsLetter(r) }))
	case syntax.OpAlternate:
		letters = quotedLetters(node.Sub[0])
		for _, choice := range node.Sub[1:] {
			letters = min(letters, quotedLetters(choice))
		}
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		for _, part := range node.Sub {
			letters += quotedLetters(part)
		}
	default:
	}
	return letters
}

// isValue reports whether the node is a run of any letters or any digits, as \w+ and \d{3} are.
func isValue(node *syntax.Regexp) bool {
	if node.Op != syntax.OpPlus && node.Op != syntax.OpStar && node.Op != syntax.OpRepeat {
		return false
	}
	class := node.Sub[0]
	takes := func(first, last rune) bool {
		for bounds := range slices.Chunk(class.Rune, 2) {
			if bounds[0] <= first && last <= bounds[1] {
				return true
			}
		}
		return false
	}
	return class.Op == syntax.OpAnyCharNotNL || class.Op == syntax.OpCharClass && (takes('a', 'z') || takes('0', '9'))
}

func holdsValue(node *syntax.Regexp) bool {
	return isValue(node) || slices.ContainsFunc(node.Sub, holdsValue)
}

// holdsWords reports whether the node asks for any particular letter, digit or space.
func holdsWords(node *syntax.Regexp) bool {
	isWording := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ' }
	return node.Op == syntax.OpLiteral && slices.ContainsFunc(node.Rune, isWording) ||
		node.Op != syntax.OpQuest && slices.ContainsFunc(node.Sub, holdsWords)
}

// tolerate rewrites a pattern so that a gap can stand for any value or a part of one.
func tolerate(node *syntax.Regexp) *syntax.Regexp {
	if isValue(node) {
		if class := node.Sub[0]; class.Op == syntax.OpCharClass {
			node.Sub[0] = either(class, literal(gap))
		}
		return either(node, gaps())
	}
	if node.Op == syntax.OpConcat {
		return tolerateSequence(node.Sub)
	}
	for i, part := range node.Sub {
		node.Sub[i] = tolerate(part)
	}
	return node
}

// tolerateSequence also lets one gap stand for a whole value of several parts, such as project:dataset.table.
// A value between fixed words may be missing, with its space. One at either end may not, as any text would then do.
func tolerateSequence(parts []*syntax.Regexp) *syntax.Regexp {
	mayBeCut := quotedLetters(concat(parts...)) >= leastQuotedIfCut
	var sequence []*syntax.Regexp
	for start, end := 0, 0; start < len(parts); start = end {
		for end = start; end < len(parts) && !holdsWords(parts[end]); {
			end++
		}
		end = max(end, start+1)
		run := concat(slices.Clone(parts[start:end])...)
		isWholeValue := holdsValue(run) && !holdsWords(run)
		for i, part := range run.Sub {
			run.Sub[i] = tolerate(part)
		}
		if !isWholeValue {
			sequence = append(sequence, run)
			continue
		}
		isBetweenWords := quotedLetters(concat(parts[:start]...)) > 0 && quotedLetters(concat(parts[end:]...)) > 0
		if !mayBeCut || !isBetweenWords {
			sequence = append(sequence, either(run, concat(anyQuote(), gaps(), anyQuote())))
			continue
		}
		missing := concat(anyQuote(), maybe(gaps()), anyQuote())
		next := parts[end]
		if next.Op == syntax.OpLiteral && len(next.Rune) > 1 && next.Rune[0] == ' ' && endsInSpace(parts[start-1]) {
			next.Rune = next.Rune[1:]
			run, missing = concat(run, literal(' ')), concat(missing, maybe(literal(' ')))
		}
		sequence = append(sequence, either(run, missing))
	}
	return concat(sequence...)
}

func endsInSpace(node *syntax.Regexp) bool {
	return node.Op == syntax.OpLiteral && len(node.Rune) > 0 && node.Rune[len(node.Rune)-1] == ' '
}

func literal(r rune) *syntax.Regexp { return &syntax.Regexp{Op: syntax.OpLiteral, Rune: []rune{r}} }

func gaps() *syntax.Regexp {
	return &syntax.Regexp{Op: syntax.OpPlus, Sub: []*syntax.Regexp{literal(gap)}}
}

// anyQuote matches a quotation mark, or nothing.
func anyQuote() *syntax.Regexp { return maybe(either(literal('"'), literal('\''), literal('`'))) }

func maybe(node *syntax.Regexp) *syntax.Regexp {
	return &syntax.Regexp{Op: syntax.OpQuest, Sub: []*syntax.Regexp{node}}
}

func either(choices ...*syntax.Regexp) *syntax.Regexp {
	return &syntax.Regexp{Op: syntax.OpAlternate, Sub: choices}
}

func concat(parts ...*syntax.Regexp) *syntax.Regexp {
	return &syntax.Regexp{Op: syntax.OpConcat, Sub: parts}
}
