package lifecycle

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
)

// mostNamedInCall is how many pipelines a page names.
const mostNamedInCall = 3

// Responders says whom a route's pages call now, and when they may.
type Responders struct {
	// OnCall and Backup are Slack users, and BackupGroup is a user group. Any may be "".
	OnCall, Backup, BackupGroup string
	// Pagers identify the route's pagers.
	Pagers         []string
	EscalateAfter  time.Duration
	NextPagingTime func(time.Time) time.Time
}

// AskForReview has an incident's pages planned again at once.
func (e Editor) AskForReview(id int64) {
	in := e.tx.Incident(id)
	in.ReviewBy(e.now)
	e.tx.PutIncident(in)
}

// Review does what time or a change has made due for an incident. It ends a mute, announces arrivals, archives,
// and brings each route's page in line with the route's pending occurrences.
func (e Editor) Review(in incident.Incident, respondersOf func(route string) Responders) {
	before, eventsBefore := in, e.tx.TimelineLength(in.ID)
	in.ReviewAt, in.NextPage = time.Time{}, time.Time{}
	if !in.MutedUntil.IsZero() && !e.now.Before(in.MutedUntil) {
		e.reviewMutes(&in)
		in.Active = e.now // or it would be archived as idle as soon as a long mute ends
	}
	if pipelines, due := in.Arrivals.Take(e.now); due {
		e.Log(in, incident.Event{Action: incident.PageTierJoined, Pipelines: pipelines, Whom: in.Owner})
	}
	if pipelines, due := in.Returns.Take(e.now); due {
		e.Log(in, incident.Event{Action: incident.PipelinesReturned, Pipelines: pipelines})
	}
	pending := e.tx.PendingOf(in.ID)
	in.RaiseRoute(pending)
	if in.Idle(e.now) {
		e.Log(in, incident.Event{Action: incident.WasArchived})
		in.End(incident.Archived, e.now)
		e.dismiss(&in)
	}
	if in.State == incident.Open {
		in.NameRuns(pending)
		e.warnOfDataLoss(&in, pending)
	} else {
		pending = nil
	}
	pagesChanged := e.reviewPages(&in, pending, respondersOf)
	e.tx.PutIncident(in)
	timesChanged := !in.NextPage.Equal(before.NextPage) || !in.MutedUntil.Equal(before.MutedUntil)
	if pagesChanged || timesChanged || e.tx.TimelineLength(in.ID) > eventsBefore {
		e.scheduleDelivery(in, 0)
	}
}

// warnOfDataLoss calls once more for a stream whose backlog will soon expire, even if someone has acknowledged it.
func (e Editor) warnOfDataLoss(in *incident.Incident, pending []incident.Occurrence) {
	for i, o := range pending {
		switch {
		case o.Backlog.WarnAt.IsZero() || o.Backlog.Warned:
		case e.now.Before(o.Backlog.WarnAt):
			in.ReviewBy(o.Backlog.WarnAt)
		default:
			pending[i] = e.change(in, o, func(o *incident.Occurrence) {
				o.Backlog.Warned, o.Acknowledged, o.Paged = true, false, false
			})
			in.Active = e.now
			if in.MutedUntil.IsZero() {
				in.Placement = incident.InThread
			}
			e.Log(*in, incident.Event{
				Action: incident.BacklogExpiring, Name: o.Pipeline, Until: o.Backlog.Expires, Whom: in.Owner,
			})
		}
	}
}

