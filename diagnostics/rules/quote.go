package rules

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// Sizes in bytes. A finding's quotes stay under 3,000 together.
const (
	evidenceBudget = 2900
	firstQuote     = 1900
	laterQuote     = 600
	mostQuotes     = 5
	elision        = "…"
)

// quotes shows the best hit, then what else the rule relied on, then the other lines that say something new.
func quotes(hits []hit, support []sighting) []diagnostics.Quote {
	// How the trouble began is worth more than one more repeat of it.
	earliest := slices.MinFunc(hits, func(a, b hit) int { return a.position - b.position })
	sightings := slices.Concat([]sighting{hits[0].sighting}, support, []sighting{earliest.sighting})
	for _, h := range hits[1:] {
		sightings = append(sightings, h.sighting)
	}
	var all []diagnostics.Quote
	quoted := map[*entry]bool{}
	left := evidenceBudget
	for _, s := range sightings {
		size := min(left, laterQuote)
		if len(all) == 0 {
			size = firstQuote
		}
		if len(all) == mostQuotes || size < laterQuote/3 {
			break
		}
		line := stable(s.line())
		holdsLine := func(q diagnostics.Quote) bool { return strings.Contains(stable(q.Text), line) }
		if quoted[s.entry] || slices.ContainsFunc(all, holdsLine) {
			continue
		}
		text := s.excerpt(size)
		all = append(all, diagnostics.Quote{Text: text, Source: s.Log})
		quoted[s.entry] = true
		left -= len(text) + 1
	}
	return all
}

// lineSpan is the whole lines that the match touches.
func (s sighting) lineSpan() trace.Span {
	end := len(s.Text)
	from := max(s.start, s.end-1)
	if i := strings.IndexByte(s.Text[from:], '\n'); i >= 0 {
		end = from + i
	}
	return trace.Span{Start: strings.LastIndexByte(s.Text[:s.start], '\n') + 1, End: end}
}

func (s sighting) line() string {
	span := s.lineSpan()
	return strings.TrimSpace(s.window(span, laterQuote))
}

// window cuts a span to size, keeping the match and mostly what follows it.
func (s sighting) window(span trace.Span, size int) string {
	if span.End-span.Start <= size {
		return s.Text[span.Start:span.End]
	}
	size -= 2 * len(elision)
	start := max(span.Start, min(s.start-size/4, span.End-size))
	end := min(span.End, start+size)
	for start < end && !utf8.RuneStart(s.Text[start]) {
		start++
	}
	for end > start && end < len(s.Text) && !utf8.RuneStart(s.Text[end]) {
		end--
	}
	text := s.Text[start:end]
	if start > span.Start {
		text = elision + text
	}
	if end < span.End {
		text += elision
	}
	return text
}

// excerpt is the matched lines and as much round them as fits: the messages nearest to them,
// and of the frames only the thrower's and the user's.
func (s sighting) excerpt(size int) string {
	centre := s.lineSpan()
	text := s.window(centre, size)
	before, after := s.linesAround(centre)
	left := size - len(text)
	below := s.extend(after, left*2/3)
	above := s.extend(before, left-len(strings.Join(below, "\n"))-1)
	slices.Reverse(above)
	return strings.Trim(strings.Join(slices.Concat(above, []string{text}, below), "\n"), "\n")
}

// linesAround returns the lines on either side of a span, nearest first.
func (s sighting) linesAround(centre trace.Span) (before, after []trace.Span) {
	offset := 0
	for line := range strings.Lines(s.Text) {
		span := trace.Span{Start: offset, End: offset + len(strings.TrimRight(line, "\r\n"))}
		offset += len(line)
		switch {
		case span.Start < centre.Start:
			before = append(before, span)
		case span.Start > centre.End:
			after = append(after, span)
		}
	}
	slices.Reverse(before)
	return before, after
}

// isWorthQuoting is false for a line that holds only a frame, unless that is the thrower's or the user's.
func (s sighting) isWorthQuoting(line trace.Span) bool {
	overlaps := func(f trace.Frame) bool { return f.Start < line.End && line.Start < f.End }
	hasWords := strings.Trim(s.Words[line.Start:line.End], " \t\r.at") != ""
	if hasWords || !slices.ContainsFunc(s.Trace.Frames, overlaps) {
		return true
	}
	thrower, _ := s.Trace.Thrower()
	user, _ := s.Trace.UserFrame()
	return overlaps(thrower) || overlaps(user)
}

// extend takes lines in order until so many bytes are used, and marks what it leaves out.
func (s sighting) extend(spans []trace.Span, left int) []string {
	const mark = len(elision) + 1
	var taken []string
	for _, span := range spans {
		line := s.Text[span.Start:span.End]
		if len(line)+1 > left-mark && left > laterQuote/2 { // the start of a long line is better than none of it
			line = sighting{s.entry, match{start: span.Start}}.window(span, left/2)
		}
		full := len(line)+1 > left-mark
		if full || !s.isWorthQuoting(span) {
			line = elision
		}
		repeatsMark := line == elision && len(taken) > 0 && taken[len(taken)-1] == elision
		if left >= mark && !repeatsMark {
			taken = append(taken, line)
			left -= len(line) + 1
		}
		if full {
			break
		}
	}
	return taken
}

// shorten puts text on one line of at most limit characters.
func shorten(text string, limit int) string {
	characters := []rune(strings.Join(strings.Fields(text[:min(len(text), 16*limit)]), " "))
	if len(characters) <= limit {
		return string(characters)
	}
	return string(characters[:limit-1]) + elision
}
