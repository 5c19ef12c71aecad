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

// maxBlocksSize counts every string in a message's blocks.
// It is just under the least that Slack has been seen to refuse.
const maxBlocksSize = 11_300

// CheckBlocks applies Slack's rules to a message's blocks, and returns the error code that Slack would give.
// It refuses the kinds of block that this server cannot show.
func CheckBlocks(raw json.RawMessage) (code string, err error) {
	var c checker
	c.blocks(raw, 50, false)
	if err := errors.Join(c.problems...); err != nil {
		return "invalid_blocks", err
	}
	var tree any
	_ = json.Unmarshal(raw, &tree)
	if size := stringsIn(tree); size > maxBlocksSize {
		return "msg_blocks_too_long", fmt.Errorf("the blocks hold %d characters, over %d", size, maxBlocksSize)
	}
	return "", nil
}

func stringsIn(tree any) (characters int) {
	switch value := tree.(type) {
	case string:
		return utf8.RuneCountInString(value)
	case []any:
		for _, item := range value {
			characters += stringsIn(item)
		}
	case map[string]any:
		for _, item := range value {
			characters += stringsIn(item)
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

// CheckModal applies Slack's rules to a modal.
func CheckModal(raw json.RawMessage) error {
	var v view
	if err := json.Unmarshal(raw, &v); err != nil {
		return err
	}
	var c checker
	c.oneOf("a view", v.Type, "modal")
	c.plain("a modal's title", v.Title, 24)
	if v.Submit != nil || slices.ContainsFunc(parseBlocks(v.Blocks), func(n node) bool { return n.Type == "input" }) {
		c.plain("the submit button", v.Submit, 24)
	}
	c.optional("the close button", v.Close, 24)
	c.length("callback_id", v.Callback, 0, 255)
	c.length("private_metadata", v.Metadata, 0, 3000)
	c.blocks(v.Blocks, 100, true)
	return errors.Join(c.problems...)
}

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

func (c *checker) unique(what string, values []string) {
	values = slices.DeleteFunc(slices.Sorted(slices.Values(values)), func(v string) bool { return v == "" })
	c.require(len(slices.Compact(slices.Clone(values))) == len(values), "%s is repeated", what)
}

func (c *checker) text(what string, text *node, most int, kinds ...string) {
	c.require(text != nil, "%s is missing", what)
	if text != nil {
		c.oneOf(what, text.Type, kinds...)
		c.length(what, text.Text.text, 1, most)
		c.require(!text.Verbatim || text.Type == "mrkdwn", "%s cannot be verbatim", what)
	}
}

func (c *checker) plain(what string, text *node, most int) { c.text(what, text, most, "plain_text") }

func (c *checker) optional(what string, text *node, most int) {
	if text != nil {
		c.plain(what, text, most)
	}
}

func (c *checker) blocks(raw json.RawMessage, most int, modal bool) {
	var blocks []node
	if err := json.Unmarshal(raw, &blocks); err != nil {
		c.problems = append(c.problems, err)
		return
	}
	c.count("blocks", len(blocks), 0, most)
	var ids []string
	charts := 0
	for _, block := range blocks {
		c.length("block_id", block.BlockID, 0, 255)
		c.require(modal || block.Type != "input", "an input belongs in a modal")
		c.block(block)
		ids = append(ids, block.BlockID)
		if block.Type == "data_visualization" {
			charts++
		}
	}
	c.unique("block_id", ids)
	c.count("charts", charts, 0, 2)
}

func (c *checker) block(block node) {
	switch block.Type {
	case "divider":
	case "header":
		c.plain("a header", block.Text.node, 150)
	case "section":
		if block.Text.node != nil || len(block.Fields) == 0 {
			c.text("a section's text", block.Text.node, 3000, "mrkdwn", "plain_text")
		}
		c.count("fields", len(block.Fields), 0, 10)
		for _, field := range block.Fields {
			c.text("a field", &field, 2000, "mrkdwn", "plain_text")
		}
		if block.Accessory != nil {
			c.control(*block.Accessory)
		}
	case "context":
		c.count("context elements", len(block.Elements), 1, 10)
		for _, element := range block.Elements {
			c.text("a context element", &element, 3000, "mrkdwn", "plain_text")
		}
	case "actions":
		c.count("actions", len(block.Elements), 1, 25)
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

func (c *checker) control(control node) {
	c.length("action_id", control.ActionID, 0, 255)
	switch control.Type {
	case "button":
		c.plain("a button's label", control.Text.node, 75)
		c.length("a button's value", control.Value, 0, 2000)
		c.length("a button's URL", control.URL, 0, 3000)
		c.require(control.URL == "" || strings.Contains(control.URL, "://"), "%q is no URL", control.URL)
		c.oneOf("a button's style", string(control.Style), "", `"primary"`, `"danger"`)
	case "overflow":
		c.options(control, 5)
	case "static_select":
		c.optional("a placeholder", control.Placeholder, 150)
		c.options(control, 100)
	default:
		c.require(false, "unsupported element %q", control.Type)
	}
}

func (c *checker) options(menu node, most int) {
	c.count("options", len(menu.Options), 1, most)
	var values []string
	for _, option := range menu.Options {
		c.plain("an option's label", option.Text.node, 75)
		c.length("an option's value", option.Value, 1, 150)
		values = append(values, option.Value)
	}
	c.unique("an option's value", values)
	c.require(menu.InitialOption == nil || slices.Contains(values, menu.InitialOption.Value),
		"the initial option is not an option")
}

func (c *checker) input(block node) {
	c.plain("an input's label", block.Label, 2000)
	c.optional("a hint", block.Hint, 2000)
	element := cmp.Or(block.Element, &node{})
	c.oneOf("an input", element.Type, "plain_text_input", "static_select")
	if element.Type == "static_select" {
		c.control(*element)
		return
	}
	c.length("action_id", element.ActionID, 0, 255)
	c.length("an initial value", element.InitialValue, 0, 3000)
	c.optional("a placeholder", element.Placeholder, 150)
}

func (c *checker) chart(block node) {
	axes := block.Chart.Axes
	c.length("a chart's title", block.Title, 1, 50)
	c.oneOf("a chart", block.Chart.Type, "line")
	c.length("the x label", axes.X, 0, 50)
	c.length("the y label", axes.Y, 0, 50)
	c.count("series", len(block.Chart.Series), 1, 6)
	c.unique("a category", axes.Categories)
	for _, series := range block.Chart.Series {
		c.length("a series' name", series.Name, 1, 20)
		c.count("points", len(series.Data), 1, 20)
		var labels []string
		for _, point := range series.Data {
			c.length("a point's label", point.Label, 1, 20)
			labels = append(labels, point.Label)
		}
		c.require(slices.Equal(labels, axes.Categories), "a series needs one point for each category")
	}
}
