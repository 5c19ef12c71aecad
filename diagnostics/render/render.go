// Package render writes reports for a terminal, as Markdown and as JSON.
package render

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/dustin/go-humanize"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// JSON writes one report as an object, and several as an array of them.
func JSON(w io.Writer, reports []diagnostics.Report) error {
	all := make([]diagnostics.Report, len(reports))
	for i, report := range reports {
		all[i] = withoutNulls(report)
	}
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	var err error
	if len(all) == 1 {
		err = encoder.Encode(all[0])
	} else {
		err = encoder.Encode(all)
	}
	if err != nil {
		return fmt.Errorf("encode the report: %w", err)
	}
	// JSON itself escapes only the controls below the space.
	_, err = io.WriteString(w, Printable(encoded.String()))
	return err
}

// withoutNulls returns a report whose lists are written as [] when empty, so that a script can always iterate them.
func withoutNulls(report diagnostics.Report) diagnostics.Report {
	report.Findings = append([]diagnostics.Finding{}, report.Findings...)
	for i := range report.Findings {
		finding := &report.Findings[i]
		finding.Evidence = append([]diagnostics.Quote{}, finding.Evidence...)
		finding.Fixes = append([]diagnostics.Fix{}, finding.Fixes...)
	}
	return report
}

// Printable spells out the characters that could move a terminal's cursor or reorder what it shows.
func Printable(text string) string {
	var out strings.Builder
	for _, c := range text {
		if c != '\n' && c != '\t' && (unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c)) {
			fmt.Fprintf(&out, `\u%04x`, c)
		} else {
			out.WriteRune(c)
		}
	}
	return out.String()
}

// A page is a format's way of writing the parts of a report. All that it is given is plain text.
type page interface {
	title(text string)
	heading(text string, tone tone)
	// label introduces what follows within a heading.
	label(text string)
	paragraph(text string)
	// detail is of less weight than a paragraph.
	detail(text string)
	quote(text string)
	// item is an entry of a list, with an optional command to paste.
	item(marker, text, command string)
	link(label, url string)
}

type tone int

const (
	neutral tone = iota
	good
	unsure
	bad
)

// write lays out one report on a page, in whatever format that has.
func write(p page, report diagnostics.Report) {
	if title := jobTitle(report.Job); title != "" {
		p.title(title)
	}
	if facts := jobFacts(report.Job); facts != "" {
		p.detail(facts)
	}
	switch report.Verdict {
	case diagnostics.Healthy:
		mood := good
		if report.SurvivedErrors > 0 {
			mood = unsure
		}
		p.heading(report.HealthyHeadline(), mood)
	case diagnostics.Inconclusive:
		p.heading("Cause not found", unsure)
	}
	for i, finding := range report.Findings {
		switch {
		case report.Verdict != diagnostics.Diagnosed:
			p.heading("Lead: "+finding.Title, neutral)
		case i == 0:
			p.heading("Cause: "+finding.Title, bad)
		default:
			p.heading("Also: "+finding.Title, neutral)
		}
		writeFinding(p, finding, report.Verdict)
	}
	if o := report.Opinion; o != nil {
		p.heading("A model's opinion: "+o.Title, unsure)
		p.detail(joinFacts(string(o.Category), "from "+o.Model, "it may be wrong"))
		p.quote(o.Line)
		p.paragraph("Suggested fix: " + o.Fix)
	}
	for _, section := range report.Sections {
		writeSection(p, section)
	}
	writeWhy(p, report.Why)
	if len(report.Notes)+len(report.Gaps) > 0 {
		p.heading("Notes", neutral)
	}
	for _, note := range report.Notes {
		p.item("-", note, "")
	}
	for _, gap := range report.Gaps {
		p.item("-", gap.String(), "")
	}
	if url := report.Job.ConsoleURL(); url != "" {
		p.link("Console", url)
	}
	if url := report.Job.LogsURL(); url != "" {
		p.link("Logs", url)
	}
}

