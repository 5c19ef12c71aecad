package demo

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

const (
	cannedModel  = "canned-demo-answer"
	voucherError = "signing key set is older than the issuer policy allows; refresh was skipped"
)

func (s *script) unknownError() []json.RawMessage {
	job := s.job(s.datedName("vouchers-issue", 0), diagnostics.Failed, 5*time.Minute, 0)
	job.Options["keyRefresh"] = "false"
	job.Lines = []events.Line{jobError("com.example.vouchers.IssuerException: " + voucherError + `
	at com.example.vouchers.SignVoucherFn.processElement(SignVoucherFn.java:48)`)}
	return []json.RawMessage{s.putWithStateNotice(job)}
}

// cannedAnswer stands in for a model. It has an answer for one story, and finds no cause in the others.
func cannedAnswer(prompt string) string {
	if !strings.Contains(prompt, voucherError) {
		return `{"line": "", "title": "", "category": "unknown", "fix": ""}`
	}
	return `{"line": "` + voucherError + `", "category": "options",
		"title": "(Canned for the demo.) The voucher issuer rejects old signing keys, as their refresh is switched off",
		"fix": "Run the job again with the option keyRefresh set to true."}`
}
