package redact

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const (
	// whichSecret matches the words that say which secret is meant: "password for the loader", "password (prod)".
	whichSecret = ` (?:(?:for|of)(?: [^\s:]+){1,2}|\(\w+\))`
	// plainLine matches the rest of a line that has no "name: value".
	plainLine = `(?:[^\s:]| |:\S)*(?m:$)`
)

var (
	secretStems = wordsUnder("secretStem")
	// reference matches a value that is absent, masked, an object, or only says where the secret is kept.
	reference = lazyregexp.New(`^(?:(?i:null|none|nil|true|false|yes|no|)|\*+(?: .*)?|.?\[masked.*|` +
		`/[\w./-]+\.\w{2,6}|(?:gs://|(?:https://[\w./]+/)?(?:projects|global|regions|zones)/)[\w./:*$=-]+)$`)
	// mention matches what follows a flag that is only talked of.
	mention = lazyregexp.New(`^(?::| -| ` + anyOf("sentence") + `\b)`)

	// These match what lies between a name and its value: in code and XML, in a list of arguments, and in a sentence.
	assignmentGap = lazyregexp.New(`^(?:(?:\\*["'],[^{}]*?["'](?:value|strValue)\\*["']\s*:|` +
		`(?:["',]?\s+value|,Value| provided)\s*[:=]|: ?[sS]tr(?:ing)? =|(?:\\*["']\]?)?[ \t]*(?:=>|:=|[:=]))[ \t]*` +
		`(?i:` + anyOf("scheme") + ` )?|(?:(?: [\w:]+="[^"]*")*|</\w+>\s*<value)>)`)
	argumentGap = lazyregexp.New(`^(?:\(|\\*["'],\s*|, ?\b| )`)
	sentenceGap = lazyregexp.New(`^(?:` + whichSecret + `:|(?:` + whichSecret + `)?` +
		`(?: (?:is|was|are|has been|to|now|changed|reset|set|provided|used))+(?: \w+ /)?)?(?:[\s:：>]|[-–—]+[\s>])+`)
	// block matches a value with an end of its own: a block in YAML, the next line, a list of strings, or {a;b}.
	block = lazyregexp.New(`^(?:[|>][+-]?(?:\n[ \t]+` + plainLine + `)+|\n+` + plainLine + `|` +
		`[(\[]\s*\\*["'][^)\]]*|\{[^}]*)`)
	// valueEnd matches where an unquoted value ends. Passwords hold punctuation, so something else must start.
	valueEnd = lazyregexp.New(`[,;)\]}>"'\\]*(?:[\t\r\n]|$|</| \W| [\w.-]+[:=]|[,;)\]}"']:? | ` + anyOf("sentence") +
		`\b|[&;,][\w.-]+(?: [A-Z]\w+)?=|[&;,](?:\\*["']|-)|&amp;)`)
	setter      = lazyregexp.New(`^[\w.]*(?:with|set|Secret)\w+\(\\*["']`)
	followsWord = lazyregexp.New(`(?:^|\s)[A-Za-z]+[,.:]? $`)
	// proseName matches a name that is a word in a sentence, or says what was refused: "invalid_token: it expired".
	proseName = lazyregexp.New(`(?:[A-Za-z] [A-Za-z][a-z]*|(?i:invalid|bad|missing|expired)_?[A-Za-z]+)$`)
)

// secrecyOf returns the class of secret that a name's ending gives its value, or 0.
func secrecyOf(name string) class {
	joined, last, pending := "", "", ""
	for _, part := range split(name[max(0, len(name)-context):], partEnd) {
		word := strings.ToLower(part)
		if pending += word; !classes()[word].has(qualifier) {
			joined, last = pending, word
		}
	}
	for i := range joined {
		c := classes()[joined[i:]] & (secret | likelySecret | possibleSecret | noSecret)
		if c != 0 && (c != likelySecret || len(joined[i:]) > len("pass") || joined[i:] == last) {
			return c &^ noSecret
		}
	}
	return 0
}

