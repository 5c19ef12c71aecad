package view_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
)

func TestALongListOfJobsIsWholeAndNoJobChangesItsMessage(t *testing.T) {
	const jobs, id = 1000, "2027-02-28_19_00_00-1234567890123456789"
	for name, test := range map[string]struct {
		job          diagnostics.Job
		mostMessages int
	}{
		"no job":     {mostMessages: 4},
		"short name": {diagnostics.Job{JobRef: diagnostics.JobRef{ID: id}, Name: "tenant-12"}, 8},
		"long name":  {diagnostics.Job{JobRef: diagnostics.JobRef{ID: id}, Name: strings.Repeat("long-", 20)}, 12},
	} {
		// titles returns each message's title, which has the number of its first job.
		titles := func(outcome incident.Outcome) (all []string) {
			var thread view.Thread
			for range jobs {
				thread.All = append(thread.All, incident.Occurrence{
					Pipeline: "p", Job: test.job, Progress: incident.Progress{Outcome: outcome},
				})
			}
			listed := 0
			for _, message := range thread.Runs() {
				all, listed = append(all, message.Text), listed+strings.Count(asShown(t, message), "counted as rerun")
			}
			if outcome == incident.Counted && listed != jobs {
				t.Errorf("%s: %d of %d jobs are listed", name, listed, jobs)
			}
			return all
		}
		pending, counted := titles(""), titles(incident.Counted)
		if len(pending) > test.mostMessages || fmt.Sprint(pending) != fmt.Sprint(counted) {
			t.Errorf("%s: the messages are %q, and once rerun %q", name, pending, counted)
		}
	}
}
