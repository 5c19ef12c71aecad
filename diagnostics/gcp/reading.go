package gcp

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

const (
	// slowAfter is how long Google may take before a Reading calls it slow.
	slowAfter = 2 * time.Second
	// maxLogWait is how long a job waits for its logs, its turn included.
	maxLogWait = time.Minute
	// recentPast is how much of a streaming job's life is read.
	recentPast = 2 * time.Hour
	// A job older than youngJob is looked up before its logs, as it may have streamed for weeks.
	youngJob = 24 * time.Hour
	// retention is how long Google keeps ended jobs and, by default, logs.
	retention = 30 * 24 * time.Hour
	// ingestion is how long after a job message its copy is surely in Cloud Logging.
	ingestion = 90 * time.Second

	logsSource = "the job's logs"
)

// A Reading collects what Google knows of one job. Evidence may be called while it reads.
type Reading struct {
	client   *Client
	ref      diagnostics.JobRef
	priority Priority
	slow     func()

	mu  sync.Mutex
	job diagnostics.Job
	// confirmed is set once Dataflow has returned the job.
	confirmed      bool
	messages, logs []events.Line
	abridged       bool
	gaps           []diagnostics.Gap
}

// NewReading prepares to read a job, of which at least the JobRef is known. It calls slow, which must not block,
// whenever Google has kept it waiting for two seconds. Waiting for its own turn does not count.
func (c *Client) NewReading(known diagnostics.Job, priority Priority, slow func()) *Reading {
	return &Reading{client: c, ref: known.JobRef, job: known, priority: priority, slow: slow}
}

// Read reads the job, its messages and its logs at once. What it cannot read becomes a gap,
// so it fails only if the job does not exist and logged nothing.
func (r *Reading) Read(ctx context.Context) error {
	if err := validate(r.ref); err != nil {
		r.addGap(GapOf("the job", "", err))
		return nil
	}
	known, jobRead := r.Job(), make(chan struct{})
	fresh := func() diagnostics.Job {
		<-jobRead
		return r.Job()
	}
	toBoundBy := func() diagnostics.Job { return known }
	if r.mayStreamForLong(known) {
		toBoundBy = fresh
	}
	var jobErr, messagesErr, logsErr error
	var messagesCut bool
	var logs logOutcome
	var both sync.WaitGroup
	both.Go(func() {
		logsErr = safely(func() error {
			logs = r.readLogs(ctx, toBoundBy(), searchKind{r.priority, latest})
			return logs.err
		})
	})
	r.inTurn(ctx, func() {
		var messages sync.WaitGroup
		messages.Go(func() {
			messagesErr = safely(func() (err error) {
				since, _ := r.window(toBoundBy())
				messagesCut, err = r.readMessages(ctx, since, fresh)
				return err
			})
		})
		jobErr = safely(func() error { return r.readJob(ctx) })
		close(jobRead)
		messages.Wait()
	})
	r.noteDataflow(jobErr, messagesErr)
	both.Wait()
	if IsNotFound(jobErr) && len(r.lines()) == 0 {
		return jobErr
	}
	r.noteLogs(logs, logsErr, messagesCut)
	return nil
}

// inTurn runs REST calls once the project has room for them, and only then starts to time Google.
func (r *Reading) inTurn(ctx context.Context, read func()) {
	turns := r.client.project(r.ref.Project).turns
	if turns.Acquire(ctx, 1) == nil { // otherwise the context has ended, and the calls fail at once
		defer turns.Release(1)
	}
	defer r.client.config.Clock.AfterFunc(slowAfter, r.slow).Stop()
	read()
}

func (r *Reading) readJob(ctx context.Context) error {
	job, err := r.client.Job(ctx, r.ref)
	if err == nil {
		r.locked(func() { r.job, r.confirmed = job, true })
	}
	return err
}

func (r *Reading) readLogs(ctx context.Context, job diagnostics.Job, kind searchKind) logOutcome {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	request := &logRequest{ctx: ctx, job: job, slow: r.slow, done: make(chan logOutcome, 1)}
	request.since, request.windowed = r.window(job)
	request.deliver = func(jobName string, lines []events.Line) {
		r.locked(func() { r.job.Name, r.logs = cmp.Or(r.job.Name, jobName), append(r.logs, lines...) })
	}
	patience := r.client.config.Clock.NewTimer(maxLogWait)
	defer patience.Stop()
	r.client.project(r.ref.Project).logs.add(kind, request)
	select {
	case outcome := <-request.done:
		return outcome
	case <-patience.Chan():
		return logOutcome{err: errNoTurn}
	case <-ctx.Done():
		return logOutcome{err: ctx.Err()}
	case <-r.client.lifetime.Done():
		return logOutcome{err: context.Canceled}
	}
}

