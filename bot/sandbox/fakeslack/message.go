package fakeslack

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A Message is a copy of one as Slack holds it now.
type Message struct {
	Channel, TS string
	// Thread is "" for a root.
	Thread string
	// User wrote it. To is the only person who sees it, if it is private.
	User, To string
	// Text is the notification if there are Blocks.
	Text   string
	Blocks json.RawMessage `json:",omitempty"`
	File   *File           `json:",omitempty"`
	// Pinged are the mentions that reached somebody when it was posted:
	// user ids, "channel", "here", "everyone" or "subteam^ID".
	Pinged []string
	// Notified are the users whom those reached, or the recipient of a direct message.
	Notified []string
	Edits    int
	// Broadcast marks a reply that the channel also shows, and Deleted the placeholder of a deleted root.
	Broadcast, Deleted bool

	metadata json.RawMessage
	// fields replace those of the Web API's JSON.
	fields map[string]json.RawMessage
}

// A File is an upload.
type File struct {
	Name, Title string
	Content     []byte
}

// A Thread is a root and its replies, oldest first.
type Thread struct {
	Root    Message
	Replies []Message
}

// A Modal is an open dialog.
type Modal struct {
	ID   string
	View json.RawMessage
}

func (m Modal) parse() (v view) {
	_ = json.Unmarshal(m.View, &v) // it was checked when it was opened
	return v
}

// String is the modal as plain text.
func (m Modal) String() string {
	v := m.parse()
	return v.Title.text() + "\n" + Message{Blocks: v.Blocks}.String()
}

// String is the thread as plain text, with its replies indented.
func (t Thread) String() string {
	var text strings.Builder
	text.WriteString(t.Root.String())
	for _, reply := range t.Replies {
		text.WriteString("\n\n  ↳ " + strings.ReplaceAll(reply.String(), "\n", "\n    "))
	}
	return text.String()
}

// String is the message as a person reads it: without markup, with "@U0ID" for a mention and "[Label]" for a control.
func (m Message) String() string {
	switch {
	case m.File != nil:
		return "📎 " + m.File.Name
	case m.Blocks == nil:
		return stripMarkup(m.Text)
	}
	var lines []string
	for _, block := range parseBlocks(m.Blocks) {
		lines = append(lines, block.String())
	}
	return strings.Join(lines, "\n")
}

func (n node) String() string {
	join := func(nodes []node, separator string) string {
		var texts []string
		for _, child := range nodes {
			texts = append(texts, child.String())
		}
		return strings.Join(texts, separator)
	}
	switch n.Type {
	case "mrkdwn":
		return stripMarkup(n.text())
	case "section":
		parts := slices.Clone(n.Fields)
		if n.Text.node != nil {
			parts = slices.Insert(parts, 0, *n.Text.node)
		}
		if n.Accessory != nil {
			return join(parts, "\n") + " " + n.Accessory.String()
		}
		return join(parts, "\n")
	case "context", "actions":
		return join(n.Elements, " ")
	case "rich_text":
		return join(n.Elements, "\n")
	case "rich_text_section":
		return join(n.Elements, "")
	case "rich_text_preformatted", "rich_text_quote":
		return "│ " + strings.ReplaceAll(join(n.Elements, ""), "\n", "\n│ ")
	case "button":
		return "[" + n.text() + "]"
	case "static_select", "overflow":
		return "[" + cmp.Or(n.Placeholder.text(), "…") + " ▾]"
	case "input":
		return n.Label.text() + ": ___"
	case "divider":
		return "───"
	case "data_visualization":
		data := n.Chart.Series[0].Data
		first, last := data[0], data[len(data)-1]
		return fmt.Sprintf("📈 %s (%s): %g at %s → %g at %s",
			n.Title, n.Chart.Series[0].Name, first.Value, first.Label, last.Value, last.Label)
	}
	return n.text()
}

var (
	bracketed = lazyregexp.New(`<([^<>|]*)(?:\|([^<>]*))?>`)
	emphasis  = lazyregexp.New(`(^|[\s(])(?:\*([^*\n]+)\*|_([^_\n]+)_|~([^~\n]+)~)($|[\s).,:;!?])`)
	pings     = lazyregexp.New(`<(?:@([UW][A-Z0-9]+)|!(channel|here|everyone|subteam\^\w+))[|>]`)
	barePings = lazyregexp.New(`(?:^|\W)@(channel|here|everyone)\b`)
	entities  = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&", "`", "")
)

// stripMarkup turns mrkdwn into the text that Slack shows: a link becomes its label, and emphasis is dropped.
func stripMarkup(markup string) string {
	text := bracketed.ReplaceAllStringFunc(markup, func(tag string) string {
		parts := bracketed.FindStringSubmatch(tag)
		return cmp.Or(parts[2], strings.Replace(parts[1], "!", "@", 1))
	})
	for range 2 { // a match consumes the space that the next one starts with, so one pass can miss it
		text = emphasis.ReplaceAllString(text, "$1$2$3$4$5")
	}
	return entities.Replace(text)
}

// mentions returns the message's mentions, sorted, in the form of Pinged.
// A bare "@here" counts in blocks that are not verbatim, and in Text if bareInText is set.
func (m Message) mentions(bareInText bool) (pinged []string) {
	scan := func(markup string, bare bool) {
		for _, match := range pings.FindAllStringSubmatch(markup, -1) {
			pinged = append(pinged, match[1]+match[2])
		}
		for _, match := range barePings.FindAllStringSubmatch(markup, -1) {
			if bare {
				pinged = append(pinged, match[1])
			}
		}
	}
	scan(m.Text, bareInText)
	walk(parseBlocks(m.Blocks), func(n node) {
		if n.Type == "mrkdwn" {
			scan(n.text(), !n.Verbatim)
		}
	})
	slices.Sort(pinged)
	return slices.Compact(pinged)
}

// A choice is a button, or one option of a menu.
type choice struct {
	label   string
	control node
	option  *node
}

func (m Message) choices() (choices []choice) {
	walk(parseBlocks(m.Blocks), func(n node) {
		if n.Type == "button" {
			choices = append(choices, choice{label: n.text(), control: n})
		}
		for _, option := range n.Options {
			choices = append(choices, choice{cmp.Or(n.Placeholder.text(), "…") + " > " + option.text(), n, &option})
		}
	})
	return choices
}

// Labels lists what can be clicked: each button's label, and "Menu > Option" for each option.
func (m Message) Labels() (labels []string) {
	for _, c := range m.choices() {
		labels = append(labels, c.label)
	}
	return labels
}
