package chatlog

import (
	"strings"
	"unicode/utf8"
)

const (
	colourCode    = '\x03'
	hexColourCode = '\x04'
	escapeCode    = '\x1b'
	// joiner holds emoji together, so it is taken out of names only.
	joiner = "\u200d"
)

// stripCodes removes colours, styles and invisible characters from a line, and
// makes special spaces and bars plain. Tabs stay, as formats use them.
func stripCodes(line string) string {
	var kept strings.Builder
	from := 0
	for at := 0; at < len(line); {
		// The other bytes above the controls start no character that is removed.
		if char := line[at]; char >= ' ' && char != 0xC2 && char != 0xE2 && char != 0xEF {
			at++
			continue
		}
		size, replacement := codeAt(line[at:])
		if size == 0 {
			at++
			continue
		}
		if from == 0 {
			kept.Grow(len(line))
		}
		kept.WriteString(line[from:at])
		kept.WriteString(replacement)
		at += size
		from = at
	}
	if from == 0 {
		return line
	}
	kept.WriteString(line[from:])
	return kept.String()
}

// codeAt measures the code that text starts with, if any.
func codeAt(text string) (size int, replacement string) {
	switch char, size := utf8.DecodeRuneInString(text); {
	case char == '\t':
		return 0, ""
	case char == colourCode:
		return 1 + colourSize(text[1:], "0123456789", 1, 2), ""
	case char == hexColourCode:
		return 1 + colourSize(text[1:], "0123456789abcdefABCDEF", 6, 6), ""
	case char == escapeCode:
		return 1 + ansiSize(text[1:]), ""
	case char == '\u00a0', char == '\u202f', char == '\u2009':
		return size, " "
	case char == '│':
		return size, "|"
	case char < ' ', isInvisible(char):
		return size, ""
	default:
		return 0, ""
	}
}

func isInvisible(char rune) bool {
	switch char {
	case '\u00ad', '\u200b', '\u200c', '\u200e', '\u200f', '\ufeff':
		return true
	default:
		return '\u202a' <= char && char <= '\u202e' || '\u2060' <= char && char <= '\u2069'
	}
}

// colourSize measures a foreground colour and, after a comma, a background.
func colourSize(text, digits string, least, most int) int {
	number := func(text string) int {
		size := 0
		for size < min(most, len(text)) && strings.IndexByte(digits, text[size]) >= 0 {
			size++
		}
		if size < least {
			return 0
		}
		return size
	}
	size := number(text)
	if rest, found := strings.CutPrefix(text[size:], ","); found && size > 0 {
		if background := number(rest); background > 0 {
			size += 1 + background
		}
	}
	return size
}

// ansiSize measures what follows the escape in a sequence such as ESC [1;31m.
func ansiSize(text string) int {
	if !strings.HasPrefix(text, "[") {
		return 0
	}
	for at := 1; at < len(text); at++ {
		switch char := text[at]; {
		case '@' <= char && char <= '~':
			return at + 1
		case char < '0' || char > '?':
			return 0
		}
	}
	return 0
}
