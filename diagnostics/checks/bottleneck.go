package checks

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

const smallerState = "Keep less state for each key, and read and write it less often."

// A bottleneck is a stage that Dataflow itself has flagged, with its labels as received.
type bottleneck struct{ stage, kind, cause string }

// bottlenecks returns the stages that Dataflow flags now, stuck ones first, without those that are catching up.
func (m measurements) bottlenecks() []bottleneck {
	var flagged []bottleneck
	for _, s := range m.series[diagnostics.MetricBottleneck] {
		b := bottleneck{
			stage: s.Labels[diagnostics.LabelStage],
			kind:  s.Labels[diagnostics.LabelBottleneckKind],
			cause: s.Labels[diagnostics.LabelLikelyCause],
		}
		tail := latest(s.Points, m.now)
		isFlagged := len(tail) > 0 && tail[len(tail)-1].Value > 0
		if isFlagged && !strings.Contains(foldName(b.kind), "catching") {
			flagged = append(flagged, b)
		}
	}
	stuck := func(b bottleneck) int { return strings.Count(foldName(b.kind), "stuck") }
	sorting.Sort(flagged, func(a, b bottleneck) int {
		return cmp.Or(cmp.Compare(stuck(b), stuck(a)), cmp.Compare(a.stage, b.stage), cmp.Compare(a.cause, b.cause))
	})
	return flagged
}

// bottleneckFactor is confirmed if Dataflow flags a stage.
// It has a category and a fix only if the cause that Dataflow gives is one of bottleneckCauses.
func (m measurements) bottleneckFactor(e diagnostics.Evidence) factor {
	const label = "Bottleneck"
	flagged := m.bottlenecks()
	if len(flagged) == 0 {
		if _, reported := m.presentValue(diagnostics.MetricBottleneck); !reported {
			return unmeasuredFactor(e, label)
		}
		return factor{row: verdictRow(false, label, "Dataflow flags no stage.")}
	}
	b := flagged[0]
	text := fmt.Sprintf("Dataflow flags %s as %s. Likely cause: %s.",
		stageName(m.job, b.stage), cmp.Or(b.kind, "a bottleneck"), cmp.Or(b.cause, "none given"))
	f := factor{row: verdictRow(true, label, text), titleEnd: "Dataflow blaming " + cmp.Or(b.cause, "one stage")}
	for _, known := range bottleneckCauses {
		if regexp.MustCompile(known.words).MatchString(foldName(b.cause)) {
			f.category, f.fixes = known.category, []diagnostics.Fix{{Text: known.fix}}
			break
		}
	}
	return f
}

// A bottleneckCause is recognised by its words, because Google documents the causes but not how the label spells them.
type bottleneckCause struct {
	words    string
	category diagnostics.Category
	fix      string
}

// bottleneckCauses are tried in order.
var bottleneckCauses = []bottleneckCause{
	{"permission|denied", diagnostics.Permission,
		"Grant the worker account roles/bigquery.dataEditor on the destination."},
	{"exhausted|quota", diagnostics.Quota,
		"Find the sink's quota that is used up with the quota check, then raise it or write more slowly."},
	{
		"bigquery",
		diagnostics.Data,
		"Read the status code of the failing BigQuery writes in the worker logs, " +
			"and compare the rows with the table's schema.",
	},
	{"commit", diagnostics.SizeLimit,
		"Emit and store less for one key at a time: split large elements, or pass a reference to them."},
	{"kafka.*state", diagnostics.SlowStep,
		"Persist less when redistributing Kafka records: use withOffsetDeduplication, or withAllowDuplicates."},
	{"kafka", diagnostics.Parallelism,
		"Add partitions to the Kafka topic, or read with withRedistribute and withRedistributeNumKeys."},
	{"state", diagnostics.SlowStep, smallerState},
	{"hotkey|unbalanced|outlier", diagnostics.HotKey,
		"Spread the busiest keys: add a random suffix and merge afterwards."},
	{"pubsub.*parallel", diagnostics.Parallelism,
		"Start a new job with a higher num_pubsub_keys service option. An update cannot change it."},
	{"pubsub.*pull", diagnostics.NotFound,
		"Check that the subscription and its topic still exist, and that the worker account may pull."},
	{"pubsub", diagnostics.Quota,
		"Look for an exceeded Pub/Sub quota with the quota check."},
	{"parallel", diagnostics.Parallelism,
		"Split the source further, or redistribute straight after it."},
	{"upscal", diagnostics.Parallelism,
		"Wait for the workers that are being added. If this recurs, lower the worker utilization hint."},
	{"cpu", diagnostics.Parallelism,
		"Raise the maximum number of workers, or cut the CPU that the step uses."},
	{"queue", diagnostics.Parallelism,
		"Add workers or threads, or use fewer keys."},
	{"communicat", diagnostics.WorkerCrash,
		"Check that the job's VMs exist and can be reached."},
	{"transient|backend", diagnostics.Service,
		"Wait, and contact Google Cloud support if it lasts: the fault is in Streaming Engine."},
	{
		"long|processing",
		diagnostics.SlowStep,
		"Read the stacks that workers log after five minutes in one operation, " +
			"then speed that code up or give it a timeout.",
	},
}
