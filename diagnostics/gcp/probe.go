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

// Gather reads what a check asked for, and returns a function that adds it to evidence. What cannot be read becomes a Gap.
func (c *Client) Gather(ctx context.Context, need diagnostics.Need, e diagnostics.Evidence) (apply func(*diagnostics.Evidence)) {
	p := probe{client: c, fresh: len(e.Asked) > 0}
	source, role := "the evidence named "+string(need), ""
	var err error
	add := func(*diagnostics.Evidence) {}
	switch job := e.Job; need {
	case diagnostics.NeedSeries:
		source, role = "the job's metrics", MonitoringRole
		series, failure := forJob(job.JobRef, func() ([]diagnostics.Series, error) { return c.series(ctx, job, e.Now) })
		add, err = func(e *diagnostics.Evidence) { e.Metrics.Series = series }, failure
	case diagnostics.NeedCounts:
		source, role = "the job's element counts", DataflowRole
		counts, failure := forJob(job.JobRef, func() (diagnostics.Metrics, error) { return c.counts(ctx, job.JobRef) })
		add, err = func(e *diagnostics.Evidence) {
			e.Metrics.Elements, e.Metrics.Counters = counts.Elements, counts.Counters
		}, failure
	case diagnostics.NeedStragglers:
		source, role = "the job's execution details", DataflowRole
		stragglers, failure := forJob(job.JobRef, func() ([]diagnostics.Straggler, error) { return c.stragglers(ctx, job.JobRef) })
		add, err = func(e *diagnostics.Evidence) { e.Probes.Stragglers = stragglers }, failure
	case diagnostics.NeedImage:
		source, role = "the image", "roles/artifactregistry.reader"
		image, failure := p.image(ctx, e.Image())
		add, err = func(e *diagnostics.Evidence) { e.Probes.Image = image }, failure
	case diagnostics.NeedAccess:
		source, role = "the account's access", "roles/iam.securityReviewer"
		access, failure := p.access(ctx, job.Project, e.Launch())
		add, err = func(e *diagnostics.Evidence) { e.Probes.Access = access }, failure
	case diagnostics.NeedSubnet:
		placement, _ := e.Placement()
		source, role = "the job's subnet", networkViewer+" on project "+placement.Project
		subnet, failure := p.subnet(ctx, placement)
		add, err = func(e *diagnostics.Evidence) { e.Probes.Subnet = subnet }, failure
	case diagnostics.NeedFirewall:
		placement, _ := e.Placement()
		source, role = "the network's firewall", networkViewer+" on project "+placement.Project
		firewall, failure := p.firewall(ctx, placement.Project, e.Probes.Subnet)
		add, err = func(e *diagnostics.Evidence) { e.Probes.Firewall = firewall }, failure
	case diagnostics.NeedQuotas:
		source, role = "the region's quotas", networkViewer
		quotas, failure := forJob(job.JobRef, func() ([]diagnostics.ComputeQuota, error) { return p.quotas(ctx, job.JobRef) })
		add, err = func(e *diagnostics.Evidence) { e.Probes.Quotas = quotas }, failure
	case diagnostics.NeedAPIQuotas:
		source, role = "the project's use of API quotas", MonitoringRole
		end := endOf(job, e.Now).Truncate(5 * time.Minute).Add(5 * time.Minute) // so that jobs which fail together share an answer
		exceeded, failure := shared(ctx, p, fmt.Sprint(need, job.Project, end.Unix()), func(ctx context.Context) ([]diagnostics.ExceededQuota, error) {
			return c.exceededQuotas(ctx, job.Project, end)
		})
		add, err = func(e *diagnostics.Evidence) { e.Probes.APIQuotas = exceeded }, failure
	default:
		err = errors.ErrUnsupported
	}
	return func(e *diagnostics.Evidence) {
		add(e)
		if err != nil {
			gap := GapOf(source, role, err)
			gap.Need = need
			e.Gaps = append(e.Gaps, gap)
		}
	}
}

func forJob[T any](job diagnostics.JobRef, read func() (T, error)) (none T, err error) {
	if err := validate(job); err != nil {
		return none, err
	}
	return read()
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

// shared makes one read serve all who want it at about the same time. They must not change what it returns.
func shared[T any](ctx context.Context, p probe, key string, read func(context.Context) (T, error)) (none T, err error) {
	a, isNew := p.client.answers.claim(key, p.client.config.Clock.Now(), p.fresh)
	if isNew {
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

func (all *answers) claim(key string, now time.Time, fresh bool) (a *answer, isNew bool) {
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
	if a = all.byKey[key]; a != nil && !fresh && !expired(key, a) {
		return a, false
	}
	all.byKey[key] = &answer{asked: now, done: make(chan struct{})}
	return all.byKey[key], true
}
