package notice

import (
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// An alert is a Monitoring notification, in which any field may be missing.
type alert struct {
	State         string      `json:"state"`
	StartedAt     json.Number `json:"started_at"`
	EndedAt       json.Number `json:"ended_at"`
	ScopingID     string      `json:"scoping_project_id"`
	ScopingNumber json.Number `json:"scoping_project_number"`
	Resource      resource    `json:"resource"`
	Metric        struct {
		Type   string `json:"type"`
		Labels struct {
			JobID string `json:"job_id"`
		} `json:"labels"`
	} `json:"metric"`
}

func parseAlert(data []byte) (Notice, error) {
	var body struct {
		Incident alert `json:"incident"`
	}
	if err := decode(data, &body); err != nil {
		return Notice{}, err
	}
	a, labels := body.Incident, body.Incident.Resource.Labels
	isDataflows := strings.HasPrefix(a.Resource.Type, "dataflow_") ||
		strings.HasPrefix(a.Metric.Type, "dataflow.googleapis.com/")
	if !isDataflows {
		return Notice{}, errors.New("the alert is not about a Dataflow job")
	}
	n := Notice{Kind: LagAlert, At: epochTime(a.StartedAt), Job: claims{
		projects: []string{a.project()},
		regions:  []string{labels.Region},
		ids:      []string{a.Metric.Labels.JobID, labels.JobID},
		names:    []string{labels.JobName},
	}.job()}
	switch {
	case strings.EqualFold(a.State, "closed"):
		n.Kind, n.At = AlertClosed, epochTime(a.EndedAt)
	case strings.HasSuffix(a.Metric.Type, "/job/is_failed"):
		n.Kind, n.Job.State = FailureAlert, diagnostics.Failed
	case a.Resource.Type == "dataflow_step": // a policy on logs
		n.Kind = ErrorLogged
	}
	return n.requireJob()
}

// project returns the job's own project, or the scoping project's id if that is missing or is the scoping number.
// The scoping project comes second, as it may only host the metrics of several.
func (a alert) project() string {
	if own := a.Resource.Labels.Project; own != "" && own != a.ScopingNumber.String() {
		return own
	}
	return a.ScopingID
}

// epochTime reads seconds since 1970, and returns zero for a value that is missing, malformed or implausible.
func epochTime(number json.Number) time.Time {
	seconds, err := number.Int64()
	if err != nil {
		return time.Time{}
	}
	return plausibleOrZero(time.Unix(seconds, 0))
}
