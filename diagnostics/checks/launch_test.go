package checks_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

// timedOut is a launch whose launcher said the lines a second apart, and then nothing for 12 minutes.
func timedOut(imageName string, said ...string) fakegoogle.Job {
	job := newJob(diagnostics.Failed, "")
	for i, text := range said {
		job.Lines = append(job.Lines, events.Line{
			Log:      "launcher",
			Severity: diagnostics.Info,
			Text:     text,
			Time:     ago(13).Add(time.Duration(i) * time.Second),
		})
	}
	job.Lines = append(job.Lines, fakegoogle.PollingTimeout(job.JobRef, account, imageName))
	return job
}

func goodImage() fakegoogle.Image {
	return fakegoogle.Image{
		Name: image, Entrypoint: []string{"/opt/google/dataflow/python_template_launcher"}, Bytes: 9e8,
	}
}

func TestAConfirmedProbeIsTheCause(t *testing.T) {
	for rule, test := range map[string]struct {
		spoil  func(*world, *fakegoogle.Image)
		row    string
		phrase string
	}{
		"launch-entrypoint": {func(_ *world, i *fakegoogle.Image) { i.Entrypoint = []string{"python", "main.py"} },
			"Entrypoint", "its entrypoint is python"},
		"launch-image-missing": {func(_ *world, i *fakegoogle.Image) { i.Name += "-old" }, "Image missing", image},
		"launch-image-architecture": {func(_ *world, i *fakegoogle.Image) { i.Architectures = []string{"arm64"} },
			"not x86", "--platform=linux/amd64"},
		"launch-permission": {
			func(w *world, _ *fakegoogle.Image) {
				w.SetAccess(account, "artifactregistry.repositories.downloadArtifacts", fakegoogle.CannotAccess)
			},
			"Permissions", "--member=serviceAccount:" + account + " --role=roles/artifactregistry.reader",
		},
	} {
		t.Run(rule, func(t *testing.T) {
			w, pushed := newWorld(t), goodImage()
			test.spoil(w, &pushed)
			w.PutImage(pushed)
			r := w.diagnose(timedOut(image))
			r.cause(rule, test.phrase)
			r.row(test.row, diagnostics.Confirmed)
			r.row("Transient", diagnostics.RuledOut)
			r.section("launch", "1 confirmed")
		})
	}
}

func TestADenialOnABucketIsNoProof(t *testing.T) {
	w, pushed := newWorld(t), goodImage()
	w.PutImage(pushed)
	w.SetAccess(account, "storage.objects.get", fakegoogle.CannotAccess)
	r := w.diagnose(timedOut(image), "launch")
	cause := r.cause("launch-permission", "unless an ACL grants it", "add-iam-policy-binding gs://shop-prod-staging")
	if cause.Confidence != diagnostics.Medium || cause.Rerun != "" {
		t.Errorf("confidence %s, rerun %q", cause.Confidence, cause.Rerun)
	}
	r.row("Permissions", diagnostics.NotChecked, "ACL")

	pushed.Entrypoint = []string{"/opt/apache/beam/boot"}
	w.PutImage(pushed)
	w.diagnose(timedOut(image), "launch").cause("launch-entrypoint")
}

func TestASoundLaunchLeavesOnlyWhatCannotBeTested(t *testing.T) {
	w, pushed := newWorld(t), goodImage()
	pushed.Architectures, pushed.Entrypoint = []string{
		"arm64",
		"amd64",
	}, append(
		[]string{"tini", "--"},
		pushed.Entrypoint...)
	w.PutImage(pushed)
	if rows := w.diagnose(timedOut(image)).section("launch", "3 ruled out, 5 not checked").Rows; len(rows) != 3 {
		t.Errorf("unasked, want a row for each status and one for the log, got %+v", rows)
	}
	r := w.diagnose(timedOut(image), "launch")
	r.row("Image", diagnostics.RuledOut, "900 MB")
	r.row("Entrypoint", diagnostics.RuledOut)
	r.row("Permissions", diagnostics.RuledOut, "downloadArtifacts", "storage.objects.get")
	r.row("No route", diagnostics.NotChecked, "Private Google Access")
	r.row("Transient", diagnostics.NotChecked)
	if r.Verdict != diagnostics.Inconclusive {
		t.Errorf("verdict %s", r.Verdict)
	}
}

func TestTheLastGoodRunSuppliesTheSubnet(t *testing.T) {
	w := newWorld(t)
	w.PutImage(goodImage())
	w.PutNetwork(sharedNetwork())
	good := onSharedNetwork(goodRun())
	w.Put(good)
	if cause := w.diagnose(timedOut(image)).
		cause("subnet-without-google-access", "--project=shop-host"); cause.Confidence != diagnostics.Medium {
		t.Errorf("confidence %s in a subnet that was assumed", cause.Confidence)
	}
}

