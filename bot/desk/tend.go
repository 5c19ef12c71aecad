package desk

import (
	"cmp"
	"fmt"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/oncall"
)

// Tend does what time alone has made due for an incident: it ends a mute, announces arrivals, pages, escalates or archives.
// The shift says whom to call, and byPager whether a page goes to PagerDuty too.
func (d Desk) Tend(in incident.Incident, shift oncall.Shift, byPager bool) {
	if !in.MutedUntil.IsZero() && !d.now.Before(in.MutedUntil) {
		d.reviewMutes(&in)
		in.Active = d.now // or a long mute would end in the archive
	}
	if due := in.Arrivals.Due; !due.IsZero() && !d.now.Before(due) {
		d.Log(in, incident.Event{Action: incident.PageTierJoined, Pipelines: in.Arrivals.Pipelines, Whom: in.Owner})
		in.Arrivals = incident.Arrivals{}
	}
	switch {
	case in.ShouldPage(d.now) || in.ShouldEscalate(d.now):
		d.call(&in, shift, byPager)
	case in.Idle(d.now):
		d.Log(in, incident.Event{Action: incident.WasArchived})
		in.End(incident.Archived, d.now)
	}
	d.Save(in)
}

// call pages or escalates, unless the page-tier runs have meanwhile been put right or muted and only others are left.
func (d Desk) call(in *incident.Incident, shift oncall.Shift, byPager bool) {
	pipelines, later := in.CallFor(d.tx.AwaitedOf(in.ID), d.tx.Mutes(in.Route.Channel, d.now))
	switch p := &in.Paging; {
	case pipelines.Total == 0:
		*p = incident.Paging{At: later, Sent: p.Sent, Alert: p.Alert}
	case p.Paged.IsZero():
		p.Paged, p.OnCall, p.ByPager = d.now, shift.Primary, byPager
		p.Alert = cmp.Or(p.Alert, fmt.Sprintf("flowmedic-%s-%d-%d", in.Route.Channel, in.ID, in.Opened.Unix()))
		d.Log(*in, incident.Event{Action: incident.WasPaged, Whom: shift.Primary, Pipelines: pipelines, Cause: in.Cause})
	default:
		p.Escalated = true
		d.Log(*in, incident.Event{Action: incident.WasEscalated, Whom: shift.Backup, Pipelines: pipelines, Cause: in.Cause})
	}
}
