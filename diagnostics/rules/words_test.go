package rules

import (
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics"
)

func TestTitlesKeepTheWordsThatMatter(t *testing.T) {
	long := "java.lang.IllegalStateException: " +
		strings.Repeat("org.apache.beam.sdk.transforms.windowing.Slot@1a2b3c4d ", 5) + "overlap"
	for text, want := range map[string]string{
		"java.io.IOException: Cannot copy the ledger\nCaused by: com.example.ReplyException: 404 Not Found": "ReplyException: 404 Not Found (Cannot copy the ledger)",
		"java.lang.RuntimeException: java.net.ConnectException: Connection refused":                         ": ConnectException: Connection refused",
		"java.net.UnknownHostException: db.example.com at java.net.Inet.lookup(Native Me":                   "UnknownHostException: db.example.com",

		"The request is too large:\npart 4 has 90 MB": "too large: part 4 has 90 MB",
		long: "Slot Slot overlap",
	} {
		if cause, _ := diagnose(builtin(t), failed, logged("worker", text)).Cause(); !strings.HasSuffix(cause.Title,
			want) {
			t.Errorf("got %q, want it to end with %q", cause.Title, want)
		}
	}
}

func TestAWrappersWordsDoNotSplitAnIncident(t *testing.T) {
	subject := func(customer string) string {
		text := "java.io.IOException: Cannot bill " + customer + "\nCaused by: java.lang.ArithmeticException: / by zero"
		return diagnose(builtin(t), failed, logged("worker", text)).Findings[0].Subject
	}
	if a, b := subject("north"), subject("south"); a != b {
		t.Errorf("subjects %q and %q differ", a, b)
	}
}

func TestEvidenceHoldsTheStartOfALongLineAndTheFirstOccurrence(t *testing.T) {
	events := []diagnostics.Event{logged("worker", "shelf zero: No space left on device")}
	for shelf := range strings.FieldsSeq("one two three four five six") {
		events = append(events, logged("worker", "shelf "+shelf+": No space left on device"))
	}
	events = append(events,
		logged("worker", "Cannot save the index "+strings.Repeat("x", 3000)+"\nNo space left on device"))
	quotes := diagnose(builtin(t), failed, events...).Findings[0].Evidence
	if !strings.HasPrefix(quotes[0].Text, "Cannot save the index") || quotes[1].Text != events[0].Text {
		t.Errorf("got %.200q", quotes)
	}
}
