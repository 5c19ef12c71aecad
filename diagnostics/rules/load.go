package rules

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"github.com/flowmedic/flowmedic/diagnostics/yamlfile"
)

// A Set is a loaded collection of rules. It is safe for concurrent use.
type Set struct {
	// table waits until the built-in rules have been indexed.
	table func() *table
	// amended are the built-in rules that a team has changed.
	amended []*loadedRule
}

// A table has every rule in its place, and the index that finds those places.
type table struct {
	slots []*slot
	index *index
}

// expectedLiterals is about how many the built-in rules have. Making room for them at once leaves less garbage.
const expectedLiterals = 6000

// Load returns the built-in rules, with those in a team's folder if one is named.
// A fault in a team's rule is reported with its file and line.
func Load(teamFolder string) (*Set, error) {
	s := &Set{table: sync.OnceValue(builtinTable)}
	go s.table() // so that the caller can read its logs meanwhile
	if teamFolder == "" {
		return s, nil
	}
	team, err := s.readFolder(teamFolder)
	if err != nil {
		return nil, err
	}
	for _, rule := range team {
		s.addTeamRule(rule)
	}
	return s, nil
}

// addTeamRule puts the rule in place of the built-in one with its id, or else last.
func (s *Set) addTeamRule(rule Rule) *compiledRule {
	t, place := s.table(), s.placeOf(rule.ID)
	if place < 0 {
		place, t.slots = len(t.slots), append(t.slots, nil)
	}
	compiled := compile(rule, origin{}, place)
	t.slots[place] = &slot{id: rule.ID}
	t.slots[place].compiled.Store(compiled)
	t.index.add(&rule, place)
	if !rule.teamsOwn() {
		s.amended = append(s.amended, compiled.load())
	}
	return compiled
}

// placeOf returns -1 if no rule has the id.
func (s *Set) placeOf(id string) int {
	return slices.IndexFunc(s.table().slots, func(other *slot) bool { return other.id == id })
}

// Rules lists the rules: the built-in ones by topic, then the team's. It parses them all, so it is slow.
func (s *Set) Rules() []Rule {
	all := make([]Rule, len(s.table().slots))
	for place := range all {
		all[place] = s.rule(place).load().Rule
	}
	return all
}

// Nearest returns the rule with this id or, if there is none, the one whose id is most like it.
func (s *Set) Nearest(id string) Rule {
	nearest, least := 0, math.MaxInt
	for place := range s.table().slots {
		if distance := levenshtein.ComputeDistance(s.table().slots[place].id, id); distance < least {
			nearest, least = place, distance
		}
	}
	return s.rule(nearest).load().Rule
}

// Wording is the text that a rule itself holds, in no set form: its patterns, title and fixes, but no examples.
func (s *Set) Wording(id string) string {
	i := s.placeOf(id)
	if i < 0 {
		return ""
	}
	r := s.rule(i).load()
	parts := append([]string{r.Match, r.With, r.Nearby, r.Capture, r.Title, string(r.Fixes)}, r.Exception...)
	return strings.NewReplacer(`\b`, " ", `\s`, " ", `\n`, " ").Replace(strings.Join(parts, "\n"))
}

// readFolder reads every YAML file below a folder.
// An entry with the id of a built-in rule changes only the fields that it gives.
func (s *Set) readFolder(folder string) ([]Rule, error) {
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
			rules, fault := s.readFile(path, all)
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

func (s *Set) readFile(path string, earlier []Rule) ([]Rule, error) {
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
			rule, err := s.decode(path, node, known)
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

// decode reads and checks one entry. The earlier ones are the team's, whose ids it must not repeat.
func (s *Set) decode(path string, node ast.Node, earlier []Rule) (Rule, error) {
	var rule Rule
	if err := yaml.NodeToValue(node, &rule, yaml.Strict()); err != nil {
		return rule, located(path, err)
	}
	sameID := func(r Rule) bool { return r.ID == rule.ID }
	if i := s.placeOf(rule.ID); i >= 0 {
		rule = s.rule(i).load().Rule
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
		line := lineOf(node, fault.field)
		return rule, fmt.Errorf("%s:%d: rule %q: %s: %w", path, line, rule.ID, fault.field, fault.err)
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
