package command

import (
	"cmp"
	"context"
	"errors"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/bot/watch"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

// opinion asks the model about a job. If the job is in an incident, the answer goes to its thread too.
func (c *call) opinion(ctx context.Context) ([]chat.Message, error) {
	if c.Config.SecondOpinion.Model == "" {
		return nil, refuse("No model is set up. Name one under `second_opinion` in the configuration.")
	}
	o, read, err := c.opinionSubject(ctx)
	if err != nil {
		return nil, err
	}
	answer, err := c.Opinions.Ask(ctx, c.request.Channel, o, read)
	if none, is := errors.AsType[watch.NoOpinion](err); is {
		return nil, refuse("No second opinion: " + view.Escape(c.Redactor.ErrorText(none).String()) + ".")
	}
	if err != nil {
		return nil, err
	}
	c.keep = true
	return []chat.Message{view.OpinionAnswer(answer, cmp.Or(read.Report.Job.Name, o.Pipeline, o.Job.ID))}, nil
}

// opinionSubject returns the occurrence and the evidence of the job that the request names.
// The occurrence is zero if the job has none in this channel, or if it is settled and the job still runs.
func (c *call) opinionSubject(ctx context.Context) (o incident.Occurrence, read investigate.Result, err error) {
	named, rest, err := c.namedIncident(ctx)
	if err != nil {
		return o, read, err
	}
	rejectedWithoutJob := named.ShownKind == incident.Rejection && named.Shown.Job.ID == ""
	if rejectedWithoutJob && !named.IsOutage() {
		return named.Shown, investigate.Result{Report: named.Report}, nil
	}
	job, err := c.jobOf(ctx, named, rest)
	if err != nil {
		return o, read, err
	}
	request := c.Watcher.Request(ctx, job)
	request.Priority = gcp.Command
	if read, err = c.readJob(ctx, request); err != nil {
		return o, read, err
	}
	err = c.Term.Read(ctx, "look for the job's incident", func(tx *store.Tx) {
		o = tx.OccurrenceOfJob(c.request.Channel, job.ID)
	})
	if err != nil {
		return o, read, err
	}
	if !o.Pending() && !read.Report.Job.State.Ended() { // the fresh evidence is not about the settled occurrence
		o = incident.Occurrence{}
	}
	return o, read, nil
}

// reject takes a model's opinion out of the root message, and counts it as wrong. The rules' diagnosis stands.
func (c *call) reject(ctx context.Context) ([]chat.Message, error) {
	return c.onIncidents(ctx, func(edit editor, in incident.Incident, _ selection) (result, error) {
		if !in.Opinion.Given() || in.Opinion.Wrong {
			return unchanged("has no opinion of a model's that still stands.")
		}
		edit.RejectOpinion(in, c.request.User)
		return changed("no longer shows the model's opinion. To record the real cause, type " +
			typed("wrong "+view.Ref(in.ID)+" CAUSE") + ".")
	})
}
