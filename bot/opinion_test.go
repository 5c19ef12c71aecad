package bot

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

const (
	withModel = "second_opinion: {model: m, project: shop-data, location: global, daily_limit: 3}\n"
	modelsFix = "Its fix: Wait for the closing to end."
)

var locked = traceback("LedgerError: the table is locked for closing, password=open-sesame")

// opinionWorld has a model that explains whatever is locked, and invents a line for anything else.
func opinionWorld(t *testing.T, settings string) *world {
	w := newWorld(t, settings)
	line := regexp.MustCompile(`the \w+ is locked for closing|ModuleNotFoundError`)
	w.google.PutModel("m", func(prompt string) string {
		return fmt.Sprintf(`{"line": %q, "category": "data", "title": "The books are being closed, <!channel>",
			"fix": "Wait for the closing to end."}`, line.FindString(prompt+"the moon is locked for closing"))
	})
	return w
}

func (w *world) wantQuestions(n int) {
	w.t.Helper()
	if got := w.google.Calls(fakegoogle.Vertex); got != n {
		w.t.Fatalf("the model was asked %d times, want %d", got, n)
	}
}

func (w *world) opinionReply(pipeline string) fakeslack.Message {
	w.t.Helper()
	for _, reply := range w.thread(pipeline).Replies {
		if strings.Contains(reply.String(), "A model's opinion") {
			return reply
		}
	}
	w.t.Fatal("no reply has an opinion")
	return fakeslack.Message{}
}

func TestAModelIsAskedOnceWhereNoRuleHasTheFix(t *testing.T) {
	w := opinionWorld(t, withModel)
	w.fail("orders", locked)
	w.fail("stock", missing("shop_utils"))
	w.pass(time.Minute)
	w.shows(w.thread("orders").Root, "A model's opinion: ", "The books are being closed", modelsFix)
	w.hides(w.thread("orders").Root, "Next:")
	w.shows(w.opinionReply("orders"), "the table is locked for closing", "from m")
	w.hides(w.thread("stock"), "A model's opinion")

	w.fail("orders", locked)
	w.reconfigure(withModel)
	w.pass(10 * time.Minute)
	w.shows(w.thread("orders").Root, "2 jobs", modelsFix)
	w.wantQuestions(1)
	w.wantPings()
	if prompt := w.google.Prompts()[0]; strings.Contains(prompt, "sesame") {
		t.Errorf("the model got a password:\n%s", prompt)
	}
}

func TestAModelIsNotAskedWhereLogsAreWithheldOrThereAreNone(t *testing.T) {
	const refusal = "keeps its logs from the model"
	for name, test := range map[string]struct {
		settings, refusal string
		shared            bool
	}{
		"off":            {refusal: "No model is set up"},
		"opted out":      {settings: withModel + "defaults: {second_opinion: false}", refusal: refusal},
		"may not quote":  {settings: withModel + "defaults: {quote_logs: false}", refusal: refusal},
		"shared channel": {settings: withModel, refusal: refusal, shared: true},
	} {
		t.Run(name, func(t *testing.T) {
			w := opinionWorld(t, test.settings)
			w.slack.SetChannel(fakeslack.Channel{ID: channel, Shared: test.shared})
			w.reconfigure(test.settings)
			w.fail("orders", locked)
			w.pass(10 * time.Minute)
			w.hides(w.thread("orders"), "opinion")
			w.shows(w.ask("opinion orders"), test.refusal)
			w.wantQuestions(0)
		})
	}
	t.Run("missed run", func(t *testing.T) {
		w := opinionWorld(t, withModel+`expect: [{pipeline: orders, done_by: "10 3 * * *"}]`)
		w.pass(30 * time.Minute)
		w.hides(w.thread("orders"), "opinion")
		w.shows(w.ask("opinion #1"), "has no job")
		w.wantQuestions(0)
	})
}

func TestTheQuestionWaitsForLateLogs(t *testing.T) {
	w := opinionWorld(t, withModel)
	job := w.fail("orders", events.Line{Log: "job-message", Severity: diagnostics.Error, Text: "Workflow failed."})
	w.pass(time.Minute)
	w.wantQuestions(0)
	job.Lines = append(job.Lines, locked)
	w.google.Put(job)
	w.tick(time.Minute, 10*time.Second)
	w.shows(w.thread("orders").Root, modelsFix)
}

func TestAFailingOrUnfoundedAnswerChangesNothing(t *testing.T) {
	w := opinionWorld(t, withModel)
	w.google.Deny(fakegoogle.Vertex)
	w.fail("orders", locked)
	w.pass(time.Minute)
	w.shows(w.ask("opinion orders"), "roles/aiplatform.user")
	w.google.Allow(fakegoogle.Vertex)
	w.fail("stock", traceback("LedgerError: the total is not as expected"))
	w.pass(10 * time.Minute)
	w.wantQuestions(3)
	w.hides(w.thread("orders"), "A model's opinion")
	w.hides(w.thread("stock"), "A model's opinion")
}

func TestASilentModelDelaysNoOtherThread(t *testing.T) {
	w := opinionWorld(t, withModel)
	asked := make(chan struct{})
	w.google.SetFault(func(ctx context.Context, call fakegoogle.Call) int {
		if call.API == fakegoogle.Vertex {
			close(asked)
			<-ctx.Done()
		}
		return 0
	})
	w.fail("orders", locked)
	w.settle()
	w.clock.Advance(opinionInterval)
	r := w.replicas[0]
	r.step(r.ctx)
	<-asked
	w.fail("stock", missing("shop_utils"))
	for len(w.threads()) < 2 { // settle would wait for the model
		r.step(r.ctx)
		r.lease.leader.sending.wait()
		w.clock.Advance(time.Millisecond)
	}
	w.thread("stock", "shop_utils")
}

