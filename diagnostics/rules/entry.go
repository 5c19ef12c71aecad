package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// An entry is an event made ready for matching.
type entry struct {
	diagnostics.Event
	position   int
	whole      searchable
	candidates []*compiledRule
	harmless   bool

	// The rest is filled in by analyse.
	analysed bool
	// prose is the text with frames and boilerplate blanked out, at the same offsets.
	prose searchable
	trace trace.Trace
	// atFault is whose code is to blame for the exception, and faultyFrame the frame of it.
	atFault     trace.Owner
	faultyFrame trace.Frame
	// shruggedOff is set if the program that logged the error says that it carries on.
	shruggedOff bool
	// phase starts as the job's, if that is known.
	phase Phase
}

func (s *Set) newEntry(event diagnostics.Event, position int) *entry {
	event.Text = unescape(event.Text)
	e := &entry{Event: event, position: position, whole: searchable{event.Text, lower(event.Text)}}
	for _, i := range s.index.candidates(e.whole.lower) {
		rule := s.rules[i]
		if rule.Silence {
			continue
		}
		if rule.Role == Noise && rule.discards(e) {
			e.harmless, e.candidates = true, nil
			break
		}
		e.candidates = append(e.candidates, rule)
	}
	return e
}

// unescape restores output that was logged inside a string, as pip's is inside an exception.
func unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	pairs := []string{`\u003c`, "<", `\u003e`, ">", `\u0026`, "&", `\u0027`, "'", `\u003d`, "=", `\'`, "'"}
	if strings.Count(text, `\n`) > 1 {
		pairs = append(pairs, `\\n`, "\n", `\n`, "\n", `\t`, "\t")
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

// discards reports whether the event is about the noise, which is then in its first line or in an exception.
func (r *compiledRule) discards(e *entry) bool {
	if len(r.Logs) > 0 && e.Log != "" && !slices.Contains(r.Logs, e.Log) {
		return false
	}
	found, matched := findAny(r.match, e.whole)
	if line := (sighting{e, found}).lineSpan(); strings.TrimSpace(e.Text[:line.Start]) != "" && !exceptionLabel.MatchString(e.Text[line.Start:line.End]) {
		return false
	}
	_, excepted := findAny(r.unless, e.whole)
	return matched && !excepted && !slices.ContainsFunc(r.with, func(p pattern) bool { _, ok := p.find(e.whole); return !ok })
}

var exceptionLabel = regexp.MustCompile(`Exception: |\wError: `)

// Harmless reports whether healthy jobs log the event too.
func (s *Set) Harmless(event diagnostics.Event) bool { return s.newEntry(event, 0).harmless }

func (e *entry) analyse() {
	if e.analysed {
		return
	}
	e.analysed = true
	e.trace, _ = trace.Parse(e.Text)
	prose := []byte(e.Text)
	blank := func(start, end int) {
		for i := start; i < end; i++ {
			if prose[i] != '\n' {
				prose[i] = ' '
			}
		}
	}
	for _, frame := range e.trace.Frames {
		blank(frame.Start, frame.End)
	}
	for _, rule := range e.candidates {
		for _, span := range rule.hidden(e) {
			blank(span.Start, span.End)
		}
	}
	e.prose.text = string(prose)
	e.prose.lower = lower(e.prose.text)
	remark, _, _ := strings.Cut(e.prose.lower[:min(len(e.Text), reachBefore)], "\n")
	if len(e.trace.Chain) > 0 {
		remark = remark[:min(len(remark), e.trace.Chain[0].Start)]
	}
	// The kubelet says that it is skipping a pod whatever the pod's trouble.
	e.shruggedOff = e.Log != "job-message" && !strings.Contains(remark, "error syncing pod") && shrug.MatchString(remark)
	e.phase = cmp.Or(e.findPhase(), e.phase)
	e.atFault, e.faultyFrame = e.blame()
}

var shrug = regexp.MustCompile(`\b(?:ignoring|can be ignored|falling back|fallback|continuing|non-fatal|best.effort|defaulting to|using (?:the )?default|skipping|harmless)\b|(?:to|while|when|error) (?:clos(?:e|ing)|disconnect|clean(?:ing)? ?up|shut(?:ting)? ?down|(?:delet|remov)(?:e|ing) (?:the )?temp)|` +
	`instruction bundle_(?:progress|split)|(?:report|export|publish|send|read|fetch|estimat|updat)\w* (?:the )?(?:lineage|metrics|backlog|progress|counters|traces|telemetry)`)

const mostHidden = 200

// hidden is what other rules must not see: boilerplate, and the noisy lines of an event that says more.
func (r *compiledRule) hidden(e *entry) []trace.Span {
	if r.Role != Boilerplate && (r.Role != Noise || !strings.Contains(strings.TrimSpace(e.Text), "\n")) {
		return nil
	}
	var spans []trace.Span
	for _, p := range r.match {
		if _, ok := p.find(e.whole); !ok {
			continue
		}
		for _, at := range p.compiled().FindAllStringIndex(e.Text, mostHidden) {
			span := trace.Span{Start: at[0], End: at[1]}
			if r.Role == Noise {
				span = sighting{e, match{start: at[0], end: at[1]}}.lineSpan()
			}
			if len(spans) == 0 || span != spans[len(spans)-1] {
				spans = append(spans, span)
			}
		}
	}
	return spans
}

var fusedStage = regexp.MustCompile(`\bS\d+:|work item`)

// findPhase returns "" if neither the log nor the text tells.
func (e *entry) findPhase() Phase {
	switch {
	case e.mentions("[while running", "error message from worker", "usercodeexception", "runners/worker/", "runners/common.py", "dataflow.worker.", "fn.harness."):
		return processing
	case e.Log == "job-message" && e.mentions("workflow failed. causes", "failed to start the vm", "startup of the worker pool") && !fusedStage.MatchString(e.Text):
		return launch // the service gave up before any stage ran
	case e.Log == "launcher" || e.Log == "audit" || e.Log == "console_logs":
		return launch
	case strings.HasSuffix(e.Log, "startup") || e.fromHost():
		return startup
	case e.Log == "worker" || e.Log == "harness":
		return processing
	case e.mentions(`exception in thread "main"`, "launcher container", "template launch failed", "sdk.options.", "workflow could not be created", "workflow modification",
		"launch_parameter", "template file", "uncaughtexceptionlogger", ", in <module>", "sdk.pipeline.", ".main(", "apache_beam/pipeline.py"):
		return launch
	}
	return ""
}

// fromHost reports whether the event is from a VM's own software, which logs errors on healthy workers too.
func (e *entry) fromHost() bool {
	return slices.Contains([]string{"system", "kubelet", "docker", "agent", "resource", "vm-health", "vm-monitor", "jvm-gc", "shuffler-startup"}, e.Log)
}

// lineByLine reports whether the event's log splits a message into one event a line.
func (e *entry) lineByLine() bool {
	return e.Log != "job-message" && e.Log != "worker" && e.Log != "audit"
}

// grave reports whether the event could be what failed a job. Launchers and start-up scripts print their errors at INFO.
func (e *entry) grave() bool {
	if e.shruggedOff {
		return false
	}
	if e.Severity >= diagnostics.Error || strings.Contains(e.whole.lower, "retry(total=0,") { // urllib3 only warns of its last try
		return true
	}
	if e.Severity == diagnostics.Warning || mildLabel.MatchString(e.Text[:min(len(e.Text), reachBefore)]) {
		return false
	}
	return e.Severity == diagnostics.Unleveled || e.Log != "worker" && e.Log != "job-message"
}

// incidental reports whether a worker mentions an error only in passing: at a level below warning, or to say that it goes on.
func (e *entry) incidental() bool {
	return e.shruggedOff || e.Log == "worker" && e.Severity == diagnostics.Info && (e.trace.Root.Class != "" || strings.Contains(e.Text, `"code"`))
}

// mildLabel finds a level below error that a program printed itself, after any time and thread.
var mildLabel = regexp.MustCompile(`^[\d\s/:.,TZ+[\]-]*(?:[\w-]+\] )?\[?(?:(?i:warn|debug|info:)|INFO\b|[WI]\d{4} |[WI] \S+:\d+\])`)

// errorLabel finds an error that was printed, and so logged at INFO.
var errorLabel = regexp.MustCompile(`(?m)^\W*(?:(?i:error|severe|fatal)\W?:|[EF]\d{4} )`)

// couldBeTrouble keeps the families' loose patterns away from routine lines.
func (e *entry) couldBeTrouble() bool {
	return e.Severity >= diagnostics.Warning || e.trace.Root.Class != "" || e.grave() && e.Log != "harness" ||
		errorLabel.MatchString(e.Text[:min(len(e.Text), reachAfter)])
}

// failedWork reports whether the error failed a bundle or the job, and was not merely logged by something that went on.
func (e *entry) failedWork() bool {
	return e.grave() && (e.Log == "job-message" ||
		e.mentions("[while running", "error message from worker", "usercodeexception", "error processing instruction",
			"execute the workitem", "during work unit execution", "process bundle failed", "failed to process element"))
}

func (e *entry) mentions(parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(e.whole.lower, part) })
}

func (e *entry) blame() (trace.Owner, trace.Frame) {
	frame, ok := e.trace.Thrower()
	if e.trace.Wrapped {
		frame, ok = e.trace.UserFrame()
	}
	if !ok {
		return unknownCode, trace.Frame{}
	}
	// A library, or Beam, that rejects what its caller passed it is not at fault. The runner only passes elements on.
	for _, caller := range e.trace.Frames {
		switch owner := caller.Owner(); {
		case owner == trace.User, owner == trace.Template, caller.InConnector() && !e.trace.Wrapped:
			return owner, caller
		case owner == trace.Beam && (e.phase != processing || !caller.InValueAPI()):
			return frame.Owner(), frame
		}
	}
	return frame.Owner(), frame
}
