package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

func TestExplainGivesNoAllClear(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.earlier("orders-20270322", "ledger")
	for i, typed := range []string{job.Name, job.ID, "<" + job.ConsoleURL() + ">", "“orders”"} {
		w.shows(w.askIn(channel, fmt.Sprint("U0ASKER", i), "explain "+typed), "module ledger")
	}
	for _, typed := range []string{"what is going on", `File "/app/steps.py", line 12, in process`, "200 OK", "hi"} {
		answer := w.ask("explain " + typed)
		w.hides(answer, "No problem found", "🟢")
		w.shows(answer, "/dataflow ")
	}
	for _, typed := range []string{"Orders", "what is up with " + job.ID + "?"} {
		w.shows(w.click(primary, w.ask("explain "+typed), "This one"), "module ledger")
	}
}

func TestSharingSaysWhenItCannotPost(t *testing.T) {
	t.Parallel()
	for name, unusable := range map[string]fakeslack.Channel{
		"not joined": {ID: channel, NotJoined: true}, "read-only": {ID: channel, ReadOnly: true},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, "")
			answer := w.ask("incidents")
			w.slack.SetChannel(unusable)
			w.shows(w.click(primary, answer, "Share with the channel"), "Not shared", "cannot post here")
			w.slack.SetChannel(fakeslack.Channel{ID: channel})
			w.pass(10 * time.Minute)
			w.wantThreads(0)
			w.click(primary, answer, "Share with the channel")
			w.thread("No incident is open", "Shared by")
		})
	}
}

func TestACorrectionReplacesTheRejectedCauseEverywhere(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.fail("orders", missing("ledger"))
	w.settle()
	rule := w.stored(1).Cause.Rule
	w.submit(primary, w.thread("orders").Replies[0], "Wrong diagnosis", "the wrong image tag")
	shown := []fmt.Stringer{w.thread("orders").Root, w.thread("orders").Replies[0]}
	for _, typed := range []string{"stats", "history orders", "diagnose orders", "diagnose " + job.ID, "incidents"} {
		shown = append(shown, w.ask(typed))
	}
	for _, message := range shown {
		w.shows(message, "the wrong image tag")
		w.hides(message, "ledger", rule, "requirements_file")
	}
	w.shows(w.ask("stats"), "Cause found for 0 (0%); marked wrong: 1")
	w.shows(w.ask("logs orders"), "ledger")
}

// exported is the last Markdown file in a pipeline's thread.
type exported string

func (e exported) String() string { return string(e) }

func (w *world) export(pipeline string) exported {
	w.t.Helper()
	w.shows(w.ask("export "+pipeline), "attached to its thread")
	for _, reply := range slices.Backward(w.thread(pipeline + " failed").Replies) {
		if reply.File != nil && strings.HasSuffix(reply.File.Name, ".md") {
			return exported(reply.File.Content)
		}
	}
	w.t.Fatal("no export in the thread")
	return ""
}

func TestAnExportTellsTheWholeIncident(t *testing.T) {
	t.Parallel()
	w := newWorld(t, `routes: [{name: private, match: {job: "claims*"}, quote_logs: false},
		{name: quiet, match: {job: "backfill*"}, tier: digest}]`)
	w.slack.SetUser(fakeslack.User{ID: primary, Name: "primary"})
	first := w.fail("orders-20270322", traceback("ValueError: ``` [click](https://example.com) <img src=x>"))
	w.pass(time.Hour)
	second := w.fail("orders-20270323", traceback("ValueError: ``` [click](https://example.com) <img src=x>"))
	w.fail("claims", missing("secret_claims"))
	w.fail("backfill", missing("archive"))
	w.settle()
	w.ask("note orders see [this](https://example.com) &amp; gs://in/*/*.csv")
	w.ask("resolve orders # skipped the bad row")

	export := w.export("orders")
	t.Log(export)
	w.shows(export, "# Incident 1: orders failed", "## What happened", "Open for: 1 h", "## Runs", first.ID, second.ID,
		"## Cause", "````text\n", "## What fixed it\n\n`#` skipped the bad row", "## Timeline",
		"`@primary:` see `[this](https://example.com)` `&` `gs://in/*/*.csv`")
	w.hides(export, "<@", "<!date")

	withheld := w.export("claims")
	w.shows(withheld, "Still open", "Log text is not shown")
	w.hides(withheld, "secret_claims")
	w.shows(w.ask("export backfill"), "has no thread", "## Timeline", "No module named 'archive'")
}
