package gcp

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
)

const (
	// slowAfter is how long Google may take before a JobReader calls it slow.
	slowAfter = 2 * time.Second
	// maxLogWait is how long a job waits for its logs, its turn included.
	maxLogWait = time.Minute
	// logsGrace is how long the logs may lag behind Dataflow's answers before those are worth showing alone.
	logsGrace = 25 * time.Millisecond
	// maxIngestionDelay is how long after a job message its copy is surely in Cloud Logging.
	maxIngestionDelay = 90 * time.Second

	logsSource = "the job's logs"
)

// A JobReader collects what Google knows of one job. Evidence may be called while it reads.
type JobReader struct {
	client   *Client
	ref      diagnostics.JobRef
	priority Priority
	// slow and ahead each hold one signal.
	slow, ahead chan struct{}

	mu  sync.Mutex
	job diagnostics.Job
	// jobDescribed is set once Dataflow has returned the job.
	jobDescribed            bool
	messages, logs, console []events.Line
	abridged                bool
	gaps                    []diagnostics.Gap
}

// NewJobReader prepares to read a job, of which at least the JobRef is known.
func (c *Client) NewJobReader(known diagnostics.Job, priority Priority) *JobReader {
	return &JobReader{
		client: c, ref: known.JobRef, job: known, priority: priority,
		slow: make(chan struct{}, 1), ahead: make(chan struct{}, 1),
	}
}

// Slow signals when Google has kept the reading waiting for two seconds, or has refused it for now.
// Waiting for its own turn does not count.
func (r *JobReader) Slow() <-chan struct{} { return r.slow }

// Ahead signals when the job's messages, or its launcher's console log, have been read while its logs have not.
func (r *JobReader) Ahead() <-chan struct{} { return r.ahead }

// trySignal sends on the channel without blocking. It does nothing if a signal is waiting there already.
func trySignal(channel chan<- struct{}) {
	select {
	case channel <- struct{}{}:
	default:
	}
}

func (r *JobReader) signalSlow() { trySignal(r.slow) }

// Read reads the job, its messages and its logs at once. What it cannot read becomes a gap,
// so it fails only if the job does not exist and logged nothing.
func (r *JobReader) Read(ctx context.Context) error {
	if err := validate(r.ref); err != nil {
		r.addGap(GapOf("the job", "", err))
		return nil
	}
	described := make(chan struct{})
	awaitJob := func() diagnostics.Job {
		<-described
		return r.Job()
	}
	// The logs and messages need not wait for Dataflow if what is known of the job says when to search.
	jobToSearch := awaitJob
	if known := r.Job(); !hasVaguePeriod(known, r.now()) {
		jobToSearch = func() diagnostics.Job { return known }
	}

	var logs logOutcome
	var logsErr error
	var readingLogs sync.WaitGroup
	untilLogsAreRead, logsAreRead := context.WithCancel(ctx)
	readingLogs.Go(func() {
		defer logsAreRead()
		logsErr = panics.Catch(func() error {
			logs = r.readLogs(ctx, jobToSearch(), r.priority, latest)
			return logs.err
		})
	})

	var jobErr, messagesErr error
	var messagesCut bool
	r.withinProjectLimit(ctx, func() {
		var readingMessages sync.WaitGroup
		readingMessages.Go(func() {
			messagesErr = panics.Catch(func() (err error) {
				messagesCut, err = r.readMessages(ctx, periodOf(jobToSearch(), r.now()).since, awaitJob)
				return err
			})
		})
		jobErr = panics.Catch(func() error { return r.readJob(ctx) })
		close(described)
		readingMessages.Wait()
	})
	r.addDataflowGap(jobErr, messagesErr)

	r.readAhead(untilLogsAreRead)
	readingLogs.Wait()
	if IsNotFound(jobErr) && len(r.lines()) == 0 {
		return jobErr
	}
	r.addLogGaps(logs, logsErr, messagesCut)
	return nil
}

// readAhead signals Ahead if the logs take longer than logsGrace; ctx ends once they are read.
// For a job that never launched, it then reads the launcher's console log and signals again.
func (r *JobReader) readAhead(ctx context.Context) {
	grace := r.client.config.Clock.NewTimer(logsGrace)
	defer grace.Stop()
	select {
	case <-ctx.Done():
		return
	case <-grace.Chan():
	}
	trySignal(r.ahead)
	job := r.Job()
	if bucket, object := consoleLogOf(job, r.lines()); bucket != "" && len(job.Steps) == 0 {
		r.withinProjectLimit(ctx, func() {
			// ReadFallbacks tries again and reports the failure, if the console log turns out to matter.
			if panics.Catch(func() error { return r.readConsoleLog(ctx, bucket, object) }) == nil {
				trySignal(r.ahead)
			}
		})
	}
}

func (r *JobReader) now() time.Time { return r.client.config.Clock.Now() }

