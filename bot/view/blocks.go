package view

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/slack-go/slack"
)

// maxText is Slack's limit on the characters of one text object.
const maxText = 3000

// A Builder makes a message that is within all of Slack's limits, whatever it is given. Blank input adds nothing.
// The zero value is ready to use.
type Builder struct {
	parts []part
}

// Markup adds a paragraph of markup. A long one is spread over several blocks, between lines.
func (b *Builder) Markup(markup string) {
	var chunk strings.Builder
	length := 0
	flush := func() {
		if text := strings.TrimRight(chunk.String(), "\n"); !blank(text) {
			b.add(part{block: slack.NewSectionBlock(mrkdwn(text), nil, nil), plain: text})
		}
		chunk.Reset()
		length = 0
	}
	for line := range strings.SplitSeq(printable(markup), "\n") {
		line = cutMarkup(line, maxText, cutMark)
		n := utf8.RuneCountInString(line)
		if length+n > maxText {
			flush()
		}
		chunk.WriteString(line + "\n")
		length += n + 1
	}
	flush()
}

// Text adds a paragraph of text.
func (b *Builder) Text(text string) { b.Line(Plain(text)) }

// A Span is a run of text in one style. Unlike in markup, no character in it has a meaning.
type Span struct {
	text  string
	style *slack.RichTextSectionTextStyle
}

// Plain is unstyled text.
func Plain(text string) Span { return Span{text: text} }

// Bold is text in bold.
func Bold(text string) Span { return Span{text, &slack.RichTextSectionTextStyle{Bold: true}} }

// Mono is text as inline code.
func Mono(text string) Span { return Span{text, &slack.RichTextSectionTextStyle{Code: true}} }

// Line adds a paragraph of styled text.
func (b *Builder) Line(spans ...Span) {
	const maxSpans = 100
	if len(spans) > maxSpans {
		spans = append(slices.Clone(spans[:maxSpans]), Plain(cutMark))
	}
	var elements []slack.RichTextSectionElement
	var plain strings.Builder
	room := maxText
	for _, span := range spans {
		whole := printable(span.text)
		text := cutText(whole, max(room, len(cutMark)))
		if text != "" {
			elements = append(elements, slack.NewRichTextSectionTextElement(text, span.style))
			plain.WriteString(Escape(text))
		}
		room -= utf8.RuneCountInString(text)
		if text != whole {
			break
		}
	}
	if !blank(plain.String()) {
		b.add(part{block: slack.NewRichTextBlock("", slack.NewRichTextSection(elements...)), plain: plain.String()})
	}
}

// Code adds text as a code block.
func (b *Builder) Code(text string) {
	text = cutText(strings.Trim(printable(text), "\n"), maxText)
	if blank(text) {
		return
	}
	code := &slack.RichTextPreformatted{
		Type:     slack.RTEPreformatted,
		Elements: []slack.RichTextSectionElement{slack.NewRichTextSectionTextElement(text, nil)},
	}
	// In the plain form, one long quotation must not crowd out the fixes that follow it.
	b.add(part{
		block: slack.NewRichTextBlock("", code), plain: "```" + cutMarkup(Escape(text), maxPlain/3, cutMark) + "```",
	})
}

// Context adds a line of small print: pieces of markup, with dots between them.
func (b *Builder) Context(markup ...string) {
	pieces := slices.DeleteFunc(slices.Clone(markup), blank)
	if text := cutMarkup(printable(strings.Join(pieces, "  ·  ")), maxText, cutMark); !blank(text) {
		b.add(part{block: slack.NewContextBlock("", mrkdwn(text)), plain: text, footer: true})
	}
}

// Space sets the text that follows apart from the text before it. Without it, lines and code read as one passage.
func (b *Builder) Space() {
	if len(b.parts) > 0 {
		b.parts[len(b.parts)-1].endsPassage = true
	}
}

// Divider adds a rule.
func (b *Builder) Divider() { b.add(part{block: slack.NewDividerBlock()}) }

// mrkdwn returns a text object for markup.
// It is verbatim, or Slack would make a mention of a bare "@here" and a link of any address.
func mrkdwn(markup string) *slack.TextBlockObject {
	return &slack.TextBlockObject{Type: slack.MarkdownType, Text: markup, Verbatim: true}
}

// label returns a plain-text object of one line, cut to so many characters.
// Blank text becomes an ellipsis, as Slack refuses an empty one.
func label(text string, characters int) *slack.TextBlockObject {
	text = Cut(oneLine(text), characters)
	if text == "" {
		text = ellipsis
	}
	return &slack.TextBlockObject{Type: slack.PlainTextType, Text: text, Emoji: new(false)}
}
