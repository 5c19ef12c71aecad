package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

const longestTitle = 300

func (r *reading) finding(g group) diagnostics.Finding {
	h := g[0]
	v := r.values(h)
	for _, other := range g[1:] {
		if !other.aside { // one log may have the stack, and another the step
			v.step, v.frame = cmp.Or(v.step, other.step()), cmp.Or(v.frame, other.userFrame())
		}
	}
	f := diagnostics.Finding{
		Rule: h.rule.ID, Category: h.rule.Category, Confidence: h.rule.Confidence,
		Title: shorten(fillText(h.rule.Title, v.get), longestTitle), Generic: h.rule.Generic(), Subject: v.subject(),
		Evidence: quotes(g, slices.Concat(v.support, r.troubleBeside(h))), Fixes: fillFixes(h.rule.Fixes, v.language, r.job.Type, v.get),
		Step: v.step, Frame: shorten(v.frame.String(), longestValue), Rerun: h.rule.Rerun, Docs: h.rule.DocsURL(), Runbook: h.rule.Runbook,
		Weight: min(max(h.score, 1), 100),
	}
	f.Shared = f.Category.SharedByPipelines(f.Subject)
	f.FixKnown = h.rule.Role == Cause || h.rule.Role == Symptom
	switch h.tier() {
	case symptom:
		f.Role = diagnostics.Symptom
	case lead:
		f.Role = diagnostics.Lead
	case faintCause:
		f.Confidence = diagnostics.Low
	}
	// A warning that did not end the job may have nothing to do with what did.
	if f.Confidence == diagnostics.High && !h.grave() && r.job.State == diagnostics.Failed {
		f.Confidence = diagnostics.Medium
	}
	for _, other := range g {
		if !other.aside || other.rule == h.rule && other.tier() == symptom {
			tally(&f, other.Event)
		}
	}
	f.Count = max(f.Count, 1)
	return f
}

// troubleBeside finds the lines next to a printed error that also tell of one, as a program often gives its reason and its verdict apart.
func (r *reading) troubleBeside(h hit) []sighting {
	if !h.lineByLine() || h.fromHost() || len(h.trace.Frames) > 0 {
		return nil
	}
	var beside []sighting
	for _, e := range r.entries[max(h.position-2, 0):min(h.position+2, len(r.entries))] {
		if e.Log == h.Log && !e.harmless && e.grave() && !e.closesLaunch() && events.SoundsLikeTrouble(e.Text) {
			beside = append(beside, sighting{entry: e})
		}
	}
	return beside
}

func tally(f *diagnostics.Finding, event diagnostics.Event) {
	f.Count += max(event.Count, 1)
	if f.First.IsZero() || !event.First.IsZero() && event.First.Before(f.First) {
		f.First = event.First
	}
	if event.Last.After(f.Last) {
		f.Last = event.Last
	}
}

// unrecognised returns a lead for the most repeated error that no rule knows, or for a failure that logged none.
func (r *reading) unrecognised(leads []hit) []diagnostics.Finding {
	var worst *entry
	for _, e := range r.entries {
		explained := slices.ContainsFunc(leads, func(h hit) bool { return h.entry == e })
		// Pasted text has no levels, so its wording decides, unless a rule has already offered a lead.
		isError := e.Severity >= diagnostics.Error || e.Log == "" && len(leads) == 0 && events.SoundsLikeTrouble(e.Text)
		if isError && !e.harmless && !e.fromHost() && !explained && (worst == nil || e.Count > worst.Count) {
			worst = e
		}
	}
	f := diagnostics.Finding{
		Category: diagnostics.Unknown, Confidence: diagnostics.Low, Role: diagnostics.Lead,
		Evidence: []diagnostics.Quote{}, Docs: docsRoot + "guides/troubleshooting-your-pipeline",
	}
	values := values{job: r.job}
	switch {
	case worst != nil:
		worst.analyse()
		firstLine, _, _ := strings.Cut(strings.TrimSpace(worst.Text), "\n")
		f.Rule, f.Generic, f.Weight = "unrecognised-error", "The job logged an error that no rule knows", 50
		f.Title, f.Step = shorten(f.Generic+": "+firstLine, longestTitle), worst.Step
		f.Evidence = quotes(group{{sighting: sighting{entry: worst}}}, nil)
		f.Fixes = fillFixes("Read what was logged just before this error, at every level.\n"+readLogs+
			"\nIf the pipeline catches exceptions, log each with its stack trace, and look at its dead-letter output."+
			"\nOnce the cause is known, add a team rule for it.", r.job.SDK.Language, r.job.Type, values.get)
		tally(&f, worst.Event)
	case len(leads) == 0 && r.job.State == diagnostics.Failed:
		f.Rule, f.Generic = "no-error-logged", "The job failed without logging an error"
		f.Title = f.Generic
		f.Fixes = fillFixes("Read the job's logs at every level: they can arrive minutes late.\n"+readLogs+
			"\nIf there are none, look for a Log Router exclusion that drops dataflow_step entries."+
			"\n$ gcloud logging sinks describe _Default --project=$project", r.job.SDK.Language, r.job.Type, values.get)
	default:
		return nil
	}
	return []diagnostics.Finding{f}
}

const readLogs = "$ gcloud logging read resource.labels.job_id=$job --project=$project --freshness=7d --limit=200"
