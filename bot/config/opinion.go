package config

import (
	"cmp"

	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

const defaultOpinionsPerDay = 50

// SecondOpinion names the Vertex AI model that is asked where no rule has a specific fix.
type SecondOpinion struct {
	// Model is "" if none is to be asked.
	Model, Project, Location string
	// DailyLimit is the most questions in a day.
	DailyLimit int
}

// VertexModel is the model as Google's client names it.
func (s SecondOpinion) VertexModel() gcp.Model {
	return gcp.Model{Name: s.Model, Project: s.Project, Location: s.Location}
}

// AsksSecondOpinion reports whether the model may be asked about the route's jobs.
func (c Config) AsksSecondOpinion(route Route) bool {
	mayQuote := route.QuoteLogs == nil || *route.QuoteLogs
	return c.SecondOpinion.Model != "" && !route.NoSecondOpinion && mayQuote
}

func (r *reader) secondOpinion(entry opinionEntry) SecondOpinion {
	settings := []scalar{entry.Model, entry.Project, entry.Location, entry.DailyLimit}
	if countGiven(settings...) == 0 {
		return SecondOpinion{}
	}
	if !entry.Model.given() || !entry.Project.given() || !entry.Location.given() {
		r.fail(firstGiven(settings...), "a second opinion needs all of model, project and location")
	}
	return SecondOpinion{
		Model:      r.text(entry.Model, checkModel),
		Project:    r.text(entry.Project, checkProject),
		Location:   r.text(entry.Location, checkLocation),
		DailyLimit: cmp.Or(parsed(r, entry.DailyLimit, wholeNumberUpTo(100_000)), defaultOpinionsPerDay),
	}
}
