package fakepager

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/PagerDuty/go-pagerduty"
)

// PagerDuty's limits, and the one that the docs ask of a webhook.
const (
	maxBodyBytes     = 512 << 10
	maxDedupKeyBytes = 255
	maxSummaryBytes  = 1024
	maxSignatureAge  = 5 * time.Minute
)

// An answer is a status, and a body that holds whichever fields the API has.
type answer struct {
	status    int
	Message   string               `json:"message,omitempty"`
	DedupKey  string               `json:"dedup_key,omitempty"`
	Incidents []pagerduty.Incident `json:"incidents,omitzero"`
}

// jsonHandler returns a handler that runs method under the lock with the request's body, and writes its answer.
func (s *Server) jsonHandler(method func(*http.Request, []byte) answer) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		s.mu.Lock()
		result := method(r, body)
		s.mu.Unlock()
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(result.status)
		_ = json.NewEncoder(w).Encode(result) // this fails only if the client has gone
	}
}

// reject records the reason for Rejected, and returns an answer with it.
func (s *Server) reject(status int, reason string) answer {
	s.rejected = append(s.rejected, reason)
	return answer{status: status, Message: reason}
}

// enqueue serves PagerDuty's Events API.
func (s *Server) enqueue(_ *http.Request, body []byte) answer {
	var sent pagerduty.V2Event
	if err := json.Unmarshal(body, &sent); err != nil {
		return s.reject(http.StatusBadRequest, "the event is not JSON")
	}
	payload := cmp.Or(sent.Payload, &pagerduty.V2Payload{})
	hasSeverity := slices.Contains([]string{"critical", "error", "warning", "info"}, payload.Severity)
	hasSummary := payload.Summary != "" && len(payload.Summary) <= maxSummaryBytes
	switch {
	case len(sent.RoutingKey) != routingKeyLength:
		return s.reject(http.StatusBadRequest, "the routing key does not have 32 characters")
	case len(sent.DedupKey) > maxDedupKeyBytes:
		return s.reject(http.StatusBadRequest, "the dedup key is too long")
	case sent.Action == "trigger" && (!hasSeverity || !hasSummary || payload.Source == ""):
		return s.reject(http.StatusBadRequest,
			"a trigger needs a severity, a source and a summary of up to 1,024 bytes")
	}
	return s.accept(Event{
		Key: sent.RoutingKey, Action: sent.Action, DedupKey: sent.DedupKey,
		Summary: payload.Summary, Source: payload.Source, Link: sent.ClientURL,
	})
}

func (s *Server) receiveWebhook(r *http.Request, body []byte) answer {
	timestamp := r.Header.Get("Flowmedic-Timestamp")
	seconds, _ := strconv.ParseInt(timestamp, 10, 64)
	signature := hmac.New(sha256.New, []byte(WebhookSecret))
	signature.Write(append([]byte(timestamp+"."), body...))
	var sent struct {
		Version                       int
		Action, Summary, Source, Link string
		DedupKey                      string `json:"dedup_key"`
	}
	switch {
	case !hmac.Equal([]byte(r.Header.Get("Flowmedic-Signature")), fmt.Appendf(nil, "v1=%x", signature.Sum(nil))):
		return s.reject(http.StatusUnauthorized, "the signature is wrong")
	case s.clock.Since(time.Unix(seconds, 0)).Abs() > maxSignatureAge:
		return s.reject(http.StatusUnauthorized, "the timestamp is stale")
	case json.Unmarshal(body, &sent) != nil || sent.Version != 1:
		return s.reject(http.StatusBadRequest, "the event is not JSON of version 1")
	}
	return s.accept(Event{
		Key: r.PathValue("name"), Action: sent.Action, DedupKey: sent.DedupKey,
		Summary: sent.Summary, Source: sent.Source, Link: sent.Link,
	})
}

// accept applies an event and answers 202, unless the event is invalid or Fail is set for its key.
func (s *Server) accept(e Event) answer {
	switch {
	case !slices.Contains([]string{"trigger", "acknowledge", "resolve"}, e.Action):
		return s.reject(http.StatusBadRequest, "the action is unknown")
	case e.DedupKey == "": // PagerDuty would make one up, and the alert could never be resolved
		return s.reject(http.StatusBadRequest, "there is no dedup key")
	case s.failures[e.Key] != 0:
		return answer{status: s.failures[e.Key]}
	}
	s.apply(e)
	return answer{status: http.StatusAccepted, DedupKey: e.DedupKey}
}

// listIncidents serves the REST API's search by incident_key. Like PagerDuty at times, it omits that key in the
// results.
func (s *Server) listIncidents(r *http.Request, _ []byte) answer {
	query := r.URL.Query()
	since, err := time.Parse(time.RFC3339, query.Get("since"))
	switch {
	case r.Header.Get("Authorization") != "Token token="+APIKey:
		return s.reject(http.StatusUnauthorized, "the REST key is wrong")
	case err != nil || query.Get("incident_key") == "":
		return s.reject(http.StatusBadRequest, "a listing needs since and incident_key")
	case s.failures[APIKey] != 0:
		return answer{status: s.failures[APIKey]}
	}
	listed := []pagerduty.Incident{}
	for i, in := range s.incidents {
		isFromPagerDuty := len(in.Key) == routingKeyLength // else Key is a webhook's name
		if isFromPagerDuty && in.DedupKey == query.Get("incident_key") && !in.Created.Before(since) {
			listed = append(listed, restIncident(in, fmt.Sprintf("Q%d", i+1)))
		}
	}
	if query.Get("sort_by") == "created_at:desc" {
		slices.Reverse(listed)
	}
	return answer{status: http.StatusOK, Incidents: listed}
}

func restIncident(in Incident, id string) pagerduty.Incident {
	agent := pagerduty.APIObject{ID: "PSERVICE", Type: "service_reference", Summary: "Dataflow"}
	if in.By != "" {
		agent = pagerduty.APIObject{ID: "PUSER", Type: "user_reference", Summary: in.By}
	}
	incident := pagerduty.Incident{
		APIObject: pagerduty.APIObject{ID: id, Type: "incident", HTMLURL: "https://pager.example.com/incidents/" + id},
		Title:     in.Summary, Status: in.Status, CreatedAt: in.Created.UTC().Format(time.RFC3339),
		LastStatusChangeAt: in.Changed.UTC().Format(time.RFC3339), LastStatusChangeBy: agent,
	}
	if in.Status == "acknowledged" {
		incident.Acknowledgements = []pagerduty.Acknowledgement{{At: incident.LastStatusChangeAt, Acknowledger: agent}}
	}
	return incident
}
