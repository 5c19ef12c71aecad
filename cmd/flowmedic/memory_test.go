package main

import "testing"

func TestMemoryIsReleasedOnceAfterWorkAndNeverDuringIt(t *testing.T) {
	var spell workSpell
	var allocated uint64
	for i, check := range []struct {
		kilobytes uint64
		release   bool
	}{{9000, false}, {50000, false}, {30, true}, {30, false}, {600, false}, {600, true}, {2000, false}, {0, true}} {
		allocated += check.kilobytes << 10
		if got := spell.ended(allocated); got != check.release {
			t.Errorf("check %d, after %d kB more: released %v", i, check.kilobytes, got)
		}
	}
}
