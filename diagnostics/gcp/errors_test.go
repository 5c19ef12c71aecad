package gcp_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"google.golang.org/api/googleapi"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

func TestGapNamesTheRoleOnlyIfAGrantIsTheCure(t *testing.T) {
	forbidden := func(message string) error { return &googleapi.Error{Code: 403, Message: message} }
	late := fmt.Errorf("reading: %w", context.DeadlineExceeded)
	perimeter := status.Error(codes.PermissionDenied, "vpcServiceControlsUniqueIdentifier: a1")
	for err, want := range map[error]diagnostics.Gap{
		forbidden("No access."): {Reason: "permission denied", IAMRole: "roles/x"},
		forbidden("Quota exceeded for reads"): {
			Reason: "the read quota is used up", Transient: true,
		},
		forbidden("X API has not been used in project 1 before"):  {Reason: "its API is disabled in project 1"},
		status.Error(codes.InvalidArgument, "Bad view.\nDetails"): {Reason: "Bad view"},

		perimeter: {Reason: "VPC Service Controls refused the request"},
		late:      {Reason: "Google did not answer in time", Transient: true},
	} {
		if got := gcp.GapOf("", "roles/x", err); got != want {
			t.Errorf("%v: got %#v, want %#v", err, got, want)
		}
	}
}

func TestRefusalThatNoRoleCuresSaysWhatDoes(t *testing.T) {
	for refusal, want := range map[fakegoogle.Refusal]string{
		{Reason: "SERVICE_DISABLED", Consumer: "4711"}: "Run: gcloud services enable API.googleapis.com " +
			"--project=4711",
		{
			Reason: "USER_PROJECT_DENIED", Consumer: "shop-ops",
		}: "serviceUsageConsumer on its quota project, project shop-ops",
		{Reason: "BILLING_DISABLED", Consumer: "4711"}: "billing is disabled in project 4711",
		{Reason: "ACCESS_TOKEN_SCOPE_INSUFFICIENT"}:    "cloud-platform scope",
		{Reason: "SECURITY_POLICY_VIOLATED"}:           "VPC Service Controls",
		{Reason: "IAM_PERMISSION_DENIED"}:              "Grant Flowmedic roles/API.viewer",
		{Reason: "SERVICE_DISABLED", Consumer: "764086051850", Message: "The API requires a quota project, " +
			"which is not set."}: "set-quota-project",
		{Message: "It has not been used in project 12 before. " +
			"See https://example.com/apis/api/x.googleapis.com/overview"}: "enable x.googleapis.com --project=12",
	} {
		w := newWorld(t, gcp.Config{})
		w.google.Refuse(fakegoogle.Dataflow, refusal) // over REST
		w.google.Refuse(fakegoogle.Logging, refusal)  // over gRPC
		reader := w.read(w.failure(time.Minute))
		w.wantGaps(reader, strings.Replace(want, "API", "dataflow", 1), strings.Replace(want, "API", "logging", 1))
		for _, gap := range evidenceOf(reader).Gaps {
			if (gap.IAMRole != "") != (refusal.Reason == "IAM_PERMISSION_DENIED") {
				t.Errorf("%+v: role %q", refusal, gap.IAMRole)
			}
		}
	}
}
