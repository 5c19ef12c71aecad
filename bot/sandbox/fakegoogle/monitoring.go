package fakegoogle

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"cloud.google.com/go/monitoring/apiv3/v2/monitoringpb"
	"google.golang.org/genproto/googleapis/api/distribution"
	"google.golang.org/genproto/googleapis/api/metric"
	"google.golang.org/genproto/googleapis/api/monitoredres"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

// The APIs that the deeper checks read.
const (
	Monitoring API = "monitoring"
	Compute    API = "compute"
	Registry   API = "registry"
	IAM        API = "iam"
)

const (
	// SampleDelay is how long a sample stays invisible.
	SampleDelay = 3 * time.Minute
	// pointsPage is the size of a page, which may end in the middle of a series.
	pointsPage    = 20_000
	quotaExceeded = "serviceruntime.googleapis.com/quota/exceeded"
)

// sharedResources is what Google holds that belongs to no one job.
type sharedResources struct {
	images   map[string]Image
	networks []Network
	quotas   map[string][]diagnostics.ComputeQuota
	exceeded map[string][]diagnostics.ExceededQuota
	access   map[string]AccessState

	subscriptions  map[string]Subscription
	removedMetrics []string
}

// serveProbes sets up the shared resources, and adds the APIs that metric checks and probes read.
func (s *Server) serveProbes() {
	s.shared = sharedResources{
		images: map[string]Image{}, quotas: map[string][]diagnostics.ComputeQuota{},
		exceeded: map[string][]diagnostics.ExceededQuota{}, access: map[string]AccessState{},
		subscriptions: map[string]Subscription{},
	}
	monitoringpb.RegisterMetricServiceServer(s.rpc, monitoringService{server: s})
	s.handleJob("jobs.getMetrics", "/metrics", getMetrics)
	s.handleJob("jobs.getExecutionDetails", "/executionDetails", getExecutionDetails)
	s.handle(Registry, "get", "GET /v2/{path...}", s.serveRegistry)
	s.handle(IAM, "iam.troubleshoot", "POST /v3/iam:troubleshoot", s.troubleshoot)
	s.handle(PubSub, "subscriptions.get", "GET /v1/projects/{project}/subscriptions/{id}", s.getSubscription)
	s.serveCompute()
}

// ExceedQuota records that a project ran into an API's quota.
func (s *Server) ExceedQuota(project string, quota diagnostics.ExceededQuota) {
	s.locked(func() { s.shared.exceeded[project] = append(s.shared.exceeded[project], quota) })
}

type monitoringService struct {
	monitoringpb.UnimplementedMetricServiceServer
	server *Server
}

// checkAggregation returns an error for any aggregation but each minute's mean, which equals the raw samples here.
// No aggregation is allowed too, unless the filter uses metadata.
func checkAggregation(aggregation *monitoringpb.Aggregation, filter seriesFilter) error {
	isMinuteMean := aggregation.GetPerSeriesAligner() == monitoringpb.Aggregation_ALIGN_MEAN &&
		aggregation.GetAlignmentPeriod().AsDuration() == time.Minute &&
		aggregation.GetCrossSeriesReducer() == monitoringpb.Aggregation_REDUCE_NONE
	switch {
	case aggregation == nil && filter[metadataJobID] != nil:
		return errors.New("a filter on metadata needs an aligned series")
	case aggregation != nil && !isMinuteMean:
		return errors.New("the stand-in aligns only by each minute's mean")
	}
	return nil
}

// ListTimeSeries serves the samples of one metric.
func (m monitoringService) ListTimeSeries(
	_ context.Context, r *monitoringpb.ListTimeSeriesRequest,
) (*monitoringpb.ListTimeSeriesResponse, error) {
	filter, err := parseSeriesFilter(r.GetFilter())
	if err = cmp.Or(err, checkAggregation(r.GetAggregation(), filter)); err != nil {
		return nil, status.Error(codes.InvalidArgument, err.Error())
	}
	start, end := r.GetInterval().GetStartTime().AsTime(), r.GetInterval().GetEndTime().AsTime()
	if len(filter["metric.type"]) != 1 || !strings.HasPrefix(r.GetName(), "projects/") || !start.Before(end) {
		return nil, status.Error(codes.InvalidArgument, "want a project, one metric type and an interval")
	}
	if m.server.lacksMetric(filter["metric.type"][0]) {
		return nil, status.Error(codes.NotFound, "Cannot find metric(s) that match type = "+filter["metric.type"][0])
	}
	if visible := m.server.clock.Now().Add(-SampleDelay); end.After(visible) {
		end = visible
	}
	type sample struct {
		series *monitoringpb.TimeSeries
		point  *monitoringpb.Point
	}
	var samples []sample
	for _, series := range m.server.seriesOf(projectOf(r.GetName()), filter, start, end) {
		for _, point := range series.GetPoints() {
			if at := point.GetInterval().GetEndTime().AsTime(); at.After(start) && !at.After(end) {
				samples = append(samples, sample{series, point})
			}
		}
		series.Points = nil
	}
	samples, next, ok := page(samples, r.GetPageToken(), pointsPage)
	if !ok {
		return nil, status.Error(codes.InvalidArgument, "invalid page token")
	}
	answer := &monitoringpb.ListTimeSeriesResponse{NextPageToken: next}
	for _, s := range samples {
		if len(s.series.Points) == 0 {
			answer.TimeSeries = append(answer.TimeSeries, s.series)
		}
		s.series.Points = append(s.series.Points, s.point)
	}
	if r.GetView() == monitoringpb.ListTimeSeriesRequest_HEADERS {
		for _, series := range answer.TimeSeries {
			series.Points = nil
		}
	}
	return answer, nil
}

