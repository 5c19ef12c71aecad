package command

import (
	"bytes"
	"context"
	"fmt"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/delivery"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/files"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

// mostText bounds what a person can attach to an incident.
const mostText = 2000

// onIncident changes the incident that the request refers to. The work gets the other arguments, and says what it did.
func (c *call) onIncident(ctx context.Context, work func(*store.Tx, lifecycle.Editor, incident.Incident, string) (string, error)) ([]chat.Message, error) {
	return c.change(ctx, func(tx *store.Tx, edit lifecycle.Editor) ([]chat.Message, error) {
		in, text, err := c.incident(tx)
		if err != nil {
			return nil, err
		}
		if length := len([]rune(text)); length > mostText {
			return nil, refuse(fmt.Sprintf("That is %d characters, and the most is %d. Nothing was changed.", length, mostText))
		}
		did, err := work(tx, edit, in, text)
		if err != nil || c.inThreadOf(tx, in) { // where the thread itself shows what happened
			return nil, err
		}
		return say(view.Link(tx.Link(store.IncidentThread, in.ID), view.Ref(in.ID)) + " " + did), nil
	})
}

func (c *call) inThreadOf(tx *store.Tx, in incident.Incident) bool {
	return c.request.MessageTS != "" && (tx.ThreadAt(c.request.Channel, c.request.MessageTS).ID == store.ThreadID(store.IncidentThread, in.ID) || c.implied(tx).ID == in.ID)
}

func closed(in incident.Incident) error {
	by := ""
	if in.ResolvedBy != "" {
		by = " by " + view.Mention(in.ResolvedBy)
	}
	return refuse(view.Ref(in.ID) + " was already " + string(in.State) + by + ", " + view.Time(in.Ended) + ".")
}

func (c *call) acknowledge(ctx context.Context) ([]chat.Message, error) {
	return c.onIncident(ctx, func(_ *store.Tx, edit lifecycle.Editor, in incident.Incident, text string) (string, error) {
		switch {
		case in.State != incident.Open:
			return "", closed(in)
		case in.Owner == c.request.User:
			return "", refuse(view.Ref(in.ID) + " is yours already.")
		case in.Owner != "" && c.request.Action == c.command.name && text != view.TakeOver: // the second of two clicks at once
			return "", refuse(view.Mention(in.Owner) + " has just acknowledged " + view.Ref(in.ID) + ". Use *Take over* if it should be you.")
		}
		edit.Acknowledge(in, c.request.User)
		return "is yours.", nil
	})
}

func (c *call) resolve(ctx context.Context) ([]chat.Message, error) {
	return c.onIncident(ctx, func(_ *store.Tx, edit lifecycle.Editor, in incident.Incident, fix string) (string, error) {
		switch {
		case in.State == incident.Open:
			edit.Resolve(in, c.request.User, fix)
			return "is resolved.", nil
		case fix != "" && fix != in.Fix:
			edit.SayWhatFixed(in, c.request.User, fix)
			return "was closed already. What fixed it is noted.", nil
		}
		return "", closed(in)
	})
}

func (c *call) note(ctx context.Context) ([]chat.Message, error) {
	return c.onIncident(ctx, func(_ *store.Tx, edit lifecycle.Editor, in incident.Incident, text string) (string, error) {
		if text == "" {
			return "", c.misused("The note is empty.")
		}
		edit.Note(in, c.request.User, text)
		return "has your note.", nil
	})
}

func (c *call) open(ctx context.Context) ([]chat.Message, error) {
	return c.onIncident(ctx, func(_ *store.Tx, edit lifecycle.Editor, in incident.Incident, _ string) (string, error) {
		if in.Placement == incident.InThread {
			return "has a thread already.", nil
		}
		edit.Show(in, c.request.User)
		return "is getting a thread.", nil
	})
}

func (c *call) wrong(ctx context.Context) ([]chat.Message, error) {
	var corrected incident.Incident
	var job diagnostics.Job
	var root string
	answer, err := c.onIncident(ctx, func(tx *store.Tx, edit lifecycle.Editor, in incident.Incident, cause string) (string, error) {
		if cause == "" {
			return "", c.misused("Say what the cause was.")
		}
		edit.Correct(in, c.request.User, cause)
		corrected, job = in, tx.Occurrence(in.ShownID).Job
		root = tx.Messages(store.ThreadID(store.IncidentThread, in.ID))[delivery.Root].TS
		return "has your correction.", nil
	})
	if err != nil || job.ID == "" {
		return answer, err
	}
	save := "To write a rule from its evidence, run `flowmedic diagnose --save FOLDER " + view.Escape(job.ID) + "`."
	if root == "" || !c.quoting(corrected.Routes...) {
		return say("Recorded. The evidence cannot be attached here. " + save), nil
	}
	if err := c.attachEvidence(ctx, job, root); err != nil {
		c.Log.Warn("evidence not attached", "job", job.ID, "error", err)
		return say("Recorded, but the evidence could not be attached. " + save), nil
	}
	return answer, nil
}

func (c *call) attachEvidence(ctx context.Context, job diagnostics.Job, root string) error {
	request := c.Watcher.Request(ctx, job)
	request.Priority = gcp.Command
	result, err := c.Watcher.Investigator.Run(ctx, request)
	if err != nil {
		return err
	}
	if err := c.mayShow(result.Report.Job); err != nil {
		return err
	}
	var logs bytes.Buffer
	if err := files.WriteLogs(&logs, result.Evidence); err != nil {
		return err
	}
	return c.Slack.Upload(ctx, chat.File{
		Channel: c.request.Channel, Thread: root, Name: job.ID + ".json", Title: "Masked evidence, for flowmedic diagnose", Content: logs.Bytes(),
	})
}
