package events

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// A pool that passes twice its limits is cut back to them.
const (
	poolEvents = 300
	poolBytes  = 1 << 20
)

// Events compete for room only with others of their rank and origin, so that no flood can push out a rarer kind.
const (
	errorRank = iota
	warningRank
	troubleRank // below warning level, but worded like an error
	routineRank
	ranks
)

const (
	fromService = iota
	fromLauncher
	fromWorkers
	origins
)

// A folder counts repeats, and keeps a bounded choice of distinct events.
type folder struct {
	byKey         map[uint64]*foldedEntry
	pools         [ranks][origins]pool
	droppedErrors int
	// halvings is how often the limits were halved.
	halvings int
}

type foldedEntry struct {
	entry
	key uint64
	// likeness is zero until it is needed.
	likeness likeness
}

type pool struct {
	entries []*foldedEntry
	bytes   int
}

func (f *folder) add(e entry, order order) {
	if e.Text == "" {
		return
	}
	key := repeatKey(&e.Event)
	if known, ok := f.byKey[key]; ok {
		if order.compare(e.position, known.position) < 0 {
			known.entry, e = e, known.entry
		}
		addRepeat(&known.Event, e.Event)
		return
	}
	f.prune(f.insert(&foldedEntry{entry: e, key: key}), order)
}

func addRepeat(first *diagnostics.Event, repeat diagnostics.Event) {
	first.Count += repeat.Count
	if repeat.Last.After(first.Last) {
		first.Last = repeat.Last
	}
}

func (f *folder) insert(e *foldedEntry) *pool {
	if f.byKey == nil {
		f.byKey = map[uint64]*foldedEntry{}
	}
	f.byKey[e.key] = e
	p := &f.pools[rankOf(&e.Event)][originOf(e.Log)]
	p.entries, p.bytes = append(p.entries, e), p.bytes+len(e.Text)
	return p
}

// prune gives a third of the room each to the first events, the last, and those between that are unlike any kept.
func (f *folder) prune(p *pool, order order) {
	maxEvents, maxBytes := poolEvents>>f.halvings, poolBytes>>f.halvings
	all := p.entries
	if len(all) <= 2*maxEvents && p.bytes <= 2*maxBytes {
		return
	}
	slices.SortFunc(all, func(a, b *foldedEntry) int { return order.compare(a.position, b.position) })
	keep, known := make([]bool, len(all)), make(map[uint64]bool, 2*maxEvents)
	var count, bytes int
	choose := func(from, step int, wanted func(likeness) bool) {
		for i := from; i >= 0 && i < len(all) && count < maxEvents/3 && bytes < maxBytes/3; i += step {
			e := all[i]
			if e.likeness == (likeness{}) {
				e.likeness = likenessOf(e.Text)
			}
			if !keep[i] && wanted(e.likeness) {
				keep[i], known[e.likeness.exceptions], known[e.likeness.shape] = true, true, true
				count, bytes = count+1, bytes+len(e.Text)
			}
		}
	}
	choose(0, 1, func(likeness) bool { return true })
	count, bytes = 0, 0
	choose(len(all)-1, -1, func(likeness) bool { return true })
	count, bytes = 0, 0
	choose(0, 1, func(l likeness) bool { return !known[l.exceptions] })
	choose(0, 1, func(l likeness) bool { return !known[l.shape] })
	*p = pool{entries: make([]*foldedEntry, 0, len(all))}
	for i, e := range all {
		if keep[i] {
			p.entries, p.bytes = append(p.entries, e), p.bytes+len(e.Text)
			continue
		}
		delete(f.byKey, e.key)
		// A paste and a launcher give their errors no level.
		if e.Severity >= diagnostics.Error || (e.Log == "" || e.Log == "launcher") && SoundsLikeTrouble(e.Text) {
			f.droppedErrors += e.Count
		}
	}
}

func (f *folder) clone() *folder {
	clone := &folder{halvings: f.halvings, droppedErrors: f.droppedErrors}
	for _, e := range f.byKey {
		clone.insert(new(*e))
	}
	return clone
}

func (f *folder) entries(order order) []*foldedEntry {
	all := make([]*foldedEntry, 0, len(f.byKey))
	for _, e := range f.byKey {
		all = append(all, e)
	}
	slices.SortFunc(all, func(a, b *foldedEntry) int { return order.compare(a.position, b.position) })
	return all
}

func rankOf(e *diagnostics.Event) int {
	switch {
	case e.Severity >= diagnostics.Error:
		return errorRank
	case e.Severity >= diagnostics.Warning:
		return warningRank
	case SoundsLikeTrouble(e.Text):
		return troubleRank
	}
	return routineRank
}

// troubleStems leave out a first letter that may be a capital.
var troubleStems = []string{
	"rror", "ERROR", "xception", "raceback", "ailed", "ailure", "FAILED", "atal", "FATAL", "panic", "enied",
	"nable to", "annot ", "ould not", "ot found", "o such ", "nvalid", "imed out", "imeout", "xceeded", "illed",
	"ut of memory", "o space", "efused", "not defined", "ongoing",
}

// SoundsLikeTrouble reports whether a text is worded like an error, whatever its level.
func SoundsLikeTrouble(text string) bool {
	return slices.ContainsFunc(troubleStems, func(stem string) bool { return strings.Contains(text, stem) })
}

func originOf(log string) int {
	switch log {
	case jobMessageLog, "audit":
		return fromService
	case "launcher":
		return fromLauncher
	}
	return fromWorkers
}
