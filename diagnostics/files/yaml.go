package files

import (
	"bufio"
	"bytes"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/events"
)

// A yamlReader reads the block-style documents that gcloud prints, a line at a time.
// A general parser builds a tree of each, and takes minutes over a large export.
type yamlReader struct {
	entry   events.Entry
	path    []byte
	strings stringCache
	// parents are the open mappings.
	parents []yamlParent
	// The value in hand runs on over lines that are indented further than its key. field is nil if it is unwanted.
	inValue bool
	indent  int
	field   *string
	value   []string
}

type yamlParent struct{ indent, pathLength int }

// parseYAML is the parser for gcloud's YAML, in which each document is an entry.
// The error is errCutOff if the last entry looks incomplete, and errTooLong for one over MaxEntryBytes.
func parseYAML(input *bufio.Reader, emit func(record) bool) error {
	var y yamlReader
	scanner := lineScanner(input)
	wasTimed, size := false, 0
	for scanner.Scan() {
		line := scanner.Bytes()
		if !bytes.HasPrefix(line, []byte("---")) {
			if size += len(line) + 1; size > MaxEntryBytes {
				return errTooLong
			}
			y.read(line)
			continue
		}
		y.endValue()
		if y.entry != (events.Entry{}) {
			if wasTimed = *y.entry.Field("timestamp") != ""; !emit(recordOf(&y.entry)) {
				return nil
			}
		}
		y.entry, size = events.Entry{}, 0
	}
	y.endValue()
	if y.entry == (events.Entry{}) {
		return scanError(scanner)
	}
	// The timestamp is an entry's last key.
	last := recordOf(&y.entry)
	if last.line.Time.IsZero() && scanner.Err() == nil && (wasTimed || !y.entry.HasText()) {
		return errCutOff
	}
	emit(last)
	return scanError(scanner)
}

// read takes a document's next line, which continues the present value, opens a mapping or starts a new value.
func (y *yamlReader) read(line []byte) {
	indent := 0
	for indent < len(line) && line[indent] == ' ' {
		indent++
	}
	if y.inValue && (indent > y.indent || indent == len(line)) {
		if y.field != nil {
			y.value = append(y.value, string(line))
		}
		return
	}
	y.endValue()
	text := bytes.TrimRight(line[indent:], " \t")
	if len(text) == 0 || text[0] == '#' {
		return
	}
	for len(y.parents) > 0 && y.parents[len(y.parents)-1].indent >= indent {
		y.parents = y.parents[:len(y.parents)-1]
	}
	if len(y.parents) == 0 {
		y.path = y.path[:0]
	} else {
		y.path = append(y.path[:y.parents[len(y.parents)-1].pathLength], '.')
	}
	key, value, hasValue := bytes.Cut(text, []byte(": "))
	if !hasValue && text[0] != '-' && text[len(text)-1] == ':' {
		y.path = append(y.path, text[:len(text)-1]...)
		y.parents = append(y.parents, yamlParent{indent, len(y.path)})
		return
	}
	y.path = append(y.path, key...)
	y.inValue, y.indent = true, indent
	if y.field = y.entry.Field(string(y.path)); y.field != nil {
		y.value = append(y.value[:0], y.strings.of(bytes.TrimLeft(value, " ")))
	}
}

// endValue ends the present value, and stores it in its field of the entry if it has one.
func (y *yamlReader) endValue() {
	if y.field != nil {
		*y.field = yamlScalar(y.value, y.indent)
	}
	y.inValue, y.field = false, nil
}

// yamlScalar decodes a value from its lines. The first is what follows the key.
func yamlScalar(lines []string, keyIndent int) string {
	switch first := lines[0]; {
	case first == "" || first == "null":
		return ""
	case first[0] == '|' || first[0] == '>':
		return yamlBlock(first, lines[1:], keyIndent)
	case first[0] == '\'':
		return strings.ReplaceAll(strings.TrimSuffix(yamlFold(lines, false)[1:], "'"), "''", "'")
	case first[0] == '"':
		return yamlUnescape(strings.TrimSuffix(yamlFold(lines, true)[1:], `"`))
	}
	return yamlFold(lines, false)
}

// yamlBlock joins the lines of a block scalar without their indentation. header is the "|" or ">" with any indicators.
func yamlBlock(header string, lines []string, keyIndent int) string {
	indent := -1
	if i := strings.IndexAny(header, "123456789"); i >= 0 {
		indent = keyIndent + int(header[i]-'0')
	}
	for i, line := range lines {
		text := strings.TrimLeft(line, " ")
		if indent < 0 && text != "" {
			indent = len(line) - len(text)
		}
		lines[i] = line[min(max(indent, 0), len(line)-len(text)):]
	}
	return strings.Join(lines, "\n")
}

// yamlFold undoes wrapping: a line break is a space, and an empty line a line break.
func yamlFold(lines []string, hasEscapes bool) string {
	if len(lines) == 1 {
		return lines[0]
	}
	var folded strings.Builder
	between := ""
	for _, line := range lines {
		if line = strings.Trim(line, " \t"); line == "" {
			between = strings.TrimPrefix(between, " ") + "\n"
			continue
		}
		folded.WriteString(between)
		between = " "
		escapesBreak := hasEscapes && (len(line)-len(strings.TrimRight(line, `\`)))%2 == 1
		if escapesBreak {
			line, between = line[:len(line)-1], ""
		}
		folded.WriteString(line)
	}
	return folded.String()
}

// yamlEscapes are those that Go lacks.
var yamlEscapes = map[byte]string{
	' ': " ",
	'/': "/",
	'0': "\x00",
	'e': "\x1b",
	'_': "\u00a0",
	'N': "\u0085",
	'L': "\u2028",
	'P': "\u2029",
}

// yamlUnescape decodes the escapes of a double-quoted scalar. It keeps an unknown escape as it is.
func yamlUnescape(text string) string {
	var out strings.Builder
	for {
		i := strings.IndexByte(text, '\\')
		if i < 0 || i == len(text)-1 {
			return out.String() + text
		}
		out.WriteString(text[:i])
		if meaning, ok := yamlEscapes[text[i+1]]; ok {
			out.WriteString(meaning)
			text = text[i+2:]
		} else if character, _, rest, err := strconv.UnquoteChar(text[i:], '"'); err == nil {
			out.WriteRune(character)
			text = rest
		} else {
			out.WriteByte('\\')
			text = text[i+1:]
		}
	}
}
