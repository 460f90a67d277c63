package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

const (
	maxNameLength = 32
	// A name up to wholeShort letters long is its own abbreviation, and a longer
	// one is cut to cutShort.
	wholeShort = 6
	cutShort   = 3
	// fallbackName stands in for a nick that has no letter or digit.
	fallbackName = "P"
)

// displayName makes a nick fit to start a line. Leading symbols go, because they
// could make the bot's line a command to another bot.
func displayName(nick string) string {
	name := []rune(strings.TrimLeftFunc(chat.Clean(nick), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit) && r != '[' && r != '_'
	}))
	return cmp.Or(string(name[:min(len(name), maxNameLength)]), fallbackName)
}

// abbreviate takes an abbreviation from the first word of a name.
func abbreviate(name string) string {
	word, _ := games.CutWord(strings.TrimLeftFunc(name, func(r rune) bool { return !unicode.IsLetter(r) }))
	if letters := []rune(word); len(letters) > wholeShort {
		return string(letters[:cutShort])
	}
	return cmp.Or(word, fallbackName)
}

// characterOf is who a player is, with anything they did not choose taken from
// the nick. Its abbreviation is no command word, and is not among those taken.
func (h *Hub) characterOf(player store.Player, taken []store.Seat) games.Character {
	c := player.Character
	c.Name = cmp.Or(c.Name, displayName(player.Nick))
	base := cmp.Or(c.Short, abbreviate(c.Name))
	c.Short = base
	for n := 2; h.isCommand(c.Short) || slices.ContainsFunc(taken, func(s store.Seat) bool {
		return s.Taken && games.Fold(s.Short) == games.Fold(c.Short)
	}); n++ {
		c.Short = base + strconv.Itoa(n)
	}
	return c
}

func (h *Hub) isCommand(word string) bool {
	_, found := h.commands.Find(word, "")
	return found
}

// goesBy reports whether a user answers to a name that someone typed.
func goesBy(user chat.User, name string) bool {
	name = games.Fold(name)
	return name == games.Fold(chat.Clean(user.Name)) || name == games.Fold(user.Handle)
}

// rename lets a seat follow its player to a new nick or host.
func (t *table) rename(before, after chat.User) {
	if t.match == nil {
		return
	}
	i := slices.IndexFunc(t.match.Seats, func(s store.Seat) bool {
		return s.Taken && s.User.Is(before) || !s.Taken && keptFor(s, before)
	})
	if i < 0 {
		return
	}
	next := t.match.clone()
	// The id stays, so that the result goes to the player who sat down.
	next.Seats[i].User.Name, next.Seats[i].User.Mask = after.Name, after.Mask
	if _, err := t.store.Save(next.Match, nil, nil); err != nil {
		// The change is followed all the same, or the player could not move.
		t.logFailure(err)
	}
	t.match = next
}
