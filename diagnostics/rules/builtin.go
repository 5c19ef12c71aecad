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

// An origin is where a built-in rule is in the program's files. A team's rule has the zero origin.
type origin struct {
	file       string
	start, end int32
}

// builtinTable has the rules in the topic folders, then the general ones, which lose ties to them.
func builtinTable() *table {
	t := &table{index: &index{literals: make([]indexed, 0, expectedLiterals)}}
	topics, _ := fs.Glob(builtinFiles, "builtin/*/*.yaml") // it fails only for a malformed pattern
	general, _ := fs.Glob(builtinFiles, "builtin/*.yaml")
	var data bytes.Buffer // one for all files, as only a little of each is kept
	for _, name := range slices.Concat(topics, general) {
		data.Reset()
		file, err := builtinFiles.Open(name)
		if err == nil {
			_, err = data.ReadFrom(file)
		}
		if err != nil {
			panic(err) // it is part of the program
		}
		for span := range entries(data.Bytes()) {
			rule := skim(conditionsOf(data.Bytes()[span.Start:span.End]))
			t.index.add(&rule, len(t.slots))
			from := origin{name, int32(span.Start), int32(span.End)}
			t.slots = append(t.slots, &slot{id: strings.Clone(rule.ID), origin: from})
		}
	}
	return t
}

// conditionsOf returns the part of a rule's YAML that is skimmed.
func conditionsOf(source []byte) string {
	conditions, _, _ := bytes.Cut(source, []byte("\n  title:"))
	return string(conditions)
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

func (o origin) read() []byte {
	text := make([]byte, o.end-o.start)
	file, err := builtinFiles.Open(o.file)
	if err == nil {
		_, err = file.(io.ReaderAt).ReadAt(text, int64(o.start))
	}
	if err != nil {
		panic(err) // it was read once already, and is part of the program
	}
	return text
}

// source is the rule's YAML.
func (o origin) source() string { return string(o.read()) }

func (o origin) conditions() string { return conditionsOf(o.read()) }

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

// skim reads the fields that a compiledRule holds, and leaves the others empty.
func skim(conditions string) Rule {
	rule := Rule{Role: Cause}
	for key, value := range fields(conditions) {
		switch key {
		case "id":
			rule.ID = scalar(value)
		case "role":
			rule.Role = Role(scalar(value))
		case "match":
			rule.Match = scalar(value)
		case "exception":
			rule.Exception = list[string](value)
		case "code":
			rule.Code = list[string](value)
		case "status":
			rule.Status = list[string](value)
		case "service":
			rule.Service = list[string](value)
		case "thrown_by":
			rule.ThrownBy = list[trace.Owner](value)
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
func list[T ~string](value string) (all []T) {
	items, _, _ := strings.Cut(value, "]")
	for item := range strings.FieldsFuncSeq(items, func(r rune) bool { return strings.ContainsRune("[, '\"\n", r) }) {
		all = append(all, T(item))
	}
	return all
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
