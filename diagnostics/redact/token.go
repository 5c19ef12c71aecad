package redact

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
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
	unbroken = lazyregexp.New(`^(?:[\da-fA-F]{1,4}(?:(?::[\da-fA-F]{1,4}){5,7}|` +
		`(?::[\da-fA-F]{1,4})*::[\da-fA-F:]*)\b|` +
		`(?:[a-z_]*\d{4,6}-\d\d-\d\dT)?\d\d?:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\b|` +
		`\d{1,4}/\d\d?/\d{1,4}\b(?:[^/]|$))`)
	// harmless matches addresses in memory, vendors' error codes, SQL states, and Google's workers and operations.
	harmless = lazyregexp.New(`^(?:0x[\da-fA-F]{1,16}|(?:ORA|TNS|PLS|SQL|DPY|DPI|ERR|[EWI])-?\d{3,5}N?|` +
		`\d\d[A-Z\d]{3}|[\w.$]+@[\da-f]{5,8}|[a-z\d-]+-harness[\w-]*|operation-[\da-f-]+)$`)
	// messageID matches the id that Dataflow puts before a message.
	messageID   = lazyregexp.New(`^\([\da-f]{14,16}\): `)
	duration    = lazyregexp.New(`^(?:[\d.]+[hms]s?)+$`)
	contraction = lazyregexp.New(`(?:'t|'s|'re|'ll|'ve)$`)
)

// isCharacterCode reports whether an escape for a letter is at i, such as \xed or %C3.
func isCharacterCode(text string, i int) bool {
	hasDigit := oneOf(byteAt(text, i+2), "0123456789abcdefABCDEF")
	switch byteAt(text, i) {
	case '\\':
		return oneOf(byteAt(text, i+1), "xu123") && hasDigit
	case '%':
		return oneOf(byteAt(text, i+1), "89ABCDEF") && hasDigit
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

// withCuedLevel returns the place with the level that its cue, or the two bytes after its token, call for.
func (at place) withCuedLevel(after string) place {
	isRequirement := len(after) == 2 && after[1] == '=' && oneOf(after[0], "=<>~")
	switch {
	case at.cue.has(personal) && at.level != inName:
		at.level = max(at.level, afterPerson)
	case at.level < inRecord && (at.cue.has(naming) || isRequirement):
		at.level = inName
	}
	return at
}

// judge adds a token or its masked parts, and returns it with its kind.
func (r *reader) judge(text string, t token, at place) token {
	word, after := t.of(text), ahead(text, t.end, 2)
	at = at.withCuedLevel(after)
	digits := count(word, isDigit)
	if digits == 0 && strings.Contains(word, "'") {
		word = contraction.ReplaceAllString(word, "")
	}
	isPlain := skip(word, 1, isLower) == len(word) && isLetter(byteAt(word, 0)) || skip(word, 0, isUpper) == len(word)
	switch {
	case isPlain || count(word, isLetter) == len(word) && r.classOf(word) != 0:
		t.class = r.classOf(word)
		t.kind = r.kindInContext(text, t, kindOfWord(word, t.class, at, after), at)
	case digits > 0 && digits < len(word) && isHarmless(text, t.span, at):
	case strings.HasSuffix(word, "gserviceaccount.com"):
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

// isHarmless reports whether a token with digits has a shape that is safe at its place, such as that of a duration.
func isHarmless(text string, t span, at place) bool {
	word := t.of(text)
	mayBeHarmless := !isLower(word[0]) || strings.ContainsAny(word, "@-") // which spares most names the expression
	return at.level < afterPerson && mayBeHarmless && harmless.MatchString(word) ||
		at.level < inRecord && isDigit(word[0]) && duration.MatchString(word) ||
		byteAt(text, t.start-1) == '(' && messageID.MatchString(ahead(text, t.start-1, longestMask))
}

// kindInContext corrects the kind of a word by what stands beside it.
func (v *vocabulary) kindInContext(text string, t token, alone kind, at place) kind {
	before := byteAt(text, t.start-1)
	inMiddle := before == ' ' && isLower(byteAt(text, t.start-2)) && at.level != inName
	isOrdinary := t.class != 0 && !t.class.has(alsoName) && !at.cue.has(personal)
	switch {
	case alone == doubtful && t.class.has(alsoName) && inMiddle && !v.ruleWords[t.of(text)]: // Mark, but not Jackson
		return unsafe
	case alone == weak && before == '-': // a flag
		return safe
	case (alone == unsafe || alone == titled) && isOrdinary && v.isRuleWording(text, t.span):
		return safe
	}
	return alone
}

// kindOfWord judges a word in lower case, in capitals or with one capital. It also gets the two bytes that follow.
func kindOfWord(word string, c class, at place, after string) kind {
	if c == 0 {
		return kindOfUnknownWord(word, at)
	}
	hasCapital := isUpper(byteAt(word, 0))
	startsSentence := len(after) == 2 && after[0] == ' ' && isLower(after[1])
	isNameOfCode := at.cue.has(generic) && !at.cue.has(personal)
	switch {
	case c.has(empty):
		return safe
	case at.level == inRecord && !isNameOfCode:
		return unsafe
	case c.has(alsoName) && hasCapital && at.level >= inQuotes && (!startsSentence || at.level > inQuotes):
		return unsafe
	case c.has(alsoName) && hasCapital:
		return doubtful
	case c.has(alsoName), isLoneLetter(word):
		return weak
	case hasCapital && isLower(byteAt(word, 1)):
		return titled
	}
	return safe
}

func isLoneLetter(word string) bool { return len(word) == 1 && word != "a" }

// kindOfUnknownWord judges a word that is not in the vocabulary.
func kindOfUnknownWord(word string, at place) kind {
	const longestAcronym = 3
	hasCapital := isUpper(byteAt(word, 0))
	isTitle := hasCapital && isLower(byteAt(word, 1))
	switch {
	case at.level == inRecord:
		return unsafe
	case isLoneLetter(word):
		return weak
	case at.level == inName && !isTitle:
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
