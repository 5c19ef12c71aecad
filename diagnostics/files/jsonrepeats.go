package files

import "bytes"

// repeats remembers the last few "labels" and "resource" objects. They are half of an export's bytes,
// and are the same in most of a job's entries, so comparing one is much faster than walking it.
type repeats struct {
	objects [8]repeatedObject
	oldest  int
	// walking is the one that is being filled in, or nil.
	walking *repeatedObject
}

type repeatedObject struct {
	path, json []byte
	fields     []pathValue
}

type pathValue struct{ path, value string }

// repeatedObject is like object, but takes the fields from w.repeats if the same bytes were walked lately.
func (w *jsonWalker) repeatedObject(i, depth int) (int, error) {
	for n := range w.repeats.objects {
		known := &w.repeats.objects[n]
		if len(known.json) > 0 && bytes.Equal(known.path, w.path) && bytes.HasPrefix(w.data[i:], known.json) {
			entry := &w.entries[len(w.entries)-1]
			for _, field := range known.fields {
				*entry.Field(field.path) = field.value
			}
			return i + len(known.json), nil
		}
	}
	fresh := &w.repeats.objects[w.repeats.oldest]
	w.repeats.oldest = (w.repeats.oldest + 1) % len(w.repeats.objects)
	fresh.path, fresh.json, fresh.fields = append(fresh.path[:0], w.path...), fresh.json[:0], fresh.fields[:0]
	w.repeats.walking = fresh
	end, err := w.object(i, depth)
	if w.repeats.walking = nil; err == nil {
		fresh.json = append(fresh.json, w.data[i:end]...)
	}
	return end, err
}
