package monsters

import (
	"slices"

	"duelbot/games"
	"duelbot/games/internal/dice"
	"duelbot/games/internal/pile"
	"duelbot/games/monsters/internal/cards"
)

// lift takes a card out of its place.
func (p *play) lift(c id) {
	card := p.card(c)
	if card.zone == "" {
		return
	}
	side := &p.Sides[card.holder]
	if stack := side.pile(card.zone); stack != nil {
		*stack = slices.DeleteFunc(*stack, func(held id) bool { return held == c })
		return
	}
	p.noteDefender(c)
	places := side.places(card.zone)
	places[slices.Index(places, c)] = 0
}

// put lays a lifted card in a zone, which on the field must have a free place.
func (p *play) put(c id, seat games.Seat, zone cards.Zone) {
	p.card(c).zone, p.card(c).holder = zone, seat
	if stack := p.Sides[seat].pile(zone); stack != nil {
		*stack = append(*stack, c)
		return
	}
	p.noteDefender(c)
	places := p.Sides[seat].places(zone)
	places[slices.Index(places, 0)] = c
}

// renew lifts a card, and makes it a new one to the rules.
func (p *play) renew(c id) {
	p.lift(c)
	card := p.card(c)
	switch card.zone {
	case cards.MainDeck:
		p.Dice.Seen++
	case cards.Hand:
		p.whisper(event{What: leftHand, Seat: card.holder, Text: p.address(c, card.holder).String()})
	default:
	}
	card.Stamp++
	card.stay = stay{}
	p.release(c)
}

// release leaves a monster's equips with no host, for the next sweep (M36).
func (p *play) release(monster id) {
	for _, seat := range seats {
		for _, c := range p.Sides[seat].Spells {
			if c != 0 && p.card(c).Host == monster {
				p.card(c).Host = orphaned
			} else if bound := p.card(c).Bound; bound.ID == monster && !p.still(bound) {
				p.card(c).Bound = mark{}
				p.addTrigger(c, manualEffect, true, happening{})
			}
		}
	}
}

// orphaned is the host of an equip that has lost its own.
const orphaned id = -1

// place brings a card to the field.
func (p *play) place(c id, seat games.Seat, zone cards.Zone) {
	p.renew(c)
	p.put(c, seat, zone)
	p.card(c).Arrived = p.Turn
}

// send moves a card to one of its owner's piles (S35), at the bottom of a Deck.
func (p *play) send(c id, zone cards.Zone) {
	card := p.card(c)
	from, holder, active, bound := card.zone, card.holder, p.hasEffects(c), p.still(card.Bound)
	p.renew(c)
	if card.Token != nil { // S36
		card.zone = ""
		return
	}
	if zone == cards.Hand || zone == cards.MainDeck || zone == cards.ExtraDeck {
		if card.Proper = false; p.print(c).InExtraDeck() {
			zone = cards.ExtraDeck // M28
		} else if zone == cards.ExtraDeck {
			zone = cards.MainDeck
		}
	}
	if zone == cards.Hand {
		for _, held := range p.Sides[card.Owner].Hand {
			card.Slot = max(card.Slot, p.card(held).Slot)
		}
		card.Slot++
		p.remind[card.Owner] = true
	}
	p.put(c, card.Owner, zone)
	if bound && !p.hidden(c) {
		p.addTrigger(c, manualEffect, true, happening{})
	}
	if zone == cards.Graveyard && onField(from) {
		p.raise(happening{On: cards.SentToGraveyard, Card: p.mark(c), Seat: holder, awake: active})
	}
}

// sendAll moves cards, and shuffles each Deck that one of them left or joined (S38).
func (p *play) sendAll(list []id, zone cards.Zone) {
	var mixed [2]bool
	for _, c := range slices.Clone(list) {
		card := p.card(c)
		searched := p.searched(c)
		p.send(c, zone)
		mixed[card.Owner] = mixed[card.Owner] || searched || card.zone == cards.MainDeck
	}
	for _, seat := range seats {
		if mixed[seat] {
			p.shuffle(seat)
		}
	}
}

// searched reports whether a card is being taken from a Deck by what it is, and
// not by where it lies.
func (p *play) searched(c id) bool {
	return p.card(c).zone == cards.MainDeck && !slices.Contains(p.fromTop, c)
}

func (p *play) shuffle(seat games.Seat) {
	deck := p.Sides[seat].Deck
	dice.Shuffle(&p.Dice, deck)
	for _, c := range deck {
		p.card(c).Known = false
	}
}

// top lists up to n cards from the top of a Deck.
func (d *duel) top(seat games.Seat, n int) []id { return pile.Top(d.Sides[seat].Deck, n) }

func (p *play) draw(seat games.Seat, n int) {
	drawn := p.top(seat, n)
	if len(drawn) < n {
		p.Sides[seat].Lost = deckedOut // S8
	}
	for _, c := range drawn {
		p.send(c, cards.Hand)
	}
	if len(drawn) > 0 {
		p.whisper(event{What: "drew", Seat: seat, Cards: p.reveal(drawn...)})
	}
}

