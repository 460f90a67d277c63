package session

import (
	"fmt"
	"slices"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// match is a stored match with its game at hand. To change one, change a clone,
// store it, and only then give it to the table.
type match struct {
	store.Match
	game  games.Game
	rules games.Rules
	// state is nil while the match is a challenge.
	state games.State
	// inputs is the length of the record.
	inputs int
	// silent counts the latest inputs that the channel heard nothing of.
	silent int
	// undo is the open request to take a turn back.
	undo *undoRequest
	// calledUntil is when the clock runs again after a call for a moderator, and zero once it does.
	calledUntil time.Time
	// spent is the time that each seat has taken in the earlier waits of this turn, or nil for none.
	spent []time.Duration
	// objected are the players who have objected to the last action.
	objected []games.Seat
	// failedObjections has a player's seat once for each of their objections that took nothing back, or has yet to.
	failedObjections []games.Seat
	// cautioned is the silent move whose player was last told that an undo goes past it.
	cautioned int
}

// newMatch gives a stored match its game and rules, and no state.
func newMatch(all map[string]games.Game, saved store.Match) (*match, error) {
	game, known := all[saved.Game]
	if !known {
		return nil, fmt.Errorf("this program has no game %q", saved.Game)
	}
	rules, err := game.Rules().With(saved.Settings)
	if err != nil {
		return nil, err
	}
	return &match{Match: saved, game: game, rules: rules}, nil
}

// called reports whether a call for a moderator has stopped the clock.
func (m *match) called() bool { return !m.calledUntil.IsZero() }

func (m *match) clone() *match {
	clone := *m
	clone.Match = m.Clone()
	return &clone
}

// started is false too where there is no match.
func (m *match) started() bool { return m != nil && m.state != nil }

func (m *match) hidden() bool {
	_, hidden := m.game.(games.Hidden)
	return hidden
}

func (m *match) decked() bool {
	_, decked := m.game.(games.Decked)
	return decked
}

// seatOf finds the seat that a user has taken.
func (m *match) seatOf(user chat.User) (games.Seat, bool) {
	i := slices.IndexFunc(m.Seats, func(s store.Seat) bool { return s.Taken && s.User.Is(user) })
	return games.Seat(i), i >= 0
}

// isPlayedBy reports whether there is a match, it has started, and a user has a seat in it.
func (m *match) isPlayedBy(user chat.User) bool {
	if !m.started() {
		return false
	}
	_, seated := m.seatOf(user)
	return seated
}

// awaits reports whether the game is waiting for a user.
func (m *match) awaits(user chat.User) bool {
	seat, seated := m.seatOf(user)
	return seated && slices.Contains(m.state.Prompt().Seats, seat)
}

// seats lists the seats that satisfy a test.
func (m *match) seats(test func(games.Seat, store.Seat) bool) []games.Seat {
	var seats []games.Seat
	for i, s := range m.Seats {
		if test(games.Seat(i), s) {
			seats = append(seats, games.Seat(i))
		}
	}
	return seats
}

func (m *match) taken() []games.Seat {
	return m.seats(func(_ games.Seat, s store.Seat) bool { return s.Taken })
}

// invited lists the seats that are kept for someone who has yet to answer.
func (m *match) invited() []games.Seat {
	return m.seats(func(_ games.Seat, s store.Seat) bool { return !s.Taken && s.User != chat.User{} })
}

// turn is the number by which players and moderators know the present wait.
func (m *match) turn() games.Number { return games.Number(m.state.Prompt().Turn) }

// kindOf words whether a match is ranked, its game unless that is the usual one here, and its terms.
func (t *table) kindOf(m *match) games.Value {
	kind := phrase("kind.friendly", nil)
	if m.Ranked {
		kind.ID = "kind.ranked"
	}
	if game, known := t.games[m.Game]; known && m.Game != t.inForce.Game {
		kind = phrase("kind.of", games.Args{"Kind": kind, "Game": game.Title().Summary})
	}
	if len(m.Terms) == 0 {
		return kind
	}
	terms := games.Joined{Separator: ", "}
	for _, term := range m.Terms {
		terms.Values = append(terms.Values, games.Text(term.Key+"="+term.Value))
	}
	return phrase("kind.terms", games.Args{"Kind": kind, "Terms": terms})
}

// versus names the players: "Ana × Bia".
func (m *match) versus() games.Value {
	return games.Joined{Separator: " × ", Values: listOf[games.FullName](m.taken())}
}

// seatValue is a way to show a seat.
type seatValue interface {
	games.Value
	games.Seat | games.FullName | games.Call
}

func listOf[V seatValue](seats []games.Seat) games.List {
	list := make(games.List, len(seats))
	for i, seat := range seats {
		list[i] = V(seat)
	}
	return list
}
