package fakeslack

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxBlocksSize is the most characters in all the strings of a message's blocks.
// It is just under the least that Slack has been seen to refuse.
const maxBlocksSize = 11_300

// Slack's limits on lengths, in characters.
const (
	maxIDLength          = 255
	maxModalLabelLength  = 24 // of the title, and of the submit and close buttons
	maxMetadataLength    = 3000
	maxHeaderLength      = 150
	maxTextLength        = 3000
	maxFieldLength       = 2000
	maxLabelLength       = 75 // of a button or an option
	maxButtonValueLength = 2000
	maxOptionValueLength = 150
	maxURLLength         = 3000
	maxPlaceholderLength = 150
	maxInputLabelLength  = 2000 // also of a hint
	maxChartTitleLength  = 50   // also of an axis's label
	maxChartLabelLength  = 20   // of a series or a point
)

// Slack's limits on the number of items.
const (
	maxFields          = 10
	maxContextElements = 10
	maxActions         = 25
	maxOverflowOptions = 5
	maxSelectOptions   = 100
	maxCharts          = 2
	maxSeries          = 6
	maxPoints          = 20
)

// blockRules are the rules that differ between a message and a modal.
type blockRules struct {
	maxBlocks    int
	allowsInputs bool
}

var (
	messageRules = blockRules{maxBlocks: 50}
	modalRules   = blockRules{maxBlocks: 100, allowsInputs: true}
)

// CheckBlocks returns Slack's error code and the reason if a message's blocks break Slack's rules, or else "" and nil.
// It also refuses the kinds of block that this server cannot show.
func CheckBlocks(raw json.RawMessage) (code string, err error) {
	var c checker
	c.blocks(raw, messageRules)
	if err := errors.Join(c.problems...); err != nil {
		return "invalid_blocks", err
	}
	var tree any
	_ = json.Unmarshal(raw, &tree)
	if size := charactersIn(tree); size > maxBlocksSize {
		return "msg_blocks_too_long", fmt.Errorf("the blocks hold %d characters, over %d", size, maxBlocksSize)
	}
	return "", nil
}

func charactersIn(tree any) (characters int) {
	switch value := tree.(type) {
	case string:
		return utf8.RuneCountInString(value)
	case []any:
		for _, item := range value {
			characters += charactersIn(item)
		}
	case map[string]any:
		for _, item := range value {
			characters += charactersIn(item)
		}
	}
	return characters
}

type view struct {
	Type                 string
	Title, Submit, Close *node
	Blocks               json.RawMessage
	Callback             string `json:"callback_id"`
	Metadata             string `json:"private_metadata"`
}

// CheckModal returns an error that lists each of Slack's rules that a modal breaks, or nil.
func CheckModal(raw json.RawMessage) error {
	var v view
	if err := json.Unmarshal(raw, &v); err != nil {
		return err
	}
	var c checker
	c.oneOf("a view", v.Type, "modal")
	c.plainText("a modal's title", v.Title, maxModalLabelLength)
	hasInput := slices.ContainsFunc(parseBlocks(v.Blocks), func(n node) bool { return n.Type == "input" })
	if v.Submit != nil || hasInput {
		c.plainText("the submit button", v.Submit, maxModalLabelLength)
	}
	c.optionalPlainText("the close button", v.Close, maxModalLabelLength)
	c.length("callback_id", v.Callback, 0, maxIDLength)
	c.length("private_metadata", v.Metadata, 0, maxMetadataLength)
	c.blocks(v.Blocks, modalRules)
	return errors.Join(c.problems...)
}

// A checker collects a problem for each of Slack's rules that is broken.
// In its methods, what names the checked item in the problem's text, and least and most are inclusive.
type checker struct{ problems []error }

func (c *checker) require(ok bool, format string, args ...any) {
	if !ok {
		c.problems = append(c.problems, fmt.Errorf(format, args...))
	}
}

func (c *checker) count(what string, n, least, most int) {
	c.require(least <= n && n <= most, "%s: %d is not from %d to %d", what, n, least, most)
}

func (c *checker) length(what, text string, least, most int) {
	c.count("the length of "+what, utf8.RuneCountInString(text), least, most)
}

func (c *checker) oneOf(what, kind string, kinds ...string) {
	c.require(slices.Contains(kinds, kind), "%s cannot be %q", what, kind)
}

// unique requires that no value but "" is repeated.
func (c *checker) unique(what string, values []string) {
	values = slices.DeleteFunc(slices.Sorted(slices.Values(values)), func(v string) bool { return v == "" })
	c.require(len(slices.Compact(slices.Clone(values))) == len(values), "%s is repeated", what)
}

// text requires a text object of one of the kinds, with 1 to most characters.
func (c *checker) text(what string, text *node, most int, kinds ...string) {
	c.require(text != nil, "%s is missing", what)
	if text != nil {
		c.oneOf(what, text.Type, kinds...)
		c.length(what, text.Text.text, 1, most)
		c.require(!text.Verbatim || text.Type == "mrkdwn", "%s cannot be verbatim", what)
	}
}

func (c *checker) plainText(what string, text *node, most int) {
	c.text(what, text, most, "plain_text")
}

func (c *checker) optionalPlainText(what string, text *node, most int) {
	if text != nil {
		c.plainText(what, text, most)
	}
}

