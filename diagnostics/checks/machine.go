package checks

import (
	"cmp"
	"strconv"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// Dataflow's defaults for one worker.
const (
	batchVCPUs           = 1
	streamingEngineVCPUs = 2
	streamingVCPUs       = 4

	pythonThreadsPerVCPU   = 12
	streamingEngineThreads = 500
	streamingThreads       = 300
)

var machineSize = lazyregexp.New(`^(?:[a-z0-9]+-[a-z]+|custom)-(\d+)(?:-|$)`)

// vCPUsOf is the size of one worker, from its machine type or else Dataflow's default for the kind of job.
func vCPUsOf(job diagnostics.Job) int {
	if match := machineSize.FindStringSubmatch(job.Environment.MachineType); match != nil {
		vCPUs, _ := strconv.Atoi(match[1])
		return max(vCPUs, 1)
	}
	switch {
	case job.Type != diagnostics.Streaming:
		return batchVCPUs
	case job.Environment.StreamingEngine:
		return streamingEngineVCPUs
	}
	return streamingVCPUs
}

// threadsOf is the number of threads on one streaming worker, from the job's options or else the SDK's default.
func threadsOf(job diagnostics.Job) int {
	option := cmp.Or(job.Options["numberOfWorkerHarnessThreads"], job.Options["number_of_worker_harness_threads"])
	threads, _ := strconv.Atoi(option) // 0 if it is not set
	switch {
	case job.SDK.Language == diagnostics.Python:
		return cmp.Or(max(threads, 0), pythonThreadsPerVCPU) * vCPUsOf(job) // Python runs a process on each vCPU
	case threads > 0:
		return threads
	case job.Environment.StreamingEngine:
		return streamingEngineThreads
	}
	return streamingThreads
}
