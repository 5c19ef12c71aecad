package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	maxHeadline = 300
	// The first reply in a thread is read on a phone. A command's answer shows everything.
	briefFindings = 3
	briefQuote    = 700
)

// Headline is the cause in one line of text, or says that none was found. Without quote it holds nothing from logs.
func Headline(report redact.Report, quote bool) string {
	if cause, ok := report.Cause(); ok {
		return titleOf(cause, quote)
	}
	switch {
	case report.Verdict == diagnostics.Healthy && len(report.Gaps) > 0 && report.SurvivedErrors == 0:
		return "No problem found in what could be read"
	case report.Verdict == diagnostics.Healthy:
		return report.HealthyHeadline()
	case len(report.Findings) > 0:
		return Cut("Cause not found. "+titleOf(report.Findings[0], quote), maxHeadline)
	case len(report.Gaps) > 0:
		return Cut("Cause not found: could not read "+oneLine(report.Gaps[0].Source), maxHeadline)
	}
	return "Cause not found"
}

// titleOf returns a finding's title in one line. Without quote it is the generic title, which holds nothing from logs.
func titleOf(finding diagnostics.Finding, quote bool) string {
	title := finding.Title
	if !quote {
		title = cmp.Or(finding.Generic, "A problem of the kind “"+string(finding.Category)+"”")
	}
	return Cut(oneLine(title), maxHeadline)
}

// DetailOptions say how much of a report to show.
type DetailOptions struct {
	// Quote allows what comes from logs: evidence, and the titles, fixes, frames and rows that are filled in from it.
	Quote bool
	// Runbook is the route's link. A finding's own is shown too.
	Runbook string
	// SkipFirstFix leaves out the cause's first fix, which the root message shows, unless it comes with a command.
	SkipFirstFix bool
	// Full shows every finding and row.
	Full bool
	// Only names a check, to leave out the findings and sections of the others.
	Only string
}

func (o DetailOptions) omits(check string) bool { return o.Only != "" && o.Only != check }

// Details adds all of a report but its headline, what matters most first. The closing links survive any cut.
func (b *Builder) Details(report redact.Report, options DetailOptions) {
	others, heading := report.Findings, "Lead: "
	if cause, ok := report.Cause(); ok {
		cause.Symptoms = slices.DeleteFunc(slices.Clone(cause.Symptoms), func(symptom string) bool {
			return slices.ContainsFunc(report.Sections, func(s diagnostics.Section) bool {
				return strings.Contains(s.Summary, symptom)
			})
		})
		if !options.omits(cause.Check) {
			b.cause(cause, options)
		}
		others, heading = others[1:], "Also seen: "
	}
	others = slices.DeleteFunc(slices.Clone(others), func(f diagnostics.Finding) bool { return options.omits(f.Check) })
	shown := others
	if !options.Full {
		shown = others[:min(len(others), briefFindings)]
	}
	for _, finding := range shown {
		b.Space()
		b.Line(Bold(heading), Plain(titleOf(finding, options.Quote)))
		if options.Quote && (options.Full || report.Verdict != diagnostics.Diagnosed) {
			b.otherFinding(finding, options.Full)
		}
	}
	if more := len(others) - len(shown); more > 0 {
		b.Context(Count(more, "more finding") + " in `" + chat.SlashCommand + " diagnose`")
	}
	if !options.Quote && len(report.Findings) > 0 {
		b.logsWithheldNote(report.Job)
	}
	b.Space()
	for _, gap := range report.Gaps {
		b.Text("⚠️ " + gap.String())
	}
	for _, section := range report.Sections {
		if !options.omits(section.Check) {
			b.section(section, options)
		}
	}
	b.Space()
	if options.Quote {
		for _, note := range report.Notes {
			b.Text("ℹ️ " + note)
		}
	}
	b.Context(jobFacts(report.Job)...)
	b.Context(links(report, options.Runbook)...)
}

// cause adds the cause's evidence, place in the code, frequency, fixes and advice on a rerun, but not its title.
func (b *Builder) cause(cause diagnostics.Finding, options DetailOptions) {
	if options.Quote {
		if len(cause.Evidence) > 0 {
			b.Line(Bold("Evidence"), Plain(sourcesOf(cause.Evidence)))
		}
		b.Code(joinEvidence(cause.Evidence))
		b.frameAndStep(cause)
	}
	b.Context(frequency(cause), confidenceNote(cause.Confidence))
	if fixes := cause.Fixes; options.Quote && len(fixes) > 0 {
		heading := "What to do"
		if options.SkipFirstFix && fixes[0].Command == "" {
			heading, fixes = "What else to do", fixes[1:]
		}
		if len(fixes) > 0 {
			b.Space()
			b.Line(Bold(heading))
		}
		b.fixes(fixes)
	}
	b.Space()
	switch cause.Rerun {
	case diagnostics.RerunMayHelp:
		b.Text("🔁 A rerun may succeed without any change.")
	case diagnostics.RerunFutile:
		b.Text("⛔ A rerun will fail the same way until this is fixed.")
	}
	if options.Quote && len(cause.Symptoms) > 0 {
		b.Line(Bold("This also explains: "), Plain(strings.Join(cause.Symptoms, "; ")))
	}
}

