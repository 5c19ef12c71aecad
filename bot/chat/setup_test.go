package chat_test

import (
	"testing"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

const (
	channel = fakeslack.Incidents
	primary = "U0PRIMARY"
)

type rig struct {
	*chat.Client
	slack *fakeslack.Server
	clock *clockwork.FakeClock
}

func start(t *testing.T, changes ...func(*chat.Config)) rig {
	t.Helper()
	clock := clockwork.NewFakeClockAt(time.Date(2027, 3, 1, 3, 0, 0, 0, time.UTC))
	server := fakeslack.Start(clock)
	t.Cleanup(server.Close)
	server.SetRateLimits(false)
	config := server.Config()
	for _, change := range changes {
		change(&config)
	}
	return rig{chat.New(config), server, clock}
}

func (r rig) post(t *testing.T, post chat.Post) chat.Posted {
	t.Helper()
	if post.Channel == "" {
		post.Channel = channel
	}
	if post.Text == "" {
		post.Text = "a message"
	}
	posted, err := r.Post(t.Context(), post)
	must(t, err)
	return posted
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
