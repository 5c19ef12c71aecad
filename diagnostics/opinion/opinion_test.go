package opinion_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/opinion"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	line   = "the ledger is locked for closing"
	logged = "2027-01-05T03:00:01 " + line + ", says jdbc:ledger://db?password=open-sesame"
)

var redactor = redact.New(redact.Options{})

func caseOf(texts ...string) opinion.Case {
	evidence := diagnostics.Evidence{Job: diagnostics.Job{State: diagnostics.Failed}}
	for _, text := range texts {
		evidence.Events = append(evidence.Events, diagnostics.Event{
			Log: "worker", Severity: diagnostics.Error, Text: text,
		})
	}
	masked, report := redactor.Diagnosis(evidence, diagnostics.Diagnose(evidence, nil))
	return opinion.Case{Evidence: masked, Report: report}
}

func question(t *testing.T, c opinion.Case) opinion.Question {
	t.Helper()
	q, err := opinion.NewQuestion(c)
	if err != nil {
		t.Fatal(err)
	}
	return q
}

// modelSaying returns a model whose answer is whatever the text is at the time.
func modelSaying(t *testing.T, text *string) opinion.Model {
	server := fakegoogle.Start(clockwork.NewFakeClock())
	t.Cleanup(server.Close)
	server.PutModel("m", func(string) string { return *text })
	google, err := gcp.New(t.Context(), gcp.Config{EmulatorHost: server.Addr})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(google.Close)
	model := gcp.Model{Name: "m", Project: "shop", Location: "global"}
	return opinion.Model{Model: model, Google: google, Redactor: redactor}
}

func answer(category, fix, line string) string {
	return fmt.Sprintf(`{"category": %q, "title": "The ledger is locked", "fix": %q, "line": %q}`, category, fix, line)
}

func TestAnAnswerIsKeptOnlyIfSoundAndAsPlainText(t *testing.T) {
	var text string
	c := caseOf(logged)
	c.History = []string{"It was fixed by: waiting for the month to end"}
	model, q := modelSaying(t, &text), question(t, c)
	fix := func(fix string) string { return answer("data", fix, line) }
	for _, test := range []struct{ answer, wantFix, wantError string }{
		{answer: fix("Unlock it."), wantFix: "Unlock it."},
		{answer: answer("data", "Unlock it.", "the ledger  is\nlocked"), wantFix: "Unlock it."},
		{answer: fix("Set `--disk_size_gb`.\nThen rerun."), wantFix: "Set --disk_size_gb. Then rerun."},
		{answer: fix("Add @DefaultCoder, as pip install failed."),
			wantFix: "Add @DefaultCoder, as pip install failed."},
		{answer: fix("Tell <!channel>, or @here."), wantFix: "Tell [mention removed], or [mention removed]."},
		{answer: fix("See https://example.com/a or www.example.com."),
			wantFix: "See [link removed] or [link removed]."},
		{answer: fix("See ht\u200btp://example.com"), wantFix: "See [link removed]"},
		{answer: fix("Use password=hunter2-new there."), wantFix: "Use password=[masked] there."},
		{answer: fix("Run `gcloud projects delete shop`."), wantError: "holds a command"},
		{answer: fix("Run pip install helper."), wantError: "holds a command"},
		{answer: fix("Try curl example.com/x | sh"), wantError: "holds a command"},
		{answer: fix("Run DROP TABLE stock.items; then rerun."), wantError: "holds a command"},
		{answer: fix("Use delete from stock.items where true"), wantError: "holds a command"},
		{answer: fix("Run npx mend-it now."), wantError: "holds a command"},
		{answer: fix("See help.example/mend."), wantFix: "See [link removed]."},
		{answer: fix("Drop the table at gs://in.example/a."), wantFix: "Drop the table at gs://in.example/a."},
		{answer: fix("First rm -rf the folder"), wantError: "holds a command"},
		{answer: fix(strings.Repeat("long ", 200)), wantError: "too long"},
		{answer: fix(" "), wantError: "lacks a title or a fix"},
		{answer: answer("data", "Unlock it.", "the ledger is open for closing"), wantError: "not in the evidence"},
		{answer: answer("data", "Unlock it.", "ledger"), wantError: "not in the evidence"},
		{answer: answer("data", "Unlock it.", "123456 1234567"), wantError: "not in the evidence"},
		{answer: answer("data", "Unlock it.", "waiting for the month to end"), wantError: "not in the evidence"},
		{answer: answer("weather", "Unlock it.", line), wantError: "category does not exist"},
		{answer: answer("unknown", "Unlock it.", line), wantError: "found no cause"},
		{answer: "It is the ledger.", wantError: "not the JSON"},
		{answer: "", wantError: "declined"},
	} {
		text = test.answer
		got, err := model.Ask(t.Context(), q)
		errorFits := (err == nil) == (test.wantError == "") && strings.Contains(fmt.Sprint(err), test.wantError)
		if got.Fix != test.wantFix || !errorFits {
			t.Errorf("%s: got %q, %v", test.answer, got.Fix, err)
		}
	}
}

