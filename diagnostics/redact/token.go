package redact

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// A token is a word, a number or a name such as com.shop.Parse, with what was decided of it.
type token struct {
	span
	kind  kind
	class class
}

// A kind says whether a token stays, and whether its neighbours can change that.
type kind int

const (
	safe kind = iota
	// titled is a known word with a capital. It goes with a name beside it.
	titled
	// weak is a number or a part of names, such as "van". It goes with a value near it.
	weak
	// doubtful stays alone, but two in a row may be a name.
	doubtful
	unsafe
)

var (
	// unbroken matches the tokens that hold colons or slashes: times, dates and addresses.
	unbroken = regexp.MustCompile(`^(?:[\da-fA-F]{1,4}(?:(?::[\da-fA-F]{1,4}){5,7}|(?::[\da-fA-F]{1,4})*::[\da-fA-F:]*)\b|` +
		`(?:[a-z_]*\d{4}-\d\d-\d\dT)?\d\d?:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\b|\d{1,4}/\d\d?/\d{1,4}\b(?:[^/]|$))`)
	// harmless matches addresses in memory, vendors' error codes, SQL states, and Google's workers and operations.
	harmless = regexp.MustCompile(`^(?:0x[\da-fA-F]{1,16}|(?:ORA|TNS|PLS|SQL|DPY|DPI|ERR|[EWI])-?\d{3,5}N?|` +
		`\d\d[A-Z\d]{3}|[\w.$]+@[\da-f]{5,8}|[a-z\d-]+-harness[\w-]*|operation-[\da-f-]+)$`)
	// messageID matches the id that Dataflow puts before a message.
	messageID   = regexp.MustCompile(`^\([\da-f]{14,16}\): `)
	duration    = regexp.MustCompile(`^(?:[\d.]+[hms]s?)+$`)
	contraction = regexp.MustCompile(`(?:'t|'s|'re|'ll|'ve)$`)
	versioned   = regexp.MustCompile(`\.so\b|[-_]v?\d+\.\d|[-_]v\d+$`)
)

// isCharacterCode reports whether an escape for a letter is at i, such as \xed or %C3.
func isCharacterCode(text string, i int) bool {
	isHex := func(c byte) bool { return oneOf(c, "0123456789abcdefABCDEF") }
	switch byteAt(text, i) {
	case '\\':
		return oneOf(byteAt(text, i+1), "xu123") && isHex(byteAt(text, i+2))
	case '%':
		return oneOf(byteAt(text, i+1), "89ABCDEF") && isHex(byteAt(text, i+2))
	}
	return false
}

func tokenEnd(text string, i int) int {
	end := i
	for {
		end = wordEnd(text, end)
		next := skip(text, end, func(c byte) bool { return oneOf(c, "_-.@$%*~#!^") })
		if isCharacterCode(text, next) || byteAt(text, end) == '\'' && isLetter(byteAt(text, end+1)) {
			next++
		}
		if next == end || wordEnd(text, next) == next {
			break
		}
		end = next
	}
	goesOn := oneOf(byteAt(text, end), ":/") && !isSpace(byteAt(text, end+1))
	if goesOn && (isDigit(text[end-1]) || end-i <= len("ffff")) {
		if whole := unbroken.FindString(ahead(text, i, 48)); whole != "" && count(whole, isDigit) > 0 {
			return max(end, skipBack(text, i+len(whole), func(c byte) bool { return !isAlnum(c) }))
		}
	}
	return end
}

