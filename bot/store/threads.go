package store

import (
	"strconv"
	"strings"
	"time"
)

// A ThreadKind says what a thread shows.
type ThreadKind string

// The kinds of thread.
const (
	IncidentThread ThreadKind = "incident"
	// OverflowThread is the digest of incidents that got no thread of their own.
	OverflowThread ThreadKind = "digest"
	HandoffThread  ThreadKind = "handoff"
	// AnswerThread is fixed text: a shared answer, or a word from the bot.
	AnswerThread ThreadKind = "answer"
)

// A Thread is a set of Slack messages that is kept in line with its subject.
type Thread struct {
	ID   string
	Kind ThreadKind
	// Subject is the id of the incident, digest, handoff or answer.
	Subject int64
	Channel string
	// Parent is set if the messages go into a thread that is not their own.
	Parent string
	// Link is the root's permalink, once known.
	Link            string
	Created, Posted time.Time
	// Version grows with each change of the subject, and Changed is since when Slack has been behind.
	Version int64
	Changed time.Time
}

// ThreadID names the thread of a subject.
func ThreadID(kind ThreadKind, subject int64) string {
	return string(kind) + "-" + strconv.FormatInt(subject, 10)
}

// ThreadOf describes the thread of a subject.
func ThreadOf(kind ThreadKind, subject int64, channel string) Thread {
	return Thread{ID: ThreadID(kind, subject), Kind: kind, Subject: subject, Channel: channel}
}

func (tx *Tx) threads(where string, args ...any) []Thread {
	return collect(tx, func(t *Thread) []any {
		return []any{&t.ID, &t.Kind, &t.Subject, &t.Channel, &t.Parent, &t.Link, timeColumn{&t.Created},
			timeColumn{&t.Posted}, &t.Version, timeColumn{&t.Changed}}
	}, `SELECT id, kind, subject, channel, parent, link, created, posted, version, changed FROM threads WHERE `+where,
		args...)
}

// Thread returns a thread, or the zero one.
func (tx *Tx) Thread(id string) Thread { return first(tx.threads(`id = $1`, id)) }

// ThreadAt returns the thread that a Slack message belongs to, or the zero one.
func (tx *Tx) ThreadAt(channel, ts string) Thread {
	return first(tx.threads(`id IN (SELECT thread FROM messages WHERE ts = $1) AND channel || '' = $2`, ts, channel))
}

// Touch notes that a thread's subject has changed, and creates the thread if need be.
// The thread is to be delivered at due, unless it is due earlier already.
func (tx *Tx) Touch(t Thread, now, due time.Time) {
	tx.exec(`INSERT INTO threads VALUES ($1, $2, $3, $4, $5, '', $6, NULL, 1, $6, $7)
		ON CONFLICT (id) DO UPDATE
		SET version = threads.version + 1, changed = coalesce(threads.changed, excluded.changed),
			due = CASE WHEN threads.due < excluded.due THEN threads.due ELSE excluded.due END`,
		t.ID, string(t.Kind), t.Subject, t.Channel, t.Parent, millis(now), millis(due))
}

// DueChannels returns the channels that have threads to deliver.
func (tx *Tx) DueChannels(now time.Time) []string {
	return values[string](tx, `SELECT DISTINCT channel FROM threads WHERE due <= $1`, millis(now))
}

// DueThreads returns a channel's threads to deliver: new ones first, then the longest waiting.
func (tx *Tx) DueThreads(channel string, now time.Time) []Thread {
	return tx.threads(`channel = $1 AND due <= $2 ORDER BY posted IS NOT NULL, due, subject`, channel, millis(now))
}

// Delivered notes that Slack shows a thread as it was at t.Version. The thread is next due at nextDue, which may be
// zero, or at dueIfChanged if it has a later version by now.
func (tx *Tx) Delivered(t Thread, nextDue, now, dueIfChanged time.Time) {
	unchanged := tx.exec(`UPDATE threads SET changed = NULL, due = $1 WHERE id = $2 AND version = $3`,
		millis(nextDue), t.ID, t.Version) > 0
	if !unchanged {
		tx.exec(`UPDATE threads SET changed = $1, due = $2 WHERE id = $3`, millis(now), millis(dueIfChanged), t.ID)
	}
}

