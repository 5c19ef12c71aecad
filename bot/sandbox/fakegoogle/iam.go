package fakegoogle

import (
	"cmp"
	"encoding/json"
	"net/http"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// An AccessState is Policy Troubleshooter's answer.
type AccessState string

// The answers other than the default, which is that the account has the permission.
const (
	CannotAccess  AccessState = "CANNOT_ACCESS"
	UnknownAccess AccessState = "UNKNOWN_INFO"
)

var fullResourceName = lazyregexp.New(`^//(storage\.googleapis\.com/projects/_/buckets/[^/]+|` +
	`artifactregistry\.googleapis\.com/projects/[^/]+/locations/[^/]+/repositories/[^/]+)$`)

// SetAccess decides whether an account holds a permission, on any resource.
func (s *Server) SetAccess(account, permission string, state AccessState) {
	s.locked(func() { s.shared.access[account+" "+permission] = state })
}

func (s *Server) troubleshoot(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Asked map[string]string `json:"accessTuple"`
	}
	err := json.NewDecoder(r.Body).Decode(&request)
	principal, permission := request.Asked["principal"], request.Asked["permission"]
	hasResource := fullResourceName.MatchString(request.Asked["fullResourceName"])
	if err != nil || principal == "" || permission == "" || !hasResource {
		fail(w, http.StatusBadRequest, "want a principal, a permission and a full resource name")
		return
	}
	var state AccessState
	s.locked(func() { state = cmp.Or(s.shared.access[principal+" "+permission], "CAN_ACCESS") })
	reply(w, map[string]AccessState{"overallAccessState": state})
}
