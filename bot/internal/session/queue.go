package session

import (
	"runtime/debug"

	"duelbot/bot/internal/chat"
)

const (
	// maxQueued bounds the messages waiting in one channel.
	maxQueued = 4096
	// maxWorkers bounds the channels being served at once, and so the memory that
	// their stacks take in a burst. Nearly all of them are waiting for the same commit.
	maxWorkers = 256
)

// tableKey is a channel or, for private messages, a user.
type tableKey struct {
	network, channel, user string
}

// job is one piece of a table's work.
type job struct {
	run func(*table)
	// answer, if set, takes the job's replies in place of the network.
	answer func([]chat.Reply)
}

// tableFor finds or makes a table. The caller holds h.mu.
func (h *Hub) tableFor(channel chat.Channel, user string) *table {
	key := tableKey{network: channel.Network, channel: channel.ID}
	if channel.ID == "" {
		key.user = user
	}
	t := h.tables[key]
	if t == nil {
		t = &table{Hub: h, network: h.networks[channel.Network], key: key, home: channel, channel: channel}
		h.tables[key] = t
	}
	return t
}

// post queues a user's job, unless the hub is closed or the channel is swamped.
func (h *Hub) post(channel chat.Channel, from chat.User, j job) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return false
	}
	t := h.tableFor(channel, from.ID)
	if len(t.queue) >= maxQueued {
		t.dropped++
		return false
	}
	t.enqueue(j)
	return true
}

// broadcast queues a job at every table in a place.
func (h *Hub) broadcast(place chat.Place, run func(*table)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if place.Channel != "" {
		if t := h.tables[tableKey{network: place.Network, channel: place.Channel}]; t != nil {
			t.enqueue(job{run: run})
		}
		return
	}
	for _, t := range h.tables {
		if place.Holds(t.home) {
			t.enqueue(job{run: run})
		}
	}
}

// enqueue puts the table in line for a worker, if it was at rest. The caller holds h.mu.
func (t *table) enqueue(j job) {
	if t.closed {
		return
	}
	t.queue = append(t.queue, j)
	if t.running {
		return
	}
	t.running = true
	t.working++
	t.ready = append(t.ready, t)
	if t.workers < maxWorkers {
		t.workers++
		go t.work()
	}
}

// later queues a job of the table's own, from another goroutine.
func (t *table) later(run func(*table)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.enqueue(job{run: run})
}

// work serves the tables in line, a job at a time, and ends with the last, so that
// quiet channels cost no goroutine.
func (h *Hub) work() {
	growStack(0)
	for t, j := h.nextJob(nil); t != nil; t, j = h.nextJob(t) {
		t.perform(j)
	}
}

// growStack takes the stack that a move needs while it is still empty. Growing it
// in the middle of one copies every frame, which is a twentieth of the move's cost.
//
//go:noinline
func growStack(i int) byte {
	var room [12 << 10]byte
	return room[i]
}

// nextJob gives back the table that a worker has served, if any, and takes the first in line.
func (h *Hub) nextJob(served *table) (*table, job) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if served != nil {
		served.inPlay = served.match != nil
	}
	if served != nil && len(served.queue) > 0 {
		h.ready = append(h.ready, served)
	} else if served != nil {
		served.runOut()
	}
	if len(h.ready) == 0 {
		h.workers--
		return nil, job{}
	}
	t := h.ready[0]
	j := t.queue[0]
	h.ready[0], h.ready = nil, h.ready[1:]
	t.queue[0], t.queue = job{}, t.queue[1:]
	return t, j
}

// runOut notes that the table has no more jobs. The caller holds h.mu.
func (t *table) runOut() {
	if t.dropped > 0 {
		t.log.Warn("a channel's queue was full", "network", t.key.network, "channel", t.key.channel, "dropped", t.dropped)
	}
	t.queue, t.running, t.dropped = nil, false, 0
	// A timer that fired late can revive a table that another has replaced.
	if t.match == nil && t.news == nil && t.tables[t.key] == t {
		delete(t.tables, t.key)
	}
	t.finished()
}

// finished notes that a table or a spawned goroutine has run out of work. The caller holds h.mu.
func (h *Hub) finished() {
	if h.working--; h.working == 0 {
		h.idle.Broadcast()
	}
}

// spawn runs work that belongs to no channel's queue, and that Settle waits for.
func (h *Hub) spawn(work func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.working++
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				h.log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
			}
			h.mu.Lock()
			defer h.mu.Unlock()
			h.finished()
		}()
		work()
	}()
}

// perform runs a job and delivers its replies. A panic costs that job alone: the
// match in memory changes only after the store has taken the change.
func (t *table) perform(j job) {
	defer func() {
		if cause := recover(); cause != nil {
			t.logCrash(&crash{cause: cause, stack: string(debug.Stack())})
			t.say(nil, chat.Aside, phrase("fault", nil))
		}
		t.noteWhereabouts()
		t.noteCompany()
		replies, answer := t.replies, t.answer
		t.replies, t.answer = nil, nil
		t.holdClockFor(replies)
		for _, reply := range replies {
			if reply.To == nil {
				t.remember(botSpeaker, reply.Text.String())
			}
		}
		if answer != nil {
			answer(replies)
			return
		}
		for _, reply := range replies {
			t.network.Send(reply)
		}
	}()
	t.inForce, t.answer = t.settings.For(t.channel), j.answer
	j.run(t)
	t.consult()
}
