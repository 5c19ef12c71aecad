package failure

import (
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	// anyonesClass matches the exceptions that code throws for any reason at all.
	anyonesClass = lazyregexp.New(`^(?:(?:Runtime|Value|Assertion)?Error|panic|` +
		`(?:Runtime|IllegalArgument|IllegalState|UserCode)?Exception)$`)
	// technicalValue matches an errno, a URL, a path, an address with a port, an option, an IAM permission or role,
	// a size in bytes, a call such as withSchema(), a CONSTANT_NAME and a version.
	technicalValue = lazyregexp.New(`\[Errno |\w://|[\s'"]/[\w.-]+/|\w\.[\w-]+:\d{2,5}\b|\s--[a-z]|\broles/|` +
		`\s\W?[a-z]+\.[a-zA-Z]+\.(?:get|list|create|update|delete|use|access)\w*\b|\d ?(?:bytes|[KMG]i?B)\b|\w\(\)|` +
		`[A-Z]{2}_[A-Z]{2}|\b\d+\.\d+\.\d+\b`)
	// whileRunning holds the names of steps, which are the user's choice.
	whileRunning = lazyregexp.New(`\[while running [^\n]*`)
	// systemWords matches the names of the platform, its parts and its protocols, and the fixed sentences of the
	// operating system.
	systemWords = lazyregexp.New(`\b(?:Dataflow|Beam|Python|Java|Avro|Parquet|classpath)\b|\.googleapis\.com|` +
		`\b(?:PCollection|PTransform|ParDo|TupleTag|TableRow|GroupByKey)|(?:Do|Combine|Window)Fn|\wCoder\b|` +
		`\bSDK harness\b|\bside inputs?\b|\b(?i:API) (?:requests?|calls?|key)\b|` +
		`\b(?:JSON|UTF-8|SQL|JDBC|HTTPS?|SSL|TLS|RPC|JVM)\b|` +
		`\b[Tt]oo many (?:concurrent|connections|requests)\b|\b[Rr]ate limit|` +
		`\bprojects/|[Oo]ut of memory|No such file or directory|[Cc]onnection (?:refused|reset|timed out)|` +
		`Network is unreachable|No route to host`)
)

// IsOnlyWords reports whether the failure could be any program's remark about anything: no stack, log or class shows
// whose words they are, and they name no status, service, resource, principal or other technical value.
func (f *Failure) IsOnlyWords() bool {
	switch {
	case len(f.Trace.Frames) > 0, f.AtFault != UnknownOwner, f.isDataflowSpeaking(),
		f.Phase == Launch, f.Phase == Startup, // there are no records yet for the words to be about
		f.Status.HTTP != 0, f.Service != Service{}, len(f.Codes) > 0:
		return false
	case f.Thrown() && !anyonesClass.MatchString(f.Trace.Root.Name()) && !f.FromSpecialLibrary():
		return false
	}
	said := whileRunning.ReplaceAllString(f.Words, "")
	return f.Principal("")+f.Resource("")+f.Table().Name+f.Field() == "" && len(ProductsNamed(said)) == 0 &&
		!technicalValue.MatchString(said) && !systemWords.MatchString(said)
}

// isDataflowSpeaking is false where the pipeline's code can log, and for what the service relays from there.
func (f *Failure) isDataflowSpeaking() bool {
	switch f.Log {
	case "", "worker":
		return f.mentions("Causes: ") && !f.Thrown()
	case "job-message":
		return !f.Thrown() && f.Phase != Processing
	}
	return true
}
