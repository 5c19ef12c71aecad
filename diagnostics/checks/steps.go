package checks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const (
	stepsName = "steps"
	mostSteps = 30
	mostNamed = 12 // counters, options, errors or changes
)

func steps() diagnostics.Check {
	return diagnostics.Check{
		Name: stepsName,
		Doc:  "Follow element counts along the graph to the first step that has input and no output.",
		Run:  runSteps,
	}
}

func runSteps(e diagnostics.Evidence) diagnostics.Result {
	// Until a batch job is done, a step may only be waiting its turn. A new streaming job may be filling its first
	// buffers.
	const warmUp = 15 * time.Minute
	streaming := e.Job.State == diagnostics.Running && e.Job.Type == diagnostics.Streaming
	settled := e.Job.State == diagnostics.Done || streaming && e.Now.Sub(e.Job.Created) >= warmUp
	asked := e.Asks(stepsName)
	if !asked && (!settled || len(e.Job.Steps) == 0) {
		return diagnostics.Result{}
	}
	result := diagnostics.Result{Needs: []diagnostics.Need{diagnostics.NeedCounts}}
	section := &diagnostics.Section{Check: stepsName, Title: "Steps"}
	t := trafficOf(e)
	step, found := t.firstSilent()
	switch {
	case len(e.Job.Steps) == 0:
		section.Summary = "The steps could not be checked."
		section.Rows = []diagnostics.Row{
			uncheckedRow("Element counts", "the job's graph is not known, as before a launch has finished"),
		}
	case !t.hasCounts():
		section.Summary = "The steps could not be checked."
		section.Rows = []diagnostics.Row{
			notChecked(e, diagnostics.NeedCounts, "Element counts", "the job reports none", ""),
		}
	case !found:
		section.Summary = "No step with a count is silent, apart from sinks and error branches."
	case !settled:
		section.Summary = step.Name +
			" has emitted nothing so far, which means little as the job has not run its course."
	case t.bypassed(step):
		section.Summary = step.Name + " emitted nothing, but data reached the output by another branch."
	default:
		finding := emptyOutput(e, t, step)
		section.Summary = finding.Title + "."
		result.Findings = []diagnostics.Finding{finding}
	}
	if asked && t.hasCounts() {
		section.Rows = atMost(mostSteps, t.rows(step.Name))
	}
	if found {
		section.Rows = slices.Concat(section.Rows, counterRows(e.Metrics.Counters, step), optionRows(e.Job))
	}
	if asked || len(result.Findings) > 0 {
		result.Section = section
	}
	return result
}

// emptyOutput returns the finding for a step that emitted no results. It is only a symptom unless the job is done.
func emptyOutput(e diagnostics.Evidence, t traffic, step diagnostics.Step) diagnostics.Finding {
	received, _ := t.total(step.Inputs)
	finding := diagnostics.Finding{
		Rule:       "empty-output",
		Category:   diagnostics.UserCode,
		Confidence: diagnostics.High,
		Step:       step.Name,
		Subject:    step.Name,
		Title:      fmt.Sprintf("%s received %s and emitted none", step.Name, plural(int(received), "element")),
		Evidence:   []diagnostics.Quote{quoteOf(t.row(step), "Dataflow")},
		Fixes: []diagnostics.Fix{
			{
				Text: "Check the step's condition against the options that it uses: " +
					"a list where a pattern is expected, " +
					"or a wrong date, drops everything.",
			},
			{
				Text: "To see the elements that reach it, " +
					"run with --experiments=enable_data_sampling (it needs Runner v2) and open the step's " +
					"Data sampling tab.",
			},
		},
		Docs:  guides + "data-sampling",
		Rerun: diagnostics.RerunFutile,
		Role:  diagnostics.Cause,
	}
	switch {
	case t.startsPipeline(step):
		finding.Title, finding.Category, finding.Rerun = step.Name+" read nothing", diagnostics.Data, ""
		finding.Fixes = []diagnostics.Fix{
			{Text: "Check that the input had arrived when the job ran, and that its path, " +
				"query or date matches something."},
		}
	case t.divertsToErrors(step):
		finding.Title, finding.Category = step.Name+" sent all its output to an error branch", diagnostics.Data
		finding.Fixes[0] = diagnostics.Fix{
			Text: "Read the records in the error branch: every element was rejected, " +
				"so the input's format has probably changed.",
		}
	}
	// A streaming step may yet emit, and is also silent while it is stuck.
	if e.Job.State != diagnostics.Done {
		finding.Confidence, finding.Role, finding.Rerun = diagnostics.Medium, diagnostics.Symptom, ""
		finding.Basis = diagnostics.ByHint
	}
	finding.Generic = finding.Title
	return finding
}

// rows lists the steps in order, from a little before the silent one if there are too many to show.
func (t traffic) rows(silent string) []diagnostics.Row {
	var rows []diagnostics.Row
	for _, step := range t.steps {
		row := t.row(step)
		if step.Name == silent {
			row.Status = diagnostics.Confirmed
			if skipped := len(rows) - mostSteps/2; skipped > 1 && len(t.steps) > mostSteps {
				rows = append([]diagnostics.Row{{Label: plural(skipped, "earlier step")}}, rows[skipped:]...)
			}
		}
		rows = append(rows, row)
	}
	return rows
}

func (t traffic) row(step diagnostics.Step) diagnostics.Row {
	var parts []string
	if in, known := t.total(step.Inputs); known && len(step.Inputs) > 0 {
		parts = append(parts, count(in)+" in")
	}
	if len(step.Outputs) == 0 {
		return diagnostics.Row{Label: step.Name, Text: strings.Join(parts, "")}
	}
	var outputs []string
	var status diagnostics.Status
	for _, output := range step.Outputs {
		if n, known := t.elements(output); known {
			outputs = append(outputs, count(n))
		} else {
			outputs, status = append(outputs, "no count"), diagnostics.NotChecked
		}
	}
	parts = append(parts, strings.Join(outputs, " + ")+" out")
	return diagnostics.Row{Status: status, Label: step.Name, Text: strings.Join(parts, ", ")}
}

func counterRows(counters []diagnostics.Counter, step diagnostics.Step) []diagnostics.Row {
	var rows []diagnostics.Row
	for _, counter := range counters {
		if ownsCounter(step, counter) {
			value := strconv.FormatFloat(counter.Value, 'f', -1, 64)
			rows = append(rows, diagnostics.Row{Label: "Counter " + counter.Name, Text: value})
		}
	}
	return atMost(mostNamed, rows)
}

func optionRows(job diagnostics.Job) []diagnostics.Row {
	var rows []diagnostics.Row
	for _, name := range slices.Sorted(maps.Keys(job.Parameters)) {
		rows = append(rows, diagnostics.Row{
			Label: "Option " + name, Text: cmp.Or(brief(job.Parameters[name]), "(empty)"),
		})
	}
	return atMost(2*mostNamed, rows)
}
