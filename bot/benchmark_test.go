package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
	"github.com/flowmedic/flowmedic/diagnostics/redact/redacttest"
)

// crowd stores past incidents, spread over the last 90 days and 800 pipelines, and then open ones.
func (w *world) crowd(past, open int) {
	const batch = 2000
	for from := 0; from < past+open; from += batch {
		w.must(w.replicas[0].lease.leader.term.Write(w.t.Context(), "crowd", func(tx *store.Tx) {
			for i := from; i < min(from+batch, past+open); i++ {
				at := tuesday.Add(-time.Duration(past+open-i) * (90 * 24 * time.Hour / time.Duration(past+open)))
				pipeline := fmt.Sprint("a-pipeline-with-a-rather-long-name-", i%800)
				o := incident.Occurrence{
					ID: fmt.Sprint("job-", i), Kind: incident.Failure, Job: w.job(pipeline, "failed").Job,
					Pipeline: pipeline, At: at,
					Route: incident.Route{Name: "default", Channel: channel, Tier: incident.NotifyTier},
					Cause: incident.Cause{
						Key: fmt.Sprint(i), Rule: fmt.Sprint("rule-", i%60),
						Title:    redacttest.Text(fmt.Sprintf("A long title %0200d", i)),
						NextStep: redacttest.Text(fmt.Sprintf("A long fix %0300d", i)),
					},
				}
				if i < past {
					o.Outcome = []incident.Outcome{incident.Rerun, incident.Flaky}[i%2]
				}
				in := incident.New(tx.NextID(), o, at)
				o.Incident, in.Placement = in.ID, incident.InThread
				in.Join(o, true, tuesday)
				if in.LastNote = redacttest.Text(fmt.Sprintf("A long note %0300d", i)); i < past {
					in.End(incident.Resolved, at.Add(time.Minute))
				}
				tx.PutIncident(in)
				tx.PutOccurrence(o)
				thread := store.ThreadOf(store.IncidentThread, in.ID, channel)
				tx.Touch(thread, at, time.Time{})
				tx.SetPosted(thread.ID, at)
				tx.SetLink(thread.ID, "https://example.slack.com/archives/C0INCIDENTS/p1800000000000100")
			}
		}))
	}
}

// run answers a command and, for a handoff, renders the thread that it makes.
func (w *world) run(text string) {
	l, ctx := w.replicas[0].lease.leader, w.t.Context()
	w.serial++
	request := chat.Request{ID: fmt.Sprint("request-", w.serial), Kind: chat.Command, Team: fakeslack.Team,
		User: primary, Channel: channel, Text: redacttest.Text(text)}
	w.must(l.store.AddRequest(ctx, request, tuesday))
	w.must(l.commands.Answer(ctx, request.ID))
	if text != "handoff" {
		return
	}
	last, err := store.Query(ctx, l.store, "look", func(tx *store.Tx) incident.Handoff {
		return tx.LastHandoff(channel)
	})
	w.must(err)
	_, err = l.render(ctx, store.ThreadOf(store.HandoffThread, last.ID, channel))
	w.must(err)
}

func TestListsOfFiveHundredIncidentsFitInSlack(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.crowd(200, 500)
	w.shows(w.ask("incidents"), "500 open incidents", "Next (2 of 50)")
	w.ask("handoff")
	w.pass(time.Minute)
	w.shows(w.thread("Handoff", "500 open incidents"), "…and 440 more", "Runs still missing")
	w.hides(w.thread("Handoff"), "does not fit")
}

// BenchmarkLists times each list from the stored request to Slack's answer, with 500 open and 100,000 past incidents.
func BenchmarkLists(b *testing.B) {
	for name, database := range map[string]func(testing.TB) string{
		"sqlite": storetest.SQLite, "postgres": storetest.Postgres,
	} {
		b.Run(name, func(b *testing.B) {
			w := emptyWorld(b, database(b), "")
			w.slack.SetRateLimits(false)
			w.start()
			w.settle()
			w.crowd(100_000, 500)
			if name == "postgres" {
				storetest.Exec(b, w.config.Database, "VACUUM ANALYZE") // as autovacuum would have by now
			}
			for _, command := range []string{"incidents", "handoff", "status",
				"history a-pipeline-with-a-rather-long-name-7", "history typo", "mutes", "stats", "stats 90d"} {
				b.Run(command[:min(len(command), 12)], func(b *testing.B) {
					for b.Loop() {
						w.run(command)
					}
				})
			}
			if answers := w.slack.Private(primary); len(answers) == 0 {
				b.Error("nothing was answered")
			}
		})
	}
}
