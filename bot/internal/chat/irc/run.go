package irc

import (
	"context"
	"fmt"
	"time"

	"duelbot/bot/internal/chat"
)

// Run implements [chat.Adapter].
func (a *Adapter) Run(ctx context.Context, sink chat.Sink) error {
	// A server that is down and one that keeps throwing the bot out are counted
	// apart, so that a long outage does not slow the return from the next one.
	unreachable, thrownOut := a.timing.reconnect, a.timing.reconnect
	for {
		c := newConnection(a, sink)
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
		if c.registered() {
			sink.Link(chat.Place{Network: a.network}, false)
			unreachable.reset()
			if time.Since(c.registeredAt) >= a.timing.stable {
				thrownOut.reset()
			}
			delay = thrownOut.next()
		} else {
			delay = unreachable.next()
		}
		a.log.Warn("not connected", "server", a.options.Server, "cause", cause, "retry_in", delay.Round(time.Millisecond))
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(delay):
		}
	}
}
