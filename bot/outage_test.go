package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakepager"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

// outageErrors are four ways in which jobs fail while a region is in trouble.
var outageErrors = []string{
	"Startup of the worker pool in zone europe-west1-b failed to bring up any of the desired 2 workers. ZONE_RESOURCE_POOL_EXHAUSTED",
	"Workflow failed. Causes: Internal Issue (3f2a9c01d4e5b6a7): 63963027:24514",
	"java.net.SocketTimeoutException: connect timed out",
	"Workflow failed.",
}

func (w *world) failInOutage(name string, i int) {
	w.fail(name, events.Line{Log: "job-message", Severity: diagnostics.Error, Text: outageErrors[i%len(outageErrors)]})
}

func TestAnOutageIsOneThreadAndOnePageForEachRoute(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings)
	routes := []string{"payments", "invoices", "stock"}
	for i := range 12 {
		job := w.stream(fmt.Sprint(routes[i%3], "-live-", i))
		w.stall(&job, 0)
	}
	for i := range 24 {
		w.failInOutage(fmt.Sprint(routes[i%3], "-", i), i)
		w.tick(10*time.Second, 10*time.Second)
	}
	w.fail("refunds", missing("ledger"))
	w.minutes(3)
	w.ask("ack payments-0")
	w.minutes(25)
	outage := w.thread("36 pipelines in trouble at once", "They share region "+region, "12 × ")
	w.thread("refunds failed")
	if n := len(w.threads()) - 1; n > 5 {
		t.Errorf("the outage has %d threads", n)
	}
	w.wantAlerts("money", "acknowledged")
	w.wantAlerts("billing", "acknowledged")

	w.click(secondary, outage.Replies[0], "Open a thread for… > stock-2")
	w.shows(w.thread("stock-2 failed", "Owner: @U0SECONDARY"), "SocketTimeoutException")
	w.submit(primary, w.thread("35 pipelines").Root, "Resolve", "Google fixed the zone")
	w.wantAlerts("money", "resolved")
	w.wantAlerts("billing", "resolved")
}

func TestAnAlertThatMovesToAnOutageIsGivenItsSummaryAndDoesNotRingAgain(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings)
	w.failInOutage("payments-0", 0)
	w.minutes(6)
	for i := 1; i < 5; i++ {
		w.failInOutage(fmt.Sprint("stock-", i), 3)
	}
	w.minutes(10)
	w.thread("5 pipelines in trouble at once")
	w.wantAlerts("money", "triggered")
	sent := w.pager.Events(fakepager.Key("money"))
	if len(sent) != 2 || sent[1].Summary != "payments-0: Possible Google Cloud outage" || sent[1].Link == sent[0].Link {
		t.Errorf("the pager was sent %+v", sent)
	}
}

func TestAnAcknowledgedOutageDoesNotSilenceAFailureThatTurnsOutToBeOurOwn(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings)
	for i := range 6 {
		w.failInOutage(fmt.Sprint("payments-", i), 3)
	}
	w.minutes(6)
	w.click(primary, w.thread("in trouble at once").Root, "Acknowledge")
	late := w.job("payments-fees", diagnostics.Failed, missing("ledger"))
	late.LogsArrive = w.clock.Now().Add(2 * time.Minute)
	w.announce(late)
	w.minutes(1)
	w.thread("7 pipelines in trouble at once")
	w.minutes(6)
	w.shows(w.thread("payments-fees failed", "ledger"), "you are on call")
	w.wantAlerts("money", "acknowledged", "triggered")
}

func TestFailuresThatAreSpreadOutOrOurOwnAreNoOutage(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	for i := range 6 {
		w.fail(fmt.Sprint("orders-", i), traceback("KeyError: 'sku'"))
		w.failInOutage(fmt.Sprint("stock-", i), 3)
		w.minutes(3)
	}
	w.wantThreads(12)
}

func TestEachChannelHasItsOwnOutageAndHearsOfTheOthersWithoutTheirContent(t *testing.T) {
	t.Parallel()
	const other = "C0PEOPLE"
	w := newWorld(t, `routes: [{name: people, match: {job: "payroll*"}, channel: `+other+`}]`)
	w.slack.SetChannel(fakeslack.Channel{ID: other, Name: "people"})
	for i := range 3 {
		w.failInOutage(fmt.Sprint("orders-", i), 3)
		w.failInOutage(fmt.Sprint("payroll-", i), 3)
	}
	w.fail("refunds", missing("ledger"))
	w.minutes(1)
	w.fail("payroll", missing("ledger"))
	w.minutes(1)
	w.hides(w.thread("3 pipelines in trouble", "The same cause has a thread in"), "payroll")
	w.hides(w.thread("refunds failed", "The same cause has a thread in"), "payroll")
}
