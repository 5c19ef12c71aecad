package doctor_test

import (
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/iam/apiv1/iampb"
	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"cloud.google.com/go/pubsub/v2/pstest"
	"github.com/jonboulle/clockwork"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/doctor"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const (
	topic        = "projects/shop-prod/topics/flowmedic"
	subscription = "projects/shop-prod/subscriptions/flowmedic"
	member       = "serviceAccount:bot@shop-prod.iam.gserviceaccount.com"
)

// pubsubIAM adds the method that pstest lacks.
type pubsubIAM struct {
	iampb.UnimplementedIAMPolicyServer
	denied bool
}

func (p *pubsubIAM) TestIamPermissions(
	_ context.Context,
	request *iampb.TestIamPermissionsRequest,
) (*iampb.TestIamPermissionsResponse, error) {
	if p.denied {
		return &iampb.TestIamPermissionsResponse{}, nil
	}
	return &iampb.TestIamPermissionsResponse{Permissions: request.GetPermissions()}, nil
}

// A world is a set-up with nothing wrong, until a test breaks it.
type world struct {
	t      *testing.T
	clock  *clockwork.FakeClock
	google *fakegoogle.Server
	slack  *fakeslack.Server
	pubsub *pstest.Server
	iam    pubsubIAM
	env    map[string]string
	file   string
}

func newWorld(t *testing.T, refusals ...pstest.ServerReactorOption) *world {
	w := &world{t: t, clock: clockwork.NewFakeClockAt(time.Date(2027, 1, 5, 12, 0, 0, 0, time.UTC))}
	w.google, w.slack = fakegoogle.Start(w.clock), fakeslack.Start(w.clock)
	w.pubsub = pstest.NewServerWithCallback(
		0,
		func(s *grpc.Server) { iampb.RegisterIAMPolicyServer(s, &w.iam) },
		refusals...)
	t.Cleanup(func() {
		w.google.Close()
		w.slack.Close()
		_ = w.pubsub.Close()
	})
	if _, err := w.pubsub.GServer.CreateTopic(t.Context(), &pubsubpb.Topic{Name: topic}); err != nil {
		t.Fatal(err)
	}
	w.subscribe(
		&pubsubpb.Subscription{
			Name:             subscription,
			ExpirationPolicy: &pubsubpb.ExpirationPolicy{},
			RetryPolicy:      &pubsubpb.RetryPolicy{},
		},
	)
	w.google.Put(fakegoogle.Job{Job: diagnostics.Job{
		JobRef: diagnostics.JobRef{Project: "shop-prod", Region: "us-central1", ID: "2027-01-05_03_00_00-1"},
		Name:   "orders", State: diagnostics.Running, Type: diagnostics.Batch, Created: w.clock.Now().Add(-time.Minute),
	}})
	w.slack.SetUser(fakeslack.User{ID: "U0PRIMARY", Email: "primary@example.com"})
	w.env = map[string]string{
		"FLOWMEDIC_SUBSCRIPTION": subscription,
		"FLOWMEDIC_CHANNEL":      fakeslack.Incidents,
		"FLOWMEDIC_DATABASE":     filepath.Join(t.TempDir(), "bot.db"),
		"SLACK_BOT_TOKEN":        fakeslack.BotToken,
		"SLACK_APP_TOKEN":        fakeslack.AppToken,
		"SLACK_API_URL":          w.slack.APIURL,
		"PUBSUB_EMULATOR_HOST":   w.pubsub.Addr,
	}
	return w
}

func (w *world) subscribe(s *pubsubpb.Subscription) {
	s.Topic, s.AckDeadlineSeconds = topic, 60
	if _, err := w.pubsub.GServer.CreateSubscription(w.t.Context(), s); err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) doctor() doctor.Doctor {
	cfg, err := config.Parse("flowmedic.yaml", w.file, func(name string) string { return w.env[name] })
	if err != nil {
		w.t.Fatal(err)
	}
	google, err := gcp.New(
		w.t.Context(),
		gcp.Config{EmulatorHost: w.google.Addr, Clock: w.clock, LogViews: cfg.LogViews},
	)
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(google.Close)
	slack := w.slack.Config()
	slack.BotToken, slack.AppToken = cfg.Slack.BotToken.Reveal(), cfg.Slack.AppToken.Reveal()
	return doctor.Doctor{Config: cfg, Google: google, Slack: chat.New(slack), Clock: w.clock, Member: member}
}

