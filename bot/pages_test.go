package bot

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakepager"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// pagerSettings has two page routes with a PagerDuty key each, and a rota whose shift outlasts any test.
const pagerSettings = `
defaults: {rota: data}
routes:
  - {name: money, match: {job: "payments*"}, tier: page, retry_window: 5m, pagerduty_key: "${MONEY_KEY}"}
  - {name: billing, match: {job: "invoices*"}, tier: page, retry_window: 5m, pagerduty_key: "${BILLING_KEY}"}
rotas:
  data: {time_zone: UTC, start: "2027-03-22 09:00", shift: 4w, people: [U0PRIMARY, U0SECONDARY]}
`

// wantAlerts checks the status of each alert that has rung on a route's key, oldest first.
func (w *world) wantAlerts(route string, want ...string) {
	w.t.Helper()
	var got []string
	for _, alert := range w.pager.Incidents(fakepager.Key(route)) {
		got = append(got, alert.Status)
	}
	if !slices.Equal(got, want) {
		w.t.Fatalf("the alerts of %s are %v, want %v", route, got, want)
	}
}

func (w *world) minutes(n time.Duration) {
	w.t.Helper()
	w.settle()
	w.tick(n*time.Minute, time.Minute)
}

func TestOwningAnIncidentSilencesNoOtherPipeline(t *testing.T) {
	t.Parallel()
	for name, take := range map[string]func(*world){
		"acknowledged": func(w *world) { w.ask("ack #1") },
		"handed over": func(w *world) {
			w.ask("handoff")
			w.click(secondary, w.thread("Handoff").Root, "Accept handoff")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, pagerSettings)
			w.fail("scratch", missing("ledger"))
			w.settle()
			take(w)
			w.pass(time.Hour)
			w.fail("payments", missing("ledger"))
			w.minutes(6)
			w.wantAlerts("money", "triggered")
			w.shows(w.thread("🔴", "2 pipelines", "[Acknowledge]"), "you are on call. payments")
		})
	}
}

func TestAnAcknowledgementCoversThePipelineForTheNightButNotTomorrow(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings)
	w.fail("payments-20270323", missing("ledger"))
	w.minutes(6)
	w.ask("ack #1")
	w.pass(3 * time.Hour)
	w.fail("payments-20270323", missing("ledger"))
	w.pass(21 * time.Hour)
	w.wantAlerts("money", "acknowledged")

	w.fail("payments-20270324", missing("ledger"))
	w.minutes(6)
	w.wantAlerts("money", "resolved", "triggered")
	w.shows(w.thread("payments failed", "🔴"), "the same problem again")
	w.ask("ack #1")
	w.wantAlerts("money", "resolved", "acknowledged")
}

func TestAPipelineThatIsNewToAnOldThreadGetsItsOwn(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"))
	w.pass(3 * time.Hour)
	w.fail("refunds", missing("ledger"))
	w.fail("stock", missing("ledger"))
	w.pass(time.Minute)
	w.thread("2 pipelines", "Other pipelines hit this earlier, in #1")
	w.fail("orders", missing("ledger"))
	w.pass(time.Minute)
	w.thread("orders failed", "2 jobs")
}

func TestEachRouteHasItsOwnAlert(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings)
	for _, name := range []string{"payments", "invoices", "scratch"} {
		w.fail(name, missing("ledger"))
	}
	w.minutes(6)
	w.wantAlerts("money", "triggered")
	w.wantAlerts("billing", "triggered")
	if summary := w.pager.Incidents(fakepager.Key("billing"))[0].Summary; !strings.HasPrefix(summary, "invoices: ") {
		t.Errorf("billing was told %q", summary)
	}

	w.succeed("payments")
	w.minutes(2)
	w.wantAlerts("money", "resolved")
	w.wantAlerts("billing", "triggered")

	w.ask("mute invoices 1h")
	w.wantAlerts("billing", "resolved")
	w.pass(61 * time.Minute)
	w.wantAlerts("billing", "resolved", "triggered")
}

