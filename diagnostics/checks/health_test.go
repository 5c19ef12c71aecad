package checks_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/checks"
)

func streamingJob(condition fakegoogle.Condition) fakegoogle.Job {
	job := newJob(diagnostics.Running, diagnostics.Streaming)
	job.Workload = fakegoogle.Workload{Condition: condition, Step: "ParseOrders", From: ago(50)}
	return job
}

func TestHealthWalksTheDecisionTree(t *testing.T) {
	w := newWorld(t)
	for condition, want := range map[fakegoogle.Condition][]string{
		fakegoogle.Stuck:     {"pipeline-stuck", "Stuck in ParseOrders since 02:10 UTC"},
		fakegoogle.StuckItem: {"work-item-stuck", "in ParseOrders", "restart that VM"},
		fakegoogle.FewKeys:   {"too-few-keys", "in ParseOrders", "partitions"},
		fakegoogle.ManyKeys: {"too-many-keys", "in ParseOrders", "withNumBuckets(1200)",
			"4 workers × 300 threads ÷ 1 Reshuffle"},
		fakegoogle.HotKey: {"uneven-workers", "withHotKeyFanout"},
	} {
		r := w.diagnose(streamingJob(condition))
		r.cause(want[0], want[1:]...)
		charts := r.section("health").Charts
		if len(charts) != 2 || len(charts[0].Points) < 100 || r.Flow != diagnostics.Degraded {
			t.Errorf("%s: %d charts, flow %q", condition, len(charts), r.Flow)
		}
	}
	for condition, summary := range map[fakegoogle.Condition]string{fakegoogle.Healthy: "steady",
		fakegoogle.Idle: "Idle", fakegoogle.Windowed: "windows"} {
		r := w.diagnose(streamingJob(condition))
		r.healthy()
		if rows := r.section("health", summary).Rows; len(rows) > 0 || r.Flow != diagnostics.Flowing {
			t.Errorf("%s: flow %q, rows %+v", condition, r.Flow, rows)
		}
	}
	job := streamingJob(fakegoogle.Stuck)
	job.Workload.From, job.Workload.Until = ago(600), ago(20)
	w.diagnose(job).section("health", "Catching up")
}

func TestBucketsFollowThreadsAndReshuffles(t *testing.T) {
	job := streamingJob(fakegoogle.ManyKeys)
	job.Chain("Read", "Reshuffle/AddKeys", "Reshuffle/Group", "ParseOrders", "Load/Reshuffle/Group")
	job.SDK.Language, job.Options = diagnostics.Python, map[string]string{"number_of_worker_harness_threads": "10"}
	newWorld(t).diagnose(job).cause("too-many-keys", "num_buckets=80", "4 workers × 40 threads ÷ 2 Reshuffles")
}

func TestHealthAndLogsTellOneStory(t *testing.T) {
	job := streamingJob(fakegoogle.Stuck)
	job.Stages[1].Steps, job.Stages[0].Steps = []string{"ReadOrders", "ParseOrders"}, nil
	line := errorLine(
		"worker",
		"Uncaught exception\njava.lang.NullPointerException: "+
			"no customer\n\tat com.shop.ParseFn.processElement(ParseFn.java:31)",
	)
	line.Step = "ParseOrders"
	job.Lines = repeated(41, line)
	r := newWorld(t).diagnose(job)
	const story = "Stuck in ParseOrders since 02:10 UTC, retrying one exception 41 times"
	r.section("health", story)
	if cause, _ := r.Cause(); cause.Category != diagnostics.UserCode || !slices.Contains(cause.Symptoms, story) {
		t.Errorf("want the exception as the cause and the stall as its symptom, got %+v", cause)
	}
}

