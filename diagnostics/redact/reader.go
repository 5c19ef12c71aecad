package redact

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	// resumesTrace ends a record that was cut off.
	resumesTrace = lazyregexp.New(`^\n(?:\n|\s+at \w|  File "|Caused by|Traceback)`)
	// namesWhatIsQuoted matches the words after a string that say it is a name.
	namesWhatIsQuoted = lazyregexp.New(`^ (?:` + anyOf("named") + `|is not defined|is a required|not in index)\b`)
	// reportsFailure matches the start of an error's message, or of a mail server's reply, in any field.
	reportsFailure = lazyregexp.New(`^(?:Invalid|Unknown|Missing|Failed to|Unable to|Cannot|No such|[45]\.\d\.\d+) `)
	closers        = [256]byte{'{': '}', '[': ']', '(': ')'}
)

// A reader splits a text into tokens, and gives each its place: a class, set by the words and brackets before it.
type reader struct {
	vocabulary
	whole  string
	tokens []span
	// namesEnd is the end of a path or a line of code, in which every token is a name.
	namesEnd int
}

// A scope is a text, a quoted string or a pair of brackets.
type scope struct {
	// base is the place of a value that nothing is said of, and next that of the coming one.
	base, next class
	// closer is the bracket that ends the scope, if one does.
	closer byte
	depth  int
}

// read reads from i to the end of the scope, and returns the offset after that.
func (r *reader) read(text string, i int, s scope) int {
	const maxDepth = 24
	for i < len(text) {
		c := text[i]
		switch content, next := quoted(text, i); {
		case s.closer != 0 && (c == s.closer || c == '\n' && resumesTrace.MatchString(ahead(text, i, context))):
			return i + 1
		case next > 0 && s.depth >= maxDepth:
			r.tokens, i = append(r.tokens, span{content.start, content.end, hidden}), next
		case next > 0:
			i = r.readQuoted(text, content, next, &s)
		case wordEnd(text, i) > i:
			i = r.readToken(text, i, &s)
		case closers[c] != 0 && s.depth < maxDepth:
			at := s.placeInBrackets(text, i)
			i, s.next = r.read(text, i+1, scope{at, at, closers[c], s.depth + 1}), s.base
		default:
			s.next, i = s.placeAfterMark(text, i), i+1
		}
	}
	return i
}

// placeInBrackets returns the place inside the brackets at i: s.next, weakened for a call's arguments or a data row.
func (s *scope) placeInBrackets(text string, i int) class {
	switch isRow := text[i] == '(' || text[i] == '[' && s.closer == ']'; {
	case isAlnum(byteAt(text, i-1)) && !s.next.has(record):
		return 0
	case text[i] == '{', isRow && isQuote(byteAt(text, i+1)):
		return s.next &^ (naming | measure)
	case isRow && isDigit(byteAt(text, i+1)):
		return s.next &^ naming
	}
	return s.next
}

// placeAfterMark returns the place after the space or punctuation at i.
func (s *scope) placeAfterMark(text string, i int) class {
	before, c, after := byteAt(text, i-1), text[i], byteAt(text, i+1)
	endsField := s.next.has(record) && s.closer == 0 && !oneOf(before, "=: ")
	switch {
	case oneOf(c, "\n\r;&?|,"), c == '.' && after <= ' ', c == '<' && after == '/', c == ' ' && endsField:
		return s.base
	case c == '=' && before == ')': // Key (name)=(value)
		return record | personal
	case c == ':' && s.next.has(message) && !s.next.has(generic): // "Error 1045" has a code, "Error: 1045" not
		return s.next &^ measure
	case c == '$' && count(ahead(text, i, len("$1.5")), isDigit) > 1: // an amount, unlike the parameter $1
		return s.next | personal
	}
	return s.next
}

// readQuoted reads a quoted string that ends before next, and returns where to read on.
func (r *reader) readQuoted(text string, content span, next int, s *scope) int {
	value, first, namesEnd := content.of(text), len(r.tokens), r.namesEnd
	sign := skip(text, next, isBlank)
	valueStart := min(skip(text, sign+1, isBlank), len(text))
	isField := oneOf(byteAt(text, sign), ":=") && (!s.next.has(naming) || s.closer == '}') &&
		(s.closer != 0 || oneOf(byteAt(text, valueStart), `"'\{[0123456789`))
	at := class(0)
	if !isField {
		at = s.placeInQuotes(value, ahead(text, next, context), next > content.end)
	}
	r.namesEnd = 0 // a string in a line of code is data
	r.read(text[:content.end], content.start, scope{at, at, 0, s.depth + 1})
	isMessage := !at.has(record) && (s.closer != 0 || at.has(message|naming) && !at.has(generic))
	if r.namesEnd, s.next = namesEnd, s.base; shouldMaskWhole(value, r.tokens[first:], isMessage) {
		r.tokens = append(r.tokens[:first], span{content.start, content.end, hidden})
	}
	if isField {
		s.startValue(r.placeOfValue(value, 0))
		return valueStart
	}
	return next
}

