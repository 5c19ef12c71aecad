package view

import "github.com/flowmedic/flowmedic/diagnostics/lazyregexp"

// mentionMarkup is how Slack sends a mention in what a person typed.
var mentionMarkup = lazyregexp.New(`<@([UW][A-Z0-9]+)(?:\|[^<>]*)?>`)

// NameMentions replaces each mention in typed text by "@" and the user's name, which as text notifies nobody.
func NameMentions(text string, nameOf func(user string) string) string {
	return mentionMarkup.ReplaceAllStringFunc(text, func(mention string) string {
		return "@" + nameOf(mentionMarkup.FindStringSubmatch(mention)[1])
	})
}

// Typed is markup for what a person typed. It cannot notify anyone, link or open a code block.
// Commands name mentions before they store text; one that was stored unnamed shows as "@" and the user's id.
func Typed(text string) string {
	return Escape(NameMentions(text, func(user string) string { return user }))
}
