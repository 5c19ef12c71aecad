package watch

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"google.golang.org/api/googleapi"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact/redacttest"
)

var noon = time.Date(2027, time.March, 8, 12, 0, 0, 0, time.UTC)

func batch(state diagnostics.State, age time.Duration) diagnostics.Job {
	return diagnostics.Job{
		JobRef: diagnostics.JobRef{Project: "shop", Region: "europe-west1", ID: "1"}, Name: "orders",
		Type: diagnostics.Batch, State: state, Created: noon.Add(-age), StateChanged: noon,
	}
}

func stream(state diagnostics.State, age time.Duration) diagnostics.Job {
	job := batch(state, age)
	job.Type = diagnostics.Streaming
	return job
}

func TestDecide(t *testing.T) {
	const running, hour = diagnostics.Running, time.Hour
	open := func(kind incident.Kind, job diagnostics.Job) incident.Occurrence {
		return incident.Occurrence{ID: "1#0", Kind: kind, Job: job}
	}
	var (
		failed, live = batch(diagnostics.Failed, hour), stream(running, 48*hour)
		cancelled    = batch(diagnostics.Cancelled, hour)
		healthy      = new(redacttest.Report(diagnostics.Report{
			Verdict: diagnostics.Healthy, Flow: diagnostics.Flowing,
		}))
		unmeasured = new(redacttest.Report(diagnostics.Report{Verdict: diagnostics.Healthy}))
		degraded   = new(redacttest.Report(diagnostics.Report{
			Verdict: diagnostics.Inconclusive, Flow: diagnostics.Degraded,
		}))
		diagnosed = new(redacttest.Report(diagnostics.Report{
			Verdict: diagnostics.Diagnosed, Findings: []diagnostics.Finding{{Rule: "r"}},
		}))
		partlyRead = new(redacttest.Report(diagnostics.Report{
			Verdict: diagnostics.Inconclusive, Gaps: []diagnostics.Gap{{Transient: true}},
		}))
		alerted   = incident.Watch{Alerted: noon}
		claimed   = incident.Watch{Job: diagnostics.Job{State: diagnostics.Failed}, Noticed: noon}
		launched  = incident.Watch{Launch: &incident.FailedLaunch{}, Noticed: noon}
		down      = &googleapi.Error{Code: http.StatusServiceUnavailable}
		forbidden = &googleapi.Error{Code: http.StatusForbidden}
	)
	for name, tc := range map[string]struct {
		watch incident.Watch
		seen  Observation
		// want lists the changes, and ends in "again" if the job is to be looked at again.
		want string
	}{
		"a failure is diagnosed first": {seen: Observation{Job: failed}, want: "diagnose"},
		"a failure awaits late logs": {
			seen: Observation{Job: failed, Report: diagnosed}, want: "record failure, again",
		},
		"its logs have all come": {
			incident.Watch{Ended: noon.Add(-lateLogWindow)}, Observation{Job: failed, Report: diagnosed},
			"record failure",
		},
		"reading less undoes nothing": {
			seen: Observation{Job: failed, Report: partlyRead, Present: open(incident.Failure, failed)}, want: "again",
		},
		"an ignored failure": {
			seen: Observation{Job: failed, Report: diagnosed, Route: config.Route{Tier: config.Ignore}},
		},
		"a success": {seen: Observation{Job: batch(diagnostics.Done, hour)}, want: "succeed"},
		"a success whose steps count": {
			seen: Observation{Job: batch(diagnostics.Done, hour), Route: config.Route{CheckSteps: true}},
			want: "check-steps",
		},
		"a success without output": {
			seen: Observation{Job: batch(diagnostics.Done, hour), Route: config.Route{CheckSteps: true},
				Steps: diagnosed}, want: "recover, record no-output",
		},
		"the state trails the notice": {claimed, Observation{Job: batch(running, hour), PostedEarly: true}, "again"},
		"the notice was wrong": {
			seen: Observation{Job: batch(running, hour), Present: open(incident.Failure, failed)},
			want: "withdraw, again",
		},
		"cancelled early": {
			seen: Observation{Job: cancelled, Thresholds: diagnostics.Thresholds{Cancelled: 2 * hour}},
			want: "update-job",
		},
		"cancelled on a time-out": {
			seen: Observation{Job: cancelled, Thresholds: diagnostics.Thresholds{Cancelled: hour}, Report: diagnosed},
			want: "record failure, again",
		},
		"cancelled by a failed task": {
			launched, Observation{Job: cancelled, Report: diagnosed}, "record failure, again",
		},
		"cancelled while paused": {
			seen: Observation{Job: cancelled, Present: open(incident.Pause, batch(diagnostics.Paused, hour)),
				Report: diagnosed}, want: "record failure, again",
		},
		"paused by an error": {
			seen: Observation{Job: batch(diagnostics.Paused, hour), Report: diagnosed}, want: "record pause, again",
		},
		"paused by a person": {
			seen: Observation{Job: batch(diagnostics.Paused, hour), Report: unmeasured}, want: "again",
		},
		"overdue": {
			seen: Observation{Job: batch(running, hour), Thresholds: diagnostics.Thresholds{Runtime: hour},
				Report: diagnosed}, want: "record delay, again",
		},
		"no longer queued": {
			seen: Observation{
				Job: batch(running, hour), Present: open(incident.Delay, batch(diagnostics.Queued, hour)),
			},
			want: "recover, again",
		},
		"an leastEstablishedAge stream stops": {
			seen: Observation{Job: stream(diagnostics.Drained, 48*hour)}, want: "update-job, await-replacement",
		},
		"a young stream stops": {
			seen: Observation{Job: stream(diagnostics.Drained, hour)}, want: "update-job",
		},
		"a stalled stream stops": {
			seen: Observation{Job: stream(diagnostics.Drained, 48*hour), Present: open(incident.Stall, live)},
			want: "update-job",
		},
		"a quiet stream":             {seen: Observation{Job: live}},
		"an alert that is borne out": {alerted, Observation{Job: live, Report: degraded}, "record stall, again"},
		"an alert on a stream warming": {
			alerted, Observation{Job: stream(running, time.Minute), Report: degraded}, "again",
		},
		"an alert that cannot be tested": {alerted, Observation{Job: live, Report: unmeasured}, "record stall, again"},
		"a stream recovers": {seen: Observation{Job: live, Present: open(incident.Stall, live), Report: healthy},
			want: "recover, recover-predecessors, again"},
		"flowing, but over its ceiling": {incident.Watch{Lag: hour},
			Observation{Job: live, Present: open(incident.Stall, live), Report: healthy}, "record stall, again"},
		"Dataflow is down": {claimed, Observation{Err: down}, "again"},
		"Dataflow refuses": {
			claimed, Observation{Err: forbidden, Report: partlyRead}, "record unconfirmed, again",
		},
		"refused, and since resolved": {claimed,
			Observation{Err: forbidden, Present: open(incident.Unconfirmed, failed), IncidentClosed: true}, "dismiss"},
		"a task's job cannot be read": {launched, Observation{Err: forbidden}, "record-rejection"},
	} {
		tc.watch.Job.JobRef = failed.JobRef
		if got := summary(decide(tc.watch, tc.seen, noon)); got != tc.want {
			t.Errorf("%s: %q, want %q", name, got, tc.want)
		}
	}
}

