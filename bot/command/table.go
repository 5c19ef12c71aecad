// Package command answers what people type and click in Slack. A click is a command too: its action is the
// command's name and its value the arguments. Every command sees and changes only what routes to its channel.
package command

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// A command is one row of the table from which the dispatch, the help and the manual are all made.
type command struct {
	// A command without a doc is only for controls.
	name, arguments, doc string
	aliases              []string
	// costly commands read from Google, and have a tighter rate limit.
	costly bool
	// forClosed is set if the incidents that it acts on are closed ones.
	forClosed bool
	// run returns the private answer.
	run func(*call, context.Context) ([]chat.Message, error)
}

func (c command) usage() string { return strings.TrimSpace(c.name + " " + c.arguments) }

func (c command) takesSeveral() bool { return strings.HasPrefix(c.arguments, "INCIDENTS") }

// A Table is every command.
type Table struct {
	commands []command
	// Checks names the deeper checks.
	Checks []string
}

// NewTable makes the table, with a command for each of the deeper checks.
func NewTable(deeper []diagnostics.Check) *Table {
	t := &Table{commands: []command{{
		name: "diagnose", arguments: "JOB", aliases: []string{"why"}, costly: true, run: (*call).diagnose,
		doc: "Say why a job failed or is in trouble.",
	}}}
	for _, check := range deeper {
		row := command{name: check.Name, arguments: "JOB", doc: check.Doc, costly: true, run: (*call).diagnose}
		if check.Name == logsCheck {
			row.arguments = "JOB [TEXT]"
		}
		t.commands, t.Checks = append(t.commands, row), append(t.Checks, check.Name)
	}
	t.commands = slices.Concat(t.commands, readingCommands(), incidentCommands(), channelCommands())
	return t
}

func readingCommands() []command {
	return []command{{
		name: "explain", arguments: "TEXT", run: (*call).explain,
		doc: "Diagnose a pasted error or stack trace.",
	}, {
		name: view.OpinionAction, arguments: "JOB", aliases: []string{"secondopinion"}, costly: true,
		run: (*call).opinion,
		doc: "Ask the team's model for a second opinion, if one is set up.",
	}, {
		name: "status", aliases: []string{"jobs"}, costly: true, run: (*call).status,
		doc: "Show the active jobs at a glance.",
	}, {
		name: "incidents", aliases: []string{"list", "ls", "openincidents"}, run: (*call).incidents,
		doc: "List the open incidents, most urgent first.",
	}, {
		name: "history", arguments: "PIPELINE", run: (*call).history,
		doc: "List a pipeline's failures and recent successes.",
	}, {
		name: "timeline", arguments: "INCIDENT", run: (*call).timeline,
		doc: "Show who did what to an incident, and when.",
	}, {
		name: "export", arguments: "INCIDENT", aliases: []string{"postmortem"}, run: (*call).export,
		doc: "Attach the incident to its thread as Markdown, for a post-mortem or a ticket.",
	}}
}

func incidentCommands() []command {
	return []command{{
		name: "open", arguments: "INCIDENTS", run: (*call).open,
		doc: "Give a thread to an incident that is muted or only in a digest, or to one pipeline of an outage.",
	}, {
		name: "ack", arguments: "INCIDENTS [NOTE]", run: (*call).acknowledge,
		aliases: []string{"acknowledge", "acknowledged", "acked", "take", "onit"},
		doc:     "Take ownership of incidents, and stop their pages.",
	}, {
		name: "resolve", arguments: "INCIDENTS [WHAT FIXED IT]", run: (*call).resolve,
		aliases: []string{"resolved", "close"},
		doc:     "Close incidents. The fix is quoted if the cause comes back.",
	}, {
		name: "reopen", arguments: "INCIDENTS [NOTE]", aliases: []string{"unresolve"}, forClosed: true,
		run: (*call).reopen, doc: "Undo a resolution. The incident is then yours, and its runs are awaited again.",
	}, {
		name: "rerun", arguments: "INCIDENT [JOB ID]", run: (*call).rerun,
		doc: "Count a success with other options as the rerun of a failed run. It launches nothing.",
	}, {
		name: "note", arguments: "INCIDENTS TEXT", aliases: []string{"comment"}, run: (*call).note,
		doc: "Leave a note, which the handoff shows.",
	}, {
		name: "wrong", arguments: "INCIDENT CAUSE", costly: true, run: (*call).wrong,
		doc: "Record the real cause, and attach the masked evidence.",
	}}
}

func channelCommands() []command {
	return []command{{
		name: "mute", arguments: "INCIDENTS [TIME] [any]", aliases: []string{"snooze", "silence"}, run: (*call).mute,
		doc: "Stop threads and pages for their pipelines and cause, or with `any` for every cause. " +
			"The default time is 4h.",
	}, {
		name: "mutes", aliases: []string{"muted", "listmutes"}, run: (*call).mutes,
		doc: "List the mutes in force.",
	}, {
		name: "unmute", arguments: "INCIDENTS", run: (*call).unmute,
		doc: "Lift mutes, and post what they held back.",
	}, {
		name: "oncall", arguments: "[@PERSON|me [TIME] | clear]", aliases: []string{"rota"}, run: (*call).onCall,
		doc: "Show who is on call now and next, or override the rota until the end of the shift.",
	}, {
		name: "handoff", arguments: "[@PERSON] [NOTE]", aliases: []string{"handover"}, run: (*call).handOff,
		doc: "Post the handoff now.",
	}, {
		name: "stats", arguments: "[PERIOD]", run: (*call).stats,
		doc: "Count incidents by cause and pipeline. The default period is 7d.",
	}, {
		name: "help", arguments: "[COMMAND]", run: (*call).help,
		doc: "List the commands, or explain one.",
	},
		{name: view.AcceptAction, run: (*call).accept},
		{name: view.RejectAction, run: (*call).reject},
		{name: view.PageAction, run: (*call).turnPage},
		{name: view.ShareAction, run: (*call).share},
	}
}

// documented returns the commands that can be typed, leaving out those that are only for controls.
func (t *Table) documented() []command {
	return slices.DeleteFunc(slices.Clone(t.commands), func(c command) bool { return c.doc == "" })
}

// Markdown is the table as the manual shows it.
func (t *Table) Markdown() string {
	var table strings.Builder
	table.WriteString("| Command | What it does |\n|---|---|\n")
	for _, c := range t.documented() {
		fmt.Fprintf(&table, "| `%s` | %s |\n", strings.ReplaceAll(c.usage(), "|", `\|`), c.doc)
	}
	return table.String()
}

func (c *call) help(context.Context) ([]chat.Message, error) {
	rows := c.Table.documented()
	lines := []string{"*Flowmedic says why a Dataflow job failed or stalled.* Type " + typed("") + " and one of these:"}
	if asked, _, found := c.Table.find(c.arguments, true); found {
		rows, lines = []command{asked}, nil
	}
	for _, row := range rows {
		lines = append(lines, "`"+row.usage()+"`  "+row.doc)
	}
	var b view.Builder
	b.Markup(strings.Join(lines, "\n"))
	b.Context("A JOB is an id, a name, a pipeline or a console link. " +
		"An INCIDENT is its number, such as #12, or its job or pipeline; INCIDENTS are one or more, or `all`. " +
		"Slash commands do not work in threads: mention Flowmedic there, and leave out the job or incident.")
	return b.Pages("Flowmedic's commands"), nil
}
