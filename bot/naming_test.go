package bot

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
	"github.com/flowmedic/flowmedic/bot/store"
)

// fourIncidents has #1 orders, #2 refunds, #3 stock and #4 search open.
func fourIncidents(t *testing.T) *world {
	w := newWorld(t, "")
	for _, pipeline := range []string{"orders", "refunds", "stock", "search"} {
		w.fail(pipeline, missing(pipeline+"_lib"))
		w.pass(5 * time.Second)
	}
	return w
}

// mentionIn types a command in a pipeline's thread, and returns the last thing that the user was shown.
func (w *world) mentionIn(pipeline, text string) fakeslack.Message {
	w.t.Helper()
	w.must(w.slack.Mention(primary, channel, w.thread(pipeline+" failed").Root.TS, text))
	return w.answer(primary)
}

func (w *world) stored(id int64) incident.Incident {
	w.t.Helper()
	in, err := store.Query(w.t.Context(), w.replicas[0].store, "look", func(tx *store.Tx) incident.Incident {
		return tx.Incident(id)
	})
	w.must(err)
	return in
}

// wantResolved checks which of the four incidents are resolved, and that each has the fix.
func (w *world) wantResolved(fix string, want ...int64) {
	w.t.Helper()
	for id := int64(1); id <= 4; id++ {
		in := w.stored(id)
		resolved := in.State == incident.Resolved
		if resolved != slices.Contains(want, id) || resolved && in.Fix.String() != fix {
			w.t.Errorf("#%d is %s with the fix %q; want %v resolved with %q", id, in.State, in.Fix, want, fix)
		}
	}
}

func TestResolveActsOnWhatIsNamed(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		// thread is the pipeline in whose thread it is typed, if any.
		thread, typed string
		resolved      []int64
		fix, answer   string
	}{
		{"", "resolve #1 #2 #3", []int64{1, 2, 3}, "", "#3 stock is resolved"},
		{"", "Resolve 1 2 3", []int64{1, 2, 3}, "", ""},
		{"", "resolve #1, #2 and #4 quota raised", []int64{1, 2, 4}, "quota raised", "“quota raised”"},
		{"", "resolve 1,2 quota raised", []int64{1, 2}, "quota raised", ""},
		{"", "resolve 1 and 2 quota raised", []int64{1, 2}, "quota raised", ""},
		{"", "resolve 1 2 - quota raised", []int64{1, 2}, "quota raised", ""},
		{"", "close#2-#4.", []int64{2, 3, 4}, "", ""},
		{"", "resolve # 1 #1", []int64{1}, "", ""},
		{"", "please resolve incidents 1 & 3", []int64{1, 3}, "", ""},
		{"", "resolve Orders, refunds", []int64{1, 2}, "", ""},
		{"", "resolve all quota raised", []int64{1, 2, 3, 4}, "quota raised", ""},
		{"", "resolve #1 300 files sent again", []int64{1}, "300 files sent again", ""},
		{"", "resolve #1: 2 files sent again", []int64{1}, "2 files sent again", ""},
		{"", "resolve #1 and reran it", []int64{1}, "and reran it", ""},
		{"", "resolve #1 orders table made again", []int64{1}, "orders table made again", ""},
		{"", "resolve #1 same as #2", []int64{1}, "same as #2", ""},
		{"", "resolve #1 2027-03-22 was rerun", []int64{1}, "2027-03-22 was rerun", ""},
		{"", "resolve #1 #9", nil, "", "no incident #9"},
		{"", "resolve 1 9", nil, "", "no incident #9"},
		{"", "resolve #1 2 files sent again", nil, "", "may name an incident"},
		{"", "resolve #1 all good", nil, "", "may name an incident"},
		{"", "resolve", nil, "", "Which incident?"},
		{"search", "resolve 3 quota raised", []int64{3}, "quota raised", "#3 stock is resolved"},
		{"search", "resolve 3", []int64{3}, "", ""},
		{"search", "resolve stock", []int64{3}, "", ""},
		{"search", "resolve this", []int64{4}, "", ""},
		{"search", "resolve search", []int64{4}, "", ""},
		{"search", "resolve 300 files sent again", []int64{4}, "300 files sent again", ""},
		{"search", "resolve search index rebuilt", []int64{4}, "search index rebuilt", ""},
		{"search", "Resolved: 2 files were late", nil, "", "may name an incident"},
		{"search", "resolve all good now", nil, "", "may name an incident"},
		{"search", "resolve stock table made again", nil, "", "may name an incident"},
		{"search", "resolve 9", nil, "", "no incident #9"},
	} {
		t.Run(test.thread+" "+test.typed, func(t *testing.T) {
			t.Parallel()
			w := fourIncidents(t)
			w.wantAnswer(test.thread, test.typed, test.answer)
			w.wantResolved(test.fix, test.resolved...)
		})
	}
}

