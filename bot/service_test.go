package bot

import (
	"context"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"cloud.google.com/go/pubsub/v2/pstest"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
)

const topic = "projects/" + project + "/topics/events"

// servedWorld has a subscription, and speaks signed HTTP in place of Socket Mode.
func servedWorld(t *testing.T) (*world, *pstest.Server, net.Listener) {
	w := emptyWorld(t, storetest.SQLite(t), "")
	pubsub := pstest.NewServerWithAddress("127.0.0.1:0")
	t.Cleanup(func() { w.must(pubsub.Close()) })
	_, err := pubsub.GServer.CreateTopic(t.Context(), &pubsubpb.Topic{Name: topic})
	w.must(err)
	_, err = pubsub.GServer.CreateSubscription(t.Context(), &pubsubpb.Subscription{
		Name: w.config.Subscription, Topic: topic, AckDeadlineSeconds: 10,
	})
	w.must(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	w.must(err)
	w.config.PubSubEmulatorHost, w.config.Slack.AppToken, w.config.Slack.SigningSecret = pubsub.Addr, "",
		fakeslack.SigningSecret
	w.slack.SetRequestURL("http://" + listener.Addr().String())
	return w, pubsub, listener
}

func TestTheRunningService(t *testing.T) {
	t.Parallel()
	w, pubsub, listener := servedWorld(t)
	r := w.start()
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- r.Run(ctx, listener) }()

	job := w.job("orders", "failed", missing("ledger"))
	w.google.Put(job)
	junk := pubsub.Publish(topic, []byte("junk"), nil)
	genuine := pubsub.Publish(topic, fakegoogle.StatusChange(job.Job), nil)
	_, err := w.slack.Await(channel, "orders failed", "ledger")
	w.must(err)
	for command, want := range map[string]string{"help": "diagnose JOB", "diagnose " + job.ID: "ModuleNotFoundError"} {
		w.must(w.slack.Command(primary, channel, command))
		_, err = w.slack.Await(primary, want)
		w.must(err)
	}
	// A message is counted before it is acknowledged.
	for limit := time.Now().Add(10 * time.Second); pubsub.Message(junk).Acks == 0 ||
		pubsub.Message(genuine).Acks == 0; runtime.Gosched() {
		if time.Now().After(limit) {
			t.Fatal("a message was not acknowledged")
		}
	}

	for path, want := range map[string]string{
		"/healthz": "ok", "/readyz": "ok",
		"/metrics":  "# TYPE flowmedic_open_incidents gauge\nflowmedic_open_incidents 1\n",
		"/metrics?": `flowmedic_notifications_total{outcome="stored"} `,
	} {
		response, err := http.Get("http://" + listener.Addr().String() + path)
		w.must(err)
		body, _ := io.ReadAll(response.Body)
		w.must(response.Body.Close())
		if response.StatusCode != http.StatusOK || !strings.Contains(string(body), want) {
			t.Errorf("%s: %s\n%s", path, response.Status, body)
		}
	}

	stop()
	w.must(<-stopped)
	if lease, _ := store.Query(t.Context(), r.store, "look", (*store.Tx).Lease); lease.Holder != "" {
		t.Error("the lease was not handed over")
	}
}

func TestAWrongSettingStopsTheServiceAndIsNamed(t *testing.T) {
	t.Parallel()
	for setting, spoil := range map[string]func(*config.Config){
		"SLACK_BOT_TOKEN":        func(c *config.Config) { c.Slack.BotToken = "xoxb-revoked" },
		"SLACK_APP_TOKEN":        func(c *config.Config) { c.Slack.AppToken = "xapp-revoked" },
		"FLOWMEDIC_CHANNEL":      func(c *config.Config) { c.Channel = "C0NOWHERE" },
		"FLOWMEDIC_SUBSCRIPTION": func(c *config.Config) { c.Subscription += "-typo" },
	} {
		t.Run(setting, func(t *testing.T) {
			w, _, listener := servedWorld(t)
			w.mistaken = true
			spoil(&w.config)
			if err := w.start().Run(t.Context(), listener); err == nil || !strings.HasPrefix(err.Error(), setting) {
				t.Errorf("error: %v", err)
			}
		})
	}
}
