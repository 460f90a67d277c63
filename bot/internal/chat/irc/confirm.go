package irc

import (
	"sync"
	"time"

	"duelbot/bot/internal/chat"
)

// confirmation is a call to [Adapter.Confirm].
type confirmation struct {
	channelID string
	alive     func()
	at        time.Time
}

// confirmations hands those calls over to Run's goroutine.
type confirmations struct {
	// asked is signalled when one is added.
	asked   chan struct{}
	mu      sync.Mutex
	waiting []confirmation
}

func (all *confirmations) take() []confirmation {
	all.mu.Lock()
	defer all.mu.Unlock()
	waiting := all.waiting
	all.waiting = nil
	return waiting
}

// Confirm implements [chat.Confirmer] with a PING, which a server answers in its turn.
func (a *Adapter) Confirm(channel chat.Channel, alive func()) {
	a.confirmations.mu.Lock()
	defer a.confirmations.mu.Unlock()
	a.confirmations.waiting = append(a.confirmations.waiting, confirmation{channel.ID, alive, time.Now()})
	signal(a.confirmations.asked)
}

func (c *connection) startConfirmations() {
	for _, asked := range c.confirmations.take() {
		ch := c.channels.byID[asked.channelID]
		if ch != nil && ch.presence != speaking {
			c.report(func(sink chat.Sink) { sink.Link(chat.Place{Network: c.network, Channel: ch.id}, false) })
			continue
		}
		c.afterReceipt(func() {
			// If the bot has been out of the channel meanwhile, the sink has heard of that instead.
			if ch == nil || ch.presence == speaking && !ch.since.After(asked.at) {
				c.report(func(chat.Sink) { asked.alive() })
			}
		})
	}
}

// signal wakes whoever reads a channel of capacity 1.
func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}
