package incident

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const day = 24 * time.Hour

var (
	// dateInValue matches a date as it appears in options, paths and partition filters.
	dateInValue = lazyregexp.New(
		`(?i)(?:^|\D)(20\d\d)[-_/]?(?:month=)?(0[1-9]|1[0-2])[-_/]?(?:day=)?([0-2]\d|3[01])(?:\d\d){0,3}(?:\D|$)`)
	// temporaryOption matches the plain names of options that only say where to put temporary files.
	temporaryOption = lazyregexp.New(
		`(temp|tmp|temporary|staging|scratch)(gcs)?(location|dir|directory|path|folder|bucket|root|prefix)$`)
	// defaultName matches the names that Beam gives a Python or Go job that has none.
	defaultName    = lazyregexp.New(`^(beamapp|go-job)-`)
	numberEnding   = lazyregexp.New(`[-_](\d{8})$`)
	nameSeparators = strings.NewReplacer("_", "", "-", "")
)

// A Run is the work that a job was launched to do, apart from its pipeline.
type Run struct {
	Launched time.Time `json:"launched,omitzero"`
	// Dates are those in the job's name. Period is the same without any that only say when it was launched.
	Dates  string `json:"dates,omitempty"`
	Period string `json:"period,omitempty"`
	// Number is an eight-digit ending of the name. It may be random, or it may be a tenant's.
	Number string `json:"number,omitempty"`
	// Options are the pipeline's own, by name in lower case and without separators.
	Options map[string]Option `json:"options,omitempty"`
	// Partial is set if Options may lack some, as for a launch that failed before its defaults were known.
	Partial bool `json:"partial,omitempty"`
	// Unnamed is set if Beam made up the job's name. Only Graph, a digest of its steps, can then say what it is.
	Unnamed bool   `json:"unnamed,omitempty"`
	Graph   string `json:"graph,omitempty"`
	// NamedBy are the keys of the options that tell the run from the pipeline's others.
	NamedBy []string `json:"namedBy,omitempty"`
}

// An Option is one of a run's options.
type Option struct {
	Name string `json:"name"`
	// Text is masked. Digest is keyed and of the real value, or "" if that was never seen.
	Text   string `json:"text"`
	Digest string `json:"digest,omitempty"`
}

// equal reports whether two options have the same value. It is false if either is missing, or is masked and has no
// digest.
func (o Option) equal(other Option) bool {
	switch {
	case o.Name == "" || other.Name == "":
		return false
	case redact.HasMask(o.Text) || redact.HasMask(other.Text):
		return o.Digest != "" && o.Digest == other.Digest
	case strings.EqualFold(o.Text, "true") || strings.EqualFold(o.Text, "false"): // a launcher prints Python's True
		return strings.EqualFold(o.Text, other.Text)
	}
	return o.Text == other.Text
}

// optionKey returns an option's name in lower case and without separators.
func optionKey(name string) string { return strings.ToLower(nameSeparators.Replace(name)) }

// RunOf describes a job's work.
func RunOf(job diagnostics.Job) Run {
	run := Run{
		Launched: job.Created,
		Options:  map[string]Option{},
		Partial:  job.Parameters == nil || job.Type == "",
		Unnamed:  defaultName.MatchString(job.Name),
	}
	for name, text := range job.Parameters {
		if key := optionKey(name); !temporaryOption.MatchString(key) {
			run.Options[key] = Option{Name: name, Text: text, Digest: job.Digests[name]}
		}
	}
	var dates, period []string
	_, stamps := diagnostics.SplitJobName(job.Name)
	for _, stamp := range stamps {
		dates = append(dates, stamp.Text)
		if !run.isLaunchTime(stamp) {
			period = append(period, stamp.Text)
		}
	}
	run.Dates, run.Period = strings.Join(dates, ", "), strings.Join(period, ", ")
	if parts := numberEnding.FindStringSubmatch(job.Name); parts != nil && !dateInValue.MatchString(parts[1]) {
		run.Number = parts[1]
	}
	if run.Unnamed {
		run.Graph = graphDigest(job.Steps)
	}
	return run
}

// isLaunchTime reports whether a date or time in a job's name is only the moment of its launch, and not the period that
// the run is for. The name's time zone is not known, so the two may differ by any zone's offset.
func (r Run) isLaunchTime(stamp diagnostics.Stamp) bool {
	const (
		widestZone = 14 * time.Hour
		zoneStep   = 15 * time.Minute
		slack      = 5 * time.Minute
	)
	offset := r.Launched.Sub(stamp.Time)
	switch {
	case len(stamp.Text) == len(time.DateOnly): // it may be either, unless an option says which date is meant
		return r.hasDatedOption() && offset > -widestZone && offset < day+widestZone
	case !stamp.HasTime() || stamp.Time.Truncate(slack).Equal(stamp.Time): // a round time is a schedule's
		return false
	case stamp.Time.Second() == 0:
		return offset.Abs() < slack
	}
	return offset.Abs() < widestZone && (offset-offset.Round(zoneStep)).Abs() < slack
}

func (r Run) hasDatedOption() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(r.Options)), func(o Option) bool { return o.date() != "" })
}

// date returns the first date in the value, as 2006-01-02, or "".
func (o Option) date() string {
	if parts := dateInValue.FindStringSubmatch(o.Text); parts != nil {
		return strings.Join(parts[1:], "-")
	}
	return ""
}

// graphDigest returns a hash of the steps' names in any order, or "" if there are no steps.
func graphDigest(steps []diagnostics.Step) string {
	if len(steps) == 0 {
		return ""
	}
	var names []string
	for _, step := range steps {
		names = append(names, step.Name)
	}
	slices.Sort(names)
	return hashOf(names...)
}

func hashOf(parts ...string) string {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\x00")))
	return hex.EncodeToString(sum[:12])
}
