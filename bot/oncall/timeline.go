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

func endOfTime() time.Time { return time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC) }

// ended counts the stints that are over at a time.
func (t timeline) ended(at time.Time) int {
	return sort.Search(len(t), func(i int) bool { return t[i].End.After(at) })
}

// with lays a stint over the timeline, which it may modify.
func (t timeline) with(s stint) timeline {
	if !s.End.After(s.Start) {
		return t
	}
	first := t.ended(s.Start)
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

// merged closes the gaps that are ignored, and joins one person's adjacent stints.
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

func (t timeline) renamed(rename func(string) string) timeline {
	t = slices.Clone(t)
	for i := range t {
		t[i].Person = rename(t[i].Person)
	}
	return t
}

// at returns the stint that holds a time, or else the gap, as a stint of nobody.
func (t timeline) at(at time.Time) stint {
	var gap stint
	i := t.ended(at)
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

// since drops the stints that are over at a time, but for the last, whose end may be the start of a gap.
func (t timeline) since(at time.Time) timeline { return t[max(t.ended(at)-1, 0):] }
