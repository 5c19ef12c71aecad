package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/opinion"
)

var errNoModel = errors.New("--second-opinion: no model is named. " +
	"Set second_opinion in the configuration, with its model, project and location")

func questionOf(in *investigate.Investigator, result investigate.Result) (opinion.Question, error) {
	return opinion.NewQuestion(opinion.Case{Evidence: result.Evidence, Report: result.Report, Harmless: in.Harmless})
}

// printOpinionRequests writes the body of each job's request, one a line, and sends nothing.
func (p process) printOpinionRequests(in *investigate.Investigator, results []investigate.Result) error {
	for _, result := range results {
		question, err := questionOf(in, result)
		if err != nil {
			fmt.Fprintf(p.stderr, "Nothing would be sent: %v.\n", err)
		} else if _, err := p.stdout.Write(question.Body); err != nil {
			return err
		}
	}
	return nil
}

// addOpinions asks about each job, up to the daily limit. Where there is no opinion it says why, and the report stands.
func (p process) addOpinions(
	ctx context.Context, cfg config.Config, in *investigate.Investigator, results []investigate.Result,
) {
	model := opinion.Model{Model: cfg.SecondOpinion.VertexModel(), Google: in.Google, Redactor: in.Redactor}
	left := cfg.SecondOpinion.DailyLimit
	ask := func(result investigate.Result) (*diagnostics.Opinion, error) {
		job := result.Report.Job
		if job.ID != "" && !incident.Described(job) && cfg.UsesLabels() {
			return nil,
				errors.New("the job's labels are not known, so its route may be one that keeps its logs from the model")
		}
		if route := cfg.RouteFor(job); !cfg.AsksSecondOpinion(route) {
			return nil, fmt.Errorf("the route %s keeps its logs from the model", route.Name)
		}
		question, err := questionOf(in, result)
		if err != nil {
			return nil, err
		}
		if left--; left < 0 {
			return nil, errors.New("there are more jobs than daily_limit allows")
		}
		status := startStatus(p.stderr, in.Clock)
		defer status.stop()
		status.set("Asking " + model.Name)
		answer, err := model.Ask(ctx, question)
		if err != nil {
			return nil, err
		}
		return new(answer.Value()), nil
	}
	for i, result := range results {
		var err error
		if results[i].Report.Opinion, err = ask(result); err != nil {
			fmt.Fprintln(p.stderr, "No second opinion:", err)
		}
	}
}
