package redact

import (
	"regexp"
	"strings"
)

var (
	authSchemes = set("bearer basic digest token negotiate apikey splunk oauth")
	// usageWords tell "--password is required" from "--password hunter2".
	usageWords = set("is was must and or not to option flag argument parameter string requires cannot")
	// toValue is what lies between a name and its value where that is more than a sign: in {"name": "password", "value": "…"},
	// its like in YAML and XML, and in code.
	toValue = regexp.MustCompile(`^(?:(?:\\*["'],[^{}]*?["'](?:value|strValue)\\*["']|["',]?\s+value|,Value)\s*[:=]|\\*["']\] ?=| ?:=|: ?[sS]tr(?:ing)? =) *`)
	// toElementText is the rest of an XML tag, or the way from a property's name to its value.
	toElementText = regexp.MustCompile(`^(?:(?: [\w:]+="[^"]*")*|</\w+>\s*<value)>`)
	blockScalar   = regexp.MustCompile(`^: [|>][+-]?\n`)
)

// longestLink is how far a value may be from its name, and the next option from a value.
const longestLink = 200

// findAssignments finds the values that are given to a secret's name: in options, URLs, headers, JSON, XML and code.
func findAssignments(text, lower string) (spans []span) {
	for _, stem := range secretStems {
		done := 0
		for i := range occurrences(lower, stem) {
			if i < done {
				continue
			}
			name := span{skipBack(text, i, isName), skip(text, i, isName)}
			done = name.end
			if isBackslash(byteAt(text, name.start-1)) && name.start < i && oneOf(text[name.start], "nt") {
				name.start++
			}
			kind := secrecyOf(text[name.start:name.end])
			if lower[name.start:name.end] == "key" && byteAt(text, i-1) == ' ' { // "API Key"
				kind = min(secrecyOf(text[skipBack(text, i-1, isWord):name.end]), likely)
			}
			if kind != public {
				value, ok := assignedValue(text, name, kind)
				if ok && !revealsNothing(text[value.start:value.end], kind) {
					spans, done = append(spans, value), max(done, value.end)
				}
			}
		}
	}
	return spans
}

func assignedValue(text string, name span, kind secrecy) (value span, ok bool) {
	after := ahead(text, name.end, longestLink)
	if tag := toElementText.FindString(after); tag != "" && oneOf(byteAt(text, name.start-1), "<:>") {
		start := name.end + len(tag)
		end := skip(text, start, func(c byte) bool { return c != '<' })
		return span{start, end}, strings.HasPrefix(text[end:], "</")
	}
	if opening := blockScalar.FindString(after); opening != "" && kind > possible {
		return indentedLines(text, name.end+len(opening), name.start-skipBack(text, name.start, isBlank)), true
	}
	i, inProse, ok := valueStart(text, name, kind)
	if !ok {
		return span{}, false
	}
	read := func(text string) span {
		if value, _, ok := quoted(text, i); ok {
			return value
		}
		return unquotedValue(text, name, i, kind, inProse)
	}
	if kind == possible || inProse {
		// Only its start is judged, or many names in one long word would take quadratic time.
		const judged = 64
		start := read(text[:min(len(text), i+judged)])
		if word := text[start.start:start.end]; inProse && !looksRandom(word) || !inProse && !looksGenerated(word) {
			return span{}, false
		}
	}
	return read(text), true
}

// valueStart finds the value after a name. In prose, what is there may be just the sentence's next word.
func valueStart(text string, name span, kind secrecy) (i int, inProse, ok bool) {
	if link := toValue.FindString(ahead(text, name.end, longestLink)); link != "" {
		return name.end + len(link), false, true
	}
	word, closingQuote := text[name.start:name.end], quoteAt(text, name.end)
	isFlag := word[0] == '-'
	i = skip(text, name.end+len(closingQuote), isBlank)
	isSpaced := closingQuote == "" && i > name.end
	switch separator := byteAt(text, i); {
	case separator == '=' || separator == ':' && !isFlag:
		i = skip(text, skip(text, i+1, func(c byte) bool { return c == '>' }), isBlank)
		return i, kind == likely && separator == ':' && closingQuote == "" && isBlank(byteAt(text, name.start-1)) && isBlank(text[i-1]) &&
			isWord(byteAt(text, name.start-2)) && skip(word, 1, isLower) == len(word), true
	case separator == ',' && closingQuote != "": // without a flag or a bracket, it is a list of names
		isPair := kind >= certain && byteAt(text, skipBack(text, name.start-1, isBackslash)-1) == '('
		return skip(text, i+1, isSpace), false, isFlag || isPair
	case separator == '(' && !isSpaced: // .withPassword("x")
		call := word[strings.LastIndexByte(word, '.')+1:]
		return i + 1, false, quoteAt(text, i+1) != "" && (strings.HasPrefix(call, "with") || strings.HasPrefix(call, "set"))
	case isFlag && separator == ',' && isWord(byteAt(text, i+1)): // a list of arguments, joined
		return i + 1, false, true
	case isFlag:
		return i, false, isSpaced && separator != '-' && !usageWords[text[i:skip(text, i, isName)]]
	case kind == certain && isSpaced && quoteAt(text, i) != "": // PASSWORD 'x'
		return i, false, true
	}
	if strings.HasPrefix(text[i:], "is ") {
		i += len("is ")
	}
	next := text[i:skip(text, i, isWord)]
	return i, true, isSpaced && (strings.EqualFold(word, "password") || strings.EqualFold(word, "token") && looksGenerated(next))
}

