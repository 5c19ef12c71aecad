//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"cloud.google.com/go/pubsub/v2/apiv1/pubsubpb"
	"cloud.google.com/go/pubsub/v2/pstest"
	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/store/storetest"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

const (
	googleDelay  = 100 * time.Millisecond
	topic        = "projects/shop/topics/events"
	subscription = "projects/shop/subscriptions/flowmedic"
)

// A bench runs the released command as a process, on real time, with Google's and Slack's quotas in force.
type bench struct {
	*testing.B
	google      *fakegoogle.Server
	slack       *fakeslack.Server
	pubsub      *pstest.Server
	binary      string
	environment []string
	jobs        int
}

func newBench(b *testing.B, database string) *bench {
	clock := clockwork.NewRealClock()
	r := &bench{B: b, google: fakegoogle.Start(clock), slack: fakeslack.Start(clock),
		pubsub: pstest.NewServerWithAddress("127.0.0.1:0")}
	b.Cleanup(func() { r.google.Close(); r.slack.Close(); r.must(r.pubsub.Close()) })
	if r.binary = os.Getenv("FLOWMEDIC_BENCH_BINARY"); r.binary == "" {
		r.binary = filepath.Join(b.TempDir(), "flowmedic")
		r.must(exec.Command("go", "build", "-o", r.binary, ".").Run())
	}
	r.google.SetDelay(googleDelay)
	_, err := r.pubsub.GServer.CreateTopic(b.Context(), &pubsubpb.Topic{Name: topic})
	r.must(err)
	_, err = r.pubsub.GServer.CreateSubscription(b.Context(), &pubsubpb.Subscription{
		Name: subscription, Topic: topic, AckDeadlineSeconds: 10,
	})
	r.must(err)
	r.environment = []string{
		"FLOWMEDIC_SUBSCRIPTION=" + subscription, "FLOWMEDIC_CHANNEL=" + fakeslack.Incidents,
		"FLOWMEDIC_DATABASE=" + database, "FLOWMEDIC_LISTEN=127.0.0.1:0",
		"FLOWMEDIC_GOOGLE_EMULATOR_HOST=" + r.google.Addr, "PUBSUB_EMULATOR_HOST=" + r.pubsub.Addr,
		"SLACK_API_URL=" + r.slack.APIURL, "SLACK_BOT_TOKEN=" + fakeslack.BotToken,
		"SLACK_APP_TOKEN=" + fakeslack.AppToken,
	}
	return r
}

func (r *bench) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *bench) command(arguments ...string) *exec.Cmd {
	command := exec.Command(r.binary, arguments...)
	command.Env = r.environment
	return command
}

func (r *bench) serve() *exec.Cmd {
	bot, sockets := r.command("serve"), r.slack.Sockets()
	r.must(bot.Start())
	r.Cleanup(func() { kill(bot) })
	r.must(r.slack.Wait(func() bool { return r.slack.Sockets() > sockets }))
	time.Sleep(time.Second) // for the lease and the first sweep
	return bot
}

func kill(bot *exec.Cmd) {
	_ = bot.Process.Kill()
	_ = bot.Wait()
}

// megabytes reads a running process's memory: VmRSS is what it holds, RssAnon the part of that which is not the
// program's file, and VmHWM its peak. Its resource usage would include that of the process that started it.
func megabytes(process *exec.Cmd, field string) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Process.Pid))
	_, line, _ := strings.Cut(string(status), field+":")
	var kilobytes float64
	_, _ = fmt.Sscan(line, &kilobytes)
	return kilobytes / 1024
}

