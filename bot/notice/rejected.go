package notice

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/gcp"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	// MaxErrorBytes is how much of a rejected launch's error is kept: its start and its end.
	MaxErrorBytes = 32 << 10
	maxLinkBytes  = 2000
)

// airflowJobName matches what Airflow's Dataflow operators raise when a job that they wait for ends badly.
var airflowJobName = lazyregexp.New(
	`Google Cloud Dataflow job ([\w.-]+) (?:is in an unexpected terminal state|has failed|was cancelled)`)

// A rejection is the message that an orchestrator sends for a failed launch. docs/setup.md describes it.
type rejection struct {
	Pipeline string `json:"pipeline"`
	Error    string `json:"error"`
	Link     string `json:"link"`
	Project  string `json:"project"`
	Region   string `json:"region"`
	JobID    string `json:"job_id"`
	Time     string `json:"time"`

	Parameters json.RawMessage `json:"parameters"`
}

func (p Parser) parseRejection(data []byte) (Notice, error) {
	var r rejection
	if err := decode(data, &r); err != nil {
		return Notice{}, err
	}
	job := claims{
		projects: []string{r.Project}, regions: []string{r.Region},
		ids: []string{r.JobID}, names: []string{strings.TrimSpace(r.Pipeline)},
	}.job()
	switch {
	case job.Name == "":
		return Notice{}, errors.New(
			"a rejected launch needs a pipeline, of letters, digits, spaces, dots, dashes and underscores")
	case strings.TrimSpace(r.Error) == "":
		return Notice{}, errors.New("a rejected launch needs an error")
	case job.Project != r.Project || job.Region != r.Region || job.ID != r.JobID:
		return Notice{}, errors.New("a rejected launch's project, region and job_id must each be an id, or be left out")
	}
	const keyBytes = 12
	digest, text := sha256.Sum256(data), shorten(r.Error)
	n := Notice{
		Kind: Rejected, Job: job, At: firstTime(r.Time),
		Pipeline: job.Name, Error: p.Redactor.LogText(text), Report: p.Diagnose(text), Link: r.Link,
		Key: hex.EncodeToString(digest[:keyBytes]),
	}
	if named := airflowJobName.FindStringSubmatch(r.Error); named != nil {
		n.JobName = firstValid(jobName, named[1])
	}
	// A mistake in what only adds detail must not lose the failure.
	if n.Link != "" && (!isWebLink(n.Link) || p.Redactor.Name(n.Link) != n.Link) {
		n.Link = ""
		n.Warnings = append(n.Warnings,
			fmt.Sprintf("the link must be an http or https address of at most %d bytes, with nothing in it to mask",
				maxLinkBytes))
	}
	given, ok := parameterTexts(r.Parameters)
	if !ok {
		n.Warnings = append(n.Warnings, "the parameters must be a JSON object")
	}
	if own := gcp.OwnOptions(given, ""); own != nil {
		n.Job.Parameters, n.Job.Digests = maskParameters(own, p.Redactor)
	}
	return n, nil
}

// maskParameters returns an orchestrator's options masked, and the digests of their values.
func maskParameters(given map[string]string, redactor *redact.Redactor) (masked, digests map[string]string) {
	masked, digests = map[string]string{}, map[string]string{}
	for name, value := range given {
		shown := redactor.Name(name)
		masked[shown], digests[shown] = redactor.Option(name, value), redactor.Digest(value)
	}
	return masked, digests
}

// parameterTexts returns an object's strings as they are, and its other values as JSON, less the nulls. ok is false if
// the JSON is not an object; absent or null is fine, and gives nil.
func parameterTexts(object json.RawMessage) (texts map[string]string, ok bool) {
	var values map[string]json.RawMessage
	if object != nil && json.Unmarshal(object, &values) != nil {
		return nil, false
	}
	if values == nil {
		return nil, true
	}
	texts = map[string]string{}
	for name, value := range values {
		var text *string
		if json.Unmarshal(value, &text) != nil {
			var compact bytes.Buffer
			_ = json.Compact(&compact, value) // it has just been parsed
			texts[name] = compact.String()
		} else if text != nil {
			texts[name] = *text
		}
	}
	return texts, true
}

// isWebLink reports whether a link is an http or https address of at most maxLinkBytes, without a user or password.
func isWebLink(link string) bool {
	u, err := url.Parse(link)
	if err != nil || len(link) > maxLinkBytes {
		return false
	}
	return (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" && u.User == nil
}

// shorten drops the middle of a long text, since Java puts the error first and Python last.
// It cuts between words where it can, so that no part of a credential is left for masking to miss.
func shorten(text string) string {
	if len(text) <= MaxErrorBytes {
		return text
	}
	const spaces = " \t\n"
	head, tail := text[:MaxErrorBytes/2], text[len(text)-MaxErrorBytes/2:]
	head = head[:max(strings.LastIndexAny(head, spaces), 0)]
	if _, afterLine, ok := strings.Cut(tail, "\n"); ok && strings.TrimSpace(afterLine) != "" {
		tail = afterLine
	} else {
		_, tail, _ = strings.Cut(tail, " ")
	}
	return fmt.Sprintf("%s\n[%d bytes left out]\n%s", head, len(text)-len(head)-len(tail), tail)
}
