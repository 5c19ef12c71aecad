package oracle

import (
	"slices"
	"strings"
	"time"
)

const (
	// reopenWithin is how soon a trouble that goes on must reopen the thread that a person resolved.
	reopenWithin = 2 * time.Hour
	archiveAfter = 7 * day
)

// An observedState is what the judge has learned of a trouble from the moments so far.
type observedState struct {
	// incident is the thread that shows it, since shown.
	incident int
	shown    time.Time
	// saidSettled is set while that thread says that it is over.
	saidSettled bool
	// listed is set once a handoff or a digest has named its pipeline.
	listed bool
	// dismissed is when a person resolved it, until it comes back.
	dismissed time.Time
	archived  bool
	// required is set once the bot cannot have missed it.
	required bool
	// wasNotPageTier is set if it has been in a tier that does not page.
	wasNotPageTier bool
	// rung is set once a page has covered it, and cleared when it may ring again, as after a mute or a new route.
	rung bool
	// reopenedWhilePaused is set if its thread, resolved while the job was paused, has reopened before the job resumed.
	reopenedWhilePaused bool
}

// surelyPending reports whether the bot must by now know that the trouble is there.
func (j *judge) surelyPending(t *trouble) bool {
	known := t.incident != 0 || !t.optional && j.upForSince(t.From, t.toNotice)
	return known && t.contains(j.At) && t.dismissed.IsZero() && !t.archived
}

// maybePending reports whether the bot may still take the trouble to be there.
func (j *judge) maybePending(t *trouble) bool {
	isDismissed := !t.dismissed.IsZero() && !t.reopenedWhilePaused
	return reached(t.From, j.At) && !j.upForSince(t.Until, t.toClose) && !isDismissed
}

// troubleOf returns the latest trouble of an entry's job or else of its pipeline, or nil if there is none.
func (j *judge) troubleOf(entry Entry) *trouble {
	ofJob := func(t *trouble) bool { return entry.Job != "" && entry.Job == t.job }
	ofPipeline := func(t *trouble) bool {
		return entry.Pipeline == t.pipeline && (t.kind == miss || entry.Job == "")
	}
	for _, fits := range []func(*trouble) bool{ofJob, ofPipeline} {
		for _, t := range slices.Backward(j.troubles) {
			// A stop is dated from the job's end.
			earliest := t.From
			if t.kind == stop {
				earliest = earliest.Add(-stoppedAfter)
			}
			if fits(t) && reached(t.From, j.At) && reached(earliest, entry.At) {
				return t
			}
		}
	}
	// A replacement that stops within its first day may be reported as the stop of the stream that it replaced.
	for _, t := range slices.Backward(j.troubles) {
		if t.kind == stop && reached(t.From, j.At) && slices.Contains(t.earlierJobs, entry.Job) {
			return t
		}
	}
	return nil
}

// findThreads returns each shown trouble's thread: of several, an open one, and then the newest. It sets saidSettled,
// and records a breach for an entry that has no trouble and for a trouble that is open twice.
func (j *judge) findThreads() map[*trouble]Thread {
	found := map[*trouble]Thread{}
	for _, thread := range j.Threads {
		for _, entry := range thread.Entries {
			t := j.troubleOf(entry)
			if t == nil {
				j.breach(OnlyTrouble, "#%d shows %+v", thread.Incident, entry)
				continue
			}
			other, seen := found[t]
			if seen && other.Incident != thread.Incident && other.State == Open && thread.State == Open {
				j.breach(RingsOnce, "%v is open in both #%d and #%d", t, other.Incident, thread.Incident)
			}
			if !seen || other.State != Open || thread.State == Open {
				found[t], t.saidSettled = thread, entry.Settled || thread.State == Resolved
			}
		}
	}
	return found
}

// readThreads notes where, and since when, each trouble is shown.
func (j *judge) readThreads() {
	found := j.findThreads()
	for _, t := range j.troubles {
		thread, isShown := found[t]
		if isShown && t.shown.IsZero() {
			t.shown = j.At
			if want := j.route(t).Channel; thread.Channel != want && j.noRestartSince(t) {
				j.breach(Shown, "%v is in %s, and not in %s", t, thread.Channel, want)
			}
		}
		// Late logs can move a job that has rung. If its page stays behind for other jobs, the new thread needs one.
		moved := !t.lateLogs.IsZero() && t.incident != 0 && t.incident != thread.Incident
		if moved && j.thread(t.incident).State == Open {
			t.rung = false
		}
		t.incident, t.archived = thread.Incident, thread.State == Archived
		j.noteReopening(t, thread)
		names := func(text string) bool { return strings.Contains(text, t.pipeline) }
		t.listed = t.listed || reached(t.From, j.At) && slices.ContainsFunc(j.Handoffs, names)
	}
}

// noteReopening lets a trouble that a person resolved ring again, if it goes on and its thread has reopened.
func (j *judge) noteReopening(t *trouble, thread Thread) {
	isOpen := thread.State == Open
	cameBack := !t.dismissed.IsZero() && isOpen && !t.saidSettled && j.Action.Verb != Resolve
	if t.mustReopen && cameBack {
		t.dismissed, t.shown, t.rung = time.Time{}, j.At, false
	}
	isStillPaused := t.kind == pause && t.contains(j.At)
	if isStillPaused && !t.dismissed.IsZero() && t.reopenedWhilePaused != isOpen {
		t.reopenedWhilePaused, t.rung = isOpen, false
	}
}

// noRestartSince reports whether the bot last started before the trouble began, and so has kept one configuration.
func (j *judge) noRestartSince(t *trouble) bool { return j.UpSince.Before(t.From) }

// checkThreads records a breach for each trouble that lacks a thread, is closed too soon, or fails to reopen.
func (j *judge) checkThreads() {
	for _, t := range j.troubles {
		t.required = t.required || j.surelyPending(t) || t.kind == failure && j.upForSince(t.From, t.toNotice)
		wantsThread := j.route(t).Tier != Digest && !j.maybeMuted(t)
		isUnresolved := t.contains(j.At) && t.dismissed.IsZero()
		mayBeArchived := t.wasNotPageTier && j.At.Sub(t.From) >= archiveAfter
		switch {
		case t.incident == 0 && wantsThread && j.surelyPending(t):
			j.breach(Shown, "%v has no thread", t)
		case t.saidSettled && j.surelyPending(t):
			j.breach(StaysOpen, "%v is said to be over", t)
		case t.archived && isUnresolved && !mayBeArchived:
			j.breach(StaysOpen, "%v is archived", t)
		case t.mustReopen && t.contains(j.At) && j.upForSince(t.dismissed, reopenWithin) && wantsThread:
			j.breach(Shown, "%v goes on, and has stayed resolved since %s", t, formatTime(t.dismissed))
		}
	}
	j.checkThreadsClose()
}

// checkThreadsClose records a breach for each open thread in which nothing can be pending.
func (j *judge) checkThreadsClose() {
	for _, thread := range j.Threads {
		if thread.State == Open && !slices.ContainsFunc(j.troublesIn(thread.Incident), j.maybePending) {
			j.breach(Closes, "#%d is open with nothing pending", thread.Incident)
		}
	}
}

// checkAllWereShown records a breach for each trouble that never reached Slack, even if muted or of the digest tier.
func (j *judge) checkAllWereShown() {
	for _, t := range j.troubles {
		if t.required && t.shown.IsZero() && !t.listed {
			j.breach(Shown, "%v was in no thread, handoff or digest", t)
		}
	}
}
