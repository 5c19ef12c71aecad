package redact

import (
	_ "embed"
	"hash/maphash"
	"iter"
	"slices"
	"strings"
	"sync"
)

// A class is a set of things that a word says of itself and of the value beside it. words.txt explains each.
type class uint16

const (
	ordinary class = 1 << iota
	empty
	naming
	measure
	unit
	message
	personal
	secretive
	generic
	linking
	alsoName
	street
	// option marks the value of a pipeline option, which its owner chose.
	option
)

func (c class) has(some class) bool { return c&some != 0 }

// then returns what a word says of the next value, given what the words before it said.
func (c class) then(word string, next class) class {
	switch {
	case next.has(generic):
		return c | next
	case next.has(linking):
		return c & (personal | measure)
	case word == "for" || word == "with":
		return c & personal
	}
	return next
}

//go:embed words.txt
var wordList string

var listedWords = sync.OnceValue(func() map[string]class {
	classes := map[string]class{
		"[empty]": empty, "[naming]": naming, "[measure]": measure, "[unit]": unit, "[message]": message,
		"[personal]": personal, "[generic]": generic, "[linking]": linking, "[alsoName]": alsoName, "[street]": street,
		"[secretive]": secretive,
	}
	words, current := make(map[string]class, len(wordList)/8), ordinary
	for line := range strings.Lines(wordList) {
		switch line[0] {
		case '#':
		case '[':
			current = ordinary | classes[strings.TrimSpace(line)]
		default:
			for word := range strings.FieldsSeq(line) {
				words[word] |= current
			}
		}
	}
	return words
})

// A vocabulary is the listed words, and the wording of the rules.
type vocabulary struct {
	listed map[string]class
	// ruleWords are as written and in lower case.
	ruleWords map[string]bool
	// rulePairs has a hash for each two words that follow each other. It is sorted, and far smaller than a map.
	rulePairs []uint64
}

var pairSeed = maphash.MakeSeed()

func pairHash(first, second string) uint64 {
	return maphash.Comparable(pairSeed, [2]string{first, second})
}

func newVocabulary(wording []string) *vocabulary {
	v := &vocabulary{listed: listedWords(), ruleWords: map[string]bool{}}
	var pairs []uint64
	for _, text := range wording {
		previous := ""
		for at := range wordsOf(text) {
			word := strings.ToLower(at.of(text))
			if !v.ruleWords[at.of(text)] {
				written := strings.Clone(at.of(text)) // or it would keep the whole text in memory
				v.ruleWords[written], v.ruleWords[strings.ToLower(written)] = true, true
			}
			pairs, previous = append(pairs, pairHash(previous, word)), word
		}
	}
	slices.Sort(pairs)
	v.rulePairs = slices.Clone(slices.Compact(pairs))
	return v
}

var (
	endings = [][2]string{
		{"s", ""}, {"es", ""}, {"ies", "y"}, {"ied", "y"}, {"ed", ""}, {"ed", "e"}, {"ing", ""}, {"ing", "e"},
		{"ly", ""}, {"er", ""}, {"er", "e"}, {"tor", "t"}, {"tor", "te"}, {"able", ""}, {"able", "e"}, {"ion", ""},
		{"ion", "e"}, {"ation", "e"}, {"ation", ""}, {"ment", ""},
	}
	prefixes = []string{"un", "re", "de", "sub", "non", "pre"}
)

// classOf returns 0 for a word that is not known.
func (v *vocabulary) classOf(word string) class {
	const shortestStem, mostAffixes = 5, 2
	word = strings.ToLower(word)
	if c := v.derived(word, mostAffixes); c != 0 {
		return c
	}
	isPrefixed := func(prefix string) bool {
		stem, found := strings.CutPrefix(word, prefix)
		return found && len(stem) >= shortestStem && v.derived(stem, mostAffixes) != 0
	}
	if v.ruleWords[word] || slices.ContainsFunc(prefixes, isPrefixed) {
		return ordinary
	}
	return 0
}

// derived looks a word up with and without its endings. Only a plural keeps the classes of its stem.
func (v *vocabulary) derived(word string, affixes int) class {
	const shortestStem = 4 // or too many names would be forms of short words
	if c, ok := v.listed[word]; ok || affixes == 0 {
		return c
	}
	for _, ending := range endings {
		if byteAt(word, len(word)-1) != ending[0][len(ending[0])-1] { // quicker than the comparison below
			continue
		}
		stem, found := strings.CutSuffix(word, ending[0])
		if !found || len(stem)+len(ending[1]) < shortestStem && ending[0] != "s" {
			continue
		}
		if c := v.derived(stem+ending[1], affixes-1); c != 0 && strings.HasSuffix(ending[0], "s") {
			return c
		} else if c != 0 {
			return ordinary
		}
	}
	return 0
}

// cueOf returns what a word, or a name such as customerId, says of the value after it.
func (v *vocabulary) cueOf(name string, before class) class {
	for part := range partsOf(name) {
		before = before&secretive | before.then(part.of(name), v.classOf(part.of(name)))
	}
	return before
}

// inRule reports whether some rule has these two words in a row.
func (v *vocabulary) inRule(first, second string) bool {
	_, found := slices.BinarySearch(v.rulePairs, pairHash(strings.ToLower(first), strings.ToLower(second)))
	return found
}

// isRuleWording reports whether some rule has a word beside the one before or after it.
func (v *vocabulary) isRuleWording(text string, word span) bool {
	before, after := strings.TrimSuffix(text[:word.start], " "), strings.TrimPrefix(text[word.end:], " ")
	before, after = before[skipBack(before, len(before), isLetter):], after[:skip(after, 0, isLetter)]
	return before != "" && v.inRule(before, word.of(text)) || v.inRule(word.of(text), after)
}

// wordsOf yields the runs of letters and digits. The letter of an escape such as \n is part of none.
func wordsOf(text string) iter.Seq[span] {
	return func(yield func(span) bool) {
		for i := 0; i < len(text); i++ {
			if text[i] == '\\' && isLetter(byteAt(text, i+1)) {
				i++
			} else if end := wordEnd(text, i); end > i {
				if !yield(span{start: i, end: end}) {
					return
				}
				i = end - 1
			}
		}
	}
}

// partsOf yields the runs of ASCII letters in a name: "parseHTTPDate_2" has parse, HTTP and Date.
func partsOf(name string) iter.Seq[span] {
	return func(yield func(span) bool) {
		for i := 0; i < len(name); i++ {
			end := skip(name, i, isUpper)
			if end-i > 1 && skip(name, end, isLower)-end > 1 {
				end--
			} else {
				end = skip(name, end, isLower)
			}
			if end > i {
				if !yield(span{start: i, end: end}) {
					return
				}
				i = end - 1
			}
		}
	}
}
