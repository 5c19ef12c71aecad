package rules

import "testing"

func builtin(t testing.TB) *Set {
	t.Helper()
	set, err := Load("")
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestExamples(t *testing.T) {
	set := builtin(t)
	_, failures := set.Test()
	for _, failure := range failures {
		t.Error(failure)
	}
	for _, rule := range set.Rules() {
		if rule.Ignores == "" {
			t.Errorf("%s has no example under ignores", rule.ID)
		}
	}
}
