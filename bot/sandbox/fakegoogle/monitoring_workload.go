package fakegoogle

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// A Condition is a way for a streaming job to behave.
type Condition string

// The conditions of a healthy job.
const (
	Healthy Condition = "healthy"
	// Bumpy has a daily cycle, bursts that take minutes to clear, and gaps of several samples.
	Bumpy Condition = "bumpy"
	Idle  Condition = "idle"
	// Windowed holds its watermark for an hour at a time.
	Windowed Condition = "windowed"
)

// The conditions of a job in trouble.
const (
	Stuck     Condition = "stuck"
	StuckItem Condition = "stuck-item"
	FewKeys   Condition = "few-keys"
	ManyKeys  Condition = "many-keys"
	HotKey    Condition = "hot-key"
)

// A Workload makes up a streaming job's time series for any time at all, so they move with the clock.
// Its zero value makes none.
type Workload struct {
	Condition Condition
	// Step is where trouble starts. The job needs a graph, such as one from Chain, for the step to be named.
	Step string
	// Trouble starts at From. At Until, if that is set, the job starts to catch up, ten minutes of data a minute.
	From, Until time.Time
	Seed        uint64
}

// Series returns every series for a span of time, as Monitoring would once the samples were visible.
func (w Workload) Series(job diagnostics.Job, start, end time.Time) (all []diagnostics.Series) {
	for _, name := range []string{
		diagnostics.MetricFreshness, diagnostics.MetricLag, diagnostics.MetricStageFreshness,
		diagnostics.MetricStageLag,
		diagnostics.MetricBacklog, diagnostics.MetricKeys, diagnostics.MetricCPU,
	} {
		all = append(all, w.metric(name, job, start, end)...)
	}
	return all
}

// metric makes up one metric's series, with a sample a minute after start, up to end or the job's end.
func (w Workload) metric(name string, job diagnostics.Job, start, end time.Time) (all []diagnostics.Series) {
	if w.Condition == "" {
		return nil
	}
	if job.State.Ended() && job.StateChanged.Before(end) {
		end = job.StateChanged
	}
	// add appends one series, whose values come from troubled if it is affected, and otherwise from usual.
	add := func(label, value string, usual, troubled func(moment) float64, affected bool) {
		series, measure := diagnostics.Series{Metric: name}, usual
		if label != "" {
			series.Labels = map[string]string{label: value}
		}
		if affected {
			measure = troubled
		}
		for at := start.Truncate(time.Minute).Add(time.Minute); !at.After(end); at = at.Add(time.Minute) {
			if m := w.momentAt(at, name+value); !m.missing && !at.Before(job.Created) {
				series.Points = append(series.Points, diagnostics.Point{At: at, Value: measure(m)})
			}
		}
		all = append(all, series)
	}
	stages := job.Stages
	if len(stages) == 0 {
		stages = []diagnostics.Stage{{Name: "F0"}}
	}
	troubledStage := max(slices.IndexFunc(stages, func(s diagnostics.Stage) bool {
		return slices.Contains(s.Steps, w.Step)
	}), 0)
	for i, stage := range stages {
		switch name {
		case diagnostics.MetricStageFreshness:
			add(diagnostics.LabelStage, stage.Name, noisyConstant(usualFreshness), moment.freshness, i >= troubledStage)
		case diagnostics.MetricStageLag:
			add(diagnostics.LabelStage, stage.Name, noisyConstant(usualLag), moment.lag, i == troubledStage)
		case diagnostics.MetricBacklog:
			add(diagnostics.LabelStage, stage.Name, noisyConstant(usualBacklog), moment.backlog, i == troubledStage)
		case diagnostics.MetricKeys:
			add(diagnostics.LabelStage, stage.Name, noisyConstant(usualKeys), moment.keys, i == troubledStage)
		}
	}
	switch name {
	case diagnostics.MetricFreshness:
		add("", "", nil, moment.freshness, true)
	case diagnostics.MetricLag:
		add("", "", nil, moment.lag, true)
	case diagnostics.MetricCPU:
		const workers = 4
		for i := range workers {
			add(diagnostics.LabelInstance, fmt.Sprintf("%s-harness-%d", job.Name, i), moment.cpu,
				moment.busiestCPU, i == 0)
		}
	}
	return all
}