// placeInQuotes returns the place of a quoted value, which its own form and the words after it can change.
func (s *scope) placeInQuotes(value, after string, isClosed bool) class {
	isCapitalised := isUpper(byteAt(value, 0)) && isAll(value[1:], isLower)
	isRow := s.base.has(naming) && !isLower(byteAt(value, 0)) // and no list of columns
	switch {
	case !isClosed, isRow, s.closer == '}' && isCapitalised: // {'host': 'Novak'}
		return s.next &^ (naming | measure)
	case byteAt(after, 0) == ' ' && namesWhatIsQuoted.MatchString(after):
		return s.next | naming
	case s.next&(record|personal) == record && reportsFailure.MatchString(value):
		return message
	case len(value) > len("12345678") && !s.next.has(naming): // "line" may count 7, but not quote a phone number
		return s.next &^ measure
	}
	return s.next
}

// startValue sets the place of a field's value. In brackets, that of a record lasts until the next field.
func (s *scope) startValue(at class) {
	if s.next = at; s.closer != 0 {
		s.base = at & record
	}
}

// readToken reads the word, number or name at i, and returns where to read on.
func (r *reader) readToken(text string, i int, s *scope) int {
	t := span{start: i, end: tokenEnd(text, i)}
	if end := frameEnd(text, t); end > 0 {
		indent := text[skipBack(text, i, isBlank):i]
		if s.next = s.base; t.of(text) == "File" && strings.HasPrefix(text[end:], "\n  "+indent) { // a line of source
			r.namesEnd = skip(text, end+1, func(c byte) bool { return c != '\n' })
		}
		return end
	}
	if i >= r.namesEnd && oneOf(byteAt(text, t.end), ":/+") && byteAt(text, t.end+1) > ' ' {
		r.namesEnd = i + len(resource.FindString(ahead(text, i, reach)))
	}
	return r.readWord(text, t, s)
}

// readWord adds the token at t, sets the place of the next one, and returns where to read on.
func (r *reader) readWord(text string, t span, s *scope) int {
	i, at, after := t.start, s.next, byteAt(text, t.end)
	name, valueStart, isFlag := t.of(text), s.fieldValueStart(text, t), strings.HasSuffix(text[:i], "--")
	isLetterFlag := len(name) == 1 && byteAt(text, i-1) == '-'
	switch {
	case i < r.namesEnd, oneOf(after, "=<>~") && byteAt(text, t.end+1) == '=': // zorb==1.2
		at = naming | at&measure
	case isFlag, isLetterFlag:
		at = naming | fieldName
	case valueStart > 0:
		at = fieldName
	case s.depth == 0:
		at |= unquoted
	}
	switch isHidden := r.addToken(text, t, at); {
	case i < r.namesEnd:
		s.next = s.base | r.classOf(name)&measure
	case valueStart > 0 && oneOf(byteAt(text, i-1), "?&"), isLetterFlag && oneOf(name[0], "pPw"): // a query, -p secret
		s.next, t.end = record, max(valueStart, skip(text, t.end, isBlank))
	case valueStart > 0 && (isFlag || s.base&(option|naming) == option|naming): // --a=b, or a=b in experiments
		s.next, t.end = r.placeOfValue(name, option), valueStart
	case valueStart > 0:
		s.startValue(r.placeOfValue(name, 0))
		return valueStart
	case at.has(record), isHidden && at.has(personal): // the value may have more words
	case at.has(naming) && oneOf(after, `:/\`) && byteAt(text, t.end+1) > ' ' && !r.classOf(name).has(personal):
		// The name goes on, as in project:dataset.
	default:
		s.next = r.placeAfter(name, s.next&^option) | s.base&(option|record)
	}
	return t.end
}

// fieldValueStart returns where the value starts if the token is the name of a field, and otherwise 0.
func (s *scope) fieldValueStart(text string, t span) int {
	sign := skip(text[:min(len(text), t.end+1)], t.end, isBlank)
	c, start := byteAt(text, sign), skip(text, sign+1, isBlank)
	switch {
	case isDigit(text[t.start]):
	case c == '=' && byteAt(text, start) != '=', c == ':' && s.isFieldColon(text, t, start),
		c == '>' && byteAt(text, t.start-1) == '<' && strings.Contains(ahead(text, sign, reach), "</"+t.of(text)):
		return start
	}
	return 0
}

// isFieldColon reports whether the colon after t is that of "name: value", and not of a sentence or a URL.
func (s *scope) isFieldColon(text string, t span, valueStart int) bool {
	before, first := byteAt(text, skipBack(text, t.start, isBlank)-1), byteAt(text, skip(text, valueStart, isBackslash))
	mayBeField := s.closer == '}' || before == '\n' && isLower(text[t.start])
	isMember := s.closer == '}' && (oneOf(before, "{,\n") || s.next.has(record))
	isTight := valueStart == t.end+1 && !isDigit(first)
	isPlain := text[t.end] == ':' && first != '/' && !strings.Contains(t.of(text), ".")
	return mayBeField && (isQuote(first) || isPlain && (isMember || isTight))
}
