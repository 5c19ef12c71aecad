package redact

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// elision marks where a report cut a text.
const elision = "…"

// A source is a text as it was logged, and the parts of it that are masked.
type source struct {
	text  string
	spans []span
}

// maskQuotes masks a finding's quotes. Their lines are copies, so each loses at least what its event loses there.
func (m *memory) maskQuotes(quotes, masked []diagnostics.Quote) {
	for i, quote := range quotes {
		spans, offset := m.findWords(quote.Text), 0
		for line := range strings.Lines(quote.Text) {
			piece := strings.Trim(line, elision+" \t\r\n")
			if strings.Contains(line, elision) || m.hasHiddenWord(piece) {
				spans = append(spans, m.findCopied(piece, offset+strings.Index(line, piece))...)
			}
			offset += len(line)
		}
		masked[i].Text = replace(quote.Text, merged(quote.Text, spans))
	}
}

func (m *memory) hasHiddenWord(text string) bool {
	for at := range wordsOf(text) {
		if m.words[at.of(text)].hidden {
			return true
		}
	}
	return false
}

// findCopied returns what is masked of a piece wherever it was logged, as spans of a text that has it at the offset.
func (m *memory) findCopied(piece string, offset int) (spans []span) {
	if piece == "" {
		return nil
	}
	for _, logged := range m.sources {
		rest := logged.spans
		for start := range occurrences(logged.text, piece) {
			for len(rest) > 0 && rest[0].end <= start {
				rest = rest[1:]
			}
			for _, s := range rest {
				if s.start >= start+len(piece) {
					break
				}
				spans = append(spans, span{
					offset + max(s.start-start, 0), offset + min(s.end-start, len(piece)), s.secret,
				})
			}
		}
	}
	return spans
}