// fail makes a launch fail for want of a module.
func (r *bench) fail(module string) fakegoogle.Job {
	r.jobs++
	now := time.Now().UTC()
	job := fakegoogle.Job{Job: diagnostics.Job{
		JobRef: diagnostics.JobRef{Project: "shop", Region: "europe-west1",
			ID: fmt.Sprint(now.Add(-time.Hour).Format("2006-01-02_15_04_05-"), 5000000000000000000+r.jobs)},
		Name: fmt.Sprint("tenant-", r.jobs), State: diagnostics.Failed, Created: now.Add(-5 * time.Minute),
		StateChanged: now,
	}}
	for _, text := range []string{"Traceback (most recent call last):",
		`  File "/template/main.py", line 4, in <module>`, "ModuleNotFoundError: No module named '" + module + "'"} {
		job.Lines = append(job.Lines, events.Line{Log: "launcher", Severity: diagnostics.Info, Text: text})
	}
	job.Lines = append(job.Lines, events.Line{
		Log: "job-message", Severity: diagnostics.Error,
		Text: "Error occurred in the launcher container: Template launch failed.",
	})
	r.google.Put(job)
	return job
}

// timed runs work for each iteration, with untimed pauses that keep it within the quotas.
func (r *bench) timed(pause time.Duration, work func(unique string)) {
	for i := 0; r.Loop(); i++ {
		r.StopTimer()
		time.Sleep(pause)
		r.StartTimer()
		work(fmt.Sprint("U0N", i, "X"))
	}
}

func (r *bench) await(where string, texts ...string) {
	_, err := r.slack.Await(where, texts...)
	r.must(err)
}

// BenchmarkFailure times a lone failure from its notification to its cause in Slack.
func BenchmarkFailure(b *testing.B) {
	for route, notification := range map[string]func(diagnostics.Job) []byte{
		"sink": func(job diagnostics.Job) []byte {
			return fakegoogle.LoggedError(job, "Workflow failed.", time.Now())
		},
		"eventarc": func(job diagnostics.Job) []byte { return fakegoogle.StatusChange(job) },
		"alert":    func(job diagnostics.Job) []byte { return fakegoogle.Alert(job, "open", time.Now()) },
	} {
		b.Run(route, func(b *testing.B) {
			r := newBench(b, storetest.SQLite(b))
			r.serve()
			r.timed(4*time.Second, func(module string) {
				r.pubsub.Publish(topic, notification(r.fail(module).Job), nil)
				r.await(fakeslack.Incidents, module)
			})
		})
	}
}

// BenchmarkFailureWithSlowLogs makes each read of Cloud Logging take 3 s, as real ones do, and varies where the cause
// is.
func BenchmarkFailureWithSlowLogs(b *testing.B) {
	for place, copyCause := range map[string]func(job *fakegoogle.Job, traceback []events.Line){
		"logs": func(*fakegoogle.Job, []events.Line) {},
		"messages": func(job *fakegoogle.Job, traceback []events.Line) {
			text := traceback[0].Text + "\n" + traceback[1].Text + "\n" + traceback[2].Text
			job.Lines = append(job.Lines, events.Line{Log: "job-message", Severity: diagnostics.Error, Text: text})
		},
		"console": func(job *fakegoogle.Job, traceback []events.Line) {
			text := "Console log from launcher will be available at gs://stage/template_launches/" + job.ID +
				"/console_logs."
			job.Lines = append(job.Lines, events.Line{Log: "job-message", Severity: diagnostics.Info, Text: text})
			job.ConsoleLog = traceback
		},
	} {
		b.Run(place, func(b *testing.B) {
			r := newBench(b, storetest.SQLite(b))
			r.google.SetFault(func(_ context.Context, call fakegoogle.Call) int {
				if call.API == fakegoogle.Logging {
					time.Sleep(3*time.Second - googleDelay)
				}
				return 0
			})
			r.serve()
			r.timed(4*time.Second, func(module string) {
				job := r.fail(module)
				copyCause(&job, job.Lines[:3])
				r.google.Put(job)
				r.pubsub.Publish(topic, fakegoogle.StatusChange(job.Job), nil)
				r.await(fakeslack.Incidents, module)
			})
		})
	}
}

