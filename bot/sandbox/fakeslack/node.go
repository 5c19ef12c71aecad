package fakeslack

import (
	"bytes"
	"cmp"
	"encoding/json"
)

// A node is a block or anything inside one. It is not slack-go's type, so that a mistake there cannot hide here too.
type node struct {
	Type                      string
	Text                      textOrNode
	Elements, Fields, Options []node
	Accessory, Element        *node
	Label, Hint, Placeholder  *node
	BlockID                   string `json:"block_id"`
	ActionID                  string `json:"action_id"`
	InitialValue              string `json:"initial_value"`
	InitialOption             *node  `json:"initial_option"`
	Value, URL, Title         string
	Style                     json.RawMessage
	Verbatim, Optional        bool
	Chart                     chart
}

// textOrNode is a "text" field: a string in a text object, and a text object elsewhere.
type textOrNode struct {
	text string
	node *node
}

func (t *textOrNode) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return json.Unmarshal(data, &t.text)
	}
	return json.Unmarshal(data, &t.node)
}

type chart struct {
	Type   string
	Series []struct {
		Name string
		Data []struct {
			Label string
			Value float64
		}
	}
	Axes struct {
		Categories []string
		X          string `json:"x_label"`
		Y          string `json:"y_label"`
	} `json:"axis_config"`
}

// text is the words of a text object, or of the one that a node holds.
func (n *node) text() string {
	if n == nil {
		return ""
	}
	return cmp.Or(n.Text.text, n.Text.node.text())
}

// walk visits nodes and all that is inside them, in reading order.
func walk(nodes []node, visit func(node)) {
	for _, n := range nodes {
		visit(n)
		for _, child := range []*node{n.Text.node, n.Accessory, n.Element} {
			if child != nil {
				walk([]node{*child}, visit)
			}
		}
		walk(n.Fields, visit)
		walk(n.Elements, visit)
	}
}

// parseBlocks decodes blocks, and ignores any error: validating them is left to the checker.
func parseBlocks(raw json.RawMessage) (blocks []node) {
	_ = json.Unmarshal(raw, &blocks)
	return blocks
}
