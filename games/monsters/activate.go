package monsters

import (
	"errors"
	"slices"

	"duelbot/games"
	"duelbot/games/internal/pile"
	"duelbot/games/monsters/internal/cards"
)

// link is an effect on the chain. Its slices are shared between states.
type link struct {
	Card   mark       `json:"card"`
	Seat   games.Seat `json:"seat"`
	Effect int        `json:"effect"`
	Speed  int        `json:"speed"`
	// Played is as in [activation].
	Played  bool   `json:"played,omitempty"`
	Targets []mark `json:"targets,omitempty"`
	That    mark   `json:"that,omitzero"`
	Foe     mark   `json:"foe,omitzero"`
	Host    mark   `json:"host,omitzero"`
	// Counters is how many its card had before it paid, which it may have left the field to do.
	Counters int `json:"counters,omitempty"`
	// Plan answers the first choice that the effect will ask for.
	Plan    []ref `json:"plan,omitempty"`
	Defense bool  `json:"defense,omitempty"`
	Negated bool  `json:"negated,omitempty"`
	// Paid says that it had a cost.
	Paid bool `json:"paid,omitempty"`

	// Begun, Step, Coin and Pips are how far it has resolved.
	Begun bool           `json:"begun,omitempty"`
	Step  int            `json:"step,omitempty"`
	Coin  cards.CoinSide `json:"coin,omitempty"`
	Pips  int            `json:"pips,omitempty"`
	// Revived says that it has Special Summoned its target.
	Revived bool `json:"revived,omitempty"`
	// CarriedOut says that a manual card's player has given a command for it.
	CarriedOut bool `json:"carried_out,omitempty"`
}

func (d *duel) lastLink() *link {
	if len(d.Chain) == 0 {
		return nil
	}
	return &d.Chain[len(d.Chain)-1]
}

func (p *play) activate(o order) (act, error) {
	if p.awaits(p.seat, waitTrigger) {
		if len(o.Cards) > 0 {
			// Another card must wait, and is not to be taken for this one's target.
			if _, err := p.find(o.Cards[0], []id{p.Ready[0].Card.ID}); err != nil {
				return nil, p.notNow()
			}
			o.Cards = o.Cards[1:]
		}
		return p.useTrigger(o)
	}
	if len(o.Cards) == 0 {
		return p.activateNewcomer(o)
	}
	copies, err := p.activatable(o)
	if err != nil {
		return nil, err
	}
	a, err := p.chooseActivation(copies, o)
	if err != nil {
		return nil, err
	}
	return p.planActivation(a, o, o.Cards[1:])
}

// activateNewcomer takes a bare "activate" to mean the monster just summoned.
func (p *play) activateNewcomer(o order) (act, error) {
	for _, h := range slices.Backward(p.Recent) {
		if h.On == cards.Summoned && h.Seat == p.seat && p.still(h.Card) {
			o.Cards = []ref{p.address(h.Card.ID, p.seat)}
			return p.activate(o)
		}
	}
	return nil, usage(o.Verb)
}

// activatable finds the copies of the card that an order names. The Graveyard is
// looked at last, and a monster on the field goes before its twin in the hand.
func (p *play) activatable(o order) ([]id, error) {
	p.peeked = true
	mine := p.held(p.seat, cards.MonsterZone, cards.SpellZone, cards.FieldZone, cards.Hand, cards.Graveyard, cards.Banished)
	if o.From != "" {
		mine = pile.Keep(mine, func(c id) bool { return p.in(c, o.From) })
	}
	copies, err := p.findCopies(o.Cards[0], pile.Keep(mine, func(c id) bool { return onField(p.card(c).zone) || p.card(c).zone == cards.Hand }))
	if errors.Is(err, errNoSuchCard) {
		copies, err = p.findCopies(o.Cards[0], mine)
	}
	if err != nil {
		return nil, err
	}
	if up := pile.Keep(copies, p.faceUp); len(up) > 0 && p.is(up[0], cards.Monster) && p.print(up[0]).Manual {
		return up, nil
	}
	return copies, nil
}

