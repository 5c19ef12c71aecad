package fakegoogle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cloud.google.com/go/monitoring/apiv3/v2/monitoringpb"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A seriesFilter has the values that each field may have.
type seriesFilter map[string][]string

const quotedPattern = `"(?:[^"\\]|\\.)*"`

var (
	quotedValue = lazyregexp.New(quotedPattern)
	seriesTerm  = lazyregexp.New(
		`^(metric\.type|(?:metric\.labels|resource\.labels|metadata\.user_labels)\.\w+) = ` +
			`(` + quotedPattern + `|one_of\((?:` + quotedPattern + `(?:, )?){1,100}\))(?: AND |$)`)
)

// parseSeriesFilter takes equalities joined by AND, and refuses anything else.
func parseSeriesFilter(text string) (seriesFilter, error) {
	filter := seriesFilter{}
	for text != "" {
		term := seriesTerm.FindStringSubmatch(text)
		if term == nil {
			return nil, fmt.Errorf("cannot parse %q", text)
		}
		for _, quoted := range quotedValue.FindAllString(term[2], -1) {
			value, err := strconv.Unquote(quoted)
			if err != nil {
				return nil, fmt.Errorf("cannot parse %s: %w", quoted, err)
			}
			filter[term[1]] = append(filter[term[1]], value)
		}
		text = text[len(term[0]):]
	}
	return filter, nil
}

// jobID is that of the one job that the filter selects, or "".
func (f seriesFilter) jobID() string {
	ids := slices.Concat(f["metric.labels.job_id"], f["resource.labels.job_id"], f[metadataJobID])
	if len(ids) != 1 {
		return ""
	}
	return ids[0]
}

const metadataJobID = "metadata.user_labels.dataflow_job_id"

func (f seriesFilter) matches(series *monitoringpb.TimeSeries) bool {
	labels := map[string]map[string]string{
		"metric":               {"type": series.GetMetric().GetType()},
		"metric.labels":        series.GetMetric().GetLabels(),
		"resource.labels":      series.GetResource().GetLabels(),
		"metadata.user_labels": series.GetMetadata().GetUserLabels(),
	}
	for field, values := range f {
		dot := strings.LastIndex(field, ".")
		group, key := field[:dot], field[dot+1:]
		if !slices.Contains(values, labels[group][key]) {
			return false
		}
	}
	return true
}
