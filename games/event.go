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

// Separate parts the public events from each seat's secrets.
func Separate(events []Event, seats int) (public []Event, secrets [][]Event) {
	secrets = make([][]Event, seats)
	for _, event := range events {
		if secret, ok := event.(Secret); ok {
			secrets[secret.Audience()] = append(secrets[secret.Audience()], event)
		} else {
			public = append(public, event)
		}
	}
	return public, secrets
}

// Refusal is why a move was not played. Its phrase's ID is its stable code.
type Refusal struct {
	Phrase
	// Secret says that only the player may learn of the refusal, since it depends
	// on what the others cannot see.
	Secret bool
}

// Error returns the refusal's code.
func (r Refusal) Error() string { return "refused: " + r.ID }
