package bot

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/sandbox/oracle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
)

var (
	weekSeeds  = flag.Uint64("weeks", 6, "number of seeds for TestWeeks")
	onPostgres = flag.Bool("weeks-postgres", false, "run TestWeeks on PostgreSQL")
)

// TestWeeksOfTrouble plays seeded weeks of failures, people and changes, and has the oracle judge what came of them.
func TestWeeksOfTrouble(t *testing.T) {
	t.Parallel()
	for seed := range *weekSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			database := storetest.SQLite
			if *onPostgres {
				database = storetest.Postgres
			}
			verdict := play(t, database(t), troubledWeeks(seed)).judge()
			t.Logf("%d troubles, %d rings", verdict.Troubles, verdict.Rings)
		})
	}
}

func TestWeeksOfHealthOpenNothing(t *testing.T) {
	t.Parallel()
	for seed := range 1 + *weekSeeds/50 {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			p := play(t, storetest.SQLite(t), healthyMonth(seed))
			verdict, last := p.judge(), p.history.Moments[len(p.history.Moments)-1]
			if verdict.Troubles > 0 || len(last.Threads) > 0 || len(last.Alerts) > 0 {
				t.Errorf("%d troubles, threads %v, alerts %v", verdict.Troubles, last.Threads, last.Alerts)
			}
		})
	}
}

// A player takes a world through a scenario, and keeps the history.
type player struct {
	*world
	reader  *reader
	history oracle.History
	teams   []team
	upSince time.Time
	// changed is set if a step has come since the latest moment.
	changed bool
	// story is what happened and what the bot did about it, for a person to read.
	story []string
}

func play(t *testing.T, database string, s *scenario) *player {
	p := &player{history: s.history(), teams: slices.Clone(simulatedTeams)}
	p.world = emptyWorld(t, database, settingsOf(p.teams))
	p.reader = newReader(p.slack)
	for _, id := range simulatedChannels[1:] {
		p.slack.SetChannel(fakeslack.Channel{ID: id, Name: strings.ToLower(id)})
	}
	for _, step := range s.ordered() {
		p.clock.Advance(max(step.at.Sub(p.clock.Now()), 0))
		if step.text != "" {
			p.tell("%s", step.text)
		}
		switch {
		case step.do != nil:
			step.do(p)
			p.changed = true
		case p.isUp():
			p.observe(oracle.Action{})
		}
	}
	return p
}

func (p *player) judge() oracle.Verdict {
	verdict := oracle.Judge(p.history)
	if len(verdict.Breaches) == 0 {
		return verdict
	}
	for _, breach := range verdict.Breaches {
		p.t.Error(breach)
	}
	until := verdict.Breaches[0].At.Format(storyTime)
	story := slices.DeleteFunc(p.story, func(line string) bool { return line[:len(until)] > until })
	p.t.Logf("the routes at first:\n%s\nthe story:\n%s", settingsOf(simulatedTeams), strings.Join(story, "\n"))
	return verdict
}

const storyTime = "01-02 15:04"

func (p *player) tell(format string, args ...any) {
	p.story = append(p.story, p.clock.Now().Format(storyTime)+"  "+fmt.Sprintf(format, args...))
}

func (p *player) isUp() bool { return len(p.replicas) > 0 }

func (p *player) startBot() {
	if p.isUp() {
		return
	}
	p.configure(p.config.Database, settingsOf(p.teams))
	p.start()
	p.settle()
	p.clock.Advance(leaseLife)
	p.upSince = p.clock.Now()
}

func (p *player) killBot() {
	if p.isUp() {
		p.bury(p.replicas[0])
	}
}

// catchUp does first what a bot that had run through the clock's jump would have done already: sweep, and look at jobs.
// Otherwise a page could fall due in the same instant as the news that makes it needless.
func (p *player) catchUp() {
	r, now := p.replicas[0], p.clock.Now()
	l := r.lease.leader
	if l == nil {
		return
	}
	l.sweepEvery(project, sweepInterval/2, now)
	l.interruptible.wait()
	due, err := store.Query(r.ctx, r.store, "look", func(tx *store.Tx) []string {
		return tx.DueWatches(project, false, now, mostLooks)
	})
	p.must(err)
	for _, id := range due {
		l.interruptible.start(taskID{"look", id}, func(ctx context.Context) error { return l.watcher.Look(ctx, id) })
	}
	l.interruptible.wait()
}

