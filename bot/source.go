package bot

import (
	"path"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// framePlace splits a finding's frame, which is "function (file:line)" or "file:line".
var framePlace = lazyregexp.New(`^(?:(.*) \()?([^()]+):(\d+)\)?$`)

// sourceLink returns the address of the line of the user's own code that a report blames, or "".
func sourceLink(source config.Source, report redact.Report) string {
	if len(report.Findings) == 0 {
		return ""
	}
	parts := framePlace.FindStringSubmatch(report.Findings[0].Frame)
	if parts == nil {
		return ""
	}
	function, file := parts[1], parts[2]
	// A Java frame has only its file's name. Its folder is its package: the function less the class and the method.
	names := strings.Split(function, ".")
	isJava := len(names) > 2 && !strings.Contains(file, "/") && path.Ext(file) != ".py"
	if isJava {
		file = path.Join(append(names[:len(names)-2], file)...)
	}
	line, _ := strconv.Atoi(parts[3]) // one that is too long for an int links the file's first line
	return source.Link(file, line, report.Job.Labels)
}
