package checks_test

import (
	"slices"
	"testing"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

func noisyJob() fakegoogle.Job {
	return newJob(diagnostics.Failed, diagnostics.Batch, slices.Concat(
		repeated(2, errorLine("worker", "The price service refused the call")),
		repeated(
			7,
			errorLine("worker",
				"Bundle failed\njava.lang.IllegalStateException: cart is closed\n\tat com.shop.Checkout.close(Checkout.java:9)"),
		),
		repeated(30, events.Line{Log: "worker", Severity: diagnostics.Warning, Text: "The cache is cold"}),
		repeated(1, events.Line{Log: "job-message", Severity: diagnostics.Info, Text: "Starting the workers"}),
	)...)
}

func TestLogsListsErrorsByCountAndThenWarnings(t *testing.T) {
	want := []diagnostics.Row{
		{Label: "7× worker, last at 02:59 UTC", Text: "IllegalStateException: cart is closed"},
		{Label: "2× worker, last at 02:59 UTC", Text: "The price service refused the call"},
		{Label: "30× worker warning, last at 02:59 UTC", Text: "The cache is cold"},
	}
	got := newWorld(t).diagnose(noisyJob(), "logs").section("logs", "2 distinct errors and 1 warning").Rows
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestLogsFiltersByTextAnywhereInTheEntry(t *testing.T) {
	w := newWorld(t)
	w.request.Filter = " CHECKOUT.java "
	r := w.diagnose(noisyJob(), "logs")
	r.section("logs", "1 distinct error and 0 warnings with that text")
	r.row("7×", "", "cart is closed", "Checkout.java:9")
}

func TestLogsWithoutPermission(t *testing.T) {
	w := newWorld(t)
	w.Deny(fakegoogle.Logging)
	r := w.diagnose(noisyJob(), "logs")
	r.section("logs", "not everything could be read")
	r.row("There may be more", diagnostics.NotChecked, "roles/logging.viewer")
}
