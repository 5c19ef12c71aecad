package gcp

import (
	"cmp"
	"strings"

	"github.com/googleapis/gax-go/v2/apierror"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// The reasons for a 403 that no role on the resource cures. All but the last are ErrorInfo's own words.
const (
	serviceDisabled   = "SERVICE_DISABLED"
	billingDisabled   = "BILLING_DISABLED"
	userProjectDenied = "USER_PROJECT_DENIED"
	consumerInvalid   = "CONSUMER_INVALID"
	scopeInsufficient = "ACCESS_TOKEN_SCOPE_INSUFFICIENT"
	perimeterViolated = "SECURITY_POLICY_VIOLATED"
	noQuotaProject    = "no quota project"
)

// reasonsByPhrase is for the answers that have no ErrorInfo.
var reasonsByPhrase = []struct{ phrase, reason string }{
	{"has not been used in project", serviceDisabled},
	{"required permission to use project", userProjectDenied},
	{"insufficient authentication scopes", scopeInsufficient},
	{"vpcServiceControls", perimeterViolated},
}

var (
	// lacksQuotaProject matches the refusal of a person's login, whose ErrorInfo blames gcloud's own project.
	lacksQuotaProject = lazyregexp.New(`requires a quota project|end user credentials from the Google Cloud SDK`)
	mentionedProject  = lazyregexp.New(`(?:used in|to use) project ([\w:.-]*\w)`)
	mentionedService  = lazyregexp.New(`/apis/api/([a-z0-9.-]+\.googleapis\.com)/`)
)

// A refusal is what a 403 says of itself. A field is "" if it does not say.
type refusal struct {
	reason, service string
	// consumer is the id or number of the project that the call was charged to, which is often not the one that it
	// read.
	consumer string
}

// refusalOf reads the details of a 403 from its ErrorInfo, or else from its message.
func refusalOf(err error, message string) refusal {
	r := refusal{service: firstGroup(mentionedService, message), consumer: firstGroup(mentionedProject, message)}
	if parsed, ok := apierror.ParseError(err, false); ok {
		info := parsed.Details().ErrorInfo
		r.reason, r.service = info.GetReason(), cmp.Or(info.GetMetadata()["service"], r.service)
		r.consumer = cmp.Or(strings.TrimPrefix(info.GetMetadata()["consumer"], "projects/"), r.consumer)
	}
	if lacksQuotaProject.MatchString(message) {
		r.reason = noQuotaProject
	}
	for _, known := range reasonsByPhrase {
		if r.reason == "" && strings.Contains(message, known.phrase) {
			r.reason = known.reason
		}
	}
	return r
}

func firstGroup(pattern *lazyregexp.Regexp, text string) string {
	if match := pattern.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

// explain returns the reason in plain words, and the command that cures it if there is one.
// The reason is "" if what is lacking may be a role.
func (r refusal) explain() (reason, command string) {
	const setQuotaProject = "gcloud auth application-default set-quota-project PROJECT_ID"
	project := "the project that Flowmedic's calls are charged to"
	if r.consumer != "" {
		project = "project " + r.consumer
	}
	switch r.reason {
	case noQuotaProject:
		return "the login has no quota project", setQuotaProject
	case userProjectDenied:
		return "Flowmedic's account lacks roles/serviceusage.serviceUsageConsumer on its quota project, " + project +
			". Grant that, or choose another", setQuotaProject
	case consumerInvalid:
		return project + " does not exist or is suspended", ""
	case billingDisabled:
		return "billing is disabled in " + project, ""
	case scopeInsufficient:
		return "Flowmedic's credentials lack the cloud-platform scope", ""
	case perimeterViolated:
		return "VPC Service Controls refused the request", ""
	case serviceDisabled:
		if r.service != "" && r.consumer != "" {
			command = "gcloud services enable " + diagnostics.ShellQuote(r.service) +
				" --project=" + diagnostics.ShellQuote(r.consumer)
		}
		return cmp.Or(r.service, "its API") + " is disabled in " + project, command
	}
	return "", ""
}
