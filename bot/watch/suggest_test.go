package watch

import (
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

func TestWhatAMonthsHistorySuggests(t *testing.T) {
	// ends makes a success at each step over a period before noon on Monday, up to twenty minutes late.
	ends := func(first time.Time, step time.Duration, keep func(time.Time) bool) (jobs []diagnostics.Job) {
		for i, at := 0, first; at.Before(noon); i, at = i+1, at.Add(step) {
			if job := batch(diagnostics.Done, 0); keep == nil || keep(at) {
				job.StateChanged = at.Add(time.Duration(i%3) * 10 * time.Minute)
				jobs = append(jobs, job)
			}
		}
		return jobs
	}
	start := time.Date(2027, time.February, 7, 4, 0, 0, 0, time.UTC) // a Sunday
	onWeekdays := func(at time.Time) bool { return at.Weekday() != time.Saturday && at.Weekday() != time.Sunday }
	for name, tc := range map[string]struct {
		jobs []diagnostics.Job
		want string
	}{
		"hourly":          {ends(start, time.Hour, nil), "40 * * * *"},
		"six-hourly":      {ends(start, 6*time.Hour, nil), "50 5-23/6 * * *"},
		"daily":           {ends(start, oneDay, nil), "50 5 * * *"},
		"around midnight": {ends(start.Add(-4*time.Hour-10*time.Minute), oneDay, nil), "40 1 * * *"},
		"one day missed":  {ends(start, oneDay, func(at time.Time) bool { return at.Day() != 20 }), "50 5 * * *"},
		"on weekdays":     {ends(start, oneDay, onWeekdays), "50 5 * * 1-5"},
		"weekly":          {ends(start, oneWeek, nil), "50 5 * * 0"},
		"an old stream":   {[]diagnostics.Job{stream(diagnostics.Running, 20*oneDay)}, "running"},
		"a new stream":    {[]diagnostics.Job{stream(diagnostics.Running, oneDay)}, ""},
		"a retired one":   {[]diagnostics.Job{stream(diagnostics.Drained, 20*oneDay)}, ""},
		"a backfill":      {ends(noon.Add(-9*time.Hour), 20*time.Minute, nil), ""},
		"discontinued": {ends(start, oneDay, func(at time.Time) bool {
			return at.Day() > 6 && at.Day() < 15 && at.Month() == 2
		}), ""},
	} {
		got := ""
		if s, found := suggest(tc.jobs, noon); found {
			if got = s.DoneBy; got == "" {
				got = "running"
			}
		}
		if got != tc.want {
			t.Errorf("%s: %q, want %q", name, got, tc.want)
		}
	}
}
