package checks_test

import (
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

func TestOverdueJobs(t *testing.T) {
	thresholds := diagnostics.Thresholds{Runtime: 2 * time.Hour, Usual: 40 * time.Minute}
	for _, test := range []struct {
		state   diagnostics.State
		minutes int
		want    []string
	}{
		{diagnostics.Queued, 60, []string{"queued-too-long", "waited 1 h", "another region"}},
		{diagnostics.Queued, 5, nil},
		{diagnostics.Draining, 90, []string{"draining-too-long", "1 h 30 min", "jobs cancel"}},
		{diagnostics.Cancelling, 45, []string{"cancelling-too-long", "--force"}},
		{diagnostics.Running, 180, []string{"running-too-long", "3 h, against a usual 40 min"}},
		{diagnostics.Running, 100, nil},
		{diagnostics.Cancelled, 180, []string{"running-too-long", "cancelled after"}},
		{diagnostics.Cancelled, 3, nil},
	} {
		job := newJob(test.state, diagnostics.Batch).Job
		job.Created, job.StateChanged = ago(test.minutes), ago(test.minutes)
		if test.state.Ended() {
			job.StateChanged = now()
		}
		if r := offline(t, diagnostics.Evidence{Job: job, Thresholds: thresholds}); test.want == nil {
			r.healthy()
		} else {
			r.cause(test.want[0], test.want[1:]...)
		}
	}
}

func TestAFlexRSJobMayQueueForSixHours(t *testing.T) {
	job := newJob(diagnostics.Queued, diagnostics.Batch).Job
	job.Options, job.StateChanged = map[string]string{"flexrs_goal": "COST_OPTIMIZED"}, ago(5*60)
	offline(t, diagnostics.Evidence{Job: job}).healthy()
	job.StateChanged = ago(7 * 60)
	offline(t, diagnostics.Evidence{Job: job}).cause("queued-too-long")
}
