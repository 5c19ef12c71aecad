package rules

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func TestWithoutARuleTheFactsChooseTheFix(t *testing.T) {
	set := builtin(t)
	template := diagnostics.Job{State: diagnostics.Failed, Environment: diagnostics.Environment{TemplateVersion: "v7"}}
	const inBeam = "java.lang.IllegalStateException: odd\n\tat org.apache.beam.sdk.io.Tiles.expand(Tiles.java:4)"
	for _, c := range []struct {
		job       diagnostics.Job
		log, text string
		want      string
	}{
		{failed, "launcher", userTrace, "your own check at Ledger.post"},
		{failed, "worker", userTrace, "dead-letter"},
		{failed, "worker", inBeam, "latest Beam release"},
		{template, "worker", inBeam, "latest template release"},
		{template, "launcher", inBeam, "latest release of Google's template"},
		{template, "worker", "java.lang.IllegalStateException: odd", "latest template release"},
		{template, "worker", "com.example.TileParseException: line 4", "format that Google's template reads"},
		{template, "worker", "io.tiles.TileException: Cannot load JDBC driver class 'Tiler'", "Set driverJars"},
		{failed, "worker", "io.tiles.TileException: Cannot load JDBC driver class 'Tiler'", "Add the driver's jar"},
		{failed, "worker", "com.example.TileParseException: line 4", "Correct or remove the malformed input"},
		{template, "worker", "java.security.NoSuchProviderException: TILES", "latest release of Google's"},
		{failed, "worker", "java.lang.IllegalArgumentException: column unit_price is out of range", "unit_price"},
		{failed, "worker", "java.lang.IllegalArgumentException: the Avro column given is out of range", "convert the value"},
		{failed, "worker", "java.lang.IllegalArgumentException: unexpected Avro column: price", "convert price"},
		{failed, "launcher", "java.lang.IllegalArgumentException: the parameter tileSize is odd", "Compare tileSize"},
		{failed, "worker", "KeyError: 'tax' [while running 'Save/ToProtobuf']", "every record the key"},
		{failed, "worker", "Forbidden: 403 odd [while running 'Save/_StreamToBigQuery/Insert']", "roles/bigquery."},
		{failed, "job-message", "Error 404: projects/shop/locations/eu has no gs://shop/tiles", "path gs://shop/tiles"},
	} {
		if f := diagnose(set, c.job, logged(c.log, c.text)).Findings[0]; !strings.Contains(f.Fixes[0].Text, c.want) {
			t.Errorf("%s gives %q, without %q, for %s", f.Rule, f.Fixes[0].Text, c.want, c.text)
		}
	}
}

func TestNobodyIsSentToEditGooglesTemplate(t *testing.T) {
	set := builtin(t)
	template := diagnostics.Job{State: diagnostics.Failed, Environment: diagnostics.Environment{TemplateVersion: "v7"}}
	for text, needsRelease := range map[string]bool{
		"java.lang.NoSuchMethodError: com.google.common.base.Tiles.cut()\n\tat io.grpc.Tiles.cut(Tiles.java:4)": true,

		"java.io.InvalidClassException: io.tiles.Tile; no valid constructor": true,
		"javax.script.ScriptException: odd":                                  false,
		"java.sql.SQLSyntaxErrorException: odd":                              false,
		"java.io.IOException: Query error: the alias t is used twice":        false,
		"java.io.IOException: No space left on device":                       false,
		"ModuleNotFoundError: No module named 'tiler' [while running 'Cut']": false,
	} {
		fixes := diagnose(set, template, logged("worker", text)).Findings[0].Fixes
		if strings.HasPrefix(fixes[0].Text, otherRelease) != needsRelease || isTooLong(fixes[0].Text) {
			t.Errorf("got %+v for %s", fixes, text)
		}
	}
}

