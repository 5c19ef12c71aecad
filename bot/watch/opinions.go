package watch

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/opinion"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// opinionWindow is how long after its first post an incident may be asked about unprompted.
const opinionWindow = time.Hour

// Opinions asks a model about failures, within the daily limit, and only where their logs may be shown.
type Opinions struct {
	*Watcher
	// MayQuote reports whether log text from all of some routes may be shown in a channel.
	MayQuote func(ctx context.Context, channel string, routes ...string) bool

	inFlight singleflight.Group
}

// NoOpinion is an error that says why there is no opinion.
type NoOpinion struct{ error }

// Allowed reports whether the configuration lets the model see what comes by each of some routes.
func (p *Opinions) Allowed(routes ...string) bool {
	forbids := func(name string) bool { return !p.Config.AsksSecondOpinion(p.Config.RouteNamed(name)) }
	return !slices.ContainsFunc(routes, forbids)
}

// AskUnprompted asks, once, about each of a channel's new threads for which the rules have no fix.
func (p *Opinions) AskUnprompted(ctx context.Context, channel string) error {
	type wanted struct {
		in incident.Incident
		o  incident.Occurrence
	}
	all, err := store.Query(ctx, p.Term.Store, "look for incidents without a fix", func(tx *store.Tx) (all []wanted) {
		for _, thread := range tx.RecentThreads(store.IncidentThread, channel, p.Clock.Now().Add(-opinionWindow)) {
			if in := tx.Incident(thread.Subject); !thread.Posted.IsZero() && p.wantsOpinion(tx, in) {
				all = append(all, wanted{in, tx.Occurrence(in.ShownID)})
			}
		}
		return all
	})
	if err != nil {
		return err
	}
	sorting.Sort(all, func(a, b wanted) int { return incident.ByUrgency(a.in, b.in) })
	for _, each := range all {
		if p.MayQuote(ctx, channel, each.in.Routes...) {
			err = errors.Join(err, p.askOnce(ctx, each.o))
		}
	}
	return err
}

// wantsOpinion reports whether the model should be asked about an incident unprompted, and has not been yet.
func (p *Opinions) wantsOpinion(tx *store.Tx, in incident.Incident) bool {
	isLive := in.State == incident.Open && in.MutedUntil.IsZero() && in.Correction.IsZero()
	if !isLive || in.Opinion.Asked || in.IsOutage() || !p.Allowed(in.Routes...) {
		return false
	}
	o := tx.Occurrence(in.ShownID)
	awaitsLogs := o.Job.State.Ended() && !tx.Watch(incident.WatchID(o.Job.JobRef)).Due.IsZero()
	return o.WantsOpinion(tx.Report(o.ID), awaitsLogs)
}

// askOnce asks the model about an occurrence, if its incident still wants that, and marks the incident as asked about
// first. It reads the job again, as logs are not stored. A NoOpinion is logged, and is no error.
func (p *Opinions) askOnce(ctx context.Context, o incident.Occurrence) error {
	var read investigate.Result
	var readErr error
	if o.Job.ID != "" {
		request := p.Request(ctx, o.Job)
		request.Priority = gcp.LateLook
		read, readErr = p.Investigator.Run(ctx, request)
	}
	var mayAsk bool
	err := p.Term.Write(ctx, "mark the incident as asked about", func(tx *store.Tx) {
		if o.Job.ID == "" {
			read.Report = tx.Report(o.ID)
		}
		in := tx.Incident(o.Incident)
		mayAsk = in.ShownID == o.ID && p.wantsOpinion(tx, in)
		if mayAsk {
			lifecycle.At(tx, p.Clock.Now()).MarkAsked(in)
		}
	})
	if err = errors.Join(wrap("read the job again", readErr), err); err != nil {
		return fmt.Errorf("incident %d: %w", o.Incident, err)
	}
	if !mayAsk || !o.WantsOpinion(read.Report, false) {
		return nil
	}
	_, err = p.Ask(ctx, o.Route.Channel, o, read)
	if none, is := errors.AsType[NoOpinion](err); is {
		p.Log.Warn("no second opinion", "incident", o.Incident, "reason", none)
		return nil
	}
	return err
}

