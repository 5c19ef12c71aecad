package doctor

import (
	"context"

	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

// greeting is a question with nothing of any job in it.
const greeting = `{"contents":[{"role":"user","parts":[{"text":"Answer with the word OK."}]}]}`

// secondOpinion checks the model, if one is set, by asking it one question.
// A failure is only a warning, as the bot works without it.
func (d Doctor) secondOpinion(ctx context.Context) []Result {
	model := d.Config.SecondOpinion.VertexModel()
	if model.Name == "" {
		return nil
	}
	_, err := d.Google.Generate(ctx, model, []byte(greeting))
	if err == nil {
		return []Result{passed("%s answers in %s, %s", model.Name, model.Project, model.Location)}
	}
	result := d.unreadable(model.Project, "aiplatform", gcp.GapOf("an answer from "+model.Name, gcp.VertexRole, err))
	if gcp.IsNotFound(err) {
		result.Fix = "Check second_opinion's model, and that Vertex AI offers it in " + model.Location + "."
	}
	result.Status = Warn
	return []Result{result}
}
