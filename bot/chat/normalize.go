package chat

import (
	"cmp"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	// Only these forms are Slack's: "<module>" in a pasted trace is text.
	linkMarkup = lazyregexp.New(`<((?:https?://|mailto:|tel:|[@#!])[^<>|\s]*)(?:\|([^<>]*))?>`)
	// Phones and Macs turn the "--" of a flag into a dash.
	flagDash = lazyregexp.New(`(^|\s)[—–](\pL)`)
	// A mark counts only around whole words, so that "orders-*" and "__main__" stay.
	bold   = lazyregexp.New(`(^|[\s"'])\*([^*\s](?:[^*\n]*[^*\s])?)\*($|[\s"'.,])`)
	italic = lazyregexp.New(`(^|[\s"'])_([^_\s]\S*[^_\s])_($|[\s"'.,])`)

	typography = strings.NewReplacer(
		"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "‘", "'", "’", "'", "`", "",
		"\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u3000", " ",
		"\u200b", "", "\u2060", "", "\ufeff", "", "\u00ad", "",
		"‑", "-", "‐", "-", "\r\n", "\n",
	)
	dashes   = strings.NewReplacer(" — ", " — ", " – ", " – ", "—", "--", "–", "-")
	entities = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&amp;", "&")
)

// Normalize undoes what Slack and keyboards do to typed text. It keeps line breaks, indentation and <@U…> mentions.
// Apply it once: it decodes entities.
func Normalize(typed string) string {
	text := linkMarkup.ReplaceAllStringFunc(typography.Replace(typed), unlink)
	text = dashes.Replace(flagDash.ReplaceAllString(text, "$1--$2"))
	for range 2 { // neighbors share the space between them, so one pass finds every other one
		text = italic.ReplaceAllString(bold.ReplaceAllString(text, "$1$2$3"), "$1$2$3")
	}
	return strings.TrimSpace(entities.Replace(text))
}

// unlink returns one match of linkMarkup as the text that was typed. A user's mention stays markup, without its label.
func unlink(markup string) string {
	parts := linkMarkup.FindStringSubmatch(markup)
	target, label := parts[1], parts[2]
	switch target[0] {
	case '@':
		return "<" + target + ">"
	case '#':
		return "#" + cmp.Or(label, target[1:])
	case '!':
		return cmp.Or(label, "@"+target[1:])
	}
	scheme, address, _ := strings.Cut(target, ":")
	if scheme == "mailto" || scheme == "tel" {
		return cmp.Or(label, address)
	}
	if address == "//"+label {
		return label // Slack made a link of a word with a dot
	}
	return target
}
