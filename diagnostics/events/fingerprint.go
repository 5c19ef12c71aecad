package events

import (
	"hash/maphash"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

var fingerprintSeed = maphash.MakeSeed()

func mix(hash uint64, text string) uint64 {
	return hash*1099511628211 ^ maphash.String(fingerprintSeed, text)
}

// repeatKey is equal for events that differ only in ids and times of day. Short numbers count,
// as they are statuses, ports, versions and parts of names.
func repeatKey(e *diagnostics.Event) uint64 {
	const shortestID = 6
	hash := mix(mix(uint64(e.Severity), e.Log), e.Step)
	text, hashed := e.Text, 0
	for i := 0; i < len(text); i++ {
		if !isDigit(text[i]) {
			continue
		}
		start, end := numberAt(text, i, hashed)
		if end-start >= shortestID {
			hash, hashed = mix(hash, text[hashed:start]), end
		}
		i = end - 1
	}
	return mix(hash, text[hashed:])
}

// numberAt returns the time of day that starts at a digit, or else the hexadecimal run round it, from floor on.
func numberAt(text string, digit, floor int) (start, end int) {
	start, end = digit, digit
	if isTimeOfDay(text[digit:]) {
		end += len("15:04:05")
		for end < len(text) && (isDigit(text[end]) || text[end] == '.' || text[end] == ',') {
			end++
		}
		return start, end
	}
	for start > floor && isHex(text[start-1]) {
		start--
	}
	for end < len(text) && isHex(text[end]) {
		end++
	}
	return start, end
}

func isHex(c byte) bool { return isDigit(c) || 'a' <= c && c <= 'f' }

func isTimeOfDay(text string) bool {
	return len(text) >= 8 && text[2] == ':' && text[5] == ':' && isDigit(text[1]) && isDigit(text[4]) &&
		isDigit(text[7])
}

// A likeness is what an event shares with others of its kind, coarsely and finely.
type likeness struct{ exceptions, shape uint64 }

func likenessOf(text string) likeness { return likeness{exceptionsOf(text), shapeOf(text)} }

// exceptionsOf is equal for texts that name the same exceptions.
func exceptionsOf(text string) (hash uint64) {
	for _, ending := range []string{"Error:", "Exception:"} {
		for rest, found := text, true; found; {
			var before string
			if before, rest, found = strings.Cut(rest, ending); found {
				hash = mix(hash, before[strings.LastIndexAny(before, " .\n")+1:])
			}
		}
	}
	return hash
}

// shapeOf is equal for texts that differ only in what is quoted and in words that hold digits.
func shapeOf(text string) uint64 {
	hash, start, plain := uint64(1), 0, true
	var quote byte
	for i := range len(text) {
		switch c := text[i]; {
		case quote != 0:
			if c == quote || c == '\n' {
				quote, start = 0, i+1
			}
		case c == '"' || c == '\'':
			quote = c
		case c == ' ' || c == '\n':
			if plain {
				hash = mix(hash, text[start:i])
			}
			start, plain = i+1, true
		case isDigit(c):
			plain = false
		}
	}
	if plain && quote == 0 {
		hash = mix(hash, text[start:])
	}
	return hash
}
