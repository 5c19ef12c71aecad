package events

import (
	"cmp"
	"strings"
)

// A position is a line's place in its log.
type position struct {
	// nanos is 0 without a timestamp.
	nanos int64
	// sequence is the counter that ends an insert id, if there is one. It orders lines with equal timestamps.
	sequence int64
	arrival  int64
}

// An order learns whether lines arrive oldest or newest first, which settles the remaining ties.
type order struct {
	previous position
	// trend is negative if time has mostly run backwards.
	trend int
}

// place gives the next line its position, and learns from its time.
func (o *order) place(line Line) position {
	p := position{sequence: sequenceOf(line.InsertID), arrival: o.previous.arrival + 1}
	if !line.Time.IsZero() {
		p.nanos = line.Time.UnixNano()
	}
	if p.nanos != 0 && o.previous.nanos != 0 {
		const memory = 4 // small, so that a source in the other order turns the trend at once
		o.trend = min(max(o.trend+cmp.Compare(p.nanos, o.previous.nanos), -memory), memory)
	}
	o.previous = p
	return p
}

func (o order) compare(a, b position) int {
	switch {
	case a.nanos != b.nanos:
		return cmp.Compare(a.nanos, b.nanos)
	case a.sequence != b.sequence:
		return cmp.Compare(a.sequence, b.sequence)
	case o.trend < 0 && a.nanos != 0:
		return cmp.Compare(b.arrival, a.arrival)
	}
	return cmp.Compare(a.arrival, b.arrival)
}

// sequenceOf returns the number after an insert id's last colon, or 0.
func sequenceOf(insertID string) (sequence int64) {
	for _, c := range []byte(insertID[strings.LastIndexByte(insertID, ':')+1:]) {
		if !isDigit(c) {
			return 0
		}
		sequence = sequence*10 + int64(c-'0')
	}
	return sequence
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
