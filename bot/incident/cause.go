package incident

import (
	"slices"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// A Cause is the part of a report that groups occurrences and names them in lists.
type Cause struct {
	// Key is equal for occurrences that are one problem.
	Key string `json:"key"`
	// Rule is "" if no cause was found.
	Rule     string               `json:"rule,omitempty"`
	Category diagnostics.Category `json:"category,omitempty"`
	// Title may hold log text, and Generic is the same without any.
	Title   redact.Text `json:"title,omitzero"`
	Generic redact.Text `json:"generic,omitzero"`
	// NextStep is the first fix, which may hold log text.
	NextStep redact.Text `json:"nextStep,omitzero"`
	// Tier is set if a team's rule overrides the route's.
	Tier Tier `json:"tier,omitempty"`
}

// CauseOf reduces a report to its cause. The key includes the pipeline unless the finding is one that pipelines share.
func CauseOf(report redact.Report, project, pipeline string) Cause {
	finding, diagnosed := report.Cause()
	first := report.First()
	cause := Cause{Rule: finding.Rule, Category: finding.Category, NextStep: first.Fix, Tier: Tier(finding.Tier)}
	if diagnosed {
		cause.Title, cause.Generic = first.Title, first.Generic
	}
	kind := finding.Rule
	if finding.Shared {
		pipeline = ""
		if finding.Category == diagnostics.NotFound && finding.Subject != "" {
			kind = string(finding.Category) // many rules know a wording for one missing thing
		}
	}
	cause.Key = hashOf(project, pipeline, kind, finding.Subject)
	return cause
}

// OutageCause is that of an incident which gathers occurrences whose several causes could all be Google's.
var OutageCause = Cause{
	Key: "outage", Rule: "outage", Category: diagnostics.Service,
	Title: redact.Sprintf("Possible Google Cloud outage"), Generic: redact.Sprintf("Possible Google Cloud outage"),
	NextStep: redact.Sprintf("Look for an incident at https://status.cloud.google.com/ before you change anything."),
}

// MayBeOutage reports whether the occurrence's cause could be Google's.
func (o Occurrence) MayBeOutage() bool {
	categories := []diagnostics.Category{
		diagnostics.Service, diagnostics.Capacity, diagnostics.Network, diagnostics.Unknown,
	}
	unexplainedStall := o.Cause.Rule == "pipeline-stuck" || o.Cause.Rule == "work-item-stuck"
	switch {
	case o.LogsPending && o.Cause.Rule == "", o.Separate, o.Route.Tier == DigestTier:
		return false
	case !o.OfJob() || o.Kind == NoOutput || o.Kind == Stopped:
		return false
	}
	return o.Cause.Rule == "" || unexplainedStall || slices.Contains(categories, o.Cause.Category)
}
