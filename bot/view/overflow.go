package view

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// A page has a fixed number of incidents, so that a change to one moves no other. Their lines are cut to fit.
const (
	incidentsPerDigestPage = 50
	maxDigestLine          = 140
	maxOptionName          = 18
)

// Overflow is the digest of incidents that came too fast for a thread each: its root, then pages from which any can be
// opened.
func Overflow(all []incident.Incident, quoting Quoting) []chat.Message {
	waiting := func(in incident.Incident) bool { return in.State == incident.Open && in.Placement != incident.InThread }
	byCause := map[string]int{}
	total := 0
	for _, in := range all {
		if waiting(in) {
			total++
			byCause[cmp.Or(string(in.Cause.Category), "cause not found")]++
		}
	}
	var causes []incident.Count
	for category, n := range byCause {
		causes = append(causes, incident.Count{Name: category, N: n})
	}
	sorting.Sort(causes, func(a, b incident.Count) int { return cmp.Or(b.N-a.N, cmp.Compare(a.Name, b.Name)) })

	var root Builder
	title := "🌊 " + Count(total, "more incident") + " without a thread"
	if total == 0 {
		title = "🌊 " + Count(len(all), "incident") + ", none of them still waiting for a thread"
	}
	root.Markup("*" + title + "*\nToo many came at once. They are listed in the replies, where any can be opened.")
	root.Context(counts(causes)...)
	messages := []chat.Message{root.Message(title)}

	for page := range slices.Chunk(all, incidentsPerDigestPage) {
		var b Builder
		menu := Menu{Label: "Open a thread for…", Action: "open"}
		b.Markup(lines(page, func(in incident.Incident) string {
			sign := stateEmoji(in)
			switch {
			case in.State == incident.Moved:
				return sign + " " + Ref(in.ID) + " " + name(in.ShownPipeline) + " is part of " + Ref(in.MovedTo)
			case waiting(in):
				menu.Options = append(menu.Options, Option{
					Ref(in.ID) + " " + Cut(in.ShownPipeline, maxOptionName), Ref(in.ID),
				})
			case in.State == incident.Open:
				sign = "🧵"
			}
			return cutMarkup(sign+" "+incidentLine(Ref(in.ID), in, quoting), maxDigestLine, ellipsis)
		}))
		b.Buttons(menu)
		messages = append(messages,
			b.Message(fmt.Sprintf("Incidents %s to %s", Ref(page[0].ID), Ref(page[len(page)-1].ID))))
	}
	return messages
}

// counts returns markup for each count, as in "orders ×3".
func counts(all []incident.Count) []string {
	var markup []string
	for _, c := range all {
		markup = append(markup, fmt.Sprintf("%s ×%d", name(c.Name), c.N))
	}
	return markup
}
