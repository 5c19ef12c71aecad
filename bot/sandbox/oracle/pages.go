package oracle

import (
	"maps"
	"slices"
	"strings"
	"time"
)

const noAlert = -1

// A ring is one page: a call of whoever is on call, and the alert that went with it.
type ring struct {
	Call
	at    time.Time
	route Route
	// alert is its index in Moment.Alerts, or noAlert if the route has no pager.
	alert int
	// troubles are those that it has stood for.
	troubles  []*trouble
	escalated map[Level]bool
	// movedToOtherPager is set once another ring continues it in another pager.
	movedToOtherPager bool
}

// status returns the status of the ring's alert at a moment, or "" if it has no alert then.
func (r *ring) status(m Moment) string {
	if r.alert == noAlert || r.alert >= len(m.Alerts) {
		return ""
	}
	return m.Alerts[r.alert].Status
}

// mayName reports whether the call names the trouble's pipeline, or may include it among those it leaves out.
func (r *ring) mayName(t *trouble) bool { return r.More || slices.Contains(r.Pipelines, t.pipeline) }

// concerns reports whether a ring is of the trouble's route and thread. A ring follows its troubles to another thread.
func (j *judge) concerns(r *ring, t *trouble) bool {
	follows := slices.ContainsFunc(r.troubles, func(other *trouble) bool { return other.incident == t.incident })
	sameThread := t.incident != 0 && (follows || j.thread(r.Incident).Incident == t.incident)
	return sameThread && r.route.Team == j.route(t).Team && r.route.Key == j.route(t).Key
}

// standsFor reports whether a ring concerns the trouble, and is recent enough to cover it if it arose at that time.
func (j *judge) standsFor(r *ring, t *trouble, arose time.Time) bool {
	limit := otherPipelineCover
	if r.mayName(t) || j.thread(t.incident).Outage || j.extendsTo(r.troubles, t) {
		limit = samePipelineCover
	}
	return j.concerns(r, t) && arose.Sub(r.at) <= limit
}

// mustRing reports whether a page is overdue for the trouble, and no retry, mute or acknowledgement could excuse it.
func (j *judge) mustRing(t *trouble) bool {
	known := t.shown
	if known.IsZero() {
		known = t.From.Add(t.toNotice)
	}
	due := !t.wasNotPageTier && j.surelyPending(t) && j.upForSince(known, j.route(t).Window+allowedDelay)
	return due && !j.heldByRetry(t, allowedDelay) && !j.maybeMuted(t) && !j.maybeAcknowledged(t)
}

// whyNotRing returns what forbids a new ring for the trouble, or "".
func (j *judge) whyNotRing(t *trouble) string {
	stillRings := func(r *ring) bool {
		// What is unacknowledged rings again when its mute ends.
		mutedSince := slices.ContainsFunc(j.mutes, func(m mute) bool { return m.selects(t) && m.Until.After(r.at) })
		isLive := r.status(j.before) == Triggered && r.route == j.route(t) && !mutedSince
		rungAndPending := func(other *trouble) bool { return other.rung && j.surelyPending(other) }
		return isLive && j.standsFor(r, t, j.At.Add(allowedDelay)) && slices.ContainsFunc(r.troubles, rungAndPending)
	}
	switch {
	case j.route(t).Tier != Page:
		return "is not of the page tier"
	case !j.maybePending(t), t.kind == failure && j.upForSince(t.Until, time.Minute):
		return "is over"
	case t.kind == failure && j.At.Before(t.From.Add(j.route(t).Window)):
		return "is within its window"
	case j.heldByRetry(t, -allowedDelay):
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

// checkNewRings records each new page. It is a breach if one has no reason, if its route's pager got no new alert, or
// if a new alert belongs to no page.
func (j *judge) checkNewRings() {
	var newAlerts []int
	for i := len(j.before.Alerts); i < len(j.Alerts); i++ {
		newAlerts = append(newAlerts, i)
	}
	for _, call := range j.Calls {
		if call.Level != OnCall {
			continue
		}
		route := j.Routes[call.Pipelines[0]]
		r := &ring{Call: call, at: j.At, route: route, alert: noAlert, escalated: map[Level]bool{}}
		matchesCall := func(alert int) bool { return j.alertMatchesCall(j.Alerts[alert], call) }
		if i := slices.IndexFunc(newAlerts, matchesCall); i >= 0 {
			r.alert = newAlerts[i]
			newAlerts = slices.Delete(newAlerts, i, i+1)
		} else if r.route.Key != "" {
			j.breach(Rings, "the page for %v in #%d reached no pager", call.Pipelines, call.Incident)
		}
		j.checkReason(r)
		j.rings = append(j.rings, r)
	}
	for _, i := range newAlerts {
		// Just after downtime a page may ring, and end before Slack is told, for what was put right meanwhile.
		needless := j.Alerts[i].Status == Ended && !j.upForSince(j.UpSince, allowedDelay)
		if !needless && !j.passToPager(i) {
			j.breach(RingsOnce, "the alert %+v goes with no call in Slack", j.Alerts[i])
		}
	}
}

// alertMatchesCall reports whether an alert is for the call's thread and first pipeline, in that pipeline's pager.
func (j *judge) alertMatchesCall(alert Alert, call Call) bool {
	sameThread := j.thread(alert.Incident).Incident == j.thread(call.Incident).Incident
	// An incident can be emptied before it is ever posted.
	neverShown := j.thread(alert.Incident).Incident == 0
	pipeline := call.Pipelines[0]
	return (sameThread || neverShown) && alert.Key == j.Routes[pipeline].Key &&
		strings.Contains(alert.Summary, pipeline)
}

// passToPager gives a new alert to an earlier ring whose route has changed its pager, and reports whether there is one.
func (j *judge) passToPager(alert int) bool {
	for _, r := range slices.Backward(j.rings) {
		key, status := j.Routes[r.Pipelines[0]].Key, r.status(j.before)
		mayStillRing := (status == "" || status == Triggered) && !r.movedToOtherPager
		if j.alertMatchesCall(j.Alerts[alert], r.Call) && key != r.route.Key && mayStillRing {
			next := *r
			next.alert, next.route.Key, r.movedToOtherPager = alert, key, true
			j.rings = append(j.rings, &next)
			return true
		}
	}
	return false
}

// hasRouteWithKey reports whether any route has the key. Without it, the bot cannot end an alert.
func (j *judge) hasRouteWithKey(key string) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(j.Routes)), func(route Route) bool {
		return route.Key == key
	})
}