func TestHealthNamesWhereTroubleStarts(t *testing.T) {
	stage := func(metric, name string, c curve) diagnostics.Series { return sampled(metric, c, "stage", name) }
	frozen := risingFrom(80, 60)
	for name, series := range map[string][]diagnostics.Series{
		"stages downstream are held too": {
			stage(diagnostics.MetricStageFreshness, "F3", frozen),
			stage(diagnostics.MetricStageFreshness, "F2", frozen),
		},
		"back-pressure reaches the source later": {
			stage(diagnostics.MetricStageLag, "F2", frozen),
			stage(diagnostics.MetricStageLag, "F0", risingFrom(95, 60)),
			stage(diagnostics.MetricBacklog, "F0", risingFrom(80, 1e6)),
		},
		"another stage holds a daily window": {
			stage(diagnostics.MetricStageFreshness, "F1", risingFrom(-600, 60)),
			stage(diagnostics.MetricStageFreshness, "F2", frozen),
		},
		"only the backlog tells": {stage(diagnostics.MetricBacklog, "F0", flat(1e12)),
			stage(diagnostics.MetricBacklog, "F2", risingFrom(80, 1e6))},
	} {
		t.Run(name, func(t *testing.T) {
			job := newJob(diagnostics.Running, diagnostics.Streaming).Job
			slices.Reverse(job.Steps)
			series = append(series, sampled(diagnostics.MetricFreshness, frozen))
			offline(t,
				diagnostics.Evidence{Job: job, Metrics: diagnostics.Metrics{Series: series}}).cause("pipeline-stuck",
				"in Enrich since")
		})
	}
}

func TestAHeldWatermarkWithNoLateWorkIsNotAStall(t *testing.T) {
	for name, test := range map[string]struct {
		freshness, cpu curve
	}{"daily window": {risingFrom(-600, 60), flat(0.5)}, "quiet source": {risingFrom(60, 60), flat(0.02)}} {
		series := []diagnostics.Series{
			sampled(diagnostics.MetricFreshness, test.freshness), sampled(diagnostics.MetricLag, flat(4)),
			sampled(diagnostics.MetricBacklog, flat(0)), sampled(diagnostics.MetricCPU, test.cpu),
		}
		r := offline(
			t,
			diagnostics.Evidence{
				Job:     newJob(diagnostics.Running, diagnostics.Streaming).Job,
				Metrics: diagnostics.Metrics{Series: series},
			},
		)
		if r.healthy(); r.Flow != "" {
			t.Errorf("%s: flow %q, but this proves no recovery", name, r.Flow)
		}
	}
}

func TestHealthAddsWhatSlowsTheWorkers(t *testing.T) {
	for label, test := range map[string]struct {
		series   []diagnostics.Series
		category diagnostics.Category
		phrase   string
	}{
		"Memory pressure": {[]diagnostics.Series{
			sampled(diagnostics.MetricMemoryUsed, flat(9e9), "worker_id", "a", "container", "sdk"),
			sampled(diagnostics.MetricMemoryUsed, flat(6e9), "worker_id", "a", "container", "harness"),
			sampled(diagnostics.MetricMemoryLimit, flat(16e9), "worker_id", "a"),
		}, diagnostics.Memory, "short of memory"},
		"Bottleneck": {[]diagnostics.Series{
			sampled(diagnostics.MetricBottleneck, flat(1), "stage", "F0", "bottleneck_kind", "CATCHING_UP"),
			sampled(diagnostics.MetricBottleneck, flat(1), "stage", "F1", "bottleneck_kind", "STUCK", "likely_cause",
				"KEY_COMMIT_TOO_LARGE"),
		}, diagnostics.SizeLimit, "KEY_COMMIT_TOO_LARGE"},
		"Slow persistence": {[]diagnostics.Series{sampled(diagnostics.MetricWriteLatency, flat(4000), "stage", "F1")},
			diagnostics.SlowStep, "slow state writes"},
		"Autoscaling": {[]diagnostics.Series{
			sampled(diagnostics.MetricUtilization, flat(0.95)), sampled(diagnostics.MetricVCPUs, flat(40)),
			sampled(diagnostics.MetricMaxWorkers, flat(10)),
		}, diagnostics.Parallelism, "--max-num-workers=20"},
	} {
		t.Run(label, func(t *testing.T) {
			job := newJob(diagnostics.Running, diagnostics.Streaming)
			job.Environment.StreamingEngine = true
			job.Metrics.Series = slices.Concat(test.series, []diagnostics.Series{
				sampled(diagnostics.MetricFreshness, risingFrom(60, 30)),
				sampled(diagnostics.MetricBacklog, risingFrom(60, 1e6), "stage", "F1"),
			})
			r := newWorld(t).diagnose(job)
			r.row(label, diagnostics.Confirmed)
			if cause := r.cause("pipeline-stuck",
				"Falling behind in ParseOrders", test.phrase); cause.Category != test.category {
				t.Errorf("category %s, want %s", cause.Category, test.category)
			}
		})
	}
}

