package failure

import (
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// A Status is a service's answer. A gRPC status has both a name and the HTTP number that stands for it.
type Status struct {
	HTTP int
	GRPC string
	// Span is where the text gives it.
	trace.Span
}

// Is reports whether the status goes by this number or name.
func (s Status) Is(name string) bool {
	return s.HTTP != 0 && (name == s.GRPC || name == strconv.Itoa(s.HTTP))
}

// String is the name if there is one, and "" for no status.
func (s Status) String() string {
	if s.GRPC != "" || s.HTTP == 0 {
		return s.GRPC
	}
	return strconv.Itoa(s.HTTP)
}

// A grpcStatus has its name as Java and Python print it, and as Go and the classes of exceptions spell it.
type grpcStatus struct {
	name, camel string
	http        int
}

var grpcStatuses = []grpcStatus{
	{"PERMISSION_DENIED", "PermissionDenied", 403}, {"UNAUTHENTICATED", "Unauthenticated", 401},
	{"RESOURCE_EXHAUSTED", "ResourceExhausted", 429}, {"NOT_FOUND", "NotFound", 404},
	{"INVALID_ARGUMENT", "InvalidArgument", 400}, {"FAILED_PRECONDITION", "FailedPrecondition", 400},
	{"OUT_OF_RANGE", "OutOfRange", 400}, {"ALREADY_EXISTS", "AlreadyExists", 409}, {"ABORTED", "Aborted", 409},
	{"DEADLINE_EXCEEDED", "DeadlineExceeded", 504}, {"UNAVAILABLE", "Unavailable", 503},
	{"UNAVAILABLE", "ServiceUnavailable", 503}, {"INTERNAL", "Internal", 500}, {"DATA_LOSS", "DataLoss", 500},
	{"UNIMPLEMENTED", "Unimplemented", 501}, {"CANCELLED", "Canceled", 499},
}

// IsStatus reports whether name is an HTTP error's number or a gRPC status.
func IsStatus(name string) bool {
	number, err := strconv.Atoi(name)
	return err == nil && number >= 300 && number < 600 ||
		slices.ContainsFunc(grpcStatuses, func(s grpcStatus) bool { return s.name == name })
}

var (
	beforeNumber = lazyregexp.New(`(?i)(?:code|status|http ?error|http(?:/[\d.]+)?|(?:^|: )Error|response|` +
		`exceptions\.\w+|(?:Response|Storage|Api)Exception|BadRequest|NotFound|Forbidden|TooManyRequests|` +
		`ServiceUnavailable|InternalServerError|PermissionDenied|InvalidArgument)(?:\W{1,6}|_)$`)
	afterNumber = lazyregexp.New(`(?i)^(?:\) when calling|, message=|\W{1,3}(?:Bad Request|Unauthori[sz]ed|` +
		`Forbidden|Not Found|Conflict|Gone|Precondition Failed|(?:Request Entity|Payload|Content) Too Large|` +
		`Request Time|Too Many Requests|Internal Server|Bad Gateway|Service Unavailable|Gateway Time|` +
		`(?:Client|Server) Error|(?:GET|POST|PUT|PATCH|DELETE) http))`)
	beforeName  = lazyregexp.New(`(?i)(?:code|status)\W{1,6}$`)
	beforeCamel = lazyregexp.New(`(?:code = |api_core\.exceptions\.|gax\.rpc\.)$`)
)

// context is how many bytes either side of a number or a name decide whether it is a status.
const context = 40

func (f *Failure) status() Status {
	for _, span := range f.ownWords() {
		http, grpc := httpStatusIn(f.Words, span), grpcStatusIn(f.Words, span)
		// A REST reply gives its number and then a name, which adds to the number only if the two agree.
		switch {
		case grpc.HTTP != 0 && (http.HTTP == 0 || grpc.Start < http.Start):
			return grpc
		case http.HTTP != 0 && http.HTTP == grpc.HTTP:
			http.GRPC = grpc.GRPC
			return http
		case http.HTTP != 0:
			return http
		}
	}
	return Status{}
}

func httpStatusIn(text string, span trace.Span) Status {
	for i := span.Start; i+3 <= span.End; i++ {
		if !isErrorNumberAt(text, i) {
			continue
		}
		if beforeNumber.MatchString(text[max(0, i-context):i]) ||
			afterNumber.MatchString(text[i+3:min(len(text), i+context)]) {
			number, _ := strconv.Atoi(text[i : i+3])
			return Status{HTTP: number, Span: trace.Span{Start: i, End: i + 3}}
		}
	}
	return Status{}
}

// isErrorNumberAt reports whether a number from 400 to 599 starts at i, and stands alone.
func isErrorNumberAt(text string, i int) bool {
	inRange := (text[i] == '4' || text[i] == '5') && isDigitAt(text, i+1) && isDigitAt(text, i+2)
	return inRange && !isDigitAt(text, i-1) && !isNameAt(text, i+3)
}

// grpcStatusIn returns the first gRPC status in the span, or the zero Status.
func grpcStatusIn(text string, span trace.Span) Status {
	var first Status
	consider := func(status grpcStatus, spelling string, fits func(before string, end int) bool) {
		i := strings.Index(text[span.Start:span.End], spelling)
		start, end := span.Start+i, span.Start+i+len(spelling)
		earlier := first.HTTP == 0 || start < first.Start
		if i >= 0 && earlier && !isNameAt(text, start-1) && fits(text[max(0, start-context):start], end) {
			first = Status{status.http, status.name, trace.Span{Start: start, End: end}}
		}
	}
	for _, status := range grpcStatuses {
		consider(status, status.name, func(before string, end int) bool {
			return strings.HasPrefix(text[end:], ":") || !isNameAt(text, end) && beforeName.MatchString(before)
		})
		consider(status, status.camel, func(before string, _ int) bool { return beforeCamel.MatchString(before) })
	}
	return first
}

func isDigitAt(text string, i int) bool {
	return i >= 0 && i < len(text) && '0' <= text[i] && text[i] <= '9'
}

// isNameAt reports whether the byte at i is a letter, a digit or an underscore.
func isNameAt(text string, i int) bool {
	if i < 0 || i >= len(text) {
		return false
	}
	c := text[i]
	return c == '_' || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || isDigitAt(text, i)
}

// A Code is a SQLSTATE such as 23505, or a vendor's code such as ORA-00001 or mysql-1062.
type Code struct {
	Name string
	trace.Span
}

// codeSpellings are how drivers print codes. A pattern is tried only on text that holds one of its signs.
var codeSpellings = []struct {
	prefix  string
	signs   []string
	pattern *lazyregexp.Regexp
}{
	{"", []string{"ORA-"}, lazyregexp.New(`\b(ORA-\d{5})\b`)},
	{"", []string{"SQLSTATE", "SQLState", "SQL State", "SQL state", "sqlstate", "sqlState", "pgcode", "'C': '"},
		lazyregexp.New(`(?:(?i:sql ?state|pgcode)|'C')\W{1,4}([0-9HPX][0-9A-Z]{4})\b`)},
	{"", []string{"odbc", "ODBC"}, lazyregexp.New(`\('([0-9HI][0-9A-Z]{4})', `)},
	{"", []string{"): "}, lazyregexp.New(`\b\d{4} \(([0-9H][0-9A-Z]{4})\): `)},
	{"mysql-", []string{"mysql", "MySQL", "): "},
		lazyregexp.New(`(?:(?i:mysql)[\w.]*(?:\)|:) \((\d{4}), |\b(\d{4}) \([0-9H][0-9A-Z]{4}\): )`)},
	{"mssql-", []string{"SQL Server", "mssql", "Msg "},
		lazyregexp.New(`\((\d{3,5})\) \(SQL\w+\)|mssql[\w.]*(?:\)|:) \((\d{3,5}), |\bMsg (\d{3,5}), Level`)},
	{"db2-", []string{"SQLCODE"}, lazyregexp.New(`SQLCODE\W{1,3}(\d+)`)},
}

var codeName = lazyregexp.New(`^(?:[0-9A-Z]{5}|ORA-\d{5}|(?:mysql|mssql|db2)-\d+)$`)

// IsCode reports whether name is written as a Code is.
func IsCode(name string) bool { return codeName.MatchString(name) }

func (f *Failure) codes() []Code {
	var all []Code
	for _, span := range f.ownWords() {
		text := strings.TrimRight(f.Words[span.Start:span.End], " \t\n")
		for _, spelling := range codeSpellings {
			if !slices.ContainsFunc(spelling.signs, func(sign string) bool { return strings.Contains(text, sign) }) {
				continue
			}
			if groups := spelling.pattern.FindStringSubmatch(text); groups != nil {
				start := span.Start + strings.Index(text, groups[0])
				name := spelling.prefix + strings.Join(groups[1:], "")
				all = append(all, Code{name, trace.Span{Start: start, End: start + len(groups[0])}})
			}
		}
	}
	return all
}
