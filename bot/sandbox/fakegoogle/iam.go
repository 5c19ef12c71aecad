package fakegoogle

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"

	troubleshooter "google.golang.org/api/policytroubleshooter/v3"
)

// An AccessState is Policy Troubleshooter's answer.
type AccessState string

// The answers other than the default, which is that the account has the permission.
const (
	CannotAccess  AccessState = "CANNOT_ACCESS"
	UnknownAccess AccessState = "UNKNOWN_INFO"
)

var fullResourceName = regexp.MustCompile(
	`^//(storage\.googleapis\.com/projects/_/buckets/[^/]+|artifactregistry\.googleapis\.com/projects/[^/]+/locations/[^/]+/repositories/[^/]+)$`)

// SetAccess decides whether an account holds a permission, on any resource.
func (s *Server) SetAccess(account, permission string, state AccessState) {
	s.locked(func() { s.around.access[account+" "+permission] = state })
}

func (s *Server) troubleshoot(w http.ResponseWriter, r *http.Request) {
	var request troubleshooter.GoogleCloudPolicytroubleshooterIamV3TroubleshootIamPolicyRequest
	err := json.NewDecoder(r.Body).Decode(&request)
	asked := request.AccessTuple
	if err != nil || asked == nil || asked.Principal == "" || asked.Permission == "" || !fullResourceName.MatchString(asked.FullResourceName) {
		fail(w, http.StatusBadRequest, "want a principal, a permission and a full resource name")
		return
	}
	var state AccessState
	s.locked(func() { state = cmp.Or(s.around.access[asked.Principal+" "+asked.Permission], "CAN_ACCESS") })
	reply(w, troubleshooter.GoogleCloudPolicytroubleshooterIamV3TroubleshootIamPolicyResponse{AccessTuple: asked, OverallAccessState: string(state)})
}
