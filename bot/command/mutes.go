package command

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const defaultMute = 4 * time.Hour

// decimalComma is the comma of "1,5h", which separates no incidents.
var decimalComma = lazyregexp.New(`(\d),(\d\pL)`)

// muteWords splits the arguments of mute or unmute, which have no free text.
func (c *call) muteWords() (words []string) {
	list := strings.ReplaceAll(decimalComma.ReplaceAllString(c.arguments, "$1.$2"), ",", " ")
	for word := range strings.FieldsSeq(list) {
		words = append(words, strings.Trim(word, punctuation))
	}
	return words
}

func withoutFiller(words []string) []string {
	return slices.DeleteFunc(words, func(word string) bool {
		return isAnyOf(word, "", "#", "-", "and", "&", "for", "the", "next", "this", "it", "please", "pls", "cause",
			"causes", "incident", "incidents", "job", "jobs", "pipeline", "pipelines", "alerts")
	})
}

// A muteOrder is what a person asked of mute, in whatever order they typed it.
type muteOrder struct {
	// names are incidents, jobs, pipelines or "all".
	names    []string
	length   time.Duration
	anyCause bool
}

// options returns the length and the any-cause flag as arguments of mute, such as "3600s any".
func (o muteOrder) options() string {
	options := fmt.Sprint(int(o.length.Seconds()), "s")
	if o.anyCause {
		options += " any"
	}
	return options
}

// readMuteOrder parses the arguments of mute; inThread says that the thread implies an incident.
// It refuses an end such as "tomorrow", a number that may be a time or an incident, and a mute that is too long.
func (c *call) readMuteOrder(inThread bool) (muteOrder, error) {
	length, words := cutDuration(c.muteWords())
	order := muteOrder{length: cmp.Or(length, defaultMute)}
	for i, word := range words {
		if isAnyOf(word, "until", "till", "til", "forever", "tomorrow", "tonight", "overnight") {
			return order, c.notADuration(strings.Join(words[i:], " "))
		}
	}
	for _, word := range withoutFiller(words) {
		if isAnyOf(word, "any", "any-cause", "anything") {
			order.anyCause = true
		} else {
			order.names = append(order.names, word)
		}
	}
	// The last word could be meant as the time if another word, or the thread, already says what to mute.
	lastIsSpare := len(order.names) > 1 || len(order.names) == 1 && inThread
	if length == 0 && lastIsSpare {
		last := order.names[len(order.names)-1]
		if _, isNumber := parseNumber(last); isNumber && last[0] != '#' {
			return order, refuse("Nothing was muted: " + quoted(last) + " may be a time or an incident. " +
				"Type `" + last + "h` for hours, `" + last + "m` for minutes, or `#" + last + "`.")
		}
	}
	if order.length > incident.LongestMute {
		return order, refuse("A mute lasts at most " + diagnostics.FormatDuration(incident.LongestMute) +
			". To drop a pipeline for good, give its route the tier `ignore`.")
	}
	return order, nil
}

func (c *call) mute(ctx context.Context) ([]chat.Message, error) {
	if !slices.Contains(c.Config.Channels(), c.request.Channel) {
		return nil, refuse("No job reports to this channel.")
	}
	return c.change(ctx, func(tx *store.Tx, edit lifecycle.Editor) ([]chat.Message, error) {
		implied := c.threadIncident(tx)
		order, err := c.readMuteOrder(implied.ID != 0)
		if err != nil {
			return nil, err
		}
		if len(order.names) == 0 && implied.ID == 0 {
			everything := view.Choice{Markup: "Every pipeline in this channel", Command: "mute all " + order.options()}
			return nil, c.whichIncident(tx.OpenIncidents(c.request.Channel), order.options(), everything)
		}
		if len(order.names) == 0 {
			order.names = []string{view.Ref(implied.ID)}
		}
		var b view.Builder
		for _, name := range order.names {
			mutes, err := c.mutesFor(tx, name, order)
			if err != nil {
				return nil, err
			}
			for _, mute := range mutes {
				mute.Channel, mute.By, mute.Until = c.request.Channel, c.request.User, c.now.Add(order.length)
				edit.Mute(mute)
				c.warnIfUnseen(tx, &b, mute, order)
				b.Markup("🔕 Muted " + view.MuteScope(mute) + ", until " + view.Time(mute.Until) + ".")
			}
		}
		return b.Pages(""), nil
	})
}

