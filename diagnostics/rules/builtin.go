package rules

import (
	"embed"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"
)

// Parsing all the built-in YAML would take longer than a whole diagnosis. So start-up only skims each rule for
// the fields of a compiledRule, and the YAML library parses a rule when it first comes close to firing.
// A test checks that the two agree on every rule.
//
//go:embed builtin
var builtinFiles embed.FS

// skimBuiltin returns the rules in the topic folders, then the general ones, which lose ties to them.
func skimBuiltin() ([]*compiledRule, error) {
	topics, _ := fs.Glob(builtinFiles, "builtin/*/*.yaml") // it fails only for a malformed pattern
	general, _ := fs.Glob(builtinFiles, "builtin/*.yaml")
	var all []*compiledRule
	for _, file := range slices.Concat(topics, general) {
		data, err := builtinFiles.ReadFile(file)
		if err != nil {
			return nil, err
		}
		for source := range entries(string(data)) {
			all = append(all, skim(file, source))
		}
	}
	return all, nil
}

// entries yields the text of each rule in a file.
func entries(text string) iter.Seq[string] {
	const start = "- id: "
	return func(yield func(string) bool) {
		for text != "" {
			end := len(text)
			if next := strings.Index(text, "\n"+start); next >= 0 {
				end = next + 1
			}
			if strings.HasPrefix(text, start) && !yield(text[:end]) {
				return
			}
			text = text[end:]
		}
	}
}

// fields yields each key of a rule, with the text from its colon to the next key or comment.
func fields(source string) iter.Seq2[string, string] {
	return func(yield func(key, value string) bool) {
		for source != "" {
			end := 0
			for line := range strings.Lines(source) {
				continues := strings.HasPrefix(line, "   ") || strings.HasPrefix(line, "  - ") || line == "\n"
				if end > 0 && !continues {
					break
				}
				end += len(line)
			}
			key, value, _ := strings.Cut(source[:end], ":")
			if !yield(strings.TrimLeft(key, "- "), strings.TrimSpace(value)) {
				return
			}
			source = source[end:]
		}
	}
}

func skim(file, source string) *compiledRule {
	rule := &compiledRule{file: file, source: source, role: Cause}
	for key, value := range fields(source) {
		switch key {
		case "title": // the conditions come before it
			return rule
		case "id":
			rule.id = scalar(value)
		case "role":
			rule.role = Role(scalar(value))
		case "match":
			rule.match = patterns(scalar(value))
		case "exception":
			rule.exceptions = list(value)
		case "code":
			rule.codes = list(value)
		case "status":
			rule.statuses = list(value)
		case "service":
			rule.services = list(value)
		case "thrown_by":
			rule.throwers = list(value)
		}
	}
	return rule
}

// scalar reads a block, a single-quoted line or a plain one.
func scalar(value string) string {
	switch {
	case strings.HasPrefix(value, "|"):
		_, block, _ := strings.Cut(value, "\n")
		return block
	case strings.HasPrefix(value, "'"):
		return strings.ReplaceAll(value[1:max(strings.LastIndexByte(value, '\''), 1)], "''", "'")
	}
	plain, _, _ := strings.Cut(value, " #")
	return strings.TrimSpace(plain)
}

// list reads [a, b].
func list(value string) []string {
	items, _, _ := strings.Cut(value, "]")
	return strings.FieldsFunc(items, func(r rune) bool { return strings.ContainsRune("[, '\"\n", r) })
}

func parseBuiltin(file, source string) (Rule, error) {
	var parsed []Rule
	if err := yaml.UnmarshalWithOptions([]byte(source), &parsed, yaml.Strict()); err != nil {
		first, _, _ := strings.Cut(source, "\n")
		return Rule{}, fmt.Errorf("parsing %q in %s: %w", first, file, err)
	}
	shipped := &parsed[0]
	shipped.File, shipped.builtin = file, shipped
	shipped.fillDefaults()
	return *shipped, nil
}
