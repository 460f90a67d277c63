package duelo

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"duelbot/games"
	"duelbot/games/duelo/internal/proof"
)

var searchedRules = [][]string{{}, {"rules=texto"}, {"cancel_cost=0", "shield_turns=0"}, {"shield_turns=5", "copy_ends_turn=false"}}

// openingAt is the start of a duel of two.
func openingAt(t *testing.T, first, second int, settings ...string) state {
	t.Helper()
	return rulesWith(t, settings...).(*rules).opening(games.Setup{Seats: 2, Points: map[games.Seat]int{1: first, 0: second}})
}

func (s state) after(t *testing.T, m games.Move) state {
	t.Helper()
	next, _, err := s.Apply(s.board.Mover, m)
	if err != nil {
		t.Fatalf("the referee refuses %q: %v", m, err)
	}
	return next.(state)
}

// steps lists what the referee allows next, a command at a time.
func (s state) steps() []move {
	var all []move
	for _, c := range s.legalAfter(s.held) {
		all = append(all, move{commands: []command{c}})
	}
	if len(s.held) > 0 {
		all = append(all, move{done: true})
	}
	return all
}

func (m move) searched() proof.Command {
	if m.done {
		return proof.Done
	}
	return commandOf(m.commands[0].Spell)
}

func TestTheSearchPlaysByTheRefereesRules(t *testing.T) {
	random, compared := rand.New(rand.NewPCG(1, 0)), 0
	for duel := range 2000 {
		s := openingAt(t, 1+random.IntN(40), 1+random.IntN(40), searchedRules[duel%len(searchedRules)]...)
		for searchRules := s.rules.searchRules(); !s.over(); compared++ {
			steps := s.steps()
			step := steps[random.IntN(len(steps))]
			q, _ := s.question()
			loss, ended := searchRules.Play(&q.position, step.searched())
			if q.life = (proof.Life{Me: q.life.Me - loss.Me, Foe: q.life.Foe - loss.Foe}); ended {
				q.life, q.turns = proof.Life{Me: q.life.Foe, Foe: q.life.Me}, q.turns-1
			}
			next := s.after(t, step)
			outcome, _ := next.Outcome()
			if want, _ := next.question(); ended != (len(next.held) == 0) || !next.over() && q != want ||
				ended && (outcome.Ending == games.Won) != (min(q.life.Me, q.life.Foe) <= 0) ||
				outcome.Ending == games.Won && (outcome.Winner == s.board.Mover) != (q.life.Me <= 0) {
				t.Fatalf("after %s on %+v with %v held, the search has %+v and the referee %+v", step, s.board, s.held, q, next.board)
			}
			s = next
		}
	}
	if compared < 20_000 {
		t.Errorf("only %d commands were compared", compared)
	}
}

// checker proves what a searcher claims by the referee's own rules. It keeps each
// position with its exact lives, and so leans on none of the searcher's shortcuts.
type checker struct {
	t *testing.T
	// guide, if set, says which command to try first, which saves time and proves nothing.
	guide  *proof.Searcher
	proved map[claim]bool
}

type claim struct {
	question
	turns     int
	attacking bool
}

// wins reports whether a mage can force a win within some turns.
func (c checker) wins(s state, mage games.Seat, turns int) bool {
	if outcome, over := s.Outcome(); over || turns == 0 {
		return outcome.Ending == games.Won && outcome.Winner == mage
	}
	q, _ := s.question()
	q.turns = 0
	key := claim{question: q, turns: turns, attacking: s.board.Mover == mage}
	if result, known := c.proved[key]; known {
		return result
	}
	steps := s.steps()
	if c.guide != nil {
		hint := c.guide.Suggest(q.position, q.life, turns, key.attacking)
		slices.SortStableFunc(steps, func(a, b move) int { return boolInt(b.searched() == hint) - boolInt(a.searched() == hint) })
	}
	getsWay := slices.ContainsFunc(steps, func(step move) bool {
		next := s.after(c.t, step)
		return c.wins(next, mage, turns-boolInt(len(next.held) == 0)) == key.attacking
	})
	c.proved[key] = getsWay == key.attacking
	return c.proved[key]
}

func boolInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

// confirm checks both halves of a verdict: the win, and that there is none sooner.
func (c checker) confirm(s state, v proof.Verdict) {
	c.t.Helper()
	mover, foe := s.board.Mover, s.board.opponents()[0]
	winner := map[bool]games.Seat{true: mover, false: foe}[v.MoverWins]
	if v.Turns > 0 && (!c.wins(s, winner, v.Turns) || c.wins(s, winner, v.Turns-1)) || v.Turns == 0 && (c.wins(s, mover, v.Searched) || c.wins(s, foe, v.Searched)) {
		c.t.Errorf("the referee's rules do not bear out %+v on %+v with %v held", v, s.board, s.held)
	}
}