// withinProjectLimit waits until fewer than maxTurns of the project's jobs are being read, and runs read.
// It signals Slow if read itself takes longer than slowAfter.
func (r *JobReader) withinProjectLimit(ctx context.Context, read func()) {
	turns := r.client.project(r.ref.Project).turns
	if turns.Acquire(ctx, 1) == nil { // otherwise the context has ended, and the calls fail at once
		defer turns.Release(1)
	}
	defer r.client.config.Clock.AfterFunc(slowAfter, r.signalSlow).Stop()
	read()
}

func (r *JobReader) readJob(ctx context.Context) error {
	job, err := r.client.Job(ctx, r.ref)
	if err == nil {
		r.locked(func() { r.job, r.jobDescribed = job, true })
	}
	return err
}

// readLogs queues a search of the job's logs, which adds to r.logs, and waits for it to end.
// The outcome's error is errNoTurn if that takes longer than maxLogWait.
func (r *JobReader) readLogs(ctx context.Context, job diagnostics.Job, priority Priority, pass pass) logOutcome {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	request := &logRequest{
		ctx: ctx, job: job, period: periodOf(job, r.now()), slow: r.signalSlow, done: make(chan logOutcome, 1),
	}
	request.deliver = func(jobName string, lines []events.Line) {
		r.locked(func() { r.job.Name, r.logs = cmp.Or(r.job.Name, jobName), append(r.logs, lines...) })
	}
	limit := r.client.config.Clock.NewTimer(maxLogWait)
	defer limit.Stop()
	r.client.logs.add(searchKind{r.ref.Project, priority, pass}, request)
	select {
	case outcome := <-request.done:
		return outcome
	case <-limit.Chan():
		return logOutcome{err: errNoTurn}
	case <-ctx.Done():
		return logOutcome{err: ctx.Err()}
	case <-r.client.lifetime.Done():
		return logOutcome{err: context.Canceled}
	}
}

// addDataflowGap adds a gap if the job, or else its messages, could not be read.
func (r *JobReader) addDataflowGap(jobErr, messagesErr error) {
	if jobErr != nil {
		gap := GapOf("the job", DataflowRole, jobErr)
		if IsNotFound(jobErr) {
			gap.Reason = "Dataflow has no such job in " + r.ref.Region + ", and forgets a job 30 days after it ends"
		}
		r.addGap(gap)
	} else if messagesErr != nil {
		r.addGap(GapOf("the job's messages", DataflowRole, messagesErr))
	}
}

// addLogGaps records whether the logs were abridged, and adds gaps for logs that were unreadable or excluded, and for
// errors that were skipped.
func (r *JobReader) addLogGaps(logs logOutcome, err error, messagesCut bool) {
	r.locked(func() { r.abridged = logs.abridged })
	switch {
	case err != nil:
		r.addGap(r.logsGap(logsSource, err))
	case r.logsAreExcluded():
		r.addGap(diagnostics.Gap{Source: logsSource, Reason: "Cloud Logging has none of them. " +
			"Remove the exclusion filter that drops them, or configure the log view that they are routed to"})
	}
	if logs.cut || messagesCut {
		r.addGap(diagnostics.Gap{
			Source: "all of the job's errors",
			Reason: "of so many, only the first and the last were read, so counts are too low",
		})
	}
}

// logsGap returns the gap for an error from Logging, with the role that reads the project's logs or its log view.
func (r *JobReader) logsGap(source string, err error) diagnostics.Gap {
	if r.client.config.LogViews[r.ref.Project] != "" {
		return GapOf(source, "roles/logging.viewAccessor", err)
	}
	return GapOf(source, "roles/logging.viewer", err)
}

// logsAreExcluded reports whether Logging returned nothing, although the job has a warning or an error old enough to
// have arrived there.
func (r *JobReader) logsAreExcluded() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.logs) == 0 && slices.ContainsFunc(r.messages, func(line events.Line) bool {
		return line.Severity >= diagnostics.Warning && r.client.config.Clock.Since(line.Time) > maxIngestionDelay
	})
}

// Job returns the job as Dataflow described it, or else as it was known.
func (r *JobReader) Job() diagnostics.Job {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.job
}

// Evidence returns what has been read so far, and whether the job in it comes from Dataflow.
func (r *JobReader) Evidence() (evidence diagnostics.Evidence, jobDescribed bool) {
	r.locked(func() { evidence.Job, evidence.Gaps, jobDescribed = r.job, slices.Clone(r.gaps), r.jobDescribed })
	builder := events.NewBuilder()
	period := periodOf(evidence.Job, r.now())
	for _, line := range r.lines() {
		if !period.partial || !line.Time.Before(period.since) {
			builder.Add(line)
		}
	}
	evidence.Now, evidence.Events = r.now(), builder.Events()
	evidence.Gaps = append(evidence.Gaps, builder.Gaps()...)
	evidence.Job = WithLaunchOptions(evidence.Job, evidence.Events, r.client.config.Redactor)
	return evidence, jobDescribed
}

// lines returns every line read so far. The logs come first, as their copy of a job message can name the step.
func (r *JobReader) lines() []events.Line {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Concat(r.logs, missingFrom(r.logs, r.console), r.messages)
}

func (r *JobReader) addGap(gap diagnostics.Gap) { r.locked(func() { r.gaps = append(r.gaps, gap) }) }

func (r *JobReader) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}
