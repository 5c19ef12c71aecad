package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// Each script hands the line so far back to this command, and falls back on file names.
const (
	bashCompletion = `_flowmedic() {
  local typed=${COMP_WORDS[COMP_CWORD]#=}
  COMPREPLY=($(compgen -W "$("$1" completion bash --next="${COMP_WORDS[*]:1:COMP_CWORD-1} $typed" ` +
		`2>/dev/null)" -- "$typed"))
}
complete -o default -F _flowmedic flowmedic
`
	zshCompletion = `#compdef flowmedic
_flowmedic() {
  local -a choices=($(${~words[1]} completion zsh --next="${words[2,CURRENT-1]} $PREFIX" 2>/dev/null))
  compset -P '--*='
  compadd -a choices || _files
}
if [[ $funcstack[1] == _flowmedic ]]; then _flowmedic "$@"; else compdef _flowmedic flowmedic; fi
`
	fishCompletion = `function __flowmedic_choices
  set -l words (commandline -opc)
  set -l typed (commandline -ct)
  set -l flag (string match -r -- '^--[^=]*=' "$typed")
  $words[1] completion fish --next="$words[2..] $typed" 2>/dev/null | string replace -r '^' -- "$flag"
end
complete -c flowmedic -n 'count (__flowmedic_choices) >/dev/null' -f -a '(__flowmedic_choices)'
`
)

type completionCommand struct {
	Shell string  `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
	Next  *string `hidden:"" help:"Print what can complete these arguments."`
}

func (completionCommand) Help() string {
	return `Add the line for your shell to its start-up file:

    eval "$(flowmedic completion bash)"
    source <(flowmedic completion zsh)
    flowmedic completion fish | source`
}

func (c completionCommand) Run(p process, parser *kong.Context) error {
	text := map[string]string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}[c.Shell]
	if c.Next != nil {
		text = strings.Join(completions(parser.Model.Node, *c.Next), "\n")
	}
	_, err := fmt.Fprint(p.stdout, text)
	return err
}

// completions returns the choices for the last word of a line, which is empty after a space or an equals sign.
func completions(command *kong.Node, line string) []string {
	line = strings.ReplaceAll(line, "=", " ")
	split := strings.LastIndex(line, " ") + 1
	var awaited *kong.Flag // the flag whose value comes next
	arguments := 0
	for word := range strings.FieldsSeq(line[:split]) {
		flags := slices.Concat(command.AllFlags(false)...)
		flag := slices.IndexFunc(flags, func(f *kong.Flag) bool {
			return word == "--"+f.Name || word == "-"+string(f.Short)
		})
		child := slices.IndexFunc(command.Children, func(n *kong.Node) bool { return n.Name == word })
		switch {
		case awaited != nil:
			awaited = nil
		case flag >= 0 && !flags[flag].IsBool():
			awaited = flags[flag]
		case child >= 0:
			command = command.Children[child]
		case flag < 0:
			arguments++
		}
	}

	var choices []string
	switch {
	case awaited != nil:
		choices = awaited.EnumSlice()
	case strings.HasPrefix(line[split:], "-"):
		for _, flag := range slices.Concat(command.AllFlags(true)...) {
			choices = append(choices, "--"+flag.Name)
		}
	case arguments < len(command.Positional):
		choices = command.Positional[arguments].EnumSlice()
	default:
		for _, child := range command.Children {
			if !child.Hidden {
				choices = append(choices, child.Name)
			}
		}
	}
	return slices.DeleteFunc(choices, func(choice string) bool { return choice == "" })
}