// chooseActivation finds the one usable effect among some copies of a card.
func (p *play) chooseActivation(copies []id, o order) (activation, error) {
	var usable []activation
	var later, refusal error
	for _, c := range p.distinct(copies) {
		for i, a := range p.activations(c, o.timing()) {
			if len(o.Numbers) > 0 && o.Numbers[0].Value != i+1 {
				continue
			}
			err := p.timely(&a)
			if err == nil {
				err = p.scope(p.seat, c).usable(&a)
			}
			if _, found := errors.AsType[detour](err); found {
				later = err
			} else if err == nil {
				usable = append(usable, a)
			} else if refusal == nil {
				refusal = err
			}
		}
	}
	switch {
	case len(usable) == 1:
		return usable[0], nil
	case len(usable) > 1 && usable[0].card == usable[len(usable)-1].card:
		return activation{}, refuse("which_effect", games.Args{"Card": p.name(copies[0]), "Example": games.Code("!activate " + p.address(usable[0].card, p.seat).String() + " 1")})
	case len(usable) > 1:
		return activation{}, p.ambiguous(o.Cards[0], copies)
	case later != nil:
		return activation{}, later
	case refusal != nil:
		return activation{}, refusal
	case p.asleep(copies[0]):
		return activation{}, refuse("gemini_asleep", games.Args{"Card": p.name(copies[0])})
	}
	return activation{}, refuse("nothing_to_activate", games.Args{"Card": p.name(copies[0])})
}

// union equips or unequips a Union by its own effect (M15, M16).
func (p *play) union(o order) (act, error) {
	if len(o.Cards) == 0 {
		return nil, usage(o.Verb)
	}
	c, err := p.subject(o.Cards[0], func(c id) bool { return p.faceUp(c) && p.print(c).Traits.Any(cards.Union) })
	if err != nil {
		return nil, err
	}
	if o.Verb == verbEquip && p.print(c).Traits.Any(cards.Equip) {
		return p.activate(o)
	}
	if !p.faceUp(c) || !p.print(c).Traits.Any(cards.Union) || !p.hasEffects(c) || (o.Verb == verbEquip) != (p.card(c).zone == cards.MonsterZone) {
		return nil, refuse("not_union", games.Args{"Card": p.name(c)})
	}
	a := activation{card: c, index: unionEffect, effect: p.effect(c, unionEffect), speed: 1}
	if err := p.timely(&a); err != nil {
		return nil, err
	}
	if err := p.scope(p.seat, c).usable(&a); err != nil {
		return nil, err
	}
	return p.planActivation(a, o, o.Cards[1:])
}

// planActivation settles costs and targets (S27). Of the bare cards, those that
// can pay do, then those that can be targeted are, and the rest are the plan.
func (p *play) planActivation(a activation, o order, bare []ref) (act, error) {
	if a.played && p.card(a.card).zone == cards.Hand && !p.is(a.card, cards.Field) && p.me().free(cards.SpellZone) == 0 {
		return nil, refuse("no_spell_zone", nil)
	}
	terms := p.automaticTerms
	if a.index == manualEffect {
		terms = p.declaredTerms
	}
	l := link{Seat: p.seat, Effect: a.index, Speed: a.speed, Played: a.played, That: a.that, Defense: o.has(wordDefense)}
	bill, targets, err := terms(a, o, bare, &l)
	if err == nil && isFreeUse(a, bill) {
		err = p.checkFreeUses(a.card)
	}
	if err == nil && (a.trigger == nil || a.trigger.Optional) {
		err = p.checkLastLife(a.card, bill, o)
	}
	if err != nil {
		return nil, err
	}
	l.Paid = costsAnything(bill)
	return func() { p.addLink(a, l, bill, targets) }, nil
}

func (p *play) automaticTerms(a activation, o order, bare []ref, l *link) (bill []payment, targets []id, err error) {
	refs := slices.Concat(o.Using, o.costCards(), bare)
	if bill, err = p.chooseCosts(a.card, a.effect.Cost, a.played, &refs); err != nil {
		return nil, nil, err
	}
	refs = slices.Concat(o.On, refs)
	if pick := a.effect.Target; pick != nil {
		pool := pile.Without(p.scope(p.seat, a.card).targets(&a), spent(bill)...)
		if targets, err = p.choose(need{purpose: forTarget, pool: pool, least: fewest(pick), most: pick.Count, effect: a.effect}, &refs); err != nil {
			return nil, nil, err
		}
	}
	if slices.ContainsFunc(a.effect.Do, func(do cards.Action) bool { return asksChoice(&do) }) {
		l.Plan, refs = refs, nil
	}
	return bill, targets, noneLeft(refs)
}

