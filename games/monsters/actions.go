package monsters

import (
	"slices"

	"duelbot/games"
	"duelbot/games/internal/pile"
	"duelbot/games/monsters/internal/cards"
)

// perform carries out an action of the resolving link, on the cards given.
func (p *play) perform(a *cards.Action, subjects []id) {
	l, view := p.lastLink(), p.linkScope()
	times := view.times(a, l.Pips)
	if a.Per == cards.PerCounter && !p.still(l.Card) {
		times = l.Counters
	}
	defense := a.Position == cards.Defense || a.Position == "" && l.Defense
	switch a.Verb {
	case cards.NegateActivation:
		if below := len(p.Chain) - 2; below >= 0 {
			p.negateLink(&p.Chain[below])
		}
	case cards.NegateSummon:
		p.negateSummon()
	case cards.NegateAttack:
		p.negateAttack()
	case cards.TossCoin:
		l.Coin = p.tossCoin()
	case cards.RollDie:
		l.Pips = p.rollDie(l.Seat)
	default:
		if a.On != "" {
			p.actOnCards(a, subjects, times, defense)
			break
		}
		for _, seat := range view.players(a.Player) {
			p.actOnPlayer(a, seat, a.Amount*times, defense)
		}
	}
	p.endAction()
}

func (p *play) actOnCards(a *cards.Action, subjects []id, times int, defense bool) {
	switch a.Verb {
	case cards.Destroy:
		p.destroy(subjects, false)
		return
	case cards.Banish, cards.Send, cards.ToHand, cards.ToDeck:
		p.relocate(subjects, destinations[a.Verb])
		return
	default:
	}
	for _, c := range subjects {
		room := p.me().free(cards.MonsterZone) > 0
		switch {
		case a.Verb == cards.SpecialSummon && room:
			p.bringOut(c, p.seat, defense, false)
		case a.Verb == cards.TakeControl && room:
			p.changeControl(a.ThisTurn, c)
		case a.Verb == cards.ChangeStats, a.Verb == cards.Grant:
			p.alter(c, changeOf(a, times))
		case a.Verb == cards.ChangePosition:
			p.reposition(c, a.Position)
		case a.Verb == cards.AddCounters:
			p.addCounters(c, a.Amount*times)
		}
	}
}

func (p *play) actOnPlayer(a *cards.Action, seat games.Seat, amount int, defense bool) {
	switch a.Verb {
	case cards.Draw:
		p.drawByEffect(seat, amount)
	case cards.Mill:
		p.mill(seat, amount)
	case cards.Discard:
		p.discardAtRandom(seat, amount)
	case cards.Damage:
		p.changeLife(seat, -amount)
	case cards.GainLife:
		p.changeLife(seat, amount)
	case cards.RevealHand:
		p.showToAll(seat, p.Sides[seat].Hand)
	case cards.ExtraSummon:
		p.allowSummons(seat, amount)
	case cards.MakeTokens:
		p.makeTokens(a.Token, seat, amount, defense)
	case cards.Win:
		p.Sides[other(seat)].Lost = byCardText // S9
	default:
	}
}

// relocate moves cards by an effect. One that stays hidden is not named, unless
// it is searched for.
func (p *play) relocate(list []id, zone cards.Zone) {
	if len(list) == 0 {
		return
	}
	e := event{What: "news.to_" + string(zone)}
	for _, c := range list {
		if zone == cards.Graveyard || zone == cards.Banished || p.searched(c) {
			e.Cards = append(e.Cards, p.reveal(c)...)
		} else {
			e.Cards = append(e.Cards, p.show(c)...)
		}
	}
	p.tell(e)
	p.sendAll(list, zone)
}

// bringOut Special Summons by an effect, which an Equip Spell follows to the field.
func (p *play) bringOut(c id, seat games.Seat, defense, proper bool) {
	before := p.mark(c)
	p.specialSummon(c, seat, defense, proper)
	if l := p.lastLink(); l != nil {
		if i := slices.Index(l.Targets, before); i >= 0 {
			l.Targets = slices.Clone(l.Targets)
			l.Targets[i], l.Revived = p.mark(c), true
		}
	}
}

func (p *play) alter(c id, ch change) {
	p.addChange(c, ch)
	e := event{What: "news.stats", Cards: p.show(c), ThisTurn: ch.ThisTurn}
	if ch.Ability != "" {
		e.What, e.Word = "news.ability", string(ch.Ability)
	}
	p.tell(e)
}

// reposition changes a position by an effect, to the other battle position if none is given.
func (p *play) reposition(c id, to cards.Position) {
	card := p.card(c)
	if to == cards.FaceDown {
		p.tell(event{What: "news.face_down", Cards: p.show(c)})
		p.turnDown(c)
		return
	}
	wasDown := card.Down
	if to != cards.FaceUp {
		card.Defense = to == cards.Defense || to == "" && !card.Defense
	}
	if wasDown {
		p.turnUp(c)
		p.raise(happening{On: cards.Flipped, Card: p.mark(c), Seat: card.holder})
	}
	p.tell(event{What: "news.position", Cards: p.show(c)})
}

func (p *play) addCounters(c id, n int) {
	p.card(c).Counters = min(max(p.card(c).Counters+n, 0), maxAmount)
	p.tell(event{What: "news.counters", Cards: p.show(c), Amount: p.card(c).Counters})
}

func (p *play) drawByEffect(seat games.Seat, n int) {
	p.tell(event{What: "does.draw", Seat: seat, Amount: n})
	p.draw(seat, n)
}

func (p *play) mill(seat games.Seat, n int) {
	milled := p.top(seat, n)
	if len(milled) > 0 {
		p.tell(event{What: "does.mill", Seat: seat, Cards: p.reveal(milled...)})
	}
	for _, c := range milled {
		p.send(c, cards.Graveyard)
	}
}

func (p *play) discardAtRandom(seat games.Seat, n int) {
	p.discard(seat, pile.AtRandom(&p.Dice, p.Sides[seat].Hand, n))
}

func (p *play) discard(seat games.Seat, list []id) {
	if len(list) > 0 {
		p.tell(event{What: "does.pay_discard", Seat: seat, Cards: p.reveal(list...)})
		p.sendAll(list, cards.Graveyard)
		p.remind[seat] = true
	}
}

// showToAll reveals a seat's cards where they lie, with the addresses that the opponent types.
func (p *play) showToAll(seat games.Seat, list []id) {
	if len(list) > 0 {
		p.tell(event{What: "does.reveal", Seat: seat, Others: p.listed(other(seat), list)})
	}
}

func (p *play) allowSummons(seat games.Seat, n int) {
	p.Sides[seat].Summons -= n
	p.tell(event{What: "does.extra_summon", Seat: seat, Amount: n})
}

func (p *play) makeTokens(token *cards.Card, seat games.Seat, n int, defense bool) {
	for range min(n, p.Sides[seat].free(cards.MonsterZone)) {
		p.specialSummon(p.newToken(token, seat), seat, defense, false)
	}
}

func (p *play) tossCoin() cards.CoinSide {
	side := [2]cards.CoinSide{cards.Heads, cards.Tails}[p.Dice.Roll(2)-1]
	p.tell(event{What: "news.coin", Word: string(side)})
	return side
}

func (p *play) rollDie(seat games.Seat) int {
	pips := p.Dice.Roll(6)
	p.tell(event{What: "does.roll", Seat: seat, Amount: pips})
	return pips
}
