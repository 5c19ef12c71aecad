package files

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// A collector sorts records by job.
type collector struct {
	Reader
	// jobs holds under "" the lines that name no job, unless owner says whose they are.
	jobs       map[string]*jobLog
	owner      string
	gaps       []diagnostics.Gap
	records    int
	localTimes bool
	// input is the state of the file in hand.
	input inputState
}

type inputState struct {
	hasText, hasEntries bool
	// textless counts the errors without text, and damaged the places where entries were skipped.
	textless, damaged int
	badTime           string
}

type jobLog struct {
	job     diagnostics.Job
	builder *events.Builder
	saved   *diagnostics.SavedDiagnosis
}

func newCollector(r Reader) *collector {
	return &collector{Reader: r, jobs: map[string]*jobLog{}}
}

// read adds one input's records to the collector, parsing them on a second goroutine.
// It fails if ctx ends, there are more than MaxJobs jobs, or nothing is usable; lesser damage becomes a gap.
func (c *collector) read(ctx context.Context, name string, input io.Reader) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	c.input = inputState{}
	const inFlight = 4
	full, empty := make(chan []record, inFlight), make(chan []record, inFlight+2)
	var parseErr error
	go func() {
		defer close(full)
		unpacked := newUnpacker(input)
		err := parseInBatches(ctx, unpacked, full, empty)
		parseErr = cmp.Or(unpacked.err, err)
	}()
	for before := c.records; ; {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case batch, more := <-full:
			if !more {
				return cmp.Or(ctx.Err(), c.finishInput(name, c.records-before, parseErr))
			}
			if err := c.add(batch); err != nil {
				return err
			}
			empty <- batch[:0]
		}
	}
}

// parseInBatches parses the input and sends its records on full, reusing the slices that come back on empty.
// It stops early if ctx ends.
func parseInBatches(ctx context.Context, input io.Reader, full chan<- []record, empty <-chan []record) error {
	const batchRecords, batchBytes = 512, 1 << 20
	buffered := utf8Reader(input)
	parse, err := chooseParser(buffered)
	if err != nil {
		return err
	}
	var batch []record
	size := 0
	send := func() bool {
		select {
		case full <- batch:
		case <-ctx.Done():
			return false
		}
		select {
		case batch = <-empty:
		default:
			batch = nil
		}
		size = 0
		return true
	}
	defer send()
	return parse(buffered, func(r record) bool {
		batch, size = append(batch, r), size+len(r.line.Text)
		return len(batch) < batchRecords && size < batchBytes || send()
	})
}

// finishInput returns an error if the input had no records, or only entries without text.
// Otherwise it adds a gap for each kind of damage, the parser's err included, and returns nil.
func (c *collector) finishInput(name string, records int, err error) error {
	switch {
	case records == 0:
		return cmp.Or(err, errEmpty)
	case c.input.hasEntries && !c.input.hasText:
		return cmp.Or(err, errNoText)
	}
	name = filepath.Base(name) // gaps are saved, and a path can name its owner
	note := func(source, reason string) { c.gaps = append(c.gaps, diagnostics.Gap{Source: source, Reason: reason}) }
	if c.input.badTime != "" {
		const reason = "%.40q is not in the form 2006-01-02T15:04:05Z, so lines may be out of order"
		note("the timestamps in "+name, fmt.Sprintf(reason, c.Redactor.Text(c.input.badTime)))
	}
	if c.input.textless > 0 {
		note(humanize.Comma(int64(c.input.textless))+" of the errors in "+name, "no textPayload or jsonPayload.message")
	}
	if c.input.damaged > 0 {
		note(humanize.Comma(int64(c.input.damaged))+" of the entries in "+name, errMalformed.Error())
	}
	if err != nil {
		note(name+" past entry "+humanize.Comma(int64(records)), err.Error())
	}
	return nil
}

