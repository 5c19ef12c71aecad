package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact/redacttest"
)

var noon = time.Date(2027, time.March, 8, 12, 0, 0, 0, time.UTC)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, database string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), database)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func lead(t testing.TB, s *store.Store, holder string) *store.Term {
	t.Helper()
	lease, err := store.Query(t.Context(), s, "look", (*store.Tx).Lease)
	check(t, err)
	term, err := s.TakeLease(t.Context(), holder, lease)
	check(t, err)
	return term
}

// eachTx runs a test inside one transaction on each kind of database.
func eachTx(t *testing.T, test func(*testing.T, *store.Tx)) {
	storetest.Each(t, func(t *testing.T, database string) {
		check(t, lead(t, open(t, database), "test").Write(t.Context(), "test", func(tx *store.Tx) { test(t, tx) }))
	})
}

func TestOnlyTheLeaderWrites(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		first, second := open(t, database), open(t, database)
		old := lead(t, first, "first")
		seen, err := store.Query(t.Context(), second, "look", (*store.Tx).Lease)
		check(t, err)
		check(t, old.Write(t.Context(), "test", func(*store.Tx) {}))
		if _, err := second.TakeLease(t.Context(), "second", seen); !errors.Is(err, store.ErrDeposed) {
			t.Fatalf("a lease that was renewed was taken: %v", err)
		}

		current := lead(t, second, "second")
		err = old.Write(t.Context(), "test", func(tx *store.Tx) { tx.PutWatch(incident.Watch{ID: "w", Noticed: noon}) })
		watch, _ := store.Query(t.Context(), second, "look", func(tx *store.Tx) incident.Watch { return tx.Watch("w") })
		if !errors.Is(err, store.ErrDeposed) || watch.ID != "" {
			t.Fatalf("the old leader wrote %q: %v", watch.ID, err)
		}
		check(t, current.Resign(t.Context()))
		if lease, _ := store.Query(t.Context(), first, "look", (*store.Tx).Lease); lease.Holder != "" {
			t.Errorf("%q holds the lease after resigning", lease.Holder)
		}
	})
}

func TestAnErrorRollsEverythingBack(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		term := lead(t, open(t, database), "test")
		err := term.Write(t.Context(), "test", func(tx *store.Tx) {
			tx.PutWatch(incident.Watch{ID: "before", Noticed: noon})
			tx.AddEvent(404, incident.Event{})
			tx.PutWatch(incident.Watch{ID: "after", Noticed: noon})
		})
		if err == nil {
			t.Fatal("an event was added to no incident")
		}
		check(t, term.Read(t.Context(), "test", func(tx *store.Tx) {
			if kept := tx.Watch("before").ID + tx.Watch("after").ID; kept != "" {
				t.Errorf("kept %q", kept)
			}
		}))
	})
}

// takeOneOfEach wants exactly one notice, which it takes, and one request, both waiting since noon.
func takeOneOfEach(t *testing.T, tx *store.Tx, request chat.Request) {
	t.Helper()
	if got := tx.Backlog(noon).Oldest; !got.Equal(noon) {
		t.Errorf("the oldest work is from %v", got)
	}
	if taken := tx.TakeNotices(10); len(taken) != 1 || tx.HasNotices() {
		t.Errorf("took %v", taken)
	}
	if got := tx.Request(request.ID).Text; got != request.Text || len(tx.Requests()) != 1 {
		t.Errorf("stored %q", got)
	}
}

func TestInboxesDropRedeliveries(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		s := open(t, database)
		term := lead(t, s, "test")
		request := chat.Request{ID: "r1",
			Text: redacttest.Text("note '); DROP TABLE requests; -- \x00")}
		for range 2 {
			check(t, s.AddNotice(t.Context(), "m1", notice.Notice{Kind: notice.ErrorLogged}, noon))
			check(t, s.AddRequest(t.Context(), request, noon))
		}
		check(t, term.Write(t.Context(), "test", func(tx *store.Tx) {
			takeOneOfEach(t, tx, request)
			if !tx.ApplyRequest("r1") || tx.ApplyRequest("r1") {
				t.Error("the request does not apply exactly once")
			}
			tx.FinishRequest("r1")
		}))
		check(t, s.AddRequest(t.Context(), request, noon))
		check(t, s.Read(t.Context(), "test", func(tx *store.Tx) {
			if waiting := tx.Requests(); len(waiting) > 0 || !tx.Backlog(noon).Oldest.IsZero() {
				t.Errorf("%v is waiting again", waiting)
			}
		}))
	})
}

func TestAThreadThatChangesDuringDeliveryStaysDue(t *testing.T) {
	eachTx(t, func(t *testing.T, tx *store.Tx) {
		old, fresh := store.ThreadOf(store.IncidentThread, 1, "C1"), store.ThreadOf(store.IncidentThread, 2, "C1")
		tx.Touch(old, noon, noon.Add(-time.Minute))
		tx.SetPosted(old.ID, noon)
		tx.Touch(old, noon, noon.Add(time.Hour))
		tx.Touch(fresh, noon, noon)
		due := tx.DueThreads("C1", noon)
		if len(due) != 2 || due[0].ID != fresh.ID {
			t.Fatalf("due: %v", due)
		}
		tx.Touch(old, noon, noon)
		for _, thread := range due {
			tx.Delivered(thread, time.Time{}, noon, noon.Add(time.Second))
		}
		if due := tx.DueThreads("C1", noon.Add(time.Second)); len(due) != 1 || due[0].ID != old.ID {
			t.Errorf("still due: %v", due)
		}
	})
}

