package session

import (
	"errors"
	"slices"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// move treats a line as a move, and reports whether it was an attempt at one. Only
// refusals and queries count against the rate limit: a legal move is never lost to it.
func (r *request) move(line games.Line) (attempted bool) {
	line.Prefix, line.Private = r.inForce.Prefix, r.unseen
	m, err := r.match, refuse("no_duel", nil)
	switch {
	case m == nil:
		if _, seated := r.whereabouts.find(r.Channel.Network, r.From); seated {
			err = refuse("other_duel", nil)
		}
	case m.started():
		err = r.play(line)
	default:
		m, err = r.acceptByMove(line)
	}
	// Unmarked lines from those who cannot move are talk. The game sorts out the rest.
	if errors.Is(err, games.ErrTalk) || err != nil && !line.Marked && !m.isPlayedBy(r.From) {
		return false
	}
	if err != nil && r.admit() {
		r.report(m, err)
	}
	return true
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
		if line.Marked && r.spectate(line) {
			return nil
		}
		return err
	}
	moves, err := r.parse(r.match, seat, line)
	if err != nil {
		return err
	}
	return r.playMoves(seat, moves)
}

func (r *request) playMoves(seat games.Seat, moves []games.Move) error {
	m := r.match.clone()
	run, err := r.apply(m, seat, moves)
	if len(run.steps) > 0 {
		if err := r.advance(m, run.steps); err != nil {
			return err
		}
	}
	r.reportDropped(m, run)
	r.answerAll(m, seat, run.questions)
	return err
}

func (r *request) parse(m *match, seat games.Seat, line games.Line) ([]games.Move, error) {
	// A mention says exactly who is meant, which a name that two players share does not.
	for _, user := range r.Mentions {
		if mentioned, seated := m.seatOf(user); seated {
			line.Text = strings.Replace(line.Text, "@"+chat.Clean(user.Name), m.Seats[mentioned].Short, 1)
		}
	}
	if line.Marked || line.Private {
		line.Text = r.commands.SpaceMoves(line.Text, line.Prefix, m.Game)
	}
	line.Players = m.Players()
	moves, err := m.state.Parse(seat, line)
	return moves, r.fromGame(err)
}

// run is how far a line's moves got.
type run struct {
	steps   []step
	dropped []games.Move
	// refusal stopped the line, unless it was the game waiting for someone else.
	refusal   error
	questions []question
}

// apply runs moves until one is refused or the game turns to another seat. Queries
// are noted wherever they stand. The error is that of the first move, when nothing ran.
func (r *request) apply(m *match, seat games.Seat, moves []games.Move) (run, error) {
	var result run
	state := m.state
	for _, move := range moves {
		if query, asks := move.(games.Query); asks {
			result.questions = append(result.questions, question{query, state})
			continue
		}
		if len(result.dropped) > 0 || len(result.steps) > 0 && !state.Prompt().Admits(seat) {
			result.dropped = append(result.dropped, move)
			continue
		}
		next, events, err := r.applyOne(m, state, seat, move)
		if err != nil {
			result.dropped, result.refusal = []games.Move{move}, r.fromGame(err)
			continue
		}
		state = next
		result.steps = append(result.steps, step{
			Input: store.Input{Kind: store.Move, Actor: m.Seats[seat].User.ID, Seat: seat, Text: move.String()},
			state: state, events: events,
		})
	}
	if len(result.steps) == 0 {
		return run{questions: result.questions}, result.refusal
	}
	return result, nil
}

// applyOne gives the game a move, unless the match is on hold for that seat.
func (r *request) applyOne(m *match, state games.State, seat games.Seat, move games.Move) (games.State, []games.Event, error) {
	switch {
	case m.Paused:
		return nil, nil, refuse("paused", nil)
	case m.objection() != nil && seat != m.undo.by:
		return nil, nil, refuse("objection_open", games.Args{"Who": m.undo.by})
	case len(m.computers()) > 0 && r.inRankedDuel(m.Seats[seat].User):
		// The computer's answers could be copied into the ranked duel.
		return nil, nil, refuse("ranked_first", nil)
	}
	return state.Apply(seat, move)
}

func (r *request) reportDropped(m *match, result run) {
	if len(result.dropped) == 0 {
		return
	}
	r.report(m, result.refusal)
	var dropped games.List
	for _, move := range result.dropped {
		dropped = append(dropped, games.Text(move.String()))
	}
	// Where a line stopped says as much as a secret refusal does.
	refusal, _ := errors.AsType[games.Refusal](result.refusal)
	r.report(m, games.Refusal{Phrase: phrase("refused.dropped", games.Args{"Moves": dropped}), Secret: refusal.Secret})
}

// acceptByMove lets a legal first move take the last seat of a duel for two. It
// returns the match that a refusal speaks of.
func (r *request) acceptByMove(line games.Line) (*match, error) {
	seat, err := r.match.seatFor(r.From)
	switch _, seated := r.match.seatOf(r.From); {
	case len(r.match.Seats) > 2:
		err = refuse("not_started", nil)
	case seated:
		err = refuse("not_accepted", nil)
	case err == nil && (r.match.hidden() || r.match.decked()):
		// Nobody can move before the cards are dealt.
		err = refuse("join_only", nil)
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

	unranked, err := r.seat(m, seat, "")
	if err != nil {
		return r.match, err
	}
	var first run
	err = r.start(m, func() ([]step, error) {
		moves, err := r.parse(m, seat, line)
		if err == nil {
			first, err = r.apply(m, seat, moves)
		}
		return first.steps, err
	})
	if err == nil {
		r.reportDropped(m, first)
		r.answerAll(m, seat, first.questions)
		r.explainUnranked(m, unranked)
	}
	return m, err
}
