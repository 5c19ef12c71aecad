package gcp

import (
	"cmp"
	"context"
	"slices"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
)

const (
	logPageSize = 1000
	logDeadline = 30 * time.Second
	// A job's share of a pass is a page if it is alone, and never less than minShare entries.
	minShare = 100
	// maxEmptyPages ends a search that Logging keeps continuing without finding anything.
	maxEmptyPages = 10
	// maxRefusals is how often a search is retried when others have spent the quota. By default that takes 50 seconds.
	maxRefusals = 15
)

// A logRequest is one job's wait for its logs.
type logRequest struct {
	ctx context.Context
	job diagnostics.Job
	period
	deliver func(jobName string, lines []events.Line)
	slow    func()
	done    chan logOutcome

	// The rest belongs to the one search that holds the request.
	outcome logOutcome
	// taken counts the entries of the present pass.
	taken         int
	hasLastErrors bool
}

type logOutcome struct {
	err error
	// abridged is set if routine launcher and start-up lines were left out, and cut if errors were.
	abridged, cut bool
}

type searchKind struct {
	project  string
	priority Priority
	pass     pass
}

// A search is one query for many jobs. It belongs to the scheduler while it is queued, and to its reader otherwise.
type search struct {
	searchKind
	requests    []*logRequest
	termsLength int
	// batching is set while it waits for more jobs to join, and begun once none can.
	batching, begun bool

	// abridged is set if it leaves out routine launcher and start-up lines.
	abridged bool
	// share is how many entries a job may take before the others get their turn.
	share int
	// query is nil when the next page starts afresh from reached, the time of the last entry read.
	query      *loggingpb.ListLogEntriesRequest
	reached    time.Time
	emptyPages int
	retried    bool
	refusals   int
	// spent is how long Google has taken over it.
	spent time.Duration
}

func (q *search) hasRoomFor(r *logRequest) bool {
	return !q.begun && q.termsLength+q.termLength(r) <= maxTermsLength
}

func (q *search) isFull() bool { return !q.hasRoomFor(q.requests[0]) }

func (q *search) join(r *logRequest) {
	r.taken = 0
	q.requests, q.termsLength = append(q.requests, r), q.termsLength+q.termLength(r)
}

// termLength returns how many characters the request adds to the search's filter.
func (q *search) termLength(r *logRequest) int {
	length := len(r.term(q.pass)) + len(" OR ")
	if q.pass == machines { // which lists the names twice
		return 2 * length
	}
	return length
}

func (q *search) mayAbridge() bool { return q.pass == latest && len(q.requests) > maxUnabridged }

// entriesPerJob returns the median number of entries of the jobs that have had any, or 0 if none has.
func (q *search) entriesPerJob() int {
	counts := []int{0}
	for _, request := range q.requests {
		if request.taken > 0 {
			counts = append(counts, request.taken)
		}
	}
	slices.Sort(counts)
	return counts[len(counts)/2]
}

// isAbandoned reports whether every caller has stopped waiting for the search.
func (q *search) isAbandoned() bool {
	return !slices.ContainsFunc(q.requests, func(r *logRequest) bool { return r.ctx.Err() == nil })
}

// finish sends every request its outcome, with err, and empties the search.
func (q *search) finish(err error) {
	for _, request := range q.requests {
		request.outcome.err = err
		request.done <- request.outcome
	}
	q.requests = nil
}

// readPage reads a search's next page, and then finishes the search or queues it again.
// An error that is not retried, or a panic, finishes it with that error.
func (c *Client) readPage(q *search) {
	err := panics.Catch(func() error {
		page, err := c.fetch(q)
		if err != nil {
			return c.retry(q, err)
		}
		return c.advance(q, page)
	})
	if err != nil {
		q.finish(err)
	}
}

// retry queues a search again after a failure that may pass, and otherwise returns the failure.
func (c *Client) retry(q *search, err error) error {
	switch {
	case hasCode(err, codes.ResourceExhausted) && q.refusals < maxRefusals:
		q.refusals++
		for _, request := range q.requests {
			request.slow()
		}
		c.logs.dropSavedTokens()
		c.logs.resume(q)
	case worthRetrying(err) && !q.retried:
		q.retried = true
		time.Sleep(firstPause)
		c.logs.resume(q)
	default:
		return err
	}
	return nil
}

