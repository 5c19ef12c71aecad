package failure

import (
	"slices"
	"strings"
	"unicode"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	// platform are the services that every job runs on. To name one says nothing of a rule's subject.
	platform = strings.Fields("dataflow compute artifactregistry iam logging monitoring")
	// underlying are the services that others call, so that their errors appear among any product's.
	underlying = append(strings.Fields("storage kms secretmanager cloudsql"), platform...)

	// otherNames are what people and messages call a product, beside its id and its name.
	otherNames = map[string][]string{
		"storage": {"gcs", "gs"}, "datastore": {"firestore"}, "firestore": {"datastore"}, "kms": {"cloudkms"},
		"aws": {"s3", "kinesis", "dynamodb", "sqs"}, "bigtable": {"hbase"}, "healthcare": {"fhir"},
	}
)

// asWords puts one space either side of each word, in lower case.
func asWords(text string) string {
	parts := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), parts), " ") + " "
}

// ProductsNamed returns the products that prose names. Any SQL database is the Service with only that group.
func ProductsNamed(prose string) []Service {
	words := asWords(prose)
	has := func(name string) bool { return strings.Contains(words, asWords(name)) }
	var named []Service
	for _, s := range services {
		// "storage" alone is as often BigQuery's Storage API, or a disk.
		isNamed := has(s.Name) || s.ID != "storage" && has(s.ID) || slices.ContainsFunc(otherNames[s.ID], has)
		if isNamed && !slices.Contains(platform, s.ID) {
			named = append(named, s.Service)
		}
	}
	if has("jdbc") || has("sql") || has("database") {
		named = append(named, Service{Group: database})
	}
	return named
}

// RulesOut reports whether the failure came from something other than the products, and involves none of them.
// The prose is its text without frames and step names, which also name the steps before it.
func (f *Failure) RulesOut(products []Service, prose string) bool {
	if len(products) == 0 || slices.ContainsFunc(products, f.mayBeFrom) {
		return false
	}
	named := ProductsNamed(prose)
	for _, name := range f.serviceClues() {
		for _, known := range [][]knownService{services, groups} {
			if service, ok := serviceOf([]string{name}, known); ok {
				named = append(named, service)
			}
		}
	}
	return !slices.ContainsFunc(products, func(product Service) bool { return slices.Contains(named, product) })
}

func (f *Failure) mayBeFrom(product Service) bool {
	// Without an answer, Google's packages may only be a template's, and a host only a value in a record.
	answered := f.Status.HTTP != 0
	switch source := f.Service; {
	case slices.Contains(underlying, source.ID):
		return true
	case source.ID != "" && product.ID != "":
		return source.ID == product.ID
	case source.ID != "", source.Group == database, source.Group == google && answered:
		return source.Group == product.Group
	case source.Group == other && product.Group == google && answered:
		return false
	}
	return product.ID == "" || !f.FromSpecialLibrary() // any library may be a database's driver
}

// generalPackage matches the exceptions of the languages, Beam, Google's clients, transports and formats,
// which can carry any product's message.
var generalPackage = lazyregexp.New(`^(?:javax?|jdk|sun|scala|kotlin|exceptions|__main__|concurrent|asyncio|` +
	`subprocess|socket|ssl|json|decimal|struct|zlib|gzip|apache_beam|dataflow_worker|google\w*|apitools|grpc|` +
	`http\w*|urllib\d?|requests|aiohttp|tenacity|(?:fast)?avro|pyarrow|pandas\w*|numpy|tensorflow|okhttp3|reactor|` +
	`io\.(?:grpc|netty|debezium)|com\.(?:google|fasterxml|spotify)|` +
	`org\.(?:json|joda|springframework|codehaus|apache\.(?:beam|hc|http|commons|avro|parquet|arrow|hadoop|iceberg)))\.`)

// FromSpecialLibrary reports whether the root exception is of a package with a purpose of its own.
// The user's own exceptions do not count, as they often relay a service's message.
func (f *Failure) FromSpecialLibrary() bool {
	class := f.Trace.Root.Class
	return strings.Contains(class, ".") && !generalPackage.MatchString(class) && !f.RaisedByUser()
}
