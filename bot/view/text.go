// Package view renders incidents and reports as Slack messages. The same input always gives the same message.
//
// A string here is either text, which may come from a log or a person and is shown literally, or markup,
// which is mrkdwn that the caller vouches for. Escape makes markup of text.
package view

import (
	"fmt"
	"net/url"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const (
	ellipsis = "…"
	// cutMark ends a passage, where a bare ellipsis could pass for the log's own.
	cutMark = "… [cut]"
	// maxLink keeps a link within any text object, with room for words around it.
	maxLink      = 2000
	maxLinkLabel = 150
)

var (
	// A backtick has no entity, and would open or close code.
	escaper     = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", "`", "'")
	linkEscaper = strings.NewReplacer("&", "&amp;", "<", "%3C", ">", "%3E", "|", "%7C", " ", "%20", "`", "%60")
	userID      = lazyregexp.New(`^[UW][A-Z0-9]{1,30}$`)
)

// Escape makes markup of text, which then cannot mention, link or open a code block.
func Escape(text string) string { return escaper.Replace(printable(text)) }

// printable drops control characters and those that reverse the reading order, and mends invalid UTF-8.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)
}

func oneLine(text string) string { return strings.Join(strings.Fields(printable(text)), " ") }

func blank(text string) bool { return strings.TrimSpace(text) == "" }

// Cut shortens text to at most so many characters, the last of them an ellipsis. It never splits an entity.
func Cut(text string, characters int) string {
	return shorten(text, characters, ellipsis, trimSplitEntity)
}

// cutText is Cut that ends with cutMark in place of a bare ellipsis.
func cutText(text string, characters int) string {
	return shorten(text, characters, cutMark, trimSplitEntity)
}

// cutMarkup is Cut that also keeps links, mentions and dates whole.
func cutMarkup(markup string, characters int, mark string) string {
	return shorten(markup, characters, mark, func(kept, rest string) string {
		if open := strings.LastIndexByte(kept, '<'); open > strings.LastIndexByte(kept, '>') {
			return kept[:open]
		}
		return trimSplitEntity(kept, rest)
	})
}

// trimSplitEntity returns kept without its end if that is the start of an entity, such as "&amp;", that rest finishes.
func trimSplitEntity(kept, rest string) string {
	start := strings.LastIndexByte(kept, '&')
	if start < 0 {
		return kept
	}
	tail := kept[start:] + prefix(rest, len("&amp;"))
	for _, entity := range []string{"&amp;", "&lt;", "&gt;"} {
		if strings.HasPrefix(tail, entity) && start+len(entity) > len(kept) {
			return kept[:start]
		}
	}
	return kept
}

// shorten cuts text to at most so many characters, ending with mark, or to "" if even mark does not fit. retreat
// returns the kept part, shortened further if the cut would split something.
func shorten(text string, characters int, mark string, retreat func(kept, rest string) string) string {
	if len(prefix(text, characters)) == len(text) {
		return text
	}
	room := characters - utf8.RuneCountInString(mark)
	if room < 0 {
		return ""
	}
	kept := prefix(text, room)
	return retreat(kept, text[len(kept):]) + mark
}

// prefix returns at most the first so many characters of a text.
func prefix(text string, characters int) string {
	for i := range text {
		characters--
		if characters < 0 {
			return text[:i]
		}
	}
	return text
}

// Time is markup for a moment, which each reader sees in their own time zone.
func Time(t time.Time) string {
	return fmt.Sprintf("<!date^%d^{date_short_pretty} {time}|%s>", t.Unix(), t.UTC().Format("Jan 2 15:04 UTC"))
}

// Link is markup for a link with a text label. Without a usable web address it is the label alone.
func Link(address, label string) string {
	label, target := Escape(Cut(oneLine(label), maxLinkLabel)), linkEscaper.Replace(address)
	if !isWebAddress(address) || len(target) > maxLink {
		return label
	}
	if label == "" {
		return "<" + target + ">"
	}
	return "<" + target + "|" + label + ">"
}

func isWebAddress(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Host == "" {
		return false
	}
	return (parsed.Scheme == "https" || parsed.Scheme == "http") && printable(address) == address
}

// Mention is markup that names a user, and notifies them if it is in a new message.
// Anything but a user's id stays text.
func Mention(user string) string {
	if !userID.MatchString(user) {
		return Escape(user)
	}
	return "<@" + user + ">"
}

// Count is a number with its noun, as in "1 job" and "3 jobs".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return humanize.Comma(int64(n)) + " " + noun
}