func (r *Reading) mayStreamForLong(job diagnostics.Job) bool {
	isBounded := job.Type == diagnostics.Batch || job.Type != "" && job.State.Ended() && !job.StateChanged.IsZero()
	return !isBounded && r.client.config.Clock.Since(cmp.Or(job.Created, Earliest(job.ID))) > youngJob
}

// window returns the time to read from, and whether that leaves out the job's earlier life.
func (r *Reading) window(job diagnostics.Job) (since time.Time, windowed bool) {
	const skew = time.Hour
	end := r.endOf(job)
	created := cmp.Or(job.Created, Earliest(job.ID))
	if created.IsZero() || created.After(end) {
		created = end.Add(-retention)
	}
	if recent := end.Add(-recentPast); job.Type == diagnostics.Streaming && recent.After(created) {
		return recent, true
	}
	return created.Add(-skew), false
}

func (r *Reading) endOf(job diagnostics.Job) time.Time {
	if job.State.Ended() && !job.StateChanged.IsZero() {
		return job.StateChanged
	}
	return r.client.config.Clock.Now()
}

func (r *Reading) noteDataflow(jobErr, messagesErr error) {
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

func (r *Reading) noteLogs(logs logOutcome, err error, messagesCut bool) {
	r.locked(func() { r.abridged = logs.abridged })
	switch {
	case err != nil:
		r.addGap(r.logsGap(logsSource, err))
	case r.logsAreExcluded():
		r.addGap(diagnostics.Gap{Source: logsSource, Reason: "Cloud Logging has none of them. " +
			"Remove the exclusion filter that drops them, or configure the log view that they are routed to"})
	}
	if logs.cut || messagesCut {
		r.addGap(diagnostics.Gap{Source: "all of the job's errors", Reason: "of so many, only the first and the last were read, so counts are too low"})
	}
}

func (r *Reading) logsGap(source string, err error) diagnostics.Gap {
	if r.client.config.LogViews[r.ref.Project] != "" {
		return GapOf(source, "roles/logging.viewAccessor", err)
	}
	return GapOf(source, "roles/logging.viewer", err)
}

// logsAreExcluded reports whether Logging lacks even a message that it must have had by now.
func (r *Reading) logsAreExcluded() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.logs) == 0 && slices.ContainsFunc(r.messages, func(line events.Line) bool {
		return line.Severity >= diagnostics.Warning && r.client.config.Clock.Since(line.Time) > ingestion
	})
}

// Job returns the job as Dataflow described it, or else as it was known.
func (r *Reading) Job() diagnostics.Job {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.job
}

// Evidence returns what has been read so far, and whether the job in it comes from Dataflow.
func (r *Reading) Evidence() (evidence diagnostics.Evidence, confirmed bool) {
	r.locked(func() { evidence.Job, evidence.Gaps, confirmed = r.job, slices.Clone(r.gaps), r.confirmed })
	builder := events.NewBuilder(r.client.config.Redactor)
	since, windowed := r.window(evidence.Job)
	for _, line := range r.lines() {
		if !windowed || !line.Time.Before(since) {
			builder.Add(line)
		}
	}
	evidence.Now, evidence.Events, evidence.Gaps = r.client.config.Clock.Now(), builder.Events(), append(evidence.Gaps, builder.Gaps()...)
	evidence.Job = WithLaunchOptions(evidence.Job, builder.AsLogged(), r.client.config.Redactor)
	return evidence, confirmed
}

// lines puts the logs first, as their copy of a job message can name the step.
func (r *Reading) lines() []events.Line {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Concat(r.logs, r.messages)
}

func (r *Reading) addGap(gap diagnostics.Gap) { r.locked(func() { r.gaps = append(r.gaps, gap) }) }

func (r *Reading) locked(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
}

// safely turns a panic into an error, so that one odd answer costs one source.
func safely(read func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
		}
	}()
	return read()
}
