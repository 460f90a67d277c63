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

// Spotter is an [Arbiter] that can pick its moves out of free talk. Without one, a
// duel needs a challenge, and a move has to start with its command.
type Spotter interface {
	// Spot says what a line may be, knowing nothing of who plays or whose turn it is.
	Spot(text string) Clue
}

// Clue is what one line suggests. Only judging the whole duel settles what it was.
type Clue struct {
	// Command says that it names a command, even a misspelt one.
	Command bool
	// Doubtful says that it only seems to talk about the command: to ask, deny or comment.
	Doubtful bool
	// Clear says that the command comes with life totals that talk would not have.
	Clear bool
	// Totals are the numbers that look like everyone's life, in the order written.
	Totals []int
	// LeastLoss and MostLoss are what its commands usually take from the player who loses most.
	LeastLoss, MostLoss int
	// Other says that it has something else that a judge reads, such as one life total or giving up.
	Other bool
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
	// Unopened says that there was no challenge. Opening then has only the line of the first move.
	Unopened bool
	// Trial says that only [Verdict.Evidence] is wanted, so that a quicker search will do.
	Trial bool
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
	// Line is its number in the log, counting lines of chat and not of the file.
	Line int
	Kind EntryKind
	Seat Seat
	// Text and Marked are as in [Line].
	Text   string
	Marked bool
	Edited bool
	// Garbled says that some of its bytes were not text. U+FFFD stands for them.
	Garbled bool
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
	// AnyPreset says that no line depends on the preset, so that no other need be tried.
	AnyPreset bool
	// Evidence is how surely the lines are a duel and not talk.
	Evidence Evidence
	// FirstGarbled is the first garbled line that is or may be a move, or 0.
	FirstGarbled int
}

// Evidence is how well lines pass for a duel.
type Evidence int

const (
	// NoEvidence is what talk gives.
	NoEvidence Evidence = iota
	// SomeEvidence shows that a challenge was taken up. Without one, it is worth a closer look.
	SomeEvidence
	// StrongEvidence shows a duel even without a challenge.
	StrongEvidence
)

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
	// Quote is the line's text, in a note on a line that was guessed at or passed over.
	Quote string
}

// These kinds of note mean the same in every game, and a short report lists them together.
const (
	// Guessed is a line that was read as a move although it was misspelt, corrected or in doubt.
	Guessed = "guessed"
	// WithTalk is a move with talk around it.
	WithTalk = "with_talk"
	// PassedOver is a line that may have been a move, and was taken for talk.
	PassedOver = "passed_over"
)
