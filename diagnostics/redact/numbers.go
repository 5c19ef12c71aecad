package redact

import (
	"net/netip"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	// recentTime matches times of day, and dates too recent to be most people's birthdays. Job ids start with one.
	recentTime = lazyregexp.New(`^(?:\d\d?:\d\d:\d\d(?:[^:]|$)|2006-01-02|\d{5,6}-\d\d-\d\dT|` +
		`[a-z_]*(?:20(?:1[5-9]|[2-9]\d)|1970|0001|9999)` +
		`(?:[-/.]\d\d?(?:[-/.]\d\d?\b|[-/.]\d\dT|$)|(?:0[1-9]|1[0-2])(?:[0-3]\d(?:[-.]?\d{4,6})?)?$))`)
	// optionTime matches the older dates and the epoch times that options and paths hold.
	optionTime = lazyregexp.New(`^(?:(?:19|20)\d\d-\d\d-\d\d|1[5-9]\d{8}(?:\d{3}){0,3}(?:\.\d+)?$)`)
	// unrevealing matches versions, ratios, round numbers and the numbers of shards.
	unrevealing = lazyregexp.New(`^(?:\d\d?(?:\.(?:0|[1-9]\d{0,2})){2}|0\.\d+|\d{1,3}\.\d|` +
		`[1-9]0+|00\d{1,4}|\d\.\.\d+)$`)
	birthYear  = lazyregexp.New(`^(?:19[2-9]\d|200[1-9]|201[0-4])$`)
	httpStatus = lazyregexp.New(`^[45]\d\d [A-Z][a-z]`)
	portRange  = lazyregexp.New(`^\d{4,5}-\d{4,5}$`)
)

// longestInName is the most digits that a number in a resource's name may have.
const longestInName = 8

// kindOfNumber judges digits with the punctuation between them, and addresses.
func (v *vocabulary) kindOfNumber(text string, t span, at place) kind {
	number, digits := t.of(text), count(t.of(text), isDigit)
	unitName := strings.TrimPrefix(strings.TrimLeft(ahead(text, t.end, longestMask), "/0123456789"), " ")
	hasUnit := v.classOf(unitName[:skip(unitName, 0, isLetter)]).has(unit) || byteAt(text, t.end) == '%'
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
	switch {
	case at.level == inRecord:
		return unsafe
	case isQuantity && hasUnit:
		return safe
	case at.level == afterPerson && httpStatus.MatchString(ahead(text, t.start, len("404 No"))):
		return weak
	case at.level == afterPerson:
		return unsafe
	case isQuantity && (at.cue.has(measure) || isPort), at.level == inName && digits <= longestInName:
		return safe
	}
	return v.kindByDigits(number, isQuantity, at)
}

// kindByDigits judges a number by its own shape, where the text around it has not decided.
func (v *vocabulary) kindByDigits(number string, isQuantity bool, at place) kind {
	const longestCount = 4
	digits := count(number, isDigit)
	n, err := strconv.ParseUint(number, 10, 64)
	isBinarySize := err == nil && (n%(1<<16) == 0 || (n+1)%(1<<15) == 0)
	switch {
	case digits <= longestCount && !strings.Contains(number, ".") && !birthYear.MatchString(number):
		return weak
	case recentTime.MatchString(number), (at.level == inName || at.cue.has(option)) && optionTime.MatchString(number):
		return safe
	case isBinarySize || unrevealing.MatchString(number) || v.ruleWords[number]:
		return weak
	case at.cue.has(option) && isQuantity && digits < longestInName,
		at.cue.has(measure) && portRange.MatchString(number):
		return weak
	}
	return unsafe
}

// isInfrastructure reports whether an address is private, or is a server's: one that is named so, or has a low port.
func isInfrastructure(address netip.Addr, after string, at place) bool {
	const firstClientPort = "32768"
	port := strings.TrimLeft(strings.TrimPrefix(after, ", port"), ": ]")
	port = port[:skip(port, 0, isDigit)]
	hasPort := port != "" && after[0] != ' ' && (len(port) < len(firstClientPort) || port < firstClientPort)
	isPrivate := address.IsPrivate() || !address.IsGlobalUnicast()
	return at.level < inRecord && isPrivate || at.level < afterPerson && (hasPort || at.level == inName)
}
