package rules

import (
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func thrownIn(state diagnostics.State, exception string) diagnostics.Evidence {
	text := "Traceback (most recent call last):\n  File \"/app/stock.py\", line 7, in process\n    use(row)\n" +
		exception
	return diagnostics.Evidence{
		Job:    diagnostics.Job{State: state},
		Events: []diagnostics.Event{{Log: "worker", Severity: diagnostics.Error, Text: text, Count: 12}},
	}
}

func TestAFindingHasTheWholeValueAndNoMore(t *testing.T) {
	const noFiles = "OSError: No files found based on the file pattern "
	for exception, want := range map[string]string{
		"KeyError: 'Unit Price'":                        "key Unit Price,",
		`KeyError: "Unit Price [while running 'Read']"`: "key Unit Price,",
		`KeyError: "price [while running 'Read']"`:      "key price,",
		noFiles + "gs://stock/new items/part one.csv":   "ls 'gs://stock/new items/part one.csv'\n",
		noFiles + "gs://stock/new items/*":              "ls 'gs://stock/new items/*'\n",
		noFiles + "gs://stock/new in step read.py":      "ls gs://stock/new\n",
		"Forbidden: 403 Access Denied: Project stock-eu: User does not have bigquery.jobs.create permission " +
			"in project stock-eu.": "binding stock-eu ",
		"requests.exceptions.SSLError: HTTPSConnectionPool(host='rates.example.com', port=443): Max retries exceeded " +
			"with url: /v1 (Caused by SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED] " +
			"certificate verify failed: certificate has expired (_ssl.c:997)')))": "(_ssl.c:997)\n",
	} {
		f := builtin(t).diagnose(thrownIn(diagnostics.Failed, exception)).Findings[0]
		if got := f.Title + "\n" + f.Fixes[0].Command + "\n"; !strings.Contains(got, want) {
			t.Errorf("%s gives %q, which lacks %q", exception, got, want)
		}
	}
}

func TestAJobThatSucceededQuotesItsErrors(t *testing.T) {
	report := builtin(t).diagnose(thrownIn(diagnostics.Done, "ValueError: the shelf is full"))
	notes := strings.Join(report.Notes, "\n")
	for _, want := range []string{"the shelf is full", "12 of 12", "lost rows"} {
		if !strings.Contains(notes, want) || strings.Contains(notes, "retried") {
			t.Errorf("got %q, want %q and no claim of a retry", notes, want)
		}
	}
	if got := report.HealthyHeadline(); got != "The job succeeded, but logged 12 errors" {
		t.Errorf("the headline is %q", got)
	}
}

func TestNoRuleIsDraftedFromAnExceptionsClassAlone(t *testing.T) {
	set := builtin(t)
	redactor := redact.New(redact.Options{Personal: true, Wording: set.Wording})
	rule, _, err := set.Draft(thrownIn(diagnostics.Failed, "KeyError: 'Hana Novak'"), redactor, Lesson{Fix: "Add it."})
	if err == nil || !strings.Contains(err.Error(), "unrelated failures") {
		t.Errorf("got %q and %v", rule.Match, err)
	}
}