func TestAKnownWarningOutranksAnErrorThatGivesNoReason(t *testing.T) {
	set := builtin(t)
	gaveUp := logged("job-message",
		"RuntimeException: Failed to create job with prefix a, reached max retries: 3, last failed job: null.")
	reason := at(diagnostics.Warning, "worker", "Not found: Dataset shop:sales")
	alone, _ := diagnose(set, failed, gaveUp).Cause()
	both, _ := diagnose(set, failed, reason, gaveUp).Cause()
	if alone.Rule != "bigquery-job-not-started" || both.Rule != "bigquery-dataset-not-found" {
		t.Errorf("got %q alone, and %q beside its reason", alone.Rule, both.Rule)
	}
}

func TestAnExceptionInTeardownIsNotTheCause(t *testing.T) {
	for _, teardown := range []string{
		"UserCodeException: java.lang.NullPointerException\n\tat com.example.Save.teardown(Save.java:7)",
		"  File \"/app/save.py\", line 7, in teardown\nKeyError: 'client' [while running 'Save']",
	} {
		cause, _ := diagnose(builtin(t), failed, logged("worker", userTrace), logged("worker", teardown)).Cause()
		if !strings.Contains(cause.Title, "balance is 12") {
			t.Errorf("beside %q, the cause is %q", teardown, cause.Title)
		}
	}
}

func TestEveryFirstFixStaysShortWithLongValues(t *testing.T) {
	set := builtin(t)
	l := set.read(diagnostics.Evidence{Events: []diagnostics.Event{logged("worker", userTrace)}})
	for _, compiled := range set.all() {
		rule := compiled.load()
		for _, length := range []int{30, 90, longestValue} {
			v := values{hit: &hit{rule: rule, sighting: sighting{entry: l.entries[0]}}, captured: map[string]string{}}
			v.step = strings.Repeat("é", length)
			for _, name := range variable.FindAllString(string(rule.Fixes), -1) {
				v.captured[name[1:]] = v.step
			}
			fixes := v.fixes()
			if len(fixes) > 0 && utf8.RuneCountInString(fixes[0].Text) > longestFirstFix {
				t.Errorf("%s: %s", rule.ID, fixes[0].Text)
			}
		}
	}
}

func TestALongFirstFixLosesValuesBeforeSentencesButItsCommandLosesNone(t *testing.T) {
	path := "gs://shop/" + strings.Repeat("tiles/", 30) + "a"
	rule := Rule{Fixes: "Create {$path|the file}, or wait for it. " + Fixes(strings.Repeat("x", 80)) + "\n$ ls $path"}
	rule.builtin = &rule
	v := values{hit: &hit{rule: withPatterns(rule)}, captured: map[string]string{"path": path}}
	fix := v.fixes()[0]
	if !strings.HasPrefix(fix.Text, "Create the file, or wait for it. x") || !strings.Contains(fix.Command, path) {
		t.Errorf("got %+v", fix)
	}
}

func TestALibrarysWordsAreReadButTheUsersAreNot(t *testing.T) {
	const (
		inDoFn = "\n\tat com.example.Enrich.processElement(Enrich.java:52)"
		inStep = "  File \"apache_beam/runners/common.py\", line 1, in process\n  File \"/app/etl.py\", line 4, in run\n"
		inPaid = "  File \"/lib/site-packages/paid/api.py\", line 5, in call\n    raise error\n"
	)
	for text, want := range map[string]diagnostics.Category{
		"io.paid.PaidException: Invalid API key\n\tat io.paid.Api.call(Api.java:1)" + inDoFn:              "permission",
		"com.example.PaidException: Invalid API key\n\tat com.example.util.Api.call(Api.java:1)" + inDoFn: "user-code",
		inStep + inPaid + "paid.errors.Refused: Invalid API key":                                          "permission",
		inStep + inPaid + "RuntimeError: Invalid API key":                                                 "user-code",
		inStep + "    client.flush()\nfastdb.Refused: Invalid API key":                                    "permission",
		inStep + "    raise rules.Refused(reason)\nrules.Refused: Invalid API key":                        "user-code",
	} {
		f := diagnose(builtin(t), failed, logged("worker", text)).Findings[0]
		if f.Category != want || strings.Contains(f.Fixes[0].Text, "Api.java") && want != "user-code" {
			t.Errorf("got %s (%s), %q, for %s", f.Category, f.Rule, f.Fixes[0].Text, text)
		}
	}
}

