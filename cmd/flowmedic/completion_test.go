package main

import (
	"slices"
	"testing"

	"github.com/alecthomas/kong"
)

func TestCompletionFollowsTheCommandLine(t *testing.T) {
	model := kong.Must(new(commandLine)).Model.Node
	for line, want := range map[string]string{
		" ":                        "doctor",
		"--config rules.yaml do":   "doctor",
		"--config=rules ":          "doctor",
		"rules ":                   "test",
		"doctor --send-test --":    "--topic",
		"doctor -":                 "--config",
		"diagnose --format ":       "markdown",
		"diagnose job --format=ma": "markdown",
		"diagnose --format = ma":   "markdown",
		"completion ":              "fish",
		"completion fish ":         "",
		"diagnose ":                "",
		"--config ":                "",
	} {
		if got := completions(model, line); !slices.Contains(got, want) && (want != "" || len(got) > 0) {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
	if got := completions(model, "completion -"); slices.Contains(got, "--next") {
		t.Errorf("a hidden flag is offered: %q", got)
	}
}
