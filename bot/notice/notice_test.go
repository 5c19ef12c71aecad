package notice_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	id        = "2027-01-03_19_05_00-42"
	eventType = "google.cloud.dataflow.job.v1beta3.statusChanged"
	source    = "//dataflow.googleapis.com/projects/shop-prod/locations/europe-west1"

	failedJob = `{"id": "` + id +
		`", "projectId": "shop-prod", "name": "orders", "location": "europe-west1", "labels": {"token": "sesame"},
		"currentState": "JOB_STATE_FAILED", "currentStateTime": "2027-01-04T03:12:00.5Z"}`
	eventData = `{"payload": ` + failedJob + `}`
	event     = `{"specversion": "1.0", "type": "` + eventType + `", "source": "` + source +
		`", "project": "1234567", "data": ` + eventData + `}`

	logEntry = `{"logName": "projects/shop-prod/logs/dataflow.googleapis.com%2Fjob-message", "severity": "ERROR", "timestamp": "2027-01-04T03:12:00Z",
		"resource": {"type": "dataflow_step", "labels": {"project_id": "1234567", "region": "europe-west1", "job_id": "` + id + `", "job_name": "orders"}},
		"textPayload": "Workflow failed. Causes: sesame"}`

	alert = `{"version": "1.2", "incident": {"state": "open", "started_at": 1799032320, "ended_at": null, "summary": "sesame",
		"scoping_project_id": "shop-metrics", "scoping_project_number": 7654321,
		"resource": {"type": "dataflow_job", "labels": {"project_id": "shop-prod", "region": "europe-west1", "job_name": "orders"}},
		"metric": {"type": "dataflow.googleapis.com/job/is_failed", "labels": {}}}}`

	rejection = `{"pipeline": "orders", "error": "bad parameter", "link": "https://airflow.example.com/log?try=1"}`
)

var redactor = redact.New(redact.Options{})

func with(text string, oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(text) }

func binary(contentType string) map[string]string {
	return map[string]string{
		"ce-type":            eventType,
		"ce-source":          source,
		"ce-subject":         "jobs/orders",
		"ce-time":            "2027-01-04T03:12:00Z",
		"ce-datacontenttype": contentType,
	}
}

type message struct {
	data       string
	attributes map[string]string
	// want is "kind project/region/id name state time" for a usable message, and part of the error for another.
	want string
}

func usable() map[string]message {
	const job = "shop-prod/europe-west1/" + id + " orders"
	const failed = "state-change " + job + " failed 03:12"
	return map[string]message{
		"binary event":     {eventData, binary("application/json; charset=utf-8"), failed},
		"binary, bare job": {failedJob, binary(""), failed},
		"binary, thin job": {
			`{"id": "` + id + `", "projectId": "1234567", "currentState": "JOB_STATE_FAILED"}`,
			binary(""),
			failed,
		},
		"structured event": {event, map[string]string{"content-type": "application/cloudevents+json"}, failed},
		"relayed event":    {event, nil, failed},
		"relayed data":     {eventData, nil, failed},
		"encoded data": {
			with(
				event,
				`"data": `+eventData,
				`"data_base64": "`+base64.StdEncoding.EncodeToString([]byte(eventData))+`"`,
			),
			nil,
			failed,
		},
		"running":         {with(event, "FAILED", "RUNNING"), nil, "state-change " + job + " running 03:12"},
		"unknown state":   {with(event, "FAILED", "UNKNOWN"), nil, "state-change " + job + "  03:12"},
		"workflow failed": {logEntry, nil, "error-logged " + job + " failed 03:12"},
		"launcher failed": {
			with(logEntry, "Workflow failed.", "Error occurred in the launcher container:"),
			nil,
			"error-logged " + job + " failed 03:12",
		},
		"polling timeout": {
			with(logEntry, "Workflow failed.", "Timeout in polling result file:"),
			nil,
			"error-logged " + job + " failed 03:12",
		},
		"worker's error": {
			with(logEntry, "Workflow", "Error message from worker: Workflow"),
			nil,
			"error-logged " + job + "  03:12",
		},
		"user's own words": {with(logEntry, "job-message", "worker"), nil, "error-logged " + job + "  03:12"},
		"markup for a name": {
			with(logEntry, `"orders"`, `"<!channel>"`),
			nil,
			"error-logged shop-prod/europe-west1/" + id + "  failed 03:12",
		},
		"failure alert": {alert, nil, "failure-alert shop-prod/europe-west1/ orders failed 03:12"},
		"alert by number": {
			with(alert, "shop-prod", "7654321"),
			nil,
			"failure-alert shop-metrics/europe-west1/ orders failed 03:12",
		},
		"closed alert": {
			with(alert, "open", "closed", "null", "1799032380"),
			nil,
			"alert-closed shop-prod/europe-west1/ orders  03:13",
		},
		"lag alert": {
			with(alert, "is_failed", "system_lag", "{}", `{"job_id": "`+id+`"}`),
			nil,
			"lag-alert " + job + "  03:12",
		},
		"alert without a time": {
			with(alert, "1799032320", "null"),
			nil,
			"failure-alert shop-prod/europe-west1/ orders failed 00:00",
		},
		"rejected launch": {"\ufeff" + rejection, nil, "rejected // orders  00:00"},
		"test":            {string(notice.TestMessage("k-1", "shop-prod")), nil, "test shop-prod//   00:00"},
	}
}

