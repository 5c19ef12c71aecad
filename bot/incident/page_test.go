package incident

import (
	"testing"
	"time"
)

func TestPlanningAPage(t *testing.T) {
	const window, escalateAfter = 5 * time.Minute, 20 * time.Minute
	now := monday
	waited := func(pipeline string, age time.Duration) Occurrence {
		return Occurrence{ID: pipeline + age.String(), Pipeline: pipeline, Route: Route{RetryWindow: window},
			Progress: Progress{Recorded: now.Add(-age)}}
	}
	due, paged, acknowledged := waited("orders", window), waited("orders", day), waited("orders", day)
	paged.Paged, acknowledged.Acknowledged = true, true
	held := due
	held.Retry = Retry{JobID: "retry", HoldUntil: now.Add(time.Hour)}
	page := func(state PageState, age time.Duration, mentions ...Mention) Page {
		return Page{
			ID: 1, State: state, Rang: now.Add(-age), Mentions: append([]Mention{{At: now.Add(-age)}}, mentions...),
		}
	}
	everyone, mute := Mention{At: now.Add(-time.Hour), Everyone: true}, []Mute{{Until: now.Add(time.Hour)}}
	type outcome struct {
		state          PageState
		ring, escalate bool
		next           time.Duration
	}
	for name, tc := range map[string]struct {
		review PageReview
		want   outcome
	}{
		"in its window": {PageReview{Pending: []Occurrence{waited("orders", time.Minute)}},
			outcome{state: Ended, next: 4 * time.Minute}},
		"past its window":    {PageReview{Pending: []Occurrence{due}}, outcome{Ended, true, false, escalateAfter}},
		"held by a retry":    {PageReview{Pending: []Occurrence{held}}, outcome{state: Ended, next: time.Hour}},
		"acknowledged first": {PageReview{Pending: []Occurrence{acknowledged}}, outcome{state: Ended}},
		"acknowledged after": {
			PageReview{Page: page(Ringing, time.Minute), Pending: []Occurrence{acknowledged}}, outcome{state: Answered},
		},
		"nothing pending": {PageReview{Page: page(Ringing, time.Minute)}, outcome{state: Ended}},
		"muted while ringing": {PageReview{Page: page(Ringing, time.Minute), Pending: []Occurrence{paged}, Mutes: mute},
			outcome{state: Ended, next: time.Hour}},
		"unanswered": {PageReview{Page: page(Ringing, escalateAfter), Pending: []Occurrence{paged}},
			outcome{Ringing, false, true, escalateAfter}},
		"nobody left to call": {PageReview{Page: page(Ringing, 2*time.Hour, everyone), Pending: []Occurrence{paged}},
			outcome{state: Ringing}},
		"new after an answer": {PageReview{Page: page(Answered, time.Minute), Pending: []Occurrence{acknowledged, due}},
			outcome{Ended, true, false, escalateAfter}},
		"page lost in a move": {PageReview{Pending: []Occurrence{paged}}, outcome{Ended, true, false, escalateAfter}},
		"a storm": {
			PageReview{Page: page(Ringing, 10*time.Minute), Pending: []Occurrence{paged, waited("stock", window)}},
			outcome{state: Ringing, next: 10 * time.Minute},
		},
		"another pipeline later": {
			PageReview{
				Page: page(Ringing, 2*time.Hour, everyone), Pending: []Occurrence{paged, waited("stock", window)},
			},
			outcome{Ended, true, false, escalateAfter},
		},
		"another pipeline later in an outage": {
			PageReview{Incident: Incident{Cause: OutageCause}, Page: page(Ringing, 2*time.Hour, everyone),
				Pending: []Occurrence{paged, waited("stock", window)}},
			outcome{state: Ringing},
		},
		"the next hour's run": {
			PageReview{Page: page(Ringing, 2*time.Hour, everyone), Pending: []Occurrence{paged, due}},
			outcome{state: Ringing},
		},
		"tomorrow's run": {PageReview{Page: page(Ringing, day, everyone), Pending: []Occurrence{paged, due}},
			outcome{Ended, true, false, escalateAfter}},
	} {
		tc.review.EscalateAfter, tc.review.NextPagingTime = escalateAfter, func(t time.Time) time.Time { return t }
		plan := tc.review.Plan(now)
		got := outcome{state: plan.State, ring: plan.Ring, escalate: plan.Escalate}
		if !plan.Next.IsZero() {
			got.next = plan.Next.Sub(now)
		}
		if got != tc.want {
			t.Errorf("%s: %+v, want %+v", name, got, tc.want)
		}
	}
}

func TestWhatAPagerIsTold(t *testing.T) {
	for name, tc := range map[string]struct {
		state PageState
		alert Alert
		want  PageState
	}{
		"a new page":                   {Ringing, Alert{}, Ringing},
		"in line":                      {Ringing, Alert{Sent: Ringing}, ""},
		"answered in Slack":            {Answered, Alert{Sent: Ringing}, Answered},
		"answered in the pager":        {Ringing, Alert{Sent: Answered}, ""},
		"resolved in the pager":        {Answered, Alert{Sent: Ended}, ""},
		"over before it was sent":      {Ended, Alert{}, ""},
		"over after an unsure attempt": {Ended, Alert{RetryAt: monday}, Ended},
		"the route has another key":    {Ringing, Alert{Sent: Ringing, Dropped: true}, Ended},
		"refused":                      {Ringing, Alert{Refused: true}, ""},
	} {
		if got := (Page{State: tc.state}).ToSend(tc.alert); got != tc.want {
			t.Errorf("%s: %q, want %q", name, got, tc.want)
		}
	}
}

func TestWhichOccurrencesAThreadTakes(t *testing.T) {
	for name, tc := range map[string]struct {
		in    Incident
		after time.Duration
		known bool
		want  bool
	}{
		"a new pipeline soon":    {Incident{State: Open}, time.Hour, false, true},
		"a new pipeline later":   {Incident{State: Open}, 3 * time.Hour, false, false},
		"its own pipeline later": {Incident{State: Open}, 6 * day, true, true},
		"a relapse":              {Incident{State: Resolved, Ended: monday}, time.Hour, true, true},
		"a later return":         {Incident{State: Resolved, Ended: monday}, 3 * time.Hour, true, false},
		"after the archive":      {Incident{State: Archived, Ended: monday}, time.Hour, true, false},
		"during an outage":       {Incident{State: Open, Cause: OutageCause}, 20 * time.Minute, false, true},
		"after an outage":        {Incident{State: Open, Cause: OutageCause}, time.Hour, true, false},
	} {
		tc.in.Count, tc.in.Latest = 1, monday
		if at := monday.Add(tc.after); tc.in.Accepts(Occurrence{At: at}, tc.known, at) != tc.want {
			t.Errorf("%s: Accepts is %t", name, !tc.want)
		}
	}
}