func TestDecideWithoutAJobsID(t *testing.T) {
	named := diagnostics.Job{Name: "orders", StateChanged: noon}
	alert := incident.Watch{Job: named}
	alert.Job.State = diagnostics.Failed
	expired, task := alert, incident.Watch{Job: named, Launch: &incident.FailedLaunch{}}
	expired.Unreadable = noon.Add(-listingWait)
	for name, tc := range map[string]struct {
		watch  incident.Watch
		listed []diagnostics.Job
		want   string
	}{
		"an alert's job":         {alert, []diagnostics.Job{batch(diagnostics.Failed, time.Hour)}, "pass-on"},
		"not listed yet":         {alert, []diagnostics.Job{batch(diagnostics.Done, time.Hour)}, "again"},
		"never listed":           {expired, nil, "record unconfirmed"},
		"a task's cancelled job": {task, []diagnostics.Job{batch(diagnostics.Cancelled, time.Hour)}, "pass-on"},
		"only the task's retry": {
			task, []diagnostics.Job{batch(diagnostics.Running, -time.Minute)}, "record-rejection",
		},
		"a task that made no job": {incident.Watch{Launch: task.Launch}, nil, "record-rejection"},
	} {
		if got := summary(decide(tc.watch, Observation{Listed: tc.listed}, noon)); got != tc.want {
			t.Errorf("%s: %q, want %q", name, got, tc.want)
		}
	}
}

func summary(watch incident.Watch, changes []Change) string {
	var words []string
	for _, change := range changes {
		words = append(words, strings.TrimSpace(string(change.Action)+" "+string(change.Kind)))
	}
	if !watch.Due.IsZero() {
		words = append(words, "again")
	}
	return strings.Join(words, ", ")
}
