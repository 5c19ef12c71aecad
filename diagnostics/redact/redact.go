// Package redact masks what leaves Flowmedic.
//
// Credentials are found first, by their forms (credentials.go) and names (secrets.go). The rest of a log's text is
// split into tokens, each with a place such as the value of a field (reader.go). A token stays only if it is known to
// be safe there, and is no part of a hidden value (token.go). A report loses what it copied from the hidden parts of
// its evidence (report.go).
package redact

import (
	"crypto/rand"
	"regexp"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// Options say what to mask besides credentials.
type Options struct {
	// Personal masks every value that is not known to be safe.
	Personal bool
	// Patterns are a team's own. Whatever one matches is masked.
	Patterns []*regexp.Regexp
	// Wording, if set, returns the patterns, title and fixes of a rule. They are safe where the rule fires.
	Wording func(rule string) string
	// Key keys the digests. If it is empty, a random one is used.
	Key []byte
}

// A Redactor masks text. It is safe for concurrent use.
type Redactor struct{ options Options }

// New returns a Redactor that masks credentials and whatever the options add.
func New(options Options) *Redactor {
	if len(options.Key) == 0 {
		options.Key = []byte(rand.Text())
	}
	if options.Wording == nil {
		options.Wording = func(string) string { return "" }
	}
	return &Redactor{options}
}

// Text masks text from a log.
func (r *Redactor) Text(text string) string { return maskSpans(text, r.find(text, "", 0)) }

// Option masks the value of a pipeline option: all of it if the name is that of a secret.
func (r *Redactor) Option(name, value string) string {
	if isSecret(value, secrecyOf(name)) {
		return Mask
	}
	return maskSpans(value, r.find(value, "", vocabulary("").placeOfValue(name, option)))
}

// Name masks the name of a step, a worker or a metric. Programs build some from URLs and addresses.
func (r *Redactor) Name(name string) string { return maskSpans(name, r.findCertain(name)) }

// cardOrNationalID matches the numbers that are personal whatever is said of them.
var cardOrNationalID = lazyregexp.New(`\b(?:[3-6]\d{3}(?:[ -]?\d){10,12}|\d{3}-\d\d-\d{4})\b`)

// Typed masks what a person typed in Slack: only what is surely sensitive, even if formatting splits it.
func (r *Redactor) Typed(text string) string {
	plain := rewritten(text, findMatches(formatting, text), func(mark span) string { return asciiOf[mark.of(text)] })
	spans := append(r.findCertain(text), plain.toOriginal(r.findCertain(plain.text))...)
	if r.options.Personal {
		spans = append(spans, findMatches(cardOrNationalID, text)...)
	}
	return maskSpans(text, merged(text, spans))
}

// find returns, in order, the spans to mask in a text at the given place. The given words count as known.
func (r *Redactor) find(text string, words vocabulary, at class) []span {
	spans := r.findCertain(text)
	if !r.options.Personal {
		return spans
	}
	rest := withEllipses(text, spans)
	plain := unescaped(rest.text)
	all := reader{vocabulary: words, whole: plain.text, tokens: make([]span, 0, len(text)/8)}
	first := scope{base: at, next: at}
	if strings.ContainsAny(text, " \n") {
		first.base &= option // the name of a query or a document says nothing of each word in it
	}
	all.read(plain.text, 0, first)
	return merged(text, append(spans, rest.toOriginal(plain.toOriginal(tokensToMask(plain.text, all.tokens)))...))
}

// findCertain finds, in order, credentials, the team's patterns and, if personal data is masked, e-mail addresses.
func (r *Redactor) findCertain(text string) []span {
	plain := unescaped(text)
	spans := findCredentials(plain.text)
	if r.options.Personal && strings.Contains(plain.text, "@") {
		rest := withEllipses(plain.text, merged(plain.text, spans)) // password@host is no address
		spans = append(spans, rest.toOriginal(email.find(rest.text, rest.text))...)
	}
	spans = plain.toOriginal(spans)
	if plain.text != text { // a password may hold what only looks like an escape
		spans = append(spans, findCredentials(text)...)
	}
	if HasMask(text) { // so that masking again changes nothing
		spans = append(spans, findMatches(anyMask, text)...)
	}
	for _, pattern := range r.options.Patterns {
		spans = append(spans, findMatches(pattern, text)...)
	}
	return merged(text, spans)
}

func findMatches[R interface{ FindAllStringIndex(string, int) [][]int }](pattern R, text string) (spans []span) {
	for _, at := range pattern.FindAllStringIndex(text, -1) {
		spans = append(spans, span{at[0], at[1], shapeless})
	}
	return spans
}
