package trace

import (
	"path"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A Frame is one call in a stack.
type Frame struct {
	Language             diagnostics.Language
	Function, File, Line string
	// Span includes the source that Python echoes below the frame.
	Span
	// thirdParty is set if the rest of the stack shows the frame to be a library's.
	thirdParty bool
}

// String gives the frame as "function (file:line)".
func (f Frame) String() string {
	place := f.File
	if f.Line != "" {
		place += ":" + f.Line
	}
	if f.Function == "" {
		return place
	}
	return f.Function + " (" + place + ")"
}

// Short leaves out the package and the folder.
func (f Frame) Short() string {
	if class, _, generated := strings.Cut(f.Function, "$DoFnInvoker."); generated { // it has no source to look at
		return class[strings.LastIndexByte(class, '.')+1:]
	}
	if parts := strings.Split(f.Function, "."); f.Language == diagnostics.Java && len(parts) > 2 {
		f.Function = strings.Join(parts[len(parts)-2:], ".")
	}
	f.Function, f.File = f.Function[strings.LastIndexByte(f.Function, '/')+1:], path.Base(f.File)
	if f.File == "Unknown Source" || f.File == "Native Method" {
		return f.Function
	}
	return f.String()
}

// Package is the installed package or module that holds the frame, or "" if its path does not tell.
func (f Frame) Package() string {
	const depth = 3 // as in org.apache.avro and github.com/owner/module
	switch f.Language {
	case diagnostics.Python:
		if groups := pythonPackage.FindStringSubmatch(f.File); groups != nil && groups[1] != "google" {
			return groups[1]
		}
	case diagnostics.Java:
		parts := strings.Split(f.Function, ".")
		return strings.Join(parts[:min(depth, max(len(parts)-2, 0))], ".")
	case diagnostics.Go:
		if parts := strings.Split(f.Function, "/"); len(parts) > depth {
			return strings.Join(parts[:depth], "/")
		}
	}
	return ""
}

var (
	javaFrame = lazyregexp.New(
		`(?:\bat )?(?:[\w.@-]+//?)?((?:[\w$]+\.)+[\w$<>-]+) ?` +
			`\( ?(?:([\w$./-]+\.(?:java|scala|kt|groovy|clj))(?::(\d+))?|(Native Method|Unknown Source)) ?\)`)
	// A trace that was cut to length can end within a frame.
	cutFrame = lazyregexp.New(`^\s+(?:at )?((?:[a-z]\w*\.)+[A-Z][\w$]*\.[\w$<>]+)(?:\([\w.:]*)?\s*$`)
	// Error Reporting rewrites Python frames in Java's style. Cython puts "init" before a module that it is loading.
	pythonFrame = lazyregexp.New(`File \\*"([^"\n]+?)\\*", line (\d+)(?:, in (?:init )?([\w.<>]+))?|` +
		`\bat ([\w.<>]+) \( ?([^\s()]+\.py):(\d+) ?\)`)
	pythonEcho = lazyregexp.New(`^(?:[ \t]*(?:raise|return|yield|self\.|from |import |with |for |if |` +
		`[\w.\[\], ]+ = |[a-z_][\w.]*\(|[~^]+\s*$))`)
	goPlace = lazyregexp.New(`^\s*(\S+\.(?:go|s)):(\d+)(?: \+0x[0-9a-f]+.*)?\s*$`)
	goCall  = lazyregexp.New(`^\s*(?:created by (\S+).*|(\S+)\([^()]*\))\s*$`)
)

// findFrames returns the frames in the order of the text. Python prints a frame's source code below it. That "echo" is
// made part of the frame, so that its words are not taken for the error's.
func findFrames(text string) []Frame {
	var frames []Frame
	// echoIndent is the indentation of the Python frame whose echo may follow, or -1 if none may.
	offset, previous, echoIndent := 0, "", -1
	for line := range strings.Lines(text) {
		found := framesIn(line, previous, offset)
		indent := len(line) - len(strings.TrimLeft(line, " \t"))
		switch {
		case len(found) > 0:
			if len(frames) > 0 {
				found[0].Start = max(found[0].Start, frames[len(frames)-1].End)
			}
			frames, echoIndent = append(frames, found...), -1
			last := found[len(found)-1]
			endsLine := strings.TrimSpace(text[last.End:offset+len(line)]) == ""
			if last.Language == diagnostics.Python && endsLine {
				echoIndent = indent
			}
		case echoIndent >= 0 && isEcho(line, indent > echoIndent):
			frames[len(frames)-1].End = offset + len(strings.TrimRight(line, "\r\n"))
		default:
			echoIndent = -1
		}
		offset, previous = offset+len(line), line
	}
	return frames
}

// isEcho reports whether a line below a Python frame is its source. A paste may have lost the indentation.
func isEcho(line string, indented bool) bool {
	return indented && len(exceptionsIn(line, 0, neighbours{})) == 0 || pythonEcho.MatchString(line)
}

// framesIn finds the frames in a line that starts at the offset. A Go frame begins on the previous line.
func framesIn(line, previous string, offset int) []Frame {
	var frames []Frame
	each := func(pattern *lazyregexp.Regexp, build func(group func(int) string) Frame) {
		for _, at := range pattern.FindAllStringSubmatchIndex(line, -1) {
			frame := build(func(n int) string { return line[max(at[2*n], 0):max(at[2*n+1], 0)] })
			frame.Span = Span{offset + at[0], offset + at[1]}
			frames = append(frames, frame)
		}
	}
	switch {
	case contains(line, `", line `, ".py:"):
		each(pythonFrame, func(group func(int) string) Frame {
			return Frame{Language: diagnostics.Python, File: group(1) + group(5), Line: group(2) + group(6),
				Function: group(3) + group(4)}
		})
	case contains(line, ".java", ".scala", ".kt", ".groovy", ".clj", "Native Method", "Unknown Source"):
		each(javaFrame, func(group func(int) string) Frame {
			return Frame{Language: diagnostics.Java, Function: group(1), File: path.Base(group(2) + group(4)),
				Line: group(3)}
		})
	case strings.Contains(previous, ".java:") && cutFrame.MatchString(line):
		each(cutFrame, func(group func(int) string) Frame {
			return Frame{Language: diagnostics.Java, Function: group(1), File: "Unknown Source"}
		})
	case contains(line, ".go:", ".s:"):
		place, call := goPlace.FindStringSubmatch(line), goCall.FindStringSubmatch(previous)
		if place != nil && call != nil {
			span := Span{offset - len(previous), offset + len(strings.TrimRight(line, "\r\n"))}
			frames = append(frames, Frame{Language: diagnostics.Go, Function: call[1] + call[2], File: place[1],
				Line: place[2], Span: span})
		}
	}
	return frames
}

func contains(text string, parts ...string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

func hasPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}
