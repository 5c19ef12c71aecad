package bot

import (
	"testing"
)

func TestMuteReadsItsWordsInAnyOrder(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ thread, typed, answer, muted string }{
		{"", "mute 1h any", "Which incident?", "Nothing is muted"},
		{"", "mute 2h orders", "until Mar 23 05:00", "orders, for"},
		{"", "Mute any orders for an hour", "until Mar 23 04:00", "orders, any cause"},
		{"", "snooze #1, #2 1 hour 30 minutes", "until Mar 23 04:30", "refunds, for"},
		{"", "mute 3 a day", "until Mar 24 03:00", "stock, for"},
		{"", "mute everything 30m", "until Mar 23 03:30", "every pipeline"},
		{"", "mute orders 2", "may be a time or an incident", "Nothing is muted"},
		{"", "mute orders until 9am", "not a length of time", "Nothing is muted"},
		{"", "mute ordres", "Did you mean “orders”", "Nothing is muted"},
		{"", "mute orders refnds any", "Did you mean “refunds”", "Nothing is muted"}, // though orders came first
		{"", "mute payroll any", "seen no run of “payroll”", "payroll, any cause"},
		{"stock", "mute 1h any", "until Mar 23 04:00", "stock, any cause"},
		{"stock", "mute orders any", "Muted orders", "orders, any cause"},
		{"stock", "mute 2", "may be a time or an incident", "Nothing is muted"},
	} {
		t.Run(test.thread+" "+test.typed, func(t *testing.T) {
			t.Parallel()
			w := fourIncidents(t)
			w.wantAnswer(test.thread, test.typed, test.answer)
			w.shows(w.ask("mutes"), test.muted)
		})
	}
}

func TestAMuteThatNamesNothingOrIsMisspeltIsPutRightWithOneClick(t *testing.T) {
	t.Parallel()
	w := fourIncidents(t)
	warning := w.ask("mute ordres 2h any")
	w.shows(warning, "Did you mean “orders”? That one is not muted")
	w.shows(w.click(primary, warning, "Mute orders"), "Muted orders, any cause, until Mar 23 05:00")
	w.shows(w.click(primary, w.ask("mute 1h any"), "This one"), "Muted every pipeline, any cause, until Mar 23 04:00")
}

func TestUnmutingOneIncidentLeavesTheChannelMuted(t *testing.T) {
	t.Parallel()
	w := fourIncidents(t)
	w.ask("mute orders refunds")
	w.ask("mute all")
	answer := w.click(primary, w.thread("orders failed").Root, "Unmute")
	w.shows(answer, "Unmuted orders", "still muted", "/dataflow unmute all")
	w.shows(w.ask("unmute stock"), "still muted")
	w.shows(w.ask("mutes"), "every pipeline", "refunds")
	w.thread("stock failed", "Muted until")

	w.click(primary, answer, "Unmute the channel")
	w.hides(w.thread("stock failed").Root, "Muted until")
	w.thread("refunds failed", "Muted until")
	w.ask("un mute all")
	w.shows(w.ask("mutes"), "Nothing is muted")
}
