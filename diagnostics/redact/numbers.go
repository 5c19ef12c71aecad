package redact

import (
	"net/netip"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	// unrevealing matches small counts, versions, ratios, round numbers, shards and the largest long.
	unrevealing = lazyregexp.New(`^(?:\d{1,4}|\d\d?-\d\d?|\d\d?(?:\.(?:0|[1-9]\d{0,2})){2}|0\.\d+|\d{1,3}\.\d|` +
		`[1-9]0+|00+\d{1,4}|\d\.\.\d+|922337203685477580[78])$`)
	// recentTime matches times of day, and dates too recent to be most people's birthdays.
	recentTime = lazyregexp.New(`^(?:\d\d?:\d\d:\d\d(?:[^:]|$)|2006-01-02|\d{5,6}-\d\d-\d\dT|` +
		`[a-z_]*(?:20(?:1[5-9]|[2-9]\d)|1970|0001|9999)` +
		`(?:[-/.]\d\d?(?:[-/.]\d\d?(?:\b|T)|$)|(?:0[1-9]|1[0-2])(?:[0-3]\d(?:[-.]?\d{4,6})?)?$))`)
	// inName matches what options and paths may hold besides: up to eight digits, older dates and epoch times.
	inName     = lazyregexp.New(`^(?:(?:\d[.-]?){1,8}|(?:19|20)\d\d-\d\d-\d\d.*|1[5-9]\d{8}(?:\d{3}){0,3}(?:\.\d+)?)$`)
	httpStatus = lazyregexp.New(`^[45]\d\d [A-Z][a-z]`)
	serverPort = lazyregexp.New(`^(?:\]?:|, port )(?:\d{1,4}|[12]\d{4}|3[01]\d{3})\b`)
	// replyCode matches, from the byte before it, a code in "100038 (22018):" or in "(550, b'No such user')".
	replyCode = lazyregexp.New(`^(?: \d{4,6} \(\w{5}\):|\(\d{5}\):|\([45]\d\d, b['"])`)
	// birthday matches a year from 1920 to 1999, alone or in a date.
	birthday = lazyregexp.New(`^(?:\d\d?[-/.]?\d\d?[-/.]?19[2-9]\d|19[2-9]\d(?:[-/.]?[01]\d[-/.]?[0-3]\d(?:T.*)?)?)$`)
)

// kindOfNumber returns the kind of a token of digits and punctuation. An empty case below means hidden.
func (v vocabulary) kindOfNumber(text string, t span, at class) kind {
	number, after := t.of(text), ahead(text, t.end, context)
	isQuantity := !strings.ContainsAny(number, "-/:") && strings.Count(number, ".") < 2
	isLongCode := len(number) > len("12345678") && at&(generic|naming) == generic
	switch {
	case len(number) > 2 && !at.has(personal) && replyCode.MatchString(ahead(text, max(0, t.start-1), context)):
		return weak
	case at.has(record):
	case isQuantity && v.hasUnit(number, after), isInfrastructure(number, after, at):
		return safe
	case at.has(personal) && !httpStatus.MatchString(number+after):
	case recentTime.MatchString(number):
		return safe
	case !at.has(option|measure) && !isPortAfterHost(text, t) && birthday.MatchString(number):
	case at.has(naming|option) && inName.MatchString(number):
		return safe
	case isCommon(number), isPortAfterHost(text, t), isQuantity && at.has(measure) && !isLongCode, v.has(number):
		return weak
	}
	return hidden
}

// hasUnit reports whether a unit or "%" follows a number. One letter after a long number is a check letter, no unit.
func (v vocabulary) hasUnit(number, after string) bool {
	next := strings.TrimPrefix(strings.TrimLeft(after, "/0123456789"), " ")
	next = next[:skip(next, 0, isLetter)]
	isCheckLetter := len(next) == 1 && len(number) > len("999999")
	return v.classOf(next).has(unit) && !isCheckLetter || byteAt(after, 0) == '%'
}

func isPortAfterHost(text string, t span) bool {
	return byteAt(text, t.start-1) == ':' && isLetter(byteAt(text, t.start-2)) && t.end-t.start <= len("65535")
}

// isCommon reports whether too many things have a number for it to identify one, such as a size of 2 MiB.
func isCommon(number string) bool {
	n, err := strconv.ParseUint(number, 10, 50)
	return err == nil && (n%(1<<16) == 0 || (n+1)%(1<<15) == 0) || unrevealing.MatchString(number)
}

// isInfrastructure reports whether a text is a private address, or a server's: one that is named so, or has a low port.
func isInfrastructure(text, after string, at class) bool {
	address, err := netip.ParseAddr(text)
	if err != nil {
		return false
	}
	isServer := at.has(naming) || !at.has(personal) && serverPort.MatchString(after)
	return isServer || address.IsPrivate() || !address.IsGlobalUnicast()
}
