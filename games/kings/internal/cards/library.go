package cards

import (
	_ "embed"
	"maps"
	"slices"
	"sync"

	"duelbot/games"
	"duelbot/games/internal/cardname"
)

// Library is the cards and named decks that a bot plays with. It never changes,
// and callers must not change the cards that it returns.
type Library struct {
	// cards are in the order of their sets.
	cards []*Card
	// names and byKey have every form of every name, and lead from an evolved side to its king.
	names []listing
	byKey map[string]*Card
	// byLetters is names in the order of [cardname.CompareLetters].
	byLetters []listing
	// parts are the pairs under "names", by either form.
	parts map[string]Name
	decks []games.NamedDeck
}

//go:embed builtin.yaml
var builtInSet []byte

var builtIn = sync.OnceValue(func() *Library {
	library, err := new(Library).With([]games.File{{Name: "builtin.yaml", Data: builtInSet}})
	if err != nil {
		panic(err) // the set is a part of the program, and every test loads it
	}
	return library
})

// BuiltIn returns the cards and decks that come with the game.
func BuiltIn() *Library { return builtIn() }

// Names names the cards, without the kings' evolved sides.
func (l *Library) Names() []string {
	var names []string
	for _, c := range l.cards {
		names = append(names, c.Name.Text)
	}
	return names
}

// Decks returns the named decks, the built-in ones first.
func (l *Library) Decks() []games.NamedDeck { return slices.Clone(l.decks) }

// With returns the library with the cards and decks of some sets, which may refer
// to each other in any order. An error names the file, the line and the cause.
func (l *Library) With(files []games.File) (*Library, error) {
	next := &Library{
		cards: slices.Clone(l.cards), names: slices.Clone(l.names), decks: slices.Clone(l.decks),
		byKey: map[string]*Card{}, parts: map[string]Name{},
	}
	maps.Copy(next.byKey, l.byKey)
	maps.Copy(next.parts, l.parts)

	sets := make([]node, len(files))
	for i, file := range files {
		var err error
		if sets[i], err = parseSet(file); err != nil {
			return nil, err
		}
	}
	if err := next.addSets(sets); err != nil {
		return nil, err
	}
	next.byLetters = slices.SortedStableFunc(slices.Values(next.names), func(a, b listing) int { return cardname.CompareLetters(a.key, b.key) })
	return next, nil
}
