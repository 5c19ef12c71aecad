package rules

import "strings"

// RoleFor returns the narrowest predefined IAM role that holds a permission, or "" if it is not known.
func RoleFor(permission string) string {
	// The first prefix that fits decides.
	for _, grant := range [][2]string{
		{"storage.objects.get", "storage.objectViewer"}, {"storage.objects.list", "storage.objectViewer"},
		// Dataflow renames and deletes what it writes, so objectCreator is not enough.
		{"storage.objects.", "storage.objectUser"}, {"storage.multipartUploads.", "storage.objectUser"},
		{"storage.buckets.get", "storage.bucketViewer"}, {"storage.buckets.list", "storage.bucketViewer"}, {"storage.buckets.", "storage.admin"},
		{"bigquery.jobs.create", "bigquery.jobUser"}, {"bigquery.jobs.", "bigquery.resourceViewer"},
		{"bigquery.readsessions.", "bigquery.readSessionUser"}, {"bigquery.connections.", "bigquery.connectionUser"},
		{"bigquery.tables.getData", "bigquery.dataViewer"}, {"bigquery.tables.export", "bigquery.dataViewer"},
		{"bigquery.tables.get", "bigquery.metadataViewer"}, {"bigquery.tables.list", "bigquery.metadataViewer"},
		{"bigquery.datasets.get", "bigquery.metadataViewer"}, {"bigquery.datasets.create", "bigquery.user"},
		{"bigquery.datasets.", "bigquery.dataOwner"}, {"bigquery.tables.", "bigquery.dataEditor"},
		{"pubsub.topics.publish", "pubsub.publisher"}, {"pubsub.subscriptions.consume", "pubsub.subscriber"},
		{"pubsub.topics.attachSubscription", "pubsub.subscriber"}, {"pubsub.topics.get", "pubsub.viewer"},
		{"pubsub.subscriptions.get", "pubsub.viewer"}, {"pubsub.schemas.get", "pubsub.viewer"}, {"pubsub.", "pubsub.editor"},
		{"dataflow.jobs.get", "dataflow.viewer"}, {"dataflow.jobs.list", "dataflow.viewer"}, {"dataflow.messages.", "dataflow.viewer"},
		{"dataflow.jobs.", "dataflow.developer"}, {"dataflow.snapshots.", "dataflow.developer"}, {"dataflow.", "dataflow.worker"},
		{"autoscaling.sites.", "dataflow.worker"}, {"datapipelines.", "datapipelines.admin"},
		{"iam.serviceAccounts.actAs", "iam.serviceAccountUser"}, {"iam.serviceAccounts.getAccessToken", "iam.serviceAccountTokenCreator"},
		{"iam.serviceAccounts.sign", "iam.serviceAccountTokenCreator"}, {"iam.serviceAccounts.getOpenIdToken", "iam.serviceAccountOpenIdTokenCreator"},
		{"compute.subnetworks.", "compute.networkUser"}, {"compute.networks.", "compute.networkUser"}, {"compute.images.", "compute.imageUser"},
		{"compute.machineTypes.", "compute.viewer"}, {"compute.zones.", "compute.viewer"}, {"compute.regions.", "compute.viewer"},
		{"compute.projects.get", "compute.viewer"}, {"compute.", "dataflow.serviceAgent"},
		{"artifactregistry.repositories.upload", "artifactregistry.writer"}, {"artifactregistry.", "artifactregistry.reader"},
		{"secretmanager.versions.access", "secretmanager.secretAccessor"}, {"secretmanager.secrets.get", "secretmanager.viewer"},
		{"cloudkms.cryptoKeyVersions.useTo", "cloudkms.cryptoKeyEncrypterDecrypter"}, {"cloudkms.cryptoKeys.get", "cloudkms.viewer"},
		{"spanner.databases.read", "spanner.databaseReader"}, {"spanner.databases.select", "spanner.databaseReader"},
		{"spanner.databases.partition", "spanner.databaseReader"}, {"spanner.sessions.", "spanner.databaseReader"},
		{"spanner.databases.useDataBoost", "spanner.databaseReaderWithDataBoost"}, {"spanner.databases.create", "spanner.databaseAdmin"},
		{"spanner.instances.get", "spanner.viewer"}, {"spanner.databases.", "spanner.databaseUser"},
		{"bigtable.tables.mutateRows", "bigtable.user"}, {"bigtable.tables.readRows", "bigtable.reader"},
		{"bigtable.tables.sampleRowKeys", "bigtable.reader"}, {"bigtable.tables.get", "bigtable.viewer"},
		{"datastore.entities.get", "datastore.viewer"}, {"datastore.entities.list", "datastore.viewer"}, {"datastore.entities.", "datastore.user"},
		{"cloudsql.instances.login", "cloudsql.instanceUser"}, {"cloudsql.instances.", "cloudsql.client"},
		{"serviceusage.services.use", "serviceusage.serviceUsageConsumer"}, {"resourcemanager.projects.get", "browser"},
		{"logging.logEntries.create", "logging.logWriter"}, {"monitoring.timeSeries.create", "monitoring.metricWriter"},
		{"dlp.deidentifyTemplates.", "dlp.deidentifyTemplatesReader"}, {"dlp.inspectTemplates.", "dlp.inspectTemplatesReader"},
		{"aiplatform.endpoints.", "aiplatform.user"}, {"managedkafka.clusters.connect", "managedkafka.client"},
		{"datacatalog.entries.get", "datacatalog.viewer"}, {"cloudbuild.builds.", "cloudbuild.builds.editor"},
	} {
		if strings.HasPrefix(permission, grant[0]) {
			return "roles/" + grant[1]
		}
	}
	return ""
}
