package render

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// ChartLine is a chart in one line of plain text: its title, a sparkline, and the values at either end.
func ChartLine(chart diagnostics.Chart) string {
	const width = 30
	if len(chart.Points) == 0 {
		return chart.Title + ": no samples"
	}
	first, last := chart.Points[0], chart.Points[len(chart.Points)-1]
	return chart.Title + " " + Sparkline(chart.Points, width) + " " + formatAmount(first.Value, chart.Unit) + " → " +
		formatAmount(last.Value, chart.Unit) + " over " + formatAmount(last.At.Sub(first.At).Seconds(), "s")
}

// Sparkline draws points, oldest first, in at most width characters, from zero to the highest value.
// Each character shows the peak of its stretch of time, and a dot marks a stretch without samples.
func Sparkline(points []diagnostics.Point, width int) string {
	if width = min(width, len(points)); width <= 0 {
		return ""
	}
	start := points[0].At
	span := max(points[len(points)-1].At.Sub(start), time.Nanosecond)
	peaks, sampled, highest := make([]float64, width), make([]bool, width), math.SmallestNonzeroFloat64
	for _, point := range points {
		if math.IsNaN(point.Value) || math.IsInf(point.Value, 0) {
			continue
		}
		i := min(max(int(math.Round(float64(width-1)*float64(point.At.Sub(start))/float64(span))), 0), width-1)
		peaks[i], sampled[i], highest = max(peaks[i], point.Value), true, max(highest, point.Value)
	}
	bars := []rune("▁▂▃▄▅▆▇█")
	var line strings.Builder
	for i, peak := range peaks {
		if sampled[i] {
			line.WriteRune(bars[int(math.Round(peak/highest*float64(len(bars)-1)))])
		} else {
			line.WriteRune('·')
		}
	}
	return line.String()
}

// formatAmount writes a value in a chart's unit: "By" as a size, "s" as a duration, and any other as a bare number.
func formatAmount(value float64, unit string) string {
	switch {
	case unit == "By":
		return humanize.Bytes(uint64(max(value, 0)))
	case unit != "s":
		return strconv.FormatFloat(value, 'g', 4, 64)
	case value < 120:
		return humanize.FtoaWithDigits(value, 1) + " s"
	case value < 2*3600:
		return humanize.FtoaWithDigits(math.Round(value/60), 0) + " min"
	}
	return humanize.FtoaWithDigits(value/3600, 1) + " h"
}
