package trace

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const goPanic = "panic"

var (
	className = lazyregexp.New(`^(?:` +
		`(?:\w+\.)*_?[A-Z][\w$]*(?:Exception|Error|Throwable|Failure|Fault)(?:\$\w+)?|` +
		`(?:[a-z]\w*\.)+(?:Exception|Error|Throwable)|(?:\w+\.)+(?:exceptions|errors|exc)\.[A-Z]\w+|` +
		`google\.[a-z_.]+\.[A-Z]\w+|(?:\w+\.)+\w*Exceptions\$\w+|` +
		`socket\.(?:timeout|gaierror)|(?:socket|struct|zlib|re|cv2)\.error|Exception|StopIteration)$`)
	// Google's Python clients name a class after a status, and start its message with the number.
	statusClass = lazyregexp.New(`^(?:[A-Z][a-z]+){2,}: [45]\d\d |^(?:Forbidden|Conflict|Unauthorized): 4\d\d `)
	// Any name at all can follow a Python traceback.
	pythonClass = lazyregexp.New(`^(?:\w+\.)*_?[A-Z]\w*[a-z]\w*$|^(?:\w+\.)+\w+$`)
	javaClass   = lazyregexp.New(`^(?:[a-z]\w*\.){2,}[A-Z][\w$]*$`)
	goroutine   = lazyregexp.New(`\s*goroutine \d+ \[.*`)
)

// neighbours says which frames touch a line. Beside a stack, a class needs no telling name.
type neighbours struct{ afterPython, beforeJava bool }

// findExceptions reads the text between the frames, and returns its exceptions in order.
func findExceptions(text string, frames []Frame) []Exception {
	var chain []Exception
	from, afterPython := 0, false
	for _, frame := range append(slices.Clip(frames), Frame{Span: Span{len(text), len(text)}}) {
		for line := range strings.Lines(text[from:frame.Start]) {
			touchesFrame := strings.TrimSpace(text[from+len(line):frame.Start]) == ""
			beforeJava := touchesFrame && frame.Language == diagnostics.Java
			chain = append(chain, exceptionsIn(line, from, neighbours{afterPython, beforeJava})...)
			afterPython = afterPython && strings.TrimSpace(line) == ""
			from += len(line)
		}
		from, afterPython = frame.End, frame.Language == diagnostics.Python
	}
	for i := range chain {
		e := &chain[i]
		if e.Message == "" && strings.HasPrefix(text[e.Start+len(e.Class):], ":") {
			e.Message = messageBelow(text, e.End, frames)
		} else if strings.HasSuffix(e.Message, ":") && !strings.Contains(e.Message, "Traceback") {
			e.Message = strings.TrimSpace(e.Message + " " + messageBelow(text, e.End, frames))
		}
	}
	return chain
}

// messageBelow returns the next line, if it is a message and not a frame.
func messageBelow(text string, end int, frames []Frame) string {
	line, _, _ := strings.Cut(strings.TrimLeft(text[end:], " \t\r\n"), "\n")
	next, _ := slices.BinarySearchFunc(frames, end, func(f Frame, at int) int { return f.Start - at })
	if next < len(frames) && frames[next].Start < end+len(line) {
		return ""
	}
	return strings.TrimSpace(line)
}

// exceptionsIn finds the classes that stand before a colon or end the line, as in "a.Outer: b.Inner: message".
func exceptionsIn(line string, offset int, near neighbours) []Exception {
	const mostInLine = 16
	line = strings.TrimRight(line, " \t\r\n")
	if class, _, ok := strings.Cut(line, " [while running"); ok && pythonClass.MatchString(class) { // it has no message
		return []Exception{{Class: class, Span: Span{offset, offset + len(line)}}}
	}
	var found []Exception
	for end := 0; end < len(line) && len(found) < mostInLine; end++ {
		if next := strings.IndexByte(line[end:], ':'); next >= 0 {
			end += next
		} else {
			end = len(line)
		}
		start := strings.LastIndexFunc(line[:end], func(r rune) bool { return !isNamePart(r) }) + 1
		if end+1 < len(line) && line[end+1] != ' ' {
			continue
		}
		if class, ok := classAt(line, start, end, near); ok {
			found = append(found, Exception{Class: class, Message: message(line[min(end+1, len(line)):]),
				Span: Span{offset + start, offset + len(line)}})
		}
	}
	return found
}

