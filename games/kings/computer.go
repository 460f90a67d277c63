package kings

import (
	"cmp"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"duelbot/games"
	"duelbot/games/internal/dice"
	"duelbot/games/internal/pile"
	"duelbot/games/kings/internal/cards"
)

// computer tries each move on what it can see of the duel, and takes the one that
// leaves it best off.
type computer struct {
	seat games.Seat
	// world is the duel with all that the seat cannot see taken out or made up.
	world *state
	// steps counts the steps of the rules that it has tried, and limit is the count at
	// which it settles for the best answer so far.
	steps *int
	limit int
}

// thinkingSteps is the computer's budget for one move. Choices multiply, so cards that
// ask for many would otherwise take minutes.
const thinkingSteps = 50 * games.MaxSteps

func newComputer(s *state, seat games.Seat, seed uint64) computer {
	return computer{seat: seat, world: s.imagined(seat, seed), steps: new(int), limit: thinkingSteps}
}

func (s *state) Think(seat games.Seat, level games.Level, random *rand.Rand) games.Move {
	if level.Slips(random) {
		return s.anyMove(seat, random)
	}
	return s.Choose(seat, random)
}

func (s *state) anyMove(seat games.Seat, random *rand.Rand) games.Move {
	legal := s.legal(seat, pile.Top[id])
	return legal[random.IntN(len(legal))].spelled()
}

func (s *state) Choose(seat games.Seat, random *rand.Rand) games.Move {
	if s.Wait.Kind == waitDie {
		options := s.candidates(seat)
		return options[random.IntN(len(options))].spelled()
	} else if s.Wait.Kind == waitChoice && picksFromPile(s.choice().effect) {
		return order{Verb: verbPick, Cards: []ref{s.refTo(s.bestOfPile(), seat)}, Private: true}.spelled()
	}
	c := newComputer(s, seat, random.Uint64())
	if s.Wait.Kind == waitOpen {
		return c.nextMove().spelled()
	}
	o, _ := c.bestAnswer(c.world, 0)
	return o.spelled()
}

// imagined blanks the enemy's hidden cards, deals the seat's own castle afresh, and takes other dice.
func (s *state) imagined(seat games.Seat, seed uint64) *state {
	p := s.fork(seat)
	p.Chance = dice.Dice{}
	binary.LittleEndian.PutUint64(p.Chance.Seed[:], seed)
	tasks := slices.Concat(p.Tasks, p.Triggered)
	for _, c := range p.held(other(seat), allPiles...) {
		underWay := slices.ContainsFunc(tasks, func(t task) bool { return t.Card.ID == c })
		if p.card(c).Down || p.hidden(c) && !underWay {
			p.card(c).Print = unseen
		}
	}
	unknown := pile.Keep(p.held(seat, cards.Castle, cards.DamagePile), func(c id) bool { return !p.card(c).Known })
	prints := make([]int, len(unknown))
	for i, c := range unknown {
		prints[i] = p.card(c).Print
	}
	slices.Sort(prints)
	dice.Shuffle(&p.Chance, prints)
	for i, c := range unknown {
		p.card(c).Print = prints[i]
	}
	return p.state
}

// bestOfPile takes the dearest card, unless it is the player's own to discard.
func (s *state) bestOfPile() id {
	c := s.choice()
	byCost := func(a, b id) int { return cmp.Compare(s.print(a).Cost.Total(), s.print(b).Cost.Total()) }
	if c.effect.Verb == cards.Discard {
		return slices.MinFunc(c.pool, byCost)
	}
	return slices.MaxFunc(c.pool, byCost)
}

// cheapest pays a Take or a Regain.
func (c computer) cheapest(pool []id, count int) []id {
	return slices.SortedStableFunc(slices.Values(pool), func(a, b id) int { return cmp.Compare(c.world.worth(a), c.world.worth(b)) })[:count]
}

// nextMove plays while that helps, then attacks while that does, and then ends the turn.
func (c computer) nextMove() order {
	now, promise := c.world.advantage(c.seat), c.world.promise(c.seat)
	legal := c.world.legal(c.seat, c.cheapest)
	for _, attacking := range []bool{false, true} {
		best, bestScore := order{}, math.Inf(-1)
		for _, o := range legal {
			if o.Verb == verbEnd || (o.Verb == verbAttack) != attacking || *c.steps >= thinkingSteps {
				continue
			}
			// No one move may use up the budget of the others.
			c.limit = *c.steps + thinkingSteps/len(legal)
			next := c.after(c.world, o, 0)
			gain, ahead := next.advantage(c.seat)-now, next.promise(c.seat)
			if helps := gain > 0 || !attacking && ahead > promise && gain+ahead > promise; helps && gain+ahead > bestScore {
				best, bestScore = o, gain+ahead
			}
		}
		if best.Verb != "" {
			return best
		}
	}
	return order{Verb: verbEnd}
}

// maxDepth bounds how many choices in a row are each tried in every way.
const maxDepth = 3

// after is where an order leads, with each choice on the way made well.
func (c computer) after(s *state, o order, depth int) *state {
	p := s.fork(s.Wait.Seat)
	o.Anyway = true
	carryOut, err := p.plan(o)
	if err != nil {
		return s
	}
	carryOut()
	defer func() { *c.steps += p.steps }()
	for p.run(); p.Wait.Kind == waitChoice || p.Wait.Kind == waitCounter; p.run() {
		if p.Wait.Kind == waitChoice && !picksFromPile(p.choice().effect) && depth < maxDepth {
			_, next := c.bestAnswer(p.state, depth+1)
			return next
		}
		p.standIn()
	}
	return p.state
}

// standIn answers a choice or a window without thought, and so as to do its player least harm.
func (p *play) standIn() {
	if p.seat = p.Wait.Seat; p.Wait.Kind == waitCounter {
		p.closeWindow()
		return
	}
	switch c := p.choice(); {
	case picksFromPile(c.effect):
		p.choose(p.bestOfPile())
	case c.effect.Verb == cards.Heal, c.effect.Verb == cards.Boost:
		p.choose(c.pool[len(c.pool)-1])
	default:
		p.choose(c.pool[0])
	}
}

// bestAnswer is the best for whichever seat is asked.
func (c computer) bestAnswer(s *state, depth int) (best order, then *state) {
	seat, bestScore := s.Wait.Seat, math.Inf(-1)
	for _, o := range s.candidates(seat) {
		next := c.after(s, o, depth)
		if score := next.advantage(seat); score > bestScore {
			best, then, bestScore = o, next, score
		}
		if *c.steps >= c.limit {
			break
		}
	}
	return best, then
}

func (s *state) Tally() games.Tally {
	tally := games.Tally{First: s.First, Turns: s.Turn}
	for _, seat := range seats {
		for _, i := range s.Sides[seat].Shown {
			tally.Used = append(tally.Used, s.decks[seat].Cards[i].Name.Text)
		}
	}
	return tally
}
