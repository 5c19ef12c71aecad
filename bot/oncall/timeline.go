package oncall

import (
	"slices"
	"sort"
	"time"
)

// A stint is one person's time on call, from Start up to but not including End.
type stint struct {
	Start, End time.Time
	Person     string
}

// A timeline is stints in order, none overlapping another.
type timeline []stint

// longestIgnoredGap covers the gap between a shift to 23:59 and one from 00:00.
const longestIgnoredGap = time.Minute

// endOfTime is the End of a stint that never ends.
func endOfTime() time.Time { return time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC) }

// countEnded returns how many stints have ended by a time, which is also the index of the first that has not.
func (t timeline) countEnded(at time.Time) int {
	return sort.Search(len(t), func(i int) bool { return t[i].End.After(at) })
}

// overlay returns the timeline with s in it, and with the stints that s overlaps trimmed or removed.
// It may modify t. A stint of no length changes nothing.
func (t timeline) overlay(s stint) timeline {
	if !s.End.After(s.Start) {
		return t
	}
	first := t.countEnded(s.Start)
	last := sort.Search(len(t), func(i int) bool { return !t[i].Start.Before(s.End) })
	pieces := timeline{s}
	if first < last && t[first].Start.Before(s.Start) {
		pieces = timeline{{t[first].Start, s.Start, t[first].Person}, s}
	}
	if first < last && t[last-1].End.After(s.End) {
		pieces = append(pieces, stint{s.End, t[last-1].End, t[last-1].Person})
	}
	return slices.Replace(t, first, last, pieces...)
}

// merged returns a copy in which gaps up to longestIgnoredGap are closed, and one person's adjacent stints joined.
func (t timeline) merged() timeline {
	var merged timeline
	for _, s := range t {
		if n := len(merged); n > 0 && s.Start.Sub(merged[n-1].End) <= longestIgnoredGap {
			if merged[n-1].Person == s.Person {
				merged[n-1].End = s.End
				continue
			}
			merged[n-1].End = s.Start
		}
		merged = append(merged, s)
	}
	return merged
}

// renamed returns a copy in which each stint's person is replaced by rename's result.
func (t timeline) renamed(rename func(string) string) timeline {
	t = slices.Clone(t)
	for i := range t {
		t[i].Person = rename(t[i].Person)
	}
	return t
}

// at returns the stint that a time falls in, or else the gap around it as a stint without a person.
// A gap's Start or End is zero if no stint is on that side.
func (t timeline) at(at time.Time) stint {
	var gap stint
	i := t.countEnded(at)
	if i < len(t) {
		if !t[i].Start.After(at) {
			return t[i]
		}
		gap.End = t[i].Start
	}
	if i > 0 {
		gap.Start = t[i-1].End
	}
	return gap
}

// after returns the stints that have not begun at a time.
func (t timeline) after(at time.Time) timeline {
	return t[sort.Search(len(t), func(i int) bool { return t[i].Start.After(at) }):]
}

// since returns the stints that have not ended by a time, and the last that has, as its end may start a gap.
func (t timeline) since(at time.Time) timeline { return t[max(t.countEnded(at)-1, 0):] }
