package store

import (
	"slices"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/games"
)

// Match is a challenge and, once it starts, the duel that comes of it.
type Match struct {
	// ID is 0 until the match is saved.
	ID       int64
	Channel  chat.Channel
	Game     string
	Settings []games.Setting
	// Terms are the settings that the challenge asked for, which a rematch keeps.
	Terms []games.Setting
	Seed  [32]byte
	Seats []Seat
	// Decks is [games.Setup.Decks]. It is stored with the start, and loaded only for a [Live] match.
	Decks [][]byte
	// Opener is the seat of the player who made the challenge.
	Opener games.Seat
	// Friendly is the opener's wish. Ranked is what holds, and can only be lost.
	Friendly, Ranked bool
	// The clocks are fixed with the rules, so that an admin who plays cannot change them.
	TurnClock, ResponseClock time.Duration
	// Paused and Annulled are moderators' doing.
	Paused, Annulled bool
	// Requests are stored with the match, and loaded by [Store.OpenRequests].
	Requests Requests

	OpenedAt time.Time
	// StartedAt and EndedAt are zero until then.
	StartedAt, EndedAt time.Time
	Ending             games.Ending
	// Winner has a meaning only when the ending is [games.Won].
	Winner games.Seat
}

// The endings of a challenge that never became a duel.
const (
	Declined  games.Ending = "declined"
	Withdrawn games.Ending = "withdrawn"
	Expired   games.Ending = "expired"
	// Lapsed is the ending of a challenge whose author left the channel.
	Lapsed games.Ending = "lapsed"
)

// Clone returns a copy whose seats can be changed.
func (m Match) Clone() Match {
	m.Seats = slices.Clone(m.Seats)
	return m
}

// Counts reports whether the match has ended in a way that the ranking notes.
func (m Match) Counts() bool {
	return m.Ranked && (m.Ending == games.Won || m.Ending == games.Drawn)
}

// League is the ranking of one game in one society.
type League struct {
	Society, Game string
}

// League returns the ranking that the match belongs to.
func (m Match) League() League { return League{Society: m.Channel.Society, Game: m.Game} }

// Setup is what the game needs to start the match.
func (m Match) Setup() games.Setup {
	setup := games.Setup{Seats: len(m.Seats), Seed: m.Seed, Decks: m.Decks, Points: map[games.Seat]int{}}
	for i, seat := range m.Seats {
		if m.Ranked && seat.Taken {
			setup.Points[games.Seat(i)] = seat.Points
		}
	}
	return setup
}

// Includes reports whether a user has a seat, also under another connection with the same id.
func (m Match) Includes(user chat.User) bool {
	return slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.Taken && !s.Computer() && (s.User.Is(user) || s.User.ID == user.ID) })
}

// Players is indexed by seat.
func (m Match) Players() []games.Player {
	players := make([]games.Player, len(m.Seats))
	for i, s := range m.Seats {
		players[i] = games.Player{Short: s.Short, Name: s.Name, Nick: chat.Clean(s.User.Name)}
	}
	return players
}

// Seat is a place in a match. Until it is Taken it is free for anyone if User is
// zero, and otherwise kept for that user, of whom only the name may be known.
type Seat struct {
	User  chat.User
	Taken bool
	// FirstNick is the nick that the player sat down with, if they have changed it since. The ranking keeps that one.
	FirstNick string
	// Name and Short are what the player is called in this match.
	Name, Short string
	// Points are the player's permanent points when a ranked match began.
	Points int
	Deck   SeatDeck
	// Level is set for a seat that the computer has taken, whose User is zero.
	Level games.Level
}

// Computer reports whether the computer plays the seat.
func (s Seat) Computer() bool { return s.Level != "" }

// SeatDeck is the deck of a seat. It is zero for one that will be dealt a built-in deck.
type SeatDeck struct {
	Name string `json:"name"`
	// Own decks are the player's, and not the game's.
	Own bool `json:"own,omitempty"`
	// Picked says that the deck was named for this duel, and so for its rematch.
	Picked bool `json:"picked,omitempty"`
	// List is kept until the start, when [Match.Decks] takes its place.
	List string `json:"list,omitempty"`
}

// InputKind is what moved a match on. Its values are stored.
type InputKind string

// The kinds of input.
const (
	Start   InputKind = "start"
	Move    InputKind = "move"
	Resign  InputKind = "resign"
	Timeout InputKind = "timeout"
	Undo    InputKind = "undo"
	// Ruled is a change that a [Ruling] made.
	Ruled InputKind = "ruling"
)

// NoSeat is the seat of an input that no player gave.
const NoSeat games.Seat = -1

// Input is one step in a match's record.
type Input struct {
	// Seq counts from 0, which is the start.
	Seq  int
	At   time.Time
	Kind InputKind
	// Actor is the id of whoever gave the input, and is empty for the clock.
	Actor string
	Seat  games.Seat
	Text  string
	// Prompt, Turn, Brief and Interim are those of the [games.Prompt] after the input.
	Prompt, Turn   int
	Brief, Interim bool
	// BackTo is the input whose state an [Undo] restored.
	BackTo int
	// Events is a JSON array of the events that the input gave.
	Events []byte
	// Snapshot is the state after the input. It is dropped when the match ends.
	Snapshot []byte
}

// Standing returns the inputs that no undo has taken back, without the undos. An
// input that an undo went back to has the undo's state, which may be shuffled anew.
func Standing(inputs []Input) []Input {
	var standing []Input
	for _, in := range inputs {
		if in.Kind != Undo {
			standing = append(standing, in)
			continue
		}
		for len(standing) > 0 && standing[len(standing)-1].Seq > in.BackTo {
			standing = standing[:len(standing)-1]
		}
		if len(standing) > 0 && in.Snapshot != nil {
			standing[len(standing)-1].Prompt, standing[len(standing)-1].Snapshot = in.Prompt, in.Snapshot
		}
	}
	return standing
}
