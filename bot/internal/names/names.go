// Package names gives players who chose none a name and an abbreviation from their nick.
package names

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"duelbot/bot/internal/chat"
	"duelbot/games"
)

const (
	// MaxLength is where a nick is cut.
	MaxLength = 32
	// A word of up to wholeShort letters is its own abbreviation, and a longer one
	// is cut to cutShort.
	wholeShort = 6
	cutShort   = 3
	// fallback stands in for a nick that has no letter or digit.
	fallback = "P"
)

// Display makes a nick fit to start a line. Leading symbols go, because they could
// make the bot's line a command to another bot.
func Display(nick string) string {
	name := []rune(strings.TrimLeftFunc(chat.Clean(nick), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit) && r != '[' && r != '_'
	}))
	return cmp.Or(string(name[:min(len(name), MaxLength)]), fallback)
}

// Complete fills in what a character lacks. An abbreviation that is taken gets a number.
func Complete(c games.Character, nick string, taken func(short string) bool) games.Character {
	c.Name = cmp.Or(c.Name, Display(nick))
	base := cmp.Or(c.Short, abbreviate(c.Name))
	c.Short = base
	for n := 2; taken(c.Short); n++ {
		c.Short = base + strconv.Itoa(n)
	}
	return c
}

// abbreviate shortens the first word of a name, keeping the number that tells
// player1 from player2.
func abbreviate(name string) string {
	word, _ := games.CutWord(strings.TrimLeftFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }))
	if len([]rune(word)) <= wholeShort {
		return cmp.Or(word, fallback)
	}
	stem := strings.TrimRight(word, "0123456789")
	number, letters := word[len(stem):], []rune(stem)
	return string(letters[:min(len(letters), cutShort)]) + number[max(0, len(number)-2):]
}
