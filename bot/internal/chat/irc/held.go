package irc

import (
	"slices"
	"strings"
	"time"

	"github.com/ergochat/irc-go/ircmsg"
)

// maxRefusals is how often a channel refuses a line before later ones are tried without it.
// A mute refuses those too, but a word filter does not, and must not block the channel.
const maxRefusals = 4

// heldLines keeps, by channel id and in order, the play that could not be said there.
type heldLines map[string][]line

func (h heldLines) release(channelID string) []line {
	return h.releaseIf(channelID, func(line) bool { return true })
}

func (h heldLines) releaseIf(channelID string, chosen func(line) bool) []line {
	var released, kept []line
	for _, l := range h[channelID] {
		if chosen(l) {
			released = append(released, l)
		} else {
			kept = append(kept, l)
		}
	}
	if len(kept) == 0 {
		delete(h, channelID)
	} else {
		h[channelID] = kept
	}
	return released
}

// hold keeps a line of play until the bot can speak in its channel. Other replies would be stale by then.
func (c *connection) hold(l line) {
	if !l.play {
		c.finish(givenUp, l)
		return
	}
	c.held[l.channel] = c.insertInOrder(c.held[l.channel], l, playPerTarget)
}

// insertInOrder gives up the oldest line if there are too many.
func (c *connection) insertInOrder(lines []line, l line, limit int) []line {
	at, _ := slices.BinarySearchFunc(lines, l, byOrder)
	lines = slices.Insert(lines, at, l)
	if len(lines) > limit {
		c.finish(givenUp, lines[0])
		return lines[1:]
	}
	return lines
}

// heardIn learns that a channel took a line. Earlier ones that it refused get one last try.
func (c *connection) heardIn(taken line) {
	ch := c.channels.byID[taken.channel]
	held := c.held[ch.id]
	if len(held) == 0 || held[0].refusals == 0 || held[0].order > taken.order || ch.presence == outside {
		return
	}
	for i := range held {
		held[i].lastTry = held[i].order < taken.order
	}
	c.resume(ch)
}

// mayBeInHistory reports whether a channel's history could show that a held line did arrive.
func (c *connection) mayBeInHistory(ch *channel) bool {
	return c.features.caps["server-time"] && slices.ContainsFunc(c.held[ch.id], func(l line) bool { return !l.maybeSaidAfter.IsZero() })
}

// onReplayed takes a message from a channel's history. If it is one that the bot wrote just
// before the link broke, it is not said again. History may give the time in whole seconds.
func (c *connection) onReplayed(m ircmsg.Message) {
	ch := c.channel(m.Params[0])
	if ch == nil || !c.isSelf(m.Nick()) && c.fold(m.Nick()) != c.fold(c.formerNick) {
		return
	}
	found := false
	c.finish(delivered, c.held.releaseIf(ch.id, func(l line) bool {
		same := !found && strings.TrimSpace(l.text) == strings.TrimSpace(m.Params[1]) &&
			!l.maybeSaidAfter.IsZero() && !serverTime(m).Before(l.maybeSaidAfter.Truncate(time.Second))
		found = found || same
		return same
	})...)
}
