package redact

import (
	"strings"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	versioned   = lazyregexp.New(`\.so\b|[-_]v?\d+\.\d|[-_]v\d+$`)
	jobID       = lazyregexp.New(`^\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d-\d+$`)
	uuid        = lazyregexp.New(`(?i)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`)
	javaPackage = lazyregexp.New(`^(?:com|org|net|io)\.\w+\.`)
	// document matches the files that may be named after a person.
	document = lazyregexp.New(`\.(?:pdf|jpe?g|png|tiff?|dcm|docx?|xlsx?|csv|json|txt|eml|mp[34]|wav|zip)$`)
	// wordAndNumber matches the passwords that people make up, and sizeInBits the names of types that look like them.
	wordAndNumber = lazyregexp.New(`^(?:[A-Z][a-z]{3,}\d\d+|[a-z]{4,}\d{3,}|(?i:pass[a-z]*|secret|admin)\d+)$`)
	sizeInBits    = lazyregexp.New(`\D(?:16|32|64|128|256|31\d|512)$`)
	// numberInName matches digits with the punctuation between them.
	numberInName = lazyregexp.New(`\d(?:[\d.-]*\d)?`)
)

const shortestWord = 3

// countParts counts a name's known words, its unknown ones, and those among them that look like a person's.
func (v *vocabulary) countParts(name string) (known, unknown, capitalised int) {
	for part := range partsOf(name) {
		word, c := part.of(name), v.classOf(part.of(name))
		isSeparate := !isAlnum(byteAt(name, part.start-1)) && !isAlnum(byteAt(name, part.end))
		isEnding := len(word) > 1 && isSeparate && part.end == len(name) // .py, _id
		isTitle := isUpper(word[0]) && isLower(byteAt(word, 1))
		switch isKnown := c != 0 && !c.has(alsoName); {
		case isKnown && (len(word) >= shortestWord || isEnding):
			known++
		case !isKnown && isTitle && isSeparate && !isQualified(name):
			capitalised, unknown = capitalised+1, unknown+1
		case c == 0 && len(word) >= shortestWord:
			unknown++
		}
	}
	return known, unknown, capitalised
}

// isQualified reports whether a name starts with a package, as com.shop.Order does.
func isQualified(name string) bool { return isLower(name[0]) && strings.Count(name, ".") > 1 }

// kindOfName judges a token of several parts by its letters. It is a name of code if enough of them are known words.
func (v *vocabulary) kindOfName(name string, at place) kind {
	known, unknown, capitalised := v.countParts(name)
	hasDigits := count(name, isDigit) > 0
	isPassword := hasPasswordSymbols(name) && (unknown > 0 || hasDigits && len(name) > len("PKCS#12"))
	isRelease := hasDigits && (v.ruleWords[strings.ToLower(name)] || versioned.MatchString(name))
	switch {
	case isForeign(name), capitalised > 1, isPassword && !isRelease, unknown > 1 && document.MatchString(name):
		return unsafe
	case at.level == inName || at.level < afterPerson && (isRelease || unknown > 1 && javaPackage.MatchString(name)):
		return safe
	case hasDigits && wordAndNumber.MatchString(name) && !sizeInBits.MatchString(name):
		return unsafe
	}
	return kindByParts(name, at, known, unknown, capitalised)
}

// isForeign reports whether a name has characters beyond ASCII, as they are or as escapes.
func isForeign(name string) bool {
	return isCharacterCode(name, strings.IndexAny(name, `\%`)) || utf8.RuneCountInString(name) < len(name)
}

func hasPasswordSymbols(name string) bool {
	return strings.ContainsAny(name, "!#^*~") && !isQualified(name)
}

// kindByParts judges a name of no telling shape by the counts of its parts, as countParts returns them.
func kindByParts(name string, at place, known, unknown, capitalised int) kind {
	hasDigits := count(name, isDigit) > 0
	isConstant := known > 1 && !at.cue.has(personal) && (!hasDigits || at.cue.has(generic))
	isShortCode := unknown == 0 || count(name, isLetter) <= shortestWord || at.cue.has(measure) // F58, or an id
	switch {
	case at.level == inRecord && !isConstant, at.level >= afterPerson && (unknown > 0 || known == 0):
		return unsafe
	case known == 0 && hasDigits && isShortCode:
		return weak
	case capitalised > 0, unknown > known && (known == 0 || unknown > 1):
		return unsafe
	}
	return safe
}

// shortestID is the least length of a job's id, a trace's id or a UUID.
const shortestID = 20

// isShownWhole reports whether a token is an image's tag, an id or one of Beam's classes, which only look generated.
func isShownWhole(text string, t span, at place) bool {
	name := t.of(text)
	isImageTag := at.level == inName && byteAt(text, t.start-1) == ':' && name == strings.ToLower(name)
	isID := len(name) >= shortestID && (jobID.MatchString(name) || at.cue.has(measure) && isHex(name))
	return isImageTag || isID || strings.HasPrefix(name, "org.apache.")
}

// unsafeParts returns the generated words and the long numbers in a name whose letters are safe.
func (v *vocabulary) unsafeParts(text string, t span, at place) (parts []token) {
	const shortestHash = 12
	name := t.of(text)
	hide := func(start, end int) {
		start, end = skipBack(name, start, isAlnum), skip(name, end, isAlnum)
		parts = append(parts, token{span: span{start: t.start + start, end: t.start + end}, kind: unsafe})
	}
	if isShownWhole(text, t, at) {
		return nil
	}
	hasDigits := count(name, isDigit) > 0 && at != hostOfURL
	if hasDigits && len(name) >= shortestID && uuid.MatchString(name) {
		ids := uuid.FindAllStringIndex(name, -1)
		hide(ids[0][0], ids[len(ids)-1][1])
		return parts
	}
	for w := range wordsOf(name) {
		word := w.of(name)
		isHash := len(word) >= shortestHash && isHex(word) && count(word, isLetter) > 0
		if (isHash || looksRandom(word)) && !v.isMostlyKnown(word) {
			hide(w.start, w.end)
		}
	}
	if !hasDigits {
		return parts
	}
	for _, n := range numberInName.FindAllStringIndex(name, -1) {
		isShort := n[1]-n[0] <= len("3.11") && at.level != afterPerson
		if !isShort && v.kindOfNumber(text, span{start: t.start + n[0], end: t.start + n[1]}, at) == unsafe {
			hide(n[0], n[1])
		}
	}
	return parts
}

func isHex(text string) bool { return strings.Trim(text, "0123456789abcdef-") == "" }

// isMostlyKnown tells a name such as ToInt64Fn from a generated one.
func (v *vocabulary) isMostlyKnown(word string) bool {
	known := 0
	for part := range partsOf(word) {
		if letters := part.of(word); len(letters) > 1 && v.classOf(letters) != 0 {
			known += len(letters)
		}
	}
	return 4*known >= 3*count(word, isLetter) && count(word, isLetter) > count(word, isDigit)/2
}
