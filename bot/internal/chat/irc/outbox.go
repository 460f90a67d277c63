package irc

import (
	"slices"
	"sync"
	"time"

	"duelbot/bot/internal/chat"
)

// line is one PRIVMSG to be sent, either to a channel or to a person.
type line struct {
	text string
	// play marks a line of a duel, and file a line of a file.
	play, file bool
	channel    string
	to         *chat.User
	// undelivered is [chat.Reply.Undelivered].
	undelivered func()
	// queued is set for a private line.
	queued time.Time
	// refusals counts the times that the server refused the line.
	refusals int
}

// saying returns a copy of l for each text.
func (l line) saying(texts []string) []line {
	lines := make([]line, len(texts))
	for i, text := range texts {
		l.text = text
		lines[i] = l
	}
	return lines
}

// Limits in lines. Replies that are not play may fill only half of the total,
// and files only a quarter.
const (
	throttledTotal   = 1 << 12
	unthrottledTotal = 1 << 18
	playPerTarget    = 100
	otherPerTarget   = 20
)

// outbox holds lines until they may be sent. Under a throttle, play goes first,
// files last, and targets take turns; without one, lines leave in the order they came.
type outbox struct {
	// filled is signalled when lines are added.
	filled    chan struct{}
	throttled bool
	limit     int

	mu                  sync.Mutex
	first, later, files rotation
	shed                int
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
	} else if l.file {
		lane = &o.files
	}
	if l.to != nil {
		target = l.to.ID
	}
	return lane, target
}

// admits reports whether there is room for a reply that is not play.
func (o *outbox) admits(lines []line) bool {
	lane, target := o.place(lines[0])
	switch {
	case o.size()+len(lines) > o.limit/2:
		return false
	case !o.throttled:
		return true
	case lines[0].file:
		return len(lane.queues[target]) == 0 && lane.size+len(lines) <= o.limit/4
	default:
		return len(lane.queues[target]) < otherPerTarget
	}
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
	if !lines[0].play && !o.admits(lines) {
		o.shed += len(lines)
		return
	}
	for _, l := range lines {
		lane.push(target, l)
		switch {
		case l.play && len(lane.queues[target]) > o.perTarget():
			lane.dropOldest(target)
		case o.size() <= o.limit:
			continue
		case o.later.size > 0:
			o.later.pop()
		case o.files.size > 0:
			o.files.pop()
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

func (o *outbox) take(filesToo bool) (line, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case o.first.size > 0:
		return o.first.pop(), true
	case o.later.size > 0:
		return o.later.pop(), true
	case o.files.size > 0 && filesToo:
		return o.files.pop(), true
	default:
		return line{}, false
	}
}

func (o *outbox) dropFiles(isFor func(chat.User) bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for target, queue := range o.files.queues {
		if isFor(*queue[0].to) {
			o.files.dropAll(target)
		}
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

func (o *outbox) size() int { return o.first.size + o.later.size + o.files.size }
