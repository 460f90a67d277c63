package cards

import (
	"cmp"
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

// Find returns the card with a name in either form, a unique part of one, or its words
// in any order. An evolved side's name gives its king. The error is a [games.Refusal].
func (l *Library) Find(name string) (*Card, error) {
	name = cardname.Clean(name, 2*maxName)
	found := l.search(name)
	if len(found) == 0 {
		found = onePerCard(cardname.WithWords(name, l.names, listingKey))
	}
	switch {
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
	if c := l.exactly(typed); c != nil {
		return []listing{{written: c.Name.Text, card: c}}
	}
	return onePerCard(cardname.Identify(typed, l.names, listingKey, shorterName))
}

func shorterName(a, b listing) int { return cmp.Compare(len(a.key), len(b.key)) }

func onePerCard(found []listing) []listing {
	seen := map[*Card]bool{}
	return slices.DeleteFunc(found, func(l listing) bool {
		again := seen[l.card]
		seen[l.card] = true
		return again
	})
}

// exactly returns the card with a whole name, whatever its spaces and punctuation, or nil.
func (l *Library) exactly(typed string) *Card {
	key := cardname.Key(typed)
	if c := l.byKey[key]; c != nil {
		return c
	}
	if i, found := slices.BinarySearchFunc(l.byLetters, key, func(n listing, key string) int { return cardname.CompareLetters(n.key, key) }); found {
		return l.byLetters[i].card
	}
	return nil
}

func writtenNames(found []listing) []games.Value {
	names := make([]games.Value, len(found))
	for i, l := range found {
		names[i] = games.Text(l.written)
	}
	return names
}

func ambiguous(typed string, found []listing) games.Phrase {
	return words.Ambiguous(typed, writtenNames(found))
}

func (l *Library) unknown(typed string) games.Phrase {
	return words.Unknown(typed, writtenNames(onePerCard(cardname.Suggest(typed, l.names, listingKey, shorterName))))
}
