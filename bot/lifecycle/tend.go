package lifecycle

import (
	"cmp"
	"fmt"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/oncall"
)

// Tend does what time alone has made due for an incident: it ends a mute, announces arrivals, pages, escalates or archives.
// The shift says whom to call, and byPager whether a page goes to PagerDuty too.
func (e Editor) Tend(in incident.Incident, shift oncall.Shift, byPager bool) {
	if !in.MutedUntil.IsZero() && !e.now.Before(in.MutedUntil) {
		e.reviewMutes(&in)
		in.Active = e.now // or a long mute would end in the archive
	}
	if due := in.Arrivals.Due; !due.IsZero() && !e.now.Before(due) {
		e.Log(in, incident.Event{Action: incident.PageTierJoined, Pipelines: in.Arrivals.Pipelines, Whom: in.Owner})
		in.Arrivals = incident.Arrivals{}
	}
	switch {
	case in.ShouldPage(e.now) || in.ShouldEscalate(e.now):
		e.call(&in, shift, byPager)
	case in.Idle(e.now):
		e.Log(in, incident.Event{Action: incident.WasArchived})
		in.End(incident.Archived, e.now)
	}
	e.Save(in)
}

// call pages or escalates, unless the page-tier runs have meanwhile been put right or muted and only others are left.
func (e Editor) call(in *incident.Incident, shift oncall.Shift, byPager bool) {
	pipelines, later := in.CallFor(e.tx.PendingOf(in.ID), e.tx.Mutes(in.Route.Channel, e.now))
	switch p := &in.Paging; {
	case pipelines.Total == 0:
		*p = incident.Paging{At: later, Sent: p.Sent, Alert: p.Alert}
	case p.Paged.IsZero():
		p.Paged, p.OnCall, p.ByPager = e.now, shift.Primary, byPager
		p.Alert = cmp.Or(p.Alert, fmt.Sprintf("flowmedic-%s-%d-%d", in.Route.Channel, in.ID, in.Opened.Unix()))
		e.Log(*in, incident.Event{Action: incident.WasPaged, Whom: shift.Primary, Pipelines: pipelines, Cause: in.Cause})
	default:
		p.Escalated = true
		e.Log(*in, incident.Event{Action: incident.WasEscalated, Whom: shift.Backup, Pipelines: pipelines, Cause: in.Cause})
	}
}
