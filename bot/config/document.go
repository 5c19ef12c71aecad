package config

import (
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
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
