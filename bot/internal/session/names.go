package session

import (
	"cmp"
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

// rename lets a seat follow its player to a new nick or host.
func (t *table) rename(before, after chat.User) {
	if t.match != nil {
		t.followPlayer(func(s store.Seat) bool { return s.Taken && s.User.Is(before) || !s.Taken && keptFor(s, before) }, after)
	}
}

// followPlayer gives a user's nick and mask to the seat that passes a test, if any does.
func (t *table) followPlayer(isTheirs func(store.Seat) bool, user chat.User) {
	i := slices.IndexFunc(t.match.Seats, isTheirs)
	if i < 0 {
		return
	}
	next := t.match.clone()
	// The id and the first nick stay, so that the result goes to the player who sat down, under that name.
	seat := &next.Seats[i]
	if seat.Taken {
		seat.FirstNick = cmp.Or(seat.FirstNick, seat.User.Name)
	}
	seat.User.Name, seat.User.Mask = user.Name, user.Mask
	if err := t.save(next); err != nil {
		// The change is followed all the same, or the player could not move.
		t.logFailure(err)
		t.match = next
	}
}
