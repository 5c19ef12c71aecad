package failure

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// headLength is how far into an event its level and the program's own remark are looked for.
const headLength = 600

var (
	// mildLabel finds a level below error that a program printed itself, after any time and thread.
	mildLabel = lazyregexp.New(`^[\d\s/:.,TZ+[\]-]*(?:[\w-]+\] )?\[?` +
		`(?:(?i:warn|debug|info:)|INFO\b|[WI]\d{4} |[WI] \S+:\d+\])`)
	// errorLabel finds an error that was printed, and so logged at INFO.
	errorLabel = lazyregexp.New(`(?m)^\W*(?:(?i:error|severe|fatal)\W?:|[EF]\d{4} )`)
	// carriesOn finds a program's remark that an error does not matter, or that it came from housekeeping.
	// The words must stand free, so that a name such as shop.fallback says nothing.
	carriesOn = lazyregexp.New(`(?:^|[\s(])(?:` +
		`ignoring|can be ignored|falling back|continuing|non-fatal|best.effort|defaulting to|using (?:the )?default|` +
		`(?:to|while|when|error) (?:clos(?:e|ing)|disconnect|clean(?:ing)? ?up|shut(?:ting)? ?down)|` +
		`(?:delet|remov)(?:e|ing) (?:the )?temp\w*|instruction bundle_(?:progress|split)\S*|` +
		`(?:report|export|publish|send|read|fetch|estimat|updat)\w* (?:the )?` +
		`(?:lineage|metrics|backlog|progress|counters|traces|telemetry))[.,:;)]?(?:\s|$)`)
)

func (f *Failure) head() string { return f.Words[:min(len(f.Words), headLength)] }

// impact says what the event alone shows to have happened to the job, and whether it could be what failed it.
func (f *Failure) impact() (impact diagnostics.Impact, severe bool) {
	severe = f.isError()
	recurs := f.Count >= diagnostics.Recurring
	// An error that keeps coming back matters, whatever the program says of it.
	persists := severe && recurs
	switch {
	case f.inTeardown() && f.Log != "job-message":
		return diagnostics.Ignored, false
	case severe && f.failedWork():
		if f.Phase == Launch {
			return diagnostics.EndedJob, true
		}
		return diagnostics.FailedWork, true
	case f.mentionedAtInfo() && !recurs, !persists && f.saysItCarriesOn():
		return diagnostics.Ignored, false
	}
	return diagnostics.Observed, severe
}

func (f *Failure) mentionedAtInfo() bool {
	return f.Log == "worker" && f.Severity == diagnostics.Info && (f.Thrown() || f.mentions(`"code"`))
}

// isError allows for launchers and start-up scripts, which print their errors at INFO.
func (f *Failure) isError() bool {
	switch {
	case f.Severity >= diagnostics.Error, f.mentions("Retry(total=0,"): // urllib3 only warns of its last try
		return true
	case f.Severity == diagnostics.Warning, mildLabel.MatchString(f.head()):
		return false
	}
	return f.Severity == diagnostics.Unleveled || f.Log != "worker" && f.Log != "job-message"
}

// failedWork reports whether the service or the runner relays the error, as they do when it fails a bundle or the job.
func (f *Failure) failedWork() bool {
	return f.Log == "job-message" || f.Log == "audit" || f.mentions(
		"[while running", "rror message from worker", "UserCodeException", "rror processing instruction",
		"execute the workitem", "during work unit execution", "process bundle failed", "ailed to process element",
		"Execution of work for", "xception while processing work")
}

// inTeardown reports whether a DoFn threw as it was discarded. Its work had by then succeeded, or failed for another
// reason, which often leaves the DoFn half set up.
func (f *Failure) inTeardown() bool {
	return slices.ContainsFunc(f.Trace.Root.Frames, func(frame trace.Frame) bool {
		name := strings.ToLower(frame.Function)
		return name == "teardown" || strings.HasSuffix(name, ".teardown") || strings.HasSuffix(name, ".invoketeardown")
	})
}

func (f *Failure) saysItCarriesOn() bool {
	remark, _, _ := strings.Cut(f.head(), "\n")
	if chain := f.Trace.Chain; len(chain) > 0 {
		remark = remark[:min(len(remark), chain[0].Start)]
	}
	return f.Log != "job-message" && carriesOn.MatchString(strings.ToLower(remark))
}

// printedError finds a line that a program starts by calling it a failure.
var printedError = lazyregexp.New(
	`(?m)^\W*(?:[\d/:. ]+)?(?:Failed|Unable|Could not|Cannot|Error|ERROR|FATAL|SEVERE)\b`)

// StatedAsError reports whether the event was logged as an error, or printed as one where levels mean nothing.
func (f *Failure) StatedAsError() bool {
	return f.Severity >= diagnostics.Error || f.Severe && printedError.MatchString(f.head())
}

// MayBeTrouble is false for routine lines and for a VM's own logs, where a status or a word proves nothing.
func (f *Failure) MayBeTrouble() bool {
	if f.FromHost() || f.Severity == diagnostics.Debug {
		return false
	}
	return f.Severity >= diagnostics.Warning || f.Thrown() || f.Severe && f.Log != "harness" ||
		errorLabel.MatchString(f.head())
}

// Weigh revises the impact of a job's failures by what they show together. It is given them in the order logged.
func Weigh(failures []*Failure, job diagnostics.Job, diedLaunching bool) {
	stepsRan := false
	worst := map[string]diagnostics.Impact{}
	for _, f := range failures {
		stepsRan = stepsRan || f.Phase == Processing && f.Trace.Step != "" && f.Impact < diagnostics.FailedWork
		if root := f.Trace.Root; root.Message != "" {
			worst[root.String()] = max(worst[root.String()], f.Impact)
		}
	}
	launched := !diedLaunching && (stepsRan || job.State == diagnostics.Running)
	for _, f := range failures {
		pastStartup := stepsRan && f.Phase == Startup && !f.FromHost()
		pastLaunch := launched && f.Phase == Launch && f.Log == "launcher" && (!f.Severe || !f.Thrown())
		switch {
		case diedLaunching && f.Severe && f.Phase == Launch:
			f.Impact = diagnostics.EndedJob
		case (pastStartup || pastLaunch) && f.Impact == diagnostics.Observed:
			f.Impact = diagnostics.Ignored
		}
		f.raiseImpact(worst)
	}
}

// raiseImpact gives a failure the worst impact that any exception in its chain had as the root of another.
// A job message relays a worker's exception, often cut short, so the worker's own entry did the same harm.
func (f *Failure) raiseImpact(worst map[string]diagnostics.Impact) {
	for _, e := range f.Trace.Chain {
		if impact := worst[e.String()]; impact > max(f.Impact, diagnostics.Observed) {
			f.Impact, f.Severe = impact, true
		}
	}
}
