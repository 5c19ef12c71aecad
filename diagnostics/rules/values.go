package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// values are what a hit's templates can refer to.
type values struct {
	job      diagnostics.Job
	hit      *hit
	captured map[string]string
	support  []sighting
	language diagnostics.Language
	step     string
	frame    trace.Frame
}

const (
	longestValue = 300
	longestError = 210
)

func builtinValues() []string {
	return []string{
		"account", "bucket", "class", "error", "frame", "image", "job", "member", "message", "place", "project", "region", "remedy",
		"resource", "role", "service", "shortfall", "step", "subnetwork", "thrower", "version", "zone",
	}
}

func (r *reading) values(h hit) values {
	v := values{job: r.job, hit: &h, captured: map[string]string{}, support: h.support, step: h.step(), frame: h.userFrame()}
	v.language = cmp.Or(r.job.SDK.Language, h.trace.Language, h.rule.SDK)
	v.take(h.match)
	for _, s := range h.support {
		v.take(s.match)
	}
	for _, p := range h.rule.capture {
		if s, ok := r.around(p, h.entry); ok && v.take(s.match) {
			v.support = append(slices.Clip(v.support), s)
		}
	}
	v.step = cmp.Or(v.captured["step"], v.step)
	return v
}

// take keeps the first value given for each name, and reports whether any was new.
func (v values) take(m match) (added bool) {
	for name, value := range m.values {
		if value = shorten(nestedQuote.ReplaceAllString(value, `"`), longestValue); value != "" && v.captured[name] == "" {
			v.captured[name], added = value, true
		}
	}
	return added
}

func (h hit) step() string { return shorten(cmp.Or(h.trace.Step, h.Step), longestValue) }

func (h hit) userFrame() trace.Frame {
	frame, _ := h.trace.UserFrame()
	return frame
}

var (
	serviceAccount = regexp.MustCompile(`[\w.-]+@[\w.-]*gserviceaccount\.com`)
	resourceName   = regexp.MustCompile(`(?:projects/[\w:.-]+(?:/(?:datasets|tables|topics|subscriptions|instances|databases|secrets|locations|keyRings|cryptoKeys|repositories|\w+Templates|endpoints|models)/[\w$.~+%-]*\w)+|(?:gs|s3)://[^\s'"<>,)\]]*[\w*])`)
	libraryFolder  = regexp.MustCompile(`[^\s(]*(?:-packages|/pkg/mod)/`)
	bucketName     = regexp.MustCompile(`(?:gs://|/storage/v1/b/|/buckets/)([a-z0-9][\w.-]*[a-z0-9])`)
)

// get returns "" for a value that is unknown.
func (v values) get(name string) string {
	if value := v.captured[name]; value != "" && name != "step" {
		return value
	}
	switch name {
	case "job":
		return v.job.ID
	case "project":
		return v.job.Project
	case "region":
		return v.job.Region
	case "version":
		return v.job.SDK.Version
	case "zone":
		return v.job.Environment.Zone
	case "image":
		return v.job.Environment.Image
	case "subnetwork":
		return v.job.Environment.Subnetwork
	case "step":
		return v.step
	case "frame":
		if v.frame.File != "" {
			return shorten(v.frame.Short(), longestValue)
		}
	}
	if v.hit == nil {
		return ""
	}
	return v.fromText(name)
}

func (v values) fromText(name string) string {
	h := v.hit
	switch name {
	case "account":
		return shorten(cmp.Or(serviceAccount.FindString(h.window(h.lineSpan(), firstQuote)), v.job.Environment.ServiceAccount), longestValue)
	case "member":
		if account := v.get("account"); strings.HasSuffix(account, "gserviceaccount.com") {
			return "serviceAccount:" + account
		}
	case "bucket":
		if found := bucketName.FindStringSubmatch(h.excerpt(firstQuote)); found != nil {
			return shorten(found[1], longestValue)
		}
	case "resource":
		return shorten(h.resource(), longestValue)
	case "class":
		return shorten(h.exception().Name(), longestValue)
	case "message":
		return fit(h.withContext(tidy(h.exception().Message)))
	case "error":
		return fit(h.withContext(h.errorWords()))
	case "thrower":
		if frame, ok := h.trace.Thrower(); ok {
			return shorten(libraryFolder.ReplaceAllString(frame.String(), ""), longestValue)
		}
	case "place":
		if h.faultyFrame.InConnector() && v.frame.File == "" { // it says more than the library below it
			v.frame = h.faultyFrame
		}
		return fillText("{$frame, in step $step|$frame|$thrower, in step $step|step $step|$thrower}", v.get)
	case "remedy":
		return remedy(h.exception())
	case "role":
		return RoleFor(v.captured["permission"])
	case "service":
		return cmp.Or(serviceIn(h.prose.lower), serviceIn(h.whole.lower))
	case "shortfall":
		return shortfall(v.captured["summary"])
	}
	return ""
}

// resource prefers one on the matched line, as the lines round it also name temporary files.
func (h hit) resource() string {
	return cmp.Or(resourceName.FindString(h.line()), resourceName.FindString(h.excerpt(firstQuote)))
}

var (
	// What differs between two runs with one cause: job ids, dates, hashes and long numbers.
	volatile    = regexp.MustCompile(`\d{4}-\d\d-\d\d[\dT_:.-]*|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?:0x)?[0-9a-f]{12,}\b|\d{6,}`)
	quotedValue = regexp.MustCompile(`"[^"]*"|\d+`)
)

func stable(text string) string { return volatile.ReplaceAllString(text, "#") }

// subject is the rule's own, or else the first value that its title names.
func (v values) subject() string {
	template := cmp.Or(v.hit.rule.Subject, variable.FindString(v.hit.rule.Title))
	if template == "" {
		return ""
	}
	return stable(fillText("{"+template+"}", func(name string) string {
		switch {
		case name == "shortfall":
			return quotedValue.ReplaceAllString(v.get(name), "#")
		case name != "error":
			return v.get(name)
		case v.get("class") == "KeyError": // it quotes a field's name, not a value
			return strings.NewReplacer(`"`, "", "'", "").Replace(fit(v.hit.errorWords()))
		}
		// An error's message often quotes the record, so the place where it was thrown says more.
		if frame, ok := v.hit.trace.UserFrame(); ok {
			return strings.TrimSpace(v.get("class") + " " + shorten(cmp.Or(frame.Function, frame.File), longestValue))
		}
		return shorten(quotedValue.ReplaceAllString(stable(fit(v.hit.errorWords())), "#"), longestError/2)
	}))
}

var quotaUse = regexp.MustCompile(`(\d+)/(\d+) ([^,.]+)`)

// shortfall picks from a quota summary the metrics that need more than is available.
func shortfall(summary string) string {
	var short []string
	for _, use := range quotaUse.FindAllStringSubmatch(summary, -1) {
		needed, _ := strconv.ParseFloat(use[1], 64)
		available, _ := strconv.ParseFloat(use[2], 64)
		if needed > available {
			short = append(short, fmt.Sprintf("%s (needs %s, has %s)", use[3], use[1], use[2]))
		}
	}
	return strings.Join(short, " and ")
}

// serviceIn names the outside system that a lower-case text mentions first.
func serviceIn(text string) string {
	service, first := "", len(text)
	for _, known := range [][2]string{
		{"workflow job", "Dataflow"}, {"bigquery", "BigQuery"}, {"pubsub", "Pub/Sub"}, {"pub/sub", "Pub/Sub"}, {"spanner", "Spanner"}, {"bigtable", "Bigtable"},
		{"datastore", "Datastore"}, {"firestore", "Firestore"}, {"secretmanager", "Secret Manager"}, {"cloudkms", "Cloud KMS"},
		{"dlp", "Cloud DLP"}, {"aiplatform", "Vertex AI"}, {"healthcare", "Cloud Healthcare"}, {"sqladmin", "Cloud SQL"},
		{"storage.googleapis", "Cloud Storage"}, {"/storage/v1", "Cloud Storage"}, {"gs://", "Cloud Storage"}, {"gcsio", "Cloud Storage"},
		{"gcsutil", "Cloud Storage"}, {"cloud.hadoop", "Cloud Storage"}, {"cloud.storage", "Cloud Storage"},
		{"kafka", "Kafka"}, {"elasticsearch", "Elasticsearch"}, {"mongo", "MongoDB"}, {"cassandra", "Cassandra"}, {"redis.", "Redis"},
		{"postgres", "PostgreSQL"}, {"psycopg", "PostgreSQL"}, {"mysql", "MySQL"}, {"sqlserver", "SQL Server"}, {"oracle", "Oracle"},
		{"snowflake", "Snowflake"}, {"splunk", "Splunk"}, {"amazon", "AWS"}, {"botocore", "AWS"},
	} {
		if at := strings.Index(text, known[0]); at >= 0 && at < first {
			service, first = known[1], at
		}
	}
	return service
}
