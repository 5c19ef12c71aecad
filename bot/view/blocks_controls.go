package view

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/slack-go/slack"

	"github.com/flowmedic/flowmedic/bot/chat"
)

// Slack's limits on controls, in characters unless counted.
const (
	maxControls        = 25
	maxLabel           = 75
	maxAction          = 250 // and a suffix from chat.ActionID
	maxButtonValue     = 2000
	maxOptionValue     = 150
	maxOptions         = 100
	maxOverflowOptions = 5
	maxModalTitle      = 24
	maxModalBlocks     = 100
	// maxControlsSize is ours: any row of controls fits in a message beside a paragraph.
	maxControlsSize = 5000
)

const controlsLeftOut = "✂️ Some choices do not fit in a Slack message."

// A Control is a Button or a Menu.
type Control interface {
	// element returns the control as the nth of its block, or nil if it is left out.
	// whole is false if Slack's limits made it drop the control or any of its options.
	element(n int) (element slack.BlockElement, whole bool)
}

// A Button sends its Action and Value to the bot, opens its URL, or both. One with neither is left out.
type Button struct {
	Label, Action, Value, URL string
	// Style is "", slack.StylePrimary or slack.StyleDanger.
	Style slack.Style
}

func (b Button) element(n int) (slack.BlockElement, bool) {
	if b.Action == "" && b.URL == "" {
		return nil, true
	}
	// A shortened value or address would do something else.
	badLink := b.URL != "" && (len(b.URL) > maxLink || !isWebAddress(b.URL))
	if len(b.Action) > maxAction || len(b.Value) > maxButtonValue || badLink {
		return nil, false
	}
	button := slack.NewButtonBlockElement(chat.ActionID(cmp.Or(b.Action, chat.LinkAction), n), b.Value,
		label(b.Label, maxLabel))
	return button.WithStyle(b.Style).WithURL(b.URL), true
}

// A Menu sends its Action and the chosen option's Value to the bot. One without options is left out.
type Menu struct {
	Label, Action string
	Options       []Option
	// Overflow shows three dots in place of the label, if there are at most five options.
	Overflow bool
}

// An Option is one choice. Its Value is not empty, and has at most 150 bytes.
type Option struct{ Label, Value string }

// element returns the menu as the nth control of its row, or nil if Slack would refuse it.
// It reports false if any option was left out.
func (m Menu) element(n int) (slack.BlockElement, bool) {
	options, id := optionsOf(m.Options), chat.ActionID(m.Action, n)
	whole := len(options) == len(m.Options)
	switch {
	case len(options) == 0 || len(m.Action) > maxAction:
		return nil, len(m.Options) == 0
	case m.Overflow && len(options) <= maxOverflowOptions:
		return slack.NewOverflowBlockElement(id, options...), whole
	}
	return slack.NewOptionsSelectBlockElement(slack.OptTypeStatic, label(m.Label, maxLabel), id, options...), whole
}

// optionsOf returns the choices as Slack's options.
// It skips those whose value is empty, too long, not UTF-8 or repeated, and stops at the limits on count and size.
func optionsOf(choices []Option) (options []*slack.OptionBlockObject) {
	const keys = len("text" + "type" + "plain_text" + "text" + "emoji" + "value")
	size := 0
	for _, choice := range choices {
		repeated := slices.ContainsFunc(options, func(o *slack.OptionBlockObject) bool {
			return o.Value == choice.Value
		})
		isValid := choice.Value != "" && len(choice.Value) <= maxOptionValue && utf8.ValidString(choice.Value)
		if !isValid || repeated {
			continue
		}
		text := label(choice.Label, maxLabel)
		size += keys + len(text.Text) + len(choice.Value)
		if size > maxControlsSize || len(options) == maxOptions {
			break
		}
		options = append(options, slack.NewOptionBlockObject(choice.Value, text, nil))
	}
	return options
}

