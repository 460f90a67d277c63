package cardname

import (
	"strings"
	"unicode"
)

// Clean makes a name or a text fit to show: one line with single spaces, no
// control or invisible characters, and at most limit characters, the last of
// which is "…" if any were cut.
func Clean(text string, limit int) string {
	text = strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Cf, r)) {
			return -1
		}
		return r
	}, text)), " ")
	if len(text) <= limit {
		return text
	}
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}
