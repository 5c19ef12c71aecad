package redact

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"
)

// A class is a set of things that are known of a word, or of the place where a token stands.
type class uint32

// The classes of words, which words.txt explains. A word passes its class on to the place after it.
const (
	ordinary class = 1 << iota
	empty
	naming
	measure
	unit
	message
	personal
	secretive
	secret
	likelySecret
	possibleSecret
	noSecret
	qualifier
	generic
	linking
	alsoName

	// The places of a field's name, of its value, of a pipeline option's value, and of a word in no quotes or brackets.
	fieldName
	record
	option
	unquoted
)

func (c class) has(some class) bool { return c&some != 0 }

//go:embed words.txt
var wordList string

// wordsUnder returns the words under a heading in words.txt.
func wordsUnder(heading string) []string {
	_, rest, _ := strings.Cut(wordList, "\n["+heading+"]")
	list, _, _ := strings.Cut(rest, "\n#")
	return strings.Fields(list)
}

// anyOf returns an expression that matches each word under a heading.
func anyOf(heading string) string {
	return "(?:" + strings.ReplaceAll(regexp.QuoteMeta(strings.Join(wordsUnder(heading), " ")), " ", "|") + ")"
}

var classes = sync.OnceValue(func() map[string]class {
	words := make(map[string]class, len(wordList)/8)
	for i, heading := range strings.Fields(`ordinary empty naming measure unit message personal secretive secret
		likelySecret possibleSecret noSecret qualifier generic linking alsoName`) {
		for _, word := range wordsUnder(heading) {
			words[word] |= 1 << i
		}
	}
	return words
})

// A vocabulary has the words that are known besides the listed ones: in order, in lower case and between spaces.
type vocabulary string

func vocabularyOf(text string) vocabulary {
	isGap := func(r rune) bool { return !isWordRune(r) }
	return vocabulary(" " + strings.Join(strings.FieldsFunc(strings.ToLower(text), isGap), " ") + " ")
}

// has reports whether the vocabulary has a word, or several in a row.
func (v vocabulary) has(words string) bool {
	return v != "" && strings.Contains(string(v), string(vocabularyOf(words)))
}

// classOf returns 0 for a word that is not known.
func (v vocabulary) classOf(word string) class {
	c := classOfForm(strings.ToLower(word), 2)
	if c == 0 && v.has(word) {
		return ordinary
	}
	return c
}

var endings = wordsUnder("ending")

// classOfForm returns a word's class, or 0. A known stem with "un" or endings, up to mostEndings, is ordinary.
func classOfForm(word string, mostEndings int) class {
	const shortestStem = 4 // or too many names would be forms of short words
	c := classes()[word]
	if singular, isPlural := strings.CutSuffix(word, "s"); c == 0 && isPlural {
		c = classes()[singular]
	}
	if c != 0 || mostEndings == 0 {
		return c
	}
	isKnown := func(stem string) bool { return len(stem) >= shortestStem && classOfForm(stem, mostEndings-1) != 0 }
	if stem, found := strings.CutPrefix(word, "un"); found && isKnown(stem) {
		return ordinary
	}
	for _, ending := range endings {
		stem, found := strings.CutSuffix(word, ending)
		if found && (isKnown(stem) || isKnown(stem+"e") || strings.HasPrefix(ending, "ie") && isKnown(stem+"y")) {
			return ordinary
		}
	}
	return 0
}

// placeAfter returns what a word, or a name such as customerId, says of the value after it, given its own place.
func (v vocabulary) placeAfter(name string, at class) class {
	if !hasAny(name, isLetter) { // what follows "argument 3" is not its name
		return at &^ naming
	}
	for _, word := range split(name, partEnd) {
		switch c := v.classOf(word); {
		case strings.EqualFold(word, "value"): // a column's value is no name
			at = at&^naming | c
		case c.has(generic):
			at |= c
		case c.has(linking):
			at &= personal | measure | secretive
		case word == "for" || word == "with":
			at &= personal | secretive
		default:
			at = at&secretive | c
		}
	}
	return at
}

// placeOfValue returns the place of the value of a field or an option: a record's, unless its name says otherwise.
func (v vocabulary) placeOfValue(name string, within class) class {
	switch at := v.placeAfter(name, 0) | within; {
	case at.has(secretive) && at.has(option):
		return 0
	case at.has(personal) || !at.has(naming|measure|message|option):
		return at | record
	default:
		return at
	}
}