func TestLaunchWithoutPermission(t *testing.T) {
	w := newWorld(t)
	w.Deny(fakegoogle.Registry)
	w.Deny(fakegoogle.IAM)
	r := w.diagnose(timedOut(image), "launch")
	r.row("Entrypoint", diagnostics.NotChecked, "roles/artifactregistry.reader", "docker inspect")
	r.row("Image missing", diagnostics.NotChecked)
	r.row("Permissions", diagnostics.NotChecked, "roles/iam.securityReviewer")

	w.Allow(fakegoogle.IAM)
	w.SetAccess(account, "storage.objects.get", fakegoogle.UnknownAccess)
	w.diagnose(timedOut(image), "launch").row("Permissions", diagnostics.NotChecked, "on the organization")
}

func TestABare404IsNotAMissingImage(t *testing.T) {
	w := newWorld(t)
	w.SetFault(func(_ context.Context, call fakegoogle.Call) int {
		return map[fakegoogle.API]int{fakegoogle.Registry: http.StatusNotFound}[call.API]
	})
	w.diagnose(timedOut(image)).row("Image missing", diagnostics.NotChecked)
}

func TestOnlyGooglesRegistriesAreContacted(t *testing.T) {
	var visits atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { visits.Add(1) }))
	defer elsewhere.Close()
	w := newWorld(t)
	w.diagnose(timedOut(elsewhere.Listener.Addr().String()+"/gcr.io/orders:7"), "launch").
		row("Entrypoint", diagnostics.NotChecked, "not in one of Google's registries")
	if calls := w.Calls(fakegoogle.Registry); calls != 0 {
		t.Errorf("%d calls about an image that is elsewhere", calls)
	}
	w.PutImage(fakegoogle.Image{Name: image, MovedTo: elsewhere.URL})
	w.diagnose(timedOut(image)).row("Entrypoint", diagnostics.NotChecked)
	if visits.Load() != 0 {
		t.Error("another host was contacted")
	}
}

func TestTheLaunchersLogSettlesSomeCauses(t *testing.T) {
	w := newWorld(t)
	const started = "Executing: python /template/main.py"
	r := w.diagnose(timedOut(image, started, "Loading the price list"))
	r.cause("launch-hung")
	r.row("never exits", diagnostics.Confirmed)
	r.row("02:47:01 UTC, then 12 min of silence", "", "Loading the price list")
	r.row("Entrypoint", diagnostics.RuledOut)
	if calls := w.Calls(fakegoogle.Registry); calls != 0 {
		t.Errorf("%d calls about an image that ran", calls)
	}

	r = w.diagnose(timedOut(image, started, "Building wheel for pyarrow (pyproject.toml): started"))
	r.row("Python dependencies", diagnostics.Confirmed, "pyarrow")
	r.row("Transient", diagnostics.NotChecked)
	r.row("never exits", diagnostics.RuledOut)

	w.diagnose(timedOut(image, started, "INFO:apache_beam.runners.dataflow.internal.apiclient:Submitted job: "+
		"2026-03-08_19_47_00-1")).
		row("Options overridden", diagnostics.Confirmed)
}

func TestASilentLauncherIsLookedInto(t *testing.T) {
	job := newJob(diagnostics.Failed, "",
		errorLine("job-message", "Error occurred in the launcher container: Template launch failed. See console logs."))
	newWorld(t).diagnose(job).row("Launcher log", diagnostics.NotChecked)
}

func TestAStormSharesItsProbes(t *testing.T) {
	w := newWorld(t)
	w.PutImage(fakegoogle.Image{Name: image})
	calls := func() int { return w.Calls(fakegoogle.Registry) + w.Calls(fakegoogle.IAM) }
	gather := func(n int) diagnostics.Probes {
		job := newJob(diagnostics.Failed, "").Job
		job.ID += strconv.Itoa(n)
		e := diagnostics.Evidence{
			Job: job,
			Events: []diagnostics.Event{
				{Log: "job-message", Text: fakegoogle.PollingTimeout(job.JobRef, account, image).Text},
			},
		}
		for _, need := range []diagnostics.Need{diagnostics.NeedImage, diagnostics.NeedAccess} {
			w.investigator.Google.Gather(t.Context(), need, e)(&e)
		}
		return e.Probes
	}
	gather(0)
	forOne := calls()
	w.PutImage(goodImage())
	w.clock.Advance(time.Minute)
	var storm sync.WaitGroup
	for n := range 300 {
		storm.Go(func() {
			if got := gather(n); got.Image == nil || got.Image.Entrypoint != goodImage().Entrypoint[0] ||
				len(got.Access) != 3 {
				t.Errorf("job %d: a stale or missing answer: %+v", n, got)
			}
		})
	}
	if storm.Wait(); calls() != 2*forOne {
		t.Errorf("%d calls for 300 jobs, and %d for one", calls()-forOne, forOne)
	}
}
