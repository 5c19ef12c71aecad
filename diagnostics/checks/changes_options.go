package checks

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

var (
	// perRun finds what differs on every run: dates with any time after them, epoch times and generated ids.
	perRun = lazyregexp.New(`(?i)[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}|` +
		`20\d\d([-/_]?(0[1-9]|1[0-2])[-/_]?|/month=\d\d?/day=)[0-3]?\d([T_ /-]?\d[\d:._/-]*)?(Z|[+-]\d\d:?\d\d)?|` +
		`\b1[6-9]\d{8}(\d{3}){0,3}(\.\d+)?\b`)
	// tuning lists the options of Beam and Dataflow that people choose. The rest are filled in anew for each run.
	tuning = lazyregexp.New(
		`^(experiments|dataflowserviceoptions|numberofworkerharnessthreads|autoscalingalgorithm|flexrsgoal|` +
			`(worker)?disktype|dataflowkmskey|savemainsession|picklelibrary|requirementsfile|setupfile)$`,
	)
	perRunName = lazyregexp.New(`^(job|run|dagrun|execution|request|correlation|trace)(id|name)$`)
)

// compareOptions records how the options that a person set differ from the last good run's.
func (c *comparison) compareOptions(e diagnostics.Evidence) {
	good, launched := e.LastGood, e.Job.Type != ""
	if good.Options == nil && good.Job.Parameters == nil {
		return
	}
	if e.Job.Options == nil && e.Job.Parameters == nil {
		c.unknown = append(c.unknown, "options")
		return
	}
	goodJob := good.Job
	// A run without digests was stored by a version that knew fewer of Beam's options, and no classic template's.
	if goodJob.Digests == nil && e.Job.Digests != nil {
		goodJob.Parameters = parametersLike(e.Job, *good)
		if len(goodJob.Parameters) == 0 && len(e.Job.Parameters) > 0 {
			c.unread = append(c.unread, uncheckedRow("Options", "the last good run's were not recorded"))
			c.unread = append(c.unread, optionRows(e.Job)...)
			return
		}
	}
	bothTuned := launched && good.Options != nil && e.Job.Options != nil
	was, is := chosenOptions(goodJob, good.Options, bothTuned), chosenOptions(e.Job, e.Job.Options, bothTuned)
	names := maps.Clone(was)
	maps.Copy(names, is)
	before := len(c.changed)
	for _, key := range slices.Sorted(maps.Keys(names)) {
		old, had := was[key]
		now, has := is[key]
		notRevealed := !has && !launched // a job that never launched shows only some of its options
		switch label := "option " + names[key].name; {
		case notRevealed, had == has && !old.differsFrom(now):
		case had == has && old.value == now.value:
			c.changed = append(c.changed,
				diagnostics.Row{Label: capitalize(label), Text: "changed (the value is masked)"})
		default:
			c.addIfChanged(label, shownOption(old, had), shownOption(now, has))
		}
	}
	if len(c.changed) == before {
		c.same = append(c.same, "options")
	}
}

// parametersLike returns the parameters (the pipeline's own options) of a run that an older version stored.
// The later job decides which options count as parameters.
func parametersLike(job diagnostics.Job, run diagnostics.Run) map[string]string {
	parameters := map[string]string{}
	for name, value := range run.Job.Parameters {
		_, isSet := job.Options[name]
		if _, isOwn := job.Parameters[name]; isOwn || !isSet {
			parameters[name] = value
		}
	}
	for name := range job.Parameters {
		if value, wasSet := run.Options[name]; wasSet {
			parameters[name] = value
		}
	}
	return parameters
}

// An option's value is masked, and its digest is "" if the value was never seen whole.
type option struct{ name, value, digest string }

// differsFrom reports whether the values are known to differ, in more than what differs on every run.
func (o option) differsFrom(other option) bool {
	visiblyDiffers := stablePart(o.value) != stablePart(other.value)
	switch {
	case !redact.HasMask(stablePart(o.value)) && !redact.HasMask(stablePart(other.value)):
		return visiblyDiffers
	case !redact.SameKey(o.digest, other.digest):
		return false // one value may have been masked in two ways
	}
	// Where a date moved on, the digests differ whether or not the masked part does.
	return o.digest != other.digest && (visiblyDiffers || o.value == other.value)
}

// chosenOptions returns the job's parameters, without per-run ids, and if withTuning the tuning options among all.
// The keys are foldName's.
func chosenOptions(job diagnostics.Job, all map[string]string, withTuning bool) map[string]option {
	options := map[string]option{}
	for name, value := range job.Parameters {
		if !perRunName.MatchString(foldName(name)) {
			options[foldName(name)] = option{name, value, job.Digests[name]}
		}
	}
	for name, value := range all {
		if withTuning && tuning.MatchString(foldName(name)) {
			sorted := slices.Compact(slices.Sorted(strings.SplitSeq(value, ",")))
			options[foldName(name)] = option{name: name, value: strings.Join(sorted, ",")}
		}
	}
	return options
}

// stablePart is a value without what differs on every run, and with Python's booleans spelled like the others.
func stablePart(value string) string {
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
