package redact

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A level is how likely a place in a text is to hold data. The higher it is, the less may stay there.
type level int

const (
	// inName is a name of code or of a resource. It need not be made of known words.
	inName level = iota
	// inSentence allows a lone lower-case word that is not known.
	inSentence
	// inQuotes is inside quotes or brackets. It allows known words and small numbers.
	inQuotes
	// afterPerson follows a word such as "customer". It allows known words.
	afterPerson
	// inRecord is the value of a field. It allows nulls and constants of code.
	inRecord
)

// A place is a level, and what the words before say of the next value.
type place struct {
	level level
	cue   class
}

// A scope is the state of reading a text, a quoted string or a pair of brackets.
type scope struct {
	// base is the place of a value that nothing is said of, and next that of the coming one.
	base, next place
	// closer is the bracket that ends the scope, if one does.
	closer byte
	// lasting is set while the value of a field goes on past spaces.
	lasting bool
	// said is the classes of the words so far in the line.
	said class
	// path is set inside a URL or the path of a resource, and is the place of its segments.
	path  *place
	depth int
}

// A reader splits a text into tokens, and judges each by its place.
type reader struct {
	*vocabulary
	tokens      []token
	hasGoFrames bool
}

// findUnknown finds the values in a text that are not known to be safe.
func findUnknown(words *vocabulary, text, optionName string) []span {
	r, first := reader{vocabulary: words, hasGoFrames: strings.Contains(text, ".go:")}, place{level: inSentence}
	if optionName != "" {
		first.cue = words.cueOf(optionName, 0) | option
	}
	base := first
	if strings.ContainsAny(text, " \n") {
		base.cue &= option // the name of a query or a document says nothing of each word in it
	}
	r.read(text, 0, &scope{base: base, next: first})
	return hiddenOf(text, r.tokens)
}

// read reads from i to the end of the scope, and returns the offset after that.
func (r *reader) read(text string, i int, s *scope) int {
	const deepest, longestFrame = 24, 600
	for i < len(text) {
		c := text[i]
		opensQuote := !isAlnum(c) && quoteAt(text, i) != "" || isQuote(byteAt(text, i+1)) && oneOf(c, "bufr")
		switch {
		case c == s.closer && c != 0, c == '\n' && s.closer != 0 && resumesTrace.MatchString(ahead(text, i, 16)):
			return i + 1
		case c == '\n' && r.hasGoFrames && goFrame.MatchString(ahead(text, i, longestFrame)):
			i += len(goFrame.FindString(ahead(text, i, longestFrame)))
		case c == '[' && maskAt(text, i) != "":
			i += len(maskAt(text, i))
		case opensQuote && s.depth < deepest:
			i = r.readQuoted(text, i, s)
		case isOpener(c) && s.depth < deepest:
			inner := s.inner(text, i)
			inner.closer = closerOf(c)
			i = r.read(text, i+1, inner)
			s.endValue()
		case wordEnd(text, i) > i || isCharacterCode(text, i):
			i = r.readToken(text, i, s)
		default:
			i = s.readPunctuation(text, i)
		}
	}
	return i
}

// resumesTrace ends a record that was cut off.
var resumesTrace = lazyregexp.New(`^\n(?:\n|\s+at \w|  File "|Caused by|Traceback)`)

// inner returns the scope of the string or the brackets that open at i.
func (s *scope) inner(text string, i int) *scope {
	p := s.next
	isCall := isOpener(text[i]) && isAlnum(byteAt(text, i-1))
	if isCall && p.level < inRecord {
		p.cue = 0
	}
	isTuple := text[i] == '(' && (isQuote(byteAt(text, i+1)) || isDigit(byteAt(text, i+1)))
	if isTuple || text[i] == '{' {
		p.cue &^= naming
	}
	if isRowOfList := text[i] == '[' && s.closer == ']'; isRowOfList && isQuote(byteAt(text, i+1)) {
		p.cue &^= naming | measure
	}
	if p.level != inName || !isOpener(text[i]) {
		p.level = max(p.level, inQuotes)
	}
	return &scope{base: p, next: p, depth: s.depth + 1}
}

