package view

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/slack-go/slack"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/render"
)

// Slack's limits on a chart.
const (
	maxChartPoints = 20
	maxChartTitle  = 50
	maxChartLabel  = 20
)

// Chart adds a line chart. A message holds two; later ones, and those that Slack rejects, become sparklines.
func (b *Builder) Chart(chart diagnostics.Chart) {
	chart.Title = label(chart.Title, maxChartTitle).Text
	chart.Points = slices.DeleteFunc(slices.Clone(chart.Points), func(p diagnostics.Point) bool {
		return math.IsNaN(p.Value) || math.IsInf(p.Value, 0)
	})
	if len(chart.Points) == 0 {
		return
	}
	line := Escape(render.ChartLine(chart))
	sparkline := slack.NewSectionBlock(mrkdwn(line), nil, nil)
	unit, divisor := scaleOf(chart)
	data := plot(chart.Points, divisor)
	if len(data) < 2 {
		b.add(part{block: sparkline, plain: line})
		return
	}
	axes := slack.DataVisualizationAxisConfig{XLabel: "UTC", YLabel: unit}
	for _, point := range data {
		axes.Categories = append(axes.Categories, point.Label)
	}
	series := slack.NewDataVisualizationDataSeries(cmp.Or(unit, "value"), data...)
	b.add(part{
		block:     slack.NewDataVisualizationBlock(chart.Title, slack.NewDataVisualizationLineChart(axes, series)),
		sparkline: sparkline, plain: line,
	})
}

// plot returns at most maxChartPoints labelled points, each divided by divisor. Of a longer series it keeps the first,
// the last and the peak of each stretch between them, so that a spike still shows.
func plot(points []diagnostics.Point, divisor float64) []slack.DataVisualizationDataPoint {
	first, last := points[0], points[len(points)-1]
	if len(points) > maxChartPoints {
		const stretches = maxChartPoints - 2
		inner := points[1 : len(points)-1]
		points = []diagnostics.Point{first}
		for i := range stretches {
			stretch := inner[i*len(inner)/stretches : (i+1)*len(inner)/stretches]
			points = append(points, slices.MaxFunc(stretch, func(a, b diagnostics.Point) int {
				return cmp.Compare(a.Value, b.Value)
			}))
		}
		points = append(points, last)
	}
	const (
		spanNeedingDates = 23 * time.Hour
		roundedBelow     = 1e15 // a larger value has no hundredths to round to
	)
	layout := "15:04"
	if last.At.Sub(first.At) >= spanNeedingDates {
		layout = "Jan 2 15:04"
	}
	var data []slack.DataVisualizationDataPoint
	for _, point := range points {
		label, value := point.At.UTC().Format(layout), point.Value/divisor
		if math.Abs(value) < roundedBelow {
			value = math.Round(value*100) / 100
		}
		// Labels must be unique: the later sample of a minute wins.
		data = slices.DeleteFunc(data, func(d slack.DataVisualizationDataPoint) bool { return d.Label == label })
		data = append(data, slack.NewDataVisualizationDataPoint(label, value))
	}
	return data
}

// scaleOf picks the unit in which the chart's peak is a small number.
func scaleOf(chart diagnostics.Chart) (unit string, divisor float64) {
	type scale struct {
		unit    string
		divisor float64
	}
	var scales []scale
	switch chart.Unit {
	case "s":
		scales = []scale{{"seconds", 1}, {"minutes", 60}, {"hours", 3600}}
	case "By":
		scales = []scale{{"bytes", 1}, {"kB", 1e3}, {"MB", 1e6}, {"GB", 1e9}, {"TB", 1e12}}
	default:
		return Cut(oneLine(chart.Unit), maxChartLabel), 1
	}
	peak := slices.MaxFunc(chart.Points, func(a, b diagnostics.Point) int {
		return cmp.Compare(a.Value, b.Value)
	}).Value
	best := scales[0]
	for _, s := range scales {
		if peak >= 2*s.divisor {
			best = s
		}
	}
	return best.unit, best.divisor
}
