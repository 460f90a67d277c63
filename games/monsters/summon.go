package monsters

import (
	"errors"
	"slices"

	"duelbot/games"
	"duelbot/games/internal/pile"
	"duelbot/games/monsters/internal/cards"
)

func (p *play) summon(o order) (act, error) {
	if err := p.beginNormalSummon(o); err != nil {
		return nil, err
	}
	c, err := p.subject(o.Cards[0], func(c id) bool {
		return p.card(c).zone == cards.Hand && p.is(c, cards.Monster) || p.asleep(c)
	})
	switch {
	case err != nil:
		return nil, err
	case o.has(wordDown):
		return nil, refuse("summon_position", nil)
	case p.asleep(c):
		return func() { p.wake(c) }, noneLeft(slices.Concat(o.Cards[1:], o.Using))
	case o.has(wordDefense) && p.exception == 0: // M6
		return nil, refuse("summon_position", nil)
	}
	tribute, err := p.planTributes(c, o)
	return func() {
		tribute()
		p.card(c).Defense, p.card(c).Homing = o.has(wordDefense), p.Turn
		p.announceSummon(c, "does.summon", cards.NormalSummoned)
		p.offerSummon(c)
	}, err
}

func (p *play) beginNormalSummon(o order) error {
	switch err := p.inOwnMainPhase(); {
	case err != nil:
		return err
	case p.me().Summons >= 1 && p.exception == 0: // M4
		return refuse("summon_used", nil)
	case len(o.Cards) == 0:
		return usage(o.Verb)
	}
	return nil
}

// asleep is a Gemini that can be summoned again (M20).
func (s *state) asleep(c id) bool {
	return s.card(c).zone == cards.MonsterZone && s.faceUp(c) && s.is(c, cards.Gemini) && !s.awake(c)
}

func (p *play) wake(c id) {
	p.me().Summons++ // S13
	p.card(c).Awake = true
	p.Recent = nil
	p.tellText(c)
	p.announceSummon(c, "does.gemini", cards.NormalSummoned)
	p.offerSummon(c)
}

// planTributes checks a Normal Summon or Set. Its act leaves the monster on the field.
func (p *play) planTributes(c id, o order) (act, error) {
	printed, args := p.print(c), games.Args{"Card": p.name(c)}
	switch {
	case !printed.Traits.Any(cards.Monster):
		return nil, refuse("not_monster", args)
	case printed.InExtraDeck(): // M24
		return nil, refuse("extra_deck", args)
	case p.card(c).zone != cards.Hand:
		return nil, refuse("not_in_hand", args)
	case printed.Traits.Any(cards.Ritual), // S12
		p.exception == 0 && (printed.Summoning == cards.OwnWayFirst || printed.Summoning == cards.OwnWayOnly):
		return nil, refuse("no_normal_summon", args)
	}
	tributes, err := p.chooseTributes(c, slices.Concat(o.Cards[1:], o.Using))
	if err != nil {
		return nil, err
	}
	if p.roomAfter(tributes) == 0 {
		return nil, refuse("no_monster_zone", nil)
	}
	return func() {
		p.Recent = nil
		if len(tributes) > 0 {
			p.pay(c, []payment{{pay: cards.PayTribute, cards: tributes}})
		}
		p.me().Summons++
		p.place(c, p.seat, cards.MonsterZone)
	}, nil
}

func (p *play) chooseTributes(c id, refs []ref) ([]id, error) {
	if p.exception != 0 {
		tributes, err := p.findAll(refs, p.both(cards.MonsterZone), nil)
		if err != nil {
			return nil, err
		}
		return tributes, p.consentTo(tributes)
	}
	due, mine := p.rules.tributes(p.print(c).Level), p.held(p.seat, cards.MonsterZone)
	if slices.ContainsFunc(refs, p.namesTheirMonster) {
		return nil, refuse("tribute_theirs", nil)
	} else if len(mine) < due || len(refs) > 0 && len(refs) != due {
		return nil, refuse("tributes", games.Args{"Card": p.name(c), "Level": games.Number(p.print(c).Level), "Amount": games.Number(due)})
	}
	tributes, err := p.choose(need{purpose: forTribute, pool: mine, least: due, most: due}, &refs)
	if err != nil {
		return nil, err
	}
	return tributes, noneLeft(refs)
}

func (p *play) namesTheirMonster(r ref) bool {
	_, mine := p.findCopies(r, p.held(p.seat, cards.MonsterZone))
	_, theirs := p.findCopies(r, p.held(other(p.seat), cards.MonsterZone))
	return errors.Is(mine, errNoSuchCard) && theirs == nil
}

