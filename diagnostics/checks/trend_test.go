package checks_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/checks"
)

// A curve gives a value for each of the minutes 0 to 119. NaN is a missing sample.
type curve func(minute float64) float64

// sampled ends three minutes ago.
func sampled(metric string, value curve, labels ...string) diagnostics.Series {
	series := diagnostics.Series{Metric: metric, Labels: map[string]string{}}
	for pair := range slices.Chunk(labels, 2) {
		series.Labels[pair[0]] = pair[1]
	}
	for minute := range 120 {
		if v := value(float64(minute)); !math.IsNaN(v) {
			series.Points = append(series.Points, diagnostics.Point{At: ago(122 - minute), Value: v})
		}
	}
	return series
}

func flat(value float64) curve { return func(float64) float64 { return value } }

func risingFrom(start, perMinute float64) curve {
	return func(m float64) float64 { return 20 + perMinute*max(m-start, 0) }
}

func without(from, to float64, c curve) curve {
	return func(m float64) float64 {
		if m >= from && m < to {
			return math.NaN()
		}
		return c(m)
	}
}

func hourly(m float64) float64 { return 20 + 60*math.Mod(m, 60) }

func TestFreshnessIsJudgedByItsTrend(t *testing.T) {
	for name, test := range map[string]struct {
		freshness curve
		stuck     bool
		flow      diagnostics.Flow
	}{
		"steady":                 {flat(30), false, diagnostics.Flowing},
		"steady at ten minutes":  {flat(600), false, diagnostics.Flowing},
		"frozen for 20 minutes":  {risingFrom(99, 60), true, diagnostics.Degraded},
		"frozen for 10 minutes":  {risingFrom(109, 60), false, ""},
		"slowly falling behind":  {risingFrom(60, 10), true, diagnostics.Degraded},
		"frozen since yesterday": {risingFrom(-1500, 60), true, diagnostics.Degraded},
		"frozen, with a gap":     {without(108, 116, risingFrom(80, 60)), true, diagnostics.Degraded},
		"frozen, late samples":   {without(115, 120, risingFrom(80, 60)), true, diagnostics.Degraded},
		"samples stopped":        {without(100, 120, flat(30)), false, ""},
		"three samples":          {without(0, 117, flat(30)), false, ""},
		"catching up":            {func(m float64) float64 { return 9000 - 50*m }, false, diagnostics.Flowing},
		"catching up steeply": {func(m float64) float64 { return risingFrom(55, 60)(m) - 660*max(m-116, 0) },
			false, diagnostics.Flowing},
		"just past the peak": {func(m float64) float64 { return risingFrom(55, 60)(m) - 660*max(m-118, 0) },
			false, ""},
		"a slow, shallow climb":     {risingFrom(101, 17), false, ""},
		"a short burst after a gap": {without(102, 107, risingFrom(107, 60)), false, ""},
		"rose to a plateau": {func(m float64) float64 { return min(risingFrom(30, 60)(m), 3000) }, false,
			diagnostics.Degraded},
		"on a plateau throughout":     {flat(7200), false, ""},
		"on a noisy plateau":          {func(m float64) float64 { return 7200 + 400*math.Sin(m*m) }, false, ""},
		"stepped down to a plateau":   {func(m float64) float64 { return 9000 - 4000*math.Floor(m/113) }, false, ""},
		"hourly windows":              {hourly, false, diagnostics.Flowing},
		"hourly windows, peak unseen": {without(52, 60, hourly), false, diagnostics.Flowing},
		"short windows stopped firing": {func(m float64) float64 { return 20 + 60*max(math.Mod(m, 10), m-80) }, true,
			diagnostics.Degraded},
		"one old spike": {func(m float64) float64 { return 20 + 5000*max(1-math.Abs(m-60), 0) }, false,
			diagnostics.Flowing},
		"recovered, then stuck again": {func(m float64) float64 {
			return risingFrom(95, 60)(m) + 9000*max(1-math.Floor(m/50), 0)
		}, true, diagnostics.Degraded},
		"inches forward, hours behind": {func(m float64) float64 {
			return 20000 + 60*m - 6000*math.Floor(m/110)
		}, false, ""},
	} {
		t.Run(name, func(t *testing.T) {
			series := sampled(diagnostics.MetricFreshness, test.freshness)
			if got := checks.Stuck(series, now(), 0); got != test.stuck {
				t.Errorf("Stuck = %v, want %v", got, test.stuck)
			}
			job := newJob(diagnostics.Running, diagnostics.Streaming).Job
			if got := offline(t,
				diagnostics.Evidence{Job: job,
					Metrics: diagnostics.Metrics{Series: []diagnostics.Series{series}}}).Flow; got != test.flow {
				t.Errorf("Flow = %q, want %q", got, test.flow)
			}
		})
	}
}

