package command

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// threadIncident returns the incident in whose thread the command was typed, or the zero one.
func (c *call) threadIncident(tx *store.Tx) incident.Incident {
	if c.request.Kind != chat.Mention || c.request.Thread == "" {
		return incident.Incident{}
	}
	thread := tx.ThreadAt(c.request.Channel, c.request.Thread)
	if thread.Kind != store.IncidentThread {
		return incident.Incident{}
	}
	return c.incidentNumbered(tx, thread.Subject)
}

// incidentNumbered returns an incident of this channel, or the one that it has moved to, or the zero one.
func (c *call) incidentNumbered(tx *store.Tx, id int64) incident.Incident {
	in := tx.Incident(id)
	for in.State == incident.Moved {
		in = tx.Incident(in.MovedTo)
	}
	if in.Route.Channel != c.request.Channel {
		return incident.Incident{}
	}
	return in
}

// parseNumber reads "12" or "#12", and reports false for a word that is not a number.
func parseNumber(word string) (int64, bool) {
	id, err := strconv.ParseInt(strings.TrimPrefix(word, "#"), 10, 64)
	return id, err == nil
}

// incidentsOf returns the incident of a job, or a pipeline's open incidents, or failing that its last.
func (c *call) incidentsOf(tx *store.Tx, word string) (found []incident.Incident) {
	const recent = 50
	if id := investigate.ParseTarget(word).ID; id != "" {
		if o := tx.OccurrenceOfJob(c.request.Channel, id); o.ID != "" {
			return []incident.Incident{tx.Incident(o.Incident)}
		}
		return nil
	}
	history := tx.History(c.request.Channel, c.pipeline(tx, word), recent)
	for _, o := range history {
		if !slices.Contains(incident.IDs(found), o.Incident) {
			if in := tx.Incident(o.Incident); in.State == incident.Open {
				found = append(found, in)
			}
		}
	}
	if len(found) == 0 && len(history) > 0 {
		return []incident.Incident{tx.Incident(history[0].Incident)}
	}
	return found
}

// pipeline returns the pipeline that a word names, directly or by a job's name, id or link.
// For a job id that this channel has not seen, it returns the id.
func (c *call) pipeline(tx *store.Tx, word string) string {
	target := investigate.ParseTarget(word)
	if target.ID != "" {
		return cmp.Or(tx.OccurrenceOfJob(c.request.Channel, target.ID).Pipeline, target.ID)
	}
	for _, name := range []string{word, strings.ToLower(word)} {
		if len(tx.History(c.request.Channel, name, 1)) > 0 {
			return name
		}
	}
	return c.Config.PipelineOf(diagnostics.Job{Name: strings.ToLower(target.Name)})
}

func noSuchIncident(id int64) error {
	return refuse("This channel has no incident " + view.Ref(id) + ".")
}

// noSuchPipeline refuses a word that names nothing, after an opening such as "This channel has no history of ".
func (c *call) noSuchPipeline(tx *store.Tx, word, opening string) error {
	hint := " See " + typed("incidents") + "."
	if near := nearest(strings.ToLower(word), tx.Pipelines(c.request.Channel)); near != "" {
		hint = " Did you mean " + quoted(near) + "?"
	}
	return refuse(opening + quoted(word) + "." + hint)
}

// likelyIncidents are those to offer when none is named: the open ones, or for reopen those closed last.
func (c *call) likelyIncidents(tx *store.Tx) []incident.Incident {
	const mostClosed = 8
	if c.command.forClosed {
		return tx.EndedIncidents(c.request.Channel, c.now.Add(-c.Config.Retention), mostClosed).First
	}
	return tx.OpenIncidents(c.request.Channel)
}

// whichIncident returns a refusal that offers the other choices and then each incident, to repeat the command on with
// rest appended. With nothing to offer, the refusal says so.
func (c *call) whichIncident(among []incident.Incident, rest string, others ...view.Choice) error {
	if len(among) == 0 && c.command.forClosed {
		return refuse("No incident has been closed in this channel.")
	}
	if len(among)+len(others) == 0 {
		return refuse("No incident is open in this channel. Give the number of an earlier one, such as `" +
			c.command.name + " #12`.")
	}
	if len(among) > 1 && c.command.takesSeveral() && len(others) == 0 {
		all := "All " + strconv.Itoa(len(among)) + " of these"
		others = []view.Choice{{Markup: all, Label: "All", Command: c.commandOn(among, rest)}}
	}
	return refusal{view.Choices("Which incident?", append(others, c.incidentChoices(among, rest)...))}
}

// unknownName refuses arguments whose first word names no incident. It offers the incidents of a pipeline with a
// name like it, or else the likely ones, with all the arguments as the text.
func (c *call) unknownName(tx *store.Tx) error {
	word, rest := firstWord(c.arguments)
	problem := "This channel has no incident for " + quoted(word) + "."
	if near := nearest(strings.ToLower(word), tx.Pipelines(c.request.Channel)); near != "" {
		choices := c.incidentChoices(c.incidentsOf(tx, near), rest)
		return refusal{view.Choices(problem+" Did you mean "+quoted(near)+"?", choices)}
	}
	choices := c.incidentChoices(c.likelyIncidents(tx), c.arguments)
	if len(choices) > 0 {
		problem += " Is it one of these?"
	}
	return refusal{view.Choices(problem, choices)}
}

func (c *call) incidentChoices(among []incident.Incident, rest string) (choices []view.Choice) {
	sorting.Sort(among, incident.ByUrgency)
	for i, in := range among {
		markup := view.IncidentChoice(in, c.quoting)
		choices = append(choices, view.Choice{Markup: markup, Command: c.commandOn(among[i:i+1], rest)})
	}
	return choices
}

// commandOn returns the command line "NAME #1 #2: REST". The colon keeps rest from being read as more incidents.
func (c *call) commandOn(incidents []incident.Incident, rest string) string {
	return c.command.name + " " + refs(incidents) + ": " + rest
}

// refs returns the incidents' numbers, as in "#1 #2".
func refs(incidents []incident.Incident) string {
	var all []string
	for _, in := range incidents {
		all = append(all, view.Ref(in.ID))
	}
	return strings.Join(all, " ")
}

// misused returns a refusal that states the problem and the command's usage.
func (c *call) misused(problem string) error {
	return refuse(problem + " Type " + typed(c.command.usage()) + ".")
}
