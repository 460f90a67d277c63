package session

import (
	"runtime"
	"runtime/debug"
	"sync"
)

// lane is a kind of thinking. The lanes take turns, so that a row of analyses holds
// up a move by one of them at most.
type lane int

const (
	moveLane lane = iota
	adviceLane
	lanes
)

// laneLength bounds the tasks that wait. Few wait for advice, since each keeps a person waiting too.
var laneLength = [lanes]int{moveLane: 1024, adviceLane: 16}

// task is thinking that is done away from every channel's queue.
type task struct {
	lane lane
	// owner is the table or the player that it is for. Each has one task at a time,
	// which is what makes the order of arrival fair.
	owner any
	// work is skipped once the hub has closed. done is always called.
	work func()
	done func(*crash)
}

// crash is a panic in a task, which only its table can tell how much to log of.
type crash struct {
	cause any
	stack string
}

// pool is the queue of tasks. Its workers exist only while it has any.
type pool struct {
	mu      sync.Mutex
	waiting [lanes][]task
	owners  map[any]bool
	// last is the lane that was served last.
	last                lane
	workers, maxWorkers int
}

// newPool leaves a core to the channels.
func newPool() *pool {
	return &pool{owners: map[any]bool{}, maxWorkers: max(1, runtime.GOMAXPROCS(0)-1)}
}

// submit queues a task, unless its owner has one already or its lane is full.
func (h *Hub) submit(k task) (queued bool) {
	p := h.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.owners[k.owner] || len(p.waiting[k.lane]) >= laneLength[k.lane] {
		return false
	}
	p.owners[k.owner], p.waiting[k.lane] = true, append(p.waiting[k.lane], k)
	if p.workers < p.maxWorkers {
		p.workers++
		h.spawn(h.workOff)
	}
	return true
}

func (h *Hub) workOff() {
	for k, ok := h.pool.next(); ok; k, ok = h.pool.next() {
		var crashed *crash
		if h.background.Err() == nil {
			crashed = contain(k.work)
		}
		h.pool.release(k.owner)
		k.done(crashed)
	}
}

// next takes a task, or else retires the worker that asks.
func (p *pool) next() (task, bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for range lanes {
		p.last = (p.last + 1) % lanes
		if queue := p.waiting[p.last]; len(queue) > 0 {
			k := queue[0]
			queue[0], p.waiting[p.last] = task{}, queue[1:]
			return k, true
		}
	}
	p.workers--
	return task{}, false
}

func (p *pool) release(owner any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.owners, owner)
}

func contain(work func()) (crashed *crash) {
	defer func() {
		if cause := recover(); cause != nil {
			crashed = &crash{cause: cause, stack: string(debug.Stack())}
		}
	}()
	work()
	return nil
}

func (t *table) logCrash(c *crash) {
	t.log.Error("panic", "network", t.key.network, "channel", t.key.channel, "cause", t.discreet(c.cause), "stack", c.stack)
}
