package fakegoogle

import (
	"context"
	"maps"
	"math"
	"regexp"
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

// surroundings is what Google holds that belongs to no one job.
type surroundings struct {
	images   map[string]Image
	networks []Network
	quotas   map[string][]diagnostics.ComputeQuota
	exceeded map[string][]diagnostics.ExceededQuota
	access   map[string]AccessState
}

func (s *Server) serveProbes() {
	s.around = surroundings{
		images: map[string]Image{}, quotas: map[string][]diagnostics.ComputeQuota{},
		exceeded: map[string][]diagnostics.ExceededQuota{}, access: map[string]AccessState{},
	}
	monitoringpb.RegisterMetricServiceServer(s.rpc, monitoringService{server: s})
	s.handleJob("jobs.getMetrics", "/metrics", getMetrics)
	s.handleJob("jobs.getExecutionDetails", "/executionDetails", getExecutionDetails)
	s.handle(Registry, "get", "GET /v2/{path...}", s.serveRegistry)
	s.handle(IAM, "iam.troubleshoot", "POST /v3/iam:troubleshoot", s.troubleshoot)
	s.serveCompute()
}

// ExceedQuota records that a project ran into an API's quota.
func (s *Server) ExceedQuota(project string, quota diagnostics.ExceededQuota) {
	s.locked(func() { s.around.exceeded[project] = append(s.around.exceeded[project], quota) })
}

type monitoringService struct {
	monitoringpb.UnimplementedMetricServiceServer
	server *Server
}

var seriesTerm = regexp.MustCompile(`^(metric\.type|(?:metric\.labels|resource\.labels|metadata\.user_labels)\.\w+) = "([^"\\]*)"$`)

// ListTimeSeries serves raw samples for a filter of equalities, and refuses anything else.
func (m monitoringService) ListTimeSeries(_ context.Context, r *monitoringpb.ListTimeSeriesRequest) (*monitoringpb.ListTimeSeriesResponse, error) {
	filter := map[string]string{}
	for term := range strings.SplitSeq(r.GetFilter(), " AND ") {
		match := seriesTerm.FindStringSubmatch(term)
		if match == nil {
			return nil, status.Errorf(codes.InvalidArgument, "cannot parse %q", term)
		}
		filter[match[1]] = match[2]
	}
	start, end := r.GetInterval().GetStartTime().AsTime(), r.GetInterval().GetEndTime().AsTime()
	if filter["metric.type"] == "" || !strings.HasPrefix(r.GetName(), "projects/") || !start.Before(end) || r.GetAggregation() != nil {
		return nil, status.Error(codes.InvalidArgument, "want a project, one metric type, an interval and no aggregation")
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
	return answer, nil
}

func (s *Server) seriesOf(project string, filter map[string]string, start, end time.Time) (found []*monitoringpb.TimeSeries) {
	name := filter["metric.type"]
	keep := func(series diagnostics.Series, jobID string) {
		if series.Metric != name {
			return
		}
		if wire := onTheWire(series, project, jobID); passes(wire, filter) {
			found = append(found, wire)
		}
	}
	only := filter["metric.labels.job_id"] + filter["resource.labels.job_id"] + filter["metadata.user_labels.dataflow_job_id"]
	for _, job := range s.jobsOf(project) {
		if only == "" || only == job.ID {
			for _, series := range slices.Concat(job.Metrics.Series, job.Workload.metric(name, job.Job.Job, start, end)) {
				keep(series, job.ID)
			}
		}
	}
	s.locked(func() {
		for _, quota := range s.around.exceeded[project] {
			labels := map[string]string{"service": quota.Service, "quota_metric": quota.Metric}
			keep(diagnostics.Series{Metric: quotaExceeded, Labels: labels, Points: []diagnostics.Point{{At: quota.Last, Value: 1}}}, "")
		}
	})
	return found
}

// onTheWire puts each label where Monitoring keeps it for that metric, and gives values the metric's type.
func onTheWire(series diagnostics.Series, project, jobID string) *monitoringpb.TimeSeries {
	own, resource := map[string]string{}, map[string]string{"project_id": project}
	maps.Copy(own, series.Labels)
	series.Labels = own
	wire := gcp.SeriesTo([]diagnostics.Series{series})[0]
	wire.Resource = &monitoredres.MonitoredResource{Type: "dataflow_job", Labels: resource}
	switch series.Metric {
	case diagnostics.MetricCPU:
		wire.Resource.Type, resource["instance_id"] = "gce_instance", jobID+own[diagnostics.LabelInstance]
		wire.Metadata = &monitoredres.MonitoredResourceMetadata{UserLabels: map[string]string{"dataflow_job_id": jobID}}
	case diagnostics.MetricMemoryUsed, diagnostics.MetricMemoryLimit:
		wire.Resource.Type, resource["job_id"], resource[diagnostics.LabelWorker] = "dataflow_worker", jobID, own[diagnostics.LabelWorker]
		delete(own, diagnostics.LabelWorker)
	case quotaExceeded:
		wire.Resource.Type, resource["service"] = "consumer_quota", own["service"]
		delete(own, "service")
	default:
		own["job_id"] = jobID
	}
	for _, point := range wire.Points {
		switch value := point.Value.GetDoubleValue(); series.Metric {
		case diagnostics.MetricCPU, diagnostics.MetricUtilization:
		case diagnostics.MetricBottleneck, quotaExceeded:
			wire.ValueType, point.Value.Value = metric.MetricDescriptor_BOOL, &monitoringpb.TypedValue_BoolValue{BoolValue: value > 0}
		case diagnostics.MetricWriteLatency:
			wire.ValueType = metric.MetricDescriptor_DISTRIBUTION
			point.Value.Value = &monitoringpb.TypedValue_DistributionValue{DistributionValue: &distribution.Distribution{Count: 1, Mean: value}}
		default:
			wire.ValueType, point.Value.Value = metric.MetricDescriptor_INT64, &monitoringpb.TypedValue_Int64Value{Int64Value: int64(math.Round(value))}
		}
	}
	return wire
}

func passes(series *monitoringpb.TimeSeries, filter map[string]string) bool {
	labels := map[string]map[string]string{
		"metric": {"type": series.GetMetric().GetType()}, "metric.labels": series.GetMetric().GetLabels(),
		"resource.labels": series.GetResource().GetLabels(), "metadata.user_labels": series.GetMetadata().GetUserLabels(),
	}
	for field, want := range filter {
		if dot := strings.LastIndex(field, "."); labels[field[:dot]][field[dot+1:]] != want {
			return false
		}
	}
	return true
}
