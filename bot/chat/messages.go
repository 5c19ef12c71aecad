package chat

import (
	"bytes"
	"cmp"
	"context"
	"errors"

	"github.com/slack-go/slack"
)

// metadataType has no dot, for which Slack would drop the metadata.
const metadataType = "flowmedic_message"

// A Message is what Slack shows, in up to three forms, each for when the one before is rejected.
type Message struct {
	// Text is mrkdwn: the notification, or the whole of a message without blocks.
	Text   string
	Blocks []slack.Block
	// Chartless is Blocks with sparklines for its charts, or nil if it has none.
	Chartless []slack.Block
	// Plain is the full text as mrkdwn.
	Plain string
}

// forms returns the message and then its simpler forms.
func (m Message) forms() []Message {
	forms := []Message{m}
	if len(m.Chartless) > 0 {
		forms = append(forms, Message{Text: m.Text, Blocks: m.Chartless})
	}
	if len(m.Blocks) > 0 {
		forms = append(forms, Message{Text: cmp.Or(m.Plain, m.Text)})
	}
	return forms
}

// A Post is a new message: a root, or a reply if Thread is set.
type Post struct {
	Channel, Thread string
	// Key lets Find recognize the message. Anyone in the workspace can read it.
	Key string
	// Broadcast shows a reply in the channel too.
	Broadcast bool
	Message
}

// Posted locates a new message. Thread is "" for a reply whose root was deleted, which Slack posts in the channel.
type Posted struct{ TS, Thread string }

// Post stores a message at most once. After an Unsure error, Find tells whether it was stored.
func (c *Client) Post(ctx context.Context, post Post) (Posted, error) {
	var posted Posted
	err := c.send(ctx, "chat.postMessage", post.Message, func(ctx context.Context, form Message) error {
		options := contentOptions(form, post.Thread)
		if post.Broadcast && post.Thread != "" {
			options = append(options, slack.MsgOptionBroadcast())
		}
		if post.Key != "" {
			metadata := slack.SlackMetadata{EventType: metadataType, EventPayload: map[string]any{"key": post.Key}}
			options = append(options, slack.MsgOptionMetadata(metadata))
		}
		_, ts, message, err := c.api.PostMessageWithResponseContext(ctx, post.Channel, options...)
		if err == nil && ts == "" {
			return errors.New("the answer names no message")
		}
		posted = Posted{TS: ts, Thread: message.ThreadTimestamp}
		return err
	})
	return posted, err
}

// Direct sends a user a direct message. Find cannot see it, so after an Unsure error send it again.
func (c *Client) Direct(ctx context.Context, user string, message Message) error {
	_, err := c.Post(ctx, Post{Channel: user, Message: message})
	return err
}

// Update replaces a message's content, and keeps its key. Text outside blocks is cut to 4,000 bytes.
func (c *Client) Update(ctx context.Context, channel, ts string, message Message) error {
	return c.send(ctx, "chat.update", message, func(ctx context.Context, form Message) error {
		form.Text = shortenForEdit(form.Text)
		_, _, _, err := c.api.UpdateMessageContext(ctx, channel, ts, contentOptions(form, "")...)
		return err
	})
}

// Delete removes a message. One that is gone already is no error.
func (c *Client) Delete(ctx context.Context, channel, ts string) error {
	err := write(ctx, "chat.delete", func(ctx context.Context) error {
		_, _, err := c.api.DeleteMessageContext(ctx, channel, ts)
		return err
	})
	if codeOf(err) == "message_not_found" {
		return nil
	}
	return err
}

// send tries the forms of a message, within one deadline, until Slack does not refuse the blocks.
func (c *Client) send(
	ctx context.Context, method string, message Message, call func(context.Context, Message) error,
) error {
	ctx, cancel := context.WithTimeout(ctx, Deadline)
	defer cancel()
	var err error
	for _, form := range message.forms() {
		if err != nil {
			c.config.Logger.Warn("sending a simpler form of a rejected message", "error", err)
		}
		err = write(ctx, method, func(ctx context.Context) error { return call(ctx, form) })
		if !refusedBlocks(err) {
			break
		}
	}
	return err
}

// contentOptions returns the options that send a message, in a thread if one is given.
// They turn off Slack's automatic links, previews and mentions.
func contentOptions(form Message, thread string) []slack.MsgOption {
	options := []slack.MsgOption{
		slack.MsgOptionText(form.Text, false), slack.MsgOptionParse(false),
		slack.MsgOptionDisableLinkUnfurl(), slack.MsgOptionDisableMediaUnfurl(),
	}
	if len(form.Blocks) > 0 {
		options = append(options, slack.MsgOptionBlocks(form.Blocks...))
	}
	if thread != "" {
		options = append(options, slack.MsgOptionTS(thread))
	}
	return options
}

// Permalink returns a message's address.
func (c *Client) Permalink(ctx context.Context, channel, ts string) (link string, err error) {
	err = read(ctx, "chat.getPermalink", func(ctx context.Context) (err error) {
		link, err = c.api.GetPermalinkContext(ctx, &slack.PermalinkParameters{Channel: channel, Ts: ts})
		return err
	})
	return link, err
}

// A File is an attachment for a channel or a thread.
type File struct {
	Channel, Thread, Name, Title string
	Content                      []byte
}

// Upload shares a file. A file has no key, so Find cannot settle an Unsure upload.
func (c *Client) Upload(ctx context.Context, file File) error {
	if file.Name == "" || len(file.Content) == 0 {
		return &Error{Kind: Rejected, method: "file upload", detail: "a file needs a name and content"}
	}
	return write(ctx, "file upload", func(ctx context.Context) error {
		_, err := c.api.UploadFileContext(ctx, slack.UploadFileParameters{
			Channel: file.Channel, ThreadTimestamp: file.Thread,
			Filename: file.Name, Title: cmp.Or(file.Title, file.Name),
			Reader: bytes.NewReader(file.Content), FileSize: len(file.Content),
		})
		return err
	})
}
