package dataflow

import "encoding/json"

// A ListJobsResponse is one page of jobs, in their summary view.
type ListJobsResponse struct {
	FailedLocation []FailedLocation `json:"failedLocation,omitempty"`
	Jobs           []Job            `json:"jobs,omitempty"`
	NextPageToken  string           `json:"nextPageToken,omitzero"`
}

// A FailedLocation is a region that did not answer a listing.
type FailedLocation struct {
	Name string `json:"name,omitzero"`
}

// A ListJobMessagesResponse is one page of a job's messages.
type ListJobMessagesResponse struct {
	JobMessages   []JobMessage `json:"jobMessages,omitempty"`
	NextPageToken string       `json:"nextPageToken,omitzero"`
}

// A JobMessage is a line that Dataflow itself logged.
type JobMessage struct {
	ID                string `json:"id,omitzero"`
	MessageImportance string `json:"messageImportance,omitzero"`
	MessageText       string `json:"messageText,omitzero"`
	Time              string `json:"time,omitzero"`
}

// JobMetrics are a job's latest counts.
type JobMetrics struct {
	Metrics []MetricUpdate `json:"metrics,omitempty"`
}

// A MetricUpdate is one count.
type MetricUpdate struct {
	Name MetricStructuredName `json:"name,omitzero"`
	// Scalar may be any JSON value, but is a number for a count.
	Scalar json.RawMessage `json:"scalar,omitempty"`
}

// A MetricStructuredName says what was counted, and in which step or collection.
type MetricStructuredName struct {
	Context map[string]string `json:"context,omitempty"`
	Name    string            `json:"name,omitzero"`
	Origin  string            `json:"origin,omitzero"`
}

// JobExecutionDetails are one page of a job's stages.
type JobExecutionDetails struct {
	NextPageToken string         `json:"nextPageToken,omitzero"`
	Stages        []StageSummary `json:"stages,omitempty"`
}

// A StageSummary is a stage's progress.
type StageSummary struct {
	StageID          string           `json:"stageId,omitzero"`
	StragglerSummary StragglerSummary `json:"stragglerSummary,omitzero"`
}

// A StragglerSummary counts a stage's slow work items.
type StragglerSummary struct {
	StragglerCauseCount map[string]string `json:"stragglerCauseCount,omitempty"`
	TotalStragglerCount int64             `json:"totalStragglerCount,omitzero,string"`
}