// midgames are positions from random play, some in the middle of a turn.
func midgames(t *testing.T, n, life int, settings ...string) []state {
	random := rand.New(rand.NewPCG(uint64(life), 0))
	var found []state
	for len(found) < n {
		s := openingAt(t, 1+random.IntN(life), 1+random.IntN(life), settings...)
		for commands := random.IntN(12); commands > 0 && !s.over(); commands-- {
			steps := s.steps()
			s = s.after(t, steps[random.IntN(len(steps))])
		}
		if !s.over() {
			found = append(found, s)
		}
	}
	return found
}

func TestVerdictsAgreeWithAPlainSearch(t *testing.T) {
	for _, settings := range searchedRules {
		positions := midgames(t, 60, 12, settings...)
		// One small table serves them all, so that facts are reused at other lives, and forgotten.
		searcher, plain := positions[0].rules.searcher(1<<14), checker{t: t, proved: map[claim]bool{}}
		for _, s := range positions {
			q, _ := s.question()
			plain.confirm(s, q.solve(searcher, 4))
		}
	}
}

func TestASearcherThatWasStoppedGoesOnSoundly(t *testing.T) {
	positions := midgames(t, 60, 9)
	searcher, plain := positions[0].rules.searcher(1<<16), checker{t: t, proved: map[claim]bool{}}
	for i, s := range positions {
		q, _ := s.question()
		for _, nodes := range []int{i, nodeBudget} {
			allow(searcher, nodes)
			plain.confirm(s, q.solve(searcher, 4))
		}
	}
}

func TestAHugeBonusOrShieldIsAsGoodAsPlenty(t *testing.T) {
	for _, m := range []mage{{Life: 5, Bomb: 300}, {Life: 5, Shield: 300}, {Life: 2, Shield: 256, Bomb: 256}} {
		s := openingAt(t, 5, proof.MaxLife)
		s.board.Mages[s.board.Mover], s.board.Poison = m, 256-m.Bomb/2
		q, _ := s.question()
		checker{t: t, proved: map[claim]bool{}}.confirm(s, q.solve(s.rules.searcher(1<<16), 3))
	}
}

// confirmOpening solves an opening, and has the referee's rules confirm the result.
func confirmOpening(t *testing.T, life, turns int, settings ...string) {
	t.Helper()
	s := openingAt(t, life, life, settings...)
	solution, err := s.rules.Solve(games.Opening{Life: life, Memory: tableSize})
	if err != nil || solution.Turns != turns || !solution.FirstWins || len(solution.Line) != turns {
		t.Fatalf("from %d PV: %+v, %v; want the first mage to win in %d", life, solution, err, turns)
	}
	c := checker{t: t, guide: s.rules.searcher(4 * tableSize), proved: map[claim]bool{}}
	c.confirm(s, proof.Verdict{Turns: turns, MoverWins: true})
	t.Logf("from %d PV the referee's rules confirm %d turns in %d positions", life, turns, len(c.proved))
}

func TestTheFirstMageWinsTheOpening(t *testing.T) {
	for life, turns := range map[int]int{3: 1, 4: 3, 5: 5, 6: 7, 7: 9, 8: 11} {
		t.Run(fmt.Sprint(life), func(t *testing.T) { confirmOpening(t, life, turns) })
	}
}

func TestASearchThatIsStoppedClaimsNothing(t *testing.T) {
	solution, err := defaultRules().Solve(games.Opening{Life: 15, Memory: tableSize, Progress: func(s games.Solution) bool { return s.Searched < 6 }})
	if err != nil || solution.Turns != 0 || solution.Searched < 6 || solution.Searched > 8 || solution.Line != nil {
		t.Errorf("got %+v, %v", solution, err)
	}
}

func TestAWinPastTheTurnLimitIsNoWin(t *testing.T) {
	solution, err := rulesWith(t, "max_turns=6").(*rules).Solve(games.Opening{Life: 6, Memory: tableSize})
	if err != nil || solution.Turns != 0 || solution.Searched != 6 {
		t.Errorf("got %+v, %v", solution, err)
	}
}

func BenchmarkSolve15(b *testing.B) {
	for b.Loop() {
		solution, err := defaultRules().Solve(games.Opening{Life: 15, Memory: tableSize})
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(solution.Positions), "positions")
	}
}
