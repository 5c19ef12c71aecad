// Package times compares moments.
package times

import "time"

// Earlier returns the earlier of two times. The zero time is before any other.
func Earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

// Later returns the later of two times.
func Later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// FirstDue returns the earliest of some due times. A zero time means never, and is returned only if all are zero.
func FirstDue(due ...time.Time) (first time.Time) {
	for _, at := range due {
		if !at.IsZero() && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	return first
}

// Reached reports whether a due time has come. A zero time never does.
func Reached(due, now time.Time) bool { return !due.IsZero() && !now.Before(due) }
