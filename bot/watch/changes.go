package watch

import (
	"cmp"
	"context"
	"slices"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// prepare reads whatever a change still needs from Google, and returns its write.
func (l *look) prepare(ctx context.Context, change Change) write {
	job := change.Job
	switch change.Action {
	case Record:
		return l.prepareRecord(ctx, change.Kind, change.Report)
	case RecordRejection:
		return l.prepareRejection()
	case UpdateJob:
		return l.advancePresent(func(o *incident.Occurrence) { o.Job = job })
	case Recover:
		return l.advancePresent(func(o *incident.Occurrence) { o.Outcome, o.Job = incident.Recovered, job })
	case Withdraw:
		return l.advancePresent(func(o *incident.Occurrence) {
			o.Kind, o.Outcome, o.Job = incident.Unconfirmed, incident.Withdrawn, job
		})
	case Dismiss:
		return l.advancePresent(func(o *incident.Occurrence) { o.Outcome = cmp.Or(o.Outcome, incident.Dismissed) })
	case Succeed:
		run := diagnostics.Run{Job: job, Options: job.Options}
		// It needs an optional role, and `changes` says when it lacks one.
		if image := job.Environment.Image; image != "" {
			run.ImageDigest, _ = l.Investigator.Google.ImageDigest(ctx, image)
		}
		return func(tx *store.Tx, edit lifecycle.Editor) { l.succeed(tx, edit, run) }
	case RecoverPredecessors:
		return func(tx *store.Tx, edit lifecycle.Editor) { recoverAll(edit, predecessors(tx, job)) }
	case AwaitReplacement:
		return func(tx *store.Tx, _ lifecycle.Editor) { l.awaitReplacement(tx, job) }
	}
	return func(tx *store.Tx, edit lifecycle.Editor) { l.passOn(tx, edit, job) }
}

// advancePresent returns a write that changes the job's present occurrence, if it has one, without a new diagnosis.
func (l *look) advancePresent(change func(*incident.Occurrence)) write {
	return func(tx *store.Tx, edit lifecycle.Editor) {
		if before := tx.Occurrence(l.watch.OccurrenceID()); before.ID != "" {
			after := before
			change(&after)
			edit.Advance(before, after)
		}
	}
}

// prepareRecord returns the write that records the job's occurrence, with any job that a failed update left running.
func (l *look) prepareRecord(ctx context.Context, kind incident.Kind, report redact.Report) write {
	var stillRunning string
	if kind == incident.Failure {
		stillRunning = l.stillRunning(ctx, report.Job)
	}
	return func(tx *store.Tx, edit lifecycle.Editor) {
		l.record(tx, edit, l.newOccurrence(tx, kind, report.Job), report)
		if stillRunning != "" {
			l.advancePresent(func(o *incident.Occurrence) { o.StillRunning = stillRunning })(tx, edit)
		}
	}
}

// newOccurrence builds the job's present occurrence, without a cause and without storing it.
func (l *look) newOccurrence(tx *store.Tx, kind incident.Kind, job diagnostics.Job) incident.Occurrence {
	at := l.Clock.Now()
	if job.State.Ended() {
		at = cmp.Or(job.StateChanged, at)
	}
	launch := cmp.Or(l.watch.Launch, &incident.FailedLaunch{})
	if job.Parameters == nil { // a template that failed early never learnt its own options
		job.Parameters, job.Digests = launch.Parameters, launch.Digests
	}
	o := l.occurrenceOf(tx, l.watch.OccurrenceID(), kind, job, at)
	o.Link = launch.Link
	if kind == incident.NoOutput {
		o.ID = l.watch.ID + "#output"
	}
	return o
}

// prepareRejection returns the write that records a rejected launch, diagnosed from the orchestrator's error text.
func (l *look) prepareRejection() write {
	launch := l.watch.Launch
	diagnosis := launch.Report
	if diagnosis == nil { // as in a watch that schema 1 stored
		diagnosis = new(l.Investigator.Text(launch.Error.String()).Report)
	}
	report := rejectionReport(*diagnosis, launch.Error)
	// All that is known of the job that there would have been.
	intended := diagnostics.Job{
		JobRef: l.watch.Job.JobRef, Name: launch.Pipeline, Created: noticeTime(l.watch),
		Parameters: launch.Parameters, Digests: launch.Digests,
	}
	return func(tx *store.Tx, edit lifecycle.Editor) {
		o := l.occurrenceOf(tx, l.watch.OccurrenceID(), incident.Rejection, intended, intended.Created)
		o.Job, o.Link = diagnostics.Job{}, launch.Link
		o.Route = routeOf(l.Config.RouteFor(l.exampleJob(tx, o)))
		l.record(tx, edit, o, report)
	}
}

// stillRunning returns the id of the running job that a failed update was to replace. It returns "" if there is none,
// it cannot be read, or the occurrence already names such a job or a successor.
func (l *look) stillRunning(ctx context.Context, update diagnostics.Job) string {
	if o := l.seen.Present; update.Replaces == "" || o.StillRunning != "" || o.Successor != "" {
		return ""
	}
	replaced := diagnostics.JobRef{Project: update.Project, Region: update.Region, ID: update.Replaces}
	old, err := l.Investigator.Google.Job(ctx, replaced)
	if err != nil || old.State != diagnostics.Running {
		return ""
	}
	return old.ID
}

// passOn hands the notice, and any occurrence, of a watch that did not know its job to the watch on that job.
func (l *look) passOn(tx *store.Tx, edit lifecycle.Editor, job diagnostics.Job) {
	now, passed := l.Clock.Now(), notice.Notice{Kind: notice.LagAlert, Job: identifiers(job)}
	switch {
	case l.watch.Launch != nil:
		attachLaunch(tx, incident.WatchID(job.JobRef), passed.Job, *l.watch.Launch, now)
	case job.State == diagnostics.Failed:
		passed.Kind = notice.FailureAlert
		fallthrough
	default:
		applyNotice(tx, passed, now)
	}
	if o := tx.Occurrence(l.watch.OccurrenceID()); o.ID != "" {
		edit.Identify(o, tx.Watch(incident.WatchID(job.JobRef)).OccurrenceID())
	}
}

// predecessors returns the occurrences of replaced jobs that wait for this one to prove healthy.
func predecessors(tx *store.Tx, job diagnostics.Job) []incident.Occurrence {
	return slices.DeleteFunc(tx.PendingInProject(job.Project), func(o incident.Occurrence) bool {
		return o.Successor != job.ID
	})
}

func recoverAll(edit lifecycle.Editor, all []incident.Occurrence) {
	for _, o := range all {
		after := o
		after.Outcome = incident.Recovered
		edit.Advance(o, after)
	}
}

// identifiers returns a job with only its reference, name and state, as a notice has it.
func identifiers(job diagnostics.Job) diagnostics.Job {
	return diagnostics.Job{JobRef: job.JobRef, Name: job.Name, State: job.State}
}
