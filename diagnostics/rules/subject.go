package rules

import (
	"cmp"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

var (
	// volatile is what differs between two runs with one cause: job ids, dates, hashes and long numbers.
	volatile = lazyregexp.New(`\d{4}-\d\d-\d\d[\dT_:.-]*|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|` +
		`\b(?:0x)?[0-9a-f]{12,}\b|\d{6,}`)
	quotedValue = lazyregexp.New(`"[^"]*"|\B'[^']*'\B|\d+`)
	// installFolder is where a file happens to lie on one machine.
	installFolder = lazyregexp.New(`^.*(?:-packages|/tmp/[^/]+)/`)
)

// stable replaces what is volatile with "#".
func stable(text string) string { return volatile.ReplaceAllString(text, "#") }

// subject is what is at fault, in words that are the same each time that it fails.
func (v values) subject() string {
	rule := v.hit.rule
	if rule.Category == diagnostics.NotFound && !rule.teamsOwn() {
		if table := v.table(); table.Project != "" {
			return stable(table.String())
		}
	}
	template := cmp.Or(rule.Subject, variable.FindString(rule.Title))
	// Such an error often quotes the record, so the place where it was thrown says more than any value.
	aboutRecords := rule.Category == diagnostics.UserCode || rule.Category == diagnostics.Data
	if rule.Subject == "" && !rule.teamsOwn() && aboutRecords && v.hit.AtFault == trace.User {
		template = "$error"
	}
	if template == "" {
		return ""
	}
	return stable(fillText("{"+template+"}", func(name string) string {
		switch name {
		case "shortfall":
			return quotedValue.ReplaceAllString(v.get(name), "#")
		case "error", "message":
			return v.errorSubject()
		case "frame", "place":
			return cmp.Or(v.userPlace(), v.get(name))
		}
		return v.get(name)
	}))
}

// errorSubject is the class and the user's place, or else the error's words without their values.
func (v values) errorSubject() string {
	if place := v.userPlace(); place != "" {
		return strings.TrimSpace(v.get("class") + " in " + place)
	}
	words := shorten(quotedValue.ReplaceAllString(stable(fit(v.hit.errorWords())), "#"), longestError/2)
	return strings.TrimSpace(words + " " + fillText("{in step $step}", v.get))
}

// userPlace leaves out the line, which moves whenever the file is edited.
func (v values) userPlace() string {
	frame := v.frame
	frame.File, frame.Line = installFolder.ReplaceAllString(frame.File, ""), ""
	return shorten(frame.String(), longestValue)
}
