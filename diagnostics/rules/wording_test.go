package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
)

func TestWordsWithoutAFactGiveNoFix(t *testing.T) {
	set := builtin(t)
	for _, text := range []string{
		"RuntimeError: customer is not authorized for credit",
		"RuntimeError: customer is not authorized to use this card",
		"ValueError: user does not have access to this plan [while running 'Read from BigQuery/Check']",
		"Exception: Access denied for blocked merchant 42",
		"java.lang.IllegalStateException: Unauthorized transaction on card 1234",
		"shop.errors.PlanError: insufficient permissions for a refund",
		"RuntimeError: loyalty token has expired",
		"RuntimeError: salesperson exceeded monthly quota",
		"RuntimeError: warehouse is out of capacity",
		"ValueError: parcel is too large",
		"RuntimeError: could not reach the customer",
		"ValueError: subscription 55 does not exist",
		"RuntimeError: meter is not installed",
		"networkx.exception.NetworkXNoPath: could not reach the target node",
	} {
		for log, prefix := range map[string]string{"": "", "worker": "", "job-message": "Error message from worker: "} {
			f := diagnose(set, diagnostics.Job{}, logged(log, prefix+text)).Findings[0]
			isSure := f.FixKnown || f.Shared || f.Confidence != diagnostics.Low || strings.Contains(f.Title, "service")
			if isSure || !strings.HasPrefix(f.Fixes[0].Text, "No fix is known") {
				t.Errorf("in log %q, %s gives %q and %q for %s", log, f.Rule, f.Title, f.Fixes[0].Text, text)
			}
		}
	}
}

func TestOneFactMakesTheSameWordsWorthAFix(t *testing.T) {
	set := builtin(t)
	const words = "the caller is not authorized to read this"
	for _, text := range []string{
		"RuntimeError: " + words + ": etl@shop.iam.gserviceaccount.com",
		"RuntimeError: " + words + ": gs://shop/rates.csv",
		"RuntimeError: " + words + " without tiler.tiles.get",
		"RuntimeError: Spanner says that " + words,
		"RuntimeError: " + words + " (accessDenied)\n  File \"/lib/site-packages/requests/api.py\", line 4, in get",
		"java.io.IOException: " + words,
		"RuntimeError: " + words + " over JDBC",
	} {
		f := diagnose(set, diagnostics.Job{}, logged("", text)).Findings[0]
		if !f.FixKnown || f.Category != diagnostics.Permission {
			t.Errorf("%s gives %q for %s", f.Rule, f.Fixes[0].Text, text)
		}
	}
}

// Each rule about a product is given its own examples, as the message of other products' exceptions.
func TestNoRuleAboutAProductFiresOnAnothersError(t *testing.T) {
	set := builtin(t)
	tried := 0
	for _, compiled := range set.all() {
		rule := compiled.load()
		for _, class := range rivalsOf(rule) {
			for _, message := range bareMessages(rule) {
				tried += oneIf(set.outcome(compiled, "RuntimeError: "+message) == rule.ID)
				if set.outcome(compiled, class+": "+message) == rule.ID {
					t.Errorf("%s fires on %s: %s", rule.ID, class, message)
				}
			}
		}
	}
	if tried < 500 {
		t.Errorf("only %d of the messages would fire their rule at all", tried)
	}
}

// rivalsOf returns exceptions of other products than the rule's, if it is about any.
func rivalsOf(rule *loadedRule) []string {
	products := rule.products()
	if len(products) == 0 || len(rule.Service) > 0 || !rule.yieldsFinding() {
		return nil
	}
	isAboutIt := func(product failure.Service) bool { return slices.Contains(products, product) }
	return slices.DeleteFunc([]string{"redis.exceptions.ResponseError", "com.google.cloud.spanner.SpannerException"},
		func(class string) bool { return slices.ContainsFunc(failure.ProductsNamed(class), isAboutIt) })
}

// bareMessages returns the last clauses of the rule's examples, where those name no product.
func bareMessages(rule *loadedRule) (messages []string) {
	for _, example := range Examples(rule.Fires) {
		message := strings.TrimSpace(example[strings.LastIndex(example, ": ")+1:])
		f := failure.Read(logged("worker", message), "")
		namesNone := f.Service == failure.Service{} && failure.ProductsNamed(message) == nil
		if namesNone && !strings.Contains(message, "\n") {
			messages = append(messages, message)
		}
	}
	return messages
}

func TestWhatRulesOutAProduct(t *testing.T) {
	set := builtin(t)
	const (
		message  = "Resources exceeded during query execution"
		upstream = "\n\tat com.example.Save$DoFnInvoker.invokeProcessElement(Unknown Source)" +
			"\n\tat org.apache.beam.sdk.io.gcp.bigquery.BigQuerySourceBase.read(BigQuerySourceBase.java:4)"
	)
	for text, isBigQuery := range map[string]bool{
		"clickhouse_driver.errors.ServerException: " + message + " [while running 'ReadFromBigQuery/Save']": false,

		"ClickHouseException: " + message:                                          false,
		"trino.exceptions.TrinoQueryError: " + message:                             false,
		"java.sql.SQLException: " + message + upstream:                             false,
		"HTTPError: 400 Client Error for url: https://dw.example.com/: " + message: false,
		"RuntimeError: " + message:                                                 true,
		"google.api_core.exceptions.BadRequest: 400 " + message:                    true,
		"java.sql.SQLException: [Simba][BigQuery] " + message:                      true,
		"RuntimeError: " + message + " near 'https://shop.example.com/'":           true,
		"com.example.Failed: " + message + "\n\tat com.example.Run.go(Run.java:4)": true,
	} {
		f := diagnose(set, failed, logged("worker", text)).Findings[0]
		if strings.HasPrefix(f.Rule, "bigquery-") != isBigQuery {
			t.Errorf("got %s for %s", f.Rule, text)
		}
	}
}

func TestAKnownExceptionAtInfoIsAGuessOnlyIfTheJobFailed(t *testing.T) {
	set := builtin(t)
	const text = "OSError: [Errno 28] No space left on device"
	known, closing := at(diagnostics.Info, "worker", text), logged("job-message", "Workflow failed.")
	f := diagnose(set, failed, known, closing).Findings[0]
	if f.Rule != "disk-full" || f.Confidence != diagnostics.Low {
		t.Errorf("got %s at %s confidence", f.Rule, f.Confidence)
	}
	for name, report := range map[string]diagnostics.Report{
		"running":     diagnose(set, diagnostics.Job{State: diagnostics.Running}, known),
		"outranked":   diagnose(set, failed, known, logged("worker", userTrace)),
		"passed over": diagnose(set, failed, at(diagnostics.Info, "worker", "Ignoring "+text), closing),
	} {
		if cause, _ := report.Cause(); cause.Rule == "disk-full" {
			t.Errorf("%s: got %s", name, ruleIDs(report))
		}
	}
}
