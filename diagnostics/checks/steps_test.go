package checks_test

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
)

func TestASilentStepIsTheCauseOfAJobThatSucceeded(t *testing.T) {
	job := newJob(diagnostics.Done, diagnostics.Batch)
	job.Emit(52000, 0, 0, 0)
	job.Metrics.Counters = []diagnostics.Counter{
		{Step: "ParseOrders", Name: "unmatched", Value: 52000},
		{Step: "Enrich", Name: "lookups"},
	}
	job.Parameters = map[string]string{"countries": "FR,DE", "dbPassword": "hunter2hunter2"}
	r := newWorld(t).diagnose(job)
	r.cause("empty-output", "ParseOrders received 52,000 elements and emitted none", "enable_data_sampling")
	r.row("Counter unmatched", "", "52000")
	r.row("Option countries", "", "FR,DE")
	if shown := fmt.Sprint(r.Sections); strings.Contains(shown, "hunter2") || strings.Contains(shown, "lookups") {
		t.Errorf("a secret, or another step's counter, in %s", shown)
	}
}

func TestCountersAreFoundUnderRunnerV2sIDs(t *testing.T) {
	job := newJob(diagnostics.Done, diagnostics.Batch)
	job.Chain("Read", "Clean/ParMultiDo(Filter)", "Write")
	job.Emit(700, 0, 0)
	job.Metrics.Counters = []diagnostics.Counter{
		{Step: "Clean-ParMultiDo-Filter-", Name: "java", Value: 1},
		{Step: "ref_AppliedPTransform_Clean-ParMultiDo-Filter-_12", Name: "python", Value: 2},
	}
	r := newWorld(t).diagnose(job)
	r.row("Counter java", "", "1")
	r.row("Counter python", "", "2")
}

func TestASecretInAStepsNameIsMaskedAndItsCountsStillMatch(t *testing.T) {
	job := newJob(diagnostics.Done, diagnostics.Batch)
	job.Steps, job.Stages = nil, nil
	job.Chain("Read", "Query postgres://etl:hunter2hunter2@db/shop", "Write")
	job.Emit(700, 0, 0)
	r := newWorld(t).diagnose(job)
	r.cause("empty-output", "@db/shop received 700 elements", "enable_data_sampling")
	if shown := fmt.Sprint(r.Report); strings.Contains(shown, "hunter2") {
		t.Errorf("a secret in %s", shown)
	}
}

func TestStepsWithoutPermission(t *testing.T) {
	w := newWorld(t)
	w.SetFault(func(_ context.Context, call fakegoogle.Call) int {
		return map[string]int{"jobs.getMetrics": http.StatusForbidden}[call.Method]
	})
	w.diagnose(newJob(diagnostics.Done, diagnostics.Batch), "steps").
		row("Element counts", diagnostics.NotChecked, "roles/dataflow.viewer")
}

// drawn reads a graph from lines such as "Parse <- Read.out0 = 10 0": a step, its inputs, and the count of each output.
func drawn(state diagnostics.State, kind diagnostics.JobType, lines string) diagnostics.Evidence {
	e := diagnostics.Evidence{Job: newJob(state, kind).Job, Metrics: diagnostics.Metrics{Elements: map[string]int64{}}}
	e.Job.Steps = nil
	for line := range strings.SplitSeq(lines, ";") {
		left, counts, _ := strings.Cut(line, "=")
		name, inputs, _ := strings.Cut(left, "<-")
		step := diagnostics.Step{Name: strings.TrimSpace(name)}
		for input := range strings.FieldsSeq(inputs) {
			if !strings.Contains(input, ".out") {
				input += ".out0"
			}
			step.Inputs = append(step.Inputs, input)
		}
		for i, count := range strings.Fields(counts) {
			step.Outputs = append(step.Outputs, step.Name+".out"+strconv.Itoa(i))
			if n, err := strconv.ParseInt(count, 10, 64); err == nil {
				e.Metrics.Elements[step.Name+"-out"+strconv.Itoa(i)] = n
			}
		}
		e.Job.Steps = append(e.Job.Steps, step)
	}
	return e
}

