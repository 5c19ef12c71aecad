package fakegoogle

import (
	"maps"
	"net/http"
	"strconv"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
)

// Chain gives the job a graph in which each step feeds the next and is a stage of its own.
func (j *Job) Chain(steps ...string) {
	j.Steps, j.Stages = nil, nil
	var inputs []string
	for i, name := range steps {
		outputs := []string{name + ".out0"}
		j.Steps = append(j.Steps, diagnostics.Step{
			ID: "s" + strconv.Itoa(i+1), Name: name, Kind: "PAR_DO_KIND", Inputs: inputs, Outputs: outputs,
		})
		j.Stages = append(j.Stages,
			diagnostics.Stage{Name: "F" + strconv.Itoa(i), ID: "S" + strconv.Itoa(i), Steps: []string{name}})
		inputs = outputs
	}
}

// Emit sets how many elements each step of a Chain has emitted, in order.
func (j *Job) Emit(counts ...int64) {
	j.Metrics.Elements = map[string]int64{}
	for i, n := range counts {
		j.Metrics.Elements[j.Steps[i].Name+"-out0"] = n
	}
}

// getMetrics lists each value twice, and a counter under its step's id, as Dataflow does.
func getMetrics(w http.ResponseWriter, _ *http.Request, job *storedJob) {
	metrics := gcp.CountsTo(job.Metrics)
	for _, update := range metrics.Metrics {
		for _, step := range job.Steps {
			if step.ID != "" && update.Name.Context["step"] == step.Name {
				update.Name.Context["step"] = step.ID
			}
		}
		name := update.Name
		name.Context = maps.Clone(name.Context)
		name.Context["tentative"] = "true"
		metrics.Metrics = append(metrics.Metrics, dataflow.MetricUpdate{Name: name, Scalar: update.Scalar})
	}
	reply(w, metrics)
}

func getExecutionDetails(w http.ResponseWriter, _ *http.Request, job *storedJob) {
	var details dataflow.JobExecutionDetails
	for _, straggler := range job.Stragglers {
		summary := dataflow.StragglerSummary{
			TotalStragglerCount: straggler.Count, StragglerCauseCount: map[string]string{},
		}
		for _, cause := range straggler.Causes {
			summary.StragglerCauseCount[cause] = "1"
		}
		details.Stages = append(details.Stages, dataflow.StageSummary{
			StageID: straggler.Stage, StragglerSummary: summary,
		})
	}
	reply(w, details)
}
