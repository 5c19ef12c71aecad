package bot

import (
	"database/sql"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
)

const damage = `{"cut off`

// keptCopies counts the copies of damaged rows that hold the whole of their text.
func (w *world) keptCopies() (n int) {
	driver := "sqlite"
	if strings.HasPrefix(w.config.Database, "postgres") {
		driver = "pgx"
	}
	db, err := sql.Open(driver, w.config.Database)
	w.must(err)
	defer db.Close()
	w.must(db.QueryRow(`SELECT count(*) FROM facts WHERE kind = 'unreadable' AND body LIKE $1`, "%"+damage).Scan(&n))
	return n
}

func TestADamagedRowCostsOnlyItselfAndIsReportedOnce(t *testing.T) {
	t.Parallel()
	for table, which := range map[string]string{
		"incidents": "TRUE", "occurrences": "TRUE", "reports": "TRUE", "events": "TRUE", "messages": "TRUE",
		"watches": "TRUE", "mutes": "TRUE", "handoffs": "TRUE", "facts": "TRUE", "notices": "TRUE",
		"requests": "body IS NOT NULL",
	} {
		t.Run(table, func(t *testing.T) {
			t.Parallel()
			storetest.Each(t, func(t *testing.T, database string) {
				w := emptyWorld(t, database, pagingSettings)
				w.start()
				job := w.fail("payments", missing("ledger"))
				w.pass(8 * time.Minute) // late logs have been read, and the page is yet to come
				w.ask("mute refunds any")
				w.ask("handoff")
				w.must(w.slack.Command(secondary, channel, "incidents"))
				w.publish(fakegoogle.StatusChange(job.Job))
				storetest.Exec(t, database, `UPDATE `+table+` SET body = '`+damage+`' WHERE `+which)

				w.fail("orders", missing("tariffs"))
				w.pass(15 * time.Minute)
				w.thread("orders failed", "tariffs")
				w.shows(w.thread("payments failed", "Incident #1"), "@U0PRIMARY, you are on call")
				w.shows(w.ask("note #1 still here"), "#1")
				w.shows(w.ask("timeline #1"), "still here")
				w.ask("handoff")
				w.succeed("payments")
				w.pass(2 * time.Hour)
				w.thread("✅ payments")

				w.thread("damaged row", table)
				counted := w.replicas[0].metrics.unreadable(table).Get()
				if kept := w.keptCopies(); kept == 0 || kept != int(counted) {
					t.Errorf("%d copies kept, and %v counted", kept, counted)
				}
			})
		})
	}
}

func TestAFailureIsPostedThoughItsWatchWasDamagedBeforeTheFirstLook(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.earlier("orders", "ledger") // so the sweep does not find it
	w.publish(fakegoogle.StatusChange(job.Job))
	w.must(w.replicas[0].lease.leader.watcher.TakeNotices(t.Context()))
	storetest.Exec(t, w.config.Database, `UPDATE watches SET body = '`+damage+`'`)
	w.pass(5 * time.Minute)
	w.thread("orders failed", "ledger")
}

func TestADatabaseThatOnlyReadsIsNotReady(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	ready := func() int {
		response := httptest.NewRecorder()
		w.replicas[0].handler().ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/readyz", nil))
		return response.Code
	}
	if ready() != http.StatusOK {
		t.Fatal("not ready at first")
	}
	for _, table := range []string{"lease", "facts"} {
		storetest.Exec(t, w.config.Database, `CREATE TRIGGER full_`+table+` BEFORE UPDATE ON `+table+
			` BEGIN SELECT RAISE(ABORT, 'database or disk is full'); END`)
	}
	w.tick(10*time.Minute, time.Minute)
	if status, oldest := ready(), w.oldestUndelivered(); status == http.StatusOK || oldest != 10*time.Minute {
		t.Errorf("while it is full: status %d, oldest %v", status, oldest)
	}
	storetest.Exec(t, w.config.Database, `DROP TRIGGER full_lease; DROP TRIGGER full_facts`)
	w.pass(time.Minute)
	if status, oldest := ready(), w.oldestUndelivered(); status != http.StatusOK || oldest != 0 {
		t.Errorf("afterwards: status %d, oldest %v", status, oldest)
	}
}

func TestADamagedPageRingsAgainAndCanBeAcknowledged(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.fail("payments", missing("ledger"))
	w.pass(12 * time.Minute)
	for _, table := range []string{"pages", "occurrences", "incidents"} {
		storetest.Exec(t, w.config.Database, `UPDATE `+table+` SET body = '`+damage+`'`)
	}
	w.pass(16 * time.Minute) // the incident is next read when its escalation is due
	w.pass(time.Minute)      // and each task that met a damaged row is tried again
	w.wantPings(primary, primary)
	w.thread("damaged row", "resolved in the pager by hand")
	w.shows(w.ask("ack all"), "#1 payments is yours")
	w.pass(time.Hour)
	w.hides(w.thread("👀 payments failed"), "nobody has acknowledged")
}
