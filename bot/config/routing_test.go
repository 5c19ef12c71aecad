package config_test

import (
	"slices"
	"testing"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics"
)

func parse(t *testing.T, text string) config.Config {
	t.Helper()
	c, err := config.Parse("f", text, env{}.getenv())
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestRoutingByTypeAndRegion(t *testing.T) {
	c := parse(t, `
routes:
  - {name: scratch, match: {job: tmp-*, type: batch}, tier: ignore}
  - name: europe
    channel: C0EUROPE
    match:
      region: europe-*
      except: [{job: audit}, {labels: {env: test}}]
  - {name: streams, match: {type: Streaming, except: {job: tmp-*}}, tier: page}
`)
	for _, test := range []struct {
		name, region, env string
		kind              diagnostics.JobType
		want              string
	}{
		{"tmp-a", "us-east1", "", diagnostics.Batch, "scratch"},
		{"tmp-a", "us-east1", "", diagnostics.Streaming, "default"},
		{"tmp-a", "us-east1", "", "", "default"}, // not ignored on a guess
		{"clicks", "us-east1", "", "", "streams"},
		{"clicks", "europe-west1", "", diagnostics.Streaming, "europe"},
		{"clicks", "europe-west1", "test", diagnostics.Streaming, "streams"},
		{"audit-20270104", "europe-west1", "", diagnostics.Batch, "default"},
		{"orders", "", "", diagnostics.Batch, "default"},
	} {
		j := job("shop-prod", test.name, map[string]string{"env": test.env})
		j.Region, j.Type = test.region, test.kind
		if got := c.RouteFor(j).Name; got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
	if !c.UsesLabels() || len(c.ProjectsOf("C0DEFAULT")) != 1 {
		t.Errorf("uses labels: %v; the default channel's projects: %v", c.UsesLabels(), c.ProjectsOf("C0DEFAULT"))
	}
	if got := c.RouteForExpectation(config.Expectation{Pipeline: "clicks", Running: true}).Name; got != "streams" {
		t.Errorf("an expected stream takes %s", got)
	}
}

func TestRouteCanSwitchOffWhatItInherits(t *testing.T) {
	c := parse(t, `
second_opinion: {model: m-1.5, project: shop-prod, location: global}
defaults:
  run_options: [run_date, shard]
  resolve_on: success
  paging_hours: {days: sat, time_zone: UTC}
  backup_group: S0TEAM
  webhook_url: https://hooks.example.com/a
  webhook_secret: ${PAGERDUTY_KEY}
  thresholds: {freshness: 30m, stopped: 5s}
routes:
  - {name: heir, match: {job: a}}
  - name: own
    match: {job: b}
    run_options: none
    resolve_on: rerun
    paging_hours: none
    backup_group: none
    webhook_url: none
    second_opinion: false
    thresholds: {freshness: none}
`)
	settings := func(r config.Route) []bool {
		return []bool{
			slices.Equal(r.RunOptions, []string{"run_date", "shard"}), r.ResolveOn == config.OnSuccess,
			len(r.PagingHours) > 0, r.BackupGroup != "", r.Webhook.Secret == "key-sesame",
			r.Thresholds.Freshness > 0, c.AsksSecondOpinion(r),
		}
	}
	heir, own := settings(c.RouteNamed("heir")), settings(c.RouteNamed("own"))
	if slices.Contains(heir, false) || slices.Contains(own, true) || c.SecondOpinion.DailyLimit != 50 {
		t.Errorf("inherited %v, switched off %v, %+v", heir, own, c.SecondOpinion)
	}
	if off := parse(t, ""); off.AsksSecondOpinion(off.RouteNamed("default")) {
		t.Error("a second opinion is on by default")
	}
}

func TestExpectationsKeepTheirKeys(t *testing.T) {
	var got []string
	for _, e := range parse(t, `
expect:
  - {pipeline: clicks, running: true}
  - {pipeline: orders, project: shop-prod, done_by: "0  6 * * *", time_zone: Asia/Tokyo}
  - {pipeline: clicks, counter: bad, at_most: 0, per: hour}
  - {pipeline: clicks, step: Write/Bad rows, at_most: 10_000, per: run}
`).Expect {
		got = append(got, e.Key())
	}
	want := []string{
		"/clicks/running", "shop-prod/orders/done_by 0 6 * * * Asia/Tokyo",
		"/clicks/counter bad per hour", "/clicks/step Write/Bad rows per run",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestARoutesNameCanHaveCombiningAccents(t *testing.T) {
	parse(t, "routes: [{name: donne\u0301es, match: {job: a}}]")
}

func TestSourceLink(t *testing.T) {
	source := parse(
		t,
		"defaults:\n  source_url: https://git.example.com/{commit}/{file}#L{line}\n  source_root: /app/",
	).
		RouteNamed(
			"default",
		).Source
	for _, test := range []struct{ file, commit, want string }{
		{"/usr/local/lib/python3.11/site-packages/etl/parse.py", "ab12", "ab12/etl/parse.py#L7"},
		{"/template/main.py", "ab12", "ab12/main.py#L7"},
		{"/app/jobs/a b|<c>?&#{line}.py", "a/b", "a%2Fb/jobs/a%20b%7C%3Cc%3E%3F%26%23%7Bline%7D.py#L7"},
		{"com/example/Parse.java", "ab12", "ab12/com/example/Parse.java#L7"},
		{"/home/dev/main.py", "ab12", ""},
		{"/app/../../other/main.py", "ab12", ""},
		{"main.py", "", ""},
		{"main.py", "..", ""},
	} {
		if test.want != "" {
			test.want = "https://git.example.com/" + test.want
		}
		if got := source.Link(test.file, 7, map[string]string{"commit": test.commit}); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