// Buttons adds a row of controls, or several rows if there are many.
func (b *Builder) Buttons(controls ...Control) {
	var row []slack.BlockElement
	var links []string
	size, complete := 0, true
	flush := func() {
		if len(row) > 0 {
			b.add(part{block: slack.NewActionBlock("", row...), plain: strings.Join(links, "  ·  "), footer: true})
		}
		row, links, size = nil, nil, 0
	}
	for n, control := range controls {
		element, whole := control.element(n)
		complete = complete && whole
		if element == nil {
			continue
		}
		own := sizeOf(slack.NewActionBlock("", element))
		if len(row) == maxControls || size+own > maxControlsSize {
			flush()
		}
		row, size = append(row, element), size+own
		if button, ok := control.(Button); ok && button.URL != "" {
			links = append(links, Link(button.URL, button.Label))
		}
	}
	flush()
	if !complete {
		b.Context(controlsLeftOut)
	}
}

// Row adds a paragraph of markup with a control beside it.
func (b *Builder) Row(markup string, control Control) {
	element, whole := control.element(0)
	markup = printable(markup)
	controlFits := element != nil && whole
	textFits := !blank(markup) && utf8.RuneCountInString(markup) <= maxText
	if !controlFits || !textFits {
		b.Markup(markup)
		b.Buttons(control)
		return
	}
	b.add(part{block: slack.NewSectionBlock(mrkdwn(markup), nil, slack.NewAccessory(element)), plain: markup})
}

// A Modal is a dialog. Submitting it sends the bot its Action, its Value and each input's answer.
type Modal struct {
	Title, Submit string
	// Action and Value are short identifiers.
	Action, Value string
	// Intro is markup above the inputs.
	Intro  string
	Inputs []Input
}

// An Input is a text field, or a choice if it has Options. Its answer is in the request's Fields, under its ID.
type Input struct {
	ID, Label, Hint, Placeholder string
	// Initial is the text, or the value of the option, to start with.
	Initial             string
	Options             []Option
	Optional, Multiline bool
	// MaxLength is the most characters that Slack lets a person submit, or 0 for its own limit.
	MaxLength int
}

// View is the modal as Slack takes it. Its submission has the channel and thread of the request that opened it.
func (m Modal) View(from chat.Request) slack.ModalViewRequest {
	var blocks []slack.Block
	if intro := cutMarkup(printable(m.Intro), maxText, cutMark); !blank(intro) {
		blocks = append(blocks, slack.NewSectionBlock(mrkdwn(intro), nil, nil))
	}
	for _, input := range m.Inputs[:min(len(m.Inputs), maxModalBlocks-1)] {
		blocks = append(blocks, input.block())
	}
	return slack.ModalViewRequest{
		Type: slack.VTModal, CallbackID: m.Action, PrivateMetadata: chat.ModalMetadata(from, m.Value),
		Blocks: slack.Blocks{BlockSet: blocks},
		Title:  label(m.Title, maxModalTitle), Submit: label(cmp.Or(m.Submit, "Submit"), maxModalTitle),
		Close: label("Cancel", maxModalTitle),
	}
}

func (i Input) block() slack.Block {
	const maxPlaceholder, maxCaption = 150, 2000
	optional := func(text string, characters int) *slack.TextBlockObject {
		if blank(text) {
			return nil
		}
		return label(text, characters)
	}
	var element slack.BlockElement
	if options := optionsOf(i.Options); len(options) > 0 {
		choice := slack.NewOptionsSelectBlockElement(slack.OptTypeStatic, optional(i.Placeholder, maxPlaceholder),
			i.ID, options...)
		isInitial := func(o *slack.OptionBlockObject) bool { return o.Value == i.Initial }
		if at := slices.IndexFunc(options, isInitial); at >= 0 {
			choice.InitialOption = options[at]
		}
		element = choice
	} else {
		field := slack.NewPlainTextInputBlockElement(optional(i.Placeholder, maxPlaceholder), i.ID)
		field.Multiline, field.InitialValue = i.Multiline, Cut(printable(i.Initial), maxText)
		element = field.WithMaxLength(i.MaxLength)
	}
	return slack.NewInputBlock(i.ID, label(i.Label, maxCaption), optional(i.Hint, maxCaption),
		element).WithOptional(i.Optional)
}