// otherFinding adds the evidence, place and fixes of a finding that is not the cause.
func (b *Builder) otherFinding(finding diagnostics.Finding, full bool) {
	b.Code(cutUnlessFull(joinEvidence(finding.Evidence), full))
	b.frameAndStep(finding)
	b.fixes(finding.Fixes)
}

func (b *Builder) frameAndStep(finding diagnostics.Finding) {
	if finding.Frame != "" {
		b.Line(Bold("Your code: "), Mono(oneLine(finding.Frame)))
	}
	if finding.Step != "" {
		b.Line(Bold("Step: "), Mono(oneLine(finding.Step)))
	}
}

func (b *Builder) fixes(fixes []diagnostics.Fix) {
	for i, fix := range fixes {
		marker := "→ "
		if len(fixes) > 1 {
			marker = fmt.Sprintf("%d. ", i+1)
		}
		b.Text(marker + fix.Text)
		b.Code(fix.Command)
	}
}

// logsWithheldNote says that log text is not shown here, with the command that gives the whole report.
func (b *Builder) logsWithheldNote(job diagnostics.Job) {
	b.Space()
	b.Text("🔒 Log text is not shown in this channel, nor are the fixes that quote it.")
	if address := job.ConsoleURL(); address != "" {
		b.Text("For the whole report, run:")
		b.Code("flowmedic diagnose " + diagnostics.ShellQuote(address))
	}
}

func cutUnlessFull(text string, full bool) string {
	if full {
		return text
	}
	return cutText(text, briefQuote)
}

// joinEvidence joins the quotations for one code block, with blank lines between them if any has several lines.
func joinEvidence(evidence []diagnostics.Quote) string {
	var texts []string
	for _, quote := range evidence {
		texts = append(texts, strings.Trim(quote.Text, "\n"))
	}
	if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, "\n") }) {
		return strings.Join(texts, "\n\n")
	}
	return strings.Join(texts, "\n")
}

// sourcesOf returns the evidence's distinct sources, as in " (a, b)", or "" if it names none.
func sourcesOf(evidence []diagnostics.Quote) string {
	var sources []string
	for _, quote := range evidence {
		if quote.Source != "" && !slices.Contains(sources, quote.Source) {
			sources = append(sources, quote.Source)
		}
	}
	if len(sources) == 0 {
		return ""
	}
	return " (" + strings.Join(sources, ", ") + ")"
}

// frequency says how often and when a finding was logged, or when it began. It returns "" if there is nothing to say.
func frequency(finding diagnostics.Finding) string {
	first, last := finding.First, finding.Last
	endsInLaterMinute := last.Unix()/60 > first.Unix()/60
	switch {
	case finding.Count > 1 && first.IsZero():
		return "Logged " + Count(finding.Count, "time")
	case finding.Count > 1 && endsInLaterMinute:
		return "Logged " + Count(finding.Count, "time") + ": " + Time(first) + " – " + Time(last)
	case finding.Count > 1:
		return "Logged " + Count(finding.Count, "time") + ": " + Time(first)
	case first.IsZero():
		return ""
	case finding.Count == 1:
		return "Logged once: " + Time(first)
	}
	return "Began: " + Time(first)
}

// confidenceNote is markup such as "low confidence", or "" if the confidence is high or not given.
func confidenceNote(confidence diagnostics.Confidence) string {
	if confidence == diagnostics.High || confidence == "" {
		return ""
	}
	return Escape(string(confidence)) + " confidence"
}

var languageNames = map[diagnostics.Language]string{
	diagnostics.Java: "Java", diagnostics.Python: "Python", diagnostics.Go: "Go",
}

func jobFacts(job diagnostics.Job) []string {
	const maxFact = 100
	var facts []string
	if job.ID != "" {
		facts = append(facts, "Job `"+Escape(Cut(oneLine(job.ID), maxFact))+"`")
	}
	if sdk := job.SDK; sdk.Version != "" {
		fact := "Beam " + sdk.Version
		if name := languageNames[sdk.Language]; name != "" {
			fact += " for " + name
		}
		if sdk.Support != "" && sdk.Support != "supported" {
			fact += " (" + sdk.Support + ")"
		}
		facts = append(facts, Escape(Cut(oneLine(fact), maxFact)))
	}
	return facts
}

// links returns markup for the links to the job, its logs, the first finding's docs and the runbooks, where known.
func links(report redact.Report, runbook string) []string {
	var first diagnostics.Finding
	if len(report.Findings) > 0 {
		first = report.Findings[0]
	}
	var markup []string
	add := func(address, label string) {
		if isWebAddress(address) {
			markup = append(markup, Link(address, label))
		}
	}
	add(report.Job.ConsoleURL(), "Job")
	add(report.Job.LogsURL(), "Logs")
	add(first.Docs, "Docs")
	add(cmp.Or(runbook, first.Runbook), "Runbook")
	if runbook != "" && first.Runbook != runbook {
		add(first.Runbook, "Runbook for this error")
	}
	return markup
}
