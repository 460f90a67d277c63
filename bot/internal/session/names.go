package session

import (
	"slices"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/names"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// characterOf is who a player is at a table where some seats are taken.
func (h *Hub) characterOf(game games.Game, player store.Player, seats []store.Seat) games.Character {
	c := names.Complete(player.Character, player.Nick, func(short string) bool {
		return h.commands.Reserves(short, game.Name()) || slices.ContainsFunc(seats, func(s store.Seat) bool {
			return s.Taken && games.Fold(s.Short) == games.Fold(short)
		})
	})
	// Nobody passes for the computer, whose name is too long to be an abbreviation.
	if command.IsComputerName(c.Name) {
		c.Name = c.Short
	}
	return c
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
	if _, err := t.store.Save(store.Change{Match: next.Match}); err != nil {
		// The change is followed all the same, or the player could not move.
		t.logFailure(err)
	}
	t.match = next
}