// roomAfter counts the player's free Monster Zones once some cards have gone (S2).
func (p *play) roomAfter(gone []id) int {
	return zoneCount - len(pile.Without(p.held(p.seat, cards.MonsterZone), gone...))
}

func (p *play) set(o order) (act, error) {
	if p.Wait.Kind == waitManual && len(o.Cards) == 0 {
		o.Words = []keyword{wordDown}
		o.Cards = []ref{{card: p.lastLink().Card.ID}}
		return command((*play).changePosition)(p, o)
	}
	if err := p.inOwnMainPhase(); err != nil {
		return nil, err
	} else if len(o.Cards) == 0 {
		return nil, usage(o.Verb)
	}
	c, err := p.subject(o.Cards[0], func(c id) bool { return p.card(c).zone == cards.Hand })
	switch {
	case err != nil:
		return nil, err
	case onField(p.card(c).zone): // S15
		return nil, refuse("set_on_field", nil)
	case p.is(c, cards.Monster):
		return p.setMonster(c, o)
	case p.card(c).zone != cards.Hand:
		return nil, refuse("not_in_hand", games.Args{"Card": p.name(c)})
	case !p.is(c, cards.Field) && p.me().free(cards.SpellZone) == 0:
		return nil, refuse("no_spell_zone", nil)
	case len(o.Cards) > 1:
		return nil, refuse("set_one", nil)
	}
	return func() {
		p.Recent = nil
		p.layDown(c, true)
		p.tellSet(c, "does.set_card")
	}, noneLeft(o.Using)
}

func (p *play) setMonster(c id, o order) (act, error) {
	if err := p.beginNormalSummon(o); err != nil {
		return nil, err
	}
	tribute, err := p.planTributes(c, o)
	return func() {
		tribute()
		p.card(c).Down, p.card(c).Defense = true, true // M6
		p.tellSet(c, "does.set_monster")
	}, err
}

func (p *play) tellSet(c id, what string) {
	p.tell(event{What: what, Seat: p.seat, Text: p.address(c, p.seat).String()})
	p.whisper(event{What: "you_set", Seat: p.seat, Others: p.listed(p.seat, []id{c})})
	if p.Wait.Kind == waitOpen {
		p.then(task{Kind: taskReact, Moment: afterChain})
	}
}

// position is a change of battle position, or a Flip Summon (M8, S14).
func (p *play) position(o order) (act, error) {
	if err := p.inOwnMainPhase(); err != nil {
		return nil, err
	} else if len(o.Cards) != 1 {
		return nil, usage(o.Verb)
	}
	p.peeked = o.Cards[0].Name != ""
	c, err := p.find(o.Cards[0], p.held(p.seat, cards.MonsterZone))
	if err != nil {
		return nil, err
	}
	card, args := p.card(c), games.Args{"Card": p.show(c)[0].label()}
	switch {
	case o.has(wordDown): // S15
		return nil, refuse("set_on_field", nil)
	case o.Verb == verbFlip && !card.Down, o.has(wordDefense) && card.Defense, o.has(wordAttack) && !card.Defense:
		return nil, refuse("same_position", args)
	case card.Arrived == p.Turn:
		return nil, refuse("just_arrived", args)
	case card.Attacks > 0:
		return nil, refuse("has_attacked", args)
	case card.Turned == p.Turn:
		return nil, refuse("already_turned", args)
	}
	return func() { p.turn(c) }, nil
}

func (p *play) turn(c id) {
	card := p.card(c)
	card.Turned, card.Defense, p.Recent = p.Turn, !card.Defense, nil
	if !card.Down {
		p.tell(event{What: "news.position", Cards: p.show(c)})
		p.then(task{Kind: taskReact, Moment: afterChain})
		return
	}
	p.turnUp(c)
	p.announceSummon(c, "does.flip", cards.Flipped)
	p.offerSummon(c)
}

func (p *play) announceSummon(c id, what string, how cards.Occasion) {
	seat := p.card(c).holder
	if first := p.notePlayed(c); first && len(p.print(c).Effects) > 0 {
		p.tellText(c)
	}
	p.tell(event{What: what, Seat: seat, Cards: p.show(c)})
	p.raise(happening{On: cards.Summoned, Card: p.mark(c), Seat: seat})
	p.raise(happening{On: how, Card: p.mark(c), Seat: seat})
}

// offerSummon lets the opponent negate or answer a summon that starts no chain
// (S40). One window serves for both, unless something would come between them.
func (p *play) offerSummon(c id) {
	p.Summoning = p.mark(c)
	p.then(task{Kind: taskReact, Moment: afterSummon})
	if len(p.Pending) > 0 || p.offered(p.seat, afterSummon) {
		p.then(p.opponentsWindow(beforeSummon))
	}
}
