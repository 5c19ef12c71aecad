package doctor_test

import (
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
)

func TestRefusalOfTheBotsOwnProjectIsNotCuredByARole(t *testing.T) {
	for refusal, want := range map[fakegoogle.Refusal]string{
		{Reason: "SERVICE_DISABLED", Consumer: "4711"}: "gcloud services enable " +
			"dataflow.googleapis.com --project=4711",
		{Reason: "SERVICE_DISABLED", Message: "It requires a quota project."}: "set-quota-project shop-prod",
	} {
		w := newWorld(t)
		w.google.Refuse(fakegoogle.ResourceManager, refusal)
		w.google.Refuse(fakegoogle.Dataflow, refusal)
		if got := expect(t, w.doctor().Examine(t.Context()), 1, want); strings.Contains(got, "--role") {
			t.Errorf("a role is suggested:\n%s", got)
		}
	}
}
