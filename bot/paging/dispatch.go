package paging

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/bot/chat"
	"github.com/flowmedic/flowmedic/bot/config"
	"github.com/flowmedic/flowmedic/bot/incident"
	"github.com/flowmedic/flowmedic/bot/lifecycle"
	"github.com/flowmedic/flowmedic/bot/oncall"
	"github.com/flowmedic/flowmedic/bot/store"
	"github.com/flowmedic/flowmedic/bot/view"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

const (
	retryDelay = 30 * time.Second
	// readInterval is how often PagerDuty is asked whether a person has answered a page that is ringing.
	// For one that has been answered, only its resolution is left to learn.
	readInterval         = 30 * time.Second
	answeredReadInterval = 5 * time.Minute
)

var errPagerGone = fmt.Errorf("its key or address is no longer in the configuration, so the change was %w",
	oncall.ErrRefused)

// A Dispatcher brings pagers in line with pages, and makes sure that a page's mention can have reached someone.
type Dispatcher struct {
	Term     *store.Term
	Config   config.Config
	Slack    *chat.Client
	Redactor *redact.Redactor
	Clock    clockwork.Clock
	// Changed is called when there may be new work for the loops.
	Changed func()
}

// A dispatch is one pass over one page.
type dispatch struct {
	*Dispatcher
	page     incident.Page
	incident incident.Incident
	// pipelines are those that the page rang for, and link leads to the thread or else to the job.
	pipelines []string
	link      string
}

// Dispatch makes the calls that a page is due. Pagers fold repeated events, so a crash between a call and its
// record is harmless. It must not be called for one page twice at once.
func (d *Dispatcher) Dispatch(ctx context.Context, id int64) error {
	defer d.Changed()
	p := &dispatch{Dispatcher: d}
	if err := d.Term.Read(ctx, "read the page", func(tx *store.Tx) { p.load(tx, id) }); err != nil {
		return err
	}
	var errs []error
	for i, alert := range p.page.Alerts {
		switch now, state := d.Clock.Now(), p.page.ToSend(alert); {
		case state != "" && !now.Before(alert.RetryAt):
			errs = append(errs, p.send(ctx, i, state))
		case state == "" && !alert.ReadAt.IsZero() && !now.Before(alert.ReadAt):
			errs = append(errs, p.readBack(ctx, i))
		}
	}
	for i, mention := range p.page.Mentions {
		if p.page.State == incident.Ringing && !mention.CheckAt.IsZero() && !d.Clock.Now().Before(mention.CheckAt) {
			errs = append(errs, p.checkMention(ctx, i))
		}
	}
	return errors.Join(errs...)
}

// load reads the page, its incident, and the link and the pipelines that its calls name.
func (p *dispatch) load(tx *store.Tx, id int64) {
	p.page = tx.Page(id)
	p.incident = tx.Incident(p.page.Incident)
	p.link = cmp.Or(tx.Link(store.IncidentThread, p.incident.ID), tx.Occurrence(p.incident.ShownID).Job.ConsoleURL())
	p.pipelines = p.page.Pipelines.First
	if len(p.pipelines) == 0 {
		p.pipelines = p.incident.Named
	}
}

// updatePage reads the page again, as a review may have changed it during a call, and stores it as edit leaves it.
func (p *dispatch) updatePage(ctx context.Context, edit func(*store.Tx, *incident.Page)) error {
	return p.Term.Write(ctx, "update the page", func(tx *store.Tx) {
		if page := tx.Page(p.page.ID); page.ID != 0 {
			edit(tx, &page)
			tx.PutPage(page)
		}
	})
}

// send tells the page's i-th pager of a state, and stores the outcome. A refusal is final, and is told in the thread.
func (p *dispatch) send(ctx context.Context, i int, state incident.PageState) error {
	sendErr := errPagerGone
	if pager, found := p.pagerFor(p.page.Alerts[i]); found {
		sendErr = pager.Send(ctx, p.event(state))
	}
	return errors.Join(sendErr, p.updatePage(ctx, func(tx *store.Tx, page *incident.Page) {
		alert, now := &page.Alerts[i], p.Clock.Now()
		alert.RetryAt = time.Time{}
		switch {
		case sendErr == nil:
			alert.Sent, alert.CauseKey = state, p.page.CauseKey
			if state == incident.Ringing && p.canRead(*alert) {
				alert.ReadAt = now.Add(readInterval)
			}
		case !errors.Is(sendErr, oncall.ErrRefused):
			alert.RetryAt = now.Add(retryDelay)
		default:
			alert.Refused, alert.ReadAt = true, time.Time{}
			failure := incident.Event{Action: incident.PagerFailed, Text: p.Redactor.ErrorText(sendErr)}
			lifecycle.At(tx, now).Announce(tx.Incident(page.Incident), failure)
		}
	}))
}

