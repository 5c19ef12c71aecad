package files

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/events"
)

var (
	headerNoise = strings.NewReplacer(`"`, "", " ", "", "\u00a0", "")
	// headerCase restores the spelling that gcloud's own CSV and spreadsheets lose.
	headerCase = strings.NewReplacer("_payload", "Payload", "payload", "Payload", "log_name", "logName", "logname", "logName",
		"insert_id", "insertId", "insertid", "insertId", "jobid", "job_id", "jobname", "job_name", "projectid", "project_id", "stepid", "step_id")
)

func columnPath(header string) string {
	return headerCase.Replace(strings.ToLower(headerNoise.Replace(header)))
}

// csvSeparator reports whether the line is the header of a table of log entries, and what separates its columns.
func csvSeparator(line []byte) (comma rune, ok bool) {
	const longestHeader = 64 << 10
	for _, comma := range ",;\t|" {
		table := csv.NewReader(bytes.NewReader(line[:min(len(line), longestHeader)]))
		table.Comma, table.LazyQuotes = comma, true
		headers, _ := table.Read() // without headers there is no table
		var entry events.Entry
		known := 0
		for _, header := range headers {
			if field := entry.Field(columnPath(header)); field != nil {
				*field, known = header, known+1
			}
		}
		if known > 1 {
			return comma, true
		}
	}
	return 0, false
}

func csvParser(comma rune) parser {
	return func(input *bufio.Reader, emit func(record) bool) error {
		// The limit is renewed for each row, so that an unclosed quote cannot take all memory.
		limited := &io.LimitedReader{R: input, N: MaxEntryBytes}
		table := csv.NewReader(limited)
		table.Comma, table.ReuseRecord, table.FieldsPerRecord, table.LazyQuotes = comma, true, -1, true
		headers, err := table.Read()
		if err != nil {
			return err
		}
		if slices.ContainsFunc(headers, func(header string) bool { return strings.Contains(header, "\r") }) {
			return errors.New("its lines end in carriage returns alone: save it as CSV in UTF-8")
		}
		var entry events.Entry
		fields := make([]*string, len(headers))
		for i, header := range headers {
			if fields[i] = entry.Field(columnPath(header)); fields[i] != nil {
				*fields[i] = header
			}
		}
		if !entry.HasText() {
			return errors.New("it has no textPayload or jsonPayload.message column")
		}
		table.LazyQuotes, table.TrimLeadingSpace = false, comma != '\t' && strings.HasPrefix(headers[len(headers)-1], " ")
		return csvRows(table, limited, &entry, fields, emit)
	}
}

func csvRows(table *csv.Reader, limited *io.LimitedReader, entry *events.Entry, fields []*string, emit func(record) bool) error {
	header := *entry
	for short := false; ; {
		limited.N = MaxEntryBytes
		row, err := table.Read()
		switch {
		case limited.N <= 0:
			return errTooLong
		case errors.Is(err, io.EOF) && !short:
			return nil
		case err != nil:
			if _, next := table.Read(); errors.Is(next, io.EOF) {
				return errCutOff
			}
			return fmt.Errorf("it is not valid CSV: %w", err)
		}
		if !slices.ContainsFunc(row, func(cell string) bool { return strings.TrimSpace(cell) != "" && !isCodeFence(cell) }) {
			continue
		}
		*entry, short = events.Entry{}, len(row) < len(fields)
		for i, cell := range row[:min(len(row), len(fields))] {
			if fields[i] != nil && cell != "" {
				*fields[i] = cell
			}
		}
		if *entry != header && !emit(recordOf(entry)) {
			return nil
		}
	}
}
