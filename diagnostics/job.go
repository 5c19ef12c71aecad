package diagnostics

import (
	"net/url"
	"strconv"
	"strings"
	"time"
)

// A JobRef locates a Dataflow job.
type JobRef struct {
	Project string `json:"project,omitempty"`
	Region  string `json:"region,omitempty"`
	ID      string `json:"id,omitempty"`
}

// ConsoleURL is the job's page in the Google Cloud console, or "" if the job cannot be located.
func (r JobRef) ConsoleURL() string {
	if r.Project == "" || r.Region == "" || r.ID == "" {
		return ""
	}
	return "https://console.cloud.google.com/dataflow/jobs/" + url.PathEscape(r.Region) + "/" + url.PathEscape(r.ID) +
		"?project=" + url.QueryEscape(r.Project)
}

// LogsURL shows the job's logs in the Logs Explorer, or is "" if the job cannot be located.
func (j Job) LogsURL() string {
	if j.Project == "" || j.ID == "" {
		return ""
	}
	query := `resource.type="dataflow_step" resource.labels.job_id=` + strconv.Quote(j.ID)
	address := "https://console.cloud.google.com/logs/query;query=" +
		strings.ReplaceAll(url.QueryEscape(query), "+", "%20")
	// Without a range the page shows only the last hour. A running job may be months old.
	if !j.Created.IsZero() && j.State.Ended() && !j.StateChanged.IsZero() {
		const margin = 10 * time.Minute
		address += ";startTime=" + j.Created.Add(-margin).UTC().Format(time.RFC3339) +
			";endTime=" + j.StateChanged.Add(margin).UTC().Format(time.RFC3339)
	} else {
		address += ";duration=P1D"
	}
	return address + "?project=" + url.QueryEscape(j.Project)
}

// A State is a Dataflow job state in lower case, without its JOB_STATE_ prefix. It is "" when unknown.
type State string

// The states that Flowmedic tells apart.
const (
	Queued     State = "queued"
	Pending    State = "pending"
	Running    State = "running"
	Draining   State = "draining"
	Cancelling State = "cancelling"
	Pausing    State = "pausing"
	Paused     State = "paused" // by a person, or where a job with pause_on_failure would have failed
	Done       State = "done"
	Failed     State = "failed"
	Cancelled  State = "cancelled"
	Updated    State = "updated"
	Drained    State = "drained"
)

// Ended reports whether the state is final.
func (s State) Ended() bool {
	return s == Done || s == Failed || s == Cancelled || s == Updated || s == Drained
}

// A JobType is "" for a Flex Template job whose launcher has not finished.
type JobType string

// The job types.
const (
	Batch     JobType = "batch"
	Streaming JobType = "streaming"
)

// A Language is that of a Beam SDK, or "" when unknown.
type Language string

// The languages that Beam has SDKs for.
const (
	Java   Language = "java"
	Python Language = "python"
	Go     Language = "go"
)

// An SDK is the Beam release that a job runs on.
type SDK struct {
	Language Language `json:"language,omitempty"`
	Version  string   `json:"version,omitempty"`
	// Support is Dataflow's word in lower case: supported, stale, deprecated or unsupported.
	Support string `json:"support,omitempty"`
}

// A Job is what is known of a Dataflow job. A zero field is unknown.
type Job struct {
	JobRef
	Name         string            `json:"name,omitempty"`
	State        State             `json:"state,omitempty"`
	Type         JobType           `json:"type,omitempty"`
	SDK          SDK               `json:"sdk,omitzero"`
	Created      time.Time         `json:"created,omitzero"`
	StateChanged time.Time         `json:"stateChanged,omitzero"`
	Labels       map[string]string `json:"labels,omitempty"`
	// Replaces and ReplacedBy are the ids of the jobs on either side of a streaming update.
	Replaces    string      `json:"replaces,omitempty"`
	ReplacedBy  string      `json:"replacedBy,omitempty"`
	Environment Environment `json:"environment,omitzero"`
	// Options are all the pipeline options, masked. Parameters are the user's own among them:
	// none of Beam's or Dataflow's. Both are nil when unknown, as after a failed launch.
	Options    map[string]string `json:"-"`
	Parameters map[string]string `json:"parameters,omitzero"`
	// Digests has, for each option, a keyed digest of its value before masking, if that value was seen.
	Digests map[string]string `json:"digests,omitempty"`
	// Sources are the subscriptions, topics and file patterns that a stream is known to read, sorted.
	// One that is masked is given by its digest.
	Sources []string `json:"sources,omitempty"`
	Steps   []Step   `json:"-"`
	Stages  []Stage  `json:"-"`
}

// An Environment is where and as whom a job's workers run.
type Environment struct {
	ServiceAccount  string `json:"serviceAccount,omitempty"`
	Image           string `json:"image,omitempty"`
	TemplateVersion string `json:"templateVersion,omitempty"`
	MachineType     string `json:"machineType,omitempty"`
	Zone            string `json:"zone,omitempty"`
	Network         string `json:"network,omitempty"`
	Subnetwork      string `json:"subnetwork,omitempty"`
	TempLocation    string `json:"tempLocation,omitempty"`
	PrivateIPs      bool   `json:"privateIPs,omitempty"`
	StreamingEngine bool   `json:"streamingEngine,omitempty"`
	Workers         int    `json:"workers,omitempty"`
	MaxWorkers      int    `json:"maxWorkers,omitempty"`
	DiskGB          int    `json:"diskGB,omitempty"`
}

// A Step is a transform under the user's name for it. Inputs and Outputs name collections, as in "Parse.out0".
type Step struct {
	// ID is Dataflow's own, such as "s3".
	ID              string
	Name, Kind      string
	Inputs, Outputs []string
}

// A Stage is a run of fused steps. Metrics call it by Name, such as "F58".
type Stage struct {
	Name, ID string
	Steps    []string
}

// A Run is a job that went well, kept for comparison with a later one.
type Run struct {
	Job Job `json:"job"`
	// Options repeats the job's, which a Job leaves out of its JSON.
	Options map[string]string `json:"options,omitempty"`
	// ImageDigest is what the image's tag pointed at then.
	ImageDigest string `json:"imageDigest,omitempty"`
}
