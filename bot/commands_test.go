package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// earlier is a job that failed before the bot's first start, and so has no thread.
func (w *world) earlier(name, module string) fakegoogle.Job {
	job := w.job(name, diagnostics.Failed, missing(module))
	job.Created, job.StateChanged = job.Created.Add(-time.Hour), job.StateChanged.Add(-time.Hour)
	w.google.Put(job)
	return job
}

func TestAJobCanBeNamedAsPeoplePasteIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	job := w.earlier("orders-20270322", "ledger")
	for i, typed := range []string{
		"diagnose " + job.ID, "DIAGNOSE\u00a0`" + job.ID + "`", "diagnose “Orders-20270322”",
		"diagnose *orders*", "why orders?",
		"diagnose <" + job.ConsoleURL() + "&amp;authuser=2|the job>", "logs orders ledger",
	} {
		w.shows(w.askIn(channel, fmt.Sprint("U0ASKER", i), typed), "ledger", "[Share with the channel]")
	}
	w.wantThreads(0)
}

func TestADeeperCheckAnswersWithItsOwnFindings(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.google.SetQuotas(project, region, diagnostics.ComputeQuota{Metric: "CPUS", Limit: 24, Usage: 8})
	w.earlier("orders", "ledger")
	answer := w.ask("quota orders")
	w.shows(answer, "module ledger is not installed", "16 of 24 free")
	w.hides(answer, "Traceback", "What to do")
	w.shows(w.click(primary, answer, "Evidence and fixes"), "Traceback", "What to do")

	clicks := w.stream("clicks")
	w.stall(&clicks, 0)
	w.pass(30 * time.Minute)
	answer = w.ask("health clicks")
	w.shows(answer, "ParseClicks", "What to do")
	w.hides(answer, "Evidence and fixes")
	w.shows(w.ask("incidents"), "🟠 #1 clicks")
}

func TestCommandsThatWaitedRunInTheOrderTyped(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"))
	w.pass(time.Minute)
	var notes []string
	for i := range 12 {
		notes = append(notes, fmt.Sprintf("step %02d", i))
		w.must(w.slack.Command(primary, channel, "note orders "+notes[i]))
		w.clock.Advance(time.Second) // with no step, as while there is no leader
	}
	w.pass(time.Minute)
	got := regexp.MustCompile(`step \d+`).FindAllString(w.ask("timeline orders").String(), -1)
	if !slices.Equal(got, notes) {
		t.Errorf("got %q", got)
	}
}

func TestMistakesGetAWayForward(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.earlier("orders", "ledger")
	twin := w.job("refunds", diagnostics.Failed, missing("tariffs"))
	twin.Region, twin.StateChanged = "us-east1", tuesday.Add(-time.Minute)
	w.google.Put(twin)
	w.earlier("refunds", "vat")

	w.shows(w.click(primary, w.ask("diagnose ordres"), "This one"), "ledger")
	choices := w.ask("diagnose refunds")
	w.shows(choices, "Which job?", "us-east1", region)
	w.shows(w.click(primary, choices, "This one"), "tariffs")
	for typed, want := range map[string]string{
		"": "`diagnose JOB`", "statuus": "Did you mean `status`", "accept 1": "no command",
		"diagnose": "Which job?", "explain": "Paste the error",
		"stats soon": "not a length of time", "ack #9": "no incident #9", "ack": "No incident is open",
		"history nothing": "no history", "oncall": "no rota",
		"handoff @someone": "did not take", "<!channel>": "no command",
	} {
		w.shows(w.ask(typed), strings.ReplaceAll(want, "`", ""))
	}
}

func TestCommandsSeeOnlyWhatRoutesToTheirChannel(t *testing.T) {
	t.Parallel()
	const other = "C0OTHER"
	w := emptyWorld(t, storetest.SQLite(t), `routes: [{name: other, match: {job: "payroll*"}, channel: C0OTHER}]`)
	w.slack.SetChannel(fakeslack.Channel{ID: other, Name: "other"})
	w.start()
	secret := w.fail("payroll", missing("salaries"))
	w.stream("payroll-feed")
	unwatched := w.job("orders", diagnostics.Failed, missing("salaries"))
	unwatched.Project = "someone-else"
	w.google.Put(unwatched)
	w.settle()
	w.askIn(other, secondary, "mute payroll")
	for i, typed := range []string{
		"diagnose " + secret.ID, "diagnose " + secret.ConsoleURL(), "diagnose " + unwatched.ConsoleURL(),
		"diagnose payrol", "logs #1", "status", "incidents",
		"history " + secret.ID, "history payrol", "timeline 1", "ack #1", "resolve " + secret.ID,
		"note 1 hello", "mutes", "unmute all", "stats",
	} {
		w.hides(w.askIn(channel, fmt.Sprint("U0ASKER", i), typed), "salaries", "payroll")
	}
	w.shows(w.askIn(other, secondary, "incidents"), "salaries", "nobody owns it", "muted")
}

func TestPeopleFromOtherOrganizationsAreRefused(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.slack.SetUser(fakeslack.User{ID: "U0GUEST", Outsider: true})
	w.fail("orders", missing("ledger"))
	w.settle()
	w.shows(w.askIn(channel, "U0GUEST", "diagnose orders"), "only people in the organization")
	w.shows(w.click("U0GUEST", w.thread("orders").Root, "Acknowledge"), "only people in the organization")
	w.hides(w.thread("orders"), "Owner")
}

