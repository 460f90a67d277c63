package chat

import (
	"strings"
	"unicode"
)

// zeroWidthJoiner is invisible too, but emoji and some scripts need it.
const zeroWidthJoiner = '\u200d'

// Clean makes text one line with single spaces, free of control codes, direction
// overrides and other invisible characters.
func Clean(text string) string {
	if isPlain(text) {
		return text
	}
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), r > unicode.MaxASCII && r != zeroWidthJoiner && unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, text)), " ")
}

// isPlain reports whether text is Latin and already clean, as nearly all of it is.
func isPlain(text string) bool {
	last := ' '
	for _, r := range text {
		if visible := r > ' ' && r <= '~' || r >= '®' && r <= 'ɏ'; !visible && (r != ' ' || last == ' ') {
			return false
		}
		last = r
	}
	return last != ' '
}
