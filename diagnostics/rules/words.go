package rules

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	nestedQuote = lazyregexp.New(`\\+"`)
	packageName = lazyregexp.New(`\b(?:[a-z]\w*\.)+(\w+(?:Exception|Error):)`)
	// preamble is what wrappers put round the words that matter.
	preamble = lazyregexp.New(strings.Join([]string{
		`\([0-9a-f]{14,16}\): `,
		`Root cause: `,
		`DoFn\[UID:\d+, PID:[^\]]*\] failed: `,
		`BigQuery (?:\w+ )?job "[^"]+" (?:failed\., |in project "[^"]+" finished with error\(s\): errorResult: )`,
		` at [\w.$/]+\.[\w$<>]+\((?:\w+\.java|Native|Unknown).*`,
		`\[error\] `,
		` For (?:more information|a list of [\w ]+), see.*`,
		` total-vm:.*`,
		`(?:\w+: )?Failed to create a workflow job: `,
		`The workflow could not be created\. Causes: `,
		`(?:GET|POST|PUT|PATCH) https://\S+ `,
		`\b(?:Runtime|Execution|UserCode|UncheckedExecution)Exception: (?:[\w.]+\.)?(\w+(?:Exception|Error):)`,
	}, "|"))
)

// tidy makes an error's words fit for a title. Evidence keeps them as they were.
func tidy(words string) string {
	words = nestedQuote.ReplaceAllString(shorten(words, 4*longestError), `"`)
	return preamble.ReplaceAllString(packageName.ReplaceAllString(words, "$1"), "$1")
}

var (
	// padding is what a long error can best spare: links, Beam's packages, object hashes and the tails of ids.
	padding = lazyregexp.New(`(?i)(?:please )?(?:see|visit|refer to):? https?://.*|` +
		`\borg\.apache\.beam\.(?:sdk|runners|fn)\.(?-i:[a-z]\w*\.)*|@[0-9a-f]{6,8}\b|[^\s('"]*-packages/`)
	longID = lazyregexp.New(`([0-9a-f]{6})[0-9a-f]{18,}`)
)

// fit brings an error's words down to the room that a title has for them.
func fit(words string) string {
	if len(words) > longestError {
		words = longID.ReplaceAllString(padding.ReplaceAllString(words, ""), "$1"+elision)
	}
	if len(words) > longestError { // a whole sentence reads better than one and a half
		if end := strings.LastIndex(words[:longestError], ". "); end > longestError/2 {
			words = words[:end+1]
		}
	}
	return shorten(words, longestError)
}

// errorWords is the error by itself, without what its wrappers add.
func (h hit) errorWords() string { return h.withDetail(tidy(h.withGoCause(h.ownWords()))) }

// withGoCause puts first the innermost error of Beam Go's chains, which have no classes and end with what matters.
func (h hit) withGoCause(words string) string {
	const link = "caused by:\n"
	last := strings.LastIndex(h.Text, link)
	if last < h.start {
		return words
	}
	for line := range strings.Lines(h.Text[last+len(link):]) {
		// Indented lines only say what was being done.
		if cause := strings.TrimSpace(line); cause != "" && line[0] != '\t' && !strings.Contains(words, cause) {
			return cause + " (" + words + ")"
		}
	}
	return words
}

// emptyWrapper is the message of a wrapper that would say the same of any failure.
var emptyWrapper = lazyregexp.New(`(?i)^null$|Traceback|SDK harness|from factory method|` +
	`pipeline (?:execution )?failed|Error processing pipeline|workflow`)

// withContext adds to a terse error what the code that wrapped it was doing, as that often names the table or file.
func (h hit) withContext(words string) string {
	inner := h.exception()
	if len(words) > longestError/2 || inner.Start < h.Trace.Handled {
		return words
	}
	for i, outer := range h.Trace.Chain {
		// A message that runs on into the next exception is only a copy of that one.
		repeats := i+1 < len(h.Trace.Chain) && h.Trace.Chain[i+1].End == outer.End
		message := tidy(outer.Message)
		isWrapper := outer.Start >= h.Trace.Handled && outer.Span != inner.Span
		saysNothing := !strings.Contains(message, " ") || emptyWrapper.MatchString(message)
		saysTheSame := repeats || strings.Contains(words, strings.Trim(message, `'"`)) ||
			inner.Message != "" && strings.Contains(message, strings.Trim(tidy(inner.Message), `'"`))
		if !isWrapper || saysNothing || saysTheSame {
			continue
		}
		if words == "" {
			return message
		}
		return words + " (" + shorten(message, longestError-len(words)-len(" ()")) + ")"
	}
	return words
}

