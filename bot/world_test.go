package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakepager"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/checks"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

const (
	project = "shop-data"
	region  = "europe-west1"
	channel = fakeslack.Incidents

	primary   = "U0PRIMARY"
	secondary = "U0SECONDARY"
)

// tuesday is five days before clocks go forward in Europe.
var tuesday = time.Date(2027, time.March, 23, 3, 0, 0, 0, time.UTC)

// All worlds share the rules and what the redactor learns from them, as both are slow to make and never change.
var (
	builtinRules = func() *rules.Set {
		set, err := rules.Load("")
		if err != nil {
			panic(err)
		}
		return set
	}()
)

// A world is Google, Slack, a database and a fake clock, with replicas that the test steps by hand.
type world struct {
	t        testing.TB
	clock    *clockwork.FakeClock
	google   *fakegoogle.Server
	slack    *fakeslack.Server
	pager    *fakepager.Server
	config   config.Config
	checks   []diagnostics.Check
	log      slog.Handler
	replicas []*replica
	serial   int
	// mistaken is set by a test that gives Slack wrong settings on purpose.
	mistaken bool
}

type replica struct {
	*Bot
	ctx context.Context
	// kill is as abrupt as SIGKILL: nothing more is written or sent.
	kill   context.CancelFunc
	socket sync.WaitGroup
}

func newWorld(t testing.TB, settings string) *world {
	w := emptyWorld(t, storetest.SQLite(t), settings)
	w.start()
	w.settle()
	return w
}

func emptyWorld(t testing.TB, database, settings string) *world {
	w := &world{t: t, clock: clockwork.NewFakeClockAt(tuesday)}
	w.google, w.slack = fakegoogle.Start(w.clock), fakeslack.Start(w.clock)
	w.google.LiftLogQuota()
	w.pager = fakepager.Start(w.clock)
	w.slack.SetUser(fakeslack.User{ID: primary})
	w.slack.SetUser(fakeslack.User{ID: secondary})
	w.configure(database, settings)
	w.checks = checks.All(builtinRules)
	w.log = slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError})
	t.Cleanup(func() {
		for len(w.replicas) > 0 {
			w.bury(w.replicas[0])
		}
		if mistakes := w.slack.Rejected(); len(mistakes) > 0 && !w.mistaken {
			t.Errorf("Slack rejected: %v", mistakes)
		}
		if t.Failed() {
			t.Log("the channel:\n" + w.slack.Transcript(channel))
		}
		if mistakes := w.pager.Rejected(); len(mistakes) > 0 {
			t.Errorf("a pager rejected: %v", mistakes)
		}
		w.slack.Close()
		w.pager.Close()
		w.google.Close()
	})
	return w
}

func (w *world) configure(database, settings string) {
	var err error
	w.config, err = config.Parse("flowmedic.yaml", settings, func(name string) string {
		return map[string]string{
			"FLOWMEDIC_SUBSCRIPTION": "projects/" + project + "/subscriptions/flowmedic", "FLOWMEDIC_CHANNEL": channel,
			"FLOWMEDIC_DATABASE": database,
			"SLACK_BOT_TOKEN":    fakeslack.BotToken, "SLACK_APP_TOKEN": fakeslack.AppToken,
			"SLACK_API_URL":           w.slack.APIURL,
			"FLOWMEDIC_PAGERDUTY_URL": w.pager.URL, "MONEY_KEY": fakepager.Key("money"),
			"BILLING_KEY": fakepager.Key("billing"),
			"REST_KEY":    fakepager.APIKey, "HOOK_URL": w.pager.WebhookURL("hook"),
			"HOOK_SECRET": fakepager.WebhookSecret,
		}[name]
	})
	w.must(err)
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) start() *replica {
	ctx, kill := context.WithCancel(context.Background())
	db, err := store.Open(ctx, w.config.Database)
	w.must(err)
	key, err := db.DigestKey(ctx)
	w.must(err)
	redactor := redact.New(redact.Options{Personal: true, Wording: builtinRules.Wording, Key: key})
	w.must(db.MaskAgain(ctx, redactor))
	// A step waits for its work, so a read must not wait for the clock. The scheduler has tests of its own.
	google, err := gcp.New(ctx, gcp.Config{
		EmulatorHost: w.google.Addr, Clock: w.clock, Redactor: redactor, LogBurst: 10000, LogReadsPerMinute: 10000,
	})
	w.must(err)
	investigator := &investigate.Investigator{Google: google, Checks: w.checks, Redactor: redactor, Clock: w.clock}
	r := &replica{Bot: New(w.config, db, investigator, slog.New(w.log)), ctx: ctx, kill: kill}
	if w.config.Slack.SigningSecret == "" {
		r.socket.Go(func() { _ = r.slack.RunSocket(ctx, r.intake.Admit) })
	}
	w.replicas = append(w.replicas, r)
	return r
}

