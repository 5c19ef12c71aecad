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
	remaskRows(&m, "reports", "occurrence", m.maskReport)
	remaskRows(&m, "incidents", "id", m.maskIncident)
	remaskRows(&m, "occurrences", "id", m.maskOccurrence)
	remaskRows(&m, "events", "incident", m.maskEvent)
	remaskRows(&m, "handoffs", "id", m.maskHandoff)
	remaskRows(&m, "mutes", "id", m.maskMute)
	remaskRows(&m, "watches", "id", m.maskWatch)
	remaskRows(&m, "notices", "id", m.maskNotice)
	remaskWhere(&m, "requests", "id", "body IS NOT NULL", m.maskRequest)
	remaskWhere(&m, "facts", "name", "kind = 'good-runs'", m.maskGoodRuns)
	m.write(func(tx *Tx) {
		// Answers are stored as Slack's blocks, which cannot be masked. Only those on their way to a channel stay.
		tx.exec(`DELETE FROM answers WHERE id NOT IN (SELECT subject FROM threads WHERE kind = $1 AND due IS NOT NULL)`,
			string(AnswerThread))
		tx.exec(`DELETE FROM facts WHERE kind = $1 AND name = $2`, remaskDue.kind, remaskDue.name)
	})
	return m.err
}

// A remasker masks values in place. It keeps its first error, and does nothing after it.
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

// maskReport masks a report, with the text that it quotes standing in for the logs, which are not stored.
func (m *remasker) maskReport(report *diagnostics.Report) {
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
	m.maskOptions(report.Job.Parameters)
	evidence.Job, evidence.Gaps = report.Job, report.Gaps
	_, masked := m.Diagnosis(evidence, *report)
	*report = masked.Value()
}

func (m *remasker) maskOptions(options map[string]string) {
	for name, value := range options {
		options[name] = m.Option(name, value)
	}
}

// maskRun masks a run's options in place. It first takes any missing digests, by which a rerun is still matched.
func (m *remasker) maskRun(run incident.Run) {
	for key, option := range run.Options {
		if option.Digest == "" && !redact.HasMask(option.Text) {
			option.Digest = m.Digest(option.Text)
		}
		option.Text = m.Option(option.Name, option.Text)
		run.Options[key] = option
	}
}

func (m *remasker) maskCause(cause *incident.Cause) {
	m.maskLogged(&cause.Title, &cause.NextStep)
}

func (m *remasker) maskLogged(texts ...*redact.Text) {
	for _, text := range texts {
		*text = m.LogText(text.String())
	}
}

// maskLink drops an address that holds something to mask, as it would not work without that.
func (m *remasker) maskLink(address *string) {
	if m.Name(*address) != *address {
		*address = ""
	}
}

func (m *remasker) maskNotice(n *notice.Notice) {
	m.maskLogged(&n.Error)
	m.maskLink(&n.Link)
}

func (m *remasker) maskRequest(r *chat.Request) {
	m.maskTyped(&r.Text)
	for block, text := range r.Fields {
		r.Fields[block] = m.TypedText(text.String())
	}
}

func (m *remasker) maskTyped(texts ...*redact.Text) {
	for _, text := range texts {
		*text = m.TypedText(text.String())
	}
}

func (m *remasker) maskIncident(in *incident.Incident) {
	m.maskCause(&in.Cause)
	m.maskTyped(&in.LastNote, &in.Fix, &in.Correction, &in.Precedent.Fix)
}

func (m *remasker) maskOccurrence(o *incident.Occurrence) {
	m.maskCause(&o.Cause)
	m.maskOptions(o.Job.Parameters)
	m.maskRun(o.Run)
	m.maskLink(&o.Link)
}

func (m *remasker) maskEvent(event *incident.Event) {
	m.maskCause(&event.Cause)
	if event.By == "" && event.Action != incident.PagerFailed { // schema 1 kept names in Text too
		event.Name, event.Text = cmp.Or(event.Name, event.Text.String()), redact.Text{}
	}
	m.maskTyped(&event.Text)
}

func (m *remasker) maskMute(mute *incident.Mute) { m.maskCause(&mute.Cause) }

func (m *remasker) maskWatch(watch *incident.Watch) {
	if watch.Launch != nil {
		m.maskLogged(&watch.Launch.Error)
		m.maskLink(&watch.Launch.Link)
	}
}

func (m *remasker) maskGoodRuns(runs *incident.GoodRuns) {
	m.maskOptions(runs.Last.Options)
	m.maskOptions(runs.Last.Job.Parameters)
	for _, success := range runs.Recent {
		m.maskRun(success.Run)
	}
}

func (m *remasker) maskHandoff(h *incident.Handoff) {
	m.maskTyped(&h.Note)
	applyToEach(m.maskIncident, h.Open.First, h.Ended.First)
	applyToEach(m.maskOccurrence, h.NeverRerun.First, h.Degraded.First)
	applyToEach(m.maskMute, h.Mutes.First)
}

func applyToEach[T any](change func(*T), lists ...[]T) {
	for _, list := range lists {
		for i := range list {
			change(&list[i])
		}
	}
}
