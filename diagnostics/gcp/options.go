package gcp

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// goOptions is where Beam Go nests a program's flags.
const goOptions = "beam:option:go_options:v1"

// beamNamespace matches the Java interfaces in which Beam and Dataflow declare options, and Beam Go's word for them.
// Those of Beam's examples and connectors are left out, as they say what a run works on.
var beamNamespace = lazyregexp.New(
	`^(?:org\.apache\.beam\.(?:runners|sdk\.options|sdk\.extensions\.gcp)\.|google\.dataflow\.|options$)`)

// sdkOptions is the form of a job's environment.sdkPipelineOptions.
type sdkOptions struct {
	Options map[string]json.RawMessage `json:"options"`
	Display []displayedOption          `json:"display_data,omitempty"`
}

type displayedOption struct {
	Key string `json:"key"`
	// Namespace is the interface that declares a Java option.
	Namespace string          `json:"namespace"`
	Value     json.RawMessage `json:"value,omitempty"`
}

// optionsFrom returns all of a job's options, and the pipeline's own among them. Both are nil if the job has none.
func optionsFrom(job *dataflow.Job, language diagnostics.Language) (options, parameters map[string]string) {
	var from, nested sdkOptions
	if json.Unmarshal(job.Environment.SDKPipelineOptions, &from) != nil || from.Options == nil && from.Display == nil {
		return nil, nil
	}
	values, declaredByBeam := map[string]json.RawMessage{}, map[string]bool{}
	for _, option := range from.Display {
		values[option.Key] = option.Value
		declaredByBeam[option.Key] = declaredByBeam[option.Key] || beamNamespace.MatchString(option.Namespace)
	}
	maps.Copy(values, from.Options)
	if json.Unmarshal(values[goOptions], &nested) == nil {
		delete(values, goOptions)
		for name, value := range nested.Options {
			values[name], declaredByBeam[name] = value, false
		}
	}
	options = make(map[string]string, len(values))
	for name, value := range values {
		if len(value) > 0 && string(value) != "null" {
			options[name] = optionText(value)
		}
	}
	maps.Copy(options, templateArguments(job.PipelineDescription))
	parameters = parametersOf(options, language)
	maps.DeleteFunc(parameters, func(name, _ string) bool { return declaredByBeam[name] })
	return options, parameters
}

// templateArguments returns what a classic template was launched with. Its options are those of the day it was built.
func templateArguments(description dataflow.PipelineDescription) map[string]string {
	arguments := map[string]string{}
	for _, item := range description.DisplayData {
		if item.Namespace == "" || item.Key == "project" || item.Key == "jobName" {
			arguments[item.Key] = displayedValue(item)
		}
	}
	return arguments
}

func displayedValue(item dataflow.DisplayData) string {
	switch {
	case item.BoolValue:
		return "true"
	case item.Int64Value != 0:
		return strconv.FormatInt(item.Int64Value, 10)
	case item.FloatValue != nil:
		return optionText(item.FloatValue)
	}
	return cmp.Or(item.StrValue, item.TimestampValue, item.DurationValue, item.JavaClassValue)
}

// readByChecks are the options of Dataflow's own whose text decides a diagnosis. They are masked only as names are.
var readByChecks = []string{"experiments", "workerDiskType", "disk_type", "flexRSGoal", "flexrs_goal"}

// maskOptions notes the digests of a job's options, and then masks them.
func maskOptions(job *diagnostics.Job, redactor *redact.Redactor) {
	for name, value := range job.Options {
		// The value in a saved job may be masked already, and its digest would then be that of any other.
		if !redact.HasMask(value) {
			if job.Digests == nil {
				job.Digests = map[string]string{}
			}
			job.Digests[name] = redactor.Digest(value)
		}
		if job.Options[name] = redactor.Option(name, value); slices.Contains(readByChecks, name) {
			job.Options[name] = redactor.Name(value)
		}
		if _, isOwn := job.Parameters[name]; isOwn {
			job.Parameters[name] = job.Options[name]
		}
	}
}

// optionText writes a value as it would be given on a command line.
func optionText(value json.RawMessage) string {
	var text string
	if json.Unmarshal(value, &text) == nil {
		return text
	}
	var list []string
	if json.Unmarshal(value, &list) == nil {
		return strings.Join(list, ",")
	}
	compact, _ := json.Marshal(value) // it was just parsed
	return string(compact)
}

// optionsTo is the inverse of optionsFrom: it returns the JSON of sdkPipelineOptions, or nil if the job has no options.
func optionsTo(job diagnostics.Job) []byte {
	if job.Options == nil && job.Parameters == nil {
		return nil
	}
	all := map[string]string{}
	maps.Copy(all, job.Options)
	maps.Copy(all, job.Parameters)
	to := sdkOptions{Options: map[string]json.RawMessage{}}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		to.Options[name], _ = json.Marshal(all[name]) // strings always marshal
		_, isOwn := job.Parameters[name]
		if !isOwn && job.Parameters != nil && !isStandard(job.SDK.Language, name, all[name]) {
			to.Display = append(to.Display, displayedOption{
				Key: name, Namespace: "org.apache.beam.sdk.options.PipelineOptions",
			})
		}
	}
	raw, _ := json.Marshal(to)
	return raw
}