func (p *play) declaredTerms(a activation, o order, bare []ref, _ *link) (bill []payment, targets []id, err error) {
	if len(o.Using) > 0 {
		return nil, nil, refuse("cost_cards", nil)
	}
	if bill, err = p.declaredCosts(a.card, o, a.played); err != nil {
		return nil, nil, err
	}
	pool := pile.Without(p.both(cards.MonsterZone, cards.SpellZone, cards.FieldZone, cards.Graveyard, cards.Banished), append(spent(bill), a.playedCard())...)
	if targets, err = p.findAll(slices.Concat(o.On, bare), pool, nil); err != nil {
		return nil, nil, err
	}
	// One that brings its own monster back has a target in the Graveyard, or none.
	if a.played && p.is(a.card, cards.Equip) && len(targets) > 0 && onField(p.card(targets[0]).zone) && (p.card(targets[0]).Down || !p.is(targets[0], cards.Monster)) {
		return nil, nil, refuse("equip_target", nil) // M34
	}
	return bill, targets, nil
}

func (p *play) addLink(a activation, l link, bill []payment, targets []id) {
	if len(p.Chain) == 0 && p.still(p.Summoning) && (p.moment() == beforeSummon || a.effect.On == cards.BeingSummoned || a.index == manualEffect && a.speed == counterSpeed) {
		p.Contested = slices.Clone(p.Recent)
	}
	if p.Wait.Kind == waitWindow {
		p.takeWindow()
	} else if p.Wait.Kind == waitOpen && p.seat == p.Active && a.effect.On == "" {
		p.Recent = nil
	}
	p.dropQueued()
	c := a.card
	if a.played {
		p.layDown(c, false)
		p.card(c).Spent = !p.is(c, cards.Continuous|cards.Equip|cards.Field) // M32, M35, M37
	}
	if isFreeUse(a, bill) {
		p.me().Used.Free = append(slices.Clip(p.me().Used.Free), c)
	}
	if a.effect.Limit != "" {
		p.card(c).Uses = append(slices.Clip(p.card(c).Uses), use{Effect: a.index, Turn: p.Turn})
	}
	l.Card, l.Counters, l.Foe = p.mark(c), p.card(c).Counters, p.foe(c)
	if host := p.card(c).Host; host > 0 {
		l.Host, l.Foe = p.mark(host), p.foe(host)
	}
	for _, target := range targets {
		l.Targets = append(l.Targets, p.mark(target))
	}
	p.tellActivation(a)
	aimed := p.show(targets...)
	p.pay(c, bill)
	if len(aimed) > 0 {
		p.tell(event{What: "does.target", Seat: p.seat, Cards: aimed})
	}
	p.Chain = append(p.Chain, l)
	if p.then(); a.trigger == nil {
		p.then(task{Kind: taskWindow, Seat: other(p.seat), Moment: inChain})
	}
}

func (p *play) tellActivation(a activation) {
	e := event{What: "does.use", Seat: p.seat, Cards: p.reveal(a.card), Amount: len(p.Chain) + 1}
	switch zone := p.card(a.card).zone; {
	case a.played:
		e.What, e.Text = "does.activate", p.address(a.card, p.seat).String()
	case a.declared != "":
		e.Word = "as_" + string(a.declared)
	case !onField(zone) && a.trigger == nil:
		e.Word = "from_" + string(zone)
	}
	// A manual card's text is what the opponent checks its player against, so it
	// comes each time, unless the offer of a trigger has just shown it.
	first, manual := p.notePlayed(a.card), a.index == manualEffect
	if manual && a.trigger == nil || !manual && first {
		p.tellText(a.card)
	}
	p.tell(e)
}

// layDown puts a Spell or Trap on the field, or turns up one that is there.
func (p *play) layDown(c id, down bool) {
	if !onField(p.card(c).zone) {
		zone := cards.SpellZone
		if p.is(c, cards.Field) {
			zone = cards.FieldZone
			p.destroy(p.held(p.seat, zone), false) // S32
		}
		p.place(c, p.seat, zone)
	}
	p.card(c).Down = down
}
