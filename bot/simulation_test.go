package bot

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/redact/redacttest"
)

var simulations = flag.Uint64("simulations", 12, "number of seeds for TestSimulation")

// chaos decides from a seed what goes wrong. Which call draws which fate also depends on how goroutines interleave.
type chaos struct {
	mu     sync.Mutex
	random *rand.Rand
	// victims are the replicas that a crash kills.
	victims []*replica
}

func (c *chaos) below(n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.random.IntN(n)
}

func (c *chaos) aim(replicas []*replica) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.victims = slices.Clone(replicas)
}

func (c *chaos) crash() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, r := range c.victims {
		r.kill()
	}
}

// slack strikes both before Slack acts on a call and between that and its answer.
func (c *chaos) slack(call fakeslack.Call) fakeslack.Fault {
	if !strings.HasPrefix(call.Method, "chat.") && !strings.HasPrefix(call.Method, "conversations.") {
		return fakeslack.Fault{}
	}
	switch c.below(25) {
	case 0:
		c.crash()
		return fakeslack.Fault{Drop: true}
	case 1:
		return fakeslack.Fault{Drop: true}
	case 2:
		return fakeslack.Fault{Status: http.StatusGatewayTimeout}
	case 3:
		return fakeslack.Fault{Code: "fatal_error"}
	case 4:
		if !call.Stored {
			return fakeslack.Fault{Status: http.StatusTooManyRequests, RetryAfter: 3 * time.Second}
		}
	}
	return fakeslack.Fault{}
}

func (c *chaos) google(context.Context, fakegoogle.Call) int {
	switch c.below(60) {
	case 0:
		c.crash()
	case 1:
		return http.StatusServiceUnavailable
	case 2:
		return http.StatusTooManyRequests
	case 3:
		return http.StatusGatewayTimeout
	}
	return 0
}

func TestSimulation(t *testing.T) {
	t.Parallel()
	for seed := range *simulations {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			if seed%4 == 3 {
				storetest.Each(t, func(t *testing.T, database string) { simulate(t, database, seed) })
				return
			}
			simulate(t, storetest.SQLite(t), seed)
		})
	}
}

// simulate announces failures repeatedly and out of order while everything breaks, and then lets things calm down.
func simulate(t *testing.T, database string, seed uint64) {
	const causes = 3
	w := emptyWorld(t, database, strings.Replace(pagingSettings, "retry_window: 10m", "retry_window: 20s", 1))
	for range 1 + seed%2 {
		w.start()
	}
	w.fail("archive", missing("tape"))
	w.settle()
	c := &chaos{random: rand.New(rand.NewPCG(seed, 0))}

	var notifications [][]byte
	jobs := map[string][]string{}
	for i := range 7 {
		module := fmt.Sprint("ledger_", i%causes)
		job := w.job([]string{"payments", "orders", "refunds", "stock"}[i%4], "failed", missing(module))
		job.Name += fmt.Sprint("-", i)
		job.LogsArrive = w.clock.Now().Add(time.Duration(c.below(2)*c.below(30)) * time.Second)
		w.google.Put(job)
		jobs[module] = append(jobs[module], job.ID)
		routes := [][]byte{fakegoogle.StatusChange(job.Job), fakegoogle.LoggedError(job.Job, "Workflow failed.",
			tuesday), fakegoogle.Alert(job.Job, "open", tuesday), []byte("junk")}
		for range c.below(5) { // with none, only the sweep can find it
			notifications = append(notifications, routes[c.below(len(routes))])
		}
	}
	c.random.Shuffle(len(notifications), func(i, j int) {
		notifications[i], notifications[j] = notifications[j], notifications[i]
	})

	w.slack.SetFault(c.slack)
	w.google.SetFault(c.google)
	var sent []chat.Request
	for round := range 40 {
		c.aim(w.replicas)
		if request, due := simulatedRequests[round]; due {
			request.ID, request.Team, request.User, request.Channel = fmt.Sprint("request-", round), fakeslack.Team,
				"U0LEAD", channel
			sent = append(sent, request)
		}
		if len(sent) > 0 { // the latest, and one that Slack delivers again
			r := w.replicas[c.below(len(w.replicas))]
			r.intake.Admit(r.ctx, sent[len(sent)-1])
			r.intake.Admit(r.ctx, sent[c.below(len(sent))])
		}
		for n := c.below(3); n > 0 && len(notifications) > 0; n-- {
			r := w.replicas[c.below(len(w.replicas))]
			if r.take(r.ctx, fmt.Sprint("message-", round, "-", n), notifications[0], nil) == nil {
				notifications = notifications[c.below(2):] // or its acknowledgement was lost
			}
		}
		if c.below(20) == 0 {
			c.crash()
		}
		step := time.Duration(1+c.below(4)) * time.Second
		if c.below(10) > 0 {
			w.tick(step, step)
			continue
		}
		table := []string{"messages", "events", "reports", "watches"}[c.below(4)]
		storetest.Exec(t, database, "ALTER TABLE "+table+" RENAME TO away")
		w.tick(step, step)
		storetest.Exec(t, database, "ALTER TABLE away RENAME TO "+table)
	}
	c.aim(nil)
	w.slack.SetFault(nil)
	w.google.SetFault(nil)
	w.tick(4*time.Minute, 8*time.Second)

	w.checkExactlyOnce(jobs)
}

