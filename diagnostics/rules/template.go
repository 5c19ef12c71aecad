package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const (
	commandMark       = "$ "
	placeholderPrefix = "YOUR_"
)

var (
	variable     = lazyregexp.New(`\$[a-z][a-z_]*`)
	optionalPart = lazyregexp.New(`\{[^{}]*\$[a-z][^{}]*\}`)
	templatePart = lazyregexp.New(optionalPart.String() + "|" + variable.String())
	knownFlag    = lazyregexp.New(`--[a-z_]+(?:=[\w/=$.-]*[\w])?`)
)

// fill replaces each $name, and each {choice|choice} by its first choice whose values are all known.
// An unknown value outside braces becomes a placeholder.
func fill(template string, get func(string) string, quote func(string) string) string {
	substitute := func(name string) string {
		if value := get(name[1:]); value != "" {
			return quote(value)
		}
		return placeholderPrefix + strings.ToUpper(name[1:])
	}
	isUnknown := func(name string) bool { return get(name[1:]) == "" }
	return templatePart.ReplaceAllStringFunc(template, func(part string) string {
		if part[0] == '$' {
			return substitute(part)
		}
		for choice := range strings.SplitSeq(part[1:len(part)-1], "|") {
			if !slices.ContainsFunc(variable.FindAllString(choice, -1), isUnknown) {
				return variable.ReplaceAllStringFunc(choice, substitute)
			}
		}
		return ""
	})
}

func fillText(template string, get func(string) string) string {
	return strings.TrimSpace(fill(template, get, func(value string) string { return value }))
}

// fillFixes reads one fix a line. A line that starts with "$ " is the command of the fix above it.
func fillFixes(template string, job audience, get func(string) string) []diagnostics.Fix {
	var fixes []diagnostics.Fix
	skipped := false
	for _, line := range lines(template) {
		if command, ok := strings.CutPrefix(line, commandMark); ok {
			if skipped {
				continue
			}
			if fixes[len(fixes)-1].Command != "" { // a fix holds one command
				fixes = append(fixes, diagnostics.Fix{Text: "Then run this."})
			}
			fixes[len(fixes)-1].Command = fill(command, get, diagnostics.ShellQuote)
			continue
		}
		text := fillText(job.adapt(line), get)
		skipped = text == ""
		if !skipped {
			fixes = append(fixes, diagnostics.Fix{Text: text})
		}
	}
	return fixes
}

// An audience is a kind of job. An empty field stands for any, or for one that is not known.
type audience struct {
	language diagnostics.Language
	jobType  diagnostics.JobType
	// template is set for one of Google's templates, which has parameters to change and no code.
	template bool
}

// audiences are the labels that limit a fix to some jobs, as in "Java: Add the library".
var audiences = map[string]audience{
	"Java": {language: diagnostics.Java}, "Python": {language: diagnostics.Python}, "Go": {language: diagnostics.Go},
	"Batch": {jobType: diagnostics.Batch}, "Streaming": {jobType: diagnostics.Streaming},
	"Template": {template: true},
}

// adapt returns a fix as such a job should read it, or "" if it is for other jobs.
// The fix keeps its label only if it is not known whether that applies. A job is no template unless it shows that.
func (a audience) adapt(fix string) string {
	label, rest, _ := strings.Cut(fix, ": ")
	only := audiences[label]
	applies := only.language != "" && only.language == a.language || only.jobType != "" && only.jobType == a.jobType
	isKnown := only.language != "" && a.language != "" || only.jobType != "" && a.jobType != ""
	switch {
	case applies, only.template && a.template:
		return respell(rest, a.language)
	case isKnown, only.template:
		return ""
	}
	return respell(fix, cmp.Or(only.language, a.language))
}

// respell turns Python's spelling of Dataflow's options into the given SDK's. Without an SDK it gives Java's too.
func respell(text string, language diagnostics.Language) string {
	return knownFlag.ReplaceAllStringFunc(text, func(python string) string {
		flag, value, hasValue := strings.Cut(python, "=")
		java, golang := spellings(flag)
		if hasValue {
			java, golang = java+"="+value, golang+"="+value
		}
		switch {
		case language == diagnostics.Java:
			return java
		case language == diagnostics.Go:
			return golang
		case language == "" && java != python:
			return python + " (Java: " + java + ")"
		}
		return python
	})
}

// spellings returns an option that it does not know unchanged.
func spellings(python string) (java, golang string) {
	switch python {
	case "--machine_type":
		return "--workerMachineType", "--worker_machine_type"
	case "--worker_disk_type":
		return "--workerDiskType", "--disk_type"
	case "--no_use_public_ips":
		return "--usePublicIps=false", python
	case "--service_account_email":
		return "--serviceAccount", python
	case "--disk_size_gb", "--num_workers", "--max_num_workers", "--number_of_worker_harness_threads",
		"--temp_location", "--staging_location", "--template_location", "--job_name", "--worker_zone",
		"--worker_region", "--sdk_container_image", "--enable_streaming_engine", "--dataflow_service_options",
		"--transform_name_mapping", "--dataflow_job_file", "--dataflow_kms_key", "--update_compatibility_version":
		words := strings.Split(python, "_")
		for i := 1; i < len(words); i++ {
			words[i] = strings.ToUpper(words[i][:1]) + words[i][1:]
		}
		return strings.Join(words, ""), python
	}
	return python, python
}

func checkTemplate(template string, names []string) error {
	for _, name := range variable.FindAllString(template, -1) {
		if !slices.Contains(names, name[1:]) {
			return fmt.Errorf("%s is neither a named group of the rule's patterns nor a built-in value", name)
		}
	}
	return nil
}