// Ask returns the model's opinion of a job that was read for a channel, or its earlier one of the same failure.
// The incident of the occurrence, which may be zero, then shows it. An error is a NoOpinion or the database's.
func (p *Opinions) Ask(
	ctx context.Context, channel string, o incident.Occurrence, read investigate.Result,
) (redact.Opinion, error) {
	job := read.Report.Job
	project, pipeline := job.Project, p.Config.PipelineOf(job)
	var routes []string
	if o.ID != "" {
		project, pipeline, routes = o.Project, o.Pipeline, []string{o.Route.Name}
	}
	if job.ID != "" {
		routes = append(routes, p.Config.RouteFor(job).Name)
	}
	routeInDoubt := job.ID != "" && !p.Routable(job)
	if routeInDoubt || !p.Allowed(routes...) || !p.MayQuote(ctx, channel, routes...) {
		return redact.Opinion{}, NoOpinion{errors.New("this job's route or channel keeps its logs from the model")}
	}
	cause := incident.CauseOf(read.Report, project, pipeline)
	earlier, err := store.Query(ctx, p.Term.Store, "read earlier fixes", func(tx *store.Tx) []incident.Incident {
		return tx.IncidentsWithCause(channel, cause.Key)
	})
	if err != nil {
		return redact.Opinion{}, err
	}
	question, err := opinion.NewQuestion(opinion.Case{
		Evidence: read.Evidence, Report: read.Report, History: p.history(earlier), Harmless: p.Investigator.Harmless,
	})
	if err != nil {
		return redact.Opinion{}, NoOpinion{err}
	}
	shared, err, _ := p.inFlight.Do(string(question.Body), func() (any, error) { // two clicks make one call
		return p.answer(ctx, question, store.Opinion(project, pipeline, question.Key))
	})
	answer, _ := shared.(redact.Opinion)
	if err != nil || o.ID == "" {
		return answer, err
	}
	return answer, p.write(ctx, "show the model's answer", func(tx *store.Tx) {
		p.show(tx, tx.Occurrence(o.ID), answer)
	})
}

// history returns the corrections, fixes and rejected opinions of the earlier incidents that the model may see. A
// rejected opinion changes the question, so that the kept answer is not reused.
func (p *Opinions) history(earlier []incident.Incident) (said []string) {
	for _, in := range earlier {
		if !p.Allowed(in.Routes...) {
			continue
		}
		if !in.Correction.IsZero() {
			said = append(said, "The cause was: "+in.Correction.String())
		}
		if !in.Fix.IsZero() {
			said = append(said, "It was fixed by: "+in.Fix.String())
		}
		if in.Opinion.Wrong {
			said = append(said, "This diagnosis was wrong: "+in.Opinion.Answer.Title)
		}
	}
	return said
}

// answer returns the kept answer if it can be reused, or else asks the model and keeps its answer. A question counts
// toward the daily limit before it is sent. An error is a NoOpinion or the database's.
func (p *Opinions) answer(
	ctx context.Context, question opinion.Question, kept store.Fact[redact.Opinion],
) (answer redact.Opinion, err error) {
	settings := p.Config.SecondOpinion
	model := opinion.Model{
		Model: settings.VertexModel(), Google: p.Investigator.Google, Redactor: p.Investigator.Redactor,
	}
	var reused, counted bool
	err = p.Term.Write(ctx, "count a question to the model", func(tx *store.Tx) {
		answer, reused = model.Reuse(kept.Get(tx), question)
		if !reused {
			counted = tx.CountQuestion(settings.DailyLimit, p.Clock.Now())
		}
	})
	switch {
	case err != nil:
		return answer, err
	case reused:
		return answer, nil
	case !counted:
		return answer, NoOpinion{fmt.Errorf("the daily limit of %d is used up until midnight UTC", settings.DailyLimit)}
	}
	if answer, err = model.Ask(ctx, question); err != nil {
		return answer, NoOpinion{err}
	}
	return answer, p.Term.Write(ctx, "keep the model's answer", func(tx *store.Tx) {
		kept.Put(tx, answer, p.Clock.Now())
	})
}

// show gives an answer to the occurrence's incident, unless that is an outage or its opinion was marked wrong, which
// must stay for the statistics.
func (p *Opinions) show(tx *store.Tx, o incident.Occurrence, answer redact.Opinion) {
	if in := tx.Incident(o.Incident); in.ID != 0 && !in.IsOutage() && !in.Opinion.Wrong {
		given := incident.NewSecondOpinion(answer, o, tx.Report(o.ID))
		lifecycle.At(tx, p.Clock.Now()).ShowOpinion(in, given, p.Investigator.Redactor.TypedText(answer.Title))
	}
}
