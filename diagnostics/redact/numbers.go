package redact

import (
	"net/netip"
	"regexp"
	"strconv"
	"strings"
)

var (
	uuid = regexp.MustCompile(`(?i)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`)
	// recentTime matches times of day, and dates too recent to be most people's birthdays. Job ids start with one.
	recentTime = regexp.MustCompile(`^(?:\d\d?:\d\d:\d\d(?:[^:]|$)|2006-01-02|[a-z_]*(?:20(?:1[5-9]|[2-9]\d)|1970|0001|9999)` +
		`(?:[-/.]\d\d?(?:[-/.]\d\d?\b|[-/.]\d\dT|$)|(?:0[1-9]|1[0-2])(?:[0-3]\d(?:[-.]?\d{4,6})?)?$))`)
	// optionTime matches the older dates and the epoch times that options and paths hold.
	optionTime = regexp.MustCompile(`^(?:(?:19|20)\d\d-\d\d-\d\d|1[5-9]\d{8}(?:\d{3}){0,3}(?:\.\d+)?$)`)
	// unrevealing matches versions, ratios, round numbers and the numbers of shards.
	unrevealing = regexp.MustCompile(`^(?:\d\d?(?:\.(?:0|[1-9]\d{0,2})){2}|0\.\d+|\d{1,3}\.\d|[1-9]0+|00\d{1,4}|\d\.\.\d+)$`)
	birthYear   = regexp.MustCompile(`^(?:19[2-9]\d|200[1-9]|201[0-4])$`)
	portRange   = regexp.MustCompile(`^\d{4,5}-\d{4,5}$`)
	jobID       = regexp.MustCompile(`^\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d-\d+$`)
)

// kindOfNumber judges digits with the punctuation between them, and addresses.
func (r *reader) kindOfNumber(text string, t span, at place) kind {
	const longestCount, longestInName = 4, 8
	number, digits := t.of(text), count(t.of(text), isDigit)
	unitName := strings.TrimPrefix(strings.TrimLeft(ahead(text, t.end, longestMask), "/0123456789"), " ")
	hasUnit := r.classOf(unitName[:skip(unitName, 0, isLetter)]).has(unit) || byteAt(text, t.end) == '%'
	isPort := byteAt(text, t.start-1) == ':' && isLetter(byteAt(text, t.start-2)) && len(number) <= len("65535")
	isQuantity := !strings.ContainsAny(number, "-/:") && strings.Count(number, ".") < 2
	if !isQuantity {
		if address, err := netip.ParseAddr(number); err == nil {
			if isInfrastructure(address, ahead(text, t.end, len(", port 65535")), at) {
				return safe
			}
			return unsafe
		}
	}
	n, err := strconv.ParseUint(number, 10, 64)
	isBinarySize := err == nil && (n%(1<<16) == 0 || (n+1)%(1<<15) == 0)
	switch {
	case at.level == inRecord:
		return unsafe
	case isQuantity && hasUnit:
		return safe
	case at.level == afterPerson:
		return unsafe
	case isQuantity && (at.cue.has(measure) || isPort), at.level == inName && digits <= longestInName:
		return safe
	case digits <= longestCount && !strings.Contains(number, ".") && !birthYear.MatchString(number):
		return weak
	case recentTime.MatchString(number), (at.level == inName || at.cue.has(option)) && optionTime.MatchString(number):
		return safe
	case isBinarySize || unrevealing.MatchString(number) || r.ruleWords[number]:
		return weak
	case at.cue.has(option) && isQuantity && digits < longestInName, at.cue.has(measure) && portRange.MatchString(number):
		return weak
	}
	return unsafe
}

// unsafeParts returns the generated words and the long numbers in a name whose letters are safe.
func (r *reader) unsafeParts(text string, t span, at place) (parts []token) {
	const shortestHash = 12
	name := t.of(text)
	hide := func(start, end int) {
		start, end = skipBack(name, start, isAlnum), skip(name, end, isAlnum)
		parts = append(parts, token{span: span{start: t.start + start, end: t.start + end}, kind: unsafe})
	}
	if isImageTag := at.level == inName && byteAt(text, t.start-1) == ':' && name == strings.ToLower(name); isImageTag {
		return nil
	}
	hasDigits := count(name, isDigit) > 0 && at != hostOfURL
	if hasDigits && len(name) >= len("2006-01-02_15_04_05-1") {
		if jobID.MatchString(name) || at.cue.has(measure) && strings.Trim(name, "0123456789abcdef-") == "" {
			return nil
		}
		if id := uuid.FindStringIndex(name); id != nil {
			hide(id[0], len(name)-len(strings.TrimLeft(name[id[1]:], "0123456789")))
			return parts
		}
	}
	for w := range wordsOf(name) {
		word := w.of(name)
		isHash := len(word) >= shortestHash && strings.Trim(word, "0123456789abcdef") == "" && count(word, isLetter) > 0
		if (isHash || looksRandom(word)) && !r.isMostlyKnown(word) {
			hide(w.start, w.end)
		}
	}
	for i := 0; hasDigits && i < len(name); i++ {
		if !isDigit(name[i]) || len(parts) > 0 && t.start+i < parts[len(parts)-1].end && t.start+i >= parts[len(parts)-1].start {
			continue
		}
		end := skipBack(name, skip(name, i, func(c byte) bool { return isDigit(c) || c == '-' || c == '.' }), func(c byte) bool { return !isDigit(c) })
		isShort := end-i <= len("3.11") && (at.level < afterPerson || at.level == inRecord)
		if !isShort && r.kindOfNumber(text, span{start: t.start + i, end: t.start + end}, at) == unsafe {
			hide(i, end)
			end = skip(name, end, isAlnum)
		}
		i = end
	}
	return parts
}

// isMostlyKnown tells a name such as ToInt64Fn from a generated one.
func (v *vocabulary) isMostlyKnown(word string) bool {
	known := 0
	for part := range partsOf(word) {
		if length := part.end - part.start; length > 1 && v.classOf(part.of(word)) != 0 || v.listed[part.of(word)].has(unit) {
			known += length
		}
	}
	return 4*known >= 3*count(word, isLetter) && count(word, isLetter) > count(word, isDigit)/2
}