func TestTheDailyLimitAndReuseOutliveARestart(t *testing.T) {
	w := opinionWorld(t, withModel)
	for _, pipeline := range []string{"orders", "stock", "refunds"} {
		w.fail(pipeline, locked)
	}
	w.pass(time.Minute)
	w.reconfigure(withModel)
	w.fail("returns", locked)
	w.pass(time.Minute)
	w.hides(w.thread("returns"), "A model's opinion")
	w.shows(w.ask("opinion returns"), "daily limit of 3")
	w.shows(w.ask("opinion orders"), modelsFix)
	w.wantQuestions(3)

	w.pass(22 * time.Hour)
	w.shows(w.click(primary, w.thread("returns").Replies[0], "Second opinion"), modelsFix)
	w.shows(w.thread("returns").Root, modelsFix)
	w.wantQuestions(4)
}

func TestARulesFixStaysInTheRootWhenAModelIsAskedToo(t *testing.T) {
	w := opinionWorld(t, withModel)
	w.fail("stock", missing("shop_utils"))
	w.pass(time.Minute)
	w.click(primary, w.thread("stock").Replies[0], "Second opinion")
	w.shows(w.opinionReply("stock"), modelsFix)
	w.hides(w.thread("stock").Root, "opinion")
}

func TestAWrongOpinionIsCountedApartAndNotReused(t *testing.T) {
	w := opinionWorld(t, withModel)
	w.fail("orders", locked)
	w.pass(time.Minute)
	w.click(primary, w.opinionReply("orders"), "Wrong diagnosis")
	w.hides(w.thread("orders").Root, "opinion")
	w.shows(w.opinionReply("orders"), "marked wrong")
	w.shows(w.ask("stats"), "Cause found for 1 (100%); marked wrong: 0", "A model's opinion for 1; marked wrong: 1")

	w.ask("resolve #1 Released the stale lock.")
	w.pass(3 * time.Hour)
	w.fail("orders", locked)
	w.pass(time.Minute)
	w.wantQuestions(2)
	prompt := w.google.Prompts()[1]
	if want := lacks(prompt, []string{"fixed by: Released the stale lock.", "was wrong: The books"}); want != "" {
		t.Errorf("no %q in:\n%s", want, prompt)
	}
}

func TestTheTimelineAndTheExportHaveTheOpinion(t *testing.T) {
	w := opinionWorld(t, withModel)
	exported := func() fmt.Stringer {
		w.ask("export #1")
		var markdown *bytes.Buffer
		for _, message := range w.slack.Messages(channel) {
			if message.File != nil {
				markdown = bytes.NewBuffer(message.File.Content)
			}
		}
		return markdown
	}
	const title = "The books are being closed"
	w.fail("orders", locked)
	w.pass(time.Minute)
	w.ask("opinion #1") // the same answer again
	if timeline := w.ask("timeline #1").String(); strings.Count(timeline, "A model's opinion: "+title) != 1 {
		t.Errorf("the opinion is not once in:\n%s", timeline)
	}
	w.shows(exported(), "opinion, which may be wrong", title, modelsFix, "rests on: the table is locked")

	w.click(secondary, w.opinionReply("orders"), "Wrong diagnosis")
	w.shows(w.ask("timeline #1"), "@U0SECONDARY marked the model's opinion as wrong")
	w.shows(exported(), "marked wrong by the team", title)
	w.hides(exported(), modelsFix)
	w.wantPings()

	w.reconfigure(withModel + "defaults: {quote_logs: false}")
	w.shows(w.ask("timeline #1"), "A model gave its opinion.")
	w.hides(exported(), title)
}

func TestAnOpinionDoesNotStandForAnotherErrorInItsThread(t *testing.T) {
	w := opinionWorld(t, withModel)
	strange := func(text string) events.Line {
		return events.Line{Log: "job-message", Severity: diagnostics.Error, Text: text}
	}
	w.fail("orders", strange("the table is locked for closing"))
	w.pass(time.Minute)
	w.shows(w.thread("orders").Root, "Cause not found", modelsFix)
	w.fail("orders", strange("the total is not as expected"))
	w.pass(time.Minute)
	w.hides(w.thread("orders", "2 jobs").Root, "opinion")
	w.ask("wrong #1 The rates were stale.")
	w.shows(w.ask("stats"), "(0%); marked wrong: 0", "A model's opinion for 1; marked wrong: 1")
}

func TestAnAnswerIsForgottenAfterAWeek(t *testing.T) {
	w := opinionWorld(t, withModel)
	w.fail("orders", locked)
	w.pass(time.Minute)
	for _, questions := range []int{1, 2} {
		w.clock.Advance(4 * 24 * time.Hour)
		w.pass(time.Minute)
		w.shows(w.ask("opinion #1"), modelsFix)
		w.wantQuestions(questions)
	}
}

func TestARejectedLaunchIsAskedAboutFromItsError(t *testing.T) {
	w := opinionWorld(t, withModel)
	w.publish(
		[]byte(`{"pipeline": "orders", "project": "shop-data", "error": "Refused: the table is locked for closing"}`))
	w.pass(10 * time.Minute)
	w.shows(w.thread("orders").Root, modelsFix)
	w.shows(w.ask("opinion #1"), modelsFix)
	w.wantQuestions(1)
}