// checkReason gives a new ring the troubles that may ring, and marks them as rung. It is a breach if there are none.
func (j *judge) checkReason(r *ring) {
	var objections []string
	for _, t := range j.troubles {
		if !j.concerns(r, t) || !r.mayName(t) {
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

// checkEscalation marks the ring that a call escalates. It is a breach if no unanswered ring has waited long enough and
// has this level next.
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

// checkRinging records a breach for each trouble that must ring and has no ringing page, or one not escalated in time.
func (j *judge) checkRinging() {
	for _, t := range j.troubles {
		if !j.mustRing(t) {
			continue
		}
		var last *ring
		for _, r := range j.rings {
			if j.standsFor(r, t, t.From) && (r.alert == noAlert || r.status(j.Moment) == Triggered) {
				last = r
			}
		}
		if last == nil {
			j.breach(Rings, "nothing rings for %v", t)
			continue
		}
		if last.alert == noAlert {
			continue // it may have ended unseen, and left the trouble to a later one
		}
		if !slices.Contains(last.troubles, t) {
			last.troubles, t.rung = append(last.troubles, t), true
		}
		if !last.escalated[Backup] && j.upForSince(last.at, last.route.EscalateAfter+allowedDelay) {
			j.breach(Rings, "the page for %v was not escalated", t)
		}
	}
}

// checkAlerts records a breach for each open alert that was replaced, has nothing pending, or rings though all is
// acknowledged.
func (j *judge) checkAlerts() {
	if !j.upForSince(j.UpSince, allowedDelay) {
		return
	}
	for i, r := range j.rings {
		status := r.status(j.Moment)
		if status == "" || status == Ended || !j.hasRouteWithKey(r.route.Key) {
			continue
		}
		pending := slices.DeleteFunc(slices.Clone(j.troubles), func(t *trouble) bool {
			return !j.concerns(r, t) || j.route(t).Tier != Page || !j.maybePending(t) || j.surelyMuted(t)
		})
		replaced := slices.ContainsFunc(j.rings[i+1:], func(next *ring) bool {
			return next.Incident == r.Incident && next.route == r.route
		})
		isUnacknowledged := func(t *trouble) bool { return !j.surelyAcknowledged(t) }
		switch {
		case len(pending) == 0 || replaced:
			j.breach(AlertsEnd, "the alert of %s for %v in #%d is still %s", formatTime(r.at), r.Pipelines,
				r.Incident, status)
		case status == Triggered && !slices.ContainsFunc(pending, isUnacknowledged):
			j.breach(AlertsEnd, "the alert of %s for %v in #%d rings, though acknowledged", formatTime(r.at),
				r.Pipelines, r.Incident)
		}
	}
}
