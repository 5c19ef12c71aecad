package rules

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/gob"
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

//go:generate go test -run TestGeneratedFilesAreCurrent -update

// packed is the folder builtin, parsed and indexed ahead of time, which is many times faster to load than YAML.
//
//go:embed builtin.gob.gz
var packed []byte

// A pack is rules with the literals of their patterns.
type pack struct {
	Rules []Rule
	// Literals follow the order of each rule's sources.
	Literals [][][]string
}

// A Set is a loaded collection of rules. It is safe for concurrent use.
type Set struct {
	rules []*compiledRule
	index *index
}

// Load returns the built-in rules, with those in a team's folder if one is named.
// A fault in a team's rule is reported with its file and line.
func Load(teamFolder string) (*Set, error) {
	builtin, err := unpack(packed)
	if err != nil {
		return nil, fmt.Errorf("reading the built-in rules: %w", err)
	}
	all := make([]*compiledRule, len(builtin.Rules))
	for i, rule := range builtin.Rules {
		all[i] = compile(rule, builtin.Literals[i])
	}
	if teamFolder != "" {
		team, err := readFolder(teamFolder, builtin.Rules)
		if err != nil {
			return nil, err
		}
		for _, rule := range team {
			rule.Team = true
			compiled := compile(rule, literalsOfRule(rule))
			if i := slices.IndexFunc(all, func(r *compiledRule) bool { return r.ID == rule.ID }); i >= 0 {
				// An override keeps the built-in rule's place in the ranking, and its link.
				compiled.Weight, compiled.Docs = rule.inherited().weight(), rule.inherited().DocsURL()
				all[i] = compiled
			} else {
				all = append(all, compiled)
			}
		}
	}
	return &Set{rules: all, index: newIndex(all)}, nil
}

func (r Rule) inherited() Rule {
	r.Team = false
	return r
}

// Rules lists the rules: the built-in ones by topic, then the team's.
func (s *Set) Rules() []Rule {
	all := make([]Rule, len(s.rules))
	for i, rule := range s.rules {
		all[i] = rule.Rule
	}
	return all
}

func unpack(data []byte) (pack, error) {
	var p pack
	reader, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return p, err
	}
	err = gob.NewDecoder(reader).Decode(&p)
	return p, err
}

// readFolder reads every YAML file below a folder. An entry with the id of a base rule changes only the fields that it gives.
func readFolder(folder string, base []Rule) ([]Rule, error) {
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

func readFile(path string, base, earlier []Rule) ([]Rule, error) {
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
			return nil, fmt.Errorf(`%s:%d: expected a list of rules, each starting with "- id:"`, path, document.Body.GetToken().Position.Line)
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

func decode(path string, node ast.Node, base, earlier []Rule) (Rule, error) {
	var rule Rule
	if err := yaml.NodeToValue(node, &rule, yaml.Strict()); err != nil {
		return rule, located(path, err)
	}
	sameID := func(r Rule) bool { return r.ID == rule.ID }
	if i := slices.IndexFunc(base, sameID); i >= 0 {
		rule = base[i]
		if err := yaml.NodeToValue(node, &rule); err != nil {
			return rule, located(path, err)
		}
	}
	rule.File = path
	rule.fillDefaults()
	fault := rule.validate()
	if i := slices.IndexFunc(earlier, sameID); i >= 0 {
		fault = &fieldError{"id", fmt.Errorf("is already used in %s", earlier[i].File)}
	}
	if fault != nil {
		return rule, fmt.Errorf("%s:%d: rule %q: %s: %w", path, lineOf(node, fault.field), rule.ID, fault.field, fault.err)
	}
	return rule, nil
}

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
