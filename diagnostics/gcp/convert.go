package gcp

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	statePrefix          = "JOB_STATE_"
	typePrefix           = "JOB_TYPE_"
	privateIPs           = "WORKER_IP_PRIVATE"
	streamingEngine      = "enable_streaming_engine"
	templateVersionLabel = "goog-dataflow-provided-template-version"
)

// JobFrom converts a job in any view, and masks its options.
func JobFrom(from *dataflow.Job, redactor *redact.Redactor) diagnostics.Job {
	job := diagnostics.Job{
		JobRef:       diagnostics.JobRef{Project: from.ProjectID, Region: from.Location, ID: from.ID},
		Name:         from.Name,
		State:        diagnostics.State(wordOf(from.CurrentState, statePrefix)),
		Type:         diagnostics.JobType(wordOf(from.Type, typePrefix)),
		Created:      timeOf(from.CreateTime),
		StateChanged: timeOf(from.CurrentStateTime),
		Labels:       from.Labels,
		Replaces:     from.ReplaceJobID,
		ReplacedBy:   from.ReplacedByJobID,
	}
	sdk := from.JobMetadata.SDKVersion
	job.SDK = diagnostics.SDK{
		Language: languageOf(sdk.VersionDisplayName), Version: sdk.Version, Support: wordOf(sdk.SDKSupportStatus, ""),
	}
	job.Options, job.Parameters = optionsFrom(from, job.SDK.Language)
	job.Environment = filledFromOptions(environmentFrom(from.Environment), job.Options)
	maskOptions(&job, redactor)
	job.Sources = sourcesOf(job, from.JobMetadata)
	job.Environment.TemplateVersion = from.Labels[templateVersionLabel]
	job.Environment.MaxWorkers = cmp.Or(from.RuntimeUpdatableParams.MaxNumWorkers, job.Environment.MaxWorkers)
	job.Steps, job.Stages = graphFrom(from.PipelineDescription, redactor)
	return job
}

// environmentFrom converts a job's environment. Of several worker pools, only the first is used.
func environmentFrom(from dataflow.Environment) diagnostics.Environment {
	environment := diagnostics.Environment{
		ServiceAccount: from.ServiceAccountEmail,
		Zone:           from.WorkerZone,
		TempLocation:   strings.Replace(from.TempStoragePrefix, "storage.googleapis.com/", "gs://", 1),
		StreamingEngine: slices.Contains(from.Experiments, streamingEngine) ||
			slices.Contains(from.Experiments, "enable_windmill_service"),
	}
	if len(from.WorkerPools) == 0 {
		return environment
	}
	pool := from.WorkerPools[0]
	environment.Image = pool.WorkerHarnessContainerImage
	if images := pool.SDKHarnessContainerImages; len(images) > 0 {
		environment.Image = images[0].ContainerImage
	}
	environment.MachineType, environment.Zone = pool.MachineType, cmp.Or(pool.Zone, environment.Zone)
	environment.Network, environment.Subnetwork = pool.Network, pool.Subnetwork
	environment.PrivateIPs = pool.IPConfiguration == privateIPs
	environment.Workers, environment.DiskGB = pool.NumWorkers, pool.DiskSizeGB
	environment.MaxWorkers = pool.AutoscalingSettings.MaxNumWorkers
	return environment
}

// graphFrom converts a job's steps and stages. It masks their names, which programs build from URLs and queries; the
// names in metrics are masked the same way, and so still match.
func graphFrom(
	from dataflow.PipelineDescription, redactor *redact.Redactor,
) (steps []diagnostics.Step, stages []diagnostics.Stage) {
	masked := func(names []string) (all []string) {
		for _, name := range names {
			all = append(all, redactor.Name(name))
		}
		return all
	}
	for _, step := range from.OriginalPipelineTransform {
		steps = append(steps, diagnostics.Step{
			ID: redactor.Name(step.ID), Name: redactor.Name(step.Name), Kind: step.Kind,
			Inputs: masked(step.InputCollectionName), Outputs: masked(step.OutputCollectionName),
		})
	}
	for _, summary := range from.ExecutionPipelineStage {
		stage := diagnostics.Stage{Name: summary.Name, ID: summary.ID}
		for _, part := range summary.ComponentTransform {
			stage.Steps = append(stage.Steps, cmp.Or(part.OriginalTransform, part.UserName))
		}
		stage.Steps = masked(slices.Compact(stage.Steps))
		stages = append(stages, stage)
	}
	return steps, stages
}

