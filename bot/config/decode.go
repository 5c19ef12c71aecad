package config

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"github.com/flowmedic/flowmedic/diagnostics/yamlfile"
)

// decode returns the file's settings, less those that are unknown or of the wrong shape, which it reports to r.
// It returns an error only if the text cannot be read any further.
func (r *reader) decode(text string) (document, error) {
	var doc document
	tree, err := yamlfile.Parse(text)
	if err != nil {
		return doc, syntaxError(r.file, err)
	}
	if len(tree.Docs) == 0 {
		return doc, nil
	}
	if len(tree.Docs) > 1 {
		line := placeOf(tree.Docs[1].Body).line
		return doc, fmt.Errorf("%s:%d: a second YAML document starts here: remove the --- above it", r.file, line)
	}
	body := tree.Docs[0].Body
	shapes := shapeChecker{reader: r, anchors: map[string]ast.Node{}}
	if !shapes.check(body, reflect.TypeFor[document]()) {
		return doc, r.err()
	}
	// The parser has refused repeated keys; those left override a key merged in with <<.
	if err := yaml.NodeToValue(body, &doc, yaml.AllowDuplicateMapKey()); err != nil {
		if len(r.problems) > 0 { // an alias refers to a value that was dropped
			return doc, r.err()
		}
		return doc, syntaxError(r.file, err)
	}
	doc.tree = tree
	return doc, nil
}

// syntaxError rewords the YAML library's error, whose own text would quote nearby lines and any secret in them.
func syntaxError(file string, err error) error {
	located, ok := errors.AsType[yaml.Error](err)
	if !ok || located.GetToken() == nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	message := located.GetMessage()
	switch {
	case message == yamlfile.TagRefused:
		message += ": to leave jobs out of a route, use except"
	case strings.Contains(message, "alias"):
		message += ": " + quoteStars
	case strings.Contains(message, "',' or '}'"):
		message += ": between braces, put a ${NAME} or an address in quotes"
	case strings.Contains(message, "cannot start any token"):
		message += ": indent with spaces, not tabs"
	case strings.Contains(message, "reserved character"):
		message += ": put such a value in quotes, and remove any ``` that was pasted with a sample"
	}
	return fmt.Errorf("%s:%d: %s", file, located.GetToken().Position.Line, message)
}

const quoteStars = "put a pattern or schedule that starts with * in quotes"
