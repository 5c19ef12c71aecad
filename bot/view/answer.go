package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// Answer is the whole of a report, for a person who asked, in as many messages as it takes.
func Answer(report redact.Report, quote bool) []chat.Message {
	var b Builder
	return b.Pages(b.Report(report, DetailOptions{Quote: quote, Full: true}))
}

// CheckAnswer is what one deeper check found, under the report's headline. The rest is a click away.
func CheckAnswer(report redact.Report, check string, quote bool) []chat.Message {
	var b Builder
	notification := b.Report(report, DetailOptions{Quote: quote, Full: true, Only: check})
	if slices.ContainsFunc(report.Findings, func(f diagnostics.Finding) bool { return f.Check != check }) {
		b.Buttons(Button{Label: "Evidence and fixes", Action: "diagnose", Value: report.Job.ConsoleURL()})
	}
	return b.Pages(notification)
}

// Report adds a report under its job's name and its headline, and returns markup for the notification.
func (b *Builder) Report(report redact.Report, options DetailOptions) (notification string) {
	job, headline := report.Job, Headline(report, options.Quote)
	name := Cut(oneLine(cmp.Or(job.Name, job.ID)), maxHeadline)
	var changed string
	if !job.StateChanged.IsZero() {
		changed = Time(job.StateChanged)
	}
	if name != "" {
		state := strings.TrimSpace(string(job.Type) + " " + string(job.State))
		b.Context("*"+Escape(name)+"*", Escape(strings.Replace(state, " ", ", ", 1)),
			changed, Escape(job.Project), Escape(job.Region))
		name += ": "
	}
	mark := map[diagnostics.Verdict]string{
		diagnostics.Diagnosed: "🔎 ", diagnostics.Inconclusive: "❓ ", diagnostics.Healthy: "🟢 ",
	}
	if report.SurvivedErrors > 0 {
		mark[diagnostics.Healthy] = "⚠️ "
	}
	b.Line(Plain(mark[report.Verdict]), Bold(headline))
	b.Space()
	b.Details(report, options)
	return Escape(name + headline)
}
