package view

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/slack-go/slack"

	"github.com/flowmedic/flowmedic/bot/chat"
)

// The limits on a whole message. Each of the first two leaves room for the note that says what was left out.
const (
	maxBlocks = 49
	// maxSize counts every string in the blocks' JSON. Slack does not document its limit, and has refused 11,341.
	maxSize         = 10_800
	maxCharts       = 2
	maxPlain        = 4000
	maxNotification = 1000
)

const leftOut = "✂️ The rest does not fit in a Slack message."

// A part is a block with what the layout has to know about it.
type part struct {
	block slack.Block
	// sparkline stands in for a chart.
	sparkline slack.Block
	plain     string
	size      int
	// footer marks small print and controls, which stay at the end of a message that is cut.
	footer      bool
	endsPassage bool
}

func (b *Builder) add(p part) {
	p.size = max(sizeOf(p.block), sizeOf(p.sparkline))
	b.parts = append(b.parts, p)
}

// sizeOf counts the characters in a block's keys and strings.
func sizeOf(block slack.Block) (size int) {
	encoded, _ := json.Marshal(block) // our blocks hold only strings and finite numbers
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() {
		if text, ok := token.(string); ok {
			size += utf8.RuneCountInString(text)
		}
	}
	return size
}

// countFitting is how many of the first parts fit in so many blocks and characters.
func countFitting(parts []part, blocks, size int) int {
	for i, p := range parts {
		if !sharesBlockWithPrevious(parts, i) {
			blocks--
		}
		size -= p.size
		if blocks < 0 || size < 0 {
			return i
		}
	}
	return len(parts)
}

// sharesBlockWithPrevious reports whether parts[i] and the part before it are rich text of one passage.
func sharesBlockWithPrevious(parts []part, i int) bool {
	return i > 0 && !parts[i-1].endsPassage &&
		parts[i-1].block.BlockType() == slack.MBTRichText && parts[i].block.BlockType() == slack.MBTRichText
}

// Fits reports whether Message would leave nothing out.
func (b *Builder) Fits() bool { return countFitting(b.parts, maxBlocks, maxSize) == len(b.parts) }

// Message returns what was added as one message, with markup for its notification.
// If that is too much, it keeps the start and the closing small print and controls, and says that it was cut.
func (b *Builder) Message(notification string) chat.Message {
	if b.Fits() {
		return assemble(b.parts, notification)
	}
	body, footer, size := splitFooter(b.parts)
	body = body[:countFitting(body, maxBlocks-len(footer), maxSize-size)]
	note := part{block: slack.NewContextBlock("", mrkdwn(leftOut)), plain: leftOut, footer: true}
	return assemble(slices.Concat(body, []part{note}, footer), notification)
}

// Pages returns what was added as however many messages it takes, at least one.
func (b *Builder) Pages(notification string) []chat.Message {
	var pages []chat.Message
	for rest := b.parts; len(rest) > 0 || pages == nil; {
		n := countFitting(rest, maxBlocks, maxSize) // any one part fits
		pages, rest = append(pages, assemble(rest[:n], notification)), rest[n:]
	}
	return pages
}

// splitFooter splits off the closing small print and controls, up to five blocks and half of a message's size. size is
// that of the footer.
func splitFooter(parts []part) (body, footer []part, size int) {
	const maxFooterBlocks = 5
	start := len(parts)
	fits := func(p part) bool { return p.footer && size+p.size <= maxSize/2 }
	for start > 0 && len(parts)-start < maxFooterBlocks && fits(parts[start-1]) {
		start--
		size += parts[start].size
	}
	return parts[:start], parts[start:], size
}

// assemble makes one message of parts that fit, in each of its forms. A blank notification is taken from the text.
func assemble(parts []part, notification string) chat.Message {
	message := chat.Message{Blocks: blocksOf(parts, maxCharts), Plain: plainOf(parts)}
	if slices.ContainsFunc(parts, func(p part) bool { return p.sparkline != nil }) {
		message.Chartless = blocksOf(parts, 0)
	}
	text := cmp.Or(strings.TrimSpace(printable(notification)), message.Plain, ellipsis)
	message.Text = cutMarkup(text, maxNotification, ellipsis)
	return message
}

// blocksOf returns the parts as blocks, with each passage of rich text joined into one.
// Charts beyond the given number become sparklines.
func blocksOf(parts []part, charts int) []slack.Block {
	var blocks []slack.Block
	var passage *slack.RichTextBlock
	for i, p := range parts {
		rich, ok := p.block.(*slack.RichTextBlock)
		switch {
		case sharesBlockWithPrevious(parts, i):
			passage.Elements = append(passage.Elements, rich.Elements...)
		case ok:
			passage = slack.NewRichTextBlock("", slices.Clone(rich.Elements)...)
			blocks = append(blocks, passage)
		case p.sparkline == nil:
			blocks = append(blocks, p.block)
		case charts > 0:
			charts--
			blocks = append(blocks, p.block)
		default:
			blocks = append(blocks, p.sparkline)
		}
	}
	return blocks
}

// plainOf returns the parts as markup alone, within maxPlain. The body is cut to leave room for the footer.
func plainOf(parts []part) string {
	join := func(parts []part) string {
		var lines []string
		for _, p := range parts {
			if p.plain != "" {
				lines = append(lines, p.plain)
			}
		}
		return strings.Join(lines, "\n")
	}
	body, footer, _ := splitFooter(parts)
	end := cutMarkup(join(footer), maxPlain/2, cutMark)
	start := cutMarkup(join(body), maxPlain-utf8.RuneCountInString(end)-1, cutMark)
	return strings.Trim(start+"\n"+end, "\n")
}
