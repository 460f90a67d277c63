package cards

import (
	"cmp"
	"strings"
)

// likelier orders the cards that a text could mean: playable cards first, then
// the better known, then those with shorter names.
func (l *Library) likelier(a, b *entry) int {
	fame := l.fame()
	// Ranks below 2 are a set's cards and ordinary official ones, which are equally likely.
	return cmp.Or(cmp.Compare(max(a.rank(), 1), max(b.rank(), 1)), cmp.Compare(fame[b.name], fame[a.name]), cmp.Compare(len(a.key), len(b.key)))
}

// artworkPoints is high because few cards are ever printed with a second picture.
const artworkPoints = 3

// countFame gives a name points for each extra artwork, and one for each time that another card's
// text quotes it. Card files have no dates and ids are in no order, but well-known cards collect both.
func (l *Library) countFame() map[string]int {
	fame := map[string]int{}
	for artwork := range l.artworks {
		if e := l.byID(artwork); e != nil {
			fame[e.name] += artworkPoints
		}
	}
	for _, e := range l.entries {
		for i, piece := range strings.Split(e.text, `"`) {
			if quoted := i%2 == 1; quoted && piece != e.name {
				fame[piece]++
			}
		}
	}
	return fame
}
