package config

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"github.com/flowmedic/flowmedic/diagnostics/yamlfile"
)

func decode(name, text string) (document, error) {
	tree, err := yamlfile.Parse(text)
	if err != nil {
		return document{}, explain(name, err)
	}
	var doc document
	if len(tree.Docs) == 0 {
		return doc, nil
	}
	if len(tree.Docs) > 1 {
		return doc, fmt.Errorf("%s:%d: a second YAML document starts here: remove the --- above it", name, placeOf(tree.Docs[1].Body).line)
	}
	if err := refuseBlanks(tree.Docs[0].Body); err != nil {
		return doc, explain(name, err)
	}
	// The parser has refused repeated keys; those left override a key merged in with <<.
	if err := yaml.NodeToValue(tree.Docs[0].Body, &doc, yaml.Strict(), yaml.AllowDuplicateMapKey()); err != nil {
		return doc, explain(name, err)
	}
	doc.tree = tree
	return doc, nil
}

// refuseBlanks catches `channel: #alerts`, which YAML reads as a comment, and other values that are not there.
// Only a top-level section may be empty, as when its entries are commented out.
func refuseBlanks(body ast.Node) error {
	for _, node := range ast.Filter(ast.MappingValueType, body) {
		pair := node.(*ast.MappingValueNode)
		if pair.Value.Type() != ast.NullType {
			continue
		}
		key, at := pair.Key.GetToken(), placeOf(pair.Key)
		switch {
		case key.Value == "channel":
			return &yaml.SyntaxError{Token: key, Message: at.path + ": give the channel's id, not its #name: " + findChannelID}
		case at.path != key.Value:
			return &yaml.SyntaxError{Token: key, Message: at.path + ": give a value, or remove the line"}
		}
	}
	return nil
}

// explain rewords the YAML library's error, whose own text would quote nearby lines and any secret in them.
func explain(name string, err error) error {
	located, ok := errors.AsType[yaml.Error](err)
	if !ok || located.GetToken() == nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	message := located.GetMessage()
	switch _, unknown := errors.AsType[*yaml.UnknownFieldError](err); {
	case unknown:
		message = unknownSetting(located.GetToken())
	case message == yamlfile.TagRefused:
		message += ": to leave jobs out of a route, put a route for them before it"
	case strings.Contains(message, "alias"):
		message += ": put a pattern that starts with * in quotes"
	case strings.Contains(message, "cannot start any token"):
		message += ": indent with spaces, not tabs"
	case strings.Contains(message, "reserved character"):
		message += ": put such a value in quotes, and remove any ``` that was pasted with a sample"
	}
	return fmt.Errorf("%s:%d: %s", name, located.GetToken().Position.Line, message)
}

func unknownSetting(key *token.Token) string {
	known := settingNames(reflect.TypeFor[document]())
	typed := strings.ToLower(key.Value)
	distance := func(name string) int { return levenshtein.ComputeDistance(typed, name) }
	nearest := slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	switch {
	case nearest == key.Value:
		return fmt.Sprintf("%q does not belong here: check its indentation, and see docs/configuration.md", key.Value)
	case distance(nearest) <= 2:
		return fmt.Sprintf("unknown setting %q: did you mean %q?", key.Value, nearest)
	case strings.Contains(typed, "slack") || strings.Contains(typed, "token"):
		return fmt.Sprintf("unknown setting %q: Slack's tokens go in the environment, as SLACK_BOT_TOKEN and SLACK_APP_TOKEN", key.Value)
	}
	return fmt.Sprintf("unknown setting %q: see docs/configuration.md", key.Value)
}

func settingNames(t reflect.Type) []string {
	var names []string
	switch t.Kind() {
	case reflect.Slice, reflect.Map:
		return settingNames(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if tag, ok := field.Tag.Lookup("yaml"); ok {
				names = append(append(names, tag), settingNames(field.Type)...)
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == ",inline" })
}