// Postpone leaves a thread undelivered until later.
func (tx *Tx) Postpone(id string, until time.Time) {
	tx.exec(`UPDATE threads SET due = $1 WHERE id = $2`, millis(until), id)
}

// SetPosted records when a thread's root was posted, and clears its link. The zero time says that it has no root.
func (tx *Tx) SetPosted(id string, at time.Time) {
	tx.exec(`UPDATE threads SET posted = $1, link = '' WHERE id = $2`, millis(at), id)
}

// SetLink records a thread's permalink.
func (tx *Tx) SetLink(id, link string) {
	tx.exec(`UPDATE threads SET link = $1 WHERE id = $2`, link, id)
}

// Link returns the permalink of a subject's thread, or "".
func (tx *Tx) Link(kind ThreadKind, subject int64) string {
	return first(values[string](tx, `SELECT link FROM threads WHERE id = $1`, ThreadID(kind, subject)))
}

// Links returns the permalinks of incidents' threads.
func (tx *Tx) Links(incidents []int64) map[int64]string {
	ids := []string{"0"}
	for _, id := range incidents {
		ids = append(ids, strconv.FormatInt(id, 10))
	}
	links := map[int64]string{}
	for _, t := range tx.threads(`subject IN (` + strings.Join(ids, ",") + `) AND kind = 'incident'`) {
		links[t.Subject] = t.Link
	}
	return links
}

// RecentThreads returns a channel's threads of a kind that were posted since a time or are yet to be, newest first.
func (tx *Tx) RecentThreads(kind ThreadKind, channel string, since time.Time) []Thread {
	return tx.threads(`id IN (
			SELECT id FROM threads WHERE channel = $1 AND kind = $2 AND posted > $3
			UNION ALL SELECT id FROM threads WHERE channel = $1 AND kind = $2 AND posted IS NULL AND due IS NOT NULL
		) ORDER BY subject DESC`, channel, string(kind), millis(since))
}

// A Message is one part of a thread as Slack has it, or may have it.
type Message struct {
	Part string `json:"part"`
	// TS is "" while it is not known whether Slack has the message.
	TS string `json:"ts,omitempty"`
	// Hash identifies the content last sent.
	Hash string `json:"hash,omitempty"`
	// NextEdit is when it may be edited again.
	NextEdit time.Time `json:"rested,omitzero"`
	// Once marks an announcement, which is never edited, deleted or posted again.
	Once bool `json:"once,omitempty"`
	// TopLevel marks a message that is posted in the channel, outside its thread.
	TopLevel bool `json:"topLevel,omitempty"`
	// Attempted is when the post was last attempted.
	Attempted time.Time `json:"intent,omitzero"`
	// FirstUnanswered is the first attempt that got no answer and that a look-up did not find. It may yet appear.
	FirstUnanswered time.Time `json:"doubted,omitzero"`
}

// Messages returns a thread's messages by part.
func (tx *Tx) Messages(thread string) map[string]Message {
	byPart := map[string]Message{}
	for _, m := range bodies[Message](tx, `SELECT body FROM messages WHERE thread = $1`, thread) {
		byPart[m.Part] = m
	}
	return byPart
}

// PutMessage adds or replaces a message.
func (tx *Tx) PutMessage(thread string, m Message) {
	tx.exec(`INSERT INTO messages VALUES ($1, $2, $3, $4)
		ON CONFLICT (thread, part) DO UPDATE SET ts = excluded.ts, body = excluded.body`,
		thread, m.Part, m.TS, encode(tx, m))
}

// DeleteMessage forgets a message.
func (tx *Tx) DeleteMessage(thread, part string) {
	tx.exec(`DELETE FROM messages WHERE thread = $1 AND part = $2`, thread, part)
}
