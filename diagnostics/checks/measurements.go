package checks

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// measurements are a job's time series, read as of one moment.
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
	m := measurements{job: e.Job, now: e.Now, threshold: e.Thresholds.Stuck, series: map[string][]diagnostics.Series{}}
	if e.Job.State.Ended() {
		m.now = cmp.Or(e.Job.StateChanged, e.Now)
	}
	for _, s := range e.Metrics.Series {
		m.series[s.Metric] = append(m.series[s.Metric], s)
	}
	m.freshness = m.trend(m.maxSeries(diagnostics.MetricFreshness))
	m.lag = m.trend(m.maxSeries(diagnostics.MetricLag))
	m.backlogTime = m.trend(m.maxSeries(diagnostics.MetricBacklogTime))
	m.backlog = merge(m.series[diagnostics.MetricBacklog], func(a, b float64) float64 { return a + b })
	m.cpu = m.valuesBy(diagnostics.MetricCPU, diagnostics.LabelInstance)
	return m
}

func (m measurements) trend(points []diagnostics.Point) trend {
	return trendOf(points, m.now, m.threshold)
}

// maxSeries merges a metric's series into one, with their highest value at each minute.
func (m measurements) maxSeries(metric string) []diagnostics.Point {
	return merge(m.series[metric], func(a, b float64) float64 { return max(a, b) })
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
			later := since(s.Points, point.At.Add(time.Minute))
			nearest := max(len(s.Points)-len(later)-1, 0) // the last up to this minute, or else the first
			if len(s.Points) > 0 && point.At.Sub(s.Points[nearest].At).Abs() <= staleAfter {
				point.Value = combine(point.Value, s.Points[nearest].Value)
			}
		}
		merged = append(merged, point)
	}
	return merged
}

// valuesBy returns a metric's present values, summed by one label, largest first.
// Series that have stopped are left out.
func (m measurements) valuesBy(metric, label string) []labelledValue {
	sums := map[string]float64{}
	for _, s := range m.series[metric] {
		if tail := latest(s.Points, m.now); len(tail) > 0 {
			sums[s.Labels[label]] += median(tail)
		}
	}
	var all []labelledValue
	for name, value := range sums {
		all = append(all, labelledValue{name, value})
	}
	sorting.Sort(all, func(a, b labelledValue) int {
		return cmp.Or(cmp.Compare(b.value, a.value), cmp.Compare(a.name, b.name))
	})
	return all
}

// presentValue returns the median of the latest samples of a metric's maxSeries, or false if none is recent.
func (m measurements) presentValue(metric string) (float64, bool) {
	tail := latest(m.maxSeries(metric), m.now)
	if len(tail) == 0 {
		return 0, false
	}
	return median(tail), true
}

// load returns the workers' mean CPU use, from 0 to 1, or false if it is not known.
func (m measurements) load() (float64, bool) {
	if len(m.cpu) == 0 {
		return m.presentValue(diagnostics.MetricUtilization)
	}
	var sum float64
	for _, worker := range m.cpu {
		sum += worker.value
	}
	return sum / float64(len(m.cpu)), true
}

// uneven reports whether the busiest worker is working hard while the typical one is not.
func (m measurements) uneven() bool {
	const busy = 0.7
	return len(m.cpu) > 1 && m.cpu[0].value >= busy && m.cpu[len(m.cpu)/2].value <= m.cpu[0].value/2
}

// workers returns how many workers the job has, going by its metrics or else its settings, or 0 if unknown.
func (m measurements) workers() int {
	if len(m.cpu) > 0 {
		return len(m.cpu)
	}
	if total, known := m.presentValue(diagnostics.MetricVCPUs); known {
		return int(total) / vCPUsOf(m.job)
	}
	return m.job.Environment.Workers
}

// backlogGrows reports whether any stage's backlog has been piling up since the start.
func (m measurements) backlogGrows(start time.Time) bool {
	hasGrown := func(s diagnostics.Series) bool { return grows(s.Points, start) }
	return m.backlogTime.shape == climbing || slices.ContainsFunc(m.series[diagnostics.MetricBacklog], hasGrown)
}

func (m measurements) backlogKnown() bool { return len(latest(m.backlog, m.now)) >= fewestSamples }

// worsening returns the first of freshness, lag and backlog time that is climbing, or false if none is.
// Freshness does not count if only the watermark is held.
func (m measurements) worsening() (trend, bool) {
	if m.freshness.shape == climbing && !m.onlyWatermarkHeld() {
		return m.freshness, true
	}
	for _, t := range []trend{m.lag, m.backlogTime} {
		if t.shape == climbing {
			return t, true
		}
	}
	return trend{}, false
}

// onlyWatermarkHeld reports whether freshness climbs only because a window is open or no data is arriving:
// no work is late and none is piling up.
func (m measurements) onlyWatermarkHeld() bool {
	calm := m.lag.shape == steady || m.lag.shape == windowed
	windowOrNoData := !m.freshness.wasLevel || m.idle()
	return calm && windowOrNoData && !m.backlogGrows(m.freshness.from.At)
}

// idle reports whether the workers have little to do, and nothing is piling up.
func (m measurements) idle() bool {
	const idleLoad = 0.1
	load, known := m.load()
	return known && load < idleLoad && !m.uneven() && !m.backlogGrows(m.now.Add(-3*recent))
}

// flow returns Degraded if the job is losing ground or stays far behind, Flowing if freshness and every other reported
// delay are well, and otherwise "".
func (m measurements) flow() diagnostics.Flow {
	staysBehind := m.freshness.shape == stalled && m.backlogTime.shape != steady
	if _, worse := m.worsening(); worse || staysBehind {
		return diagnostics.Degraded
	}
	well := func(t trend) bool { return t.shape == steady || t.shape == windowed || t.shape == falling }
	wellIfKnown := func(t trend) bool { return well(t) || t.shape == unknown }
	// With little left to process, a delay that stays high is the source's own.
	staysHigh := m.freshness.shape == high || m.freshness.shape == stalled
	caughtUp := staysHigh && m.backlogTime.shape == steady && m.lag.shape == steady
	if (well(m.freshness) || caughtUp) && wellIfKnown(m.lag) && wellIfKnown(m.backlogTime) {
		return diagnostics.Flowing
	}
	return ""
}
