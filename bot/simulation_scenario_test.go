package bot

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakepager"
	"github.com/flowmedic/flowmedic/bot/sandbox/oracle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

const (
	oneDay = 24 * time.Hour
	// usualRun is how long every successful batch job takes.
	usualRun = 20 * time.Minute
	// dailyPipeline must be done by 06:00 in Berlin, and expectedStream must be running.
	dailyPipeline, expectedStream, otherStream = "ledger", "clicks", "views"
)

// A team is a route and its pipelines.
type team struct {
	oracle.Route
	name      string
	pipelines []string
}

var (
	simulatedChannels = []string{channel, "C0SEARCH", "C0MOVED"}
	simulatedTeams    = []team{
		newTeam("money", channel, oracle.Page, fakepager.Key("money"), 5, "payments", "refunds", "payouts",
			dailyPipeline, expectedStream),
		newTeam("billing", channel, oracle.Page, fakepager.Key("billing"), 10, "invoices", "credits", otherStream),
		newTeam("search", "C0SEARCH", oracle.Page, "", 0, "indexer", "ranker"),
		newTeam("adhoc", channel, oracle.Notify, "hook", 5, "scratch", "stock"),
		newTeam("trials", "C0SEARCH", oracle.Digest, "", 5, "prototype"),
	}
	settingsByPager = map[string]string{
		fakepager.Key("money"):   `, pagerduty_key: "${MONEY_KEY}"`,
		fakepager.Key("billing"): `, pagerduty_key: "${BILLING_KEY}"`,
		"hook":                   `, webhook_url: "${HOOK_URL}", webhook_secret: "${HOOK_SECRET}"`,
	}
)

func newTeam(name, channel, tier, key string, window int, pipelines ...string) team {
	route := oracle.Route{
		Team: name, Channel: channel, Tier: tier, Key: key, Window: minutes(window), EscalateAfter: minutes(15),
	}
	return team{Route: route, name: name, pipelines: pipelines}
}

func minutes(n int) time.Duration { return time.Duration(n) * time.Minute }

func settingsOf(teams []team) string {
	text := `defaults: {rota: data}
rotas: {data: {time_zone: Europe/Berlin, start: "2027-03-22 09:00", shift: 1w, people: [U0PRIMARY, U0SECONDARY]}}
expect: [{pipeline: clicks, running: true}, {pipeline: ledger, done_by: "0 6 * * *", time_zone: Europe/Berlin}]
routes:
`
	for _, t := range teams {
		text += fmt.Sprintf("  - {name: %s, match: {job: [%s]}, channel: %s, tier: %s, retry_window: %v%s}\n",
			t.name, strings.Join(t.pipelines, ", "), t.Channel, t.Tier, t.Window, settingsByPager[t.Key])
	}
	return text
}

func routesOf(teams []team) map[string]oracle.Route {
	routes := map[string]oracle.Route{}
	for _, t := range teams {
		for _, pipeline := range t.pipelines {
			routes[pipeline] = t.Route
		}
	}
	return routes
}

// causes are the errors that jobs fail with.
var causes = map[string]events.Line{
	"no module tariffs": missing("tariffs"),
	"no module geo":     missing("geo"),
	"its own bug":       traceback("KeyError: 'sku'"),
	"a stockout": jobMessage("Startup of the worker pool in zone europe-west1-b failed to bring up any of the desired 2 workers. " +
		"ZONE_RESOURCE_POOL_EXHAUSTED: The zone 'projects/shop-data/zones/europe-west1-b' does not have enough resources available to fulfill the request."),
	"no clear error": jobMessage("Workflow failed."),
}

func jobMessage(text string) events.Line {
	return events.Line{Log: "job-message", Severity: diagnostics.Error, Text: text}
}

// A step is something that happens. Without do, it is a look at what the bot has done.
type step struct {
	at   time.Time
	text string
	do   func(*player)
}

// A scenario is made from its seed alone, before the bot runs. Its times are whole minutes.
type scenario struct {
	random    *rand.Rand
	end       time.Time
	steps     []step
	looks     map[time.Time]bool
	jobs      []*simulatedJob
	deadlines []oracle.Deadline
	runs      int
	// streams are the latest jobs, and free is when each may be given its next trouble.
	streams map[string]*simulatedJob
	free    map[string]time.Time
}

// A simulatedJob is a job's whole life for the oracle, and what Google shows of it so far.
type simulatedJob struct {
	oracle.Job
	shown fakegoogle.Job
}

// newScenario starts the bot, among two streams and pipelines that have succeeded before.
func newScenario(seed uint64, days int) *scenario {
	s := &scenario{
		random: rand.New(rand.NewPCG(seed, 1)), end: tuesday.AddDate(0, 0, days),
		looks: map[time.Time]bool{}, streams: map[string]*simulatedJob{}, free: map[string]time.Time{},
	}
	for _, pipeline := range append(batchPipelines(), dailyPipeline) {
		s.batch(pipeline, s.newRun(), tuesday.Add(-2*time.Hour), usualRun, oracle.Succeeded, "")
	}
	s.deploy(expectedStream, tuesday.Add(-2*oneDay))
	s.deploy(otherStream, tuesday.Add(-2*oneDay))
	for i := range s.steps {
		s.steps[i].text = ""
	}
	s.at(tuesday, "the bot starts", (*player).startBot)
	s.look(tuesday, 0)
	return s
}