// bury kills a replica, which leaves the lease as it is.
func (w *world) bury(r *replica) {
	r.kill()
	if r.lease.leader != nil {
		r.lease.leader.stop()
	}
	r.socket.Wait()
	r.investigator.Google.Close()
	w.must(r.store.Close())
	w.replicas = slices.DeleteFunc(w.replicas, func(other *replica) bool { return other == r })
}

// settle steps every replica until nothing more is written, and replaces any that was killed meanwhile.
func (w *world) settle() {
	w.t.Helper()
	var last store.Lease
	for range 200 {
		for _, r := range slices.Clone(w.replicas) {
			r.step(r.ctx)
			if l := r.lease.leader; l != nil {
				l.interruptible.wait()
				l.sending.wait()
			}
			if r.ctx.Err() != nil {
				w.bury(r)
				w.start()
			}
		}
		lease, _ := store.Query(context.Background(), w.replicas[0].store, "look", (*store.Tx).Lease)
		if lease == last {
			return
		}
		last = lease
	}
	w.t.Fatal("the bot never comes to rest")
}

// pass lets time go by, in steps that are short at first, as that is when most happens.
func (w *world) pass(d time.Duration) {
	w.t.Helper()
	w.settle()
	for step := time.Second; d > 0; step = min(2*step, 5*time.Minute) {
		w.clock.Advance(min(step, d))
		d -= min(step, d)
		w.settle()
	}
}

// tick lets time go by in even steps.
func (w *world) tick(d, step time.Duration) {
	w.t.Helper()
	for ; d > 0; d -= step {
		w.clock.Advance(step)
		w.settle()
	}
}

// job makes a batch job that ends now, after running for ten minutes.
func (w *world) job(name string, state diagnostics.State, lines ...events.Line) fakegoogle.Job {
	w.serial++
	now := w.clock.Now()
	created := now.Add(-10 * time.Minute)
	return fakegoogle.Job{Lines: lines, Job: diagnostics.Job{
		JobRef: diagnostics.JobRef{Project: project, Region: region, ID: fmt.Sprintf("%s-%d",
			created.Add(-8*time.Hour).Format("2006-01-02_15_04_05"), 7000000000000000000+w.serial)},
		Name: name, State: state, Type: diagnostics.Batch, Created: created, StateChanged: now,
		SDK:     diagnostics.SDK{Language: diagnostics.Python, Version: "2.75.0"},
		Options: map[string]string{"input": "gs://shop-in/all"},
	}}
}

func traceback(exception string) events.Line {
	return events.Line{Log: "worker", Severity: diagnostics.Error,
		Text: "Traceback (most recent call last):\n  File \"/app/steps.py\", line 12, in process\n" + exception}
}

func missing(module string) events.Line {
	return traceback("ModuleNotFoundError: No module named '" + module + "'")
}

// fail makes a job fail and announces that.
func (w *world) fail(name string, lines ...events.Line) fakegoogle.Job {
	job := w.job(name, diagnostics.Failed, lines...)
	w.announce(job)
	return job
}

