package kings

import (
	"cmp"
	"slices"

	"duelbot/games"
	"duelbot/games/internal/pile"
	"duelbot/games/kings/internal/cards"
)

// castleOf and wallOf are ids below 0, so that either can be picked like a card.
func castleOf(seat games.Seat) id { return id(-1 - seat) }
func wallOf(seat games.Seat) id   { return id(-3 - seat) }

// defense undoes [castleOf] and [wallOf].
func (c id) defense() (seat games.Seat, isWall bool) { return games.Seat(-1-c) % 2, c < castleOf(1) }

func asksChoice(e *cards.Effect) bool {
	return picksFromPile(e) || e.Target.Scope == cards.One || e.Verb == cards.Heal && e.Target.Scope == cards.TheCastle
}

func picksFromPile(e *cards.Effect) bool {
	return e.Verb == cards.Search || e.Verb == cards.Put || e.Verb == cards.Discard || e.Verb == cards.OpenRaid
}

// reach lists the cards of the field, the castles and the walls that an effect could act on.
func (s *state) reach(seat games.Seat, source id, e *cards.Effect) []id {
	var found []id
	for _, holder := range [2]games.Seat{other(seat), seat} {
		if !onSide(e.Target.Side, seat, holder) || e.Verb == cards.Control && holder == seat {
			continue
		}
		if e.Target.Scope != cards.TheCastle {
			found = append(found, pile.Keep(s.held(holder, field...), func(c id) bool {
				return s.fits(e.Target.Filter, c, source) && (!actsOnUnits(e) || s.card(c).pile == cards.UnitZone) && (e.Verb != cards.Heal || s.card(c).Damage > 0)
			})...)
		}
		if e.Target.Scope == cards.TheCastle || e.Target.OrCastle {
			found = append(found, s.defensesFor(e, holder, seat)...)
		}
	}
	return found
}

// mayAct is false for an effect of a card that everyone can see has nothing to act on.
func (s *state) mayAct(source id, e *cards.Effect) bool {
	seat := s.card(source).holder
	if picksFromPile(e) {
		return e.From != cards.DiscardPile || slices.ContainsFunc(s.Sides[seat].Discard, func(c id) bool { return s.fits(e.Target.Filter, c, source) })
	}
	aimed := e.Target.Scope == cards.One || e.Target.Scope == cards.Every || e.Target.Scope == cards.TheCastle
	return !aimed || len(s.reach(seat, source, e)) > 0
}

// defensesFor gives damage the castle, behind its wall (B4), and a heal whichever
// of the two can take it (K18).
func (s *state) defensesFor(e *cards.Effect, holder, seat games.Seat) []id {
	if e.Verb != cards.Heal {
		return []id{castleOf(holder)}
	}
	var found []id
	if wall := s.Sides[holder].Wall; holder == seat && wall > 0 && wall < s.rules.wall {
		found = append(found, wallOf(holder))
	}
	if holder == seat && len(s.Sides[holder].Damage) > 0 {
		found = append(found, castleOf(holder))
	}
	return found
}

// choice is what an effect lets its player pick, one at a time.
type choice struct {
	effect *cards.Effect
	pool   []id
	// left is how many are still to be picked.
	left int
	// secret says that the opponent cannot tell what the pool holds.
	secret bool
}

// choice is that of the task on top.
func (s *state) choice() choice {
	t := s.top()
	e := s.effect(t)
	c := choice{effect: e, left: max(e.Amount, 1) - t.Picked}
	switch e.Verb {
	case cards.Discard:
		c.pool = s.Sides[t.Seat].Hand
	case cards.OpenRaid: // K29
		c.pool = s.Sides[other(t.Seat)].Hand
	case cards.Search, cards.Put:
		c.secret = e.From != cards.DiscardPile
		c.pool = pile.Keep(s.held(t.Seat, e.From), func(card id) bool {
			printed := s.print(card)
			fitsField := (printed.Kind == cards.Unit || printed.Kind == cards.Field) && s.Sides[t.Seat].hasRoom(zoneOf(printed))
			return s.fits(e.Target.Filter, card, t.Card.ID) && !s.card(card).Support && (e.Verb == cards.Search || fitsField)
		})
		// By name, so that the list shows nothing of a pile's order.
		slices.SortStableFunc(c.pool, func(a, b id) int { return cmp.Compare(s.card(a).Print, s.card(b).Print) })
	default:
		c.pool, c.left = s.reach(t.Seat, t.Card.ID, e), 1-t.Picked
	}
	return c
}

// menuOf has one of each card of a pile, and the whole of a hand that is being raided.
func (s *state) menuOf(c choice) []id {
	if c.effect.Verb == cards.OpenRaid {
		return c.pool
	}
	return pile.Distinct(c.pool, s.alike)
}

