package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

const briefRows = 8

func (b *Builder) section(section diagnostics.Section, options DetailOptions) {
	b.Divider()
	b.Line(Bold(section.Title))
	b.Text(section.Summary)
	for _, chart := range section.Charts {
		b.Chart(chart)
	}
	if !options.Quote {
		return
	}
	rows := section.Rows
	if !options.Full && len(rows) > briefRows {
		// What was confirmed must not be among the rows that are left out.
		rows = slices.Clone(rows)
		sorting.Sort(rows, func(a, b diagnostics.Row) int {
			return cmp.Compare(statusOrder(a.Status), statusOrder(b.Status))
		})
		rows = rows[:briefRows]
	}
	for _, row := range rows {
		b.row(row, options.Full)
	}
	if more := len(section.Rows) - len(rows); more > 0 {
		b.Context(Count(more, "more row") + " in `" + chat.SlashCommand + " " + Escape(section.Check) + "`")
	}
}

// statusOrder is a row's place when rows must be left out: confirmed ones first, and those ruled out last.
func statusOrder(status diagnostics.Status) int {
	return slices.Index([]diagnostics.Status{diagnostics.Confirmed, "", diagnostics.NotChecked, diagnostics.RuledOut},
		status)
}

func (b *Builder) row(row diagnostics.Row, full bool) {
	mark, verdict := "• ", ""
	switch row.Status {
	case diagnostics.Confirmed:
		mark, verdict = "❌ ", " (confirmed)"
	case diagnostics.RuledOut:
		mark, verdict = "✅ ", " (ruled out)"
	case diagnostics.NotChecked:
		mark, verdict = "❓ ", " (not checked)"
	}
	text := cutUnlessFull(strings.TrimSpace(row.Text), full)
	if text == "" || strings.Contains(text, "\n") {
		b.Line(Plain(mark), Bold(row.Label), Plain(verdict))
		b.Code(text)
	} else {
		b.Line(Plain(mark), Bold(row.Label), Plain(verdict+": "+text))
	}
	if full || row.Status != diagnostics.RuledOut {
		b.Code(row.Command)
	}
}
