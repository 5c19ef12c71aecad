package notice_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const airflowFolder = "../../deploy/airflow"

func TestAirflowSample(t *testing.T) {
	data, err := os.ReadFile(airflowFolder + "/sample.json")
	if err != nil {
		t.Fatal(err)
	}
	n, err := parserWith(redactor).Parse(data, nil)
	if err != nil || n.Kind != notice.Rejected || n.Pipeline != "orders-daily" || n.Job.Project != "my-project" ||
		n.Job.ID != "" ||
		!strings.Contains(n.Error.String(), "input_table") || n.Link == "" ||
		!n.At.Equal(time.Date(2027, 1, 4, 3, 12, 0, 0, time.UTC)) {
		t.Errorf("got %+v, %v", n, err)
	}
}

// callback runs the callback on a task with the given attributes, against a stand-in for Google's publisher.
func callback(t *testing.T, attributes, failure string) notice.Notice {
	t.Helper()
	if exec.Command("python3", "-c", "import sys; sys.exit(sys.version_info < (3, 10))").Run() != nil {
		t.Skip("needs Python 3.10")
	}
	python := exec.Command("python3", "-B", "-c", `
import sys
from types import SimpleNamespace as Object
from unittest.mock import MagicMock
cloud = sys.modules["google"] = sys.modules["google.cloud"] = MagicMock()
from flowmedic_callback import *
notify_flowmedic("projects/p/topics/t", "shop-prod")({
    "task": Object(`+attributes+`), "exception": RuntimeError(sys.argv[1]),
    "task_instance": Object(dag_id="orders_daily", log_url="https://airflow.example.com/log"),
})
sys.stdout.buffer.write(cloud.pubsub_v1.PublisherClient().publish.call_args.args[1])`, failure)
	python.Dir, python.Stderr = airflowFolder, os.Stderr
	data, err := python.Output()
	if err != nil {
		t.Fatal(err)
	}
	n, err := parserWith(redactor).Parse(data, nil)
	if err != nil || n.Pipeline != "orders_daily" || n.At.IsZero() || n.Link != "https://airflow.example.com/log" {
		t.Fatalf("got %+v, %v", n, err)
	}
	return n
}

func TestAirflowCallback(t *testing.T) {
	const ended = "Google Cloud Dataflow job orders-abcdefab is in an unexpected terminal state: JOB_STATE_FAILED"
	for _, test := range []struct{ task, failure, id, region, name, parameters string }{
		{
			task: `job={"id": "` + id +
				`", "location": "us-east1"}, body={"launchParameter": {"parameters": {"day": "03"}}}`,
			failure: ended, id: id, region: "us-east1", name: "orders-abcdefab", parameters: "map[day:03]",
		},
		{task: `job=None, parameters={"size": 5}`, failure: ended, name: "orders-abcdefab", parameters: "map[size:5]"},
		{task: `pipeline_options={"day": datetime(2027, 1, 4).date()}, dataflow_job_id="` + id + `"`,
			id: id, parameters: "map[day:2027-01-04]"},
		{task: `parameters={"day": "{{ ds }}"}`, failure: "job with id " + id + " has failed", id: id,
			parameters: "map[]"},
		{failure: "There is already active job named orders with id: " + id, parameters: "map[]"},
	} {
		n := callback(t, test.task, test.failure)
		got := test
		got.id, got.region, got.name = n.Job.ID, n.Job.Region, n.JobName
		got.parameters = fmt.Sprint(n.Job.Parameters)
		if got != test {
			t.Errorf(" got %+v\nwant %+v", got, test)
		}
	}
}

func TestABadDetailDoesNotLoseTheFailure(t *testing.T) {
	for _, detail := range []string{
		`"link": "javascript:alert(1)"`, `"link": "https://user:sesame@example.com/"`, `"parameters": ["--day=3"]`,
		`"link": "https://example.com/log?try=1&access_token=sesame"`,
	} {
		n, err := parserWith(redactor).Parse([]byte(`{"pipeline": "orders", "error": "no", `+detail+`}`), nil)
		if err != nil || n.Error.String() != "no" || n.Link != "" || n.Job.Parameters != nil || len(n.Warnings) != 1 {
			t.Errorf("%s: got %+v, %v", detail, n, err)
		}
	}
}

func TestAStoredNoticeOfTheFirstReleaseOpens(t *testing.T) {
	const stored = `{"kind":"rejected","job":{"project":"shop-prod","name":"orders"},"at":"2027-01-04T03:12:00Z",` +
		`"pipeline":"orders","error":"no","link":"https://airflow.example.com/log","key":"0a1b"}`
	var n notice.Notice
	err := json.Unmarshal([]byte(stored), &n)
	if again, _ := json.Marshal(n); err != nil || string(again) != stored {
		t.Errorf("got %s, %v", again, err)
	}
}

func TestParametersAreKeptAsTextAndMasked(t *testing.T) {
	n := parse(t, `{"pipeline": "orders", "error": "no", "parameters":
		{"password": "sesame", "lot": 12345678901234567890, "dry": false, "tables": ["a", "b"], "unset": null}}`)
	want := map[string]string{
		"password": redact.Mask, "lot": "12345678901234567890", "dry": "false", "tables": `["a","b"]`,
	}
	if !maps.Equal(n.Job.Parameters, want) || n.Job.Digests["password"] != redactor.Digest("sesame") {
		t.Errorf("got %v with the digests %v", n.Job.Parameters, n.Job.Digests)
	}
}

func TestAirflowsOwnLinksAreKept(t *testing.T) {
	for _, link := range []string{
		"https://0a1b2c3d4e5f60718293a4b5c6d7e8f9-dot-europe-west1.composer.googleusercontent.com/log?execution_date=2027-01-04T03%3A00%3A00%2B00%3A00&task_id=load&dag_id=orders&map_index=-1",
		"https://airflow.example.com/dags/orders/grid?dag_run_id=scheduled__2027-01-04T03%3A00%3A00%2B00%3A00&task_id=refresh_token&base_date=2027-01-04T03%3A00%3A00%2B0000&tab=logs",
		"https://airflow.example.com/dags/orders/runs/manual__2027-01-04T03%3A00%3A00.123456%2B00%3A00/tasks/load?try_number=2",
	} {
		data := `{"pipeline": "orders", "error": "no", "link": "` + link + `"}`
		if n, err := parserWith(redact.New(redact.Options{Personal: true})).Parse([]byte(data), nil); n.Link != link {
			t.Errorf("%s: got %+v, %v", link, n, err)
		}
	}
}
