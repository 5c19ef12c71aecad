package gcp

import (
	"path"
	"strings"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/genproto/googleapis/cloud/audit"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const machineLabel = "compute.googleapis.com/resource_name"

// launcherName is that of the VM that launches a Flex Template job.
func launcherName(jobID string) string { return "launcher-" + separators.Replace(jobID) }

// workerNameStamp returns the "-MMDDhhmm-" that follows the job's name in the names of its workers.
func workerNameStamp(jobID string) string { return Earliest(jobID).Format("-01021504-") }

// isMachineOf reports whether a VM is the job's launcher or one of its workers. In a worker's name, the job's may
// follow "df-", be cut short, and have lost the underscores and capitals that a VM's name cannot hold.
func isMachineOf(job diagnostics.Job, machine string) bool {
	start, _, isWorker := strings.Cut(machine, workerNameStamp(job.ID))
	if !isWorker {
		return machine == launcherName(job.ID)
	}
	name := plainName(job.Name)
	startsName := func(start string) bool { return strings.HasPrefix(name, plainName(start)) }
	return startsName(start) || startsName(strings.TrimPrefix(start, "df-"))
}

// ownerOf returns the machine that a Compute Engine entry is about, and the id of its job if the search has that job.
func (q *search) ownerOf(entry *loggingpb.LogEntry) (jobID, machine string) {
	machine = entry.GetLabels()[machineLabel]
	var record audit.AuditLog
	if payload := entry.GetProtoPayload(); payload != nil && payload.UnmarshalTo(&record) == nil {
		machine = path.Base(record.GetResourceName())
	}
	for _, request := range q.requests {
		if isMachineOf(request.job, machine) {
			return request.job.ID, machine
		}
	}
	return "", machine
}
