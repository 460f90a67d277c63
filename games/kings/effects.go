package kings

import (
	"duelbot/games"
	"duelbot/games/internal/pile"
	"duelbot/games/kings/internal/cards"
)

// effect is the one that a task has got to, or nil after its last.
func (s *state) effect(t *task) *cards.Effect {
	if do := s.ability(deed{t.Card.ID, t.Text}).Do; t.Step < len(do) {
		return &do[t.Step]
	}
	return nil
}

// resolveEffect takes one step of a card's text. Short of cards, an effect does what it can (B13).
func (p *play) resolveEffect(t task) {
	e := p.effect(&t)
	if e == nil {
		return
	}
	if p.then(t); asksChoice(e) {
		p.offerChoice(e)
		return
	}
	p.top().Step++
	switch e.Verb {
	case cards.Draw:
		p.tell(event{What: "does.draw", Seat: t.Seat, Amount: e.Amount})
		p.draw(t.Seat, e.Amount)
	case cards.Raid: // K28
		p.discard(other(t.Seat), pile.AtRandom(&p.Chance, p.Sides[other(t.Seat)].Hand, e.Amount)...)
	case cards.Gain:
		p.me().Energy, p.spent = p.me().Energy.gaining(e.Elements, e.Amount), true
		p.tell(event{What: "does.gain", Seat: t.Seat, Amount: e.Amount, Elements: e.Elements})
	case cards.AddDie:
		p.addDie(t.Seat)
	case cards.NegatePlay, cards.NegateAbility:
		p.Negated = true
	default:
		p.affect(&t, e, p.subjects(&t, e)...)
	}
}

// subjects lists what an effect that asks nothing acts on.
func (s *state) subjects(t *task, e *cards.Effect) []id {
	that := t.That
	switch e.Target.Scope {
	case cards.Self:
		that = t.Card
	case cards.That:
	default:
		return s.reach(t.Seat, t.Card.ID, e)
	}
	if !s.still(that) || !onField(s.card(that.ID).pile) || s.card(that.ID).pile != cards.UnitZone && actsOnUnits(e) {
		return nil
	}
	return []id{that.ID}
}

func actsOnUnits(e *cards.Effect) bool {
	return e.Verb == cards.Deal || e.Verb == cards.Heal || e.Verb == cards.Boost
}

// affect carries an effect out on cards of the field, castles or walls.
func (p *play) affect(t *task, e *cards.Effect, subjects ...id) {
	if e.Verb == cards.Destroy {
		p.destroy(subjects)
		return
	}
	dealer := p.traits(t.Card.ID, t.Seat)
	for _, c := range subjects {
		switch e.Verb {
		case cards.Deal:
			p.hit(dealer, e.Damage, e.Amount, c)
		case cards.Heal:
			p.heal(c, e.Amount)
		case cards.Bounce:
			p.tell(event{What: "news.bounced", Cards: p.show(c)})
			p.move(c, cards.Hand)
		case cards.Control:
			p.control(t.Seat, c)
		case cards.Boost:
			p.boost(c, e)
		default:
		}
	}
}

// heal is K18.
func (p *play) heal(c id, amount int) {
	e := event{What: "news.healed"}
	switch seat, isWall := c.defense(); {
	case c > 0:
		e.Amount = min(amount, p.card(c).Damage)
		p.card(c).Damage -= e.Amount
	case isWall:
		e.Amount = min(amount, p.rules.wall-p.Sides[seat].Wall)
		p.Sides[seat].Wall += e.Amount
	default:
		e.Amount = p.passCards(seat, cards.DamagePile, cards.Castle, amount)
	}
	e.Cards = p.show(c)
	p.tell(e)
}

// control is K38. The card keeps its damage, and does not enter (B13).
func (p *play) control(seat games.Seat, c id) {
	card, lock := p.card(c), p.print(c).KingLock
	if card.holder == seat || !p.Sides[seat].hasRoom(card.pile) || lock.Text != "" && lock.Text != p.king(seat).Name.Text { // K42
		p.tell(event{What: "news.stays", Cards: p.show(c)})
		return
	}
	before := p.show(c)
	p.shift(c, seat, card.pile)
	p.remind[seat] = p.remind[seat] || card.Down
	p.tell(event{What: "does.control", Seat: seat, Cards: before, Text: p.address(c, seat).String()})
}

func (p *play) boost(c id, e *cards.Effect) {
	boost, word := &p.card(c).Boost, ""
	if e.ThisTurn {
		boost, word = &p.card(c).TurnBoost, "this_turn"
	}
	sum := e.Traits
	if *boost != nil {
		sum = combined(**boost, sum)
	}
	*boost = &sum
	p.tell(event{What: "news.boosted", Cards: p.show(c), Traits: &e.Traits, Word: word})
}

// discard is K53.
func (p *play) discard(seat games.Seat, list ...id) {
	if len(list) == 0 {
		return
	}
	p.tell(event{What: "does.discard", Seat: seat, Cards: p.reveal(list...)})
	for _, c := range list {
		p.move(c, cards.DiscardPile)
	}
	p.remind[seat] = true
}
