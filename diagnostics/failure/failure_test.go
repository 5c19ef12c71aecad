package failure

import (
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics"
)

func read(log string, severity diagnostics.Severity, text string) *Failure {
	f := Read(diagnostics.Event{Log: log, Severity: severity, Text: text, Count: 1}, "")
	return &f
}

func workerError(text string) *Failure { return read("worker", diagnostics.Error, text) }

func TestStatus(t *testing.T) {
	for text, want := range map[string]string{
		"HttpResponseException: 403 Forbidden":                                           "403",
		"google.api_core.exceptions.NotFound: 404 No such dataset":                       "NOT_FOUND",
		"BadRequest: 400 Invalid date":                                                   "400",
		"io.grpc.StatusRuntimeException: UNAVAILABLE: later":                             "UNAVAILABLE",
		"rpc error: code = PermissionDenied desc = no":                                   "PERMISSION_DENIED",
		`{"code": 429, "status": "RESOURCE_EXHAUSTED"}`:                                  "RESOURCE_EXHAUSTED",
		"An error occurred (404) when calling the HeadObject operation":                  "404",
		"Read 403 rows of order 4040 from port 5003":                                     "",
		"KeyError: 'NOT_FOUND_COUNT'":                                                    "",
		"Expected state RUNNING but was ABORTED":                                         "",
		"java.io.IOException: status 500\nCaused by: a.b.ApiException: 401 Unauthorized": "401",
	} {
		if got := workerError(text).Status.String(); got != want {
			t.Errorf("got %q, want %q, for %s", got, want, text)
		}
	}
	if status := workerError("PERMISSION_DENIED: no").Status; !status.Is("403") || status.Is("404") {
		t.Errorf("a gRPC status should count as its HTTP number: %+v", status)
	}
}

func TestCodes(t *testing.T) {
	for text, want := range map[string]string{
		"java.sql.SQLException: ORA-00001: unique constraint":             "ORA-00001",
		"ERROR: duplicate key (SQLSTATE 23505)":                           "23505",
		"pg8000.exceptions.DatabaseError: {'S': 'ERROR', 'C': '40P01'}":   "40P01",
		`pymysql.err.IntegrityError: (1062, "Duplicate entry")`:           "mysql-1062",
		"Error 1062 (23000): Duplicate entry":                             "23000 mysql-1062",
		"pyodbc.Error: ('23000', '[SQL Server]No (2627) (SQLExecDirectW)": "23000 mssql-2627",
		"DB2 SQL Error: SQLCODE=-803, SQLSTATE=23505":                     "23505 db2-803",
		"ValueError: order 23505 is odd":                                  "",
	} {
		var got []string
		for _, code := range workerError(text).Codes {
			got = append(got, code.Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %q, for %s", got, want, text)
		}
	}
}

func TestTheServiceIsNeverTakenFromAWord(t *testing.T) {
	const userFrame = "\n\tat com.example.bigquery.Load.run(Load.java:3)"
	for text, want := range map[string]string{
		"IOException: 403 Forbidden GET https://storage.googleapis.com/storage/v1/b/kafka-dumps/o": "storage",
		"IOException: cannot open /data/spanner/pubsub.csv for table mysql_orders":                 "",
		"java.lang.IllegalStateException: odd" + userFrame:                                         "",
		"org.postgresql.util.PSQLException: relation bigquery_export is odd":                       "postgres",
		"IOException: no access to projects/kafka/subscriptions/spanner":                           "pubsub",
		"java.sql.SQLException: odd":                                                               "database",
		"java.io.IOException: odd\n\tat org.apache.beam.sdk.io.kafka.KafkaIO.read(KafkaIO.java:1)": "kafka",
		"requests.exceptions.HTTPError: 429 for url: https://api.example.com/bigquery":             "other",
		"File \"/home/redis/lib/site-packages/shapely/ops.py\", line 1, in f\nValueError: odd":     "",
		// The source upstream is further out on the stack than the user's step.
		"java.io.IOException: odd" + userFrame + "\n\tat org.apache.beam.sdk.io.kafka.Read.run(Read.java:1)": "",
	} {
		if got := workerError(text).Service; want == "" && got != (Service{}) || want != "" && !got.Is(want) {
			t.Errorf("got %+v, want %q, for %s", got, want, text)
		}
	}
}

func TestImpact(t *testing.T) {
	for _, c := range []struct {
		*Failure
		want diagnostics.Impact
	}{
		{read("job-message", diagnostics.Error, "Workflow failed. Causes: odd"), diagnostics.EndedJob},
		{workerError("ValueError: odd [while running 'Parse']"), diagnostics.FailedWork},
		{workerError("ValueError: odd"), diagnostics.Observed},
		{workerError("Insert into shop.fallback failed: 403 Forbidden"), diagnostics.Observed},
		{workerError("Insert into continuing_education failed"), diagnostics.Observed},
		{workerError("The cache is down, falling back to the database"), diagnostics.Ignored},
		{read("worker", diagnostics.Info, "Looked for a cache\njava.io.IOException: none"), diagnostics.Ignored},
	} {
		if c.Impact != c.want {
			t.Errorf("%q %s, but should have %s", c.Text, c.Impact, c.want)
		}
	}
}

func TestTheUsersFrameIsInTheStepThatFailed(t *testing.T) {
	for text, want := range map[string]string{
		"File \"/app/main.py\", line 9, in <module>\n" +
			"File \"apache_beam/runners/common.py\", line 1, in process\nValueError: odd": "",
		"File \"apache_beam/runners/common.py\", line 1, in process\n" +
			"File \"/app/tax.py\", line 2, in rate\nValueError: odd": "rate",
		"java.io.IOException: odd\n\tat org.apache.beam.sdk.io.Sink$DoFnInvoker.invoke(Unknown Source)\n" +
			"\tat com.example.Upstream.process(Upstream.java:4)": "",
	} {
		if got := workerError(text).UserFrame().Function; got != want {
			t.Errorf("got %q, want %q, for %s", got, want, text)
		}
	}
}

func TestSignaturesIgnoreValuesAndMasks(t *testing.T) {
	signature := func(text string) string { return workerError(text).Signature() }
	first := signature("No cache for user 'ann' at gs://a/2026/1 after 3 tries")
	if same := signature("No cache for user '[masked: 3 letters]' at gs://a/2026/2 after 12 tries"); same != first {
		t.Error("one message has two signatures")
	}
	if other := signature("No lock for user 'ann' at gs://a/2026/1 after 3 tries"); other == first {
		t.Error("two messages have one signature")
	}
}
