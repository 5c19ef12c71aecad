package slack_test

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/goccy/go-yaml"
	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

type manifest struct {
	Features struct {
		Home struct {
			Messages bool `yaml:"messages_tab_enabled"`
		} `yaml:"app_home"`
		Commands []struct {
			Command, URL string
			Escape       bool `yaml:"should_escape"`
		} `yaml:"slash_commands"`
	}
	OAuth struct {
		Scopes struct{ Bot []string }
	} `yaml:"oauth_config"`
	Settings struct {
		Socket bool `yaml:"socket_mode_enabled"`
		Events struct {
			URL string   `yaml:"request_url"`
			Bot []string `yaml:"bot_events"`
		} `yaml:"event_subscriptions"`
		Interactivity struct {
			Enabled bool   `yaml:"is_enabled"`
			URL     string `yaml:"request_url"`
		}
	}
}

// TestManifestsGrantExactlyWhatIsUsed installs each manifest in the stand-in, and uses all of the client.
func TestManifestsGrantExactlyWhatIsUsed(t *testing.T) {
	for file, socket := range map[string]bool{"manifest-socket.yaml": true, "manifest-http.yaml": false} {
		t.Run(file, func(t *testing.T) { checkManifest(t, file, socket) })
	}
}

// checkAddress wants no address in Socket Mode, and otherwise one that the handler serves and guards.
func checkAddress(t *testing.T, handler http.Handler, name, address string, socket bool) {
	t.Helper()
	parsed, err := url.Parse(address)
	if err != nil || socket && address != "" || !socket && (parsed.Scheme != "https" || parsed.Path != "/slack/"+name) {
		t.Fatalf("the address for %s is %q", name, address)
	}
	answer := httptest.NewRecorder()
	handler.ServeHTTP(answer, httptest.NewRequest(http.MethodPost, "/slack/"+name, nil))
	if answer.Code != http.StatusUnauthorized {
		t.Errorf("an unsigned request to %s got %d", name, answer.Code)
	}
}

func checkManifest(t *testing.T, file string, socket bool) {
	var m manifest
	text, err := os.ReadFile(file)
	if err := errors.Join(err, yaml.Unmarshal(text, &m)); err != nil {
		t.Fatal(err)
	}
	commands, settings, scopes := m.Features.Commands, m.Settings, m.OAuth.Scopes.Bot
	if len(commands) != 1 || commands[0].Command != chat.SlashCommand || !commands[0].Escape {
		t.Fatalf("commands: %+v", commands)
	}
	if settings.Socket != socket || !settings.Interactivity.Enabled || len(settings.Events.Bot) == 0 {
		t.Fatalf("settings: %+v", settings)
	}

	server := fakeslack.Start(clockwork.NewFakeClock())
	defer server.Close()
	server.SetScopes(scopes...)
	server.SetMessagesTab(m.Features.Home.Messages)
	client, heard := chat.New(server.Config()), make(chan chat.Request, 10)
	handler := client.HTTPHandler(func(_ context.Context, r chat.Request) string { heard <- r; return "" })
	bot := httptest.NewServer(handler)
	defer bot.Close()
	server.SetRequestURL(bot.URL)

	for name, address := range map[string]string{
		"commands": commands[0].URL, "events": settings.Events.URL, "interactions": settings.Interactivity.URL,
	} {
		checkAddress(t, handler, name, address, socket)
	}
	for _, event := range settings.Events.Bot {
		if err := server.Event(`{"type":"` + event + `","user":"U0PRIMARY"}`); err != nil || len(heard) != 1 {
			t.Fatalf("the bot ignores the event %s: %v", event, err)
		}
		<-heard
	}
	useEverything(t, client, server)
	if used := server.UsedScopes(); !slices.Equal(used, scopes) || !slices.Equal(chat.Scopes(), scopes) {
		t.Errorf("the manifest grants %v\nthe client uses %v\nand lists %v", scopes, used, chat.Scopes())
	}
}

func useEverything(t *testing.T, client *chat.Client, server *fakeslack.Server) {
	const user, private = "U0PRIMARY", "C0PRIVATE"
	ctx, message := t.Context(), chat.Message{Text: "text"}
	server.SetChannel(fakeslack.Channel{ID: private, Private: true})
	for _, channel := range []string{fakeslack.Incidents, private} {
		request := chat.Request{User: user, Channel: channel}
		root, err := client.Post(ctx, chat.Post{Channel: channel, Key: "key", Message: message})
		if err := errors.Join(
			err,
			server.Command(user, channel, "help"),
			server.Mention(user, channel, root.TS, "help"),
			client.Update(ctx, channel, root.TS, message),
			client.Respond(ctx, request, message, false),
			client.Upload(ctx, chat.File{Channel: channel, Name: "a.txt", Content: []byte("a")}),
			errorOf(client.Find(ctx, channel, "", "key", time.Time{})),
			errorOf(client.Find(ctx, channel, root.TS, "key", time.Time{})),
			errorOf(client.Permalink(ctx, channel, root.TS)),
			errorOf(client.Channel(ctx, channel)),
			errorOf(client.UserByEmail(ctx, "primary@example.com")),
			errorOf(client.Outsider(ctx, request)),
			errorOf(client.IsMember(ctx, channel, user)),
			client.Direct(ctx, user, message),
			client.Delete(ctx, channel, root.TS),
		); err != nil {
			t.Error(err)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }
