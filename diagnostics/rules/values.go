package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// values are what a hit's templates can refer to. Without a hit, only the job's are known.
type values struct {
	job      diagnostics.Job
	hit      *hit
	captured map[string]string
	support  []sighting
	language diagnostics.Language
	step     string
	frame    trace.Frame
	// template is set if the job runs one of Google's templates.
	template bool
}

const (
	longestValue = 300
	longestError = 170
)

var builtinValues = strings.Fields(`account bq_table bucket class code connector dataset error field_name frame host
	image job library member message option_name place project project_number region remedy resource role sdk service
	short_addresses short_cpus short_disk shortfall status step subnet_name subnet_project subnet_region subnetwork
	table template thrower upgrade usual_role version zone`)

func (l *jobLog) values(h hit) values {
	v := values{job: l.job, hit: &h, captured: map[string]string{}, support: h.support, frame: h.UserFrame()}
	v.language = cmp.Or(h.rule.SDK, l.job.SDK.Language, h.Trace.Language, l.language)
	if v.language == "" && h.rule.isAboutPythonPackages() {
		v.language = diagnostics.Python
	}
	v.template = l.template || strings.Contains(h.Text, templatePackage)
	v.take(h.match)
	for _, s := range h.support {
		v.take(s.match)
	}
	for _, p := range h.rule.capture {
		if s, ok := l.around(p, h.entry); ok && v.take(s.match) {
			v.support = append(slices.Clip(v.support), s)
		}
	}
	v.step = cmp.Or(v.captured["step"], h.step())
	return v
}

// take keeps the first value given for each name, and reports whether any was new.
func (v values) take(m match) (added bool) {
	for name, value := range m.values {
		value = shorten(nestedQuote.ReplaceAllString(value, `"`), longestValue)
		if value != "" && v.captured[name] == "" {
			v.captured[name], added = value, true
		}
	}
	return added
}

func (h hit) step() string { return shorten(h.Step(), longestValue) }

// get returns "" for a value that is unknown.
func (v values) get(name string) string {
	switch name { // these are worked out from what was captured
	case "step":
		return v.step
	case "project":
		if project := v.captured[name]; !isNumber(project) {
			return cmp.Or(project, v.job.Project, v.projectInError())
		}
		return cmp.Or(v.job.Project, v.captured[name])
	case "table":
		return cmp.Or(v.table().String(), v.captured[name])
	}
	if value := v.captured[name]; value != "" {
		return value
	}
	if value := v.fromJob(name); value != "" || v.hit == nil {
		return value
	}
	return shorten(cmp.Or(v.fromException(name), v.fromFacts(name), v.fromCaptured(name)), longestValue)
}

var namedProject = lazyregexp.New(`(?:\bprojects/|\b(?:in|on|for) project ['"]?)([a-z][a-z\d]*(?:-[a-z\d]+)+)\b`)