func (p *play) destroy(list []id, byBattle bool) {
	if len(list) == 0 {
		return
	}
	p.tell(event{What: "news.destroyed", Cards: p.reveal(list...)})
	for _, c := range list {
		h := happening{On: cards.Destroyed, Seat: p.card(c).holder, Foe: p.Battle.foeOf(c), awake: p.hasEffects(c)}
		p.sendAll([]id{c}, cards.Graveyard)
		h.Card = p.mark(c)
		if p.raise(h); byBattle {
			h.On = cards.DestroyedByBattle
			p.raise(h)
		}
	}
}

// sweep takes away what depended on a card that has gone.
func (p *play) sweep() {
	if p.Battle.pending() && !p.attackGoesOn() {
		p.Battle.Over = true
	}
	var loose []id
	for _, seat := range seats {
		for _, c := range p.Sides[seat].Spells {
			if c != 0 && p.card(c).Host == orphaned {
				loose = append(loose, c)
			}
		}
	}
	p.destroy(loose, false)
	for _, seat := range seats {
		for _, c := range p.Sides[seat].Monsters {
			if c != 0 && len(p.card(c).Changes) > 0 {
				p.dropChanges(c, func(ch change) bool { return !p.inForce(ch) })
			}
		}
	}
}

func (p *play) dropChanges(c id, over func(change) bool) {
	if card := p.card(c); slices.ContainsFunc(card.Changes, over) {
		card.Changes = slices.DeleteFunc(slices.Clone(card.Changes), over)
	}
}

// addChange folds a change into one that lasts as long, so that the list stays short.
func (p *play) addChange(c id, ch change) {
	changes := slices.Clone(p.card(c).Changes)
	i := slices.IndexFunc(changes, func(old change) bool {
		return old.Ability == ch.Ability && old.ThisTurn == ch.ThisTurn && old.Source == ch.Source
	})
	if i < 0 {
		changes = append(changes, ch)
	} else {
		changes[i].ATK, changes[i].DEF, changes[i].Level = changes[i].ATK+ch.ATK, changes[i].DEF+ch.DEF, changes[i].Level+ch.Level
	}
	p.card(c).Changes = changes
}

// turnDown Sets a face-up card, which renews its effects (M14) and sheds its equips (M36).
func (p *play) turnDown(c id) {
	card := p.card(c)
	monster := card.zone == cards.MonsterZone
	card.stay = stay{Down: true, Defense: monster, Arrived: card.Arrived, Turned: card.Turned, Attacks: card.Attacks, Borrowed: card.Borrowed}
	if !monster {
		card.Arrived = p.Turn
	}
	p.release(c)
}

// turnUp shows a Set monster. The caller raises its Flip, which in a battle comes later (S19).
func (p *play) turnUp(c id) {
	p.revocable = false
	p.card(c).Down, p.card(c).Homing = false, p.Turn
	p.notePlayed(c)
}

// changeControl sends monsters to the other side, which must have room once they have all left.
func (p *play) changeControl(thisTurn bool, list ...id) {
	before := p.show(list...)
	for _, c := range list {
		p.lift(c)
	}
	for i, c := range list {
		card := p.card(c)
		to := other(card.holder)
		p.put(c, to, cards.MonsterZone)
		// A monster that is borrowed back is simply home again.
		card.Borrowed = thisTurn && !card.Borrowed
		p.remind[to] = p.remind[to] || card.Down
		p.tell(event{What: "does.control", Seat: to, Cards: before[i : i+1], Text: p.address(c, to).String(), ThisTurn: card.Borrowed})
	}
}

func (p *play) changeLife(seat games.Seat, by int) {
	side := &p.Sides[seat]
	side.Life = min(max(side.Life+by, 0), maxAmount)
	if side.Life == 0 {
		side.Lost = outOfLife // S7
	}
	if by < 0 {
		p.tell(event{What: "does.lose", Seat: seat, Amount: -by})
	} else if by > 0 {
		p.tell(event{What: "does.gain", Seat: seat, Amount: by})
	}
}

// newToken makes a token that lies nowhere yet.
func (p *play) newToken(token *cards.Card, owner games.Seat) id {
	i := slices.IndexFunc(p.Cards, func(c card) bool { return c.Token != nil && c.zone == "" })
	if i < 0 {
		i, p.Cards = len(p.Cards), append(p.Cards, card{})
	}
	p.Cards[i] = card{Token: token, Owner: owner, Stamp: p.Cards[i].Stamp + 1}
	return id(i)
}

// notePlayed reports whether this is the card's first outing in the match.
func (p *play) notePlayed(c id) bool {
	card := p.card(c)
	played := &p.Players[card.Owner].Played
	if card.Token != nil || slices.Contains(*played, card.Print) {
		return false
	}
	*played = append(slices.Clip(*played), card.Print)
	return true
}
