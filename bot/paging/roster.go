// Package paging calls people: it knows who is on call, pages and escalates, and posts handoffs.
package paging

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/oncall"
	"github.com/flowmedic/flowmedic/bot/store"
)

// refreshDeadline is as long as a page waits for a rota's feed.
const refreshDeadline = 5 * time.Second

// A Roster holds the rotas during one term of the lease.
type Roster struct {
	term    *store.Term
	config  config.Config
	clock   clockwork.Clock
	started time.Time
	rotas   map[string]*oncall.Rota
}

// NewRoster returns a roster of the configured rotas. It fetches no feed: Refresh does.
func NewRoster(term *store.Term, cfg config.Config, slack *chat.Client, clock clockwork.Clock) *Roster {
	r := &Roster{term: term, config: cfg, clock: clock, started: clock.Now(), rotas: map[string]*oncall.Rota{}}
	for name, rota := range cfg.Rotas {
		r.rotas[name] = oncall.New(rota, oncall.Options{
			HTTP:        &http.Client{Timeout: time.Minute},
			UserByEmail: slack.UserByEmail,
			Load: func(ctx context.Context) ([]byte, time.Time, error) {
				feed, err := store.Query(ctx, term.Store, "read the rota's last good copy", store.Feed(name).Get)
				return feed.Calendar, feed.Fetched, err
			},
			Save: func(ctx context.Context, calendar []byte, at time.Time) error {
				feed := store.FeedCopy{Calendar: calendar, Fetched: at}
				return term.Write(ctx, "store the rota's last good copy", func(tx *store.Tx) {
					store.Feed(name).Put(tx, feed, at)
				})
			},
		})
	}
	return r
}

// Shifts are who is on call now and next. They are zero for a rota that does not exist.
type Shifts struct {
	Current, Next oncall.Shift
	// AsOf is set if the rota's feed is down, to the time of the copy that serves.
	AsOf time.Time
}

// Shifts reads a rota with its overrides, from the last copy of its feed.
func (r *Roster) Shifts(tx *store.Tx, name string, now time.Time) (shifts Shifts) {
	rota := r.rotas[name]
	if rota == nil {
		return shifts
	}
	shifts.Current, shifts.Next = rota.At(now, store.Overrides(name).Get(tx))
	if lastGood, stale := rota.Stale(); stale {
		shifts.AsOf = lastGood
	}
	return shifts
}

// OverrideEnd is when an override that names no length ends: at the rota's own next change, or zero if it has none.
func (r *Roster) OverrideEnd(name string, now time.Time) time.Time {
	if rota := r.rotas[name]; rota != nil {
		return rota.OverrideEnd(now)
	}
	return time.Time{}
}

// Refresh fetches a rota's feed if that is due.
func (r *Roster) Refresh(ctx context.Context, name string) error {
	if rota := r.rotas[name]; rota != nil {
		return rota.Refresh(ctx, r.clock.Now())
	}
	return nil
}

// Override puts someone on call for a while, over the rota and over earlier overrides.
func Override(tx *store.Tx, rota string, override oncall.Override) {
	const kept = 35 * 24 * time.Hour // an override that has ended marks the start of the shift after it
	expired := func(o oncall.Override) bool { return override.Start.Sub(o.End) > kept }
	all := slices.DeleteFunc(store.Overrides(rota).Get(tx), expired)
	store.Overrides(rota).Put(tx, append(all, override), override.Start)
}

// EndOverrides ends now each of a rota's overrides that has not ended, and reports whether there was any.
func EndOverrides(tx *store.Tx, rota string, now time.Time) (ended bool) {
	all := store.Overrides(rota).Get(tx)
	for i := range all {
		if all[i].End.After(now) {
			all[i].End, ended = now, true
		}
	}
	store.Overrides(rota).Put(tx, all, now)
	return ended
}
