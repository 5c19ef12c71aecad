package bot

import (
	"context"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/flowmedic/flowmedic/diagnostics/panics"
)

// failedTaskDelay keeps a task that fails every time from spinning.
const failedTaskDelay = 2 * time.Second

// A taskID names a piece of work: its kind, and the job, channel or project that it is for.
type taskID struct{ kind, subject string }

// tasks runs work in the background, one of each id at a time, so that one slow job, channel or project delays no
// other.
type tasks struct {
	ctx    context.Context
	cancel context.CancelFunc
	clock  clockwork.Clock
	failed func(taskID, error)

	mu      sync.Mutex
	running map[taskID]bool
	retryAt map[taskID]time.Time
	all     sync.WaitGroup
}

func newTasks(ctx context.Context, clock clockwork.Clock, failed func(taskID, error)) *tasks {
	ctx, cancel := context.WithCancel(ctx)
	return &tasks{ctx: ctx, cancel: cancel, clock: clock, failed: failed, running: map[taskID]bool{},
		retryAt: map[taskID]time.Time{}}
}

// start runs work in the background. It reports false, and does nothing, if the task is running or failed within
// failedTaskDelay.
func (t *tasks) start(id taskID, work func(context.Context) error) (started bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.running[id] || t.clock.Now().Before(t.retryAt[id]) {
		return false
	}
	delete(t.retryAt, id)
	t.running[id] = true
	t.all.Go(func() {
		err := panics.Catch(func() error { return work(t.ctx) })
		if err != nil && t.ctx.Err() == nil {
			t.failed(id, err)
		}
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.running, id)
		if err != nil {
			t.retryAt[id] = t.clock.Now().Add(failedTaskDelay)
		}
	})
	return true
}

func (t *tasks) wait() { t.all.Wait() }

func (t *tasks) stop() {
	t.cancel()
	t.wait()
}
