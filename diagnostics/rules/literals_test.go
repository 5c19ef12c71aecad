package rules

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestRequiredLiterals(t *testing.T) {
	for source, want := range map[string]string{
		`No such (?:file|table): (?<name>\S+)`: "no such ",
		`\w+ (?:not found|missing)`:            "not found|missing",
		`(?:very )?slow|tables?`:               "slow|table",
		`[abc|)]{2}\.failed`:                   ".failed",
		`timeout|\d+`:                          "",
		`\x41bcd`:                              "",
	} {
		if got := strings.Join(requiredLiterals(source), "|"); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}

func TestEveryMatchHoldsALiteral(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	join := func(parts []string, n int) (text string) {
		for range 1 + random.IntN(n) {
			text += parts[random.IntN(len(parts))]
		}
		return text
	}
	syntax := strings.Fields(
		`abc abc bca Cab a é ( (?: (?i) (?<n> ) ) | ? * + +? {2} {0,1} { } [ab] [^]a] [[:alpha:]] \. \w \Qa|\E . ^ $`)
	checked := 0
	for range 20000 {
		source := join(syntax, 6)
		expression, err := regexp.Compile("(?im)" + source)
		literals := requiredLiterals(source)
		for i := 0; err == nil && literals != nil && i < 10; i++ {
			text := join(strings.Fields("abc bca CAB ab bc a c . { } é |"), 5)
			if !expression.MatchString(text) {
				continue
			}
			checked++
			if !slices.ContainsFunc(literals, func(l string) bool { return strings.Contains(lower(text), l) }) {
				t.Fatalf("%s matches %q, which holds none of %q", source, text, literals)
			}
		}
	}
	if checked < 1000 {
		t.Errorf("only %d matches were checked", checked)
	}
}