// judge adds a token or its masked parts, and returns it with its kind.
func (r *reader) judge(text string, t token, at place) token {
	word, after := t.of(text), ahead(text, t.end, 2)
	isRequirement := len(after) == 2 && after[1] == '=' && oneOf(after[0], "=<>~")
	switch {
	case at.cue.has(personal) && at.level != inName:
		at.level = max(at.level, afterPerson)
	case at.level < inRecord && (at.cue.has(naming) || isRequirement):
		at.level = inName
	}
	digits := count(word, isDigit)
	if digits == 0 && strings.Contains(word, "'") {
		word = contraction.ReplaceAllString(word, "")
	}
	isPlain := skip(word, 1, isLower) == len(word) && isLetter(byteAt(word, 0)) || skip(word, 0, isUpper) == len(word)
	switch {
	case isPlain || count(word, isLetter) == len(word) && r.classOf(word) != 0:
		t.class = r.classOf(word)
		t.kind = kindOfWord(word, t.class, at, after)
	case digits > 0 && at.level < afterPerson && harmless.MatchString(word) && digits < len(word),
		digits > 0 && at.level < inRecord && duration.MatchString(word),
		digits > 0 && t.start > 0 && count(word, isLetter) > 0 && messageID.MatchString(text[t.start-1:]),
		strings.HasSuffix(word, "gserviceaccount.com"):
	case digits > 0 && (strings.ContainsAny(word, ":/") || strings.Trim(word, "0123456789.-") == ""):
		t.kind = r.kindOfNumber(text, t.span, at)
		if sign := byteAt(text, t.start-1); t.kind == unsafe && sign == '+' {
			t.start--
		}
	default:
		if t.kind = r.kindOfName(word, at); t.kind != unsafe {
			if parts := r.unsafeParts(text, t.span, at); len(parts) > 0 {
				r.tokens = append(r.tokens, parts...)
				t.kind = unsafe
				return t
			}
		}
	}
	r.tokens = append(r.tokens, t)
	return t
}

// kindOfWord judges a word in lower case, in capitals or with one capital. It also gets the two bytes that follow.
func kindOfWord(word string, c class, at place, after string) kind {
	const longestAcronym = 3
	hasCapital := isUpper(byteAt(word, 0))
	isTitle := hasCapital && isLower(byteAt(word, 1))
	startsSentence := len(after) == 2 && after[0] == ' ' && isLower(after[1])
	isNameOfCode := at.cue.has(generic) && !at.cue.has(personal) && c != 0
	switch {
	case c.has(empty):
		return safe
	case at.level == inRecord && !isNameOfCode:
		return unsafe
	case c.has(alsoName) && hasCapital && at.level >= inQuotes && (!startsSentence || at.level > inQuotes):
		return unsafe
	case c.has(alsoName) && hasCapital:
		return doubtful
	case c.has(alsoName) || len(word) == 1 && word != "a":
		return weak
	case c != 0 && isTitle:
		return titled
	case c != 0 || at.level == inName && !isTitle:
		return safe
	case at.level == inName:
		return doubtful
	case isTitle || hasCapital && len(word) > longestAcronym || at.level == afterPerson:
		return unsafe
	case at.level == inQuotes && !hasCapital && len(word) >= longestAcronym:
		return unsafe
	}
	return doubtful
}

// kindOfName judges a token of several parts by its letters. It is a name of code if enough of them are known words.
func (r *reader) kindOfName(name string, at place) kind {
	const shortestWord = 3
	var known, unknown, capitalised int
	isQualified := isLower(name[0]) && strings.Count(name, ".") > 1 // as a class is by its package
	for part := range partsOf(name) {
		word, c := part.of(name), r.classOf(part.of(name))
		isSeparate := !isAlnum(byteAt(name, part.start-1)) && !isAlnum(byteAt(name, part.end))
		isTitle := isUpper(word[0]) && isLower(byteAt(word, 1))
		switch {
		case c != 0 && !c.has(alsoName) && (len(word) >= shortestWord || len(word) > 1 && part.end == len(name) && isSeparate):
			known++
		case isTitle && isSeparate && !isQualified && (c == 0 || c.has(alsoName)):
			capitalised, unknown = capitalised+1, unknown+1
		case c == 0 && len(word) >= shortestWord:
			unknown++
		}
	}
	isForeign := isCharacterCode(name, strings.IndexAny(name, `\%`)) || count(name, func(c byte) bool { return c >= 0x80 }) > 0
	hasSymbols, hasDigits := strings.ContainsAny(name, "!#^*~") && !isQualified, count(name, isDigit) > 0
	switch {
	case isForeign || capitalised > 1 || hasSymbols && (unknown > 0 || hasDigits && len(name) > len("PKCS#12")) && !versioned.MatchString(name):
		return unsafe
	case at.level == inName || hasDigits && at.level < afterPerson && (r.ruleWords[strings.ToLower(name)] || versioned.MatchString(name)):
		return safe
	case at.level == inRecord && (at.cue.has(personal) || known < 2 || hasDigits && !at.cue.has(generic)):
		return unsafe
	case at.level >= afterPerson && (unknown > 0 || known == 0):
		return unsafe
	case known == 0 && hasDigits && (unknown == 0 || count(name, isLetter) <= shortestWord || at.cue.has(measure)):
		return weak // F58, 30s, or an id
	case known == 0 && unknown > 0 || capitalised > 0 || unknown > 1 && unknown > known:
		return unsafe
	}
	return safe
}

