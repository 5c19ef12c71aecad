package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

const (
	lowLoad  = 0.3
	highLoad = 0.75
)

// A retry is the exception that a job has kept logging while it lost ground.
type retry struct {
	count int
	// step is a name from the job's graph, never from the log alone.
	step string
}

// retriedIn returns the recent error with a stack that was logged most often, or the zero retry.
func retriedIn(e diagnostics.Evidence, m measurements, isHarmless harmless) retry {
	const fewestRetries = 3
	var most retry
	for _, event := range e.Events {
		current := m.now.Sub(event.Last) <= 2*recent
		repeatsMost := event.Count >= fewestRetries && event.Count > most.count
		if !repeatsMost || !current || event.Severity < diagnostics.Error || isHarmless(event) {
			continue
		}
		if parsed, found := trace.Parse(event.Text); found {
			most = retry{count: event.Count}
			named := cmp.Or(parsed.Step, event.Step)
			isNamed := func(s diagnostics.Step) bool { return s.Name == named || outermost(s.Name) == named }
			if slices.ContainsFunc(e.Job.Steps, isNamed) {
				most.step = named
			}
		}
	}
	return most
}

// stallFinding writes the finding for a job that is degraded: what is wrong, in which step, and since when.
func (m measurements) stallFinding(retried retry, factors []factor) diagnostics.Finding {
	trouble, worse := m.worsening()
	if !worse {
		trouble = m.freshness
	}
	stage := m.originStage(trouble)
	step := stageName(m.job, stage)
	inStage := func(name string) bool { return outermost(name) == outermost(retried.step) }
	if retried.step != "" && (stage == "" || slices.ContainsFunc(stepsOf(m.job, stage), inStage)) {
		step = retried.step
	}

	finding := m.classifyStall(trouble, stage)
	finding.Step, finding.Subject, finding.First = step, step, trouble.onset
	if finding.First.Before(m.job.Created) {
		finding.First = m.job.Created
	}
	finding.Docs = guides + "troubleshoot-slow-streaming-jobs"
	if step != "" {
		finding.Title += " in " + step
	}
	finding.Title += " since " + formatTime(finding.First, m.now)

	var measured []diagnostics.Quote
	for _, row := range m.rows() {
		if row.Status != diagnostics.NotChecked {
			measured = append(measured, quoteOf(row, monitoring))
		}
	}
	finding.Evidence = append(measured, finding.Evidence...)
	titleEnd := addFactors(&finding, factors)
	if retried.count > 0 {
		finding.Title += ", retrying one exception " + count(int64(retried.count)) + " times"
	} else if titleEnd != "" {
		finding.Title += ", with " + titleEnd
	}
	finding.Generic = finding.Title
	return finding
}

// addFactors adds the confirmed factors to the finding's evidence. If the finding is only a symptom, the first with a
// category gives it that category and its fixes, and its titleEnd is returned. Otherwise the result is "".
func addFactors(finding *diagnostics.Finding, factors []factor) (titleEnd string) {
	for _, f := range factors {
		if f.row.Status != diagnostics.Confirmed {
			continue
		}
		finding.Evidence = append(finding.Evidence, quoteOf(f.row, monitoring))
		if finding.Role == diagnostics.Symptom && titleEnd == "" && f.category != "" {
			titleEnd, finding.Category, finding.Fixes = f.titleEnd, f.category, slices.Concat(f.fixes, finding.Fixes)
		}
	}
	return titleEnd
}

// classifyStall returns the finding for the kind of stall that the backlog, the workers' load and the stage's keys
// point to.
func (m measurements) classifyStall(trouble trend, stage string) diagnostics.Finding {
	load, loadKnown := m.load()
	underused := loadKnown && load < lowLoad
	keys, keysKnown := m.keysIn(stage)
	frozen := trouble.rate >= frozenClimb
	const fewKeys, keysPerThread = 16, 100
	manyKeys := keysKnown && keys > float64(keysPerThread*max(m.workers(), 1)*threadsOf(m.job))
	scarceKeys := keysKnown && keys < float64(max(fewKeys, m.workers()*vCPUsOf(m.job)))
	levelBacklog := m.backlogKnown() && !m.backlogGrows(trouble.from.At)
	switch {
	case trouble.shape == stalled && !m.uneven():
		return m.stuckFinding("pipeline-behind", "Behind and not catching up", diagnostics.Medium)
	case frozen && levelBacklog:
		return m.workItemStuck()
	case m.uneven():
		return m.unevenWorkers()
	case underused && manyKeys && m.lag.shape != climbing:
		return m.tooManyKeys(keys, load)
	// A stage that has stopped dead also has idle workers and few active keys, but more keys would not move it.
	case underused && scarceKeys && !frozen:
		return m.tooFewKeys(keys, load)
	case levelBacklog:
		return m.workItemStuck()
	case frozen && m.freshness.shape != steady:
		return m.stuckFinding("pipeline-stuck", "Stuck", diagnostics.High)
	}
	return m.stuckFinding("pipeline-stuck", "Falling behind", diagnostics.Medium)
}

// keysIn returns how many keys the stage is processing now, or false if that is not reported.
func (m measurements) keysIn(stage string) (float64, bool) {
	for _, keys := range m.valuesBy(diagnostics.MetricKeys, diagnostics.LabelStage) {
		if keys.name == stage {
			return keys.value, true
		}
	}
	return 0, false
}

