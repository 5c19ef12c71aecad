package incident

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Label names the run as text, such as "run_date=2027-03-22 shard=eu". It is "" if nothing tells the run apart.
func (r Run) Label() string {
	const mostOptions, longestValue = 3, 48
	var words []string
	for _, key := range r.NamedBy {
		option, has := r.Options[key]
		value := []rune(option.Text)
		if len(value) > longestValue { // paths differ at their ends
			value = append([]rune("…"), value[len(value)-longestValue:]...)
		}
		if has && len(words) < mostOptions {
			words = append(words, option.Name+"="+string(value))
		}
	}
	label := strings.Join(words, " ")
	if r.Period != "" && !strings.Contains(label, r.Period) {
		return strings.TrimSpace(r.Period + " " + label)
	}
	return label
}

// namingKeys returns the fewest options that name some runs of a pipeline: those that name any of them already,
// a date if nothing else gives one, and then each that still tells two of them apart. Short values come first.
func namingKeys(runs []Run) (keys []string) {
	example := map[string]Option{}
	for _, run := range runs {
		maps.Copy(example, run.Options)
		for _, key := range run.NamedBy {
			if !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	candidates := slices.SortedFunc(maps.Keys(example), func(a, b string) int {
		datedFirst := cmp.Compare(len(example[b].date()), len(example[a].date()))
		return cmp.Or(datedFirst, cmp.Compare(len(example[a].Text), len(example[b].Text)), cmp.Compare(a, b))
	})
	for i, key := range candidates {
		nothingNamesRuns := len(keys) == 0 && runs[0].Period == ""
		suppliesDate := i == 0 && nothingNamesRuns && example[key].date() != ""
		if !slices.Contains(keys, key) && (suppliesDate || tellsApart(runs, keys, key)) {
			keys = append(keys, key)
		}
	}
	return keys
}

// tellsApart reports whether an option differs between two runs that agree in their period and in some keys.
func tellsApart(runs []Run, keys []string, key string) bool {
	seen := map[string]string{}
	for _, run := range runs {
		option, has := run.Options[key]
		if !has && run.Partial {
			continue
		}
		parts := []string{run.Period}
		for _, known := range keys {
			parts = append(parts, run.Options[known].Text)
		}
		group := strings.Join(parts, "\x00")
		if other, found := seen[group]; found && other != option.Text {
			return true
		}
		seen[group] = option.Text
	}
	return false
}

// Name returns the run with NamedBy set: to the policy's options, or else to what tells it from the earlier runs.
func (p RerunPolicy) Name(run Run) Run {
	run.NamedBy = p.policyKeysAmong(slices.Sorted(maps.Keys(run.Options)))
	if len(run.NamedBy) > 0 {
		return run
	}
	runs := []Run{run}
	for _, good := range p.Earlier {
		runs = append(runs, good.Run)
	}
	run.NamedBy = namingKeys(runs)
	return run
}

// Labels names each occurrence's run by what tells it from the others of its pipeline. A label may be "".
func Labels(all []Occurrence) []string {
	runs, keys := map[string][]Run{}, map[string][]string{}
	for _, o := range all {
		runs[o.Pipeline] = append(runs[o.Pipeline], o.Run)
	}
	for pipeline := range runs {
		keys[pipeline] = namingKeys(runs[pipeline])
	}
	labels := make([]string, len(all))
	for i, o := range all {
		o.Run.NamedBy = keys[o.Pipeline]
		labels[i] = o.Run.Label()
	}
	return labels
}

// PendingLabels returns the different labels of the runs that are pending, sorted.
func PendingLabels(all []Occurrence) (labels []string) {
	for i, label := range Labels(all) {
		if label != "" && all[i].Pending() && !all[i].Ongoing() {
			labels = append(labels, label)
		}
	}
	slices.Sort(labels)
	return slices.Compact(labels)
}
