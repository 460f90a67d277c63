package duelo

import (
	"errors"
	"strings"
	"unicode/utf8"

	"duelbot/games"
)

// roster finds the mages that folded text names.
type roster []games.Player

var errNoName = errors.New("no mage has that name")

// cutName reads the abbreviation, name or nick that text starts with.
func (r roster) cutName(text string) (seat games.Seat, rest string, err error) {
	text = strings.TrimPrefix(text, "@")
	word, _ := games.CutWord(text)
	longest, tied := 0, false
	for i, player := range r {
		length := longestName(player, text)
		// An abbreviation always means its owner, whatever the others call themselves.
		if word != "" && word == games.Fold(player.Short) {
			return games.Seat(i), text[length:], nil
		}
		if length == longest {
			tied = true
		} else if length > longest {
			seat, longest, tied = games.Seat(i), length, false
		}
	}
	switch {
	case longest == 0:
		return 0, text, errNoName
	case tied:
		return 0, text, refuse("same_name", nil)
	}
	return seat, text[longest:], nil
}

// longestName is the length of the player's longest name that text starts with, or 0.
func longestName(player games.Player, text string) int {
	longest := 0
	for _, name := range []string{player.Short, player.Name, player.Nick} {
		name = games.Fold(name)
		if rest, found := strings.CutPrefix(text, name); found {
			if more, _ := games.CutWord(rest); more == "" {
				longest = max(longest, len(name))
			}
		}
	}
	return longest
}

// namedIn lists the mages named anywhere in a bracket of notation.
func (r roster) namedIn(text string) []games.Seat {
	var seats []games.Seat
	for {
		// Amounts come first, so that a mage called "1" is not found in every "-1".
		if text = strings.TrimLeft(text, " +-/*,0123456789"); text == "" {
			return seats
		}
		if seat, rest, err := r.cutName(text); err == nil {
			seats, text = append(seats, seat), rest
		} else if word, rest := games.CutWord(text); word != "" {
			text = rest
		} else {
			_, size := utf8.DecodeRuneInString(text)
			text = text[size:]
		}
	}
}
