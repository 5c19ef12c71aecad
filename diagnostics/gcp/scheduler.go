package gcp

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
	"golang.org/x/time/rate"
)

// A Priority orders the readers of a project's logs.
type Priority int

// The priorities, most urgent first.
const (
	Failure Priority = iota
	Command
	LateLook
)

// lateLookLinger lets late looks that start at about the same moment share a read. It is real time.
const lateLookLinger = 50 * time.Millisecond

// A scheduler spends one project's log reads. Jobs that wait for the same thing share a search, and each page costs a token.
type scheduler struct {
	clock clockwork.Clock
	// read fetches a search's next page.
	read func(*search)
	// entriesPerJob is what the last unabridged search found. The jobs of a storm are much alike.
	entriesPerJob atomic.Int64

	mu     sync.Mutex
	tokens *rate.Limiter
	// queue holds the searches that want a page, in order of arrival.
	queue []*search
	// started is when each kind of search last began.
	started map[searchKind]time.Time
	alarm   clockwork.Timer
}

func newScheduler(config Config, read func(*search)) *scheduler {
	return &scheduler{
		clock: config.Clock, read: read, started: map[searchKind]time.Time{},
		tokens: rate.NewLimiter(rate.Limit(config.LogReadsPerMinute)/60, config.LogBurst),
	}
}

// add puts jobs in a search that has not begun, or in a new one.
func (s *scheduler) add(kind searchKind, requests ...*logRequest) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, request := range requests {
		i := slices.IndexFunc(s.queue, func(q *search) bool { return q.searchKind == kind && q.hasRoomFor(request) })
		if i < 0 {
			i, s.queue = len(s.queue), append(s.queue, s.open(kind))
		}
		s.queue[i].join(request)
	}
	s.dispatch()
}

func (s *scheduler) open(kind searchKind) *search {
	q := &search{searchKind: kind, lingering: kind.priority == LateLook}
	if q.lingering {
		time.AfterFunc(lateLookLinger, func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			q.lingering = false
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

func (s *scheduler) wake() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dispatch()
}

// dispatch starts every read that is due, and sets the alarm for the next. The caller holds the lock.
func (s *scheduler) dispatch() {
	if s.alarm != nil {
		s.alarm.Stop()
	}
	now := s.clock.Now()
	slices.SortStableFunc(s.queue, func(a, b *search) int { return cmp.Compare(a.priority, b.priority) })
	var soonest time.Duration
	s.queue = slices.DeleteFunc(s.queue, func(q *search) bool {
		if q.isAbandoned() {
			return true
		}
		if q.lingering {
			return false
		}
		if wait := s.wait(q, now); wait > 0 {
			soonest = min(cmp.Or(soonest, wait), wait)
			return false
		}
		s.tokens.ReserveN(now, 1)
		if !q.begun {
			q.begun, s.started[q.searchKind] = true, now
		}
		go s.read(q)
		return true
	})
	if soonest > 0 {
		s.alarm = s.clock.AfterFunc(soonest+time.Millisecond, s.wake)
	}
}

// wait is how long a search must wait for its next page.
func (s *scheduler) wait(q *search, now time.Time) time.Duration {
	tokens, burst := s.tokens.TokensAt(now), s.tokens.Burst()
	perToken := float64(time.Second) / float64(s.tokens.Limit())
	// The less urgent leave tokens behind, so that a new failure finds one.
	reserve := [...]int{Failure: 0, Command: burst / 6, LateLook: burst / 2}[q.priority]
	wait := time.Duration((float64(1+reserve) - tokens) * perToken)
	if q.begun || q.isFull() {
		return wait
	}
	// Once a third of the burst is spent, searches start further and further apart, up to the rate at which tokens return.
	// So batches widen in a storm, while a failure after a quiet moment is read at once.
	scarcity := max(0, 1-tokens/(float64(burst)*2/3))
	return max(wait, s.started[q.searchKind].Add(time.Duration(scarcity*perToken)).Sub(now))
}
