package bot

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

func TestOnlyAPageTierRunThatStillNeedsHelpPages(t *testing.T) {
	t.Parallel()
	t.Run("retried", func(t *testing.T) {
		w := newWorld(t, pagingSettings)
		w.fail("orders", missing("ledger"))
		w.fail("payments", missing("ledger"))
		w.pass(time.Minute)
		w.succeed("payments")
		w.tick(time.Hour, time.Minute)
		w.wantPings()
		w.hides(w.thread("🔴"), "Pages on-call")
	})
	t.Run("muted", func(t *testing.T) {
		w := newWorld(t, pagingSettings)
		w.fail("orders", missing("ledger"))
		w.fail("payments", missing("ledger"))
		w.settle()
		w.ask("mute payments 1h")
		w.tick(55*time.Minute, time.Minute)
		w.hides(w.thread("ledger"), "you are on call")
		w.tick(10*time.Minute, time.Minute)
		w.shows(w.thread("ledger"), "you are on call. payments:")
	})
}

func TestAnOpenIncidentThatComesBackAfterGoodRunsPagesAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.fail("payments-20270322", missing("ledger"))
	w.settle()
	w.ask("ack #1")
	w.pass(time.Hour)
	w.succeed("payments-20270323")
	w.pass(3 * time.Hour)
	w.fail("payments-20270324", missing("ledger"))
	w.tick(11*time.Minute, time.Minute)
	w.shows(w.thread("payments failed"), "same problem again", "you are on call")
}

func TestAPageFollowsItsJobToAnotherIncident(t *testing.T) {
	t.Parallel()
	w := newWorld(t, strings.Replace(pagingSettings, "retry_window: 10m", "retry_window: 20s", 1))
	w.fail("orders", missing("ledger"))
	late := w.job("payments", "failed", missing("ledger"))
	late.LogsArrive = tuesday.Add(time.Minute)
	w.announce(late)
	w.tick(5*time.Minute, 5*time.Second)
	w.thread("2 pipelines", "Paged @"+primary)
	w.wantPings(primary)
	w.tick(11*time.Minute, time.Minute)
	w.wantPings(primary, secondary)
}

func TestAPageDoesNotWaitForAReplyThatIsInDoubt(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.slack.SetFault(func(call fakeslack.Call) fakeslack.Fault {
		if call.Method == "conversations.replies" {
			return fakeslack.Fault{Status: http.StatusInternalServerError}
		}
		return fakeslack.Fault{Drop: call.Stored && strings.Contains(call.Args.Get("text"), "Evidence and fixes")}
	})
	w.fail("payments", missing("ledger"))
	w.tick(12*time.Minute, time.Minute)
	w.wantPings(primary)
	w.thread("Paged @" + primary)
}

func TestAPageThatSlackMissedIsDroppedOnceTheIncidentIsOver(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.slack.SetDown(true)
	w.fail("payments", missing("ledger"))
	w.pass(40 * time.Minute)
	w.succeed("payments")
	w.pass(5 * time.Minute)
	w.slack.SetDown(false)
	w.pass(5 * time.Minute)
	w.thread("✅")
	w.wantPings()
}

func TestAcceptingAHandoffDoesNotSilenceALaterRelapse(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.fail("orders", missing("tariffs"))
	w.fail("payments", missing("ledger"))
	w.settle()
	w.ask("resolve payments")
	w.ask("handoff")
	w.fail("payments", missing("ledger"))
	w.settle()
	w.click(secondary, w.thread("Handoff").Root, "Accept handoff")
	w.pass(11 * time.Minute)
	w.shows(w.thread("payments failed"), "you are on call")
}
