package irc

import (
	"sync/atomic"

	"duelbot/bot/internal/chat"
)

// outcome is what became of a line.
type outcome int

const (
	delivered outcome = iota
	// givenUp is for a line that found no room, grew stale, or was refused for good.
	givenUp
	// unreachable is for a private line whose recipient is gone or does not take it.
	unreachable
)

// delivery is shared by the lines of one reply, and tells its sender how it ended.
type delivery struct {
	sent        func(bool)
	undelivered func()
	// waiting counts the lines that are not yet delivered.
	waiting atomic.Int64
	told    atomic.Bool
}

// newDelivery returns nil if nobody wants to know.
func newDelivery(reply chat.Reply, lines int) *delivery {
	if reply.Sent == nil && reply.Undelivered == nil {
		return nil
	}
	d := &delivery{sent: reply.Sent, undelivered: reply.Undelivered}
	d.waiting.Store(int64(lines))
	return d
}

// settle takes the outcome of one line. The reply ends with its last delivered line, or its first lost one.
// No lock may be held, since the sender may call the adapter.
func (d *delivery) settle(o outcome) {
	if d == nil || o == delivered && d.waiting.Add(-1) > 0 || d.told.Swap(true) {
		return
	}
	if o == unreachable && d.undelivered != nil {
		d.undelivered()
	}
	if d.sent != nil {
		d.sent(o == delivered)
	}
}

func giveUp(lines []line) {
	for _, l := range lines {
		l.delivery.settle(givenUp)
	}
}

// result is an outcome that waits to be told.
type result struct {
	delivery *delivery
	outcome  outcome
}

// finish is the end of lines on a connection. Each line that leaves the outbox comes here, or goes back.
func (c *connection) finish(o outcome, lines ...line) {
	for _, l := range lines {
		if l.delivery != nil {
			c.results = append(c.results, result{l.delivery, o})
		}
	}
}
