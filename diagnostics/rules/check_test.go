package rules

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"mvdan.cc/sh/v3/shell"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const userTrace = "java.lang.IllegalStateException: balance is 12\n\tat com.example.Ledger.post(Ledger.java:41)"

var failed = diagnostics.Job{State: diagnostics.Failed}

func at(severity diagnostics.Severity, log, text string) diagnostics.Event {
	return diagnostics.Event{Log: log, Severity: severity, Text: text, Count: 1}
}

func ruleIDs(report diagnostics.Report) string {
	ids := []string{string(report.Verdict)}
	for _, finding := range report.Findings {
		ids = append(ids, finding.Rule)
	}
	return strings.Join(ids, " ")
}

func TestRanking(t *testing.T) {
	set := builtin(t)
	running := diagnostics.Job{State: diagnostics.Running}
	timeout := logged("job-message", "Timeout in polling result file: gs://stage/operation_result.")
	for _, c := range []struct {
		name, want string
		job        diagnostics.Job
		events     []diagnostics.Event
	}{
		{"a cause at INFO explains the symptoms", "diagnosed python-workers-out-of-memory", failed, []diagnostics.Event{
			logged("harness", "SDK harness sdk-0-0 disconnected."),
			at(diagnostics.Info, "system", "Out of memory: Killed process 7 (python)"),
			logged("job-message", "The worker lost contact with the service."),
		}},
		{"an error outranks a retried warning", "diagnosed user-exception", failed, []diagnostics.Event{
			logged("worker", userTrace), at(diagnostics.Warning, "worker", "429 Too Many Requests"),
		}},
		{"independent causes are both shown", "diagnosed disk-full python-module-missing", failed, []diagnostics.Event{
			logged("worker", "ModuleNotFoundError: No module named 'a'"),
			logged("worker", "OSError: No space left on device"),
		}},
		{"a caught exception is not the cause", "diagnosed division-by-zero", failed,
			[]diagnostics.Event{logged("worker",
				"Traceback (most recent call last):\n  File \"/app/a.py\", line 1, in load\nFileNotFoundError: no cache\n\n"+
					"During handling of the above exception, another exception occurred:\n\n"+
					"Traceback (most recent call last):\n  File \"/app/a.py\", line 3, in load\nZeroDivisionError: division by zero")}},
		{"echoed source is not an error", "diagnosed division-by-zero", failed, []diagnostics.Event{logged("worker",
			"Traceback (most recent call last):\n  File \"/app/a.py\", line 1, in load\n    check(size / 0, 'out of memory')\nZeroDivisionError: division by zero")}},
		{"noise in a long entry hides only its own line", "diagnosed pip-no-such-version", failed,
			[]diagnostics.Event{logged("launcher",
				"Requirement already satisfied: six\nCould not load dynamic library 'a.so'; a.so: cannot open shared object file\nERROR: No matching distribution found for b")}},
		{"an error that the job survived ranks below one that ended it", "diagnosed user-exception", failed,
			[]diagnostics.Event{
				logged("worker", userTrace),
				logged("worker", "Failed to close the client\njava.net.SocketException: Broken pipe"),
			}},
		{"retried bundles do not fail a job that succeeded", "healthy", diagnostics.Job{State: diagnostics.Done},
			[]diagnostics.Event{logged("worker", userTrace)}},
		{"rows dropped by a job that succeeded still count", "diagnosed bigquery-unknown-field",
			diagnostics.Job{State: diagnostics.Done},
			[]diagnostics.Event{
				at(diagnostics.Warning, "worker", "There were errors inserting to BigQuery. no such field: a"),
			}},
		{"routine lines may hold any word", "healthy", running, []diagnostics.Event{
			at(diagnostics.Info, "worker", "skipped 0 malformed rows"),
			at(diagnostics.Info, "harness", "state lookup: NOT_FOUND"),
		}},
		{"a VM agent's trouble is not the job's", "diagnosed user-exception", failed, []diagnostics.Event{
			logged("worker", userTrace), logged("kubelet", "lookup metrics.example.com: no such host"),
		}},
		{"a failure without logs gets next steps", "inconclusive no-error-logged", failed, nil},
		{"an unknown pasted error gets next steps", "inconclusive unrecognised-error", diagnostics.Job{},
			[]diagnostics.Event{at(0, "", "the flux step failed")}},
		{"pip is blamed only if it spoke last", "diagnosed launcher-never-exits", failed, []diagnostics.Event{
			at(diagnostics.Info, "launcher", "Executing command: ['python', '-m', 'pip', 'download']"),
			at(diagnostics.Info, "launcher", "INFO: Template successfully created."), timeout,
		}},
		{"a launch in progress is not slow", "healthy", diagnostics.Job{State: diagnostics.Queued}, []diagnostics.Event{
			at(diagnostics.Info, "launcher", "Executing command: ['python', '-m', 'pip', 'download']"),
		}},
		{"a launch that worked is not blamed later", "inconclusive workflow-failed",
			diagnostics.Job{State: diagnostics.Failed, Type: diagnostics.Batch}, []diagnostics.Event{
				at(diagnostics.Info, "launcher", "Collecting pytz"), logged("job-message", "Workflow failed."),
			}},
		{"a silent launcher gives a lead", "inconclusive launch-polling-timeout", failed, []diagnostics.Event{timeout}},
	} {
		if got := ruleIDs(diagnose(set, c.job, c.events...)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestAFloodIsCutVisibly(t *testing.T) {
	var events []diagnostics.Event
	for i := range 2 * mostEvents {
		events = append(events, logged("worker", fmt.Sprint("row ", i, " was odd")))
	}
	report := diagnose(builtin(t), failed, append(events, logged("worker", userTrace))...)
	if got := ruleIDs(report); got != "diagnosed user-exception" || len(report.Notes) != 1 {
		t.Errorf("got %s, with notes %q", got, report.Notes)
	}
}

func TestKnownIssuesNeedTheirRelease(t *testing.T) {
	set := builtin(t)
	for version, want := range map[string]string{"2.59.0": "key-commit-too-large", "2.60.0": "beam-key-commit-limit",
		"2.62.0-SNAPSHOT": "beam-key-commit-limit", "2.63.0": "key-commit-too-large", "": "key-commit-too-large"} {
		job := diagnostics.Job{SDK: diagnostics.SDK{Language: diagnostics.Java, Version: version}}
		if got := ruleIDs(diagnose(set, job, logged("worker", "KeyCommitTooLargeException"))); got != "diagnosed "+
			want {
			t.Errorf("Beam %q: got %s, want %s", version, got, want)
		}
	}
}

func TestDeprecatedSDKIsANote(t *testing.T) {
	now := time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC)
	for version, want := range map[string]int{"2.40.0": 1, "2.65.0": 1, "2.67.0": 0, "2.99.0": 0, "": 0} {
		result := builtin(t).run(diagnostics.Evidence{
			Now: now, Job: diagnostics.Job{SDK: diagnostics.SDK{Version: version}},
		})
		if len(result.Notes) != want || len(result.Findings) != 0 {
			t.Errorf("Beam %q: got %+v", version, result)
		}
	}
}

func TestTitlesNameTheSubject(t *testing.T) {
	set := builtin(t)
	for text, want := range map[string]string{
		"insufficient in region us-east4. Quota summary (required/available): 9/90 instances, 36/24 CPUs, 9/9 in-use IP addresses.": "Not enough Compute Engine quota in us-east4: CPUs (needs 36, has 24)",
		userTrace: "IllegalStateException in Ledger.post (Ledger.java:41): balance is 12",
		`ModuleNotFoundError: No module named \'shop\' \u003cmodule\u003e`: "Python module shop is not installed where the pipeline runs",
	} {
		if got := diagnose(set, failed, logged("worker", text)).Findings[0].Title; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSubjectsGroupOneCause(t *testing.T) {
	set := builtin(t)
	subject := func(text string) string { return diagnose(set, failed, logged("worker", text)).Findings[0].Subject }
	for _, c := range [][3]string{
		{userTrace, strings.ReplaceAll(userTrace, "12", "nil"), strings.ReplaceAll(userTrace, "post", "close")},
		{"Not found: Table demo:a.orders_20260101", "Not found: Table demo:a.orders_20260102",
			"Not found: Table demo:a.refunds"},
		{"No module named 'a' [while running 'X']", "ImportError: No module named a", "No module named 'b'"},
		{`NumberFormatException: For input string: "a"`, `NumberFormatException: For input string: "b"`,
			"JSONDecodeError: Extra data"},
	} {
		if a, b, other := subject(c[0]), subject(c[1]), subject(c[2]); a != b || a == other {
			t.Errorf("subjects %q and %q should agree, and differ from %q", a, b, other)
		}
	}
}

func TestFixesUseTheSDKsSpelling(t *testing.T) {
	const template = "Raise --disk_size_gb=50.\nJava: Use Java.\n$ java\nPython: Use Python.\n$ python $module\nStreaming: Drain it."
	for language, want := range map[diagnostics.Language][]diagnostics.Fix{
		diagnostics.Java: {{Text: "Raise --diskSizeGb=50."}, {Text: "Use Java.", Command: "java"}},
		diagnostics.Go:   {{Text: "Raise --disk_size_gb=50."}},
		"": {{Text: "Raise --disk_size_gb=50 (Java: --diskSizeGb=50)."}, {Text: "Java: Use Java.", Command: "java"}, {
			Text: "Python: Use Python.", Command: "python YOUR_MODULE",
		}},
	} {
		job := audience{language: language, jobType: diagnostics.Batch}
		if diff := cmp.Diff(want, fillFixes(template, job, func(string) string { return "" })); diff != "" {
			t.Errorf("%q: %s", language, diff)
		}
	}
}

func TestValuesStayInertInCommands(t *testing.T) {
	const hostile = "a'; $(touch x) \"`b` {$job}"
	for _, rule := range builtin(t).Rules() {
		for _, fix := range fillFixes(string(rule.Fixes), audience{}, func(string) string { return hostile }) {
			words, err := shell.Fields(fix.Command, nil) // this refuses separators and substitutions
			if err != nil || strings.Count(strings.Join(words, " "), hostile) != strings.Count(fix.Command, "touch") {
				t.Errorf("%s: %s: %v", rule.ID, fix.Command, err)
			}
		}
	}
}

func TestEvidenceIsBoundedAndHoldsTheCause(t *testing.T) {
	set, random := builtin(t), rand.New(rand.NewPCG(1, 2))
	const cause = "No space left on device"
	for range 40 {
		filler := func() string {
			return strings.Repeat([]string{"é ", "row\n", "\tat a.B.c(B.java:1)\n"}[random.IntN(3)],
				random.IntN([]int{5, 300, 3000}[random.IntN(3)]))
		}
		var events []diagnostics.Event
		for i := range 1 + random.IntN(6) {
			events = append(events, logged("worker", fmt.Sprint(filler(), " file ", i, ": ", cause, " ", filler())))
		}
		quotes, size := diagnose(set, failed, events...).Findings[0].Evidence, 0
		for _, quote := range quotes {
			size += len(quote.Text) + 1
		}
		if size > 3000 || slices.ContainsFunc(quotes, func(q diagnostics.Quote) bool {
			return !strings.Contains(q.Text, cause) || !utf8.ValidString(q.Text)
		}) {
			t.Fatalf("%d bytes: %q", size, quotes)
		}
	}
}

func TestPrefilterHidesNoMatch(t *testing.T) {
	set := builtin(t)
	for i, rule := range set.all() {
		for _, text := range Examples(rule.load().Fires) {
			in := newSearchable(text)
			indexed := slices.Contains(set.table().index.candidates(in.lower), i)
			for _, p := range rule.match {
				if _, found := p.find(in); (!found || !indexed) && p.compiled().MatchString(text) {
					t.Errorf("%s misses %q: literals %q", rule.id, text, p.literals)
				}
			}
		}
	}
}

func FuzzDiagnose(f *testing.F) {
	set := builtin(f)
	for i := 0; i < len(set.table().slots); i += 10 {
		f.Add(set.rule(i).load().Fires)
	}
	f.Fuzz(func(t *testing.T, text string) {
		report := diagnose(set, failed, logged("launcher", text), at(0, "", text))
		if len(report.Findings) == 0 || report.Findings[0].Title == "" || len(report.Findings[0].Fixes) == 0 {
			t.Errorf("a failed job got no advice: %+v", report)
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		builtin(b)
	}
}

func BenchmarkLoadAndDiagnose(b *testing.B) {
	for b.Loop() {
		diagnose(builtin(b), failed, logged("worker", userTrace), logged("job-message", "Workflow failed."))
	}
}

func BenchmarkAllDifferentErrors(b *testing.B) {
	set := builtin(b)
	var events []diagnostics.Event
	for i := range 5000 {
		events = append(events, logged("worker", fmt.Sprint("java.lang.NumberFormatException: bad field ", i,
			strings.Repeat("\n\tat com.example.Parse.apply(Parse.java:12)", 30))))
	}
	for b.Loop() {
		diagnose(set, failed, events...)
	}
}

func BenchmarkHugeLine(b *testing.B) {
	set, event := builtin(b), logged("worker", "ValueError: "+strings.Repeat("invalid record: error not found, ", 6000))
	for b.Loop() {
		diagnose(set, failed, event)
	}
}

func TestTheErrorThatFailedTheWorkOutranksOneThatWasOnlyLogged(t *testing.T) {
	const fatal = "ValueError: no rate for this day [while running 'Price']"
	warning := logged("worker", "Quota exceeded for the tracing API")
	warning.Severity = diagnostics.Warning
	for _, other := range []diagnostics.Event{
		warning, logged("worker", "ConnectionResetError: the metrics agent hung up"),
	} {
		cause, _ := diagnose(builtin(t), failed, logged("worker", fatal), other).Cause()
		if cause.Step != "Price" {
			t.Errorf("beside %q, the cause is %q", other.Text, cause.Title)
		}
	}
}

func TestAPrintedReasonIsQuotedWithItsVerdict(t *testing.T) {
	const reason = "Error: libpq headers cannot be located"
	cause, _ := diagnose(builtin(t), failed, logged("worker-startup", reason),
		logged("worker-startup", "pip install failed")).Cause()
	if len(cause.Evidence) != 2 || cause.Evidence[1].Text != reason {
		t.Errorf("got %+v", cause.Evidence)
	}
}

func TestTheFirstFixSuitsTheException(t *testing.T) {
	cause, _ := diagnose(builtin(t), failed,
		logged("worker", "java.lang.NullPointerException\n\tat com.example.Tax.apply(Tax.java:5)")).Cause()
	if got, want := cause.Fixes[0].Text, "Check for null at Tax.apply (Tax.java:5)."; !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want it to start with %q", got, want)
	}
}

func TestPastedTextWithoutAPhaseCanBeALaunchError(t *testing.T) {
	for text, want := range map[string]diagnostics.Category{
		"java.lang.IllegalStateException: Join needs a keyed PCollection": diagnostics.Graph,
		"java.lang.NumberFormatException: For input string: \"x\"":        diagnostics.Data,
	} {
		if cause, _ := diagnose(builtin(t), diagnostics.Job{}, logged("", text)).Cause(); cause.Category != want {
			t.Errorf("got %s for %s", cause.Category, text)
		}
	}
}

func TestAStuckStepOutranksWarningsAndGuesses(t *testing.T) {
	stuck := logged("worker", "Operation ongoing in step Price for at least 05m00s without outputting or completing")
	printed := logged("worker-startup",
		"2026-03-01 10:00:00.5: W loader.cc:7] libfast.so.2: cannot open shared object file")
	printed.Severity = diagnostics.Info
	for _, other := range []diagnostics.Event{
		printed, at(diagnostics.Warning, "worker", "java.lang.RuntimeException: the pool was made here"),
	} {
		if cause, _ := diagnose(builtin(t), diagnostics.Job{State: diagnostics.Running}, other,
			stuck).Cause(); cause.Rule != "step-stuck" {
			t.Errorf("beside %q, the cause is %q", other.Text, cause.Title)
		}
	}
}

func TestAnErrorMentionedInPassingRanksBelowAWarning(t *testing.T) {
	warning := logged("worker", "javax.net.ssl.SSLException: the certificate is for another host")
	warning.Severity = diagnostics.Warning
	for _, text := range []string{"Ignoring a file that is gone. No such object: tmp/a",
		"Looked for a cache\njava.io.FileNotFoundException: No such object: tmp/a"} {
		passing := logged("worker", text)
		passing.Severity = diagnostics.Info
		running := diagnostics.Job{State: diagnostics.Running}
		if cause, _ := diagnose(builtin(t), running, warning, passing).Cause(); cause.Category != diagnostics.Network {
			t.Errorf("beside %q, the cause is %q", text, cause.Title)
		}
		if verdict := diagnose(builtin(t), running, passing).Verdict; verdict != diagnostics.Healthy {
			t.Errorf("%q alone is %s", text, verdict)
		}
	}
}

func TestAWorkerThatRanItsStepsGotPastItsSetUpErrors(t *testing.T) {
	install := logged("worker-startup", "ERROR: No matching distribution found for speedups==1.0")
	for later, want := range map[string]diagnostics.Category{
		"Error message from worker: java.lang.NumberFormatException: For input string: x":          diagnostics.Data,
		"Operation ongoing in step Price for at least 25m00s without outputting or completing":     diagnostics.SlowStep,
		"Error message from worker: SDK harness sdk-0-0 disconnected. It may have failed to start": diagnostics.Dependency,
	} {
		for _, earlier := range []diagnostics.Event{install} {
			if cause, _ := diagnose(builtin(t), failed, earlier,
				logged("worker", later)).Cause(); cause.Category != want {
				t.Errorf("%q, then %q: got %q", earlier.Text, later, cause.Title)
			}
		}
	}
}

func TestATitleGivesTheEndOfAGoErrorChain(t *testing.T) {
	text := "Failed to execute job: bad pipeline\n\tcaused by:\n\tencoding a step\nbad function\n\tcaused by:\n\treading its fields\nfield Done is a func"
	if cause, _ := diagnose(builtin(t), failed, logged("launcher", text)).Cause(); !strings.Contains(cause.Title,
		": field Done is a func (") {
		t.Errorf("got %q", cause.Title)
	}
}

func TestTitlesGiveWhatFollowsAStatusOrAColon(t *testing.T) {
	for text, want := range map[string]string{
		"com.example.ReplyException: 403 Forbidden\n{\n  \"message\" : \"The ledger is sealed\"\n}":                                      "ReplyException: 403 Forbidden: The ledger is sealed",
		"com.example.ReplyException: 500 Oops\n{\"errors\" : [ {\"message\" : \"It will pass soon\", \"reason\" : \"backendError\"} ] }": "ReplyException: 500 Oops: It will pass soon",
		"PermissionDenied: 403 Permission 'pubsub.topics.publish' denied on resource (or it may not exist).":                             "lacks pubsub.topics.publish",

		"ValueError: two checks went wrong:\nthe total is negative": "two checks went wrong: the total is negative",
	} {
		if cause, _ := diagnose(builtin(t), failed, logged("worker", text)).Cause(); !strings.HasSuffix(cause.Title,
			want) {
			t.Errorf("got %q, want it to end with %q", cause.Title, want)
		}
	}
}

func TestANameInASlipIsNotVocabulary(t *testing.T) {
	for _, text := range []string{
		"java.lang.NullPointerException: Cannot invoke \"Gate.open()\" because \"this.rateLimiter\" is null\n\tat com.example.Call.run(Call.java:3)",
		"Traceback (most recent call last):\n  File \"/app/a.py\", line 2, in process\nKeyError: 'firewall'",
	} {
		if cause, _ := diagnose(builtin(t), failed,
			logged("worker", text)).Cause(); cause.Category != diagnostics.UserCode {
			t.Errorf("got %s for %s", cause.Rule, text)
		}
	}
}

func TestTheKubeletsSkippingIsNoShrug(t *testing.T) {
	pod := logged("kubelet", `"Error syncing pod, skipping" err="failed to unpack the image: no space left on device"`)
	if cause, _ := diagnose(builtin(t), failed, pod,
		logged("job-message", "Image pull request failed")).Cause(); cause.Rule != "disk-full" {
		t.Errorf("the cause is %q", cause.Title)
	}
}

func TestSlightWarningsLeaveARunningJobHealthy(t *testing.T) {
	running := diagnostics.Job{State: diagnostics.Running}
	once := at(diagnostics.Warning, "worker", "The pool is rebuilt\njava.lang.IllegalStateException: stale handle")
	often := once
	often.Count = 40
	for want, events := range map[string][]diagnostics.Event{
		"healthy": {once, logged("worker", "Failed to close the client: Broken pipe"),
			at(diagnostics.Warning, "launcher", "The following transforms do not have stable unique names: Sum")},
		"diagnosed unhandled-exception": {often},
	} {
		if got := ruleIDs(diagnose(builtin(t), running, events...)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestTheRootDecidesBetweenRulesOnOneEvent(t *testing.T) {
	const wrapper = "java.lang.IllegalArgumentException: tempLocation is not a valid GCS path\nCaused by: "
	for text, want := range map[string]string{
		wrapper + "java.lang.IllegalStateException: it is odd":         "diagnosed temp-location-missing",
		wrapper + "java.net.SocketTimeoutException: connect timed out": "diagnosed connection-timed-out",
		"RuntimeError: Channel closed prematurely.":                    "inconclusive harness-channel-closed",
	} {
		if got := ruleIDs(diagnose(builtin(t), failed, logged("worker", text))); got != want {
			t.Errorf("got %s for %s", got, text)
		}
	}
}