func TestHealthOnRequestShowsWhatItLookedAt(t *testing.T) {
	r := newWorld(t).diagnose(streamingJob(fakegoogle.Healthy), "health")
	r.row("Backlog", "", "not growing")
	r.row("Uneven workers", diagnostics.RuledOut, "4 workers")
	r.row("Stragglers", diagnostics.RuledOut)
	r.row("Memory pressure", diagnostics.NotChecked)
}

func TestHealthByItselfSumsUpWhatItDidNotConfirm(t *testing.T) {
	r := newWorld(t).diagnose(streamingJob(fakegoogle.Stuck))
	if rows, want := r.rows(),
		(diagnostics.Row{Status: diagnostics.RuledOut, Label: "Uneven workers · Stragglers"}); len(
		rows,
	) != 1 ||
		rows[0] != want {
		t.Errorf("got %+v", rows)
	}
}

func TestHealthWithoutPermissionIsNotHealthy(t *testing.T) {
	w := newWorld(t)
	w.Deny(fakegoogle.Monitoring)
	r := w.diagnose(streamingJob(fakegoogle.Stuck))
	r.holds(fmt.Sprint(r.Gaps), "roles/monitoring.viewer")
	w.diagnose(streamingJob(fakegoogle.Stuck), "health").
		row("Data freshness", diagnostics.NotChecked, "Needs roles/monitoring.viewer")
	if r.Flow != "" || r.Verdict == diagnostics.Healthy {
		t.Errorf("flow %q and verdict %s, from metrics that were not read", r.Flow, r.Verdict)
	}
}

func TestAnEndedJobIsReadAsOfItsEnd(t *testing.T) {
	job := streamingJob(fakegoogle.Stuck)
	job.State, job.StateChanged, job.Workload.From = diagnostics.Cancelled, ago(300), ago(360)
	r := newWorld(t).diagnose(job, "health")
	if r.section("health", "Stuck in ParseOrders since 21:00 UTC"); r.Flow != "" {
		t.Errorf("flow %q for a job that has ended", r.Flow)
	}
}

func TestALateBatchJobIsSearchedForStragglers(t *testing.T) {
	w := newWorld(t)
	w.request.Thresholds = func(diagnostics.Job) diagnostics.Thresholds {
		return diagnostics.Thresholds{Runtime: time.Hour}
	}
	job := newJob(diagnostics.Running, diagnostics.Batch)
	job.Stragglers = []diagnostics.Straggler{{Stage: "S2", Count: 3, Causes: []string{"HOT_KEY"}}}
	if cause := w.diagnose(job).cause("slow-batch-job",
		"3 stragglers in Enrich"); cause.Category != diagnostics.HotKey {
		t.Errorf("category %s", cause.Category)
	}
}

func TestFreshnessOfAProjectIsReadInPages(t *testing.T) {
	w := newWorld(t)
	const jobs = 200
	for i := range jobs {
		job := streamingJob(fakegoogle.Stuck)
		job.ID += strconv.Itoa(i)
		w.Put(job)
	}
	byJob, err := w.investigator.Google.Freshness(t.Context(), project, now())
	if calls := w.Calls(fakegoogle.Monitoring); err != nil || len(byJob) != jobs || calls != 2 {
		t.Fatalf("%d jobs in %d calls: %v", len(byJob), calls, err)
	}
	for id, series := range byJob {
		if !checks.Stuck(series, now(), 0) || len(series.Points) < 105 {
			t.Errorf("%s: %d points, or not stuck", id, len(series.Points))
		}
	}
}

func TestAMissingOptionalMetricLeavesAJobHealthy(t *testing.T) {
	for metric, want := range map[string]diagnostics.Verdict{
		diagnostics.MetricCPU:        diagnostics.Healthy,
		diagnostics.MetricBottleneck: diagnostics.Healthy,
		diagnostics.MetricFreshness:  diagnostics.Inconclusive,
	} {
		w := newWorld(t)
		w.RemoveMetric(metric)
		if got := w.diagnose(streamingJob(fakegoogle.Healthy), "health").Verdict; got != want {
			t.Errorf("without %s the job is %s", metric, got)
		}
	}
}
