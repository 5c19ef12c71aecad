package gcp

import (
	_ "embed" // for the list of options
	"slices"
	"strings"
	"sync"

	"github.com/flowmedic/flowmedic/diagnostics"
)

//go:generate go run standard_generate.go

// beamOptions has a line for each option that an SDK declares: its language, a space and its name.
//
//go:embed standard.txt
var beamOptions string

// dataflowOptions are standard in every SDK. They are those that the service and its template launchers set,
// and those of Java's Dataflow runner, whose source is not in Beam's Go module.
const dataflowOptions = `
	additionalExperiments additionalUserLabels apiRootUrl autoscalingAlgorithm bigQueryKmsKey blockOnRun
	createFromSnapshot dataflowClient dataflowEndpoint dataflowJobFile dataflowJobId dataflowKmsKey
	dataflowServiceOptions dataflowWorkerJar defaultWorkerLogLevel diskProvisionedIops diskProvisionedThroughputMibps
	diskSizeGb dumpHeapOnOOM enableCloudDebugger enableStreamingEngine executeAsync experiments flexRSGoal
	gcpTempLocation hookOrder hooks hotKeyLoggingEnabled jobId jobName labels machineType
	maxBundlesFromWindmillOutstanding maxBytesFromWindmillOutstanding maxNumWorkers maxStackTraceDepthToReport
	maxWorkers minCpuPlatform network numWorkers numberOfWorkerHarnessThreads overrideWindmillBinary
	pipelineProtoHash pipelineResourcesDetectorClass pipelineUrl profilingAgentConfiguration project
	readerCacheTimeoutSec recordJfrOnGcThrashing region runner saveHeapDumpsToGcsPath saveProfilesToGcs
	sdkContainerImage sdkHarnessContainerImageOverrides serviceAccount serviceAccountEmail stagerClass stagingLocation
	streaming subnetwork teardownPolicy tempLocation templateLocation transformNameMapping
	unboundedReaderMaxElements unboundedReaderMaxReadTimeMs unboundedReaderMaxReadTimeSec
	unboundedReaderMaxWaitForElementsMs update usePublicIps windmillServiceEndpoint windmillServicePort workerCacheMb
	workerDiskType workerHarnessContainerImage workerId workerLogLevelOverrides workerMachineType workerPool
	workerRegion workerSystemErrMessageLevel workerSystemOutMessageLevel workerZone zone`

// unusedOptions are declared by Beam for tests and other runners, under names that pipelines use too.
// With any value but Beam's default, which is given here, such an option is the pipeline's own.
var unusedOptions = map[string]string{
	"dryrun": "false", "parallelism": "-1", "maxparallelism": "-1",
	"bootstrapservers": "localhost:9092", "applicationid": "",
}

// standardOptions has, for each option's plainName, the SDKs in which it is standard.
var standardOptions = sync.OnceValue(func() map[string][]diagnostics.Language {
	options := map[string][]diagnostics.Language{}
	for line := range strings.Lines(beamOptions) {
		if fields := strings.Fields(line); len(fields) == 2 {
			name := plainName(fields[1])
			options[name] = append(options[name], diagnostics.Language(fields[0]))
		}
	}
	for name := range strings.FieldsSeq(dataflowOptions) {
		options[plainName(name)] = languages
	}
	return options
})

// isStandard reports whether an option belongs to Beam or Dataflow, and not to a pipeline in that language.
// The language "" stands for any.
func isStandard(language diagnostics.Language, name, value string) bool {
	plain := plainName(name)
	if byDefault, isUnused := unusedOptions[plain]; isUnused && !strings.EqualFold(value, byDefault) {
		return false
	}
	standardIn := standardOptions()[plain]
	if language == "" && len(standardIn) > 0 {
		return true
	}
	return slices.Contains(standardIn, language) || strings.HasPrefix(name, "beam:")
}

var separators = strings.NewReplacer("_", "", "-", "")

// plainName returns a name in lower case without "_" and "-", so that numWorkers and num_workers are the same.
func plainName(name string) string { return strings.ToLower(separators.Replace(name)) }

// OwnOptions returns the pipeline's own among some options, or nil for nil. The language "" stands for any.
func OwnOptions(options map[string]string, language diagnostics.Language) map[string]string {
	return parametersOf(options, language)
}
