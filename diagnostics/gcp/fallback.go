package gcp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"google.golang.org/api/googleapi"
	"google.golang.org/api/storage/v1"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

const (
	launcherLog = "launcher"
	// maxConsoleBytes is how much of the end of a console log is read.
	maxConsoleBytes = 2 << 20
)

var (
	launchFolder = regexp.MustCompile(`gs://([a-z0-9][a-z0-9._-]*)/((?:\S*/)?template_launches/([^/\s]+))/`)
	// machineTrouble matches the job messages about which Compute Engine may know more.
	machineTrouble = regexp.MustCompile(`(?i)start the VM|launcher-\d|worker pool.*failed|resize target|instance .*creation failed`)
)

// Abridged reports whether the job shared its read with so many that only lines worded like errors were read.
func (r *Reading) Abridged() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.abridged
}

// ReadFallbacks looks where a cause hides when it is not in the job's logs: in the launcher's console log,
// and in Compute Engine's log for the job's machines. It reads only those that the job's messages point to.
func (r *Reading) ReadFallbacks(ctx context.Context) {
	job, lines := r.Job(), r.lines()
	var machinesErr, consoleErr error
	var reads sync.WaitGroup
	if r.PointsToMachines() {
		reads.Go(func() {
			machinesErr = safely(func() error { return r.readLogs(ctx, job, searchKind{max(r.priority, Command), machines}).err })
		})
	}
	bucket, object := consoleLogOf(job, lines)
	if bucket != "" {
		r.inTurn(ctx, func() { consoleErr = safely(func() error { return r.readConsoleLog(ctx, bucket, object, lines) }) })
	}
	reads.Wait()
	if consoleErr != nil && !IsNotFound(consoleErr) { // a launcher that never ran wrote none
		r.addGap(GapOf("the launcher's console log in gs://"+bucket, "roles/storage.objectViewer", consoleErr))
	}
	if machinesErr != nil && !r.hasGap(logsSource) {
		r.addGap(r.logsGap("the logs of the job's VMs", machinesErr))
	}
	if r.Abridged() && (bucket == "" || consoleErr != nil) {
		r.addGap(diagnostics.Gap{Source: "the job's routine start-up lines", Reason: "too many jobs needed their logs at once", Transient: true})
	}
}

func (r *Reading) hasGap(source string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.ContainsFunc(r.gaps, func(gap diagnostics.Gap) bool { return gap.Source == source })
}

// PointsToMachines reports whether a VM failed to start, or a launcher timed out without a word.
// Dataflow's account of either is often vaguer than Compute Engine's, or wrong.
func (r *Reading) PointsToMachines() bool {
	lines := r.lines()
	isSilent := !slices.ContainsFunc(lines, func(line events.Line) bool { return line.Log == launcherLog })
	return r.Job().State != diagnostics.Done && slices.ContainsFunc(lines, func(line events.Line) bool {
		return line.Log == jobMessageLog && line.Severity >= diagnostics.Warning &&
			(machineTrouble.MatchString(line.Text) || isSilent && strings.Contains(line.Text, "Timeout in polling"))
	})
}

// consoleLogOf locates the console log of a launch that did not get as far as workers. It accepts only the job's own:
// a pipeline can write to its job's messages, and must not choose what Flowmedic reads.
func consoleLogOf(job diagnostics.Job, lines []events.Line) (bucket, object string) {
	if job.State == diagnostics.Running || job.State == diagnostics.Done || slices.ContainsFunc(lines, func(line events.Line) bool { return line.Log == "worker" }) {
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

// readConsoleLog adds the lines that Cloud Logging did not have.
func (r *Reading) readConsoleLog(ctx context.Context, bucket, object string, known []events.Line) error {
	content, err := r.client.download(ctx, r.ref.Project, bucket, object)
	if err != nil {
		return err
	}
	logged := map[string]int{}
	for _, line := range known {
		if line.Log == launcherLog {
			logged[line.Text]++
		}
	}
	var lines []events.Line
	worker := launcherOf(known)
	for _, text := range slices.Backward(slices.Collect(bytes.Lines(content))) { // newest first, like the logs
		line, ok := consoleLine(text)
		line.Log, line.Worker = launcherLog, worker
		if logged[line.Text]--; ok && logged[line.Text] < 0 {
			lines = append(lines, line)
		}
	}
	r.locked(func() { r.logs = append(r.logs, lines...) })
	return nil
}

// launcherOf names the machine as the logs do, so that a trace whose lines come from both sources is joined.
func launcherOf(lines []events.Line) string {
	if i := slices.IndexFunc(lines, func(line events.Line) bool { return line.Log == launcherLog }); i >= 0 {
		return lines[i].Worker
	}
	return ""
}

func consoleLine(text []byte) (events.Line, bool) {
	var entry events.Entry
	fields := struct{ Severity, Time, Message *string }{entry.Field("severity"), entry.Field("time"), entry.Field("message")}
	err := json.Unmarshal(text, &fields)
	return entry.Line(), err == nil
}

// download returns the end of an object.
func (c *Client) download(ctx context.Context, project, bucket, object string) ([]byte, error) {
	api, err := service(c, storage.NewService, "/storage/v1/")
	if err != nil {
		return nil, err
	}
	return call(ctx, c, project, func(ctx context.Context) ([]byte, error) {
		request := api.Objects.Get(bucket, object).Context(ctx)
		request.Header().Set("Range", fmt.Sprintf("bytes=-%d", maxConsoleBytes))
		response, err := request.Download()
		if refusal, ok := errors.AsType[*googleapi.Error](err); ok && refusal.Code == http.StatusRequestedRangeNotSatisfiable {
			return nil, nil // it is empty
		}
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		return io.ReadAll(io.LimitReader(response.Body, maxConsoleBytes))
	})
}
