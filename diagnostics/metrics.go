package diagnostics

import "time"

// Metrics are a job's measurements.
type Metrics struct {
	Series []Series
}

// A Series is one Cloud Monitoring time series.
type Series struct {
	// Metric is the full type, such as "dataflow.googleapis.com/job/system_lag".
	Metric string
	Labels map[string]string
	// Points are oldest first. A missing sample is absent, not zero.
	Points []Point
}

// A Point is one sample.
type Point struct {
	At    time.Time `json:"at"`
	Value float64   `json:"value"`
}