// classAt returns the class that line[start:end] names, which a colon or the end of the line follows.
// It reports false if that word is no exception's class.
func classAt(line string, start, end int, near neighbours) (string, bool) {
	before, class, hasColon := line[:start], line[start:end], end < len(line)
	first := strings.TrimSpace(before) == ""
	switch {
	case class == goPanic && hasColon,
		near.afterPython && first && pythonClass.MatchString(class),
		// Beam adds "[while running" only to exceptions.
		first && hasColon && pythonClass.MatchString(class) && strings.Contains(line, "[while running"),
		(near.beforeJava && first || strings.HasSuffix(before, "Caused by: ")) && javaClass.MatchString(class),
		statusClass.MatchString(line[start:min(len(line), end+len(": 400 "))]):
		return class, true
	case class == "error" && strings.TrimSpace(before) == "fatal":
		return goPanic, true
	}
	standsAlone := hasColon || first || strings.Contains(class, ".") || strings.HasSuffix(before, ": ")
	return class, standsAlone && (first || class != "Exception") && className.MatchString(class)
}

func isNamePart(r rune) bool {
	return r == '.' || r == '_' || r == '$' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}

// message drops what the runner appends to an exception's own words.
func message(text string) string {
	if strings.Contains(text, "[while running") {
		text = whileRunning.ReplaceAllString(text, "")
	}
	if strings.Contains(text, "goroutine ") {
		text = goroutine.ReplaceAllString(text, "")
	}
	// in a trace that was flattened onto one line
	text, _, _ = strings.Cut(text, " During handling of the above exception")
	return strings.TrimSpace(text)
}

// root returns the exception that the others wrap, and the end of those that Python had handled before it, or 0.
func root(text string, chain []Exception, language diagnostics.Language) (root Exception, handled int) {
	if language == diagnostics.Python {
		root, handled = pythonRoot(text, chain)
		return unwrapped(root, chain), handled
	}
	if first := slices.IndexFunc(chain, func(e Exception) bool { return e.Class == goPanic }); first >= 0 {
		chain[first] = panicReason(text, chain[first])
		return chain[first], 0
	}
	root = chain[0]
	suppressed := "" // the indent of a suppressed exception, whose own causes are indented as deeply
	for _, e := range chain[1:] {
		lead := text[strings.LastIndexByte(text[:e.Start], '\n')+1 : e.Start]
		if indent, _, found := strings.Cut(lead, "Suppressed: "); found {
			suppressed = indent
		} else if suppressed == "" || !strings.HasPrefix(lead, suppressed) {
			root, suppressed = e, ""
		}
	}
	return root, 0
}

// unwrapped undoes Beam's "RuntimeError: a.Inner: message", which it raises for a class that it cannot copy.
func unwrapped(e Exception, chain []Exception) Exception {
	for _, inner := range chain {
		if e.Class == "RuntimeError" && inner.Start == e.Start+len("RuntimeError: ") {
			inner.Frames = e.Frames
			return inner
		}
	}
	return e
}

// panicReason returns the end of a panic that Beam Go has put below lines of context, which it indents.
func panicReason(text string, e Exception) Exception {
	if !strings.HasPrefix(text[e.Start:], goPanic+": \t") {
		return e
	}
	for line := range strings.Lines(text[min(e.End+1, len(text)):]) {
		if strings.TrimSpace(line) == "" || goroutine.MatchString(line) {
			break
		}
		e.Message, e.End = strings.TrimSpace(line), e.End+1+len(strings.TrimSuffix(line, "\n"))
	}
	return e
}

// pythonRoot walks back from the last exception for as long as each only passes on the one before.
func pythonRoot(text string, chain []Exception) (root Exception, handled int) {
	raised := slices.DeleteFunc(slices.Clone(chain), func(e Exception) bool {
		return len(e.Frames) == 0 || e.Frames[0].Language != diagnostics.Python
	})
	if len(raised) == 0 {
		return chain[len(chain)-1], 0
	}
	// A traceback that was cut at the top starts with its exception.
	if first := chain[0]; first.Start < raised[0].Start &&
		strings.Contains(text[first.End:max(first.End, raised[0].Start)], "above exception") {
		raised = slices.Insert(raised, 0, first)
	}
	for i := len(raised) - 1; i > 0; i-- {
		later, earlier := raised[i], raised[i-1]
		between := text[earlier.End:max(earlier.End, later.Start)]
		repeats := earlier.Message != "" && strings.Contains(later.Message, strings.Trim(earlier.Message, `'"`)) ||
			later.Class == earlier.Class || strings.Contains(later.Message, earlier.Name())
		thrower := later.Frames[0]
		reworded := thrower.Owner() == User && strings.Contains(text[thrower.Start:thrower.End], " raise ") &&
			(later.Class == "Exception" || later.Class == "RuntimeError")
		if !repeats && !reworded && !strings.Contains(between, "direct cause") {
			return later, earlier.End
		}
	}
	return raised[0], 0
}
