package rules

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/flowmedic/flowmedic/diagnostics"
)

func causeOf(t *testing.T, set *Set, text string) diagnostics.Finding {
	t.Helper()
	return diagnose(set, failed, logged("worker", text)).Findings[0]
}

func raised(file, exception string) string {
	return "Traceback (most recent call last):\n  File \"" + file + "\", line 8, in process\n" + exception
}

func TestSubjectsFollowThePlaceOfAnExceptionAndNotItsValues(t *testing.T) {
	set := builtin(t)
	subject := func(file, exception string) string { return causeOf(t, set, raised(file, exception)).Subject }
	for _, other := range []string{"/app/refunds.py", "/app/legacy/orders.py"} {
		if a := subject("/app/orders.py", "ValueError: odd"); a == subject(other, "ValueError: odd") {
			t.Errorf("%s has the same subject, %q", other, a)
		}
	}
	first := subject("/tmp/a1b2/orders.py", "KeyError: 'sku'")
	for _, key := range []string{"'price'", "7", `"tax [while running 'Price']"`} {
		if got := subject("/tmp/c3d4/orders.py", "KeyError: "+key); got != first || got == "" {
			t.Errorf("the key %s gives %q, and the first %q", key, got, first)
		}
	}
}

func TestOneMissingTableHasOneSubject(t *testing.T) {
	set := builtin(t)
	for _, text := range []string{
		"google.api_core.exceptions.NotFound: 404 Not found: Table shop-prod:sales.orders",
		"Not found: Table shop-prod:sales.orders was not found in location EU",
		`BigQuery table not found for table "shop-prod:sales.orders" . Please create the table before pipeline execution.`,
		"NOT_FOUND: Requested entity was not found. Entity: projects/shop-prod/datasets/sales/tables/orders/streams/_default",
		"java.io.IOException: The table `shop-prod.sales.orders` does not exist",
		"404 Not Found GET https://bigquery.googleapis.com/bigquery/v2/projects/shop-prod/datasets/sales/tables/orders?alt=json",
		"Not found: Table shop-prod:sales.orders$20260101",
	} {
		if f := causeOf(t, set, text); f.Subject != "shop-prod.sales.orders" || !f.Shared ||
			f.Rerun == diagnostics.RerunFutile {
			t.Errorf("%s gives %q, shared %v, rerun %q, for %s", f.Rule, f.Subject, f.Shared, f.Rerun, text)
		}
	}
}

func TestWordsDoNotOutrankFacts(t *testing.T) {
	set := builtin(t)
	for _, message := range []string{
		"customer is not authorized for credit", "the basket is too large", "the voucher file does not exist",
		"could not connect the two orders", "malformed postcode",
	} {
		if f := causeOf(t, set, raised("/app/credit.py", "RuntimeError: "+message)); f.Rule != "user-exception" ||
			f.FixKnown {
			t.Errorf("%q gives %s, fix known %v", message, f.Rule, f.FixKnown)
		}
	}
	for _, table := range []string{"orders", "fallback", "skipping", "harmless"} {
		event := logged("worker", fmt.Sprintf("Insert into shop.%s failed: 403 Forbidden", table))
		event.Count = 500
		cause, _ := diagnose(set, diagnostics.Job{State: diagnostics.Running}, event).Cause()
		if cause.Category != diagnostics.Permission {
			t.Errorf("shop.%s gives %q", table, cause.Category)
		}
	}
}

func TestAFailureIsKnownHoweverItIsRelayed(t *testing.T) {
	set := builtin(t)
	const missing = "ModuleNotFoundError: No module named 'tiles'"
	want := causeOf(t, set, missing)
	for _, text := range []string{
		strings.ReplaceAll(missing, "'", `\\'`),
		strings.ReplaceAll(raised("/app/a.py", missing), "\n", " "),
		raised("/app/a.py", "RuntimeError: "+missing+" [while running 'Tile']"),
		raised("/app/a.py", missing) + "\n\nDuring handling of the above exception, another exception occurred:\n\n" +
			raised("/app/a.py", "    raise Exception('no tiles')\nException: no tiles"),
	} {
		if got := causeOf(t, set, text); got.Rule != want.Rule || got.Subject != want.Subject ||
			got.Basis != want.Basis {
			t.Errorf("got %s on %q, resting on %s, for %s", got.Rule, got.Subject, got.Basis, text)
		}
	}
}

func TestWhatALauncherPrintedDoesNotTroubleAJobThatRuns(t *testing.T) {
	printed := at(diagnostics.Info, "launcher", "Could not load credentials from the key file")
	for state, want := range map[diagnostics.State]diagnostics.Verdict{
		diagnostics.Running: diagnostics.Healthy, diagnostics.Failed: diagnostics.Diagnosed,
	} {
		if got := diagnose(builtin(t), diagnostics.Job{State: state}, printed).Verdict; got != want {
			t.Errorf("a job that is %s is %s", state, got)
		}
	}
}

