package gametest

import (
	"testing"

	"duelbot/games"
)

// packDecks checks a game's built-in decks and cards, if it has any, and packs the decks.
func packDecks(t *testing.T, game games.Game, english Sentences) (packed [][]byte) {
	decked, ok := game.(games.Decked)
	if !ok {
		return nil
	}
	english.Check(t, decked.DeckHelp())
	for _, name := range decked.BuiltInCards() {
		if description, err := decked.DescribeCard(name); err != nil {
			t.Errorf("describe %s: %v", name, err)
		} else {
			english.Check(t, description)
		}
	}

	dealer := game.Rules().(games.Dealer)
	for _, named := range decked.BuiltInDecks() {
		deck, err := dealer.ReadDeck(named.List)
		if err != nil || len(deck.Problems) > 0 || named.Name != games.Fold(named.Name) {
			t.Fatalf("the deck %s is illegal, or its name is not folded: %v %v", named.Name, err, deck.Problems)
		}
		english.Check(t, games.Parts(append(deck.Contents, named.Summary)...))
		if deck.Size != nil {
			english.Check(t, deck.Size)
		}
		cards, err := dealer.Pack(deck.List)
		if err != nil {
			t.Fatalf("pack %s: %v", named.Name, err)
		}
		packed = append(packed, cards)
	}
	if len(packed) < 2 {
		t.Fatalf("there are %d built-in decks, want two or more", len(packed))
	}
	return packed
}

// rotate deals decks for the nth match, so that in time every deck meets every other.
func rotate(decks [][]byte, seats, n int) (dealt [][]byte) {
	for ; len(decks) > 0 && len(dealt) < seats; n /= len(decks) {
		dealt = append(dealt, decks[n%len(decks)])
	}
	return dealt
}