func expect(t *testing.T, sections []doctor.Section, wantFailures int, want ...string) string {
	t.Helper()
	var out strings.Builder
	failures := doctor.Print(&out, sections...)
	got := out.String()
	for _, text := range want {
		if !strings.Contains(got, text) {
			t.Errorf("missing %q", text)
		}
	}
	if t.Failed() || failures != wantFailures || strings.Contains(got, "sesame") {
		t.Errorf("%d failures, want %d and no secret:\n%s", failures, wantFailures, got)
	}
	return got
}

const rotation = `rotas: {data: {time_zone: UTC, start: 2027-01-04 09:00, shift: 7d, people: [primary@example.com, U0SECOND]}}`

func TestSoundSetUpPassesAndLosesNoMessage(t *testing.T) {
	w := newWorld(t)
	w.file = rotation
	waiting := w.pubsub.Publish(topic, []byte("for the bot"), nil)
	got := expect(
		t,
		w.doctor().Examine(t.Context()),
		0,
		"schema is up to date",
		"may pull",
		"may read logs",
		"job orders with its logs",
		"every scope",
		"Socket Mode",
		"#dataflow-incidents",
		"U0PRIMARY is on call, backed up by U0SECOND",
	)
	if strings.Contains(got, "warn") || w.pubsub.Message(waiting).Deliveries > 0 ||
		len(w.slack.Messages(fakeslack.Incidents)) > 0 {
		t.Errorf("a warning, a delivery or a post:\n%s", got)
	}
}

func TestEachFaultComesWithItsFix(t *testing.T) {
	set := func(changes map[string]string) func(*world) { return func(w *world) { maps.Copy(w.env, changes) } }
	file := func(text string) func(*world) { return func(w *world) { w.file = text } }
	channel := func(c fakeslack.Channel) func(*world) {
		c.ID, c.Name = fakeslack.Incidents, "data"
		return func(w *world) { w.slack.SetChannel(c) }
	}
	for name, test := range map[string]struct {
		breakIt  func(*world)
		failures int
		want     []string
	}{
		"no token": {
			set(map[string]string{"SLACK_BOT_TOKEN": ""}), 1, []string{"SLACK_BOT_TOKEN is not set", "may pull"},
		},
		"no rules folder": {file("rules: missing"), 1, []string{"flowmedic rules test"}},
		"database folder": {set(map[string]string{"FLOWMEDIC_DATABASE": "missing/bot.db"}), 1,
			[]string{"missing/bot.db", "Set FLOWMEDIC_DATABASE"}},
		"database URL": {
			set(map[string]string{"FLOWMEDIC_DATABASE": "mysql://bot:sesame@db/bot"}), 1, []string{"postgres://"},
		},
		"PostgreSQL URL": {set(map[string]string{"FLOWMEDIC_DATABASE": "postgres://bot:sesame@127.0.0.1:port/bot"}), 1,
			[]string{"PostgreSQL: ", "can connect"}},
		"no subscription": {set(map[string]string{"FLOWMEDIC_SUBSCRIPTION": subscription + "-2"}), 1, []string{
			"gcloud pubsub subscriptions create " + subscription + "-2",
		}},
		"no pulling": {func(w *world) { w.iam.denied = true }, 1,
			[]string{"gcloud pubsub subscriptions add-iam-policy-binding " + subscription + " --member=" + member +
				" --role=roles/pubsub.subscriber"}},
		"push subscription": {func(w *world) {
			w.env["FLOWMEDIC_SUBSCRIPTION"] += "-2"
			w.subscribe(&pubsubpb.Subscription{
				Name: subscription + "-2", PushConfig: &pubsubpb.PushConfig{PushEndpoint: "https://example.com"},
			})
		}, 1, []string{"modify-push-config", "--expiration-period=never", "--min-retry-delay"}},
		"one project's role": {func(w *world) {
			w.file = "projects: [shop-prod, shop-dev]"
			w.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
				if call.API == fakegoogle.Logging && call.Project == "shop-dev" {
					return http.StatusForbidden
				}
				return 0
			})
		}, 1, []string{
			"lacks logging.logEntries.list", "gcloud projects add-iam-policy-binding shop-dev --member=" + member +
				" --role=roles/logging.viewer",
		}},
		"optional role": {func(w *world) {
			w.google.Deny("compute")
		}, 0, []string{"warn  optional: cannot read networks", "roles/compute.networkViewer"}},
		"permissions unknown": {func(w *world) {
			w.google.Deny(fakegoogle.ResourceManager)
			w.google.Deny(fakegoogle.Dataflow)
		}, 1, []string{"warn  could not read the list of permissions", "--role=roles/dataflow.viewer"}},
		"log view": {func(w *world) {
			w.file = "log_views: {shop-prod: projects/shop-logs/locations/eu/buckets/all/views/jobs}"
			w.google.Deny(fakegoogle.Logging)
		}, 1, []string{
			"gcloud logging views add-iam-policy-binding jobs --bucket=all --location=eu --project=shop-logs",
		}},
		"bot token": {set(map[string]string{"SLACK_BOT_TOKEN": "xoxb-sesame"}), 1,
			[]string{"invalid_auth", "OAuth & Permissions"}},
		"app token": {set(map[string]string{"SLACK_APP_TOKEN": "xapp-sesame"}), 1, []string{"connections:write"}},
		"HTTP mode": {set(map[string]string{"SLACK_APP_TOKEN": "", "SLACK_SIGNING_SECRET": "sesame"}), 0,
			[]string{"/dataflow help"}},
		"scope": {func(w *world) {
			w.slack.SetScopes(chat.Scopes()[1:]...)
		}, 1, []string{"lacks the scopes " + chat.Scopes()[0]}},
		"Slack down": {func(w *world) { w.slack.SetDown(true) }, 1, []string{"can reach Slack"}},
		"not joined": {channel(fakeslack.Channel{NotJoined: true}), 1, []string{"not in #data", "/invite"}},
		"archived":   {channel(fakeslack.Channel{Archived: true}), 1, []string{"is archived"}},
		"shared":     {channel(fakeslack.Channel{Shared: true}), 0, []string{"quote_logs"}},
		"route's id": {file("routes: [{name: a, match: {job: a}, channel: C0GONE, tier: page}]"), 1,
			[]string{"channel C0GONE", "nobody to page"}},
		"unknown mail": {
			file(strings.Replace(rotation, "primary@", "left@", 1)), 1, []string{"no Slack user: left@example.com"},
		},
		"calendar": {func(w *world) {
			feed := httptest.NewServer(http.NotFoundHandler())
			w.t.Cleanup(feed.Close)
			w.file = "rotas: {data: {calendar: " + feed.URL + "/sesame.ics}}"
		}, 1, []string{"rota data", "404", "iCal address"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			test.breakIt(w)
			expect(t, w.doctor().Examine(t.Context()), test.failures, test.want...)
		})
	}
}

