package checks

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
)

const changesName = "changes"

func changes() diagnostics.Check {
	return diagnostics.Check{
		Name: changesName,
		Doc:  "Show what differs from the pipeline's last good run.",
		Run:  runChanges,
	}
}

func runChanges(e diagnostics.Evidence) diagnostics.Result {
	asked := e.Asks(changesName)
	if !asked && (e.Job.State != diagnostics.Failed || e.Job.Name == "") {
		return diagnostics.Result{}
	}
	result := diagnostics.Result{Needs: []diagnostics.Need{diagnostics.NeedLastGood}}
	section := &diagnostics.Section{Check: changesName, Title: "Changes"}
	if e.LastGood == nil {
		if asked {
			section.Summary = "There is no good run to compare with."
			const reason = "no earlier run of this pipeline is known to have gone well"
			section.Rows = []diagnostics.Row{notChecked(e, diagnostics.NeedLastGood, "Last good run", reason, "")}
			result.Section = section
		}
		return result
	}
	c := compare(e)
	// A tag can move while its name stays the same.
	if good := e.LastGood; good.ImageDigest != "" && good.Job.Environment.Image == e.Image() {
		result.Needs = append(result.Needs, diagnostics.NeedImage)
		c.compareImageDigests(e)
	}
	when := "the last good run"
	if at := cmp.Or(e.LastGood.Job.Created, e.LastGood.Job.StateChanged); !at.IsZero() {
		when += " (" + at.UTC().Format("2 Jan 15:04 UTC") + ")"
	}
	switch {
	case len(c.changed) > 0:
		section.Summary = plural(len(c.changed), "change") + " since " + when + "."
	case len(c.same) > 0:
		section.Summary = "No change since " + when + " in: " + strings.Join(c.same, ", ") + "."
	case !asked:
		return result
	default:
		section.Summary = "Nothing is known of this job that can be compared with " + when + "."
	}
	limit := mostNamed / 2
	if asked {
		limit = 4 * mostNamed
	}
	section.Rows = slices.Concat(atMost(limit, c.changed), c.unread)
	if len(c.unknown) > 0 {
		section.Rows = append(section.Rows, diagnostics.Row{
			Status: diagnostics.NotChecked,
			Label:  "Not known for this job",
			Text:   strings.Join(c.unknown, ", "),
		})
	}
	result.Section = section
	return result
}

// A comparison groups a job's settings by whether they differ from the last good run's.
type comparison struct {
	changed, unread []diagnostics.Row
	same, unknown   []string
}

// compare compares the job's settings and options with those of e.LastGood, which must not be nil.
func compare(e diagnostics.Evidence) *comparison {
	c, good := &comparison{}, e.LastGood.Job
	was, is := good.Environment, e.Job.Environment
	// A job that never launched has only what was passed to it, without defaults.
	launched := e.Job.Type != "" && is.MachineType != ""
	c.compareIfKnown("SDK", sdkOf(good), sdkOf(e.Job))
	image := is.Image
	if named := e.Image(); image == "" && repositoryOf(named) == repositoryOf(was.Image) {
		image = named // the template's image is also the workers'
	}
	c.compareIfKnown("image", was.Image, image)
	c.compareIfKnown("template version", was.TemplateVersion, is.TemplateVersion)
	c.compareIfKnown("machine type", was.MachineType, is.MachineType)
	c.compareIfKnown("service account", was.ServiceAccount, cmp.Or(is.ServiceAccount, e.Launch().Account))
	c.compareIfKnown("network", networkOf(was, good.Type != ""), networkOf(is, launched))
	if good.Region != e.Job.Region {
		c.compareIfKnown("region", good.Region, e.Job.Region)
	}
	if launched && was.MachineType != "" {
		c.addIfChanged("external IPs", strconv.FormatBool(!was.PrivateIPs), strconv.FormatBool(!is.PrivateIPs))
		c.addIfChanged("Streaming Engine",
			strconv.FormatBool(was.StreamingEngine), strconv.FormatBool(is.StreamingEngine))
		c.addIfChanged("maximum workers", numberOrDefault(was.MaxWorkers), numberOrDefault(is.MaxWorkers))
		c.addIfChanged("disk GB", numberOrDefault(was.DiskGB), numberOrDefault(is.DiskGB))
	}
	c.compareOptions(e)
	return c
}

// compareIfKnown records a setting as changed or the same, or as unknown if this job's value is "".
// It records nothing if the last good run's is "".
func (c *comparison) compareIfKnown(name, was, is string) {
	// A subnet is given in full or from its region on.
	sameSubnet := name == "network" && (strings.HasSuffix(was, "/"+is) || strings.HasSuffix(is, "/"+was))
	switch {
	case was == "":
	case is == "":
		c.unknown = append(c.unknown, name)
	case was == is || sameSubnet:
		c.same = append(c.same, name)
	default:
		c.addIfChanged(name, was, is)
	}
}

func (c *comparison) addIfChanged(name, was, is string) {
	if was != is {
		c.changed = append(c.changed, diagnostics.Row{Label: capitalize(name), Text: brief(was) + " → " + brief(is)})
	}
}

// compareImageDigests records a change if the image's tag points at another image than in the last good run, or at
// none.
func (c *comparison) compareImageDigests(e diagnostics.Evidence) {
	const shown = len("sha256:") + 12
	short := func(digest string) string { return digest[:min(len(digest), shown)] }
	switch image := e.Probes.Image; {
	case image == nil:
		c.unread = append(c.unread,
			notChecked(e, diagnostics.NeedImage, "Image behind the tag", "the registry was not read", ""))
	case image.Missing:
		c.addIfChanged("image behind the tag", short(e.LastGood.ImageDigest), "deleted")
	default:
		c.addIfChanged("image behind the tag", short(e.LastGood.ImageDigest), short(image.Digest))
	}
}

func sdkOf(job diagnostics.Job) string {
	if job.SDK.Version == "" {
		return ""
	}
	return strings.TrimSpace(string(job.SDK.Language) + " " + job.SDK.Version)
}

// networkOf returns the job's subnet, or else its network.
// With neither, it is "default" for a job that launched and "" for any other.
func networkOf(env diagnostics.Environment, launched bool) string {
	if _, path, found := strings.Cut(env.Subnetwork, "/compute/v1/"); found {
		return path
	}
	if launched && env.MachineType != "" {
		return cmp.Or(env.Subnetwork, env.Network, "default")
	}
	return cmp.Or(env.Subnetwork, env.Network)
}

// repositoryOf returns an image's name without its tag and digest.
func repositoryOf(image string) string {
	name, _, _ := strings.Cut(image, "@")
	if colon := strings.LastIndex(name, ":"); colon > strings.LastIndex(name, "/") {
		return name[:colon]
	}
	return name
}

func numberOrDefault(n int) string {
	if n == 0 {
		return "default"
	}
	return strconv.Itoa(n)
}
