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
	headerCase = strings.NewReplacer(
		"_payload", "Payload", "payload", "Payload", "log_name", "logName", "logname", "logName",
		"insert_id", "insertId", "insertid", "insertId",
		"jobid", "job_id", "jobname", "job_name", "projectid", "project_id", "stepid", "step_id")
)

// columnPath turns a column's header into the path of a LogEntry's field, such as "jsonPayload.message".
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
		known := slices.DeleteFunc(headers, func(header string) bool {
			return new(events.Entry).Field(columnPath(header)) == nil && columnPath(header) != "jsonPayload"
		})
		if len(known) > 1 {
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
		rows := &csvRows{table: table, limited: limited}
		if err := rows.setColumns(headers); err != nil {
			return err
		}
		table.LazyQuotes = false
		table.TrimLeadingSpace = comma != '\t' && strings.HasPrefix(headers[len(headers)-1], " ")
		return rows.read(emit)
	}
}

// csvRows reads the rows below a table's header.
type csvRows struct {
	table   *csv.Reader
	limited *io.LimitedReader
	// header is the entry that the header row makes, should it be repeated.
	entry, header events.Entry
	columns       []csvColumn
	walker        jsonWalker
}

// A csvColumn fills a field of the entry, or holds the JSON object at a path, or does not matter.
type csvColumn struct {
	field      *string
	objectPath string
}

// setColumns maps each header to a field of the entry. It fails if no column can hold an entry's text.
func (r *csvRows) setColumns(headers []string) error {
	for _, header := range headers {
		path := columnPath(header)
		column := csvColumn{field: r.entry.Field(path)}
		if holdsObject(path) {
			column.objectPath = path
		}
		r.columns = append(r.columns, column)
	}
	r.fill(headers)
	if r.header = r.entry; !r.header.HasText() && !slices.Contains(r.columns, csvColumn{objectPath: "jsonPayload"}) {
		return errors.New("it has no textPayload or jsonPayload.message column")
	}
	return nil
}

// fill replaces r.entry with the entry that a row holds.
func (r *csvRows) fill(row []string) {
	r.entry = events.Entry{}
	for i, cell := range row[:min(len(row), len(r.columns))] {
		switch column := r.columns[i]; {
		case cell == "":
		case column.field != nil:
			*column.field = cell
		case column.objectPath != "":
			r.walker.fillFromCell(&r.entry, column.objectPath, cell)
		}
	}
}

// read emits a record for each row, but for blank rows and repeated headers.
// The error is errCutOff if the last row is short or invalid, and errTooLong for a row that reaches MaxEntryBytes.
func (r *csvRows) read(emit func(record) bool) error {
	hasContent := func(cell string) bool { return strings.TrimSpace(cell) != "" && !isCodeFence(cell) }
	for wasShort := false; ; {
		r.limited.N = MaxEntryBytes
		row, err := r.table.Read()
		switch {
		case r.limited.N <= 0:
			return errTooLong
		case errors.Is(err, io.EOF) && !wasShort:
			return nil
		case err != nil:
			if _, next := r.table.Read(); errors.Is(next, io.EOF) {
				return errCutOff
			}
			return fmt.Errorf("it is not valid CSV: %w", err)
		case !slices.ContainsFunc(row, hasContent):
			continue
		}
		wasShort = len(row) < len(r.columns)
		if r.fill(row); r.entry != r.header && !emit(recordOf(&r.entry)) {
			return nil
		}
	}
}