func TestAnUnclearCommandIsSettledWithOneClick(t *testing.T) {
	t.Parallel()
	w := fourIncidents(t)
	question := w.ask("resolve 1 2 3 quota raised")
	w.shows(question, "#1 #2 #3, with “quota raised”", "#1 #2, with “3 quota raised”")
	w.click(primary, question, "This one")
	w.wantResolved("quota raised", 1, 2, 3)
	// #3 is closed now, which is no reason to close the thread's own incident in its place.
	w.shows(w.mentionIn("search", "resolve 3 quota raised"), "Which did you mean?")
	w.wantResolved("quota raised", 1, 2, 3)
}

func TestADialogsTextNamesNoIncident(t *testing.T) {
	t.Parallel()
	w := fourIncidents(t)
	w.submit(primary, w.thread("orders failed").Root, "Resolve", "#2 had the same fix")
	w.wantResolved("#2 had the same fix", 1)
}

func TestSeveralIncidentsCanBeAcknowledgedAndNoted(t *testing.T) {
	t.Parallel()
	w := fourIncidents(t)
	w.askIn(channel, secondary, "ack 4 on my way")
	w.shows(w.ask("ack all"), "#1 orders is yours", "#3 stock is yours", "#4 search stays with @U0SECONDARY")
	w.shows(w.thread("search failed", "Owner: @U0SECONDARY"), "on my way")
	w.ask("note #1 #3 the vendor is on it")
	w.shows(w.thread("orders failed", "Owner: @U0PRIMARY"), "the vendor is on it")
	w.shows(w.thread("stock failed"), "the vendor is on it")
	w.hides(w.thread("refunds failed"), "vendor")
	w.shows(w.ask("timeline 1 2"), "Which incident?")
}

func TestMentionsShowAsNamesAndNotifyNobody(t *testing.T) {
	t.Parallel()
	w := fourIncidents(t)
	w.slack.SetUser(fakeslack.User{ID: "U0DBA", Name: "dba <!channel>"})
	w.ask("note 1 asked <@U0DBA|x> and <!here>, see <https://example.com|the bank>")
	w.ask("resolve 2 <@U0DBA> fixed it")
	w.shows(w.thread("orders failed"), "asked @dba <!channel> and @here, see https://example.com")
	w.thread("refunds failed", "@dba <!channel> fixed it")
	w.ask("handoff ask <@U0DBA>")
	w.thread("Handoff", "ask @dba", "Note: asked @dba")
	others := slices.DeleteFunc(w.slack.Pings(channel), func(who string) bool { return who == primary })
	if len(others) > 0 {
		t.Errorf("notified %v", others)
	}
}

func TestTextThatIsTooLongIsGivenBack(t *testing.T) {
	t.Parallel()
	w := fourIncidents(t)
	long := strings.Repeat("We rebuilt the image. ", 130) + "The end."
	w.must(w.slack.Click(primary, w.thread("orders failed").Root, "Resolve"))
	w.must(w.slack.Wait(func() bool { _, open := w.slack.Modal(primary); return open }))
	if dialog, _ := w.slack.Modal(primary); !strings.Contains(string(dialog.View), `"max_length":2000`) {
		t.Errorf("the dialog has no limit: %s", dialog.View)
	}
	for _, command := range []string{"resolve #1 ", "note 1 ", "handoff "} {
		w.shows(w.ask(command+long), "the most is 2000", long)
	}
	w.wantResolved("")
}

func TestTypingOnAPhoneEndsInTheRightCommand(t *testing.T) {
	t.Parallel()
	w := fourIncidents(t)
	w.shows(w.click(primary, w.ask("akc 1"), "This one"), "#1 orders is yours")
	w.shows(w.click(primary, w.ask("ack ref"), "This one"), "#2 refunds is yours")
	w.shows(w.click(primary, w.ask("resolve stok pinned it"), "This one"), "#3 stock is resolved")
	w.wantResolved("pinned it", 3)
	w.shows(w.ask("#4"), "search_lib")
	w.shows(w.ask("#4 ack"), "#4 search is yours")
	w.shows(w.ask("show open incidents"), "3 open incidents")
	w.shows(w.ask("timeline of 2"), "Timeline of #2")
	w.hides(w.ask("mute 2 1,5h"), "orders")

	w.ask("note 4 waiting for the index")
	w.must(w.slack.Mention(secondary, channel, w.thread("search failed").Root.TS, "ack :+1:"))
	w.pass(time.Minute)
	w.thread("search failed", "Owner: @U0SECONDARY")
	w.thread("orders failed", "Owner: @U0PRIMARY")
	w.shows(w.ask("incidents"), "Note: waiting for the index")
}

// wantAnswer types a command in a thread or, with "", in the channel, and checks the answer.
func (w *world) wantAnswer(thread, typed, answer string) {
	w.t.Helper()
	if thread == "" {
		w.shows(w.ask(typed), answer)
	} else {
		w.shows(w.mentionIn(thread, typed), answer)
	}
}
