package redact

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const pathRest = "[^\\s\"'`?&;,|)\\]}]*"

var (
	// javaFrame and pythonFrame match what follows the method or the file in a frame.
	javaFrame   = lazyregexp.New(`^\((?:[\w$]+\.(?:java|scala|kt)(?::\d+)?|\w+ (?:Source|Method)|[\w/$;\[]+;\w*)\)`)
	pythonFrame = lazyregexp.New(`^", line \d+(?:, in [\w<>.]+)?`)
	goFrame     = lazyregexp.New(`^\S+(?:\(.*\))?\n\s+[\w./@+-]+\.go:\d+`)
	// resource matches a path of names. On the web only well-known hosts have those: other paths may be about people.
	resource = lazyregexp.New(`^(?:(?:https?://)?(?:[\w-]+\.)*` + anyOf("publicHost") + `/` + pathRest +
		`|https?://[\w.:@…-]*|(?:[\w+]+://|jdbc:|git@|` + anyOf("pathRoot") + `/)` + pathRest + `)`)

	// harmless matches addresses in memory, vendors' error codes, SQL states, durations, and the ids of Google's own.
	harmless = lazyregexp.New(`^(?:0x[\da-fA-F]{1,16}|(?:ORA|TNS|PLS|SQL|DPY|DPI|ERR|[EWI])-?\d{3,5}N?|\d\d[A-Z]\w\w|` +
		`(?:\d{1,7}(?:\.\d+)?[hms]s?)+|[\w.$]+@[\da-f]{5,8}|[a-z\d-]+-harness[\w-]*|operation-[\da-f-]+|PKCS#\d+|` +
		`\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d-\d+|org\.apache\.[\w.$]+)$`)
	// vendorCode matches a code at the start of a message, as in "Error: HAPI-1821: no such element".
	vendorCode = lazyregexp.New(`^: [A-Z]{2,6}-\d{3,5}:`)
	// technical matches hosts, packages and releases, whose words need not be known.
	technical = lazyregexp.New(`^[a-z\d.-]+\.` + anyOf("domain") + `$|` +
		`^(?:com|org|net|io)\.\w+\.|\.so\b|[-_]v?\d+\.\d|[-_]v\d+$`)
	// passwordLike matches the passwords that people make up, and sizeInBits the names of types that look like them.
	passwordLike = lazyregexp.New(`^(?:(?:[A-Z][a-z]{2,}_?)+\d\d+|[a-z]{4,}\d{3,}|(?i:pass[a-z]*|secret|admin)\d+|` +
		`.*(?:[!#^*~]|[a-z]\d+@[a-z]{2}).*|[A-Za-z]+[@$%]\d\d+)$`)
	sizeInBits = lazyregexp.New(`[A-Za-z](?:16|32|64|128|256|31\d|512)$`)
	// maybePassword matches what is taken for a password only if one of the loginWords is near it.
	maybePassword = lazyregexp.New(`^(?:[A-Z][a-z]+\w*[_\d]\w*|\w*[A-Za-z]\d[a-z]\w{3,}|[a-z_]+_\d\d+)$`)
	loginWords    = wordsUnder("login")
	// document matches the files that may be named after a person.
	document     = lazyregexp.New(`\.` + anyOf("document") + `$`)
	uuid         = lazyregexp.New(`(?i)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`)
	numberInName = lazyregexp.New(uuid.String() + `|\d(?:[\d.-]*\d)?`)
)

// frameEnd returns the end of the stack frame that starts with the token, or 0.
func frameEnd(text string, t span) int {
	start, frame := t.end, javaFrame
	switch {
	case strings.HasPrefix(text[t.start:], `File "`):
		start, frame = skip(text, t.end+2, func(c byte) bool { return c != '"' && c != '\n' }), pythonFrame
	case byteAt(text, t.start-1) == '\n' && strings.Contains(ahead(text, t.start, reach), ".go:"):
		start, frame = t.start, goFrame
	case byteAt(text, t.end) != '(':
		return 0
	}
	if n := len(frame.FindString(ahead(text, start, reach))); n > 0 {
		return start + n
	}
	return 0
}

// isHarmless reports whether a token only looks generated: a code, the id of something in the cloud or an image's tag.
func isHarmless(text string, t span, at class) bool {
	word, before := t.of(text), byteAt(text, t.start-1)
	switch digits := count(word, isDigit); {
	case strings.HasSuffix(word, "gserviceaccount.com"), before == '%' && digits == 0: // %Y-%m-%d
		return true
	case digits == len(word), digits == 0:
		return false
	case looksLikeHash(word) && (at.has(measure) && !at.has(generic) || before == '(' && ahead(text, t.end, 2) == "):"):
		return true
	case at.has(naming) && before == ':' && !hasAny(word, isUpper) && hasAny(word, isLower): // an image's tag
		return true
	case at.has(record|personal) && !strings.HasSuffix(word, "s"): // but a hot key's age stays
		return false
	case vendorCode.MatchString(ahead(text, max(0, t.start-2), context)):
		return !vocabulary("").placeAfter(word, 0).has(personal)
	}
	return harmless.MatchString(word)
}