// sendSample lets the doctor look once in vain, runs meanwhile, and then lets its time run out.
func (w *world) sendSample(topic string, meanwhile func(doctor.Doctor)) []doctor.Section {
	d, done := w.doctor(), make(chan doctor.Section)
	go func() { done <- d.SendSample(w.t.Context(), topic) }()
	if err := w.clock.BlockUntilContext(w.t.Context(), 1); err != nil {
		w.t.Fatal(err)
	}
	meanwhile(d)
	w.clock.Advance(doctor.SampleWait)
	return []doctor.Section{<-done}
}

func TestSampleIsFollowedToSlack(t *testing.T) {
	w := newWorld(t)
	expect(t, w.sendSample("", func(d doctor.Doctor) {
		var sample struct {
			Key string `json:"flowmedic_test"`
		}
		if err := json.Unmarshal(w.pubsub.Messages()[0].Data, &sample); err != nil {
			t.Error(err)
		}
		if _, err := d.Slack.Post(
			t.Context(),
			chat.Post{
				Channel: fakeslack.Incidents,
				Key:     "test-" + sample.Key + "/root",
				Message: chat.Message{Text: "A test"},
			},
		); err != nil {
			t.Error(err)
		}
	}), 0, "published to "+topic, "the bot posted it")
}

func TestSubscriberRoleAlone(t *testing.T) {
	w := newWorld(t, pstest.WithErrorInjection("GetSubscription", codes.PermissionDenied, "denied"))
	expect(t, w.doctor().Examine(t.Context()), 0, "may pull", "were not checked", "roles/pubsub.viewer")
	expect(t, []doctor.Section{w.doctor().SendSample(t.Context(), "")}, 1, "--topic=TOPIC")
	expect(
		t,
		w.sendSample("flowmedic", func(doctor.Doctor) {}),
		1,
		"published to "+topic,
		"did not reach",
		"flowmedic serve",
	)
}

func TestSampleNeedsThePublisherRole(t *testing.T) {
	w := newWorld(t, pstest.WithErrorInjection("Publish", codes.PermissionDenied, "denied"))
	expect(
		t,
		[]doctor.Section{w.doctor().SendSample(t.Context(), "")},
		1,
		"gcloud pubsub topics add-iam-policy-binding "+topic,
		"roles/pubsub.publisher",
	)
}
