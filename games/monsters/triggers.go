package monsters

import (
	"cmp"
	"slices"

	"duelbot/games"
	"duelbot/games/monsters/internal/cards"
)

// happening is an occasion that befell a card, which Seat then controlled.
type happening struct {
	On   cards.Occasion `json:"on"`
	Card mark           `json:"card,omitzero"`
	Seat games.Seat     `json:"seat"`
	Foe  mark           `json:"foe,omitzero"`
	// awake says that a card which has just left the field had its effects there.
	awake bool
}

// trigger is an effect whose condition has been met.
type trigger struct {
	Card     mark       `json:"card"`
	Seat     games.Seat `json:"seat"`
	Effect   int        `json:"effect"`
	Optional bool       `json:"optional,omitempty"`
	Cause    happening  `json:"cause"`
	// Lasting triggers come of a battle, and outlive their card (S19).
	Lasting bool `json:"lasting,omitempty"`
}

// raise notes a happening, and the triggers that it sets off.
func (p *play) raise(h happening) {
	p.Recent = append(p.Recent, h)
	watchers := p.both(cards.MonsterZone, cards.SpellZone, cards.FieldZone, cards.Graveyard)
	for _, c := range watchers {
		if p.hidden(c) || !p.hasEffects(c) && (c != h.Card.ID || !h.awake) {
			continue
		}
		for i := range p.print(c).Effects {
			if e := &p.print(c).Effects[i]; e.Timing == cards.Trigger && e.On == h.On && p.setsOff(h, c, e) {
				p.addTrigger(c, i, e.Optional, h)
			}
		}
		if p.cued(h, c) {
			p.addTrigger(c, manualEffect, true, h)
		}
		if p.Phase == cards.EndPhase && p.callsHome(h, c) {
			p.addTrigger(c, spiritEffect, false, h)
		}
	}
}

// callsHome is M18, also for a Spirit that comes out when the End Phase has begun.
func (s *state) callsHome(h happening, c id) bool {
	return s.is(c, cards.Spirit) && s.card(c).Homing == s.Turn &&
		(h.On == cards.PhaseBegins || h.Card.ID == c && (h.On == cards.Summoned || h.On == cards.Flipped))
}

func (p *play) addTrigger(c id, effect int, optional bool, h happening) {
	if len(p.Pending) > games.MaxSteps {
		return // there are no steps left to put it on a chain
	}
	t := trigger{Card: p.mark(c), Seat: p.card(c).holder, Effect: effect, Optional: optional, Cause: h, Lasting: p.Battle.Step == calculating && p.faceUp(c)}
	// A manual card is asked about once, however many of its cues fall together.
	if effect != manualEffect || !slices.ContainsFunc(p.Pending, func(old trigger) bool { return old.Card.ID == c && old.Effect == effect }) {
		p.Pending = append(p.Pending, t)
	}
}

func (s *state) setsOff(h happening, c id, e *cards.Effect) bool {
	view, card := s.scope(s.card(c).holder, c), s.card(c)
	if !view.inSeason(e) {
		return false
	}
	if e.Of == nil && h.Card.ID == c {
		return view.onSide(e.By, h.Seat)
	}
	if (card.zone == cards.Graveyard) != (e.From == cards.Graveyard) || s.awaitsResolution(c) {
		return false
	}
	if h.On == cards.PhaseBegins {
		return card.Host == 0 || !s.print(c).Traits.Any(cards.Monster)
	}
	if e.Of == nil {
		return card.Host == h.Card.ID
	}
	return view.onSide(e.By, h.Seat) && view.fits(e.Of, h.Card.ID)
}

// cued reports whether a manual card's player should be asked about a happening.
func (s *state) cued(h happening, c id) bool {
	if l := s.lastLink(); l != nil && l.Begun && l.Card.ID == c && !s.is(c, cards.Monster) {
		return false // its own text has just sent it there
	}
	return slices.ContainsFunc(s.print(c).Cues, func(cue cards.Cue) bool {
		if cue.On != h.On || h.On != cards.PhaseBegins {
			return cue.On == h.On && h.Card.ID == c
		}
		// A Spirit's way home is the bot's to see to.
		return cue.Phase == s.Phase && s.scope(s.card(c).holder, c).onSide(cue.Turn, s.Active) &&
			(cue.From == cards.Graveyard) == (s.card(c).zone == cards.Graveyard) && (s.Phase != cards.EndPhase || !s.is(c, cards.Spirit))
	})
}

// react lines up the triggers that are due (S29).
func (p *play) react(m moment) {
	p.checkForLoop()
	rank := func(t trigger) int {
		rank := 0
		if t.Optional {
			rank += 2
		}
		if t.Seat != p.Active {
			rank++
		}
		return rank
	}
	p.Ready, p.Pending = p.Pending, nil
	slices.SortStableFunc(p.Ready, func(a, b trigger) int { return cmp.Compare(rank(a), rank(b)) })
	p.then(task{Kind: taskStack, Moment: m})
}

// stackTriggers puts the ready triggers on the chain one by one.
func (p *play) stackTriggers(t task) {
	if p.outOfSteps() && len(p.Chain) > 0 {
		p.Ready = nil // the loop is announced when this chain has resolved
	}
	if len(p.Ready) == 0 {
		if last := p.lastLink(); last != nil {
			p.then(task{Kind: taskWindow, Seat: other(last.Seat), Moment: inChain})
		} else if t.Moment != triggersOnly {
			p.then(task{Kind: taskWindow, Seat: p.Active, Moment: t.Moment})
		}
		return
	}
	p.then(t)
	next := p.Ready[0]
	a := p.triggered(next)
	if !next.Lasting && (!p.still(next.Card) || p.hidden(next.Card.ID)) || !p.looksUsable(next.Seat, &a, "") {
		p.Ready = p.Ready[1:]
		return
	}
	p.await(waitTrigger, next.Seat)
	// A cost could be the player's secret, so that only they can say how it stands.
	if !next.Optional && len(a.effect.Cost) == 0 {
		p.seat = next.Seat
		if act, err := p.useTrigger(order{}); err == nil {
			act()
		}
	}
}

func (s *state) triggered(t trigger) activation {
	return activation{card: t.Card.ID, index: t.Effect, effect: s.effect(t.Card.ID, t.Effect), speed: 1, trigger: &t, that: t.Cause.Card}
}

// useTrigger activates the trigger that is being asked about.
func (p *play) useTrigger(o order) (act, error) {
	p.peeked = true
	a := p.triggered(p.Ready[0])
	if err := p.scope(p.seat, a.card).usable(&a); err != nil {
		return nil, err
	}
	activate, err := p.planActivation(a, o, o.Cards)
	return func() {
		p.Ready = p.Ready[1:]
		activate()
	}, err
}

// declineTrigger loses the effect (M13).
func (p *play) declineTrigger() (act, error) {
	if !p.Ready[0].Optional {
		trial := p.planner(p.seat)
		trial.fill = need.first
		if _, err := trial.useTrigger(order{}); err == nil {
			p.peeked = true
			return nil, refuse("mandatory", games.Args{"Card": p.name(p.Ready[0].Card.ID)})
		}
	}
	return func() {
		p.Ready = p.Ready[1:]
		p.then()
	}, nil
}
