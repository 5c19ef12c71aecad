package main

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	memoryCheckInterval = 2 * time.Second
	// busyBytes is how much must be allocated to count as work. An idle bot takes a minute or more to reach it.
	busyBytes = 1 << 20
)

// releaseMemoryWhenIdle returns the heap's unused pages to the system after each spell of work, until ctx ends.
// The runtime alone would keep a storm's for minutes, as an idle bot allocates too little to start a collection.
func releaseMemoryWhenIdle(ctx context.Context) {
	ticker := time.NewTicker(memoryCheckInterval)
	defer ticker.Stop()
	var spell workSpell
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if metrics.Read(allocated); spell.ended(allocated[0].Value.Uint64()) {
			runtime.GC() // pooled buffers outlive one collection
			debug.FreeOSMemory()
		}
	}
}

// A workSpell has the bytes that the process had allocated when the last spell ended, and at the last check.
type workSpell struct{ atStart, atLastCheck uint64 }

// ended reports whether there has been work since it last returned true, but none since the last check.
func (s *workSpell) ended(allocated uint64) bool {
	worked, busy := allocated-s.atStart >= busyBytes, allocated-s.atLastCheck >= busyBytes
	s.atLastCheck = allocated
	if busy || !worked {
		return false
	}
	s.atStart = allocated
	return true
}
