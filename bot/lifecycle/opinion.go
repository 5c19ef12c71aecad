package lifecycle

import "github.com/flowmedic/flowmedic/bot/incident"

// SetOpinion stores what a model said of an incident, and has its thread show that. Its pages are left alone.
func (e Editor) SetOpinion(in incident.Incident, opinion incident.SecondOpinion) {
	in.Opinion = opinion
	e.tx.PutIncident(in)
	if opinion.Given() {
		e.touch(in, 0)
	}
}
