package fakegoogle

import (
	"cmp"
	"encoding/json"
	"net/http"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
)

// A Refusal is what a 403 says. Without a Reason it has no ErrorInfo, like Google's older answers.
type Refusal struct {
	// Reason is ErrorInfo's, such as "SERVICE_DISABLED".
	Reason string
	// Consumer is the id or number of the project that the call is charged to.
	Consumer string
	Message  string
}

// Deny makes an API answer a bare 403, until Allow.
func (s *Server) Deny(api API) { s.Refuse(api, Refusal{}) }

// Refuse makes an API answer 403 for a reason, until Allow.
func (s *Server) Refuse(api API, refusal Refusal) { s.locked(func() { s.denied[api] = refusal }) }

// Allow undoes Deny and Refuse.
func (s *Server) Allow(api API) { s.locked(func() { delete(s.denied, api) }) }

// statusOf returns the gRPC status for an HTTP status, with the message and the reason of any Refusal set for the API.
func (s *Server) statusOf(api API, httpStatus int) *status.Status {
	var refusal Refusal
	s.locked(func() { refusal = s.denied[api] })
	plain := status.New(rpcCode(httpStatus), cmp.Or(refusal.Message, http.StatusText(httpStatus)))
	if refusal.Reason == "" {
		return plain
	}
	detailed, _ := plain.WithDetails(&errdetails.ErrorInfo{ // which always marshals
		Reason: refusal.Reason, Domain: "googleapis.com",
		Metadata: map[string]string{
			"service": string(api) + ".googleapis.com", "consumer": "projects/" + refusal.Consumer,
		},
	})
	return detailed
}

// failWith writes a status as a REST API does.
func failWith(w http.ResponseWriter, httpStatus int, failure *status.Status) {
	type problem struct {
		Code    int               `json:"code"`
		Message string            `json:"message"`
		Details []json.RawMessage `json:"details,omitempty"`
	}
	body := problem{Code: httpStatus, Message: failure.Message()}
	for _, detail := range failure.Proto().GetDetails() {
		body.Details = append(body.Details, json.RawMessage(protojson.Format(detail)))
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(httpStatus)
	reply(w, map[string]problem{"error": body})
}

func fail(w http.ResponseWriter, httpStatus int, message string) {
	failWith(w, httpStatus, status.New(rpcCode(httpStatus), message))
}
