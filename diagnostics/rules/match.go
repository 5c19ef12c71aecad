package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
	"github.com/flowmedic/flowmedic/diagnostics/trace"
)

// A jobLog is one job's events, ready for the rules.
type jobLog struct {
	set     *Set
	job     diagnostics.Job
	entries []*entry
	// language is what the job's stacks show, for a job that does not say its SDK.
	language diagnostics.Language
	// template is set if the job runs one of Google's templates, and so has no code of the user's to edit.
	template bool
	// assumed is the phase of an event that does not show its own, or "".
	assumed failure.Phase
	// lastLine is the last thing of note that the launcher said.
	lastLine *entry
	nearby   map[*loadedRule][]sighting
	// usual holds the signatures of what the pipeline logged while it was well.
	usual []string
}

// A sighting is a match in an entry.
type sighting struct {
	*entry
	match
}

// A trigger is what fired a rule, least telling first.
type trigger int

const (
	byThrower trigger = iota
	byStatus
	byException
	byServiceAndStatus
	byCode
	byText
)

// A hit is a rule that fired.
type hit struct {
	rule    *loadedRule
	trigger trigger
	// order is the rule's place in the set.
	order int
	sighting
	// support is what else the rule's patterns matched.
	support []sighting
	// elided is set if the rule matched only by allowing for values that were hidden or cut out.
	elided bool
}

// neighbourhood is how many lines either side of a split message count as part of it.
const neighbourhood = 12

// read extracts the facts of each event, and what the events show together.
func (s *Set) read(evidence diagnostics.Evidence) *jobLog {
	l := &jobLog{set: s, job: evidence.Job, usual: evidence.Probes.Usual, nearby: map[*loadedRule][]sighting{}}
	l.template = l.job.Environment.TemplateVersion != "" || slices.ContainsFunc(evidence.Events, launchesTemplate)
	if slices.ContainsFunc(evidence.Events, saysLaunchFailed) {
		l.assumed = failure.Launch
	}
	for i, event := range evidence.Events {
		e := s.screen(event)
		e.position = i
		l.entries = append(l.entries, e)
		if !e.harmless {
			l.analyse(e)
		}
	}
	l.chooseRereads()
	l.unwrap()
	var failures []*failure.Failure
	for _, e := range l.entries {
		if e.harmless {
			continue
		}
		failures = append(failures, &e.Failure)
		if len(e.Trace.Frames) > 0 && (l.language == "" || l.language == diagnostics.Java) {
			l.language = e.Trace.Language // a Java harness relays the other SDKs' failures, so it counts last
		}
	}
	// A job gets its type once the launch has worked.
	diedLaunching := l.assumed != "" || l.job.Type == "" && (l.job.State == "" || l.job.State == diagnostics.Failed)
	if diedLaunching && !slices.ContainsFunc(evidence.Events, givesLaunchersReason) {
		l.lastLine = lastFromLauncher(l.entries)
	}
	failure.Weigh(failures, l.job, diedLaunching)
	return l
}

// analyse extracts an entry's facts, with what is known of the whole job.
func (l *jobLog) analyse(e *entry) {
	e.analyse(l.assumed)
	if l.template && e.AtFault == failure.UnknownOwner && e.Trace.Language != diagnostics.Python {
		e.AtFault = trace.Template
	}
}

// lastFromLauncher returns the last thing of note that the launcher said, or nil.
func lastFromLauncher(entries []*entry) *entry {
	var last *entry
	for _, e := range entries {
		fromLauncher := !e.harmless && (e.Log == "launcher" || e.Log == "") && !e.closesLaunch()
		if fromLauncher && (last == nil || !e.Last.Before(last.Last)) {
			last = e
		}
	}
	return last
}

var reasonLeftOut = lazyregexp.New(`launch failed|console logs|exit status|Timeout in polling`)

// givesLaunchersReason reports whether the service says why the launcher died. Its last line then proves nothing.
func givesLaunchersReason(e diagnostics.Event) bool {
	return strings.Contains(e.Text, "in the launcher container: ") && !reasonLeftOut.MatchString(e.Text)
}

func (l *jobLog) isUsual(e *entry) bool {
	return len(l.usual) > 0 && slices.Contains(l.usual, e.Signature())
}

