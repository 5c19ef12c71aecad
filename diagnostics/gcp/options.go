package gcp

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	beamNamespace = "org.apache.beam."
	// goOptions is where Beam Go nests a program's flags.
	goOptions = "beam:option:go_options:v1"
)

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

func optionsFrom(raw []byte) (options, parameters map[string]string) {
	var from, nested sdkOptions
	if json.Unmarshal(raw, &from) != nil || from.Options == nil && from.Display == nil {
		return nil, nil
	}
	values, declaredByBeam := map[string]json.RawMessage{}, map[string]bool{}
	for _, option := range from.Display {
		values[option.Key], declaredByBeam[option.Key] = option.Value, strings.HasPrefix(option.Namespace, beamNamespace)
	}
	maps.Copy(values, from.Options)
	if json.Unmarshal(values[goOptions], &nested) == nil {
		delete(values, goOptions)
		maps.Copy(values, nested.Options)
	}
	options = make(map[string]string, len(values))
	for name, value := range values {
		if len(value) > 0 && string(value) != "null" {
			options[name] = textOf(value)
		}
	}
	parameters = parametersOf(options)
	maps.DeleteFunc(parameters, func(name, _ string) bool { return declaredByBeam[name] })
	return options, parameters
}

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
		job.Options[name] = redactor.Option(name, value)
		if _, isOwn := job.Parameters[name]; isOwn {
			job.Parameters[name] = job.Options[name]
		}
	}
}

// textOf writes a value as it would be given on a command line.
func textOf(value json.RawMessage) string {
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
		if _, isOwn := job.Parameters[name]; !isOwn && job.Parameters != nil && !isStandard(name) {
			to.Display = append(to.Display, displayedOption{Key: name, Namespace: beamNamespace + "sdk.options.PipelineOptions"})
		}
	}
	raw, _ := json.Marshal(to)
	return raw
}

func parametersOf(options map[string]string) map[string]string {
	parameters := maps.Clone(options)
	maps.DeleteFunc(parameters, func(name, _ string) bool { return isStandard(name) })
	return parameters
}

// completed fills in what the options say of an environment and Dataflow does not.
func completed(e diagnostics.Environment, options map[string]string) diagnostics.Environment {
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
	e.PrivateIPs = e.PrivateIPs || strings.EqualFold(byName["usepublicips"], "false") || strings.EqualFold(byName["nousepublicips"], "true")
	e.StreamingEngine = e.StreamingEngine || strings.EqualFold(byName["enablestreamingengine"], "true")
	return e
}

var (
	launchLine = regexp.MustCompile(`Using launch args: \[(.*)\]|Executing: (.* --template_?[lL]ocation=.*)`)
	launchFlag = regexp.MustCompile(`(?:^|\s)--([A-Za-z][\w.-]*)`)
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
			job.Options = flagsOf(line[1] + line[2])
			maskOptions(&job, redactor)
			job.Parameters, job.Environment = parametersOf(job.Options), completed(job.Environment, job.Options)
		}
	}
	return job
}

// flagsOf reads arguments that were printed without quotes, so a value runs up to the next flag.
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
