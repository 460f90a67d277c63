package session

import (
	"errors"
	"slices"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// move treats a line as a move, if it is one. Only refusals count against the
// rate limit: a legal move is never lost to it.
func (r *request) move(line games.Line) {
	line.Prefix = r.inForce.Prefix
	m, err := r.match, refuse("no_duel", nil)
	switch {
	case m == nil:
	case m.started():
		err = r.play(line)
	default:
		m, err = r.acceptByMove(line)
	}
	// Unmarked lines from those who cannot move are talk. The game sorts out the rest.
	if err == nil || errors.Is(err, games.ErrTalk) || !line.Marked && !r.playsIn(m) {
		return
	}
	if r.admit() {
		r.report(m, err)
	}
}

func (r *request) playsIn(m *match) bool {
	if m == nil || !m.started() {
		return false
	}
	_, seated := m.seatOf(r.From)
	return seated
}

// player finds the sender's seat in the duel being played.
func (r *request) player() (games.Seat, error) {
	m := r.match
	if m == nil || !m.started() {
		return 0, refuse("no_duel", nil)
	}
	if seat, seated := m.seatOf(r.From); seated {
		return seat, nil
	}
	if slices.ContainsFunc(m.Seats, func(s store.Seat) bool { return s.User.Mask != "" && goesBy(s.User, r.From.Name) }) {
		return 0, refuse("seat_guarded", nil)
	}
	return 0, refuse("spectator", nil)
}

func (r *request) play(line games.Line) error {
	seat, err := r.player()
	if err != nil {
		return err
	}
	moves, err := r.parse(r.match, seat, line)
	if err != nil {
		return err
	}
	return r.playMoves(seat, moves)
}

func (r *request) playMoves(seat games.Seat, moves []games.Move) error {
	if r.match.Paused {
		return refuse("paused", nil)
	}
	run, err := r.apply(r.match.state, seat, moves)
	if err == nil {
		err = r.advance(r.match.clone(), run.steps)
	}
	if err == nil {
		r.reportDropped(run)
	}
	return err
}

func (r *request) parse(m *match, seat games.Seat, line games.Line) ([]games.Move, error) {
	// A mention says exactly who is meant, which a name that two players share does not.
	for _, user := range r.Mentions {
		if mentioned, seated := m.seatOf(user); seated {
			line.Text = strings.Replace(line.Text, "@"+chat.Clean(user.Name), m.Seats[mentioned].Short, 1)
		}
	}
	line.Players = m.Players()
	return m.state.Parse(seat, line)
}

// run is how far a line's moves got.
type run struct {
	steps   []step
	dropped []games.Move
	// refusal stopped the line, unless it was the game waiting for someone else.
	refusal error
}

// apply runs moves until one is refused or the game turns to another seat. The
// error is that of the first move, when nothing ran.
func (r *request) apply(state games.State, seat games.Seat, moves []games.Move) (run, error) {
	var result run
	for i, move := range moves {
		if i > 0 && !slices.Contains(state.Prompt().Seats, seat) {
			result.dropped = moves[i:]
			break
		}
		next, events, err := state.Apply(seat, move)
		if err != nil && i == 0 {
			return result, err
		} else if err != nil {
			result.dropped, result.refusal = moves[i:], err
			break
		}
		state = next
		result.steps = append(result.steps, step{
			Input: store.Input{Kind: store.Move, Actor: r.From.ID, Seat: seat, Text: move.String()},
			state: state, events: events,
		})
	}
	return result, nil
}

func (r *request) reportDropped(result run) {
	if len(result.dropped) == 0 {
		return
	}
	r.report(r.match, result.refusal)
	var dropped games.List
	for _, move := range result.dropped {
		dropped = append(dropped, games.Text(move.String()))
	}
	r.report(r.match, refuse("dropped", games.Args{"Moves": dropped}))
}

// acceptByMove lets a legal first move take the last seat of a duel for two. It
// returns the match that a refusal speaks of.
func (r *request) acceptByMove(line games.Line) (*match, error) {
	seat, err := r.match.seatFor(r.From)
	if len(r.match.Seats) > 2 {
		err = refuse("not_started", nil)
	} else if _, seated := r.match.seatOf(r.From); seated {
		err = refuse("not_accepted", nil)
	}
	if err != nil {
		return r.match, err
	}

	// Most lines here are talk, so they are sorted out before the store is asked anything.
	m := r.match.clone()
	if m.state, _, err = m.rules.Start(m.Setup()); err != nil {
		return r.match, err
	}
	if !slices.Contains(m.state.Prompt().Seats, seat) {
		return r.match, refuse("join_first", nil)
	}
	line.Accepting = true
	if _, err := r.parse(m, seat, line); errors.Is(err, games.ErrTalk) {
		return r.match, err
	}

	unranked, err := r.seat(m, seat)
	if err != nil {
		return r.match, err
	}
	var first run
	err = r.start(m, func() ([]step, error) {
		moves, err := r.parse(m, seat, line)
		if err == nil {
			first, err = r.apply(m.state, seat, moves)
		}
		return first.steps, err
	})
	if err == nil {
		r.reportDropped(first)
		r.explainUnranked(m, unranked)
	}
	return m, err
}

// start begins a match whose seats are all taken. With firstMove, it begins only
// if that succeeds, and the move's own message stands in for the announcement.
func (r *request) start(m *match, firstMove func() ([]step, error)) error {
	unranked, err := r.claimRanked(m)
	if err != nil {
		return err
	}
	m.StartedAt = r.clock.Now()
	m.state, _, _ = m.rules.Start(m.Setup())
	steps := []step{{Input: store.Input{Kind: store.Start, Actor: r.From.ID, Seat: store.NoSeat}, state: m.state}}
	if firstMove == nil {
		steps[0].notice = games.Parts(m.summary(), phrase("help.hint", nil))
	} else {
		var moves []step
		moves, err = firstMove()
		steps = append(steps, moves...)
	}
	if err == nil {
		err = r.advance(m, steps)
	}
	if err == nil {
		r.explainUnranked(m, unranked)
	} else if m.Ranked {
		r.ranked.release(m.Match)
	}
	return err
}

func (r *request) resign() error {
	if r.match != nil && !r.match.started() {
		return r.decline()
	}
	seat, err := r.player()
	if err != nil {
		return err
	}
	state, events, err := r.match.state.Resign(seat)
	if err != nil {
		return err
	}
	return r.advance(r.match.clone(), []step{{
		Input: store.Input{Kind: store.Resign, Actor: r.From.ID, Seat: seat}, state: state, events: events,
	}})
}
