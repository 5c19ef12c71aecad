package checks

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

// permissions checks whether the launcher's account was denied its image or its bucket.
func (l launchLog) permissions() possibleCause {
	const label = "Permissions"
	access := l.e.Probes.Access
	// A launcher that ran has pulled its image, whatever IAM says of the repository now.
	stoppedIt := func(a diagnostics.Access) bool { return a.Denied && (!l.ran || isBucket(a)) }
	if i := slices.IndexFunc(access, stoppedIt); i >= 0 {
		denied := access[i]
		row := diagnostics.Row{
			Label: label,
			Text:  l.Account + " lacks " + denied.Permission + " on " + resourceName(denied) + ".",
		}
		cause := proven(row, "Policy Troubleshooter", diagnostics.Finding{
			Rule: "launch-permission", Category: diagnostics.Permission, Subject: denied.Permission,
			Title: strings.TrimSuffix(row.Text, "."), Generic: "The launcher's account lacks " + denied.Permission,
			Fixes: []diagnostics.Fix{grantFix(denied, l.Account)},
		})
		if isBucket(denied) {
			return weakenForACLs(cause)
		}
		return cause
	}
	if line := l.find(pullDenied); line != "" {
		return possibleCause{row: verdictRow(true, label, line)}
	}
	allGranted := !slices.ContainsFunc(access, func(a diagnostics.Access) bool { return !a.Granted })
	if len(access) > 0 && allGranted && l.Bucket != "" {
		var held []string
		for _, a := range access {
			held = append(held, a.Permission)
		}
		return possibleCause{row: verdictRow(false, label, l.Account+" has "+strings.Join(held, ", ")+".")}
	}
	reason := "IAM was not asked"
	switch {
	case l.Account == "" || l.Bucket == "":
		reason = "no message names the account and the bucket"
	case len(access) > 0:
		reason = "not every policy can be seen without roles/iam.securityReviewer and roles/iam.denyReviewer on the " +
			"organization"
	}
	var byHand string
	if l.Bucket != "" {
		byHand = command("gcloud storage buckets get-iam-policy", "gs://"+l.Bucket)
	}
	return possibleCause{row: notChecked(l.e, diagnostics.NeedAccess, label, reason, byHand)}
}

// weakenForACLs weakens a denial on a bucket, as Policy Troubleshooter does not see ACLs.
func weakenForACLs(cause possibleCause) possibleCause {
	cause.row.Status = diagnostics.NotChecked
	cause.row.Text += " That is by IAM alone: an ACL on the bucket or its objects may still grant it."
	f := cause.finding
	f.Role, f.Confidence, f.Rerun, f.Evidence[0].Text = diagnostics.Cause, diagnostics.Medium, "", cause.row.Text
	f.Title, f.Generic = f.Title+", unless an ACL grants it", f.Generic+", unless an ACL grants it"
	return cause
}

func isBucket(a diagnostics.Access) bool { return strings.HasPrefix(a.Resource, "//storage.") }

func resourceName(a diagnostics.Access) string {
	if _, bucket, found := strings.Cut(a.Resource, "/buckets/"); found {
		return "gs://" + bucket
	}
	_, path, _ := strings.Cut(a.Resource, ".googleapis.com/")
	return path
}

func grantFix(denied diagnostics.Access, account string) diagnostics.Fix {
	program, role := "gcloud artifacts repositories add-iam-policy-binding", rules.RoleFor(denied.Permission)
	if isBucket(denied) {
		// A launch both writes and reads.
		program, role = "gcloud storage buckets add-iam-policy-binding", "roles/storage.objectAdmin"
	}
	return diagnostics.Fix{
		Text:    "Grant the account " + role + " there.",
		Command: command(program, resourceName(denied), "--member=serviceAccount:"+account, "--role="+role),
	}
}