func unquotedValue(text string, name span, i int, kind secrecy, inProse bool) span {
	if kind == header {
		return headerValue(text, name, i)
	}
	switch before, c := byteAt(text, name.start-1), byteAt(text, i); {
	case inProse || kind == possible:
	case isQuote(before) && quoteAt(text, name.end) == "": // '--password=two words'
		if whole, _, _ := quoted(text, skipBack(text, name.start-1, isBackslash)); whole.end > i {
			return span{i, whole.end}
		}
	case before == '/' && text[i-1] == ':': // https://oauth2accesstoken:x@host
		word := text[i:wordEnd(text, i)]
		if host := strings.LastIndexByte(word, '@'); host >= 0 {
			return span{i, i + host}
		}
	case isOpener(c) && strings.HasPrefix(text[i+1:], Mask):
		return span{i, i}
	case c == '{' && before == ';': // ;password={a;b}
		return span{i + 1, skip(text, i, func(c byte) bool { return c != '}' && c != '\n' })}
	case (c == '[' || c == '(') && quoteAt(text, i+1) != "":
		return span{i + 1, skip(text, i, func(end byte) bool { return end != closerOf(c) && end != '\n' })}
	case c == '{' && (quoteAt(text, skip(text, i+1, isSpace)) != "" || isSpace(byteAt(text, i+1))):
		if kind == certain {
			return span{i + 1, skip(text, i, func(c byte) bool { return c != '}' })}
		}
		return span{i, i} // an object, whose members have names of their own
	default:
		return span{i, phraseEnd(text, name, i, kind)}
	}
	return span{i, wordEnd(text, i)}
}

func headerValue(text string, name span, i int) span {
	if word := skip(text, i, isWord); authSchemes[strings.ToLower(text[i:word])] && isBlank(byteAt(text, word)) {
		if i = word + 1; !strings.HasPrefix(text[i:], "username=") {
			return span{i, wordEnd(text, i)}
		}
	} else if isBlank(byteAt(text, name.start-1)) && isLower(text[name.start]) && !strings.Contains(text[name.start:name.end], "jaas") {
		return span{i, wordEnd(text, i)}
	}
	return span{i, lineEnd(text, i)}
}

// nextSetting ends a value that may hold spaces.
var nextSetting = regexp.MustCompile(` --?[A-Za-z]|[,;]? [\w.-]+=|;[\w ]+=|;?(?:\n|$)`)

// phraseEnd finds the end of an unquoted value in a command line, a connection string or a line of settings, where it may
// be several words. Anywhere else, a sentence goes on after the first.
func phraseEnd(text string, name span, i int, kind secrecy) int {
	end := wordEnd(text, i)
	rest := ahead(text, end, longestLink)
	if revealsNothing(text[i:end], kind) || strings.HasPrefix(rest, "&") || strings.HasPrefix(rest, ",") {
		return end
	}
	word, length := text[name.start:name.end], nextSetting.FindStringIndex(rest)[0]
	opening := ahead(text, 0, longestLink)
	switch {
	case word[0] == '-' && strings.Contains(opening, "launch args: ["):
		return end + len(strings.TrimSuffix(rest[:length], "]"))
	case word[0] == '-' && (strings.HasPrefix(rest[length:], " -") || strings.Contains(opening, "Executing: ")),
		byteAt(text, name.start-1) == ';' && strings.HasPrefix(rest[length:], ";"),
		word[0] != '-' && startsLine(text, name.start) && (kind == certain || word == strings.ToUpper(word)):
		return end + length
	}
	return end
}

// wordEnd finds the end of an unquoted value. Punctuation ends it only where something else clearly starts,
// since passwords contain punctuation.
func wordEnd(text string, start int) int {
	if strings.HasPrefix(text[start:], Mask) {
		start += len(Mask)
	}
	i := start
	for ; i < len(text) && !isSpace(text[i]); i++ {
		if oneOf(text[i], "&;,") {
			next := skip(text, i+1, isName)
			if byteAt(text, next) == ' ' && isUpper(byteAt(text, i+1)) && isUpper(byteAt(text, next+1)) { // ;Initial Catalog=
				next = skip(text, next+1, isName)
			}
			if next > i+1 && byteAt(text, next) == '=' || quoteAt(text, i+1) != "" {
				break
			}
		}
	}
	return max(start, skipBack(text, i, func(c byte) bool { return oneOf(c, `,;)]}>"'\`) }))
}

// indentedLines returns the lines from i that are indented further than the margin.
func indentedLines(text string, i, margin int) span {
	lines := span{skip(text, i, isBlank), skip(text, i, isBlank)}
	for i < len(text) && skip(text, i, isBlank)-i > margin {
		lines.end = lineEnd(text, i)
		i = lines.end + 1
	}
	return lines
}