// projectInError is the project that the matched line names, or "".
func (v values) projectInError() string {
	if v.hit == nil {
		return ""
	}
	return group(namedProject, v.hit.line(), 1)
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

var (
	subnetPath    = lazyregexp.New(`(?:projects/([^/]+)/)?(?:regions/([^/]+)/subnetworks/)?([^/]+)$`)
	projectNumber = lazyregexp.New(`\b(\d{6,})-compute@|\bservice-(\d{6,})@|\bprojects?\W{1,2}(\d{6,})\b`)
	languageNames = map[diagnostics.Language]string{
		diagnostics.Java: "Java", diagnostics.Python: "Python", diagnostics.Go: "Go",
	}
)

func (v values) fromJob(name string) string {
	switch name {
	case "job":
		return v.job.ID
	case "region":
		return v.job.Region
	case "sdk":
		return languageNames[v.language]
	case "version":
		return v.job.SDK.Version
	case "template":
		if v.template {
			return "Google's template"
		}
	case "upgrade":
		if v.template {
			release := v.job.Environment.TemplateVersion
			if release == "" {
				return "Upgrade to the latest template release"
			}
			return "Upgrade to the latest template release (the job runs " + release + ")"
		}
		return fillText("Upgrade to the latest Beam release{ (the job runs $version)}", v.get)
	case "zone":
		return v.job.Environment.Zone
	case "image":
		return v.job.Environment.Image
	case "subnetwork":
		return v.job.Environment.Subnetwork
	case "subnet_project":
		return cmp.Or(group(subnetPath, v.get("subnetwork"), 1), v.job.Project)
	case "subnet_region":
		return cmp.Or(group(subnetPath, v.get("subnetwork"), 2), v.get("region"))
	case "subnet_name":
		return group(subnetPath, v.get("subnetwork"), 3)
	}
	return ""
}

// group returns the nth group of the pattern's first match, or "".
func group(pattern *lazyregexp.Regexp, text string, n int) string {
	if groups := pattern.FindStringSubmatch(text); groups != nil {
		return groups[n]
	}
	return ""
}

func (v values) fromException(name string) string {
	h := v.hit
	if h.CutShort() && h.trigger == byThrower && (name == "message" || name == "error") {
		return "the stack is cut off before its exception"
	}
	switch name {
	case "class":
		return h.exception().Name()
	case "message":
		return fit(h.withContext(tidy(h.exception().Message)))
	case "error":
		return fit(h.withContext(h.errorWords()))
	case "frame":
		if v.frame.File != "" {
			return v.frame.Short()
		}
	case "thrower":
		if frame, ok := h.Trace.Thrower(); ok {
			return frame.Short()
		}
	case "library":
		if frame, ok := h.Trace.Thrower(); ok && frame.Owner() == trace.Library {
			return frame.Package()
		}
	case "place":
		return fillText("{$frame, in step $step|$frame|step $step}", v.get)
	case "remedy":
		return remedy(h.exception())
	}
	return ""
}

func (v values) fromFacts(name string) string {
	h := v.hit
	switch name {
	case "account":
		return cmp.Or(h.Principal(h.line()), v.job.Environment.ServiceAccount)
	case "member":
		if account := v.get("account"); strings.HasSuffix(account, "gserviceaccount.com") {
			return "serviceAccount:" + account
		}
	case "project_number":
		if groups := projectNumber.FindStringSubmatch(h.line() + " " + v.get("account")); groups != nil {
			return strings.Join(groups[1:], "")
		}
	case "bucket":
		return h.Bucket(h.line())
	case "resource":
		return h.Resource(h.line())
	case "bq_table":
		if dataset := v.get("dataset"); v.table().Name != "" {
			return dataset + "." + v.table().Name
		}
	case "dataset":
		return strings.Trim(v.table().Project+":"+v.table().Dataset, ":")
	case "field_name":
		return h.Field()
	case "option_name":
		return h.Option()
	case "host":
		return h.Host()
	case "service":
		return h.Service.Name
	case "status":
		return h.Status.String()
	case "code":
		if len(h.Codes) > 0 {
			return h.Codes[0].Name
		}
	case "connector":
		return h.Connector
	case "usual_role":
		return h.Service.UsualRole()
	}
	return ""
}

// fromCaptured gives the values that are worked out from another that the rule captured.
func (v values) fromCaptured(name string) string {
	switch name {
	case "role":
		return RoleFor(v.captured["permission"])
	case "shortfall":
		return shortfall(v.captured["summary"], "")
	case "short_addresses", "short_cpus", "short_disk":
		return shortfall(v.captured["summary"], strings.TrimPrefix(name, "short_"))
	}
	return ""
}

// table is the BigQuery table that the rule captured, or else the one that the failure names.
// A name without a project is in the job's, if BigQuery is known to be the service.
func (v values) table() failure.Table {
	if v.hit == nil {
		return failure.Table{}
	}
	table, ok := failure.ParseTable(v.captured["table"])
	inBigQuery := v.hit.Service.Is("bigquery") || strings.HasPrefix(v.hit.rule.ID, "bigquery-")
	switch {
	case v.captured["table"] == "":
		return v.hit.Table()
	case ok && table.Project == "" && inBigQuery:
		table.Project = cmp.Or(v.hit.Table().Project, v.job.Project)
	}
	return table
}

var quotaUse = lazyregexp.New(`(\d+)/(\d+) ([^,.]+)`)

// shortfall picks from a quota summary the metrics that need more than is available, and whose name holds the word.
func shortfall(summary, word string) string {
	var short []string
	for _, use := range quotaUse.FindAllStringSubmatch(summary, -1) {
		needed, _ := strconv.ParseFloat(use[1], 64)
		available, _ := strconv.ParseFloat(use[2], 64)
		if needed > available && strings.Contains(strings.ToLower(use[3]), word) {
			short = append(short, fmt.Sprintf("%s (needs %s, has %s)", use[3], use[1], use[2]))
		}
	}
	return strings.Join(short, " and ")
}

// nameGroups are the groups of a pattern that capture a name of code or of a resource, and never a record's data.
var nameGroups = strings.Fields(`accelerator api artifact attribute bucket codec coder column constraint database driver
	experiment feature field flag function host image jar library machine method module network operation option package
	parameter permission program property quota region relation reservation setting subnetwork table tool topic
	transform type urn zone`)

// names returns what the rule captured as names, which masking then spares.
func (v values) names() (names []string) {
	for _, group := range nameGroups {
		if name := v.captured[group]; name != "" && !strings.ContainsAny(name, " \n") {
			names = append(names, name)
		}
	}
	return names
}
