package checks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const quotaName = "quota"

func quota() diagnostics.Check {
	return diagnostics.Check{
		Name: quotaName,
		Doc: "Set the region's Compute Engine quotas beside what the job needs, " +
			"and list exceeded Pub/Sub and BigQuery quotas.",
		Run: runQuota,
	}
}

func runQuota(e diagnostics.Evidence) diagnostics.Result {
	asked := e.Asks(quotaName)
	if !asked && (e.Job.State == diagnostics.Done || e.Job.Project == "") {
		return diagnostics.Result{}
	}
	computeQuotaLogged := hasLogged(e, "QUOTA_EXCEEDED", "insufficient quota", "Quota '")
	apiQuotaLogged := hasLogged(e, "429 Too Many", "RESOURCE_EXHAUSTED: ", "rateLimitExceeded", "quotaExceeded",
		"Quota exceeded", "ResourceExhausted")
	var result diagnostics.Result
	if asked || computeQuotaLogged {
		result.Needs = append(result.Needs, diagnostics.NeedQuotas)
	}
	if asked || apiQuotaLogged {
		result.Needs = append(result.Needs, diagnostics.NeedAPIQuotas)
	}
	if len(result.Needs) == 0 {
		return result
	}
	rows := append(computeRows(e), apiRows(e)...)
	if !asked {
		rows = foldRows(rows)
	}
	if len(rows) > 0 {
		result.Section = &diagnostics.Section{Check: quotaName, Title: "Quota", Summary: quotaSummary(rows), Rows: rows}
	}
	return result
}

func quotaSummary(rows []diagnostics.Row) string {
	var short []string
	for _, row := range rows {
		if row.Status == diagnostics.Confirmed {
			short = append(short, row.Label)
		}
	}
	switch {
	case len(short) > 0:
		return "Short of quota: " + strings.Join(short, ", ") + "."
	case slices.ContainsFunc(rows, func(r diagnostics.Row) bool { return r.Status == diagnostics.NotChecked }):
		return "Not every quota could be checked."
	}
	return "No quota that was looked at is short now. Usage may have been higher earlier."
}

// A demand is how much of a quota one worker takes. If each is 0, the whole job takes one.
type demand struct {
	metric string
	each   int
}

// demandsOf returns the Compute Engine quotas that the job uses, with how much of each one worker takes.
func demandsOf(job diagnostics.Job, quotas []diagnostics.ComputeQuota) []demand {
	// Most machine families have a quota of their own, such as N2_CPUS. N1 and E2 share the plain one.
	family, _, _ := strings.Cut(strings.ToUpper(job.Environment.MachineType), "-")
	cpus := "CPUS"
	if _, hasOwn := quotaOf(quotas, family+"_CPUS"); hasOwn && family != "E2" {
		cpus = family + "_CPUS"
	}
	const batchDiskGB, streamingDiskGB, streamingEngineDiskGB = 25, 400, 30 // when the job sets no size
	disk, diskGB := "DISKS_TOTAL_GB", batchDiskGB
	if strings.Contains(job.Options["workerDiskType"]+job.Options["disk_type"], "ssd") {
		disk = "SSD_TOTAL_GB"
	}
	if job.Type == diagnostics.Streaming {
		diskGB = streamingDiskGB
		if job.Environment.StreamingEngine {
			diskGB = streamingEngineDiskGB
		}
	}
	demands := []demand{{cpus, vCPUsOf(job)}, {"INSTANCES", 1}, {disk, cmp.Or(job.Environment.DiskGB, diskGB)}}
	if !job.Environment.PrivateIPs {
		demands = append(demands, demand{"IN_USE_ADDRESSES", 1})
	}
	return append(demands, demand{metric: "INSTANCE_GROUPS"}, demand{metric: "INSTANCE_GROUP_MANAGERS"})
}

func quotaOf(quotas []diagnostics.ComputeQuota, metric string) (diagnostics.ComputeQuota, bool) {
	for _, q := range quotas {
		if q.Metric == metric {
			return q, true
		}
	}
	return diagnostics.ComputeQuota{}, false
}

