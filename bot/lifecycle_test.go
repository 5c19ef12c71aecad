package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
)

// pagingSettings has a rota whose shifts change daily at 09:00 in Berlin, and pages for payments.
const pagingSettings = `
defaults: {rota: data}
routes:
  - {name: money, match: {job: "payments*"}, tier: page, retry_window: 10m, escalate_after: 15m}
rotas:
  data: {time_zone: Europe/Berlin, start: "2027-03-22 09:00", shift: 1d, people: [U0PRIMARY, U0SECONDARY]}
`

func (w *world) submit(user string, message fakeslack.Message, button, text string) fakeslack.Message {
	w.t.Helper()
	w.must(w.slack.Click(user, message, button))
	w.must(w.slack.Submit(user, map[string]string{"text": text}))
	return w.answer(user)
}

func TestAnHourlyFailureIsOneThreadWithACount(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	var ids []string
	for range 8 {
		ids = append(ids, w.fail("orders"+w.clock.Now().Format("-20060102-1504"), traceback("KeyError: 'sku'")).ID)
		w.pass(time.Hour)
	}
	thread := w.thread("orders failed", "8 jobs")
	w.shows(thread, ids...)
	w.shows(thread.Replies[0], ids[7])
	if len(thread.Replies) != 2 {
		t.Errorf("%d replies", len(thread.Replies))
	}
	w.wantPings()

	w.fail("refunds", traceback("KeyError: 'sku'"))
	w.fail("orders", missing("ledger"))
	w.pass(5 * time.Second)
	w.wantThreads(3) // another pipeline's own code, and a new cause
}

func TestClicksAtOnceAndRedeliveriesAreHarmless(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"))
	w.settle()
	stale := w.thread("orders").Root
	w.click(primary, stale, "Acknowledge")
	w.must(w.slack.Redeliver())
	w.shows(w.click(secondary, stale, "Acknowledge"), "@U0PRIMARY has just acknowledged")
	if thread := w.thread("Owner: @U0PRIMARY"); strings.Count(thread.String(), "is on it") != 1 {
		t.Errorf("acknowledged more than once:\n%s", thread)
	}
	w.click(secondary, w.thread("orders").Root, "Take over")
	w.thread("Owner: @U0SECONDARY")

	w.submit(primary, stale, "Resolve", "Pinned <!channel> ledger 2.1")
	w.shows(w.submit(secondary, stale, "Resolve", ""), "already resolved by @U0PRIMARY")
	w.thread("✅", "Pinned <!channel> ledger 2.1", "Resolved by @U0PRIMARY")
	w.shows(w.ask("timeline #1"), "Opened for orders", "@U0PRIMARY is on it", "@U0SECONDARY is on it",
		"@U0PRIMARY resolved this", "03:00")
	if slices.Contains(w.slack.Pings(channel), "channel") {
		t.Error("a note pinged the channel")
	}
}

func TestARelapseReopensAndALaterOneQuotesTheFix(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"))
	w.settle()
	w.ask("resolve orders restarted it")
	w.pass(time.Hour)
	w.fail("orders", missing("ledger"))
	w.pass(5 * time.Second)
	thread := w.thread("🔴")
	if last := thread.Replies[len(thread.Replies)-2:]; !last[0].Broadcast && !last[1].Broadcast {
		t.Error("the relapse is not shown in the channel")
	}
	w.ask("resolve 1 added ledger to the Dockerfile")
	w.pass(24 * time.Hour)
	w.fail("refunds", missing("ledger"))
	w.settle()
	again := w.thread("refunds failed", "Seen before", "added ledger to the Dockerfile")
	if !strings.Contains(string(again.Root.Blocks), strings.ReplaceAll(thread.Root.TS, ".", "")) {
		t.Errorf("no link to the earlier thread: %s", again.Root.Blocks)
	}
}

func TestTuesdaysSuccessDoesNotLoadMondaysData(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders-20270322", missing("ledger"))
	w.pass(24 * time.Hour)
	w.succeed("orders-20270323")
	w.pass(5 * time.Minute)
	w.thread("🔴", "Later runs succeed; this one was never rerun")
	w.ask("handoff")
	w.shows(w.thread("Handoff"), "Runs still missing", "orders-20270322")
	w.succeed("orders-20270322")
	w.pass(5 * time.Minute)
	w.shows(w.thread("✅", "Resolved itself"), "rerun with success")
}

func TestAPageWaitsForTheRetryWindowAndEscalatesToTheBackupAndThenEveryone(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.fail("payments", missing("ledger"))
	w.tick(9*time.Minute, time.Minute)
	w.thread("payments failed", "Pages on-call")
	w.wantPings()
	w.tick(2*time.Minute, time.Minute)
	w.wantPings(primary)
	w.tick(15*time.Minute, time.Minute)
	w.wantPings(primary, secondary)
	w.pass(3 * time.Hour)
	w.wantPings(primary, secondary, "channel")
	last := w.thread("nobody has acknowledged incident #1").Root
	if !strings.Contains(string(last.Blocks), strings.ReplaceAll(w.thread("payments failed").Root.TS, ".", "")) {
		t.Errorf("the call for everyone does not link the thread: %s", last.Blocks)
	}
}

func TestNobodyIsPagedIfARetrySucceedsOrSomeoneIsOnIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.fail("payments-eu", traceback("KeyError: 'iban'"))
	w.fail("payments-us", traceback("KeyError: 'iban'"))
	w.settle()
	w.askIn(channel, secondary, "ack payments-us")
	w.tick(9*time.Minute+30*time.Second, 10*time.Second)
	w.succeed("payments-eu") // seconds before the page, and after the last regular sweep
	w.tick(time.Minute, time.Second)
	w.pass(time.Hour)
	w.shows(w.thread("✅", "payments-eu"), "flaky")
	w.wantPings(secondary) // their own acknowledgement
	w.shows(w.ask("stats"), "2 incidents", "Flaky", "1  payments-eu")
}

