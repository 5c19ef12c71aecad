package gcp_test

import (
	"context"
	"fmt"
	"testing"

	"google.golang.org/api/googleapi"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp"
)

func TestGapNamesTheRoleOnlyIfAGrantIsTheCure(t *testing.T) {
	for err, want := range map[error]diagnostics.Gap{
		&googleapi.Error{Code: 403, Message: "No access."}:                                  {Reason: "permission denied", Role: "roles/x"},
		&googleapi.Error{Code: 403, Message: "Quota exceeded for reads"}:                    {Reason: "the project's read quota is used up", Transient: true},
		&googleapi.Error{Code: 403, Message: "X API has not been used in project 1 before"}: {Reason: "its API is disabled in the project"},
		status.Error(codes.PermissionDenied, "vpcServiceControlsUniqueIdentifier: a1"):      {Reason: "VPC Service Controls refused the request"},
		status.Error(codes.InvalidArgument, "Bad view.\nDetails"):                           {Reason: "Bad view"},
		fmt.Errorf("reading: %w", context.DeadlineExceeded):                                 {Reason: "Google did not answer in time", Transient: true},
	} {
		if got := gcp.GapOf("", "roles/x", err); got != want {
			t.Errorf("%v: got %#v, want %#v", err, got, want)
		}
	}
}
