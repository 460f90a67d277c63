package session

import (
	"slices"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// undoRequest is a wish to go back, which any move or refusal ends.
type undoRequest struct {
	by     games.Seat
	backTo int
	state  games.State
	// what says which turn goes.
	what games.Phrase
	// waiting are the players who have yet to agree.
	waiting []games.Seat
}

// undo asks to take the last turn back, or agrees to it.
func (r *request) undo() error {
	seat, err := r.player()
	if err != nil {
		return err
	}
	m := r.match
	if m.Paused {
		return refuse("paused", nil)
	}
	if m.undo == nil {
		return r.askUndo(seat)
	}
	if !slices.Contains(m.undo.waiting, seat) {
		return refuse("undo_waiting", games.Args{"Who": listOf[games.Seat](m.undo.waiting)})
	}
	if len(m.undo.waiting) > 1 {
		m.undo.waiting = slices.DeleteFunc(m.undo.waiting, func(s games.Seat) bool { return s == seat })
		r.postUndo("undo.agreed", seat)
		return nil
	}
	return r.advance(m.clone(), []step{{
		Input:  store.Input{Kind: store.Undo, Actor: m.Seats[m.undo.by].User.ID, Seat: m.undo.by, BackTo: m.undo.backTo},
		state:  m.undo.state,
		notice: phrase("undo.done", games.Args{"What": m.undo.what, "State": m.undo.state.Status()}),
	}})
}

func (r *request) askUndo(seat games.Seat) error {
	m := r.match
	record, err := r.store.Inputs(m.ID)
	if err != nil {
		return err
	}
	standing := store.Standing(record)
	last := len(standing) - 1
	// Only moves are the players' to take back, not a resignation, a timeout or a ruling.
	if standing[last].Kind != store.Move {
		return refuse("nothing_to_undo", nil)
	}
	// A turn typed over several lines goes as one.
	back := last - 1
	for standing[back].Kind == store.Move && standing[back-1].Prompt == standing[back].Prompt {
		back--
	}
	target := standing[back]
	what := phrase("undo.turn", games.Args{"Who": standing[last].Seat})
	if target.Prompt == standing[last].Prompt {
		what.ID = "undo.unfinished"
	}
	state, err := m.rules.Restore(m.Setup(), target.Snapshot)
	if err != nil {
		return err
	}
	if !state.Playing(seat) {
		return refuse("spectator", nil)
	}
	m.undo = &undoRequest{by: seat, backTo: target.Seq, state: state, what: what, waiting: m.seats(func(s games.Seat, _ store.Seat) bool {
		return s != seat && state.Playing(s)
	})}
	r.postUndo("undo.asked", seat)
	return nil
}

func (r *request) postUndo(id string, seat games.Seat) {
	m := r.match
	r.addUndoButtons(r.say(m, chat.Play, phrase(id, games.Args{"Who": seat, "What": m.undo.what, "Waiting": listOf[games.Seat](m.undo.waiting)})))
}

func (r *request) declineUndo() error {
	seat, err := r.player()
	if err != nil {
		return err
	}
	if !r.match.undo.state.Playing(seat) {
		return refuse("spectator", nil)
	}
	r.match.undo = nil
	r.say(r.match, chat.Play, phrase("undo.declined", games.Args{"Who": seat}))
	return nil
}
