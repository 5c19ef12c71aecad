package gcp

import (
	"path"
	"strings"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/genproto/googleapis/cloud/audit"
)

const machineLabel = "compute.googleapis.com/resource_name"

// launcherName is that of the VM that launches a Flex Template job.
func launcherName(jobID string) string { return "launcher-" + separators.Replace(jobID) }

// workerMark follows the job's name, which may be cut short, in the names of its workers.
func workerMark(jobID string) string { return Earliest(jobID).Format("-01021504-") }

// ownerOf returns the machine that a Compute Engine entry is about, and the id of its job if that is one of the search's.
func (q *search) ownerOf(entry *loggingpb.LogEntry) (jobID, machine string) {
	machine = entry.GetLabels()[machineLabel]
	var record audit.AuditLog
	if payload := entry.GetProtoPayload(); payload != nil && payload.UnmarshalTo(&record) == nil {
		machine = path.Base(record.GetResourceName())
	}
	for _, request := range q.requests {
		name, _, isWorker := strings.Cut(machine, workerMark(request.job.ID))
		if machine == launcherName(request.job.ID) || isWorker && strings.HasPrefix(strings.ToLower(request.job.Name), name) {
			return request.job.ID, machine
		}
	}
	return "", machine
}
