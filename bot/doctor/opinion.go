package doctor

import (
	"context"

	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

// greeting is a question with nothing of any job in it.
const greeting = `{"contents":[{"role":"user","parts":[{"text":"Answer with the word OK."}]}]}`

// secondOpinion asks the model one question, as only that shows that it exists there. The bot works without it.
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
