package gcp

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
)

// machineTrouble matches the job messages about which Compute Engine may know more.
var machineTrouble = lazyregexp.New(
	`(?i)start the VM|launcher-\d|worker pool.*failed|resize target|instance .*creation failed`)

// Abridged reports whether the job shared its read with so many that only lines worded like errors were read.
func (r *JobReader) Abridged() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.abridged
}

// ReadFallbacks reads the launcher's console log and Compute Engine's log for the job's VMs, each only if the job's
// messages point to it. What cannot be read becomes a gap.
func (r *JobReader) ReadFallbacks(ctx context.Context) {
	job, lines := r.Job(), r.lines()
	var machinesErr, consoleErr error
	var reads sync.WaitGroup
	if r.PointsToMachines() {
		reads.Go(func() {
			machinesErr = panics.Catch(func() error {
				return r.readLogs(ctx, job, max(r.priority, Command), machines).err
			})
		})
	}
	bucket, object := consoleLogOf(job, lines)
	if bucket != "" {
		r.withinProjectLimit(ctx, func() {
			consoleErr = panics.Catch(func() error { return r.readConsoleLog(ctx, bucket, object) })
		})
	}
	reads.Wait()
	if consoleErr != nil && !IsNotFound(consoleErr) { // a launcher that never ran wrote none
		r.addGap(GapOf("the launcher's console log in gs://"+bucket, "roles/storage.objectViewer", consoleErr))
	}
	if machinesErr != nil && !r.hasGap(logsSource) {
		r.addGap(r.logsGap("the logs of the job's VMs", machinesErr))
	}
	if r.Abridged() && (bucket == "" || consoleErr != nil) {
		r.addGap(diagnostics.Gap{
			Source:    "the job's routine start-up lines",
			Reason:    "too many jobs needed their logs at once",
			Transient: true,
		})
	}
}

func (r *JobReader) hasGap(source string) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.ContainsFunc(r.gaps, func(gap diagnostics.Gap) bool { return gap.Source == source })
}

// PointsToMachines reports whether a VM failed to start, or a launcher timed out without logging anything.
// Compute Engine's log then often has a better reason than Dataflow's.
func (r *JobReader) PointsToMachines() bool {
	lines := r.lines()
	isSilent := !hasLog(lines, launcherLog)
	return r.Job().State != diagnostics.Done && slices.ContainsFunc(lines, func(line events.Line) bool {
		if line.Log != jobMessageLog || line.Severity < diagnostics.Warning {
			return false
		}
		timedOutSilently := isSilent && strings.Contains(line.Text, "Timeout in polling")
		return timedOutSilently || machineTrouble.MatchString(line.Text)
	})
}
