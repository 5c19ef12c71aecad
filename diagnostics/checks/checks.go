// Package checks finds causes that no single log line states: in metrics, in a job's state and in the answers to probes.
// Each check is a pure function, which asks for the evidence that it lacks and works with whatever it has.
package checks

import (
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

// All returns every check, the log rules included.
func All(set *rules.Set) []diagnostics.Check {
	return append([]diagnostics.Check{set.Check(), overdue()}, Deeper(set)...)
}

// Deeper returns the checks that a person can ask for by name.
func Deeper(set *rules.Set) []diagnostics.Check {
	return []diagnostics.Check{health(set.Harmless), steps(), launch(), quota(), network(), changes(), logs(set.Harmless)}
}
