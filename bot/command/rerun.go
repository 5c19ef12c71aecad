package command

import (
	"context"
	"strings"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics/investigate"
)

// rerun counts a successful job as the rerun of a failed run.
// Typed without that job's id it only offers a button, as whoever types "rerun orders" may be asking for a launch.
func (c *call) rerun(ctx context.Context) ([]chat.Message, error) {
	success := c.takeSuccessID()
	return c.onIncidents(ctx, func(edit editor, in incident.Incident, _ selection) (result, error) {
		const launchesNothing = "Flowmedic does not launch jobs. "
		pending := edit.tx.PendingOf(in.ID)
		_, hasCandidate := incident.NearestCandidate(pending, success)
		clicked := c.request.Action == c.command.name
		switch {
		case in.State != incident.Open:
			return alreadyClosed(in)
		case !hasCandidate && success != "":
			return unchanged("has no failed run left that this job could be the rerun of.")
		case !hasCandidate:
			return unchanged("has no later success to count as the rerun. " + launchesNothing +
				"It sees a rerun by itself, or you can type " + typed("resolve "+view.Ref(in.ID)) + ".")
		case success == "" && !clicked:
			thread := view.Thread{Incident: in, All: pending, Quote: c.quoting(in.Routes...)}
			return result{}, refusal{thread.RerunOffer(launchesNothing + "Was this the rerun?")}
		}
		edit.CountAsRerun(in, c.request.User, success)
		if left := edit.tx.Incident(in.ID); left.State == incident.Open {
			return changed("has that rerun counted, and still waits for " + view.Count(left.Pending, "job") + ".")
		}
		return changed("has that rerun counted, and is resolved.")
	})
}

// takeSuccessID removes a job's id from the end of the arguments and returns it, or "" if there is none.
// Outside a thread, a lone id is left, as it names the incident.
func (c *call) takeSuccessID() string {
	words := strings.Fields(c.arguments)
	needsIncidentName := c.request.Thread == ""
	if len(words) == 0 || len(words) == 1 && needsIncidentName {
		return ""
	}
	last := len(words) - 1
	id := investigate.ParseTarget(words[last]).ID
	if id != "" {
		c.arguments = strings.Join(words[:last], " ")
	}
	return id
}
