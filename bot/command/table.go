// Package command answers what people type and click in Slack. A click is a command too: its action is the
// command's name and its value the arguments. Every command sees and changes only what routes to its channel.
package command

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// A command is one row of the table from which the dispatch, the help and the manual are all made.
type command struct {
	name, arguments, doc string
	aliases              []string
	// costly commands read from Google, and have a tighter rate limit.
	costly bool
	// run returns the private answer. A command without a doc is only for controls.
	run func(*call, context.Context) ([]chat.Message, error)
}

// A Table is every command.
type Table struct {
	commands []command
	// Checks names the deeper checks.
	Checks []string
}

// NewTable makes the table, with a command for each of the deeper checks.
func NewTable(deeper []diagnostics.Check) *Table {
	t := &Table{commands: []command{{
		name: "diagnose", arguments: "JOB", doc: "Say why a job failed or is in trouble.", aliases: []string{"why"}, costly: true, run: (*call).diagnose,
	}}}
	for _, check := range deeper {
		row := command{name: check.Name, arguments: "JOB", doc: check.Doc, costly: true, run: (*call).diagnose}
		if check.Name == logsCheck {
			row.arguments = "JOB [TEXT]"
		}
		t.commands, t.Checks = append(t.commands, row), append(t.Checks, check.Name)
	}
	t.commands = append(t.commands, []command{
		{name: "explain", arguments: "TEXT", doc: "Diagnose a pasted error or stack trace.", run: (*call).explain},
		{name: "status", doc: "Show the active jobs at a glance.", costly: true, run: (*call).status},
		{name: "incidents", doc: "List the open incidents, most urgent first.", aliases: []string{"list"}, run: (*call).incidents},
		{name: "history", arguments: "PIPELINE", doc: "List a pipeline's failures and recent successes.", run: (*call).history},
		{name: "timeline", arguments: "INCIDENT", doc: "Show who did what to an incident, and when.", run: (*call).timeline},
		{name: "open", arguments: "INCIDENT", doc: "Give a thread to an incident that is muted or only in a digest.", run: (*call).open},
		{name: "ack", arguments: "INCIDENT", doc: "Take ownership of an incident.", aliases: []string{"acknowledge"}, run: (*call).acknowledge},
		{name: "resolve", arguments: "INCIDENT [WHAT FIXED IT]", doc: "Close an incident. The fix is quoted if the cause comes back.", run: (*call).resolve},
		{name: "note", arguments: "INCIDENT TEXT", doc: "Leave a note, which the handoff shows.", run: (*call).note},
		{name: "wrong", arguments: "INCIDENT CAUSE", doc: "Record the real cause, and attach the masked evidence.", costly: true, run: (*call).wrong},
		{name: "mute", arguments: "INCIDENT|PIPELINE|all [TIME] [any]", doc: "Stop threads and pages for one pipeline and cause, or with `any` for every cause. The default time is 4h.", run: (*call).mute},
		{name: "mutes", doc: "List the mutes in force.", run: (*call).mutes},
		{name: "unmute", arguments: "INCIDENT|PIPELINE|all", doc: "Lift mutes, and post what they held back.", run: (*call).unmute},
		{name: "oncall", arguments: "[@PERSON|me [TIME] | clear]", doc: "Show who is on call now and next, or override the rota until the end of the shift.", aliases: []string{"on-call"}, run: (*call).onCall},
		{name: "handoff", arguments: "[@PERSON] [NOTE]", doc: "Post the handoff now.", aliases: []string{"handover"}, run: (*call).handOff},
		{name: "stats", arguments: "[PERIOD]", doc: "Count incidents by cause and pipeline. The default period is 7d.", run: (*call).stats},
		{name: "help", doc: "List the commands.", run: (*call).help},
		{name: view.AcceptAction, run: (*call).accept},
		{name: view.PageAction, run: (*call).turnPage},
		{name: view.ShareAction, run: (*call).share},
	}...)
	return t
}

// parse returns a request's command and arguments. If there is no such command, only its name is set.
func (t *Table) parse(request chat.Request) (command, string) {
	typed := request.Kind == chat.Command || request.Kind == chat.Mention
	line := request.Action + " " + request.Value + " " + request.Fields[dialogField]
	switch {
	case typed:
		line = chat.Normalize(request.Text)
	case request.Action == view.RunAction:
		line = request.Value
	}
	name, arguments := firstWord(line)
	if name = strings.ToLower(strings.TrimPrefix(name, "--")); name == strings.ToLower(chat.SlashCommand) { // typed after a mention
		name, arguments = firstWord(arguments)
	}
	if name == "" {
		name = "help"
	}
	for _, c := range t.commands {
		if (c.name == name || slices.Contains(c.aliases, name)) && (c.doc != "" || !typed) {
			return c, c.withoutFiller(arguments)
		}
	}
	return command{name: name}, arguments
}

// withoutFiller drops the words that people put before a job or an incident, as in "ack incident 12" or "why did orders fail".
func (c command) withoutFiller(arguments string) string {
	fillers := []string{"incident", "job"}
	switch {
	case c.arguments == "JOB" || c.name == "mute" || c.name == "unmute": // they take no text, in which these words could be meant
		fillers = append(fillers, "did", "is", "the", "pipeline", "this", "it", "fail", "failing", "please")
	case !strings.HasPrefix(c.arguments, "INCIDENT"):
		return arguments
	default:
		if _, rest := firstWord(arguments); !startsWithNumber(rest) {
			return arguments
		}
	}
	for {
		word, rest := firstWord(arguments)
		if !slices.Contains(fillers, strings.ToLower(word)) {
			return arguments
		}
		arguments = rest
	}
}

func (t *Table) documented() []command {
	return slices.DeleteFunc(slices.Clone(t.commands), func(c command) bool { return c.doc == "" })
}

func (c command) usage() string { return strings.TrimSpace(c.name + " " + c.arguments) }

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
	lines := []string{"*Flowmedic says why a Dataflow job failed or stalled.* Type `" + chat.SlashCommand + "` and one of these:"}
	for _, row := range c.Table.documented() {
		lines = append(lines, "`"+row.usage()+"`  "+row.doc)
	}
	var b view.Builder
	b.Markup(strings.Join(lines, "\n"))
	b.Context("A JOB is an id, a name, a pipeline or a console link. An INCIDENT is its number, such as #12, or its job or pipeline. " +
		"Slash commands do not work in threads: mention Flowmedic there, and leave out the job or incident.")
	return b.Pages("Flowmedic's commands"), nil
}

func (c *call) unknown() error {
	var names []string
	for _, row := range c.Table.documented() {
		names = append(names, row.name)
	}
	hint := "Try `" + chat.SlashCommand + " help`, or `" + chat.SlashCommand + " diagnose JOB`."
	if near := nearest(c.command.name, names); near != "" {
		hint = "Did you mean `" + near + "`?"
	}
	return refuse("There is no command " + quoted(c.command.name) + ". " + hint)
}

// nearest returns the name that a word is most likely a typo of, or "".
func nearest(word string, names []string) (best string) {
	const longest = 100
	if len(word) > longest {
		return ""
	}
	least := 2 + len(word)/4
	for _, name := range names {
		if distance := levenshtein.ComputeDistance(word, name); distance < least {
			best, least = name, distance
		}
	}
	return best
}
