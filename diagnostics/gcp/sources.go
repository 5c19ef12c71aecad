package gcp

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

var (
	subscriptionName = lazyregexp.New(`^projects/([\w.:-]+)/subscriptions/([A-Za-z][\w.~+%-]*)$`)
	// temporarySubscription is made for one job that reads a topic, and so says nothing of the job's successor.
	temporarySubscription = lazyregexp.New(`\.subscription-+\d+$|_beam_-?\d+$`)
	// sourceOption matches the plainName of an option that names what is read, unless sinkOption does too.
	sourceOption = lazyregexp.New(`(?:subscriptions?|topics?|changestream(?:name|id)?)(?:name|id|path)?$|` +
		`^(?:input|source)(?:file)?(?:pattern|path|s)?$`)
	sinkOption = lazyregexp.New(`^out|output|sink|dest|target|write|publish|dead|dlq|error|fail|invalid|result`)
)

// sourcesOf lists what a job reads if it may be a stream, sorted. Dataflow often describes none of it,
// so the pipeline's own options count too.
func sourcesOf(job diagnostics.Job, metadata dataflow.JobMetadata) []string {
	if job.Type == diagnostics.Batch {
		return nil
	}
	var sources []string
	for _, detail := range metadata.PubSubDetails {
		switch {
		case detail.Subscription == "": // a topic alone may be one that is written
		case temporarySubscription.MatchString(detail.Subscription):
			sources = append(sources, detail.Topic)
		default:
			sources = append(sources, detail.Subscription)
		}
	}
	for name, value := range job.Parameters {
		sources = append(sources, sourcesIn(name, value, job.Digests[name])...)
	}
	slices.Sort(sources)
	return slices.DeleteFunc(slices.Compact(sources), func(source string) bool { return source == "" })
}

// sourcesIn returns the sources that one option names. If it is masked, its digest stands for them,
// or else two streams would seem to read the same.
func sourcesIn(name, value, digest string) (sources []string) {
	namesSource := sourceOption.MatchString(plainName(name)) && !sinkOption.MatchString(plainName(name))
	if redact.HasMask(value) && (namesSource || strings.Contains(value, "/subscriptions/")) {
		return []string{digest}
	}
	for item := range strings.SplitSeq(value, ",") {
		if item = strings.TrimSpace(item); namesSource || subscriptionName.MatchString(item) {
			sources = append(sources, item)
		}
	}
	return sources
}

// pubsubDetailsTo describes the subscriptions among a job's sources.
func pubsubDetailsTo(sources []string) (details []dataflow.PubSubDetails) {
	for _, source := range sources {
		if subscriptionName.MatchString(source) {
			details = append(details, dataflow.PubSubDetails{Subscription: source})
		}
	}
	return details
}