func (s *scope) endValue() {
	if s.path = nil; !s.lasting {
		s.next = s.base
	}
}

// valueAfterColon returns where the value starts if the colon makes the token the name of a field, and otherwise 0.
func (s *scope) valueAfterColon(text string, t span, colon int) int {
	after, before := byteAt(text, colon+1), byteAt(text, skipBack(text, t.start, isBlank)-1)
	start := skip(text, colon+1, isBlank)
	isQuoted, isTight := quoteAt(text, start) != "", start == colon+1 && after != '/' && !isDigit(after)
	inBraces := s.closer == '}' && (oneOf(before, "{,\n") && after != '/' || isQuoted || isTight || s.lasting)
	isField := !strings.Contains(t.of(text), ".") && (colon == t.end || isQuoted)
	startsLine := before == '\n' && isLower(text[t.start]) && (isQuoted || isTight)
	if inBraces && isQuoted || isField && (inBraces || startsLine) {
		return start
	}
	return 0
}

// endsLine reports whether two bytes start a line break, written out or escaped, or a closing tag.
func endsLine(c, after byte) bool {
	return c == '\n' || c == '\\' && after == 'n' || c == '<' && after == '/'
}

// separatesValues reports whether the byte c, between two others, ends the value that is being read.
func (s *scope) separatesValues(before, c, after byte) bool {
	if isBlank(c) {
		return s.path != nil || s.next.level == inRecord && !oneOf(before, "=: ")
	}
	return oneOf(c, ";&?|,") || c == '.' && isSpace(after)
}

// readPunctuation notes what the byte at i says of the next token, and returns where to read on.
func (s *scope) readPunctuation(text string, i int) (next int) {
	c, before, after := text[i], byteAt(text, i-1), byteAt(text, i+1)
	isEscape := c == '\\' && oneOf(after, "nrt")
	switch {
	case endsLine(c, after):
		s.lasting, s.said = s.lasting && s.closer != 0, 0
		s.endValue()
	case c == '=' && before == ')': // Key (name)=(value)
		s.next = place{inRecord, personal}
	case oneOf(c, "=<>") && after == '=':
		s.next.cue |= measure
	case c == ':' && s.next.cue.has(message) && !s.next.cue.has(generic): // "Error 1045" has a code, "Error: 1045" not
		s.next.cue &^= measure
	case c == '$' && isDigit(after), c == '@' && before == ' ' && isLower(after):
		s.next.cue |= personal
	case s.separatesValues(before, c, after):
		s.endValue()
	}
	if isEscape {
		return i + 2
	}
	return i + 1
}

// namesWhatIsQuoted matches the words after a string that say it is a name.
var namesWhatIsQuoted = lazyregexp.New(`^ (?:object|column|field|table|module|attribute|option|parameter|` +
	`is not defined|is a required|not in index|executable)\b`)

// hidesWhole reports whether a quoted string, with its place and its tokens, is to be masked as one value.
// What is mostly data is one value, unless it has a structure that a diagnosis may need.
// So is a person's own sentence, which is not the argument or the message of an error.
func (s *scope) hidesWhole(value string, at place, tokens []token) bool {
	hidden := 0
	for _, t := range tokens {
		if t.kind == unsafe {
			hidden++
		}
	}
	isMessage := at.cue.has(message) && !at.cue.has(generic) || strings.ContainsAny(value, `:'"`) ||
		at.level == inName || s.closer != 0 && at.level != inRecord
	isData := 2*hidden > len(tokens) || hidden > 0 && !isMessage
	return isData && !strings.ContainsAny(value, "{[") && !strings.Contains(value, "://") && !HasMask(value)
}

