package notice_test

import (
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
	if err != nil || n.Kind != notice.Rejected || n.Pipeline != "orders-daily" || n.Job.Project != "my-project" || n.Job.ID != "" ||
		!strings.Contains(n.Error, "input_table") || n.Link == "" || !n.At.Equal(time.Date(2027, 1, 4, 3, 12, 0, 0, time.UTC)) {
		t.Errorf("got %+v, %v", n, err)
	}
}

func TestAirflowCallbackBuildsAMessageThatParses(t *testing.T) {
	if exec.Command("python3", "-c", "import sys; sys.exit(sys.version_info < (3, 10))").Run() != nil {
		t.Skip("needs Python 3.10")
	}
	python := exec.Command("python3", "-B", "-c", `
import sys
from flowmedic_callback import *
failure = RuntimeError("job `+id+` failed")
sys.stdout.buffer.write(build_message("orders_daily", "shop-prod", "", failure, "", datetime.now(timezone.utc)))`)
	python.Dir = airflowFolder
	data, err := python.Output()
	if err != nil {
		t.Fatal(err)
	}
	n, err := notice.Parse(data, nil)
	if err != nil || n.Pipeline != "orders_daily" || n.Job.ID != id || !strings.HasPrefix(n.Error, "RuntimeError") || n.At.IsZero() {
		t.Errorf("got %+v, %v", n, err)
	}
}
