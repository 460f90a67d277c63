package irc

import (
	"slices"
	"time"

	"golang.org/x/time/rate"
)

// linesPerRound keeps a long queue from holding up what comes in.
const linesPerRound = 1024

// sender is the state of a connection's output.
type sender struct {
	limiter *rate.Limiter
	// interval is the time per line once the burst is spent: 0 without a throttle.
	interval time.Duration
	// commands are the bot's own, such as JOIN. They take turns with replies, so
	// that joining many channels does not silence those already joined.
	commands   [][]string
	replyIsDue bool

	receipts     receipts
	shedReported time.Time
}

func newSender(options Options) sender {
	if options.PerSecond == 0 {
		return sender{limiter: rate.NewLimiter(rate.Inf, 0)}
	}
	return sender{
		limiter:  rate.NewLimiter(rate.Limit(options.PerSecond), max(options.Burst, 1)),
		interval: time.Duration(float64(time.Second) / options.PerSecond),
	}
}

// delay is how long it is until so many lines may go at once.
func (s *sender) delay(lines int) time.Duration {
	if s.interval == 0 {
		return 0
	}
	return max(0, time.Duration((float64(lines)-s.limiter.Tokens())*float64(s.interval)))
}

func (s *sender) queued(command string) bool {
	return slices.ContainsFunc(s.commands, func(words []string) bool { return words[0] == command })
}

// command queues a command that counts against the throttle.
func (c *connection) command(words ...string) {
	c.sender.commands = append(c.sender.commands, words)
}

// sendQueued sends what the throttle allows, and says when to call it again.
func (c *connection) sendQueued() (wait time.Duration, more bool) {
	if !c.registered() || c.quitSent {
		return 0, false
	}
	for range linesPerRound {
		if wait := c.sender.delay(1); wait > 0 {
			return wait, true
		}
		if !c.wire.client.Connected() {
			return 0, false
		}
		if !c.sendOne() {
			// What is left are files, which wait for a WHOIS or for the whole burst.
			return c.sender.delay(c.sender.limiter.Burst()), len(c.private.lookups) == 0 && !c.outbox.empty()
		}
		c.sender.limiter.Reserve()
	}
	return 0, true
}

func (c *connection) sendOne() bool {
	switch {
	case c.sender.receipts.overdue():
		return c.askReceipt()
	case c.sender.replyIsDue:
		return c.sendReply() || c.sendCommand() || c.askReceipt()
	default:
		// Trying a reply can queue a command: the look-up of its recipient.
		return c.sendCommand() || c.sendReply() || c.sendCommand() || c.askReceipt()
	}
}

func (c *connection) sendCommand() bool {
	if len(c.sender.commands) == 0 {
		return false
	}
	words := c.sender.commands[0]
	c.sender.commands, c.sender.replyIsDue = c.sender.commands[1:], true
	c.write(words[0], words[1:]...)
	return true
}

// sendReply sends the next line that can be delivered, if there is one.
func (c *connection) sendReply() bool {
	for {
		l, ok := c.outbox.take(c.filesMayGo())
		if !ok {
			return false
		}
		if target, ok := c.route(l); ok {
			c.write("PRIVMSG", target, l.text)
			c.sender.receipts.record(l, target)
			c.sender.replyIsDue = false
			return true
		}
	}
}

// route returns the target of a line that can go now, and sets aside one that cannot.
func (c *connection) route(l line) (target string, ok bool) {
	if l.to != nil {
		return c.routePrivate(l)
	}
	ch := c.channels.byID[l.channel]
	if ch.presence != speaking {
		c.held.append(l)
		return "", false
	}
	return ch.Name, true
}

func (c *connection) flushed() bool {
	return c.outbox.empty() && len(c.private.lookups) == 0
}

// reportShed logs at most once in a while, since a flood sheds all the time.
func (c *connection) reportShed(now time.Time) {
	if now.Sub(c.sender.shedReported) < c.timing.stable {
		return
	}
	if shed := c.outbox.takeShed(); shed > 0 {
		c.sender.shedReported = now
		c.log.Warn("the send queue is full", "lines_dropped", shed, "advice", "raise rate if the network allows it")
	}
}
