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

const current = "Google Cloud SDK 549.0.0\nbeta 2025.12.05\ncore 2025.12.05"

// setUp runs the script, and returns what it printed and the commands that it gave gcloud.
func setUp(t *testing.T, version string, arguments ...string) (output, made string, err error) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip(err)
	}
	dir := t.TempDir()
	calls := filepath.Join(dir, "calls")
	if err := os.WriteFile(filepath.Join(dir, "gcloud"), []byte(fakeGcloud), 0o700); err != nil {
		t.Fatal(err)
	}
	script := exec.Command("bash", append([]string{"setup.sh"}, arguments...)...)
	path := dir + string(os.PathListSeparator) + os.Getenv("PATH")
	script.Env = []string{"PATH=" + path, "VERSION=" + version, "CALLS=" + calls}
	printed, err := script.CombinedOutput()
	called, _ := os.ReadFile(calls) // which is absent if nothing was called
	return string(printed), string(called), err
}

func TestVertexAIIsSetUpOnlyOnRequest(t *testing.T) {
	if _, made, err := setUp(t, current, "shop"); err != nil || strings.Contains(made, "aiplatform") {
		t.Errorf("by default: %v, ran %q", err, made)
	}
	const grant = "models --condition=None --member=serviceAccount:flowmedic@shop.iam.gserviceaccount.com " +
		"--role=roles/aiplatform.user"
	_, made, err := setUp(t, current, "shop", "models")
	isEnabled := strings.Contains(made, "aiplatform.googleapis.com --project=models")
	if err != nil || !strings.Contains(made, grant) || !isEnabled {
		t.Errorf("on request: %v, ran %q", err, made)
	}
}

func TestSetUpMakesNothingUnlessItCanFinish(t *testing.T) {
	for _, test := range []struct {
		project, version, want string
		finishes               bool
	}{
		{"shop", current, "Run the bot as flowmedic@shop.", true},
		{"4711", current, "not its number", false},
		{"shop", "Google Cloud SDK 548.0.0\nbeta 2025.11.14", "548 is too old", false},
		{"shop", "Google Cloud SDK 588.0.0\ncore 2026.11.01", "install beta", false},
	} {
		output, made, err := setUp(t, test.version, test.project)
		if !strings.Contains(output, test.want) || (err == nil) != test.finishes || (len(made) > 0) != test.finishes {
			t.Errorf("%+v: %v, printed %q, ran %q", test, err, output, made)
		}
	}
}
