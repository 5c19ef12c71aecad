package fakegoogle_test

import (
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"github.com/jonboulle/clockwork"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/status"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

type request = loggingpb.ListLogEntriesRequest

// startLogging holds three lines, A, B and C, of which only the job message C is there in the first minute.
func startLogging(t *testing.T) (*clockwork.FakeClock, func(*request) (texts, token string, code codes.Code)) {
	clock := clockwork.NewFakeClockAt(time.Date(2026, 3, 9, 3, 0, 0, 0, time.UTC))
	server := fakegoogle.Start(clock)
	t.Cleanup(server.Close)
	server.Put(fakegoogle.Job{
		Job:        diagnostics.Job{JobRef: diagnostics.JobRef{Project: "p", ID: "one"}},
		LogsArrive: clock.Now().Add(time.Minute),
		Lines: []events.Line{
			{
				Log: "launcher", Severity: diagnostics.Info, Text: "A",
			}, {Log: "worker", Severity: diagnostics.Warning, Text: "B"},
			{Log: "job-message", Severity: diagnostics.Error, Text: "C"},
		},
	})
	conn, err := grpc.NewClient(server.Addr, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	return clock, func(r *request) (texts, token string, code codes.Code) {
		r.ResourceNames = []string{"projects/p"}
		page, err := loggingpb.NewLoggingServiceV2Client(conn).ListLogEntries(t.Context(), r)
		for _, entry := range page.GetEntries() {
			_, line := events.FromEntry(entry)
			texts += line.Text
		}
		return texts, page.GetNextPageToken(), status.Code(err)
	}
}

func TestFilters(t *testing.T) {
	clock, list := startLogging(t)
	clock.Advance(time.Minute)
	for filter, want := range map[string]string{
		``:                  "ABC",
		`severity>=WARNING`: "BC",
		`severity=INFO OR severity=ERROR AND textPayload:"c"`:                         "C", // OR binds tighter
		`NOT log_id("dataflow.googleapis.com/worker")`:                                "AC",
		`resource.labels.job_id=("two" OR "one") jsonPayload.message=~"^[A-Z]$"`:      "AB",
		`resource.labels.job_id=("two")`:                                              "",
		`timestamp>"2026-03-09T02:59:59.997Z" AND (timestamp<"2026-03-09T03:00:00Z")`: "BC",
	} {
		if got, _, code := list(&request{Filter: filter}); got != want || code != codes.OK {
			t.Errorf("%s: got %q, %v; want %q", filter, got, code, want)
		}
	}
	for _, filter := range []string{
		`(severity=INFO`, `severity=INFO)`, `severity=LOUD`, `job_id="one"`, `timestamp>"yesterday"`,
		`textPayload=~"("`,
		`textPayload="open`,
		`severity=INFO OR`, strings.Repeat("severity=INFO ", 1500),
	} {
		if _, _, code := list(&request{Filter: filter}); code != codes.InvalidArgument {
			t.Errorf("%.40s: got %v", filter, code)
		}
	}
}

func TestPagesContinueOnlyTheirOwnSearch(t *testing.T) {
	clock, list := startLogging(t)
	if early, _, _ := list(&request{}); early != "C" {
		t.Errorf("before the logs arrive: %q", early)
	}
	clock.Advance(time.Minute)
	first, token, _ := list(&request{OrderBy: "timestamp desc", PageSize: 2})
	second, end, _ := list(&request{OrderBy: "timestamp desc", PageSize: 2, PageToken: token})
	if first != "CB" || second != "A" || end != "" {
		t.Errorf("pages %q and %q, then token %q", first, second, end)
	}
	for _, r := range []*request{{PageToken: token}, {PageSize: 1001}, {OrderBy: "severity"}} {
		if _, _, code := list(r); code != codes.InvalidArgument {
			t.Errorf("%v: got %v", r, code)
		}
	}
}

func TestSixtyReadsAMinute(t *testing.T) {
	clock, list := startLogging(t)
	for read := 1; read <= 61; read++ {
		if _, _, code := list(&request{}); (code == codes.ResourceExhausted) != (read == 61) {
			t.Fatalf("read %d: %v", read, code)
		}
	}
	clock.Advance(time.Minute)
	if _, _, code := list(&request{}); code != codes.OK {
		t.Errorf("a minute later: %v", code)
	}
}
