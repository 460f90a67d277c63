package kings

import (
	"cmp"
	"slices"

	"duelbot/games"
	"duelbot/games/internal/pile"
	"duelbot/games/kings/internal/cards"
)

func (p *play) trigger(c id, when cards.Timing) { p.triggerFor(p.card(c).holder, c, when) }

// triggerFor queues a card's timing abilities, for the seat that controls it or just did.
func (p *play) triggerFor(seat games.Seat, c id, when cards.Timing) {
	for i := range p.print(c).Abilities {
		if d := (deed{c, i}); p.ability(d).When == when && p.overLimit(seat, d) == "" && !p.Looped {
			if p.Fired++; p.Fired > maxTriggers {
				p.stopLoop()
				return
			}
			p.noteUse(seat, d)
			p.Triggered = append(p.Triggered, task{Kind: taskAbility, Seat: seat, Card: p.mark(c), Text: i})
		}
	}
}

// nextTrigger takes the turn player's oldest, or else the enemy's (B10).
func (p *play) nextTrigger() {
	i := max(0, slices.IndexFunc(p.Triggered, func(t task) bool { return t.Seat == p.Active }))
	t := p.Triggered[i]
	p.Triggered = slices.Delete(p.Triggered, i, i+1)
	p.tell(event{What: "news.trigger", Cards: p.reveal(t.Card.ID), Word: "when_" + string(p.ability(deed{t.Card.ID, t.Text}).When)})
	p.offerAbility(t)
}

// window fires the enemy's counters, oldest first, while there is something left
// to answer. They answer only the turn player, and so never each other (B10).
func (p *play) window(t task) {
	enemy := other(t.Seat)
	gone := p.Negated && (t.Moment == cards.OnPlay || t.Moment == cards.OnAbility) || t.Moment != cards.OnAbility && !p.still(t.Card) ||
		t.Moment != cards.OnAbility && p.card(t.Card.ID).holder != t.Seat
	if t.Seat != p.Active || gone {
		return
	}
	if p.rules.counterMode == fireAsk {
		// Asking only when a counter matches would say what it is.
		if slices.ContainsFunc(p.held(enemy, cards.MagicZone), p.hidden) {
			p.then(t)
			p.Wait = wait{Kind: waitCounter, Seat: enemy}
		}
	} else if matching := p.matchingCounters(t); len(matching) > 0 {
		p.then(t)
		p.fire(matching[0])
	}
}

func (s *state) matchingCounters(t task) []id {
	subject := t.Card.ID
	if t.Moment == cards.OnPlay && s.print(subject).SurePlay {
		return nil
	}
	matching := pile.Keep(s.held(other(t.Seat), cards.MagicZone), func(c id) bool {
		answers := s.print(c).Answers
		if answers == nil || answers.On != t.Moment || answers.Of != (cards.Filter{}) && !s.fits(answers.Of, subject, c) {
			return false
		}
		// It is kept for later if its target is gone.
		return slices.ContainsFunc(s.print(c).Do, func(e cards.Effect) bool {
			return s.mayAct(c, &e) && (e.Target.Scope != cards.That || s.still(t.Card) && onField(s.card(subject).pile))
		})
	})
	slices.SortFunc(matching, func(a, b id) int { return cmp.Compare(s.card(a).Stamp, s.card(b).Stamp) })
	return matching
}

// fire resolves a counter against the window on top of the tasks.
func (p *play) fire(c id) {
	seat, that := p.card(c).holder, p.top().Card
	p.bring(c, seat, cards.Limbo)
	p.tellText(c)
	p.tell(event{What: "does.counter", Seat: seat, Cards: p.reveal(c)})
	p.then(task{Kind: taskEffects, Seat: seat, Card: p.mark(c), Text: ownText, That: that}, task{Kind: taskDiscard, Card: p.mark(c)})
}

// fireByChoice is the answer to a window that asks.
func (p *play) fireByChoice(o order) (act, error) {
	matching := p.matchingCounters(*p.top())
	if len(o.Cards) > 0 {
		copies, err := p.findCopies(o.Cards[0], p.held(p.seat, cards.MagicZone))
		if err != nil {
			return nil, inPrivate(err)
		}
		matching, o.Cards = pile.Keep(matching, func(c id) bool { return slices.Contains(copies, c) }), o.Cards[1:]
	}
	switch {
	case len(matching) == 0:
		return nil, inPrivate(refuse("no_counter", nil))
	case slices.ContainsFunc(matching, func(c id) bool { return p.print(c).Name != p.print(matching[0]).Name }):
		return nil, inPrivate(refuse("which_card", games.Args{"Cards": p.menu(matching)}))
	}
	if err := p.checkNames(slices.Concat(o.Cards, o.On)); err != nil {
		return nil, err
	}
	return func() {
		if plan := slices.Concat(o.Cards, o.On); len(plan) > 0 {
			p.Plan, p.Planner = p.pinned(plan, p.seat), p.seat
		}
		p.fire(matching[0])
	}, nil
}

func (p *play) pass(order) (act, error) {
	switch p.Wait.Kind {
	case waitCounter:
		return p.closeWindow, nil
	case waitOpen:
		return nil, refuse("nothing_to_pass", nil)
	default:
		return nil, p.notNow()
	}
}

func (p *play) closeWindow() {
	p.pop()
	p.then()
}
