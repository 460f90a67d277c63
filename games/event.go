package games

// Event is something that happened in a match. It is stored as JSON, so a game
// may add fields to an event but never changes the meaning of one.
type Event interface {
	// Kind names the event's type in the record.
	Kind() string
}

// Secret is an event that one seat alone may learn of. Any other is public.
type Secret interface {
	Event
	Audience() Seat
}

// Refusal is why a move was not played. Its phrase's ID is its stable code.
type Refusal struct {
	Phrase
}

// Error returns the refusal's code.
func (r Refusal) Error() string { return "refused: " + r.ID }
