package lifecycle

import (
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// An opinion is only shown, so none of these has an incident's pages planned again.

// MarkAsked records that the bot has asked a model about an incident unprompted, which it does only once.
func (e Editor) MarkAsked(in incident.Incident) {
	in.Opinion.Asked = true
	e.tx.PutIncident(in)
}

// ShowOpinion has an incident's thread show what a model said of it. The title is the answer's, for the timeline.
func (e Editor) ShowOpinion(in incident.Incident, opinion incident.SecondOpinion, title redact.Text) {
	if opinion.Answer.Title != in.Opinion.Answer.Title {
		e.Log(in, incident.Event{Action: incident.OpinionGiven, Text: title, Quiet: true})
	}
	in.Opinion = opinion
	e.tx.PutIncident(in)
	e.scheduleDelivery(in, 0)
}

// RejectOpinion records that a user has found the model's opinion wrong.
func (e Editor) RejectOpinion(in incident.Incident, user string) {
	in.Opinion.Wrong = true
	e.tx.PutIncident(in)
	e.Announce(in, incident.Event{Action: incident.OpinionRejected, By: user, Quiet: true})
}
