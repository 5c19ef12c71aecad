package redact

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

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
