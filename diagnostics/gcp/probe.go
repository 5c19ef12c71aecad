package gcp

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
)

const (
	networkViewer = "roles/compute.networkViewer"
	// probeLife is how long an answer is shared, so that a storm of failures with one image or subnet asks once.
	probeLife = time.Minute
)

var errNoSubnet = errors.New("the job does not name its subnet")

// Gather reads what a check asked for, and returns a function that adds it to evidence.
// What cannot be read becomes a Gap.
func (c *Client) Gather(
	ctx context.Context, need diagnostics.Need, e diagnostics.Evidence,
) func(*diagnostics.Evidence) {
	add, err := probe{client: c, fresh: len(e.Asked) > 0}.read(ctx, need, e)
	source, role := describe(need, e)
	return func(e *diagnostics.Evidence) {
		add(e)
		if err != nil {
			gap := GapOf(source, role, err)
			gap.Need = need
			e.Gaps = append(e.Gaps, gap)
		}
	}
}

// describe names what a need reads as a person would, and the role that reads it.
func describe(need diagnostics.Need, e diagnostics.Evidence) (source, role string) {
	placement, _ := e.Placement()
	switch need {
	case diagnostics.NeedSeries:
		return "the job's metrics", MonitoringRole
	case diagnostics.NeedCounts:
		return "the job's element counts", DataflowRole
	case diagnostics.NeedStragglers:
		return "the job's execution details", DataflowRole
	case diagnostics.NeedImage:
		return "the image", "roles/artifactregistry.reader"
	case diagnostics.NeedAccess:
		return "the account's access", "roles/iam.securityReviewer"
	case diagnostics.NeedSubnet:
		return "the job's subnet", networkViewer + " on project " + placement.Project
	case diagnostics.NeedFirewall:
		return "the network's firewall", networkViewer + " on project " + placement.Project
	case diagnostics.NeedQuotas:
		return "the region's quotas", networkViewer
	case diagnostics.NeedAPIQuotas:
		return "the project's use of API quotas", MonitoringRole
	}
	return "the evidence named " + string(need), ""
}

// read gathers one need, and returns a function that adds what was read to the evidence.
// The function is never nil, even with an error, which is errors.ErrUnsupported for an unknown need.
func (p probe) read(
	ctx context.Context, need diagnostics.Need, e diagnostics.Evidence,
) (func(*diagnostics.Evidence), error) {
	placement, _ := e.Placement()
	switch job := e.Job; need {
	case diagnostics.NeedSeries:
		series, err := p.client.series(ctx, job, e.Now)
		return func(e *diagnostics.Evidence) { e.Metrics.Series = series }, err
	case diagnostics.NeedCounts:
		got, err := p.client.counts(ctx, job.JobRef)
		return func(e *diagnostics.Evidence) {
			e.Metrics.Elements, e.Metrics.Counters = got.Elements, got.Counters
		}, err
	case diagnostics.NeedStragglers:
		stragglers, err := p.client.stragglers(ctx, job.JobRef)
		return func(e *diagnostics.Evidence) { e.Probes.Stragglers = stragglers }, err
	case diagnostics.NeedImage:
		image, err := p.image(ctx, e.Image())
		return func(e *diagnostics.Evidence) { e.Probes.Image = image }, err
	case diagnostics.NeedAccess:
		access, err := p.access(ctx, job.Project, e.Launch())
		return func(e *diagnostics.Evidence) { e.Probes.Access = access }, err
	case diagnostics.NeedSubnet:
		subnet, err := p.subnet(ctx, placement)
		return func(e *diagnostics.Evidence) { e.Probes.Subnet = subnet }, err
	case diagnostics.NeedFirewall:
		firewall, err := p.firewall(ctx, placement.Project, e.Probes.Subnet)
		return func(e *diagnostics.Evidence) { e.Probes.Firewall = firewall }, err
	case diagnostics.NeedQuotas:
		quotas, err := p.quotas(ctx, job.JobRef)
		return func(e *diagnostics.Evidence) { e.Probes.Quotas = quotas }, err
	case diagnostics.NeedAPIQuotas:
		exceeded, err := p.apiQuotas(ctx, job.Project, endOf(job, e.Now))
		return func(e *diagnostics.Evidence) { e.Probes.APIQuotas = exceeded }, err
	}
	return func(*diagnostics.Evidence) {}, errors.ErrUnsupported
}

// apiQuotas returns the project's exceeded API quotas. It rounds end up, so that jobs which fail together share a read.
func (p probe) apiQuotas(ctx context.Context, project string, end time.Time) ([]diagnostics.ExceededQuota, error) {
	const step = 5 * time.Minute
	end = end.Truncate(step).Add(step)
	key := fmt.Sprint("API quotas ", project, " ", end.Unix())
	return shared(ctx, p, key, func(ctx context.Context) ([]diagnostics.ExceededQuota, error) {
		return p.client.exceededQuotas(ctx, project, end)
	})
}

// A probe asks about what many jobs have in common.
type probe struct {
	client *Client
	// fresh passes over earlier answers: a person who asks may just have changed something.
	fresh bool
}

// answers holds the probes that are under way or were made lately. Its zero value is ready.
type answers struct {
	mu    sync.Mutex
	byKey map[string]*answer
	swept time.Time
}

type answer struct {
	asked time.Time
	done  chan struct{}
	value any
	err   error
}

// shared returns the result of read, error included, which callers with the same key share for probeLife unless p.fresh
// is set. They must not change the value.
func shared[T any](
	ctx context.Context, p probe, key string, read func(context.Context) (T, error),
) (none T, err error) {
	a, mustRead := p.client.answers.claim(key, p.client.config.Clock.Now(), p.fresh)
	if mustRead {
		go func() {
			defer close(a.done)
			defer panics.Recover(&a.err)
			a.value, a.err = read(p.client.lifetime)
		}()
	}
	select {
	case <-a.done:
		value, _ := a.value.(T)
		return value, a.err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// claim returns the recent answer for a key, finished or not. If there is none, or with refresh, it returns a new one
// that the caller must fill in, and whose done channel it must close.
func (all *answers) claim(key string, now time.Time, refresh bool) (a *answer, mustRead bool) {
	all.mu.Lock()
	defer all.mu.Unlock()
	expired := func(_ string, a *answer) bool { return now.Sub(a.asked) >= probeLife }
	if all.byKey == nil {
		all.byKey = map[string]*answer{}
	}
	if now.Sub(all.swept) >= probeLife {
		maps.DeleteFunc(all.byKey, expired)
		all.swept = now
	}
	if a = all.byKey[key]; a != nil && !refresh && !expired(key, a) {
		return a, false
	}
	all.byKey[key] = &answer{asked: now, done: make(chan struct{})}
	return all.byKey[key], true
}
