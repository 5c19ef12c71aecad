package bot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakepager"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

// leakyErrors are the shapes of errors, with NAME, NUMBER, SECRET and EMAIL where values are planted.
var leakyErrors = []string{
	"KeyError: 'NAME'",
	"KeyError: ('NAME', NUMBER)",
	"AssertionError: balance negative for account NUMBER (NAME)",
	"ValueError: invalid literal for int() with base 10: 'NAME'",
	"ValueError: could not parse line: NUMBER,NAME,EMAIL",
	"ValueError: rejected {'who': 'NAME', 'ref': NUMBER, 'contact': ['EMAIL']}",
	"LookupError: nothing is known of NAME, who called from +NUMBER",
	"requests.exceptions.HTTPError: 404 for url: https://crm.example/v1/people/NUMBER?q=EMAIL&appid=SECRET",
	"CalledProcessError: Command '['curl', '-u', 'loader:SECRET']' returned non-zero exit status 22.",
	"pyodbc.OperationalError: cannot connect with Server=db;UID=loader;PWD=SECRET",
	"java.lang.NumberFormatException: For input string: \"NAME\"",
	"java.lang.IllegalArgumentException: Expected 4 fields but got [NUMBER, NAME, EMAIL]",
	"java.lang.IllegalStateException: Duplicate key Person{name=NAME, ssn=NUMBER}",
	"java.sql.SQLException: Batch entry 0 INSERT INTO people VALUES (NUMBER, 'NAME') was aborted",
	"java.sql.SQLException: No suitable driver found for jdbc:mysql://db/shop?user=etl&password=SECRET",
	"panic: bad customer {Name:NAME Phone:NUMBER Token:SECRET}",
	"RuntimeError: login(\"etl\", \"SECRET\") failed for NAME",
}

// A planter makes values that occur nowhere else, and remembers them.
type planter struct {
	*rand.Rand
	planted []string
}

func (p *planter) draw(length int, alphabets ...string) string {
	var word strings.Builder
	for i := range length {
		letters := []rune(alphabets[min(i, len(alphabets)-1)])
		if len(alphabets) > 2 {
			letters = []rune(alphabets[i%len(alphabets)])
		}
		word.WriteRune(letters[p.IntN(len(letters))])
	}
	p.planted = append(p.planted, word.String())
	return word.String()
}

func (p *planter) name() string {
	script := [][]string{
		{"BDGKMNRSTVZ", "aeioukmnrstvz"}, {"ÅÇŁØŠŽ", "aéiöuçłñšž"}, {"БДКМНС", "аеиоклмнр"}, {"ΑΔΚΜΠΣ", "αεηικλμν"},
		{"李王张田中山", "明华伟芳子郎"}, {"محسعخ", "ابتدرلمن"}, {"김이박최정", "민서준지현우"},
	}[p.IntN(7)]
	return p.draw(7, script...) + " " + p.draw(8, script...)
}

func (p *planter) secret() string {
	return p.draw(12+p.IntN(20), "ABCDEFGHJKLMNP", "23456789", "abcdefghjkmnpq", "abcXYZ789")
}

func (p *planter) fill(shape string) string {
	return strings.NewReplacer(
		"NAME", p.name(), "SECRET", p.secret(), "NUMBER", p.draw(9+p.IntN(4), "3456789", "123456789"),
		"EMAIL", p.draw(9, "abcdefghijklmnop")+"@mail.example",
	).Replace(shape)
}

type syncBuffer struct {
	sync.Mutex
	bytes.Buffer
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.Buffer.Write(p)
}

// schema1Tables are in an order in which they can be filled.
var schema1Tables = []string{
	"lease", "notices", "requests", "watches", "incidents", "occurrences", "reports", "events", "threads", "messages",
	"handoffs", "mutes", "answers", "facts",
}

// allRows returns all that the database holds now.
func (w *world) allRows() string {
	var text strings.Builder
	for _, table := range append([]string{"pages"}, schema1Tables...) {
		fmt.Fprintln(&text, storetest.Rows(w.t, w.config.Database, table))
	}
	return text.String()
}

// whatLeft returns all that the bot sent or stored, by where it went.
func (w *world) whatLeft() map[string]string {
	left := map[string]string{
		"Slack":        fmt.Sprintf("%s %v", w.slack.Received(), w.slack.Private(primary)),
		"the database": w.allRows(),
		"PagerDuty":    fmt.Sprint(w.pager.Events(fakepager.Key("money"))),
		"the webhook":  fmt.Sprint(w.pager.Events("hook")),
		"the model":    fmt.Sprint(w.google.Prompts()),
	}
	for _, message := range w.slack.Messages(channel) {
		if message.User != primary {
			left["Slack"] += message.Text
		}
		if message.File != nil {
			left["an attached "+filepath.Ext(message.File.Name)] += string(message.File.Content)
		}
	}
	return left
}

