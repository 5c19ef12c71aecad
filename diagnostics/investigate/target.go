package investigate

import (
	"net/url"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A Target is a job as a person named it: by ID, or else by a Name that may also be a pipeline's.
// Project and Region are set if they were given.
type Target struct{ Project, Region, ID, Name string }

var (
	jobID = lazyregexp.New(`\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d-\d+`)
	// jobPath covers the console's present and earlier addresses, and resource names.
	jobPath     = lazyregexp.New(`(?:/jobs/|locations/)([a-z][a-z0-9-]*)/(?:jobs/)?([\w-]+)`)
	projectPart = lazyregexp.New(`(?:[?&;]project=|projects/)([a-z0-9][a-z0-9.:-]*)`)
)

// ParseTarget reads a job's id, its name, its pipeline, or an address in the console that holds its id.
func ParseTarget(text string) Target {
	text = strings.Trim(strings.TrimSpace(text), "\"'`“”‘’<>().,")
	lower := strings.ToLower(text)
	if !strings.Contains(text, "/") {
		if jobID.FindString(text) == text {
			return Target{ID: text}
		}
		return Target{Name: text}
	}
	if unescaped, err := url.PathUnescape(lower); err == nil {
		lower = unescaped
	}
	target := Target{ID: jobID.FindString(lower)}
	if path := jobPath.FindStringSubmatch(lower); path != nil && path[2] == target.ID {
		target.Region = path[1]
	}
	if project := projectPart.FindStringSubmatch(lower); project != nil {
		target.Project = project[1]
	}
	if target.ID == "" {
		return Target{Name: text}
	}
	return target
}
