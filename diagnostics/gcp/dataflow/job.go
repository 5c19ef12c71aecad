// Package dataflow has the parts of Dataflow's REST resources (v1b3) that Flowmedic reads and saves, under Google's
// names. The generated client would add its whole transport to the program, so only a test imports it, to check these.
package dataflow

import "encoding/json"

// A Job is as jobs.get returns it. Its summary view has no Environment or PipelineDescription.
type Job struct {
	CreateTime             string                 `json:"createTime,omitzero"`
	CurrentState           string                 `json:"currentState,omitzero"`
	CurrentStateTime       string                 `json:"currentStateTime,omitzero"`
	Environment            Environment            `json:"environment,omitzero"`
	ID                     string                 `json:"id,omitzero"`
	JobMetadata            JobMetadata            `json:"jobMetadata,omitzero"`
	Labels                 map[string]string      `json:"labels,omitempty"`
	Location               string                 `json:"location,omitzero"`
	Name                   string                 `json:"name,omitzero"`
	PipelineDescription    PipelineDescription    `json:"pipelineDescription,omitzero"`
	ProjectID              string                 `json:"projectId,omitzero"`
	ReplaceJobID           string                 `json:"replaceJobId,omitzero"`
	ReplacedByJobID        string                 `json:"replacedByJobId,omitzero"`
	RuntimeUpdatableParams RuntimeUpdatableParams `json:"runtimeUpdatableParams,omitzero"`
	Type                   string                 `json:"type,omitzero"`
}

// RuntimeUpdatableParams override what a running job was launched with.
type RuntimeUpdatableParams struct {
	MaxNumWorkers int `json:"maxNumWorkers,omitzero"`
}

// An Environment says where and with which options a job runs.
type Environment struct {
	Experiments         []string        `json:"experiments,omitempty"`
	SDKPipelineOptions  json.RawMessage `json:"sdkPipelineOptions,omitempty"`
	ServiceAccountEmail string          `json:"serviceAccountEmail,omitzero"`
	TempStoragePrefix   string          `json:"tempStoragePrefix,omitzero"`
	WorkerPools         []WorkerPool    `json:"workerPools,omitempty"`
	WorkerZone          string          `json:"workerZone,omitzero"`
}

// A WorkerPool describes a job's VMs.
type WorkerPool struct {
	AutoscalingSettings         AutoscalingSettings        `json:"autoscalingSettings,omitzero"`
	DiskSizeGB                  int                        `json:"diskSizeGb,omitzero"`
	IPConfiguration             string                     `json:"ipConfiguration,omitzero"`
	MachineType                 string                     `json:"machineType,omitzero"`
	Network                     string                     `json:"network,omitzero"`
	NumWorkers                  int                        `json:"numWorkers,omitzero"`
	SDKHarnessContainerImages   []SDKHarnessContainerImage `json:"sdkHarnessContainerImages,omitempty"`
	Subnetwork                  string                     `json:"subnetwork,omitzero"`
	WorkerHarnessContainerImage string                     `json:"workerHarnessContainerImage,omitzero"`
	Zone                        string                     `json:"zone,omitzero"`
}

// AutoscalingSettings bound a pool's size.
type AutoscalingSettings struct {
	MaxNumWorkers int `json:"maxNumWorkers,omitzero"`
}

// An SDKHarnessContainerImage runs the pipeline's code under Runner v2.
type SDKHarnessContainerImage struct {
	ContainerImage string `json:"containerImage,omitzero"`
}

// JobMetadata is what Dataflow has worked out about a job.
type JobMetadata struct {
	PubSubDetails []PubSubDetails `json:"pubsubDetails,omitempty"`
	SDKVersion    SDKVersion      `json:"sdkVersion,omitzero"`
}

// PubSubDetails name a topic or subscription that a job uses.
type PubSubDetails struct {
	Subscription string `json:"subscription,omitzero"`
	Topic        string `json:"topic,omitzero"`
}

// An SDKVersion is that of Beam.
type SDKVersion struct {
	SDKSupportStatus   string `json:"sdkSupportStatus,omitzero"`
	Version            string `json:"version,omitzero"`
	VersionDisplayName string `json:"versionDisplayName,omitzero"`
}

// A PipelineDescription is a job's graph.
type PipelineDescription struct {
	DisplayData               []DisplayData           `json:"displayData,omitempty"`
	ExecutionPipelineStage    []ExecutionStageSummary `json:"executionPipelineStage,omitempty"`
	OriginalPipelineTransform []TransformSummary      `json:"originalPipelineTransform,omitempty"`
}

// DisplayData is a key with one of the values.
type DisplayData struct {
	BoolValue     bool   `json:"boolValue,omitzero"`
	DurationValue string `json:"durationValue,omitzero"`
	// FloatValue is a number, or a string such as "NaN".
	FloatValue     json.RawMessage `json:"floatValue,omitempty"`
	Int64Value     int64           `json:"int64Value,omitzero,string"`
	JavaClassValue string          `json:"javaClassValue,omitzero"`
	Key            string          `json:"key,omitzero"`
	Namespace      string          `json:"namespace,omitzero"`
	StrValue       string          `json:"strValue,omitzero"`
	TimestampValue string          `json:"timestampValue,omitzero"`
}

// An ExecutionStageSummary lists the steps that were fused into one stage.
type ExecutionStageSummary struct {
	ComponentTransform []ComponentTransform `json:"componentTransform,omitempty"`
	ID                 string               `json:"id,omitzero"`
	Name               string               `json:"name,omitzero"`
}

// A ComponentTransform is a step, or a part of one, within a stage.
type ComponentTransform struct {
	OriginalTransform string `json:"originalTransform,omitzero"`
	UserName          string `json:"userName,omitzero"`
}

// A TransformSummary is a step as the pipeline's code names it.
type TransformSummary struct {
	ID                   string   `json:"id,omitzero"`
	InputCollectionName  []string `json:"inputCollectionName,omitempty"`
	Kind                 string   `json:"kind,omitzero"`
	Name                 string   `json:"name,omitzero"`
	OutputCollectionName []string `json:"outputCollectionName,omitempty"`
}
