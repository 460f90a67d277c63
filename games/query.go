package games

// Query is a [Move] that only asks something. It is answered in place of being
// applied, at any time, and stays out of the record.
type Query interface {
	Move
	// Answer's seat may be [Spectator]. Its error is a [Refusal].
	Answer(State, Seat) (Answer, error)
}

// Answer is the reply to a [Query].
type Answer struct {
	// Lines are a message each.
	Lines []Value
	// Secret says that only the one who asked may see it.
	Secret bool
	// Panels, if any, say what Lines say, for platforms that can lay them out.
	Panels []Panel
}

// Panel is a titled block of lines, such as one player's side of the board.
type Panel struct {
	Title Value
	Lines []Value
}
