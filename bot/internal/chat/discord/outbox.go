package discord

import (
	"context"
	"log/slog"
	"slices"
	"sync"

	"duelbot/bot/internal/chat"
)

// queueLimit is how many messages may wait for one channel.
const queueLimit = 128

// job is one delivery. Exactly one of run and drop is called.
type job struct {
	kind chat.Kind
	run  func(context.Context)
	drop func()
}

// outbox runs the jobs of each queue in order, and queues side by side. A
// queue has a goroutine and takes memory only while it has work.
type outbox struct {
	log     *slog.Logger
	workers sync.WaitGroup

	mu sync.Mutex
	// ctx is nil until open, and jobs wait until then.
	ctx    context.Context
	closed bool
	queues map[string][]job
}

func newOutbox(log *slog.Logger) *outbox {
	return &outbox{log: log, queues: map[string][]job{}}
}

func (o *outbox) open(ctx context.Context) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.ctx = ctx
	for key := range o.queues {
		o.workers.Go(func() { o.drain(ctx, key) })
	}
}

// close refuses new jobs, and waits for the others until open's context ends.
func (o *outbox) close() {
	o.mu.Lock()
	o.closed = true
	o.mu.Unlock()
	o.workers.Wait()
}

// push queues a job. A full queue loses its oldest job outside a duel or,
// failing that, its oldest of all: the newest state matters most.
func (o *outbox) push(key string, j job) {
	if dropped, ok := o.enqueue(key, j); ok {
		dropped.drop()
	}
}

// enqueue returns the job that has to be dropped, if any.
func (o *outbox) enqueue(key string, j job) (dropped job, ok bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closed {
		return j, true
	}
	queue, draining := o.queues[key]
	queue = append(queue, j)
	if len(queue) > queueLimit {
		shed := max(0, slices.IndexFunc(queue, func(j job) bool { return j.kind != chat.Play }))
		dropped, ok = queue[shed], true
		queue = slices.Delete(queue, shed, shed+1)
		o.log.Warn("send queue full; dropped a message", "queue", key)
	}
	o.queues[key] = queue
	if ctx := o.ctx; ctx != nil && !draining {
		o.workers.Go(func() { o.drain(ctx, key) })
	}
	return dropped, ok
}

// bypass runs at once what belongs in no queue, and reports false if it is too
// late for that. The outbox has to have been opened.
func (o *outbox) bypass(run func(context.Context)) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if ctx := o.ctx; !o.closed {
		o.workers.Go(func() { run(ctx) })
	}
	return !o.closed
}

func (o *outbox) drain(ctx context.Context, key string) {
	for j, ok := o.pop(key); ok; j, ok = o.pop(key) {
		if ctx.Err() == nil {
			j.run(ctx)
		} else {
			j.drop()
		}
	}
}

func (o *outbox) pop(key string) (job, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	queue := o.queues[key]
	if len(queue) == 0 {
		delete(o.queues, key)
		return job{}, false
	}
	next := queue[0]
	o.queues[key] = slices.Delete(queue, 0, 1)
	return next, true
}