func TestWhichStepsAreSilent(t *testing.T) {
	for name, test := range map[string]struct{ graph, title string }{
		"a sink":               {"Read = 9; Store <- Read = 0", ""},
		"the inside of a sink": {"Read = 9; WriteRows/Send <- Read = 0; WriteRows/Tidy <- WriteRows/Send = 0", ""},
		"an empty error output": {"Read = 9; Parse <- Read = 9 0; Store <- Parse; Keep <- Parse.out1 = 0; " +
			"Park <- Keep", ""},
		"a filter for errors": {
			"Read = 9; Store <- Read; Pick <- Read = 0; Format <- Pick = 0; Park <- Format", "",
		},
		"a sink that emits failures": {"Read = 9; CallShop <- Read = 0; ToDeadLetter <- CallShop", ""},
		"one empty input of a flatten": {
			"Read = 9; A <- Read = 0; B <- Read = 9; Merge <- A B = 9; Write <- Merge", "",
		},
		"a count is missing": {"Read = 9; Parse <- Read = ?; Write <- Parse", ""},
		"listed out of order": {
			"Write <- Sum; Sum <- Pick = 0; Pick <- Read = 0; Read = 9", "Pick received 9",
		},
		"named for what it drops": {
			"Read = 9; DropInvalid <- Read = 0; Write <- DropInvalid", "DropInvalid received 9",
		},
		"only a logger is fed": {
			"Read = 9; LogCounts <- Read; Pick <- Read = 0; Write <- Pick", "Pick received 9",
		},
		"a global count follows": {
			"Read = 9; Pick <- Read = 0; Count <- Pick = 1; Write <- Count", "Pick received 9",
		},
		"a side input follows": {"Read = 9; Rates = 4; Pick <- Read = 0; Join <- Pick Rates = 0; " +
			"Write <- Join", "Pick received 9"},
		"a file sink feeds itself": {"Read = 9; Pick <- Read = 0; Write/Once = 1; Write/Files <- Pick Write/Once = 0; " +
			"Write/End <- Write/Once Write/Files", "Pick received 9"},
		"everything is rejected": {"Read = 9; Parse <- Read = 0 9; Write <- Parse; WriteErrors <- Parse.out1",
			"Parse sent all its output to an error branch"},
		"the source is empty": {"ReadFiles/Impulse = 1; ReadFiles/Split <- ReadFiles/Impulse = 0; Write <- " +
			"ReadFiles/Split", "ReadFiles/Split read nothing"},
	} {
		t.Run(name, func(t *testing.T) {
			if r := offline(t, drawn(diagnostics.Done, diagnostics.Batch, test.graph)); test.title == "" {
				r.healthy()
			} else {
				r.cause("empty-output", test.title)
			}
		})
	}
}

func TestStepsThatMayYetEmit(t *testing.T) {
	const filtered = "Read = 9; Pick <- Read = 0; Write <- Pick"
	offline(t, drawn(diagnostics.Running, diagnostics.Streaming, filtered)).cause("empty-output", "Pick")
	const grouped = "Read = 9; Daily/GroupByKey <- Read = 0; Write <- Daily/GroupByKey"
	offline(t, drawn(diagnostics.Running, diagnostics.Streaming, grouped)).healthy()
	offline(t, drawn(diagnostics.Running, diagnostics.Streaming, "Read = 0; Write <- Read")).healthy()

	unfinished := drawn(diagnostics.Running, diagnostics.Batch, filtered)
	unfinished.Asked = []string{"steps"}
	r := offline(t, unfinished)
	r.healthy()
	r.section("steps", "Pick has emitted nothing so far")
}

func TestALongGraphIsCutAroundItsSilentStep(t *testing.T) {
	graph := "S0 = 9"
	for i := 1; i < 2000; i++ {
		graph += fmt.Sprintf("; S%d <- S%d = %d", i, i-1, 9*(1-i/1000))
	}
	e := drawn(diagnostics.Done, diagnostics.Batch, graph)
	e.Asked = []string{"steps"}
	r := offline(t, e)
	r.row("S1000", diagnostics.Confirmed, "9 in, 0 out")
	if rows := r.rows(); len(rows) > 31 {
		t.Errorf("%d rows", len(rows))
	}
}
