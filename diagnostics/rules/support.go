package rules

import (
	"fmt"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// sdkNotes says that the job's SDK is out of support, by Dataflow's word or else by Google's published dates.
func sdkNotes(sdk diagnostics.SDK, now time.Time) []string {
	status := sdk.Support
	if ends := supportEnds(sdk); status != "unsupported" && ends != "" && now.Format(time.DateOnly) >= ends {
		status = "deprecated"
	}
	if status != "deprecated" && status != "unsupported" {
		return nil
	}
	const note = "Beam %s is %s on Dataflow. That alone does not fail a job, but plan an upgrade."
	return []string{fmt.Sprintf(note, sdk.Version, status)}
}

// supportEnds is the date of deprecation, or "" if it is not known.
func supportEnds(sdk diagnostics.SDK) string {
	const firstDated = 51 // the dates are those of 2.51, 2.52 and so on
	dates := strings.Fields(`
		2024-10-12 2024-11-17 2025-01-04 2025-02-14 2025-04-08 2025-05-01 2025-06-26 2025-08-16 2025-09-11
		2025-10-17 2025-11-25 2026-01-21 2026-02-18 2026-03-31 2026-05-12 2026-10-01 2026-08-12 2026-09-22
		2026-10-28 2026-12-16 2027-01-22 2027-03-30 2027-04-29 2027-06-02 2027-07-08 2027-08-31 2027-10-07`)
	var minor int
	if _, err := fmt.Sscanf(sdk.Version, "2.%d", &minor); err != nil || minor-firstDated >= len(dates) {
		return ""
	}
	return dates[max(minor-firstDated, 0)]
}
