package checks

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const changesName = "changes"

var (
	// perRun finds what differs on every run: dates with any time after them, epoch times and generated ids.
	perRun = regexp.MustCompile(`(?i)[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|` +
		`20\d\d([-/_]?(0[1-9]|1[0-2])[-/_]?|/month=\d\d?/day=)[0-3]?\d([T_ /-]?\d[\d:._/-]*)?(Z|[+-]\d\d:?\d\d)?|\b1[6-9]\d{8}(\d{3}){0,3}(\.\d+)?\b`)
	// tuning lists the options of Beam and Dataflow that people choose. The rest are filled in anew for each run.
	tuning = regexp.MustCompile(`^(experiments|dataflowserviceoptions|numberofworkerharnessthreads|autoscalingalgorithm|flexrsgoal|` +
		`(worker)?disktype|dataflowkmskey|savemainsession|picklelibrary|requirementsfile|setupfile)$`)
	perRunName = regexp.MustCompile(`^(job|run|dagrun|execution|request|correlation|trace)(id|name)$`)
)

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
			section.Rows = []diagnostics.Row{notChecked(e, diagnostics.NeedLastGood, "Last good run", "no earlier run of this pipeline is known to have gone well", "")}
			result.Section = section
		}
		return result
	}
	c := compare(e)
	// A tag can move while its name stays the same.
	if good := e.LastGood; good.ImageDigest != "" && good.Job.Environment.Image == e.Image() {
		result.Needs = append(result.Needs, diagnostics.NeedImage)
		c.digest(e)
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
		section.Rows = append(section.Rows, diagnostics.Row{Status: diagnostics.NotChecked, Label: "Not known for this job", Text: strings.Join(c.unknown, ", ")})
	}
	result.Section = section
	return result
}

type comparison struct {
	changed, unread []diagnostics.Row
	same, unknown   []string
}

func compare(e diagnostics.Evidence) *comparison {
	c, good := &comparison{}, e.LastGood.Job
	was, is := good.Environment, e.Job.Environment
	// A job that never launched has only what was passed to it, without defaults.
	launched := e.Job.Type != "" && is.MachineType != ""
	c.field("SDK", sdkOf(good), sdkOf(e.Job))
	image := is.Image
	if named := e.Image(); image == "" && repositoryOf(named) == repositoryOf(was.Image) {
		image = named // the template's image is also the workers'
	}
	c.field("image", was.Image, image)
	c.field("template version", was.TemplateVersion, is.TemplateVersion)
	c.field("machine type", was.MachineType, is.MachineType)
	c.field("service account", was.ServiceAccount, cmp.Or(is.ServiceAccount, e.Launch().Account))
	c.field("network", networkOf(was, good.Type != ""), networkOf(is, launched))
	if good.Region != e.Job.Region {
		c.field("region", good.Region, e.Job.Region)
	}
	if launched && was.MachineType != "" {
		c.setting("external IPs", strconv.FormatBool(!was.PrivateIPs), strconv.FormatBool(!is.PrivateIPs))
		c.setting("Streaming Engine", strconv.FormatBool(was.StreamingEngine), strconv.FormatBool(is.StreamingEngine))
		c.setting("maximum workers", numberOrDefault(was.MaxWorkers), numberOrDefault(is.MaxWorkers))
		c.setting("disk GB", numberOrDefault(was.DiskGB), numberOrDefault(is.DiskGB))
	}
	c.options(e)
	return c
}

// field compares what either run may not have revealed.
func (c *comparison) field(name, was, is string) {
	switch {
	case was == "":
	case is == "":
		c.unknown = append(c.unknown, name)
	// A subnet is given in full or from its region on.
	case was == is || strings.HasSuffix(was, "/"+is) && name == "network" || strings.HasSuffix(is, "/"+was) && name == "network":
		c.same = append(c.same, name)
	default:
		c.setting(name, was, is)
	}
}

func (c *comparison) setting(name, was, is string) {
	if was != is {
		c.changed = append(c.changed, diagnostics.Row{Label: capital(name), Text: brief(was) + " → " + brief(is)})
	}
}