func TestAJavaHarnessIsNotBlamedForThePythonErrorThatItRelays(t *testing.T) {
	text := "java.lang.RuntimeException: Error received from SDK harness for instruction -7: " +
		"Traceback (most recent call last):\n  File \"/app/etl.py\", line 4, in total\nRuntimeError: odd\n\n" +
		"\tat org.apache.beam.sdk.util.MoreFutures.get(MoreFutures.java:57)"
	if f := diagnose(builtin(t), failed, logged("worker", text)).Findings[0]; f.Rule != "user-exception" {
		t.Errorf("got %s: %s", f.Rule, f.Title)
	}
}

func TestAnUnknownErrorIsShownBesideALull(t *testing.T) {
	lull := at(diagnostics.Warning, "worker", "Operation ongoing in step Save for at least 05m00s without outputting")
	thrown := logged("worker", "com.example.Unbalanced: by 12\n\tat com.example.Ledger.post(Ledger.java:41)")
	if f := diagnose(builtin(t), failed, thrown, lull).Findings[0]; !strings.Contains(f.Title, "Unbalanced") {
		t.Errorf("an exception of any name should win, but got %s", f.Title)
	}
	unknown := logged("worker", "the export wrote 0 of 400 rows")
	for _, level := range []diagnostics.Severity{diagnostics.Warning, diagnostics.Error} {
		lull.Severity = level
		report := diagnose(builtin(t), failed, unknown, lull, logged("job-message", "Workflow failed."))
		if got := ruleIDs(report); !strings.HasPrefix(got, "inconclusive unrecognised-error step-stuck") {
			t.Errorf("beside one lull at %v, got %s", level, got)
		}
	}
	lull.Count = diagnostics.Recurring // a step that stays stuck is trouble in itself
	report := diagnose(builtin(t), failed, unknown, lull)
	notes := strings.Join(report.Notes, "\n")
	if report.Findings[0].Rule != "step-stuck" || !strings.Contains(notes, "wrote 0 of 400") {
		t.Errorf("got %s with notes %q", ruleIDs(report), report.Notes)
	}
}

func TestTheLaunchersLastLineYieldsToTheServicesReason(t *testing.T) {
	pip := at(diagnostics.Info, "launcher", "Collecting pandas")
	reason := logged("job-message", "Error occurred in the launcher container: no runtime was detected")
	if f := diagnose(builtin(t), failed, pip, reason).Findings[0]; f.Category != diagnostics.Container {
		t.Errorf("got %s: %s", f.Rule, f.Title)
	}
}

func TestATraceThatIsCutShortIsCalledThat(t *testing.T) {
	cut := logged("worker", "Error message from worker: Traceback (most recent call last):\n"+
		"  File \"/app/etl.py\", line 4, in total\n    return sum(prices)")
	want := "An exception in total (etl.py:4): the stack is cut off before its exception"
	if f := diagnose(builtin(t), failed, cut).Findings[0]; f.Title != want || f.FixKnown {
		t.Errorf("got %s", f.Title)
	}
	for frame, want := range map[string]string{
		`internal/pickler.py", line 5, in loads`:          "unpickling-failed",
		`runners/worker/sdk_worker.py", line 5, in start`: "unrecognised-error", // every stack starts in Beam
	} {
		cut.Text = "Traceback (most recent call last):\n  File \"/lib/site-packages/apache_beam/" + frame
		if f := diagnose(builtin(t), failed, cut).Findings[0]; f.Rule != want {
			t.Errorf("got %s for %s", f.Rule, frame)
		}
	}
}

