package chat

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slack-go/slack"
)

const (
	// clockSkew is how far ahead of Slack's clock ours may be without Find missing a message.
	clockSkew    = 2 * time.Minute
	findPageSize = 200
)

// Find returns the bot's own messages with a key, oldest first, among the channel's or a thread's since a time.
// If the thread is gone it looks in the channel, where Slack puts a reply to a deleted root.
// No messages and no error means that every page was read.
func (c *Client) Find(ctx context.Context, channel, thread, key string, since time.Time) ([]string, error) {
	ctx, cancel := context.WithTimeout(ctx, Deadline)
	defer cancel()
	self, err := c.Identity(ctx)
	if err != nil {
		return nil, err
	}
	method, query := "conversations.history", url.Values{
		"channel": {channel}, "limit": {strconv.Itoa(findPageSize)}, "include_all_metadata": {"1"},
		"oldest": {fmt.Sprintf("%d.000000", max(since.Add(-clockSkew).Unix(), 0))},
	}
	if thread != "" {
		method = "conversations.replies"
		query.Set("ts", thread)
	}
	var found []string
	for {
		page, err := c.readHistory(ctx, method, query)
		if thread != "" && codeOf(err) == "thread_not_found" {
			return c.Find(ctx, channel, "", key, since)
		}
		if err != nil {
			return nil, err
		}
		found = append(found, page.find(self, key)...)
		if page.ResponseMetadata.Cursor == "" {
			slices.Sort(found)
			return slices.Compact(found), nil // every page of a thread starts with its root
		}
		query.Set("cursor", page.ResponseMetadata.Cursor)
	}
}

// A historyPage leaves its messages undecoded: another app's can have fields of any type,
// for which slack-go would refuse the whole page.
type historyPage struct {
	slack.SlackResponse
	Messages []json.RawMessage `json:"messages"`
}

// find returns the timestamps of the bot's messages with the key.
func (p historyPage) find(self Identity, key string) (found []string) {
	for _, raw := range p.Messages {
		var m struct {
			TS       string `json:"ts"`
			User     string `json:"user"`
			Bot      string `json:"bot_id"`
			Metadata struct {
				Type    string `json:"event_type"`
				Payload struct {
					Key string `json:"key"`
				} `json:"event_payload"`
			} `json:"metadata"`
		}
		_ = json.Unmarshal(raw, &m) // a field of another type stays empty
		isOwn := m.Bot != "" && m.Bot == self.Bot || m.User != "" && m.User == self.User
		if isOwn && m.Metadata.Type == metadataType && m.Metadata.Payload.Key == key {
			found = append(found, m.TS)
		}
	}
	return found
}

// readHistory fetches one page of a channel's or a thread's messages.
func (c *Client) readHistory(ctx context.Context, method string, query url.Values) (page historyPage, err error) {
	err = read(ctx, method, func(ctx context.Context) error {
		answer, err := c.post(ctx, c.config.APIURL+method, "application/x-www-form-urlencoded",
			strings.NewReader(query.Encode()))
		if err != nil {
			return err
		}
		defer answer.Body.Close()
		if answer.StatusCode != http.StatusOK {
			return statusError(answer)
		}
		if err := json.NewDecoder(answer.Body).Decode(&page); err != nil {
			return fmt.Errorf("decode the answer: %w", err)
		}
		if !page.Ok { // never an empty page, which would have the caller post again
			return slack.SlackErrorResponse{Err: page.Error, Needed: page.Needed}
		}
		return nil
	})
	return page, err
}