// rest lets the seconds go by that the bot waits between its posts.
func (p *player) rest() {
	const pause = 5 * time.Second
	for range 10 {
		p.settle()
		waiting, err := store.Query(p.t.Context(), p.replicas[0].store, "look", func(tx *store.Tx) bool {
			soon := p.clock.Now().Add(pause)
			return len(tx.DueChannels(soon)) > 0 || len(tx.DuePages(soon)) > 0
		})
		if p.must(err); !waiting {
			return
		}
		p.clock.Advance(pause)
	}
}

// observe lets the bot come to rest, and adds what can then be seen to the history.
func (p *player) observe(action oracle.Action) {
	p.catchUp()
	p.rest()
	moment := oracle.Moment{At: p.clock.Now(), UpSince: p.upSince, Routes: routesOf(p.teams), Action: action}
	p.reader.read(&moment)
	for _, alert := range p.pager.Incidents("") {
		moment.Alerts = append(moment.Alerts, alertIn(alert))
	}
	p.tellChanges(p.latest(), moment)
	p.history.Moments, p.changed = append(p.history.Moments, moment), false
}

// observeIfStale comes before an action, so that the person acts on what the history says they saw.
func (p *player) observeIfStale() {
	if !p.latest().At.Equal(p.clock.Now()) || p.changed {
		p.observe(oracle.Action{})
	}
}

func (p *player) latest() (moment oracle.Moment) {
	if n := len(p.history.Moments); n > 0 {
		return p.history.Moments[n-1]
	}
	return moment
}

func (p *player) tellChanges(before, now oracle.Moment) {
	for _, thread := range now.Threads {
		if !slices.ContainsFunc(before.Threads, func(was oracle.Thread) bool {
			return was.Incident == thread.Incident && was.State == thread.State &&
				len(was.Entries) == len(thread.Entries)
		}) {
			title, _, _ := strings.Cut(p.reader.text(p.reader.roots[thread.Incident]), " · "+project)
			p.tell("    → #%d in %s, with %d: %s", thread.Incident, thread.Channel, len(thread.Entries),
				strings.Split(title, "\n")[0])
		}
	}
	for _, call := range now.Calls {
		p.tell("    → #%d calls %s for %v", call.Incident, call.Level, call.Pipelines)
	}
	for i, alert := range now.Alerts {
		if i >= len(before.Alerts) || before.Alerts[i] != alert {
			p.tell("    → alert %d of %s is %s: %.50s", i, strings.TrimLeft(alert.Key, "0"), alert.Status,
				alert.Summary)
		}
	}
}

// openThread returns the newest open thread that shows a pipeline, as it is now.
func (p *player) openThread(pipeline string) (oracle.Thread, bool) {
	if !p.isUp() {
		return oracle.Thread{}, false
	}
	p.observeIfStale()
	for _, thread := range slices.Backward(p.latest().Threads) {
		shows := slices.ContainsFunc(thread.Entries, func(e oracle.Entry) bool { return e.Pipeline == pipeline })
		if shows && thread.State == oracle.Open {
			return thread, true
		}
	}
	return oracle.Thread{}, false
}

// press clicks a button of the pipeline's open thread, if there is such a button.
func (p *player) press(pipeline, label string, verb oracle.Verb) {
	thread, found := p.openThread(pipeline)
	if root := p.reader.roots[thread.Incident]; found && strings.Contains(p.reader.text(root), "["+label+"]") {
		p.tell("someone clicks %s on #%d", label, thread.Incident)
		p.must(p.slack.Click(primary, root, label))
		p.observe(oracle.Action{Verb: verb, Incident: thread.Incident})
	}
}

// command types a command in the action's channel.
func (p *player) command(text string, action oracle.Action) {
	if p.isUp() {
		p.observeIfStale()
		p.tell("someone types in %s: %s", action.Channel, text)
		p.must(p.slack.Command(primary, action.Channel, text))
		p.observe(action)
	}
}

// handOver posts a handoff, and has it accepted.
func (p *player) handOver(channel string) {
	p.command("handoff", oracle.Action{Channel: channel})
	for _, thread := range slices.Backward(p.slack.Threads(channel)) {
		if p.isUp() && strings.Contains(p.reader.text(thread.Root), "[Accept handoff]") {
			p.tell("someone accepts the handoff")
			p.must(p.slack.Click(secondary, thread.Root, "Accept handoff"))
			p.observe(oracle.Action{})
			return
		}
	}
}
