// Package failure extracts the facts of one logged event: what was thrown, by whose code, against which service,
// and what it did to the job. It explains nothing; the rules do that.
package failure

import (
	"cmp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// A Phase is the part of a job's life that an event belongs to.
type Phase string

// The phases. Launch lasts until the service has accepted the job and made its VMs.
const (
	Launch     Phase = "launch"
	Startup    Phase = "startup"
	Processing Phase = "processing"
)

// UnknownOwner is at fault for an exception that has no frames.
const UnknownOwner = trace.Owner("unknown")

// A Failure is an event with its facts. A fact that the event does not show has its zero value.
type Failure struct {
	diagnostics.Event
	Trace trace.Trace
	// Words is the text with its frames blanked out, at the same offsets.
	Words string
	Phase Phase

	// AtFault is whose code is to blame for the exception, and FaultyFrame the frame of it.
	AtFault     trace.Owner
	FaultyFrame trace.Frame
	// Connector is the source or sink that was running, such as BigQueryIO or textio.
	Connector string
	Service   Service
	Status    Status
	// Codes are a database's SQLSTATE and vendor codes.
	Codes []Code

	Impact diagnostics.Impact
	// Severe is set if the event could be what failed a job, whatever level it was logged at.
	Severe bool
	// OnlyAtInfo is set for an exception that is ignored only because a worker logged it at INFO, and seldom.
	OnlyAtInfo bool
}

// Read extracts an event's facts. The phase is the one to assume if the event does not show its own.
func Read(event diagnostics.Event, assumed Phase) Failure {
	f := Failure{Event: event}
	f.Trace, _ = trace.Parse(event.Text)
	var frames []trace.Span
	for _, frame := range f.Trace.Frames {
		frames = append(frames, frame.Span)
	}
	f.Words = Blank(event.Text, frames)
	f.Phase = cmp.Or(f.phase(), assumed)
	f.AtFault, f.FaultyFrame = f.blame()
	f.Impact, f.Severe = f.impact()
	f.OnlyAtInfo = f.Impact == diagnostics.Ignored && f.mentionedAtInfo() && !f.inTeardown() && !f.saysItCarriesOn()
	if f.MayBeTrouble() {
		f.Status, f.Codes, f.Connector = f.status(), f.codes(), f.connector()
		f.Service = f.service()
	}
	return f
}

// Blank replaces the spans with spaces, keeping line breaks and offsets.
func Blank(text string, spans []trace.Span) string {
	if len(spans) == 0 {
		return text
	}
	blanked := []byte(text)
	for _, span := range spans {
		for i := span.Start; i < span.End; i++ {
			if blanked[i] != '\n' {
				blanked[i] = ' '
			}
		}
	}
	return string(blanked)
}

// Thrown reports whether the event holds an exception.
func (f *Failure) Thrown() bool { return f.Trace.Root.Class != "" }

// CutShort reports whether an error ends in the middle of a Python stack, and so before its exception.
// Its deepest frame may not be the one that threw.
func (f *Failure) CutShort() bool {
	return f.Severe && !f.Thrown() && len(f.Trace.Frames) > 0 && f.Trace.Language == diagnostics.Python &&
		strings.HasSuffix(strings.TrimSpace(f.Words), "(most recent call last):")
}

// FromHost reports whether the event is from a VM's own software, which logs errors on healthy workers too.
func (f *Failure) FromHost() bool {
	return slices.Contains(hostLogs, f.Log)
}

var hostLogs = []string{
	"system", "kubelet", "docker", "agent", "resource", "vm-health", "vm-monitor", "jvm-gc", "shuffler-startup",
}

// Step is the user's name for the transform, or "".
func (f *Failure) Step() string { return cmp.Or(f.Trace.Step, f.Event.Step) }

// UserFrame is the innermost frame that the pipeline's author can edit. Its file is "" if there is none.
func (f *Failure) UserFrame() trace.Frame {
	for _, frame := range f.stepFrames() {
		if frame.Owner() == trace.User {
			return frame
		}
	}
	return trace.Frame{}
}

// stepFrames are the frames up to where the runner called the failing step.
// Those further out belong to the steps upstream, or to the program that started the pipeline.
func (f *Failure) stepFrames() []trace.Frame {
	end := slices.IndexFunc(f.Trace.Frames, func(frame trace.Frame) bool {
		return frame.IsDoFnInvoker() || strings.HasSuffix(frame.File, "runners/common.py")
	})
	if end < 0 {
		return f.Trace.Frames
	}
	return f.Trace.Frames[:end+1]
}

// RaisedByUser reports whether the user's own code raised the root exception, and so may have chosen its words.
func (f *Failure) RaisedByUser() bool {
	root := f.Trace.Root
	i := slices.IndexFunc(root.Frames, func(frame trace.Frame) bool {
		return !strings.Contains(frame.Function, "Preconditions.")
	})
	if i < 0 || root.Frames[i].Owner() != trace.User || f.Trace.Wrapped {
		return false
	}
	thrower := root.Frames[i]
	return thrower.Language != diagnostics.Python || !f.fromCompiledCode(thrower) && !f.fromOtherPackage(thrower)
}

// RaisedOnPurpose reports whether a check in the user's own code raised the root exception, as opposed to the language
// itself at one of the user's lines.
func (f *Failure) RaisedOnPurpose() bool {
	if !f.RaisedByUser() {
		return false
	}
	root := f.Trace.Root
	if thrower := root.Frames[0]; thrower.Language == diagnostics.Python {
		if _, source, echoed := strings.Cut(f.Text[thrower.Start:thrower.End], "\n"); echoed {
			return checkStatement.MatchString(source)
		}
	}
	return !languageError.MatchString(root.String())
}

var (
	checkStatement = lazyregexp.New(`^\s*(?:raise|assert)\b`)
	// languageError matches what an interpreter or a virtual machine raises by itself.
	languageError = lazyregexp.New(`^(?:(?:Type|Attribute|Key|Index|Name|UnboundLocal|ZeroDivision|Overflow|` +
		`Recursion|Memory|StackOverflow)Error|(?:NullPointer|ClassCast|Arithmetic|\w*OutOfBounds)Exception|` +
		`StopIteration|panic: runtime error)\b`)
	// systemError matches what Python raises from a built-in call.
	systemError = lazyregexp.New(`^(?:OS|IO|Connection\w*|BrokenPipe|Timeout|FileNotFound|Permission|Import|` +
		`Syntax|Unicode\w+|EOF)Error$`)
	raiseStatement = lazyregexp.New(`\braise\b`)
)

// fromCompiledCode reports whether the root exception came from a built-in or a C extension. These leave no frame,
// so the innermost one is only their caller. It then echoes no raise statement, and the class is another module's.
func (f *Failure) fromCompiledCode(thrower trace.Frame) bool {
	class, source := f.Trace.Root.Class, f.Text[thrower.Start:thrower.End]
	module, _, qualified := strings.Cut(class, ".")
	inOtherModule := qualified && module != "__main__" && !strings.Contains(thrower.File, "/"+module)
	return systemError.MatchString(class) || inOtherModule && !raiseStatement.MatchString(source)
}

// fromOtherPackage reports whether an installed package raised an exception of its own into a step that is defined
// outside it. That is how a library looks that is on no list.
func (f *Failure) fromOtherPackage(thrower trace.Frame) bool {
	name := thrower.Package()
	isOutside := func(frame trace.Frame) bool { return frame.Owner() == trace.User && frame.Package() != name }
	return f.Phase != Launch && name != "" && strings.HasPrefix(f.Trace.Root.Class, name+".") &&
		slices.ContainsFunc(f.stepFrames(), isOutside)
}

var (
	fusedStage = lazyregexp.New(`\bS\d+:|work item`)
	// buildsGraph matches the frames in which a transform or one of Google's templates builds the pipeline.
	buildsGraph = lazyregexp.New(`\.expand\w*\(\w+\.java|\.teleport\.[\w.]+\.run\(`)
)

// phase goes by the signs of a running step, then by the log, and last by the signs of a launch.
// It returns "" for pasted text or a job message without any.
func (f *Failure) phase() Phase {
	inWorker := f.mentions("[while running", "rror message from worker", "UserCodeException", "runners/worker/",
		"runners/common.py", "dataflow.worker.", "fn.harness.", "exec.(*ParDo)", "DoFn[UID:", "$DoFnInvoker.")
	serviceGaveUp := f.Log == "job-message" &&
		f.mentions("Workflow failed. Causes", "Failed to start the VM", "tartup of the worker pool")
	inLaunchLog := f.Log == "launcher" || f.Log == "audit" || f.Log == "console_logs"
	switch {
	case inWorker:
		return Processing
	case inLaunchLog, serviceGaveUp && !fusedStage.MatchString(f.Text):
		return Launch
	case strings.HasSuffix(f.Log, "startup"), f.FromHost():
		return Startup
	case f.Log == "worker", f.Log == "harness":
		return Processing
	case f.mentions(`xception in thread "main"`, "launcher container", "emplate launch failed", "sdk.options.",
		"orkflow could not be created", "orkflow modification", "launch_parameter", "emplate file",
		"UncaughtExceptionLogger", ", in <module>", "sdk.Pipeline.", ".main(", "apache_beam/pipeline.py"),
		f.mentions(".expand", ".teleport.") && buildsGraph.MatchString(f.Text):
		return Launch
	}
	return ""
}

func (f *Failure) mentions(parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(f.Text, part) })
}