func unusable() map[string]message {
	return map[string]message{
		"empty":            {"", nil, "not a JSON object"},
		"text":             {"sesame", nil, "not a JSON object"},
		"array":            {`["sesame"]`, nil, "not a JSON object"},
		"unrelated":        {`{"sesame": 1}`, nil, "not a log entry"},
		"huge":             {logEntry + strings.Repeat(" ", notice.MaxPayloadBytes), nil, "the limit is"},
		"other event":      {with(event, "dataflow.job", "sesame"), nil, "type is not"},
		"protobuf":         {"\x0a\x00", binary("application/protobuf"), "application/json"},
		"info line":        {with(logEntry, "ERROR", "INFO"), nil, "severity>=ERROR"},
		"other resource":   {with(logEntry, "dataflow_step", "gce_instance"), nil, "resource.type"},
		"only a number":    {with(logEntry, "shop-prod", "1234567"), nil, "no project id"},
		"another's number": {with(alert, "shop-prod", "1234567"), nil, "no project id"},
		"quoted ids":       {with(logEntry, id, `x\" OR sesame`, `"orders"`, `"a\"b"`), nil, "names no job"},
		"wrong type":       {with(logEntry, `"ERROR"`, `["sesame"]`), nil, `"severity" has the wrong type`},
		"other alert":      {with(alert, "dataflow", "compute"), nil, "not about a Dataflow job"},
		"aggregated alert": {with(alert, "job_name", "other"), nil, "aggregate away"},
		"no pipeline":      {with(rejection, "orders", ""), nil, "needs a pipeline"},
		"no error":         {with(rejection, "bad parameter", " "), nil, "needs an error"},
		"bad job id":       {with(rejection, "{", `{"job_id": "../sesame", `), nil, "job_id"},
		"bad test key":     {string(notice.TestMessage("<!here>", "p")), nil, "key"},
	}
}

func TestUsableMessages(t *testing.T) {
	for name, m := range usable() {
		n, err := parserWith(redactor).Parse([]byte(m.data), m.attributes)
		got := fmt.Sprintf(
			"%s %s/%s/%s %s %s %s",
			n.Kind,
			n.Job.Project,
			n.Job.Region,
			n.Job.ID,
			n.Job.Name,
			n.Job.State,
			n.At.Format("15:04"),
		)
		if err != nil || got != m.want {
			t.Errorf("%s: got %q, %v; want %q", name, got, err, m.want)
		}
		if stored, _ := json.Marshal(n); strings.Contains(string(stored), "sesame") {
			t.Errorf("%s: more than identifiers were kept: %s", name, stored)
		}
	}
}

func TestUnusableMessagesSayWhyWithoutQuoting(t *testing.T) {
	for name, m := range unusable() {
		_, err := parserWith(redactor).Parse([]byte(m.data), m.attributes)
		if got := fmt.Sprint(err); !strings.Contains(got, m.want) || strings.Contains(got, "sesame") {
			t.Errorf("%s: got %q, want %q", name, got, m.want)
		}
	}
}

func parse(t *testing.T, data string) notice.Notice {
	t.Helper()
	n, err := parserWith(redactor).Parse([]byte(data), nil)
	if err != nil {
		t.Fatal(err)
	}
	return n
}

func TestKeys(t *testing.T) {
	first, again, other := parse(t, rejection), parse(t, rejection), parse(t, with(rejection, "try=1", "try=2"))
	if first.Key == "" || first.Key != again.Key || first.Key == other.Key {
		t.Errorf("keys %q, %q, %q", first.Key, again.Key, other.Key)
	}
	if key := parse(t, string(notice.TestMessage("k-1", "shop-prod"))).Key; key != "k-1" {
		t.Errorf("test key %q", key)
	}
}

func TestLongErrorKeepsBothEnds(t *testing.T) {
	for _, filler := range []string{`  at frame\n`, "größe ", "größe", "x"} {
		long := "First: " + strings.Repeat(filler, 50_000) + " Last"
		got := parse(t, with(rejection, "bad parameter", long)).Error.String()
		if len(got) > notice.MaxErrorBytes+50 || !utf8.ValidString(got) || !strings.HasPrefix(got, "First:") ||
			!strings.HasSuffix(got, "Last") ||
			!strings.Contains(got, "bytes left out") {
			t.Errorf("%q: %d bytes: %.60q", filler, len(got), got)
		}
	}
}

func parserWith(redactor *redact.Redactor) notice.Parser {
	return notice.Parser{Redactor: redactor, Diagnose: func(string) *redact.Report { return nil }}
}

func FuzzParse(f *testing.F) {
	for _, m := range usable() {
		f.Add([]byte(m.data), m.attributes["ce-type"], m.attributes["ce-source"])
	}
	f.Fuzz(func(t *testing.T, data []byte, eventType, source string) {
		n, err := parserWith(redactor).Parse(data, map[string]string{"ce-type": eventType, "ce-source": source})
		if err != nil {
			return
		}
		if strings.ContainsAny(
			n.Job.Project+n.Job.Region+n.Job.ID+n.Job.Name+n.Pipeline+n.Key+string(n.Job.State),
			"\"'\\/<>&`\n\x00",
		) {
			t.Errorf("unsafe identifier in %+v", n)
		}
		var restored notice.Notice
		stored, _ := json.Marshal(n)
		n.Warnings = nil // which are not stored
		err = json.Unmarshal(stored, &restored)
		if err != nil || !cmp.Equal(n, restored, cmpopts.EquateEmpty(), cmpopts.EquateComparable(n.Error)) {
			t.Errorf("%+v came back from JSON as %+v, %v", n, restored, err)
		}
	})
}