func TestAPageOutlivesItsRoutesName(t *testing.T) {
	t.Parallel()
	renamed := strings.Replace(pagerSettings, "name: money", "name: treasury", 1)
	for name, minutesBefore := range map[string]time.Duration{"before it rings": 1, "while it rings": 6} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, pagerSettings)
			w.fail("payments", missing("ledger"))
			w.minutes(minutesBefore)
			w.reconfigure(renamed)
			w.minutes(5)
			w.wantAlerts("money", "triggered")
			w.wantPings(primary)
			w.ask("resolve #1")
			w.wantAlerts("money", "resolved")
			w.thread("✅", "ledger")
		})
	}
}

func TestAPageFollowsItsRouteToAnotherKeyAndChannel(t *testing.T) {
	t.Parallel()
	const other = "C0TREASURY"
	w := newWorld(t, pagerSettings)
	w.slack.SetChannel(fakeslack.Channel{ID: other})
	job := w.job("payments", diagnostics.Failed, missing("ledger"))
	job.LogsArrive = tuesday.Add(3 * time.Minute)
	w.announce(job)
	w.settle()
	w.reconfigure(strings.Replace(pagerSettings, `pagerduty_key: "${MONEY_KEY}"`,
		`pagerduty_key: "${BILLING_KEY}", channel: `+other, 1))
	w.minutes(6)
	w.hides(w.thread("turned out to be part of"), "ledger")
	w.shows(w.slack.Threads(other)[0], "ledger", "you are on call")
	w.wantAlerts("money")
	w.wantAlerts("billing", "triggered")
}

func TestAnUnansweredPageReachesItsRoutesNewPager(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings)
	w.fail("payments", missing("ledger"))
	w.settle()
	w.tick(time.Hour, 5*time.Minute) // past its last escalation
	w.reconfigure(strings.NewReplacer("MONEY_KEY", "BILLING_KEY", "BILLING_KEY", "MONEY_KEY").Replace(pagerSettings))
	w.wantAlerts("money", "resolved")
	w.wantAlerts("billing", "triggered")
}

func TestAnIncidentIsNotArchivedWhileAnyOfItsRoutesPages(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings)
	w.fail("payments", missing("ledger"))
	w.minutes(1)
	w.fail("invoices", missing("ledger"))
	w.minutes(6)
	w.reconfigure(strings.Replace(pagerSettings, "tier: page", "tier: notify", 1))
	w.tick(8*24*time.Hour, 24*time.Hour)
	w.thread("🔴 2 pipelines")
	w.wantAlerts("money", "resolved")
	w.wantAlerts("billing", "triggered")
}

func TestAFreshPageOutlivesYesterdaysWhenLateLogsJoinThem(t *testing.T) {
	t.Parallel()
	w := newWorld(t, strings.Replace(pagerSettings, "retry_window: 5m", "retry_window: 0", 1))
	w.fail("payments-20270322", missing("ledger"))
	w.settle()
	w.tick(24*time.Hour, 4*time.Hour)
	late := w.job("payments-20270323", diagnostics.Failed, missing("ledger"))
	late.LogsArrive = w.clock.Now().Add(2 * time.Minute)
	w.announce(late)
	w.minutes(5)
	w.thread("turned out to be part of")
	w.wantAlerts("money", "resolved", "triggered")
}

func TestAMentionThatCannotReachAPersonComesAsADirectMessage(t *testing.T) {
	t.Parallel()
	const other = "C0TREASURY"
	for name, obstruct := range map[string]func(*world){
		"archived":     func(w *world) { w.slack.SetChannel(fakeslack.Channel{ID: other, Archived: true}) },
		"not a member": func(w *world) { w.slack.Leave(other, primary) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, strings.Replace(pagingSettings, "tier: page,", "tier: page, channel: "+other+",", 1))
			w.slack.SetChannel(fakeslack.Channel{ID: other})
			obstruct(w)
			w.fail("payments", missing("secret_ledger"))
			w.minutes(14)
			direct := w.slack.Direct(primary)
			if len(direct) != 1 {
				t.Fatalf("%d direct messages", len(direct))
			}
			w.shows(direct[0], "You are being paged", "payments")
			w.hides(direct[0], "secret_ledger")
		})
	}
}

func TestWithNobodyOnCallTheWholeChannelIsCalled(t *testing.T) {
	t.Parallel()
	w := newWorld(t,
		`routes: [{name: money, match: {job: payments}, tier: page, retry_window: 0s, backup_group: S0DATA}]`)
	w.slack.SetGroup("S0DATA", secondary)
	w.fail("payments", missing("ledger"))
	w.pass(10 * time.Second)
	w.wantPings("channel")
	if call := w.thread("nobody is on call").Root; !strings.Contains(string(call.Blocks), "/archives/") {
		t.Errorf("the call does not link the thread: %s", call.Blocks)
	}
	before := len(w.slack.Notifications(secondary))
	w.minutes(16)
	if got := w.slack.Notifications(secondary); len(got) != before+1 {
		t.Errorf("the backup group's member was notified of %v", got)
	}
}

func TestAcceptanceByPagerDutyDoesNotStopTheEscalation(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings)
	w.pager.Swallow(fakepager.Key("money"), true)
	w.fail("payments", missing("ledger"))
	w.minutes(21)
	w.wantPings(primary, secondary)
}

func TestAPagerThatIsDownIsRetriedAndOneThatRefusesIsReported(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings)
	w.pager.Fail(fakepager.Key("money"), http.StatusServiceUnavailable)
	w.pager.Fail(fakepager.Key("billing"), http.StatusBadRequest)
	w.fail("payments", missing("ledger"))
	w.fail("invoices", missing("tariffs"))
	w.minutes(8)
	w.wantAlerts("money")
	w.pager.Fail(fakepager.Key("money"), 0)
	w.minutes(1)
	w.wantAlerts("money", "triggered")
	w.shows(w.thread("tariffs"), "A pager did not take an event", "pagerduty_key")
}

func TestAnAnswerInPagerDutyReachesTheThread(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings+`pagerduty_api_key: "${REST_KEY}"`)
	w.fail("payments", missing("ledger"))
	w.minutes(6)
	w.pager.Acknowledge(fakepager.Key("money"), "Night <!channel> Shift")
	w.minutes(40)
	w.shows(w.thread("👀", "Acknowledged in PagerDuty"), "Night <!channel> Shift acknowledged this in PagerDuty")
	w.wantPings(primary)

	w.pager.Resolve(fakepager.Key("money"), "Day Shift")
	w.minutes(6)
	w.shows(w.thread("👀"), "Day Shift resolved the alert in PagerDuty")
	w.wantAlerts("money", "resolved")
}

func TestAWebhookIsASecondPager(t *testing.T) {
	t.Parallel()
	hook := `webhook_url: "${HOOK_URL}", webhook_secret: "${HOOK_SECRET}", quote_logs: false, retry_window`
	w := newWorld(t, strings.Replace(pagerSettings, "retry_window", hook, 1))
	w.fail("payments", missing("secret_ledger"))
	w.minutes(6)
	w.ask("ack #1")
	w.ask("resolve #1")
	w.wantAlerts("money", "resolved")
	var actions []string
	for _, event := range w.pager.Events("hook") {
		if actions = append(actions, event.Action); strings.Contains(event.Summary, "secret_ledger") {
			t.Errorf("the webhook was sent log text: %q", event.Summary)
		}
	}
	if want := []string{"trigger", "acknowledge", "resolve"}; !slices.Equal(actions, want) {
		t.Errorf("the webhook got %v", actions)
	}
}