// advance delivers a page, and finishes the search or queues it for the next.
func (c *Client) advance(q *search, page *loggingpb.ListLogEntriesResponse) error {
	q.distribute(page.Entries)
	if q.pass == latest && !q.abridged && len(page.Entries) > 0 {
		c.project(q.project).entriesPerJob.Store(int64(q.entriesPerJob()))
	}
	if page.NextPageToken == "" {
		q.finish(nil)
		return nil
	}
	if q.emptyPages >= maxEmptyPages {
		return status.Error(codes.DeadlineExceeded, "the search did not end")
	}
	q.query.PageToken = page.NextPageToken
	hadNoisyJobs := q.splitOffNoisy(c.logs)
	// A page that overflows with no job at fault means too many jobs for one search of everything.
	if isCrowded := !hadNoisyJobs && len(page.Entries) > 0; isCrowded && !q.abridged && q.mayAbridge() {
		q.abridged, q.query = true, nil
	}
	if len(q.requests) > 0 {
		c.logs.resume(q)
	}
	return nil
}

// fetch makes one call for the search's next page.
// It tells the waiting jobs that Google is slow once the search's calls have taken slowAfter in all.
func (c *Client) fetch(q *search) (*loggingpb.ListLogEntriesResponse, error) {
	conn, err := c.conn(loggingHost)
	if err != nil {
		return nil, err
	}
	if q.share == 0 {
		const sharedPages = 3 // divided among the search's jobs
		q.share = min(max(sharedPages*logPageSize/len(q.requests), minShare), logPageSize)
		expectedEntries := len(q.requests) * int(c.project(q.project).entriesPerJob.Load())
		q.abridged = q.mayAbridge() && expectedEntries > logPageSize
	}
	if q.query == nil {
		q.query = &loggingpb.ListLogEntriesRequest{
			ResourceNames: []string{cmp.Or(c.config.LogViews[q.project], "projects/"+q.project)},
			Filter:        q.filter(), OrderBy: "timestamp desc", PageSize: logPageSize,
		}
		if q.pass == firstErrors {
			q.query.OrderBy = "timestamp asc"
		}
	}
	start, waiting := c.config.Clock.Now(), slices.Clone(q.requests)
	slow := c.config.Clock.AfterFunc(slowAfter-q.spent, func() {
		for _, request := range waiting {
			request.slow()
		}
	})
	defer func() {
		slow.Stop()
		q.spent += c.config.Clock.Since(start)
	}()
	ctx, cancel := context.WithTimeout(c.lifetime, logDeadline)
	defer cancel()
	// The bare stub makes exactly one call, where the library's iterator may make dozens.
	return loggingpb.NewLoggingServiceV2Client(conn).ListLogEntries(ctx, q.query)
}

// distribute gives each job its entries.
func (q *search) distribute(entries []*loggingpb.LogEntry) {
	q.emptyPages++
	lines, names := map[string][]events.Line{}, map[string]string{}
	for _, entry := range entries {
		job, line := events.FromEntry(entry)
		if q.pass == machines {
			job.ID, line.Worker = q.ownerOf(entry)
		}
		lines[job.ID], names[job.ID] = append(lines[job.ID], line), job.Name
		q.reached, q.emptyPages = line.Time, 0
	}
	for _, request := range q.requests {
		own := lines[request.job.ID]
		request.taken += len(own)
		request.outcome.abridged = request.outcome.abridged || q.abridged
		if q.pass == latest && slices.ContainsFunc(own, isWorkerError) {
			request.hasLastErrors = true
		}
		request.deliver(names[request.job.ID], own)
	}
	if q.pass == machines { // entries of other jobs' machines must not keep it going
		q.emptyPages = max(q.emptyPages, len(lines[""])*maxEmptyPages/logPageSize)
	}
}

func isWorkerError(line events.Line) bool {
	return line.Severity >= diagnostics.Error && line.Log != jobMessageLog
}

// splitOffNoisy removes the jobs that have had their share of entries, so that the others get the next page.
// Each is queued for the next pass, or finished if it needs none. It reports whether any was removed.
func (q *search) splitOffNoisy(logs *scheduler) bool {
	var quiet, again []*logRequest
	for _, request := range q.requests {
		if request.taken < q.share {
			quiet = append(quiet, request)
			continue
		}
		request.outcome.cut = q.pass == firstErrors || q.pass == lastErrors
		lacksLastErrors := q.pass == firstErrors && !request.hasLastErrors
		if q.pass == latest || lacksLastErrors {
			again = append(again, request)
		} else {
			request.done <- request.outcome
		}
	}
	if len(quiet) == len(q.requests) {
		return false
	}
	q.requests, q.query = quiet, nil
	logs.add(searchKind{q.project, max(q.priority, Command), q.pass + 1}, again...) // behind new failures
	return true
}
