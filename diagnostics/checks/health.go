package checks

import (
	"fmt"
	"slices"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const healthName = "health"

// harmless tells which logged errors healthy jobs have too.
type harmless func(diagnostics.Event) bool

func health(isHarmless harmless) diagnostics.Check {
	return diagnostics.Check{
		Name: healthName,
		Doc:  "Tell from its metrics whether a job is keeping up, and if not, in which step and why.",
		Run:  func(e diagnostics.Evidence) diagnostics.Result { return runHealth(e, isHarmless) },
	}
}

func runHealth(e diagnostics.Evidence, isHarmless harmless) diagnostics.Result {
	live := e.Job.State == diagnostics.Running || e.Job.State == diagnostics.Draining
	_, overdue := e.Thresholds.Overdue(e.Job, e.Now)
	mayBeSlow := live && (e.Job.Type == diagnostics.Streaming || overdue)
	onlyMetricsKnown := e.Job.State == "" && len(e.Metrics.Series) > 0
	if !mayBeSlow && !onlyMetricsKnown && !e.Asks(healthName) {
		return diagnostics.Result{}
	}
	m := measurementsOf(e)
	if e.Job.Type == diagnostics.Batch {
		return batchHealth(e, m)
	}
	// Stragglers matter only if the series are bad, but asking afterwards would cost a second round trip.
	result := diagnostics.Result{Needs: []diagnostics.Need{diagnostics.NeedSeries, diagnostics.NeedStragglers}}
	section := &diagnostics.Section{Check: healthName, Title: "Health", Charts: m.charts()}
	if m.freshness.shape == unknown && m.lag.shape == unknown {
		_, unread := gapOf(e, diagnostics.NeedSeries)
		tried := slices.Contains(e.Tried, diagnostics.NeedSeries) || len(e.Metrics.Series) > 0
		tooFewSamples := tried && !unread
		if e.Asks(healthName) || tooFewSamples {
			section.Summary = "The job's health could not be checked."
			section.Rows = []diagnostics.Row{
				notChecked(e, diagnostics.NeedSeries, "Data freshness", "there are too few recent samples", ""),
			}
			result.Section = section
		}
		return result
	}
	result.Section = section
	flow := m.flow()
	if !e.Job.State.Ended() {
		result.Flow = flow
	}
	factors := m.factors(e)
	if flow == diagnostics.Degraded {
		finding := m.stallFinding(retriedIn(e, m, isHarmless), factors)
		section.Summary = finding.Title + "."
		result.Findings = []diagnostics.Finding{finding}
	} else {
		section.Summary = m.wellSummary()
	}
	if e.Asks(healthName) {
		section.Rows = m.rows()
	}
	section.Rows = append(section.Rows, factorRows(factors, e.Asks(healthName), flow == diagnostics.Degraded)...)
	return result
}

// batchHealth looks for what slows a batch job, which has no freshness or backlog.
func batchHealth(e diagnostics.Evidence, m measurements) diagnostics.Result {
	result := diagnostics.Result{Needs: []diagnostics.Need{diagnostics.NeedSeries, diagnostics.NeedStragglers}}
	factors := []factor{m.stragglersFactor(e), m.memoryFactor(e), m.unevenWorkersFactor(e)}
	if rows := factorRows(factors, e.Asks(healthName), true); len(rows) > 0 {
		result.Section = &diagnostics.Section{
			Check: healthName, Title: "Health", Rows: rows,
			Summary: "A batch job has no freshness or backlog, so this looks at its workers.",
		}
	}
	// Every batch job has slow work items and lulls. They explain something only once it is late.
	if _, overdue := e.Thresholds.Overdue(e.Job, e.Now); !overdue {
		return result
	}
	for _, f := range factors {
		if f.row.Status == diagnostics.Confirmed {
			title := "The job is running late, with " + f.titleEnd
			result.Findings = []diagnostics.Finding{{
				Rule: "slow-batch-job", Category: f.category, Confidence: diagnostics.Medium, Title: title,
				Generic:  title,
				Evidence: []diagnostics.Quote{quoteOf(f.row, monitoring)}, Fixes: f.fixes,
				Docs: guides + "troubleshoot-slow-batch-jobs", Role: diagnostics.Symptom,
			}}
			break
		}
	}
	return result
}

// wellSummary describes, in one sentence, a stream that is not degraded.
func (m measurements) wellSummary() string {
	behind := seconds(m.freshness.last.Value)
	switch {
	case m.freshness.shape == unknown:
		return "Data freshness is not being reported. System lag is " + seconds(m.lag.last.Value) + "."
	case m.freshness.shape == climbing:
		return "The watermark is " + behind + " behind, but no work is late or piling up: " +
			"a long window or a quiet source is holding it."
	case m.freshness.shape == high || m.freshness.shape == stalled:
		return "Data is a steady " + behind + " behind: the job is neither losing ground nor gaining it."
	case m.flow() != diagnostics.Flowing:
		return fmt.Sprintf("Too early to tell: data is %s behind, and delays have not settled.", behind)
	case m.freshness.shape == falling:
		remaining := seconds(m.freshness.last.Value / -m.freshness.rate)
		return fmt.Sprintf("Catching up: data is %s behind, with about %s to go at this pace.", behind, remaining)
	case m.freshness.shape == windowed:
		return "Healthy: data freshness rises and drops back, as it does when windows fire."
	case m.idle():
		return "Idle: data is " + behind + " behind and the workers have little to do."
	}
	return "Healthy: data is a steady " + behind + " behind."
}

// rows returns one row each for data freshness, system lag and backlog.
func (m measurements) rows() []diagnostics.Row {
	rows := []diagnostics.Row{delayRow("Data freshness", m.freshness), delayRow("System lag", m.lag)}
	if !m.backlogKnown() {
		return append(rows, diagnostics.Row{
			Status: diagnostics.NotChecked, Label: "Backlog", Text: "No recent samples.",
		})
	}
	start := m.now.Add(-3 * recent)
	if trouble, worse := m.worsening(); worse {
		start = trouble.from.At
	}
	present, lately := m.backlog[len(m.backlog)-1].Value, since(m.backlog, start)
	text := size(present) + ", not growing."
	if len(lately) > 0 && present > lately[0].Value && m.backlogGrows(start) {
		text = size(present) + ", up from " + size(lately[0].Value) + "."
	}
	return append(rows, diagnostics.Row{Label: "Backlog", Text: text})
}

func delayRow(label string, t trend) diagnostics.Row {
	row := diagnostics.Row{Label: label, Text: seconds(t.last.Value)}
	switch t.shape {
	case unknown:
		row.Status, row.Text = diagnostics.NotChecked, "No recent samples."
	case climbing, stalled, wavering:
		row.Text += fmt.Sprintf(", up from %s at %s.", seconds(t.from.Value), formatTime(t.from.At, t.last.At))
	case falling:
		row.Text += ", falling."
	case windowed:
		row.Text += ", rising and dropping back."
	case steady, high:
		row.Text += ", steady."
	}
	return row
}

func (m measurements) charts() []diagnostics.Chart {
	var charts []diagnostics.Chart
	for _, chart := range []diagnostics.Chart{
		{Title: "Data freshness", Unit: "s", Points: m.maxSeries(diagnostics.MetricFreshness)},
		{Title: "Backlog", Unit: "By", Points: m.backlog},
	} {
		if len(chart.Points) > 1 {
			charts = append(charts, chart)
		}
	}
	return charts
}
