package diagnostics

import "time"

// The needs that fill Metrics.
const (
	NeedSeries Need = "time-series"
	NeedCounts Need = "element-counts"
)

// MetricsWindow is how far back time series are read: far enough to see an hourly window fire.
const MetricsWindow = 2 * time.Hour

// The Cloud Monitoring metrics that Flowmedic reads.
const (
	MetricFreshness      = jobMetric + "data_watermark_age"
	MetricLag            = jobMetric + "system_lag"
	MetricStageFreshness = jobMetric + "per_stage_data_watermark_age"
	MetricStageLag       = jobMetric + "per_stage_system_lag"
	MetricBacklog        = jobMetric + "backlog_bytes"
	MetricBacklogTime    = jobMetric + "estimated_backlog_processing_time"
	MetricKeys           = jobMetric + "processing_parallelism_keys"
	MetricBottleneck     = jobMetric + "is_bottleneck"
	MetricUtilization    = jobMetric + "aggregated_worker_utilization"
	MetricWriteLatency   = jobMetric + "streaming_engine/persistent_state/write_latencies"
	MetricVCPUs          = jobMetric + "current_num_vcpus"
	MetricMaxWorkers     = jobMetric + "max_worker_instances_limit"
	MetricPulledAges     = jobMetric + "pubsub/pulled_message_ages"
	MetricUserCounter    = jobMetric + "user_counter"
	MetricProduced       = jobMetric + "elements_produced_count"
	MetricOldestUnacked  = "pubsub.googleapis.com/subscription/oldest_unacked_message_age"
	MetricMemoryUsed     = "dataflow.googleapis.com/worker/memory/bytes_used"
	MetricMemoryLimit    = "dataflow.googleapis.com/worker/memory/total_limit"
	MetricCPU            = "compute.googleapis.com/instance/cpu/utilization"

	jobMetric = "dataflow.googleapis.com/job/"
)

// The labels of a Series that checks read.
const (
	LabelStage          = "stage"
	LabelInstance       = "instance_name"
	LabelWorker         = "worker_id"
	LabelLikelyCause    = "likely_cause"
	LabelBottleneckKind = "bottleneck_kind"
)

// Metrics are a job's measurements.
type Metrics struct {
	Series []Series
	// Elements counts each collection's elements so far, under Dataflow's name for the count, such as "Parse-out0".
	Elements map[string]int64
	Counters []Counter
}

// A Series is one Cloud Monitoring time series.
type Series struct {
	// Metric is the full type, such as "dataflow.googleapis.com/job/system_lag".
	Metric string
	Labels map[string]string
	// Points are oldest first. A missing sample is absent, not zero.
	Points []Point
}

// A Point is one sample. A boolean is 0 or 1, and a distribution is its mean.
type Point struct {
	At    time.Time `json:"at"`
	Value float64   `json:"value"`
}

// A Counter is a metric that the pipeline's own code keeps.
type Counter struct {
	// Step is the transform's id, and not its name: "s3" on Runner v1, and one made from the name on Runner v2.
	Step  string
	Name  string
	Value float64
}
