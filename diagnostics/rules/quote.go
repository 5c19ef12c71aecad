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
func quotes(g []hit, support []sighting) []diagnostics.Quote {
	seen := append([]sighting{g[0].sighting}, support...)
	// How the trouble began is worth more than one more repeat of it.
	seen = append(seen, slices.MinFunc(g, func(a, b hit) int { return a.position - b.position }).sighting)
	for _, h := range g[1:] {
		seen = append(seen, h.sighting)
	}
	var all []diagnostics.Quote
	var quoted []*entry
	left := evidenceBudget
	for _, s := range seen {
		size := min(left, laterQuote)
		if len(all) == 0 {
			size = firstQuote
		}
		if len(all) == mostQuotes || size < laterQuote/3 {
			break
		}
		shape := stable(s.line())
		if slices.ContainsFunc(quoted, func(e *entry) bool { return e == s.entry }) ||
			slices.ContainsFunc(all, func(q diagnostics.Quote) bool {
				return strings.Contains(stable(q.Text),
					shape)
			}) {
			continue
		}
		text := s.excerpt(size)
		all, quoted, left = append(all, diagnostics.Quote{Text: text, Source: s.Log}), append(quoted, s.entry),
			left-len(text)-1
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
	thrower, _ := s.Trace.Thrower()
	user, _ := s.Trace.UserFrame()
	wanted := func(line trace.Span) bool {
		overlaps := func(f trace.Frame) bool { return f.Start < line.End && line.Start < f.End }
		return overlaps(thrower) || overlaps(user) || !slices.ContainsFunc(s.Trace.Frames, overlaps) ||
			strings.Trim(s.Words[line.Start:line.End], " \t\r.at") != ""
	}
	var before, after []trace.Span
	offset := 0
	for line := range strings.Lines(s.Text) {
		span := trace.Span{Start: offset, End: offset + len(strings.TrimRight(line, "\r\n"))}
		if offset += len(line); span.End <= centre.Start && span.Start < centre.Start {
			before = append(before, span)
		} else if span.Start > centre.End {
			after = append(after, span)
		}
	}
	slices.Reverse(before)
	left := size - len(text)
	below := s.extend(after, wanted, left*2/3)
	above := s.extend(before, wanted, left-len(strings.Join(below, "\n"))-1)
	slices.Reverse(above)
	return strings.Trim(strings.Join(slices.Concat(above, []string{text}, below), "\n"), "\n")
}

// extend takes the wanted lines in order until the space runs out, and marks what it leaves out.
func (s sighting) extend(spans []trace.Span, wanted func(trace.Span) bool, left int) []string {
	const mark = len(elision) + 1
	var taken []string
	for _, span := range spans {
		line := s.Text[span.Start:span.End]
		if len(line)+1 > left-mark && left > laterQuote/2 { // the start of a long line is better than none of it
			line = sighting{s.entry, match{start: span.Start}}.window(span, left/2)
		}
		full := len(line)+1 > left-mark
		if full || !wanted(span) {
			line = elision
		}
		if left >= mark && (line != elision || len(taken) == 0 || taken[len(taken)-1] != elision) {
			taken, left = append(taken, line), left-len(line)-1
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
