package investigate

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

const (
	// maxLookedUp is how many jobs one search fetches for their labels, which listings lack.
	maxLookedUp = 40
	// runsTried is how many runs of a pipeline are fetched, as labels may hide the latest.
	runsTried      = 5
	maxSuggestions = 3
	// maxNameLength is Dataflow's limit.
	maxNameLength = 1024
)

// Matches are the jobs that a target may mean, newest first: the latest run in each project and region.
// If there is none, Suggestions holds similar names or ids.
type Matches struct {
	Jobs        []diagnostics.Job
	Suggestions []string
}

// Find looks for a target in the given projects, and tells nothing of other projects or of jobs that visible rejects.
// Both functions may be nil. A project that cannot be read is an error only if nothing matched.
func (in *Investigator) Find(
	ctx context.Context, target Target, projects []string, visible func(diagnostics.Job) bool,
	pipelineOf func(diagnostics.Job) string,
) (Matches, error) {
	typed := target.ID + target.Name
	unwatched := target.Project != "" && !slices.Contains(projects, target.Project)
	if typed == "" || len(typed) > maxNameLength || unwatched {
		return Matches{}, nil
	}
	if target.Project != "" {
		projects = []string{target.Project}
	}
	if target.Project != "" && target.Region != "" && target.ID != "" {
		ref := diagnostics.JobRef{Project: target.Project, Region: target.Region, ID: target.ID}
		if visible == nil { // its logs may outlive it, so it need not exist
			return Matches{Jobs: []diagnostics.Job{{JobRef: ref}}}, nil
		}
		jobs, err := finder{google: in.Google, visible: visible}.lookUp(ctx, []diagnostics.Job{{JobRef: ref}})
		return Matches{Jobs: jobs}, err
	}
	f := finder{google: in.Google, target: target, visible: visible, pipelineOf: pipelineOf}
	if pipelineOf == nil {
		f.pipelineOf = func(job diagnostics.Job) string { return diagnostics.PipelineOf(job.Name) }
	}
	return f.find(ctx, projects)
}

type finder struct {
	google     *gcp.Client
	target     Target
	visible    func(diagnostics.Job) bool
	pipelineOf func(diagnostics.Job) string
}

// find returns the jobs that match the target, or else suggestions. It returns an error only if none matched.
func (f finder) find(ctx context.Context, projects []string) (Matches, error) {
	rows, listErr := f.list(ctx, projects)
	jobs, err := f.lookUp(ctx, f.latestRuns(keep(rows, f.matches), runsTried))
	if len(jobs) > 0 {
		return Matches{Jobs: f.latestPerRegion(jobs)}, nil
	}
	// The target may be a typo, or a pipeline that only a label names.
	others := rows
	if f.target.ID == "" {
		others = f.latestRuns(rows, 1)
	}
	others, othersErr := f.lookUp(ctx, f.byDistance(others))
	if jobs = keep(others, f.matches); len(jobs) > 0 {
		return Matches{Jobs: f.latestPerRegion(jobs)}, nil
	}
	return Matches{Suggestions: f.suggest(others)}, cmp.Or(listErr, err, othersErr)
}

// list returns the projects' jobs, newest first; each listing ends once it reaches the target.
// The jobs that it got come with the errors of the projects that could not be read in full.
func (f finder) list(ctx context.Context, projects []string) ([]diagnostics.Job, error) {
	lists, errs := make([][]diagnostics.Job, len(projects)), make([]error, len(projects))
	var listing sync.WaitGroup
	for i, project := range projects {
		listing.Go(func() {
			defer panics.Recover(&errs[i])
			query := gcp.Listing{Project: project, Region: f.target.Region, Enough: untilFound(maxScanned, f.matches)}
			if f.target.ID != "" {
				query.Since, query.Enough = gcp.Earliest(f.target.ID), f.matches
			}
			var err error
			if lists[i], err = f.google.Jobs(ctx, query); err != nil {
				errs[i] = unreadable{"the jobs of " + project, err}
			}
		})
	}
	listing.Wait()
	rows := slices.Concat(lists...)
	sorting.Sort(rows, newestFirst)
	return rows, errors.Join(errs...)
}

func newestFirst(a, b diagnostics.Job) int {
	return cmp.Or(b.Created.Compare(a.Created), cmp.Compare(b.ID, a.ID))
}

func (f finder) matches(job diagnostics.Job) bool {
	if f.target.ID != "" {
		return job.ID == f.target.ID
	}
	return f.isNamed(job) || strings.EqualFold(f.pipelineOf(job), f.target.Name)
}

