package gcp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"

	"google.golang.org/api/googleapi"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const (
	launcherLog = "launcher"
	// maxConsoleBytes is how much of the end of a console log is read.
	maxConsoleBytes = 2 << 20
)

var launchFolder = lazyregexp.New(`gs://([a-z0-9][a-z0-9._-]*)/((?:\S*/)?template_launches/([^/\s]+))/`)

// consoleLogOf locates the console log of a launch that did not get as far as workers, or returns "".
// It accepts only the job's own: a pipeline can write to its job's messages, and must not choose what Flowmedic reads.
func consoleLogOf(job diagnostics.Job, lines []events.Line) (bucket, object string) {
	if job.State == diagnostics.Running || job.State == diagnostics.Done || hasLog(lines, "worker") {
		return "", ""
	}
	for _, line := range lines {
		if line.Log != jobMessageLog {
			continue
		}
		if folder := launchFolder.FindStringSubmatch(line.Text); folder != nil && folder[3] == job.ID {
			return folder[1], folder[2] + "/console_logs"
		}
	}
	return "", ""
}

func hasLog(lines []events.Line, log string) bool {
	return slices.ContainsFunc(lines, func(line events.Line) bool { return line.Log == log })
}

// readConsoleLog reads a launcher's console log, unless it has been read already.
func (r *JobReader) readConsoleLog(ctx context.Context, bucket, object string) error {
	var isRead bool
	if r.locked(func() { isRead = len(r.console) > 0 }); isRead {
		return nil
	}
	content, err := r.client.download(ctx, r.ref.Project, bucket, object)
	if err != nil {
		return err
	}
	var lines []events.Line
	for text := range bytes.Lines(content) {
		if line, ok := consoleLine(text); ok {
			lines = append(lines, line)
		}
	}
	slices.Reverse(lines) // newest first, like the logs
	r.locked(func() { r.console = lines })
	return nil
}

// consoleLine parses one JSON line of a console log, and reports false if it cannot.
func consoleLine(text []byte) (events.Line, bool) {
	var entry events.Entry
	fields := struct{ Severity, Time, Message *string }{
		entry.Field("severity"),
		entry.Field("time"),
		entry.Field("message"),
	}
	err := json.Unmarshal(text, &fields)
	return entry.Line(), err == nil
}

// missingFrom returns the console log's lines that Cloud Logging does not have. They get the machine's name
// from the logs, so that a trace whose lines come from both sources is joined.
func missingFrom(logs, console []events.Line) (missing []events.Line) {
	if len(console) == 0 {
		return nil
	}
	logged, machine := map[string]int{}, ""
	for _, line := range logs {
		if line.Log == launcherLog {
			logged[line.Text]++
			machine = line.Worker
		}
	}
	for _, line := range console {
		if logged[line.Text]--; logged[line.Text] < 0 {
			line.Log, line.Worker = launcherLog, machine
			missing = append(missing, line)
		}
	}
	return missing
}

// download returns the last maxConsoleBytes of an object in Cloud Storage.
func (c *Client) download(ctx context.Context, project, bucket, object string) ([]byte, error) {
	rest := restCall{
		host:   "storage.googleapis.com",
		path:   "/storage/v1/b/" + bucket + "/o/" + url.PathEscape(object) + "?alt=media",
		header: http.Header{"Range": {fmt.Sprintf("bytes=-%d", maxConsoleBytes)}},
	}
	return call(ctx, c, project, func(ctx context.Context) ([]byte, error) {
		body, err := c.send(ctx, rest)
		refusal, refused := errors.AsType[*googleapi.Error](err)
		if refused && refusal.Code == http.StatusRequestedRangeNotSatisfiable {
			return nil, nil // it is empty
		}
		if err != nil {
			return nil, err
		}
		defer body.Close()
		return io.ReadAll(io.LimitReader(body, maxConsoleBytes))
	})
}
