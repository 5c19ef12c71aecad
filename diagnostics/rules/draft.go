package rules

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// A Lesson is what a team has learnt of a failure. Each field may be empty.
type Lesson struct {
	// Line is text from the logged line that shows the cause. By default that is the error which the report quotes.
	Line       string
	Category   diagnostics.Category
	Title, Fix string
}

const (
	// A drafted pattern has at most mostDraftWords. With fewer than distinctiveWords, it is given a second one.
	mostDraftWords   = 14
	distinctiveWords = 4
	fixToWrite       = "The team has met this failure before, but has not yet written its fix into this rule."
)

// Draft writes a team rule for a job's failure, with a masked example. The rule has passed its example, and has fired
// on the job as it was logged. If another finding still ranks above it there, outrankedBy is that one's rule.
func (s *Set) Draft(
	logged diagnostics.Evidence, redactor *redact.Redactor, lesson Lesson,
) (rule Rule, outrankedBy string, err error) {
	masked, _ := redactor.Diagnosis(logged, diagnostics.Report{})
	report := s.diagnose(masked.Value()) // whose quotations are then exactly the masked events' words
	e, line := s.read(masked.Value()).failureToLearn(report, lesson.Line)
	pattern, words := generalised(line)
	switch {
	case e == nil && lesson.Line != "":
		return rule, "", fmt.Errorf("no logged line holds %q, once masked and without routine lines", lesson.Line)
	case len(words) == 0:
		return rule, "", errors.New("the job logged no error that tells its failure from others")
	}
	// A long error starts with what was being done, and ends with why that failed.
	if end := strings.LastIndex(line, ": "); end >= 0 {
		if _, before := generalised(line[:end]); len(before) == mostDraftWords {
			if reason, _ := generalised(line[end+1:]); reason != "" {
				pattern += ".+" + reason
			}
		}
	}
	cause, _ := report.Cause()
	rule = Rule{
		ID: s.freeID(words), Category: cmp.Or(lesson.Category, cause.Category, diagnostics.UserCode), Match: pattern,
		Title: cmp.Or(lesson.Title, "A failure that the team has met before{: $error}"),
		Fixes: Fixes(cmp.Or(lesson.Fix, fixToWrite)), NoFix: lesson.Fix == "", Fires: line,
	}
	if len(words) < distinctiveWords {
		with, example := e.distinguishingPattern(line)
		// With its message gone, the class and a frame would take every such exception there from the other rules.
		if onlyClass := len(words) == 1 && redact.HasMask(line); onlyClass && len(e.Trace.Frames) > 0 {
			return Rule{}, "", fmt.Errorf("only %q is left of the error once it is masked, and that would match "+
				"unrelated failures too. Choose another line, or write the rule by hand", pattern)
		}
		rule.With, rule.Fires = with, strings.TrimSpace(line+"\n"+example)
	}
	return s.strongEnough(rule, logged)
}

// strongEnough tries a draft on its job. If another finding wins, it gives the draft an impact, provided that helps.
func (s *Set) strongEnough(draft Rule, job diagnostics.Evidence) (rule Rule, outrankedBy string, err error) {
	outrankedBy, err = s.try(draft, job)
	if err != nil || outrankedBy == "" {
		return draft, outrankedBy, err
	}
	stronger := draft
	stronger.Impact = failedWork
	if still, err := s.try(stronger, job); err == nil && still == "" {
		return stronger, "", nil
	}
	return draft, outrankedBy, nil
}

func (s *Set) diagnose(evidence diagnostics.Evidence) diagnostics.Report {
	return diagnostics.Diagnose(evidence, []diagnostics.Check{s.Check()})
}

// try checks a draft as a team's rule. It returns the rule that is the job's diagnosis, unless that is the draft.
func (s *Set) try(rule Rule, job diagnostics.Evidence) (outrankedBy string, err error) {
	rule.File, rule.Team = "the draft", true
	rule.fillDefaults()
	if fault := rule.validate(); fault != nil {
		return "", fmt.Errorf("the draft's %s: %w", fault.field, fault.err)
	}
	copied := &table{slots: slices.Clone(s.table().slots), index: s.table().index.clone()}
	extended := &Set{table: func() *table { return copied }, amended: s.amended}
	compiled := extended.addTeamRule(rule)
	if failures := extended.testExamples(compiled); len(failures) > 0 {
		return "", errors.New(failures[0])
	}
	report := extended.diagnose(job)
	if !slices.ContainsFunc(report.Candidates, func(c diagnostics.Candidate) bool { return c.Rule == rule.ID }) {
		return "", fmt.Errorf("a rule that matches %s does not fire on this job", rule.Match)
	}
	if first := report.Candidates[0].Rule; first != rule.ID {
		return first, nil
	}
	return "", nil
}

// lineHolding returns the first entry and line that hold a lower-case text in any case, or nil.
func lineHolding(entries []*entry, wanted string) (*entry, string) {
	for _, e := range entries {
		for _, line := range e.phrases() {
			if strings.Contains(strings.ToLower(line), wanted) {
				return e, line
			}
		}
	}
	return nil, ""
}

