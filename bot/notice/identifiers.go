package notice

import (
	"errors"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const maxNameBytes = 1024 // Dataflow's limit

var (
	projectID = lazyregexp.New(`^(?:[a-z0-9.-]{1,64}:)?[a-z][a-z0-9-]{0,62}$`) // never a number
	regionID  = lazyregexp.New(`^[a-z][a-z0-9-]{1,62}$`)
	jobID     = lazyregexp.New(`^[A-Za-z0-9][\w-]{0,127}$`)
	jobName   = lazyregexp.New(`^[\pL\pN_][\pL\pN_. -]*$`)
)

// claims are the values that a message offers for each identifier, the most trusted first.
type claims struct{ projects, regions, ids, names []string }

// job returns a job with the first well-formed value for each identifier, or "" where there is none.
func (c claims) job() diagnostics.Job {
	return diagnostics.Job{
		JobRef: diagnostics.JobRef{
			Project: firstValid(projectID, c.projects...),
			Region:  firstValid(regionID, c.regions...),
			ID:      firstValid(jobID, c.ids...),
		},
		Name: firstValid(jobName, c.names...),
	}
}

func firstValid(form *lazyregexp.Regexp, values ...string) string {
	for _, value := range values {
		if len(value) <= maxNameBytes && form.MatchString(value) {
			return value
		}
	}
	return ""
}

// requireJob returns the notice, or an error if its job lacks a project, or has neither an id nor a name.
func (n Notice) requireJob() (Notice, error) {
	switch {
	case n.Job.Project == "":
		return Notice{}, errors.New("the message has no project id (a project number will not do)")
	case n.Job.ID == "" && n.Job.Name == "":
		return Notice{}, errors.New(
			"the message names no job; an alert must not aggregate away the labels job_name and job_id")
	}
	return n, nil
}

// segmentAfter returns what follows a collection in a resource name: "p" for "projects" in "projects/p/logs/l".
func segmentAfter(name, collection string) string {
	_, rest, _ := strings.Cut("/"+name, "/"+collection+"/")
	segment, _, _ := strings.Cut(rest, "/")
	return segment
}

// firstTime returns the first of the texts that is a time, or zero.
func firstTime(texts ...string) time.Time {
	for _, text := range texts {
		if t, err := time.Parse(time.RFC3339, strings.Replace(text, " ", "T", 1)); err == nil {
			return plausibleOrZero(t)
		}
	}
	return time.Time{}
}

// plausibleOrZero returns t in UTC, or zero for a year that no job can have and the database might not hold.
func plausibleOrZero(t time.Time) time.Time {
	t = t.UTC()
	if t.Year() < 2000 || t.Year() > 2200 {
		return time.Time{}
	}
	return t
}
