package chat

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/slack-go/slack"
)

const (
	// channelLife bounds how long a newly shared channel passes for an internal one, and one who left for a member.
	channelLife = time.Minute
	maxCached   = 10_000
)

// An Identity is who the bot token belongs to.
type Identity struct {
	// Team, Enterprise, User and Bot are ids. User is the one that mentions of the bot carry.
	Team, Enterprise, User, Bot string
	TeamName                    string
	// Scopes is nil if Slack did not list them.
	Scopes []string
}

// Identity checks the bot token. The answer is cached.
func (c *Client) Identity(ctx context.Context) (Identity, error) {
	return c.identity.get(ctx, "", func(ctx context.Context) (Identity, error) {
		auth, err := c.api.AuthTestContext(ctx)
		if err != nil {
			return Identity{}, err
		}
		identity := Identity{
			Team: auth.TeamID, Enterprise: auth.EnterpriseID, User: auth.UserID, Bot: auth.BotID, TeamName: auth.Team,
		}
		if scopes := auth.Header.Get("X-OAuth-Scopes"); scopes != "" {
			identity.Scopes = strings.Split(strings.ReplaceAll(scopes, " ", ""), ",")
		}
		return identity, nil
	})
}

// A Channel is a conversation as the bot sees it.
type Channel struct {
	ID, Name string
	// Shared is set if another organization is in the channel, or has been invited.
	Shared           bool
	Member, Archived bool
}

// Channel describes a channel. The answer is cached for a minute.
func (c *Client) Channel(ctx context.Context, id string) (Channel, error) {
	return c.channels.get(ctx, id, func(ctx context.Context) (Channel, error) {
		info, err := c.api.GetConversationInfoContext(ctx, &slack.GetConversationInfoInput{ChannelID: id})
		if err != nil {
			return Channel{}, err
		}
		return Channel{
			ID: id, Name: info.Name, Member: info.IsMember, Archived: info.IsArchived,
			Shared: info.IsExtShared || info.IsPendingExtShared || info.IsShared && !info.IsOrgShared,
		}, nil
	})
}

// A cache keeps the answers of successful reads for a while.
type cache[V any] struct {
	method string
	clock  clockwork.Clock
	life   time.Duration

	mu      sync.Mutex
	entries map[string]cached[V]
}

type cached[V any] struct {
	value V
	at    time.Time
}

// get returns the key's cached value while it is fresh, and otherwise loads it. A failed load is not cached.
func (c *cache[V]) get(ctx context.Context, key string, load func(context.Context) (V, error)) (V, error) {
	c.mu.Lock()
	entry, ok := c.entries[key]
	c.mu.Unlock()
	if ok && c.clock.Since(entry.at) < c.life {
		return entry.value, nil
	}
	err := read(ctx, c.method, func(ctx context.Context) (err error) {
		entry.value, err = load(ctx)
		return err
	})
	if err != nil {
		return entry.value, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.entries == nil || len(c.entries) >= maxCached {
		c.entries = map[string]cached[V]{}
	}
	c.entries[key] = cached[V]{entry.value, c.clock.Now()}
	return entry.value, nil
}