func TestOnePersonCannotUseUpGooglesQuota(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.earlier("orders", "ledger")
	for range 30 {
		w.must(w.slack.Command(primary, channel, "diagnose orders"))
	}
	w.settle()
	answered := slices.DeleteFunc(w.slack.Private(primary), func(m fakeslack.Message) bool {
		return !strings.Contains(m.String(), "ledger")
	})
	if len(answered) != 8 {
		t.Errorf("%d answers", len(answered))
	}
	w.shows(w.ask("incidents"), "No incident")
	w.shows(w.askIn(channel, secondary, "diagnose orders"), "ledger")
}

func TestInAThreadTheJobAndIncidentAreImplied(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"), traceback("TimeoutError: stock service"))
	w.settle()
	root := w.thread("orders").Root
	mention := func(text string) fakeslack.Message {
		w.must(w.slack.Mention(primary, channel, root.TS, text))
		return w.answer(primary)
	}
	w.shows(mention("logs stock service"), "TimeoutError")
	answer := mention("diagnose")
	w.shows(answer, "ledger")
	mention("note 3 files are late")
	mention("mute 2h")
	w.click(primary, answer, "Share with the channel")
	w.shows(w.click(primary, root, "More checks > quota"), "Quota")
	mention("resolve rebuilt it")
	w.shows(w.thread("✅", "rebuilt it"), "@U0PRIMARY: 3 files are late", "muted this until Mar 23 05:00")
	w.thread("Shared by @U0PRIMARY") // in the channel itself, as the button says
	w.wantThreads(2)
}

func TestLongAnswersPageAndAreSharedOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "defaults: {tier: digest}")
	for i := range 25 {
		w.fail(fmt.Sprint("orders-", i), missing(fmt.Sprint("ledger_", i)))
		w.settle()
	}
	second := w.click(primary, w.ask("incidents"), "Next (2 of 3)")
	w.shows(second, "ledger_10", "[Previous]")
	w.hides(second, "ledger_9 ")
	w.click(primary, second, "Share with the channel")
	w.click(primary, second, "Share with the channel")
	w.shows(w.thread("ledger_10", "Shared by"), "ledger_24")
	w.wantThreads(1)
	w.ask("open orders-7")
	w.thread("orders-7 failed")
}

func TestASharedChartSurvivesBeingStored(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.stream("clicks")
	answer := w.ask("health clicks")
	w.click(primary, answer, "Share with the channel")
	if shared := w.thread("Shared by").Root; !strings.Contains(string(shared.Blocks), "data_visualization") ||
		!strings.HasPrefix(shared.String(), strings.TrimSuffix(answer.String(), "[Share with the channel]")) {
		t.Errorf("shared:\n%s\nprivate:\n%s", shared, answer)
	}
}

func TestStatusAndHistory(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.stream("search")
	stuck := w.stream("clicks")
	w.stall(&stuck, 0)
	w.google.Put(w.job("refunds", diagnostics.Running))
	w.succeed("orders-20270322")
	w.pass(40 * time.Minute)
	w.fail("orders-20270323", missing("ledger"))
	w.settle()
	w.shows(w.ask("status"), "3 active jobs, 2 open incidents", "In trouble\n🟠 clicks", "#1",
		"Streaming\n• search", "behind", "refunds")
	w.shows(w.ask("history Orders-20270101"), "orders-20270323 failed", "ledger", "succeeded in")
	w.shows(w.ask("history ordres"), "Did you mean “orders”")
}

func TestExplainMasksWhatWasPastedBeforeStoringIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.must(w.slack.Command(primary, channel,
		"explain ```ModuleNotFoundError: No module named ‘ledger’ password=hunter2hunter2```"))
	answer := w.answer(primary)
	w.shows(answer, "module ledger")
	w.hides(answer, "hunter2")
}

func TestAnOverrideChangesWhoIsPaged(t *testing.T) {
	t.Parallel()
	w := newWorld(t, pagingSettings)
	w.shows(w.ask("oncall"), "On call now: @U0PRIMARY, until Mar 23 08:00", "Next: @U0SECONDARY")
	w.shows(w.ask("oncall <@U0COVER|cover> for 1h"), "On call now: @U0COVER, until Mar 23 04:00")
	w.fail("payments", missing("ledger"))
	w.pass(12 * time.Minute)
	w.shows(w.thread("Paged"), "@U0COVER, you are on call")
	w.shows(w.ask("oncall clear"), "On call now: @U0PRIMARY")
	w.pass(time.Minute)
	w.thread("Handoff from @U0PRIMARY to @U0COVER")
	w.thread("Handoff from @U0COVER to @U0PRIMARY")
}

func TestCommandsAllowForTheWordsThatPeopleAdd(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"))
	w.settle()
	w.shows(w.ask("ack Incident #1"), "is yours")
	for _, text := range []string{"diagnose 1", "diagnose job orders", "why did orders fail?"} {
		w.shows(w.ask(text), "ledger")
	}
	w.shows(w.ask("mute refunds 2h"), "mute refunds any")
	root := w.thread("orders failed").Root
	for text, want := range map[string]string{
		"why did this fail?": "ledger", "mute orders for 2h": "Muted orders", "mute this for an hour": "Muted orders",
	} {
		w.must(w.slack.Mention(secondary, channel, root.TS, text))
		w.shows(w.answer(secondary), want)
	}
}
