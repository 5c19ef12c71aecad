package diagnostics

import (
	"regexp"
	"strings"
)

// runStamp matches what launchers put in a job's name to tell its runs apart. Each alternative is a whole
// run of dash-separated words, and a short number is none of them: tenant-41 and tenant-42 are two pipelines.
var runStamp = regexp.MustCompile(`(?i)[-_](?:` + strings.Join([]string{
	`[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}`,                                             // UUID
	`20\d\d[-_]?[01]\d[-_]?[0-3]\d(?:[-_t]?[0-2]\d(?:[-_]?[0-5]\d){0,2}z?)?(?:[-_]?\d{3,9})?`, // date, perhaps with a time
	`\d{10}-\d{6}(?:-[a-z0-9]{8})?`,                                                           // Beam Python's default
	`\d{9,}`,                                                                                  // epoch time, or Beam Java's default
}, "|") + `)(?:[-_]|$)`)

// hexSuffix matches a random suffix as Airflow and Beam Java add, or a commit.
var hexSuffix = regexp.MustCompile(`[-_][0-9a-f]{7,32}$`)

// PipelineOf returns a job's name without its date, time or random suffix.
func PipelineOf(jobName string) string {
	name := jobName
	for runStamp.MatchString(name) {
		name = strings.TrimSuffix(runStamp.ReplaceAllString(name, "-"), "-")
	}
	if suffix := hexSuffix.FindString(name); strings.ContainsAny(suffix, "0123456789") {
		name = strings.TrimSuffix(name, suffix)
	}
	if name == "" {
		return jobName
	}
	return name
}
