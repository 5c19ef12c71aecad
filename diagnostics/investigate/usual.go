package investigate

import (
	"cmp"
	"context"
	"slices"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

// gatherUsual reads what a stream logged before its trouble, or else what the pipeline's last good run logged.
func (r *run) gatherUsual(ctx context.Context, result draft) func(*diagnostics.Evidence) {
	job, until := result.Evidence.Job, result.Report.WellUntil
	if good := result.Evidence.LastGood; until.IsZero() && good != nil {
		job, until = good.Job, cmp.Or(good.Job.StateChanged, job.Created)
	}
	events, err := r.Google.EventsUntil(ctx, job, until)
	if err != nil {
		gap := gcp.GapOf("what the pipeline logged while it was well", "", err)
		gap.Need = diagnostics.NeedUsual
		return func(e *diagnostics.Evidence) { e.Gaps = append(e.Gaps, gap) }
	}
	if well := result.Report.WellUntil; !well.IsZero() { // a read reaches a little past its end
		events = slices.DeleteFunc(events, func(e diagnostics.Event) bool { return e.First.After(well) })
	}
	usual := failure.Signatures(events)
	return func(e *diagnostics.Evidence) { e.Probes.Usual = usual }
}
