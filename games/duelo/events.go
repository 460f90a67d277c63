package duelo

import "duelbot/games"

// turnPlayed is a whole turn.
type turnPlayed struct {
	Seat  games.Seat `json:"seat"`
	Casts []cast     `json:"casts"`
	// Skipped came after a COPIA that ended the turn.
	Skipped []spell `json:"skipped,omitempty"`
	// Shields covered the turn from its start and were not cancelled (D22).
	Shields []shield `json:"shields,omitempty"`
	// ByClock says that the time ran out on commands that were held.
	ByClock    bool `json:"by_clock,omitempty"`
	WrongClaim bool `json:"wrong_claim,omitempty"`
	// Fallen died in this turn.
	Fallen []games.Seat `json:"fallen,omitempty"`
	After  board        `json:"after"`
}

// cast is what one command did. A COPIA's sums up the commands it ran.
type cast struct {
	Spell  spell   `json:"spell"`
	Copied []spell `json:"copied,omitempty"`
	// Bonus is what BOMBA added.
	Bonus int `json:"bonus,omitempty"`
	// CopiedBonus is the part of Bonus that went to each copied spell.
	CopiedBonus []int `json:"copied_bonus,omitempty"`
	// Target is set when the caster had several opponents to choose from.
	Target *games.Seat `json:"target,omitempty"`
	// Losses is damage and costs by seat, even where the mage had less life left.
	Losses    []int    `json:"losses"`
	Cancelled []shield `json:"cancelled,omitempty"`
}

type shield struct {
	Seat  games.Seat `json:"seat"`
	Turns int        `json:"turns"`
}

// turnHeld is a line that left commands to spare (D5).
type turnHeld struct {
	Seat games.Seat `json:"seat"`
	Held []spell    `json:"held"`
	Left int        `json:"left"`
}

// departure is how a mage left a duel alive.
type departure string

const (
	resigned departure = "resigned"
	timedOut departure = "timed_out"
	removed  departure = "removed"
)

type mageLeft struct {
	Seat  games.Seat `json:"seat"`
	How   departure  `json:"how"`
	After board      `json:"after"`
}

// lifeSet is a moderator's correction.
type lifeSet struct {
	Seat  games.Seat `json:"seat"`
	After board      `json:"after"`
}

func (lifeSet) Kind() string    { return "life" }
func (turnPlayed) Kind() string { return "turn" }
func (turnHeld) Kind() string   { return "held" }
func (mageLeft) Kind() string   { return "left" }
