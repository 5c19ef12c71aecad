package redact

import (
	"slices"
	"strings"
)

// A memory has what was shown of a report's sources, what was hidden, and where each hidden word stood.
type memory struct {
	shown, hidden strings.Builder
	sightings     map[string][]sighting
}

// A sighting is the text round a hidden word, without escapes, and how many bytes of each side are hidden with it.
type sighting struct {
	before, after             string
	hiddenBefore, hiddenAfter int
	secret                    bool
}

// mask replaces the spans of a source, and remembers them.
func (m *memory) mask(text string, spans []span) string {
	for _, s := range spans {
		before := unescaped(text[max(0, s.start-context):s.start]).text
		value := unescaped(s.of(text)).text
		near := before + value + unescaped(ahead(text, s.end, context)).text
		start, end := len(before), len(before)+len(value)
		for word := range split(near, wordEnd) {
			if word.end <= start || word.start >= end { // a value may start or end inside a word, as in mysql -pSecret
				continue
			}
			seen := sighting{
				near[max(0, word.start-context):word.start], ahead(near, word.end, context),
				min(word.start-start, context), min(end-word.end, context), s.secret,
			}
			if all := m.sightings[word.of(near)]; !slices.Contains(all[max(0, len(all)-8):], seen) { // data repeats
				m.sightings[word.of(near)] = append(all, seen)
				m.hidden.WriteString(word.of(near) + " ")
			}
		}
	}
	masked := replace(text, spans)
	m.shown.WriteString(unescaped(masked).text + "\n")
	return masked
}

// maskCopies masks the hidden values, and the pieces of them, that a report's text has.
func (m *memory) maskCopies(text string) string {
	var spans []span
	plain := unescaped(text)
	for word := range split(plain.text, wordEnd) {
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
	if isCount || c != 0 && (isLower(word[0]) || !c.has(alsoName)) {
		return true
	}
	for end, shown := 0, m.shown.String(); strings.Contains(shown[end:], word); {
		start := end + strings.Index(shown[end:], word)
		if end = wordEnd(shown, start); end-start == len(word) && !isAlnum(byteAt(shown, start-1)) {
			return true
		}
	}
	return false
}

// copiedTo returns how far a text agrees with the sighting round the word, and the part of that in the hidden value.
func (s sighting) copiedTo(text string, word span) (phrase, value span) {
	left, right := 0, 0
	for left < len(s.before) && byteAt(text, word.start-left-1) == s.before[len(s.before)-left-1] {
		left++
	}
	for right < len(s.after) && byteAt(text, word.end+right) == s.after[right] {
		right++
	}
	phrase = span{start: max(word.start-left, 0), end: min(word.end+right, len(text))}
	return phrase, span{max(phrase.start, word.start-s.hiddenBefore), min(phrase.end, word.end+s.hiddenAfter), s.secret}
}