func (c *comparison) digest(e diagnostics.Evidence) {
	const shown = len("sha256:") + 12
	short := func(digest string) string { return digest[:min(len(digest), shown)] }
	switch image := e.Probes.Image; {
	case image == nil:
		c.unread = append(c.unread, notChecked(e, diagnostics.NeedImage, "Image behind the tag", "the registry was not read", ""))
	case image.Missing:
		c.setting("image behind the tag", short(e.LastGood.ImageDigest), "deleted")
	default:
		c.setting("image behind the tag", short(e.LastGood.ImageDigest), short(image.Digest))
	}
}

func (c *comparison) options(e diagnostics.Evidence) {
	good, launched := e.LastGood, e.Job.Type != ""
	if good.Options == nil && good.Job.Parameters == nil {
		return
	}
	if e.Job.Options == nil && e.Job.Parameters == nil {
		c.unknown = append(c.unknown, "options")
		return
	}
	bothTuned := launched && good.Options != nil && e.Job.Options != nil
	was, is := chosen(good.Job, good.Options, bothTuned), chosen(e.Job, e.Job.Options, bothTuned)
	names := maps.Clone(was)
	maps.Copy(names, is)
	before := len(c.changed)
	for _, key := range slices.Sorted(maps.Keys(names)) {
		old, had := was[key]
		now, has := is[key]
		switch label := "option " + names[key].name; {
		case !has && !launched, had == has && !old.differsFrom(now):
		case had == has && old.value == now.value:
			c.changed = append(c.changed, diagnostics.Row{Label: capital(label), Text: "changed (the value is masked)"})
		default:
			c.setting(label, shownOption(old, had), shownOption(now, has))
		}
	}
	if len(c.changed) == before {
		c.same = append(c.same, "options")
	}
}

// An option's value is masked, and its digest is "" if the value was never seen whole.
type option struct{ name, value, digest string }

// differsFrom reports whether the values are known to differ, in more than what differs on every run.
func (o option) differsFrom(other option) bool {
	visiblyDiffers := essence(o.value) != essence(other.value)
	switch {
	case !redact.HasMask(essence(o.value)) && !redact.HasMask(essence(other.value)):
		return visiblyDiffers
	case !redact.SameKey(o.digest, other.digest):
		return false // one value may have been masked in two ways
	}
	// Where a date moved on, the digests differ whether or not the masked part does.
	return o.digest != other.digest && (visiblyDiffers || o.value == other.value)
}

// chosen returns the options that a person set, under names that do not depend on their spelling.
func chosen(job diagnostics.Job, all map[string]string, withTuning bool) map[string]option {
	options := map[string]option{}
	for name, value := range job.Parameters {
		if !perRunName.MatchString(squash(name)) {
			options[squash(name)] = option{name, value, job.Digests[name]}
		}
	}
	for name, value := range all {
		if withTuning && tuning.MatchString(squash(name)) {
			sorted := slices.Compact(slices.Sorted(strings.SplitSeq(value, ",")))
			options[squash(name)] = option{name: name, value: strings.Join(sorted, ",")}
		}
	}
	return options
}

// essence is a value without what differs on every run, and with Python's booleans spelled like the others.
func essence(value string) string {
	if value == "True" || value == "False" {
		return strings.ToLower(value)
	}
	return perRun.ReplaceAllString(strings.ReplaceAll(value, redact.UUIDMask, "#"), "#")
}

func shownOption(o option, set bool) string {
	if !set {
		return "(not set)"
	}
	return cmp.Or(o.value, "(empty)")
}

func sdkOf(job diagnostics.Job) string {
	if job.SDK.Version == "" {
		return ""
	}
	return strings.TrimSpace(string(job.SDK.Language) + " " + job.SDK.Version)
}

func networkOf(env diagnostics.Environment, launched bool) string {
	if _, path, found := strings.Cut(env.Subnetwork, "/compute/v1/"); found {
		return path
	}
	if launched && env.MachineType != "" {
		return cmp.Or(env.Subnetwork, env.Network, "default")
	}
	return cmp.Or(env.Subnetwork, env.Network)
}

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
