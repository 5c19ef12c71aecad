package failure

import (
	"path"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// A Service is the outside system that a failure came from.
type Service struct {
	// ID is how rules name it, and Name how people do. Name is "" if only the group is known.
	ID, Name string
	// Group is "google", "database", "other" or "".
	Group string
}

// Is reports whether the service has this id or is in this group.
func (s Service) Is(id string) bool { return id == s.ID || id == s.Group }

// usualRoles are what a pipeline most often needs of each of Google's services.
var usualRoles = map[string]string{
	"bigquery": "roles/bigquery.dataEditor and roles/bigquery.jobUser", "pubsub": "roles/pubsub.editor",
	"storage": "roles/storage.objectUser", "spanner": "roles/spanner.databaseUser", "bigtable": "roles/bigtable.user",
	"datastore": "roles/datastore.user", "firestore": "roles/datastore.user", "vertex": "roles/aiplatform.user",
	"secretmanager": "roles/secretmanager.secretAccessor", "kms": "roles/cloudkms.cryptoKeyEncrypterDecrypter",
	"dlp": "roles/dlp.user and roles/dlp.reader", "cloudsql": "roles/cloudsql.client",
	"artifactregistry": "roles/artifactregistry.reader", "logging": "roles/logging.logWriter",
	"monitoring": "roles/monitoring.metricWriter",
}

// UsualRole names the IAM role or roles that cover a pipeline's usual calls to the service, or is "".
func (s Service) UsualRole() string { return usualRoles[s.ID] }

// The groups.
const (
	google   = "google"
	database = "database"
	other    = "other"
)

// A knownService is recognised by the start of an endpoint, or by a part of a package's path.
type knownService struct {
	Service
	endpoints, packages string
}

var services = []knownService{
	{Service{"bigquery", "BigQuery", google}, "bigquery bigquerystorage", "bigquery bigqueryio bigquery_storage"},
	{Service{"pubsub", "Pub/Sub", google}, "pubsub pubsublite", "pubsub pubsubio pubsublite"},
	{Service{"storage", "Cloud Storage", google}, "storage",
		"cloud.storage services.storage clients.storage go.storage gcsio gcsfilesystem gcsutil gcsfs gcs"},
	{Service{"spanner", "Spanner", google}, "spanner", "spanner spannerio"},
	{Service{"bigtable", "Bigtable", google}, "bigtable bigtableadmin", "bigtable bigtableio"},
	{Service{"datastore", "Datastore", google}, "datastore", "datastore datastoreio"},
	{Service{"firestore", "Firestore", google}, "firestore", "firestore"},
	{Service{"secretmanager", "Secret Manager", google}, "secretmanager", "secretmanager"},
	{Service{"kms", "Cloud KMS", google}, "cloudkms", "cloud.kms cloudkms"},
	{Service{"dlp", "Cloud DLP", google}, "dlp", "dlp"},
	{Service{"vertex", "Vertex AI", google}, "aiplatform", "aiplatform vertexai vertex_ai_inference"},
	{Service{"healthcare", "Cloud Healthcare", google}, "healthcare", "healthcare"},
	{Service{"cloudsql", "Cloud SQL", google}, "sqladmin", "cloud.sql sqladmin"},
	{Service{"dataflow", "Dataflow", google}, "dataflow", "services.dataflow clients.dataflow dataflowclient"},
	{Service{"compute", "Compute Engine", google}, "compute", "cloud.compute services.compute"},
	{Service{"artifactregistry", "Artifact Registry", google}, "artifactregistry", "artifactregistry"},
	{Service{"iam", "IAM", google}, "iam iamcredentials", "cloud.iam"},
	{Service{"logging", "Cloud Logging", google}, "logging", "cloud.logging"},
	{Service{"monitoring", "Cloud Monitoring", google}, "monitoring", "cloud.monitoring"},
	{Service{"kafka", "Kafka", ""}, "", "kafka confluent_kafka cimpl io.confluent kafkaio"},
	{Service{"elasticsearch", "Elasticsearch", ""}, "", "elasticsearch elastic_transport opensearch"},
	{Service{"mongodb", "MongoDB", ""}, "", "mongodb pymongo bson mongodbio"},
	{Service{"cassandra", "Cassandra", ""}, "", "cassandra datastax"},
	{Service{"redis", "Redis", ""}, "", "redis"},
	{Service{"postgres", "PostgreSQL", database}, "", "postgresql psycopg psycopg2 pg8000 asyncpg psqlexception"},
	{Service{"mysql", "MySQL", database}, "", "mysql pymysql mysqldb mariadb"},
	{Service{"sqlserver", "SQL Server", database}, "", "sqlserver pymssql mssql"},
	{Service{"oracle", "Oracle", database}, "", "oracle.jdbc oracle.net cx_oracle oracledb ora"},
	{Service{"db2", "Db2", database}, "", "db2 ibm_db"},
	{Service{"snowflake", "Snowflake", database}, "", "snowflake"},
	{Service{"clickhouse", "ClickHouse", database}, "", "clickhouse clickhouse_driver clickhouse_connect"},
	{Service{"neo4j", "Neo4j", ""}, "", "neo4j"},
	{Service{"rabbitmq", "RabbitMQ", ""}, "", "rabbitmq pika"},
	{Service{"splunk", "Splunk", ""}, "", "splunk"},
	{Service{"aws", "AWS", ""}, "", "amazonaws awssdk botocore boto3 aws aws2"},
	{Service{"azure", "Azure", ""}, "", "azure"},
}

// groups are what a package shows when it names no one service.
var groups = []knownService{
	{Service{Group: database}, "", "java.sql jdbc sqlalchemy pyodbc dbcp2 hikari"},
	{Service{Group: google}, "", "api_core googleapiclient apitools googleapis gax google.cloud googleapi"},
}

// IsService reports whether id is a service's or a group's.
func IsService(id string) bool {
	return id == other || slices.ContainsFunc(services, func(s knownService) bool { return id != "" && s.Is(id) })
}

var (
	// A type URL (type.googleapis.com) and a link to the documentation are not endpoints.
	googleEndpoint = lazyregexp.New(`www\.googleapis\.com/(?:upload/)?(\w+)/v|` +
		`\b(\w+)\.googleapis\.com(?:[^/]|/[^g]|$)`)
	jdbcURL  = lazyregexp.New(`\bjdbc:(\w+):`)
	hostName = lazyregexp.New(`(?:https?://|host=\W{0,2}|[Cc]onnect(?:ion)? to (?:host )?|` +
		`UnknownHostException: |lookup )` +
		`([\w-]+(?:\.[\w-]+)+)`)
	documentation = lazyregexp.New(`google|^docs?\.|^developer\.|apache\.org$|github\.(?:com|io)$|sqlalche\.me`)
)

// Host is the machine that the failure names as the other end of a call, or "".
func (f *Failure) Host() string {
	if !f.mentions("://", "host=", "onnect", "UnknownHost", "lookup ") {
		return ""
	}
	groups := f.findInOwnWords(hostName)
	if groups == nil || documentation.MatchString(groups[1]) && !strings.HasSuffix(groups[1], ".googleapis.com") {
		return ""
	}
	return groups[1]
}

// service prefers an endpoint, then the exception's package, then the packages on the stack.
func (f *Failure) service() Service {
	if f.mentions(".googleapis.com") {
		if groups := f.findInOwnWords(googleEndpoint); groups != nil {
			for _, s := range services {
				if slices.Contains(strings.Fields(s.endpoints), groups[1]+groups[2]) {
					return s.Service
				}
			}
		}
	}
	names := f.serviceClues()
	if service, ok := serviceOf(names, services); ok {
		return service
	}
	if service, ok := serviceOf(names, groups); ok {
		return service
	}
	switch host := f.Host(); {
	case strings.HasSuffix(host, ".googleapis.com"), f.mentions("googleapi: Error"):
		return Service{Group: google}
	case host != "":
		return Service{Group: other}
	}
	return Service{}
}

var resourceKind = lazyregexp.New(`\bprojects/[\w:.-]+/(?:locations/[\w-]+/|instances/[\w-]+/)?(\w+)/`)

// resourceServices are the services that own each kind of resource.
var resourceServices = map[string]string{
	"datasets": "bigquery", "topics": "pubsub", "subscriptions": "pubsub", "secrets": "secretmanager",
	"keyRings": "cloudkms", "tables": "bigtable", "inspectTemplates": "dlp", "deidentifyTemplates": "dlp",
}

// resourceService names the service from the kind of resource in a path, as "topics" in projects/shop/topics/orders.
// The names that users choose in such a path play no part. It returns "" if there is no such path.
func (f *Failure) resourceService() string {
	if !f.mentions("projects/") {
		return ""
	}
	groups := f.findInOwnWords(resourceKind)
	if groups == nil || groups[1] == "datasets" && strings.Contains(groups[0], "/locations/") { // not BigQuery's
		return ""
	}
	return resourceServices[groups[1]]
}

// serviceClues lists whatever can name a service, nearest to the failure first: the root exception's class, status
// codes, a JDBC driver, the frames that were called, the other exceptions, the step and the resource.
func (f *Failure) serviceClues() []string {
	names := []string{f.Trace.Root.Class}
	if product, ok := strings.CutSuffix(names[0], "Exception"); ok && !strings.Contains(product, ".") {
		names = append(names, product) // logged without its package, as in KafkaException
	}
	for _, code := range f.Codes {
		names = append(names, code.Name)
	}
	if f.mentions("jdbc:") {
		if groups := f.findInOwnWords(jdbcURL); groups != nil {
			names = append(names, "jdbc."+groups[1])
		}
	}
	for _, frame := range f.calledFrames() {
		switch {
		case frame.Owner() == trace.Runtime:
		case frame.Language == diagnostics.Python: // the folders above the package are the user's to name
			names = append(names, frame.File[max(strings.LastIndex(frame.File, "-packages/"), 0):])
		default:
			names = append(names, frame.Function)
		}
	}
	for _, e := range f.Trace.Chain {
		if wasCaught := e.Start < f.Trace.Handled; !wasCaught {
			names = append(names, e.Class)
		}
	}
	if f.inBigQueryStep() {
		names = append(names, "bigquery")
	}
	return append(names, f.resourceService())
}

// Beam gives these names to the steps inside its sinks, whatever the user calls the whole.
var (
	bigQueryStep = lazyregexp.New(`/(?:_StreamToBigQuery|BigQueryBatchFileLoads|StreamingInserts|StorageApiLoads|` +
		`BatchLoads)/`)
	otherSinkStep = lazyregexp.New(`/(?:WriteFiles/|ToProtobuf|ParDo\(_RowDictionariesToArrowTable\))`)
)

func (f *Failure) inBigQueryStep() bool {
	return f.Trace.Step != "" && bigQueryStep.MatchString(f.Trace.Step)
}

// inSinkStep reports whether the text names a step that runs only Beam's own code.
func (f *Failure) inSinkStep() bool {
	return f.inBigQueryStep() || f.Trace.Step != "" && otherSinkStep.MatchString(f.Trace.Step)
}

// calledFrames are the frames of libraries and Beam between the throw and the user's call, if there is one.
func (f *Failure) calledFrames() []trace.Frame {
	frames := f.stepFrames()
	if end := slices.IndexFunc(frames, func(frame trace.Frame) bool { return frame.Owner() == trace.User }); end >= 0 {
		return frames[:end]
	}
	return frames
}

var (
	separators    = strings.NewReplacer("/", ".", "-", ".", "$", ".")
	versionSuffix = strings.NewReplacer("_v1.", ".", "_v2.", ".", "_tools.", ".", "_file_loads.", ".",
		"_read_internal.", ".")
)

// serviceOf returns the service of the first name that has one of the known packages as a whole part.
func serviceOf(names []string, known []knownService) (Service, bool) {
	for _, name := range slices.Compact(names) {
		dotted := versionSuffix.Replace("." + separators.Replace(strings.ToLower(name)) + ".")
		for _, s := range known {
			for part := range strings.FieldsSeq(s.packages) {
				if i := strings.Index(dotted, part); i > 0 && dotted[i-1] == '.' && dotted[i+len(part)] == '.' {
					return s.Service, true
				}
			}
		}
	}
	return Service{}, false
}

var javaConnector = lazyregexp.New(`\.([A-Z]\w*IO)\b`)

// connector names the outermost source or sink on the stack, or is "".
func (f *Failure) connector() string {
	for _, frame := range slices.Backward(f.calledFrames()) {
		if !frame.InConnector() {
			continue
		}
		if groups := javaConnector.FindStringSubmatch(frame.Function); groups != nil {
			return groups[1]
		}
		if name := strings.TrimSuffix(path.Base(frame.File), ".py"); strings.HasSuffix(name, "io") {
			return name
		}
	}
	return ""
}
