package irc

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ergochat/irc-go/ircmsg"
)

// receiptEvery is how many lines an unpaced connection keeps before it asks whether they arrived.
const receiptEvery = 32

// flight is a command that was written, and that the server has not yet acknowledged.
type flight struct {
	command string
	load    load
	sent    time.Time
	// answer names the line with which the server will acknowledge it. Without one, it takes a PING.
	answer string

	// The rest is for a PRIVMSG, or a batch of them. A refusal takes the lines out.
	target string
	lines  []line
	// serverTime is the latest time that the server had told when it was sent.
	serverTime time.Time
}

// receipts tracks what the server has read. It handles commands in order, so
// its answer to one acknowledges all before it.
type receipts struct {
	flights  []flight
	inFlight load
	// progress is when something was last acknowledged.
	progress time.Time
	// forwarded are private lines that this server took, but the recipient's may still refuse.
	forwarded []flight

	pings int
	// pingSent is zero unless a PING is unanswered. There is one at a time.
	pingSent time.Time
	// afterPing waits for the answer to that PING, and afterNext for the next one's.
	afterPing, afterNext []func()
	// urgent says that a line which somebody waits for needs a PING. It becomes ripe at
	// the next tick, so that lines in quick succession share one.
	urgent, ripe bool
	// overdue says that the server has acknowledged nothing for a while.
	overdue bool
}

func (c *connection) answerKey(command, target string) string { return command + " " + c.fold(target) }

func (c *connection) echoKey(target, text string) string {
	return c.answerKey("PRIVMSG", target) + " " + strings.TrimSpace(text)
}

// launch records a command that was just written.
func (c *connection) launch(f flight) {
	r := &c.receipts
	f.sent = time.Now()
	r.flights = append(r.flights, f)
	r.inFlight = load{r.inFlight.lines + f.load.lines, r.inFlight.bytes + f.load.bytes, r.inFlight.penalty + f.load.penalty}
	if f.answer == "" && len(f.lines) > 0 && (f.lines[0].play || f.lines[0].delivery != nil) {
		r.urgent = true
	}
	c.pacer.sent(f.load.lines)
}

// pingIsDue is told whether more waits to be sent, and whether that has to wait for an
// acknowledgement. A PING costs as much as a line, so a backlog shares as few as it can.
func (r *receipts) pingIsDue(backlog, full bool) bool {
	switch {
	case !r.pingSent.IsZero():
		return false
	case len(r.afterNext) > 0 || r.overdue || r.inFlight.lines >= receiptEvery:
		return true
	case full:
		return r.flights[len(r.flights)-1].answer == ""
	default:
		return r.ripe && !backlog
	}
}

func (c *connection) askReceipt() {
	r := &c.receipts
	r.pings++
	token := "r" + strconv.Itoa(r.pings)
	c.launch(flight{command: "PING", answer: "PONG " + token, load: load{bytes: c.write("PING", token), penalty: penaltyOf("PING")}})
	r.pingSent, r.afterPing, r.afterNext = time.Now(), r.afterNext, nil
	r.urgent, r.ripe, r.overdue = false, false, false
}

// afterReceipt calls then once the server has answered a PING that is not yet sent.
func (c *connection) afterReceipt(then func()) {
	c.receipts.afterNext = append(c.receipts.afterNext, then)
}

func (c *connection) onPing(m ircmsg.Message) { c.sendNow("PONG", m.Params[0]) }

func (c *connection) onPong(m ircmsg.Message) { c.acknowledge("PONG " + lastParam(m)) }

func (c *connection) onWhoEnd(m ircmsg.Message) { c.acknowledge(c.answerKey(m.Command, m.Params[1])) }

// acknowledge takes an answer from the server, which it may not have been waiting for.
func (c *connection) acknowledge(answer string) {
	c.land(slices.IndexFunc(c.receipts.flights, func(f flight) bool { return f.answer == answer }) + 1)
}

// land ends the oldest flights, the last of which the server has answered.
func (c *connection) land(count int) {
	if count == 0 {
		return
	}
	r := &c.receipts
	landed := r.flights[:count]
	r.flights, r.progress, r.overdue = r.flights[count:], time.Now(), false
	if len(r.flights) == 0 {
		r.urgent, r.ripe = false, false
	}
	for i, f := range landed {
		r.inFlight = load{r.inFlight.lines - f.load.lines, r.inFlight.bytes - f.load.bytes, r.inFlight.penalty - f.load.penalty}
		c.pacer.charge(f.load.penalty)
		switch echoed := i == count-1 && f.answer != ""; {
		case f.command == "PING":
			c.pingAnswered()
		case len(f.lines) == 0:
		case f.lines[0].to == nil:
			c.finish(delivered, f.lines...)
			c.heardIn(f.lines[0])
		case echoed:
			c.finish(delivered, f.lines...)
		default:
			f.sent = r.progress
			r.forwarded = append(r.forwarded, f)
		}
	}
	clear(landed)
}

func (c *connection) pingAnswered() {
	waiting := c.receipts.afterPing
	c.receipts.pingSent, c.receipts.afterPing = time.Time{}, nil
	for _, then := range waiting {
		then()
	}
}

// watchReceipts asks for a PING when one is needed, and drops a link on which it goes unanswered.
// A server that is slowly working through the bot's earlier commands is alive.
func (c *connection) watchReceipts(now time.Time) {
	if !c.registered() {
		return
	}
	r := &c.receipts
	for len(r.forwarded) > 0 && now.Sub(r.forwarded[0].sent) >= c.timing.bounce {
		c.finish(delivered, r.forwarded[0].lines...)
		r.forwarded = r.forwarded[1:]
	}
	r.ripe = r.urgent
	quiet := now.Sub(r.progress)
	switch {
	case !r.pingSent.IsZero():
		if min(quiet, now.Sub(r.pingSent)) > c.timing.silence {
			c.drop(errors.New("the server stopped answering"))
		}
	case len(r.flights) > 0:
		r.overdue = min(quiet, now.Sub(r.flights[0].sent)) > c.timing.receipt
	default:
		r.overdue = quiet > c.timing.ping
	}
}

// takeBackUnsent saves for the next connection the play that this one is not
// known to have delivered. Saying a line twice is better than losing a verdict.
func (c *connection) takeBackUnsent() {
	for _, f := range c.receipts.forwarded {
		c.finish(delivered, f.lines...)
	}
	var unsent []line
	for _, f := range c.receipts.flights {
		for _, l := range f.lines {
			l.maybeSaidAfter = f.serverTime
			unsent = append(unsent, l)
		}
	}
	for _, p := range c.paused {
		unsent = append(unsent, p.lines...)
	}
	for _, pending := range c.private.lookups {
		unsent = append(unsent, pending.lines...)
	}
	slices.SortFunc(unsent, byOrder)
	var private []line
	for _, l := range unsent {
		switch {
		case l.to == nil:
			c.hold(l)
		case l.play:
			private = append(private, l)
		default:
			c.finish(givenUp, l)
		}
	}
	c.outbox.putBack(private)
}
