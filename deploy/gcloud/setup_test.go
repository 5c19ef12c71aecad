package gcloud_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// fakeGcloud prints $VERSION for "gcloud version", and writes any other command to $CALLS.
const fakeGcloud = `#!/bin/sh
if [ "$1" = version ]; then printf '%s\n' "$VERSION"; else echo "$@" >>"$CALLS"; fi
`

func TestSetUpMakesNothingUnlessItCanFinish(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip(err)
	}
	const current = "Google Cloud SDK 549.0.0\nbeta 2025.12.05\ncore 2025.12.05"
	for _, test := range []struct {
		project, version, want string
		finishes               bool
	}{
		{"shop", current, "Run the bot as flowmedic@shop.", true},
		{"4711", current, "not its number", false},
		{"shop", "Google Cloud SDK 548.0.0\nbeta 2025.11.14", "548 is too old", false},
		{"shop", "Google Cloud SDK 588.0.0\ncore 2026.11.01", "install beta", false},
	} {
		dir := t.TempDir()
		calls := filepath.Join(dir, "calls")
		if err := os.WriteFile(filepath.Join(dir, "gcloud"), []byte(fakeGcloud), 0o700); err != nil {
			t.Fatal(err)
		}
		script := exec.Command("bash", "setup.sh", test.project)
		path := dir + string(os.PathListSeparator) + os.Getenv("PATH")
		script.Env = []string{"PATH=" + path, "VERSION=" + test.version, "CALLS=" + calls}
		output, err := script.CombinedOutput()
		made, _ := os.ReadFile(calls) // which is absent if nothing was called
		if !strings.Contains(string(output), test.want) || (err == nil) != test.finishes || (len(made) > 0) != test.finishes {
			t.Errorf("%+v: %v, printed %q, ran %q", test, err, output, made)
		}
	}
}
