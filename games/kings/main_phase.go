package kings

import (
	"slices"

	"duelbot/games"
	"duelbot/games/internal/pile"
	"duelbot/games/kings/internal/cards"
)

// inMainPhase guards the orders that pay a cost (B5). Past its gate every refusal
// is secret, since the hand bears even on which dice are left.
func inMainPhase(plan handler) handler {
	return func(p *play, o order) (act, error) {
		switch {
		case p.Wait.Kind != waitOpen:
			return nil, p.notNow()
		case p.InBattle:
			return nil, refuse("main_over", nil)
		case len(o.Cards) == 0 && o.Verb != verbDie && o.Verb != verbRevive:
			return nil, p.usage(o.Verb)
		}
		carryOut, err := plan(p, o)
		return carryOut, inPrivate(err)
	}
}

func (p *play) playCard(o order) (act, error) {
	c, err := p.find(o.Cards[0], p.me().Hand)
	if isMissing(err) {
		c, err = p.find(o.Cards[0], p.me().Support)
	}
	if err != nil {
		return nil, err
	}
	printed, args := p.print(c), games.Args{"Card": p.name(c)}
	switch counter := printed.Kind == cards.Counter; {
	case o.Verb == verbSet && !counter:
		return nil, refuse("not_counter", args)
	case counter && o.Cards[0].Name != "" && !o.Private:
		return nil, refuse("set_by_name", nil)
	case o.Optional && printed.Optional == nil:
		return nil, refuse("no_optional", args)
	}
	return p.planDeed(deed{c, ownText}, o, o.Cards[1:])
}

func (p *play) activate(o order) (act, error) {
	if p.Wait.Kind == waitCounter {
		return p.fireByChoice(o)
	}
	return inMainPhase((*play).useAbility)(p, o)
}

func (p *play) useAbility(o order) (act, error) {
	copies, err := p.findCopies(o.Cards[0], p.held(p.seat, inForce...))
	if isMissing(err) {
		if _, err := p.find(o.Cards[0], p.held(p.seat, cards.Hand, cards.Support)); err == nil {
			return p.playCard(o)
		}
		copies, err = p.findCopies(o.Cards[0], p.me().Discard)
	}
	if err != nil {
		return nil, err
	}
	// Of several copies, those that have used the ability up are not meant.
	if fresh := pile.Keep(copies, func(c id) bool {
		return slices.ContainsFunc(p.deeds(c), func(d deed) bool { return p.bar(p.seat, d) == "" })
	}); len(fresh) > 0 {
		copies = fresh
	}
	c := copies[0]
	if p.card(c).pile == cards.UnitZone && len(copies) > 1 {
		return nil, p.ambiguous(o.Cards[0], copies)
	}
	deeds, args := p.deeds(c), games.Args{"Card": p.name(c), "Amount": games.Number(len(p.deeds(c)))}
	switch {
	case len(deeds) == 0 && p.card(c).pile == cards.Throne:
		deeds = []deed{{c, addDieText}}
	case len(deeds) == 0:
		return nil, refuse("no_ability", args)
	case len(o.Numbers) > 0 && o.Numbers[0] >= 1 && o.Numbers[0] <= len(deeds):
		deeds = deeds[o.Numbers[0]-1:]
	case len(o.Numbers) > 0, len(deeds) > 1:
		return nil, refuse("which_ability", args)
	}
	o.Optional = false
	return p.planDeed(deeds[0], o, o.Cards[1:])
}

func (p *play) revive(o order) (act, error) {
	able := pile.Keep(p.me().Discard, func(c id) bool { return len(p.deeds(c)) > 0 })
	if len(able) == 0 {
		return nil, refuse("none_to_revive", nil)
	}
	c, rest := able[0], o.Cards
	if len(o.Cards) > 0 {
		var err error
		if c, err = p.find(o.Cards[0], able); err != nil {
			return nil, err
		}
		rest = o.Cards[1:]
	} else if len(pile.Distinct(able, p.alike)) > 1 {
		return nil, refuse("which_card", games.Args{"Cards": p.menu(able)})
	}
	o.Optional = false
	return p.planDeed(p.deeds(c)[0], o, rest)
}

func (p *play) buyDie(o order) (act, error) {
	o.Optional = false
	return p.planDeed(deed{p.me().King[0], addDieText}, o, o.Cards)
}

// planDeed checks a play or an ability. Of the cards named, those that can pay do,
// and the rest are the answers to what it will ask.
func (p *play) planDeed(d deed, o order, named []ref) (act, error) {
	if why := p.bar(p.seat, d); why != "" {
		args := p.rules.figures()
		args["Card"], args["Max"] = p.name(d.card), games.Number(maxActions)
		return nil, refuse(why, args)
	}
	refs := slices.Concat(o.Using, named)
	due, err := p.planPayment(d, o, &refs)
	if err != nil {
		return nil, err
	} else if !p.fitsIn(p.seat, d, due.taken) {
		return nil, refuse("no_slot_"+string(zoneOf(p.print(d.card))), nil)
	}
	plan := p.pinned(slices.Concat(o.On, refs), p.seat)
	if err := p.checkPlan(plan, d.card, p.effectsOf(d, o.Optional)); err != nil {
		return nil, err
	}
	begin := func(p *play) {
		p.Plan, p.Planner = plan, p.seat
		p.Actions++
		p.noteUse(p.seat, d)
		if d.text == ownText {
			p.beginPlay(d.card, due, o.Optional)
		} else {
			p.beginAbility(d, due)
		}
	}
	if !o.Anyway && p.wouldLose(begin) {
		return nil, refuse("would_lose", games.Args{"Card": p.name(d.card)})
	}
	return func() { begin(p) }, nil
}

