package redact

import "strings"

// A member is a key with its value: a scalar, or the members of a list or a record.
type member struct {
	// key is the plain name. A list's items have the list's.
	key      string
	scalar   span
	members  []member
	isRecord bool
}

// maxDepth bounds the nesting of records. Anything deeper is masked whole.
const maxDepth = 32

// findRecords finds the values in whatever is printed as keys and values: JSON, Python dicts and rows,
// Java maps and objects, Go structs and protocol buffers. A record may be escaped, and may be cut off.
func findRecords(text, _ string) []span { return recordsIn(text, 0, 0) }

func recordsIn(text string, i, depth int) (spans []span) {
	// What was read and proved no record is read again from its next byte. Past this budget it is masked instead,
	// which keeps the time linear.
	budget := 16 * (len(text) - i)
	for i < len(text) {
		var members []member
		next, loose := i, false
		switch c := text[i]; {
		case opensRecord(text, i):
			members, next = readMembers(text, i+1, depth, closerOf(c))
		case c == ':' && strings.HasSuffix(text[:i], "Row") && byteAt(text, skip(text, i+1, isBlank)) == '\n':
			members, next = readMembers(text, i+1, depth, '}') // Beam's Java Row, one field a line
		case (isQuote(c) || isLower(c)) && !isName(byteAt(text, i-1)):
			members, next = readLoose(text, i, depth)
			loose = true
		}
		if len(members) == 0 {
			if budget -= next - i; budget < 0 && next > i {
				spans, i = append(spans, span{i, next}), next-1
			}
			i++
			continue
		}
		spans, i = append(spans, valuesOf(text, members, loose, depth)...), next
	}
	return spans
}

func opensRecord(text string, i int) bool {
	if !isOpener(text[i]) {
		return false
	}
	name := text[skipBack(text, i, isWord):i]
	if systemTypes[name] || strings.HasSuffix(text[:i], "ErrorMessage=") {
		return false
	}
	key, separator, _ := readKey(text, skipLayout(text, i+1))
	if text[i] == '{' || name == "map" {
		return separator != 0 && byteAt(text, i-1) != '$'
	}
	if separator != '=' || strings.Contains(key, " ") {
		return false
	}
	if name == "" && text[i] == '[' && byteAt(text, i-1) == ' ' { // User [name=…]
		name = text[skipBack(text, i-1, isWord) : i-1]
		return isUpper(byteAt(name, 0)) && isLower(byteAt(name, 1)) && !systemTypes[name]
	}
	return isUpper(byteAt(name, 0)) || name == "namespace" || text[i] == '[' && byteAt(text, i-len(name)-1) == '@'
}

// readLoose reads members without braces: a protocol buffer's fields, or lines out of a JSON object.
// Prose has the same form, as in `exec: "python": not found`, so one alone counts only on a line of its own.
// Without members, the offset says how far it read.
func readLoose(text string, i, depth int) ([]member, int) {
	key, separator, value := readKey(text, i)
	if separator == '=' && byteAt(text, value) == '\'' && text[i:value] == key+"=" && !strings.Contains(key, " ") {
		return readAttributes(text, i)
	}
	if separator != '{' && (separator != ':' || quoteAt(text, value) == "" && !isQuote(text[i]) && !isDigit(byteAt(text, value))) {
		return nil, i
	}
	if isOpener(byteAt(text, value)) && (!isQuote(text[i]) || text[value] == '[' && isUpper(byteAt(text, value+1))) {
		return nil, i // read from its own brace, or a code as in 'operation-1': [QUOTA_EXCEEDED]
	}
	members, next := readMembers(text, i, depth, noCloser)
	if isOpener(byteAt(text, value)) {
		return members, next
	}
	hasString := false
	for _, m := range members {
		hasString = hasString || isQuote(byteAt(text, m.scalar.start-1))
	}
	ownLine := startsLine(text, i) && oneOf(byteAt(text, next), ",\n\x00")
	if len(members) > 1 && hasString || ownLine && (hasString || isQuote(text[i])) {
		return members, next
	}
	if len(members) > 1 {
		return []member{{}}, next // only numbers, as in "size: 3 limit: 2"
	}
	return nil, next
}

