package paging

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
)

// reviewBatch keeps each transaction short.
const reviewBatch = 50

// Review pages, escalates, unmutes and archives the incidents whose time has come, or that have changed.
func (r *Roster) Review(ctx context.Context) error {
	due, err := store.Query(ctx, r.term.Store, "find the incidents to review", func(tx *store.Tx) []incident.Incident {
		return tx.DueIncidents(r.clock.Now())
	})
	if err != nil {
		return err
	}
	r.refreshRotas(ctx, due)
	for batch := range slices.Chunk(due, reviewBatch) {
		err := r.term.Write(ctx, "review incidents", func(tx *store.Tx) {
			now := r.clock.Now()
			for _, id := range incident.IDs(batch) {
				if in := tx.Incident(id); in.IsDue(now) {
					lifecycle.At(tx, now).Review(in, func(route string) lifecycle.Responders {
						return r.responders(tx, route, now)
					})
				}
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// refreshRotas refreshes the rotas of the page-tier incidents, within refreshDeadline, so that a page does not use a
// stale feed, as it would just after a start.
func (r *Roster) refreshRotas(ctx context.Context, due []incident.Incident) {
	ctx, cancel := context.WithTimeout(ctx, refreshDeadline)
	defer cancel()
	for _, in := range due {
		for _, route := range in.Routes {
			if in.Route.Tier == incident.PageTier {
				// After an error the last copy is used, and ChangeShift reports a feed that fails.
				_ = r.Refresh(ctx, r.config.RouteNamed(route).Rota)
			}
		}
	}
}

// responders returns whom the route with this name calls now, and its paging settings.
func (r *Roster) responders(tx *store.Tx, name string, now time.Time) lifecycle.Responders {
	route := r.config.RouteNamed(name)
	shift := r.Shifts(tx, route.Rota, now).Current
	return lifecycle.Responders{
		OnCall: shift.Primary, Backup: shift.Backup, BackupGroup: route.BackupGroup,
		Pagers:        slices.Sorted(maps.Keys(pagersOf(r.config, route, r.clock))),
		EscalateAfter: route.EscalateAfter, NextPagingTime: route.PagingHours.Next,
	}
}
