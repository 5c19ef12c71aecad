package bot

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/oncall"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakepager"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
	"github.com/flowmedic/flowmedic/diagnostics"
)

var release = flag.String("release", "", "write testdata/schema-`N`.db, for a schema that is being released")

// released is when each checked-in database was last written to.
var released = tuesday.Add(6 * time.Hour)

// fill gives a database something of everything that a team would miss.
func fill(t *testing.T, database string) {
	w := emptyWorld(t, database, pagingSettings)
	bot := w.start()
	w.pass(time.Minute)
	w.succeed("stock-20270322")
	w.fail("refunds", missing("tariffs"))
	w.fail("payments-20270323", missing("ledger"))
	w.fail("stock-20270323", traceback("KeyError: 'sku'"))
	w.pass(15 * time.Minute)
	for _, command := range []string{
		"resolve refunds pinned tariffs", "ack payments", "note payments rebuilding the image",
		"wrong stock the feed lost a column", "mute stock 7d", "oncall <@" + primary + "> 3d",
	} {
		w.ask(command)
	}
	w.pass(released.Sub(w.clock.Now()))
	w.bury(bot)
}

func TestEachReleasedDatabaseOpensWhole(t *testing.T) {
	t.Parallel()
	if *release != "" {
		database := storetest.SQLite(t)
		fill(t, database)
		storetest.Exec(t, database, "VACUUM INTO 'testdata/schema-"+*release+".db'")
	}
	files, err := filepath.Glob("testdata/schema-*.db")
	if err != nil || len(files) == 0 {
		t.Fatalf("no released database: %v", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			database := storetest.SQLite(t)
			w := emptyWorld(t, database, pagingSettings)
			content, err := os.ReadFile(file)
			w.must(err)
			w.must(os.WriteFile(database, content, 0o600))
			w.clock.Advance(released.Sub(tuesday))
			w.start()
			w.pass(time.Minute)
			w.wantThreads(0) // what was posted is not posted again

			for command, want := range map[string][]string{
				"incidents": {"2 open incidents", "module ledger is not installed", "@U0PRIMARY", "page tier",
					"rebuilding the image", "the feed lost a column", "muted"},
				"timeline payments": {"Opened", "Paged @U0PRIMARY", "@U0PRIMARY is on it", "rebuilding the image"},
				"history stock":     {"stock-20270323", "the feed lost a column", "succeeded"},
				"mutes":             {"stock", "until Mar 30"},
				"oncall":            {"On call now: @U0PRIMARY, until Mar 26"},
				"stats":             {"3 incidents", "marked wrong: 1"},
			} {
				w.shows(w.askIn(channel, "U0ASKS"+command[:5], command), want...)
			}

			// The stored report, run and fix all still serve.
			w.fail("refunds", missing("tariffs"))
			w.succeed("payments-20270323")
			w.pass(2 * time.Minute)
			w.thread("refunds failed", "Seen before", "pinned tariffs")
			w.shows(w.thread("✅ payments failed", "Resolved itself"), "No module named 'ledger'")
		})
	}
}

func TestAlertsThatAreRingingSurviveTheUpgradeFromSchema1(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		w := emptyWorld(t, database, pagerSettings)
		rows, err := os.ReadFile("testdata/schema-1-ringing.sql")
		w.must(err)
		storetest.MigrateTo(t, database, "store/migrations", 1)
		storetest.Exec(t, database, string(rows))
		money := oncall.NewPagerDuty(w.pager.URL, config.Secret(fakepager.Key("money")))
		for _, sent := range []oncall.Event{
			{Action: oncall.Trigger, DedupKey: "flowmedic-C0INCIDENTS-1-1805770800"},
			{Action: oncall.Trigger, DedupKey: "flowmedic-C0INCIDENTS-2-1805770860"},
			{Action: oncall.Acknowledge, DedupKey: "flowmedic-C0INCIDENTS-2-1805770860"},
		} {
			w.must(money.Send(t.Context(), sent))
		}
		w.clock.Advance(9 * time.Minute)
		w.start()
		w.minutes(1)
		w.wantAlerts("money", "triggered", "acknowledged")
		if said := w.slack.Transcript(channel); strings.Contains(said, "you are on call") {
			t.Errorf("a page was repeated:\n%s", said)
		}
		w.shows(w.ask("incidents"), "3 open incidents", "run_date=2027-03-22", "stock")

		w.minutes(11)
		w.wantAlerts("billing", "triggered") // the page that the acknowledgement had swallowed
		w.shows(w.thread("payments-eu failed"), "@U0SECONDARY, as backup")

		w.end("payments-eu", diagnostics.Done, options{"run_date": "2027-03-22", "pipelineProtoHash": "b2"})
		w.ask("resolve #2")
		w.wantAlerts("money", "resolved", "resolved")
		w.end("stock", diagnostics.Done, options{})
		w.shows(w.ask("incidents"), "No incident is open")
	})
}
