package view

import (
	"cmp"
	"html"
	"strconv"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/render"
)

// An Export is all that is known of an incident.
type Export struct {
	Thread
	Events []incident.Event
}

// Markdown is the incident for a post-mortem or a ticket. Like the thread, it has log text only if Quote is set.
func (e Export) Markdown(nameOf func(user string) string) string {
	text := func(markup string) string { return plainText(NameMentions(markup, nameOf)) }
	var d render.Document
	d.Title(text("Incident " + strconv.FormatInt(e.ID, 10) + ": " + e.subject()))
	d.Heading("What happened")
	d.Item("Project: " + e.Project)
	d.Item("Opened: " + exportedTime(e.Opened))
	if e.State == incident.Open {
		d.Item("Still open")
	} else {
		d.Item("Open for: " + diagnostics.FormatDuration(e.Ended.Sub(e.Opened)))
	}
	if standing := text(e.ownership()); standing != "" {
		d.Item(standing)
	}
	d.Link("Slack thread", e.Link)
	if !e.IsOutage() {
		d.Link("Console", e.Shown.Job.ConsoleURL())
	}

	d.Heading("Runs")
	for i, label := range incident.Labels(runsOf(e.All, e.Quote)) {
		o := e.All[i]
		what := name(cmp.Or(o.Job.Name, o.Pipeline)) + " " + happened(o)
		if e.IsOutage() {
			what += ": " + cause(o.Cause, e.Quote)
		}
		d.Item(joined(exportedTime(o.At), text(what), label, o.Job.ID, o.Job.Region, progress(o)))
	}
	e.addCause(&d)
	e.addOpinion(&d)
	d.Heading("What fixed it")
	d.Paragraph(cmp.Or(NameMentions(e.Fix.String(), nameOf), "Nobody has said."))
	if author := fixAuthor(e.Incident); author != "" {
		d.Paragraph(text(author))
	}

	d.Heading("Timeline")
	for _, event := range e.Events {
		d.Item(exportedTime(event.At) + " " + text(e.sentence(event)))
	}
	return d.String()
}

func (e Export) addCause(d *render.Document) {
	switch {
	case !e.Correction.IsZero():
		d.Heading("Cause, as corrected by the team")
		d.Paragraph(e.Correction.String())
	case e.Quote && len(e.Report.Findings) > 0 && !e.IsOutage():
		d.Findings(e.Report.Value())
	default:
		d.Heading("Cause")
		d.Paragraph(e.headline())
	}
	if !e.Quote {
		d.Paragraph("Log text is not shown in this channel, nor are the fixes that quote it.")
	}
}

func (e Export) addOpinion(d *render.Document) {
	if !e.Opinion.Given() || !e.Quote {
		return
	}
	answer := e.Opinion.Answer
	if e.Opinion.Wrong {
		d.Heading("A model's opinion, marked wrong by the team")
		d.Paragraph(answer.Title)
		return
	}
	d.Heading("A model's opinion, which may be wrong")
	d.Paragraph(answer.Title)
	d.Item("Its fix: " + answer.Fix)
	d.Item("The line that it rests on: " + answer.Line)
	d.Item("Model: " + answer.Model)
}

func exportedTime(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }

var (
	// labelledMarkup is a link or a date, with the text that stands for it.
	labelledMarkup = lazyregexp.New(`<(?:[^<>|]*\|)?([^<>]*)>`)
	// boldMarkup starts a word, unlike the asterisks in "gs://in/*/*.csv".
	boldMarkup = lazyregexp.New(`(^|\s)\*([^*\s](?:[^*\n]*[^*\s])?)\*`)
)

// plainText is markup as a reader sees it.
func plainText(markup string) string {
	text := labelledMarkup.ReplaceAllString(markup, "$1")
	return html.UnescapeString(strings.ReplaceAll(boldMarkup.ReplaceAllString(text, "$1$2"), "`", ""))
}
