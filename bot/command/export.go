package command

import (
	"context"
	"fmt"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
)

// export attaches an incident to its thread as Markdown. Where it cannot, it shows the Markdown privately.
func (c *call) export(ctx context.Context) ([]chat.Message, error) {
	var export view.Export
	var root string
	err := c.Term.Read(ctx, "read the incident", func(tx *store.Tx) {
		s, err := c.selection(tx)
		tx.Fail(err)
		if err != nil {
			return
		}
		in := s.incidents[0]
		root = rootOf(tx, in)
		export = view.Export{
			Thread: view.Thread{
				Incident: in, Shown: tx.Occurrence(in.ShownID), Report: tx.Report(in.ShownID),
				All: tx.Occurrences(in.ID), Link: tx.Link(store.IncidentThread, in.ID), Quote: c.quoting(in.Routes...),
			},
			Events: tx.Timeline(in.ID),
		}
	})
	if err != nil {
		return nil, err
	}
	markdown, name := export.Markdown(c.userNames(ctx)), view.IncidentName(export.Incident, export.Link)
	if root == "" {
		return view.Verbatim(name+" has no thread to attach a file to, so here is its Markdown:", markdown), nil
	}
	if first, err := c.markAsRun(ctx); !first {
		return nil, err
	}
	err = c.Slack.Upload(ctx, chat.File{
		Channel: c.request.Channel, Thread: root, Content: []byte(markdown),
		Name: fmt.Sprint("incident-", export.ID, ".md"), Title: "Incident " + view.Ref(export.ID),
	})
	if err != nil {
		c.Log.Warn("export not attached", "incident", export.ID, "error", err)
		return view.Verbatim("Slack did not take the file, so here is the Markdown of "+name+":", markdown), nil
	}
	return say(name + " is attached to its thread as Markdown."), nil
}
