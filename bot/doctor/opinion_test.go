package doctor_test

import (
	"testing"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
)

func TestTheModelIsTriedButNeverFailsTheCheck(t *testing.T) {
	w := newWorld(t)
	w.file = "second_opinion: {model: m-1, project: shop-models, location: europe-west4}"
	expect(t, w.doctor().Examine(t.Context()), 0, "Vertex AI offers it in europe-west4")
	w.google.PutModel("m-1", func(string) string { return "OK" })
	expect(t, w.doctor().Examine(t.Context()), 0, "m-1 answers in shop-models, europe-west4")
	w.google.Deny(fakegoogle.Vertex)
	expect(t, w.doctor().Examine(t.Context()), 0, "shop-models --member="+member+" --role=roles/aiplatform.user")
}