// BenchmarkCheck times diagnose and each deeper check on a stuck streaming job, in Slack and in the terminal.
func BenchmarkCheck(b *testing.B) {
	for _, check := range []string{"diagnose", "health", "steps", "launch", "quota", "network", "changes", "logs"} {
		stuck := func(b *testing.B) (*bench, string) {
			r := newBench(b, storetest.SQLite(b))
			job := r.fail("unused")
			job.State, job.Type, job.Created, job.Lines = diagnostics.Running, diagnostics.Streaming,
				time.Now().Add(-50*time.Minute), nil
			job.Chain("Read", "Parse", "Write")
			job.Workload = fakegoogle.Workload{
				Condition: fakegoogle.Stuck, Step: "Parse", From: time.Now().Add(-30 * time.Minute),
			}
			r.google.Put(job)
			return r, job.ConsoleURL()
		}
		b.Run(check+"/slack", func(b *testing.B) {
			r, job := stuck(b)
			r.serve()
			r.timed(4*time.Second, func(user string) {
				r.must(r.slack.Command(user, fakeslack.Incidents, check+" "+job))
				r.await(user, "Share with the channel")
			})
		})
		b.Run(check+"/terminal", func(b *testing.B) {
			r, job := stuck(b)
			arguments := []string{"diagnose", job}
			if check != "diagnose" {
				arguments = append(arguments, "--check", check)
			}
			r.timed(0, func(string) { r.must(r.command(arguments...).Run()) })
		})
	}
}

// BenchmarkStorm fails jobs over ten seconds, and times until the channel lists them all.
func BenchmarkStorm(b *testing.B) {
	listed := regexp.MustCompile(`tenant-\d+`)
	for _, storm := range []struct{ jobs, causes int }{{300, 3}, {3000, 3}, {300, 300}, {3000, 3000}} {
		b.Run(fmt.Sprintf("%d-jobs-%d-causes", storm.jobs, storm.causes), func(b *testing.B) {
			r := newBench(b, storetest.SQLite(b))
			bot := r.serve()
			for b.Loop() {
				start := time.Now()
				for i := range storm.jobs {
					time.Sleep(time.Until(start.Add(time.Duration(i) * 10 * time.Second / time.Duration(storm.jobs))))
					r.pubsub.Publish(topic, fakegoogle.StatusChange(r.fail(fmt.Sprint("ledger_", i%storm.causes)).Job),
						nil)
				}
				for seen := map[string]bool{}; len(seen) < r.jobs; time.Sleep(500 * time.Millisecond) {
					for _, name := range listed.FindAllString(r.slack.Transcript(fakeslack.Incidents), -1) {
						seen[name] = true
					}
				}
			}
			b.ReportMetric(megabytes(bot, "VmHWM"), "MB")
			b.ReportMetric(float64(len(r.slack.Threads(fakeslack.Incidents))), "threads")
			b.ReportMetric(float64(r.google.BusiestLogMinute()), "log-reads/min")
			kill(bot)
			b.ReportMetric((bot.ProcessState.UserTime() + bot.ProcessState.SystemTime()).Seconds(), "cpu-s")
		})
	}
}

// BenchmarkIdle measures the memory of a bot ten seconds after it has posted one failure.
func BenchmarkIdle(b *testing.B) {
	r := newBench(b, storetest.SQLite(b))
	bot := r.serve()
	r.pubsub.Publish(topic, fakegoogle.StatusChange(r.fail("ledger").Job), nil)
	r.await(fakeslack.Incidents, "ledger")
	for b.Loop() {
		time.Sleep(10 * time.Second)
	}
	b.ReportMetric(megabytes(bot, "VmRSS"), "MB")
	b.ReportMetric(megabytes(bot, "RssAnon"), "data-MB")
}

// BenchmarkFailover kills the leader, and times a failure that is announced at that moment.
func BenchmarkFailover(b *testing.B) {
	r := newBench(b, storetest.Postgres(b))
	leader := r.serve()
	for i := 0; b.Loop(); i++ {
		b.StopTimer()
		standby := r.serve()
		b.StartTimer()
		r.must(leader.Process.Signal(syscall.SIGKILL))
		_ = leader.Wait()
		module := fmt.Sprint("ledger_", i, "x")
		r.pubsub.Publish(topic, fakegoogle.StatusChange(r.fail(module).Job), nil)
		r.await(fakeslack.Incidents, module)
		leader = standby
	}
}
