package kings

import (
	"duelbot/games"
	"duelbot/games/kings/internal/cards"
)

// unseen stands for a card that the computer player cannot see.
const unseen = -1

var blankCard = cards.Card{Kind: cards.Counter}

// print is what is printed on the side of a card that is up.
func (s *state) print(c id) *cards.Card {
	card := s.card(c)
	if card.Print == unseen {
		return &blankCard
	}
	printed := &s.decks[card.Owner].Cards[card.Print]
	if card.pile == cards.Throne && s.Sides[card.Owner].Evolved {
		return printed.Evolved
	}
	return printed
}

// fits goes by the back of a set counter, which shows a magic of the cost paid.
func (s *state) fits(f cards.Filter, c, source id) bool {
	switch card := s.card(c); {
	case f.Other && c == source:
		return false
	case card.Down:
		return f.Fits(&cards.Card{Kind: cards.Counter, Cost: cards.Cost{Neutral: card.Paid}})
	}
	return f.Fits(s.print(c))
}

// onSide reports whether a seat is on a side, as a card's controller sees it.
func onSide(side cards.Side, controller, seat games.Seat) bool {
	return side == "" || (side == cards.Yours) == (seat == controller)
}

// combined sums what adds up, and takes the best of the rest (B9).
func combined(a, b cards.Traits) cards.Traits {
	return cards.Traits{
		Power: a.Power + b.Power, Life: a.Life + b.Life, Armor: a.Armor + b.Armor, Resist: a.Resist + b.Resist,
		Dodge: max(a.Dodge, b.Dodge), Ward: max(a.Ward, b.Ward), Attacks: max(a.Attacks, b.Attacks), Ignore: max(a.Ignore, b.Ignore),
		Taunt: a.Taunt || b.Taunt, NoRetaliation: a.NoRetaliation || b.NoRetaliation, AnyElement: a.AnyElement || b.AnyElement,
		PhysicalBonus: a.PhysicalBonus + b.PhysicalBonus, MagicalBonus: a.MagicalBonus + b.MagicalBonus, PierceBonus: a.PierceBonus + b.PierceBonus,
	}
}

// withAuras adds the auras that reach a seat's card, or its castle.
func (s *state) withAuras(traits cards.Traits, seat games.Seat, reaches func(aura *cards.Aura, source id) bool) cards.Traits {
	for _, controller := range seats {
		for _, where := range inForce {
			for _, source := range *s.Sides[controller].at(where) {
				if source == 0 {
					continue
				}
				auras := s.print(source).Auras
				for i := range auras {
					if onSide(auras[i].Side, controller, seat) && reaches(&auras[i], source) {
						traits = combined(traits, auras[i].Traits)
					}
				}
			}
		}
	}
	return traits
}

// traits is a card's own, with its boosts and the auras on it. A card that has
// left the field still deals its OUT for the seat that had it.
func (s *state) traits(c id, seat games.Seat) cards.Traits {
	card, printed := s.card(c), s.print(c)
	traits := printed.Traits
	traits.Power, traits.Life = printed.Power, printed.Life
	for _, boost := range [...]*cards.Traits{card.Boost, card.TurnBoost} {
		if boost != nil {
			traits = combined(traits, *boost)
		}
	}
	traits = s.withAuras(traits, seat, func(aura *cards.Aura, source id) bool {
		return !aura.Castle && (!aura.To.Other || c != source) && aura.To.Fits(printed)
	})
	traits.Power, traits.Armor, traits.Resist = max(traits.Power, 0), max(traits.Armor, 0), max(traits.Resist, 0)
	return traits
}

func (s *state) unit(c id) cards.Traits { return s.traits(c, s.card(c).holder) }

func (s *state) life(c id) int { return s.unit(c).Life - s.card(c).Damage }

func (s *state) castleTraits(seat games.Seat) cards.Traits {
	return s.withAuras(cards.Traits{}, seat, func(aura *cards.Aura, _ id) bool { return aura.Castle })
}
