package redact

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// Mask stands in for a value whose shape is not shown, and UUIDMask for a UUID.
const (
	Mask     = "[masked]"
	UUIDMask = "[masked: UUID]"
)

var (
	anyMask        = lazyregexp.New(`\[masked(?:: (?:\d\d? (?:letter|digit)s?|[-+#.,/: ]+|UUID|id [\da-f]{8}))?\]`)
	digitsToHashes = strings.NewReplacer(strings.Split("0#1#2#3#4#5#6#7#8#9#", "")...)
)

// maskOf returns a value's mask, which may show its shape ("3 letters", "##/##") to explain why it was rejected.
func maskOf(value string, k kind) string {
	const uuidLength = 36 // no longer value keeps its shape
	digits, joined := count(value, isDigit), strings.ReplaceAll(value, " ", "")
	switch {
	case HasMask(value) && anyMask.FindString(value) == value:
		return value
	case k == shapeless || len(value) > uuidLength:
		return Mask
	case digits == len(value):
		return "[masked: " + english.Plural(digits, "digit", "") + "]"
	case digits == 0 && wordEnd(joined, 0) == len(joined):
		return "[masked: " + english.Plural(utf8.RuneCountInString(joined), "letter", "") + "]"
	case digits > 0 && strings.Trim(value, "0123456789-+.,/: ") == "":
		return "[masked: " + digitsToHashes.Replace(value) + "]"
	case len(value) == uuidLength && uuid.MatchString(value):
		return UUIDMask
	}
	return Mask
}

// HasMask reports whether a part of the text was masked.
func HasMask(text string) bool { return strings.Contains(text, "[masked") }

// A digest starts with this many characters that depend on the key alone.
const keyTagLength = 6

// Digest returns a short text that is equal for equal values, and tells nothing of a value to anyone without the key.
func (r *Redactor) Digest(value string) string {
	const valueLength = 16
	return r.sign("key")[:keyTagLength] + r.sign("value:" + value)[:valueLength]
}

// SameKey reports whether two digests were made with one key, so that they differ only if their values do.
func SameKey(a, b string) bool {
	return len(a) > keyTagLength && strings.HasPrefix(b, a[:keyTagLength])
}

func (r *Redactor) sign(text string) string {
	mac := hmac.New(sha256.New, r.options.Key)
	mac.Write([]byte(text))
	return hex.EncodeToString(mac.Sum(nil))
}