// failureToLearn returns the entry and the line that hold the wanted text or, without any, that the report quotes.
func (l *jobLog) failureToLearn(report diagnostics.Report, wanted string) (*entry, string) {
	entries := slices.DeleteFunc(slices.Clone(l.entries), func(e *entry) bool { return e.harmless })
	slices.SortStableFunc(entries, func(a, b *entry) int { return cmp.Compare(b.Impact, a.Impact) })
	if wanted = strings.ToLower(strings.TrimSpace(wanted)); wanted != "" {
		return lineHolding(entries, wanted)
	}
	for _, finding := range report.Findings {
		if onlyWrapper := report.Verdict != diagnostics.Diagnosed && finding.Title == finding.Generic; onlyWrapper {
			continue
		}
		for _, quote := range finding.Evidence {
			for _, e := range entries {
				if line := e.errorIn(quote.Text); line != "" {
					return e, line
				}
			}
		}
	}
	return nil, ""
}

// blanked matches what separates the pieces of an entry that a rule's match can see.
var blanked = lazyregexp.New(`\s{2,}|[\n\t]`)

func (e *entry) phrases() []string {
	return slices.DeleteFunc(blanked.Split(strings.TrimSpace(e.prose.text), -1), func(p string) bool { return p == "" })
}

// distinguishingPattern returns a pattern and its example for an entry whose line says too little:
// the longest of the later lines of its message, or else a frame. Both are "" if there is nothing.
func (e *entry) distinguishingPattern(line string) (pattern, example string) {
	phrases := e.phrases()
	at := slices.IndexFunc(phrases, func(phrase string) bool { return strings.Contains(phrase, line) })
	for _, phrase := range phrases[at+1:] {
		general, words := generalised(phrase)
		if len(words) >= distinctiveWords && len(phrase) > len(example) {
			pattern, example = general, phrase
		}
	}
	frame := e.UserFrame()
	if frame.Function == "" {
		frame, _ = e.Trace.Thrower()
	}
	if pattern != "" || frame.Function == "" {
		return pattern, example
	}
	name := frame.Function
	if !strings.Contains(name, ".") { // Python gives only a name such as process, which every DoFn has
		name = path.Base(frame.File)
	}
	return regexp.QuoteMeta(name), strings.TrimSpace(e.Text[frame.Start:frame.End])
}

// Overlaps lists the other rules with an example that a draft's patterns match. A team's rule would win those failures.
func (s *Set) Overlaps(draft Rule) (ids []string) {
	match, with := regexp.MustCompile("(?i)"+draft.Match), regexp.MustCompile("(?i)"+draft.With)
	matches := func(example string) bool { return match.MatchString(example) && with.MatchString(example) }
	for _, rule := range s.Rules() {
		if rule.yieldsFinding() && slices.ContainsFunc(Examples(rule.Fires), matches) {
			ids = append(ids, rule.ID)
		}
	}
	return ids
}

// errorIn returns the entry's words for its error, if a quotation has them: its root exception, or a line of trouble.
func (e *entry) errorIn(quote string) string {
	const compared = 60 // a quotation may be cut
	isQuoted := func(line string) bool { return strings.Contains(quote, line[:min(len(line), compared)]) }
	if e.Thrown() {
		root := blanked.Split(strings.TrimSpace(e.prose.text[e.Trace.Root.Start:e.Trace.Root.End]), 2)[0]
		if root != "" && isQuoted(root) {
			return root
		}
	}
	quoted := slices.DeleteFunc(e.phrases(), func(line string) bool { return !isQuoted(line) })
	if len(quoted) == 0 {
		return ""
	}
	return slices.MaxFunc(quoted, func(a, b string) int {
		return cmp.Or(oneIf(events.SoundsLikeTrouble(a))-oneIf(events.SoundsLikeTrouble(b)), len(a)-len(b))
	})
}

var (
	// varying matches what the next failure will have otherwise: a mask, a path, or a word with a digit.
	varying = lazyregexp.New(`\S*\[masked[^\]]*\]\S*|\S*[\d/]\S*`)
	// lastName matches a word, or the end of a dotted name.
	lastName = lazyregexp.New(`([A-Za-z]+)[^A-Za-z]*$`)
)

// generalised returns a pattern for the start of a line, and the words that it keeps.
func generalised(line string) (pattern string, words []string) {
	const gap = ".+"
	var parts []string
	for word := range strings.FieldsSeq(varying.ReplaceAllString(line, "\x00")) {
		isGap := strings.Contains(word, "\x00")
		if len(words) == mostDraftWords {
			break
		}
		if name := lastName.FindStringSubmatch(word); name != nil && !isGap {
			words = append(words, strings.ToLower(name[1]))
		}
		if !isGap {
			parts = append(parts, regexp.QuoteMeta(word))
		} else if len(parts) > 0 && parts[len(parts)-1] != gap {
			parts = append(parts, gap)
		}
	}
	return strings.TrimSuffix(strings.Join(parts, " "), " "+gap), words
}

func (s *Set) freeID(words []string) string {
	base := "team-" + strings.Join(words[:min(len(words), distinctiveWords)], "-")
	id := base
	for n := 2; s.placeOf(id) >= 0; n++ {
		id = fmt.Sprint(base, "-", n)
	}
	return id
}
