package redact

import "strings"

// A memory has what was shown of a report's sources, what was hidden, and where each hidden word stood.
type memory struct {
	shown, hidden strings.Builder
	sightings     map[string][]sighting
	shownWords    map[string]bool
}

// A sighting is a word of a hidden value, in a text without escapes.
type sighting struct {
	text        string
	word, value span
}

// mask replaces the spans of a source, and remembers them.
func (m *memory) mask(text string, spans []span) string {
	for _, s := range spans {
		before := unescaped(text[max(0, s.start-context):s.start]).text
		value := unescaped(s.of(text)).text
		near := before + value + unescaped(ahead(text, s.end, context)).text
		m.hidden.WriteString(value + "\n")
		for word := range wordsOf(value) {
			word.start, word.end = len(before)+word.start, len(before)+word.end
			seen := sighting{near, word, span{len(before), len(before) + len(value), s.secret}}
			if all := m.sightings[word.of(near)]; len(all) == 0 || all[len(all)-1] != seen {
				m.sightings[word.of(near)] = append(all, seen)
			}
		}
	}
	masked := replace(text, spans)
	m.show(unescaped(masked).text)
	return masked
}

func (m *memory) show(text string) {
	m.shown.WriteString(text + "\n")
	for word := range wordsOf(text) {
		m.shownWords[word.of(text)] = true
	}
}

// maskCopies masks the hidden values, and the pieces of them, that a report's text has.
func (m *memory) maskCopies(text string) string {
	var spans []span
	plain := unescaped(text)
	for word := range wordsOf(plain.text) {
		if strings.Contains(m.hidden.String(), word.of(plain.text)) {
			spans = append(spans, m.copyAt(plain.text, word))
		}
	}
	return replace(text, merged(text, plain.original(spans)))
}

// copyAt returns the word with as much of its hidden value as was copied, or an empty span if the word stays.
func (m *memory) copyAt(text string, word span) span {
	phrase, value := word, span{word.start, word.end, true}
	for _, seen := range m.sightings[word.of(text)] {
		if p, v := seen.copiedTo(text, word); p.end-p.start >= phrase.end-phrase.start {
			phrase, value = p, v
		}
	}
	written, copied := word.of(text), strings.TrimSpace(phrase.of(text))
	isAlone := count(copied, isAlnum) <= len(written)+1 && !strings.ContainsAny(copied, `'"=:`)
	if strings.HasPrefix(text[word.end:], "…") { // it was cut, so only what precedes it shows its source
		copied, value.secret, isAlone = text[max(0, word.start-context/4):word.end], true, false
	}
	if isAlone && m.mayBeReportsOwn(written) || !isAlone && strings.Contains(m.shown.String(), copied) {
		return span{}
	}
	return value
}

// mayBeReportsOwn reports whether a word is a small count, an ordinary one, or shown anyway.
func (m *memory) mayBeReportsOwn(word string) bool {
	c := vocabulary("").classOf(word)
	isCount := len(word) <= len("999") && count(word, isDigit) == len(word)
	return isCount || c != 0 && (isLower(word[0]) || !c.has(alsoName)) || m.shownWords[word]
}

// copiedTo returns how far a text agrees with the sighting round the word, and the part of that in the hidden value.
func (s sighting) copiedTo(text string, word span) (phrase, value span) {
	shift := s.word.start - word.start
	agrees := func(i int) bool { return byteAt(text, i) != 0 && byteAt(text, i) == byteAt(s.text, i+shift) }
	for phrase = word; phrase.start > word.start-context && agrees(phrase.start-1); {
		phrase.start--
	}
	for phrase.end < word.end+context && agrees(phrase.end) {
		phrase.end++
	}
	return phrase, span{max(phrase.start, s.value.start-shift), min(phrase.end, s.value.end-shift), s.value.secret}
}