func addIncident(
	tx *store.Tx, pipeline string, opened time.Time, state incident.State, outcome incident.Outcome,
) incident.Incident {
	o := incident.Occurrence{
		Pipeline: pipeline, At: opened, Route: incident.Route{Channel: "C1", Tier: incident.PageTier},
		Cause:    incident.Cause{Key: pipeline, Rule: "rule-" + pipeline},
		Job:      diagnostics.Job{JobRef: diagnostics.JobRef{Project: "shop"}, State: diagnostics.Failed},
		Progress: incident.Progress{Outcome: outcome},
	}
	in := incident.New(tx.NextID(), o, opened)
	o.ID, o.Incident = store.ThreadID("job", in.ID), in.ID
	in.Join(o, true, opened)
	if state != incident.Open {
		in.End(state, opened.Add(time.Hour))
	}
	tx.PutIncident(in)
	tx.PutOccurrence(o)
	tx.PutReport(o.ID, redacttest.Report(diagnostics.Report{Verdict: diagnostics.Inconclusive}))
	tx.AddEvent(in.ID, incident.Event{Action: incident.WasOpened})
	thread := store.ThreadOf(store.IncidentThread, in.ID, "C1")
	tx.Touch(thread, opened, opened)
	tx.PutMessage(thread.ID, store.Message{Part: "root", TS: o.ID})
	tx.Delivered(tx.Thread(thread.ID), time.Time{}, opened, opened)
	return in
}

func TestPruneKeepsWhatIsOpenOrRecent(t *testing.T) {
	eachTx(t, func(t *testing.T, tx *store.Tx) {
		const retention = 90 * 24 * time.Hour
		long := noon.Add(-2 * retention)
		expired := addIncident(tx, "expired", long, incident.Resolved, incident.Rerun)
		kept := []incident.Incident{addIncident(tx, "open", long, incident.Open, ""),
			addIncident(tx, "recent", noon.Add(-48*time.Hour), incident.Resolved, incident.Rerun)}
		tx.PutWatch(incident.Watch{ID: "idle", Noticed: long})
		tx.PutWatch(incident.Watch{ID: "due", Noticed: long, Due: noon})
		if tx.Prune(retention, noon) {
			t.Error("more to prune")
		}
		left := func(in incident.Incident) []bool {
			return []bool{
				tx.Incident(in.ID).ID != 0, tx.Occurrence(in.ShownID).ID != "", tx.Report(in.ShownID).Verdict != "",
				len(tx.Timeline(in.ID)) > 0, tx.ThreadAt("C1", in.ShownID).ID != "",
			}
		}
		if slices.Contains(left(expired), true) || tx.Watch("idle").ID != "" {
			t.Errorf("left of the expired incident: %v", left(expired))
		}
		if slices.Contains(append(left(kept[0]), left(kept[1])...), false) || tx.Watch("due").ID == "" {
			t.Errorf("left of the others: %v, %v", left(kept[0]), left(kept[1]))
		}
	})
}

func TestStats(t *testing.T) {
	eachTx(t, func(t *testing.T, tx *store.Tx) {
		addIncident(tx, "orders", noon.Add(-30*24*time.Hour), incident.Resolved, incident.Flaky)
		addIncident(tx, "orders", noon, incident.Resolved, incident.Flaky)
		addIncident(tx, "orders", noon, incident.Open, "")
		unknown := addIncident(tx, "stock", noon, incident.Open, "")
		unknown.Cause.Rule, unknown.Correction = "", redacttest.Text("a full disk")
		tx.PutIncident(unknown)

		stats := tx.Stats("C1", noon.Add(-time.Hour))
		if stats.Incidents != 3 || stats.Diagnosed != 2 || stats.Wrong != 1 ||
			stats.Causes[0] != (incident.Count{Name: "rule-orders", N: 2}) ||
			!slices.Equal(stats.Pipelines, []incident.Count{{Name: "orders", N: 2}, {Name: "stock", N: 1}}) ||
			!slices.Equal(stats.Flaky, []incident.Count{{Name: "orders", N: 1}}) {
			t.Errorf("stats: %+v", stats)
		}
		if other := tx.Stats("C2", time.Unix(0, 0)); other.Incidents > 0 || len(other.Pipelines) > 0 {
			t.Errorf("another channel's stats: %+v", other)
		}
	})
}

func TestANewerSchemaIsRefused(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		open(t, database)
		storetest.Exec(t, database, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		if _, err := store.Open(t.Context(), database); err == nil || !strings.Contains(err.Error(), "version 999") {
			t.Errorf("error: %v", err)
		}
	})
}

func TestReplicasCanStartTogether(t *testing.T) {
	storetest.Each(t, func(t *testing.T, database string) {
		var replicas errgroup.Group
		for range 3 {
			replicas.Go(func() error {
				s, err := store.Open(t.Context(), database)
				if err != nil {
					return err
				}
				return s.Close()
			})
		}
		check(t, replicas.Wait())
	})
}

func TestSQLitePaths(t *testing.T) {
	odd := filepath.Join(t.TempDir(), "on call #1 100%.db")
	lead(t, open(t, odd), "test")
	if info, err := os.Stat(odd); err != nil || info.Size() == 0 {
		t.Errorf("%s is not the database: %v", odd, err)
	}
	text := filepath.Join(t.TempDir(), "notes.txt")
	notes := strings.Repeat("not a database\n", 100)
	check(t, os.WriteFile(text, []byte(notes), 0o600))
	_, err := store.Open(t.Context(), text)
	if after, _ := os.ReadFile(text); err == nil || string(after) != notes {
		t.Errorf("a text file was opened or changed: %v", err)
	}
}
