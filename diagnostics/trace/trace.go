// Package trace reads Java, Python and Go stack traces as Dataflow logs them: whole, cut short, or flattened onto
// one line.
package trace

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A Span is a range of bytes in the parsed text.
type Span struct{ Start, End int }

// An Exception is one link of a chain. A Go panic has the class "panic".
type Exception struct {
	Class, Message string
	// Span runs from the class to the end of the message's first line.
	Span
	// Frames are innermost first.
	Frames []Frame
}

// Name is the class without its package.
func (e Exception) Name() string { return e.Class[strings.LastIndexByte(e.Class, '.')+1:] }

// String is the name and the message.
func (e Exception) String() string {
	if e.Message == "" {
		return e.Name()
	}
	return e.Name() + ": " + e.Message
}

// A Trace is what a text says of a failure. A dump of a slow thread has frames but no chain.
type Trace struct {
	Language diagnostics.Language
	// Chain is in the order of the text.
	Chain []Exception
	// Root is the exception that the others wrap. Its class is "" if there is none.
	Root Exception
	// Handled is the end of the Python exceptions that were caught and have no bearing on the root, or 0.
	Handled int
	// Wrapped is set if the trace was cut before the root's own stack, so that the frames are a wrapper's.
	Wrapped bool
	// Frames are all the frames: the root's first, innermost first.
	Frames []Frame
	// Step is the user's name for the transform, if the text gives it.
	Step string
}

// Parse reports whether the text holds an exception or a stack frame.
func Parse(text string) (Trace, bool) {
	frames := findFrames(text)
	trace := Trace{Chain: findExceptions(text, frames), Step: findStep(text)}
	trace.Language = language(trace.Chain, frames)
	markThirdParty(frames)
	attach(trace.Chain, frames)
	if trace.Language == diagnostics.Python {
		slices.Reverse(frames)
	}
	if len(trace.Chain) > 0 {
		trace.Root, trace.Handled = root(text, trace.Chain, trace.Language)
		trace.Wrapped = trace.rootHasWrappersFrames()
	}
	trace.Frames = slices.Concat(trace.Root.Frames, slices.DeleteFunc(frames, trace.Root.holds))
	return trace, len(trace.Chain)+len(trace.Frames) > 0
}

// holds reports whether the frame lies within the exception's own stack.
func (e Exception) holds(f Frame) bool {
	if len(e.Frames) == 0 {
		return false
	}
	inner, outer := e.Frames[0].Start, e.Frames[len(e.Frames)-1].Start
	return min(inner, outer) <= f.Start && f.Start <= max(inner, outer)
}

// rootHasWrappersFrames reports whether the root is known only from the line of a UserCodeException,
// and no frame at the top names the DoFn that threw.
func (t Trace) rootHasWrappersFrames() bool {
	sharesLine := func(e Exception) bool { return e.Name() == "UserCodeException" && e.End == t.Root.End }
	top := t.Root.Frames[:min(2, len(t.Root.Frames))]
	return slices.ContainsFunc(t.Chain, sharesLine) && !slices.ContainsFunc(top, Frame.IsDoFnInvoker)
}

// UserFrame is the innermost frame of the pipeline's own code, or of the Google template that it runs.
// Python code that is installed as a package counts, unless the package is a well-known library.
func (t Trace) UserFrame() (Frame, bool) {
	for _, frame := range t.Frames {
		if owner := frame.Owner(); owner == User || owner == Template {
			return frame, true
		}
	}
	return Frame{}, false
}

// Thrower is the innermost frame outside the language's runtime.
func (t Trace) Thrower() (Frame, bool) {
	for _, frame := range t.Frames {
		if frame.Owner() != Runtime {
			return frame, true
		}
	}
	return Frame{}, false
}

var (
	whileRunning = lazyregexp.New(`\s*\[while running \\*['"](.+?)\\*['"]\]`)
	namedStep    = lazyregexp.New(`in (?:step|transform) (?:'([^'\n]+)'|(.+?) +(?:for at least|` +
		`without returning))|PTransform\{(?:id=.*?, )?name=(.+?), state=`)
	runnerSuffix = lazyregexp.New(`-ptransform-\d+$`)
)

func findStep(text string) string {
	var groups []string
	if at := strings.Index(text, "[while running"); at >= 0 {
		groups = whileRunning.FindStringSubmatch(text[at:])
	} else if strings.Contains(text, "in step ") || strings.Contains(text, "in transform ") ||
		strings.Contains(text, "PTransform{") {
		groups = namedStep.FindStringSubmatch(text)
	}
	if groups == nil {
		return ""
	}
	return runnerSuffix.ReplaceAllString(strings.Join(groups[1:], ""), "")
}

// language goes by the frames, or else by the last exception's class. It returns "" if neither tells.
func language(chain []Exception, frames []Frame) diagnostics.Language {
	// A Java harness relays the other SDKs' failures, so its frames count last.
	for _, language := range []diagnostics.Language{diagnostics.Python, diagnostics.Go, diagnostics.Java} {
		if slices.ContainsFunc(frames, func(f Frame) bool { return f.Language == language }) {
			return language
		}
	}
	if len(chain) == 0 {
		return ""
	}
	switch class := chain[len(chain)-1].Class; {
	case class == goPanic:
		return diagnostics.Go
	case hasPrefix(class, "java.", "javax.", "org.", "com.", "io.", "scala."):
		return diagnostics.Java
	case strings.HasSuffix(class, "Exception") || strings.HasSuffix(class, "MemoryError") ||
		strings.HasPrefix(class, "No"):
		return ""
	}
	return diagnostics.Python
}

// attach gives each frame to its exception: the next one in Python, and the previous one elsewhere.
func attach(chain []Exception, frames []Frame) {
	next := 0
	for _, frame := range frames {
		for next < len(chain) && chain[next].Start < frame.Start {
			next++
		}
		owner := next - 1
		if frame.Language == diagnostics.Python {
			owner = next
		}
		if owner < 0 || owner >= len(chain) {
			continue
		}
		// A Java harness prints its own frames below the other SDK's exception that it relays.
		if own := chain[owner].Frames; len(own) == 0 || own[0].Language == frame.Language {
			chain[owner].Frames = append(chain[owner].Frames, frame)
		}
	}
	for i := range chain {
		if own := chain[i].Frames; len(own) > 0 && own[0].Language == diagnostics.Python {
			slices.Reverse(own)
		}
	}
}
