package oracle

import (
	"maps"
	"slices"
	"strings"
	"time"
)

// A ring is one page: a call of whoever is on call, and the alert that went with it.
type ring struct {
	Call
	at    time.Time
	route Route
	// alert is its place among the alerts, or -1 if the route has no pager.
	alert int
	// troubles are those that it has stood for.
	troubles  []*trouble
	escalated map[Level]bool
	// passed is set once another ring carries it on, in another pager.
	passed bool
}

// status is the ring's in the pager. Without one, nothing shows that a ring is over.
func (r *ring) status(m Moment) string {
	if r.alert < 0 || r.alert >= len(m.Alerts) {
		return ""
	}
	return m.Alerts[r.alert].Status
}

func (r *ring) names(t *trouble) bool { return r.More || slices.Contains(r.Pipelines, t.pipeline) }

// concerns reports whether a ring is of the trouble's route and thread. A ring follows its troubles to another thread.
func (j *judge) concerns(r *ring, t *trouble) bool {
	follows := slices.ContainsFunc(r.troubles, func(other *trouble) bool { return other.incident == t.incident })
	sameThread := t.incident != 0 && (follows || j.thread(r.Incident).Incident == t.incident)
	return sameThread && r.route.Team == j.route(t).Team && r.route.Key == j.route(t).Key
}

// standsFor reports whether a ring is recent enough for a trouble that arose at some time.
func (j *judge) standsFor(r *ring, t *trouble, arose time.Time) bool {
	limit := otherPipeline
	if r.names(t) || j.thread(t.incident).Outage || j.reaches(r.troubles, t) {
		limit = samePipeline
	}
	return j.concerns(r, t) && arose.Sub(r.at) <= limit
}

func (j *judge) mustRing(t *trouble) bool {
	known := t.shown
	if known.IsZero() {
		known = t.From.Add(t.toNotice)
	}
	due := !t.wasQuiet && j.surelyPending(t) && j.past(known, j.route(t).Window+slack)
	return due && !j.held(t, slack) && !j.maybeMuted(t) && !j.maybeAcknowledged(t)
}

// whyNotRing returns what forbids a new ring for the trouble, or "".
func (j *judge) whyNotRing(t *trouble) string {
	stillRings := func(r *ring) bool {
		// What is unacknowledged rings again when its mute ends.
		mutedSince := slices.ContainsFunc(j.mutes, func(m mute) bool { return m.selects(t) && m.Until.After(r.at) })
		isLive := r.status(j.before) == Triggered && r.route == j.route(t) && !mutedSince
		return isLive && j.standsFor(r, t, j.At.Add(slack)) &&
			slices.ContainsFunc(r.troubles, func(other *trouble) bool {
				return other.rung && j.surelyPending(other)
			})
	}
	switch {
	case j.route(t).Tier != Page:
		return "is not of the page tier"
	case !j.maybePending(t), t.kind == failure && j.past(t.Until, time.Minute):
		return "is over"
	case t.kind == failure && j.At.Before(t.From.Add(j.route(t).Window)):
		return "is within its window"
	case j.held(t, -slack):
		return "is being retried"
	case j.surelyMuted(t):
		return "is muted"
	case j.surelyAcknowledged(t):
		return "is acknowledged"
	case t.rung:
		return "has rung"
	case slices.ContainsFunc(j.rings, stillRings) && !j.maybeRelapse(t):
		return "has a page that still rings"
	}
	return ""
}

// checkNewRings wants a reason for each new page, and one new alert for it if its route has a pager.
func (j *judge) checkNewRings() {
	var fresh []int
	for i := len(j.before.Alerts); i < len(j.Alerts); i++ {
		fresh = append(fresh, i)
	}
	for _, call := range j.Calls {
		if call.Level != OnCall {
			continue
		}
		r := &ring{Call: call, at: j.At, route: j.Routes[call.Pipelines[0]], alert: -1, escalated: map[Level]bool{}}
		if i := slices.IndexFunc(fresh, func(i int) bool { return j.goesWith(j.Alerts[i], call) }); i >= 0 {
			r.alert = fresh[i]
			fresh = slices.Delete(fresh, i, i+1)
		} else if r.route.Key != "" {
			j.breach(Rings, "the page for %v in #%d reached no pager", call.Pipelines, call.Incident)
		}
		j.checkReason(r)
		j.rings = append(j.rings, r)
	}
	for _, i := range fresh {
		// Just after downtime a page may ring, and end before Slack is told, for what was put right meanwhile.
		needless := j.Alerts[i].Status == Ended && !j.past(j.UpSince, slack)
		if !needless && !j.passToPager(i) {
			j.breach(RingsOnce, "the alert %+v goes with no call in Slack", j.Alerts[i])
		}
	}
}