const (
	usualFreshness = 20    // seconds
	usualLag       = 5     // seconds
	usualBacklog   = 200e3 // bytes
	usualKeys      = 1000
	bytesPerSecond = 50e3
	// One sample in missingOneIn is missing.
	missingOneIn = 30
	// catchUpRate is the seconds of delay that a recovering job clears each second.
	catchUpRate = 10
)

// A moment is a workload at one sample.
type moment struct {
	Condition
	// behind is the seconds of delay that trouble, a burst or a window has added.
	behind float64
	// troubled is set between From and Until.
	troubled, missing bool
	// noise is a factor near 1.
	noise float64
}

func noisyConstant(value float64) func(moment) float64 {
	return func(m moment) float64 { return value * m.noise }
}

// momentAt returns the workload's state at a time. The same seed, minute and series always give the same noise.
func (w Workload) momentAt(at time.Time, series string) moment {
	minute, seed := at.Unix()/60, w.Seed
	for _, letter := range series {
		seed = seed*31 + uint64(letter)
	}
	random := rand.New(rand.NewPCG(seed, uint64(minute)))
	m := moment{Condition: w.Condition, noise: 0.85 + 0.3*random.Float64(), missing: random.IntN(missingOneIn) == 0}
	switch w.Condition {
	case Healthy, Idle:
	case Windowed:
		m.behind = float64(minute%60) * 60
	case Bumpy:
		m.noise *= 1.5 + math.Sin(2*math.Pi*float64(minute)/(24*60))
		// Each 40 minutes may hold a burst of up to 12 minutes, which clears twice as fast, and a gap.
		plan, minuteOfPeriod := rand.New(rand.NewPCG(w.Seed, uint64(minute/40))), minute%40
		begins, lasts, gapBegins := plan.Int64N(20), plan.Int64N(13), plan.Int64N(120)
		rising, falling := minuteOfPeriod-begins, 3*lasts-2*(minuteOfPeriod-begins)
		m.behind = 60 * (0.3 + 0.7*plan.Float64()) * float64(max(min(rising, falling), 0))
		const gapMinutes = 4
		isInGap := minuteOfPeriod >= gapBegins && minuteOfPeriod < gapBegins+gapMinutes
		m.missing = m.missing || isInGap
	default:
		rate := 0.4 // seconds of delay gained each second
		if w.Condition == Stuck || w.Condition == StuckItem {
			rate = 1
		}
		m.behind, m.troubled = rate*max(at.Sub(w.From).Seconds(), 0), at.After(w.From)
		if !w.Until.IsZero() && at.After(w.Until) {
			peak, cleared := rate*w.Until.Sub(w.From).Seconds(), catchUpRate*at.Sub(w.Until).Seconds()
			m.behind, m.troubled = max(peak-cleared, 0), false
		}
	}
	return m
}

func (m moment) freshness() float64 { return usualFreshness*m.noise + m.behind }

func (m moment) lag() float64 {
	if m.Condition == Windowed || m.Condition == ManyKeys {
		return usualLag * m.noise
	}
	return usualLag*m.noise + m.behind
}

func (m moment) backlog() float64 {
	if m.Condition == Windowed || m.Condition == StuckItem {
		return usualBacklog * m.noise
	}
	return usualBacklog*m.noise + bytesPerSecond*m.behind
}

func (m moment) keys() float64 {
	switch {
	case m.troubled && m.Condition == FewKeys:
		return 3
	case m.troubled && m.Condition == ManyKeys:
		return 8e6 * m.noise
	}
	return usualKeys * m.noise
}

func (m moment) cpu() float64 {
	switch {
	case m.Condition == Idle:
		return 0.03 * m.noise
	case m.troubled && m.Condition != StuckItem:
		return 0.15 * m.noise
	}
	return min(0.4*m.noise, 1)
}

func (m moment) busiestCPU() float64 {
	if m.troubled && m.Condition == HotKey {
		return min(0.95*m.noise, 1)
	}
	return m.cpu()
}