func (p *play) offerChoice(e *cards.Effect) {
	t, c := p.top(), p.choice()
	if e.Verb == cards.OpenRaid && t.Picked == 0 && len(p.Plan) > 0 && len(c.pool) > 0 {
		// A raider who has picked ahead still sees the hand (K29).
		p.Chance.Seen++
		p.whisper(event{What: "you_see", Seat: t.Seat, Others: p.listed(t.Seat, c.pool...)})
	}
	if c.left == 0 || len(c.pool) == 0 {
		if t.Picked == 0 {
			p.tell(event{What: "news.nothing", Cards: p.reveal(t.Card.ID)})
		}
		if e.Verb == cards.Search && e.From != cards.DiscardPile {
			p.Chance.Seen++
			p.shuffle(t.Seat, e.From) // K50
		}
		t.Step, t.Picked = t.Step+1, 0
		return
	}
	p.Wait = wait{Kind: waitChoice, Seat: t.Seat}
	// To skip the question when hidden cards leave one answer would give that away.
	forced := !c.secret && (len(c.pool) <= c.left || e.From == cards.DiscardPile && len(pile.Distinct(c.pool, p.alike)) == 1)
	if picked, err := p.planned(c); err == nil {
		p.Plan = p.Plan[1:]
		p.choose(picked)
	} else if forced {
		p.choose(c.pool[0])
	} else if c.secret || e.Verb == cards.OpenRaid {
		p.Chance.Seen++
	}
}

func (p *play) planned(c choice) (id, error) {
	if len(p.Plan) == 0 || p.Planner != p.seat {
		return 0, errMissing
	}
	return p.findShown(p.Plan[0], c.pool)
}

// choose carries out the effect on top for one of its cards.
func (p *play) choose(c id) {
	p.then()
	p.top().Picked++
	t := *p.top()
	switch e := p.effect(&t); e.Verb {
	case cards.Discard, cards.OpenRaid:
		p.discard(p.card(c).holder, c)
	case cards.Search:
		found := event{What: "does.search", Seat: t.Seat, Word: "pile_" + string(e.From), Cards: p.reveal(c)}
		if e.Target.Filter == (cards.Filter{}) && e.From != cards.DiscardPile { // K50
			found.What, found.Cards = "does.search_unseen", nil
		}
		p.tell(found)
		p.move(c, cards.Hand)
		p.whisperText(c)
	case cards.Put:
		p.enter(c, t.Seat)
		p.tellText(c)
		p.tell(event{What: "does.put", Seat: t.Seat, Cards: p.show(c)})
	default:
		p.affect(&t, e, c)
	}
}

func (p *play) pick(o order) (act, error) {
	if p.Wait.Kind == waitDie {
		return p.pickDie(o)
	} else if p.Wait.Kind != waitChoice {
		return nil, p.notNow()
	}
	c, refs := p.choice(), slices.Concat(o.Cards, o.On)
	listed := p.menuOf(c)
	for _, n := range o.Numbers {
		if n < 1 || n > len(listed) {
			return nil, inPrivate(refuse("no_number", games.Args{"Max": games.Number(len(listed))}))
		}
		refs = append(refs, p.refTo(listed[n-1], p.seat))
	}
	if len(refs) == 0 {
		return nil, p.usage(o.Verb)
	}
	picked, err := p.findShown(refs[0], c.pool)
	if err == nil {
		err = p.checkNames(refs[1:])
	}
	return func() {
		p.Plan, p.Planner = p.pinned(refs[1:], p.seat), p.seat
		p.choose(picked)
	}, inPrivate(err)
}

// checkPlan refuses, before anything is paid, a target that the card could never take.
func (p *play) checkPlan(plan []ref, source id, effects []cards.Effect) error {
	var pool []id
	fromPile := false
	for i := range effects {
		if e := &effects[i]; picksFromPile(e) {
			fromPile = true
		} else if asksChoice(e) {
			reach := p.reach(p.seat, source, e)
			if e.Verb == cards.Heal && (e.Target.OrCastle || e.Target.Scope == cards.TheCastle) {
				reach = append(reach, castleOf(p.seat)) // a Regain is about to give it something to heal
			}
			pool = append(pool, pile.Distinct(pile.Without(reach, pool...), p.alike)...)
		}
	}
	for _, r := range plan {
		_, err := p.find(r, pool)
		// A unit may be its own target, in the slot that it is about to take.
		if ownSlot := r.Pile == cards.UnitZone && !r.Theirs && r.Index == 1+slices.Index(p.me().Units, 0); isMissing(err) && (ownSlot || fromPile && !onField(r.Pile)) {
			continue
		} else if isMissing(err) {
			return refuse("bad_target", games.Args{"Card": p.name(source), "Name": games.Text(r.String())})
		} else if err != nil {
			return err
		}
	}
	if slices.ContainsFunc(effects, func(e cards.Effect) bool { return e.Verb == cards.OpenRaid }) {
		return nil // a raider may guess at the hand
	}
	return p.checkNames(plan)
}