// reviewPages plans and stores the page of each route that has a live page or pending page-tier occurrences. It reports
// whether an existing page changed its state.
func (e Editor) reviewPages(
	in *incident.Incident, pending []incident.Occurrence, respondersOf func(string) Responders,
) (changed bool) {
	reviews := map[string]incident.PageReview{}
	for _, o := range pending {
		if review := reviews[o.Route.Name]; o.Route.Tier == incident.PageTier {
			review.Pending = append(review.Pending, o)
			reviews[o.Route.Name] = review
		}
	}
	for _, page := range e.tx.LivePages(in.ID) {
		review := reviews[page.Route]
		// A route can have two pages after occurrences have moved here. One is ended: the earlier, which may have
		// gone unanswered for a day, unless it is the only one that rings.
		if spare := review.Page; spare.ID != 0 {
			if spare.State == incident.Ringing && page.State != incident.Ringing {
				page, spare = spare, page
			}
			spare.State = incident.Ended
			e.tx.PutPage(spare)
		}
		review.Page = page
		reviews[page.Route] = review
	}
	for _, route := range slices.Sorted(maps.Keys(reviews)) {
		review, responders := reviews[route], respondersOf(route)
		review.Incident, review.Mutes = *in, e.tx.Mutes(in.Route.Channel, e.now)
		review.EscalateAfter, review.NextPagingTime = responders.EscalateAfter, responders.NextPagingTime
		plan := review.Plan(e.now)
		e.applyPlan(in, route, review, plan, responders)
		stateChanged := review.Page.ID != 0 && review.Page.State != plan.State
		changed = changed || stateChanged
	}
	return changed
}

// applyPlan stores what a plan says: which occurrences have rung, the present page's state, and any new page.
func (e Editor) applyPlan(
	in *incident.Incident, route string, review incident.PageReview, plan incident.PagePlan, responders Responders,
) {
	for _, o := range review.Pending {
		if paged, changes := plan.Paged[o.ID]; changes {
			o.Paged = paged
			e.tx.PutOccurrence(o)
		}
	}
	in.ExpectPage(plan.NextRing)
	in.ReviewBy(plan.Next)
	pipelines := incident.ExcerptOf(plan.Pipelines, mostNamedInCall)
	if page := review.Page; page.ID != 0 {
		page.State = plan.State
		if page.State != incident.Ended {
			page.UsePagers(responders.Pagers)
		}
		if page.State == incident.Ringing && page.CauseKey != in.Cause.Key {
			page.Pipelines, page.CauseKey = pipelines, in.Cause.Key
		}
		if plan.Escalate {
			e.addMention(in, &page, plan, responders)
		}
		e.tx.PutPage(page)
	}
	if plan.Ring {
		page := incident.Page{ID: e.tx.NewPageID(), Incident: in.ID, Route: route, State: incident.Ringing, Rang: e.now}
		page.Pipelines, page.CauseKey = pipelines, in.Cause.Key
		page.Key = fmt.Sprintf("flowmedic-%s-%d-%d-%d", in.Route.Channel, in.ID, page.ID, e.now.Unix())
		page.UsePagers(responders.Pagers)
		e.addMention(in, &page, plan, responders)
		e.tx.PutPage(page)
	}
}

// addMention adds a page's next mention and logs its event: whoever is on call, then the backup, then the whole
// channel.
func (e Editor) addMention(in *incident.Incident, page *incident.Page, plan incident.PagePlan, responders Responders) {
	mention := incident.Mention{At: e.now, CheckAt: e.now, Incident: in.ID, Event: e.tx.TimelineLength(in.ID)}
	action := incident.WasEscalated
	switch len(page.Mentions) {
	case 0:
		action, mention.User = incident.WasPaged, responders.OnCall
		mention.Everyone = responders.OnCall == "" && len(responders.Pagers) == 0
	case 1:
		mention.User, mention.Group = responders.Backup, responders.BackupGroup
		mention.Everyone = responders.Backup == "" && responders.BackupGroup == ""
	default:
		mention.Everyone = true
	}
	page.Mentions = append(page.Mentions, mention)
	in.Placement = incident.InThread
	e.Log(*in, incident.Event{
		Action: action, Whom: mention.User, Group: mention.Group, Everyone: mention.Everyone,
		Pipelines: incident.ExcerptOf(plan.Pipelines, mostNamedInCall), Cause: in.Cause,
	})
}