func TestAPageTierPipelineJoiningIsAnnounced(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.fail("orders", missing("ledger"))
	w.pass(time.Minute)
	w.fail("payments-eu", missing("ledger"))
	w.fail("payments-us", missing("ledger"))
	w.pass(time.Minute)
	if whole := w.thread("3 pipelines").String(); strings.Count(whole, "Now also hit") != 1 {
		t.Errorf("not one announcement:\n%s", whole)
	}
	w.pass(10 * time.Minute)
	w.wantPings(primary)
}

func TestAMuteCoversOnePipelineAndCauseAndExpires(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.fail("payments", missing("ledger"))
	w.settle()
	w.click(secondary, w.thread("payments").Root, "Mute > For 4 hours")
	w.thread("Muted until")
	w.ask("resolve #1")
	w.pass(3 * time.Hour)
	w.fail("payments", missing("ledger"))
	w.pass(30 * time.Minute)
	w.wantThreads(1)
	w.shows(w.ask("incidents"), "#2", "muted")
	w.shows(w.ask("mutes"), "payments", "@U0SECONDARY")

	w.fail("payments", missing("tariffs"))
	w.settle()
	w.ask("ack #3")
	w.wantThreads(2)

	w.tick(35*time.Minute, time.Minute)
	w.shows(w.thread("🔴", "#2"), "you are on call")
	w.shows(w.ask("mutes"), "Nothing is muted")
}

func TestUnmutingPostsWhatWasHeldBack(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.shows(w.ask("mute Orders for 2 hours any"), "orders, any cause")
	w.shows(w.ask("mute all 90d"), "at most 30 days")
	w.fail("orders-20270323", missing("ledger"))
	w.pass(time.Minute)
	w.wantThreads(0)
	w.click(primary, w.ask("mutes"), "Unmute")
	w.thread("orders failed")
}

func TestRoutes(t *testing.T) {
	t.Parallel()
	const partners, growth = "C0PARTNERS", "C0GROWTH"
	w := emptyWorld(t, storetest.SQLite(t), `
routes:
  - {name: scratch, match: {job: "tmp-*"}, tier: ignore}
  - {name: nightly, match: {job: "backfill*"}, tier: digest}
  - {name: growth, match: {labels: {team: growth}}, channel: C0GROWTH, runbook: "https://wiki.example.com/growth"}
  - {name: partners, match: {job: "feed*"}, channel: C0PARTNERS}
  - {name: health, match: {job: "claims*"}, quote_logs: false}
`)
	w.slack.SetChannel(fakeslack.Channel{ID: partners, Name: "partners", Shared: true})
	w.slack.SetChannel(fakeslack.Channel{ID: growth, Name: "growth"})
	w.start()
	labelled := w.job("signups", "failed", missing("funnel"))
	labelled.Labels = map[string]string{"team": "growth"}
	w.announce(labelled)
	for _, name := range []string{"tmp-try", "backfill", "feed", "claims"} {
		w.fail(name, missing("secret_"+strings.TrimPrefix(name, "tmp-")))
	}
	w.pass(time.Minute)

	w.shows(w.slack.Threads(growth)[0], "funnel", "Runbook")
	w.shows(w.slack.Threads(partners)[0], "feed failed", "module")
	w.wantThreads(1)
	w.ask("handoff")
	w.shows(w.thread("Handoff"), "backfill", "secret_backfill", "claims")
	w.askIn(partners, primary, "handoff")
	for _, text := range []string{"diagnose feed", "logs feed", "incidents", "history feed", "wrong #4 a typo"} {
		w.askIn(partners, primary, text)
	}
	w.ask("diagnose claims")
	everything := w.slack.Transcript(channel) + w.slack.Transcript(partners) + fmt.Sprint(w.slack.Private(primary))
	for _, hidden := range []string{"secret_feed", "secret_claims", "tmp-try", "signups"} {
		if strings.Contains(everything, hidden) {
			t.Errorf("%q is shown", hidden)
		}
	}
}

func TestAnIdleIncidentIsArchivedVisibly(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"))
	w.settle()
	w.tick(6*24*time.Hour, 24*time.Hour)
	w.ask("note #1 waiting for the vendor")
	w.tick(6*24*time.Hour, 24*time.Hour)
	w.thread("🔴", "orders")
	w.tick(2*24*time.Hour, 24*time.Hour)
	w.shows(w.thread("🗄️", "Archived"), "never resolved")
}

func TestAWrongDiagnosisIsRecordedWithItsEvidence(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"),
		traceback("ValueError: row {'email': 'buyer@example.com'} via https://etl:hunter2hunter2@db"))
	w.settle()
	w.submit(primary, w.thread("orders").Replies[0], "Wrong diagnosis", "the image tag was stale")
	thread := w.thread("the image tag was stale")
	i := slices.IndexFunc(thread.Replies, func(m fakeslack.Message) bool { return m.File != nil })
	if i < 0 {
		t.Fatal("no file")
	}
	if file := string(thread.Replies[i].File.Content); !strings.Contains(file, "ledger") ||
		strings.Contains(file, "hunter2") || strings.Contains(file, "buyer@") {
		t.Errorf("the evidence:\n%s", file)
	}
	w.shows(w.ask("stats 24h"), "marked wrong: 1 (100%)")
}
