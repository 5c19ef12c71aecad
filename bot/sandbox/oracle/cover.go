package oracle

import (
	"slices"
	"time"
)

const (
	// An acknowledgement, or a page that still rings, stands for further troubles of its pipelines for samePipeline.
	// Such a page stands for the route's other pipelines in the incident for otherPipeline.
	samePipeline, otherPipeline = 12 * time.Hour, 15 * time.Minute
	// A failure after this long a time of successes is news, whatever was acknowledged.
	relapseAfter = 2 * time.Hour
	leastMargin  = 15 * time.Minute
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
	// pending are those among them that surely were.
	all, pending []*trouble
	// lapsed is set once the thread has been closed, one of its routes has changed, or a deadline has overtaken it.
	lapsed bool
}

// takeAction runs before the present threads are read, as the person saw the earlier ones.
func (j *judge) takeAction() {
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
			if m.channel == action.Channel && m.holds(j.At) {
				j.mutes[i].Until = j.At
			}
		}
	}
}

// addMute lets a mute take the place of an earlier one of the same scope.
func (j *judge) addMute(m mute) {
	for i, earlier := range j.mutes {
		sameScope := earlier.channel == m.channel && earlier.pipeline == m.pipeline && earlier.cause == m.cause
		if sameScope && !reached(earlier.shortenedTo, m.Until) {
			j.mutes[i].shortenedTo = m.Until
		}
	}
	j.mutes = append(j.mutes, m)
}

// followChanges notes what allows a trouble to ring again: a mute, or another pager, channel or tier.
func (j *judge) followChanges() {
	for _, t := range j.troubles {
		if !reached(t.From, j.At) {
			continue
		}
		t.wasQuiet = t.wasQuiet || j.route(t).Tier != Page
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
		late := reached(t.From, j.At) && t.From.Sub(a.at) > samePipeline
		return t.kind == miss && t.optional && late && slices.ContainsFunc(a.all, ofPipeline)
	})
}

func (j *judge) rerouted(t *trouble) bool { return j.route(t) != j.before.Routes[t.pipeline] }

func (m mute) selects(t *trouble) bool {
	return (m.pipeline == "" || m.pipeline == t.pipeline) && (m.cause == "" || m.cause == t.cause)
}

// maybeMuted leaves open whether a mute follows a route to another channel.
func (j *judge) maybeMuted(t *trouble) bool {
	return slices.ContainsFunc(j.mutes, func(m mute) bool {
		inChannel := m.pipeline != "" || m.channel == j.route(t).Channel || m.channel == j.thread(t.incident).Channel
		return m.selects(t) && inChannel && !j.past(m.Until, slack)
	})
}

func (j *judge) surelyMuted(t *trouble) bool {
	return slices.ContainsFunc(j.mutes, func(m mute) bool {
		inChannel := m.channel == j.route(t).Channel && (t.incident == 0 || m.channel == j.thread(t.incident).Channel)
		// A failure whose cause is not known yet has to ring.
		causeKnown := m.cause == "" || j.At.After(t.lateLogs.Add(slack))
		applies := m.selects(t) && causeKnown && (!m.ofOutage || j.thread(t.incident).Outage)
		soon := j.At.Add(time.Minute)
		return applies && inChannel && m.holds(soon) && !reached(m.shortenedTo, soon)
	})
}

// reaches reports whether what was done for some troubles of a thread also stands for a further one.
func (j *judge) reaches(earlier []*trouble, t *trouble) bool {
	return slices.ContainsFunc(earlier, func(other *trouble) bool {
		wholeRoute := j.thread(t.incident).Outage && j.route(other).Team == j.route(t).Team
		return other.incident == t.incident && (other.pipeline == t.pipeline || wholeRoute)
	})
}

func (j *judge) maybeAcknowledged(t *trouble) bool {
	return slices.ContainsFunc(j.acks, func(a ack) bool {
		// A trouble can have been in the incident before its thread listed it.
		unlisted := t.From.Before(a.at) && j.thread(a.incident).Incident == t.incident && t.kind != stall
		inTime := t.From.After(a.at.Add(-t.toNotice)) && t.From.Sub(a.at) <= samePipeline
		return slices.Contains(a.all, t) || unlisted || inTime && j.reaches(a.all, t) && !j.surelyRelapse(t)
	})
}

func (j *judge) surelyAcknowledged(t *trouble) bool {
	return slices.ContainsFunc(j.acks, func(a ack) bool {
		isFurther := j.reaches(a.pending, t) && t.shown.After(a.at) && t.shown.Sub(a.at) < samePipeline &&
			!j.maybeRelapse(t)
		return !a.lapsed && (slices.Contains(a.pending, t) || isFurther)
	})
}

// maybeRelapse reports whether the pipeline had been succeeding for a while, since an earlier trouble in the thread.
func (j *judge) maybeRelapse(t *trouble) bool {
	return slices.ContainsFunc(j.troublesIn(t.incident), func(other *trouble) bool {
		succeeded := !j.history.firstEnd(other.pipeline, Succeeded, Span{other.From, j.At}).IsZero()
		return succeeded && t.shown.Sub(other.From) >= relapseAfter
	})
}

// surelyRelapse reports whether all else that was pending in the thread had long been passed by later successes.
func (j *judge) surelyRelapse(t *trouble) bool {
	longBefore := t.From.Add(-relapseAfter)
	return !slices.ContainsFunc(j.troublesIn(t.incident), func(other *trouble) bool {
		passedBy := other.kind == failure && j.history.hasFreshSuccess(other.pipeline, Span{other.From, longBefore})
		return other != t && !other.From.After(t.From) && !passedBy
	})
}

// held reports whether a retry holds the trouble's page, if the hold's end is moved by some leeway.
func (j *judge) held(t *trouble, leeway time.Duration) bool {
	longest := j.history.Usual + max(j.history.Usual/2, leastMargin)
	return slices.ContainsFunc(t.retries, func(retry Span) bool {
		ago := j.At.Add(-leeway)
		return reached(retry.From, j.At) && !reached(retry.Until, ago) && !reached(retry.From.Add(longest), ago)
	})
}
