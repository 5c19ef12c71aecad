package rules

import (
	"bytes"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/flowmedic/flowmedic/diagnostics/trace"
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
	var data bytes.Buffer // one for all files, as only a little of each is kept
	for _, name := range slices.Concat(topics, general) {
		file, err := builtinFiles.Open(name)
		if err != nil {
			return nil, err
		}
		data.Reset()
		if _, err := data.ReadFrom(file); err != nil {
			return nil, err
		}
		for span := range entries(data.Bytes()) {
			conditions, _, _ := bytes.Cut(data.Bytes()[span.Start:span.End], []byte("\n  title:"))
			rule := skim(string(conditions))
			rule.file, rule.span = name, span
			all = append(all, rule)
		}
	}
	return all, nil
}

// entries yields the place of each rule in a file.
func entries(data []byte) iter.Seq[trace.Span] {
	separator := []byte("\n- id: ")
	return func(yield func(trace.Span) bool) {
		for start, end := 0, 0; start < len(data); start = end {
			end = len(data)
			if next := bytes.Index(data[start:], separator); next >= 0 {
				end = start + next + 1
			}
			if bytes.HasPrefix(data[start:], separator[1:]) && !yield(trace.Span{Start: start, End: end}) {
				return
			}
		}
	}
}

// source is a built-in rule's YAML.
func (r *compiledRule) source() string {
	text := make([]byte, r.span.End-r.span.Start)
	file, err := builtinFiles.Open(r.file)
	if err == nil {
		_, err = file.(io.ReaderAt).ReadAt(text, int64(r.span.Start))
	}
	if err != nil {
		panic(err) // it was read once already, and is part of the program
	}
	return string(text)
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

func skim(conditions string) *compiledRule {
	rule := &compiledRule{role: Cause}
	for key, value := range fields(conditions) {
		switch key {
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
