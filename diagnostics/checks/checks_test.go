package checks_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/checks"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

const (
	project = "shop-prod"
	region  = "europe-west1"
	account = "etl@shop-prod.iam.gserviceaccount.com"
	image   = "europe-west1-docker.pkg.dev/shop-prod/pipelines/orders:7"
)

func now() time.Time { return time.Date(2026, 3, 9, 3, 0, 0, 0, time.UTC) }

func ago(minutes int) time.Time { return now().Add(-time.Duration(minutes) * time.Minute) }

func allChecks(tb testing.TB) []diagnostics.Check {
	tb.Helper()
	set, err := rules.Load("")
	if err != nil {
		tb.Fatal(err)
	}
	return checks.All(set)
}

// A world is the real clients and every check, before a stand-in for Google.
type world struct {
	*fakegoogle.Server
	t            *testing.T
	clock        *clockwork.FakeClock
	investigator *investigate.Investigator
	request      investigate.Request
}

func newWorld(t *testing.T) *world {
	t.Helper()
	clock, redactor := clockwork.NewFakeClockAt(now()), redact.New(redact.Options{Personal: true})
	server := fakegoogle.Start(clock)
	t.Cleanup(server.Close)
	google, err := gcp.New(t.Context(),
		gcp.Config{EmulatorHost: server.Addr, Clock: clock, Redactor: redactor, LogBurst: 60})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(google.Close)
	return &world{
		Server:       server,
		t:            t,
		clock:        clock,
		investigator: &investigate.Investigator{Google: google, Checks: allChecks(t), Redactor: redactor, Clock: clock},
	}
}

func (w *world) diagnose(job fakegoogle.Job, asked ...string) report {
	w.t.Helper()
	w.Put(job)
	request := w.request
	request.Job, request.Asked = diagnostics.Job{JobRef: job.JobRef}, asked
	result, err := w.investigator.Run(w.t.Context(), request)
	if err != nil {
		w.t.Fatal(err)
	}
	return report{result.Report.Value(), w.t}
}

func newJob(state diagnostics.State, kind diagnostics.JobType, lines ...events.Line) fakegoogle.Job {
	job := fakegoogle.Job{Lines: lines, Job: diagnostics.Job{
		JobRef: diagnostics.JobRef{Project: project, Region: region, ID: "2026-03-06_19_00_00-1234567890123456789"},
		Name:   "orders", State: state, Type: kind, Created: ago(48 * 60), StateChanged: ago(48 * 60),
	}}
	if state.Ended() {
		job.ID, job.Created, job.StateChanged = "2026-03-08_19_45_00-1234567890123456789", ago(15), ago(1)
	}
	if kind != "" {
		job.SDK = diagnostics.SDK{Language: diagnostics.Java, Version: "2.70.0"}
		job.Environment = diagnostics.Environment{MachineType: "n2-standard-4", ServiceAccount: account}
		job.Chain("ReadOrders", "ParseOrders", "Enrich", "WriteRows")
	}
	return job
}

func errorLine(log, text string) events.Line {
	return events.Line{Log: log, Severity: diagnostics.Error, Text: text}
}

// repeated logs a line once a second, up to a minute ago.
func repeated(times int, line events.Line) (lines []events.Line) {
	for i := range times {
		line.Time = ago(1).Add(-time.Duration(i) * time.Second)
		lines = append(lines, line)
	}
	return lines
}

type report struct {
	diagnostics.Report
	t *testing.T
}

// cause checks the root cause's rule, and that its title and fixes hold each phrase.
func (r report) cause(rule string, phrases ...string) diagnostics.Finding {
	r.t.Helper()
	cause, _ := r.Cause()
	if cause.Rule != rule {
		r.t.Fatalf("the cause is %q (%s), want %q; sections: %+v", cause.Rule, cause.Title, rule, r.rows())
	}
	r.holds(fmt.Sprint(cause.Title, cause.Fixes), phrases...)
	return cause
}

func (r report) healthy() {
	r.t.Helper()
	if r.Verdict != diagnostics.Healthy {
		r.t.Errorf("the verdict is %s, want healthy: %+v", r.Verdict, r.Findings)
	}
}

func (r report) rows() (rows []diagnostics.Row) {
	for _, section := range r.Sections {
		rows = append(rows, section.Rows...)
	}
	return rows
}

func (r report) has(check string) bool {
	return slices.ContainsFunc(r.Sections, func(s diagnostics.Section) bool { return s.Check == check })
}