// isSecret reports whether a value must be masked under a name of this secrecy.
func isSecret(value string, secrecy class) bool {
	const shortestKey = 16
	fitsSecrecy := secrecy != possibleSecret || len(value) >= shortestKey && looksRandom(value)
	return secrecy != 0 && fitsSecrecy && (len(value) > reach || !reference.MatchString(value))
}

// findNamedSecrets finds the values given to a secret's name: in options, URLs, headers, JSON, code and sentences.
func findNamedSecrets(text string, lower *folded) (spans []span) {
	for _, stem := range secretStems {
		for done := 0; lower.mayContain(stem) && strings.Contains(lower.text[done:], stem); {
			i := done + strings.Index(lower.text[done:], stem)
			name := span{start: skipBack(text, i, isNameByte), end: skip(text, i, isNameByte)}
			secrecy := secrecyOf(name.of(text))
			if secrecy == possibleSecret && secrecyOf(text[skipBack(text, max(i-1, 0), isAlnum):name.end]) == secret {
				secrecy = likelySecret // "API Key"
			}
			value := valueOf(text, name, secrecy)
			if done = name.end; isSecret(value.of(text), secrecy) {
				spans, done = append(spans, span{value.start, value.end, shapeless}), max(done, value.end)
			}
		}
	}
	return spans
}

// valueOf returns the value that a text gives to a secret's name, or an empty span.
func valueOf(text string, name span, secrecy class) span {
	word, before, after := name.of(text), " "+text[max(0, name.start-context):name.start], ahead(text, name.end, reach)
	endOf := func(link *lazyregexp.Regexp) int { return name.end + len(link.FindString(after)) }
	isFlag := word[0] == '-'
	if secrecy == 0 || isFlag && mention.MatchString(after) {
		return span{}
	}
	if secrecy == possibleSecret { // few of these have a secret, and each must not read to the text's end
		text = ahead(text, 0, name.end+reach/2)
	}
	isProse := secrecy == likelySecret && byteAt(after, 0) == ':' && proseName.MatchString(before+word)
	if start := endOf(assignmentGap); start > name.end && !isProse {
		return valueAt(text, start, isFlag || isUpper(word[0]) || !followsWord.MatchString(before))
	}
	isPair := secrecy == secret && strings.HasSuffix(strings.TrimRight(before, `\"'`), "(") // ('password', 'x')
	isSetter := byteAt(after, 0) == '(' && setter.MatchString(word+after)
	if start := endOf(argumentGap); start > name.end && (isFlag || isPair || isSetter) {
		return valueAt(text, start, true)
	}
	if start := endOf(sentenceGap); start > name.end {
		return valueInSentence(ahead(text, 0, name.end+reach), start, word, secrecy)
	}
	return span{}
}

// valueInSentence returns the value at i that a sentence gives a secret's name, or an empty span if it is just a word.
func valueInSentence(text string, i int, name string, secrecy class) span {
	at := valueAt(text, i, false)
	value, isStated := at.of(text), strings.HasSuffix(text[:i], " is ") || strings.HasSuffix(text[:i], " to ")
	isRareWord := isAll(value, isLetter) && vocabulary("").classOf(value) == 0
	isMixed := hasAny(value, isDigit) && !isAll(value, isDigit) && !strings.ContainsAny(value, " (:/")
	isNoWord := isMixed || strings.Count(value, "-") > 2 || strings.ContainsAny(value, "!#$%^*")
	switch {
	case secrecy == secret && (at.start > i || isStated && isRareWord): // PASSWORD 'x', the password is zorb
	case !isNoWord, len(value) < len("abc123"), name == "secret" && !looksRandom(value): // "secret db-2" names one
		return span{}
	}
	return at
}

// valueAt returns the string, block or word that starts at i. With isSetting, an unquoted value may have spaces.
func valueAt(text string, i int, isSetting bool) span {
	i = min(i, len(text))
	if content, next := quoted(text, i); next > 0 {
		return content
	}
	if whole := block.FindString(ahead(text, i, 20*reach)); whole != "" {
		return span{start: i + 1, end: i + len(whole)}
	}
	if !isSetting {
		text = text[:skip(text, i, func(c byte) bool { return c > ' ' })]
	}
	return span{start: i, end: i + valueEnd.FindStringIndex(text[i:])[0]}
}
