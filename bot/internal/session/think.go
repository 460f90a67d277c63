package session

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

const (
	// maxRun is far more moves than a turn has, and ends one that goes in circles.
	maxRun = 300
	// thinkAgainAfter is the computer's rest when the pool or the store would not take its move.
	thinkAgainAfter = 5 * time.Second
	// computerActor has a space, which no player's id has.
	computerActor = "the computer"
)

// thought is the computer's consecutive moves from one point of a match.
type thought struct {
	// match is a clone that only the worker touches until it is done.
	match *match
	seat  games.Seat
	steps []step
	// err is why the steps stop short, if they do.
	err error
}

// awaitedComputer is the first computer that the duel waits for.
func (m *match) awaitedComputer() (games.Seat, bool) {
	if !m.started() || len(m.computers()) == 0 {
		return 0, false
	}
	for _, seat := range m.state.Prompt().Seats {
		if m.Seats[seat].Computer() {
			return seat, true
		}
	}
	return 0, false
}

// computerToMove is the computer that may move now. Nobody would hear it while the
// bot is cut off, which at the bot's own keyboard it never is.
func (t *table) computerToMove() (games.Seat, bool) {
	m := t.match
	if !m.started() || m.Paused || m.objection() != nil || t.cutOff && !t.network.Local {
		return 0, false
	}
	return m.awaitedComputer()
}

// consult sets the computer thinking if it is to move. It follows every job, so no
// command has to know whose turn it leaves.
func (t *table) consult() {
	seat, toMove := t.computerToMove()
	if !toMove || t.thinking {
		return
	}
	th := &thought{match: t.match.clone(), seat: seat}
	t.thinking = true
	if !t.submit(task{
		lane: moveLane, owner: t,
		work: func() { th.think(t.background) },
		done: func(crashed *crash) { t.later(func(t *table) { t.conclude(th, crashed) }) },
	}) {
		t.rest()
	}
}

// rest keeps the computer from thinking for a while.
func (t *table) rest() {
	t.clock.AfterFunc(thinkAgainAfter, func() { t.later(func(t *table) { t.thinking = false }) })
}

// think plays for as long as the game waits for the same computer.
func (th *thought) think(ctx context.Context) {
	m, state := th.match, th.match.state
	for ctx.Err() == nil && slices.Contains(state.Prompt().Seats, th.seat) && m.hasPeoplePlaying(state) {
		if len(th.steps) == maxRun {
			th.err = errors.New("its turn does not end")
			return
		}
		move := state.(games.Opponent).Think(th.seat, m.Seats[th.seat].Level, m.chance(m.inputs+len(th.steps)))
		next, events, err := state.Apply(th.seat, move)
		if err != nil {
			th.err = err
			return
		}
		state = next
		th.steps = append(th.steps, step{
			Input: store.Input{Kind: store.Move, Actor: computerActor, Seat: th.seat, Text: move.String()},
			state: state, events: events,
		})
	}
}

// chance is the computer's randomness for one input. The hash keeps its choices from
// saying anything of the shuffles, which come from the same seed.
func (m *match) chance(input int) *rand.Rand {
	return rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendf(nil, "computer %x %d", m.Seed, input))))
}

// conclude plays a thought, unless the match has moved on since it began.
func (t *table) conclude(th *thought, crashed *crash) {
	// A move that fails, even by a panic, must not be tried again at once and for ever.
	defer func() {
		if t.thinking {
			t.rest()
		}
	}()
	if _, toMove := t.computerToMove(); toMove && t.match.isStill(th.match) {
		if err := t.playThought(th, crashed); err != nil {
			t.logFailure(err)
			return
		}
	}
	t.thinking = false
}

// isStill reports whether a match has had no input since an earlier look at it.
func (m *match) isStill(earlier *match) bool {
	return m != nil && m.ID == earlier.ID && m.inputs == earlier.inputs
}

// playThought lets the game's timeout stand in for a move that the computer failed to make.
func (t *table) playThought(th *thought, crashed *crash) error {
	switch {
	case crashed != nil:
		t.logCrash(crashed)
	case th.err != nil:
		t.logFailure(fmt.Errorf("the computer's move: %v", t.discreet(th.err)))
	case len(th.steps) == 0:
		return errors.New("the computer made no move")
	default:
		return t.advance(t.match.clone(), th.steps)
	}
	state := t.match.state
	if len(th.steps) > 0 {
		state = th.steps[len(th.steps)-1].state
	}
	lapse := timedOut(state)
	lapse.notices = []games.Value{phrase("computer.failed", games.Args{"Who": th.seat})}
	return t.advance(t.match.clone(), append(th.steps, lapse))
}

// PlayOn lets the computer move in the resumed duels of a local network that reports no link.
func (h *Hub) PlayOn(network string) { h.broadcast(chat.Place{Network: network}, func(*table) {}) }