func wantNoLeak(t *testing.T, left map[string]string, planted ...string) {
	t.Helper()
	for where, text := range left {
		for _, value := range planted {
			if i := strings.Index(text, value); i >= 0 {
				t.Errorf("%q reached %s: %q", value, where, text[max(0, i-80):min(len(text), i+80)])
			}
		}
	}
}

// everyExit has both kinds of pager, and a model.
const everyExit = `
second_opinion: {model: m, project: shop-data, location: global}
defaults: {tier: page, pagerduty_key: "${MONEY_KEY}", webhook_url: "${HOOK_URL}", webhook_secret: "${HOOK_SECRET}"}
`

func TestNoPlantedValueLeavesTheBot(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			p, log := &planter{Rand: rand.New(rand.NewPCG(seed, 0))}, &syncBuffer{}
			w := emptyWorld(t, storetest.SQLite(t), everyExit)
			w.log = slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug})
			w.start()
			w.settle()
			w.leakFromModel(p)
			for i, shape := range p.Perm(len(leakyErrors))[:6] {
				w.leakFromJob(p, i, leakyErrors[shape])
			}
			w.leakFromPeople(p)
			inbox := w.leakIntoInbox(p)
			w.answer(primary) // or the answers to those requests race with the next one's
			w.leakFromGoogle(p)

			left := w.whatLeft()
			left["the inbox"], left["the bot's log"] = inbox, log.String()
			for _, where := range []string{
				"Slack", "the database", "the inbox", "PagerDuty", "the webhook", "the model", "an attached .json",
				"an attached .md", "the bot's log",
			} {
				if !strings.Contains(left[where], "[masked") {
					t.Errorf("nothing that was planted came near %s", where)
				}
			}
			wantNoLeak(t, left, p.planted...)
		})
	}
}

// leakFromJob plants an error in a job's logs, steps and options, and asks for it in every way.
func (w *world) leakFromJob(p *planter, i int, shape string) {
	name := "payments-" + string(rune('a'+i))
	good := w.job(name, diagnostics.Done)
	good.Created, good.Options = good.Created.Add(-time.Hour), p.options()
	w.announce(good)
	step := p.fill("Read amqp://etl:SECRET@mq")
	failed := w.job(name, diagnostics.Failed, traceback(p.fill(shape)),
		events.Line{Log: "worker", Severity: diagnostics.Error, Text: p.fill(shape), Step: step})
	failed.Options = p.options()
	failed.Chain(step, p.fill("Send to EMAIL"), "Write")
	failed.Emit(5, 0, 0)
	w.announce(failed)
	w.publish(p.rejection(name+"-launch", shape))
	w.pass(6 * time.Minute)
	for _, typed := range []string{
		"diagnose " + failed.ID, "logs " + failed.ID, "changes " + failed.ID, "steps " + failed.ID,
		"explain " + p.fill(shape),
		"note " + failed.ID + p.fill(" set *password:* SECRET for EMAIL"), "wrong " + failed.ID + " a bad record",
		"export " + failed.ID,
	} {
		w.ask(typed)
	}
}

func (p *planter) options() map[string]string {
	return map[string]string{"customer": p.name(), "dsn": p.fill("Server=db;PWD=SECRET"), "api_token": p.secret()}
}

func (p *planter) rejection(pipeline, shape string) json.RawMessage {
	parameters := p.options()
	parameters[p.fill("EMAIL")] = "owner"
	message, _ := json.Marshal(map[string]any{
		"pipeline": pipeline, "project": project, "error": p.fill(shape), "parameters": parameters,
		"link": p.fill("https://airflow.example.com/log?access_token=SECRET"),
	})
	return message
}

// leakIntoInbox returns the database as it is while notices and requests wait for the leader.
func (w *world) leakIntoInbox(p *planter) string {
	w.publish(p.rejection("refunds", leakyErrors[5]))
	w.publish(json.RawMessage(p.fill(`{"time": "NAME SECRET"}`)))
	w.must(w.slack.Command(primary, channel, "explain "+p.fill(leakyErrors[5])))
	w.must(w.slack.Click(primary, w.thread("books failed").Replies[0], "Wrong diagnosis"))
	w.must(w.slack.Submit(primary, map[string]string{"text": p.fill("EMAIL set password=SECRET")}))
	notices := storetest.Rows(w.t, w.config.Database, "notices")
	return fmt.Sprint(notices, storetest.Rows(w.t, w.config.Database, "requests"))
}

// leakFromModel has the model make up a credential and an address.
func (w *world) leakFromModel(p *planter) {
	answer := p.fill(`{"line": "the table is locked for closing", "category": "data",
		"title": "The account EMAIL holds a lock", "fix": "Sign in with password=SECRET and release it."}`)
	w.google.PutModel("m", func(string) string { return answer })
	w.fail("books", locked)
	w.pass(time.Minute)
	w.shows(w.thread("books failed"), "holds a lock")
}