var (
	// An API's reply puts its status first, and what went wrong in a field of its own.
	statusReply = lazyregexp.New(`^(?:\w+: )?(?:HTTP Code: )?[45]\d\d\b[A-Za-z ]*$|^\w+: (?:<HttpError|` +
		`HttpError accessing|<_\w+ of RPC)|^(?:\w+: )?(?:status = StatusCode|code" ?: ?\d)`)
	replyDetail = lazyregexp.New(`(?m)(?:"message" ?: ?|details = |returned )"((?:[^"\\\n]|\\.){8,})"|` +
		`^ *Message: (.{8,})`)
)

// withDetail adds a reply's message to words that give only its status.
func (h hit) withDetail(words string) string {
	if !statusReply.MatchString(words) {
		return words
	}
	found := replyDetail.FindStringSubmatch(h.excerpt(firstQuote))
	if found == nil {
		return words
	}
	if len(words) > longestError/3 {
		words, _, _ = strings.Cut(words, ":")
	}
	return words + ": " + tidy(found[1]+found[2])
}

// withoutStrayClosers drops from the end of a clause the brackets and quotes that were opened before it.
func withoutStrayClosers(clause string) string {
	for clause = strings.TrimSpace(clause); clause != ""; clause = clause[:len(clause)-1] {
		last := clause[len(clause)-1:]
		isStray := strings.ContainsAny(last, `'"`) && strings.Count(clause, last)%2 == 1
		if i := strings.Index(")]}", last); i >= 0 {
			isStray = strings.Count(clause, last) > strings.Count(clause, "([{"[i:i+1])
		}
		if !isStray {
			break
		}
	}
	return clause
}

var clauseStart = lazyregexp.New(`: |\. |[:,] ?"`)

// fromClause drops the start of a long line, up to the clause that holds the given offset.
// If that clause starts too early for the offset to show in a title, it loses its middle.
func fromClause(line string, offset int) string {
	from := max(offset-longestError*2/3, 0)
	if starts := clauseStart.FindAllStringIndex(line[from:offset], -1); starts != nil {
		return withoutStrayClosers(line[from+starts[len(starts)-1][1]:])
	}
	if from == 0 {
		return line
	}
	rest := withoutStrayClosers(line[from+strings.IndexByte(line[from:offset], ' ')+1:])
	return strings.TrimSpace(group(clauseOpening, line[:from], 1)) + elision + rest
}

// clauseOpening matches the first plain words of the last clause, which say what it is about.
var clauseOpening = lazyregexp.New(`^(?:.*[:.] )?((?:[A-Za-z]+ ){0,3})`)

var logPrefix = lazyregexp.New(`(?i)^(?:(?:\(?[0-9a-f]{15,16}\)?|error message from worker|` +
	`error occurred in the launcher container|workflow failed\. causes|caused by|error|severe|warning|root|` +
	`generic::unknown|"?message"? ?): *)+`)

// ownWords gives the error as it was logged: the exception if it matched, and otherwise the matched line.
func (h hit) ownWords() string {
	e := h.exception()
	matchesException := e.Class != "" && e.Start < h.end && h.start < e.End
	matchWouldShow := h.start-e.Start < longestError*2/3 || len(e.String()) <= longestError
	span := h.lineSpan()
	// withDetail adds the message of such a reply.
	inReplyBody := e.End <= span.Start && statusReply.MatchString(e.String()) &&
		strings.Contains(h.Text[span.Start:span.End], `"reason"`)
	if matchesException && matchWouldShow || inReplyBody {
		return e.String()
	}
	line := h.matchedWords()
	if e.Class != "" && !strings.Contains(line, e.Name()) {
		return e.Name() + ": " + line
	}
	return line
}

// matchedWords is the matched line, with the next if it only introduces that, and without prefixes or boilerplate.
func (h hit) matchedWords() string {
	span := h.lineSpan()
	if strings.HasSuffix(strings.TrimSpace(h.prose.text[span.Start:span.End]), ":") {
		below, _, _ := strings.Cut(strings.TrimPrefix(h.prose.text[span.End:], "\n"), "\n")
		span.End = min(len(h.Text), span.End+1+len(below))
	}
	span.End = min(span.End, h.start+firstQuote)
	// Boilerplate is dropped from the ends of the line, but cutting it from the middle would break a sentence.
	prose := h.prose.text[span.Start:span.End]
	span.End = span.Start + len(strings.TrimRight(prose, " \t\r"))
	span.Start = min(span.End, span.Start+len(prose)-len(strings.TrimLeft(prose, " \t")))
	line := h.Words[span.Start:span.End]
	if offset := h.start - span.Start; offset > longestError/2 && len(strings.TrimSpace(line)) > longestError {
		line = fromClause(line, offset)
	}
	line = strings.TrimSpace(strings.ToValidUTF8(line, ""))
	return strings.Trim(logPrefix.ReplaceAllString(line, ""), `", `)
}
