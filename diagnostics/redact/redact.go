// Package redact masks what leaves Flowmedic. In text from logs, a value stays only if it is known to be safe.
// Credentials are found by name and by form; what else stays is decided by the words round it.
package redact

import (
	"cmp"
	"crypto/rand"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// Options say what to mask besides credentials.
type Options struct {
	// Personal masks every value that is not known to be safe.
	Personal bool
	// Patterns are a team's own. Whatever one matches is masked.
	Patterns []*regexp.Regexp
	// Wording returns the text of the rules. Its words are known to be safe, so a rule still matches masked text.
	Wording func() []string
	// Key keys the digests. If it is empty, a random one is used.
	Key []byte
}

// A Redactor masks text. It is safe for concurrent use.
type Redactor struct {
	options    Options
	vocabulary func() *vocabulary
}

// New returns a Redactor that masks credentials and whatever the options add.
func New(options Options) *Redactor {
	if len(options.Key) == 0 {
		options.Key = []byte(rand.Text())
	}
	if options.Wording == nil {
		options.Wording = func() []string { return nil }
	}
	return &Redactor{options, sync.OnceValue(func() *vocabulary { return newVocabulary(options.Wording()) })}
}

// WithKey returns a Redactor that differs only in the key of its digests. Unlike a new one, it does not have to
// learn the rules' wording again.
func (r *Redactor) WithKey(key []byte) *Redactor {
	keyed := *r
	keyed.options.Key = key
	return &keyed
}

// Text masks text from a log.
func (r *Redactor) Text(text string) string { return replace(text, r.find(text, "")) }

// Option masks the value of a pipeline option: all of it if the name is that of a secret.
func (r *Redactor) Option(name, value string) string {
	if secrecyOf(name).isSecret(value) {
		return Mask
	}
	return replace(value, r.find(value, name))
}

// Name masks the name of a step, a worker or a metric. Programs build some from URLs and addresses.
func (r *Redactor) Name(name string) string { return replace(name, merged(name, r.findCertain(name))) }

// cardOrNationalID matches the numbers that are personal whatever is said of them.
var cardOrNationalID = lazyregexp.New(`\b(?:[3-6]\d{3}(?:[ -]?\d){10,12}|\d{3}-\d\d-\d{4})\b`)

// Typed masks what a person typed in Slack. Only what is surely sensitive goes, whatever its formatting.
func (r *Redactor) Typed(text string) string {
	plain := unformatted(text)
	spans := append(r.findCertain(text), plain.original(r.findCertain(plain.text))...)
	if r.options.Personal {
		spans = append(spans, findMatches(cardOrNationalID.Compiled(), text)...)
	}
	return replace(text, merged(text, spans))
}

// find returns the parts of a text to mask, in order. If the text is an option's value, it gets the name too.
func (r *Redactor) find(text, optionName string) []span {
	spans := r.findCertain(text)
	if r.options.Personal {
		plain := unescaped(text)
		spans = append(spans, plain.original(findUnknown(r.vocabulary(), plain.text, optionName))...)
	}
	return merged(text, spans)
}

// findCertain finds credentials, the team's patterns and, if personal data is masked, e-mail addresses.
func (r *Redactor) findCertain(text string) []span {
	spans, plain := findCredentials(text), unescaped(text)
	if plain.text != text {
		spans = append(spans, plain.original(findCredentials(plain.text))...)
	}
	if r.options.Personal {
		spans = append(spans, plain.original(findEmails(plain.text))...)
	}
	for _, pattern := range r.options.Patterns {
		spans = append(spans, findMatches(pattern, text)...)
	}
	return spans
}

func findMatches(pattern *regexp.Regexp, text string) (spans []span) {
	for _, at := range pattern.FindAllStringIndex(text, -1) {
		spans = append(spans, span{start: at[0], end: at[1], secret: true})
	}
	return spans
}

// A span is a part of a text. Nothing is shown of a secret one, not even its shape.
type span struct {
	start, end int
	secret     bool
}

func (s span) of(text string) string { return text[s.start:s.end] }

// merged sorts the spans, joins those that are parts of one value, and drops those inside an earlier mask.
func merged(text string, spans []span) (joined []span) {
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	for _, s := range spans {
		last := len(joined) - 1
		switch {
		case s.start >= s.end || insideMask(text, s):
		case last >= 0 && (s.start <= joined[last].end || isJoiner(text[joined[last].end:s.start])):
			joined[last].end, joined[last].secret = max(joined[last].end, s.end), joined[last].secret || s.secret
		default:
			joined = append(joined, s)
		}
	}
	return joined
}

func isJoiner(gap string) bool { return gap == ", " || len(gap) == 1 && oneOf(gap[0], " ,;|\t/.:-_+") }

func replace(text string, spans []span) string {
	if len(spans) == 0 {
		return text
	}
	var out strings.Builder
	done := 0
	for _, s := range spans {
		out.WriteString(text[done:s.start])
		out.WriteString(maskOf(s.of(text), s.secret))
		done = s.end
	}
	return out.String() + text[done:]
}
