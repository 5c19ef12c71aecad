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

// factors lists the most telling first.
func (v measurements) factors(e diagnostics.Evidence) []factor {
	return []factor{v.memory(e), v.bottleneck(e), v.autoscaling(e), v.persistence(e), v.balance(e), v.stragglers(e)}
}

// factorRows shows everything on request. Otherwise it shows what was confirmed, and for a job in trouble what was
// ruled out.
func factorRows(factors []factor, all, inTrouble bool) []diagnostics.Row {
	var rows []diagnostics.Row
	for _, s := range factors {
		rows = append(rows, s.row)
	}
	switch {
	case all:
		return rows
	case inTrouble:
		return folded(rows, diagnostics.RuledOut)
	}
	return folded(rows)
}

func unmeasured(e diagnostics.Evidence, label string) factor {
	return factor{row: notChecked(e, diagnostics.NeedSeries, label, "the job reports no such metric", "")}
}

func (v measurements) memory(e diagnostics.Evidence) factor {
	const label, pressure = "Memory pressure", 0.9
	limits := map[string]float64{}
	for _, limit := range v.valuesBy(diagnostics.MetricMemoryLimit, diagnostics.LabelWorker) {
		limits[limit.name] = limit.value
	}
	var fullest, itsLimit float64
	for _, used := range v.valuesBy(diagnostics.MetricMemoryUsed, diagnostics.LabelWorker) {
		if limit := limits[used.name]; limit > 0 && used.value/limit >= fullest {
			fullest, itsLimit = used.value/limit, limit
		}
	}
	if itsLimit == 0 {
		return unmeasured(e, label)
	}
	text := fmt.Sprintf("The fullest worker uses %s of its %s.", percent(fullest), size(itsLimit))
	const threads = "--number_of_worker_harness_threads."
	return factor{
		row:      verdictRow(fullest >= pressure, label, text),
		titleEnd: "workers short of memory", category: diagnostics.Memory,
		fixes: []diagnostics.Fix{{Text: "Give each thread more memory: use a high-memory machine type, or lower " +
			bySDK(v.job, "--numberOfWorkerHarnessThreads.", threads, threads)}},
	}
}

func (v measurements) autoscaling(e diagnostics.Evidence) factor {
	const label = "Autoscaling at its cap"
	live, _ := v.level(diagnostics.MetricMaxWorkers)
	most, workers := cmp.Or(int(live), v.job.Environment.MaxWorkers), v.workers()
	load, loadKnown := v.load()
	if most == 0 || workers == 0 || !loadKnown {
		return unmeasured(e, label)
	}
	raise := diagnostics.Fix{Text: "Raise the maximum number of workers, or cut the CPU that the step uses."}
	if v.job.Environment.StreamingEngine {
		raise.Command = jobCommand("gcloud dataflow jobs update-options", v.job,
			"--max-num-workers="+strconv.Itoa(2*most))
	}
	text := fmt.Sprintf("%d of at most %d workers, at %s CPU.", workers, most, percent(load))
	return factor{
		row:      verdictRow(workers >= most && load >= highLoad, label, text),
		titleEnd: "autoscaling at its cap of " + plural(most, "worker"),
		category: diagnostics.Parallelism, fixes: []diagnostics.Fix{raise},
	}
}

func (v measurements) persistence(e diagnostics.Evidence) factor {
	const label, slowMilliseconds = "Slow persistence", 1000
	writes := v.valuesBy(diagnostics.MetricWriteLatency, diagnostics.LabelStage)
	if len(writes) == 0 {
		return unmeasured(e, label)
	}
	text := fmt.Sprintf("State writes are slowest in %s, at %s ms.",
		stageName(v.job, writes[0].name), count(int64(writes[0].value)))
	return factor{
		row:      verdictRow(writes[0].value >= slowMilliseconds, label, text),
		titleEnd: "slow state writes", category: diagnostics.SlowStep, fixes: []diagnostics.Fix{{Text: smallerState}},
	}
}

func (v measurements) balance(e diagnostics.Evidence) factor {
	const label = "Uneven workers"
	if len(v.cpu) == 0 {
		return unmeasured(e, label)
	}
	text := fmt.Sprintf("The busiest of %s, %s, is at %s CPU and the typical one at %s.",
		plural(len(v.cpu), "worker"), v.cpu[0].name, percent(v.cpu[0].value), percent(v.cpu[len(v.cpu)/2].value))
	return factor{
		row:      verdictRow(v.uneven(), label, text),
		titleEnd: "one worker doing most of the work",
		category: diagnostics.HotKey,
		fixes:    hotKeyFixes(v.job),
	}
}

func (v measurements) stragglers(e diagnostics.Evidence) factor {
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
	found := plural(int(worst.Count), "straggler") + " in " + stageName(v.job, worst.Stage)
	s := factor{
		row:      verdictRow(true, label, found+"."),
		titleEnd: found,
		category: diagnostics.SlowStep,
		fixes: []diagnostics.Fix{{
			Text: "Some work items are far slower than the rest. To see where their time goes, " +
				"relaunch with the service option enable_google_cloud_profiler.",
		}},
	}
	if len(worst.Causes) > 0 {
		s.row.Text = found + ": " + strings.Join(worst.Causes, ", ") + "."
	}
	if slices.ContainsFunc(worst.Causes, func(cause string) bool {
		return strings.Contains(foldName(cause), "hotkey")
	}) {
		s.category, s.fixes = diagnostics.HotKey, hotKeyFixes(v.job)
	}
	return s
}
