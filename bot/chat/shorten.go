package chat

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// maxEditBytes is the most text that Slack takes in an edit, where a post can have ten times as much.
const maxEditBytes = 4000

var unfinishedMarkup = lazyregexp.New(`(?:<[^<>]*|&\w*)$`)

// shortenForEdit cuts mrkdwn to maxEditBytes, but not within a character, an entity, a link or a mention.
// It closes a code block that it cuts.
func shortenForEdit(text string) string {
	const fence, ellipsis = "```", "…"
	if len(text) <= maxEditBytes {
		return text
	}
	text = strings.ToValidUTF8(text[:maxEditBytes-len(fence)-len(ellipsis)], "")
	text = unfinishedMarkup.ReplaceAllString(text, "")
	text = strings.TrimRight(text, "`")
	if strings.Count(text, fence)%2 == 1 {
		text += fence
	}
	return text + ellipsis
}
