package view

import (
	"fmt"
	"slices"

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
		controls = append(controls, Button{Label: fmt.Sprintf("Next (%d of %d)", n+2, len(pages)), Action: PageAction, Value: fmt.Sprint(id, n+1)})
	}
	if shareable {
		controls = append(controls, Button{Label: "Share with the channel", Action: ShareAction, Value: fmt.Sprint(id, n)})
	}
	b.Buttons(controls...)
	return b.under(pages[n])
}

// Shared is an answer with the name of whoever shared it.
func Shared(page chat.Message, user string) chat.Message {
	var b Builder
	b.Context("Shared by " + Mention(user))
	return b.under(page)
}

// under puts the builder's one small block at the end of a page, which always has room for one.
func (b *Builder) under(page chat.Message) chat.Message {
	for _, p := range b.parts {
		page.Blocks = append(slices.Clip(page.Blocks), p.block)
		if len(page.Chartless) > 0 {
			page.Chartless = append(slices.Clip(page.Chartless), p.block)
		}
	}
	return page
}
