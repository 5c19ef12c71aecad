package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// A factor is one possible reason for a job to be slow.
type factor struct {
	row diagnostics.Row
	// titleEnd ends a title: "Stuck in Parse, with …". It, category and fixes apply if the row is confirmed.
	titleEnd string
	category diagnostics.Category
	fixes    []diagnostics.Fix
}

// factors returns the possible reasons for a stream to be slow, the strongest evidence first.
func (m measurements) factors(e diagnostics.Evidence) []factor {
	return []factor{
		m.memoryFactor(e), m.bottleneckFactor(e), m.autoscalingFactor(e),
		m.stateWriteFactor(e), m.unevenWorkersFactor(e), m.stragglersFactor(e),
	}
}

// factorRows returns every factor's row if all is set.
// Otherwise it returns the confirmed ones and, if inTrouble, one row that names those ruled out.
func factorRows(factors []factor, all, inTrouble bool) []diagnostics.Row {
	var rows []diagnostics.Row
	for _, f := range factors {
		rows = append(rows, f.row)
	}
	switch {
	case all:
		return rows
	case inTrouble:
		return foldRows(rows, diagnostics.RuledOut)
	}
	return foldRows(rows)
}

// unmeasuredFactor returns a factor that could not be checked, as its metric is missing.
func unmeasuredFactor(e diagnostics.Evidence, label string) factor {
	return factor{row: notChecked(e, diagnostics.NeedSeries, label, "the job reports no such metric", "")}
}

// memoryFactor is confirmed if a worker uses nearly all of its memory.
func (m measurements) memoryFactor(e diagnostics.Evidence) factor {
	const label, pressure = "Memory pressure", 0.9
	limits := map[string]float64{}
	for _, limit := range m.valuesBy(diagnostics.MetricMemoryLimit, diagnostics.LabelWorker) {
		limits[limit.name] = limit.value
	}
	var fullest, itsLimit float64
	for _, used := range m.valuesBy(diagnostics.MetricMemoryUsed, diagnostics.LabelWorker) {
		if limit := limits[used.name]; limit > 0 && used.value/limit >= fullest {
			fullest, itsLimit = used.value/limit, limit
		}
	}
	if itsLimit == 0 {
		return unmeasuredFactor(e, label)
	}
	text := fmt.Sprintf("The fullest worker uses %s of its %s.", percent(fullest), size(itsLimit))
	const threads = "--number_of_worker_harness_threads."
	return factor{
		row:      verdictRow(fullest >= pressure, label, text),
		titleEnd: "workers short of memory", category: diagnostics.Memory,
		fixes: []diagnostics.Fix{{Text: "Give each thread more memory: use a high-memory machine type, or lower " +
			bySDK(m.job, "--numberOfWorkerHarnessThreads.", threads, threads)}},
	}
}

// autoscalingFactor is confirmed if the job has as many workers as it may, and they are busy.
func (m measurements) autoscalingFactor(e diagnostics.Evidence) factor {
	const label = "Autoscaling at its cap"
	live, _ := m.presentValue(diagnostics.MetricMaxWorkers)
	most, workers := cmp.Or(int(live), m.job.Environment.MaxWorkers), m.workers()
	load, loadKnown := m.load()
	if most == 0 || workers == 0 || !loadKnown {
		return unmeasuredFactor(e, label)
	}
	raise := diagnostics.Fix{Text: "Raise the maximum number of workers, or cut the CPU that the step uses."}
	if m.job.Environment.StreamingEngine {
		raise.Command = jobCommand("gcloud dataflow jobs update-options", m.job,
			"--max-num-workers="+strconv.Itoa(2*most))
	}
	text := fmt.Sprintf("%d of at most %d workers, at %s CPU.", workers, most, percent(load))
	return factor{
		row:      verdictRow(workers >= most && load >= highLoad, label, text),
		titleEnd: "autoscaling at its cap of " + plural(most, "worker"),
		category: diagnostics.Parallelism, fixes: []diagnostics.Fix{raise},
	}
}

// stateWriteFactor is confirmed if a stage's writes to Streaming Engine's state take a second or more.
func (m measurements) stateWriteFactor(e diagnostics.Evidence) factor {
	const label, slowMilliseconds = "Slow persistence", 1000
	writes := m.valuesBy(diagnostics.MetricWriteLatency, diagnostics.LabelStage)
	if len(writes) == 0 {
		return unmeasuredFactor(e, label)
	}
	text := fmt.Sprintf("State writes are slowest in %s, at %s ms.",
		stageName(m.job, writes[0].name), count(int64(writes[0].value)))
	return factor{
		row:      verdictRow(writes[0].value >= slowMilliseconds, label, text),
		titleEnd: "slow state writes", category: diagnostics.SlowStep, fixes: []diagnostics.Fix{{Text: smallerState}},
	}
}

// unevenWorkersFactor is confirmed if one worker is far busier than the typical one, which suggests a hot key.
func (m measurements) unevenWorkersFactor(e diagnostics.Evidence) factor {
	const label = "Uneven workers"
	if len(m.cpu) == 0 {
		return unmeasuredFactor(e, label)
	}
	text := fmt.Sprintf("The busiest of %s, %s, is at %s CPU and the typical one at %s.",
		plural(len(m.cpu), "worker"), m.cpu[0].name, percent(m.cpu[0].value), percent(m.cpu[len(m.cpu)/2].value))
	return factor{
		row:      verdictRow(m.uneven(), label, text),
		titleEnd: "one worker doing most of the work",
		category: diagnostics.HotKey,
		fixes:    hotKeyFixes(m.job),
	}
}

// stragglersFactor is confirmed if Dataflow reports work items that are far slower than the rest.
// It names the stage with the most.
func (m measurements) stragglersFactor(e diagnostics.Evidence) factor {
	const label = "Stragglers"
	switch {
	case e.Probes.Stragglers == nil:
		return factor{
			row: notChecked(e, diagnostics.NeedStragglers, label, "the job's execution details were not read", ""),
		}
	case len(e.Probes.Stragglers) == 0:
		return factor{row: verdictRow(false, label, "Dataflow reports none.")}
	}
	worst := slices.MaxFunc(e.Probes.Stragglers,
		func(a, b diagnostics.Straggler) int { return cmp.Compare(a.Count, b.Count) })
	found := plural(int(worst.Count), "straggler") + " in " + stageName(m.job, worst.Stage)
	f := factor{
		row:      verdictRow(true, label, found+"."),
		titleEnd: found,
		category: diagnostics.SlowStep,
		fixes: []diagnostics.Fix{{
			Text: "Some work items are far slower than the rest. To see where their time goes, " +
				"relaunch with the service option enable_google_cloud_profiler.",
		}},
	}
	if len(worst.Causes) > 0 {
		f.row.Text = found + ": " + strings.Join(worst.Causes, ", ") + "."
	}
	if slices.ContainsFunc(worst.Causes, func(cause string) bool {
		return strings.Contains(foldName(cause), "hotkey")
	}) {
		f.category, f.fixes = diagnostics.HotKey, hotKeyFixes(m.job)
	}
	return f
}
