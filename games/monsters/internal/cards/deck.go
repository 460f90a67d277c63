package cards

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"duelbot/games"
	"duelbot/games/internal/cardname"
)

// maxListed bounds the cards of a list that is read at all.
const maxListed = 500

// pile is a part of a deck.
type pile int

const (
	mainPile pile = iota
	extraPile
	sidePile
)

var (
	pileWords    = [...]string{"main", "extra", "side"}
	pileHeadings = [...]string{"Main Deck:", "Extra Deck:", "Side Deck:"}
)

// slot is the copies of a card in one pile.
type slot struct {
	// card is nil where the library has none, and unknown is then what was given:
	// a name, or "#" and an id.
	card    *entry
	unknown string
	pile    pile
	count   int
}

func (s slot) name() string {
	if s.card == nil {
		return s.unknown
	}
	return s.card.name
}

func (s slot) sameCard(other slot) bool { return s.card == other.card && s.unknown == other.unknown }

// deck is a deck as it was given, legal or not.
type deck struct {
	lib   *Library
	slots []slot
}

// add reports whether there was room. Main and Extra are told by the card's type (M1).
func (d *deck) add(s slot) bool {
	if d.total()+s.count > maxListed {
		return false
	}
	if s.card != nil && s.pile != sidePile {
		if s.pile = mainPile; s.card.traits.Any(Fusion | Synchro | Xyz | Link) {
			s.pile = extraPile
		}
	}
	if i := slices.IndexFunc(d.slots, func(other slot) bool { return other.sameCard(s) && other.pile == s.pile }); i >= 0 {
		d.slots[i].count += s.count
	} else {
		d.slots = append(d.slots, s)
	}
	return true
}

// remove reports whether the copies were there. Unless they are to come from the
// Side Deck, it gives them up last.
func (d *deck) remove(s slot) bool {
	order := []pile{s.pile, mainPile, extraPile, sidePile}
	if s.pile == sidePile {
		order = order[:1]
	}
	for _, from := range order {
		for i := range d.slots {
			if held := &d.slots[i]; held.pile == from && held.sameCard(s) {
				taken := min(held.count, s.count)
				held.count, s.count = held.count-taken, s.count-taken
			}
		}
	}
	d.slots = slices.DeleteFunc(d.slots, func(s slot) bool { return s.count == 0 })
	return s.count == 0
}

func (d *deck) count(counts func(slot) bool) int {
	total := 0
	for _, s := range d.slots {
		if counts(s) {
			total += s.count
		}
	}
	return total
}

func (d *deck) total() int      { return d.count(func(slot) bool { return true }) }
func (d *deck) size(p pile) int { return d.count(func(s slot) bool { return s.pile == p }) }

// sorted returns the slots by pile, then monsters, Spells and Traps, then by name.
func (d *deck) sorted() []slot {
	order := func(s slot) (Traits, uint32) {
		if s.card == nil {
			return Trap + 1, 0
		}
		return s.card.traits & (Monster | Spell | Trap), s.card.id
	}
	return slices.SortedFunc(slices.Values(d.slots), func(a, b slot) int {
		kindA, idA := order(a)
		kindB, idB := order(b)
		return cmp.Or(cmp.Compare(a.pile, b.pile), cmp.Compare(kindA, kindB), cmp.Compare(a.name(), b.name()), cmp.Compare(idA, idB))
	})
}

// list writes the deck as a typed list. The Main Deck comes last, so that a line
// added at the end does not join the Side Deck.
func (d *deck) list() string {
	var text strings.Builder
	slots := d.sorted()
	for _, p := range []pile{sidePile, extraPile, mainPile} {
		if p == mainPile || d.size(p) > 0 {
			text.WriteString(pileHeadings[p] + "\n")
		}
		for _, s := range slots {
			if s.pile == p {
				text.WriteString(d.lib.line(s) + "\n")
			}
		}
	}
	return text.String()
}

// line writes a slot by name wherever that reads back as the same card.
func (l *Library) line(s slot) string {
	for _, form := range []string{"%d %s", "%dx %s"} {
		line := fmt.Sprintf(form, s.count, s.name())
		read, err := l.format().Read(line)
		if err == nil && len(read) == 1 && read[0].Count == s.count && l.exactly(read[0].Name) == s.card &&
			(s.card != nil || read[0].Name == s.unknown) {
			return line
		}
	}
	if s.card == nil {
		return fmt.Sprintf("%dx ?%s?", s.count, cardname.Key(s.unknown))
	}
	return fmt.Sprintf("%d #%d", s.count, s.card.id)
}

// contents shows each pile that has cards.
func (d *deck) contents() []games.Value {
	var lines [len(pileWords)][]games.Value
	for _, s := range d.sorted() {
		lines[s.pile] = append(lines[s.pile], games.Text(fmt.Sprintf("%d %s", s.count, s.name())))
	}
	var messages []games.Value
	for p, cards := range lines {
		if len(cards) > 0 {
			messages = append(messages, say("contents."+pileWords[p], games.Args{
				"Size": games.Number(d.size(pile(p))), "Cards": firstFew(cards, maxMain, " · "),
			}))
		}
	}
	return messages
}

func (d *deck) sizes() games.Value {
	return say("sizes", games.Args{
		"Main": games.Number(d.size(mainPile)), "Extra": games.Number(d.size(extraPile)), "Side": games.Number(d.size(sidePile)),
	})
}
