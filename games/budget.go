package games

// The limits on what one input may do. An input is a call of Start, Apply, Timeout,
// Resign, Remove or SetLife.
const (
	// MaxSteps is how many steps the rules may take without a decision by a player.
	// A game whose cards can set each other off counts its steps, and has a ruling
	// that stops the loop when they pass this number.
	MaxSteps = 1000
	// MaxEvents is the most events that one input may give. A game that stops a loop
	// says so in one event, and leaves out the repeats.
	MaxEvents = 200
)
