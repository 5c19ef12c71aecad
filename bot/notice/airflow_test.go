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
)

const airflowFolder = "../../deploy/airflow"

func TestAirflowSample(t *testing.T) {
	data, err := os.ReadFile(airflowFolder + "/sample.json")
	if err != nil {
		t.Fatal(err)
	}
	n, err := notice.Parse(data, nil)
	if err != nil || n.Kind != notice.Rejected || n.Pipeline != "orders-daily" || n.Job.Project != "my-project" ||
		n.Job.ID != "" ||
		!strings.Contains(n.Error, "input_table") || n.Link == "" ||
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
	n, err := notice.Parse(data, nil)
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
		got.id, got.region, got.name, got.parameters = n.Job.ID, n.Job.Region, n.JobName, fmt.Sprint(n.Parameters)
		if got != test {
			t.Errorf(" got %+v\nwant %+v", got, test)
		}
	}
}

func TestParametersAreReadButNeverStored(t *testing.T) {
	n, err := notice.Parse([]byte(`{"pipeline": "orders", "error": "no", "parameters":
		{"key": "sesame", "id": 12345678901234567890, "dry": false, "tables": ["a", "b"], "unset": null}}`), nil)
	want := map[string]string{"key": "sesame", "id": "12345678901234567890", "dry": "false", "tables": `["a","b"]`}
	if stored, _ := json.Marshal(
		n,
	); err != nil || !maps.Equal(n.Parameters, want) ||
		strings.Contains(string(stored), "sesame") {
		t.Errorf("got %v, %v; stored %s", n.Parameters, err, stored)
	}
}

func TestABadDetailDoesNotLoseTheFailure(t *testing.T) {
	for _, detail := range []string{
		`"link": "javascript:alert(1)"`, `"link": "https://user:sesame@example.com/"`, `"parameters": ["--day=3"]`,
	} {
		n, err := notice.Parse([]byte(`{"pipeline": "orders", "error": "no", `+detail+`}`), nil)
		if err != nil || n.Error != "no" || n.Link != "" || n.Parameters != nil || len(n.Warnings) != 1 {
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
