package rules

import (
	"path"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/failure"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A message's words alone can mislead. Two products use the same sentence, and a team's own code writes of quotas and
// permissions that have nothing to do with Google's. So built-in rules are held against the failure's facts.

// products are those that a built-in rule's id or title names, or its file among the connectors.
func (r *Rule) products() []failure.Service {
	names := r.ID + " " + r.builtin.Title
	if file, ok := strings.CutPrefix(r.builtin.File, "builtin/connectors/"); ok {
		names += " " + file
	}
	return failure.ProductsNamed(names)
}

// isAboutAnotherProduct reports whether the failure's facts rule out the products that a built-in rule is about.
func (h hit) isAboutAnotherProduct() bool {
	// A library that is on no list may be the product's own client, so it counts only against plain English.
	showsSource := h.Service != failure.Service{} ||
		h.trigger == byText && h.FromSpecialLibrary() && !identifier.MatchString(h.Text[h.start:h.end])
	return showsSource && !h.rule.teamsOwn() && len(h.rule.Service) == 0 &&
		h.RulesOut(h.rule.products(), h.prose.text)
}

// identifier matches what only a program would write, such as rateLimitExceeded or POOL_EXHAUSTED.
var identifier = lazyregexp.New(`[a-z][A-Z]|[A-Z]{2}[a-z]|\w_\w|\w\.\w`)

// restsOnWords reports whether all that speaks for a general family is plain English in an error without any fact.
// The families in the topic folders match one program's own sentences.
func (h hit) restsOnWords() bool {
	isGeneral := !h.rule.writtenByTeam() && path.Dir(h.rule.builtin.File) == "builtin"
	if !isGeneral || h.rule.Role != Family || h.trigger != byText || h.rule.NoFix || len(h.rule.with) > 0 {
		return false
	}
	// The last word is taken whole, as a match may start at the exception's class or end inside a name.
	start := strings.LastIndexAny(h.Text[:h.end], " \n") + 1
	rest, _, _ := strings.Cut(h.Text[start:], " ")
	return !identifier.MatchString(rest) && h.IsOnlyWords()
}

const onlyWordsFixes = "No fix is known, as nothing shows whose error this is. " +
	"Find where it is raised{ in step $step} from the whole stack in the job's logs.\n" +
	"$ gcloud logging read resource.labels.job_id=$job --project=$project --freshness=7d --limit=200\n"

const troubleshootingDocs = docsRoot + "guides/troubleshooting-your-pipeline"

// asGuess keeps the category that the words suggest, and takes back all else that the family says of the failure.
func asGuess(f diagnostics.Finding, v values) diagnostics.Finding {
	f.Generic = "An error that only its wording classifies"
	f.Title = shorten(fillText("{$error|"+f.Generic+"}", v.get), longestTitle)
	f.Fixes = fillFixes(onlyWordsFixes, audience{}, v.get)
	f.FixKnown, f.Shared, f.Rerun, f.Confidence = false, false, "", diagnostics.Low
	f.Docs = troubleshootingDocs
	return f
}
