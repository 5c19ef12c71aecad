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

// whatLeft returns all that the bot sent or stored, by where it went.
func (w *world) whatLeft() map[string]string {
	slack := w.slack.Transcript(channel) + fmt.Sprintf("%s %v", w.slack.Received(), w.slack.Private(primary))
	for _, message := range w.slack.Messages(channel) {
		if slack += message.Text; message.File != nil {
			slack += string(message.File.Content)
		}
	}
	// The copy leaves out free pages, which keep what an earlier release stored until they are used again.
	copied := filepath.Join(w.t.TempDir(), "copy.db")
	storetest.Exec(w.t, w.config.Database, "VACUUM INTO '"+copied+"'")
	database, err := os.ReadFile(copied)
	w.must(err)
	return map[string]string{
		"Slack": slack, "the database": string(database),
		"PagerDuty": fmt.Sprint(w.pager.Events(fakepager.Key("money"))),
	}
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

func TestNoPlantedValueLeavesTheBot(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			p, log := &planter{Rand: rand.New(rand.NewPCG(seed, 0))}, &syncBuffer{}
			w := emptyWorld(t, storetest.SQLite(t), pagerSettings)
			w.log = slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug})
			w.start()
			w.settle()
			for i, shape := range p.Perm(len(leakyErrors))[:6] {
				w.leak(p, i, leakyErrors[shape])
			}
			w.pass(10 * time.Minute)
			w.ask(p.fill("handoff the new `password`=SECRET"))
			w.replicas[0].log.Error("step failed", "error", fmt.Errorf("decode: %s", p.fill(leakyErrors[5])))

			left := w.whatLeft()
			left["the bot's log"] = log.String()
			for where, text := range left {
				if !strings.Contains(text, "[masked") {
					t.Errorf("nothing that was planted came near %s", where)
				}
			}
			wantNoLeak(t, left, p.planted...)
		})
	}
}

// leak sends an error down every way into the bot, and asks for it on every way out.
func (w *world) leak(p *planter, i int, shape string) {
	name := "payments-" + string(rune('a'+i))
	options := func() map[string]string {
		return map[string]string{"customer": p.name(), "dsn": p.fill("Server=db;PWD=SECRET"), "api_token": p.secret()}
	}
	good := w.job(name, diagnostics.Done)
	good.Created, good.Options = good.Created.Add(-time.Hour), options()
	w.announce(good)
	step := p.fill("Read amqp://etl:SECRET@mq")
	failed := w.job(name, diagnostics.Failed, traceback(p.fill(shape)),
		events.Line{Log: "worker", Severity: diagnostics.Error, Text: p.fill(shape), Step: step})
	failed.Options = options()
	w.announce(failed)
	rejection, err := json.Marshal(map[string]any{
		"pipeline": name + "-launch", "project": project, "error": p.fill(shape), "parameters": options(),
	})
	w.must(err)
	w.publish(rejection)
	w.publish(json.RawMessage(p.fill(`{"time": "NAME SECRET"}`)))
	w.pass(6 * time.Minute)
	for _, typed := range []string{
		"diagnose " + failed.ID, "logs " + failed.ID, "changes " + failed.ID, "explain " + p.fill(shape),
		"note " + failed.ID + p.fill(" set *password:* SECRET for EMAIL"), "wrong " + failed.ID + " a bad record",
		"export " + failed.ID,
	} {
		w.ask(typed)
	}
}

func TestWhatSchema1StoredIsMaskedAgain(t *testing.T) {
	t.Parallel()
	database := storetest.SQLite(t)
	w := emptyWorld(t, database, pagingSettings)
	content, err := os.ReadFile("testdata/schema-1.db")
	w.must(err)
	w.must(os.WriteFile(database, content, 0o600))
	// That release let these through.
	for _, table := range []string{"reports", "incidents", "occurrences", "events", "handoffs", "mutes", "facts"} {
		storetest.Exec(t, database, `UPDATE `+table+` SET body = replace(replace(replace(body,
			'sku', 'Hana Novak'), 'gs://shop-in/all', 'Server=db;PWD=marmalade'), 'rebuilding', '*password:* tiger7x')`)
	}
	planted := []string{"Hana Novak", "marmalade", "tiger7x"}
	if before := w.whatLeft()["the database"]; lacks(before, planted) != "" {
		t.Fatalf("%q was not planted", lacks(before, planted))
	}
	w.clock.Advance(released.Sub(tuesday))
	w.start()
	w.fail("stock-20270324", missing("tariffs"))
	w.pass(time.Minute)
	for _, typed := range []string{"incidents", "export #3", "timeline payments", "history stock", "mutes", "handoff"} {
		w.ask(typed)
	}
	left := w.whatLeft()
	if kept := []string{"No module named 'ledger'", "KeyError: '[masked"}; lacks(left["the database"], kept) != "" {
		t.Errorf("%q is lost", lacks(left["the database"], kept))
	}
	wantNoLeak(t, left, planted...)
}
