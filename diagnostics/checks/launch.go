package checks

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/rules"
)

const (
	launchName   = "launch"
	templateDocs = guides + "troubleshoot-templates"
)

var launcherProgram = regexp.MustCompile(`^/opt/google/dataflow/(java|python|go)_template_launcher$`)

func launch() diagnostics.Check {
	return diagnostics.Check{
		Name: launchName,
		Doc:  "Test the seven causes of a Flex Template launch that timed out or logged nothing.",
		Run:  runLaunch,
	}
}

// A suspect is one possible cause of a failed launch, with its finding if a probe confirmed it.
type suspect struct {
	row     diagnostics.Row
	finding *diagnostics.Finding
}

func runLaunch(e diagnostics.Evidence) diagnostics.Result {
	if e.Job.State != diagnostics.Failed && e.Job.State != "" && !e.Asks(launchName) {
		return diagnostics.Result{}
	}
	l := launchOf(e)
	failed := l.Timeout != nil || len(l.lines) == 0 && logged(e, "Template launch failed")
	if !failed && !e.Asks(launchName) {
		return diagnostics.Result{}
	}
	section := &diagnostics.Section{Check: launchName, Title: "Launch"}
	result := diagnostics.Result{Section: section}
	if !failed && e.Job.Type != "" && e.Job.State != diagnostics.Queued {
		section.Summary, section.Rows = "The job got past its launch.", l.timeline()
		return result
	}
	result.Needs = l.needs()
	suspects := []suspect{l.image(), l.entrypoint(), l.permissions(), l.route(), l.neverExits(), {row: l.options()}, {row: l.dependencies()}}
	tally := map[diagnostics.Status]int{}
	for _, s := range suspects {
		section.Rows = append(section.Rows, s.row)
		tally[s.row.Status]++
		if s.finding != nil {
			s.finding.Generic = cmp.Or(s.finding.Generic, s.finding.Title)
			if l.Timeout != nil {
				s.finding.Evidence = append(s.finding.Evidence, diagnostics.Quote{Text: brief(l.Timeout.Text), Source: l.Timeout.Log})
			}
			result.Findings = append(result.Findings, *s.finding)
		}
	}
	transient := diagnostics.Row{Status: diagnostics.NotChecked, Label: "Transient fault", Text: "Only a rerun can tell."}
	if tally[diagnostics.Confirmed] > 0 {
		transient.Status, transient.Text = diagnostics.RuledOut, "Another cause was confirmed."
	}
	tally[transient.Status]++
	section.Rows = append(section.Rows, transient)
	if !e.Asks(launchName) {
		section.Rows = folded(section.Rows, diagnostics.RuledOut, diagnostics.NotChecked)
	}
	section.Rows = append(section.Rows, l.timeline()...)
	section.Summary = "Possible causes: " + count(int64(tally[diagnostics.Confirmed])) + " confirmed, " +
		count(int64(tally[diagnostics.RuledOut])) + " ruled out, " + count(int64(tally[diagnostics.NotChecked])) + " not checked."
	return result
}

// needs leaves out what the launcher's log has already settled.
func (l launchLog) needs() []diagnostics.Need {
	var needs []diagnostics.Need
	if l.Account != "" && (l.Bucket != "" || l.Image != "") {
		needs = append(needs, diagnostics.NeedAccess)
	}
	if l.ran {
		return needs
	}
	if l.Image != "" {
		needs = append(needs, diagnostics.NeedImage)
	}
	if _, known := l.e.Placement(); known {
		return append(needs, diagnostics.NeedSubnet)
	}
	if l.e.Job.Name != "" {
		needs = append(needs, diagnostics.NeedLastGood)
	}
	return needs
}

// proven makes a suspect of a finding that a probe has established.
func proven(row diagnostics.Row, source string, finding diagnostics.Finding) suspect {
	row.Status = diagnostics.Confirmed
	finding.Evidence = []diagnostics.Quote{{Text: row.Text, Source: source}}
	finding.Role, finding.Confidence, finding.Rerun = diagnostics.Proof, diagnostics.High, diagnostics.RerunFutile
	finding.Docs = cmp.Or(finding.Docs, templateDocs)
	return suspect{row, &finding}
}

