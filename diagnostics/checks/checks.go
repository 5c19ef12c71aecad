// Package checks finds causes that no single log line states: in metrics, in a job's state and in the answers to
// probes. Each check is a pure function, which asks for the evidence that it lacks and works with whatever it has.
package checks

import (
	"slices"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

// All returns every check, the log rules included.
func All(set *rules.Set) []diagnostics.Check {
	return []diagnostics.Check{
		set.Check(),
		overdue(),
		health(set.Harmless),
		steps(),
		launch(),
		quota(),
		network(),
		changes(),
		logs(set.Harmless),
	}
}

// Deeper picks the checks that a person can ask for by name. The others always run.
func Deeper(all []diagnostics.Check) []diagnostics.Check {
	names := []string{healthName, stepsName, launchName, quotaName, networkName, changesName, logsName}
	return slices.DeleteFunc(slices.Clone(all), func(c diagnostics.Check) bool {
		return !slices.Contains(names, c.Name)
	})
}
