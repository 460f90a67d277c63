package terminal

import (
	"strings"
	"unicode/utf8"

	"duelbot/bot/internal/chat"
)

// colours are ANSI codes that read well on light and dark backgrounds.
var colours = map[chat.Style]string{
	chat.Name:  "\x1b[1m",
	chat.Call:  "\x1b[1;35m",
	chat.Code:  "\x1b[36m",
	chat.Score: "\x1b[1;32m",
}

const (
	resetColour = "\x1b[0m"
	indent      = "  "
)

// paint lays a line out for the screen, breaking it between words to fit a width
// unless that is 0.
func paint(text chat.Text, width int, colour bool) string {
	var screen strings.Builder
	column, rest := 0, text.String()
	for _, span := range text {
		code := colours[span.Style]
		if colour && code != "" {
			screen.WriteString(code)
		}
		for _, r := range span.Text {
			rest = rest[utf8.RuneLen(r):]
			column++
			if nextWord, _, _ := strings.Cut(rest, " "); r == ' ' && width > 0 && column+utf8.RuneCountInString(nextWord) >= width {
				screen.WriteString("\n" + indent)
				column = len(indent)
			} else {
				screen.WriteRune(r)
			}
		}
		if colour && code != "" {
			screen.WriteString(resetColour)
		}
	}
	return screen.String()
}
