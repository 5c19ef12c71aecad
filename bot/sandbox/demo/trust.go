package demo

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

// These stories show a stream that is not replaced, a held page, a partly rerun backfill and an outage.

func (s *script) cancelledStream() []json.RawMessage {
	const subscription = "projects/" + project + "/subscriptions/card-events"
	job := s.runningStream("fraud-scores")
	job.State, job.StateChanged, job.Sources = diagnostics.Cancelled, s.now, []string{subscription}
	s.google.PutSubscription(fakegoogle.Subscription{
		Name: subscription, Oldest: job.StateChanged, Retention: 24 * time.Hour,
	})
	return []json.RawMessage{s.putWithStateNotice(job)}
}

func (s *script) heldPage() []json.RawMessage {
	failed := s.job(s.datedName("invoices-send", 0), diagnostics.Failed, 8*time.Minute, time.Minute)
	failed.Lines = []events.Line{jobError(`org.postgresql.util.PSQLException: ERROR: deadlock detected
	at org.postgresql.core.v3.QueryExecutorImpl.receiveErrorResponse(QueryExecutorImpl.java:2713)
	at com.example.invoices.MarkSentFn.processElement(MarkSentFn.java:64)`)}
	retry := s.job(failed.Name, diagnostics.Running, 20*time.Second, 0)
	s.google.Put(retry)
	s.afterwards = func() []json.RawMessage { return []json.RawMessage{fakegoogle.StatusChange(retry.Job)} }
	return []json.RawMessage{s.putWithStateNotice(failed)}
}

func (s *script) backfill() (notifications []json.RawMessage) {
	run := func(daysAgo int, state diagnostics.State, ran time.Duration) fakegoogle.Job {
		job := s.job("ledger-backfill", state, ran, 0)
		job.SDK.Language = diagnostics.Python
		job.Options["run_date"] = s.now.AddDate(0, 0, -daysAgo).Format(time.DateOnly)
		return job
	}
	for daysAgo := 12; daysAgo > 9; daysAgo-- {
		job := run(daysAgo, diagnostics.Failed, 20*time.Minute)
		job.Lines = []events.Line{jobError(`Traceback (most recent call last):
  File "/template/ledger.py", line 31, in process
    yield to_entry(row["cost_centre"], row["amount"])
KeyError: 'cost_centre'`)}
		notifications = append(notifications, s.putWithStateNotice(job))
	}
	s.afterwards = func() []json.RawMessage {
		return []json.RawMessage{s.putWithStateNotice(run(11, diagnostics.Done, time.Minute))}
	}
	return notifications
}

// outage fails jobs all over another region.
func (s *script) outage() (notifications []json.RawMessage) {
	for i, pipeline := range []string{"catalog", "reviews", "shipping", "suppliers", "tax", "wishlists"} {
		job := s.job(s.datedName("us-"+pipeline, 0), diagnostics.Failed, 4*time.Minute, 0)
		job.Region, job.Lines = "us-east1", []events.Line{jobError("Workflow failed.")}
		if i%3 == 0 {
			job.Lines[0].Text = fmt.Sprintf(
				"Workflow failed. Causes: Internal Issue (5b1e07c2a9d34f%02d): 63963027:24514", i)
		}
		notifications = append(notifications, s.putWithStateNotice(job))
	}
	return notifications
}