func TestAPageWaitsForItsRoutesHours(t *testing.T) {
	t.Parallel()
	hours := `paging_hours: {from: "08:00", to: "18:00", time_zone: Europe/Berlin}, retry_window`
	w := newWorld(t, strings.Replace(pagerSettings, "retry_window", hours, 1))
	w.fail("payments", missing("ledger"))
	w.until(23, 6, 59)
	w.thread("Pages on-call Mar 23 07:00")
	w.wantAlerts("money")
	w.until(23, 7, 1)
	w.wantAlerts("money", "triggered")
}

// retry starts a job now that does a failed one's work again.
func (w *world) retry(failed fakegoogle.Job) fakegoogle.Job {
	job := w.job(failed.Name, diagnostics.Running)
	job.Created, job.Options = w.clock.Now(), failed.Options
	w.google.Put(job)
	return job
}

func TestARunningRetryHoldsThePage(t *testing.T) {
	t.Parallel()
	held := func(t *testing.T) (*world, fakegoogle.Job) {
		t.Parallel()
		w := newWorld(t, pagerSettings)
		failed := w.fail("payments", missing("ledger")) // after ten minutes
		w.minutes(2)
		retry := w.retry(failed)
		w.minutes(15)
		w.thread("Retry running since Mar 23 03:02", "The page is held")
		w.wantAlerts("money")
		return w, retry
	}
	end := func(w *world, job fakegoogle.Job, state diagnostics.State) {
		job.State, job.StateChanged, job.Lines = state, w.clock.Now(), append(job.Lines, missing("ledger"))
		w.announce(job)
		w.pass(5 * time.Second)
	}
	t.Run("until it succeeds", func(t *testing.T) {
		w, retry := held(t)
		end(w, retry, diagnostics.Done)
		w.minutes(30)
		w.wantAlerts("money")
		w.thread("✅")
	})
	t.Run("until it fails", func(t *testing.T) {
		w, retry := held(t)
		end(w, retry, diagnostics.Failed)
		w.wantAlerts("money", "triggered")
		w.minutes(10)
		w.wantAlerts("money", "triggered")
	})
	t.Run("but not for ever", func(t *testing.T) {
		w, _ := held(t)
		w.minutes(11)
		w.wantAlerts("money", "triggered")
	})
	t.Run("unless it is for other work", func(t *testing.T) {
		t.Parallel()
		w := newWorld(t, pagerSettings)
		other := w.fail("payments", missing("ledger"))
		other.Options = map[string]string{"input": "gs://shop-in/other"}
		w.minutes(1)
		w.retry(other)
		w.minutes(5)
		w.wantAlerts("money", "triggered")
	})
}

func TestAStallThatGoesOnAfterItWasResolvedReopens(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagerSettings)
	job := w.stream("payments-live")
	w.stall(&job, 0)
	w.minutes(30)
	w.ask("resolve #1 restarted a worker")
	w.minutes(10)
	w.thread("✅")
	w.minutes(15)
	w.shows(w.thread("🟠"), "has not recovered since this was closed")
	w.wantAlerts("money", "resolved", "triggered")
}

func TestUnreadableMetricsReachTheChannelAndTheHandoff(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.stream("clicks")
	w.google.Deny(fakegoogle.Monitoring)
	w.minutes(20)
	w.thread("blind to the metrics of "+project, "roles/monitoring.viewer", "A stalled stream goes unnoticed")
	w.ask("handoff")
	w.thread("Handoff", "has been blind to the metrics")
	w.google.Allow(fakegoogle.Monitoring)
	w.minutes(2)
	w.thread("can see again")
	w.wantThreads(3)
}

func TestAClockThatWasAheadLosesNoFailure(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.succeed("stock")
	w.minutes(2)
	unannounced := w.job("orders", diagnostics.Failed, missing("ledger"))
	w.clock.Advance(6 * time.Hour) // Google's clock stays behind
	w.settle()
	w.google.Put(unannounced)
	w.clock.Advance(-5 * time.Hour)
	w.minutes(2)
	w.thread("orders failed")
}
