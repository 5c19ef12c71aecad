package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
)

// The controls under a private answer. Their value is the answer's id, and for a page its number too.
const (
	PageAction  = "page"
	ShareAction = "share"
)

// Paged is one page of a private answer, with the controls to turn to others and, if allowed, to share it.
func Paged(id int64, pages []chat.Message, n int, shareable bool) chat.Message {
	var b Builder
	var controls []Control
	if n > 0 {
		controls = append(controls, Button{Label: "Previous", Action: PageAction, Value: fmt.Sprint(id, n-1)})
	}
	if n+1 < len(pages) {
		next := fmt.Sprintf("Next (%d of %d)", n+2, len(pages))
		controls = append(controls, Button{Label: next, Action: PageAction, Value: fmt.Sprint(id, n+1)})
	}
	if shareable {
		share := Button{Label: "Share with the channel", Action: ShareAction, Value: fmt.Sprint(id, n)}
		controls = append(controls, share)
	}
	b.Buttons(controls...)
	return b.appendTo(pages[n])
}

// Shared is an answer with the name of whoever shared it.
func Shared(page chat.Message, user string) chat.Message {
	var b Builder
	b.Context("Shared by " + Mention(user))
	return b.appendTo(page)
}

// appendTo returns the page with the builder's blocks at its end. A page has room for only one more small block.
func (b *Builder) appendTo(page chat.Message) chat.Message {
	for _, p := range b.parts {
		page.Blocks = append(slices.Clip(page.Blocks), p.block)
		if len(page.Chartless) > 0 {
			page.Chartless = append(slices.Clip(page.Chartless), p.block)
		}
	}
	return page
}

// Verbatim is a line of markup and then the whole of a text, as code, in as many messages as it takes.
func Verbatim(markup, text string) []chat.Message {
	var b Builder
	b.Markup(markup)
	for text != "" {
		chunk := prefix(text, maxText)
		if end := strings.LastIndexByte(chunk, '\n'); len(chunk) < len(text) && end > 0 {
			chunk = chunk[:end]
		}
		b.Code(chunk)
		text = text[len(chunk):]
	}
	return b.Pages(markup)
}

// WithUnsaved adds, to the message that says why a request failed, the text that the person wrote for it.
func WithUnsaved(failure chat.Message, text string) []chat.Message {
	pages := Verbatim("Here is what you wrote, to copy:", text)
	pages[0].Blocks = slices.Concat(failure.Blocks, pages[0].Blocks)
	pages[0].Text, pages[0].Plain = failure.Text, failure.Plain+"\n"+pages[0].Plain
	return pages
}
