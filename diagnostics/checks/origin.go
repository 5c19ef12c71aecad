package checks

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// originStage returns the stage where the trouble starts, or "". Delay spreads downstream and backlog upstream, so it
// tries Dataflow's own flag first, then the stages' delays, and their backlogs last.
func (m measurements) originStage(trouble trend) string {
	if flagged := m.bottlenecks(); len(flagged) > 0 {
		return flagged[0].stage
	}
	delays := []string{diagnostics.MetricStageLag, diagnostics.MetricStageFreshness, diagnostics.MetricBacklogTime}
	for _, metric := range delays {
		onsets := map[string]time.Time{}
		for _, s := range m.series[metric] {
			if t := m.trend(s.Points); t.shape == climbing || t.shape == stalled {
				onsets[s.Labels[diagnostics.LabelStage]] = t.onset
			}
		}
		if len(onsets) > 0 {
			return m.earliestStage(onsets, trouble)
		}
	}
	for _, backlog := range m.valuesBy(diagnostics.MetricBacklog, diagnostics.LabelStage) {
		if m.stageBacklogGrows(backlog.name, trouble) {
			return backlog.name
		}
	}
	return ""
}

// earliestStage picks the stage that went wrong first, and among those that did so together the one furthest upstream.
func (m measurements) earliestStage(onsets map[string]time.Time, trouble trend) string {
	const together = 5 * time.Minute
	// A stage that fell behind long before the job did only holds a window, so it sorts last.
	onsetOf := func(stage string) time.Duration {
		if offset := onsets[stage].Sub(trouble.onset); offset > -2*recent {
			return offset
		}
		return diagnostics.MetricsWindow
	}
	stages := slices.Sorted(maps.Keys(onsets))
	earliest := onsetOf(slices.MinFunc(stages, func(a, b string) int { return cmp.Compare(onsetOf(a), onsetOf(b)) }))
	stages = slices.DeleteFunc(stages, func(stage string) bool { return onsetOf(stage) > earliest+together })
	depths := graphOf(m.job.Steps).depths()
	rank := func(stage string) int {
		if steps := stepsOf(m.job, stage); len(steps) > 0 {
			return depths[slices.MinFunc(steps, func(a, b string) int { return cmp.Compare(depths[a], depths[b]) })]
		}
		if m.stageBacklogGrows(stage, trouble) {
			return len(depths)
		}
		return len(depths) + 1
	}
	return slices.MinFunc(stages, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
}

func (m measurements) stageBacklogGrows(stage string, trouble trend) bool {
	return slices.ContainsFunc(m.series[diagnostics.MetricBacklog], func(s diagnostics.Series) bool {
		return s.Labels[diagnostics.LabelStage] == stage && grows(s.Points, trouble.from.At)
	})
}

// stepsOf returns the names of the steps in the stage with this name or id, or nil if it is not known.
func stepsOf(job diagnostics.Job, stage string) []string {
	for _, s := range job.Stages {
		if stage != "" && (s.Name == stage || s.ID == stage) {
			return s.Steps
		}
	}
	return nil
}

// stageName calls a stage by the user's names for its steps, leaving out the insides of composite transforms.
func stageName(job diagnostics.Job, stage string) string {
	steps := stepsOf(job, stage)
	switch {
	case stage == "":
		return ""
	case len(steps) == 0:
		return "stage " + stage
	case len(steps) == 1:
		return steps[0]
	}
	var names []string
	for _, step := range steps {
		if name := outermost(step); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	const mostNames = 4
	if len(names) > mostNames {
		names = append(names[:mostNames-2], "…", names[len(names)-1])
	}
	return strings.Join(names, " → ")
}

// outermost returns the top-level transform of a step: "Write" for "Write/Batch/ParDo".
func outermost(step string) string {
	name, _, _ := strings.Cut(step, "/")
	return name
}
