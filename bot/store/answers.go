package store

import (
	"time"

	"github.com/slack-go/slack"

	"github.com/flowmedic/flowmedic/bot/chat"
)

// An Answer is text that was rendered once, and is kept to be paged through or posted.
type Answer struct {
	Channel string         `json:"channel"`
	Pages   []chat.Message `json:"-"`
	// Private is set if it may not be shared with the channel.
	Private bool `json:"private,omitempty"`
	// SharedFrom holds the pages from which it has been shared.
	SharedFrom []int `json:"sharedFrom,omitempty"`
}

type storedAnswer struct {
	Answer
	Pages []storedPage `json:"pages"`
}

// A storedPage wraps a message's blocks in the type that can read them back.
type storedPage struct {
	Text      string       `json:"text"`
	Plain     string       `json:"plain"`
	Blocks    slack.Blocks `json:"blocks"`
	Chartless slack.Blocks `json:"chartless"`
}

// AddAnswer stores an answer and returns its id.
func (tx *Tx) AddAnswer(a Answer, now time.Time) int64 {
	id := tx.nextPosition()
	tx.PutAnswer(id, a, now)
	return id
}

// PutAnswer adds or replaces an answer.
func (tx *Tx) PutAnswer(id int64, a Answer, now time.Time) {
	stored := storedAnswer{Answer: a}
	for _, page := range a.Pages {
		stored.Pages = append(stored.Pages, storedPage{
			Text: page.Text, Plain: page.Plain,
			Blocks: slack.Blocks{BlockSet: page.Blocks}, Chartless: slack.Blocks{BlockSet: page.Chartless},
		})
	}
	tx.exec(`INSERT INTO answers VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET body = excluded.body`,
		id, millis(now), encode(tx, stored))
}

// Answer returns an answer, or the zero one.
func (tx *Tx) Answer(id int64) Answer {
	stored := first(bodies[storedAnswer](tx, `SELECT body FROM answers WHERE id = $1`, id))
	answer := stored.Answer
	for _, page := range stored.Pages {
		answer.Pages = append(answer.Pages, chat.Message{
			Text: page.Text, Plain: page.Plain, Blocks: page.Blocks.BlockSet, Chartless: page.Chartless.BlockSet,
		})
	}
	return answer
}

// Say queues an answer to be posted in its channel, unless a thread with this key exists already.
func (tx *Tx) Say(key string, a Answer, now time.Time) {
	if tx.Thread(key).ID == "" {
		tx.Touch(Thread{ID: key, Kind: AnswerThread, Subject: tx.AddAnswer(a, now), Channel: a.Channel}, now, now)
	}
}
