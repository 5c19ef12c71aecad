package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

func TestAResolutionCanBeUndone(t *testing.T) {
	t.Parallel()
	w := fourIncidents(t)
	w.shows(w.click(primary, w.ask("resolve all quota raised"), "Reopen"), "#4 search is open again")
	w.wantResolved("")
	w.ask("resolve 1 2 3")
	for _, typed := range []string{"reopen", "reopen all"} {
		question := w.ask(typed)
		w.shows(question, "Which incident?", "#3 stock")
		w.hides(question, "#4")
	}
	w.shows(w.mentionIn("search", "re-open 3 still broken"), "#3 stock is open again")
	w.shows(w.thread("👀 stock failed"), "reopened this", "still broken")
	w.shows(w.ask("reopen search"), "is open already")
	w.succeed("stock") // its run is awaited again
	w.pass(5 * time.Minute)
	w.thread("✅ stock failed", "Resolved itself")
}

func TestASecondResolversFixIsUnderTheirOwnName(t *testing.T) {
	t.Parallel()
	w := fourIncidents(t)
	root := w.thread("orders failed").Root
	w.submit(primary, root, "Resolve", "restarted it")
	w.submit(secondary, root, "Resolve", "pinned the image")
	thread := w.thread("orders failed", "pinned the image\nFix given by @U0SECONDARY", "Resolved by @U0PRIMARY")
	w.shows(thread, "@U0PRIMARY resolved this. What fixed it: restarted it")
	w.ask("handoff")
	w.shows(w.thread("Handoff"), "pinned the image · Fix given by @U0SECONDARY")
}

func TestRerunCountsASuccessOnlyOnceItsDifferenceIsShown(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"))
	w.settle()
	w.shows(w.ask("rerun orders"), "no later success", "does not launch jobs")
	success := w.job("orders", diagnostics.Done)
	success.Created, success.Options = w.clock.Now().Add(-time.Second), map[string]string{"input": "gs://shop-in/fixed"}
	w.google.Put(success)
	w.pass(5 * time.Minute)

	offer := w.ask("rerun orders")
	w.shows(offer, "does not launch jobs", "gs://shop-in/fixed")
	w.shows(w.ask("rerun 1 2027-03-22_00_00_00-1"), "no failed run left")
	root := w.thread("🔴 orders failed").Root
	w.shows(w.click(primary, offer, "Count as the rerun"), "is resolved")
	w.shows(w.thread("✅ orders failed"), "counted job "+success.ID)
	w.shows(w.click(secondary, root, "Count as the rerun"), "already resolved")
}

func TestAnOwnerCanAcknowledgeWhatAHandoffGaveThem(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.fail("payments", missing("ledger"))
	w.settle()
	w.ask("handoff")
	w.click(secondary, w.thread("Handoff").Root, "Accept handoff")
	w.shows(w.ask("incidents"), "@U0SECONDARY, not acknowledged")
	w.shows(w.askIn(channel, secondary, "ack 1"), "is yours.")
	w.shows(w.askIn(channel, secondary, "ack 1"), "is yours already")
	w.pass(time.Hour)
	w.hides(w.thread("👀 payments"), "you are on call")
}

func TestOnePipelinesNameDoesNotCloseOthersRuns(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"))
	w.fail("refunds", missing("ledger"))
	w.pass(time.Minute)
	question := w.ask("resolve orders pinned it")
	w.shows(question, "Nothing was changed", "refunds")
	w.thread("🔴 2 pipelines")
	w.click(primary, question, "All of it")
	w.thread("✅ 2 pipelines", "pinned it")
}

func TestCommandsOnAnOutage(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	for i := range 6 {
		w.fail(fmt.Sprint("feed-", string(rune('a'+i))))
		w.pass(5 * time.Second)
	}
	w.pass(time.Minute)
	outage := func(text string) fmt.Stringer {
		w.must(w.slack.Mention(primary, channel, w.thread("in trouble at once").Root.TS, text))
		return w.answer(primary)
	}
	w.shows(outage("diagnose"), "Which job?", "feed-a", "feed-f")
	w.shows(outage("history"), "Which pipeline?", "feed-c")
	w.shows(outage("mute feed-b 1h"), "Muted feed-b")
	w.shows(outage("unmute"), "Unmuted feed-b")
	outage("export")
	replies := w.thread("in trouble at once").Replies
	w.shows(exported(replies[len(replies)-1].File.Content),
		"6 pipelines in trouble at once", "feed-e failed: cause not")

	w.click(primary, w.ask("resolve feed-a restarted"), "Separate it")
	w.thread("👀 feed-a failed")
	w.ask("resolve feed-a restarted")
	w.thread("✅ feed-a failed")
	w.thread("5 pipelines in trouble at once", "[Acknowledge]")
	outage("open feed-b feed-c")
	w.thread("3 pipelines in trouble at once")
}

func TestCommandsOnAnIncidentWithoutAJob(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "expect: [{pipeline: clicks, running: true}]")
	w.pass(time.Hour)
	w.thread("clicks is not running")
	w.shows(w.ask("diagnose #1"), "🔎")
	w.shows(w.ask("health #1"), "has no job to look at", "health clicks")
	w.shows(w.ask("history 1"), "clicks is not running")
	w.shows(w.ask("export clicks"), "attached")
	w.shows(w.ask("mute clicks"), "Muted clicks")
	w.shows(w.ask("wrong 1 it was renamed"), "has your correction")
}
