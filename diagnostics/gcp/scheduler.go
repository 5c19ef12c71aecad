package gcp

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/time/rate"
)

// A Priority orders the readers of logs.
type Priority int

// The priorities, most urgent first.
const (
	Failure Priority = iota
	Command
	LateLook
)

// lateLookBatchDelay lets late looks that start at about the same moment share a read. It runs on real time.
const lateLookBatchDelay = 50 * time.Millisecond

// A scheduler spends the log reads of all projects, since Google charges them to the caller's own.
// A project's jobs that wait for the same thing share a search, each page costs a token, and projects take turns.
type scheduler struct {
	clock clockwork.Clock
	// read fetches a search's next page.
	read func(*search)

	mu     sync.Mutex
	tokens *rate.Limiter
	// queue holds the searches that want a page, in order of arrival.
	queue []*search
	// started is when each kind of search last began.
	started map[searchKind]time.Time
	// reads counts the pages read, and lastRead is the number of each project's latest.
	reads    int
	lastRead map[string]int
	timer    clockwork.Timer
}

// newScheduler lets two fifths of a minute's reads go at once, and the rest at a steady rate.
func newScheduler(config Config, read func(*search)) *scheduler {
	burst := cmp.Or(config.LogBurst, max(config.LogReadsPerMinute*2/5, 1))
	perSecond := rate.Limit(config.LogReadsPerMinute) * 3 / 5 / 60
	return &scheduler{
		clock: config.Clock, read: read, tokens: rate.NewLimiter(perSecond, burst),
		started: map[searchKind]time.Time{}, lastRead: map[string]int{},
	}
}

// add puts jobs in a search that has not begun, or in a new one.
func (s *scheduler) add(kind searchKind, requests ...*logRequest) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, request := range requests {
		i := slices.IndexFunc(s.queue, func(q *search) bool { return q.searchKind == kind && q.hasRoomFor(request) })
		if i < 0 {
			i, s.queue = len(s.queue), append(s.queue, s.newSearch(kind))
		}
		s.queue[i].join(request)
	}
	s.dispatch()
}

// newSearch returns an empty search. One for late looks is held back for lateLookBatchDelay, so that more can join.
func (s *scheduler) newSearch(kind searchKind) *search {
	q := &search{searchKind: kind, batching: kind.priority == LateLook}
	if q.batching {
		time.AfterFunc(lateLookBatchDelay, func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			q.batching = false
			s.dispatch()
		})
	}
	return q
}

// resume sends a search that wants another page to the back of the queue.
func (s *scheduler) resume(q *search) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue = append(s.queue, q)
	s.dispatch()
}

// dropSavedTokens gives up the tokens saved for this minute, whose quota others have spent.
// Reads go on at the steady rate.
func (s *scheduler) dropSavedTokens() {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := s.clock.Now()
	s.tokens.ReserveN(now, min(int(s.tokens.TokensAt(now)), logQuota))
}

func (s *scheduler) wake() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dispatch()
}

// dispatch starts every read that is due, and sets the timer for the next. The caller holds the lock.
func (s *scheduler) dispatch() {
	if s.timer != nil {
		s.timer.Stop()
	}
	now := s.clock.Now()
	s.queue = slices.DeleteFunc(s.queue, (*search).isAbandoned)
	q, wait := s.next(now)
	for ; q != nil; q, wait = s.next(now) {
		s.queue = slices.DeleteFunc(s.queue, func(other *search) bool { return other == q })
		s.tokens.ReserveN(now, 1)
		s.reads++
		s.lastRead[q.project] = s.reads
		if !q.begun {
			q.begun, s.started[q.searchKind] = true, now
		}
		go s.read(q)
	}
	if wait > 0 {
		s.timer = s.clock.AfterFunc(wait+time.Millisecond, s.wake)
	}
}

// next returns the most urgent search that is due, and among equals that of the project which has waited longest.
// If none is due, it returns how long it is until one will be, or zero.
func (s *scheduler) next(now time.Time) (due *search, soonest time.Duration) {
	waiting := map[string]bool{}
	for _, q := range s.queue {
		waiting[q.project] = true
	}
	for _, q := range s.queue {
		if q.batching {
			continue
		}
		if wait := s.waitFor(q, now, len(waiting)); wait > 0 {
			soonest = min(cmp.Or(soonest, wait), wait)
		} else if due == nil || s.precedes(q, due) {
			due = q
		}
	}
	return due, soonest
}

// precedes reports whether a is more urgent than b, or as urgent and of a project that has waited longer for a read.
func (s *scheduler) precedes(a, b *search) bool {
	return cmp.Or(cmp.Compare(a.priority, b.priority), cmp.Compare(s.lastRead[a.project], s.lastRead[b.project])) < 0
}

// waitFor returns how long a search must wait for its next page, or zero or less if it is due. projects is the number
// of projects with a search in the queue.
func (s *scheduler) waitFor(q *search, now time.Time, projects int) time.Duration {
	tokens, burst := s.tokens.TokensAt(now), s.tokens.Burst()
	perToken := float64(time.Second) / float64(s.tokens.Limit())
	// The less urgent leave tokens behind, so that a new failure finds one.
	reserve := [...]int{Failure: 0, Command: burst / 6, LateLook: burst / 2}[q.priority]
	wait := time.Duration((float64(1+reserve) - tokens) * perToken)
	if q.begun || q.isFull() {
		return wait
	}
	// Once a third of the burst is spent, a project's searches start further and further apart, up to its share
	// of the rate at which tokens return. So batches widen in a storm, while a quiet project is read at once.
	scarcity := max(0, 1-tokens/(float64(burst)*2/3))
	spacing := time.Duration(scarcity * perToken * float64(projects))
	return max(wait, s.started[q.searchKind].Add(spacing).Sub(now))
}
