package irc

import (
	"strings"

	"duelbot/bot/internal/chat"
)

const (
	maxFileLines = 300
	// cutMark is the last line of a file that was too long.
	cutMark = "[…]"
)

// fileLines returns a file as private lines for its reader.
func (a *Adapter) fileLines(file chat.File) []line {
	model, room := a.privateLine(file.For)
	model.file = true
	var texts []string
	for text := range strings.Lines(file.Content) {
		if texts = append(texts, split(chat.Text{{Text: text}}, room)...); len(texts) > maxFileLines {
			texts = append(texts[:maxFileLines-1], cutMark)
			break
		}
	}
	return model.saying(texts)
}

// filesMayGo keeps files from spending the burst that the next move needs. They
// also wait out any WHOIS, which one of them may have asked for: the lines that
// follow stay in the outbox, where they count against its limits.
func (c *connection) filesMayGo() bool {
	return c.sender.delay(c.sender.limiter.Burst()) == 0 && len(c.private.lookups) == 0
}

// abandonFile drops the rest of the file for a nick that proved out of reach.
func (c *connection) abandonFile(nick string) {
	c.outbox.dropFiles(func(to chat.User) bool { return c.fold(to.Name) == c.fold(nick) })
}
