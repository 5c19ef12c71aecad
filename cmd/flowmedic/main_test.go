package main

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"flowmedic": main})
}

// TestScripts runs the command as a user would. Each script has a Google of its own, which holds no job until it says
//
//	fail REGION NAME FILE
//
// for a job in the project "shop" whose launcher logged the file. $JOB is then the job's id.
// "run NAME done|failed FILE..." adds a run, later than the last, whose worker logged each file as an error.
// "model NAME FILE" publishes a model that always answers with the file.
func TestScripts(t *testing.T) {
	type googleKey struct{}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			google := fakegoogle.Start(clockwork.NewRealClock())
			env.Defer(google.Close)
			env.Setenv("FLOWMEDIC_GOOGLE_EMULATOR_HOST", google.Addr)
			env.Values[googleKey{}] = google
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"model": func(script *testscript.TestScript, _ bool, args []string) {
				answer := script.ReadFile(args[1])
				script.Value(googleKey{}).(*fakegoogle.Server).PutModel(args[0], func(string) string { return answer })
			},
			"run": func(script *testscript.TestScript, _ bool, args []string) {
				job := endedRun(args[0], args[1] == "failed", script.Getenv("JOB"))
				for _, file := range args[2:] {
					line := events.Line{Log: "worker", Severity: diagnostics.Error, Text: script.ReadFile(file)}
					job.Lines = append(job.Lines, line)
				}
				script.Value(googleKey{}).(*fakegoogle.Server).Put(job)
				script.Setenv("JOB", job.ID)
			},
			"fail": func(script *testscript.TestScript, _ bool, args []string) {
				job := failedLaunch(args[0], args[1], script.ReadFile(args[2]), script.Getenv("JOB"))
				script.Value(googleKey{}).(*fakegoogle.Server).Put(job)
				script.Setenv("JOB", job.ID)
			},
		},
	})
}

func endedRun(name string, failed bool, previousID string) fakegoogle.Job {
	const idLayout = "2006-01-02_15_04_05-"
	created := time.Now().UTC().Add(-24 * time.Hour)
	if previousID != "" {
		previous, _ := time.Parse(idLayout, previousID[:len(idLayout)])
		created = previous.Add(time.Hour)
	}
	job := fakegoogle.Job{Job: diagnostics.Job{
		JobRef: diagnostics.JobRef{Project: "shop", Region: "europe-west1", ID: created.Format(idLayout) + "1"},
		Name:   name, Type: diagnostics.Batch, State: diagnostics.Done,
		Created: created, StateChanged: created.Add(10 * time.Minute),
	}}
	if failed {
		job.State = diagnostics.Failed
	}
	return job
}

func failedLaunch(region, name, launcherLog, previousID string) fakegoogle.Job {
	created := time.Now().UTC().Add(-10 * time.Minute)
	job := fakegoogle.Job{Job: diagnostics.Job{
		JobRef: diagnostics.JobRef{
			Project: "shop", Region: region, ID: cmp.Or(previousID, created.Format("2006-01-02_15_04_05-")) + "1",
		},
		Name: name, State: diagnostics.Failed, Created: created,
	}}
	for line := range strings.Lines(launcherLog) {
		job.Lines = append(job.Lines, events.Line{Log: "launcher", Severity: diagnostics.Info, Text: line})
	}
	job.Lines = append(job.Lines, events.Line{
		Log: "job-message", Severity: diagnostics.Error,
		Text: "Error occurred in the launcher container: Template launch failed. See console logs.",
	})
	return job
}