// section checks that the summary holds each phrase.
func (r report) section(check string, phrases ...string) diagnostics.Section {
	r.t.Helper()
	i := slices.IndexFunc(r.Sections, func(s diagnostics.Section) bool { return s.Check == check })
	if i < 0 {
		r.t.Fatalf("no %s section", check)
	}
	r.holds(r.Sections[i].Summary, phrases...)
	return r.Sections[i]
}

// row checks the status of the row whose label holds the given text, and that its text and command hold each phrase.
func (r report) row(label string, status diagnostics.Status, phrases ...string) {
	r.t.Helper()
	rows := r.rows()
	i := slices.IndexFunc(rows, func(row diagnostics.Row) bool { return strings.Contains(row.Label, label) })
	if i < 0 || rows[i].Status != status {
		r.t.Fatalf("want a row %q that is %q among %+v", label, status, rows)
	}
	r.holds(rows[i].Text+" "+rows[i].Command, phrases...)
}

func (r report) holds(text string, phrases ...string) {
	r.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			r.t.Errorf("want %q in %q", phrase, text)
		}
	}
}

func offline(t *testing.T, e diagnostics.Evidence) report {
	t.Helper()
	e.Now = now()
	return report{diagnostics.Diagnose(e, allChecks(t)), t}
}

func TestAskingWithoutEvidenceRulesNothingOut(t *testing.T) {
	for _, name := range []string{"health", "steps", "launch", "quota", "network", "changes"} {
		section := offline(t, diagnostics.Evidence{Asked: []string{name}}).section(name)
		if len(section.Rows) == 0 ||
			slices.ContainsFunc(section.Rows, func(r diagnostics.Row) bool {
				return r.Status != diagnostics.NotChecked
			}) {
			t.Errorf("%s: want only rows that were not checked, got %+v", name, section.Rows)
		}
	}
}

func TestAnOrdinaryFailureIsNotProbed(t *testing.T) {
	w := newWorld(t)
	r := w.diagnose(
		newJob(diagnostics.Failed, diagnostics.Batch,
			errorLine("worker", "java.lang.OutOfMemoryError: Java heap space")),
	)
	for _, api := range []fakegoogle.API{
		fakegoogle.Monitoring, fakegoogle.Compute, fakegoogle.Registry, fakegoogle.IAM,
	} {
		if calls := w.Calls(api); calls != 0 {
			t.Errorf("%d calls to %s", calls, api)
		}
	}
	if len(r.Sections) != 0 {
		t.Errorf("want no sections, got %+v", r.Sections)
	}
}

// A saved job can hold anything: empty series, samples at one instant or in the future, and graphs with cycles.
func TestOddEvidenceStillGivesAReport(t *testing.T) {
	all, dice := allChecks(t), rand.New(rand.NewPCG(7, 0))
	metrics := []string{
		diagnostics.MetricFreshness,
		diagnostics.MetricLag,
		diagnostics.MetricStageLag,
		diagnostics.MetricBacklog,
		diagnostics.MetricBacklogTime,
		diagnostics.MetricKeys,
		diagnostics.MetricCPU,
		diagnostics.MetricBottleneck,
		diagnostics.MetricMemoryUsed,
		diagnostics.MetricMemoryLimit,
	}
	degraded := 0
	for range 2000 {
		var graph []string
		for range 1 + dice.IntN(6) {
			graph = append(graph, fmt.Sprintf("S%d <- S%d = %d", dice.IntN(5), dice.IntN(6), dice.IntN(2)))
		}
		e := drawn([]diagnostics.State{diagnostics.Running, diagnostics.Done}[dice.IntN(2)], diagnostics.Streaming,
			strings.Join(graph, ";"))
		e.Now, e.Asked = now(), []string{"health", "steps", "quota"}
		for range dice.IntN(12) {
			series := diagnostics.Series{
				Metric: metrics[dice.IntN(len(metrics))],
				Labels: map[string]string{"stage": fmt.Sprint("F", dice.IntN(5))},
			}
			apart, slope := dice.IntN(4), dice.NormFloat64()*100
			for i := range dice.IntN(40) {
				series.Points = append(series.Points,
					diagnostics.Point{At: ago(35 - i*apart), Value: slope*float64(i) + float64(dice.IntN(3))})
			}
			e.Metrics.Series = append(e.Metrics.Series, series)
		}
		r := diagnostics.Diagnose(e, all)
		if text, err := json.Marshal(r); err != nil || strings.Contains(string(text), "NaN") {
			t.Fatalf("%v: %s", err, text)
		}
		if r.Flow == diagnostics.Degraded {
			degraded++
		}
	}
	if degraded == 0 {
		t.Error("no case reached the decision tree")
	}
}
