// Package files reads evidence from log exports, pasted text and saved folders, and saves it.
package files

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	// MaxEntryBytes is the size of one entry or line. Cloud Logging's own limit is 256 KB.
	MaxEntryBytes = 8 << 20
	// MaxJobs is how many jobs one export may hold.
	MaxJobs = 1000

	bufferBytes = 512 << 10
)

var (
	errEmpty   = errors.New("it is empty")
	errNoText  = errors.New("its entries have no textPayload or jsonPayload.message: export whole entries")
	errCutOff  = errors.New("it is cut off")
	errTooLong = fmt.Errorf("an entry or line is longer than %d MB", MaxEntryBytes>>20)
)

// A Reader turns files into evidence, one for each job in them.
type Reader struct {
	Redactor *redact.Redactor
	// Now is the capture time of evidence that does not state its own.
	Now time.Time
	// Progress, if set, is told now and then how many entries were read.
	Progress func(entries int)
}

// Read reads a log export in any of its formats, or plain text, gzipped or not. The name is for messages.
// Input that is damaged part of the way through gives the evidence up to there, with a Gap.
func (r Reader) Read(ctx context.Context, name string, input io.Reader) ([]diagnostics.Evidence, error) {
	c := newCollector(r)
	if err := c.read(ctx, name, input); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	return c.evidence(), nil
}

// A record is what a parser makes of an entry or a line.
type record struct {
	job     diagnostics.JobRef
	jobName string
	line    events.Line
	// localTime is set if the line's time has no known zone, and so is good only for ordering.
	localTime bool
	// badTime is a timestamp that could not be read.
	badTime string
	// afterDamage is set on the first record after an entry that was skipped.
	afterDamage bool
}

func recordOf(entry *events.Entry) record {
	r := record{line: entry.Line()}
	r.job, r.jobName = entry.Job()
	if r.line.Time.IsZero() {
		r.badTime = *entry.Field("timestamp")
	}
	return r
}

// A parser passes on each record of its input, until emit returns false.
type parser func(input *bufio.Reader, emit func(record) bool) error

// utf8Reader buffers the input, drops any byte order mark, and converts UTF-16 that has one to UTF-8.
func utf8Reader(input io.Reader) *bufio.Reader {
	return bufio.NewReaderSize(transform.NewReader(input, unicode.BOMOverride(transform.Nop)), bufferBytes)
}

var (
	yamlStart = lazyregexp.New(
		`^(?:---\s+)?(?:errorGroups|httpRequest|id|insertId|jsonPayload|labels|` +
			`logName|protoPayload|severity|textPayload):\s`,
	)
	yamlEntry = lazyregexp.New(`[\r\n](?:logName|messageText|textPayload|jsonPayload|protoPayload):`)
	noEntries = lazyregexp.New(`^(?:\[\s*\]|\{\s*(?:"\w+":\s*\[\s*\]\s*)?\}|---)?$`)
)

// chooseParser picks the parser that fits the start of the input, and skips a title or a shell prompt above a YAML or
// CSV export. It fails for input that is empty (errEmpty), is not text, or only describes a job.
func chooseParser(input *bufio.Reader) (parser, error) {
	const zipMagic, sniffedBytes = "PK\x03\x04", 512
	head, err := input.Peek(bufferBytes)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case noEntries.Match(bytes.TrimSpace(head)):
		return nil, errEmpty
	case bytes.HasPrefix(head, []byte(zipMagic)):
		return nil, errors.New("it is a zip file or a spreadsheet: unpack it, or save it as CSV")
	case bytes.IndexByte(head[:min(len(head), sniffedBytes)], 0) >= 0:
		return nil, errors.New("it is not text in UTF-8, or in UTF-16 with a byte order mark")
	case describesJob(head):
		return nil, fmt.Errorf("it describes a job, but holds no logs: "+
			"put it in a folder as %s, beside %s, and name the folder", jobFile, logsFile)
	}
	const maxTitleLines = 5
	rest := head
	for range maxTitleLines {
		rest = bytes.TrimLeft(rest, " \t\r\n")
		line, after, _ := bytes.Cut(rest, []byte("\n"))
		var parse parser
		if startsJSONExport(rest) {
			return parseJSON, nil
		} else if yamlStart.Match(rest) && yamlEntry.Match(rest) {
			parse = parseYAML
		} else if comma, ok := csvSeparator(line); ok {
			parse = csvParser(comma)
		}
		if parse != nil {
			_, err := input.Discard(len(head) - len(rest))
			return parse, err
		}
		rest = after
	}
	if laterEntry.Match(head) { // the start is cut off, or is text
		return parseJSON, nil
	}
	return parseText, nil
}

func describesJob(head []byte) bool {
	var job struct{ CurrentState string }
	return json.Unmarshal(head, &job) == nil && strings.HasPrefix(job.CurrentState, "JOB_STATE_")
}

// lineScanner returns a scanner of lines that end in LF, CRLF or CR alone, each of up to MaxEntryBytes.
func lineScanner(input io.Reader) *bufio.Scanner {
	scanner := bufio.NewScanner(input)
	scanner.Buffer(make([]byte, 64<<10), MaxEntryBytes)
	scanner.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		advance, line, err := bufio.ScanLines(data, atEOF)
		if line == nil {
			line = data
		}
		if i := bytes.IndexByte(line, '\r'); i >= 0 && i < len(line)-1 {
			return i + 1, line[:i], nil
		}
		if advance == 0 {
			return 0, nil, err
		}
		return advance, line, err
	})
	return scanner
}

func scanError(scanner *bufio.Scanner) error {
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return errTooLong
	}
	return scanner.Err()
}

// A stringCache saves allocating the values that nearly every entry repeats, such as the job's id.
type stringCache [256]string

// of returns value as a string, without allocating if the slot that it hashes to holds it already.
func (c *stringCache) of(value []byte) string {
	if len(value) == 0 {
		return ""
	}
	cached := &c[byte(len(value))*31+value[len(value)-1]+value[0]*7]
	if *cached != string(value) {
		*cached = string(value)
	}
	return *cached
}
