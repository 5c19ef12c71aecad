package gcp

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"cloud.google.com/go/monitoring/apiv3/v2/monitoringpb"
	"google.golang.org/genproto/googleapis/api/metric"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// SeriesFrom converts Monitoring's time series. A series gets its resource's labels as well as its metric's.
func SeriesFrom(all []*monitoringpb.TimeSeries, redactor *redact.Redactor) []diagnostics.Series {
	var converted []diagnostics.Series
	for _, from := range all {
		to := diagnostics.Series{Metric: from.GetMetric().GetType(), Labels: map[string]string{}}
		maps.Copy(to.Labels, from.GetResource().GetLabels())
		for name, value := range from.GetMetric().GetLabels() { // some are the names of steps
			to.Labels[name] = redactor.Name(value)
		}
		for _, point := range slices.Backward(from.GetPoints()) {
			if value, known := valueOf(point.GetValue()); known && !math.IsNaN(value) && !math.IsInf(value, 0) {
				to.Points = append(to.Points, diagnostics.Point{
					At: point.GetInterval().GetEndTime().AsTime(), Value: value,
				})
			}
		}
		sorting.Sort(to.Points, func(a, b diagnostics.Point) int { return a.At.Compare(b.At) })
		converted = append(converted, to)
	}
	return converted
}

// valueOf returns a sample as a number: a boolean as 0 or 1, and a distribution as its mean.
// It reports false for an empty distribution and for any other type.
func valueOf(value *monitoringpb.TypedValue) (float64, bool) {
	switch value := value.GetValue().(type) {
	case *monitoringpb.TypedValue_Int64Value:
		return float64(value.Int64Value), true
	case *monitoringpb.TypedValue_DoubleValue:
		return value.DoubleValue, true
	case *monitoringpb.TypedValue_DistributionValue:
		return value.DistributionValue.GetMean(), value.DistributionValue.GetCount() > 0
	case *monitoringpb.TypedValue_BoolValue:
		if value.BoolValue {
			return 1, true
		}
		return 0, true
	}
	return 0, false
}

// SeriesTo is the inverse of SeriesFrom. It writes every series as a gauge of doubles, newest point first.
func SeriesTo(all []diagnostics.Series) []*monitoringpb.TimeSeries {
	var converted []*monitoringpb.TimeSeries
	for _, from := range all {
		to := &monitoringpb.TimeSeries{
			Metric:     &metric.Metric{Type: from.Metric, Labels: from.Labels},
			MetricKind: metric.MetricDescriptor_GAUGE, ValueType: metric.MetricDescriptor_DOUBLE,
		}
		for _, point := range slices.Backward(from.Points) {
			to.Points = append(to.Points, &monitoringpb.Point{
				Interval: &monitoringpb.TimeInterval{EndTime: timestamppb.New(point.At)},
				Value: &monitoringpb.TypedValue{
					Value: &monitoringpb.TypedValue_DoubleValue{DoubleValue: point.Value},
				},
			})
		}
		converted = append(converted, to)
	}
	return converted
}

const (
	elementCount  = "ElementCount"
	collectionKey = "output_user_name"
	userOrigin    = "user"
)

// CountsFrom reads the element counts and the user's own counters among a job's metrics.
func CountsFrom(from *dataflow.JobMetrics, redactor *redact.Redactor) diagnostics.Metrics {
	var to diagnostics.Metrics
	counters := map[diagnostics.Counter]float64{}
	for _, update := range from.Metrics {
		value, err := strconv.ParseFloat(string(update.Scalar), 64)
		// Most are listed twice, committed and tentative.
		// The tentative value includes the other, so they are not added.
		switch name := update.Name; {
		case err != nil: // not a count
		case name.Origin == userOrigin:
			key := diagnostics.Counter{Step: redactor.Name(name.Context["step"]), Name: redactor.Name(name.Name)}
			if earlier, seen := counters[key]; !seen || name.Context["tentative"] == "true" || earlier == 0 {
				counters[key] = value
			}
		case name.Name == elementCount && name.Context[collectionKey] != "":
			if to.Elements == nil {
				to.Elements = map[string]int64{}
			}
			collection := redactor.Name(name.Context[collectionKey])
			to.Elements[collection] = max(to.Elements[collection], int64(math.Ceil(value)))
		}
	}
	for counter, value := range counters {
		counter.Value = value
		to.Counters = append(to.Counters, counter)
	}
	sorting.Sort(to.Counters, func(a, b diagnostics.Counter) int {
		return cmp.Or(cmp.Compare(a.Step, b.Step), cmp.Compare(a.Name, b.Name))
	})
	return to
}

// CountsTo is the inverse of CountsFrom.
func CountsTo(from diagnostics.Metrics) *dataflow.JobMetrics {
	to := &dataflow.JobMetrics{}
	add := func(origin, name string, context map[string]string, value float64) {
		to.Metrics = append(to.Metrics, dataflow.MetricUpdate{
			Name:   dataflow.MetricStructuredName{Origin: origin, Name: name, Context: context},
			Scalar: strconv.AppendFloat(nil, value, 'f', -1, 64),
		})
	}
	for _, collection := range slices.Sorted(maps.Keys(from.Elements)) {
		add("dataflow/v1b3", elementCount, map[string]string{collectionKey: collection},
			float64(from.Elements[collection]))
	}
	for _, counter := range from.Counters {
		add(userOrigin, counter.Name, map[string]string{"step": counter.Step}, counter.Value)
	}
	return to
}
