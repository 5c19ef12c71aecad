package oracle

import (
	"slices"
	"time"
)

const (
	// samePipelineCover is how long an acknowledgement, or a page that still rings, covers its pipelines' new troubles.
	samePipelineCover = 12 * time.Hour
	// otherPipelineCover is how long such a page covers those of the route's other pipelines in the incident.
	otherPipelineCover = 15 * time.Minute
	// A failure after this long a time of successes rings again, whatever was acknowledged.
	relapseAfter = 2 * time.Hour
	// minRetryMargin is the least time beyond the usual for which a retry holds a page.
	minRetryMargin = 15 * time.Minute
)

// A mute with no pipeline is of the whole channel, and one with no cause of every cause.
type mute struct {
	Span
	channel, pipeline, cause string
	// ofOutage is set if it was put on an outage, which has no one cause.
	ofOutage bool
	// shortenedTo is the earliest end of the later mutes that may have taken its place.
	shortenedTo time.Time
}

// An ack is an acknowledgement of the troubles that a thread showed.
type ack struct {
	at       time.Time
	incident int
	// all are the troubles that it showed, and pending those that were surely pending.
	all, pending []*trouble
	// lapsed is set once the thread has been closed, one of its routes has changed, or a deadline has overtaken it.
	lapsed bool
}

// recordAction notes what a person did. It must run before readThreads, as the person saw the earlier threads.
func (j *judge) recordAction() {
	action := j.Action
	var shown []*trouble
	if action.Incident != 0 {
		shown = j.troublesIn(action.Incident)
	}
	switch action.Verb {
	case Acknowledge:
		pending := slices.DeleteFunc(slices.Clone(shown), func(t *trouble) bool { return !j.surelyPending(t) })
		j.acks = append(j.acks, ack{at: j.At, incident: action.Incident, all: shown, pending: pending})
	case Resolve:
		for _, t := range shown {
			t.dismissed = j.At
		}
	case Mute:
		span := Span{j.At, action.Until}
		if action.Incident == 0 {
			j.addMute(mute{Span: span, channel: action.Channel, pipeline: action.Pipeline})
		}
		for _, t := range shown {
			m := mute{Span: span, channel: action.Channel, pipeline: t.pipeline, cause: t.cause}
			if j.thread(t.incident).Outage {
				m.cause, m.ofOutage = "", true
			}
			j.addMute(m)
		}
	case UnmuteAll:
		for i, m := range j.mutes {
			if m.channel == action.Channel && m.contains(j.At) {
				j.mutes[i].Until = j.At
			}
		}
	}
}

// addMute adds a mute, and notes on earlier ones of the same scope that it may have shortened them.
func (j *judge) addMute(m mute) {
	for i, earlier := range j.mutes {
		sameScope := earlier.channel == m.channel && earlier.pipeline == m.pipeline && earlier.cause == m.cause
		if sameScope && !reached(earlier.shortenedTo, m.Until) {
			j.mutes[i].shortenedTo = m.Until
		}
	}
	j.mutes = append(j.mutes, m)
}

// noteChanges lets a trouble ring again after a mute or a change of route, and marks the acknowledgements that lapse.
func (j *judge) noteChanges() {
	for _, t := range j.troubles {
		if !reached(t.From, j.At) {
			continue
		}
		t.wasNotPageTier = t.wasNotPageTier || j.route(t).Tier != Page
		t.rung = t.rung && !j.maybeMuted(t) && !j.rerouted(t)
	}
	for i, a := range j.acks {
		if j.thread(a.incident).State != Open || slices.ContainsFunc(a.all, j.rerouted) || j.missedSince(a) {
			j.acks[i].lapsed = true
		}
	}
}

// missedSince reports whether a pipeline has missed a deadline long after its failure was acknowledged.
func (j *judge) missedSince(a ack) bool {
	return slices.ContainsFunc(j.troubles, func(t *trouble) bool {
		ofPipeline := func(other *trouble) bool { return other.kind == failure && other.pipeline == t.pipeline }
		late := reached(t.From, j.At) && t.From.Sub(a.at) > samePipelineCover
		return t.kind == miss && t.optional && late && slices.ContainsFunc(a.all, ofPipeline)
	})
}

func (j *judge) rerouted(t *trouble) bool { return j.route(t) != j.before.Routes[t.pipeline] }

// selects reports whether the mute is for the trouble's pipeline and cause, whatever its channel and time.
func (m mute) selects(t *trouble) bool {
	return (m.pipeline == "" || m.pipeline == t.pipeline) && (m.cause == "" || m.cause == t.cause)
}