func TestStuckHonoursItsThreshold(t *testing.T) {
	for _, test := range []struct {
		frozenFor, threshold int
		want                 bool
	}{{7, 5, true}, {4, 5, false}, {50, 60, false}, {70, 60, true}, {200, 240, false}, {250, 240, true}} {
		series := sampled(diagnostics.MetricFreshness, risingFrom(float64(119-test.frozenFor), 60))
		if got := checks.Stuck(series, now(), time.Duration(test.threshold)*time.Minute); got != test.want {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

// replay shows the sweep and the health check what they would see at each step from the start to the end.
func replay(
	tb testing.TB, w fakegoogle.Workload, start, end time.Time, step time.Duration,
	see func(at time.Time, stuck bool, r diagnostics.Result),
) {
	job := newJob(diagnostics.Running, diagnostics.Streaming).Job
	job.Created = start.Add(-diagnostics.MetricsWindow)
	all, everyCheck := w.Series(job, job.Created, end), allChecks(tb)
	health := everyCheck[slices.IndexFunc(everyCheck, func(c diagnostics.Check) bool { return c.Name == "health" })]
	for at := start; at.Before(end); at = at.Add(step) {
		visible := slices.Clone(all)
		for i, series := range visible {
			index := func(t time.Time) int {
				n, _ := slices.BinarySearchFunc(series.Points, t,
					func(p diagnostics.Point, t time.Time) int { return p.At.Compare(t) })
				return n
			}
			from, to := at.Add(-diagnostics.MetricsWindow), at.Add(-fakegoogle.SampleDelay)
			visible[i].Points = series.Points[index(from):index(to)]
		}
		see(at, checks.Stuck(visible[0], at, 0),
			health.Run(diagnostics.Evidence{Now: at, Job: job, Metrics: diagnostics.Metrics{Series: visible}}))
	}
}

func TestAHealthyWeekRaisesNothing(t *testing.T) {
	for condition, days := range map[fakegoogle.Condition]int{fakegoogle.Bumpy: 7, fakegoogle.Windowed: 1,
		fakegoogle.Idle: 1} {
		looks, flowing := 0, 0
		replay(
			t,
			fakegoogle.Workload{Condition: condition, Step: "ParseOrders", Seed: 1},
			now(),
			now().AddDate(0, 0, days),
			time.Minute,
			func(at time.Time, stuck bool, r diagnostics.Result) {
				if stuck || len(r.Findings) > 0 || r.Flow == diagnostics.Degraded {
					t.Fatalf("%s at %s: stuck %v, %+v", condition, at, stuck, r.Findings)
				}
				if looks++; r.Flow == diagnostics.Flowing {
					flowing++
				}
			},
		)
		if flowing < looks*2/3 {
			t.Errorf("%s: flowing in only %d of %d looks, so an incident would be slow to resolve", condition,
				flowing, looks)
		}
	}
}

func TestALongStallIsOneSteadyStoryUntilItEnds(t *testing.T) {
	for condition, rule := range map[fakegoogle.Condition]string{
		fakegoogle.Stuck: "pipeline-stuck", fakegoogle.StuckItem: "work-item-stuck", fakegoogle.FewKeys: "too-few-keys",
		fakegoogle.ManyKeys: "too-many-keys", fakegoogle.HotKey: "uneven-workers",
	} {
		from, until := now(), now().Add(9*time.Hour)
		workload := fakegoogle.Workload{Condition: condition, Step: "ParseOrders", From: from, Until: until, Seed: 2}
		replay(t, workload, from, until.Add(3*time.Hour), time.Minute,
			func(at time.Time, stuck bool, r diagnostics.Result) {
				switch {
				case at.After(from.Add(12*time.Minute)) && at.Before(until) && r.Flow == diagnostics.Flowing:
					t.Fatalf("%s: a false recovery at %s", condition, at)
				case at.After(from.Add(26*time.Minute)) && at.Before(until):
					if !stuck || len(r.Findings) != 1 || r.Findings[0].Rule != rule ||
						r.Findings[0].Step != "ParseOrders" ||
						r.Findings[0].First.Sub(from).Abs() > 5*time.Minute {
						t.Fatalf("%s at %s: stuck %v, %+v", condition, at, stuck, r.Findings)
					}
				case at.After(until.Add(20*time.Minute)) && (stuck || r.Flow != diagnostics.Flowing):
					t.Fatalf("%s: no recovery at %s: %s", condition, at, r.Section.Summary)
				}
			})
	}
}

func BenchmarkStuck(b *testing.B) {
	series := sampled(diagnostics.MetricFreshness, risingFrom(90, 60))
	for b.Loop() {
		checks.Stuck(series, now(), 0)
	}
}
