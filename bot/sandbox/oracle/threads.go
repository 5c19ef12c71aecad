package oracle

import (
	"slices"
	"strings"
	"time"
)

const (
	// comesBack is how soon a trouble that goes on must reopen the thread that a person resolved.
	comesBack    = 2 * time.Hour
	archiveAfter = 7 * day
)

// A standing is what the moments so far have made of a trouble.
type standing struct {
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
	// wasQuiet is set if it has been in a tier that does not page.
	wasQuiet bool
	// rung is set while a page has stood for it that nothing has made void.
	rung bool
	// pausedOn is set if its thread, resolved while the job was paused, has reopened before the job resumed.
	pausedOn bool
}

// surelyPending reports whether the bot must by now know that the trouble is there.
func (j *judge) surelyPending(t *trouble) bool {
	known := t.incident != 0 || !t.optional && j.past(t.From, t.toNotice)
	return known && t.holds(j.At) && t.dismissed.IsZero() && !t.archived
}

// maybePending reports whether the bot may still take the trouble to be there.
func (j *judge) maybePending(t *trouble) bool {
	return reached(t.From, j.At) && !j.past(t.Until, t.toClose) && (t.dismissed.IsZero() || t.pausedOn)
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
		if t.kind == stop && reached(t.From, j.At) && slices.Contains(t.standsIn, entry.Job) {
			return t
		}
	}
	return nil
}

// findThreads finds each trouble's thread. Of several that show it, that is an open one, and then the newest.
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
			if want := j.route(t).Channel; thread.Channel != want && j.steady(t) {
				j.breach(Shown, "%v is in %s, and not in %s", t, thread.Channel, want)
			}
		}
		// Late logs can move a job that has rung. If its page stays behind for other jobs, the new thread needs one.
		moved := !t.lateLogs.IsZero() && t.incident != 0 && t.incident != thread.Incident
		if moved && j.thread(t.incident).State == Open {
			t.rung = false
		}
		t.incident, t.archived = thread.Incident, thread.State == Archived
		if t.lasting && !t.dismissed.IsZero() && thread.State == Open && !t.saidSettled && j.Action.Verb != Resolve {
			t.dismissed, t.shown, t.rung = time.Time{}, j.At, false
		}
		if t.kind == pause && !t.dismissed.IsZero() && t.pausedOn != (thread.State == Open) && t.holds(j.At) {
			t.pausedOn, t.rung = thread.State == Open, false
		}
		names := func(text string) bool { return strings.Contains(text, t.pipeline) }
		t.listed = t.listed || reached(t.From, j.At) && slices.ContainsFunc(j.Handoffs, names)
	}
}

// steady reports whether the bot has had one configuration since the trouble began.
func (j *judge) steady(t *trouble) bool { return j.UpSince.Before(t.From) }

func (j *judge) checkThreads() {
	for _, t := range j.troubles {
		t.required = t.required || j.surelyPending(t) || t.kind == failure && j.past(t.From, t.toNotice)
		wantsThread := j.route(t).Tier != Digest && !j.maybeMuted(t)
		switch {
		case t.incident == 0 && wantsThread && j.surelyPending(t):
			j.breach(Shown, "%v has no thread", t)
		case t.saidSettled && j.surelyPending(t):
			j.breach(StaysOpen, "%v is said to be over", t)
		case t.archived && t.holds(j.At) && t.dismissed.IsZero() && (!t.wasQuiet || j.At.Sub(t.From) < archiveAfter):
			j.breach(StaysOpen, "%v is archived", t)
		case t.lasting && t.holds(j.At) && j.past(t.dismissed, comesBack) && wantsThread:
			j.breach(Shown, "%v goes on, and has stayed resolved since %s", t, clock(t.dismissed))
		}
	}
	j.checkThreadsClose()
}

// checkThreadsClose holds each open thread to have something that may be pending.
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
