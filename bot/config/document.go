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
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// A document is the file as it was written. Its values stay text, with their lines, until a reader checks them.
type document struct {
	Subscription      scalar            `yaml:"subscription"`
	Projects          list              `yaml:"projects"`
	Channel           scalar            `yaml:"channel"`
	Database          scalar            `yaml:"database"`
	Listen            scalar            `yaml:"listen"`
	Retention         scalar            `yaml:"retention"`
	Rules             scalar            `yaml:"rules"`
	Mask              list              `yaml:"mask"`
	LogViews          map[string]scalar `yaml:"log_views"`
	LogReadsPerMinute scalar            `yaml:"log_reads_per_minute"`
	PagerDutyURL      scalar            `yaml:"pagerduty_url"`
	Pipelines         struct {
		Label    scalar `yaml:"label"`
		Patterns list   `yaml:"patterns"`
	} `yaml:"pipelines"`
	Defaults treatmentEntry       `yaml:"defaults"`
	Routes   []routeEntry         `yaml:"routes"`
	Rotas    map[string]rotaEntry `yaml:"rotas"`
	Handoffs []handoffEntry       `yaml:"handoffs"`

	tree *ast.File
}

type routeEntry struct {
	Name  scalar `yaml:"name"`
	Match struct {
		Project list              `yaml:"project"`
		Job     list              `yaml:"job"`
		Labels  map[string]scalar `yaml:"labels"`
	} `yaml:"match"`
	Channel   scalar         `yaml:"channel"`
	Treatment treatmentEntry `yaml:",inline"`
}

type treatmentEntry struct {
	Tier          scalar `yaml:"tier"`
	Runbook       scalar `yaml:"runbook"`
	QuoteLogs     scalar `yaml:"quote_logs"`
	Rota          scalar `yaml:"rota"`
	RetryWindow   scalar `yaml:"retry_window"`
	EscalateAfter scalar `yaml:"escalate_after"`
	PagerDutyKey  scalar `yaml:"pagerduty_key"`
	CheckSteps    scalar `yaml:"check_steps"`
	Thresholds    struct {
		Queued        scalar `yaml:"queued"`
		Draining      scalar `yaml:"draining"`
		Cancelling    scalar `yaml:"cancelling"`
		Runtime       scalar `yaml:"runtime"`
		RuntimeFactor scalar `yaml:"runtime_factor"`
		Stuck         scalar `yaml:"stuck"`
	} `yaml:"thresholds"`
}

type rotaEntry struct {
	TimeZone scalar            `yaml:"time_zone"`
	People   list              `yaml:"people"`
	Start    scalar            `yaml:"start"`
	Shift    scalar            `yaml:"shift"`
	Calendar scalar            `yaml:"calendar"`
	Users    map[string]scalar `yaml:"users"`
	Backup   scalar            `yaml:"backup"`
}

type handoffEntry struct {
	Channel  scalar `yaml:"channel"`
	At       scalar `yaml:"at"`
	TimeZone scalar `yaml:"time_zone"`
	Days     list   `yaml:"days"`
}

// A place is where a value is in the file.
type place struct {
	path string // such as routes[0].channel
	line int
}

func placeOf(node ast.Node) place {
	return place{strings.TrimPrefix(node.GetPath(), "$."), node.GetToken().Position.Line}
}

// placeOf finds an entry, for a problem that is with no one value in it.
func (d document) placeOf(path *yaml.PathBuilder) place {
	node, err := path.Build().FilterFile(d.tree)
	if err != nil {
		return place{path: strings.TrimPrefix(path.Build().String(), "$."), line: 1}
	}
	return placeOf(node)
}

func section(name string) *yaml.PathBuilder { return new(yaml.PathBuilder).Root().Child(name) }

// A scalar is one value as it was typed: YAML's guesses at numbers and times would turn 09:00 or 010 into something else.
type scalar struct {
	place
	text string
}

func (s scalar) given() bool { return s.line > 0 }

// UnmarshalYAML implements yaml.NodeUnmarshaler.
func (s *scalar) UnmarshalYAML(node ast.Node) error {
	switch node := node.(type) {
	case *ast.AnchorNode:
		return s.UnmarshalYAML(node.Value)
	case *ast.LiteralNode:
		*s = scalar{placeOf(node), strings.TrimSpace(node.Value.Value)}
	case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		*s = scalar{placeOf(node), node.GetToken().Value}
	default:
		return &yaml.SyntaxError{Token: node.GetToken(), Message: placeOf(node).path + ": give one value here, in quotes if it starts with a bracket or another sign"}
	}
	return nil
}

// A list may be written as one value, without brackets.
type list []scalar

// UnmarshalYAML implements yaml.InterfaceUnmarshaler.
func (l *list) UnmarshalYAML(unmarshal func(any) error) error {
	var one scalar
	if unmarshal(&one) == nil {
		*l = list{one}
		return nil
	}
	return unmarshal((*[]scalar)(l))
}

func decode(name, text string) (document, error) {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(text)
	tree, err := parser.ParseBytes([]byte(text), 0)
	if err != nil {
		return document{}, explain(name, err)
	}
	var doc document
	tree.Docs = slices.DeleteFunc(tree.Docs, func(d *ast.DocumentNode) bool { return d.Body == nil || d.Body.Type() == ast.DirectiveType })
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
	if _, unknown := errors.AsType[*yaml.UnknownFieldError](err); unknown {
		message = unknownSetting(located.GetToken())
	} else if strings.Contains(message, "alias") {
		message += ": put a pattern that starts with * in quotes"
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