const templatePackage = "com.google.cloud.teleport."

func launchesTemplate(e diagnostics.Event) bool {
	return e.Log != "worker" && strings.Contains(e.Text, templatePackage)
}

func saysLaunchFailed(e diagnostics.Event) bool {
	signs := []string{"Timeout in polling result", "in the launcher container", "emplate launch failed"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(e.Text, sign) })
}

// hits returns the rules that fire on the entry, in the order of the set.
// The built-in families are many and loose, so they are tried only where they could win.
func (l *jobLog) hits(e *entry) []hit {
	isFamily := func(r *compiledRule) bool { return r.role == Family && r.skimmed() }
	all := l.hitsAmong(e, func(r *compiledRule) bool { return !isFamily(r) })
	if e.reread && e.MayBeTrouble() && !slices.ContainsFunc(all, hit.quotesAMessage) {
		all = append(all, l.elidedHits(e)...)
	}
	if slices.ContainsFunc(all, func(h hit) bool { return h.basis() >= diagnostics.ByRow && !h.weighted() }) {
		return all
	}
	all = append(all, l.hitsAmong(e, isFamily)...)
	sorting.Sort(all, func(a, b hit) int { return a.order - b.order })
	return all
}

func (l *jobLog) hitsAmong(e *entry, wanted func(*compiledRule) bool) []hit {
	var all []hit
	for _, rule := range e.candidates {
		if rule.role == Boilerplate || rule.role == Noise || !wanted(rule) || !rule.fitsFacts(e) {
			continue
		}
		found, how, ok := rule.locate(e)
		if !ok {
			continue
		}
		h := hit{rule: rule.load(), trigger: how, order: rule.order, sighting: sighting{e, found}}
		if l.admits(h.rule, e) && h.rule.fitsThrower(e) && l.supports(&h) && !h.isAboutAnotherProduct() {
			all = append(all, h)
		}
	}
	return all
}

// fitsFacts checks the conditions that need no pattern, and so no parsing of the rule.
func (r *compiledRule) fitsFacts(e *entry) bool {
	switch {
	case r.role == Family && !e.MayBeTrouble(),
		len(r.statuses) > 0 && !slices.ContainsFunc(r.statuses, e.Status.Is),
		len(r.services) > 0 && !slices.ContainsFunc(r.services, e.Service.Is):
		return false
	}
	return len(r.throwers) == 0 || (e.Thrown() || e.CutShort()) && slices.Contains(r.throwers, e.AtFault)
}

// locate finds what fires the rule in the entry.
func (r *compiledRule) locate(e *entry) (match, trigger, bool) {
	at := func(span trace.Span) match { return match{start: span.Start, end: span.End} }
	if found, ok := r.findText(e); ok {
		return found, byText, true
	}
	for _, code := range e.Codes {
		if slices.Contains(r.codes, code.Name) {
			return at(code.Span), byCode, true
		}
	}
	if thrown, ok := r.findException(e); ok {
		return at(thrown.Span), byException, true
	}
	switch {
	case r.hasTrigger():
		return match{}, 0, false
	case len(r.statuses) > 0 && len(r.services) > 0:
		return at(e.Status.Span), byServiceAndStatus, true
	case len(r.statuses) > 0:
		return at(e.Status.Span), byStatus, true
	}
	return at(e.Trace.Root.Span), byThrower, e.MayBeTrouble() && (e.Thrown() || e.CutShort() && r.readsCutStack())
}

// readsCutStack reports whether a built-in family can do without the exception, as it goes by frames that are there:
// those that it names, or the user's own.
func (r *compiledRule) readsCutStack() bool {
	return r.role == Family && r.skimmed() &&
		(len(r.load().with) > 0 || slices.Equal(r.throwers, []trace.Owner{trace.User}))
}

// findText prefers a match in the root exception to the same in a wrapper above it.
func (r *compiledRule) findText(e *entry) (match, bool) {
	root := e.Trace.Root.Start
	found, ok := findAny(r.match, e.prose)
	if ok && found.end <= root {
		if later, ok := findAny(r.match, e.prose.from(root)); ok && len(later.values) >= len(found.values) {
			return match{root + later.start, root + later.end, later.values}, true
		}
	}
	return found, ok
}

