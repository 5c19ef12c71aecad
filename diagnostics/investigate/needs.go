package investigate

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
)

const (
	// maxRounds stops a check that keeps asking for something new.
	maxRounds = 8
	// maxScanned is how far down a project's list of jobs a name is looked for.
	maxScanned = 3000
)

// meetNeeds gathers what the checks ask for and diagnoses again, until they ask for no more.
func (r *run) meetNeeds(ctx context.Context, result draft) (draft, error) {
	for round := 0; round < maxRounds && len(result.Report.Needs) > 0; round++ {
		if r.request.Interim != nil {
			r.request.Interim(r.masked(result))
		}
		needs := result.Report.Needs
		changes := make([]func(*diagnostics.Evidence), len(needs))
		var group sync.WaitGroup
		for i, need := range needs {
			group.Go(func() { changes[i] = r.gather(ctx, need, result) })
		}
		group.Wait()
		if err := ctx.Err(); err != nil {
			return draft{}, err
		}
		result.Evidence.Tried = slices.Concat(result.Evidence.Tried, needs)
		for _, apply := range changes {
			apply(&result.Evidence)
		}
		result.Report = diagnostics.Diagnose(result.Evidence, r.Checks)
	}
	return result, nil
}

// gather reads what a check asked for, and returns a function that adds it, or a gap, to the evidence.
func (r *run) gather(ctx context.Context, need diagnostics.Need, result draft) func(*diagnostics.Evidence) {
	e, source := result.Evidence, "the evidence named "+string(need)
	var apply func(*diagnostics.Evidence)
	err := panics.Catch(func() (err error) {
		if need == diagnostics.NeedLastGood {
			source = "the pipeline's last good run"
			apply, err = r.gatherLastGood(ctx, e.Job)
			return err
		}
		if need == diagnostics.NeedUsual {
			apply = r.gatherUsual(ctx, result)
			return nil
		}
		apply = r.Google.Gather(ctx, need, e)
		return nil
	})
	if err != nil {
		gap := gcp.GapOf(source, gcp.DataflowRole, err)
		gap.Need = need
		return func(e *diagnostics.Evidence) { e.Gaps = append(e.Gaps, gap) }
	}
	return apply
}

func (r *run) gatherLastGood(ctx context.Context, job diagnostics.Job) (func(*diagnostics.Evidence), error) {
	lookUp := r.request.LastGood
	if lookUp == nil {
		lookUp = r.LastGood
	}
	good, err := lookUp(ctx, job)
	return func(e *diagnostics.Evidence) { e.LastGood = good }, err
}

// LastGood finds in Dataflow the latest earlier run of the job's pipeline that ended well. It returns nil if there
// is none.
func (in *Investigator) LastGood(ctx context.Context, job diagnostics.Job) (*diagnostics.Run, error) {
	pipeline := diagnostics.PipelineOf(job.Name)
	goodEnds := []diagnostics.State{diagnostics.Done, diagnostics.Drained, diagnostics.Updated}
	isGood := func(other diagnostics.Job) bool {
		endedWell := slices.Contains(goodEnds, other.State)
		isEarlier := job.Created.IsZero() || other.Created.Before(job.Created)
		return endedWell && isEarlier && other.ID != job.ID && diagnostics.PipelineOf(other.Name) == pipeline
	}
	jobs, err := in.Google.Jobs(ctx,
		gcp.Listing{Project: job.Project, Region: job.Region, Enough: untilFound(maxScanned, isGood)})
	i := slices.IndexFunc(jobs, isGood)
	if i < 0 || err != nil && !errors.Is(err, gcp.ErrIncomplete) {
		return nil, err
	}
	good, err := in.Google.Job(ctx, jobs[i].JobRef)
	if err != nil {
		return nil, err
	}
	return &diagnostics.Run{Job: good, Options: good.Options}, nil
}

// untilFound returns a Listing.Enough function that ends the listing at a wanted job, or after limit jobs.
func untilFound(limit int, wanted func(diagnostics.Job) bool) func(diagnostics.Job) bool {
	return func(job diagnostics.Job) bool {
		limit--
		return limit <= 0 || wanted(job)
	}
}
