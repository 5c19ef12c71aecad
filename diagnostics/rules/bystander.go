package rules

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// markBystanders demotes what was only logged when something weightier happened, however telling its words.
// Healthy workers log errors too, and no list of them is complete.
func (r *reading) markBystanders(hits []hit) {
	var workFailed, thrown, processed, stuck, symptoms bool
	for _, h := range hits {
		exception := h.tier() == firmCause && h.grave() && h.trace.Root.Class != ""
		thrown = thrown || exception
		workFailed = workFailed || exception && h.failedWork() && (h.rule.Confidence != diagnostics.Low || h.phase == processing)
		processed = processed || h.tier() <= symptom && h.phase == processing
		symptoms = symptoms || h.tier() == symptom
		// A stuck step does not by itself fail a job.
		stuck = stuck || r.job.State != diagnostics.Failed && h.tier() == symptom && h.rule.Category == diagnostics.SlowStep
	}
	for i, h := range hits {
		if h.tier() != firmCause || h.rule.Team || h.failedWork() {
			continue
		}
		guess := h.rule.Role == Family && h.rule.Confidence == diagnostics.Low
		panicked := h.trace.Language == diagnostics.Go // which is how a harness gets lost, and never follows from it
		hits[i].bystander = workFailed && (h.rule.Role == Family || !h.grave()) ||
			processed && strings.HasSuffix(h.Log, "startup") && !h.grave() ||
			guess && (stuck || symptoms && h.rule.Category == diagnostics.SDKBug && !panicked || thrown && h.trace.Root.Class == "")
	}
}

// negligible reports whether a hit on a warning is too slight to show even when nothing else is wrong.
func (r *reading) negligible(h hit) bool {
	if h.grave() || h.rule.Team || h.Log == "job-message" || r.job.State != diagnostics.Running {
		return false
	}
	// A job that runs was built and its options were accepted.
	built := h.rule.Category == diagnostics.Graph || h.rule.Category == diagnostics.Options && h.phase == launch
	// A record that is skipped is lost, but any other error that is shrugged off costs nothing.
	shrugged := h.tier() == faintCause && h.incidental() && h.Count <= 2 || h.rule.Role == Family && h.shruggedOff
	shrugged = shrugged && h.rule.Category != diagnostics.Data
	return built || shrugged || h.isGuess() && h.Count <= 1 && h.step() == ""
}
