package kings

import (
	"slices"

	"duelbot/games"
)

// play is one input being worked out. An order is first planned, which only reads
// the state and may refuse, and then carried out, which cannot fail.
type play struct {
	*state
	// actor gave the input. At first it is also seat, whose step is being taken.
	actor, seat games.Seat
	events      []games.Event
	// remind marks the seats whose hand has changed, and spent says that energy has.
	remind [2]bool
	spent  bool
	// quiet says that the input leaves the wait, and so the clock, as it was.
	quiet bool
	// fill, if set, picks the cards for a cost that an order leaves open, and filled lists them.
	fill   func(pool []id, count int) []id
	filled []id
	// steps counts the steps of the rules, those of [play.wouldLose] included.
	steps int
	// stepsBeforeTurn and toldBeforeTurn are how many steps and events there were when
	// this input began a new turn, which gets a budget of its own.
	stepsBeforeTurn, toldBeforeTurn int
}

// act carries out an order that has been found legal.
type act func()

func (s *state) fork(seat games.Seat) *play {
	next := *s
	next.Cards, next.Tasks, next.Triggered = slices.Clone(s.Cards), slices.Clone(s.Tasks), slices.Clone(s.Triggered)
	next.Sides = [2]side{s.Sides[0].clone(), s.Sides[1].clone()}
	return &play{state: &next, actor: seat, seat: seat}
}

// planner returns a play that may plan orders, and must not carry them out.
func (s *state) planner(seat games.Seat) *play { return &play{state: s, seat: seat} }

func (p *play) me() *side { return &p.Sides[p.seat] }

func (p *play) plan(o order) (act, error) {
	spec := findVerb(string(o.Verb))
	switch {
	case !p.Playing(p.seat):
		return nil, refuse("over", nil)
	case !slices.Contains(p.awaited(), p.seat):
		return nil, refuse("not_you", games.Args{"Who": other(p.seat)})
	case spec == nil || spec.plan == nil:
		return nil, p.notNow()
	}
	return spec.plan(p, o)
}

// notNow refuses an order by saying what the duel is waiting for.
func (p *play) notNow() error {
	return refuse("not_now", games.Args{"Wait": p.standing().request(false)})
}

// finish runs on until a player is needed.
func (p *play) finish() (games.State, []games.Event) {
	p.run()
	p.shortenStory()
	if !p.quiet {
		p.Number++
	}
	p.report()
	return p.state, p.events
}