func TestAnErrorsAdviceEndsWithItsMessage(t *testing.T) {
	text := "RuntimeError: <Reply message: 'The tile is odd. Use a square tile with four corners.' reason: 'odd'>"
	want := "The error itself advises: Use a square tile with four corners."
	if got := diagnose(builtin(t), failed, logged("worker", text)).Findings[0].Fixes[0].Text; got != want {
		t.Errorf("got %q", got)
	}
}

func TestNoiseHidesNothingUnlessItsConditionsHold(t *testing.T) {
	set, err := loadTeam(t, "- id: quiet\n  role: noise\n  match: balance is\n  with: in the sandbox\n  title: Quiet\n")
	if err != nil {
		t.Fatal(err)
	}
	text := "Posting failed\nOSError: the balance is lost: No space left on device"
	if got := ruleIDs(diagnose(set, failed, logged("worker", text))); got != "diagnosed disk-full" {
		t.Errorf("got %s", got)
	}
	if got := ruleIDs(diagnose(set, failed, logged("worker", text+" in the sandbox"))); strings.Contains(got, "disk") {
		t.Errorf("got %s", got)
	}
}

func TestPastedPipErrorsGetOnlyPythonsSpelling(t *testing.T) {
	report := diagnose(builtin(t), diagnostics.Job{}, at(0, "", "ERROR: Failed building wheel for tiler"))
	var all string
	for _, fix := range report.Findings[0].Fixes {
		all += fix.Text
	}
	if !strings.Contains(all, "--sdk_container_image") || strings.Contains(all, "(Java: ") {
		t.Errorf("got %s", all)
	}
}

func TestAnErrorsAdviceIsNotFollowedByNoFixIsKnown(t *testing.T) {
	text := "RuntimeError: the tiler is idle. Please call tiler.Start at the start of main"
	fixes := diagnose(builtin(t), failed, logged("worker", text)).Findings[0].Fixes
	if !strings.Contains(fixes[0].Text, "tiler.Start") || !strings.HasPrefix(fixes[1].Text, "Find where") {
		t.Errorf("got %+v", fixes)
	}
}

func TestTwoCommandsAfterOneFixAreBothKept(t *testing.T) {
	fixes := fillFixes("Unlock it.\n$ ledgerctl stop\n$ ledgerctl unlock", audience{}, values{}.get)
	if len(fixes) != 2 || fixes[0].Command != "ledgerctl stop" || fixes[1].Command != "ledgerctl unlock" {
		t.Errorf("got %+v", fixes)
	}
}

func TestADraftOfALongErrorKeepsItsReason(t *testing.T) {
	const doing = "The nightly export of the ledger to the archive could not be finished by the worker that began it: "
	event := logged("worker", doing+"the archive is sealed")
	job := diagnostics.Evidence{Job: failed, Events: []diagnostics.Event{event}}
	rule, _, err := builtin(t).Draft(job, redact.New(redact.Options{}), Lesson{})
	if err != nil {
		t.Fatal(err)
	}
	if regexp.MustCompile(rule.Match).MatchString(doing + "the archive is full") {
		t.Errorf("%s matches another reason too", rule.Match)
	}
}

func TestATeamCanAmendWhatIsSaidWhenNoRuleFits(t *testing.T) {
	const runbook = "https://wiki.example.com/unknown"
	for id, events := range map[string][]diagnostics.Event{
		"unrecognised-error": {logged("worker", "the export wrote 0 of 400 rows")},
		"no-error-logged":    nil,
	} {
		set, err := loadTeam(t, "- id: "+id+"\n  runbook: "+runbook+"\n  fixes: Call the data desk.\n")
		if err != nil {
			t.Fatal(err)
		}
		f := diagnose(set, failed, events...).Findings[0]
		if f.Rule != id || f.Runbook != runbook || f.Fixes[0].Text != "Call the data desk." {
			t.Errorf("%s gives %+v", id, f)
		}
		if set, err = loadTeam(t, "- id: "+id+"\n  silence: true\n"); err != nil {
			t.Fatal(err)
		}
		if got := strings.TrimSpace(ruleIDs(diagnose(set, failed, events...))); got != "inconclusive" {
			t.Errorf("with %s silenced, a failed job is %s", id, got)
		}
	}
	if _, err := loadTeam(t, "- id: ours\n  role: unexplained\n  title: Ours\n  fixes: Wait.\n"); err == nil {
		t.Error("a team's rule that could never fire was accepted")
	}
}