// JobTo is the inverse of JobFrom.
func JobTo(job diagnostics.Job) *dataflow.Job {
	to := &dataflow.Job{
		ProjectID: job.Project, Location: job.Region, ID: job.ID, Name: job.Name,
		CurrentState: enumOf(string(job.State), statePrefix), Type: enumOf(string(job.Type), typePrefix),
		CreateTime: timestampOf(job.Created), CurrentStateTime: timestampOf(job.StateChanged),
		Labels: job.Labels, ReplaceJobID: job.Replaces, ReplacedByJobID: job.ReplacedBy,
		Environment: environmentTo(job.Environment), PipelineDescription: graphTo(job),
		JobMetadata: dataflow.JobMetadata{
			PubSubDetails: pubsubDetailsTo(job.Sources),
			SDKVersion: dataflow.SDKVersion{
				Version: job.SDK.Version, VersionDisplayName: sdkName(job.SDK.Language),
				SDKSupportStatus: enumOf(job.SDK.Support, ""),
			},
		},
	}
	to.Environment.SDKPipelineOptions = optionsTo(job)
	if version := job.Environment.TemplateVersion; version != "" {
		to.Labels = map[string]string{templateVersionLabel: version}
		maps.Copy(to.Labels, job.Labels)
	}
	return to
}

func environmentTo(from diagnostics.Environment) dataflow.Environment {
	if from == (diagnostics.Environment{}) {
		return dataflow.Environment{}
	}
	pool := dataflow.WorkerPool{
		WorkerHarnessContainerImage: from.Image, MachineType: from.MachineType, Zone: from.Zone,
		Network: from.Network, Subnetwork: from.Subnetwork, NumWorkers: from.Workers,
		DiskSizeGB:          from.DiskGB,
		AutoscalingSettings: dataflow.AutoscalingSettings{MaxNumWorkers: from.MaxWorkers},
	}
	if from.PrivateIPs {
		pool.IPConfiguration = privateIPs
	}
	to := dataflow.Environment{
		ServiceAccountEmail: from.ServiceAccount,
		TempStoragePrefix:   from.TempLocation,
		WorkerPools:         []dataflow.WorkerPool{pool},
	}
	if from.StreamingEngine {
		to.Experiments = []string{streamingEngine}
	}
	return to
}

func graphTo(job diagnostics.Job) dataflow.PipelineDescription {
	var to dataflow.PipelineDescription
	for _, step := range job.Steps {
		to.OriginalPipelineTransform = append(to.OriginalPipelineTransform, dataflow.TransformSummary{
			ID: step.ID, Name: step.Name, Kind: step.Kind,
			InputCollectionName: step.Inputs, OutputCollectionName: step.Outputs,
		})
	}
	for _, stage := range job.Stages {
		summary := dataflow.ExecutionStageSummary{Name: stage.Name, ID: stage.ID}
		for _, step := range stage.Steps {
			summary.ComponentTransform = append(summary.ComponentTransform,
				dataflow.ComponentTransform{UserName: step, OriginalTransform: step})
		}
		to.ExecutionPipelineStage = append(to.ExecutionPipelineStage, summary)
	}
	return to
}

var languages = []diagnostics.Language{diagnostics.Java, diagnostics.Python, diagnostics.Go}

func languageOf(sdkName string) diagnostics.Language {
	words := strings.Fields(strings.ToLower(sdkName))
	for _, language := range languages {
		if slices.Contains(words, string(language)) {
			return language
		}
	}
	return ""
}

func sdkName(language diagnostics.Language) string {
	if language == "" {
		return ""
	}
	return "Apache Beam SDK for " + strings.ToUpper(string(language[:1])) + string(language[1:])
}

// wordOf turns an enum such as "JOB_STATE_DONE" into "done". It returns "" for UNKNOWN.
func wordOf(enum, prefix string) string {
	if word := strings.ToLower(strings.TrimPrefix(enum, prefix)); word != "unknown" {
		return word
	}
	return ""
}

// enumOf is the inverse of wordOf.
func enumOf(word, prefix string) string {
	if word == "" {
		return ""
	}
	return prefix + strings.ToUpper(word)
}

// timeOf parses an RFC 3339 time. It returns zero for invalid text, and for Dataflow's "1970-01-01T00:00:00Z".
func timeOf(text string) time.Time {
	at, err := time.Parse(time.RFC3339, text)
	if err != nil || at.Unix() == 0 {
		return time.Time{}
	}
	return at.UTC()
}

// timestampOf is the inverse of timeOf.
func timestampOf(at time.Time) string {
	if at.IsZero() {
		return ""
	}
	return at.UTC().Format(time.RFC3339Nano)
}
