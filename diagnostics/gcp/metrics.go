package gcp

import (
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"cloud.google.com/go/monitoring/apiv3/v2/monitoringpb"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/durationpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

const (
	monitoringHost = "monitoring.googleapis.com"
	// maxPages bounds one listing of time series, at up to 100,000 points a page, or of stages.
	maxPages = 20
	// presentWindow is enough for a metric whose level matters and not its trend, late samples included.
	presentWindow = 25 * time.Minute
)

// labelJobID is the label in which Dataflow's metrics keep a job's id.
const labelJobID = "job_id"

// A seriesQuery reads one metric.
type seriesQuery struct {
	metric string
	// filter, if set, selects among its series.
	filter string
	window time.Duration
	// aligned asks for each minute's mean, which a filter on metadata requires. Otherwise samples are raw.
	aligned bool
	// labelsOnly leaves out the points.
	labelsOnly bool
}

func equals(field, value string) string { return fmt.Sprintf("%s = %q", field, value) }

// queriesFor returns the queries for a job's health: memory and CPU, and the streaming metrics unless it is a batch
// job.
func queriesFor(job diagnostics.Job) []seriesQuery {
	byMetric, byResource := equals("metric.labels.job_id", job.ID), equals("resource.labels.job_id", job.ID)
	byMetadata := equals("metadata.user_labels.dataflow_job_id", job.ID)
	queries := []seriesQuery{
		{metric: diagnostics.MetricMemoryUsed, filter: byResource, window: presentWindow},
		{metric: diagnostics.MetricMemoryLimit, filter: byResource, window: presentWindow},
		{metric: diagnostics.MetricCPU, filter: byMetadata, window: presentWindow, aligned: true},
	}
	if job.Type == diagnostics.Batch {
		return queries
	}
	for _, metric := range []string{
		diagnostics.MetricFreshness, diagnostics.MetricLag, diagnostics.MetricStageFreshness,
		diagnostics.MetricStageLag,
		diagnostics.MetricBacklog, diagnostics.MetricBacklogTime,
	} {
		queries = append(queries, seriesQuery{metric: metric, filter: byMetric, window: diagnostics.MetricsWindow})
	}
	for _, metric := range []string{
		diagnostics.MetricKeys, diagnostics.MetricBottleneck, diagnostics.MetricUtilization,
		diagnostics.MetricWriteLatency,
		diagnostics.MetricVCPUs, diagnostics.MetricMaxWorkers,
	} {
		queries = append(queries, seriesQuery{metric: metric, filter: byMetric, window: presentWindow})
	}
	return queries
}

func (q seriesQuery) request(project string, end time.Time) *monitoringpb.ListTimeSeriesRequest {
	request := &monitoringpb.ListTimeSeriesRequest{
		Name: "projects/" + project,
		// A project's metrics scope can hold other projects too.
		Filter: equals("metric.type", q.metric) + " AND " + equals("resource.labels.project_id", project),
		Interval: &monitoringpb.TimeInterval{
			StartTime: timestamppb.New(end.Add(-q.window)), EndTime: timestamppb.New(end),
		},
	}
	if q.filter != "" {
		request.Filter += " AND " + q.filter
	}
	if q.aligned {
		request.Aggregation = &monitoringpb.Aggregation{
			AlignmentPeriod: durationpb.New(time.Minute), PerSeriesAligner: monitoringpb.Aggregation_ALIGN_MEAN,
		}
	}
	if q.labelsOnly {
		request.View = monitoringpb.ListTimeSeriesRequest_HEADERS
	}
	return request
}

// series reads a job's metrics concurrently, and returns those that it could read.
// It also returns an error if freshness or lag could not be read, or if no metric could.
func (c *Client) series(ctx context.Context, job diagnostics.Job, now time.Time) ([]diagnostics.Series, error) {
	if err := validate(job.JobRef); err != nil {
		return nil, err
	}
	queries := queriesFor(job)
	found, errs := make([][]diagnostics.Series, len(queries)), make([]error, len(queries))
	var reader sync.WaitGroup
	for i, query := range queries {
		reader.Go(func() { found[i], errs[i] = c.listSeries(ctx, job.Project, query, endOf(job, now)) })
	}
	reader.Wait()
	allFailed := !slices.Contains(errs, nil)
	for i, query := range queries {
		isEssential := query.metric == diagnostics.MetricFreshness || query.metric == diagnostics.MetricLag
		if errs[i] != nil && (isEssential || allFailed) {
			return slices.Concat(found...), errs[i]
		}
	}
	return slices.Concat(found...), nil
}

// Freshness returns the data freshness of every streaming job in a project, by job id, over diagnostics.MetricsWindow.
// It takes one call, and one more for every 800 or so jobs.
func (c *Client) Freshness(ctx context.Context, project string, now time.Time) (map[string]diagnostics.Series, error) {
	query := seriesQuery{metric: diagnostics.MetricFreshness, window: diagnostics.MetricsWindow}
	all, err := c.listSeries(ctx, project, query, now)
	byJob := make(map[string]diagnostics.Series, len(all))
	for _, series := range all {
		byJob[series.Labels[labelJobID]] = series
	}
	return byJob, err
}

// listSeries reads the window that ends at end. With ErrIncomplete it returns the series that it got.
func (c *Client) listSeries(
	ctx context.Context, project string, query seriesQuery, end time.Time,
) ([]diagnostics.Series, error) {
	if err := validatePart("project", project); err != nil {
		return nil, err
	}
	conn, err := c.conn(monitoringHost)
	if err != nil {
		return nil, err
	}
	request := query.request(project, end)
	var all []*monitoringpb.TimeSeries
	for range maxPages {
		reply, err := call(ctx, c, project, func(ctx context.Context) (*monitoringpb.ListTimeSeriesResponse, error) {
			return monitoringpb.NewMetricServiceClient(conn).ListTimeSeries(ctx, request)
		})
		if err != nil {
			return nil, err
		}
		all = appendPage(all, reply.GetTimeSeries())
		if len(reply.GetExecutionErrors()) > 0 {
			break
		}
		if request.PageToken = reply.GetNextPageToken(); request.PageToken == "" {
			return SeriesFrom(all, c.config.Redactor), nil
		}
	}
	return SeriesFrom(all, c.config.Redactor), ErrIncomplete
}

// appendPage appends a page of series to all, and rejoins a series that was split between two pages.
func appendPage(all, page []*monitoringpb.TimeSeries) []*monitoringpb.TimeSeries {
	if len(all) > 0 && len(page) > 0 {
		last, next := all[len(all)-1], page[0]
		if proto.Equal(last.GetMetric(), next.GetMetric()) && proto.Equal(last.GetResource(), next.GetResource()) {
			last.Points, page = append(last.Points, next.GetPoints()...), page[1:]
		}
	}
	return append(all, page...)
}

func (c *Client) counts(ctx context.Context, job diagnostics.JobRef) (diagnostics.Metrics, error) {
	if err := validate(job); err != nil {
		return diagnostics.Metrics{}, err
	}
	reply, err := getDataflow[dataflow.JobMetrics](ctx, c, job.Project, jobPath(job)+"/metrics", url.Values{})
	if err != nil {
		return diagnostics.Metrics{}, err
	}
	return CountsFrom(reply, c.config.Redactor), nil
}

// stragglers returns the stages that have stragglers: an empty slice, not nil, if none has.
// The error is ErrIncomplete after maxPages.
func (c *Client) stragglers(ctx context.Context, job diagnostics.JobRef) ([]diagnostics.Straggler, error) {
	if err := validate(job); err != nil {
		return nil, err
	}
	found, token := []diagnostics.Straggler{}, ""
	for range maxPages {
		reply, err := getDataflow[dataflow.JobExecutionDetails](ctx, c, job.Project,
			jobPath(job)+"/executionDetails", url.Values{"pageToken": {token}})
		if err != nil {
			return nil, err
		}
		for _, stage := range reply.Stages {
			if summary := stage.StragglerSummary; summary.TotalStragglerCount > 0 {
				found = append(found, diagnostics.Straggler{
					Stage:  stage.StageID,
					Count:  summary.TotalStragglerCount,
					Causes: slices.Sorted(maps.Keys(summary.StragglerCauseCount)),
				})
			}
		}
		if token = reply.NextPageToken; token == "" {
			return found, nil
		}
	}
	return nil, ErrIncomplete
}

// exceededQuotas lists the Pub/Sub and BigQuery quotas that the project ran into in the hour before end, latest first.
func (c *Client) exceededQuotas(
	ctx context.Context, project string, end time.Time,
) ([]diagnostics.ExceededQuota, error) {
	query := seriesQuery{metric: "serviceruntime.googleapis.com/quota/exceeded", window: time.Hour}
	all, err := c.listSeries(ctx, project, query, end)
	if err != nil {
		return nil, err
	}
	exceeded := []diagnostics.ExceededQuota{}
	for _, series := range all {
		service := series.Labels["service"]
		points := slices.DeleteFunc(series.Points, func(p diagnostics.Point) bool { return p.Value == 0 })
		if len(points) > 0 && (strings.HasPrefix(service, "pubsub") || strings.HasPrefix(service, "bigquery")) {
			exceeded = append(exceeded,
				diagnostics.ExceededQuota{
					Service: service, Metric: series.Labels["quota_metric"], Last: points[len(points)-1].At,
				})
		}
	}
	sorting.Sort(exceeded, func(a, b diagnostics.ExceededQuota) int { return b.Last.Compare(a.Last) })
	return exceeded, nil
}
