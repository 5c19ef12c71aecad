// Package redact masks credentials and personal data in text from logs.
// It keeps quotes, structure and names, so that masked text can still be diagnosed.
package redact

import (
	"cmp"
	"crypto/rand"
	"regexp"
	"slices"
	"strings"
)

// Mask stands in for a value.
const Mask = "[masked]"

// Options say what to mask besides credentials.
type Options struct {
	// Personal adds values inside records, values quoted by parse errors, hot keys, e-mail addresses and card numbers.
	Personal bool
	// Patterns are a team's own. Whatever one matches is masked.
	Patterns []*regexp.Regexp
	// Key keys the digests. If it is empty, a random one is used.
	Key []byte
}

// A Redactor masks text. It is safe for concurrent use.
type Redactor struct {
	finders []finder
	key     []byte
}

// A finder returns the parts of a text to mask. It also gets the text in lower case, to look for literals in.
type finder func(text, lower string) []span

type span struct{ start, end int }

// New returns a Redactor that masks credentials and whatever the options add.
func New(options Options) *Redactor {
	finders := []finder{findAssignments, findAll(credentialPatterns), findKeyLines}
	if options.Personal {
		finders = append(finders, findRecords, findQuotedValues, findAll(personalPatterns),
			findSQLValues, findElements, findSeries, findAddresses, findCards)
	}
	for _, pattern := range options.Patterns {
		finders = append(finders, findMatches(pattern))
	}
	if len(options.Key) == 0 {
		options.Key = []byte(rand.Text())
	}
	return &Redactor{finders: finders, key: options.Key}
}

// Text returns the text with each sensitive value replaced by Mask. Masking the result again changes nothing.
func (r *Redactor) Text(text string) string {
	// Masking one value can change how its surroundings read, so go on until nothing more is found.
	const maxPasses = 4
	for range maxPasses {
		spans := r.find(text)
		if plain, ok := unescape(text); ok {
			for _, s := range r.find(plain.text) {
				spans = append(spans, span{plain.original(s.start), plain.original(s.end)})
			}
		}
		masked := replace(text, spans)
		if masked == text {
			break
		}
		text = masked
	}
	return text
}

func (r *Redactor) find(text string) (spans []span) {
	lower := lowerASCII(text)
	for _, find := range r.finders {
		spans = append(spans, find(text, lower)...)
	}
	return spans
}

// Option masks the value of a pipeline option: all of it if the name is that of a secret.
func (r *Redactor) Option(name, value string) string {
	if kind := secrecyOf(name); kind != public && !revealsNothing(value, kind) {
		return Mask
	}
	return r.Text(value)
}

func replace(text string, spans []span) string {
	if len(spans) == 0 {
		return text
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	var out strings.Builder
	done := 0
	for _, s := range spans {
		if s.start >= s.end || insideMask(text, s) {
			continue
		}
		if s.start > done || out.Len() == 0 {
			out.WriteString(text[done:s.start])
			out.WriteString(Mask)
		}
		done = max(done, s.end)
	}
	out.WriteString(text[done:])
	return out.String()
}

func insideMask(text string, s span) bool {
	from, to := max(0, s.end-len(Mask)), min(len(text), s.start+len(Mask))
	return from < to && strings.Contains(text[from:to], Mask)
}

func findMatches(pattern *regexp.Regexp) finder {
	return func(text, _ string) (spans []span) {
		for _, at := range pattern.FindAllStringIndex(text, -1) {
			spans = append(spans, span{at[0], at[1]})
		}
		return spans
	}
}
