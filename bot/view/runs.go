package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
)

const (
	// A list of up to linkedRuns jobs has links. Longer ones are plain, to fit more in a message.
	linkedRuns   = 20
	runsPerBlock = 20
	// runsPageSize leaves room in a message for the title and the blocks' own keys.
	runsPageSize = maxSize - 1500
	progressRoom = len("  counted as rerun\n")
	maxRunLabel  = 120
)

// runsOf returns occurrences as a channel may see them. Without quote, a run is known only by the date in its name.
func runsOf(all []incident.Occurrence, quote bool) []incident.Occurrence {
	if quote {
		return all
	}
	all = slices.Clone(all)
	for i := range all {
		all[i].Run.Options = nil
	}
	return all
}

// runLabel is markup for what tells an occurrence's run apart, or "".
func runLabel(o incident.Occurrence, quote bool) string {
	return labelMarkup(runsOf([]incident.Occurrence{o}, quote)[0].Run.Label())
}

// labelMarkup is a label as inline code, or "" for an empty one.
func labelMarkup(label string) string {
	if label == "" {
		return ""
	}
	return "`" + Escape(Cut(oneLine(label), maxRunLabel)) + "`"
}

// labelsMarkup lists the first labels, and says how many more there are.
func labelsMarkup(labels incident.Excerpt[string]) string {
	var shown []string
	for _, label := range labels.First {
		shown = append(shown, labelMarkup(label))
	}
	return AndMore(shown, labels.Total)
}

// runSuffix returns " · " and the run's label if the thread has one occurrence or one pending run, and otherwise "".
func (t Thread) runSuffix() string {
	if label := runLabel(t.Shown, t.Quote); t.Count == 1 && label != "" {
		return " · " + label
	}
	if labels := t.pendingLabels(); len(labels) == 1 {
		return " · " + labelMarkup(labels[0])
	}
	return ""
}

// pendingLabels names the runs that are pending, if the thread is about one pipeline.
func (t Thread) pendingLabels() []string {
	if t.Pipelines != 1 {
		return nil
	}
	return incident.PendingLabels(runsOf(t.All, t.Quote))
}

// addMissingRuns lists the runs that have yet to succeed, if the thread is about one pipeline and there are several.
func (t Thread) addMissingRuns(b *Builder) {
	const most = 12
	if labels := t.pendingLabels(); len(labels) > 1 {
		b.Markup(fmt.Sprintf("📅 *%d runs are still missing:* %s", len(labels),
			labelsMarkup(incident.ExcerptOf(labels, most))))
	}
}

// addRetries says which retries are under way.
func (t Thread) addRetries(b *Builder) {
	var retrying []incident.Occurrence
	for _, o := range t.All {
		if o.Pending() && o.Retry.JobID != "" {
			retrying = append(retrying, o)
		}
	}
	if len(retrying) == 0 {
		return
	}
	o := retrying[0]
	text := "🔁 Retry running since " + Time(o.Retry.Since) + ", as " + jobID(o.Retry.JobID) + "."
	if t.Pending > len(retrying) || len(incident.PendingLabels(retrying)) > 1 {
		text = fmt.Sprintf("🔁 Retries are running for %d of the %d failed jobs.", len(retrying), t.Pending)
	}
	if o.Route.Tier == incident.PageTier && !o.Paged && !o.Acknowledged {
		text += " The page is held until it fails, or until " + Time(o.PageTime()) + "."
	}
	b.Markup(text)
}

