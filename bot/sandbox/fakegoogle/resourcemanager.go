package fakegoogle

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
)

// ResourceManager says which permissions the caller has. It leaves out a permission such as
// "dataflow.jobs.get" if the server would refuse Call{API: "dataflow", Method: "dataflow.jobs.get"}.
const ResourceManager API = "cloudresourcemanager"

func (s *Server) serveResourceManager() {
	s.handle(
		ResourceManager,
		"projects.testIamPermissions",
		"POST /v1/projects/{target}",
		func(w http.ResponseWriter, r *http.Request) {
			var body struct {
				Permissions []string `json:"permissions"`
			}
			project, ok := strings.CutSuffix(r.PathValue("target"), ":testIamPermissions")
			if !ok || json.NewDecoder(r.Body).Decode(&body) != nil {
				fail(w, http.StatusBadRequest, "not a testIamPermissions request")
				return
			}
			body.Permissions = slices.DeleteFunc(body.Permissions, func(permission string) bool {
				api, _, _ := strings.Cut(permission, ".")
				return s.admit(r.Context(), Call{API(api), permission, project}) != 0
			})
			reply(w, body)
		},
	)
}
