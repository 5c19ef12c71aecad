package redact

import (
	"regexp"
	"slices"
	"strings"
)

var (
	absentValues = set("null None nil <nil> NULL")
	// systemTypes print like records, but describe the pipeline or a call.
	systemTypes = set(`PTransform Status Metadata RuntimeValueProvider NestedValueProvider StaticValueProvider Field Schema
		TopicPartition Node Call BigQueryError GenericData RetrySettings ResourceHints`)
	// resourceKeys name a resource or a setting, in any record.
	resourceKeys = set(`project projectid dataset datasetid table tableid bucket topic subscription partition offset
		host port dbname timeout resourcetype resourcename jobid contenttype contentlength`)
	// errorKeys are those of the error bodies of Google's APIs, OAuth and gRPC.
	errorKeys = set(`error errors code status message reason domain location locationtype debuginfo index detail details
		extendedhelp errordescription erroruri errorresult errormessage state description cause instructionid
		grpcstatus grpcmessage created createdtime file fileline referencederrors children oserror errno syscall`)
	statusNames = set(`CANCELLED UNKNOWN INVALID_ARGUMENT DEADLINE_EXCEEDED NOT_FOUND ALREADY_EXISTS PERMISSION_DENIED
		RESOURCE_EXHAUSTED FAILED_PRECONDITION ABORTED OUT_OF_RANGE UNIMPLEMENTED INTERNAL UNAVAILABLE DATA_LOSS UNAUTHENTICATED`)
	schemaKeys  = set("name type mode fields namespace logicaltype")
	schemaTypes = set(`string bytes integer int int32 int64 long float float64 double numeric bignumeric boolean bool
		timestamp date time datetime geography json record struct array map enum null`)
)

// keptKeys tells which of a record's members are no data: resources, and the parts of an error body or a schema.
// A user's record may well have a "message" or a "name", so those count only in the right company.
func keptKeys(text string, record []member, partial bool) func(member) bool {
	signs, onlyErrorKeys, onlySchemaKeys, typed := 0, true, true, false
	explained := slices.ContainsFunc(record, func(m member) bool { return m.key == "message" || m.key == "domain" })
	for _, m := range record {
		if signalsError(text, m) && (m.key != "reason" || partial || len(record) == 1 || explained) {
			signs++
		}
		onlyErrorKeys = onlyErrorKeys && (errorKeys[m.key] || resourceKeys[m.key])
		onlySchemaKeys = onlySchemaKeys && schemaKeys[m.key]
		typed = typed || m.key == "type" && (len(m.members) > 0 || schemaTypes[strings.ToLower(text[m.scalar.start:m.scalar.end])])
	}
	isError := signs > 1 || onlyErrorKeys && (signs > 0 || partial || slices.ContainsFunc(record, func(m member) bool { return isRefusal(text, m) }))
	keepsAll := onlySchemaKeys && typed || isErrorDetail(text, record)
	return func(m member) bool {
		return keepsAll || resourceKeys[m.key] || isError && errorKeys[m.key] || isStatus(text, m)
	}
}

func signalsError(text string, m member) bool {
	value := text[m.scalar.start:m.scalar.end]
	switch m.key {
	case "error", "errors", "errorresult", "errordescription", "debuginfo", "grpcstatus", "grpcmessage", "fileline", "instructionid":
		return !absentValues[value]
	case "reason":
		return value != "" && skip(value, 0, isWord) == len(value)
	case "domain":
		return value == "global" || value == "usageLimits"
	}
	return isStatus(text, m) && !strings.HasPrefix(value, "20")
}

var refusal = regexp.MustCompile(`^(?i:quota exceeded|rate limit|too many requests|forbidden|unauthori[sz]ed|not found|(?:access|permission) denied|` +
	`bad (?:request|gateway|credentials)|internal (?:server )?error|service unavailable)`)

// isRefusal reports whether a message is a server's, in a body that has no code to show it.
func isRefusal(text string, m member) bool {
	return (m.key == "message" || m.key == "detail") && refusal.MatchString(text[m.scalar.start:m.scalar.end])
}

func isStatus(text string, m member) bool {
	value := text[m.scalar.start:m.scalar.end]
	isNumber := value != "" && len(value) <= 3 && skip(value, 0, isDigit) == len(value)
	return (m.key == "code" || m.key == "status") && (isNumber || statusNames[value])
}

// isErrorDetail reports whether the record details an error of Google's, naming the service, quota or parameter.
func isErrorDetail(text string, record []member) bool {
	const types = "type.googleapis.com/google."
	return slices.ContainsFunc(record, func(m member) bool {
		value := text[m.scalar.start:m.scalar.end]
		return m.key == "domain" && strings.HasSuffix(value, "googleapis.com") ||
			m.key == "@type" && (strings.HasPrefix(value, types+"rpc.") || strings.HasPrefix(value, types+"dataflow."))
	})
}
