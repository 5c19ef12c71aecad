package bot

import (
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

func TestAnOverrideAndATypedHandoffTellOfOneShift(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		typed    []string
		handoffs int
	}{
		"the same person":    {[]string{"handoff <@U0COVER> watch the backfill", "oncall <@U0COVER>"}, 1},
		"another person":     {[]string{"handoff watch the backfill", "oncall <@U0COVER>"}, 2},
		"the override first": {[]string{"oncall <@U0COVER>", "handoff watch the backfill"}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, pagingSettings)
			w.fail("orders", missing("ledger"))
			w.fail("stock", missing("tariffs"))
			w.settle()
			w.ask("resolve stock pinned it")
			for _, typed := range test.typed {
				w.ask(typed)
				w.pass(5 * time.Minute)
			}
			w.shows(w.lastHandoff(test.handoffs), "to @U0COVER", "watch the backfill", "pinned it", "[Accept handoff]")
		})
	}
}

func TestAnOverrideSwallowsNobodysNextShift(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.ask("on call <@U0SECONDARY>")
	w.shows(w.ask("oncall me"), "On call now: @U0PRIMARY, until Mar 23 08:00", "Next: @U0SECONDARY, from Mar 23 08:00")
	w.until(23, 8, 5)
	w.shows(w.ask("who's on call?"), "On call now: @U0SECONDARY")
}

func TestABotCannotTakeAShift(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.slack.SetUser(fakeslack.User{ID: "U0LEFT", Deactivated: true})
	for _, command := range []string{"oncall", "handoff to"} {
		w.shows(w.ask(command+" <@"+fakeslack.BotUser+"|flowmedic>"), "is a bot")
		w.shows(w.ask(command+" <@U0LEFT>"), "no active account")
	}
	w.shows(w.ask("oncall"), "On call now: @U0PRIMARY")
	w.wantThreads(0)
}

func TestWithoutAHandoffTheDigestTierGetsADailyDigest(t *testing.T) {
	t.Parallel()
	const routes = "routes: [{name: nightly, match: {job: \"backfill*\"}, tier: digest}]\n"
	for name, settings := range map[string]string{
		"no rota": routes,
		"a rota that never changes": `defaults: {rota: solo}
rotas: {solo: {time_zone: UTC, start: "2027-03-22 09:00", shift: 7d, people: [U0PRIMARY]}}
` + routes,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, settings)
			w.fail("backfill-eu", missing("archive"))
			w.fail("backfill-us", missing("tariffs"))
			w.fail("orders", missing("ledger"))
			w.pass(time.Hour)
			w.succeed("backfill-us")
			w.until(23, 8, 58)
			w.wantThreads(1)
			w.bury(w.replicas[0]) // down over the hour
			w.clock.Advance(10 * time.Minute)
			w.start()
			w.until(23, 10, 0)
			digest := w.thread("Daily digest: 1 open incident, 1 ended")
			w.shows(digest, "backfill-eu", "archive", "backfill-us", "resolved itself")
			w.hides(digest, "orders", "Accept")
			w.until(24, 10, 0) // nothing is new
			w.wantThreads(2)
			w.fail("backfill-asia", missing("rates"))
			w.until(25, 9, 10)
			w.thread("Daily digest: 2 open incidents, 0 ended", "backfill-asia")
			w.wantPings()
		})
	}
}

func TestTheFirstHandoffListsAllThatNeverHadAThread(t *testing.T) {
	t.Parallel()
	w := newWorld(t, `
defaults: {rota: data, tier: digest}
rotas: {data: {time_zone: UTC, start: "2027-03-22 09:00", shift: 1w, people: [U0PRIMARY, U0SECONDARY]}}`)
	w.fail("prototype", missing("ledger"))
	w.tick(time.Hour, 30*time.Minute)
	w.succeed("prototype")
	w.tick(7*24*time.Hour, 12*time.Hour)
	w.shows(w.thread("Handoff"), "prototype")
}
