package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by the linker in releases.
var version string

type versionCommand struct{}

func (versionCommand) Run(p process) error {
	_, err := fmt.Fprintf(p.stdout, "flowmedic %s (%s, %s/%s)\n", buildVersion(), runtime.Version(), runtime.GOOS,
		runtime.GOARCH)
	return err
}

// buildVersion is the release's, or else what Go derived from the checkout's tag or commit.
func buildVersion() string {
	var derived string
	if info, ok := debug.ReadBuildInfo(); ok {
		derived = info.Main.Version
	}
	return cmp.Or(version, derived, "(devel)")
}
