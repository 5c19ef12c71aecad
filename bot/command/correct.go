package command

import (
	"context"
	"fmt"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/delivery"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

// rootOf returns the first message of an incident's thread, or "" if that is not posted.
func rootOf(tx *store.Tx, in incident.Incident) string {
	return tx.Messages(store.ThreadID(store.IncidentThread, in.ID))[delivery.Root].TS
}

// wrong records the real cause of an incident and, where it may, attaches the job's masked evidence to the thread.
func (c *call) wrong(ctx context.Context) ([]chat.Message, error) {
	var corrected incident.Incident
	var job diagnostics.Job
	var root string
	answer, err := c.onIncidents(ctx, func(edit editor, in incident.Incident, s selection) (result, error) {
		if s.text == "" {
			return result{}, c.misused("Say what the cause was.")
		}
		if in.IsOutage() { // whose pipelines each have a cause of their own
			if err := c.refuseIfPartlyNamed(edit.tx, in, s); err != nil {
				return result{}, err
			}
		}
		edit.Correct(in, c.request.User, c.Redactor.TypedText(s.text))
		corrected, job, root = in, edit.tx.Occurrence(in.ShownID).Job, rootOf(edit.tx, in)
		return changed("has your correction.")
	})
	if err != nil || job.ID == "" || corrected.IsOutage() {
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

// attachEvidence reads a job's evidence afresh and uploads it, masked, to the thread whose first message is root.
func (c *call) attachEvidence(ctx context.Context, job diagnostics.Job, root string) error {
	request := c.Watcher.Request(ctx, job)
	request.Priority = gcp.Command
	read, err := c.Watcher.Investigator.Run(ctx, request)
	if err != nil {
		return fmt.Errorf("read the job's evidence: %w", err)
	}
	if err := c.checkVisible(read.Report.Job); err != nil {
		return err
	}
	logs, err := c.Watcher.Investigator.Export(ctx, read)
	if err != nil {
		return fmt.Errorf("write the evidence: %w", err)
	}
	return c.Slack.Upload(ctx, chat.File{
		Channel: c.request.Channel, Thread: root, Name: job.ID + ".json",
		Title: "Masked evidence, for flowmedic diagnose", Content: logs,
	})
}