const (
	registry   = "the registry"
	programRan = "The launcher started the program."
)

func (l launchLog) probedImage() *diagnostics.Image {
	if image := l.e.Probes.Image; image != nil && image.Name == l.Image {
		return image
	}
	return nil
}

func (l launchLog) imageNotChecked(label, byHand string) suspect {
	if l.Image == "" {
		return suspect{row: notChecked(l.e, diagnostics.NeedImage, label, "no message names the image", "")}
	}
	return suspect{row: notChecked(l.e, diagnostics.NeedImage, label, "the registry was not read", command(byHand, l.Image))}
}

func (l launchLog) image() suspect {
	const label = "Image missing or not x86"
	image := l.probedImage()
	switch {
	case l.ran:
		return suspect{row: verdictRow(false, label, programRan)}
	case image == nil:
		return l.imageNotChecked(label, "docker manifest inspect --verbose")
	case image.Missing:
		return proven(diagnostics.Row{Label: label, Text: image.Name + " is not in the registry."}, registry, diagnostics.Finding{
			Rule: "launch-image-missing", Category: diagnostics.Container, Subject: image.Name,
			Title: "Template image " + image.Name + " does not exist", Generic: "The template's image does not exist",
			Fixes: []diagnostics.Fix{{Text: "Push the image, or rebuild the template with a tag that exists. A clean-up policy may have deleted it."}},
		})
	case len(image.Architectures) > 0 && !slices.Contains(image.Architectures, "amd64"):
		built := strings.Join(image.Architectures, " and ")
		return proven(diagnostics.Row{Label: label, Text: image.Name + " is built for " + built + " only."}, registry, diagnostics.Finding{
			Rule: "launch-image-architecture", Category: diagnostics.Container, Subject: image.Name,
			Title: "The template's image is built for " + built + ", and the launcher needs amd64",
			Fixes: []diagnostics.Fix{{Text: "Rebuild the image for amd64 and push it.", Command: rebuildCommand(image.Name)}},
		})
	}
	text := image.Name + " exists, and is " + size(float64(image.Bytes)) + " compressed."
	const slowToPull = 5e9
	if image.Bytes > slowToPull {
		text += " Pulling that much can use up the launch's time."
	}
	return suspect{row: verdictRow(false, label, text)}
}

func rebuildCommand(image string) string {
	tag, _, _ := strings.Cut(image, "@")
	return command("docker buildx build --platform=linux/amd64 --push", "--tag="+tag, ".")
}

func (l launchLog) entrypoint() suspect {
	const label, inspect = "Entrypoint overridden", "docker inspect --format='{{.Config.Entrypoint}}'"
	image := l.probedImage()
	switch {
	case l.ran:
		return suspect{row: verdictRow(false, label, programRan)}
	case image == nil:
		return l.imageNotChecked(label, inspect)
	case image.Missing:
		return suspect{row: unsettled(label, "there is no image to read")}
	case launcherProgram.MatchString(image.Entrypoint):
		return suspect{row: verdictRow(false, label, "It is "+image.Entrypoint+".")}
	}
	found := cmp.Or(brief(image.Entrypoint), "not set")
	wanted := "/opt/google/dataflow/" + cmp.Or(string(l.language()), "LANGUAGE") + "_template_launcher"
	fix := `End the Dockerfile with ENTRYPOINT ["` + wanted + `"], then rebuild and push the image.`
	if l.language() == "" {
		fix += " LANGUAGE is java, python or go."
	}
	return proven(diagnostics.Row{Label: label, Text: "The entrypoint of " + image.Name + " is " + found + "."}, registry, diagnostics.Finding{
		Rule: "launch-entrypoint", Category: diagnostics.Container, Subject: image.Name,
		Title: "The template's image does not start the launcher: its entrypoint is " + found, Generic: "The template's image does not start the launcher",
		Fixes: []diagnostics.Fix{{Text: fix, Command: rebuildCommand(image.Name)}},
	})
}

