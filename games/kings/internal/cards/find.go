package cards

import (
	"slices"

	"duelbot/games"
	"duelbot/games/internal/cardname"
)

// listing is one form of a card's name.
type listing struct {
	key, written string
	card         *Card
}

func listingKey(l listing) string { return l.key }

func (n Name) forms() []string {
	if n.Japanese == "" {
		return []string{n.Text}
	}
	return []string{n.Text, n.Japanese}
}

// Find returns the card with a name in either form, or a unique part of one. An
// evolved side's name gives its king. The error is a [games.Refusal].
func (l *Library) Find(name string) (*Card, error) {
	name = cardname.Clean(name, 2*maxName)
	switch found := l.search(name); {
	case len(found) == 1:
		return found[0].card, nil
	case len(found) > 1:
		return nil, games.Refusal{Phrase: ambiguous(name, found)}
	case name == "":
		return nil, games.Refusal{Phrase: say("no_name", nil)}
	}
	return nil, games.Refusal{Phrase: l.unknown(name)}
}

// search returns a listing for each card that something typed may mean.
func (l *Library) search(typed string) []listing {
	return slices.CompactFunc(cardname.Best(typed, l.names, listingKey), func(a, b listing) bool { return a.card == b.card })
}

func (l *Library) exactly(typed string) *Card { return l.byKey[cardname.Key(typed)] }

func ambiguous(typed string, found []listing) games.Phrase {
	names := make([]games.Value, len(found))
	for i, l := range found {
		names[i] = games.Text(l.written)
	}
	return words.Ambiguous(typed, names)
}

func (l *Library) unknown(typed string) games.Phrase {
	nearest, _ := cardname.Nearest(typed, l.names, listingKey)
	return words.Unknown(typed, nearest.written)
}