// mutesFor returns the mutes that one name asks for, with only their pipelines and cause set.
// It refuses an unknown name, unless that is the only name and is muted for any cause.
func (c *call) mutesFor(tx *store.Tx, name string, order muteOrder) (mutes []incident.Mute, err error) {
	if isAll(name) {
		return []incident.Mute{{}}, nil
	}
	r, found := c.parseReference(tx, name)
	// A pipeline can be muted before it ever fails, but among several names an unknown one is likelier a mistake.
	wholePipeline := order.anyCause && !r.isNumber && (found || len(order.names) == 1)
	resemblesPipeline := func() bool { return nearest(strings.ToLower(name), tx.Pipelines(c.request.Channel)) != "" }
	switch {
	case r.missing != 0:
		return nil, noSuchIncident(r.missing)
	case wholePipeline:
		return []incident.Mute{{Pipelines: []string{r.pipeline}}}, nil
	case !found && (len(order.names) > 1 || resemblesPipeline()):
		return nil, c.noSuchPipeline(tx, name, "Nothing was muted. This channel has no incident or pipeline ")
	case !found:
		return nil, refuse("Nothing was muted. This channel has no incident for " + quoted(name) + ". " +
			"To mute a pipeline before it fails, type " + quoted("mute "+name+" any") + ".")
	}
	for _, in := range r.incidents {
		mute := incident.Mute{Pipelines: tx.PipelinesOf(in.ID)}
		if !order.anyCause {
			mute.Cause = in.Cause
		}
		if r.pipeline != "" {
			mute.Pipelines = []string{r.pipeline}
			if in.IsOutage() { // the pipeline's own cause stays muted when it comes again alone
				mute.Cause = causeIn(tx, in, r.pipeline)
			}
		}
		mutes = append(mutes, mute)
	}
	return mutes, nil
}

// causeIn returns the cause of a pipeline's last occurrence in an incident.
func causeIn(tx *store.Tx, in incident.Incident, pipeline string) incident.Cause {
	for _, o := range slices.Backward(tx.Occurrences(in.ID)) {
		if o.Pipeline == pipeline {
			return o.Cause
		}
	}
	return in.Cause
}

// warnIfUnseen says so if a mute is for a pipeline of which this channel has seen no run, as it may be misspelt.
func (c *call) warnIfUnseen(tx *store.Tx, b *view.Builder, mute incident.Mute, order muteOrder) {
	if len(mute.Pipelines) != 1 {
		return
	}
	pipeline := mute.Pipelines[0]
	if len(tx.History(c.request.Channel, pipeline, 1)) > 0 || len(c.goodRuns(tx, pipeline).Recent) > 0 {
		return
	}
	warning := "⚠️ This channel has seen no run of " + quoted(pipeline) + "."
	near := nearest(pipeline, tx.Pipelines(c.request.Channel))
	if near == "" {
		b.Markup(warning + " Check the spelling: only that exact pipeline is muted.")
		return
	}
	b.Row(warning+" Did you mean "+quoted(near)+"? That one is *not* muted.",
		view.Button{Label: "Mute " + near, Action: "mute", Value: near + " " + order.options()})
}

func (c *call) mutes(ctx context.Context) ([]chat.Message, error) {
	return c.read(ctx, func(tx *store.Tx) ([]chat.Message, error) {
		return view.Mutes(tx.Mutes(c.request.Channel, c.now)), nil
	})
}
