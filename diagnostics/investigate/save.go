package investigate

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/files"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// Save writes the results' evidence as a folder that gives the same diagnoses.
func (in *Investigator) Save(ctx context.Context, dir string, results []Result) error {
	return in.save(results,
		func(all []redact.Evidence) error { return files.Save(dir, all) },
		func(reader files.Reader) ([]diagnostics.Evidence, error) { return reader.ReadFolder(ctx, dir) })
}

// Export returns a result's events as a log export that gives the same diagnosis.
func (in *Investigator) Export(ctx context.Context, result Result) ([]byte, error) {
	var logs bytes.Buffer
	err := in.save([]Result{result},
		func(all []redact.Evidence) error { logs.Reset(); return files.WriteLogs(&logs, all[0]) },
		func(reader files.Reader) ([]diagnostics.Evidence, error) {
			return reader.Read(ctx, "the export", &logs)
		})
	return logs.Bytes(), err
}

// save writes the results' evidence with their diagnoses.
// It then reads that back, and writes it again with the fingerprint of what the checks make of the files alone.
func (in *Investigator) save(
	results []Result, write func([]redact.Evidence) error, read func(files.Reader) ([]diagnostics.Evidence, error),
) error {
	all, saved := make([]redact.Evidence, len(results)), map[string]*diagnostics.SavedDiagnosis{}
	for i, result := range results {
		all[i] = result.Evidence
		all[i].Saved = &diagnostics.SavedDiagnosis{Verdict: result.Report.Verdict, Findings: result.Report.Findings}
		saved[all[i].Job.ID] = all[i].Saved
	}
	if err := write(all); err != nil {
		return err
	}
	written, err := read(files.Reader{Redactor: in.Redactor, Now: in.Clock.Now()})
	if err != nil {
		return fmt.Errorf("reading back what was written: %w", err)
	}
	for _, evidence := range written {
		if diagnosis := saved[evidence.Job.ID]; diagnosis != nil {
			diagnosis.FromFiles = fingerprint(diagnostics.Diagnose(evidence, in.Checks))
		}
	}
	return write(all)
}

// fingerprint returns a short hash of the report's findings and their fixes.
func fingerprint(report diagnostics.Report) string {
	hash := sha256.New()
	for _, f := range report.Findings {
		fmt.Fprintln(hash, f.Rule, f.Category, f.Confidence, f.Tier, f.Runbook, f.Title, f.Fixes)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// withSavedDiagnosis returns the report with the verdict and findings that were saved before masking, if any were.
// If the checks now make something else of the files, as after a new rule, it keeps the report's own.
func withSavedDiagnosis(report diagnostics.Report, saved *diagnostics.SavedDiagnosis) diagnostics.Report {
	if saved == nil {
		return report
	}
	hadOtherCause := len(saved.Findings) > 0 &&
		(len(report.Findings) == 0 || report.Findings[0].Rule != saved.Findings[0].Rule)
	if fingerprint(report) != saved.FromFiles {
		if hadOtherCause {
			note := "When the files were saved, the diagnosis was: " + saved.Findings[0].Title
			report.Notes = append(report.Notes, note)
		}
		return report
	}
	// Whoever wrote the files could have put any command in them.
	if hadOtherCause || !slices.Equal(commandsOf(saved.Findings), commandsOf(report.Findings)) {
		report.Notes = append(report.Notes, "This diagnosis was saved with the files, and rests on something that "+
			"they mask or leave out. Run its commands only if you trust whoever sent them.")
	}
	report.Verdict, report.Findings = saved.Verdict, saved.Findings
	return report
}

func commandsOf(findings []diagnostics.Finding) (commands []string) {
	for _, finding := range findings {
		for _, fix := range finding.Fixes {
			if fix.Command != "" {
				commands = append(commands, fix.Command)
			}
		}
	}
	return commands
}
