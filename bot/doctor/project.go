package doctor

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

// A need is permissions that one predefined role gives.
type need struct {
	role, purpose string
	optional      bool
	permissions   []string
}

func needs() []need {
	const required, optional = false, true
	return []need{
		{gcp.DataflowRole, "jobs and their messages", required, []string{
			"dataflow.jobs.get", "dataflow.jobs.list", "dataflow.messages.list", "dataflow.metrics.get",
		}},
		{loggingViewer, "logs", required, []string{"logging.logEntries.list"}},
		{gcp.MonitoringRole, "metrics", required, []string{"monitoring.timeSeries.list"}},
		{gcp.PubSubRole, "when backlogs expire", optional, []string{"pubsub.subscriptions.get"}},
		{"roles/compute.networkViewer", "networks and quotas", optional, []string{
			"compute.regions.get", "compute.subnetworks.get", "compute.routers.list",
			"compute.networks.get", "compute.networks.getEffectiveFirewalls",
		}},
		{"roles/artifactregistry.reader", "container images", optional, []string{
			"artifactregistry.repositories.downloadArtifacts",
		}},
		{"roles/iam.securityReviewer", "the access of jobs' accounts", optional, []string{
			"resourcemanager.projects.getIamPolicy", "iam.roles.get",
		}},
	}
}

const (
	loggingViewer = "roles/logging.viewer"
	recentJobs    = 24 * time.Hour
)

// project checks a project's permissions and, unless a required one is lacking, tries real reads.
func (d Doctor) project(ctx context.Context, project string) []Result {
	results := d.permissions(ctx, project)
	if slices.ContainsFunc(results, func(r Result) bool { return r.Status == Fail }) {
		return results
	}
	return append(results, d.trialReads(ctx, project)...)
}

// permissions returns a result for each need, or one warning if the permissions cannot be listed.
func (d Doctor) permissions(ctx context.Context, project string) []Result {
	wanted := needs()
	if d.Config.LogViews[project] != "" { // the grant is on the view, where only a read can test it
		wanted = slices.DeleteFunc(wanted, func(n need) bool { return n.role == loggingViewer })
	}
	var permissions []string
	for _, n := range wanted {
		permissions = append(permissions, n.permissions...)
	}
	granted, err := d.Google.Granted(ctx, project, permissions)
	if err != nil {
		result := d.unreadable(project, "cloudresourcemanager", gcp.GapOf("the list of permissions", "", err))
		result.Status = Warn // the bot itself does not need this API
		return []Result{result}
	}
	var results []Result
	for _, n := range wanted {
		missing := slices.DeleteFunc(n.permissions,
			func(permission string) bool { return slices.Contains(granted, permission) })
		result := Result{
			Fail,
			fmt.Sprintf("cannot read %s: lacks %s", n.purpose, strings.Join(missing, ", ")),
			d.grantCommand("projects", project, n.role),
		}
		if len(missing) == 0 {
			result = passed("may read %s", n.purpose)
		} else if n.optional {
			result.Status, result.Text = Warn, "optional: "+result.Text
		}
		results = append(results, result)
	}
	return results
}

// trialReads reads the project's jobs, its metrics and one job's logs.
// That finds what permissions cannot show: a disabled API, a service perimeter, a log view.
func (d Doctor) trialReads(ctx context.Context, project string) []Result {
	now := d.Clock.Now()
	jobs, err := d.Google.Jobs(ctx, gcp.Listing{Project: project, Since: now.Add(-recentJobs)})
	if err != nil && !errors.Is(err, gcp.ErrIncomplete) {
		return []Result{d.unreadable(project, "dataflow", gcp.GapOf("the jobs", gcp.DataflowRole, err))}
	}
	var results []Result
	if _, err := d.Google.Freshness(ctx, project, now); err != nil {
		results = append(results,
			d.unreadable(project, "monitoring", gcp.GapOf("the metrics", gcp.MonitoringRole, err)))
	}
	if len(jobs) == 0 {
		return append(results, Result{Status: Warn, Text: "no job ran in the last day, so reading logs was not tried"})
	}
	reader := d.Google.NewJobReader(jobs[0], gcp.Command)
	if err := reader.Read(ctx); err != nil {
		return append(results, d.unreadable(project, "dataflow", gcp.GapOf("job "+jobs[0].ID, gcp.DataflowRole, err)))
	}
	evidence, _ := reader.Evidence()
	for _, gap := range evidence.Gaps {
		result := d.unreadable(project, "logging", gap)
		if result.Fix == "" { // it may be this job's alone
			result.Status = Warn
		}
		results = append(results, result)
	}
	if len(results) == 0 {
		results = append(results, passed("read the project's metrics, and job %s with its logs", jobs[0].Name))
	}
	return results
}

// unreadable returns a failed result for a gap, with a fix if one is known. api is a service's name, such as "logging".
func (d Doctor) unreadable(project, api string, gap diagnostics.Gap) Result {
	result := Result{Status: Fail, Text: "could not read " + gap.Source + ": " + gap.Reason}
	switch {
	case gap.IAMRole == "roles/logging.viewAccessor":
		view := strings.Split(d.Config.LogViews[project], "/") // PARENTS/P/locations/L/buckets/B/views/V
		result.Fix = gcloud("logging views add-iam-policy-binding", view[7], "--bucket="+view[5], "--location="+view[3],
			"--"+strings.TrimSuffix(view[0], "s")+"="+view[1], "--member="+d.Member, "--role="+gap.IAMRole)
	case gap.IAMRole != "":
		result.Fix = d.grantCommand("projects", project, gap.IAMRole)
	case gap.Command != "":
		result.Fix = strings.Replace(gap.Command, "PROJECT_ID", diagnostics.ShellQuote(project), 1)
	case strings.Contains(gap.Reason, "scope"):
		result.Fix = "Give the VM or node pool the cloud-platform access scope."
	case strings.Contains(gap.Reason, "credentials"):
		result.Fix = "gcloud auth application-default login"
	case strings.Contains(gap.Reason, "VPC Service Controls"):
		result.Fix = "Add an ingress rule for " + d.Member + " to the project's service perimeter."
	case gap.Transient:
		result.Fix = "Check that this host can reach " + api + ".googleapis.com, and try again."
	}
	return result
}