// maybeMuted reports whether the bot may take the trouble to be muted. A pipeline's mute counts in any channel, as the
// promises leave open whether it follows a route to another.
func (j *judge) maybeMuted(t *trouble) bool {
	return slices.ContainsFunc(j.mutes, func(m mute) bool {
		inChannel := m.pipeline != "" || m.channel == j.route(t).Channel || m.channel == j.thread(t.incident).Channel
		return m.selects(t) && inChannel && !j.upForSince(m.Until, allowedDelay)
	})
}

// surelyMuted reports whether a mute certainly covers the trouble, now and for another minute.
func (j *judge) surelyMuted(t *trouble) bool {
	return slices.ContainsFunc(j.mutes, func(m mute) bool {
		inChannel := m.channel == j.route(t).Channel && (t.incident == 0 || m.channel == j.thread(t.incident).Channel)
		// A failure whose cause is not known yet has to ring.
		causeKnown := m.cause == "" || j.At.After(t.lateLogs.Add(allowedDelay))
		applies := m.selects(t) && causeKnown && (!m.ofOutage || j.thread(t.incident).Outage)
		soon := j.At.Add(time.Minute)
		return applies && inChannel && m.contains(soon) && !reached(m.shortenedTo, soon)
	})
}

// extendsTo reports whether a page or an acknowledgement of the earlier troubles extends to t: one is in its thread,
// and of its pipeline or, in an outage, of its team.
func (j *judge) extendsTo(earlier []*trouble, t *trouble) bool {
	return slices.ContainsFunc(earlier, func(other *trouble) bool {
		wholeRoute := j.thread(t.incident).Outage && j.route(other).Team == j.route(t).Team
		return other.incident == t.incident && (other.pipeline == t.pipeline || wholeRoute)
	})
}

// maybeAcknowledged reports whether the bot may take an acknowledgement to cover the trouble.
func (j *judge) maybeAcknowledged(t *trouble) bool {
	return slices.ContainsFunc(j.acks, func(a ack) bool {
		// A trouble can have been in the incident before its thread listed it.
		unlisted := t.From.Before(a.at) && j.thread(a.incident).Incident == t.incident && t.kind != stall
		inTime := t.From.After(a.at.Add(-t.toNotice)) && t.From.Sub(a.at) <= samePipelineCover
		return slices.Contains(a.all, t) || unlisted || inTime && j.extendsTo(a.all, t) && !j.surelyRelapse(t)
	})
}

// surelyAcknowledged reports whether an acknowledgement that has not lapsed certainly covers the trouble.
func (j *judge) surelyAcknowledged(t *trouble) bool {
	return slices.ContainsFunc(j.acks, func(a ack) bool {
		isFurther := j.extendsTo(a.pending, t) && t.shown.After(a.at) && t.shown.Sub(a.at) < samePipelineCover &&
			!j.maybeRelapse(t)
		return !a.lapsed && (slices.Contains(a.pending, t) || isFurther)
	})
}

// maybeRelapse reports whether t may count as a new problem: its thread has a trouble from at least relapseAfter before
// t was shown, whose pipeline has succeeded since.
func (j *judge) maybeRelapse(t *trouble) bool {
	return slices.ContainsFunc(j.troublesIn(t.incident), func(other *trouble) bool {
		succeeded := !j.history.firstEnd(other.pipeline, Succeeded, Span{other.From, j.At}).IsZero()
		return succeeded && t.shown.Sub(other.From) >= relapseAfter
	})
}

// surelyRelapse reports whether t must count as a new problem: each other trouble in its thread that began no later is
// a failure whose pipeline then had a fresh success, at least relapseAfter before t.
func (j *judge) surelyRelapse(t *trouble) bool {
	longBefore := t.From.Add(-relapseAfter)
	return !slices.ContainsFunc(j.troublesIn(t.incident), func(other *trouble) bool {
		passedBy := other.kind == failure && j.history.hasFreshSuccess(other.pipeline, Span{other.From, longBefore})
		return other != t && !other.From.After(t.From) && !passedBy
	})
}

// heldByRetry reports whether a running retry that is not overdue holds the trouble's page.
// A positive leeway ends the hold that much later, and a negative one earlier.
func (j *judge) heldByRetry(t *trouble, leeway time.Duration) bool {
	longest := j.history.Usual + max(j.history.Usual/2, minRetryMargin)
	return slices.ContainsFunc(t.retries, func(retry Span) bool {
		ago := j.At.Add(-leeway)
		return reached(retry.From, j.At) && !reached(retry.Until, ago) && !reached(retry.From.Add(longest), ago)
	})
}