// RemoveMetric makes Monitoring answer that it knows no such metric, as it does for one that a project never wrote.
func (s *Server) RemoveMetric(metric string) {
	s.locked(func() { s.shared.removedMetrics = append(s.shared.removedMetrics, metric) })
}

func (s *Server) lacksMetric(metric string) (lacks bool) {
	s.locked(func() { lacks = slices.Contains(s.shared.removedMetrics, metric) })
	return lacks
}

// seriesOf returns a project's series that match the filter. Their points may lie outside start and end.
func (s *Server) seriesOf(
	project string, filter seriesFilter, start, end time.Time,
) (found []*monitoringpb.TimeSeries) {
	name, onlyJob := filter["metric.type"][0], filter.jobID()
	keep := func(series diagnostics.Series, job diagnostics.Job) {
		if series.Metric != name {
			return
		}
		if wire := toTimeSeries(series, project, job); filter.matches(wire) {
			found = append(found, wire)
		}
	}
	for _, job := range s.jobsOf(project) {
		if onlyJob == "" || onlyJob == job.ID {
			madeUp := job.Workload.metric(name, job.Job.Job, start, end)
			for _, series := range slices.Concat(job.Metrics.Series, madeUp, job.pullSeries(end)) {
				keep(series, job.Job.Job)
			}
		}
	}
	s.locked(func() {
		for _, quota := range s.shared.exceeded[project] {
			labels := map[string]string{"service": quota.Service, "quota_metric": quota.Metric}
			points := []diagnostics.Point{{At: quota.Last, Value: 1}}
			keep(diagnostics.Series{Metric: quotaExceeded, Labels: labels, Points: points}, diagnostics.Job{})
		}
		for _, subscription := range s.shared.subscriptions {
			if projectOf(subscription.Name) == project {
				keep(subscription.oldestAgeSeries(end), diagnostics.Job{})
			}
		}
	})
	return found
}

// toTimeSeries converts a series to Monitoring's form, with the resource, labels and value type that its metric has.
func toTimeSeries(series diagnostics.Series, project string, job diagnostics.Job) *monitoringpb.TimeSeries {
	jobID := job.ID
	metricLabels, resourceLabels := map[string]string{}, map[string]string{"project_id": project}
	maps.Copy(metricLabels, series.Labels)
	series.Labels = metricLabels
	wire := gcp.SeriesTo([]diagnostics.Series{series})[0]
	wire.Resource = &monitoredres.MonitoredResource{Type: "dataflow_job", Labels: resourceLabels}
	switch series.Metric {
	case diagnostics.MetricCPU:
		wire.Resource.Type = "gce_instance"
		resourceLabels["instance_id"] = jobID + metricLabels[diagnostics.LabelInstance]
		wire.Metadata = &monitoredres.MonitoredResourceMetadata{UserLabels: map[string]string{"dataflow_job_id": jobID}}
	case diagnostics.MetricMemoryUsed, diagnostics.MetricMemoryLimit:
		wire.Resource.Type, resourceLabels["job_id"] = "dataflow_worker", jobID
		resourceLabels[diagnostics.LabelWorker] = metricLabels[diagnostics.LabelWorker]
		delete(metricLabels, diagnostics.LabelWorker)
	case quotaExceeded:
		wire.Resource.Type, resourceLabels["service"] = "consumer_quota", metricLabels["service"]
		delete(metricLabels, "service")
	case diagnostics.MetricOldestUnacked:
		wire.Resource.Type = "pubsub_subscription"
		resourceLabels[labelSubscription] = metricLabels[labelSubscription]
		delete(metricLabels, labelSubscription)
	default:
		metricLabels["job_id"], resourceLabels["job_name"], resourceLabels["region"] = jobID, job.Name, job.Region
	}
	for _, point := range wire.Points {
		switch value := point.Value.GetDoubleValue(); series.Metric {
		case diagnostics.MetricCPU, diagnostics.MetricUtilization, diagnostics.MetricUserCounter:
		case diagnostics.MetricBottleneck, quotaExceeded:
			wire.ValueType, point.Value.Value = metric.MetricDescriptor_BOOL, &monitoringpb.TypedValue_BoolValue{
				BoolValue: value > 0,
			}
		case diagnostics.MetricWriteLatency, diagnostics.MetricPulledAges:
			wire.ValueType = metric.MetricDescriptor_DISTRIBUTION
			point.Value.Value = &monitoringpb.TypedValue_DistributionValue{
				DistributionValue: &distribution.Distribution{Count: 1, Mean: value},
			}
		default:
			wire.ValueType, point.Value.Value = metric.MetricDescriptor_INT64, &monitoringpb.TypedValue_Int64Value{
				Int64Value: int64(math.Round(value)),
			}
		}
	}
	return wire
}
