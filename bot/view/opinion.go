package view

import (
	"cmp"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// OpinionAction asks the model, and RejectAction says that its opinion of an incident is wrong.
const (
	OpinionAction = "opinion"
	RejectAction  = "reject"
)

// OpinionAnswer is a model's opinion, for a person who asked about a job or a pipeline.
func OpinionAnswer(opinion redact.Opinion, about string) chat.Message {
	var b Builder
	b.opinion(opinion, "*"+name(about)+"*")
	return b.Message("A model's opinion on " + name(about))
}

// OpinionReply is the model's opinion in an incident's thread. It reports false if there is none to show.
func (t Thread) OpinionReply() (chat.Message, bool) {
	if !t.Opinion.Given() || !t.Quote {
		return chat.Message{}, false
	}
	var b Builder
	if t.Opinion.Wrong {
		b.Line(Bold("🤖 A model's opinion, marked wrong by the team: "), Plain(t.Opinion.Answer.Title))
	} else {
		b.opinion(t.Opinion.Answer, "`"+name(cmp.Or(t.Opinion.JobID, t.ShownPipeline))+"`")
		b.Buttons(Button{Label: "Wrong diagnosis", Action: RejectAction, Value: Ref(t.ID)})
	}
	return b.Message("A model's opinion on " + name(t.ShownPipeline)), true
}

// opinion shows the model's words as text alone, in which Slack makes no mention or link.
func (b *Builder) opinion(opinion redact.Opinion, aboutMarkup string) {
	b.Line(Bold("🤖 A model's opinion: "), Plain(opinion.Title))
	b.Line(Bold("Its fix: "), Plain(opinion.Fix))
	b.Line(Bold("The line that it rests on"))
	b.Code(opinion.Line)
	b.Context("About "+aboutMarkup, Escape(string(opinion.Category)), "from "+name(opinion.Model), "it may be wrong")
}

// showsOpinion reports whether the root has the model's fix in place of the rules' next step.
func (t Thread) showsOpinion() bool {
	return t.Quote && t.State == incident.Open && !t.Report.FixKnown() && t.Opinion.Fits(t.Shown, t.Report)
}

func (t Thread) addRootOpinion(b *Builder) {
	b.Line(Bold("🤖 A model's opinion: "), Plain(t.Opinion.Answer.Title))
	b.Text("Its fix: " + Cut(t.Opinion.Answer.Fix, maxFix))
}

// opinionButtons returns the button that asks for a second opinion. It returns nil if none may be asked or shown, there
// are no logs to ask about, or the thread has an opinion that still fits.
func (t Thread) opinionButtons() []Control {
	hasLogs := t.Shown.OfJob() && t.Shown.Job.ID != "" || t.Shown.Kind == incident.Rejection
	canAsk := t.OffersOpinion && t.Quote && hasLogs
	if !canAsk || t.Opinion.Fits(t.Shown, t.Report) {
		return nil
	}
	return []Control{Button{Label: "Second opinion", Action: OpinionAction, Value: Ref(t.ID)}}
}