func (c *checker) blocks(raw json.RawMessage, rules blockRules) {
	var blocks []node
	if err := json.Unmarshal(raw, &blocks); err != nil {
		c.problems = append(c.problems, err)
		return
	}
	c.count("blocks", len(blocks), 0, rules.maxBlocks)
	var ids []string
	charts := 0
	for _, block := range blocks {
		c.length("block_id", block.BlockID, 0, maxIDLength)
		c.require(rules.allowsInputs || block.Type != "input", "an input belongs in a modal")
		c.block(block)
		ids = append(ids, block.BlockID)
		if block.Type == "data_visualization" {
			charts++
		}
	}
	c.unique("block_id", ids)
	c.count("charts", charts, 0, maxCharts)
}

func (c *checker) block(block node) {
	switch block.Type {
	case "divider":
	case "header":
		c.plainText("a header", block.Text.node, maxHeaderLength)
	case "section":
		if block.Text.node != nil || len(block.Fields) == 0 {
			c.text("a section's text", block.Text.node, maxTextLength, "mrkdwn", "plain_text")
		}
		c.count("fields", len(block.Fields), 0, maxFields)
		for _, field := range block.Fields {
			c.text("a field", &field, maxFieldLength, "mrkdwn", "plain_text")
		}
		if block.Accessory != nil {
			c.control(*block.Accessory)
		}
	case "context":
		c.count("context elements", len(block.Elements), 1, maxContextElements)
		for _, element := range block.Elements {
			c.text("a context element", &element, maxTextLength, "mrkdwn", "plain_text")
		}
	case "actions":
		c.count("actions", len(block.Elements), 1, maxActions)
		var ids []string
		for _, element := range block.Elements {
			c.control(element)
			ids = append(ids, element.ActionID)
		}
		c.unique("action_id", ids)
	case "rich_text":
		c.richText(block)
	case "data_visualization":
		c.chart(block)
	case "input":
		c.input(block)
	default:
		c.require(false, "unsupported block %q", block.Type)
	}
}

func (c *checker) richText(block node) {
	c.require(len(block.Elements) > 0, "rich text is empty")
	for _, passage := range block.Elements {
		c.oneOf("rich text", passage.Type, "rich_text_section", "rich_text_preformatted", "rich_text_quote")
		c.require(len(passage.Elements) > 0, "a passage of rich text is empty")
		for _, span := range passage.Elements {
			c.oneOf("a span", span.Type, "text")
			c.require(span.Text.text != "", "a span is empty")
		}
	}
}

// control checks a button or a menu.
func (c *checker) control(control node) {
	c.length("action_id", control.ActionID, 0, maxIDLength)
	switch control.Type {
	case "button":
		c.plainText("a button's label", control.Text.node, maxLabelLength)
		c.length("a button's value", control.Value, 0, maxButtonValueLength)
		c.length("a button's URL", control.URL, 0, maxURLLength)
		c.require(control.URL == "" || strings.Contains(control.URL, "://"), "%q is no URL", control.URL)
		c.oneOf("a button's style", string(control.Style), "", `"primary"`, `"danger"`)
	case "overflow":
		c.options(control, maxOverflowOptions)
	case "static_select":
		c.optionalPlainText("a placeholder", control.Placeholder, maxPlaceholderLength)
		c.options(control, maxSelectOptions)
	default:
		c.require(false, "unsupported element %q", control.Type)
	}
}

func (c *checker) options(menu node, most int) {
	c.count("options", len(menu.Options), 1, most)
	var values []string
	for _, option := range menu.Options {
		c.plainText("an option's label", option.Text.node, maxLabelLength)
		c.length("an option's value", option.Value, 1, maxOptionValueLength)
		values = append(values, option.Value)
	}
	c.unique("an option's value", values)
	c.require(menu.InitialOption == nil || slices.Contains(values, menu.InitialOption.Value),
		"the initial option is not an option")
}

func (c *checker) input(block node) {
	c.plainText("an input's label", block.Label, maxInputLabelLength)
	c.optionalPlainText("a hint", block.Hint, maxInputLabelLength)
	element := cmp.Or(block.Element, &node{})
	c.oneOf("an input", element.Type, "plain_text_input", "static_select")
	if element.Type == "static_select" {
		c.control(*element)
		return
	}
	c.length("action_id", element.ActionID, 0, maxIDLength)
	c.length("an initial value", element.InitialValue, 0, maxTextLength)
	c.optionalPlainText("a placeholder", element.Placeholder, maxPlaceholderLength)
}

func (c *checker) chart(block node) {
	axes := block.Chart.Axes
	c.length("a chart's title", block.Title, 1, maxChartTitleLength)
	c.oneOf("a chart", block.Chart.Type, "line")
	c.length("the x label", axes.X, 0, maxChartTitleLength)
	c.length("the y label", axes.Y, 0, maxChartTitleLength)
	c.count("series", len(block.Chart.Series), 1, maxSeries)
	c.unique("a category", axes.Categories)
	for _, series := range block.Chart.Series {
		c.length("a series' name", series.Name, 1, maxChartLabelLength)
		c.count("points", len(series.Data), 1, maxPoints)
		var labels []string
		for _, point := range series.Data {
			c.length("a point's label", point.Label, 1, maxChartLabelLength)
			labels = append(labels, point.Label)
		}
		c.require(slices.Equal(labels, axes.Categories), "a series needs one point for each category")
	}
}
