package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

// These types have the fields of schema 1's bodies that later ones keep elsewhere.
type (
	incident1 struct {
		incident.Incident
		Paging paging1 `json:"paging"`
	}
	paging1 struct {
		At        time.Time `json:"at"`
		Paged     time.Time `json:"paged"`
		OnCall    string    `json:"onCall"`
		Escalated bool      `json:"escalated"`
		ByPager   bool      `json:"byPager"`
		Alert     string    `json:"alert"`
		Sent      string    `json:"sent"`
	}
	success1 struct {
		incident.Success
		Name       string            `json:"name"`
		Parameters map[string]string `json:"parameters"`
	}
	goodRuns1 struct {
		Last   diagnostics.Run `json:"last"`
		Recent []success1      `json:"recent"`
	}
)

// convertSchema1 gives occurrences their runs and acknowledgements, and makes pages rows of their own.
func convertSchema1(ctx context.Context, transaction *sql.Tx) error {
	tx := &Tx{ctx: ctx, sql: transaction, skipsUnreadable: true} // those are set aside when they are next met
	for _, id := range values[int64](tx, `SELECT id FROM incidents ORDER BY id`) {
		for _, old := range bodies[incident1](tx, `SELECT body FROM incidents WHERE id = $1`, id) {
			tx.convertIncident(old)
		}
	}
	for _, name := range values[string](tx, `SELECT name FROM facts WHERE kind = 'good-runs'`) {
		for _, old := range bodies[goodRuns1](tx, `SELECT body FROM facts WHERE kind = 'good-runs' AND name = $1`,
			name) {
			tx.exec(`UPDATE facts SET body = $1 WHERE kind = 'good-runs' AND name = $2`,
				encode(tx, old.converted()), name)
		}
	}
	remaskDue.Put(tx, true, time.Now())
	return tx.err
}

func (g goodRuns1) converted() incident.GoodRuns {
	runs := incident.GoodRuns{Last: g.Last}
	for _, old := range g.Recent {
		job := g.Last.Job
		job.Name, job.Parameters, job.Created = old.Name, old.Parameters, old.Ended.Add(-old.Took)
		old.Run = runOfSchema1(job)
		runs.Recent = append(runs.Recent, old.Success)
	}
	return runs
}

// runOfSchema1 returns the run of a job that schema 1 stored. That release took some of Beam's options for the
// pipeline's, so they are dropped, and missed a classic template's, so a run without options is Partial.
func runOfSchema1(job diagnostics.Job) incident.Run {
	job.Parameters = gcp.OwnOptions(job.Parameters, job.SDK.Language)
	run := incident.RerunPolicy{}.Name(incident.RunOf(job))
	run.Partial = run.Partial || len(run.Options) == 0
	return run
}

// convertIncident rewrites a schema 1 incident and its occurrences, and stores its page as a row if that is live.
func (tx *Tx) convertIncident(old incident1) {
	in, timeline := old.Incident, tx.Timeline(old.ID)
	var acknowledged time.Time
	if in.Owner != "" {
		acknowledged = lastTakenOver(timeline)
	}
	if !in.Fix.IsZero() {
		in.FixedBy = in.ResolvedBy
	}
	for _, o := range tx.Occurrences(in.ID) {
		o.Project, o.Run, o.Recorded = o.Job.Project, runOfSchema1(o.Job), o.At
		if o.Kind == incident.Rejection && o.Job.ID == "" {
			o.Job = diagnostics.Job{}
		}
		if o.Pending() {
			o.Paged = !old.Paging.Paged.IsZero() && o.Route.Name == in.Route.Name
			if !o.At.After(acknowledged) {
				in.Cover([]incident.Occurrence{o}, acknowledged)
			}
			o.Acknowledged = in.Covers(o, o.At)
			if !o.Acknowledged {
				in.Unacknowledged++
			}
		}
		tx.PutOccurrence(o)
	}
	if page, live := old.page(timeline); live {
		page.ID = tx.NewPageID()
		tx.PutPage(page)
	}
	if in.State == incident.Open {
		if old.Paging.Paged.IsZero() && in.Owner == "" {
			in.NextPage = old.Paging.At
		}
		in.ReviewBy(in.Opened)
	}
	tx.PutIncident(in)
}

// lastTakenOver returns when someone last became an incident's owner, or zero.
func lastTakenOver(timeline []incident.Event) (at time.Time) {
	for _, event := range timeline {
		if event.Action == incident.WasAcknowledged || event.Action == incident.WasHandedOver {
			at = event.At
		}
	}
	return at
}

// page converts the incident's paging state to a page. It is live, and so worth storing, if the incident is open and
// someone was called, or if PagerDuty has yet to hear of its end.
func (old incident1) page(timeline []incident.Event) (page incident.Page, live bool) {
	p := old.Paging
	page = incident.Page{Incident: old.ID, Route: old.Route.Name, State: incident.Ringing, Rang: p.Paged, Key: p.Alert}
	page.CauseKey = old.Cause.Key
	sent := map[string]incident.PageState{"trigger": incident.Ringing, "acknowledge": incident.Answered}[p.Sent]
	if p.ByPager || sent != "" {
		page.Alerts = []incident.Alert{{Pager: "pagerduty", Sent: sent, CauseKey: page.CauseKey}}
	}
	if old.State != incident.Open || p.Paged.IsZero() {
		page.State, page.Rang = incident.Ended, old.Opened
		return page, sent != ""
	}
	if old.Owner != "" {
		page.State = incident.Answered
	}
	for i, event := range timeline {
		if event.Calls() && !event.At.Before(p.Paged) {
			page.Mentions = append(page.Mentions, incident.Mention{
				At: event.At, User: event.Whom, Incident: old.ID, Event: i,
			})
		}
	}
	if n := len(page.Mentions); p.Escalated && n > 0 {
		page.Mentions[n-1].Everyone = true // that release escalated once
	}
	return page, true
}