// blame returns whose code is at fault, and its frame if there is one.
func (f *Failure) blame() (trace.Owner, trace.Frame) {
	frame, ok := f.Trace.Thrower()
	if f.Trace.Wrapped {
		frame, ok = f.Trace.UserFrame()
	}
	if !ok && f.inSinkStep() {
		return trace.Beam, trace.Frame{}
	}
	if !ok {
		return UnknownOwner, trace.Frame{}
	}
	// A library, or Beam, that rejects what its caller passed it is not at fault. The runner only passes elements on.
	for _, caller := range f.Trace.Frames {
		switch owner := caller.Owner(); {
		case owner == trace.User, owner == trace.Template, caller.InConnector() && !f.Trace.Wrapped:
			return owner, caller
		case owner == trace.Beam && (f.Phase != Processing || !caller.InValueAPI()):
			return frame.Owner(), frame
		}
	}
	return frame.Owner(), frame
}

// ownWords are the parts of the text that speak of the root exception, nearest first: from the root on, then
// what came before it. Exceptions that Python handled are left out.
func (f *Failure) ownWords() []trace.Span {
	const reach = 8000
	root := max(f.Trace.Root.Start, f.Trace.Handled)
	return []trace.Span{
		{Start: root, End: min(len(f.Words), root+reach)},
		{Start: f.Trace.Handled, End: min(root, f.Trace.Handled+reach)},
	}
}

// findInOwnWords returns the pattern's groups at its first match in ownWords, or nil.
func (f *Failure) findInOwnWords(pattern *lazyregexp.Regexp) []string {
	for _, span := range f.ownWords() {
		if groups := pattern.FindStringSubmatch(strings.TrimSpace(f.Words[span.Start:span.End])); groups != nil {
			return groups
		}
	}
	return nil
}
