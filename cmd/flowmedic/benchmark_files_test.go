//go:build linux

package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// BenchmarkPaste diagnoses a short traceback, so nearly all of its time is start-up.
func BenchmarkPaste(b *testing.B) {
	r := newBench(b, "")
	var used time.Duration
	for b.Loop() {
		command := r.command("diagnose", "-")
		command.Stdin = strings.NewReader("Traceback (most recent call last):\n" +
			"  File \"/app/main.py\", line 4, in <module>\nModuleNotFoundError: No module named 'ledger'\n")
		if report, err := command.Output(); err != nil || !strings.Contains(string(report), "module ledger") {
			b.Fatalf("%v: %s", err, report)
		}
		used += command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	}
	b.ReportMetric(float64(used.Milliseconds())/float64(b.N), "cpu-ms")
}

// BenchmarkExport diagnoses an export of all-different entries, beside jq merely selecting its errors.
func BenchmarkExport(b *testing.B) {
	for _, entries := range []int{50_000, 500_000} {
		r := newBench(b, "")
		export := r.export(entries)
		b.Run(fmt.Sprint(entries, "/flowmedic"), func(b *testing.B) {
			for b.Loop() {
				command := r.command("diagnose", export)
				if report, err := command.Output(); err != nil || !strings.Contains(string(report), "module ledger") {
					b.Fatalf("%v: %s", err, report)
				}
				b.ReportMetric(float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "MB")
			}
		})
		b.Run(fmt.Sprint(entries, "/jq"), func(b *testing.B) {
			for b.Loop() {
				if err := exec.Command("jq", "-c", `.[] | select(.severity == "ERROR")`, export).Run(); err != nil {
					b.Skip(err)
				}
			}
		})
	}
}

// export writes entries as gcloud prints them, of which one in fifty is an error and one the cause.
func (r *bench) export(entries int) string {
	file, err := os.Create(filepath.Join(r.TempDir(), "export.json"))
	r.must(err)
	out, separator := bufio.NewWriter(file), "["
	for i := range entries {
		severity, text := "INFO", fmt.Sprintf("Wrote shard %x of batch %d", i*7919, i)
		if i == entries/3 {
			severity, text = "ERROR", "ModuleNotFoundError: No module named 'ledger'"
		} else if i%50 == 0 {
			severity, text = "ERROR", fmt.Sprintf("Giving up on item %x", i*7919)
		}
		fmt.Fprintf(out, `%s
  {
    "insertId": "7301:%d",
    "jsonPayload": {
      "job": "2027-01-01_03_00_00-5000000000000000001",
      "logger": "steps",
      "message": %q,
      "worker": "orders-01010300-k3v9-harness-q2x7"
    },
    "labels": {
      "compute.googleapis.com/resource_name": "orders-01010300-k3v9-harness-q2x7",
      "dataflow.googleapis.com/job_name": "orders"
    },
    "logName": "projects/shop/logs/dataflow.googleapis.com%%2Fworker",
    "resource": {
      "labels": {"job_id": "2027-01-01_03_00_00-5000000000000000001", "job_name": "orders", "project_id": "shop", "region": "europe-west1"},
      "type": "dataflow_step"
    },
    "severity": %q,
    "timestamp": %q
  }`, separator, i, text, severity, time.UnixMilli(1798801200000-int64(i)).UTC().Format(time.RFC3339Nano))
		separator = ","
	}
	fmt.Fprintln(out, "\n]")
	r.must(out.Flush())
	r.must(file.Close())
	return file.Name()
}
