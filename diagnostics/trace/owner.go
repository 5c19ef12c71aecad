package trace

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// An Owner says whose code a frame is in.
type Owner string

// The owners. Runtime includes helpers, such as precondition checks, that only throw for their caller.
const (
	Runtime  Owner = "runtime"
	Beam     Owner = "beam"
	Library  Owner = "library"
	Template Owner = "template"
	User     Owner = "user"
)

// Owner tells well-known code by its package, and takes the rest to be the user's unless the stack shows otherwise.
func (f Frame) Owner() Owner {
	if f.thirdParty {
		return Library
	}
	switch f.Language {
	case diagnostics.Python:
		return pythonOwner(strings.ReplaceAll(f.File, `\`, "/"))
	case diagnostics.Go:
		return goOwner(f.Function, f.File)
	default:
		return javaOwner(f.Function)
	}
}

// markThirdParty finds the Java libraries that are on no list: what the user's DoFn or main method calls in the
// packages of another organization. The frames are in the order of the text.
func markThirdParty(frames []Frame) {
	entry := slices.IndexFunc(frames, func(f Frame) bool {
		isEntry := f.IsDoFnInvoker() || strings.HasSuffix(f.Function, ".processElement") ||
			strings.HasSuffix(f.Function, ".main")
		return isEntry && f.Language == diagnostics.Java && f.Owner() == User
	})
	if entry < 0 {
		return
	}
	users := organization(frames[entry].Function)
	for i, f := range frames {
		if f.Language == diagnostics.Java && f.Owner() == User {
			theirs := organization(f.Function)
			frames[i].thirdParty = users != "" && theirs != "" && theirs != users
		}
	}
}

// organization is the "example" of com.example.Ledger.post, or "" for a package that is no reversed domain.
func organization(function string) string {
	domain, rest, _ := strings.Cut(function, ".")
	if !slices.Contains([]string{"com", "org", "io", "net", "dev", "ai"}, domain) {
		return ""
	}
	name, _, _ := strings.Cut(rest, ".")
	return name
}

func javaOwner(function string) Owner {
	switch {
	case hasPrefix(function, "java.", "javax.", "jdk.", "sun.", "com.sun.", "scala.", "kotlin.", "clojure.",
		"groovy.", "org.conscrypt."),
		contains(function, "com.google.common.", "Preconditions.", "UserCodeException."):
		return Runtime
	case hasPrefix(function, "com.google.cloud.teleport.", "com.google.cloud.dataflow.cdc."):
		return Template
	case hasPrefix(function, "org.apache.beam.examples.", "com.google.cloud.dataflow.examples.",
		"com.google.cloud.solutions.", "com.google.cloud.pso."):
		return User
	case hasPrefix(function, "org.apache.beam.", "com.google.cloud.dataflow.sdk.", "com.google.cloud.dataflow.worker."):
		return Beam
	case hasPrefix(function, "ReduceFnRunner.", "SimpleDoFnRunner.", "SimpleParDoFn.", "FnApiDoFnRunner.",
		"StreamingDataflowWorker."): // as pasted without their packages
		return Beam
	case hasPrefix(function, "com.google.", "org.apache.", "io.grpc.", "io.netty.", "io.opencensus.",
		"io.opentelemetry.", "io.confluent.", "io.debezium.", "io.circe.", "com.fasterxml.", "org.codehaus.",
		"org.json.", "org.joda.", "org.threeten.", "org.slf4j.", "org.yaml.", "com.spotify.scio.", "com.twitter.",
		"com.esotericsoftware.", "com.lmax.", "com.mysql.", "org.mariadb.", "org.postgresql.", "oracle.",
		"com.microsoft.", "com.ibm.", "com.zaxxer.", "com.mongodb.", "org.bson.", "org.elasticsearch.", "org.neo4j.",
		"com.datastax.", "redis.clients.", "com.amazonaws.", "software.amazon.", "com.azure.", "net.snowflake.",
		"okhttp3.", "okio.", "org.xerial.", "org.springframework.", "org.hibernate.", "org.openjdk.", "org.graalvm.",
		"org.junit.", "com.opencsv.", "ca.uhn.", "org.hl7.", "com.jcraft.", "com.rabbitmq.", "org.eclipse.",
		"org.bouncycastle.", "ch.qos.", "com.univocity.", "io.delta.", "reactor.", "autovalue.", "avro.shaded."):
		return Library
	}
	return User
}

var (
	pythonPackage = lazyregexp.New(`(?:site|dist)-packages/(\w+)`)
	pythonStdlib  = lazyregexp.New(`(?i)/lib(?:64)?/python[\d.]+/|/python[\d.]*/lib/|^<frozen |^stringsource$`)
	pythonLibrary = lazyregexp.New(`^(?:google\w*|apitools|grpc\w*|proto|oauth2client|httplib2|requests\w*|urllib3|` +
		`aiohttp|httpx|httpcore|dill|cloudpickle|numpy|pandas|pyarrow|scipy|sklearn|torch\w*|tensorflow\w*|tfx\w*|` +
		`keras|transformers|jax|xarray|zarr|dask|fsspec|gcsfs|fastavro|avro|sqlalchemy|psycopg2?|pg8000|pymysql|` +
		`mysql|pyodbc|pymongo|bson|redis|kafka|elasticsearch|boto3|botocore|paramiko|snowflake|pip|setuptools|` +
		`pkg_resources|six|future|past|yaml|dateutil|pytz|pydantic|jsonschema|simplejson|tenacity|retrying|backoff|` +
		`PIL|cv2|absl|click|airflow|selenium|playwright|bs4|lxml|openpyxl|h5py|netCDF4|cfgrib|gribapi|rasterio|` +
		`shapely|geopandas|spacy|nltk|xgboost|huggingface_hub|openai|ee)$`)
)

func pythonOwner(file string) Owner {
	installed := pythonPackage.FindStringSubmatch(file)
	switch {
	case strings.Contains(file, "apache_beam/examples/"):
		return User
	case contains(file, "apache_beam/", "dataflow_worker/"):
		return Beam
	case installed != nil && pythonLibrary.MatchString(installed[1]), contains(file, ".pyx", ".pxi"):
		return Library
	case installed == nil && pythonStdlib.MatchString(file):
		return Runtime
	}
	return User
}

func goOwner(function, file string) Owner {
	switch {
	case strings.Contains(function, "apache/beam/") && !strings.Contains(function, "/examples/"):
		if strings.Contains(function, "callNoPanic") { // it recovers from the panic, so it tops every stack
			return Runtime
		}
		return Beam
	case hasPrefix(function, "cloud.google.com/", "google.golang.org/", "golang.org/"), contains(file, "/pkg/mod/"):
		return Library
	case function == goPanic, hasPrefix(function, "runtime.", "runtime/", "reflect."), inGoRoot(function, file):
		return Runtime
	}
	return User
}

// inGoRoot reports whether a function is in Go's standard library, whose packages have no host and lie below src.
func inGoRoot(function, file string) bool {
	first, _, nested := strings.Cut(function, "/")
	hasHost := nested && strings.Contains(first, ".")
	name, _, _ := strings.Cut(function, ".")
	return !hasHost && name != "main" && strings.Contains(file, "/src/"+name+"/")
}

// InValueAPI reports whether the frame is in one of Beam's classes for rows, joins and windows, which only serve
// their caller.
func (f Frame) InValueAPI() bool {
	return hasPrefix(f.Function, "org.apache.beam.sdk.values.",
		"org.apache.beam.sdk.transforms.join.CoGbkResult.", "org.apache.beam.sdk.schemas.Schema.")
}

// InConnector reports whether the frame is in one of Beam's sources or sinks.
func (f Frame) InConnector() bool {
	return strings.HasPrefix(f.Function, "org.apache.beam.sdk.io.") || strings.Contains(f.File, "apache_beam/io/")
}

// IsDoFnInvoker reports whether the frame is in the class that Beam generates to call a Java DoFn.
func (f Frame) IsDoFnInvoker() bool { return strings.Contains(f.Function, "$DoFnInvoker.") }
