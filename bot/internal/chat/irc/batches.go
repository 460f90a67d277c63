package irc

import (
	"strconv"
	"strings"

	"github.com/ergochat/irc-go/ircmsg"
)

// These bound what a server that never closes its batches can make the bot keep.
const (
	maxOpenBatches = 256
	maxBatchBytes  = 64 << 10
)

// batch is an open batch whose lines are not handled one by one: history, or a multiline message.
// Others, such as a netsplit's, are not tracked.
type batch struct {
	// start has the tags and the sender of a multiline message.
	start    ircmsg.Message
	playback bool
	text     strings.Builder
}

func isPlayback(kind string) bool {
	return kind == "chathistory" || kind == "draft/chathistory" || kind == "znc.in/playback"
}

// takenByBatch reports whether a line opens or closes a batch, or is kept from the handlers by one.
func (c *connection) takenByBatch(m ircmsg.Message) bool {
	_, id := m.GetTag("batch")
	within := c.batches[id]
	isMessage := m.Command == "PRIVMSG" && len(m.Params) >= 2
	switch {
	case m.Command == "BATCH":
		c.onBatch(m, within != nil && within.playback)
	case within == nil:
		return false
	case !isMessage:
	case within.playback:
		if !m.HasTag("time") {
			_, stamp := within.start.GetTag("time")
			m.SetTag("time", stamp)
		}
		c.onReplayed(m)
	case c.isSelf(m.Nick()):
		c.acknowledge(c.echoKey(m.Params[0], m.Params[1]))
	case within.text.Len() < maxBatchBytes:
		if !m.HasTag(concatTag) {
			within.text.WriteByte('\n')
		}
		within.text.WriteString(m.Params[1])
	}
	return true
}

func (c *connection) onBatch(m ircmsg.Message, inPlayback bool) {
	if len(m.Params) == 0 || len(m.Params[0]) < 2 {
		return
	}
	id := m.Params[0][1:]
	if m.Params[0][0] == '-' {
		if b := c.batches[id]; b != nil && !b.playback {
			c.onMultiline(b)
		}
		delete(c.batches, id)
		return
	}
	playback := inPlayback || len(m.Params) > 1 && isPlayback(m.Params[1])
	if !playback && (len(m.Params) < 3 || m.Params[1] != multilineCap) {
		return
	}
	if len(c.batches) == maxOpenBatches {
		clear(c.batches)
	}
	c.batches[id] = &batch{start: m, playback: playback}
}

// onMultiline takes each line of a multiline message as a message, as it would come without batches.
func (c *connection) onMultiline(b *batch) {
	for i, text := range strings.Split(b.text.String(), "\n") {
		if text == "" {
			continue
		}
		m := ircmsg.MakeMessage(b.start.AllTags(), b.start.Source, "PRIVMSG", b.start.Params[2], text)
		if tagged, id := m.GetTag("msgid"); tagged {
			m.SetTag("msgid", id+"/"+strconv.Itoa(i))
		}
		c.onMessage(m)
	}
}
