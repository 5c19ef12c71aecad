package rules

import (
	"regexp"
	"strings"
)

var (
	nestedQuote = regexp.MustCompile(`\\+"`)
	packageName = regexp.MustCompile(`\b(?:[a-z]\w*\.)+(\w+(?:Exception|Error):)`)
	// preamble is what wrappers put round the words that matter.
	preamble = regexp.MustCompile(`\([0-9a-f]{14,16}\): |Root cause: |\[error\] | For (?:more information|a list of [\w ]+), see.*| total-vm:.*|(?:\w+: )?Failed to create a workflow job: |The workflow could not be created\. Causes: |(?:GET|POST|PUT|PATCH) https://\S+ |\b(?:Runtime|Execution|UserCode|UncheckedExecution)Exception: (?:[\w.]+\.)?(\w+(?:Exception|Error):)`)
)

// tidy makes an error's words fit for a title. Evidence keeps them as they were.
func tidy(words string) string {
	words = nestedQuote.ReplaceAllString(shorten(words, 4*longestError), `"`)
	return preamble.ReplaceAllString(packageName.ReplaceAllString(words, "$1"), "$1")
}

var (
	// An API's reply puts its status first, and what went wrong in a field of its own.
	statusReply = regexp.MustCompile(`^(?:\w+: )?(?:HTTP Code: )?[45]\d\d\b[A-Za-z ]*$|^\w+: (?:<HttpError|HttpError accessing|<_\w+ of RPC)|^(?:\w+: )?(?:status = StatusCode|code" ?: ?\d)`)
	replyDetail = regexp.MustCompile(`(?m)(?:"message" ?: ?|details = |returned )"((?:[^"\\\n]|\\.){8,})"|^ *Message: (.{8,})`)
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

var clauseStart = regexp.MustCompile(`: |\. |[:,] ?"`)

var logPrefix = regexp.MustCompile(`(?i)^(?:(?:\(?[0-9a-f]{15,16}\)?|error message from worker|error occurred in the launcher container|workflow failed\. causes|caused by|error|severe|warning|root|generic::unknown|"?message"? ?): *)+`)

// ownWords gives the error in as it was logged: the exception if it matched, and otherwise the matched line.
func (h hit) ownWords() string {
	e := h.exception()
	if e.Class != "" && e.Start < h.end && h.start < e.End && (h.start-e.Start < longestError*2/3 || len(e.String()) <= longestError) {
		return e.String()
	}
	span := h.lineSpan()
	span.End = min(span.End, h.start+firstQuote)
	line := h.prose.text[span.Start:span.End]
	if lead := h.start - span.Start; lead > longestError/2 && len(strings.TrimSpace(line)) > longestError {
		// Start at the clause that matched, or failing that at a word.
		from := lead - longestError/2
		if starts := clauseStart.FindAllStringIndex(line[from:lead], -1); starts != nil {
			from += starts[len(starts)-1][1]
		} else {
			from += strings.IndexByte(line[from:lead], ' ') + 1
		}
		line = line[from:]
	}
	line = strings.Trim(logPrefix.ReplaceAllString(strings.TrimSpace(strings.ToValidUTF8(line, "")), ""), `", `)
	if e.Class != "" && !strings.Contains(line, e.Name()) {
		return e.Name() + ": " + line
	}
	return line
}
