// Package oncall says who is on call, from a rotation or an iCalendar feed,
// and pages through PagerDuty or a webhook.
package oncall

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/times"
)

// A Shift is an unbroken time in which one person, or nobody, is on call.
type Shift struct {
	// Start is the same throughout the shift. Either end is zero if the rota does not reach it.
	Start, End time.Time
	// Primary and Backup are Slack user ids, or "" for nobody or somebody whom Slack does not know.
	Primary, Backup string
	// Label is the rota's own name for a primary whom Slack does not know. It is not trusted text.
	Label string
}

// An Override puts a Slack user on call in place of the rota's choice.
type Override struct {
	User       string
	Start, End time.Time
}

// Options hold the functions that do a Rota's I/O. Each may be nil.
type Options struct {
	HTTP *http.Client
	// UserByEmail returns a Slack user id, or "" if there is no such user.
	UserByEmail func(ctx context.Context, email string) (string, error)
	// Load and Save keep the last good copy of a feed, in a form of this package's own, across restarts.
	// Load returns no bytes if nothing was saved.
	Load func(ctx context.Context) (feed []byte, at time.Time, err error)
	Save func(ctx context.Context, feed []byte, at time.Time) error
}

// A Rota answers from memory, and is safe for concurrent use.
type Rota struct {
	config  config.Rota
	options Options
	known   atomic.Pointer[snapshot]

	refreshing  sync.Mutex
	nextRefresh time.Time
}

// New returns a rota that knows no feed and no e-mail address until it is refreshed.
func New(rota config.Rota, options Options) *Rota {
	options.HTTP = cmp.Or(options.HTTP, http.DefaultClient)
	r := &Rota{config: rota, options: options}
	r.known.Store(&snapshot{})
	return r
}

// At returns the shift at now, and the next in which somebody is on call, which is zero if there is none.
// A later override wins over an earlier one. Pass ended overrides too: the current shift may start at one's end.
func (r *Rota) At(now time.Time, overrides []Override) (current, next Shift) {
	known := r.known.Load()
	planned := known.Primaries.renamed(known.resolve)
	if len(r.config.People) > 0 {
		from, to := now, now
		for _, o := range overrides {
			from, to = times.Earlier(from, o.Start), times.Later(to, o.End)
		}
		planned = rotate(r.config, known.resolve, from, to)
	}
	actual := slices.Clone(planned)
	for _, o := range overrides {
		actual = actual.overlay(stint{o.Start, o.End, o.User})
	}
	actual = actual.merged()

	current = r.shift(actual.at(now), now, planned, known)
	if upcoming := actual.after(now); len(upcoming) > 0 {
		next = r.shift(upcoming[0], upcoming[0].Start, planned, known)
	}
	return current, next
}

// OverrideEnd returns when an override that starts now, and names no length, must end: at the rota's own next change
// of shift, or zero if it has none. The current shift's End will not do, as overrides can join it to the next shift.
func (r *Rota) OverrideEnd(now time.Time) time.Time {
	regular, _ := r.At(now, nil)
	return regular.End
}

// shift describes a stint as it is at a time within it. The backup is the first of these who is somebody else:
// the configured one, the one in the calendar, and those next on call.
func (r *Rota) shift(s stint, at time.Time, planned timeline, known *snapshot) Shift {
	shift := Shift{Start: s.Start.UTC(), End: s.End.UTC()}
	if s.End.Equal(endOfTime()) {
		shift.End = time.Time{}
	}
	if id, ok := slackID(s.Person); ok {
		shift.Primary = id
	} else {
		shift.Label = labelOf(s.Person)
	}
	candidates := []string{known.resolve(r.config.Backup), known.resolve(known.Backups.at(at).Person)}
	for _, upcoming := range planned.after(at) {
		candidates = append(candidates, upcoming.Person)
	}
	for _, person := range candidates {
		if id, ok := slackID(person); ok && id != shift.Primary {
			shift.Backup = id
			break
		}
	}
	return shift
}

// Stale reports whether the feed could not be read last time, and when it last could: zero for never.
func (r *Rota) Stale() (lastGood time.Time, stale bool) {
	known := r.known.Load()
	return known.fetched, known.stale
}

// Users returns the Slack user ids of everyone who is on call, or a backup, now or later.
func (r *Rota) Users(now time.Time) []string {
	known := *r.known.Load()
	known.Primaries = known.Primaries[known.Primaries.countEnded(now):]
	known.Backups = known.Backups[known.Backups.countEnded(now):]
	var users []string
	for _, person := range r.people(&known) {
		if id, ok := slackID(known.resolve(person)); ok && !slices.Contains(users, id) {
			users = append(users, id)
		}
	}
	return users
}

// Unmapped returns the rota's names and addresses for which no Slack user is known.
func (r *Rota) Unmapped() []string {
	known := r.known.Load()
	var labels []string
	for _, person := range r.people(known) {
		if _, ok := slackID(known.resolve(person)); !ok {
			labels = append(labels, labelOf(person))
		}
	}
	return labels
}
