package view

import (
	"fmt"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
)

func muteLine(m incident.Mute) string {
	return "🔕 " + joined(MuteScope(m), "until "+Time(m.Until), "by "+Mention(m.By))
}

// MuteScope is markup for what a mute covers. It names the cause without log text, as a mute belongs to no route.
func MuteScope(m incident.Mute) string {
	const named = 3
	scope := "every pipeline"
	if len(m.Pipelines) > 0 {
		scope = "*" + names(incident.ExcerptOf(m.Pipelines, named)) + "*"
	}
	if m.Cause.Key == "" {
		return scope + ", any cause"
	}
	return scope + ", for “" + cause(m.Cause, false) + "”"
}

// Mutes lists the mutes in force, each with a button that lifts it.
func Mutes(mutes []incident.Mute) []chat.Message {
	if len(mutes) == 0 {
		return []chat.Message{Say("🔔 Nothing is muted in this channel.")}
	}
	var b Builder
	for _, m := range mutes {
		b.Row(muteLine(m), unmuteButton("Unmute", m))
	}
	return b.Pages(Count(len(mutes), "mute") + " in force")
}

// MutePrefix starts the argument by which a button names a mute.
const MutePrefix = "mute:"

func unmuteButton(label string, m incident.Mute) Button {
	return Button{Label: label, Action: "unmute", Value: fmt.Sprint(MutePrefix, m.ID)}
}

// Unmuted says which mutes were lifted, and which mutes of the whole channel still cover what was to be unmuted.
func Unmuted(lifted, left []incident.Mute) []chat.Message {
	var b Builder
	b.Markup(lines(lifted, func(m incident.Mute) string { return "🔔 Unmuted " + MuteScope(m) + "." }))
	for _, m := range left {
		b.Markup("*It is still muted*, as the whole channel is. `" + chat.SlashCommand + " unmute all` lifts that.")
		b.Row(muteLine(m), unmuteButton("Unmute the channel", m))
	}
	return b.Pages("")
}
