package fakegoogle

import (
	"bytes"
	"encoding/json"
	"net/http"
	"time"

	ltype "google.golang.org/genproto/googleapis/logging/type"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var consoleLogObject = lazyregexp.New(`template_launches/([^/]+)/console_logs$`)

func (s *Server) serveStorage() {
	s.handle(
		Storage,
		"objects.get",
		"GET /storage/v1/b/{bucket}/o/{object}",
		func(w http.ResponseWriter, r *http.Request) {
			var job *storedJob
			if match := consoleLogObject.FindStringSubmatch(r.PathValue("object")); match != nil {
				job = s.job(match[1])
			}
			if job == nil || len(job.ConsoleLog) == 0 || r.FormValue("alt") != "media" {
				fail(w, http.StatusNotFound, "no such object")
				return
			}
			var content bytes.Buffer
			for _, line := range job.ConsoleLog {
				_ = json.NewEncoder(&content).Encode(map[string]string{ // strings always encode
					"severity": ltype.LogSeverity(line.Severity).
						String(),
					"time":    line.Time.UTC().Format("2006/01/02 15:04:05.000000"),
					"line":    "exec.go:66",
					"message": line.Text,
				})
			}
			http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content.Bytes()))
		},
	)
}