func TestPackagesNamesAreNotErrors(t *testing.T) {
	set := builtin(t)
	for _, line := range []string{
		"Successfully installed ratelimit-2.2.1 failsafe-1.0 wheel-0.41",
		"Collecting google-cloud-error-reporting==1.9 (from -r requirements.txt (line 2))",
		"copying build/lib/shop/errors.py -> build/wheel/shop",
	} {
		event := at(diagnostics.Info, "worker-startup", line)
		if got := ruleIDs(diagnose(set, diagnostics.Job{State: diagnostics.Running}, event)); got != "healthy" {
			t.Errorf("%q gives %s", line, got)
		}
	}
}

func TestAnUnknownErrorOutranksAKnownWarning(t *testing.T) {
	set := builtin(t)
	lull := at(diagnostics.Warning, "worker", "Operation ongoing in step Price for at least 05m00s without outputting")
	hotKey := at(diagnostics.Warning, "job-message", "A hot key was detected in step 'Sum' with age of '60s'.")
	for _, known := range []diagnostics.Event{lull, hotKey} {
		for _, unknown := range []diagnostics.Event{
			logged("worker", "com.example.TileException: odd"), logged("job-message", "The tiles are odd."),
		} {
			for _, job := range []diagnostics.Job{failed, {State: diagnostics.Running}} {
				if first := diagnose(set, job, unknown, known).Findings[0]; !strings.Contains(first.Title, "odd") {
					t.Errorf("%q beats %q in a job that is %s", first.Title, unknown.Text, job.State)
				}
			}
		}
	}
}

func TestAnErrorsOwnAdviceComesFirstWhereNoRuleKnowsBetter(t *testing.T) {
	set := builtin(t)
	for message, want := range map[string]string{
		"The grid is odd. Use withSquareTiles() to round it. See the guide.": "Use withSquareTiles() to round it.",
		"The grid is odd, please set --tile_size to 4":                       "please set --tile_size to 4.",
		"The grid is odd. Please see the documentation for more.":            "",
		"The grid is odd. Please try again later if it helps.":               "",
		"The grid is odd.": "",

		"The grid is odd. If tiles overlap, set a margin.":  "If tiles overlap, set a margin.",
		"The grid is odd. To round it write grid.square().": "To round it write grid.square().",
		"Odd grid: a margin must be set on each tile":       "a margin must be set on each tile.",
		"If you don't use tiles, then ignore this message.": "",
		"The margin must be positive":                       "",

		"Odd grid [Try square tiles (https://example.com/tiles)]":      "Try square tiles.",
		"Odd grid. Consider a wider margin, see: https://example.com/": "Consider a wider margin.",
		"The grid is odd here; remove the second margin":               "remove the second margin.",
		"The grid is odd. Use -Dtile.size=4":                           "Use -Dtile.size=4.",
		"The step [Add tiles to rows] is odd.":                         "",
		"No square came back. Instead got: a round tile":               "",
		"The grid is odd. Please run PLAN for details.":                "",
	} {
		f := causeOf(t, set, "com.example.TileException: "+message)
		if got, _ := strings.CutPrefix(f.Fixes[0].Text, "The error itself advises: "); want != "" && got != want ||
			want == "" && got != f.Fixes[0].Text {
			t.Errorf("%q gives %q", message, f.Fixes[0].Text)
		}
	}
}

func TestARequirementThatNamesNothingFollowsAFamilysFix(t *testing.T) {
	set := builtin(t)
	for advice, place := range map[string]int{
		"A limit must be set.": 1, "A limit must be set in --tiles_per_call.": 0, "Please send less at once.": 0,
	} {
		fixes := causeOf(t, set, "com.example.RateLimitException: wait. "+advice).Fixes
		if !strings.HasSuffix(fixes[place].Text, advice) {
			t.Errorf("%q gives %+v", advice, fixes)
		}
	}
}

func TestOnlyASureFindingSaysThatARerunIsFutile(t *testing.T) {
	set := builtin(t)
	for _, rule := range set.Rules() {
		if rule.Rerun != diagnostics.RerunFutile || rule.Confidence == diagnostics.High {
			continue
		}
		evidence := rule.exampleEvidence(Examples(rule.Fires)[0])
		for _, f := range set.run(evidence).Findings {
			if f.Rule == rule.ID && f.Rerun != "" {
				t.Errorf("%s claims it at %s confidence", f.Rule, f.Confidence)
			}
		}
	}
}

func TestBoilerplateIsNotCutOutOfTheMiddleOfATitle(t *testing.T) {
	const words = "Permission denied on the ledger (or it may not exist) for the month"
	if title := causeOf(t, builtin(t), words).Title; !strings.HasSuffix(title, words) {
		t.Errorf("got %q", title)
	}
}