// parametersOf returns a copy of the options without those of Beam and Dataflow, or nil for nil.
func parametersOf(options map[string]string, language diagnostics.Language) map[string]string {
	parameters := maps.Clone(options)
	maps.DeleteFunc(parameters, func(name, value string) bool { return isStandard(language, name, value) })
	return parameters
}

// filledFromOptions returns the environment with its unset fields filled in from the job's options.
func filledFromOptions(e diagnostics.Environment, options map[string]string) diagnostics.Environment {
	byName := make(map[string]string, len(options))
	for _, name := range slices.Sorted(maps.Keys(options)) {
		byName[plainName(name)] = options[name]
	}
	number := func(name string) int {
		n, _ := strconv.Atoi(byName[name]) // what is no number stays unknown
		return n
	}
	e.ServiceAccount = cmp.Or(e.ServiceAccount, byName["serviceaccountemail"], byName["serviceaccount"])
	e.Image = cmp.Or(e.Image, byName["sdkcontainerimage"], byName["workerharnesscontainerimage"])
	e.MachineType = cmp.Or(e.MachineType, byName["workermachinetype"], byName["machinetype"])
	e.Zone = cmp.Or(e.Zone, byName["workerzone"], byName["zone"])
	e.Network, e.Subnetwork = cmp.Or(e.Network, byName["network"]), cmp.Or(e.Subnetwork, byName["subnetwork"])
	e.TempLocation = cmp.Or(e.TempLocation, byName["templocation"], byName["gcptemplocation"])
	e.Workers, e.MaxWorkers = cmp.Or(e.Workers, number("numworkers")), cmp.Or(e.MaxWorkers, number("maxnumworkers"))
	e.DiskGB = cmp.Or(e.DiskGB, number("disksizegb"))
	is := func(name, value string) bool { return strings.EqualFold(byName[name], value) }
	e.PrivateIPs = e.PrivateIPs || is("usepublicips", "false") || is("nousepublicips", "true")
	e.StreamingEngine = e.StreamingEngine || is("enablestreamingengine", "true")
	return e
}

var (
	launchLine = lazyregexp.New(`Using launch args: \[(.*)\]|Executing: (.* --template_?[lL]ocation=.*)`)
	launchFlag = lazyregexp.New(`(?:^|\s)--([A-Za-z][\w.-]*)`)
)

// WithLaunchOptions gives a job whose launch failed the options that its launcher printed.
// Those are the ones that were passed: unlike Dataflow's, they hold no defaults.
func WithLaunchOptions(job diagnostics.Job, logged []diagnostics.Event, redactor *redact.Redactor) diagnostics.Job {
	for _, event := range logged {
		if job.Options != nil || job.Parameters != nil {
			break
		}
		if event.Log != "launcher" {
			continue
		}
		if line := launchLine.FindStringSubmatch(event.Text); line != nil {
			command := line[1] + line[2]
			job.Options = flagsOf(command)
			job.Parameters = parametersOf(job.Options, cmp.Or(job.SDK.Language, languageLaunched(command)))
			job.Environment = filledFromOptions(job.Environment, job.Options)
			maskOptions(&job, redactor)
			job.Sources = sourcesOf(job, dataflow.JobMetadata{PubSubDetails: pubsubDetailsTo(job.Sources)})
		}
	}
	return job
}

// languageLaunched tells the SDK from a launcher's command line, or returns "".
func languageLaunched(command string) diagnostics.Language {
	program, _, _ := strings.Cut(command, " --")
	switch {
	case strings.Contains(command, "--templateLocation="):
		return diagnostics.Java
	case strings.Contains(program, ".py") || strings.HasPrefix(program, "python"):
		return diagnostics.Python
	}
	return ""
}

// flagsOf parses --name=value arguments that were printed without quotes, so a value runs up to the next flag.
// A flag without a value is "true", and a repeated flag's values are joined with commas.
func flagsOf(arguments string) map[string]string {
	flags := map[string]string{}
	values := launchFlag.Split(arguments, -1)[1:]
	for i, flag := range launchFlag.FindAllStringSubmatch(arguments, -1) {
		name, value := flag[1], "true"
		if i < len(values) && strings.TrimSpace(values[i]) != "" {
			value = strings.TrimSpace(values[i][1:])
		}
		if earlier, repeated := flags[name]; repeated && earlier != value {
			value = earlier + "," + value
		}
		flags[name] = value
	}
	return flags
}
