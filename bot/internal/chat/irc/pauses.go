package irc

import (
	"regexp"
	"slices"
	"strconv"
	"time"
)

const (
	// maxPauses is how often a reply that is not play is put off before it is stale.
	maxPauses    = 8
	longestPause = 5 * time.Minute
)

// pause holds the lines for a channel or a person while the server says that they come too fast.
type pause struct {
	until time.Time
	lines []line
}

var secondsToWait = regexp.MustCompile(`wait (\d{1,4}) second`)

// pauseFor reads how long to wait from a server's refusal.
func (c *connection) pauseFor(reason string) time.Duration {
	if match := secondsToWait.FindStringSubmatch(reason); match != nil {
		seconds, _ := strconv.Atoi(match[1]) // It is a few digits.
		return min(time.Duration(seconds+1)*time.Second, longestPause)
	}
	return c.timing.pause
}

// putOff takes back lines that came too fast for their target.
func (c *connection) putOff(target, reason string) {
	for _, l := range c.takeRefused(target) {
		p := c.paused[l.recipient()]
		if p == nil {
			wait := c.pauseFor(reason)
			p = &pause{until: time.Now().Add(wait)}
			c.paused[l.recipient()] = p
			c.log.Warn("the server puts off lines", "to", decode(target), "reason", reason, "retry_in", wait,
				"advice", "give the bot voice (+v) in its channels")
		}
		if !l.play {
			l.refusals++
		}
		if !l.play && l.refusals >= maxPauses {
			c.finish(unreachable, l)
		} else {
			c.keepPaused(p, l)
		}
	}
}

func (c *connection) keepPaused(p *pause, l line) {
	if !l.play && !l.file && len(p.lines) >= otherPerTarget {
		c.finish(givenUp, l)
		return
	}
	p.lines = c.insertInOrder(p.lines, l, c.outbox.perTarget())
}

func (c *connection) endPauses(now time.Time) {
	for recipient, p := range c.paused {
		// A line that is still in flight may yet be refused, and has to keep its place.
		inFlight := func(f flight) bool { return len(f.lines) > 0 && f.lines[0].recipient() == recipient }
		if now.After(p.until) && !slices.ContainsFunc(c.receipts.flights, inFlight) {
			delete(c.paused, recipient)
			c.outbox.putBack(p.lines)
		}
	}
}
