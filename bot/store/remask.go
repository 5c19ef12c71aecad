package store

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/notice"
	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// remaskDue is set from the migration of schema 1 until MaskAgain has finished.
var remaskDue = Fact[bool]{"migration", "remask-due"}

// MaskAgain passes what schema 1 stored through the redactor, as that release masked less. It is not part of the
// migration because it needs the configuration. It does nothing once it has finished, and any replica may call it.
func (s *Store) MaskAgain(ctx context.Context, redactor *redact.Redactor) error {
	if due, err := Query(ctx, s, "see whether old rows need masking", remaskDue.Get); err != nil || !due {
		return err
	}
	m := remasker{ctx: ctx, store: s, Redactor: redactor}
	remaskRows(&m, "reports", "occurrence", m.report)
	remaskRows(&m, "incidents", "id", m.incident)
	remaskRows(&m, "occurrences", "id", m.occurrence)
	remaskRows(&m, "events", "incident", m.event)
	remaskRows(&m, "handoffs", "id", m.handoff)
	remaskRows(&m, "mutes", "id", m.mute)
	remaskRows(&m, "watches", "id", m.watch)
	remaskRows(&m, "notices", "id", m.notice)
	remaskWhere(&m, "requests", "id", "body IS NOT NULL", m.request)
	remaskWhere(&m, "facts", "name", "kind = 'good-runs'", m.goodRuns)
	m.write(func(tx *Tx) {
		// Answers are stored as Slack's blocks, which cannot be masked. Only those on their way to a channel stay.
		tx.exec(`DELETE FROM answers WHERE id NOT IN (SELECT subject FROM threads WHERE kind = $1 AND due IS NOT NULL)`,
			string(AnswerThread))
		tx.exec(`DELETE FROM facts WHERE kind = $1 AND name = $2`, remaskDue.kind, remaskDue.name)
	})
	return m.err
}

// A remasker keeps its first error, and does nothing after it.
type remasker struct {
	*redact.Redactor
	ctx   context.Context
	store *Store
	err   error
}

func (m *remasker) write(work func(*Tx)) {
	if m.err == nil {
		m.err = m.store.write(m.ctx, "mask what an earlier release stored", work)
	}
}

func remaskRows[T any](m *remasker, table, key string, mask func(*T)) {
	remaskWhere(m, table, key, "TRUE", mask)
}

// remaskWhere rewrites the bodies of the rows that meet a condition, in short transactions. The key column finds them.
func remaskWhere[T any](m *remasker, table, key, condition string, mask func(*T)) {
	const rowsAtOnce = 200
	var keys []string
	m.write(func(tx *Tx) { keys = values[string](tx, `SELECT DISTINCT `+key+` FROM `+table+` WHERE `+condition) })
	withKey := ` WHERE ` + condition + ` AND ` + key + ` = $1`
	for batch := range slices.Chunk(keys, rowsAtOnce) {
		m.write(func(tx *Tx) {
			for _, id := range batch {
				for _, body := range values[string](tx, `SELECT body FROM `+table+withKey, id) {
					var row T
					if json.Unmarshal([]byte(body), &row) != nil {
						continue // it is set aside when it is next met
					}
					mask(&row)
					tx.exec(`UPDATE `+table+` SET body = $3`+withKey+` AND body = $2`, id, body, encode(tx, row))
				}
			}
		})
	}
}

// report takes the text that a report quotes for its evidence, as the logs themselves are gone.
func (m *remasker) report(report *diagnostics.Report) {
	var evidence diagnostics.Evidence
	quote := func(text string) { evidence.Events = append(evidence.Events, diagnostics.Event{Text: text}) }
	for _, finding := range report.Findings {
		quote(finding.Title)
		for _, q := range finding.Evidence {
			quote(q.Text)
		}
	}
	for _, section := range report.Sections {
		for _, row := range section.Rows {
			quote(row.Text)
		}
	}
	m.options(report.Job.Parameters)
	evidence.Job, evidence.Gaps = report.Job, report.Gaps
	_, masked := m.Diagnosis(evidence, *report)
	*report = masked.Value()
}

func (m *remasker) options(options map[string]string) {
	for name, value := range options {
		options[name] = m.Option(name, value)
	}
}

func (m *remasker) run(run incident.Run) {
	for key, option := range run.Options {
		if option.Digest == "" && !redact.HasMask(option.Text) { // so that a rerun is still known for one
			option.Digest = m.Digest(option.Text)
		}
		option.Text = m.Option(option.Name, option.Text)
		run.Options[key] = option
	}
}

func (m *remasker) cause(cause *incident.Cause) {
	m.logged(&cause.Title, &cause.NextStep)
}

func (m *remasker) logged(texts ...*redact.Text) {
	for _, text := range texts {
		*text = m.LogText(text.String())
	}
}

// link drops an address that holds something to mask, as it would not work without that.
func (m *remasker) link(address *string) {
	if m.Name(*address) != *address {
		*address = ""
	}
}

func (m *remasker) notice(n *notice.Notice) {
	m.logged(&n.Error)
	m.link(&n.Link)
}

func (m *remasker) request(r *chat.Request) {
	m.typed(&r.Text)
	for block, text := range r.Fields {
		r.Fields[block] = m.TypedText(text.String())
	}
}

func (m *remasker) typed(texts ...*redact.Text) {
	for _, text := range texts {
		*text = m.TypedText(text.String())
	}
}

func (m *remasker) incident(in *incident.Incident) {
	m.cause(&in.Cause)
	m.typed(&in.LastNote, &in.Fix, &in.Correction, &in.Precedent.Fix)
}

func (m *remasker) occurrence(o *incident.Occurrence) {
	m.cause(&o.Cause)
	m.options(o.Job.Parameters)
	m.run(o.Run)
	m.link(&o.Link)
}

func (m *remasker) event(event *incident.Event) {
	m.cause(&event.Cause)
	if event.By == "" && event.Action != incident.PagerFailed { // schema 1 kept names in Text too
		event.Name, event.Text = cmp.Or(event.Name, event.Text.String()), redact.Text{}
	}
	m.typed(&event.Text)
}

func (m *remasker) mute(mute *incident.Mute) { m.cause(&mute.Cause) }

func (m *remasker) watch(watch *incident.Watch) {
	if watch.Launch != nil {
		m.logged(&watch.Launch.Error)
		m.link(&watch.Launch.Link)
	}
}

func (m *remasker) goodRuns(runs *incident.GoodRuns) {
	m.options(runs.Last.Options)
	m.options(runs.Last.Job.Parameters)
	for _, success := range runs.Recent {
		m.run(success.Run)
	}
}

func (m *remasker) handoff(h *incident.Handoff) {
	m.typed(&h.Note)
	each(m.incident, h.Open.First, h.Ended.First)
	each(m.occurrence, h.NeverRerun.First, h.Degraded.First)
	each(m.mute, h.Mutes.First)
}

func each[T any](change func(*T), lists ...[]T) {
	for _, list := range lists {
		for i := range list {
			change(&list[i])
		}
	}
}