// hiddenOf returns the tokens to mask: the unsafe ones, and those that are part of the same value.
func hiddenOf(text string, tokens []token) (spans []span) {
	gapBefore := func(i int) string {
		gap := text[min(tokens[i-1].end, tokens[i].start):tokens[i].start]
		if len(gap) > 1 && strings.Trim(gap, " ") == "" { // between the columns of a table
			return "\t"
		}
		return gap
	}
	const shortestPhone = 7
	digits := 0
	for i := range tokens {
		t := &tokens[i]
		isNumber := t.kind == weak && skip(text, t.start, isDigit) == t.end && t.end-t.start > 1
		if i == 0 || !isNumber || gapBefore(i) != " " {
			digits = 0
		}
		if isNumber {
			digits += t.end - t.start
		}
		if i == 0 {
			continue
		}
		before := tokens[i-1].kind
		isName := t.kind == doubtful && before == doubtful && isJoiner(gapBefore(i)) && !oneOf(gapBefore(i)[0], "/:") &&
			(gapBefore(i) == " " || !isUpper(text[t.end-1]))
		isStreet := t.class.has(street) && (before == titled || before >= doubtful) && gapBefore(i) == " "
		isPhone := digits >= shortestPhone && digits > t.end-t.start
		if isName || isStreet || isPhone || before == unsafe && t.goesWith(gapBefore(i)) {
			t.kind = unsafe
		}
	}
	for i, t := range slices.Backward(tokens) {
		if t.kind != unsafe {
			continue
		}
		spans = append(spans, t.span)
		if i > 0 && tokens[i-1].goesWith(gapBefore(i)) {
			// A capital says nothing at the start of a sentence, and "Customer" is no part of the name after it.
			before := &tokens[i-1]
			startsSentence := !isAlnum(byteAt(text, before.start-2)) || before.class.has(personal|naming)
			if before.kind != titled || gapBefore(i) != " " || !startsSentence && isUpper(text[t.start]) {
				before.kind = unsafe
			}
		}
	}
	return spans
}

// goesWith reports whether the token is part of the same value as a masked one that is this far from it.
func (t token) goesWith(gap string) bool {
	const longestGap = len(`"', '"`)
	switch {
	case len(gap) == 1 && oneOf(gap[0], ",;|\t"): // a line of CSV
		return true
	case t.kind == titled:
		return gap == " "
	}
	return t.kind != safe && len(gap) <= longestGap && strings.Trim(gap, ` ,;|/.-+()'"`) == ""
}

// isInfrastructure reports whether an address is private, or is a server's: one that is named so, or has a low port.
func isInfrastructure(address netip.Addr, after string, at place) bool {
	const firstClientPort = "32768"
	port := strings.TrimLeft(strings.TrimPrefix(after, ", port"), ": ]")
	port = port[:skip(port, 0, isDigit)]
	hasPort := port != "" && after[0] != ' ' && (len(port) < len(firstClientPort) || port < firstClientPort)
	isPrivate := address.IsPrivate() || !address.IsGlobalUnicast()
	return at.level < inRecord && isPrivate || at.level < afterPerson && (hasPort || at.level == inName)
}
