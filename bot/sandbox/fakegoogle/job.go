package fakegoogle

import (
	"cmp"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// A Job is a Dataflow job and all that Google holds about it.
type Job struct {
	diagnostics.Job
	// Lines are its log entries. Those of the log "job-message" are also Dataflow's job messages.
	// Lines without a time are logged in order, just before the job's last change of state, or before now if it has
	// not ended.
	Lines []events.Line
	// LogsArrive is when Cloud Logging first returns the lines, job messages aside.
	LogsArrive time.Time
	// LogsExcluded keeps all the lines out of Cloud Logging, as an exclusion filter does.
	LogsExcluded bool
	// LogView, if set, is the only view that holds the lines.
	LogView string
	// ConsoleLog is the content of the launcher's console_logs object, in any bucket.
	ConsoleLog []events.Line
	// VMLines are Compute Engine's entries about the job's machines, each named by Worker. Log is "audit" or "serial".
	VMLines []events.Line
	// Expired makes Dataflow forget the job, while its logs remain.
	Expired bool
	// Classic makes it a classic template, whose Parameters are shown only as display data.
	Classic bool
	// Subscriptions are the full names of those that Monitoring says it pulls from, until it ends.
	Subscriptions []string
	// Workload makes up its time series. Metrics adds fixed ones, and holds its element counts and counters.
	Workload   Workload
	Metrics    diagnostics.Metrics
	Stragglers []diagnostics.Straggler
}

// A storedJob never changes once it is stored.
type storedJob struct {
	Job
	entries []*entry
}

// Put adds a job, or replaces the one with its id.
func (s *Server) Put(job Job) {
	end := s.clock.Now()
	if job.State.Ended() {
		job.StateChanged = cmp.Or(job.StateChanged, end)
		end = job.StateChanged
	}
	job.Lines, job.VMLines = withTimes(job.Lines, end), withTimes(job.VMLines, end)
	job.ConsoleLog = withTimes(job.ConsoleLog, end)
	stored := &storedJob{Job: job, entries: entriesOf(job)}
	s.locked(func() { s.jobs[job.ID] = stored })
}

// withTimes returns the lines in order of time. Those without a time get one just before end, in their given order.
func withTimes(lines []events.Line, end time.Time) []events.Line {
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i].Time = cmp.Or(lines[i].Time, end.Add(time.Duration(i-len(lines))*time.Millisecond))
	}
	sorting.Sort(lines, func(a, b events.Line) int { return a.Time.Compare(b.Time) })
	return lines
}

// job returns the job with an id, or nil if there is none.
func (s *Server) job(id string) *storedJob {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.jobs[id]
}

// jobsOf returns a project's jobs in the order of their ids.
func (s *Server) jobsOf(project string) []*storedJob {
	var jobs []*storedJob
	s.locked(func() {
		for _, job := range s.jobs {
			if job.Project == project {
				jobs = append(jobs, job)
			}
		}
	})
	slices.SortFunc(jobs, func(a, b *storedJob) int { return cmp.Compare(a.ID, b.ID) })
	return jobs
}
