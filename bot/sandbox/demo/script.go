package demo

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

const (
	account    = "etl@" + project + ".iam.gserviceaccount.com"
	repository = region + "-docker.pkg.dev/" + project + "/pipelines/"
)

// A script invents the jobs. It gives the bot only what Google would.
type script struct {
	google *fakegoogle.Server
	// now is when the present story began.
	now  time.Time
	jobs int
	// afterwards is set by a story with a second part, which is played once the story has a thread.
	afterwards func() []json.RawMessage
}

// A story is one thing going wrong.
type story struct {
	title string
	// play sets the jobs up and returns the notifications about them.
	play func() []json.RawMessage
	// shows are texts that its complete thread holds. A second part waits for the first of them.
	shows []string
}

// slowStories take minutes, for which the clock is wound forward.
func (s *script) slowStories() []story {
	return []story{
		{"a stream is cancelled, and nothing replaces it", s.cancelledStream,
			[]string{"fraud-scores", "Data loss starts"}},
		{"a run is never launched", func() []json.RawMessage { return nil },
			[]string{"finance-close", "not done in time"}},
	}
}

func (s *script) stories() []story {
	return []story{
		{"a Flex Template launch fails, with the cause at INFO", s.missingModule,
			[]string{"orders-daily", "ModuleNotFoundError"}},
		{"a page-tier job throws, after an upgrade", s.userCodeFailure, []string{
			"payments-settle", "you are on call", "2.74.0",
		}},
		{"three pipelines run out of one quota", s.quotaFailures, []string{
			"3 pipelines", "Jobs in this incident", "export-stock",
		}},
		{"a streaming job is stuck on one record", s.stall, []string{"clickstream", "freshness"}},
		{"a launch times out without a word, and a probe finds why", s.launchTimeout,
			[]string{"inventory-sync", "its entrypoint is"}},
		{"a retry is under way, so the page is held", s.heldPage, []string{"invoices-send", "The page is held"}},
		{"a backfill fails for three dates, and one is rerun", s.backfill, []string{
			"ledger-backfill", "2 runs are still missing", "Jobs in",
		}},
		{"six pipelines fail at once in one region", s.outage, []string{"6 pipelines in trouble", "Jobs in"}},
		{"no rule has the fix, so a model is asked (its answer is canned)", s.unknownError,
			[]string{"vouchers", "Its fix"}},
		{"a job succeeds but writes nothing", s.emptyOutput, []string{"campaign-report", "KeepActive"}},
	}
}

// job returns a new batch job that ran for the time ran, and reached its state ago before now.
func (s *script) job(name string, state diagnostics.State, ran, ago time.Duration) fakegoogle.Job {
	s.jobs++
	ended := s.now.Add(-ago)
	created := ended.Add(-ran)
	// A job's id is its creation in Pacific time, and a number that only has to look random.
	const pacificOffset, firstNumber, numberStep = -8 * time.Hour, 4183920571634820017, 27182818284590452
	id := fmt.Sprintf("%s-%d", created.UTC().Add(pacificOffset).Format("2006-01-02_15_04_05"),
		firstNumber+s.jobs*numberStep)
	return fakegoogle.Job{Job: diagnostics.Job{
		JobRef: diagnostics.JobRef{Project: project, Region: region, ID: id},
		Name:   name, State: state, Type: diagnostics.Batch, Created: created, StateChanged: ended,
		SDK:         diagnostics.SDK{Language: diagnostics.Java, Version: "2.76.0", Support: "supported"},
		Environment: diagnostics.Environment{ServiceAccount: account, MachineType: "n2-standard-4"},
		Options:     map[string]string{},
	}}
}

// failedLaunch returns a Flex Template job that failed in its launcher, and so has no type, SDK or options.
func (s *script) failedLaunch(name string, ran time.Duration) fakegoogle.Job {
	job := s.job(name, diagnostics.Failed, ran, 0)
	job.Type, job.SDK, job.Environment, job.Options = "", diagnostics.SDK{}, diagnostics.Environment{}, nil
	return job
}

func (s *script) datedName(pipeline string, daysAgo int) string {
	return pipeline + s.now.AddDate(0, 0, -daysAgo).Format("-20060102")
}

// putBackground puts in Google what exists before the stories: a network, three good runs and a healthy stream.
func (s *script) putBackground() {
	s.google.PutNetwork(fakegoogle.Network{
		Project: project, Name: "default", Region: region, Subnet: "default", Range: "10.132.0.0/20",
		PrivateGoogleAccess: true,
		Firewalls: []*fakegoogle.Firewall{{
			Name: "dataflow-workers", Priority: 1000, SourceTags: []string{"dataflow"},
			TargetTags: []string{"dataflow"},
			Allowed:    []*fakegoogle.Ports{{IPProtocol: "tcp", Ports: []string{"12345-12346"}}},
		}},
	})
	for daysAgo := 3; daysAgo > 0; daysAgo-- {
		good := s.job(s.datedName("payments-settle", daysAgo), diagnostics.Done, 14*time.Minute,
			time.Duration(daysAgo)*24*time.Hour)
		good.SDK.Version, good.Options = "2.74.0", map[string]string{"currencies": "EUR,GBP"}
		s.google.Put(good)
	}
	healthy := s.runningStream("search-index")
	healthy.Workload.Condition = fakegoogle.Healthy
	s.google.Put(healthy)
}

func (s *script) runningStream(name string) fakegoogle.Job {
	job := s.job(name, diagnostics.Running, 0, 50*time.Hour)
	job.Type, job.Environment.StreamingEngine = diagnostics.Streaming, true
	job.Chain("ReadEvents", "ParseEvents", "WriteToBigQuery")
	return job
}

