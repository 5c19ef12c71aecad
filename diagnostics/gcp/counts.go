package gcp

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

const (
	// baselineWindow is how far before a window a counter's earlier value is looked for.
	baselineWindow = 30 * time.Minute
	// maxOneOf is the most names that Monitoring's one_of takes.
	maxOneOf = 100
)

// A Count is how much a counter, or a step's output, grew in one job during a window.
type Count struct {
	// Job has its project, region, id and name.
	Job diagnostics.Job
	// Name is the counter's or the step's.
	Name  string
	Added float64
	// Total is a counter's latest value, which covers the whole job. For a step it equals Added.
	Total float64
}

// Counters returns the named user counters of all of a project's jobs between since and until, in one call.
// A counter that several steps keep is summed. A job that reported nothing in the window is left out.
func (c *Client) Counters(
	ctx context.Context, project string, names []string, since, until time.Time,
) ([]Count, error) {
	query := seriesQuery{metric: diagnostics.MetricUserCounter, window: until.Sub(since) + baselineWindow}
	return c.sumByJob(ctx, project, query, until, "metric_name", names, func(points []diagnostics.Point) (Count, bool) {
		var baseline float64
		for _, point := range points {
			if !point.At.After(since) {
				baseline = point.Value
			}
		}
		latest := points[len(points)-1]
		return Count{Added: latest.Value - baseline, Total: latest.Value}, latest.At.After(since)
	})
}

// Outputs returns how many elements the named steps of all of a project's jobs produced between since and until,
// in one call. A step's name is the full one, such as "Parse/ParMultiDo(Parse)", and its outputs are summed.
func (c *Client) Outputs(ctx context.Context, project string, steps []string, since, until time.Time) ([]Count, error) {
	query := seriesQuery{metric: diagnostics.MetricProduced, window: until.Sub(since)}
	return c.sumByJob(ctx, project, query, until, "ptransform", steps, func(points []diagnostics.Point) (Count, bool) {
		var sum float64
		for _, point := range points {
			sum += point.Value
		}
		return Count{Added: sum, Total: sum}, true
	})
}

// sumByJob reads the series whose label has one of the names, measures each, and adds them up by job and name.
func (c *Client) sumByJob(
	ctx context.Context, project string, query seriesQuery, until time.Time,
	label string, names []string, measure func([]diagnostics.Point) (count Count, inWindow bool),
) ([]Count, error) {
	if names = slices.Compact(slices.Sorted(slices.Values(names))); len(names) == 0 {
		return nil, nil
	}
	if len(names) <= maxOneOf {
		query.filter = oneOf("metric.labels."+label, names)
	}
	all, err := c.listSeries(ctx, project, query, until)
	if err != nil {
		return nil, fmt.Errorf("reading %s in %s: %w", query.metric, project, err)
	}
	sums := map[[2]string]Count{}
	for _, series := range all {
		jobID, name := series.Labels[labelJobID], series.Labels[label]
		if _, isNamed := slices.BinarySearch(names, name); !isNamed || len(series.Points) == 0 {
			continue
		}
		if count, inWindow := measure(series.Points); inWindow {
			key := [2]string{jobID, name}
			ref := diagnostics.JobRef{Project: project, Region: series.Labels["region"], ID: jobID}
			sums[key] = Count{
				Job: diagnostics.Job{JobRef: ref, Name: series.Labels["job_name"]}, Name: name,
				Added: sums[key].Added + count.Added, Total: sums[key].Total + count.Total,
			}
		}
	}
	return sorting.Sorted(maps.Values(sums), func(a, b Count) int {
		return cmp.Or(cmp.Compare(a.Job.ID, b.Job.ID), cmp.Compare(a.Name, b.Name))
	}), nil
}

func oneOf(field string, values []string) string {
	quoted := make([]string, len(values))
	for i, value := range values {
		quoted[i] = strconv.Quote(value)
	}
	return field + " = one_of(" + strings.Join(quoted, ", ") + ")"
}
