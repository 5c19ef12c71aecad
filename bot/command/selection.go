package command

import (
	"slices"
	"strings"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

// longestRange bounds a range of numbers, such as #3-#9.
const longestRange = 500

// numberOrRange is one item of a list of incidents' numbers.
var numberOrRange = lazyregexp.New(`^#?(\d{1,15})(?:-(\d{1,15}))?$`)

// A selection is the incidents that a command acts on, and the text that follows their names.
type selection struct {
	incidents []incident.Incident
	text      string
	// all is set if they were named as "all".
	all bool
	// pipelines holds, for an incident that was named only by its jobs or pipelines, which pipelines those were.
	pipelines map[int64][]string
}

// A reference is one word of the arguments that names incidents.
type reference struct {
	word      string
	incidents []incident.Incident
	// missing is a number in the word that is not an incident of this channel, or 0.
	missing int64
	// pipeline is set if it names them by a job or a pipeline, and isNumber or isAll if not.
	pipeline        string
	isNumber, isAll bool
	// marked is set if punctuation shows that the word is no part of the text.
	marked bool
	// rest is what follows the word.
	rest string
}

func isAll(word string) bool { return isAnyOf(word, "all", "everything") }

// parseReference returns the incidents that a word names: "all", numbers, a job or a pipeline.
// It reports false for a word that is not "all" or numbers and has no incident; the pipeline is set even then.
func (c *call) parseReference(tx *store.Tx, word string) (reference, bool) {
	if isAll(word) {
		open := tx.OpenIncidents(c.request.Channel)
		sorting.Sort(open, incident.ByUrgency)
		return reference{word: word, incidents: open, isAll: true}, true
	}
	if numbers, ok := c.parseNumberReference(tx, word); ok {
		return numbers, true
	}
	name := strings.TrimPrefix(word, "#")
	found := c.incidentsOf(tx, name)
	return reference{word: word, incidents: found, pipeline: c.pipeline(tx, name)}, len(found) > 0
}

// parseNumberReference reads words such as 3, #3, #3,#4 and #3-#9, and returns false for any other word.
// A range leaves out other channels' incidents.
func (c *call) parseNumberReference(tx *store.Tx, word string) (reference, bool) {
	r := reference{word: word, isNumber: true, marked: strings.ContainsAny(word, "#,")}
	// This gives one field for each number or range: "#3,#5-#9" becomes "#3 #5-9".
	list := strings.NewReplacer("-#", "-", "#", " #", ",", " ", "&", " ").Replace(word)
	for item := range strings.FieldsSeq(list) {
		parts := numberOrRange.FindStringSubmatch(item)
		if parts == nil {
			return reference{}, false
		}
		from, _ := parseNumber(parts[1])
		to, isRange := parseNumber(parts[2])
		if !isRange {
			to = from
		}
		if from == 0 || to < from || to-from > longestRange {
			return reference{}, false
		}
		before := len(r.incidents)
		for id := from; id <= to; id++ {
			if in := c.incidentNumbered(tx, id); in.ID != 0 {
				r.incidents = append(r.incidents, in)
			}
		}
		if len(r.incidents) == before {
			r.missing = from
		}
	}
	return r, len(r.incidents) > 0 || r.missing != 0
}

// leadingReferences reads the arguments up to the first word that names no incident, or a colon or a dash.
func (c *call) leadingReferences(tx *store.Tx) (all []reference) {
	for text := c.arguments; text != ""; {
		joiner, _ := firstWord(text)
		raw, rest := cutWord(skipWords(text, "and", "&", "#", "", "incident", "incidents", "job", "pipeline"))
		r, names := c.parseReference(tx, strings.Trim(raw, punctuation))
		if isEmoji := strings.HasPrefix(raw, ":"); !names || isEmoji {
			break
		}
		endsList := strings.HasSuffix(raw, ":")
		if next, after := cutWord(rest); isAnyOf(next, "-", "--", "–", "—", ":") && !endsList {
			rest, endsList = after, true
		}
		r.marked = r.marked || endsList || isAnyOf(joiner, "and", "&", "#", "incident")
		r.rest, text = rest, rest
		all = append(all, r)
		if endsList {
			break
		}
	}
	return all
}

// selection reads which incidents the arguments name, or else the thread implies. It refuses if that is unclear.
func (c *call) selection(tx *store.Tx) (selection, error) {
	implied, references := c.threadIncident(tx), c.leadingReferences(tx)
	if len(references) > 0 {
		fewer := references[:len(references)-1]
		switch c.kindOfLast(references, implied) {
		case startsText:
			references = fewer
		case unclear:
			return selection{}, c.nameOrText(references, implied)
		case namesIncidents:
		}
	}
	for _, r := range references {
		if r.missing != 0 {
			return selection{}, noSuchIncident(r.missing)
		}
	}
	s := c.selected(references, implied)
	word, _ := firstWord(s.text)
	// Giving each of a pipeline's incidents a thread does no harm, so open need not ask.
	onePipeline := len(references) == 1 && references[0].pipeline != "" && c.command.name != "open"
	nothingNamed := len(s.incidents) == 0 && (s.all || word == "")
	allButNeedsClosed := s.all && c.command.forClosed // "all" names only the open incidents
	switch {
	case nothingNamed, allButNeedsClosed:
		return s, c.whichIncident(c.likelyIncidents(tx), s.text)
	case len(s.incidents) == 0:
		return s, c.unknownName(tx)
	case len(s.incidents) > 1 && (onePipeline || !c.command.takesSeveral()):
		return s, c.whichIncident(s.incidents, s.text)
	}
	return s, nil
}

// selected gathers the incidents of some references, once each. Without references it is the implied one, if any.
func (c *call) selected(references []reference, implied incident.Incident) selection {
	s := selection{text: c.arguments, pipelines: map[int64][]string{}}
	if len(references) == 0 && implied.ID != 0 {
		s.incidents = []incident.Incident{implied}
	}
	seen := map[int64]bool{}
	for _, r := range references {
		s.text, s.all = r.rest, s.all || r.isAll
		for _, in := range r.incidents {
			if r.pipeline == "" {
				delete(s.pipelines, in.ID)
			} else if !seen[in.ID] || s.pipelines[in.ID] != nil {
				s.pipelines[in.ID] = append(s.pipelines[in.ID], r.pipeline)
			}
			if !seen[in.ID] {
				s.incidents, seen[in.ID] = append(s.incidents, in), true
			}
		}
	}
	if skipWords(s.text, "", "this", "it", "one", "of", "them", "incidents", "please", "pls", "thanks") == "" {
		s.text = ""
	}
	return s
}

// A wordKind is what a word is for, when it could both name incidents and begin the text.
type wordKind int

const (
	namesIncidents wordKind = iota
	startsText
	unclear
)

// kindOfLast says whether the last reference names incidents, as 3 does in "resolve 3 quota raised", or starts the
// text, as in "resolve 3 files were sent again", or could be either.
func (c *call) kindOfLast(references []reference, implied incident.Incident) wordKind {
	last, first := references[len(references)-1], len(references) == 1
	actionable := slices.ContainsFunc(last.incidents, func(in incident.Incident) bool {
		return (in.State != incident.Open) == c.command.forClosed
	})
	earlier := incident.IDs(c.selected(references[:len(references)-1], implied).incidents)
	namesNothingNew := slices.ContainsFunc(last.incidents, func(in incident.Incident) bool {
		return last.pipeline != "" && slices.Contains(earlier, in.ID)
	})
	commandWord, _ := cutWord(c.request.Text.String())
	announcesText := strings.HasSuffix(commandWord, ":") // as in "resolved: 2 files were late"
	leadingNumber := first && last.isNumber && actionable && !announcesText
	nothingElseNamesOne := first && implied.ID == 0
	leadingKnownNumber := first && last.isNumber && last.missing == 0
	switch {
	case last.marked, last.rest == "", nothingElseNamesOne, leadingNumber:
		return namesIncidents
	case namesNothingNew:
		return startsText
	case actionable, leadingKnownNumber:
		return unclear
	}
	return startsText
}

// nameOrText returns a refusal that asks whether the last reference names an incident or starts the text.
func (c *call) nameOrText(references []reference, implied incident.Incident) error {
	var choices []view.Choice
	for _, candidate := range [][]reference{references, references[:len(references)-1]} {
		s := c.selected(candidate, implied)
		choices = append(choices, view.Choice{
			Markup:  "`" + c.command.name + "` " + refs(s.incidents) + ", with " + quoted(s.text),
			Command: c.commandOn(s.incidents, s.text),
		})
	}
	word := quoted(references[len(references)-1].word)
	question := "Nothing was changed: " + word + " may name an incident, or start your text. Which did you mean?"
	return refusal{view.Choices(question, choices)}
}
