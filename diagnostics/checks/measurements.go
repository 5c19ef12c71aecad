package checks

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// Measurements are a job's time series, read as of one moment.
type measurements struct {
	job       diagnostics.Job
	now       time.Time
	threshold time.Duration
	series    map[string][]diagnostics.Series

	freshness, lag, backlogTime trend
	backlog                     []diagnostics.Point
	// cpu is each live worker's load, busiest first.
	cpu []labelledValue
}

// A labelledValue is the present value of one labelled series.
type labelledValue struct {
	name  string
	value float64
}

func measurementsOf(e diagnostics.Evidence) measurements {
	v := measurements{job: e.Job, now: e.Now, threshold: e.Thresholds.Stuck, series: map[string][]diagnostics.Series{}}
	if e.Job.State.Ended() {
		v.now = cmp.Or(e.Job.StateChanged, e.Now)
	}
	for _, s := range e.Metrics.Series {
		v.series[s.Metric] = append(v.series[s.Metric], s)
	}
	v.freshness = v.trend(v.worst(diagnostics.MetricFreshness))
	v.lag = v.trend(v.worst(diagnostics.MetricLag))
	v.backlogTime = v.trend(v.worst(diagnostics.MetricBacklogTime))
	v.backlog = merge(v.series[diagnostics.MetricBacklog], func(a, b float64) float64 { return a + b })
	v.cpu = v.valuesBy(diagnostics.MetricCPU, diagnostics.LabelInstance)
	return v
}

func (v measurements) trend(points []diagnostics.Point) trend {
	return trendOf(points, v.now, v.threshold)
}

func (v measurements) worst(metric string) []diagnostics.Point {
	return merge(v.series[metric], func(a, b float64) float64 { return max(a, b) })
}

// merge combines series into one. A series keeps its value across a gap, which would otherwise look like a dip.
func merge(all []diagnostics.Series, combine func(a, b float64) float64) []diagnostics.Point {
	if len(all) == 1 {
		return all[0].Points
	}
	minutes := map[int64]bool{}
	for _, s := range all {
		for _, p := range s.Points {
			minutes[p.At.Truncate(time.Minute).Unix()] = true
		}
	}
	var merged []diagnostics.Point
	for _, minute := range slices.Sorted(maps.Keys(minutes)) {
		point := diagnostics.Point{At: time.Unix(minute, 0).UTC()}
		for _, s := range all {
			nearest := max(len(s.Points)-len(since(s.Points, point.At.Add(time.Minute)))-1, 0)
			if len(s.Points) > 0 && point.At.Sub(s.Points[nearest].At).Abs() <= staleAfter {
				point.Value = combine(point.Value, s.Points[nearest].Value)
			}
		}
		merged = append(merged, point)
	}
	return merged
}

// valuesBy sums a metric's live series by one label, largest first.
func (v measurements) valuesBy(metric, label string) []labelledValue {
	sums := map[string]float64{}
	for _, s := range v.series[metric] {
		if tail := latest(s.Points, v.now); len(tail) > 0 {
			sums[s.Labels[label]] += median(tail)
		}
	}
	var all []labelledValue
	for name, value := range sums {
		all = append(all, labelledValue{name, value})
	}
	slices.SortFunc(all, func(a, b labelledValue) int {
		return cmp.Or(cmp.Compare(b.value, a.value), cmp.Compare(a.name, b.name))
	})
	return all
}

// level is a metric's present value for the whole job.
func (v measurements) level(metric string) (float64, bool) {
	tail := latest(v.worst(metric), v.now)
	if len(tail) == 0 {
		return 0, false
	}
	return median(tail), true
}

// load is the workers' mean CPU use, from 0 to 1.
func (v measurements) load() (float64, bool) {
	if len(v.cpu) == 0 {
		return v.level(diagnostics.MetricUtilization)
	}
	var sum float64
	for _, worker := range v.cpu {
		sum += worker.value
	}
	return sum / float64(len(v.cpu)), true
}

// uneven reports whether the busiest worker is working hard while the typical one is not.
func (v measurements) uneven() bool {
	const busy = 0.7
	return len(v.cpu) > 1 && v.cpu[0].value >= busy && v.cpu[len(v.cpu)/2].value <= v.cpu[0].value/2
}

// workers is 0 if unknown.
func (v measurements) workers() int {
	if len(v.cpu) > 0 {
		return len(v.cpu)
	}
	if total, known := v.level(diagnostics.MetricVCPUs); known {
		return int(total) / vCPUsOf(v.job)
	}
	return v.job.Environment.Workers
}

// backlogGrows reports whether any stage's backlog has been piling up since the start.
func (v measurements) backlogGrows(start time.Time) bool {
	hasGrown := func(s diagnostics.Series) bool { return grows(s.Points, start) }
	return v.backlogTime.shape == climbing || slices.ContainsFunc(v.series[diagnostics.MetricBacklog], hasGrown)
}

func (v measurements) backlogKnown() bool { return len(latest(v.backlog, v.now)) >= fewestSamples }

// worsening returns the delay that shows the job losing ground, if one does.
func (v measurements) worsening() (trend, bool) {
	if v.freshness.shape == climbing && !v.waiting() {
		return v.freshness, true
	}
	for _, t := range []trend{v.lag, v.backlogTime} {
		if t.shape == climbing {
			return t, true
		}
	}
	return trend{}, false
}

// waiting reports whether freshness climbs only because a window is open or no data is arriving:
// no work is late and none is piling up.
func (v measurements) waiting() bool {
	calm := v.lag.shape == steady || v.lag.shape == windowed
	return calm && !v.backlogGrows(v.freshness.from.At) && (!v.freshness.wasLevel || v.idle())
}

func (v measurements) idle() bool {
	const idleLoad = 0.1
	load, known := v.load()
	return known && load < idleLoad && !v.uneven() && !v.backlogGrows(v.now.Add(-3*recent))
}

// flow claims recovery only if every delay that is reported agrees.
func (v measurements) flow() diagnostics.Flow {
	if _, worse := v.worsening(); worse || v.freshness.shape == stalled && v.backlogTime.shape != steady {
		return diagnostics.Degraded
	}
	well := func(t trend) bool { return t.shape == steady || t.shape == windowed || t.shape == falling }
	wellIfKnown := func(t trend) bool { return well(t) || t.shape == unknown }
	// With little left to process, a delay that stays high is the source's own.
	staysHigh := v.freshness.shape == high || v.freshness.shape == stalled
	caughtUp := staysHigh && v.backlogTime.shape == steady && v.lag.shape == steady
	if (well(v.freshness) || caughtUp) && wellIfKnown(v.lag) && wellIfKnown(v.backlogTime) {
		return diagnostics.Flowing
	}
	return ""
}
