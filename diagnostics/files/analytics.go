package files

import "github.com/flowmedic/flowmedic/diagnostics/events"

// Log Analytics and BigQuery name an entry's fields in snake case, and may export an object as a string of JSON.

// appendEntryKey appends a LogEntry's own name for one of an export's top-level keys.
func appendEntryKey(path, key []byte) []byte {
	switch string(key) {
	case "log_name":
		return append(path, "logName"...)
	case "insert_id":
		return append(path, "insertId"...)
	case "text_payload":
		return append(path, "textPayload"...)
	case "json_payload":
		return append(path, "jsonPayload"...)
	case "proto_payload":
		return append(path, "protoPayload"...)
	}
	return append(path, key...)
}

// holdsObject reports whether a LogEntry has an object at the path.
func holdsObject(path string) bool {
	switch path {
	case "jsonPayload", "protoPayload", "resource", "resource.labels", "labels":
		return true
	}
	return false
}

// embeddedObject reads the object at the present path from a string of JSON. Other text is ignored.
func (w *jsonWalker) embeddedObject(text string, depth int) {
	outer := w.data
	if w.data = []byte(text); len(text) > 0 && text[0] == '{' {
		_, _ = w.object(0, depth)
	}
	w.data = outer
}

// fillFromCell adds to an entry the object that a table's cell holds.
func (w *jsonWalker) fillFromCell(entry *events.Entry, path, cell string) {
	w.path, w.entries = append(w.path[:0], path...), append(w.entries[:0], *entry)
	w.embeddedObject(cell, 1)
	*entry = w.entries[0]
}