func looksLikeHash(text string) bool {
	const shortest = 12
	return len(text) >= shortest && strings.Trim(text, "0123456789abcdef-") == "" && hasAny(text, isLetter)
}

// looksLikePassword reports whether a token looks like one that a person made up, perhaps of known words.
func looksLikePassword(text string, t span) bool {
	word := t.of(text)
	if !strings.ContainsAny(word, "0123456789_!#^") {
		return false
	}
	isSuspect := passwordLike.MatchString(word) || maybePassword.MatchString(word) && hasLoginWordNear(text, t)
	return isSuspect && !sizeInBits.MatchString(word)
}

func hasLoginWordNear(text string, t span) bool {
	near := strings.ToLower(ahead(text, max(0, t.start-reach/2), reach))
	isNear := func(word string) bool { return strings.Contains(near, word) }
	return slices.ContainsFunc(loginWords, isNear) || isNear("api key")
}

// isCodeName reports whether a token of several parts names code or a resource, by its place and its known words.
func (v vocabulary) isCodeName(name string, at class) bool {
	known, unknown, capitalised := v.countParts(name)
	hasDigits := hasAny(name, isDigit)
	object, _, _ := strings.Cut(name, "@") // com.shop.Order@1f
	switch {
	case v.has(name), strings.Contains(object, ".") && v.has(object):
		return true
	case capitalised > 1, unknown > 1 && document.MatchString(name), at&(record|personal) == record|personal:
		return false
	case at.has(naming):
		return true
	case at.has(record | personal): // only a constant of code stays
		return unknown == 0 && known > 0 && (!at.has(record) || known > 1 && (!hasDigits || at.has(generic)))
	}
	isCode := hasDigits && !looksRandom(name) && (unknown == 0 || count(name, isLetter) <= len("SQL"))
	return capitalised == 0 && known >= max(unknown, 1) || isCode || technical.MatchString(name)
}

// countParts counts a name's known words, its unknown ones, and those among them that look like a person's.
// Fewer than three letters tell nothing either way, unless they are an ending such as _id.
func (v vocabulary) countParts(name string) (known, unknown, capitalised int) {
	isQualified := isLower(name[0]) && strings.Count(name, ".") > 1
	for part, word := range split(name, partEnd) {
		c := v.classOf(word)
		isSeparate := !isAlnum(byteAt(name, part.start-1)) && !isAlnum(byteAt(name, part.end))
		switch isKnown := c != 0 && !c.has(alsoName); {
		case isKnown && (len(word) > 2 || len(word) == 2 && isSeparate && part.end == len(name)):
			known++
		case !isKnown && isSeparate && !isQualified && isUpper(word[0]) && isLower(byteAt(word, 1)):
			capitalised, unknown = capitalised+1, unknown+1
		case c == 0 && len(word) > 2:
			unknown++
		}
	}
	return known, unknown, capitalised
}

// hiddenParts returns the hashes, random words, UUIDs and unsafe numbers in a name, with the letters that touch them.
func (v vocabulary) hiddenParts(text string, t span, at class) (parts []span) {
	name, done := t.of(text), 0
	for part, word := range split(name, wordEnd) {
		if looksRandom(word) || looksLikeHash(word) {
			if known, unknown, _ := v.countParts(word); unknown > 0 || known*12 <= len(word) { // but not ToInt64Fn
				parts = append(parts, span{t.start + part.start, t.start + part.end, hidden})
			}
		}
	}
	if count(name, isDigit) <= len("123") && !at.has(personal) || strings.HasSuffix(text[:t.start], "://") {
		return parts
	}
	if !at.has(naming | option) {
		at |= v.placeAfter(name, 0) & personal // CUST-2204
	}
	for _, n := range findMatches(numberInName, name) {
		number, place := span{start: t.start + n.start, end: t.start + n.end}, at
		if isUpper(byteAt(name, n.start-1)) && !isDigit(byteAt(name, n.start-2)) && n.end-n.start > len("12345") {
			place &^= naming // X1234567 may be a passport's
		}
		if number.end > done && v.kindOfNumber(text, number, place) == hidden {
			done = skip(text, number.end, isAlnum)
			parts = append(parts, span{skipBack(text, number.start, isAlnum), done, hidden})
		}
	}
	return parts
}