// computeRows returns a row for each Compute Engine quota that the job uses, or one NotChecked row if none was read.
func computeRows(e diagnostics.Evidence) []diagnostics.Row {
	var rows []diagnostics.Row
	start := max(e.Job.Environment.Workers, refusedWorkers(e), 1)
	for _, d := range demandsOf(e.Job, e.Probes.Quotas) {
		if q, found := quotaOf(e.Probes.Quotas, d.metric); found {
			rows = append(rows, d.row(e, q, start))
		}
	}
	if len(rows) == 0 {
		byHand := command("gcloud compute regions describe", e.Job.Region, "--project="+e.Job.Project)
		return []diagnostics.Row{
			notChecked(e, diagnostics.NeedQuotas, "Compute Engine quotas", "the region's quotas were not read", byHand),
		}
	}
	return rows
}

// row compares what is free of a quota with what the job needs, and is Confirmed if that is too little. start is the
// number of workers that the job starts with.
func (d demand) row(e diagnostics.Evidence, q diagnostics.ComputeQuota, start int) diagnostics.Row {
	free := int64(max(q.Limit-q.Usage, 0))
	text := fmt.Sprintf("%s of %s free. ", count(free), count(int64(q.Limit)))
	most := max(e.Job.Environment.MaxWorkers, start)
	running := e.Job.State == diagnostics.Running || e.Job.State == diagnostics.Draining
	switch {
	case d.each == 0 && running:
		return verdictRow(false, q.Metric, text+"The job has the one that it needs.")
	case d.each == 0:
		return verdictRow(free < 1, q.Metric, text+"The job needs 1.")
	case running:
		// What its present workers use is already counted as taken.
		needed := int64(d.each * max(most-max(measurementsOf(e).workers(), 1), 0))
		if e.Job.Environment.MaxWorkers == 0 {
			return verdictRow(free < int64(d.each), q.Metric,
				text+"Each further worker needs "+count(int64(d.each))+".")
		}
		text += fmt.Sprintf("The job needs %s more to reach %s.", count(needed), plural(most, "worker"))
		return verdictRow(free < needed, q.Metric, text)
	}
	text += "The job needs " + count(int64(d.each*start)) + " to start"
	if most > start {
		text += " and " + count(int64(d.each*most)) + " at " + plural(most, "worker")
	}
	return verdictRow(free < int64(d.each*most), q.Metric, text+".")
}

var refusal = lazyregexp.New(`insufficient quota\(s\) to execute this workflow with (\d{1,6}) instances`)

// refusedWorkers returns how many workers Dataflow logged that it lacked the quota to start, or 0.
func refusedWorkers(e diagnostics.Evidence) int {
	for _, event := range e.Events {
		if match := refusal.FindStringSubmatch(event.Text); match != nil {
			workers, _ := strconv.Atoi(match[1])
			return workers
		}
	}
	return 0
}

// apiRows returns a row for each Pub/Sub or BigQuery quota that was exceeded, or one that says none was or none was
// read.
func apiRows(e diagnostics.Evidence) []diagnostics.Row {
	const label = "Pub/Sub and BigQuery quotas"
	if e.Probes.APIQuotas == nil {
		return []diagnostics.Row{notChecked(e, diagnostics.NeedAPIQuotas, label, "their use was not read", "")}
	}
	if len(e.Probes.APIQuotas) == 0 {
		text := "Monitoring shows none exceeded in " + e.Job.Project +
			". A source or sink in another project has its own."
		return []diagnostics.Row{verdictRow(false, label, text)}
	}
	var rows []diagnostics.Row
	for _, q := range e.Probes.APIQuotas {
		text := "Exceeded in the project, last at " + formatTime(q.Last, e.Now) + ". Raise it, or slow the job down."
		row := verdictRow(true, q.Metric, text)
		row.Command = command("gcloud beta quotas info list", "--service="+q.Service, "--project="+e.Job.Project)
		rows = append(rows, row)
	}
	return atMost(mostNamed, rows)
}
