// Command flowmedic tells an on-call data engineer why a Dataflow job failed or stalled.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
	"github.com/jonboulle/clockwork"
)

type commandLine struct {
	Config string `help:"Configuration file." env:"FLOWMEDIC_CONFIG" placeholder:"FILE"`

	Demo       demoCommand       `cmd:"" help:"Run the whole bot against built-in stand-ins for Google Cloud and Slack."`
	Serve      serveCommand      `cmd:"" help:"Run the bot."`
	Diagnose   diagnoseCommand   `cmd:"" help:"Diagnose a job, a saved folder, a log export or pasted text."`
	Preview    previewCommand    `cmd:"" help:"Print the threads that past failures would have produced."`
	Doctor     doctorCommand     `cmd:"" help:"Check the configuration and every permission."`
	Configure  configCommand     `cmd:"" name:"config" help:"Check the configuration file, or explain a job's route."`
	Rules      rulesCommand      `cmd:"" help:"List, explain and test rules."`
	Version    versionCommand    `cmd:"" help:"Print the version."`
	Completion completionCommand `cmd:"" help:"Print a shell completion script."`
}

// A process is what every command gets from its surroundings.
type process struct {
	configFile     string
	getenv         func(string) string
	stdin          io.Reader
	stdout, stderr io.Writer
	// digestKey keys the digests of options. It is nil, for a random one, unless they are stored.
	digestKey []byte
	// clock is nil for the real one.
	clock clockwork.Clock
}

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "flowmedic:", err)
		os.Exit(1)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal kills at once
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	var line commandLine
	command := kong.Parse(&line,
		kong.Name("flowmedic"),
		kong.Description("Says why a Google Cloud Dataflow job failed or stalled, and what to change."),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	return command.Run(process{
		configFile: line.Config, getenv: os.Getenv, stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr,
	})
}
