package config

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
)

// A shapeChecker compares the YAML tree with the document's types. The YAML library would stop at the first mismatch.
type shapeChecker struct {
	*reader
	anchors map[string]ast.Node
}

// check reports every mismatch in the node, and drops the entries that the library could not decode.
// It returns false if the node itself cannot be decoded as the type.
func (c shapeChecker) check(node ast.Node, t reflect.Type) bool {
	switch node := node.(type) {
	case *ast.NullNode:
		return true
	case *ast.AnchorNode:
		c.anchors[node.Name.GetToken().Value] = node.Value
		return c.check(node.Value, t)
	case *ast.AliasNode:
		target, ok := c.anchors[node.Value.GetToken().Value]
		if !ok {
			return c.refuse(node, "this refers to no anchor: "+quoteStars)
		}
		return c.check(target, t)
	}
	switch {
	case t == reflect.TypeFor[scalar]():
		_, ok := node.(ast.ScalarNode)
		return ok || c.refuse(node, "give one value here, in quotes if it starts with a bracket or another sign")
	case t.Kind() == reflect.Slice:
		return c.checkList(node, t)
	}
	return c.checkMapping(node, t)
}

// refuse reports a problem at the node, and always returns false.
func (c shapeChecker) refuse(node ast.Node, message string) bool {
	c.fail(placeOf(node), "%s", message)
	return false
}

// checkList is check for a slice type. A list[T] may also be written as one value, or as none.
func (c shapeChecker) checkList(node ast.Node, t reflect.Type) bool {
	sequence, ok := node.(*ast.SequenceNode)
	if !ok {
		mayBeOneValue := reflect.PointerTo(t).Implements(reflect.TypeFor[yaml.InterfaceUnmarshaler]())
		if mayBeOneValue {
			return node.GetToken().Value == none || c.check(node, t.Elem())
		}
		return c.refuse(node, "give a list here, with a dash before each entry")
	}
	for _, item := range sequence.Values {
		ok = c.check(item, t.Elem()) && ok
	}
	return ok
}

// checkMapping is check for a struct or map type. It drops bad entries, and returns false only for a non-mapping.
func (c shapeChecker) checkMapping(node ast.Node, t reflect.Type) bool {
	mapping, ok := node.(*ast.MappingNode)
	switch {
	case !ok && t.Kind() == reflect.Map:
		return c.refuse(node, "give entries of the form NAME: VALUE here")
	case !ok:
		return c.refuse(node, "give settings here, of the form KEY: VALUE; "+validKeys(t))
	}
	mapping.Values = slices.DeleteFunc(mapping.Values, func(pair *ast.MappingValueNode) bool {
		return !c.checkPair(pair, t)
	})
	return true
}

// checkPair checks one entry of a mapping of the given type, and returns false if it must be dropped.
func (c shapeChecker) checkPair(pair *ast.MappingValueNode, t reflect.Type) bool {
	key := pair.Key.GetToken().Value
	if pair.Key.IsMergeKey() {
		if _, several := pair.Value.(*ast.SequenceNode); several {
			t = reflect.SliceOf(t)
		}
		return c.check(pair.Value, t)
	}
	valueType, known := typeOfKey(t, key)
	if !known {
		for _, node := range ast.Filter(ast.AnchorType, pair.Value) {
			anchor := node.(*ast.AnchorNode)
			c.anchors[anchor.Name.GetToken().Value] = anchor.Value
		}
		c.fail(placeOf(pair.Key), "%s; %s", unknownKey(key, t), validKeys(t))
		return true // decoding ignores it
	}
	// Only a top-level section may be blank, as when its entries are commented out.
	switch blank := pair.Value.Type() == ast.NullType; {
	case blank && key == "channel": // YAML reads #alerts as a comment
		return c.refuse(pair.Key, "give the channel's id, not its #name: "+findChannelID)
	case blank && t != reflect.TypeFor[document]():
		return c.refuse(pair.Key, "give a value, or remove the line")
	}
	return c.check(pair.Value, valueType)
}

// typeOfKey returns the type of a key's value in a map or struct type, and false if the struct has no such key.
func typeOfKey(t reflect.Type, key string) (reflect.Type, bool) {
	if t.Kind() == reflect.Map {
		return t.Elem(), true
	}
	valueType, ok := keysOf(t)[key]
	return valueType, ok
}

// keysOf returns the keys of a struct's mapping, with the types of their values.
func keysOf(t reflect.Type) map[string]reflect.Type {
	keys := map[string]reflect.Type{}
	for field := range t.Fields() {
		if tag := field.Tag.Get("yaml"); tag == ",inline" {
			maps.Copy(keys, keysOf(field.Type))
		} else if tag != "" {
			keys[tag] = field.Type
		}
	}
	return keys
}

// keysWithin returns the keys at every depth of the type.
func keysWithin(t reflect.Type) []string {
	if t.Kind() == reflect.Slice || t.Kind() == reflect.Map {
		return keysWithin(t.Elem())
	}
	var keys []string
	for key, valueType := range keysOf(t) {
		keys = append(append(keys, key), keysWithin(valueType)...)
	}
	return keys
}

func validKeys(t reflect.Type) string {
	return "valid here: " + strings.Join(slices.Sorted(maps.Keys(keysOf(t))), ", ")
}

// unknownKey says what was probably meant by a key that the struct lacks.
func unknownKey(key string, t reflect.Type) string {
	const mostTypos = 2
	typed := strings.ToLower(key)
	distance := func(name string) int { return levenshtein.ComputeDistance(typed, name) }
	nearest := slices.MinFunc(slices.Sorted(maps.Keys(keysOf(t))), func(a, b string) int {
		return distance(a) - distance(b)
	})
	switch {
	case distance(nearest) <= mostTypos:
		return fmt.Sprintf("unknown setting: did you mean %q?", nearest)
	case slices.Contains(keysWithin(reflect.TypeFor[document]()), key):
		return "this setting does not belong here: check its indentation"
	case strings.Contains(typed, "slack") || strings.Contains(typed, "token"):
		return "unknown setting: Slack's tokens go in the environment, as SLACK_BOT_TOKEN and SLACK_APP_TOKEN"
	}
	return "unknown setting"
}
