package incident

import (
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

type options = map[string]string

func runAt(name string, hours float64, given options) Run {
	created := monday.Add(time.Duration(hours * float64(time.Hour)))
	return RunOf(diagnostics.Job{Name: name, Type: diagnostics.Batch, Created: created, Parameters: given})
}

func TestWhichLaterRunIsARerun(t *testing.T) {
	none, day7 := options{}, options{"ds": "2027-03-07"}
	with := func(name, value string) options { return options{"ds": "2027-03-07", name: value} }
	history := RerunPolicy{Earlier: []Success{
		{Run: runAt("load", -48, options{"ds": "2027-03-05", "batch": "9"})},
		{Run: runAt("load", -24, options{"ds": "2027-03-06", "batch": "9"})},
	}}
	partial := func(run Run) Run { run.Partial = true; return run }
	for name, tc := range map[string]struct {
		failed, later Run
		policy        RerunPolicy
		same          bool
	}{
		"same options": {failed: runAt("load", 0, day7), later: runAt("load", 30, day7), same: true},
		"another shard": {
			failed: runAt("load", 0, with("shard", "eu")), later: runAt("load", 1, with("shard", "us")),
		},
		"a dry run":         {failed: runAt("load", 0, day7), later: runAt("load", 1, with("dry_run", "true"))},
		"an option dropped": {failed: runAt("load", 0, with("shard", "eu")), later: runAt("load", 1, day7)},
		"another spelling": {failed: runAt("load", 0, with("dry-run", "False")),
			later: runAt("load", 1, with("dryRun", "false")), same: true},
		"a temporary folder": {failed: runAt("load", 0, with("tmp_dir", "gs://t/1")),
			later: runAt("load", 1, with("tmp_dir", "gs://t/2")), same: true},
		"a staging table": {
			failed: runAt("load", 0, with("staging_table", "a")), later: runAt("load", 1, with("staging_table", "b")),
		},
		"hidden values": {
			failed: runAt("load", 0, with("user", "[masked]")), later: runAt("load", 1, with("user", "[masked]")),
		},
		"same date in name": {
			failed: runAt("load-20270307", 0, none), later: runAt("load-20270307", 30, none), same: true,
		},
		"next date in name": {failed: runAt("load-20270308", 0, none), later: runAt("load-20270309", 24, none)},
		"next scheduled hour": {
			failed: runAt("load-20270308-0300", 0, day7), later: runAt("load-20270308-0400", 1, day7),
		},
		"the hour before": {
			failed: runAt("load-20270308-0217", 0, none), later: runAt("load-20270308-0317", 1, none),
		},
		"launch times": {
			failed: runAt("load-20270308-030012", 0, none), later: runAt("load-20270308-093007", 6.5, none), same: true,
		},
		"local launch times": {
			failed: runAt("load-20270308-083012", 0, none), later: runAt("load-20270308-090007", 0.5, none), same: true,
		},
		"an hourly launch": {
			failed: runAt("load-20270308-030012", 0, day7), later: runAt("load-20270308-040009", 1, day7),
		},
		"another tenant": {failed: runAt("load-10000001", 0, none), later: runAt("load-10000002", 1, none)},
		"a random suffix": {
			failed: runAt("load-10000001", 0, none), later: runAt("load-1c0de002", 1, none), same: true,
		},
		"tomorrow's launch": {
			failed: runAt("load-20270308-030012", 0, none), later: runAt("load-20270309-030007", 24, none),
		},
		"launch days, one ds": {
			failed: runAt("load-20270308", 0, day7), later: runAt("load-20270309", 30, day7), same: true,
		},
		"default names": {failed: runAt("beamapp-etl-0308030000-123456", 0, none),
			later: runAt("beamapp-etl-0308040000-654321", 1, none)},
		"named options": {runAt("load", 0, with("batch", "9")), runAt("load", 1, with("batch", "5")),
			RerunPolicy{Options: []string{"DS"}}, true},
		"misspelt named": {runAt("load", 0, day7), runAt("load", 1, options{"ds": "2027-03-08"}),
			RerunPolicy{Options: []string{"sd"}}, false},
		"any success": {
			runAt("load-20270307", 0, day7), runAt("load-20270308", 24, none), RerunPolicy{AnySuccess: true}, true,
		},
		"a usual default":  {partial(runAt("load", 0, day7)), runAt("load", 1, with("batch", "9")), history, true},
		"an unusual value": {partial(runAt("load", 0, day7)), runAt("load", 1, with("batch", "1")), history, false},
		"no history":       {failed: partial(runAt("load", 0, day7)), later: runAt("load", 1, with("batch", "9"))},
		"unknown date":     {runAt("load", 0, nil), runAt("load", 1, with("batch", "9")), history, false},
		"the date in its name": {
			runAt("load-20270307", 0, nil), runAt("load-20270307", 1, with("batch", "9")), history, true,
		},
	} {
		if differences := tc.policy.Differences(tc.failed, tc.later); (len(differences) == 0) != tc.same {
			t.Errorf("%s: the differences are %v", name, differences)
		}
	}
}

func TestJobsWithBeamsDefaultNameAreToldApartByTheirSteps(t *testing.T) {
	run := func(step string) Run {
		return RunOf(diagnostics.Job{Name: "beamapp-etl-0308030000-123456", Steps: []diagnostics.Step{{Name: step}}})
	}
	var policy RerunPolicy
	if len(policy.Differences(run("Load"), run("Load"))) != 0 ||
		len(policy.Differences(run("Load"), run("Export"))) == 0 {
		t.Error("the steps do not decide")
	}
}

func TestASuccessThatWasLaunchedEarlierSettlesNothing(t *testing.T) {
	failed := Occurrence{Kind: Failure, Run: runAt("load", 0, options{}), At: monday}
	after := RerunPolicy{}.Settle([]Occurrence{failed}, Success{
		JobID: "a", Run: runAt("load", -1, options{}), Ended: monday.Add(time.Hour),
	})
	if after[0].Progress != failed.Progress {
		t.Errorf("it became %+v", after[0].Progress)
	}
}

func TestAChainOfRetriesHoldsThePageNoLongerThanTheFirst(t *testing.T) {
	o := Occurrence{Kind: Failure, Run: runAt("load", -1, options{}), At: monday, Progress: Progress{Recorded: monday}}
	for i, id := range []string{"first", "second"} {
		job := diagnostics.Job{
			JobRef: diagnostics.JobRef{ID: id}, Name: "load", Type: diagnostics.Batch, State: diagnostics.Running,
			Created: monday.Add(time.Duration(i) * 20 * time.Minute), Parameters: options{},
		}
		if o = (RerunPolicy{}).During(o, job, 40*time.Minute); !o.PageTime().Equal(monday.Add(time.Hour)) {
			t.Errorf("the %s retry holds it until %v", id, o.PageTime())
		}
		job.State = diagnostics.Failed
		if o = (RerunPolicy{}).During(o, job, 40*time.Minute); !o.PageTime().Equal(monday) {
			t.Errorf("after the %s retry it rings at %v", id, o.PageTime())
		}
	}
}
