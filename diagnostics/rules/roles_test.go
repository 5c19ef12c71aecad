package rules_test

import (
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

func TestRoleForNamesOnlyARoleThatHoldsThePermission(t *testing.T) {
	for permission, want := range map[string]string{
		"storage.objects.get":                        "roles/storage.objectViewer",
		"storage.objects.getIamPolicy":               "roles/storage.objectAdmin",
		"dataflow.metrics.get":                       "roles/dataflow.viewer",
		"bigquery.jobs.update":                       "roles/bigquery.admin",
		"bigquery.connections.delegate":              "roles/bigquery.connectionAdmin",
		"spanner.databases.useRoleBasedAccess":       "roles/spanner.fineGrainedAccessUser",
		"artifactregistry.repositories.createOnPush": "roles/artifactregistry.createOnPushWriter",
		"pubsub.topics.setIamPolicy":                 "",
		"compute.disks.create":                       "",
		"storage.objects.":                           "",
		"":                                           "",
	} {
		if got := rules.RoleFor(permission); got != want {
			t.Errorf("RoleFor(%q) = %q, want %q", permission, got, want)
		}
	}
}
