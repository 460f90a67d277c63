package kings

import (
	"slices"

	"duelbot/games"
	"duelbot/games/internal/dice"
	"duelbot/games/internal/pile"
	"duelbot/games/kings/internal/cards"
)

// shift takes a card from its place to another, which in a zone must be free.
// Piles receive at the top (B4), and a hand or a discard pile is listed by age.
func (p *play) shift(c id, seat games.Seat, to cards.Pile) {
	card := p.card(c)
	from := p.Sides[card.holder].at(card.pile)
	if i := slices.Index(*from, c); onField(card.pile) {
		(*from)[i] = 0
	} else {
		*from = slices.Delete(*from, i, i+1)
	}
	card.pile, card.holder = to, seat
	switch place := p.Sides[seat].at(to); {
	case onField(to):
		(*place)[slices.Index(*place, 0)] = c
	case to == cards.Castle, to == cards.DamagePile:
		*place = slices.Insert(*place, 0, c)
	default:
		*place = append(*place, c)
	}
}

// bring shifts a card, and makes it a new one to the rules.
func (p *play) bring(c id, seat games.Seat, to cards.Pile) {
	card := p.card(c)
	if card.pile == cards.Hand {
		p.whisper(event{What: leftHand, Seat: card.holder, Text: p.address(c, card.holder).String()})
	}
	if card.pile == cards.Castle || card.pile == cards.DamagePile {
		p.Chance.Seen++
	}
	p.Moves++
	card.Stamp, card.stay = p.Moves, stay{}
	p.shift(c, seat, to)
}

// move sends a card to one of its owner's piles (K27, K38).
func (p *play) move(c id, to cards.Pile) {
	card := p.card(c)
	out, holder := onField(card.pile) && to == cards.DiscardPile, card.holder
	if to == cards.Hand && card.Support { // B11
		to = cards.Support
	}
	slot := 0
	for _, held := range p.Sides[card.Owner].Hand {
		slot = max(slot, p.card(held).Slot)
	}
	if p.bring(c, card.Owner, to); to == cards.Hand {
		card.Slot, p.remind[card.Owner] = slot+1, true
	}
	if out { // K31
		p.triggerFor(holder, c, cards.Out)
	}
}

// returnSupport is B11, once any OUT has resolved.
func (p *play) returnSupport() {
	for _, seat := range seats {
		for _, c := range pile.Keep(p.Sides[seat].Discard, func(c id) bool { return p.card(c).Support }) {
			p.move(c, cards.Support)
		}
	}
}

// enter brings a unit or a field magic to the field, and lets the enemy's counters go first (B10).
func (p *play) enter(c id, seat games.Seat) {
	p.bring(c, seat, zoneOf(p.print(c)))
	p.trigger(c, cards.In)  // K30
	if !p.print(c).SureIn { // K41
		p.then(task{Kind: taskWindow, Seat: seat, Card: p.mark(c), Moment: cards.OnEntry})
	}
}

func zoneOf(printed *cards.Card) cards.Pile {
	if printed.Kind == cards.Unit {
		return cards.UnitZone
	}
	return cards.MagicZone
}

// destroy is K52, which turns a counter face up.
func (p *play) destroy(list []id) {
	if len(list) > 0 {
		p.tell(event{What: "news.destroyed", Cards: p.reveal(list...)})
	}
	for _, c := range list {
		p.move(c, cards.DiscardPile)
	}
}

// shuffle is K48.
func (p *play) shuffle(seat games.Seat, where cards.Pile) {
	stack := *p.Sides[seat].at(where)
	dice.Shuffle(&p.Chance, stack)
	for _, c := range stack {
		p.card(c).Known = false
	}
}

// passCards moves cards one by one, unseen, between a castle and its damage pile.
func (p *play) passCards(seat games.Seat, from, to cards.Pile, n int) (moved int) {
	for _, c := range pile.Top(*p.Sides[seat].at(from), n) {
		p.shift(c, seat, to)
		moved++
	}
	return moved
}