// readAttributes reads name='x' age=41, as pydantic prints a model.
func readAttributes(text string, i int) (members []member, next int) {
	for next = i; ; i = next + 1 {
		key, separator, at := readKey(text, i)
		if separator != '=' || strings.Contains(key, " ") {
			break
		}
		var m member
		m, next = readValue(text, at, maxDepth, func(i int) bool { return isBlank(text[i]) || text[i] == '>' })
		m.key = plainName(key)
		if members = append(members, m); byteAt(text, next) != ' ' {
			break
		}
	}
	if len(members) < 2 {
		return nil, next
	}
	return members, next
}

// isLooseMember tells a field from the prose that may follow one.
func isLooseMember(text string, key int, separator byte, value int) bool {
	if separator == '=' || isUpper(text[key]) || byteAt(text, value) == '<' {
		return false
	}
	word := text[value:skip(text, value, isWord)]
	return isQuote(text[key]) || word == strings.ToUpper(word) || emptyValues[word]
}

// skipLayout skips white space and commas, and line breaks that are written as escapes.
func skipLayout(text string, i int) int {
	for {
		i = skip(text, i, func(c byte) bool { return isSpace(c) || c == ',' })
		escape := skip(text[:min(len(text), i+8)], i, isBackslash)
		if escape == i || !oneOf(byteAt(text, escape), "nrt") {
			return i
		}
		i = escape + 1
	}
}

// readKey returns the key at i, its separator (0 if there is no key) and where its value starts.
func readKey(text string, i int) (key string, separator byte, value int) {
	const longestKey = 120
	window := text[:min(len(text), i+longestKey)]
	name, end, isQuoted := quoted(window, i)
	if !isQuoted {
		end = skip(window, i, func(c byte) bool { return isName(c) || c >= 0x80 || c == '$' || c == '@' })
		end = phraseKeyEnd(window, end)
		name = span{i, end}
	}
	if end == i || !isQuoted && isBlank(text[i]) || oneOf(byteAt(text, name.start), ", :([{)]}") { // the latter is what lies between two strings
		return "", 0, i
	}
	key = text[name.start:name.end]
	at := skip(text, end, isBlank)
	switch separator = byteAt(text, at); {
	case separator == '{' && at == end+1 && !isQuoted && key == strings.ToLower(key):
		return key, separator, at
	case separator == '=' && (at == end || isQuoted || byteAt(text, at+1) == ' '):
	case separator == ':' && (isQuoted || at == end && !strings.Contains(key, ".") && byteAt(text, at+1) != '/'):
	default:
		return "", 0, i
	}
	return key, separator, skip(text, at+1, isBlank)
}

// phraseKeyEnd lets a key that ends at end run on for a few words, if "=" follows them.
func phraseKeyEnd(text string, end int) int {
	const mostWords = 4
	for i, words := end, 1; words < mostWords && byteAt(text, i) == ' ' && isWord(byteAt(text, i+1)); words++ {
		if i = skip(text, i+1, isName); strings.HasPrefix(text[i:], "=") || strings.HasPrefix(text[i:], " = ") {
			return i
		}
	}
	return end
}

// noCloser is that of members without braces.
const noCloser = 0

func readMembers(text string, i, depth int, closer byte) (members []member, next int) {
	loose := closer == noCloser
	for {
		start := skipLayout(text, i)
		if isCloser(byteAt(text, start)) && !loose {
			return members, start + 1
		}
		key, separator, at := readKey(text, start)
		if separator == 0 && !loose && len(members) > 0 {
			if rest, end, ok := readRest(text, i, closer); ok {
				members, i = append(members, member{key: members[len(members)-1].key, scalar: rest}), end
				continue
			}
		}
		if separator == 0 || loose && !isLooseMember(text, start, separator, at) {
			return members, i
		}
		var m member
		m, i = readValue(text, at, depth, func(i int) bool {
			if loose {
				return isBlank(text[i]) || text[i] == ',' || isCloser(text[i])
			}
			if text[i] != ',' && (text[i] != ' ' || separator == '=' || !isName(text[start])) {
				return text[i] == closer
			}
			_, following, _ := readKey(text, skip(text, i+1, isBlank))
			return following == separator || following == '{' || text[i] == ',' && oneOf(byteAt(text, i+1), "\r\n")
		})
		m.key = plainName(key)
		members = append(members, m)
	}
}