func (j *judge) goesWith(alert Alert, call Call) bool {
	sameThread := j.thread(alert.Incident).Incident == j.thread(call.Incident).Incident
	// An incident can be emptied before it is ever posted.
	neverShown := j.thread(alert.Incident).Incident == 0
	pipeline := call.Pipelines[0]
	return (sameThread || neverShown) && alert.Key == j.Routes[pipeline].Key &&
		strings.Contains(alert.Summary, pipeline)
}

// passToPager gives a new alert to an earlier ring whose route has changed its pager, if there is one.
func (j *judge) passToPager(alert int) bool {
	for _, r := range slices.Backward(j.rings) {
		key, status := j.Routes[r.Pipelines[0]].Key, r.status(j.before)
		if j.goesWith(j.Alerts[alert], r.Call) && key != r.route.Key &&
			(status == "" || status == Triggered) && !r.passed {
			next := *r
			next.alert, next.route.Key, r.passed = alert, key, true
			j.rings = append(j.rings, &next)
			return true
		}
	}
	return false
}

// canReach reports whether any route has the key. Without it, the bot cannot end an alert.
func (j *judge) canReach(key string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(j.Routes)), func(route Route) bool {
		return route.Key == key
	})
}

func (j *judge) checkReason(r *ring) {
	var objections []string
	for _, t := range j.troubles {
		if !j.concerns(r, t) || !r.names(t) {
			continue
		}
		if why := j.whyNotRing(t); why != "" {
			objections = append(objections, t.String()+" "+why)
		} else {
			r.troubles, t.rung = append(r.troubles, t), true
		}
	}
	if len(r.troubles) == 0 {
		j.breach(RingsOnce, "%v rang in #%d, but %s", r.Pipelines, r.Incident, strings.Join(objections, "; "))
	}
}

// checkEscalation wants an unanswered ring that has waited its time, and has not been escalated that far.
func (j *judge) checkEscalation(call Call) {
	for _, r := range slices.Backward(j.rings) {
		unanswered := slices.ContainsFunc(j.troublesIn(j.thread(call.Incident).Incident), func(t *trouble) bool {
			return j.concerns(r, t) && j.maybePending(t) && !j.surelyMuted(t) && !j.surelyAcknowledged(t)
		})
		waited := j.At.Sub(r.at) > r.route.EscalateAfter-time.Minute
		isNext := !r.escalated[call.Level] && (call.Level == Backup || r.escalated[Backup])
		if unanswered && waited && isNext && r.route.Team == j.Routes[call.Pipelines[0]].Team {
			r.escalated[call.Level] = true
			return
		}
	}
	j.breach(RingsOnce, "%s was called for %v in #%d", call.Level, call.Pipelines, call.Incident)
}

// checkRinging wants, for each trouble that needs a person, a page that is ringing now.
func (j *judge) checkRinging() {
	for _, t := range j.troubles {
		if !j.mustRing(t) {
			continue
		}
		var last *ring
		for _, r := range j.rings {
			if j.standsFor(r, t, t.From) && (r.alert < 0 || r.status(j.Moment) == Triggered) {
				last = r
			}
		}
		if last == nil {
			j.breach(Rings, "nothing rings for %v", t)
			continue
		}
		if last.alert < 0 {
			continue // it may have ended unseen, and left the trouble to a later one
		}
		if !slices.Contains(last.troubles, t) {
			last.troubles, t.rung = append(last.troubles, t), true
		}
		if !last.escalated[Backup] && j.past(last.at, last.route.EscalateAfter+slack) {
			j.breach(Rings, "the page for %v was not escalated", t)
		}
	}
}

// checkAlerts wants something pending behind each open alert, and something unacknowledged behind one that rings.
func (j *judge) checkAlerts() {
	if !j.past(j.UpSince, slack) {
		return
	}
	for i, r := range j.rings {
		status := r.status(j.Moment)
		if status == "" || status == Ended || !j.canReach(r.route.Key) {
			continue
		}
		behind := slices.DeleteFunc(slices.Clone(j.troubles), func(t *trouble) bool {
			return !j.concerns(r, t) || j.route(t).Tier != Page || !j.maybePending(t) || j.surelyMuted(t)
		})
		replaced := slices.ContainsFunc(j.rings[i+1:], func(next *ring) bool {
			return next.Incident == r.Incident && next.route == r.route
		})
		switch {
		case len(behind) == 0 || replaced:
			j.breach(AlertsEnd, "the alert of %s for %v in #%d is still %s", clock(r.at), r.Pipelines,
				r.Incident, status)
		case status == Triggered && !slices.ContainsFunc(behind, func(t *trouble) bool {
			return !j.surelyAcknowledged(t)
		}):
			j.breach(AlertsEnd, "the alert of %s for %v in #%d rings, though acknowledged", clock(r.at),
				r.Pipelines, r.Incident)
		}
	}
}
