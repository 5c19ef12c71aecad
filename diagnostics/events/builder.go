// Package events turns log lines into events: it joins split lines and folds repeats.
// It is the one way in for log text, and its memory is bounded however much is added.
package events

import (
	"cmp"
	"hash/maphash"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/dustin/go-humanize"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// MaxTextBytes is the length of an event's text. A longer one loses its middle, and says so.
const MaxTextBytes = 64 << 10

const jobMessageLog = "job-message"

// A Line is one log entry, or one line of pasted text.
type Line struct {
	// Log is the short log name, or "" for pasted text.
	Log                                  string
	Severity                             diagnostics.Severity
	Time                                 time.Time
	Text, Step, Worker, Logger, InsertID string
	// Count and Last are set only on a line that was saved from an event. It is joined with no other.
	Count int
	Last  time.Time
}

// A Builder collects one job's lines, oldest or newest first. It is not safe for concurrent use.
type Builder struct {
	seed maphash.Seed
	// Job messages are remembered apart, since their second copy may come a whole export later.
	seenMessages, seenEntries recent
	order                     order
	unjoined                  []entry
	unjoinedBytes             int
	folded                    folder
	// latest is the last snapshot, until more is added.
	latest *folder
}

// An entry is an event, with its place in the log.
type entry struct {
	diagnostics.Event
	position position
}

// NewBuilder returns an empty Builder.
func NewBuilder() *Builder {
	return &Builder{seed: maphash.MakeSeed()}
}

// terminalCodes set colors, links and titles, and the character set.
var terminalCodes = lazyregexp.New(`\x1b(?:\[[0-9;:?]*[A-Za-z]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\([A-Z0-9])`)

// WithoutColor removes the codes with which programs color their output.
func WithoutColor(text string) string {
	if strings.IndexByte(text, 0x1b) < 0 {
		return text
	}
	return terminalCodes.ReplaceAllString(text, "")
}

// Add takes a line. One that was added before, as a job message or under its insert id, is ignored.
func (b *Builder) Add(line Line) {
	text := strings.TrimRight(line.Text, " \t\r\n")
	if b.isDuplicate(line, text) {
		return
	}
	b.latest = nil
	e := entry{position: b.order.place(line), Event: diagnostics.Event{
		Log: line.Log, Severity: line.Severity, Text: bounded(WithoutColor(text)),
		Step: boundedName(line.Step), Worker: boundedName(line.Worker), Logger: boundedName(line.Logger),
		First: line.Time, Last: cmp.Or(line.Last, line.Time), Count: max(line.Count, 1),
	}}
	if line.Count == 0 && comesLineByLine(line.Log) && !strings.Contains(text, "\n") {
		b.hold(e)
	} else {
		b.folded.add(e, b.order)
	}
}

// Events returns what was added so far, in the order in which each event first happened.
func (b *Builder) Events() (events []diagnostics.Event) {
	for _, e := range b.snapshot().entries(b.order) {
		e.Text = strings.ToValidUTF8(strings.ReplaceAll(e.Text, "\r\n", "\n"), "\uFFFD")
		events = append(events, e.Event)
	}
	return events
}

// ShareWith lowers the limits, so that this many builders together need little more memory than a few.
func (b *Builder) ShareWith(builders int) {
	const few, maxHalvings = 16, 5
	halvings := min(bits.Len(uint(builders/few)), maxHalvings)
	if halvings <= b.folded.halvings {
		return
	}
	b.folded.halvings, b.latest = halvings, nil
	b.release()
	b.unjoined = slices.Clone(b.unjoined) // to free its capacity
	for rank := range ranks {
		for origin := range origins {
			b.folded.prune(&b.folded.pools[rank][origin], b.order)
		}
	}
}

// Gaps says how many errors were left out to stay within bounds, if any were.
func (b *Builder) Gaps() []diagnostics.Gap {
	dropped := b.snapshot().droppedErrors
	if dropped == 0 {
		return nil
	}
	return []diagnostics.Gap{{
		Source: humanize.Comma(int64(dropped)) + " of the job's errors",
		Reason: "of so many different ones, only the first, the last and one of each kind are kept",
	}}
}

// snapshot folds the unjoined lines into a copy, since the rest of their trace may still come.
func (b *Builder) snapshot() *folder {
	if b.latest == nil {
		b.latest = b.folded.clone()
		for block := range blocks(slices.Clone(b.unjoined), b.order) {
			b.latest.add(b.join(block), b.order)
		}
	}
	return b.latest
}

// bounded cuts the middle out of a text that is longer than MaxTextBytes.
func bounded(text string) string {
	if len(text) <= MaxTextBytes {
		return text
	}
	const kept = MaxTextBytes/2 - 64 // at each end, leaving room for the notice
	head, tail := withoutLastValue(text[:kept]), text[len(text)-kept:]
	tail = strings.ToValidUTF8(strings.TrimLeftFunc(tail[:longestValue], isPartOfValue)+tail[longestValue:], "")
	return head + "\n[… " + strconv.Itoa(len(text)-len(head)-len(tail)) + " bytes cut …]\n" + tail
}

// boundedName keeps names small, since the limits count only an event's text.
func boundedName(name string) string {
	const longest = 2 << 10
	if len(name) <= longest {
		return name
	}
	return withoutLastValue(name[:longest]) + "…"
}

// A cut moves up to this many bytes to fall between two values, since half a secret is not recognised.
const longestValue = 512

func withoutLastValue(text string) string {
	last := len(text) - longestValue
	return strings.ToValidUTF8(text[:last]+strings.TrimRightFunc(text[last:], isPartOfValue), "")
}

func isPartOfValue(r rune) bool { return !unicode.IsSpace(r) && r != ',' }

func (b *Builder) isDuplicate(line Line, text string) bool {
	switch {
	case line.Time.IsZero():
		return false
	case line.Log == jobMessageLog: // the two APIs differ in ids and in precision
		return b.seenMessages.add(maphash.String(b.seed, text) ^ uint64(line.Time.UnixMilli()))
	case line.InsertID != "":
		content := maphash.String(b.seed, line.InsertID) ^ 31*maphash.String(b.seed, text)
		return b.seenEntries.add(content ^ uint64(line.Time.UnixNano()))
	}
	return false
}

// recent is a set that forgets its oldest members.
type recent struct{ young, old map[uint64]struct{} }

// add reports whether the member was there already.
func (r *recent) add(member uint64) bool {
	const generation = 1 << 14
	if _, ok := r.old[member]; ok {
		return true
	}
	if r.young == nil {
		r.young = map[uint64]struct{}{}
	}
	before := len(r.young)
	if r.young[member] = struct{}{}; len(r.young) == before {
		return true
	}
	if len(r.young) == generation {
		r.young, r.old = r.old, r.young
		clear(r.young)
	}
	return false
}
