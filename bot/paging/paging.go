package paging

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/oncall"
	"github.com/flowmedic/flowmedic/bot/store"
)

const pagerRetry = 30 * time.Second

func (r *Roster) due(ctx context.Context, now time.Time) ([]incident.Incident, error) {
	return store.Query(ctx, r.term.Store, func(tx *store.Tx) []incident.Incident { return tx.DueIncidents(now) })
}

// Tend pages, escalates, unmutes and archives the incidents whose time has come.
func (r *Roster) Tend(ctx context.Context) error {
	now := r.clock.Now()
	due, err := r.due(ctx, now)
	if err != nil {
		return err
	}
	refresh, cancel := context.WithTimeout(ctx, refreshDeadline)
	defer cancel()
	for _, in := range due {
		if in.ShouldPage(now) {
			_ = r.Refresh(refresh, r.config.RouteNamed(in.Route.Name).Rota) // the last copy serves, and ChangeShift reports the feed
		}
		if err := r.term.Write(ctx, func(tx *store.Tx) { r.tend(tx, tx.Incident(in.ID), now) }); err != nil {
			return err
		}
	}
	return nil
}

func (r *Roster) tend(tx *store.Tx, in incident.Incident, now time.Time) {
	if in.ShouldTend(now) {
		route := r.config.RouteNamed(in.Route.Name)
		lifecycle.At(tx, now).Tend(in, r.Shifts(tx, route.Rota, now).Current, route.PagerDutyKey.Reveal() != "")
	}
}

// Signal tells PagerDuty of the incidents that it is behind on. It deduplicates, so sending one twice is harmless.
func (r *Roster) Signal(ctx context.Context) error {
	now := r.clock.Now()
	due, err := r.due(ctx, now)
	for _, in := range due {
		if in.ShouldSignal(now) {
			err = errors.Join(err, r.signal(ctx, in))
		}
	}
	return err
}

func (r *Roster) signal(ctx context.Context, in incident.Incident) error {
	signal := in.NextSignal()
	sendErr := r.send(ctx, in, signal)
	now := r.clock.Now()
	return errors.Join(sendErr, r.term.Write(ctx, func(tx *store.Tx) {
		alert := in.Paging.Alert
		in, edit := tx.Incident(in.ID), lifecycle.At(tx, now)
		if in.Paging.Alert != alert { // it has passed to another incident, which sends the signal again
			return
		}
		in.Paging.RetryAt = time.Time{}
		switch {
		case sendErr == nil:
			in.Paging.Sent = signal
		case !errors.Is(sendErr, oncall.ErrRefused):
			in.Paging.RetryAt = now.Add(pagerRetry)
		default: // escalation in Slack takes over
			in.Paging.Sent, in.Paging.ByPager = "", false
			edit.Log(in, incident.Event{Action: incident.PagerFailed, Text: sendErr.Error()})
		}
		edit.Save(in)
	}))
}

func (r *Roster) send(ctx context.Context, in incident.Incident, signal incident.Signal) error {
	route, key := r.config.RouteNamed(in.Route.Name), in.Paging.Alert
	pager := oncall.NewPagerDuty(r.config.PagerDutyURL, route.PagerDutyKey)
	switch signal {
	case incident.Acknowledge:
		return pager.Send(ctx, oncall.Event{Action: oncall.Acknowledge, DedupKey: key})
	case incident.Resolve:
		return pager.Send(ctx, oncall.Event{Action: oncall.Resolve, DedupKey: key})
	}
	cause := in.Cause.Title
	for _, name := range in.Routes {
		if route := r.config.RouteNamed(name); route.Name != name || route.QuoteLogs != nil && !*route.QuoteLogs {
			cause = in.Cause.Generic
		}
	}
	link, err := store.Query(ctx, r.term.Store, func(tx *store.Tx) string {
		return cmp.Or(tx.Link(store.IncidentThread, in.ID), tx.Occurrence(in.ShownID).Job.ConsoleURL())
	})
	if err != nil {
		return err
	}
	summary := strings.Join(in.Named, ", ") + ": " + cmp.Or(cause, "cause not found")
	return pager.Send(ctx, oncall.Event{Action: oncall.Trigger, DedupKey: key, Summary: summary, Source: in.Project, Link: link})
}
