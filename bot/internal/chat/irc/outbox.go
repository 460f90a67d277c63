package irc

import (
	"slices"
	"sync"
	"time"

	"duelbot/bot/internal/chat"
)

// line is one PRIVMSG to be sent, either to a channel or to a person.
type line struct {
	text    string
	play    bool
	channel string
	to      *chat.User
	// queued is set for a private line.
	queued time.Time
	// refusals counts the times that the server refused the line.
	refusals int
}

// Limits in lines. Replies that are not play may fill only half of the total.
const (
	throttledTotal   = 1 << 12
	unthrottledTotal = 1 << 18
	playPerTarget    = 100
	otherPerTarget   = 20
)

// outbox holds lines until they may be sent. Under a throttle, play goes first
// and targets take turns; without one, lines leave in the order they came.
type outbox struct {
	// filled is signalled when lines are added.
	filled    chan struct{}
	throttled bool
	limit     int

	mu           sync.Mutex
	first, later rotation
	shed         int
}

func newOutbox(throttled bool) *outbox {
	o := &outbox{filled: make(chan struct{}, 1), throttled: throttled, limit: unthrottledTotal}
	if throttled {
		o.limit = throttledTotal
	}
	return o
}

// perTarget is the most lines that may wait for one channel or person.
func (o *outbox) perTarget() int {
	if o.throttled {
		return playPerTarget
	}
	return o.limit
}

// place says where a line waits.
func (o *outbox) place(l line) (lane *rotation, target string) {
	if !o.throttled {
		return &o.first, ""
	}
	lane, target = &o.later, l.channel
	if l.play {
		lane = &o.first
	}
	if l.to != nil {
		target = l.to.ID
	}
	return lane, target
}

// add queues the lines of one reply. When there is no room, play pushes out
// older lines, since the newest tell how the duel stands; other replies are
// refused whole.
func (o *outbox) add(lines []line) {
	if len(lines) == 0 {
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	lane, target := o.place(lines[0])
	if !lines[0].play && (o.size() >= o.limit/2 || o.throttled && len(lane.queues[target]) >= otherPerTarget) {
		o.shed += len(lines)
		return
	}
	for _, l := range lines {
		lane.push(target, l)
		switch {
		case len(lane.queues[target]) > o.perTarget():
			lane.dropOldest(target)
		case o.size() <= o.limit:
			continue
		case o.later.size > 0:
			o.later.pop()
		default:
			o.first.pop()
		}
		o.shed++
	}
	select {
	case o.filled <- struct{}{}:
	default:
	}
}

// putBack makes lines that were taken the next to leave.
func (o *outbox) putBack(lines []line) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, l := range slices.Backward(lines) {
		lane, target := o.place(l)
		lane.pushFront(target, l)
	}
}

func (o *outbox) take() (line, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.first.size > 0:
		return o.first.pop(), true
	case o.later.size > 0:
		return o.later.pop(), true
	default:
		return line{}, false
	}
}

func (o *outbox) empty() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.size() == 0
}

// takeShed returns how many lines found no room since the last call.
func (o *outbox) takeShed() int {
	o.mu.Lock()
	defer o.mu.Unlock()
	shed := o.shed
	o.shed = 0
	return shed
}

func (o *outbox) size() int { return o.first.size + o.later.size }

// rotation is a queue for each target, served in turn.
type rotation struct {
	queues map[string][]line
	// turns lists the targets that have lines, starting with the next to be served.
	turns []string
	size  int
}

func (r *rotation) push(target string, l line) {
	if r.queues == nil {
		r.queues = make(map[string][]line)
	}
	if len(r.queues[target]) == 0 {
		r.turns = append(r.turns, target)
	}
	r.queues[target] = append(r.queues[target], l)
	r.size++
}

func (r *rotation) pushFront(target string, l line) {
	r.push(target, l)
	queue := r.queues[target]
	copy(queue[1:], queue)
	queue[0] = l
	copy(r.turns[1:], r.turns[:slices.Index(r.turns, target)])
	r.turns[0] = target
}

func (r *rotation) pop() line {
	target := r.turns[0]
	r.turns = r.turns[1:]
	l := r.queues[target][0]
	r.dropOldest(target)
	if len(r.queues[target]) == 0 {
		delete(r.queues, target)
	} else {
		r.turns = append(r.turns, target)
	}
	return l
}

func (r *rotation) dropOldest(target string) {
	r.queues[target] = r.queues[target][1:]
	r.size--
}
