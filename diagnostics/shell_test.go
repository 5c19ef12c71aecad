package diagnostics

import (
	"strings"
	"testing"

	"mvdan.cc/sh/v3/shell"
)

func TestShellQuoteGivesOneInertWord(t *testing.T) {
	for _, value := range []string{
		"", "gs://bucket/a.txt", "a b", "$(id)", "`id`", "it's !1", "a;b|c", "~/*", "{a,b}", `\"`, "é",
	} {
		words, err := shell.Fields(ShellQuote(value), nil)
		if err != nil || len(words) != 1 || words[0] != value {
			t.Errorf("%q quoted as %s reads back as %q, %v", value, ShellQuote(value), words, err)
		}
	}
	if quoted := ShellQuote("a\nb\x1b[2J\x00"); strings.ContainsAny(quoted, "\n\x1b\x00") {
		t.Errorf("control characters survive in %q", quoted)
	}
}