// stuckFinding returns a symptom for a stall without a known cause.
// If the backlog is unknown, its confidence is Medium.
func (m measurements) stuckFinding(rule, title string, confidence diagnostics.Confidence) diagnostics.Finding {
	if !m.backlogKnown() {
		confidence = diagnostics.Medium
	}
	return diagnostics.Finding{
		Rule: rule, Title: title, Category: diagnostics.SlowStep, Confidence: confidence, Role: diagnostics.Symptom,
		Fixes: []diagnostics.Fix{
			{
				Text: "Look in the step for a call that hangs or an element that is retried for ever. " +
					"Give outside calls a timeout, and send bad elements to a dead-letter queue.",
				Command: workerLogsCommand(m.job),
			},
			{Text: "Check that the services which the step reads and writes are up and within quota."},
		},
	}
}

func (m measurements) workItemStuck() diagnostics.Finding {
	finding := m.stuckFinding("work-item-stuck", "Some work is stuck", diagnostics.High)
	restart := diagnostics.Fix{
		Text: "If the logs show that the stuck work is on one worker, restart that VM. " +
			"Dataflow hands its work to the others.",
	}
	if zone := m.job.Environment.Zone; m.uneven() && zone != "" {
		restart = diagnostics.Fix{
			Text: "One worker is far busier than the rest. Restart it, and Dataflow hands its work to the others.",
			Command: command("gcloud compute instances reset", m.cpu[0].name, "--zone="+zone,
				"--project="+m.job.Project),
		}
	}
	finding.Fixes[1] = restart
	if m.lag.shape != climbing {
		finding.Confidence = diagnostics.Medium
		finding.Fixes = append(finding.Fixes, diagnostics.Fix{
			Text: "Check that every source and partition still receives data: a quiet one holds the watermark too.",
		})
	}
	return finding
}

func (m measurements) unevenWorkers() diagnostics.Finding {
	return diagnostics.Finding{
		Rule: "uneven-workers", Title: "Uneven workers point to a hot key", Category: diagnostics.HotKey,
		Confidence: diagnostics.Medium, Role: diagnostics.Cause, Fixes: hotKeyFixes(m.job),
	}
}

func hotKeyFixes(job diagnostics.Job) []diagnostics.Fix {
	logging := bySDK(job, "--hotKeyLoggingEnabled=true", "--enable_hot_key_logging", "hot key logging on")
	return []diagnostics.Fix{
		{Text: "Spread the busy key: add a random suffix and merge afterwards" +
			bySDK(job, ", or combine with withHotKeyFanout or withFanout.",
				", or combine with with_hot_key_fanout.", ".")},
		{Text: "To learn which key it is, relaunch with " + logging + ". The key's value is then written to the logs."},
	}
}

func (m measurements) tooFewKeys(keys, load float64) diagnostics.Finding {
	return diagnostics.Finding{
		Rule: "too-few-keys", Title: "Too few keys to keep up", Category: diagnostics.Parallelism,
		Confidence: diagnostics.High, Role: diagnostics.Cause, Evidence: keysQuote(keys, load),
		Fixes: []diagnostics.Fix{
			{
				Text: "Give the step more keys: choose a finer key, or redistribute before it. " +
					"One key is worked on by one thread, so more workers will not help.",
			},
			{
				Text: "If it reads Kafka, add partitions. If it writes BigQuery or files, " +
					"turn on auto-sharding or raise the number of shards.",
			},
			{Text: "Check that autoscaling is on, so that the job can use the new keys."},
		},
	}
}

func (m measurements) tooManyKeys(keys, load float64) diagnostics.Finding {
	workers, threads, shuffles := max(m.workers(), 1), threadsOf(m.job), reshufflesOf(m.job)
	buckets := strconv.Itoa(max(workers*threads/shuffles, 1))
	call := bySDK(m.job, "Reshuffle.viaRandomKey().withNumBuckets("+buckets+")",
		"beam.Reshuffle(num_buckets="+buckets+")", "a key with "+buckets+" values")
	return diagnostics.Finding{
		Rule: "too-many-keys", Title: "Too many keys to keep up", Category: diagnostics.Parallelism,
		Confidence: diagnostics.High, Role: diagnostics.Cause, Evidence: keysQuote(keys, load),
		Fixes: []diagnostics.Fix{{Text: fmt.Sprintf("Limit the keys to at most %s, with %s. That is %s × %s ÷ %s.",
			buckets, call, plural(workers, "worker"), plural(threads, "thread"), plural(shuffles, "Reshuffle"))}},
	}
}

func keysQuote(keys, load float64) []diagnostics.Quote {
	text := fmt.Sprintf("Keys in the stage: %s, with workers at %s CPU.", count(int64(keys)), percent(load))
	return []diagnostics.Quote{{Text: text, Source: monitoring}}
}

// reshufflesOf counts the job's Reshuffle and Redistribute transforms, each of which is several steps.
// It returns at least 1.
func reshufflesOf(job diagnostics.Job) int {
	paths := map[string]bool{}
	for _, step := range job.Steps {
		parts := strings.Split(step.Name, "/")
		at := slices.IndexFunc(parts, func(part string) bool {
			return strings.Contains(part, "Reshuffle") || strings.Contains(part, "Redistribute")
		})
		if at >= 0 {
			paths[strings.Join(parts[:at+1], "/")] = true
		}
	}
	return max(len(paths), 1)
}
