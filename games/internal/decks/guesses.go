package decks

import (
	"slices"

	"duelbot/games"
)

// maxGuessesShown is more than the names of any legal deck.
const maxGuessesShown = 100

// Guesses are the lines of a list that were not read as written.
type Guesses []games.Guess

// Add notes the card that a text was taken for. With no card, the text was taken for the list's title.
func (g *Guesses) Add(written, card string) {
	if guess := (games.Guess{Written: written, Card: card}); !slices.Contains(*g, guess) {
		*g = append(*g, guess)
	}
}

// Notes tells a deck's owner of the guesses.
func (w Words) Notes(guesses Guesses) []games.Value {
	var notes, cards []games.Value
	for _, g := range guesses {
		args := games.Args{"Name": games.Text(g.Written), "Card": games.Text(g.Card)}
		if g.Card == "" {
			notes = append(notes, w.Say("note.title", args))
		} else {
			cards = append(cards, w.Say("note.guess", args))
		}
	}
	if len(cards) > 0 {
		notes = append(notes, w.Say("note.guesses", games.Args{"Cards": w.firstFew(cards, maxGuessesShown, "; ")}))
	}
	return notes
}