// leakFromPeople types credentials and addresses in a command, a mention and a dialog.
func (w *world) leakFromPeople(p *planter) {
	books := w.thread("books failed").Root
	w.must(w.slack.Mention(primary, channel, books.TS, p.fill("note it takes token=SECRET")))
	w.submit(primary, books, "Resolve", p.fill("EMAIL set password=SECRET"))
	w.shows(w.thread("books failed"), "it takes token=[masked", "set password=[masked")
	for _, typed := range []string{"handoff the new `password`=SECRET", "password=SECRET", "history EMAIL"} {
		w.ask(p.fill(typed))
	}
}

// leakFromGoogle has every API refuse with text that the bot repeats, for long enough that the bot says it is blind.
func (w *world) leakFromGoogle(p *planter) {
	const said = "billing is disabled in project '"
	refuse := func(api fakegoogle.API) {
		w.google.Refuse(api, fakegoogle.Refusal{Reason: "BILLING_DISABLED", Consumer: p.fill("'NAME' with key=SECRET")})
	}
	refuse(fakegoogle.Vertex)
	w.shows(w.ask("opinion payments-a"), said)
	unread := w.job("stock", diagnostics.Failed)
	unnamed := w.job("invoices", diagnostics.Failed)
	for _, api := range []fakegoogle.API{fakegoogle.Dataflow, fakegoogle.Logging, fakegoogle.Monitoring} {
		refuse(api)
	}
	w.announce(unread)
	unnamed.ID = ""
	w.publish(fakegoogle.StatusChange(unnamed.Job))
	w.pass(7 * time.Minute)
	w.shows(w.thread("stock"), said)
	w.shows(w.thread("invoices"), said)
	w.thread("blind to "+project, said)
	w.shows(w.ask("status"), said)
	w.shows(w.ask("diagnose orders"), said)
}

func TestWhatSchema1StoredIsMaskedAgain(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, database string) {
		w := emptyWorld(t, database, pagingSettings)
		old := storetest.SQLite(t)
		content, err := os.ReadFile("testdata/schema-1.db")
		w.must(err)
		w.must(os.WriteFile(old, content, 0o600))
		// That release let these through.
		for _, table := range []string{"reports", "incidents", "occurrences", "events", "handoffs", "mutes", "facts"} {
			storetest.Exec(t, old, `UPDATE `+table+` SET body = replace(replace(replace(body,
			'sku', 'Hana Novak'), 'gs://shop-in/all', 'Server=db;PWD=marmalade'), 'rebuilding', '*password:* tiger7x')`)
		}
		storetest.Exec(t, old, `UPDATE reports SET body = replace(body, '"verdict"',
		'"gaps":[{"source":"its logs","reason":"Invalid value ''Ivo Brandt''"}],"verdict"');
		INSERT INTO requests VALUES ('waiting', 1805792400000, FALSE,
		'{"ID":"waiting","Kind":"command","User":"U0PRIMARY","Channel":"C0INCIDENTS",
		"Text":"history *password:* lion9y","Fields":{"text":"*password:* zebra3k"}}')`)
		const launch = `"pipeline":"returns","error":"KeyError: ''Ada Okoye''","link":"https://a.example/?token=otter4z"`
		storetest.Exec(t, old, `INSERT INTO notices VALUES ('waiting', 1805792400000,
		'{"kind":"rejected","key":"k","job":{"project":"`+project+`","name":"returns"},`+launch+`}');
		UPDATE watches SET body = replace(body, '"noticed"', '"launch":{`+launch+`},"noticed"');
		UPDATE occurrences SET body = replace(body, '"cause":', '"link":"https://a.example/?token=heron2w","cause":')`)
		storetest.MigrateTo(t, database, "store/migrations", 1)
		storetest.Copy(t, database, old, schema1Tables...)
		planted := []string{
			"Hana Novak", "marmalade", "tiger7x", "Ivo Brandt", "lion9y", "zebra3k", "Ada Okoye", "otter4z", "heron2w",
		}
		var before string
		for _, table := range schema1Tables {
			before += fmt.Sprint(storetest.Rows(t, database, table))
		}
		if lacks(before, planted) != "" {
			t.Fatalf("%q was not planted", lacks(before, planted))
		}
		w.clock.Advance(released.Sub(tuesday))
		w.start()
		wantNoLeak(t, w.whatLeft(), planted...)
		w.fail("stock-20270324", missing("tariffs"))
		w.pass(time.Minute)
		for _, typed := range []string{"incidents", "export #3", "history stock", "mutes", "handoff"} {
			w.ask(typed)
		}
		w.shows(w.ask("timeline payments"), "Opened for payments.", "[masked")
		left := w.whatLeft()
		if kept := []string{"No module named 'ledger'", "KeyError: '[masked"}; lacks(left["the database"], kept) != "" {
			t.Errorf("%q is lost", lacks(left["the database"], kept))
		}
		wantNoLeak(t, left, planted...)
	})
}
