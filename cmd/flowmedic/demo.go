package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"github.com/flowmedic/flowmedic/bot/sandbox/demo"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

type demoCommand struct {
	Once   bool   `help:"Print the threads and exit."`
	Listen string `help:"Loopback address for the page that shows the channel." default:"127.0.0.1:0" placeholder:"ADDRESS"`
}

func (c demoCommand) Run(ctx context.Context, p process) error {
	folder, err := os.MkdirTemp("", "flowmedic-demo-")
	if err != nil {
		return fmt.Errorf("make a folder for the demo's database: %w", err)
	}
	defer os.RemoveAll(folder)
	stage := demo.Start()
	defer stage.Close()
	p.clock = stage.Clock()
	cfg, err := stage.Config(filepath.Join(folder, "flowmedic.db"))
	if err != nil {
		return err
	}
	var page string
	if !c.Once {
		if page, err = stage.Slack.ListenPage(c.Listen); err != nil {
			return fmt.Errorf("--listen: %w", err)
		}
		fmt.Fprintf(p.stderr, "Watch the channel at %s\n", page)
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error {
		return p.serve(ctx, cfg, slog.New(slog.NewTextHandler(p.stderr, &slog.HandlerOptions{Level: slog.LevelError})))
	})
	group.Go(func() error {
		fmt.Fprintln(p.stderr,
			"Staging a bad night on stand-ins for Google Cloud and Slack, at Slack's pace of one post a second:")
		if err := stage.Play(ctx, func(story string) { fmt.Fprintln(p.stderr, "  ·", story) }); err != nil {
			return err
		}
		fmt.Fprintf(p.stdout, "\n%s\n", stage.Slack.Transcript(fakeslack.Incidents))
		if c.Once {
			stop()
			return nil
		}
		fmt.Fprintf(p.stderr, "Open %s to click the buttons and type /dataflow help. Ctrl-C stops the demo.\n", page)
		return nil
	})
	if err := group.Wait(); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}
