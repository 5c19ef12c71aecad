package checks

import (
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// The graph does not say what a step is for, so its name has to.
var (
	writerName = lazyregexp.New(`(?i)(^|[/.])\s*(write|publish|insert|upsert|save|upload)|sink\b`)
	errorName  = lazyregexp.New(
		`(?i)error|fail|dead.?letter|dlq|invalid|reject|malformed|quarantine|bad.?(row|record)`,
	)
	observerName = lazyregexp.New(`(?i)^(log|print|debug|monitor)|metric|counter|assert`)
	bufferName   = lazyregexp.New(`(?i)group_?(by|into)|combine|batch|wait`)
	starterName  = lazyregexp.New(`(?i)impulse|^create`)
)

// traffic is a graph with its element counts.
type traffic struct {
	graph
	counts map[string]int64
	// live is set while the job may still emit what it holds back.
	live bool
	// errorsOnly holds the steps whose every path ends in a step named for errors.
	errorsOnly map[string]bool
}

func trafficOf(e diagnostics.Evidence) traffic {
	t := traffic{
		graph:      graphOf(e.Job.Steps),
		counts:     e.Metrics.Elements,
		live:       !e.Job.State.Ended(),
		errorsOnly: map[string]bool{},
	}
	for _, step := range slices.Backward(t.steps) {
		if consumed := slices.ContainsFunc(step.Outputs, t.consumed); consumed {
			t.errorsOnly[step.Name] = !slices.ContainsFunc(step.Outputs, t.carriesResults)
		} else {
			t.errorsOnly[step.Name] = errorName.MatchString(step.Name)
		}
	}
	return t
}

func (t traffic) consumed(collection string) bool { return len(t.consumers[collection]) > 0 }

// carriesResults reports whether a collection leads anywhere but to error handling.
func (t traffic) carriesResults(collection string) bool {
	return slices.ContainsFunc(t.consumers[collection], func(s diagnostics.Step) bool { return !t.errorsOnly[s.Name] })
}

// elements returns a collection's count, if known. The graph's "Parse.out0" is counted as "Parse-out0". Other SDKs
// name a collection by its tag, and then its place among the step's outputs gives the number.
func (t traffic) elements(collection string) (int64, bool) {
	if dot := strings.LastIndex(collection, "."); dot >= 0 {
		if n, known := t.counts[collection[:dot]+"-"+collection[dot+1:]]; known {
			return n, true
		}
	}
	producer := t.producer[collection]
	n, known := t.counts[producer.Name+"-out"+strconv.Itoa(slices.Index(producer.Outputs, collection))]
	return n, known
}

// total sums the collections' element counts. known is false if any of them has no count.
func (t traffic) total(collections []string) (sum int64, known bool) {
	known = true
	for _, collection := range collections {
		n, counted := t.elements(collection)
		sum, known = sum+n, known && counted
	}
	return sum, known
}

func (t traffic) hasElements(collection string) bool {
	n, _ := t.elements(collection)
	return n > 0
}

// hasCounts reports whether at least one step has a count for each of its outputs.
func (t traffic) hasCounts() bool {
	return slices.ContainsFunc(t.steps, func(s diagnostics.Step) bool {
		_, known := t.total(s.Outputs)
		return known && len(s.Outputs) > 0
	})
}

// firstSilent returns the first silent step that is not bypassed, or else the first silent step. found is false if no
// step is silent.
func (t traffic) firstSilent() (first diagnostics.Step, found bool) {
	const mostCandidates = 50 // each costs a walk of the graph
	candidates := 0
	for _, step := range t.steps {
		if !t.silent(step) {
			continue
		}
		if !t.bypassed(step) {
			return step, true
		}
		if !found {
			first, found = step, true
		}
		if candidates++; candidates == mostCandidates {
			break
		}
	}
	return first, found
}

// silent reports whether a step got input and is known to have emitted no results, although it should have.
func (t traffic) silent(step diagnostics.Step) bool {
	isSink := !slices.ContainsFunc(step.Outputs, t.carriesResults) || writerName.MatchString(step.Name)
	mayEmitLater := t.live && (t.startsPipeline(step) || bufferName.MatchString(step.Kind+" "+step.Name))
	// The first input is the main one: a side input's elements are not for passing on.
	gotNoInput := len(step.Inputs) > 0 && !t.hasElements(step.Inputs[0])
	if isSink || mayEmitLater || gotNoInput {
		return false
	}
	isErrorBranch := func(c string) bool { return t.consumed(c) && !t.carriesResults(c) }
	results := slices.DeleteFunc(slices.Clone(step.Outputs), isErrorBranch)
	emitted, known := t.total(results)
	return known && emitted == 0
}

// startsPipeline reports whether the step is a source, or part of one.
func (t traffic) startsPipeline(step diagnostics.Step) bool {
	for range t.steps {
		if len(step.Inputs) == 0 {
			return true
		}
		feeder := t.producer[step.Inputs[0]]
		if outermost(feeder.Name) != outermost(step.Name) {
			received, _ := t.total(step.Inputs)
			return received == 1 && starterName.MatchString(feeder.Name)
		}
		if !strings.Contains(strings.ToLower(outermost(step.Name)), "read") {
			return false
		}
		step = feeder
	}
	return false
}

// divertsToErrors reports whether a silent step emitted anything, which then went to an error branch.
func (t traffic) divertsToErrors(step diagnostics.Step) bool {
	return slices.ContainsFunc(step.Outputs, t.hasElements)
}

// bypassed reports whether results reached a sink by a path that does not go through the silent step.
func (t traffic) bypassed(silent diagnostics.Step) bool {
	cutOff := map[string]bool{silent.Name: true}
	for _, step := range t.steps {
		fed := slices.ContainsFunc(step.Inputs, func(input string) bool {
			feeder := t.producer[input].Name
			// A file sink feeds itself a few elements of its own.
			return t.hasElements(input) && !cutOff[feeder] && !writerName.MatchString(feeder)
		})
		afterSilence := slices.ContainsFunc(step.Inputs, func(c string) bool { return cutOff[t.producer[c].Name] })
		hasConsumers := slices.ContainsFunc(step.Outputs, t.consumed)
		passesNothingOn := hasConsumers && !slices.ContainsFunc(step.Outputs, t.hasElements)
		if afterSilence && (!fed || passesNothingOn) {
			cutOff[step.Name] = true
		}
		isSink := !hasConsumers && !observerName.MatchString(step.Name) || writerName.MatchString(step.Name)
		if isSink && fed && !cutOff[step.Name] && !t.errorsOnly[step.Name] {
			return true
		}
	}
	return false
}
