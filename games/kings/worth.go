package kings

import (
	"duelbot/games"
	"duelbot/games/kings/internal/cards"
)

// What the computer takes things to be worth, in points of power or life.
const (
	victory    = 10_000.0
	cardInHand = 2.6
	// eagerness makes an even trade look good, since it opens the way to the castle.
	eagerness = 1.12
	// energyRate is what a point of energy will buy, if there is a card to spend it on.
	energyRate = 0.9
)

// advantage is how well a duel stands for a seat.
func (s *state) advantage(seat games.Seat) float64 {
	switch {
	case s.Result == nil:
		return s.holdings(seat) - eagerness*s.holdings(other(seat))
	case s.Result.Winner == nil:
		return 0
	case *s.Result.Winner == seat:
		return victory
	}
	return -victory
}

func (s *state) holdings(seat games.Seat) float64 {
	side := &s.Sides[seat]
	// The last cards of a castle count double.
	total := 0.8*float64(s.strength(seat)+min(len(side.Castle), 8)) + cardInHand*float64(len(side.Hand)) + 0.3*float64(len(side.Damage))
	if len(side.Dice) > 1 {
		total += 3 * float64(len(side.Dice)-1) * float64(max(1, s.rules.secondDieTurn-side.Turns-1))
	}
	for _, c := range s.held(seat, field...) {
		total += s.worth(c)
	}
	return total
}

func (s *state) worth(c id) float64 {
	card, printed := s.card(c), s.print(c)
	switch {
	case card.Down:
		return 1 + float64(s.rules.yardstick(card.Paid))
	case card.pile != cards.UnitZone:
		return 1 + float64(s.rules.yardstick(printed.Cost.Total()))
	}
	t := s.unit(c)
	power := float64(t.Power + max(t.PhysicalBonus, t.MagicalBonus))
	if card.TurnBoost != nil && !s.mayYetAttack(c) {
		power -= float64(card.TurnBoost.Power)
	}
	total := 1.5 + 1.1*power*(1+0.5*float64(max(t.Attacks, 1)-1)) + 0.8*float64(t.Life-card.Damage) +
		float64(t.Armor+t.Resist) + 0.5*float64(t.Dodge+t.Ward) + 0.4*float64(t.Ignore) + 2*float64(len(printed.Auras))
	if t.NoRetaliation {
		total += 0.5 * power
	}
	for _, a := range printed.Abilities {
		if a.When != cards.In && a.When != cards.Revive && !a.Cost.SelfTake {
			total += 1.5
		}
	}
	return total
}

func (s *state) mayYetAttack(c id) bool {
	return s.card(c).holder == s.Active && s.card(c).Attacks == 0 && (s.Turn > 1 || s.rules.firstBattle)
}

// promise is what the energy that is left could still buy this turn.
func (s *state) promise(seat games.Seat) float64 {
	if s.InBattle || s.Result != nil {
		return 0
	}
	// Bit n of sums says that some of the cards cost n together.
	energy, sums := s.Sides[seat].Energy, uint64(1)
	for _, c := range s.held(seat, cards.Hand, cards.Support) {
		d := deed{c, ownText}
		if s.print(c).Cost.Total() > energy.total() || s.bar(seat, d) != "" || !s.fitsIn(seat, d, nil) {
			continue
		}
		if _, affordable := energy.payingWithout(bill{costs: s.costs(d, false)}, 0); affordable {
			sums |= sums << s.print(c).Cost.Total()
		}
	}
	most := min(energy.total(), 63)
	for sums&(1<<most) == 0 {
		most--
	}
	return energyRate * float64(most)
}
