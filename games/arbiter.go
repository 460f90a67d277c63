package games

import "encoding/json"

// Arbiter is a [Game] whose duels can be judged from a chat log, and written as one.
type Arbiter interface {
	// Presets are the variants to try on a log, the usual one first.
	Presets() []Setting
	// Judge replays a duel from a log under some of this game's rules.
	Judge(Rules, Transcript) Verdict

	// ReadIntroduction recognises a line that presents a player before a duel.
	ReadIntroduction(text string) (Introduction, bool)
	// WriteIntroduction writes such a line for a seat.
	WriteIntroduction(Seat, Introduction) string
	// WriteMove turns a move in a match's record into what a player could have
	// typed. Whatever it says of the result comes from the events.
	WriteMove(text string, events []RecordedEvent, players []Player) string
}

// RecordedEvent is an [Event] as a match's record keeps it.
type RecordedEvent struct {
	Kind string          `json:"kind"`
	Data json.RawMessage `json:"data"`
}

// Introduction presents a player. Any part but the name may be missing.
type Introduction struct {
	Name, Short string
	Life        int
}

// Transcript is one duel's lines, picked out of a log.
type Transcript struct {
	Players []Player
	// Life is the starting life of the players who were introduced with one.
	Life map[Seat]int
	// Opening is the challenge, and Entries all that followed it.
	Opening Entry
	Entries []Entry
	Prefix  string
	// Refereed says that the bot was there, so that no illegal move was played.
	Refereed bool
}

// EntryKind is what a line of a transcript does.
type EntryKind int

const (
	// Said is a line of a seat's that may be a move.
	Said EntryKind = iota
	// Announced is a line of the bot's.
	Announced
	// Resigned takes the seat out at its own wish.
	Resigned
	// Removed takes the seat out by a moderator's ruling.
	Removed
	// Corrected sets the seat's life by a moderator's ruling.
	Corrected
	// TimedOut is the clock running out.
	TimedOut
	// Undone is the last of the players agreeing to take a turn back.
	Undone
)

// Entry is one line of a transcript.
type Entry struct {
	// Line is its number in the log.
	Line int
	Kind EntryKind
	Seat Seat
	// Text and Marked are as in [Line].
	Text   string
	Marked bool
	Edited bool
	// Life is the new total of a [Corrected] seat or, if Relative, what is added to it.
	Life     int
	Relative bool
}

// Verdict is what a transcript shows.
type Verdict struct {
	// Preset names the rules that were applied.
	Preset string
	Start  Score
	Turns  []JudgedTurn
	// Faults break the rules. Notes only deserve a moderator's attention.
	Faults, Notes []Finding
	// Outcome is nil while the duel awaits a move from Awaited.
	Outcome *Outcome
	Awaited Seat
	// Claimed is set if the players' own count ends the duel another way.
	Claimed *Outcome
	// Undoers is how many players would have to agree to take the last turn back.
	Undoers int
	// Doubt measures how badly the rules fit the log. It is 0 for a perfect fit.
	Doubt int
}

// JudgedTurn is a turn as it was played, with the true life totals after it.
type JudgedTurn struct {
	Line   int
	Seat   Seat
	Action Value
	Life   Score
	// Before and After are for an [Analyst]. A turn out of order has neither.
	Before, After State
}

// Finding is a fault or a note.
type Finding struct {
	Line int
	// Kind is one of the game's documented codes.
	Kind string
	Seat Seat
	Why  Phrase
	// Ruling is the rule that the finding rests on, if that is not the game's author's.
	Ruling string
}
