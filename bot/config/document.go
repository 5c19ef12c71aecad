package config

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
)

// A document is the file as it was written. Its values stay text, with their lines, until a reader checks them.
type document struct {
	Subscription      scalar            `yaml:"subscription"`
	Projects          list[scalar]      `yaml:"projects"`
	Channel           scalar            `yaml:"channel"`
	Database          scalar            `yaml:"database"`
	Listen            scalar            `yaml:"listen"`
	Retention         scalar            `yaml:"retention"`
	Rules             scalar            `yaml:"rules"`
	Mask              list[scalar]      `yaml:"mask"`
	LogViews          map[string]scalar `yaml:"log_views"`
	LogReadsPerMinute scalar            `yaml:"log_reads_per_minute"`
	PagerDutyURL      scalar            `yaml:"pagerduty_url"`
	PagerDutyAPIKey   scalar            `yaml:"pagerduty_api_key"`
	Pipelines         struct {
		Label    scalar       `yaml:"label"`
		Patterns list[scalar] `yaml:"patterns"`
	} `yaml:"pipelines"`
	Defaults      treatmentEntry       `yaml:"defaults"`
	Routes        []routeEntry         `yaml:"routes"`
	Rotas         map[string]rotaEntry `yaml:"rotas"`
	Handoffs      []handoffEntry       `yaml:"handoffs"`
	Expect        []expectEntry        `yaml:"expect"`
	SecondOpinion opinionEntry         `yaml:"second_opinion"`

	tree *ast.File
}

type routeEntry struct {
	Name      scalar         `yaml:"name"`
	Match     matchEntry     `yaml:"match"`
	Channel   scalar         `yaml:"channel"`
	Treatment treatmentEntry `yaml:",inline"`
}

type matchEntry struct {
	Selection selectionEntry       `yaml:",inline"`
	Except    list[selectionEntry] `yaml:"except"`
}

type selectionEntry struct {
	Project list[scalar]      `yaml:"project"`
	Job     list[scalar]      `yaml:"job"`
	Type    list[scalar]      `yaml:"type"`
	Region  list[scalar]      `yaml:"region"`
	Labels  map[string]scalar `yaml:"labels"`
}

// A treatmentEntry holds the settings that a route can inherit from the defaults.
type treatmentEntry struct {
	Tier          scalar            `yaml:"tier"`
	Runbook       scalar            `yaml:"runbook"`
	QuoteLogs     scalar            `yaml:"quote_logs"`
	Rota          scalar            `yaml:"rota"`
	RetryWindow   scalar            `yaml:"retry_window"`
	EscalateAfter scalar            `yaml:"escalate_after"`
	PagerDutyKey  scalar            `yaml:"pagerduty_key"`
	CheckSteps    scalar            `yaml:"check_steps"`
	PagingHours   list[windowEntry] `yaml:"paging_hours"`
	BackupGroup   scalar            `yaml:"backup_group"`
	WebhookURL    scalar            `yaml:"webhook_url"`
	WebhookSecret scalar            `yaml:"webhook_secret"`
	RunOptions    list[scalar]      `yaml:"run_options"`
	ResolveOn     scalar            `yaml:"resolve_on"`
	SourceURL     scalar            `yaml:"source_url"`
	SourceRoot    scalar            `yaml:"source_root"`
	CommitLabel   scalar            `yaml:"commit_label"`
	SecondOpinion scalar            `yaml:"second_opinion"`
	Thresholds    thresholdsEntry   `yaml:"thresholds"`
}

type thresholdsEntry struct {
	Queued        scalar `yaml:"queued"`
	Draining      scalar `yaml:"draining"`
	Cancelling    scalar `yaml:"cancelling"`
	Runtime       scalar `yaml:"runtime"`
	RuntimeFactor scalar `yaml:"runtime_factor"`
	Stuck         scalar `yaml:"stuck"`
	Stopped       scalar `yaml:"stopped"`
	Freshness     scalar `yaml:"freshness"`
}

type windowEntry struct {
	Days     list[scalar] `yaml:"days"`
	From     scalar       `yaml:"from"`
	To       scalar       `yaml:"to"`
	TimeZone scalar       `yaml:"time_zone"`
}

type expectEntry struct {
	Pipeline scalar `yaml:"pipeline"`
	Project  scalar `yaml:"project"`
	TimeZone scalar `yaml:"time_zone"`
	Running  scalar `yaml:"running"`
	DoneBy   scalar `yaml:"done_by"`
	Counter  scalar `yaml:"counter"`
	Step     scalar `yaml:"step"`
	AtMost   scalar `yaml:"at_most"`
	Per      scalar `yaml:"per"`
}

type opinionEntry struct {
	Model      scalar `yaml:"model"`
	Project    scalar `yaml:"project"`
	Location   scalar `yaml:"location"`
	DailyLimit scalar `yaml:"daily_limit"`
}

type rotaEntry struct {
	TimeZone scalar            `yaml:"time_zone"`
	People   list[scalar]      `yaml:"people"`
	Start    scalar            `yaml:"start"`
	Shift    scalar            `yaml:"shift"`
	Calendar scalar            `yaml:"calendar"`
	Users    map[string]scalar `yaml:"users"`
	Backup   scalar            `yaml:"backup"`
}

type handoffEntry struct {
	Channel  scalar       `yaml:"channel"`
	At       scalar       `yaml:"at"`
	TimeZone scalar       `yaml:"time_zone"`
	Days     list[scalar] `yaml:"days"`
}

// A place is where a value is in the file.
type place struct {
	path string // such as routes[0].channel
	line int
}

func placeOf(node ast.Node) place {
	return place{strings.TrimPrefix(node.GetPath(), "$."), node.GetToken().Position.Line}
}

// placeOf returns where the entry at a path is, or line 1 if it cannot be found.
func (d document) placeOf(path *yaml.PathBuilder) place {
	node, err := path.Build().FilterFile(d.tree)
	if err != nil {
		return place{path: strings.TrimPrefix(path.Build().String(), "$."), line: 1}
	}
	return placeOf(node)
}

// section returns the YAML path of a top-level key.
func section(name string) *yaml.PathBuilder { return new(yaml.PathBuilder).Root().Child(name) }

// A scalar is one value as it was typed: YAML's guesses at numbers and times would change 09:00 or 010.
type scalar struct {
	place
	text string
}

// given reports whether the file has this value.
func (s scalar) given() bool { return s.line > 0 }

func countGiven(values ...scalar) int {
	count := 0
	for _, s := range values {
		if s.given() {
			count++
		}
	}
	return count
}

// firstGiven returns the place of the first value that is given, or the top of the file.
func firstGiven(values ...scalar) place {
	if i := slices.IndexFunc(values, scalar.given); i >= 0 {
		return values[i].place
	}
	return place{line: 1}
}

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
		return &yaml.SyntaxError{Token: node.GetToken(), Message: placeOf(node).path + ": put this value in quotes"}
	}
	return nil
}

// A list may be written as one value, without brackets. It is nil if it is absent.
// A list of mappings may be written as none, and is then empty.
type list[T any] []T

// UnmarshalYAML implements yaml.InterfaceUnmarshaler.
func (l *list[T]) UnmarshalYAML(unmarshal func(any) error) error {
	var one T
	var word scalar
	switch {
	case unmarshal(&one) == nil:
		*l = list[T]{one}
	case unmarshal(&word) == nil && word.text == none:
		*l = list[T]{}
	default:
		return unmarshal((*[]T)(l))
	}
	return nil
}