// findException prefers the root to its wrappers.
func (r *compiledRule) findException(e *entry) (trace.Exception, bool) {
	if len(r.exceptions) == 0 || !e.MayBeTrouble() {
		return trace.Exception{}, false
	}
	for _, thrown := range append([]trace.Exception{e.Trace.Root}, e.Trace.Chain...) {
		class := "." + strings.ReplaceAll(thrown.Class, "$", ".")
		isNamed := func(name string) bool { return strings.HasSuffix(class, "."+strings.ReplaceAll(name, "$", ".")) }
		if thrown.Start >= e.Trace.Handled && slices.ContainsFunc(r.exceptions, isNamed) {
			return thrown, true
		}
	}
	return trace.Exception{}, false
}

// admits checks the rule's conditions on the job, and on where the event was logged.
func (l *jobLog) admits(rule *loadedRule, e *entry) bool {
	language := l.job.SDK.Language
	if len(e.Trace.Frames) > 0 { // a cross-language transform throws in its own language
		language = e.Trace.Language
	}
	wroteTo := func(other *entry) bool { return other.Log == rule.SilentLog || other.Log == "" }
	fitsEvent := rule.readsLog(e.Log) && rule.fitsPhase(e) && (!rule.LastLine || e == l.lastLine) &&
		(!rule.Raised || e.RaisedOnPurpose())
	fitsSDK := (rule.SDK == "" || language == "" || rule.SDK == language) && rule.affects(l.job.SDK.Version)
	return fitsEvent && fitsSDK && (rule.SilentLog == "" || !slices.ContainsFunc(l.entries, wroteTo))
}

// fitsPhase reports whether the entry is from one of the rule's phases. An unknown phase fits any rule, except that
// it counts as processing for a family, if the entry came from a job's log or the family asks who threw.
func (r *Rule) fitsPhase(e *entry) bool {
	phase := e.Phase
	if r.Role == Family && (e.Log != "" || len(r.ThrownBy) > 0) {
		phase = cmp.Or(phase, failure.Processing)
	}
	return len(r.Phase) == 0 || phase == "" || slices.Contains(r.Phase, phase)
}

func (r *loadedRule) fitsThrower(e *entry) bool {
	if len(r.thrower) == 0 {
		return true
	}
	_, ok := findAny(r.thrower, e.throwerText())
	return ok
}

func (e *entry) throwerText() searchable {
	return newSearchable(e.FaultyFrame.Function + " " + e.FaultyFrame.File)
}

// supports checks the hit's other patterns, and keeps what they matched.
func (l *jobLog) supports(h *hit) bool {
	for _, p := range h.rule.with {
		seen, ok := l.around(p, h.entry)
		if !ok {
			return false
		}
		h.support = append(h.support, seen)
	}
	elsewhere := l.elsewhere(h.rule)
	h.support = append(h.support, elsewhere...)
	_, excepted := findAny(h.rule.unless, h.whole)
	return !excepted && len(elsewhere) == len(h.rule.nearby)
}

// around looks in the entry, frames included, and then in the lines beside it.
func (l *jobLog) around(p *pattern, e *entry) (sighting, bool) {
	if found, ok := p.find(e.whole); ok {
		return sighting{e, found}, true
	}
	for distance := 1; distance <= neighbourhood && e.lineByLine(); distance++ {
		for _, i := range []int{e.position + distance, e.position - distance} {
			if i < 0 || i >= len(l.entries) || l.entries[i].Log != e.Log || l.entries[i].harmless {
				continue
			}
			if found, ok := p.find(l.entries[i].whole); ok {
				return sighting{l.entries[i], found}, true
			}
		}
	}
	return sighting{}, false
}

// elsewhere returns a sighting, anywhere in the job, for each of the rule's nearby patterns that has one.
func (l *jobLog) elsewhere(rule *loadedRule) []sighting {
	seen, known := l.nearby[rule]
	if known {
		return seen
	}
	for _, p := range rule.nearby {
		for _, e := range l.entries {
			if found, ok := p.find(e.whole); ok && !e.harmless {
				seen = append(seen, sighting{e, found})
				break
			}
		}
	}
	l.nearby[rule] = seen
	return seen
}