func batchPipelines() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(routesOf(simulatedTeams))), func(pipeline string) bool {
		return pipeline == dailyPipeline || pipeline == expectedStream || pipeline == otherStream
	})
}

func (s *scenario) at(when time.Time, text string, do func(*player)) {
	s.steps = append(s.steps, step{when, text, do})
}

// look has the bot run, and be observed, so many minutes after a time. The clock jumps between looks.
func (s *scenario) look(from time.Time, after ...int) {
	for _, n := range after {
		s.looks[from.Add(minutes(n))] = true
	}
}

// ordered returns the steps up to the end, where each channel gets a handoff. A minute's look comes last in it.
func (s *scenario) ordered() []step {
	steps := slices.Clone(s.steps)
	for at := range s.looks {
		steps = append(steps, step{at: at})
	}
	slices.SortStableFunc(steps, func(a, b step) int { return a.at.Compare(b.at) })
	return append(steps, step{at: s.end, do: func(p *player) {
		for _, channel := range simulatedChannels {
			p.command("handoff", oracle.Action{Channel: channel})
		}
	}})
}

func (s *scenario) history() oracle.History {
	h := oracle.History{Usual: usualRun, Deadlines: s.deadlines}
	for _, job := range s.jobs {
		h.Jobs = append(h.Jobs, job.Job)
	}
	return h
}

func (s *scenario) oneIn(n int) bool { return s.random.IntN(n) == 0 }

func pick[T any](s *scenario, choices ...T) T { return choices[s.random.IntN(len(choices))] }

// A run is the work of a batch job. Its date is in the job's name, or else among its options.
type run struct {
	date   time.Time
	shard  string
	inName bool
}

func (s *scenario) newRun() run {
	s.runs++
	return run{date: tuesday.AddDate(-1, 0, s.runs), shard: "eu", inName: s.oneIn(3)}
}

func (s *scenario) newJob(pipeline string, start time.Time) *simulatedJob {
	id := fmt.Sprintf("%s-%d", start.Add(-8*time.Hour).Format("2006-01-02_15_04_05"), 7000000000000000000+len(s.jobs))
	job := &simulatedJob{Job: oracle.Job{ID: id, Pipeline: pipeline, Life: oracle.Span{From: start}}}
	job.shown.Job = diagnostics.Job{
		JobRef: diagnostics.JobRef{Project: project, Region: region, ID: id}, Name: pipeline, Type: diagnostics.Batch,
		Created: start, SDK: diagnostics.SDK{Language: diagnostics.Python, Version: "2.75.0"},
	}
	s.jobs = append(s.jobs, job)
	return job
}

// enter changes a job's state. Half of the changes are announced, if the bot is up, and the sweep has to find the rest.
func (s *scenario) enter(job *simulatedJob, at time.Time, state diagnostics.State, text string, lines ...events.Line) {
	announced := s.oneIn(2)
	if text != "" {
		text = fmt.Sprintf("%s %s [job …%s]", strings.TrimSpace(job.Pipeline+" "+job.Run), text, job.ID[len(job.ID)-3:])
	}
	s.at(at, text, func(p *player) {
		job.shown.State, job.shown.StateChanged, job.shown.Lines = state, at, lines
		p.google.Put(job.shown)
		if announced && p.isUp() && s.looks[at] {
			p.publish(fakegoogle.StatusChange(job.shown.Job))
		}
	})
}

var endStates = map[oracle.Outcome]diagnostics.State{
	oracle.Succeeded: diagnostics.Done, oracle.Failed: diagnostics.Failed, oracle.Cancelled: diagnostics.Cancelled,
	oracle.Drained: diagnostics.Drained, oracle.Updated: diagnostics.Updated,
}

func (s *scenario) finish(job *simulatedJob, at time.Time, outcome oracle.Outcome, cause string) {
	job.Life.Until, job.Outcome, job.Cause = at, outcome, cmp.Or(cause, job.Cause, string(outcome))
	if cause == "" {
		s.enter(job, at, endStates[outcome], string(outcome))
	} else {
		s.enter(job, at, endStates[outcome], string(outcome)+" of "+cause, causes[cause])
	}
}

func (s *scenario) batch(
	pipeline string, r run, start time.Time, length time.Duration, outcome oracle.Outcome, cause string,
) *simulatedJob {
	job := s.newJob(pipeline, start)
	job.Run, job.shown.Options = r.date.Format("01-02/")+r.shard, map[string]string{"shard": r.shard}
	if r.inName {
		job.shown.Name += r.date.Format("-20060102")
	} else {
		job.shown.Options["run_date"] = r.date.Format(time.DateOnly)
	}
	s.enter(job, start, diagnostics.Running, "")
	s.finish(job, start.Add(length), outcome, cause)
	return job
}

func (s *scenario) deploy(pipeline string, at time.Time) *simulatedJob {
	job := s.newJob(pipeline, at)
	job.Stream, job.Expected = true, pipeline == expectedStream
	job.shown.Type, job.shown.Name = diagnostics.Streaming, pipeline+at.Format("-20060102-150405")
	job.shown.Chain("Read", "Parse")
	job.shown.Workload = fakegoogle.Workload{Condition: fakegoogle.Healthy, Seed: s.random.Uint64()}
	s.enter(job, at, diagnostics.Running, "is deployed")
	s.streams[pipeline] = job
	return job
}
