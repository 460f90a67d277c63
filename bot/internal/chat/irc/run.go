package irc

import (
	"context"
	"fmt"
	"time"

	"duelbot/bot/internal/chat"
)

// Run implements [chat.Adapter].
func (a *Adapter) Run(ctx context.Context, sink chat.Sink) error {
	defer a.giveUpQueued()
	// A server that is down and one that keeps throwing the bot out are counted
	// apart, so that a long outage does not slow the return from the next one.
	unreachable, thrownOut := a.timing.reconnect, a.timing.reconnect
	connections := budget{period: a.timing.budget}
	for {
		c, started := newConnection(a, sink), time.Now()
		cause := c.run(ctx)
		select {
		case <-ctx.Done():
			return nil
		default:
		}
		if c.fatal != nil {
			return fmt.Errorf("IRC network %s: %w", a.options.Name, c.fatal)
		}

		var delay time.Duration
		if c.ready {
			a.confirmations.take() // The lost link is their answer.
			sink.Link(chat.Place{Network: a.network}, false)
			unreachable.Reset()
			if time.Since(c.registeredAt) >= a.timing.stable {
				thrownOut.Reset()
			}
			delay = thrownOut.Next()
		} else {
			delay = unreachable.Next()
		}
		if c.wire.accepted {
			connections.spend(started)
		}
		delay = max(delay, connections.wait(time.Now()))
		a.log.Warn("not connected", "server", a.options.Server, "cause", cause, "retry_in", delay.Round(time.Millisecond))
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(delay):
		}
	}
}

// giveUpQueued answers the replies that will now never be sent.
func (a *Adapter) giveUpQueued() {
	giveUp(a.outbox.close())
	for channelID := range a.held {
		giveUp(a.held.release(channelID))
	}
}