// observe updates the state with one more record of the input.
func (s *inputState) observe(r *record) {
	s.hasText, s.hasEntries = s.hasText || r.line.Text != "", s.hasEntries || r.line.Log != "" || r.job.ID != ""
	s.badTime = cmp.Or(s.badTime, r.badTime)
	mayBeBlank := r.line.Log == "" || r.line.Log == "launcher" // a launcher logs the empty lines of its output too
	if r.line.Text == "" && r.line.Severity >= diagnostics.Error && !mayBeBlank {
		s.textless++
	}
	if r.afterDamage {
		s.damaged++
	}
}

// add gives each record to its job. It fails if that makes more than MaxJobs jobs.
func (c *collector) add(batch []record) error {
	for i := range batch {
		r := &batch[i]
		log := c.logOf(cmp.Or(r.job.ID, c.owner))
		if len(c.jobs) > MaxJobs {
			return fmt.Errorf("it holds more than %d jobs: export fewer, "+
				"with a filter on resource.labels.job_id or job_name",
				MaxJobs)
		}
		job := &log.job
		job.Project, job.Region = cmp.Or(job.Project, r.job.Project), cmp.Or(job.Region, r.job.Region)
		job.Name = cmp.Or(job.Name, r.jobName)
		if r.line.Log != diagnosisLog {
			log.builder.Add(r.line)
		} else if json.Unmarshal([]byte(r.line.Text), &log.saved) != nil {
			log.saved = nil
			c.input.damaged++
		}
		c.localTimes = c.localTimes || r.localTime
		c.input.observe(r)
	}
	if c.records += len(batch); c.Progress != nil {
		c.Progress(c.records)
	}
	return nil
}

// logOf returns the log of the job with this id. If it has to create one, it divides the builders' bounds anew.
func (c *collector) logOf(id string) *jobLog {
	log, ok := c.jobs[id]
	if !ok {
		log = &jobLog{builder: events.NewBuilder()}
		log.job.ID = id
		c.jobs[id] = log
		for _, other := range c.jobs {
			other.builder.ShareWith(len(c.jobs))
		}
	}
	return log
}

// assignJoblessLines makes the only job the owner of the lines that name no job.
// It does nothing if there are several jobs, or there is an owner already.
func (c *collector) assignJoblessLines() {
	jobless, hasJobless := c.jobs[""]
	singleJob := len(c.jobs) == 1 || len(c.jobs) == 2 && hasJobless
	if c.owner != "" || !singleJob {
		return
	}
	for id := range c.jobs {
		c.owner = max(c.owner, id)
	}
	if hasJobless && c.owner != "" {
		for _, event := range jobless.builder.Events() {
			c.jobs[c.owner].builder.Add(events.Line{
				Log: event.Log, Severity: event.Severity, Time: event.First, Last: event.Last, Count: event.Count,
				Text: event.Text, Step: event.Step, Worker: event.Worker, Logger: event.Logger,
			})
		}
		c.gaps = append(c.gaps, jobless.builder.Gaps()...)
		delete(c.jobs, "")
	}
}

// evidence returns each job's evidence and empties the collector. The jobs are in order of id, and so of creation.
func (c *collector) evidence() []diagnostics.Evidence {
	c.assignJoblessLines()
	var all []diagnostics.Evidence
	for id, log := range c.jobs {
		evidence := diagnostics.Evidence{
			Now:    c.Now,
			Job:    log.job,
			Saved:  log.saved,
			Events: log.builder.Events(),
			Gaps:   slices.Concat(c.gaps, log.builder.Gaps()),
		}
		evidence.Job = gcp.WithLaunchOptions(evidence.Job, evidence.Events, c.Redactor)
		for i := range evidence.Events {
			if event := &evidence.Events[i]; c.localTimes && event.Log == "" {
				event.First, event.Last = time.Time{}, time.Time{}
			}
		}
		all = append(all, evidence)
		delete(c.jobs, id) // to free its memory
	}
	sorting.Sort(all, func(a, b diagnostics.Evidence) int { return cmp.Compare(a.Job.ID, b.Job.ID) })
	return all
}
