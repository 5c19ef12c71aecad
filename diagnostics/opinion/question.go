// Package opinion asks a language model about a failure for which the rules have no fix. What it sends is masked and
// bounded. What comes back is outside text: it is checked against the evidence, made plain and masked.
package opinion

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// MaxRequestBytes bounds the whole body of a request, instructions included.
const MaxRequestBytes = 16_000

// The most bytes that each part of a question takes in the request. Failures get what the first three leave.
const (
	jobBytes     = 1500
	checkBytes   = 2500
	historyBytes = 1000
	routineBytes = 3000
)

//go:embed instructions.txt
var instructions string

// ErrNoEvidence says that there is no line that an answer could quote.
var ErrNoEvidence = errors.New("nothing was logged or measured that a model could read")

// A Case is what a question is made from.
type Case struct {
	// Evidence and Report must have had personal data masked. Without events, the report's quotes stand in.
	Evidence redact.Evidence
	Report   redact.Report
	// History is what the team said of earlier failures like this one, masked, newest first.
	History []string
	// Harmless picks the events that healthy jobs log too, which are not sent. It may be nil.
	Harmless func(diagnostics.Event) bool
}

// A Question is a request that is ready to send.
type Question struct {
	// Body is the JSON of a generateContent request.
	Body []byte
	// Key is equal for questions about one failure with one history. It shows no log text.
	Key string
	// evidence holds the passages of the body that an answer may quote.
	evidence []string
}

// NewQuestion writes the request for a case. The rules' conclusions are left out, so that the opinion is a second one.
// Its only error is ErrNoEvidence.
func NewQuestion(c Case) (Question, error) {
	report := c.Report.Value()
	failures, routine := rankEvents(c)
	measured := measurements(report)
	nothingToSend := len(failures)+len(routine) == 0 && len(report.Sections) == 0
	if nothingToSend || report.Verdict == diagnostics.Healthy {
		return Question{}, ErrNoEvidence
	}
	p := prompt{room: MaxRequestBytes - len(requestBody(""))}
	p.add("The job", jobBytes, false, jobFacts(report))
	p.add("What the team said of earlier failures like this", historyBytes, false, passages(c.History))
	p.add("Measurements, changes since the last good run, and probes", checkBytes, true, measured)
	p.add("Failures, the likeliest cause first", p.room-min(routineBytes, sizeOf(routine)), true, failures)
	p.add("Other lines, newest first", routineBytes, true, routine)
	if len(p.evidence) == 0 {
		return Question{}, ErrNoEvidence
	}
	return Question{Body: requestBody(p.text.String()), Key: keyOf(c, failures), evidence: p.evidence}, nil
}

// keyOf returns a Question's Key: a hash of the SDK version, the top finding, the first failures and the history.
func keyOf(c Case, failures []passage) string {
	var first diagnostics.Finding
	if len(c.Report.Findings) > 0 {
		first = c.Report.Findings[0]
	}
	parts := []string{c.Report.Job.SDK.Version, first.Rule, first.Subject}
	const keyedFailures = 3
	for _, failure := range failures[:min(len(failures), keyedFailures)] {
		parts = append(parts, failure.signature)
	}
	return fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q %q", parts, c.History)))
}

// A passage is one item of a prompt. Its label is Flowmedic's, and so is no evidence.
type passage struct{ label, text, signature string }

// String indents the text, so that no line of a log can pass for a label or a heading.
func (p passage) String() string {
	if p.label == "" {
		return "- " + oneLine(p.text) + "\n"
	}
	return "- " + oneLine(p.label) + "\n  " + strings.ReplaceAll(p.text, "\n", "\n  ") + "\n"
}

func passages(texts []string) (all []passage) {
	const longest = 400
	for _, text := range texts {
		all = append(all, passage{text: shorten(text, longest)})
	}
	return all
}

func sizeOf(all []passage) (bytes int) {
	for _, p := range all {
		bytes += encodedSize(p.String())
	}
	return bytes
}

type prompt struct {
	text     strings.Builder
	evidence []string
	// room is how many more bytes the request may take.
	room int
}

// add writes a section with those of the passages that fit in bytes and in the request, or nothing if none does.
// With isEvidence, an answer may quote them.
func (p *prompt) add(heading string, bytes int, isEvidence bool, all []passage) {
	heading = "\n# " + heading + "\n"
	for _, each := range all {
		text := heading + each.String()
		size := encodedSize(text)
		if size > min(bytes, p.room) {
			continue
		}
		p.text.WriteString(text)
		heading, bytes, p.room = "", bytes-size, p.room-size
		if isEvidence {
			p.evidence = append(p.evidence, each.text)
		}
	}
}

func jobFacts(report diagnostics.Report) []passage {
	job := report.Job
	facts := []string{
		"state: " + cmp.Or(string(job.State), "unknown"), "type: " + cmp.Or(string(job.Type), "unknown"),
		"Beam SDK: " +
			cmp.Or(oneLine(fmt.Sprint(job.SDK.Language, " ", job.SDK.Version, " ", job.SDK.Support)), "unknown"),
	}
	if job.Project != "" {
		facts = append(facts, "project: "+job.Project+", region: "+job.Region)
	}
	for _, gap := range report.Gaps {
		facts = append(facts, "could not be read: "+gap.Source)
	}
	if job.Environment != (diagnostics.Environment{}) {
		facts = append(facts, "workers: "+string(encode(job.Environment)))
	}
	for _, name := range slices.Sorted(maps.Keys(job.Parameters)) {
		facts = append(facts, "option "+name+": "+job.Parameters[name])
	}
	return passages(facts)
}

// measurements lists what the checks found outside the logs, and what they ruled out.
func measurements(report diagnostics.Report) []passage {
	var texts []string
	for _, finding := range report.Findings {
		for _, quote := range finding.Evidence {
			if finding.Count == 0 {
				texts = append(texts, quote.Text)
			}
		}
	}
	for _, section := range report.Sections {
		if section.Summary != "" {
			texts = append(texts, section.Title+": "+section.Summary)
		}
		for _, row := range section.Rows {
			if row.Status != diagnostics.NotChecked {
				texts = append(texts,
					fmt.Sprint(cmp.Or(string(row.Status), section.Title), ": ", row.Label, ": ", row.Text))
			}
		}
	}
	return passages(texts)
}

// requestBody returns the JSON of a request with the prompt.
// It offers the model no tools, and asks for JSON of one shape.
func requestBody(prompt string) []byte {
	const layout = `{"systemInstruction":{"parts":[{"text":%s}]},"contents":[{"role":"user","parts":[{"text":%s}]}],` +
		`"generationConfig":{"maxOutputTokens":8192,"responseFormat":[{"text":{"mimeType":"APPLICATION_JSON",` +
		`"schema":{"type":"object","properties":{"line":{"type":"string"},"title":{"type":"string"},` +
		`"category":{"type":"string","enum":%s},"fix":{"type":"string"}},` +
		`"required":["line","title","category","fix"],"additionalProperties":false}}}]}}` + "\n"
	categories := append(diagnostics.Categories(), diagnostics.Unknown)
	return fmt.Appendf(nil, layout, encode(instructions), encode(prompt), encode(categories))
}

// encode returns value as JSON. It leaves < and > unescaped, for the person who reads the request before allowing it.
func encode[T string | []diagnostics.Category | diagnostics.Environment](value T) []byte {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // these types always encode
	return []byte(strings.TrimSuffix(out.String(), "\n"))
}

// encodedSize returns how many bytes text takes inside a JSON string.
func encodedSize(text string) int { return len(encode(text)) - len(`""`) }

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