func (f finder) isNamed(job diagnostics.Job) bool {
	return strings.EqualFold(job.Name, f.target.Name) || job.ID == f.target.Name
}

// latestPerRegion returns the newest job in each project and region, newest first.
func (f finder) latestPerRegion(jobs []diagnostics.Job) []diagnostics.Job {
	sorting.Sort(jobs, newestFirst)
	return firstOfEach(jobs, 1, func(diagnostics.Job) string { return "" })
}

// latestRuns keeps the first count jobs of each pipeline in each project and region. The jobs must be newest first.
func (f finder) latestRuns(jobs []diagnostics.Job, count int) []diagnostics.Job {
	return firstOfEach(jobs, count, f.pipelineOf)
}

// firstOfEach keeps, in order, the first count jobs of each combination of project, region and group.
func firstOfEach(jobs []diagnostics.Job, count int, group func(diagnostics.Job) string) []diagnostics.Job {
	seen := map[[3]string]int{}
	return keep(jobs, func(job diagnostics.Job) bool {
		key := [3]string{job.Project, job.Region, group(job)}
		seen[key]++
		return seen[key] <= count
	})
}

// lookUp fetches the first maxLookedUp jobs whole, and returns the visible ones in order.
// One that cannot be fetched is left out, and also gives an error unless it does not exist.
func (f finder) lookUp(ctx context.Context, rows []diagnostics.Job) ([]diagnostics.Job, error) {
	rows = rows[:min(len(rows), maxLookedUp)]
	jobs, errs := make([]diagnostics.Job, len(rows)), make([]error, len(rows))
	var fetching sync.WaitGroup
	for i, row := range rows {
		fetching.Go(func() {
			defer panics.Recover(&errs[i])
			jobs[i], errs[i] = f.google.Job(ctx, row.JobRef)
		})
	}
	fetching.Wait()
	jobs = keep(jobs, func(job diagnostics.Job) bool { return job.ID != "" && (f.visible == nil || f.visible(job)) })
	for _, err := range errs {
		if err != nil && !gcp.IsNotFound(err) {
			return jobs, unreadable{"a job", err} // unnamed, as it may be one to hide
		}
	}
	return jobs, nil
}

// unreadable is an error worded like a gap, with the role to grant.
type unreadable struct {
	source string
	cause  error
}

func (e unreadable) Error() string { return gcp.GapOf(e.source, gcp.DataflowRole, e.cause).String() }

func (e unreadable) Unwrap() error { return e.cause }

// byDistance returns the jobs, closest to the target first.
// If the target is an id, it drops those beyond tolerance; for a name it keeps all, as a label may yet make one match.
func (f finder) byDistance(jobs []diagnostics.Job) []diagnostics.Job {
	distances := make(map[string]int, len(jobs))
	jobs = keep(jobs, func(job diagnostics.Job) bool {
		_, distances[job.ID] = f.closestName(job)
		return f.target.ID == "" || distances[job.ID] <= f.tolerance()
	})
	sorting.Sort(jobs, func(a, b diagnostics.Job) int { return cmp.Compare(distances[a.ID], distances[b.ID]) })
	return jobs
}

// closestName returns whichever of the job's pipeline, name and id is nearest to the target, and its edit distance.
// One that contains a target of minPartLength or more is within tolerance.
func (f finder) closestName(job diagnostics.Job) (name string, distance int) {
	const minPartLength = 4
	typed := strings.ToLower(f.target.ID + f.target.Name)
	distance = 2 * maxNameLength
	for _, candidate := range []string{f.pipelineOf(job), job.Name, job.ID} {
		d := levenshtein.ComputeDistance(typed, strings.ToLower(candidate))
		if len(typed) >= minPartLength && strings.Contains(strings.ToLower(candidate), typed) {
			d = min(d, f.tolerance())
		}
		if d < distance {
			name, distance = candidate, d
		}
	}
	return name, distance
}

// tolerance returns the greatest edit distance that counts as a typo: 2, or 3 for a long target.
func (f finder) tolerance() int { return min(max(len(f.target.ID+f.target.Name)/4, 2), 3) }

// suggest returns up to maxSuggestions names or ids that are within tolerance of the target, closest first.
func (f finder) suggest(jobs []diagnostics.Job) (names []string) {
	for _, job := range f.byDistance(jobs) {
		name, distance := f.closestName(job)
		if distance <= f.tolerance() && len(names) < maxSuggestions && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func keep(jobs []diagnostics.Job, wanted func(diagnostics.Job) bool) (kept []diagnostics.Job) {
	for _, job := range jobs {
		if wanted(job) {
			kept = append(kept, job)
		}
	}
	return kept
}
