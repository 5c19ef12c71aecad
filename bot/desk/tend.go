package desk

import (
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
	case in.ShouldPage(d.now):
		in.Paging.Paged, in.Paging.OnCall, in.Paging.ByPager = d.now, shift.Primary, byPager
		d.Log(in, incident.Event{Action: incident.WasPaged, Whom: shift.Primary, Pipelines: in.PipelineNames(), Cause: in.Cause})
	case in.ShouldEscalate(d.now):
		in.Paging.Escalated = true
		d.Log(in, incident.Event{Action: incident.WasEscalated, Whom: shift.Backup, Pipelines: in.PipelineNames(), Cause: in.Cause})
	case in.Idle(d.now):
		d.Log(in, incident.Event{Action: incident.WasArchived})
		in.End(incident.Archived, d.now)
	}
	d.Save(in)
}
