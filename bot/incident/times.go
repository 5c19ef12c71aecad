package incident

import "time"

// earliest ignores zero times, which stand for never.
func earliest(times ...time.Time) (first time.Time) {
	for _, at := range times {
		if !at.IsZero() && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func reached(at, now time.Time) bool { return !at.IsZero() && !now.Before(at) }
