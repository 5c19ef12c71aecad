package rules

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// markBystanders demotes what was only logged when something weightier happened, however telling its words.
// Healthy workers log errors too, and no list of them is complete.
func (r *reading) markBystanders(hits []hit) {
	c := r.circumstancesOf(hits)
	for i, h := range hits {
		if h.tier() == firmCause && !h.rule.Team && !h.failedWork() {
			hits[i].bystander = c.outweigh(h)
		}
	}
}

// circumstances are what a job's hits show between them.
type circumstances struct {
	// thrown is set by any grave exception, and workFailed by one that failed a bundle or the job.
	thrown, workFailed bool
	// processed is set by any trouble past start-up, and stepsRan by trouble that only a running step can have.
	processed, stepsRan bool
	symptoms, stuck     bool
}

func (r *reading) circumstancesOf(hits []hit) (c circumstances) {
	for _, h := range hits {
		exception := h.tier() == firmCause && h.grave() && h.trace.Root.Class != ""
		slow := h.tier() == symptom && h.rule.Category == diagnostics.SlowStep
		c.thrown = c.thrown || exception
		c.workFailed = c.workFailed || exception && h.failedWork() && (h.rule.Confidence != diagnostics.Low || h.phase == processing)
		c.processed = c.processed || h.tier() <= symptom && h.phase == processing
		inStep := h.tier() == firmCause && h.rule.Category != diagnostics.WorkerCrash && (!h.aboutSetUp() || exception && h.failedWork())
		c.stepsRan = c.stepsRan || h.phase == processing && (slow || inStep)
		c.symptoms = c.symptoms || h.tier() == symptom
		c.stuck = c.stuck || slow && r.job.State != diagnostics.Failed // a stuck step does not by itself fail a job
	}
	return c
}

func (c circumstances) outweigh(h hit) bool {
	startUp := strings.HasSuffix(h.Log, "startup")
	switch {
	case c.workFailed && (h.rule.Role == Family || !h.grave()):
		return true
	case c.processed && startUp && !h.grave():
		return true
	case c.stepsRan && h.aboutSetUp() && (startUp || h.Log == "worker" && !h.grave()): // the worker got past it
		return true
	case h.rule.Role != Family || h.rule.Confidence != diagnostics.Low:
		return false
	}
	// Beam throws when it has lost a harness, but a Go panic is how one gets lost.
	aftermath := c.symptoms && h.rule.Category == diagnostics.SDKBug && h.trace.Language != diagnostics.Go
	return c.stuck || aftermath || c.thrown && h.trace.Root.Class == ""
}

// aboutSetUp reports whether the hit blames what a worker starts with.
func (h hit) aboutSetUp() bool {
	return slices.Contains([]diagnostics.Category{diagnostics.Dependency, diagnostics.Container, diagnostics.Options}, h.rule.Category)
}

// negligible reports whether a hit on a warning is too slight to show even when nothing else is wrong.
func (r *reading) negligible(h hit) bool {
	if h.grave() || h.rule.Team || h.Log == "job-message" || r.job.State != diagnostics.Running {
		return false
	}
	// A job that runs was built and its options were accepted.
	built := h.rule.Category == diagnostics.Graph || h.rule.Category == diagnostics.Options && h.phase == launch
	inPassing := h.tier() == faintCause && h.incidental() && h.Count <= 2 || h.rule.Role == Family && h.shruggedOff
	// A record that is skipped is lost, but any other error that is passed over costs nothing.
	return built || inPassing && h.rule.Category != diagnostics.Data || h.isGuess() && h.Count <= 1 && h.step() == ""
}
