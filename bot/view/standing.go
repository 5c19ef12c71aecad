package view

import (
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics"
)

const (
	pauseGuide = "https://docs.cloud.google.com/dataflow/docs/guides/pause-job"
	// longestPause is when Dataflow cancels a paused job, unless the job asked for less.
	longestPause = 7 * 24 * time.Hour
)

// addCurrentState adds what fixed the incident and, while it is open, the lines on data loss, the job's state, retries,
// missing runs, earlier incidents and other channels.
func (t Thread) addCurrentState(b *Builder) {
	if !t.Fix.IsZero() {
		b.Line(Plain("Fixed by: "), Plain(Cut(t.Fix.String(), maxFix)))
		b.Context(fixAuthor(t.Incident))
	}
	if t.State != incident.Open {
		return
	}
	t.addDataLoss(b)
	t.addJobState(b)
	t.addRetries(b)
	t.addMissingRuns(b)
	if t.Skipped == 1 && t.Count == 1 {
		b.Markup("⏭️ Later runs succeed; *this one was never rerun*.")
	} else if t.Skipped > 0 {
		b.Markup(fmt.Sprintf("⏭️ Later runs succeed; *%d of these never got a rerun*.", t.Skipped))
	}
	t.addRerunCandidate(b)
	t.addPrecedent(b)
	if len(t.Elsewhere) > 0 {
		var channels []string
		for _, id := range t.Elsewhere {
			channels = append(channels, channelName(id))
		}
		b.Markup("🔗 The same cause has a thread in " + strings.Join(channels, ", ") + ".")
	}
}

// addJobState says if the shown job's update did not take effect, or if the job was replaced or is paused.
func (t Thread) addJobState(b *Builder) {
	switch o := t.Shown; {
	case t.IsOutage() || !o.Pending():
	case o.StillRunning != "":
		b.Markup("⚠️ The update did not take effect: *the old code is still running*, as " +
			jobID(o.StillRunning) + ".")
	case o.Successor != "":
		b.Markup("🔄 Replaced by " + jobID(o.Successor) + ", which has yet to prove healthy.")
	case o.Kind == incident.Pause && o.Job.State == diagnostics.Paused:
		b.Markup("⏸️ It keeps its progress. Fix the cause and " + Link(pauseGuide, "resume it") +
			" with the command in the reply. " +
			"Dataflow cancels it by " + Time(o.Job.StateChanged.Add(longestPause)) + " at the latest.")
	}
}

// resumeCommand sets a paused job's state back to running, which is what resumes it.
func resumeCommand(job diagnostics.JobRef) string {
	path := []string{"projects", job.Project, "locations", job.Region, "jobs", job.ID}
	for i, part := range path {
		path[i] = url.QueryEscape(part) // which leaves nothing that a shell would read
	}
	return `curl -X PUT -H "Authorization: Bearer $(gcloud auth print-access-token)" ` +
		`-H "Content-Type: application/json" ` +
		`-d '{"requestedState": "JOB_STATE_RUNNING"}' https://dataflow.googleapis.com/v1b3/` + strings.Join(path, "/")
}

// addDataLoss says when the first of the incident's backlogs starts to expire.
func (t Thread) addDataLoss(b *Builder) {
	var first incident.Backlog
	for _, o := range t.All {
		isPilingUp := o.Pending() && o.Successor == "" && o.Backlog.Subscription != ""
		sooner := first.Expires.IsZero() || !o.Backlog.Expires.IsZero() && o.Backlog.Expires.Before(first.Expires)
		if isPilingUp && sooner {
			first = o.Backlog
		}
	}
	subscription := "`" + name(first.Subscription[strings.LastIndex(first.Subscription, "/")+1:]) + "`"
	switch {
	case !first.Expires.IsZero():
		b.Markup("⏳ *Data loss starts " + Time(first.Expires) + "*, when the oldest unread messages in " +
			subscription + " expire.")
	case !first.Problem.IsZero():
		b.Markup("⏳ When the backlog in " + subscription + " expires is not known. " + Escape(first.Problem.String()))
	}
}

// addPrecedent adds a link to the earlier incident with this cause, if there is one, and what fixed it.
func (t Thread) addPrecedent(b *Builder) {
	earlier := t.Precedent
	switch link := Link(t.PrecedentLink, Ref(earlier.ID)); {
	case earlier.ID == 0:
	case earlier.Ended.IsZero():
		b.Markup("🕘 Other pipelines hit this earlier, in " + link + ".")
	case earlier.Fix.IsZero():
		b.Markup("🕘 Seen before, in " + link + " (" + Time(earlier.Ended) + ").")
	default:
		b.Markup("🕘 Seen before, in " + link + " (" + Time(earlier.Ended) + "). What fixed it: “" +
			Escape(Cut(oneLine(earlier.Fix.String()), maxFix)) + "”")
	}
}
