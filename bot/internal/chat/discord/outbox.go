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

// job is one delivery.
type job struct {
	kind chat.Kind
	run  func(context.Context)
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
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closed {
		return
	}
	queue, draining := o.queues[key]
	queue = append(queue, j)
	if len(queue) > queueLimit {
		shed := max(0, slices.IndexFunc(queue, func(j job) bool { return j.kind != chat.Play }))
		queue = slices.Delete(queue, shed, shed+1)
		o.log.Warn("send queue full; dropped a message", "queue", key)
	}
	o.queues[key] = queue
	if ctx := o.ctx; ctx != nil && !draining {
		o.workers.Go(func() { o.drain(ctx, key) })
	}
}

// bypass runs at once what belongs in no queue. The outbox has to be open.
func (o *outbox) bypass(run func(context.Context)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if ctx := o.ctx; !o.closed {
		o.workers.Go(func() { run(ctx) })
	}
}

func (o *outbox) drain(ctx context.Context, key string) {
	for j, ok := o.pop(key); ok; j, ok = o.pop(key) {
		j.run(ctx)
	}
}

func (o *outbox) pop(key string) (job, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	queue := o.queues[key]
	if len(queue) == 0 || o.ctx.Err() != nil {
		delete(o.queues, key)
		return job{}, false
	}
	next := queue[0]
	o.queues[key] = slices.Delete(queue, 0, 1)
	return next, true
}