// effectsOf lists what a deed will do at once, if nothing stops it.
func (s *state) effectsOf(d deed, optional bool) []cards.Effect {
	printed, effects := s.print(d.card), s.ability(d).Do
	if printed.Kind == cards.Counter {
		return nil
	} else if optional {
		effects = slices.Concat(effects, printed.Optional.Do)
	}
	for _, a := range printed.Abilities {
		if entering := d.text == ownText || s.ability(d).When == cards.Revive; a.When == cards.In && entering || a.When == cards.Out && s.ability(d).Cost.SelfTake {
			effects = slices.Concat(effects, a.Do)
		}
	}
	return effects
}

// safeCastle is more than one action takes from its own player's castle.
const safeCastle = 12

// wouldLose tries an action on what its player can see, to catch the draw that
// would empty their castle (B2).
func (p *play) wouldLose(begin func(*play)) bool {
	if len(p.me().Castle) > safeCastle {
		return false
	}
	trial := p.imagined(p.seat, 0).fork(p.seat)
	begin(trial)
	for trial.run(); trial.Wait.Kind == waitChoice || trial.Wait.Kind == waitCounter; trial.run() {
		trial.standIn()
	}
	p.steps += trial.steps
	return trial.Result != nil && trial.Result.Winner != nil && *trial.Result.Winner != p.seat
}

func (p *play) beginPlay(c id, due payment, optional bool) {
	printed := p.print(c)
	e := event{What: "does.play", Seat: p.seat, Amount: due.amount}
	if p.card(c).pile == cards.Support {
		p.me().SupportPlays++
		e.Word = "from_support"
	}
	if p.bring(c, p.seat, cards.Limbo); printed.Kind == cards.Counter {
		e.What, p.card(c).Down, p.card(c).Paid = "does.set", true, printed.Cost.Total()
	} else {
		e.Cards = p.reveal(c)
		p.tellText(c)
	}
	p.tell(e)
	p.pay(due)
	p.Negated = false
	p.then(task{Kind: taskLand, Seat: p.seat, Card: p.mark(c), Optional: optional})
	// Whether a set counter is sure must not show, so a window that asks is opened for any.
	if !printed.SurePlay || p.card(c).Down { // K40
		p.then(task{Kind: taskWindow, Seat: p.seat, Card: p.mark(c), Moment: cards.OnPlay})
	}
}

// land follows a play that the enemy has had the chance to negate.
func (p *play) land(t task) {
	c := t.Card.ID
	printed := p.print(c)
	optional := task{Kind: taskEffects, Seat: t.Seat, Card: t.Card, Text: optionalText}
	switch {
	case p.Negated, printed.Kind != cards.Normal && !p.me().hasRoom(zoneOf(printed)): // K11
		p.tell(event{What: "news.play_negated", Cards: p.reveal(c)})
		p.move(c, cards.DiscardPile)
	case printed.Kind == cards.Counter:
		paid := p.card(c).Paid
		p.bring(c, t.Seat, cards.MagicZone)
		p.card(c).Down, p.card(c).Paid = true, paid
		p.tell(event{What: landed, Cards: p.show(c)})
		p.whisper(event{What: "you_set", Seat: t.Seat, Others: p.listed(t.Seat, c)})
	case printed.Kind == cards.Normal:
		if p.then(task{Kind: taskDiscard, Card: t.Card}); t.Optional {
			p.then(optional)
		}
		p.then(task{Kind: taskEffects, Seat: t.Seat, Card: t.Card, Text: ownText})
	default:
		below := len(p.Tasks)
		p.enter(c, t.Seat)
		p.tell(event{What: landed, Cards: p.show(c)})
		if optional.Card = p.mark(c); t.Optional {
			p.Tasks = slices.Insert(p.Tasks, below, optional)
		}
	}
}

func (p *play) beginAbility(d deed, due payment) {
	e := event{What: "does.use", Seat: p.seat, Cards: p.reveal(d.card), Amount: due.amount}
	if d.text == addDieText {
		e.What = "does.buy_die"
	} else if p.ability(d).When == cards.Revive {
		e.What, p.me().Revived = "does.revive", true
	}
	p.tell(e)
	used := task{Kind: taskAbility, Seat: p.seat, Card: p.mark(d.card), Text: d.text}
	p.pay(due)
	p.offerAbility(used)
}

// offerAbility lets the enemy negate an ability before it resolves (K12).
func (p *play) offerAbility(t task) {
	p.Negated = false
	p.then(t)
	if d := (deed{t.Card.ID, t.Text}); p.ability(d).When != cards.In || !p.print(d.card).SureIn { // K41
		p.then(task{Kind: taskWindow, Seat: t.Seat, Card: t.Card, Moment: cards.OnAbility})
	}
}

func (p *play) resolveAbility(t task) {
	c := t.Card.ID
	if p.Negated {
		p.tell(event{What: "news.ability_negated", Cards: p.reveal(c)})
		return
	}
	t.Kind = taskEffects
	if p.ability(deed{c, t.Text}).When != cards.Revive {
		p.then(t)
	} else if below := len(p.Tasks); p.still(t.Card) && p.me().hasRoom(cards.UnitZone) {
		p.enter(c, t.Seat)
		p.tell(event{What: landed, Cards: p.show(c)})
		t.Card = p.mark(c)
		p.Tasks = slices.Insert(p.Tasks, below, t)
	}
}
