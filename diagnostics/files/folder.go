package files

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"cloud.google.com/go/monitoring/apiv3/v2/monitoringpb"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// The files of a saved job.
const (
	jobFile      = "job.json"
	messagesFile = "messages.json"
	logsFile     = "logs.json"
	metricsFile  = "metrics.json"
	seriesFile   = "timeseries.json"
	captureFile  = "flowmedic.json"

	jobFolderPrefix = "job-"
)

// MaxDocumentBytes is the size of each file of a saved job, but for its logs and messages, which are streamed.
const MaxDocumentBytes = 64 << 20

// A capture is the evidence that Google has no format for.
type capture struct {
	// Saved tells a folder that Save wrote, and may replace, from one that a person put together.
	Saved      bool                   `json:"saved,omitempty"`
	Captured   time.Time              `json:"captured,omitzero"`
	Probes     diagnostics.Probes     `json:"probes,omitzero"`
	LastGood   *diagnostics.Run       `json:"lastGood,omitempty"`
	Thresholds diagnostics.Thresholds `json:"patience,omitzero"`
	Gaps       []diagnostics.Gap      `json:"gaps,omitempty"`
	Tried      []diagnostics.Need     `json:"tried,omitempty"`
	Asked      []string               `json:"asked,omitempty"`
	Filter     string                 `json:"filter,omitempty"`
	// Digests are those of the job's options before they were masked.
	Digests map[string]string `json:"digests,omitempty"`
}

// ReadFolder reads a saved job, or several that were saved together. Any file may be absent, and one that is
// damaged becomes a Gap.
func (r Reader) ReadFolder(ctx context.Context, dir string) ([]diagnostics.Evidence, error) {
	dirs := jobFolders(dir)
	if len(dirs) == 0 || len(jobFilesIn(dir)) > 0 {
		return r.readJob(ctx, dir)
	}
	var all []diagnostics.Evidence
	for _, dir := range dirs {
		evidence, err := r.readJob(ctx, dir)
		if err != nil {
			return nil, err
		}
		all = append(all, evidence...)
	}
	sorting.Sort(all, func(a, b diagnostics.Evidence) int { return cmp.Compare(a.Job.ID, b.Job.ID) })
	return all, nil
}

// jobFolders returns the subfolders of dir that Save made, one for each job.
func jobFolders(dir string) (dirs []string) {
	entries, _ := os.ReadDir(dir) // whatever is wrong shows when its files are opened
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if strings.HasPrefix(entry.Name(), jobFolderPrefix) && wasSaved(path) {
			dirs = append(dirs, path)
		}
	}
	return dirs
}

// jobFilesIn returns the names of those files of a saved job that exist in dir.
func jobFilesIn(dir string) []string {
	names := []string{jobFile, messagesFile, logsFile, metricsFile, seriesFile, captureFile}
	return slices.DeleteFunc(names, func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err != nil
	})
}

// wasSaved reports whether Save wrote the folder, going by its captureFile.
func wasSaved(dir string) bool {
	var saved capture
	f := folder{dir: dir, collector: &collector{}}
	return f.decode(captureFile, func(data []byte) error { return json.Unmarshal(data, &saved) }) && saved.Saved
}

// readJob reads one job's folder, and returns the evidence of that job and of any other in its logs.
// It fails if ctx ends or no file is usable.
func (r Reader) readJob(ctx context.Context, dir string) ([]diagnostics.Evidence, error) {
	f := folder{dir: dir, collector: newCollector(r)}
	var described dataflow.Job
	if f.decode(jobFile, func(data []byte) error { return json.Unmarshal(data, &described) }) {
		f.owner = described.ID
		f.logOf(f.owner).job = gcp.JobFrom(&described, r.Redactor)
	}
	f.open(logsFile, func(file io.Reader) error { return f.read(ctx, logsFile, file) })
	f.assignJoblessLines()
	f.open(messagesFile, func(file io.Reader) error { return f.read(ctx, messagesFile, file) })
	var counts dataflow.JobMetrics
	f.decode(metricsFile, func(data []byte) error { return json.Unmarshal(data, &counts) })
	var series monitoringpb.ListTimeSeriesResponse
	f.decode(seriesFile, func(data []byte) error {
		return protojson.UnmarshalOptions{DiscardUnknown: true}.Unmarshal(data, &series)
	})
	metrics := gcp.CountsFrom(&counts, r.Redactor)
	metrics.Series = gcp.SeriesFrom(series.GetTimeSeries(), r.Redactor)
	var saved capture
	f.decode(captureFile, func(data []byte) error { return json.Unmarshal(data, &saved) })

	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case !f.usable && len(f.gaps) > 0:
		return nil, fmt.Errorf("cannot read %s: %s", filepath.Join(dir, f.gaps[0].Source), f.gaps[0].Reason)
	case !f.usable:
		return nil, fmt.Errorf("%s is no saved job: it has nothing in %s, %s, %s or %s. "+
			"To read a log export, name the file",
			dir, jobFile, logsFile, messagesFile, seriesFile)
	}
	if slices.Equal(jobFilesIn(dir), []string{metricsFile}) { // counters alone cannot show that a job is well
		f.gaps = append(f.gaps, diagnostics.Gap{
			Source: jobFile, Reason: "it is absent, and the counters in " + metricsFile + " need the job's graph",
		})
	}
	f.logOf(f.owner)
	all := f.evidence()
	e := &all[slices.IndexFunc(all, func(e diagnostics.Evidence) bool { return e.Job.ID == f.owner })]
	e.Now, e.Metrics, e.Probes, e.LastGood = cmp.Or(saved.Captured, r.Now), metrics, saved.Probes, saved.LastGood
	e.Thresholds, e.Tried, e.Asked, e.Filter = saved.Thresholds, saved.Tried, saved.Asked, saved.Filter
	if saved.Saved {
		e.Job.Digests = saved.Digests
	}
	e.Gaps = append(saved.Gaps, e.Gaps...)
	return all, nil
}

type folder struct {
	*collector
	dir    string
	usable bool
}

// open passes the named file to read, and reports whether that succeeded.
// A failure becomes a gap, unless the file is absent or empty.
func (f *folder) open(name string, read func(io.Reader) error) bool {
	file, err := os.Open(filepath.Join(f.dir, name))
	if err == nil {
		defer file.Close()
		err = read(file)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, errEmpty) {
		f.gaps = append(f.gaps, diagnostics.Gap{Source: name, Reason: err.Error()})
	}
	f.usable = f.usable || err == nil
	return err == nil
}

// decode is like open, for a file that is read whole, up to MaxDocumentBytes.
func (f *folder) decode(name string, unmarshal func([]byte) error) bool {
	return f.open(name, func(file io.Reader) error {
		data, err := io.ReadAll(io.LimitReader(utf8Reader(file), MaxDocumentBytes+1))
		switch {
		case err != nil:
			return err
		case len(data) > MaxDocumentBytes:
			return fmt.Errorf("it is larger than %d MB", MaxDocumentBytes>>20)
		case noEntries.Match(bytes.TrimSpace(data)):
			return errEmpty
		}
		return unmarshal(data)
	})
}
