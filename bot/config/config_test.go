package config_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/yamlfile"
)

type env map[string]string

// getenv returns the least that the bot runs on, with e's changes.
func (e env) getenv() func(string) string {
	all := env{
		"FLOWMEDIC_SUBSCRIPTION": "projects/shop-prod/subscriptions/flowmedic", "FLOWMEDIC_CHANNEL": "C0DEFAULT",
		"SLACK_BOT_TOKEN": "xoxb-sesame", "SLACK_APP_TOKEN": "xapp-sesame",
		"PAGERDUTY_KEY": "key-sesame\n", "ROTA_FEED": "webcal://rota.example.com/sesame",
	}
	maps.Copy(all, e)
	return func(name string) string { return all[name] }
}

func load(t *testing.T, file string, e env) config.Config {
	t.Helper()
	c, err := config.Load(file, e.getenv())
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func job(project, name string, labels map[string]string) diagnostics.Job {
	return diagnostics.Job{JobRef: diagnostics.JobRef{Project: project}, Name: name, Labels: labels}
}

func TestEnvironmentAloneIsEnough(t *testing.T) {
	c := load(t, "", nil)
	if err := c.CheckServe(); err != nil {
		t.Fatal(err)
	}
	if !c.Watches("shop-prod") || c.Watches("other") || c.Database != "flowmedic.db" ||
		c.Retention != 90*24*time.Hour ||
		c.UsesLabels() {
		t.Errorf("got %+v", c)
	}
	r := c.RouteFor(job("shop-prod", "orders", nil))
	got := fmt.Sprintln(
		r.Name,
		r.Channel,
		r.Tier,
		r.QuoteLogs,
		r.RetryWindow,
		r.EscalateAfter,
		r.Thresholds.Stuck,
		r.Thresholds.RuntimeFactor,
	)
	if want := "default C0DEFAULT notify <nil> 5m0s 15m0s 15m0s 3\n"; got != want {
		t.Errorf("default route = %q, want %q", got, want)
	}
}

func TestEnvironmentWinsOverFile(t *testing.T) {
	if c := load(
		t,
		"testdata/full.yaml",
		env{"FLOWMEDIC_CHANNEL": "https://team.slack.com/archives/C0LINKED"},
	); c.Channel != "C0LINKED" {
		t.Errorf("channel = %q", c.Channel)
	}
	if c := load(t, "testdata/full.yaml", env{"FLOWMEDIC_CHANNEL": ""}); c.Channel != "C0FILE" {
		t.Errorf("channel = %q", c.Channel)
	}
}

func TestListenDefault(t *testing.T) {
	for want, e := range map[string]env{
		"127.0.0.1:8080": {},
		":8080":          {"SLACK_SIGNING_SECRET": "sesame"},
		":9000":          {"PORT": "9000"},
		"[::1]:1":        {"PORT": "9000", "FLOWMEDIC_LISTEN": "[::1]:1"},
	} {
		if got := load(t, "", e).Listen; got != want {
			t.Errorf("%v: listens on %q, want %q", e, got, want)
		}
	}
}

func TestRouting(t *testing.T) {
	c := load(t, "testdata/full.yaml", nil)
	for _, test := range []struct {
		job             diagnostics.Job
		route, pipeline string
	}{
		{job("shop-prod", "billing-eu", nil), "money", "billing-eu"},
		{job("shop-prod", "orders-daily-20270104", nil), "money", "orders-daily"},
		{job("shop-dev", "billing-eu", nil), "dev", "billing-eu"},
		{job("shop-prod", "billing-eu", map[string]string{"team": "growth"}), "money", "billing-eu"},
		{job("shop-prod", "clicks", map[string]string{"team": "growth"}), "growth", "clicks"},
		{job("shop-prod", "clicks", map[string]string{"team": "search"}), "default", "clicks"},
		{job("shop-prod", "run-7", map[string]string{"pipeline": "orders-daily"}), "money", "orders-daily"},
		{job("shop-prod", "export-tenant-41", nil), "default", "export"},
	} {
		if route, pipeline := c.RouteFor(
			test.job,
		).Name, c.PipelineOf(
			test.job,
		); route != test.route ||
			pipeline != test.pipeline {
			t.Errorf("%+v: route %q, pipeline %q; want %q, %q", test.job, route, pipeline, test.route, test.pipeline)
		}
	}
	if got := c.Channels(); !slices.Equal(got, []string{"C0DEFAULT", "C0MONEY", "C0GROWTH"}) {
		t.Errorf("channels = %v", got)
	}
	for channel, want := range map[string][]string{
		"C0DEFAULT": {"shop-prod", "shop-dev"}, "C0MONEY": {"shop-prod"}, "C0OTHER": nil,
	} {
		if got := c.ProjectsOf(channel); !slices.Equal(got, want) {
			t.Errorf("projects of %s = %v, want %v", channel, got, want)
		}
	}
	if c.RouteNamed("removed").Name != "default" || !c.UsesLabels() || c.RotaFor("C0MONEY") != "vendor" ||
		c.RotaFor("C0GROWTH") != "" {
		t.Errorf("got %+v", c)
	}
}

func TestRoutesInheritDefaults(t *testing.T) {
	c := load(t, "testdata/full.yaml", nil)
	money, growth := c.RouteNamed("money"), c.RouteNamed("growth")
	want := config.Thresholds{
		Queued:        90 * time.Minute,
		Stuck:         5 * time.Minute,
		Stopped:       15 * time.Minute,
		RuntimeFactor: 2.5,
	}
	if money.Thresholds != want || money.RetryWindow != 0 || money.Tier != config.Page ||
		money.PagerDutyKey.Reveal() != "key-sesame" ||
		!money.CheckSteps {
		t.Errorf("money = %+v", money)
	}
	if growth.Rota != "" || growth.RetryWindow != 10*time.Minute ||
		growth.Runbook != "https://wiki.example.com/dataflow" ||
		*growth.QuoteLogs {
		t.Errorf("growth = %+v", growth)
	}
	if got := c.Rotas["vendor"].Calendar.Reveal(); got != "https://rota.example.com/sesame" {
		t.Errorf("calendar = %q", got)
	}
	if got := c.Rotas["data"].Start.UTC().Format(time.RFC3339); got != "2027-01-04T08:00:00Z" {
		t.Errorf("start = %s", got)
	}
	if c.Rules != filepath.Join("testdata", "team-rules") {
		t.Errorf("rules = %q", c.Rules)
	}
}

func TestAnchorsAndMerges(t *testing.T) {
	c, err := config.Parse("f", `
routes:
  - &loud {name: a, match: {job: &jobs [a-*, b-*]}, tier: page, channel: &here C0HERE}
  - <<: *loud
    name: b
  - {name: c, match: {job: *jobs}, channel: *here}
`, env{}.getenv())
	if err != nil {
		t.Fatal(err)
	}
	if b, third := c.RouteNamed(
		"b",
	), c.RouteNamed(
		"c",
	); b.Name != "b" || b.Tier != config.Page || third.Channel != "C0HERE" ||
		len(third.Match.Jobs) != 2 {
		t.Errorf("got %+v", c.Routes)
	}
}

func TestHandoffTimeKeepsTheWallClock(t *testing.T) {
	schedule, ok := load(t, "testdata/full.yaml", nil).HandoffAt("C0GROWTH")
	if !ok {
		t.Fatal("no schedule")
	}
	for now, want := range map[string]string{ // New York springs forward on Sunday 14 March 2027
		"2027-03-15T13:29:59Z": "2027-03-12T14:30:00Z",
		"2027-03-15T13:30:00Z": "2027-03-15T13:30:00Z",
		"2027-03-16T02:00:00Z": "2027-03-15T13:30:00Z",
	} {
		at, _ := time.Parse(time.RFC3339, now)
		if got := schedule.Previous(at).UTC().Format(time.RFC3339); got != want {
			t.Errorf("Previous(%s) = %s, want %s", now, got, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean, err := os.ReadFile("testdata/full.yaml")
	if err != nil {
		t.Fatal(err)
	}
	text := string(clean)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	want := describe(load(t, "testdata/full.yaml", nil))
	for name, saved := range map[string]string{
		"byte order mark": "\ufeff" + text,
		"UTF-16":          utf16,
		"CRLF":            strings.ReplaceAll(text, "\n", "\r\n"),
		"no-break spaces": strings.ReplaceAll(text, "  ", "\u00a0\u00a0"),
		"trailing spaces": strings.ReplaceAll(text, "\n", "  \n"),
		"document marks":  "---\n" + text + "---\n",
	} {
		file := filepath.Join(t.TempDir(), "flowmedic.yaml")
		if err := os.WriteFile(file, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := describe(load(t, file, nil)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, want)
		}
	}
}

func describe(c config.Config) string {
	c.Rules = filepath.Base(c.Rules)
	text, _ := json.Marshal(c)
	return string(text)
}

func TestEmptyFilesAndSections(t *testing.T) {
	for _, text := range []string{"", "# nothing yet\n", "---\n", "routes:\n#  - name: a\nrotas:\ndefaults:\n"} {
		if c, err := config.Parse("f", text, env{}.getenv()); err != nil || c.Channel != "C0DEFAULT" {
			t.Errorf("%q: %v", text, err)
		}
	}
}

// Each bad file marks the lines that must be reported with "# want: " and part of the message.
func TestBadFiles(t *testing.T) {
	files, _ := filepath.Glob("testdata/bad/*.yaml")
	if len(files) == 0 {
		t.Fatal("no fixtures")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			_, err := config.Check(file, env{}.getenv())
			if err == nil {
				t.Fatal("accepted")
			}
			text, _ := os.ReadFile(file)
			unexpected := strings.Split(err.Error(), "\n")
			for i, line := range strings.Split(string(text), "\n") {
				_, want, marked := strings.Cut(line, "# want: ")
				at := slices.IndexFunc(unexpected, func(got string) bool {
					return strings.HasPrefix(got, fmt.Sprintf("%s:%d: ", file, i+1)) && strings.Contains(got, want)
				})
				if marked && at < 0 {
					t.Errorf("line %d: no message with %q", i+1, want)
				} else if marked {
					unexpected = slices.Delete(unexpected, at, at+1)
				}
			}
			if len(unexpected) > 0 || strings.Contains(err.Error(), "sesame") {
				t.Errorf("unexpected: %q", unexpected)
			}
		})
	}
}

func TestHugeFileIsRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "huge.yaml")
	if err := os.WriteFile(file, bytes.Repeat([]byte("#\n"), yamlfile.MaxBytes), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := config.Load(file, env{}.getenv()); err == nil || !strings.Contains(err.Error(), "at most") {
		t.Errorf("got %v", err)
	}
}

func TestCheckServeNamesEveryMissingSetting(t *testing.T) {
	c, err := config.Load("", func(string) string { return "" })
	if err != nil {
		t.Fatal(err)
	}
	message := fmt.Sprint(c.CheckServe())
	for _, name := range []string{
		"FLOWMEDIC_SUBSCRIPTION", "FLOWMEDIC_CHANNEL", "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET",
	} {
		if !strings.Contains(message, name) {
			t.Errorf("%s is not in %q", name, message)
		}
	}
}

func TestCheckServe(t *testing.T) {
	for _, test := range []struct {
		env  env
		want string
	}{
		{env{"FLOWMEDIC_CHANNEL": "#alerts"}, "About tab"},
		{env{"FLOWMEDIC_SUBSCRIPTION": "projects/shop-prod/topics/flowmedic"}, "projects/PROJECT/subscriptions/NAME"},
		{env{"SLACK_BOT_TOKEN": "xapp-sesame"}, "starts with xoxb-"},
		{env{"SLACK_APP_TOKEN": "xoxb-sesame"}, "starts with xapp-"},
		{env{"FLOWMEDIC_DATABASE": "mysql://root:sesame@db/flowmedic"}, "postgres://"},
		{env{"FLOWMEDIC_DATABASE": "host=db password=sesame"}, "postgres://"},
		{env{"FLOWMEDIC_LISTEN": "8080"}, ":PORT"},
		{env{"K_SERVICE": "flowmedic"}, "Cloud Run"},
		{env{"PAGERDUTY_KEY": ""}, "pagerduty_key: the variable PAGERDUTY_KEY is not set"},
		{env{"ROTA_FEED": ""}, "ROTA_FEED is not set"},
		{env{"K_SERVICE": "flowmedic", "FLOWMEDIC_DATABASE": "postgresql://db/flowmedic"}, "<nil>"},
		{env{"SLACK_BOT_TOKEN": `"xoxb-sesame"`}, "<nil>"},
	} {
		got := fmt.Sprint(load(t, "testdata/full.yaml", test.env).CheckServe())
		if !strings.Contains(got, test.want) || strings.Contains(got, "sesame") {
			t.Errorf("%v: got %q, want %q and no secret", test.env, got, test.want)
		}
	}
	numbered := load(t, "", env{"FLOWMEDIC_SUBSCRIPTION": "projects/1234567/subscriptions/s"})
	if got := fmt.Sprint(numbered.CheckServe()); !strings.Contains(got, "project's number") {
		t.Errorf("got %q", got)
	}
}

func TestSecretsMaskThemselves(t *testing.T) {
	c := load(t, "testdata/full.yaml", nil)
	var out bytes.Buffer
	fmt.Fprintf(&out, "%v %+v %#v %q %d %s", c, c, c, c.Slack.BotToken, c.Slack.BotToken, describe(c))
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "config", c, "token", c.Slack.BotToken)
	if strings.Contains(out.String(), "sesame") || !strings.Contains(out.String(), "[masked]") {
		t.Error(out.String())
	}
}

func TestParseDuration(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"90m": 90 * time.Minute, "7d": 168 * time.Hour, "1h30m": 90 * time.Minute, "1.5 Hours": 90 * time.Minute,
		" 2 weeks ": 336 * time.Hour, "1 day, 2h": 26 * time.Hour, "0": 0, "45\u00a0s": 45 * time.Second,
	} {
		if got, err := config.ParseDuration(text); got != want || err != nil {
			t.Errorf("%q = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "15", "-1h", "1,5h", "3M", "1 month", "1h30", "soon", "99999999999999d"} {
		if got, err := config.ParseDuration(text); err == nil {
			t.Errorf("%q = %v, want an error", text, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	files, _ := filepath.Glob("testdata/bad/*.yaml")
	for _, file := range append(files, "testdata/full.yaml") {
		text, _ := os.ReadFile(file)
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := config.Parse(
			"f.yaml",
			text,
			env{}.getenv(),
		); err != nil &&
			!strings.HasPrefix(err.Error(), "f.yaml:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
