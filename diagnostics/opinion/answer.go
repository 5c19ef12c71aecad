package opinion

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// The limits of an answer, in characters. They leave room above what the instructions ask for.
const (
	longestTitle = 250
	longestFix   = 600
	longestLine  = 1000
	// shortestLine keeps a word such as "Error" from passing for evidence, unless it is all that an event says.
	shortestLine = 12
)

// A Model is a language model on Vertex AI.
type Model struct {
	gcp.Model
	Google   *gcp.Client
	Redactor *redact.Redactor
}

// Ask sends the question, once. Its errors hold none of the model's words, and are fit to show.
func (m Model) Ask(ctx context.Context, q Question) (redact.Opinion, error) {
	text, err := m.Google.Generate(ctx, m.Model, q.Body)
	if err != nil {
		gap := gcp.GapOf("the model's answer", gcp.VertexRole, err)
		reason := strings.TrimSuffix(strings.TrimPrefix(gap.String(), "Could not read "+gap.Source+": "), ".")
		return redact.Opinion{}, errors.New("the call to Vertex AI failed: " + m.Redactor.Typed(reason))
	}
	opinion, err := q.parseAnswer(text)
	if err != nil {
		return redact.Opinion{}, fmt.Errorf("the model's answer was discarded, as %w", err)
	}
	opinion.Model = m.Name
	return m.Redactor.Opinion(opinion), nil
}

// Reuse fits the answer to an earlier question with the same key to this one.
// It reports false if the line that the answer rests on is not in this question's evidence.
func (m Model) Reuse(earlier redact.Opinion, q Question) (redact.Opinion, bool) {
	line, found := q.findLine(earlier.Line)
	if !found || earlier.Model != m.Name {
		return redact.Opinion{}, false
	}
	earlier.Line = line
	return earlier, true
}

// parseAnswer decodes and checks a model's answer, and replaces the line that it quotes with the evidence's own.
// The error completes the sentence "the answer was discarded, as …".
func (q Question) parseAnswer(text string) (diagnostics.Opinion, error) {
	var o diagnostics.Opinion
	if json.Unmarshal([]byte(text), &o) != nil {
		return o, errors.New("it is not the JSON that was asked for")
	}
	o.Title, o.Fix = visibleLine(o.Title), visibleLine(o.Fix)
	hasCommand := holdsCommand(o.Title) || holdsCommand(o.Fix)
	o.Title, o.Fix = withoutLinksOrMentions(o.Title), withoutLinksOrMentions(o.Fix)
	line, found := q.findLine(o.Line)
	o.Line = line
	switch {
	case o.Category == diagnostics.Unknown:
		return o, errors.New("it found no cause")
	case !slices.Contains(diagnostics.Categories(), o.Category):
		return o, errors.New("its category does not exist")
	case o.Title == "" || o.Fix == "":
		return o, errors.New("it lacks a title or a fix")
	case utf8.RuneCountInString(o.Title) > longestTitle || utf8.RuneCountInString(o.Fix) > longestFix:
		return o, errors.New("it is too long")
	case !found:
		return o, errors.New("the line that it quotes is not in the evidence")
	case hasCommand:
		return o, errors.New("it holds a command")
	}
	return o, nil
}

// idOrTime matches a word with six digits or more, which differs between two runs that fail alike.
var idOrTime = lazyregexp.New(`(?:\d\D*){6}`)

// findLine returns a line as the evidence has it, allowing for other spacing and, failing that, other ids and times.
// It reports false if the line is not there, or is too short or too long to count.
func (q Question) findLine(line string) (string, bool) {
	line = oneLine(line)
	if line == "" || utf8.RuneCountInString(line) > longestLine {
		return "", false
	}
	words, fixed := strings.Fields(line), 0
	for i, word := range words {
		if words[i] = `\S*\d\S*`; !idOrTime.MatchString(word) {
			words[i], fixed = regexp.QuoteMeta(word), fixed+len(word)
		}
	}
	alike, err := regexp.Compile(strings.Join(words, " "))
	var found string
	for _, text := range q.evidence {
		if text = oneLine(text); text == line || len(line) >= shortestLine && strings.Contains(text, line) {
			return line, true
		}
		if found == "" && fixed >= shortestLine && err == nil {
			found = alike.FindString(text)
		}
	}
	return found, found != ""
}

