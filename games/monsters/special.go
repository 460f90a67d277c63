package monsters

import (
	"slices"

	"duelbot/games"
	"duelbot/games/monsters/internal/cards"
)

// barToSpecial says why a monster cannot be Special Summoned from where it is.
func (s *state) barToSpecial(c id, ownWay bool) error {
	printed, card := s.print(c), s.card(c)
	fussy := printed.Traits.Any(cards.Ritual) || printed.Summoning == cards.OwnWayFirst
	var why string
	switch revived := card.zone == cards.Graveyard || card.zone == cards.Banished; {
	case !printed.Traits.Any(cards.Monster):
		why = "not_monster"
	case printed.Summoning == cards.NoSpecial, printed.Traits.Any(cards.Spirit) && printed.Summoning != cards.SpecialAllowed && printed.Procedure == nil: // M17
		why = "no_special_summon"
	case revived && (fussy || printed.InExtraDeck()) && !card.Proper: // M10, M29
		why = "never_summoned"
	case !ownWay && (printed.Summoning == cards.OwnWayOnly || fussy && !revived || printed.Traits.Any(cards.Spirit) && printed.Summoning != cards.SpecialAllowed):
		why = "own_way"
	default:
		return nil
	}
	return refuse(why, games.Args{"Card": s.name(c)})
}

// specialSummon brings a monster out face-up (M7). There must be room for it.
func (p *play) specialSummon(c id, seat games.Seat, defense, proper bool) {
	p.summonAs("does.special", c, seat, defense, proper)
}

func (p *play) summonAs(what string, c id, seat games.Seat, defense, proper bool) {
	card := p.card(c)
	searched := p.searched(c)
	if p.place(c, seat, cards.MonsterZone); searched {
		p.shuffle(card.Owner) // S38
	}
	card.Defense, card.Proper = defense, card.Proper || proper
	if p.rules.spiritAnySummon {
		card.Homing = p.Turn
	}
	p.announceSummon(c, what, cards.SpecialSummoned) // M23
	if proper {
		p.raise(happening{On: cards.ProperlySummoned, Card: p.mark(c), Seat: seat})
	}
}

// ownProcedure is a Special Summon by the monster's own text (M27).
func (p *play) ownProcedure(o order) (act, error) {
	if err := p.inOwnMainPhase(); err != nil {
		return nil, err
	} else if len(o.Cards) == 0 {
		return nil, usage(o.Verb)
	}
	c, err := p.subject(o.Cards[0], func(c id) bool {
		zone := p.card(c).zone
		return (zone == cards.Hand || zone == cards.ExtraDeck) && p.is(c, cards.Monster)
	})
	if err != nil {
		return nil, err
	}
	if p.is(c, cards.Synchro) && p.print(c).Procedure == nil && p.card(c).zone == cards.ExtraDeck {
		return p.synchro(o)
	}
	if err := p.barToSpecial(c, true); err != nil {
		return nil, err
	}
	bill, err := p.procedureCosts(c, o)
	if err != nil {
		return nil, err
	} else if p.roomAfter(spent(bill)) == 0 {
		return nil, refuse("no_monster_zone", nil)
	} else if err := p.checkLastLife(c, bill, o); err != nil {
		return nil, err
	}
	return func() {
		if p.Recent = nil; p.print(c).Manual {
			p.noteManualAction()
			p.tellText(c)
		}
		p.pay(c, bill)
		p.specialSummon(c, p.seat, o.has(wordDefense), true)
		p.offerSummon(c)
	}, nil
}

func (p *play) procedureCosts(c id, o order) ([]payment, error) {
	printed, zone, args := p.print(c), p.card(c).zone, games.Args{"Card": p.name(c)}
	procedure, view := printed.Procedure, p.scope(p.seat, c)
	switch {
	case procedure == nil && printed.Manual && !onField(zone) && !printed.Traits.Any(cards.Ritual|cards.Gemini):
		if len(o.Cards) > 1 || len(o.Using) > 0 {
			return nil, refuse("cost_cards", nil)
		}
		return p.declaredCosts(c, o, true)
	case procedure == nil, zone != cards.Hand && zone != cards.ExtraDeck:
		return nil, refuse("no_procedure", args)
	case !view.holds(procedure.If):
		return nil, refuse("condition", args)
	case slices.ContainsFunc(procedure.Cost, func(cost cards.Cost) bool { return !view.canPay(cost, true) }):
		return nil, refuse("cannot_pay", args)
	}
	refs := slices.Concat(o.Cards[1:], o.Using, o.costCards())
	bill, err := p.chooseCosts(c, procedure.Cost, true, &refs)
	if err != nil {
		return nil, err
	}
	return bill, noneLeft(refs)
}
