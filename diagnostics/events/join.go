package events

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// Lines wait to be joined until there are this many, or this much.
const (
	maxUnjoinedLines = 8192
	maxUnjoinedBytes = 4 << 20
)

// comesLineByLine reports whether a log holds a program's output, one entry a line.
func comesLineByLine(log string) bool {
	switch log {
	case "", "launcher", "worker-startup", "harness-startup", "harness":
		return true
	}
	return false
}

// hold keeps a line until its neighbours are known.
func (b *Builder) hold(e entry) {
	b.unjoined, b.unjoinedBytes = append(b.unjoined, e), b.unjoinedBytes+len(e.Text)
	b.release()
}

// release joins the waiting lines if they are too many. Whichever way time runs, a trace that is still
// incomplete is among the latest arrivals, so those are held on.
func (b *Builder) release() {
	if len(b.unjoined) < maxUnjoinedLines>>b.folded.halvings && b.unjoinedBytes < maxUnjoinedBytes>>b.folded.halvings {
		return
	}
	lines := b.unjoined
	latest := lines[len(lines)*7/8].position.arrival
	var held []entry
	b.unjoinedBytes = 0
	for block := range blocks(lines, b.order) {
		isLate := max(block[0].position.arrival, block[len(block)-1].position.arrival) >= latest
		if !isLate || len(held)+len(block) > len(lines)/2 {
			b.folded.add(b.join(block), b.order)
			continue
		}
		held = append(held, block...)
		for i := range block {
			b.unjoinedBytes += len(block[i].Text)
		}
	}
	b.unjoined = append(b.unjoined[:0], held...)
}

// blocks yields the runs of lines that belong together, by log and worker.
func blocks(lines []entry, order order) iter.Seq[[]entry] {
	type source struct{ log, worker string }
	return func(yield func([]entry) bool) {
		var streams [][]*entry
		index := map[source]int{}
		for i := range lines {
			from := source{lines[i].Log, lines[i].Worker}
			at, ok := index[from]
			if !ok {
				at, index[from], streams = len(streams), len(streams), append(streams, nil)
			}
			streams[at] = append(streams[at], &lines[i])
		}
		var block []entry
		for _, stream := range streams {
			slices.SortFunc(stream, func(a, b *entry) int { return order.compare(a.position, b.position) })
			for len(stream) > 0 {
				block = block[:0]
				for _, line := range stream[:blockLength(stream)] {
					block = append(block, *line)
				}
				if stream = stream[len(block):]; !yield(block) {
					return
				}
			}
		}
	}
}

func (b *Builder) join(block []entry) entry {
	joined := block[0]
	if len(block) == 1 {
		return joined
	}
	texts := make([]string, len(block))
	for i, line := range block {
		texts[i] = line.Text
		joined.Severity, joined.Step = max(joined.Severity, line.Severity), cmp.Or(joined.Step, line.Step)
	}
	joined.Text = bounded(strings.Trim(strings.Join(texts, "\n"), "\n"))
	return joined
}
