package fakegoogle

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
)

const (
	jobsPath = "GET /v1b3/projects/{project}/locations/{region}/jobs"
	// dataflowPage is the size of every page, whatever was asked for.
	dataflowPage = 100
)

func (s *Server) serveDataflow() {
	s.handle(Dataflow, "jobs.aggregated", "GET /v1b3/projects/{project}/jobs:aggregated", s.listJobs)
	s.handle(Dataflow, "jobs.list", jobsPath, s.listJobs)
	s.handleJob("jobs.get", "", getJob)
	s.handleJob("messages.list", "/messages", listMessages)
}

// SilenceRegion makes listings leave a region out and report it as failed. "" ends that.
func (s *Server) SilenceRegion(region string) { s.locked(func() { s.silentRegion = region }) }

// handleJob adds a Dataflow method under a job's path.
func (s *Server) handleJob(method, suffix string, handler func(http.ResponseWriter, *http.Request, *storedJob)) {
	s.handle(Dataflow, method, jobsPath+"/{id}"+suffix, func(w http.ResponseWriter, r *http.Request) {
		job := s.job(r.PathValue("id"))
		isAtPath := job != nil && job.Project == r.PathValue("project") && job.Region == r.PathValue("region")
		if !isAtPath || job.Expired {
			fail(w, http.StatusNotFound, "no such job")
			return
		}
		handler(w, r, job)
	})
}

func getJob(w http.ResponseWriter, r *http.Request, job *storedJob) {
	switch view := r.FormValue("view"); {
	case view == "JOB_VIEW_ALL" && job.State == diagnostics.Failed && job.Type == "":
		fail(w, http.StatusBadRequest, "the job failed before it had steps")
	case view == "JOB_VIEW_ALL" || view == "JOB_VIEW_DESCRIPTION":
		reply(w, job.description())
	case view == "JOB_VIEW_SUMMARY" || view == "":
		reply(w, job.summary())
	default:
		fail(w, http.StatusBadRequest, "unknown view "+view)
	}
}

// description returns the job in full. A classic template shows its parameters only as display data.
func (j *storedJob) description() *dataflow.Job {
	job := j.Job.Job
	if !j.Classic {
		return gcp.JobTo(job)
	}
	job.Options, job.Parameters = map[string]string{"project": "template-builder"}, nil
	for name, value := range j.Options {
		if _, isOwn := j.Parameters[name]; !isOwn {
			job.Options[name] = value
		}
	}
	described := gcp.JobTo(job)
	description := &described.PipelineDescription
	for name, value := range j.Parameters {
		description.DisplayData = append(description.DisplayData, dataflow.DisplayData{Key: name, StrValue: value})
	}
	return described
}

// summary returns the job without its environment, options, parameters and graph.
func (j *storedJob) summary() *dataflow.Job {
	job := j.Job.Job
	job.Environment, job.Options, job.Parameters, job.Steps, job.Stages = diagnostics.Environment{}, nil, nil, nil, nil
	return gcp.JobTo(job)
}

// listJobs serves jobs.list and jobs.aggregated: active jobs, newest first, and then ended ones, last ended first.
func (s *Server) listJobs(w http.ResponseWriter, r *http.Request) {
	region, name, filter := r.PathValue("region"), r.FormValue("name"), cmp.Or(r.FormValue("filter"), "ALL")
	var silent string
	s.locked(func() { silent = s.silentRegion })
	var active, ended []*storedJob
	for _, job := range slices.Backward(s.jobsOf(r.PathValue("project"))) {
		hasName := name == "" || job.Name == name
		// The aggregated listing, which has no region, ignores the name.
		isAskedFor := region == "" || job.Region == region && hasName
		switch {
		case job.Expired || job.Region == silent || !isAskedFor:
		case job.State.Ended() && filter != "ACTIVE":
			ended = append(ended, job)
		case !job.State.Ended() && filter != "TERMINATED":
			active = append(active, job)
		}
	}
	slices.SortStableFunc(active, func(a, b *storedJob) int { return b.Created.Compare(a.Created) })
	slices.SortStableFunc(ended, func(a, b *storedJob) int { return b.StateChanged.Compare(a.StateChanged) })
	jobs, next, ok := page(append(active, ended...), r.FormValue("pageToken"), dataflowPage)
	if !ok || !slices.Contains([]string{"ALL", "ACTIVE", "TERMINATED"}, filter) {
		fail(w, http.StatusBadRequest, "invalid filter or page token")
		return
	}
	answer := dataflow.ListJobsResponse{NextPageToken: next}
	for _, job := range jobs {
		row := job.summary()
		row.Labels = nil
		answer.Jobs = append(answer.Jobs, *row)
	}
	if silent != "" && (region == "" || region == silent) {
		answer.FailedLocation = []dataflow.FailedLocation{{Name: silent}}
	}
	reply(w, answer)
}

func listMessages(w http.ResponseWriter, r *http.Request, job *storedJob) {
	levels := []string{
		"JOB_MESSAGE_DEBUG",
		"JOB_MESSAGE_DETAILED",
		"JOB_MESSAGE_BASIC",
		"JOB_MESSAGE_WARNING",
		"JOB_MESSAGE_ERROR",
	}
	minimum := slices.Index(levels, cmp.Or(r.FormValue("minimumImportance"), levels[0]))
	start, err := time.Parse(time.RFC3339, cmp.Or(r.FormValue("startTime"), "1970-01-01T00:00:00Z"))
	var all []dataflow.JobMessage
	for i, line := range job.Lines {
		level := slices.Index(levels, "JOB_MESSAGE_DETAILED") // and one higher for each threshold that it reaches
		for _, threshold := range []diagnostics.Severity{diagnostics.Info, diagnostics.Warning, diagnostics.Error} {
			if line.Severity >= threshold {
				level++
			}
		}
		if line.Log == jobMessageLog && level >= minimum && !line.Time.Before(start) {
			all = append(all, dataflow.JobMessage{
				ID:                strconv.Itoa(i),
				Time:              line.Time.UTC().Format("2006-01-02T15:04:05.000Z"),
				MessageText:       line.Text,
				MessageImportance: levels[level],
			})
		}
	}
	messages, next, ok := page(all, r.FormValue("pageToken"), dataflowPage)
	if !ok || err != nil || minimum < 0 {
		fail(w, http.StatusBadRequest, "invalid importance, start time or page token")
		return
	}
	reply(w, dataflow.ListJobMessagesResponse{JobMessages: messages, NextPageToken: next})
}