func TestWhoseFaultItIsChoosesTheFix(t *testing.T) {
	set := builtin(t)
	old := diagnostics.Job{State: diagnostics.Failed, SDK: diagnostics.SDK{Version: "2.58.0"}}
	template := diagnostics.Job{State: diagnostics.Failed, Environment: diagnostics.Environment{TemplateVersion: "v7"}}
	const (
		inBeam      = "\n\tat org.apache.beam.sdk.io.Crates.seal(Crates.java:4)"
		inTemplate  = "\n\tat com.google.cloud.teleport.v2.Crates.seal(Crates.java:4)"
		inPython    = "  File \"/app/crates.py\", line 4, in seal\n    %s\nRuntimeError: lid is open"
		newBeam     = "No fix is known. Upgrade to the latest Beam release"
		newTemplate = "No fix is known. Upgrade to the latest template release"
		noFix       = "No fix is known"
	)
	for _, c := range []struct {
		job        diagnostics.Job
		text, want string
	}{
		{old, "java.lang.IllegalStateException: sealed twice" + inBeam, newBeam + " (the job runs 2.58.0)"},
		{old, "java.io.IOException: lid is open" + inBeam, noFix},
		{old, "org.apache.beam.fn.harness.CrateException: lid is open", newBeam},
		{template, "java.lang.IllegalStateException" + inTemplate, newTemplate + " (the job runs v7)"},
		{template, "java.lang.IllegalStateException: lid is open", noFix},
		{old, "com.example.LidException: open\n\tat com.example.Crates.seal(Crates.java:4)", "Your own code raises this at"},
		{old, fmt.Sprintf(inPython, "raise RuntimeError(reason)"), "Your own code raises this at seal (crates.py:4)"},
		{old, fmt.Sprintf(inPython, "lid.close()"), noFix},
		{old, "java.io.IOException: lid is open", "No fix is known, as nothing shows whose code"},
		{old, "RuntimeError: could not find credentials for JDBC. Please set GOOGLE_APPLICATION_CREDENTIALS first.", "Pass"},
	} {
		f := diagnose(set, c.job, logged("worker", c.text)).Findings[0]
		known := !strings.HasPrefix(c.want, noFix) && f.Rule != "user-exception"
		if !strings.HasPrefix(f.Fixes[0].Text, c.want) || f.FixKnown != known {
			t.Errorf("%s gives %q, fix known %v, for %s", f.Rule, f.Fixes[0].Text, f.FixKnown, c.text)
		}
	}
}

func TestTheShapeOfANumberChoosesTheFix(t *testing.T) {
	set := builtin(t)
	messages := []string{"could not convert string to float", "invalid literal for int() with base 10"}
	for value, want := range map[string]string{
		"12,50": "Replace the decimal comma", "-2.310,75": "Replace the decimal comma", "4,096": "Remove the thousands",
		"€9": "Strip the currency", "": "Treat empty values", "NULL": "Treat empty values", "price": "Skip the header",
	} {
		for _, message := range messages {
			text := fmt.Sprintf("ValueError: %s: '%s' [while running 'Parse']", message, value)
			f := diagnose(set, failed, logged("worker", text)).Findings[0]
			if !strings.HasPrefix(f.Fixes[0].Text, want) {
				t.Errorf("%s gives %q for %s", f.Rule, f.Fixes[0].Text, text)
			}
		}
	}
}
