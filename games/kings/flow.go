package kings

import (
	"slices"

	"duelbot/games"
	"duelbot/games/kings/internal/cards"
)

// taskKind is a step of the rules that has yet to be taken. Steps are data, so
// that a snapshot can hold a duel in the middle of an effect.
type taskKind string

const (
	// taskWindow lets the enemy's counters answer Card.
	taskWindow taskKind = "window"
	// taskLand follows the window of a play, and taskAbility that of an ability.
	taskLand    taskKind = "land"
	taskAbility taskKind = "ability"
	taskEffects taskKind = "effects"
	taskDiscard taskKind = "discard"
	// taskTriggers resolves the triggered abilities before the task below it.
	taskTriggers taskKind = "triggers"
	taskClash    taskKind = "clash"
	taskVolley   taskKind = "volley"
	taskNextTurn taskKind = "next_turn"
)

type task struct {
	Kind taskKind   `json:"kind"`
	Seat games.Seat `json:"seat,omitempty"`
	Card mark       `json:"card,omitzero"`
	// That is an attack's target, or the card that fired a counter.
	That   mark         `json:"that,omitzero"`
	Moment cards.Moment `json:"moment,omitempty"`
	// Text is an ability's index, or says which other part of the card this is.
	Text int `json:"text,omitempty"`
	// Optional says that a play paid its optional cost.
	Optional bool `json:"optional,omitempty"`
	// Step is the effect in hand, and Picked how many cards have been chosen for it.
	Step   int `json:"step,omitempty"`
	Picked int `json:"picked,omitempty"`
}

// then schedules tasks, in the order given, ahead of those that were waiting.
func (p *play) then(tasks ...task) {
	for _, t := range slices.Backward(tasks) {
		p.Tasks = append(p.Tasks, t)
	}
	p.Wait = wait{}
}

func (s *state) top() *task { return &s.Tasks[len(s.Tasks)-1] }

func (p *play) pop() task {
	t := *p.top()
	p.Tasks = p.Tasks[:len(p.Tasks)-1]
	return t
}

func (p *play) run() {
	for p.settle(); p.Wait.Kind == "" && p.Result == nil; p.settle() {
		switch {
		case len(p.Tasks) > 0:
			p.step(p.pop())
		case len(p.Triggered) > 0:
			p.nextTrigger()
		default:
			p.returnSupport()
			p.Wait, p.Plan, p.Asked = wait{Kind: waitOpen, Seat: p.Active}, nil, 0
			continue
		}
		p.countStep()
	}
}

func (p *play) step(t task) {
	p.seat = t.Seat
	switch t.Kind {
	case taskWindow:
		p.window(t)
	case taskLand:
		p.land(t)
	case taskAbility:
		p.resolveAbility(t)
	case taskEffects:
		p.resolveEffect(t)
	case taskDiscard:
		p.move(t.Card.ID, cards.DiscardPile)
	case taskTriggers:
		if len(p.Triggered) == 0 {
			p.returnSupport()
			return
		}
		p.then(t)
		p.nextTrigger()
	case taskClash:
		p.clash(t)
	case taskVolley:
		p.volley()
	case taskNextTurn:
		p.nextTurn()
	}
}

// settle destroys the units that have no life left (K3), and ends the duel if a castle is empty (B2).
func (p *play) settle() {
	for p.Result == nil && p.Turn > 0 {
		switch fell := [2]bool{len(p.Sides[0].Castle) == 0, len(p.Sides[1].Castle) == 0}; {
		case fell[0] && fell[1]:
			p.end(nil, castleFell)
		case fell[0]:
			p.end(new(games.Seat(1)), castleFell)
		case fell[1]:
			p.end(new(games.Seat(0)), castleFell)
		}
		dead := slices.DeleteFunc(p.both(cards.UnitZone), func(c id) bool { return p.life(c) > 0 })
		if len(dead) == 0 {
			return
		}
		p.destroy(dead)
	}
}

func (p *play) end(winner *games.Seat, how ending) {
	p.Result, p.Wait = &result{Winner: winner, How: how}, wait{}
}
