package kings

import (
	"slices"

	"duelbot/games"
	"duelbot/games/internal/pile"
	"duelbot/games/kings/internal/cards"
)

// canAttack is B8 and K33.
func (s *state) canAttack(c id) bool {
	return s.card(c).Attacks < max(s.rules.attacks, s.unit(c).Attacks)
}

// targetsOf lists what a unit may attack (K34, K35).
func (s *state) targetsOf(attacker id) []id {
	enemy := other(s.card(attacker).holder)
	units := s.held(enemy, cards.UnitZone)
	if taunting := pile.Keep(units, func(c id) bool { return s.unit(c).Taunt }); len(taunting) > 0 {
		return taunting
	}
	ignore := s.unit(attacker).Ignore
	if !slices.ContainsFunc(units, func(c id) bool { return ignore == 0 || s.print(c).Cost.Total() > ignore }) {
		return append(units, castleOf(enemy))
	}
	return units
}

func (p *play) attack(o order) (act, error) {
	able, refs := pile.Keep(p.held(p.seat, cards.UnitZone), p.canAttack), slices.Concat(o.Using, o.Cards, o.On)
	switch {
	case p.Wait.Kind != waitOpen:
		return nil, p.notNow()
	case p.Turn == 1 && !p.rules.firstBattle: // B5
		return nil, refuse("first_turn", nil)
	case len(able) == 0:
		return nil, refuse("no_attacker", nil)
	case o.All && !slices.ContainsFunc(able, p.reachesCastle):
		return nil, p.barToTarget(able[0])
	case o.All:
		return p.volley, nil
	}
	attacker, refs, err := p.chooseAttacker(able, refs)
	if err != nil {
		return nil, err
	}
	targets := p.targetsOf(attacker)
	switch {
	case len(refs) > 1:
		return nil, p.usage(o.Verb)
	case len(refs) == 1:
		// Nobody attacks their own side, so the "o" of an address may be left out.
		refs[0].Theirs = true
		named, err := p.find(refs[0], append(p.held(other(p.seat), cards.UnitZone), castleOf(other(p.seat))))
		if err != nil {
			return nil, err
		} else if !slices.Contains(targets, named) {
			return nil, p.barToTarget(attacker)
		}
		targets = []id{named}
	case len(targets) > 1:
		return nil, refuse("which_target", games.Args{"Cards": p.menu(targets), "Example": p.attackExample(attacker)})
	}
	return func() { p.declare(attacker, targets[0]) }, nil
}

func (p *play) chooseAttacker(able []id, refs []ref) (id, []ref, error) {
	if len(refs) > 0 && !refs[0].Theirs && refs[0].Pile != cards.Castle {
		c, err := p.find(refs[0], able)
		if !isMissing(err) {
			return c, refs[1:], err
		}
		if spent, err := p.findCopies(refs[0], p.held(p.seat, cards.UnitZone)); err == nil {
			return 0, nil, refuse("has_attacked", games.Args{"Card": p.name(spent[0])})
		} else if refs[0].Name == "" || len(refs) > 1 {
			return 0, nil, err
		}
	}
	if len(able) > 1 {
		return 0, nil, refuse("which_attacker", games.Args{"Cards": p.menu(able), "Example": p.attackExample(able[0])})
	}
	return able[0], refs, nil
}

func (p *play) attackExample(attacker id) games.Code {
	return games.Code("!attack " + p.address(attacker, p.seat).String() + " " + p.address(p.targetsOf(attacker)[0], p.seat).String())
}

func (p *play) barToTarget(attacker id) error {
	targets, why := p.targetsOf(attacker), "guarded"
	if p.unit(targets[0]).Taunt {
		why = "taunt"
	}
	return refuse(why, games.Args{"Cards": p.menu(targets)})
}

func (s *state) reachesCastle(attacker id) bool {
	return slices.Contains(s.targetsOf(attacker), castleOf(other(s.Active)))
}

// volley has each unit that can attack the castle do so, one after another.
func (p *play) volley() {
	p.seat = p.Active
	if next := pile.Keep(p.held(p.Active, cards.UnitZone), func(c id) bool { return p.canAttack(c) && p.reachesCastle(c) }); len(next) > 0 {
		p.then(task{Kind: taskTriggers}, task{Kind: taskVolley})
		p.declare(next[0], castleOf(other(p.Active)))
	}
}

func (p *play) declare(attacker, target id) {
	p.InBattle, p.Asked = true, 0
	p.card(attacker).Attacks++
	e := event{What: "does.attack", Seat: p.seat, Cards: p.show(attacker), Others: p.show(target)}
	e.Others[0].At = p.address(target, p.seat).String()
	p.tell(e)
	clash := task{Kind: taskClash, Seat: p.seat, Card: p.mark(attacker)}
	if target > 0 {
		clash.That = p.mark(target)
	}
	p.trigger(attacker, cards.Attacking)
	p.then(task{Kind: taskWindow, Seat: p.seat, Card: clash.Card, Moment: cards.OnAttack}, task{Kind: taskTriggers}, clash)
}

// clash has both units strike at once (B8), if both are still where they were.
func (p *play) clash(t task) {
	attacker, target := t.Card.ID, t.That.ID
	if !p.still(t.Card) || p.card(attacker).holder != t.Seat || target != 0 && (!p.still(t.That) || p.card(target).holder == t.Seat) {
		return
	}
	mine := p.unit(attacker)
	if target == 0 {
		p.hit(mine, p.print(attacker).Damage, mine.Power, castleOf(other(t.Seat)))
		return
	}
	theirs := p.unit(target)
	p.hit(mine, p.print(attacker).Damage, mine.Power, target)
	if !mine.NoRetaliation { // K32
		p.hit(theirs, p.print(target).Damage, theirs.Power, attacker)
	}
}

// hit is B9: bonuses, then one roll to evade, then reductions.
func (p *play) hit(dealer cards.Traits, kind cards.Damage, amount int, target id) {
	seat, _ := target.defense()
	var guard cards.Traits
	if target > 0 {
		seat, guard = p.card(target).holder, p.unit(target)
	} else {
		guard = p.castleTraits(seat)
	}
	var evasion, reduction int
	switch kind {
	case cards.Physical: // K19
		amount, evasion, reduction = amount+dealer.PhysicalBonus, guard.Dodge, guard.Armor
	case cards.Magical: // K20
		amount, evasion, reduction = amount+dealer.MagicalBonus, guard.Ward, guard.Resist
	case cards.Pierce: // K21
		amount += dealer.PierceBonus
	}
	if amount <= 0 {
		return
	}
	if evasion > 0 { // K25, K26
		roll := p.Chance.Roll(p.rules.dieSides)
		if roll <= evasion {
			p.tell(event{What: "news.evaded", Cards: p.show(target), Amount: roll})
			return
		}
		p.tell(event{What: "news.not_evaded", Cards: p.show(target), Amount: roll})
	}
	amount = max(amount-reduction, 0) // K23, K24
	if target > 0 {
		p.card(target).Damage += amount
		p.tell(event{What: "news.hit", Cards: p.show(target), Amount: amount})
		return
	}
	absorbed := min(amount, p.Sides[seat].Wall) // B4
	if p.Sides[seat].Wall -= absorbed; absorbed > 0 {
		p.tell(event{What: "news.hit_defense", Cards: p.show(wallOf(seat)), Amount: absorbed})
	}
	if p.passCards(seat, cards.Castle, cards.DamagePile, amount-absorbed); amount > absorbed || amount == 0 {
		p.tell(event{What: "news.hit_defense", Cards: p.show(target), Amount: amount - absorbed})
	}
}
