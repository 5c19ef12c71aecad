package fakegoogle

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

// Cloud Logging's limits.
const (
	logReadsPerMinute = 60
	maxFilterLength   = 20000
	defaultLogPage    = 50
	maxLogPage        = 1000
)

type logStore struct {
	// reads are the times of the reads in the last minute. All count against the caller's project, whichever they read.
	reads      []time.Time
	busiest    int
	emptyPages int
	unlimited  bool
}

// BusiestLogMinute is the most log reads that have been answered within one minute.
func (s *Server) BusiestLogMinute() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.logs.busiest
}

// SetEmptyLogPages makes each search start with that many pages that hold only a token, as a long search does.
func (s *Server) SetEmptyLogPages(pages int) { s.locked(func() { s.logs.emptyPages = pages }) }

// LiftLogQuota is for a test whose clock stands still while many jobs are read.
func (s *Server) LiftLogQuota() { s.locked(func() { s.logs.unlimited = true }) }

// SpendLogQuota uses up this minute's reads, as another caller in the same project would.
func (s *Server) SpendLogQuota() {
	s.locked(func() { s.logs.reads = slices.Repeat([]time.Time{s.clock.Now()}, logReadsPerMinute) })
}

// allowRead counts a read and returns true, or returns false if the last minute's quota is used up.
func (l *logStore) allowRead(now time.Time) bool {
	reads := slices.DeleteFunc(l.reads, func(at time.Time) bool { return now.Sub(at) >= time.Minute })
	allowed := l.unlimited || len(reads) < logReadsPerMinute
	if allowed {
		reads = append(reads, now)
	}
	l.reads, l.busiest = reads, max(l.busiest, len(reads))
	return allowed
}

type loggingService struct {
	loggingpb.UnimplementedLoggingServiceV2Server
	server *Server
}

// A logToken is a page token: a checksum of its search, and the numbers of pages and entries already returned.
type logToken struct{ search, pages, offset int }

const logTokenFormat = "%d/%d/%d"

func (l loggingService) ListLogEntries(
	_ context.Context, r *loggingpb.ListLogEntriesRequest,
) (*loggingpb.ListLogEntriesResponse, error) {
	if len(r.ResourceNames) != 1 || !strings.HasPrefix(r.ResourceNames[0], "projects/") {
		return nil, status.Error(codes.InvalidArgument, "resource_names must name a project or a view")
	}
	var allowed bool
	var emptyPages int
	l.server.locked(func() {
		allowed, emptyPages = l.server.logs.allowRead(l.server.clock.Now()), l.server.logs.emptyPages
	})
	if !allowed {
		return nil, status.Error(codes.ResourceExhausted, "Quota exceeded for quota metric 'Read requests'")
	}
	token, err := checkSearch(r)
	if err != nil {
		return nil, status.Error(codes.InvalidArgument, err.Error())
	}
	found, err := l.search(r)
	if err != nil {
		return nil, status.Error(codes.InvalidArgument, err.Error())
	}
	found, size := found[min(token.offset, len(found)):], cmp.Or(int(r.PageSize), defaultLogPage)
	answer := &loggingpb.ListLogEntriesResponse{}
	if token.pages < emptyPages {
		size = 0
	}
	if size == 0 || len(found) > size {
		answer.NextPageToken = fmt.Sprintf(logTokenFormat, token.search, token.pages+1, token.offset+size)
	}
	for _, e := range found[:min(size, len(found))] {
		converted, err := e.proto()
		if err != nil {
			return nil, err
		}
		answer.Entries = append(answer.Entries, converted)
	}
	return answer, nil
}

// checkSearch returns the request's position in its search, or an error if it breaks a limit or has another's token.
func checkSearch(r *loggingpb.ListLogEntriesRequest) (logToken, error) {
	search := int(crc32.ChecksumIEEE([]byte(r.ResourceNames[0] + r.Filter + r.OrderBy)))
	token := logToken{search: search}
	switch {
	case len(r.Filter) > maxFilterLength:
		return token, fmt.Errorf("the filter is longer than %d characters", maxFilterLength)
	case r.PageSize < 0 || r.PageSize > maxLogPage:
		return token, fmt.Errorf("page_size must be at most %d", maxLogPage)
	case !slices.Contains([]string{"", "timestamp asc", "timestamp desc"}, r.OrderBy):
		return token, fmt.Errorf("cannot order by %q", r.OrderBy)
	case r.PageToken == "":
		return token, nil
	}
	_, err := fmt.Sscanf(r.PageToken, logTokenFormat, &token.search, &token.pages, &token.offset)
	if err != nil || token.search != search {
		return token, fmt.Errorf("the page token %q belongs to another search", r.PageToken)
	}
	return token, nil
}

// search returns the matching entries that have arrived, in the requested order. It fails on an invalid filter.
func (l loggingService) search(r *loggingpb.ListLogEntriesRequest) ([]*entry, error) {
	matches, err := parseFilter(r.Filter)
	if err != nil {
		return nil, err
	}
	var jobs []*storedJob
	l.server.locked(func() {
		for _, job := range l.server.jobs {
			if cmp.Or(job.LogView, "projects/"+job.Project) == r.ResourceNames[0] {
				jobs = append(jobs, job)
			}
		}
	})
	var found []*entry
	now := l.server.clock.Now()
	for _, job := range jobs {
		for _, e := range job.entries {
			if e.hasArrived(now) && matches(e) {
				found = append(found, e)
			}
		}
	}
	slices.SortFunc(found,
		func(a, b *entry) int { return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.InsertID, b.InsertID)) })
	if r.OrderBy == "timestamp desc" {
		slices.Reverse(found)
	}
	return found, nil
}
