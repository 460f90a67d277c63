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
	var parts []part
	for text := range strings.Lines(file.Content) {
		parts = append(parts, split(chat.Text{{Text: text}}, room)...)
		if len(parts) > maxFileLines {
			parts = append(parts[:maxFileLines-1], part{text: cutMark})
			parts[maxFileLines-2].continued = false
			break
		}
	}
	return model.saying(parts)
}

// filesMayGo has files wait out any WHOIS or pause, which one of them may have caused:
// the lines that follow stay in the outbox, where they count against its limits.
func (c *connection) filesMayGo() bool { return len(c.private.lookups) == 0 && len(c.paused) == 0 }

// abandonFile drops the rest of the file for a nick that proved out of reach.
func (c *connection) abandonFile(nick string) {
	c.outbox.dropFiles(func(to chat.User) bool { return c.fold(to.Name) == c.fold(nick) })
}
