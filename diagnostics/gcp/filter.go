package gcp

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// A pass is one way of looking through a job's logs.
type pass int

const (
	// latest reads all that may matter, newest first. For most jobs it is the only pass.
	latest pass = iota
	// firstErrors and then lastErrors follow for a job that logged more than its share.
	firstErrors
	lastErrors
	// machines reads what Compute Engine logged about the job's VMs.
	machines
)

const (
	// maxTermsLength leaves room for the rest of a filter, within Logging's 20,000 characters.
	maxTermsLength = 18000
	// A search for more than maxUnabridged jobs reads launcher and start-up logs whole only if they fit on a page.
	maxUnabridged = 20

	// outputLogs hold a program's output, at INFO whatever it says.
	outputLogs = `log_id("dataflow.googleapis.com/launcher") OR log_id("dataflow.googleapis.com/worker-startup") OR ` +
		`log_id("dataflow.googleapis.com/harness-startup")`
	// trouble matches a line that is worded like an error or is part of a stack trace.
	// It has no backslash, so it reads the same quoted and unquoted.
	trouble = `"(?i:error|exception|traceback|fail|fatal|panic|denied|unable to|cannot |could not|not found|` +
		`no such|invalid|timed out|exceeded|killed|out of memory|no space|refused|not defined|ongoing|caused by|` +
		`pause full)|` +
		`^[[:space:]]+(File |at |/)|^goroutine |^[[:alnum:]_.]+[A-Z][a-z]+: "`
	troubleLines = `jsonPayload.message=~` + trouble + ` OR textPayload=~` + trouble
	// milestones say what a launcher or a starting worker ran, and how that ended.
	milestones = `jsonPayload.message=~"(?i)launch args|executing|successfully"`
	// Dataflow's own API has the routine job messages.
	notJobMessage = `NOT log_id("dataflow.googleapis.com/job-message")`
)

// filter returns the Logging filter for the entries that the search has not read yet.
func (q *search) filter() string {
	since := slices.MinFunc(q.requests, func(a, b *logRequest) int { return a.since.Compare(b.since) }).since
	until := slices.MaxFunc(q.requests, func(a, b *logRequest) int { return a.until.Compare(b.until) }).until
	if q.pass == firstErrors {
		since = cmp.Or(q.reached, since)
	} else {
		until = cmp.Or(q.reached, until)
	}
	window := `timestamp>=` + quote(timestampOf(since)) + ` AND timestamp<=` + quote(timestampOf(until))
	if q.pass == machines {
		names := "(" + q.terms(func(*logRequest) bool { return true }) + ")"
		audit := allOf(`severity>=ERROR`, `protoPayload.resourceName:`+names)
		serial := allOf(`labels."`+machineLabel+`":`+names, `textPayload=~`+trouble)
		return allOf(`resource.type="gce_instance"`, window, anyOf(audit, serial))
	}
	return allOf(`resource.type="dataflow_step"`, q.jobsFilter(), window, q.contentFilter())
}

// jobsFilter returns the part of the filter that selects the search's jobs.
func (q *search) jobsFilter() string {
	whole := q.terms(func(r *logRequest) bool { return !r.partial })
	partial := q.terms(func(r *logRequest) bool { return r.partial })
	if whole == "" {
		return partial
	}
	return strings.TrimSuffix(`resource.labels.job_id=(`+whole+`) OR `+partial, " OR ")
}

// terms joins with OR the terms of the wanted requests. It is "" if none is wanted.
func (q *search) terms(wanted func(*logRequest) bool) string {
	var terms []string
	for _, request := range q.requests {
		if wanted(request) {
			terms = append(terms, request.term(q.pass))
		}
	}
	return strings.Join(terms, " OR ")
}

// contentFilter returns the part of the filter that selects entries by severity, log and wording.
func (q *search) contentFilter() string {
	anyTrouble := allOf(notJobMessage, troubleLines)
	switch {
	case q.pass != latest:
		output := allOf(outputLogs, anyOf(troubleLines, milestones))
		return anyOf(`severity>=ERROR`, `jsonPayload.message:"out of memory"`, output)
	case q.abridged:
		return anyOf(`severity>=WARNING`, allOf(outputLogs, milestones), anyTrouble)
	}
	return anyOf(`severity>=WARNING`, outputLogs, anyTrouble)
}

func allOf(terms ...string) string { return "(" + strings.Join(terms, ") AND (") + ")" }

func anyOf(terms ...string) string { return "(" + strings.Join(terms, ") OR (") + ")" }

// term returns the text that selects the job in a filter: its id, with a start time if only its recent past is read, or
// the names of its VMs in the machines pass.
func (r *logRequest) term(pass pass) string {
	switch {
	case pass == machines:
		return quote(launcherName(r.job.ID)) + " OR " + quote(workerNameStamp(r.job.ID))
	case r.partial:
		since := timestampOf(r.since.Truncate(time.Second))
		return `(resource.labels.job_id=` + quote(r.job.ID) + ` AND timestamp>=` + quote(since) + `)`
	}
	return quote(r.job.ID)
}

// quote puts text in double quotes without escaping it, so it is only for times and validated ids.
func quote(text string) string { return `"` + text + `"` }