// succeed makes a job succeed that started a moment ago. Nothing announces it.
func (w *world) succeed(name string) {
	job := w.job(name, diagnostics.Done)
	job.Created = w.clock.Now().Add(-time.Second)
	w.google.Put(job)
}

func (w *world) announce(job fakegoogle.Job) {
	w.google.Put(job)
	w.publish(fakegoogle.StatusChange(job.Job))
}

func (w *world) publish(message json.RawMessage) {
	w.t.Helper()
	w.serial++
	r := w.replicas[w.serial%len(w.replicas)]
	w.must(r.take(r.ctx, fmt.Sprint("message-", w.serial), message, nil))
}

func (w *world) threads() []fakeslack.Thread { return w.slack.Threads(channel) }

// thread returns the one thread whose root shows all the texts.
func (w *world) thread(texts ...string) fakeslack.Thread {
	w.t.Helper()
	found := slices.DeleteFunc(w.threads(), func(t fakeslack.Thread) bool {
		return lacks(t.Root.String(), texts) != ""
	})
	if len(found) != 1 {
		w.t.Fatalf("%d roots show %q", len(found), texts)
	}
	return found[0]
}

func lacks(text string, wanted []string) string {
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			return want
		}
	}
	return ""
}

func (w *world) shows(got fmt.Stringer, texts ...string) {
	w.t.Helper()
	if want := lacks(got.String(), texts); want != "" {
		w.t.Fatalf("no %q in:\n%s", want, got)
	}
}

func (w *world) hides(got fmt.Stringer, texts ...string) {
	w.t.Helper()
	for _, text := range texts {
		if strings.Contains(got.String(), text) {
			w.t.Fatalf("%q is in:\n%s", text, got)
		}
	}
}

func (w *world) wantThreads(n int) {
	w.t.Helper()
	if got := len(w.threads()); got != n {
		w.t.Fatalf("%d threads, want %d", got, n)
	}
}

func (w *world) wantPings(want ...string) {
	w.t.Helper()
	if got := w.slack.Pings(channel); !slices.Equal(got, want) {
		w.t.Fatalf("pinged %v, want %v", got, want)
	}
}

// ask types a command in a channel, and returns the last thing that the user was shown.
func (w *world) askIn(where, user, text string) fakeslack.Message {
	w.t.Helper()
	w.must(w.slack.Command(user, where, text))
	return w.answer(user)
}

func (w *world) ask(text string) fakeslack.Message {
	w.t.Helper()
	return w.askIn(channel, primary, text)
}

func (w *world) click(user string, message fakeslack.Message, label string) fakeslack.Message {
	w.t.Helper()
	w.must(w.slack.Click(user, message, label))
	return w.answer(user)
}

func (w *world) answer(user string) (last fakeslack.Message) {
	w.t.Helper()
	w.pass(10 * time.Second)
	for _, message := range w.slack.Private(user) {
		if message.String() != "Looking…" {
			last = message
		}
	}
	return last
}

// wantNoWatches checks that no job is going to be looked at again.
func (w *world) wantNoWatches() {
	w.t.Helper()
	someday := w.clock.Now().AddDate(1, 0, 0)
	due, err := store.Query(w.t.Context(), w.replicas[0].store, "look", func(tx *store.Tx) []string {
		return append(tx.DueWatches(project, false, someday, 5), tx.DueWatches(project, true, someday, 5)...)
	})
	w.must(err)
	if age := w.oldestUndelivered(); len(due) > 0 || age > 0 {
		w.t.Fatalf("%v are still to be looked at, and work has waited for %v", due, age)
	}
}

// reconfigure restarts the bot with other settings.
func (w *world) reconfigure(settings string) {
	w.bury(w.replicas[0])
	w.configure(w.config.Database, settings)
	w.start()
	w.pass(time.Minute)
}