func TestAddingARunbookChangesNothingElse(t *testing.T) {
	plain := builtin(t)
	var overrides strings.Builder
	var sampled []*Rule
	for i := 0; i < len(plain.table().slots); i += 7 {
		rule := &plain.rule(i).load().Rule
		sampled = append(sampled, rule)
		fmt.Fprintf(&overrides, "- id: %s\n  runbook: https://wiki.example.com/a\n", rule.ID)
	}
	amended, err := loadTeam(t, overrides.String())
	if err != nil {
		t.Fatal(err)
	}
	ignoreRunbook := cmp.FilterPath(func(p cmp.Path) bool { return p.Last().String() == ".Runbook" }, cmp.Ignore())
	for _, rule := range sampled {
		evidence := rule.exampleEvidence(Examples(rule.Fires)[0])
		evidence.Events[0].Severity = diagnostics.Warning
		evidence.Events = append(evidence.Events, logged("worker", userTrace))
		want, got := plain.run(evidence), amended.run(evidence)
		for i := range min(len(want.Findings), len(got.Findings)) {
			got.Findings[i].Displaced = want.Findings[i].Displaced
		}
		if diff := cmp.Diff(want, got, ignoreRunbook); diff != "" {
			t.Errorf("%s: %s", rule.ID, diff)
		}
	}
}

func TestATeamsRuleSetsTheTierAndSharing(t *testing.T) {
	set, err := loadTeam(t, `- id: upstream-late
  category: not-found
  match: 'Not found: Table \S+:staging\.(?<feed>\w+)'
  title: The feed{ $feed} is late
  tier: digest
  shared: false
  fixes:
    - Wait for the feed.
    - $ feeds status $feed
    - "Python: Or skip it."
  fires: 'Not found: Table shop:staging.rates'
`)
	if err != nil {
		t.Fatal(err)
	}
	f := causeOf(t, set, "404 Not found: Table shop:staging.rates")
	want := []diagnostics.Fix{
		{Text: "Wait for the feed.", Command: "feeds status rates"}, {Text: "Python: Or skip it."},
	}
	if f.Tier != "digest" || f.Shared || !f.FixKnown || f.Subject != "rates" || !cmp.Equal(f.Fixes, want) {
		t.Errorf("got %+v", f)
	}
}

func TestWhatATeamSaysOfARuleReachesItsSpecialCases(t *testing.T) {
	const special = "java.lang.OutOfMemoryError: Metaspace"
	set, err := loadTeam(t, "- id: out-of-memory\n  runbook: https://wiki.example.com/oom\n  tier: notify\n")
	if err != nil {
		t.Fatal(err)
	}
	if f := causeOf(t, set, special); f.Rule == "out-of-memory" || f.Runbook == "" || f.Tier != "notify" {
		t.Errorf("got %+v", f)
	}
	if set, err = loadTeam(t, "- id: record-unparsable\n  tier: digest\n"); err != nil {
		t.Fatal(err)
	}
	if f := causeOf(t, set, "ValueError: could not convert string to float: 'x'"); f.Rule == "record-unparsable" ||
		f.Tier != "digest" {
		t.Errorf("a rule that was split off gives %+v", f)
	}
	if set, err = loadTeam(t, "- id: out-of-memory\n  silence: true\n"); err != nil {
		t.Fatal(err)
	}
	if got := ruleIDs(diagnose(set, diagnostics.Job{State: diagnostics.Running},
		logged("worker", special))); got != "healthy" {
		t.Errorf("silenced, it gives %s", got)
	}
}

func TestAWeightChoosesOnlyAmongRulesForOneFailure(t *testing.T) {
	const both = "ledger eu is locked: No space left on device"
	for weight, want := range map[int]string{100: "ledger-locked", 30: "disk-full"} {
		set, err := loadTeam(t, teamRule+fmt.Sprintln("  weight:", weight))
		if err != nil {
			t.Fatal(err)
		}
		if got := causeOf(t, set, both).Rule; got != want {
			t.Errorf("weight %d gives %s", weight, got)
		}
		warning, fatal := at(diagnostics.Warning, "worker", "ledger eu is locked"), logged("job-message", userTrace)
		if got := diagnose(set, failed, warning, fatal).Findings[0].Rule; got != "user-exception" {
			t.Errorf("weight %d lets a warning outrank a failure: %s", weight, got)
		}
	}
}

// Teams amend and silence rules by id, and a file that names an unknown one is refused.
func TestReleasedIDsRemain(t *testing.T) {
	set := builtin(t)
	data, err := os.ReadFile("testdata/released-ids.txt")
	if err != nil {
		t.Fatal(err)
	}
	for id := range strings.FieldsSeq(string(data)) {
		if set.placeOf(id) < 0 {
			t.Errorf("%s is gone", id)
		}
	}
}
