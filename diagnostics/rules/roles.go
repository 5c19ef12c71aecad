package rules

import (
	"slices"
	"strings"
)

// RoleFor returns the narrowest predefined IAM role that lets a job use a permission, or "" if it is not known.
// It never guesses from a similar name, as a wrong role widens access and mends nothing.
func RoleFor(permission string) string {
	dot := strings.LastIndex(permission, ".")
	if dot < 0 {
		return ""
	}
	for _, g := range grants {
		if g.resource == permission[:dot] && slices.Contains(strings.Fields(g.verbs), permission[dot+1:]) {
			return "roles/" + g.role
		}
	}
	return ""
}

// grants lists, for each kind of resource, the role that allows some verbs on it.
var grants = []struct{ resource, verbs, role string }{
	{"aiplatform.endpoints", "explain get list predict", "aiplatform.user"},
	{"aiplatform.models", "get list", "aiplatform.viewer"},
	{"alloydb.instances", "connect", "alloydb.client"},
	{"artifactregistry.repositories", "downloadArtifacts get list", "artifactregistry.reader"},
	{"artifactregistry.repositories", "uploadArtifacts", "artifactregistry.writer"},
	{"artifactregistry.repositories", "createOnPush", "artifactregistry.createOnPushWriter"},
	{"autoscaling.sites", "readRecommendations writeMetrics writeState", "dataflow.worker"},
	{"bigquery.connections", "get list use", "bigquery.connectionUser"},
	{"bigquery.connections", "create delegate", "bigquery.connectionAdmin"},
	{"bigquery.datasets", "get", "bigquery.metadataViewer"},
	{"bigquery.datasets", "create", "bigquery.user"},
	{"bigquery.datasets", "delete update", "bigquery.dataOwner"},
	{"bigquery.jobs", "create", "bigquery.jobUser"},
	{"bigquery.jobs", "get list listAll", "bigquery.resourceViewer"},
	{"bigquery.jobs", "update", "bigquery.admin"},
	{"bigquery.models", "getData getMetadata", "bigquery.dataViewer"},
	{"bigquery.readsessions", "create getData update", "bigquery.readSessionUser"},
	{"bigquery.routines", "get list", "bigquery.metadataViewer"},
	{"bigquery.tables", "get list", "bigquery.metadataViewer"},
	{"bigquery.tables", "createSnapshot export getData", "bigquery.dataViewer"},
	{"bigquery.tables", "create delete update updateData", "bigquery.dataEditor"},
	{"bigquery.tables", "setCategory", "bigquery.dataOwner"},
	{"bigtable.instances", "get list", "bigtable.viewer"},
	{"bigtable.tables", "get list", "bigtable.viewer"},
	{"bigtable.tables", "readRows sampleRowKeys", "bigtable.reader"},
	{"bigtable.tables", "mutateRows", "bigtable.user"},
	{"bigtable.tables", "create delete update", "bigtable.admin"},
	{"cloudbuild.builds", "create get list", "cloudbuild.builds.editor"},
	{"cloudfunctions.functions", "invoke", "cloudfunctions.invoker"},
	{"cloudkms.cryptoKeys", "get list", "cloudkms.viewer"},
	{"cloudkms.cryptoKeyVersions", "useToDecrypt useToEncrypt", "cloudkms.cryptoKeyEncrypterDecrypter"},
	{"cloudprofiler.profiles", "create update", "cloudprofiler.agent"},
	{"cloudsql.instances", "connect get", "cloudsql.client"},
	{"cloudsql.instances", "login", "cloudsql.instanceUser"},
	{"cloudtasks.tasks", "create", "cloudtasks.enqueuer"},
	{"cloudtrace.traces", "patch", "cloudtrace.agent"},
	{"compute.images", "useReadOnly", "compute.imageUser"},
	{"compute.instances", "get list", "compute.viewer"},
	{"compute.machineTypes", "get list", "compute.viewer"},
	{"compute.networks", "get list use useExternalIp", "compute.networkUser"},
	{"compute.projects", "get", "compute.viewer"},
	{"compute.regions", "get list", "compute.viewer"},
	{"compute.subnetworks", "get list use useExternalIp", "compute.networkUser"},
	{"compute.zones", "get list", "compute.viewer"},
	{"datacatalog.categories", "fineGrainedGet", "datacatalog.categoryFineGrainedReader"},
	{"datacatalog.entries", "get list", "datacatalog.viewer"},
	{"datacatalog.taxonomies", "get list", "datacatalog.viewer"},
	{"dataflow.jobs", "get list", "dataflow.viewer"},
	{"dataflow.jobs", "cancel create snapshot updateContents", "dataflow.developer"},
	{"dataflow.messages", "list", "dataflow.viewer"},
	{"dataflow.metrics", "get", "dataflow.viewer"},
	{"dataflow.shuffle", "read write", "dataflow.worker"},
	{"dataflow.snapshots", "get list", "dataflow.viewer"},
	{"dataflow.snapshots", "delete", "dataflow.developer"},
	{"dataflow.streamingWorkItems", "commitWork getData getWork", "dataflow.worker"},
	{"dataflow.workItems", "lease sendMessage update", "dataflow.worker"},
	{"datapipelines.pipelines", "create delete run stop update", "datapipelines.admin"},
	{"datapipelines.pipelines", "get list", "datapipelines.viewer"},
	{"datastore.entities", "get list", "datastore.viewer"},
	{"datastore.entities", "allocateIds create delete update", "datastore.user"},
	{"datastream.streams", "get list", "datastream.viewer"},
	{"dlp.deidentifyTemplates", "get list", "dlp.deidentifyTemplatesReader"},
	{"dlp.inspectTemplates", "get list", "dlp.inspectTemplatesReader"},
	{"dlp.kms", "encrypt", "dlp.user"},
	{"healthcare.fhirResources", "get", "healthcare.fhirResourceReader"},
	{"healthcare.fhirResources", "create delete update", "healthcare.fhirResourceEditor"},
	{"iam.serviceAccounts", "actAs", "iam.serviceAccountUser"},
	{"iam.serviceAccounts", "getAccessToken implicitDelegation signBlob signJwt", "iam.serviceAccountTokenCreator"},
	{"iam.serviceAccounts", "getOpenIdToken", "iam.serviceAccountOpenIdTokenCreator"},
	{"logging.logEntries", "create", "logging.logWriter"},
	{"logging.logEntries", "list", "logging.viewer"},
	{"managedkafka.clusters", "connect", "managedkafka.client"},
	{"monitoring.metricDescriptors", "create", "monitoring.metricWriter"},
	{"monitoring.timeSeries", "create", "monitoring.metricWriter"},
	{"monitoring.timeSeries", "list", "monitoring.viewer"},
	{"pubsub.schemas", "get list", "pubsub.viewer"},
	{"pubsub.subscriptions", "get list", "pubsub.viewer"},
	{"pubsub.subscriptions", "consume", "pubsub.subscriber"},
	{"pubsub.subscriptions", "create delete update", "pubsub.editor"},
	{"pubsub.topics", "get list", "pubsub.viewer"},
	{"pubsub.topics", "attachSubscription", "pubsub.subscriber"},
	{"pubsub.topics", "publish", "pubsub.publisher"},
	{"pubsub.topics", "create delete update", "pubsub.editor"},
	{"resourcemanager.projects", "get", "browser"},
	{"run.routes", "invoke", "run.invoker"},
	{"secretmanager.secrets", "get list", "secretmanager.viewer"},
	{"secretmanager.versions", "get list", "secretmanager.viewer"},
	{"secretmanager.versions", "access", "secretmanager.secretAccessor"},
	{"secretmanager.versions", "add", "secretmanager.secretVersionAdder"},
	{"serviceusage.services", "use", "serviceusage.serviceUsageConsumer"},
	{"spanner.databases", "beginReadOnlyTransaction getDdl read select", "spanner.databaseReader"},
	{"spanner.databases", "partitionQuery partitionRead", "spanner.databaseReader"},
	{"spanner.databases", "beginOrRollbackReadWriteTransaction updateDdl write", "spanner.databaseUser"},
	{"spanner.databases", "create drop", "spanner.databaseAdmin"},
	{"spanner.databases", "useDataBoost", "spanner.databaseReaderWithDataBoost"},
	{"spanner.databases", "useRoleBasedAccess", "spanner.fineGrainedAccessUser"},
	{"spanner.instances", "get list", "spanner.viewer"},
	{"spanner.sessions", "create delete get", "spanner.databaseReader"},
	{"storage.buckets", "get list", "storage.bucketViewer"},
	{"storage.buckets", "create delete update", "storage.admin"},
	{"storage.multipartUploads", "abort create list listParts", "storage.objectUser"},
	{"storage.objects", "get list", "storage.objectViewer"},
	// Dataflow renames and deletes what it writes, so objectCreator is not enough.
	{"storage.objects", "create delete update", "storage.objectUser"},
	{"storage.objects", "getIamPolicy setIamPolicy", "storage.objectAdmin"},
}