var (
	link = lazyregexp.New(`(?i)\b(?:(?:https?|ftp|slack)://|www\.|mailto:)[^\s<>]*[^\s<>.,;:)'"]`)
	// bareLink matches a host and its path without a scheme, after the character that it captures.
	bareLink = lazyregexp.New(`(?i)(^|[^\w./@:-])(?:[a-z\d-]+\.)+[a-z]{2,}(?::\d+)?/[^\s<>]*[^\s<>.,;:)'"]`)
	// statement matches SQL that changes or removes what is stored, or who may read it.
	statement = lazyregexp.New(`\b(?:(?:DROP|TRUNCATE|ALTER|CREATE(?: OR REPLACE)?) ` +
		`(?:TABLE|SCHEMA|DATABASE|VIEW|INDEX|USER|ROLE)|DELETE FROM|(?:INSERT|MERGE) INTO) [a-z"][\w"-]*[._;]|` +
		`(?i:\b(?:(?:drop|truncate|alter) (?:table|schema|database|view)(?: if exists)?|` +
		`delete from) [\w"-]+(?:\.\w|;)|` +
		`\b(?:run|execute):? (?:drop|truncate|alter|delete from|insert into|grant|revoke)\b|\bupdate \S+ set \w+ ?=)`)
	mention = lazyregexp.New(`<[@#!][^<>]*>|\B@(?:here|channel|everyone)\b`)
	// shellSyntax matches what only a command line has: a substitution, a pipe into an interpreter, or a prompt.
	shellSyntax = lazyregexp.New(`\$\(|\|\s*(?:sudo|\w*sh|python\d?|xargs|base64)\b|(?:^|\s)\$ \w|\bsudo \w`)
	// invocation matches a program with its first argument, which it captures.
	invocation = lazyregexp.New(`(?:^|[^\w./-])(?:` +
		`(?:gcloud|gsutil|kubectl|terraform|helm|bq|npx|pnpx|bunx|uvx|pipx|psql|powershell|pwsh) ([a-z-]\S*)|` +
		`(?:pip3?|uv|poetry|conda|apt|apt-get|yum|apk|npm|pnpm|yarn|brew|gem|cargo|go|git|docker|mvn|gradle) ` +
		`(?:install|uninstall|add|get|run|exec|clone|push|pull|build|clean) (\S+)|` +
		`(?:curl|wget|ssh|nc|rm|chmod|chown|dd|eval|bash|sh|python3?|java|mvn|docker) ` +
		`(-\w\S*|\S*/\S*|\S+\.(?:sh|py)\b))`)
	// proseWords follow a program's name in a sentence about it, as in "pip install failed".
	proseWords = strings.Fields(`and are as at by can cannot command commands could credentials did does during error
		fail failed fails for from has in is line of on or step that the to version was when which with`)
)

// visibleLine returns text as one line, without backticks, control characters or invisible formatting characters.
func visibleLine(text string) string {
	return oneLine(strings.Map(func(r rune) rune {
		if r == '`' || unicode.Is(unicode.Cf, r) || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text))
}

func withoutLinksOrMentions(text string) string {
	text = link.ReplaceAllString(mention.ReplaceAllString(text, "[mention removed]"), "[link removed]")
	return bareLink.ReplaceAllString(text, "$1[link removed]")
}

// holdsCommand reports whether text has a shell command or SQL that changes something.
// A program's name in prose is neither.
func holdsCommand(text string) bool {
	isCommand := func(match []string) bool {
		return !slices.Contains(proseWords, strings.TrimRight(strings.Join(match[1:], ""), ".,;:"))
	}
	return shellSyntax.MatchString(text) || statement.MatchString(text) ||
		slices.ContainsFunc(invocation.FindAllStringSubmatch(text, -1), isCommand)
}