// readQuoted reads the quoted string that starts at i, and returns where to read on.
func (r *reader) readQuoted(text string, i int, s *scope) (next int) {
	content, next, _ := quoted(text, i)
	value, inner, first := content.of(text), s.inner(text, i), len(r.tokens)
	afterColon := skip(text, skip(text, next, isBlank)+1, isBlank)
	startsValue := oneOf(byteAt(text, afterColon), `"'\{[0123456789`)
	isKey := oneOf(byteAt(text, skip(text, next, isBlank)), ":=") && (s.closer != 0 || startsValue) &&
		s.base.level != inName && !s.next.cue.has(naming)
	// A list that is said to be of columns may be a row of them.
	isCell := s.base.cue.has(naming) && (isDigit(byteAt(value, 0)) || isUpper(byteAt(value, 0)))
	if isCell {
		inner.base.cue &^= naming
	}
	isName := s.next.cue.has(naming) && !isCell || namesWhatIsQuoted.MatchString(ahead(text, next, 20))
	switch {
	case isKey:
		inner.base = place{level: inQuotes}
	case isName && inner.base.level == inQuotes && next > content.end && !s.next.cue.has(personal):
		inner.base.level = inName
	}
	inner.next = inner.base
	r.read(text[:content.end], content.start, inner)
	if s.hidesWhole(value, inner.base, r.tokens[first:]) {
		r.tokens = append(r.tokens[:first], token{span: content, kind: unsafe})
	}
	if s.endValue(); isKey {
		s.startValue(r.cueOf(value, 0), false)
		return min(afterColon, len(text))
	}
	return next
}

// startValue sets the place of a field's value from what its name says.
func (s *scope) startValue(name class, isElement bool) {
	s.next, s.lasting = place{inRecord, name}, s.closer != 0 || isElement
	if name.has(naming|measure|message|option) && !name.has(personal) {
		s.next.level, s.lasting = max(min(s.base.level, inQuotes), inSentence), false
	}
}

func (r *reader) readToken(text string, i int, s *scope) (next int) {
	if end := r.skipFrame(text, i); end > i {
		s.lasting = false
		s.endValue()
		return end
	}
	t := token{span: span{start: i, end: tokenEnd(text, i)}}
	if login := strings.IndexByte(t.of(text), '@'); login > 0 && (s.path == &hostOfURL || s.path == &hostOfWebURL) {
		t.end = i + login // the host is no part of the password
	}
	word := t.of(text)
	if valueStart, isElement := s.keyEnd(text, t.span); valueStart > 0 {
		if r.judge(text, t, place{level: inSentence}).kind != unsafe {
			r.tokens = r.tokens[:len(r.tokens)-1] // so that it goes with no value
		}
		name := r.cueOf(word, 0)
		if strings.HasSuffix(text[:i], "--") || s.base.cue.has(option) && s.base.cue.has(naming) {
			name |= option
		}
		s.startValue(name, isElement)
		return valueStart
	}
	at := s.placeOf(text, t.span)
	t = r.judge(text, t, at)
	s.followHost(text, t.span)
	switch {
	case s.next.level == inRecord:
	case t.kind == unsafe && at.cue.has(personal): // the value may have more words
	case byteAt(text, t.end) == ':' && isLetter(byteAt(text, t.end+1)) && s.next.cue.has(naming): // project:dataset
	case byteAt(text, t.end) == ',' && s.next.cue.has(option): // a list
	case t.class != 0:
		s.next = place{s.base.level, s.base.cue&option | (s.next.cue&^option).then(word, t.class)}
	default:
		s.next = place{s.base.level, s.base.cue&option | r.cueOf(word, s.next.cue&^option)}
	}
	return t.end
}

// keyEnd returns where the value starts if the token is the name of a field, and otherwise 0.
func (s *scope) keyEnd(text string, t span) (valueStart int, isElement bool) {
	isPartition := s.path != nil && byteAt(text, t.start-1) == '/'
	if s.base.level == inName || isPartition || isDigit(text[t.start]) {
		return 0, false
	}
	sign := skip(text[:min(len(text), t.end+1)], t.end, isBlank)
	after, before := byteAt(text, sign+1), byteAt(text, skipBack(text, t.start, isBlank)-1)
	switch byteAt(text, sign) {
	case '=':
		if after != '=' {
			return skip(text, sign+1, func(c byte) bool { return sign > t.end && isBlank(c) }), false
		}
	case ':':
		return s.valueAfterColon(text, t, sign), false
	case '>':
		if before == '<' && strings.HasPrefix(text[skipTo(text, sign, "<\n"):], "</") {
			return sign + 1, true
		}
	}
	return 0, false
}
