package files

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/flowmedic/flowmedic/diagnostics/events"
)

// A jsonWalker picks an entry's fields out of its JSON. It copies and unescapes only those, which makes it
// faster than jsontext's decoder, and it puts up with the mistakes in JSON that was pasted or edited.
type jsonWalker struct {
	data, path, scratch []byte
	strings             stringCache
	repeats             repeats
	// entries has the entry that was walked or, if that was a page, the page's.
	entries []events.Entry
}

const maxJSONDepth = 100

// walk reads the object at the start of data, and returns its size.
func (w *jsonWalker) walk(data []byte) (int, error) {
	w.data, w.path, w.entries = data, w.path[:0], append(w.entries[:0], events.Entry{})
	size, err := w.object(0, 0)
	if len(w.entries) > 1 {
		w.entries = w.entries[1:]
	}
	return size, err
}

// walkedNonEntry reports whether the last object walked was no log entry, but other JSON that a program printed.
func (w *jsonWalker) walkedNonEntry() bool {
	return len(w.entries) == 1 && !w.entries[0].IsLogEntry() && !w.entries[0].HasText()
}

// object reads the object that opens at offset i, and returns the offset after it.
// The error is errCutOff if the data ends first, and otherwise errMalformed.
func (w *jsonWalker) object(i, depth int) (int, error) {
	parent := len(w.path)
	for i++; ; {
		if i = skipSpace(w.data, i); i == len(w.data) {
			return 0, errCutOff
		}
		switch w.data[i] {
		case '}':
			w.path = w.path[:parent]
			return i + 1, nil
		case ',':
			i++
			continue
		case '"':
		default:
			return 0, errMalformed
		}
		end := stringEnd(w.data, i)
		colon := skipSpace(w.data, end)
		if colon == len(w.data) {
			return 0, errCutOff
		}
		if w.data[colon] != ':' {
			return 0, errMalformed
		}
		if key := w.data[i+1 : end-1]; parent > 0 {
			w.path = append(append(w.path[:parent], '.'), key...)
		} else {
			w.path = appendEntryKey(w.path[:0], key)
		}
		var err error
		if i, err = w.value(skipSpace(w.data, colon+1), depth+1); err != nil {
			return 0, err
		}
	}
}

// value reads the value at offset i, and returns like object.
// It stores a string in the entry's field at w.path, if there is one.
func (w *jsonWalker) value(i, depth int) (int, error) {
	if i == len(w.data) {
		return 0, errCutOff
	}
	if depth > maxJSONDepth {
		return 0, errMalformed
	}
	switch w.data[i] {
	case '{':
		if depth == 1 && (string(w.path) == "labels" || string(w.path) == "resource") {
			return w.repeatedObject(i, depth)
		}
		return w.object(i, depth)
	case '[':
		return w.array(i, depth)
	case '"':
		end := stringEnd(w.data, i)
		if end == len(w.data) {
			return 0, errCutOff
		}
		if field := w.entries[len(w.entries)-1].Field(string(w.path)); field != nil {
			*field = w.unquote(w.data[i:end])
			if object := w.repeats.walking; object != nil {
				object.fields = append(object.fields, pathValue{w.strings.of(w.path), *field})
			}
		} else if holdsObject(string(w.path)) {
			w.embeddedObject(w.unquote(w.data[i:end]), depth)
		}
		return end, nil
	}
	size := bytes.IndexAny(w.data[i:], ",}] \t\r\n")
	if size < 0 {
		return 0, errCutOff
	}
	if !jsontext.Value(w.data[i : i+size]).IsValid() {
		return 0, errMalformed
	}
	return i + size, nil
}

// array reads the array that opens at offset i, and returns like object.
// Each element of a page's list starts a new entry.
func (w *jsonWalker) array(i, depth int) (int, error) {
	isPage := depth == 1 && (string(w.path) == "entries" || string(w.path) == "jobMessages")
	if w.path = append(w.path, '['); isPage {
		w.path = w.path[:0]
	}
	for i++; ; {
		switch i = skipSpace(w.data, i); {
		case i == len(w.data):
			return 0, errCutOff
		case w.data[i] == ']':
			return i + 1, nil
		case w.data[i] == ',':
			i++
			continue
		case isPage:
			w.entries = append(w.entries, events.Entry{})
		}
		var err error
		if i, err = w.value(i, depth+1); err != nil {
			return 0, err
		}
	}
}

func (w *jsonWalker) unquote(quoted []byte) string {
	content := quoted[1 : len(quoted)-1]
	if bytes.IndexByte(content, '\\') < 0 {
		return w.strings.of(content)
	}
	var err error
	w.scratch, err = jsontext.AppendUnquote(w.scratch[:0], quoted)
	if err != nil && !jsontext.Value(quoted).IsValid(jsontext.AllowInvalidUTF8(true)) {
		return string(content) // a bad escape is better shown than lost
	}
	return string(w.scratch)
}

// stringEnd returns the offset after the string that opens at i, or len(data).
func stringEnd(data []byte, i int) int {
	for {
		n := bytes.IndexByte(data[i+1:], '"')
		if n < 0 {
			return len(data)
		}
		i += 1 + n
		escape := i
		for data[escape-1] == '\\' {
			escape--
		}
		if (i-escape)%2 == 0 {
			return i + 1
		}
	}
}

// skipSpace returns the first offset from i that holds no white space or control character, or len(data).
func skipSpace(data []byte, i int) int {
	for i < len(data) && data[i] <= ' ' {
		i++
	}
	return i
}
