package command

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	// salutation is what people put before a command: the slash command again after a mention, or a courtesy.
	salutation = lazyregexp.New(`(?i)^(?:(?:/?dataflow|please|pls|hey|hi|ok|show|who'?s|who is)(?:[\s,]+|$))*[-/]*`)
	// gluedNumber is a command typed without the space before its incident, as in "ack#12".
	gluedNumber = lazyregexp.New(`^(\pL+)(#?\d)`)
	// numberFirst is a command typed after its incident, as in "#12 resolved", or left out.
	numberFirst = lazyregexp.New(`^(#?\d+)(?:\s+(\S+)|$)`)
)

// parse returns a request's command and arguments. If there is no such command, only its name is set.
func (t *Table) parse(request chat.Request) (command, string) {
	wasTyped := request.Kind == chat.Command || request.Kind == chat.Mention
	line := request.Action + " " + request.Value
	switch {
	case wasTyped:
		line = salutation.ReplaceAllString(chat.Normalize(request.Text.String()), "")
		line = gluedNumber.ReplaceAllString(line, "$1 $2")
		if parts := numberFirst.FindStringSubmatch(line); parts != nil {
			line = cmp.Or(parts[2], "diagnose") + " " + parts[1] + line[len(parts[0]):]
		}
	case request.Action == view.RunAction:
		line = request.Value
	case request.Kind == chat.Submission: // the colon keeps a number in the text from naming an incident
		line += ": " + request.Fields[dialogField].String()
	}
	if name, _ := firstWord(line); name == "" {
		line = "help"
	}
	c, arguments, _ := t.find(line, wasTyped)
	if c.name == "explain" && namesAJob(arguments) {
		c, _, _ = t.find("diagnose", wasTyped)
	}
	takesOnlyAName := slices.Contains([]string{"JOB", "INCIDENT", "PIPELINE"}, c.arguments)
	if takesOnlyAName { // so these words can only be filler
		arguments = skipWords(arguments, "incident", "job", "pipeline", "of", "for", "did", "is", "the", "this", "it",
			"fail", "failed", "failing", "please")
	}
	return c, arguments
}

// find returns the command that a line starts with ("on-call" and "on call" both name oncall) and the rest.
// If none is found, only its name is set. With wasTyped, commands that are only for controls are not found.
func (t *Table) find(line string, wasTyped bool) (c command, arguments string, found bool) {
	first, afterFirst := firstWord(line)
	second, afterSecond := firstWord(afterFirst)
	for _, parsed := range []struct{ name, arguments string }{{first + second, afterSecond}, {first, afterFirst}} {
		name := strings.ToLower(strings.ReplaceAll(parsed.name, "-", ""))
		for _, c := range t.commands {
			available := c.doc != "" || !wasTyped
			if available && (c.name == name || slices.Contains(c.aliases, name)) {
				return c, parsed.arguments, true
			}
		}
	}
	return command{name: strings.ToLower(first)}, afterFirst, false
}

// unknown refuses a command that does not exist.
func (c *call) unknown() error {
	var names []string
	for _, row := range c.Table.documented() {
		names = append(names, row.name)
	}
	problem := "There is no command " + quoted(c.command.name) + ". "
	near := nearest(c.command.name, names)
	if near == "" {
		return refuse(problem + "Try " + typed("help") + ", or " + typed("diagnose JOB") + ".")
	}
	meant := view.Choice{Markup: "Did you mean `" + near + "`?", Command: near + " " + c.arguments}
	if c.request.Thread != "" { // a click would not know the thread's incident
		return refuse(problem + meant.Markup)
	}
	return refusal{view.Choices(problem, []view.Choice{meant})}
}

// nearest returns the name that a word is most likely a typo or a part of, or "".
func nearest(word string, names []string) (best string) {
	const longest, shortestPart = 100, 3
	if len(word) > longest {
		return ""
	}
	letters := func(text string) string { return string(slices.Sorted(slices.Values([]rune(text)))) }
	least := 2 + len(word)/4 // a name must be fewer edits away than this
	for _, name := range names {
		distance := levenshtein.ComputeDistance(word, name)
		isAnagram := letters(word) == letters(name)
		isPart := len(word) >= shortestPart && strings.Contains(name, word)
		if isAnagram || isPart {
			distance = min(distance, 1)
		}
		if distance < least {
			best, least = name, distance
		}
	}
	return best
}

// punctuation is what people put around a word.
const punctuation = `"'.,:;!?()`

// cutWord splits text at its first white space. Unlike firstWord, it keeps the word's punctuation.
func cutWord(text string) (word, rest string) {
	text = strings.TrimSpace(text)
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

// firstWord splits off a word, without its punctuation.
func firstWord(text string) (word, rest string) {
	word, rest = cutWord(text)
	return strings.Trim(word, punctuation), rest
}

// isAnyOf reports whether a word is one of some lower-case words, in any case.
func isAnyOf(word string, words ...string) bool { return slices.Contains(words, strings.ToLower(word)) }

// skipWords drops the words of a list from the start of a text.
func skipWords(text string, words ...string) string {
	for text != "" {
		word, rest := firstWord(text)
		if !isAnyOf(word, words...) {
			break
		}
		text = rest
	}
	return text
}