// readRest reads what stands between a value and the record's next member: a string that was wrapped, or that holds
// quotes or line breaks that nobody escaped. If no member follows, the record was cut off and the text is no part of it.
func readRest(text string, i int, closer byte) (rest span, next int, ok bool) {
	const farthest = 512
	window, start := text[:min(len(text), i+farthest)], skipLayout(text, i)
	if start >= len(window) {
		return span{}, 0, false
	}
	if content, next, ok := quoted(window, start); ok && next > content.end {
		if following := skip(text, next, isSpace); oneOf(byteAt(text, following), string(closer)+`,'"`) {
			return content, next, true
		}
	}
	for next = start + 1; next < len(window) && text[next] != '{' && text[next-1] != '{'; next++ {
		if text[next] != ',' {
			continue
		}
		if key := skip(window, next+1, isSpace); quoteAt(text, key) != "" {
			if _, separator, _ := readKey(text, key); separator == ':' {
				return span{start, max(start, skipBack(text, next, func(c byte) bool { return isQuote(c) || isBackslash(c) }))}, next, true
			}
		}
	}
	return span{}, 0, false
}

// readValue reads the value at i. One without quotes or brackets runs to the end of the line, or to where ends says.
func readValue(text string, i, depth int, ends func(int) bool) (value member, next int) {
	if content, next, ok := quoted(text, i); ok {
		return member{scalar: content}, next
	}
	if strings.HasPrefix(text[i:], "...") { // whoever printed the record left something out
		return member{}, i + len("...")
	}
	if depth < maxDepth && i < len(text) && !strings.HasPrefix(text[i:], Mask) {
		if opener := skip(text, i, isWord); opener < len(text) && opensRecord(text, opener) {
			members, next := readMembers(text, opener+1, depth+1, closerOf(text[opener]))
			return member{members: members, isRecord: true}, next
		}
		if text[i] == '[' {
			return readList(text, i+1, depth+1)
		}
	}
	end, open := i, 0
	for ; end < len(text) && text[end] != '\n'; end++ {
		if open == 0 && (ends(end) || strings.HasPrefix(text[end:], `\n`)) {
			break
		}
		switch c := text[end]; {
		case isOpener(c):
			open++
		case isCloser(c) && open > 0:
			open--
		case isQuote(c) && open > 0 && oneOf(text[end-1], "([{ "): // brackets in a string count for nothing
			_, next, _ := quoted(text, end)
			end = next - 1
		}
	}
	return member{scalar: span{i, max(i, skipBack(text, end, isSpace))}}, end
}

func readList(text string, i, depth int) (list member, next int) {
	for {
		start := skipLayout(text, i)
		if isCloser(byteAt(text, start)) {
			return list, start + 1
		}
		// A list that was cut off must not swallow the text after it.
		if between := text[i:start]; start == len(text) || len(list.members) > 0 && between != " " && !strings.Contains(between, ",") {
			return list, i
		}
		var item member
		item, i = readValue(text, start, depth, func(i int) bool { return text[i] == ',' || isCloser(text[i]) })
		list.members = append(list.members, item)
	}
}

// valuesOf returns the values to mask in a record, which may be only part of an error body.
func valuesOf(text string, record []member, partial bool, depth int) (spans []span) {
	keeps, isDetail := keptKeys(text, record, partial), isErrorDetail(text, record)
	var visit func(m member, kept bool)
	visit = func(m member, kept bool) {
		value := text[m.scalar.start:m.scalar.end]
		switch {
		case m.isRecord && !isDetail:
			spans = append(spans, valuesOf(text, m.members, kept, depth+1)...)
		case len(m.members) > 0:
			for _, item := range m.members {
				visit(item, kept)
			}
		case kept && depth < maxDepth:
			spans = append(spans, recordsIn(text[:m.scalar.end], m.scalar.start, depth+1)...)
		case !absentValues[value] && !resourceName.MatchString(value):
			spans = append(spans, m.scalar)
		}
	}
	for _, m := range record {
		visit(m, keeps(m))
	}
	return spans
}
