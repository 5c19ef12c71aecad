package checks

import (
	"cmp"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A graph joins a job's steps by their collections.
type graph struct {
	// steps each come after those that feed them.
	steps     []diagnostics.Step
	producer  map[string]diagnostics.Step
	consumers map[string][]diagnostics.Step
}

func graphOf(steps []diagnostics.Step) graph {
	g := graph{producer: map[string]diagnostics.Step{}, consumers: map[string][]diagnostics.Step{}}
	for _, step := range steps {
		for _, output := range step.Outputs {
			g.producer[output] = step
		}
		for _, input := range step.Inputs {
			g.consumers[input] = append(g.consumers[input], step)
		}
	}
	seen := map[string]bool{}
	var visit func(diagnostics.Step)
	visit = func(step diagnostics.Step) {
		if seen[step.Name] {
			return
		}
		seen[step.Name] = true
		for _, input := range step.Inputs {
			if producer, found := g.producer[input]; found {
				visit(producer)
			}
		}
		g.steps = append(g.steps, step)
	}
	for _, step := range steps {
		visit(step)
	}
	return g
}

// depths returns, by step name, how many steps come before it on the longest path from a source.
func (g graph) depths() map[string]int {
	depths := make(map[string]int, len(g.steps))
	for _, step := range g.steps {
		depth := 0
		for _, input := range step.Inputs {
			depth = max(depth, depths[g.producer[input].Name]+1)
		}
		depths[step.Name] = depth
	}
	return depths
}

// pythonID is the id that Beam Python makes from a transform's name.
var pythonID = lazyregexp.New(`^ref_AppliedPTransform_(.*)_\d+$`)

// ownsCounter reports whether a counter belongs to the step: by its id, or by an id made from the step's name.
func ownsCounter(step diagnostics.Step, counter diagnostics.Counter) bool {
	letters := foldName(pythonID.ReplaceAllString(counter.Step, "$1"))
	return counter.Step == cmp.Or(step.ID, step.Name) || letters != "" && letters == foldName(step.Name)
}
