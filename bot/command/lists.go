package command

import (
	"context"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func (c *call) listing(tx *store.Tx, incidents []int64) view.Listing {
	return view.Listing{Now: c.now, Quoting: c.quoting, Links: tx.Links(incidents)}
}

func (c *call) incidents(ctx context.Context) ([]chat.Message, error) {
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		open := tx.OpenIncidents(c.request.Channel)
		return c.listing(tx, incident.IDs(open)).Incidents(open), nil
	})
}

func (c *call) history(ctx context.Context) ([]chat.Message, error) {
	const most = 50
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		word, err := c.pipelineMeant(tx)
		if err != nil {
			return nil, err
		}
		pipeline := c.pipeline(tx, word)
		troubles := tx.History(c.request.Channel, pipeline, most)
		runs := c.goodRuns(tx, pipeline)
		if len(troubles)+len(runs.Recent) == 0 {
			return nil, c.noSuchPipeline(tx, word, "This channel has no history of ")
		}
		var ids []int64
		corrections := map[int64]redact.Text{}
		for _, o := range troubles {
			ids, corrections[o.Incident] = append(ids, o.Incident), tx.Incident(o.Incident).Correction
		}
		return c.listing(tx, ids).History(pipeline, troubles, corrections, runs), nil
	})
}

// pipelineMeant returns the pipeline that a command is about: the one it names, or that of the incident which it
// numbers or is typed under. It refuses an unknown number, and asks which pipeline if there is none or several.
func (c *call) pipelineMeant(tx *store.Tx) (string, error) {
	word, _ := firstWord(c.arguments)
	id, isNumber := parseNumber(word)
	in := c.threadIncident(tx)
	if isNumber {
		in = c.incidentNumbered(tx, id)
	}
	switch {
	case isNumber && in.ID == 0:
		return "", noSuchIncident(id)
	case !isNumber && word != "":
		return word, nil
	case in.ID == 0:
		return "", c.misused("Which pipeline?")
	case in.Pipelines <= 1:
		return in.ShownPipeline, nil
	}
	var choices []view.Choice
	for _, pipeline := range tx.PipelinesOf(in.ID) {
		choices = append(choices, view.Choice{Markup: quoted(pipeline), Command: c.command.name + " " + pipeline})
	}
	return "", refusal{view.Choices("Which pipeline?", choices)}
}

// goodRuns returns a pipeline's recent successes in the projects where it reports to this channel.
func (c *call) goodRuns(tx *store.Tx, pipeline string) (runs incident.GoodRuns) {
	for _, project := range c.Config.Projects {
		if found := store.GoodRuns(project, pipeline).Get(tx); found.Last.Job.ID != "" && c.visible(found.Last.Job) {
			runs.Recent = append(runs.Recent, found.Recent...)
		}
	}
	return runs
}

func (c *call) timeline(ctx context.Context) ([]chat.Message, error) {
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		s, err := c.selection(tx)
		if err != nil {
			return nil, err
		}
		in := s.incidents[0]
		return view.Thread{Incident: in, Quote: c.quoting(in.Routes...)}.Timeline(tx.Timeline(in.ID)), nil
	})
}

func (c *call) stats(ctx context.Context) ([]chat.Message, error) {
	const defaultPeriod = 7 * 24 * time.Hour
	period, err := c.duration(c.arguments, defaultPeriod)
	if err != nil {
		return nil, err
	}
	period = min(period, c.Config.Retention)
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		return []chat.Message{view.Stats(tx.Stats(c.request.Channel, c.now.Add(-period)), period)}, nil
	})
}
