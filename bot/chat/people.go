package chat

import (
	"cmp"
	"context"

	"github.com/slack-go/slack"
)

const (
	slackbot        = "USLACKBOT" // which Slack does not mark as a bot
	membersPageSize = 1000
)

// A User is a person or an app.
type User struct {
	ID string
	// Name is the one that Slack shows, or the id. It is not trusted text.
	Name             string
	Bot, Deactivated bool
	// Outsider is set for someone from another organization, and for an id that Slack does not know.
	Outsider bool
}

// User describes a user. The answer is cached for an hour.
func (c *Client) User(ctx context.Context, id string) (User, error) {
	return c.users.get(ctx, id, func(ctx context.Context) (User, error) {
		self, err := c.Identity(ctx)
		if err != nil {
			return User{}, err
		}
		info, err := c.api.GetUserInfoContext(ctx, id)
		if code := codeOf(classify("users.info", err, false)); code == "user_not_found" || code == "user_not_visible" {
			return User{ID: id, Name: id, Outsider: true}, nil
		}
		if err != nil {
			return User{}, err
		}
		sameEnterprise := self.Enterprise != "" && info.Enterprise.EnterpriseID == self.Enterprise
		isColleague := info.TeamID == self.Team || sameEnterprise
		return User{
			ID: id, Name: cmp.Or(info.Profile.DisplayName, info.RealName, info.Profile.RealName, info.Name, id),
			Bot:         info.IsBot || id == self.User || id == slackbot,
			Deactivated: info.Deleted, Outsider: info.IsStranger || !isColleague,
		}, nil
	})
}

// Outsider reports whether a request's author is from another organization.
// It asks Slack, since in a shared channel a request's team can be the channel's and not the person's.
func (c *Client) Outsider(ctx context.Context, request Request) (bool, error) {
	user, err := c.User(ctx, request.User)
	return user.Outsider, err
}

// UserByEmail returns the id of the user with an address, or "" if there is none or they were deactivated.
func (c *Client) UserByEmail(ctx context.Context, email string) (id string, err error) {
	err = read(ctx, "users.lookupByEmail", func(ctx context.Context) error {
		user, err := c.api.GetUserByEmailContext(ctx, email)
		if err == nil && !user.Deleted {
			id = user.ID
		}
		return err
	})
	if codeOf(err) == "users_not_found" {
		return "", nil
	}
	return id, err
}

// IsMember reports whether a user has joined a channel, without which a mention there does not reach them.
// It is false after an error. A channel's members are cached for a minute.
func (c *Client) IsMember(ctx context.Context, channel, user string) (bool, error) {
	members, err := c.members.get(ctx, channel, func(ctx context.Context) (map[string]bool, error) {
		members := map[string]bool{}
		query := slack.GetUsersInConversationParameters{ChannelID: channel, Limit: membersPageSize}
		for {
			page, next, err := c.api.GetUsersInConversationContext(ctx, &query)
			if err != nil {
				return nil, err
			}
			for _, id := range page {
				members[id] = true
			}
			query.Cursor = next
			if next == "" {
				return members, nil
			}
		}
	})
	return members[user], err
}