// simulatedRequests are what a person does, by round. Incident 1 is there before anything breaks.
var simulatedRequests = map[int]chat.Request{
	5:  {Kind: chat.Action, Action: "ack", Value: "#1"},
	12: {Kind: chat.Command, Text: redacttest.Text("note #1 rebuilding")},
	20: {Kind: chat.Submission, Action: "resolve", Value: "#1",
		Fields: map[string]redact.Text{"text": redacttest.Text("rebuilt")}},
	28: {Kind: chat.Command, Text: redacttest.Text("handoff")},
}

var expectedRoot = regexp.MustCompile("ledger_|tape|Handoff|turned out to be part of")

// checkOneThread wants the jobs that lacked a module in one thread and no other, with each of its parts once.
func (w *world) checkOneThread(module string, ids []string) {
	thread := w.thread("🔴", module, "Incident #")
	w.shows(thread, ids...)
	for _, id := range ids {
		lacksJob := func(t fakeslack.Thread) bool { return !strings.Contains(t.String(), id) }
		if holders := slices.DeleteFunc(w.threads(), lacksJob); len(holders) != 1 {
			w.t.Errorf("%s is in %d threads", id, len(holders))
		}
	}
	whole := thread.String()
	for text, want := range map[string]int{"[Wrong diagnosis]": 1, "Jobs in this incident": 1} {
		if got := strings.Count(whole, text); got != want {
			w.t.Errorf("%s's thread has %q %d times", module, text, got)
		}
	}
}

func (w *world) checkExactlyOnce(jobsByCause map[string][]string) {
	for module, ids := range jobsByCause {
		w.checkOneThread(module, ids)
	}
	for _, pipeline := range []string{"payments-0", "payments-4"} {
		if pages := strings.Count(w.slack.Transcript(channel), "you are on call. "+pipeline); pages != 1 {
			w.t.Errorf("%d pages for %s", pages, pipeline)
		}
	}
	worked := w.thread("✅", "archive failed").String()
	w.thread("🤝 Handoff")
	for _, text := range []string{"is on it", "rebuilding", "resolved this"} {
		if got := strings.Count(worked, text); got != 1 {
			w.t.Errorf("%q is said %d times", text, got)
		}
	}
	var seen []string
	for _, thread := range w.threads() {
		root := thread.Root.String()
		if slices.Contains(seen, root) || !expectedRoot.MatchString(root) {
			w.t.Errorf("a repeated or stray root: %s", root)
		}
		seen = append(seen, root)
	}
	if age := w.oldestUndelivered(); age > 0 {
		w.t.Errorf("work has been undelivered for %v", age)
	}
}