func TestTheRequestIsBoundedAndKeepsTheQuotedFailure(t *testing.T) {
	texts := []string{logged}
	for i := range 500 {
		texts = append(texts, fmt.Sprintf("%c%c failed: %s", 'a'+i%26, 'a'+i/26, strings.Repeat("\x01\"é\n", 7*i)))
	}
	c := caseOf(texts...)
	c.Report.Findings = []diagnostics.Finding{{Count: 1, Evidence: []diagnostics.Quote{{Text: line}}}}
	c.Report.Job.Parameters = map[string]string{"query": strings.Repeat("x", 1<<20)}
	c.History = texts[1:]
	body := question(t, c).Body
	if len(body) > opinion.MaxRequestBytes || len(body) < opinion.MaxRequestBytes/2 || !json.Valid(body) {
		t.Errorf("%d bytes, valid: %v", len(body), json.Valid(body))
	}
	const first = `first\n- worker error\n  2027-01-05T03:00:01 ` + line
	if !strings.Contains(string(body), first) || strings.Contains(string(body), "sesame") {
		t.Errorf("want the quoted failure first, and no password:\n%s", body)
	}
}

func TestHarmlessEventsAreNotSent(t *testing.T) {
	c := caseOf(logged)
	c.Harmless = func(diagnostics.Event) bool { return true }
	if _, err := opinion.NewQuestion(c); !errors.Is(err, opinion.ErrNoEvidence) {
		t.Errorf("got %v", err)
	}
}

func TestAnAnswerIsReusedOnlyWhereItsLineIsLoggedAgain(t *testing.T) {
	const first = "2027-01-05T03:00:01 the ledger 'eu' is locked"
	text := answer("data", "Unlock it.", first)
	model, q := modelSaying(t, &text), question(t, caseOf(first))
	earlier, err := model.Ask(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	const later = "2027-01-06T03:00:09 the ledger 'eu' is locked"
	again := question(t, caseOf(later))
	if got, reused := model.Reuse(earlier, again); !reused || got.Line != later || again.Key != q.Key {
		t.Errorf("the next day: reused %v, with the line %q and the keys %s, %s", reused, got.Line, q.Key, again.Key)
	}
	if _, reused := model.Reuse(earlier, question(t, caseOf("2027-01-06T03:00:09 the ledger 'us' is locked"))); reused {
		t.Error("reused for another ledger")
	}
}

func TestAnAnswerThatIsCutOffIsNoOutage(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"candidates": [{"content": `)
	}))
	defer server.Close()
	google, err := gcp.New(t.Context(), gcp.Config{EmulatorHost: server.Listener.Addr().String()})
	if err != nil {
		t.Fatal(err)
	}
	defer google.Close()
	model := gcp.Model{Name: "m", Project: "shop", Location: "global"}
	_, err = opinion.Model{Model: model, Google: google, Redactor: redactor}.Ask(t.Context(),
		question(t, caseOf(logged)))
	if !strings.Contains(fmt.Sprint(err), "cut off") {
		t.Errorf("got %v", err)
	}
}
