package irc

import (
	"math"
	"strconv"
	"strings"

	"github.com/ergochat/irc-go/ircmsg"
)

const (
	multilineCap = "draft/multiline"
	concatTag    = "draft/multiline-concat"
	// maxSentBatch is as much text as a server that charges by the byte reads before the link seems silent.
	maxSentBatch = 2048
)

// multilineLimits are the most that a server takes in one batch.
type multilineLimits struct{ bytes, lines int }

// parseMultiline reads a value such as "max-bytes=4096,max-lines=24". Without max-bytes nothing fits.
func parseMultiline(value string) multilineLimits {
	limits := multilineLimits{lines: math.MaxInt}
	for token := range strings.SplitSeq(value, ",") {
		key, text, _ := strings.Cut(token, "=")
		number, _ := strconv.Atoi(text) // 0 turns batches off
		switch key {
		case "max-bytes":
			limits.bytes = number
		case "max-lines":
			limits.lines = number
		}
	}
	return limits
}

// withRestOfReply returns a line with as many of those that continue it as can go in one batch.
func (c *connection) withRestOfReply(first line) []line {
	lines := []line{first}
	if !first.continued || !c.features.caps[multilineCap] || !c.features.caps["batch"] {
		return lines
	}
	limits := c.features.multiline
	room := min(limits.bytes, maxSentBatch) - len(first.text)
	for last := first; last.continued && len(lines) < min(limits.lines, c.pacer.linesAtOnce()); {
		room -= len(last.gap)
		next, ok := c.outbox.takeNext(last, room)
		if !ok {
			break
		}
		lines, last, room = append(lines, next), next, room-len(next.text)
	}
	return lines
}

// writeMultiline sends lines that a client puts together again, and returns their length.
func (c *connection) writeMultiline(target string, lines []line) int {
	c.sender.batches++
	id := strconv.Itoa(c.sender.batches)
	length := c.write("BATCH", "+"+id, multilineCap, target)
	tags := map[string]string{"batch": id}
	for i, l := range lines {
		if i < len(lines)-1 {
			l.text += l.gap
		}
		length += c.writeTagged(tags, "PRIVMSG", target, l.text)
		tags[concatTag] = ""
	}
	return length + c.write("BATCH", "-"+id)
}

// onFail takes a server's refusal of a batch. Its lines, and all after them, go one by one.
func (c *connection) onFail(m ircmsg.Message) {
	if m.Params[0] != "BATCH" {
		return
	}
	c.features.multiline = multilineLimits{}
	c.log.Warn("the server refuses a multiline message", "reason", m.Params[1])
	for i, f := range c.receipts.flights {
		if len(f.lines) > 1 {
			c.receipts.flights[i].lines, c.receipts.flights[i].answer = nil, ""
			c.outbox.putBack(f.lines)
			return
		}
	}
}
