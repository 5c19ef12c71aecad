package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"github.com/flowmedic/flowmedic/diagnostics/yamlfile"
)

// A Set is a loaded collection of rules. It is safe for concurrent use.
type Set struct {
	rules []*compiledRule
	index *index
	// amended are the built-in rules that a team has changed.
	amended []*loadedRule
}

// Load returns the built-in rules, with those in a team's folder if one is named.
// A fault in a team's rule is reported with its file and line.
func Load(teamFolder string) (*Set, error) {
	all, err := skimBuiltin()
	if err != nil {
		return nil, fmt.Errorf("reading the built-in rules: %w", err)
	}
	var amended []*loadedRule
	if teamFolder != "" {
		team, err := readFolder(teamFolder, all)
		if err != nil {
			return nil, err
		}
		for _, rule := range team {
			if i := position(all, rule.ID); i >= 0 {
				all[i] = compile(rule)
				amended = append(amended, all[i].load())
			} else {
				all = append(all, compile(rule))
			}
		}
	}
	for i, rule := range all {
		rule.order = i
	}
	return &Set{rules: all, index: newIndex(all), amended: amended}, nil
}

func position(rules []*compiledRule, id string) int {
	return slices.IndexFunc(rules, func(r *compiledRule) bool { return r.id == id })
}

// Rules lists the rules: the built-in ones by topic, then the team's. It parses them all, so it is slow.
func (s *Set) Rules() []Rule {
	all := make([]Rule, len(s.rules))
	for i, rule := range s.rules {
		all[i] = rule.load().Rule
	}
	return all
}

// Wording is the text that the rules themselves hold, in no set form: patterns, titles and fixes, but no examples.
func (s *Set) Wording() []string {
	var all []string
	for _, rule := range s.rules {
		all = append(all, rule.wording()...)
	}
	return all
}

// readFolder reads every YAML file below a folder.
// An entry with the id of a base rule changes only the fields that it gives.
func readFolder(folder string, base []*compiledRule) ([]Rule, error) {
	var all []Rule
	var faults []error
	// The separator makes the walk follow a folder that is a symbolic link.
	err := filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch extension := strings.ToLower(filepath.Ext(path)); {
		case err != nil:
			return err
		case entry.IsDir() && strings.HasPrefix(entry.Name(), ".") && filepath.Clean(path) != filepath.Clean(folder):
			return fs.SkipDir // a Kubernetes volume keeps a second copy of each file in one
		case !entry.IsDir() && (extension == ".yaml" || extension == ".yml"):
			rules, fault := readFile(path, base, all)
			all, faults = append(all, rules...), append(faults, fault)
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("reading the rules folder: %w", err)
	}
	return all, errors.Join(faults...)
}

// mostFaults is how many of a file's bad rules are listed at once.
const mostFaults = 20

func readFile(path string, base []*compiledRule, earlier []Rule) ([]Rule, error) {
	text, err := yamlfile.Read(path)
	if err != nil {
		return nil, err
	}
	file, err := yamlfile.Parse(text)
	if err != nil {
		return nil, located(path, err)
	}
	known := slices.Clone(earlier)
	var faults []error
	for _, document := range file.Docs {
		list, ok := document.Body.(*ast.SequenceNode)
		if !ok {
			line := document.Body.GetToken().Position.Line
			return nil, fmt.Errorf(`%s:%d: expected a list of rules, each starting with "- id:"`, path, line)
		}
		for _, node := range list.Values {
			rule, err := decode(path, node, base, known)
			if known = append(known, rule); err != nil {
				faults = append(faults, err)
			}
			if len(faults) == mostFaults {
				return nil, errors.Join(faults...)
			}
		}
	}
	return known[len(earlier):], errors.Join(faults...)
}

func decode(path string, node ast.Node, base []*compiledRule, earlier []Rule) (Rule, error) {
	var rule Rule
	if err := yaml.NodeToValue(node, &rule, yaml.Strict()); err != nil {
		return rule, located(path, err)
	}
	sameID := func(r Rule) bool { return r.ID == rule.ID }
	if i := position(base, rule.ID); i >= 0 {
		rule = base[i].load().Rule
		if err := yaml.NodeToValue(node, &rule); err != nil {
			return rule, located(path, err)
		}
	}
	rule.File, rule.Team = path, true
	rule.fillDefaults()
	fault := rule.validate()
	if i := slices.IndexFunc(earlier, sameID); i >= 0 {
		fault = &fieldError{"id", fmt.Errorf("is already used in %s", earlier[i].File)}
	}
	if fault != nil {
		return rule, fmt.Errorf("%s:%d: rule %q: %s: %w", path, lineOf(node, fault.field), rule.ID, fault.field,
			fault.err)
	}
	return rule, nil
}

// lineOf returns the line of a rule's field, or the rule's first line if it lacks that field.
func lineOf(rule ast.Node, field string) int {
	if mapping, ok := rule.(*ast.MappingNode); ok {
		for _, pair := range mapping.Values {
			if key := pair.Key.GetToken(); key.Value == field {
				return key.Position.Line
			}
		}
	}
	return rule.GetToken().Position.Line
}

func located(path string, err error) error {
	if fault, ok := errors.AsType[yaml.Error](err); ok && fault.GetToken() != nil {
		return fmt.Errorf("%s:%d: %s", path, fault.GetToken().Position.Line, fault.GetMessage())
	}
	return fmt.Errorf("%s: %w", path, err)
}
