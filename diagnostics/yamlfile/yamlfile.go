// Package yamlfile reads YAML that people write, and refuses what the YAML library takes badly.
package yamlfile

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxBytes is the size of the largest file: room for thousands of routes or rules.
	MaxBytes = 1 << 20
	// maxNesting is four times as deep as any setting lies.
	maxNesting = 20
)

// TagRefused starts the message of the error for a YAML tag.
const TagRefused = "a value cannot start with !"

// Read returns a file's text, whether it was saved as UTF-8 or UTF-16.
func Read(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, MaxBytes+1))
	if len(text) > MaxBytes {
		return "", fmt.Errorf("%s: the file can be at most %d bytes", path, MaxBytes)
	}
	return string(text), err
}

// Parse returns the documents that hold something. Its errors are the library's, which know their line.
func Parse(text string) (*ast.File, error) {
	tokens := lexer.Tokenize(strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(text))
	if err := screen(tokens); err != nil {
		return nil, err
	}
	tree, err := parser.Parse(tokens, 0)
	if err != nil {
		return nil, err
	}
	tree.Docs = slices.DeleteFunc(tree.Docs, func(d *ast.DocumentNode) bool {
		return d.Body == nil || d.Body.Type() == ast.DirectiveType
	})
	count := &expansion{anchors: map[string]int{}}
	for _, document := range tree.Docs {
		if ast.Walk(count, document.Body); count.tooLarge != nil {
			return nil, &yaml.SyntaxError{
				Token: count.tooLarge, Message: "this repeats itself, or too much, through * references",
			}
		}
	}
	return tree, nil
}

// An expansion counts nodes as if every alias were written out, which is what merging them costs.
type expansion struct {
	nodes    int
	anchors  map[string]int
	tooLarge *token.Token
}

func (e *expansion) Visit(node ast.Node) ast.Visitor {
	if node == nil || e.tooLarge != nil {
		return nil
	}
	e.nodes++
	switch node := node.(type) {
	case *ast.AnchorNode:
		name, before := node.Name.GetToken().Value, e.nodes
		e.anchors[name] = MaxBytes // until it ends, an alias to it is a loop
		ast.Walk(e, node.Value)
		e.anchors[name] = e.nodes - before
		return nil
	case *ast.AliasNode:
		if e.nodes += e.anchors[node.Value.GetToken().Value]; e.nodes > MaxBytes {
			e.tooLarge = node.GetToken()
		}
	}
	return e
}

// screen refuses what none of our files needs: the library panics on a tag in place of a list,
// and its memory grows with the square of the nesting.
func screen(tokens token.Tokens) error {
	brackets, dashes := 0, 0
	for _, t := range tokens {
		if dashes++; t.Type != token.SequenceEntryType && t.Type != token.MappingKeyType {
			dashes = 0
		}
		switch t.Type {
		case token.TagType:
			return &yaml.SyntaxError{Token: t, Message: TagRefused}
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets = max(brackets-1, 0)
		}
		if brackets+dashes > maxNesting {
			return &yaml.SyntaxError{Token: t, Message: fmt.Sprintf("this is nested more than %d deep", maxNesting)}
		}
	}
	return nil
}
