package checks

import (
	"cmp"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const (
	// staleAfter allows for samples that stay invisible for seven minutes, and for a few missing ones.
	staleAfter = 12 * time.Minute
	// recent is the stretch that says what a series is doing now.
	recent        = 10 * time.Minute
	fewestSamples = 5

	// slowestClimb is in seconds of delay gained each second. A watermark that stands still gains one.
	slowestClimb = 0.1
	// frozenClimb is the rate from which the watermark counts as standing still.
	frozenClimb = 0.9

	// These are in seconds of delay.
	usualDrift   = 120.0 // the most that a steady job's delay wanders
	seriousDelay = 300.0
	highDelay    = 900.0
)

// A shape is what a delay has been doing. Its level alone says little: windows and sources add delays of their own.
type shape int

const (
	unknown  shape = iota // too few recent samples
	steady                // level and low
	windowed              // rising as it has before, when it then dropped at once
	falling
	wavering // up, but not for long enough to tell
	high     // level but far behind, for as long as the samples go back
	stalled  // rose far and stayed there
	climbing
)

// A trend describes a delay that is measured in seconds.
type trend struct {
	shape shape
	// from is the sample at which the latest rise began.
	from, last diagnostics.Point
	// onset is when the rise began, estimated if that was before the first sample.
	onset time.Time
	// rate is the recent gain in seconds a second.
	rate float64
	// wasLevel is whether the delay was level just before the rise, as it never is while a window holds the watermark.
	wasLevel bool
}

// Stuck reports whether a job's data freshness has kept getting worse for the threshold, or 15 minutes if that is zero.
// It is the cheap first test: a window that is longer than the samples passes it too, and the health check tells
// the two apart.
func Stuck(freshness diagnostics.Series, now time.Time, threshold time.Duration) bool {
	return trendOf(freshness.Points, now, threshold).shape == climbing
}

// trendOf classifies a delay's samples. A rise must last for threshold (15 minutes if zero) to be climbing or stalled.
// With too few recent samples it returns the zero trend, whose shape is unknown.
func trendOf(points []diagnostics.Point, now time.Time, threshold time.Duration) trend {
	const defaultThreshold = 15 * time.Minute
	if threshold == 0 {
		threshold = defaultThreshold
	}
	tail := latest(points, now)
	if len(tail) < fewestSamples {
		return trend{}
	}
	riseStart := riseStartOf(points)
	t := trend{
		from:     points[riseStart],
		last:     points[len(points)-1],
		onset:    onsetOf(points[riseStart:]),
		rate:     rateOf(tail),
		wasLevel: wasLevelAt(points, riseStart),
	}
	gain := t.last.Value - t.from.Value
	// A rise that was under way at the first sample is taken to have come at the same pace from nothing.
	if rate := rateOf(points); riseStart == 0 && rate >= slowestClimb {
		t.onset, gain = t.from.At.Add(-time.Duration(t.from.Value/rate)*time.Second), t.last.Value
	}
	long := t.last.At.Sub(t.onset) >= threshold
	withinEarlierWindows := t.last.Value <= windowCeiling(points[max(riseStart-1, 0):]) && !t.wasLevel
	staysHigh := gain <= usualDrift && t.from.Value >= highDelay
	switch {
	case isFalling(tail):
		t.shape = falling
	case withinEarlierWindows && !staysHigh:
		t.shape = windowed
	case long && gain >= threshold.Seconds()/2 && stillClimbing(points[riseStart:], tail):
		t.shape = climbing
	case long && gain >= highDelay && t.last.Value >= highest(tail)-usualDrift:
		t.shape = stalled
	case gain > usualDrift:
		t.shape = wavering
	case t.last.Value >= highDelay:
		t.shape = high
	default:
		t.shape = steady
	}
	return t
}

// riseStartOf returns the index at which the latest rise began: the lowest sample, ignoring drift below slowestClimb.
func riseStartOf(points []diagnostics.Point) int {
	riseStart := 0
	for i, p := range points {
		if p.Value-points[riseStart].Value <= slowestClimb*p.At.Sub(points[riseStart].At).Seconds() {
			riseStart = i
		}
	}
	return riseStart
}

// onsetOf returns when a rise began, going by its first sample clearly above the start, so that noise or a gap before
// that does not make it look longer. Without such a sample it returns the time of the last.
func onsetOf(rise []diagnostics.Point) time.Time {
	const noise = 15 // seconds
	for i, p := range rise {
		if gained := p.Value - rise[0].Value; gained > noise {
			return p.At.Add(-min(max(time.Duration(gained)*time.Second, time.Minute), p.At.Sub(rise[i-1].At)))
		}
	}
	return rise[len(rise)-1].At
}

// isFalling reports whether a delay falls steadily, or steeply in each of its last three steps.
// One drop alone does not count: it may be a window firing.
func isFalling(tail []diagnostics.Point) bool {
	const lastSteps, minShareDown = 3, 0.8
	steps := tail[len(tail)-lastSteps-1:]
	lost := steps[0].Value - steps[len(steps)-1].Value
	steadily := rateOf(tail) <= -slowestClimb && shareOfSteps(tail, down) >= minShareDown
	steeply := shareOfSteps(steps, down) == 1 && lost >= max(usualDrift, steps[0].Value/4)
	return steadily || steeply
}

// wasLevelAt reports whether the delay was level in the minutes before the sample at riseStart.
func wasLevelAt(points []diagnostics.Point, riseStart int) bool {
	before := since(points[:riseStart+1], points[riseStart].At.Add(-recent))
	return len(before) >= fewestSamples && highest(before)-points[riseStart].Value <= usualDrift
}

// windowCeiling returns how high windows can push the delay, going by its earlier sudden drops, or -1 without any.
func windowCeiling(points []diagnostics.Point) float64 {
	ceiling := -1.0
	for i := 1; i < len(points); i++ {
		peak, next := points[i-1], points[i]
		if peak.Value-next.Value >= max(usualDrift, peak.Value/2) {
			unseen := next.At.Sub(peak.At).Seconds()
			ceiling = max(ceiling, peak.Value+unseen+seriousDelay)
		}
	}
	return ceiling
}

// stillClimbing reports whether a rise goes on in tail, its latest samples, and has not levelled off or turned.
func stillClimbing(rise, tail []diagnostics.Point) bool {
	earlier, last := rise[:max(len(rise)-len(tail), 0)+1], tail[len(tail)-1].Value
	tail = since(tail, rise[0].At)
	gainedLately := last-highest(earlier) >= slowestClimb*recent.Seconds()
	nearItsPeak := last >= highest(tail)-usualDrift/2
	const minShareUp = 0.6
	mostlyUp := shareOfSteps(tail, up) >= minShareUp
	return gainedLately && nearItsPeak && mostlyUp
}

// latest returns the samples that describe the present, or none if the series has stopped.
func latest(points []diagnostics.Point, now time.Time) []diagnostics.Point {
	if len(points) == 0 || now.Sub(points[len(points)-1].At) > staleAfter {
		return nil
	}
	end := points[len(points)-1].At
	if tail := since(points, end.Add(-recent)); len(tail) >= fewestSamples {
		return tail
	}
	return since(points, end.Add(-2*recent))
}

// since returns the points at or after start.
func since(points []diagnostics.Point, start time.Time) []diagnostics.Point {
	i, _ := slices.BinarySearchFunc(points, start, func(p diagnostics.Point, at time.Time) int {
		return p.At.Compare(at)
	})
	return points[i:]
}

// rateOf returns the change per second from the first point to the last.
func rateOf(points []diagnostics.Point) float64 {
	first, last := points[0], points[len(points)-1]
	return (last.Value - first.Value) / max(last.At.Sub(first.At).Seconds(), 1)
}

// Directions, as cmp.Compare gives them.
const up, down = 1, -1

// shareOfSteps is the part of the steps between samples that go in one direction.
func shareOfSteps(points []diagnostics.Point, direction int) float64 {
	steps := 0
	for i := 1; i < len(points); i++ {
		if cmp.Compare(points[i].Value, points[i-1].Value) == direction {
			steps++
		}
	}
	return float64(steps) / float64(max(len(points)-1, 1))
}

// grows reports whether an amount, such as a backlog, has been piling up since the start. Its usual size is unknown,
// so it must have multiplied, or risen in nearly every sample.
func grows(points []diagnostics.Point, start time.Time) bool {
	points = since(points, start)
	if len(points) < fewestSamples {
		return false
	}
	third := len(points) / 3
	rest := len(points) - third
	early, middle, late := median(points[:third]), median(points[third:rest]), median(points[rest:])
	const nearlyAll = 0.85
	rising, doubled := early < middle && middle < late, late >= 2*early
	return rising && (doubled || shareOfSteps(points, up) >= nearlyAll)
}

func valuesOf(points []diagnostics.Point) []float64 {
	values := make([]float64, len(points))
	for i, p := range points {
		values[i] = p.Value
	}
	return values
}

func highest(points []diagnostics.Point) float64 { return slices.Max(valuesOf(points)) }

func median(points []diagnostics.Point) float64 {
	return slices.Sorted(slices.Values(valuesOf(points)))[len(points)/2]
}
