package gcp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"

	"google.golang.org/api/googleapi"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// DataflowRole is the role that reads jobs and their messages.
const DataflowRole = "roles/dataflow.viewer"

// ErrIncomplete marks an error that comes with part of the answer.
var ErrIncomplete = errors.New("the answer is incomplete")

var (
	errNoCredentials = errors.New(
		"no Google credentials were found (on a workstation, run `gcloud auth application-default login`)",
	)
	errNoTurn = errors.New("the Logging quota, or Flowmedic's share of it, is used up")
)

// codeOf returns the gRPC code that fits a REST, gRPC or network error, and the error's message.
func codeOf(err error) (codes.Code, string) {
	if rest, ok := errors.AsType[*googleapi.Error](err); ok {
		return codeOfREST(rest), cmp.Or(rest.Message, http.StatusText(rest.Code))
	}
	if rpc, ok := status.FromError(err); ok {
		return rpc.Code(), rpc.Message()
	}
	network, isNetwork := errors.AsType[net.Error](err)
	switch {
	case errors.Is(err, errNoCredentials):
		return codes.Unknown, err.Error()
	case errors.Is(err, context.Canceled):
		return codes.Canceled, err.Error()
	case isNetwork && network.Timeout():
		return codes.DeadlineExceeded, err.Error()
	case isNetwork || errors.Is(err, io.ErrUnexpectedEOF):
		return codes.Unavailable, err.Error()
	}
	return codes.Unknown, err.Error()
}

func codeOfREST(err *googleapi.Error) codes.Code {
	isQuota := strings.Contains(err.Message, "Quota exceeded") || strings.Contains(err.Body, "ateLimitExceeded")
	switch {
	case err.Code == http.StatusTooManyRequests || err.Code == http.StatusForbidden && isQuota:
		return codes.ResourceExhausted
	case err.Code == http.StatusBadRequest:
		return codes.InvalidArgument
	case err.Code == http.StatusUnauthorized:
		return codes.Unauthenticated
	case err.Code == http.StatusForbidden:
		return codes.PermissionDenied
	case err.Code == http.StatusNotFound:
		return codes.NotFound
	case err.Code == http.StatusRequestTimeout || err.Code >= 500:
		return codes.Unavailable
	}
	return codes.Unknown
}

func hasCode(err error, want codes.Code) bool {
	code, _ := codeOf(err)
	return code == want
}

// IsNotFound reports whether Google answered that the thing does not exist.
func IsNotFound(err error) bool { return hasCode(err, codes.NotFound) }

// IsTransient reports whether asking again later may help.
func IsTransient(err error) bool {
	outOfQuota := hasCode(err, codes.ResourceExhausted) || errors.Is(err, errNoTurn)
	return outOfQuota || worthRetrying(err) || errors.Is(err, ErrIncomplete)
}

// worthRetrying reports whether an immediate retry may succeed.
// It is false for a spent quota, which a retry only strains.
func worthRetrying(err error) bool {
	code, _ := codeOf(err)
	return code == codes.Unavailable || code == codes.DeadlineExceeded || code == codes.Internal ||
		code == codes.Aborted
}

// GapOf explains why a source could not be read. It names the role only if a grant of it is the cure.
func GapOf(source, role string, err error) diagnostics.Gap {
	gap := diagnostics.Gap{Source: source, Transient: IsTransient(err)}
	switch code, message := codeOf(err); {
	case code == codes.PermissionDenied:
		if gap.Reason, gap.Command = refusalOf(err, message).explain(); gap.Reason == "" {
			gap.Reason, gap.IAMRole = "permission denied", role
		}
	case code == codes.Unauthenticated:
		gap.Reason = "Google did not accept Flowmedic's credentials"
	case code == codes.ResourceExhausted:
		gap.Reason = "the read quota is used up"
	case code == codes.NotFound:
		gap.Reason = "not found"
	case code == codes.DeadlineExceeded:
		gap.Reason = "Google did not answer in time"
	case worthRetrying(err):
		gap.Reason = "Google's API is unavailable"
	default:
		firstLine, _, _ := strings.Cut(message, "\n")
		gap.Reason = strings.TrimSuffix(fmt.Sprintf("%.200s", firstLine), ".")
	}
	return gap
}
