package oracle

import (
	"fmt"
	"slices"
	"time"
)

// A Promise is one thing that the bot is held to.
type Promise string

// The promises.
const (
	Rings       Promise = "what needs a person rings"
	RingsOnce   Promise = "nothing rings twice, or without need"
	AlertsEnd   Promise = "an alert ends when its route has nothing pending"
	StaysOpen   Promise = "no run is closed by other work"
	Closes      Promise = "what is put right is closed"
	Shown       Promise = "every trouble is shown"
	OnlyTrouble Promise = "nothing healthy is reported"
)

// A Breach is a promise that was not kept.
type Breach struct {
	Promise Promise
	At      time.Time
	What    string
}

func (b Breach) String() string {
	return fmt.Sprintf("%s: not so that %s: %s", formatTime(b.At), b.Promise, b.What)
}

// A Verdict is what the oracle made of a history.
type Verdict struct {
	// Breaches are those of the first moment that has any, as later ones would mostly follow from them.
	Breaches []Breach
	// Troubles and Rings say how much there was to judge.
	Troubles, Rings int
}

// A judge goes through a history's moments in order.
type judge struct {
	history  History
	troubles []*trouble
	rings    []*ring
	mutes    []mute
	acks     []ack
	breaches []Breach

	// Moment is the present one, and before the one before it.
	Moment
	before Moment
}

// Judge checks a history against the promises. It stops at the first moment that breaks any.
func Judge(h History) Verdict {
	j := &judge{history: h, troubles: troublesOf(h)}
	for i, moment := range h.Moments {
		j.before, j.Moment = j.Moment, moment
		j.recordAction()
		j.readThreads()
		j.noteChanges()
		j.checkThreads()
		j.checkNewRings()
		for _, call := range j.Calls {
			if call.Level != OnCall {
				j.checkEscalation(call)
			}
		}
		j.checkRinging()
		j.checkAlerts()
		if i == len(h.Moments)-1 {
			j.checkAllWereShown()
		}
		if len(j.breaches) > 0 {
			break
		}
	}
	return Verdict{Breaches: j.breaches, Troubles: len(j.troubles), Rings: len(j.rings)}
}

func (j *judge) breach(promise Promise, format string, args ...any) {
	j.breaches = append(j.breaches, Breach{promise, j.At, fmt.Sprintf(format, args...)})
}

// upForSince reports whether the allowed time has passed since both the event and the bot's last start.
// It is false for a zero event, which means never.
func (j *judge) upForSince(event time.Time, allowed time.Duration) bool {
	return !event.IsZero() && reached(later(event, j.UpSince).Add(allowed), j.At)
}

func (j *judge) route(t *trouble) Route { return j.Routes[t.pipeline] }

// thread returns an incident's thread, or that of the incident which absorbed it. It is zero if there is none.
func (j *judge) thread(incident int) Thread {
	for _, thread := range j.Threads {
		if thread.Incident == incident || slices.Contains(thread.Absorbed, incident) {
			return thread
		}
	}
	return Thread{}
}

func (j *judge) troublesIn(incident int) []*trouble {
	return slices.DeleteFunc(slices.Clone(j.troubles), func(t *trouble) bool { return t.incident != incident })
}