func jobError(text string) events.Line {
	return events.Line{Log: "job-message", Severity: diagnostics.Error, Text: text}
}

// putWithErrorNotice puts a job in Google, and returns a log sink's notification of its last line.
func (s *script) putWithErrorNotice(job fakegoogle.Job) json.RawMessage {
	s.google.Put(job)
	return fakegoogle.LoggedError(job.Job, job.Lines[len(job.Lines)-1].Text, s.now)
}

// putWithStateNotice puts a job in Google, and returns Eventarc's notification of its state.
func (s *script) putWithStateNotice(job fakegoogle.Job) json.RawMessage {
	s.google.Put(job)
	return fakegoogle.StatusChange(job.Job)
}

func (s *script) missingModule() []json.RawMessage {
	job := s.failedLaunch(s.datedName("orders-daily", 0), 3*time.Minute)
	for line := range strings.Lines(`Executing: python /template/main.py --db_password=correct-horse-battery ` +
		`--runner=DataflowRunner
Traceback (most recent call last):
  File "/template/main.py", line 9, in <module>
    from shop_utils.money import to_cents
ModuleNotFoundError: No module named 'shop_utils'
python failed with exit status 1`) {
		job.Lines = append(job.Lines, events.Line{
			Log: "launcher", Severity: diagnostics.Info, Text: strings.TrimSuffix(line, "\n"),
		})
	}
	job.Lines = append(job.Lines,
		jobError("Error occurred in the launcher container: Template launch failed. See console logs."))
	return []json.RawMessage{s.putWithErrorNotice(job)}
}

func (s *script) userCodeFailure() []json.RawMessage {
	job := s.job(s.datedName("payments-settle", 0), diagnostics.Failed, 6*time.Minute, 0)
	job.Options = map[string]string{"currencies": "EUR,GBP,CHF"}
	for range 4 {
		const nullRate = `java.lang.NullPointerException: ` +
			`Cannot invoke "java.math.BigDecimal.multiply(java.math.BigDecimal)" because "rate" is null`
		job.Lines = append(job.Lines, events.Line{Log: "worker", Severity: diagnostics.Error, Step: "ConvertCurrency",
			Text: `Failed to process element
org.apache.beam.sdk.util.UserCodeException: ` + nullRate + `
	at org.apache.beam.sdk.util.UserCodeException.wrap(UserCodeException.java:39)
Caused by: ` + nullRate + `
	at com.example.payments.ConvertCurrencyFn.processElement(ConvertCurrencyFn.java:57)`})
	}
	job.Lines = append(job.Lines,
		jobError("Workflow failed. Causes: The job failed because a work item has failed 4 times."))
	return []json.RawMessage{s.putWithStateNotice(job)}
}

func (s *script) quotaFailures() (notifications []json.RawMessage) {
	s.google.SetQuotas(project, region, diagnostics.ComputeQuota{Metric: "CPUS", Limit: 600, Usage: 564})
	for _, pipeline := range []string{"export-customers", "export-returns", "export-stock"} {
		job := s.job(s.datedName(pipeline, 0), diagnostics.Failed, time.Minute, 0)
		job.Lines = []events.Line{jobError("Workflow failed. Causes: Project " + project +
			" has insufficient quota(s) to execute this workflow with 20 instances in region " +
			region + ". Quota summary (required/available): 20/940 instances, 80/36 CPUs, 500/8100 disk GB, " +
			"20/41 in-use IP addresses.")}
		notifications = append(notifications, s.putWithErrorNotice(job))
	}
	return notifications
}

func (s *script) stall() []json.RawMessage {
	job, onset := s.runningStream("clickstream"), s.now.Add(-47*time.Minute)
	job.Workload = fakegoogle.Workload{Condition: fakegoogle.Stuck, Step: "ParseEvents", From: onset}
	for at := onset; at.Before(s.now); at = at.Add(10 * time.Second) {
		job.Lines = append(job.Lines, events.Line{Log: "worker", Severity: diagnostics.Error, Time: at,
			Step: "ParseEvents", Text: `Execution of work for computation 'P1' on sharding key '5f0c' failed ` +
				`with uncaught exception. Work will be retried locally.
java.lang.NumberFormatException: For input string: "12,50"
	at java.base/java.lang.Double.parseDouble(Double.java:651)
	at com.example.clicks.ParseEventsFn.processElement(ParseEventsFn.java:41)`})
	}
	s.google.Put(job)
	return []json.RawMessage{fakegoogle.Alert(job.Job, "open", s.now)}
}

func (s *script) launchTimeout() []json.RawMessage {
	const image = repository + "inventory-sync:2.4.0"
	s.google.PutImage(fakegoogle.Image{Name: image, Entrypoint: []string{"/opt/apache/beam/boot"}})
	job := s.failedLaunch("inventory-sync", 12*time.Minute)
	job.Lines = []events.Line{fakegoogle.PollingTimeout(job.JobRef, account, image)}
	return []json.RawMessage{s.putWithErrorNotice(job)}
}

func (s *script) emptyOutput() []json.RawMessage {
	job := s.job(s.datedName("campaign-report", 0), diagnostics.Done, 9*time.Minute, 0)
	job.Options["statusPattern"] = "active,trial"
	job.Chain("ReadAccounts", "KeepActive", "WriteReport")
	job.Emit(182340, 0, 0)
	return []json.RawMessage{s.putWithStateNotice(job)}
}