// addRerunCandidate adds the success that came nearest to being a rerun, if any, with a button to count it as one.
func (t Thread) addRerunCandidate(b *Builder) {
	const mostDifferences = 4
	o, found := incident.NearestCandidate(t.All, "")
	if !found {
		return
	}
	all := o.Candidate.Differences
	var differences []string
	for _, difference := range all[:min(len(all), mostDifferences)] {
		differences = append(differences, differenceMarkup(difference, t.Quote))
	}
	if more := len(all) - mostDifferences; more > 0 {
		differences = append(differences, fmt.Sprintf("and %d more", more))
	}
	failed := "the failed run"
	if t.Count > 1 {
		failed = cmp.Or(runLabel(o, t.Quote), jobID(o.Job.ID), failed)
	}
	listed := strings.Join(differences, ", ")
	b.Row("Job "+jobID(o.Candidate.JobID)+" succeeded, but differs from "+failed+" in "+listed+".",
		Button{Label: "Count as the rerun", Action: "rerun", Value: Ref(t.ID) + " " + o.Candidate.JobID})
}

// differenceMarkup names an option in which two runs differ and, with quote, gives both values if they read
// differently.
func differenceMarkup(difference incident.Difference, quote bool) string {
	if !quote || difference.Was == difference.Is {
		return "*" + name(difference.Name) + "*"
	}
	was, is := excerptsAround(difference.Was, difference.Is)
	absent := "not given"
	if difference.Unknown {
		absent = "not known"
	}
	return fmt.Sprintf("*%s* (%s → %s)", name(difference.Name), cmp.Or(labelMarkup(was), absent),
		cmp.Or(labelMarkup(is), absent))
}

// excerptsAround drops most of a long start that two texts share, such as two queries', so that their difference shows.
func excerptsAround(a, b string) (string, string) {
	const context = 30
	left, right, shared := []rune(a), []rune(b), 0
	for shared < min(len(left), len(right)) && left[shared] == right[shared] {
		shared++
	}
	if shared <= 2*context {
		return a, b
	}
	return ellipsis + string(left[shared-context:]), ellipsis + string(right[shared-context:])
}

// Runs lists every job in an incident. Jobs are only ever appended, so that only the last message needs editing.
func (t Thread) Runs() []chat.Message {
	const title = "Jobs in this incident"
	labels := incident.Labels(runsOf(t.All, t.Quote))
	if len(t.All) > linkedRuns {
		return plainRuns(title, t.All, labels)
	}
	var all []string
	for i, o := range t.All {
		all = append(all,
			"• "+joined(occurrenceLink(o), labelMarkup(labels[i]), jobID(o.Job.ID), Time(o.At), progress(o)))
	}
	var b Builder
	b.Markup("*" + title + "*")
	b.Markup(strings.Join(all, "\n"))
	return []chat.Message{b.Message(title)}
}

// plainRuns lists as many jobs in each message as fit, since Slack takes only one post a second.
// Each line is given room for its progress, so that no job moves to another message when it is rerun.
func plainRuns(title string, all []incident.Occurrence, labels []string) (pages []chat.Message) {
	var page []string
	used, listed := 0, 0
	flush := func() {
		pageTitle := title
		if listed > 0 {
			pageTitle += fmt.Sprintf(", from number %d", listed+1)
		}
		var b Builder
		b.Markup("*" + pageTitle + "*")
		for block := range slices.Chunk(page, runsPerBlock) {
			b.Code(strings.Join(block, "\n"))
		}
		pages, listed = append(pages, b.Message(pageTitle)), listed+len(page)
		page, used = nil, 0
	}
	for i, o := range all {
		line := plainRunLine(o, labels[i])
		room := utf8.RuneCountInString(line) + progressRoom
		if used+room > runsPageSize {
			flush()
		}
		page, used = append(page, strings.TrimSpace(line+"  "+progress(o))), used+room
	}
	flush()
	return pages
}

func plainRunLine(o incident.Occurrence, label string) string {
	const maxListedName, maxListedLabel = 45, 36
	if label == o.Run.Period && o.Job.Name != "" { // the name says it
		label = ""
	}
	fields := []string{
		cmp.Or(o.Job.ID, "(no job)"), Cut(oneLine(cmp.Or(o.Job.Name, o.Pipeline)), maxListedName),
		Cut(oneLine(label), maxListedLabel),
	}
	return strings.Join(slices.DeleteFunc(fields, blank), "  ")
}