// event is what tells a pager of a state. It quotes the logs only if all the incident's routes exist and allow that.
func (p *dispatch) event(state incident.PageState) oncall.Event {
	actions := map[incident.PageState]oncall.Action{
		incident.Answered: oncall.Acknowledge, incident.Ended: oncall.Resolve,
	}
	if action, found := actions[state]; found {
		return oncall.Event{Action: action, DedupKey: p.page.Key}
	}
	cause := p.incident.Cause.Title
	for _, name := range p.incident.Routes {
		route := p.Config.RouteNamed(name)
		removed, forbidsQuoting := route.Name != name, route.QuoteLogs != nil && !*route.QuoteLogs
		if removed || forbidsQuoting {
			cause = p.incident.Cause.Generic
		}
	}
	cause = cmp.Or(cause, redact.Sprintf("cause not found"))
	pipelines := view.AndMore(p.pipelines, p.page.Pipelines.Total)
	return oncall.Event{
		Action: oncall.Trigger, DedupKey: p.page.Key, Source: p.incident.Project, Link: p.link,
		Summary: redact.Sprintf("%s: %s", p.Redactor.NameText(pipelines), cause),
	}
}

// pagerFor returns an alert's pager, or false if it is no longer configured. It searches the page's route and then all
// others, as that route may have been renamed or removed.
func (p *dispatch) pagerFor(alert incident.Alert) (oncall.Pager, bool) {
	for _, route := range slices.Concat([]config.Route{p.Config.RouteNamed(p.page.Route)}, p.Config.AllRoutes()) {
		for id, pager := range pagersOf(p.Config, route, p.Clock) {
			if alert.IsFor(id) {
				return pager, true
			}
		}
	}
	return nil, false
}

// pagersOf returns a route's pagers, each by its kind and a digest of its address.
func pagersOf(cfg config.Config, route config.Route, clock clockwork.Clock) map[string]oncall.Pager {
	addresses := map[string]config.Secret{
		oncall.PagerDutyName: route.PagerDutyKey, oncall.WebhookName: route.Webhook.URL,
	}
	pagers := map[string]oncall.Pager{}
	for kind, pager := range oncall.PagersOf(cfg, route, clock) {
		digest := sha256.Sum256([]byte(addresses[kind].Reveal()))
		pagers[fmt.Sprintf("%s:%x", kind, digest[:6])] = pager
	}
	return pagers
}

// canRead reports whether the alert's status can be read back, which needs PagerDuty and its API key.
func (p *dispatch) canRead(alert incident.Alert) bool {
	return p.Config.PagerDutyAPIKey != "" && strings.HasPrefix(alert.Pager, oncall.PagerDutyName)
}

// readBack asks PagerDuty about the page's i-th alert, and schedules the next read. If a person has acknowledged or
// resolved it there, the page's occurrences are acknowledged, but not settled.
func (p *dispatch) readBack(ctx context.Context, i int) error {
	var read oncall.Alert
	readErr := oncall.ErrRefused
	if p.canRead(p.page.Alerts[i]) {
		read, readErr = oncall.NewAlertReader(p.Config).Read(ctx, p.page.Key, p.page.Rang)
	}
	return errors.Join(readErr, p.updatePage(ctx, func(tx *store.Tx, page *incident.Page) {
		alert, now := &page.Alerts[i], p.Clock.Now()
		edit, byPerson := lifecycle.At(tx, now), read.By != "" && page.State != incident.Ended
		alert.ReadAt = now.Add(readInterval)
		if page.State == incident.Answered {
			alert.ReadAt = now.Add(answeredReadInterval)
		}
		isRinging := page.State == incident.Ringing && alert.Sent == incident.Ringing
		switch {
		case errors.Is(readErr, oncall.ErrRefused):
			alert.ReadAt = time.Time{}
		case byPerson && read.Status == oncall.Resolved:
			alert.Sent, alert.ReadAt = incident.Ended, time.Time{}
			edit.AnswerPage(*page, incident.Event{Action: incident.ResolvedInPager, Name: read.By})
		case byPerson && read.Status == oncall.Acknowledged && isRinging:
			alert.Sent = incident.Answered
			edit.AnswerPage(*page, incident.Event{Action: incident.AnsweredInPager, Name: read.By})
		}
	}))
}