func writeFinding(p page, f diagnostics.Finding, verdict diagnostics.Verdict) {
	p.detail(joinFacts(string(f.Category), string(f.Confidence)+" confidence", "rule "+f.Rule, occurrences(f)))
	for i, quote := range f.Evidence {
		if i == 0 || quote.Source != f.Evidence[i-1].Source {
			p.label(joinFacts("Evidence", quote.Source))
		}
		p.quote(quote.Text)
	}
	if f.Step != "" {
		p.paragraph("Step: " + f.Step)
	}
	if f.Frame != "" {
		p.paragraph("Your code: " + f.Frame)
	}
	if len(f.Fixes) > 0 && verdict == diagnostics.Diagnosed {
		p.label("Fix")
	} else if len(f.Fixes) > 0 {
		p.label("Next steps")
	}
	for i, fix := range f.Fixes {
		p.item(strconv.Itoa(i+1)+".", fix.Text, fix.Command)
	}
	switch f.Rerun {
	case diagnostics.RerunMayHelp:
		p.paragraph("A plain rerun may help.")
	case diagnostics.RerunFutile:
		p.paragraph("A plain rerun will not help.")
	}
	if len(f.Symptoms) > 0 {
		p.label("This also explains")
	}
	for _, symptom := range f.Symptoms {
		p.item("-", symptom, "")
	}
	if f.Runbook != "" {
		p.link("Runbook", f.Runbook)
	}
	if f.Docs != "" {
		p.link("Documentation", f.Docs)
	}
}

func writeWhy(p page, candidates []diagnostics.Candidate) {
	if len(candidates) > 0 {
		p.heading("Why", neutral)
	}
	for i, c := range candidates {
		p.label(strconv.Itoa(i+1) + ". " + c.Rule + ": " + c.Title)
		p.paragraph(c.Outcome)
		p.paragraph(c.Facts)
		if len(c.Displaced) > 0 {
			p.paragraph("These rules fit the same failure less closely: " + strings.Join(c.Displaced, ", ") + ".")
		}
	}
}

var statusWords = map[diagnostics.Status]string{
	diagnostics.Confirmed: "Confirmed · ", diagnostics.RuledOut: "Ruled out · ",
	diagnostics.NotChecked: "Not checked · ",
}

func writeSection(p page, section diagnostics.Section) {
	p.heading(section.Title, neutral)
	if section.Summary != "" {
		p.paragraph(section.Summary)
	}
	for _, row := range section.Rows {
		text := statusWords[row.Status] + row.Label
		if row.Text != "" {
			text += ": " + row.Text
		}
		p.item("-", text, row.Command)
	}
	for _, chart := range section.Charts {
		p.item("-", ChartLine(chart), "")
	}
}

func jobTitle(job diagnostics.Job) string {
	if job.Name == "" {
		job.Name = job.ID
	}
	return strings.TrimSpace(job.Name + " " + string(job.State))
}

func jobFacts(job diagnostics.Job) string {
	id := job.ID
	if job.Name == "" {
		id = "" // it is the title
	}
	sdk := strings.TrimSpace(string(job.SDK.Language) + " " + job.SDK.Version)
	if sdk != "" {
		sdk = "Beam " + sdk
	}
	return joinFacts(id, job.Project, job.Region, string(job.Type), sdk, formatTime(job.StateChanged))
}

// occurrences says how often and when a finding was logged, or since when it was measured.
// It is "" if none of that is known.
func occurrences(f diagnostics.Finding) string {
	times := humanize.Comma(int64(f.Count)) + " times"
	switch {
	case f.Count > 1 && formatTime(f.First) != formatTime(f.Last):
		return times + " from " + formatTime(f.First) + " to " + formatTime(f.Last)
	case f.Count > 1:
		return joinFacts(times, formatTime(f.First))
	case f.Count == 0 && !f.First.IsZero():
		return "since " + formatTime(f.First)
	}
	return formatTime(f.First)
}

func formatTime(at time.Time) string {
	if at.IsZero() {
		return ""
	}
	return at.UTC().Format("2006-01-02 15:04 MST")
}

// joinFacts joins the facts that are not "" with middle dots.
func joinFacts(facts ...string) string {
	var known []string
	for _, fact := range facts {
		if fact != "" {
			known = append(known, fact)
		}
	}
	return strings.Join(known, " · ")
}

// indented puts the margin before each line.
func indented(margin, text string) string {
	return margin + strings.ReplaceAll(text, "\n", "\n"+margin)
}
