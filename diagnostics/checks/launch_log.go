package checks

import (
	"cmp"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

var (
	programStarted = lazyregexp.New(
		`Executing: |Using launch args|Started template launcher|apache_beam|org\.apache\.beam|` +
			`Template successfully created`,
	)
	templateWritten = lazyregexp.New(`Template successfully created|A template was just created`)
	jobSubmitted    = lazyregexp.New(`Submitted job: |Created job with id|Failed to read the job file`)
	installing      = lazyregexp.New(
		`pip'?,? '?(download|install|wheel)|Building wheels? for|^Collecting \S|Installing build dependencies`,
	)
	pullDenied   = lazyregexp.New(`denied: Permission|pull access denied|unauthorized: `)
	pullTimedOut = lazyregexp.New(
		`(gcr\.io|pkg\.dev)/v2/.*(request canceled while waiting|i/o timeout|context deadline exceeded)`,
	)
	pythonLauncher = lazyregexp.New(`apache_beam|Executing: \S*python|python_template`)
	javaLauncher   = lazyregexp.New(`org\.apache\.beam|Executing: \S*java|java_template`)
)

// A launchLog is a launch with what its launcher said.
type launchLog struct {
	diagnostics.Launch
	e     diagnostics.Evidence
	lines []diagnostics.Event
	// ran is whether the launcher got as far as the pipeline's own program.
	ran bool
}

func launchOf(e diagnostics.Evidence) launchLog {
	l := launchLog{Launch: e.Launch(), e: e}
	for _, event := range e.Events {
		isTimeout := l.Timeout != nil && event.Text == l.Timeout.Text
		if isPasted := event.Log == ""; event.Log == "launcher" || isPasted && !isTimeout {
			l.lines = append(l.lines, event)
		}
	}
	l.ran = l.find(programStarted) != ""
	return l
}

// find returns the launcher's first line that matches, or "".
func (l launchLog) find(pattern *lazyregexp.Regexp) string {
	for _, line := range l.lines {
		if pattern.MatchString(line.Text) {
			return brief(line.Text)
		}
	}
	return ""
}

func (l launchLog) language() diagnostics.Language {
	switch {
	case l.find(pythonLauncher) != "":
		return diagnostics.Python
	case l.find(javaLauncher) != "":
		return diagnostics.Java
	case l.e.LastGood != nil:
		return cmp.Or(l.e.Job.SDK.Language, l.e.LastGood.Job.SDK.Language)
	}
	return l.e.Job.SDK.Language
}

// A pause is a time in which the launcher logged nothing.
type pause struct {
	after  diagnostics.Event
	start  time.Time
	length time.Duration
}

// longestPause returns the launcher's longest silence, counting the one before the timeout.
// Its length is zero if the lines have no times.
func (l launchLog) longestPause() pause {
	var moments []pause
	for _, line := range l.lines {
		// Only the first and last of a repeated line's times are kept, so the rest are taken to be evenly spread.
		const mostMoments = 100
		repeats := min(line.Count, mostMoments) - 1
		for i := 0; i <= max(repeats, 0) && !line.First.IsZero(); i++ {
			interval := line.Last.Sub(line.First) / time.Duration(max(repeats, 1))
			moments = append(moments, pause{after: line, start: line.First.Add(interval * time.Duration(i))})
		}
	}
	if len(moments) == 0 {
		return pause{}
	}
	sorting.Sort(moments, func(a, b pause) int { return a.start.Compare(b.start) })
	if l.Timeout != nil {
		moments = append(moments, pause{start: l.Timeout.First})
	}
	longest := moments[0]
	for i, moment := range moments[:len(moments)-1] {
		if moment.length = moments[i+1].start.Sub(moment.start); moment.length > longest.length {
			longest = moment
		}
	}
	return longest
}

// timeline returns rows for the launcher's first line, longest silence, last line and timeout.
// It is nil if the lines have no times.
func (l launchLog) timeline() []diagnostics.Row {
	if len(l.lines) == 0 {
		return []diagnostics.Row{uncheckedRow("Launcher log", "none was found")}
	}
	first, last, longest := l.lines[0], l.lastLine(), l.longestPause()
	if first.First.IsZero() {
		return nil
	}
	stamp := func(at time.Time) string { return at.UTC().Format("15:04:05 UTC") }
	rows := []diagnostics.Row{{Label: stamp(first.First) + ", first line", Text: brief(first.Text)}}
	if longest.length >= time.Second {
		label := stamp(longest.start) + ", then " + diagnostics.FormatDuration(longest.length) + " of silence"
		rows = append(rows, diagnostics.Row{Label: label, Text: brief(longest.after.Text)})
	}
	if len(l.lines) > 1 && (longest.length < time.Second || last.Last.After(longest.start)) {
		rows = append(rows, diagnostics.Row{Label: stamp(last.Last) + ", last line", Text: brief(last.Text)})
	}
	if l.Timeout != nil {
		rows = append(rows, diagnostics.Row{Label: stamp(l.Timeout.First), Text: "Dataflow gave up waiting."})
	}
	return rows
}

// lastLine returns the line that was logged last. There must be at least one line.
func (l launchLog) lastLine() diagnostics.Event {
	last := l.lines[0]
	for _, line := range l.lines {
		if !line.Last.Before(last.Last) {
			last = line
		}
	}
	return last
}

// slowestLine returns the line before the longest silence, or the last line if no silence lasted a minute.
func (l launchLog) slowestLine() diagnostics.Event {
	if longest := l.longestPause(); longest.length >= time.Minute {
		return longest.after
	}
	return l.lastLine()
}

const noProgram = "no log shows the program starting"

// neverExits checks whether the launch timed out because the launcher's program hung.
func (l launchLog) neverExits() possibleCause {
	const label, longSilence = "Program never exits", 5 * time.Minute
	if !l.ran {
		return possibleCause{row: uncheckedRow(label, noProgram)}
	}
	line, longest := l.slowestLine(), l.longestPause()
	_, crashed := trace.Parse(line.Text)
	switch {
	case l.Timeout == nil:
		return possibleCause{row: verdictRow(false, label, "The launch has not timed out.")}
	case installing.MatchString(line.Text):
		return possibleCause{row: verdictRow(false, label, "It was still installing packages.")}
	case crashed || longest.length < longSilence:
		return possibleCause{row: uncheckedRow(label, "the log does not show the program hanging")}
	}
	const title = "The launcher's program hung until the launch timed out"
	return possibleCause{
		verdictRow(true, label, "It was silent for "+diagnostics.FormatDuration(longest.length)+"."),
		&diagnostics.Finding{
			Rule:       "launch-hung",
			Category:   diagnostics.LaunchTimeout,
			Confidence: diagnostics.Medium,
			Title:      title,
			Docs:       templateDocs,
			Evidence:   []diagnostics.Quote{{Text: brief(line.Text), Source: line.Log}},
			Role:       diagnostics.Symptom,
			Fixes: []diagnostics.Fix{{
				Text: "Look at what the program does after this line. Move slow work into the pipeline, " +
					"close clients whose threads keep it alive, and do not wait for the job to finish.",
			}},
		},
	}
}

// options checks whether the program overrode the launcher's options, and so wrote no template.
func (l launchLog) options() diagnostics.Row {
	const label = "Options overridden"
	if line := l.find(jobSubmitted); line != "" {
		return verdictRow(true, label, "The program started a job of its own, or wrote no template: "+line)
	}
	if l.find(templateWritten) != "" {
		return verdictRow(false, label, "The program wrote its template.")
	}
	return uncheckedRow(
		label,
		"the log does not show it. See that neither the code nor metadata.json sets the runner, project, region, "+
			"job name or template location",
	)
}

// dependencies checks whether installing Python packages held up the launcher.
func (l launchLog) dependencies() diagnostics.Row {
	const label = "Python dependencies"
	switch language := l.language(); {
	case len(l.lines) > 0 && installing.MatchString(l.slowestLine().Text):
		return verdictRow(true, label, "The launcher was installing packages: "+brief(l.slowestLine().Text))
	case language != "" && language != diagnostics.Python:
		return verdictRow(false, label, "The pipeline is not in Python.")
	case l.ran:
		return verdictRow(false, label, "The launcher was not held up by installing packages.")
	}
	return uncheckedRow(label, noProgram)
}
