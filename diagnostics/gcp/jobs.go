package gcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"google.golang.org/grpc/codes"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const (
	pageSize = 1000
	// maxListPages holds 20,000 jobs even if Dataflow keeps to pages of 100.
	maxListPages = 200
)

// identifier admits the id of a project, region or job, and nothing that means something in a path or a filter.
var identifier = lazyregexp.New(`^[A-Za-z0-9][\w.:-]{0,127}$`)

func validate(ref diagnostics.JobRef) error {
	return errors.Join(
		validatePart("project", ref.Project), validatePart("region", ref.Region), validatePart("job id", ref.ID))
}

func validatePart(what, value string) error {
	if !identifier.MatchString(value) {
		return fmt.Errorf("%.40q is not a valid %s", value, what)
	}
	return nil
}

// Earliest returns a time before which the job with this id did not exist, or zero if the id does not say.
// An id starts with the time of creation in a zone west of UTC.
func Earliest(jobID string) time.Time {
	const layout = "2006-01-02_15_04_05"
	at, _ := time.Parse(layout, jobID[:min(len(jobID), len(layout))]) // zero if it fails
	return at
}

// Job returns a job, with its options and graph if it got far enough to have them.
func (c *Client) Job(ctx context.Context, ref diagnostics.JobRef) (diagnostics.Job, error) {
	if err := validate(ref); err != nil {
		return diagnostics.Job{}, err
	}
	get := func(view string) (*dataflow.Job, error) {
		return getDataflow[dataflow.Job](ctx, c, ref.Project, jobPath(ref), url.Values{"view": {view}})
	}
	found, err := get("JOB_VIEW_DESCRIPTION")
	if hasCode(err, codes.InvalidArgument) { // a job that failed early can refuse the fuller views
		found, err = get("JOB_VIEW_SUMMARY")
	}
	if err != nil {
		return diagnostics.Job{}, fmt.Errorf("job %s in %s, %s: %w", ref.ID, ref.Project, ref.Region, err)
	}
	job := JobFrom(found, c.config.Redactor)
	job.Project, job.Region, job.ID = cmp.Or(job.Project, ref.Project), cmp.Or(job.Region, ref.Region), ref.ID
	return job, nil
}

// A Listing selects among a project's jobs. Dataflow keeps those that ended for 30 days.
type Listing struct {
	// Region and Name are optional.
	Project, Region, Name string
	// Active leaves out the jobs that have ended.
	Active bool
	// Since leaves out the jobs that ended before then.
	Since time.Time
	// Enough, if set, is shown each job. Once it returns true, no further page is read.
	Enough func(diagnostics.Job) bool
}

// Jobs lists the active jobs and then those that ended, latest first. They lack labels, options and graph.
// If a region did not answer or there are too many, it returns those that it got and an error that is ErrIncomplete.
func (c *Client) Jobs(ctx context.Context, listing Listing) ([]diagnostics.Job, error) {
	region := cmp.Or(listing.Region, "all")
	if err := errors.Join(validatePart("project", listing.Project), validatePart("region", region)); err != nil {
		return nil, err
	}
	filteredByDataflow := listing.Name != "" && listing.Region != ""
	switch {
	case listing.Active:
		return c.list(ctx, listing, "ACTIVE")
	case listing.Since.IsZero() || listing.Enough != nil || filteredByDataflow:
		return c.list(ctx, listing, "ALL")
	}
	// In this order, a job that ends between the two calls is in both answers and not in neither.
	active, activeErr := c.list(ctx, listing, "ACTIVE")
	if activeErr != nil && !errors.Is(activeErr, ErrIncomplete) {
		return nil, activeErr
	}
	ended, err := c.list(ctx, listing, "TERMINATED")
	if err != nil && !errors.Is(err, ErrIncomplete) {
		return nil, err
	}
	hasEnded := make(map[string]bool, len(ended))
	for _, job := range ended {
		hasEnded[job.ID] = true
	}
	active = slices.DeleteFunc(active, func(job diagnostics.Job) bool { return hasEnded[job.ID] })
	return append(active, ended...), cmp.Or(activeErr, err)
}

// list reads the pages of one listing, with Dataflow's filter ACTIVE, TERMINATED or ALL.
// With ErrIncomplete it returns the jobs that it got, and with any other error none.
func (c *Client) list(ctx context.Context, listing Listing, filter string) ([]diagnostics.Job, error) {
	var jobs []diagnostics.Job
	var incomplete error
	token := ""
	for range maxListPages {
		page, err := c.listPage(ctx, listing, filter, token)
		if err != nil {
			return nil, fmt.Errorf("listing the jobs of %s: %w", listing.Project, err)
		}
		if len(page.FailedLocation) > 0 {
			incomplete = unansweredError(listing.Project, page.FailedLocation)
		}
		// Regions are merged in no promised order, so only a whole page of old jobs ends the search.
		allOld, enough := len(page.Jobs) > 0, false
		for _, row := range page.Jobs {
			job := JobFrom(&row, c.config.Redactor)
			job.Project, job.Region = cmp.Or(job.Project, listing.Project), cmp.Or(job.Region, listing.Region)
			if job.State.Ended() && job.StateChanged.Before(listing.Since) {
				continue
			}
			allOld = false
			if listing.Name == "" || listing.Name == job.Name { // the aggregated listing ignores the name
				jobs = append(jobs, job)
				enough = enough || listing.Enough != nil && listing.Enough(job)
			}
		}
		if token = page.NextPageToken; token == "" || allOld || enough {
			return jobs, incomplete
		}
	}
	return jobs, fmt.Errorf("%w: %s has more than %d pages of jobs", ErrIncomplete, listing.Project, maxListPages)
}

func (c *Client) listPage(ctx context.Context, l Listing, filter, token string) (*dataflow.ListJobsResponse, error) {
	path, query := "/jobs:aggregated", pageQuery(token)
	query.Set("filter", filter)
	if l.Region != "" {
		path = "/locations/" + l.Region + "/jobs"
		query.Set("name", l.Name)
	}
	return getDataflow[dataflow.ListJobsResponse](ctx, c, l.Project, path, query)
}

// jobPath is a job's path below its project. The reference must be valid.
func jobPath(ref diagnostics.JobRef) string { return "/locations/" + ref.Region + "/jobs/" + ref.ID }

// pageQuery asks for the page with this token, or with "" for the first.
func pageQuery(token string) url.Values {
	return url.Values{"pageSize": {strconv.Itoa(pageSize)}, "pageToken": {token}}
}

func unansweredError(project string, locations []dataflow.FailedLocation) error {
	var regions []string
	for _, location := range locations {
		regions = append(regions, location.Name)
	}
	return fmt.Errorf("%w: Dataflow did not list the jobs of %s in %s",
		ErrIncomplete, project, strings.Join(regions, ", "))
}