func (l launchLog) permissions() suspect {
	const label = "Permissions"
	access := l.e.Probes.Access
	if i := slices.IndexFunc(access, func(a diagnostics.Access) bool { return a.Denied && (!l.ran || isBucket(a)) }); i >= 0 {
		denied := access[i]
		row := diagnostics.Row{Label: label, Text: l.Account + " lacks " + denied.Permission + " on " + resourceName(denied) + "."}
		s := proven(row, "Policy Troubleshooter", diagnostics.Finding{
			Rule: "launch-permission", Category: diagnostics.Permission, Subject: denied.Permission,
			Title: strings.TrimSuffix(row.Text, "."), Generic: "The launcher's account lacks " + denied.Permission,
			Fixes: []diagnostics.Fix{grant(denied, l.Account)},
		})
		if isBucket(denied) {
			return unlessACLGrants(s)
		}
		return s
	}
	if line := l.find(pullDenied); line != "" {
		return suspect{row: verdictRow(true, label, line)}
	}
	if len(access) > 0 && !slices.ContainsFunc(access, func(a diagnostics.Access) bool { return !a.Granted }) && l.Bucket != "" {
		var held []string
		for _, a := range access {
			held = append(held, a.Permission)
		}
		return suspect{row: verdictRow(false, label, l.Account+" has "+strings.Join(held, ", ")+".")}
	}
	reason := "IAM was not asked"
	switch {
	case l.Account == "" || l.Bucket == "":
		reason = "no message names the account and the bucket"
	case len(access) > 0:
		reason = "not every policy can be seen without roles/iam.securityReviewer and roles/iam.denyReviewer on the organization"
	}
	var byHand string
	if l.Bucket != "" {
		byHand = command("gcloud storage buckets get-iam-policy", "gs://"+l.Bucket)
	}
	return suspect{row: notChecked(l.e, diagnostics.NeedAccess, label, reason, byHand)}
}

// unlessACLGrants weakens a denial on a bucket, as Policy Troubleshooter does not see ACLs.
func unlessACLGrants(s suspect) suspect {
	s.row.Status = diagnostics.NotChecked
	s.row.Text += " That is by IAM alone: an ACL on the bucket or its objects may still grant it."
	f := s.finding
	f.Role, f.Confidence, f.Rerun, f.Evidence[0].Text = diagnostics.Cause, diagnostics.Medium, "", s.row.Text
	f.Title, f.Generic = f.Title+", unless an ACL grants it", f.Generic+", unless an ACL grants it"
	return s
}

func isBucket(a diagnostics.Access) bool { return strings.HasPrefix(a.Resource, "//storage.") }

func resourceName(a diagnostics.Access) string {
	if _, bucket, found := strings.Cut(a.Resource, "/buckets/"); found {
		return "gs://" + bucket
	}
	_, path, _ := strings.Cut(a.Resource, ".googleapis.com/")
	return path
}

func grant(denied diagnostics.Access, account string) diagnostics.Fix {
	program, role := "gcloud artifacts repositories add-iam-policy-binding", rules.RoleFor(denied.Permission)
	if isBucket(denied) {
		program, role = "gcloud storage buckets add-iam-policy-binding", "roles/storage.objectAdmin" // a launch both writes and reads
	}
	return diagnostics.Fix{
		Text:    "Grant the account " + role + " there.",
		Command: command(program, resourceName(denied), "--member=serviceAccount:"+account, "--role="+role),
	}
}

func (l launchLog) route() suspect {
	const label = "No route to Google"
	if l.ran {
		return suspect{row: verdictRow(false, label, "The launcher pulled its image.")}
	}
	s := googleAccess(l.e, label)
	if line := l.find(pullTimedOut); line != "" && s.row.Status != diagnostics.Confirmed {
		return suspect{row: verdictRow(true, label, line)}
	}
	return s
}

func logged(e diagnostics.Evidence, phrases ...string) bool {
	return slices.ContainsFunc(e.Events, func(event diagnostics.Event) bool {
		serious := event.Severity >= diagnostics.Warning || event.Severity == diagnostics.Unleveled
		return serious && slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(event.Text, phrase) })
	})
}
