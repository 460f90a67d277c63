package session

import (
	"slices"
	"time"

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
	// ownSilent is the asker's last silent move since the channel heard of one, or 0.
	ownSilent int
	// waiting are the players who have yet to agree.
	waiting []games.Seat
	// objection is set if the wish is one, and so stops the clock and the others' moves.
	objection *store.Ruling
	// left is the time that the wait had when an objection stopped its clock.
	left time.Duration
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
	if len(m.undo.waiting) == 1 {
		return r.grant(m.undo)
	}
	wish := *m.undo
	wish.waiting = slices.DeleteFunc(slices.Clone(wish.waiting), func(s games.Seat) bool { return s == seat })
	if err := r.setUndo(&wish); err != nil {
		return err
	}
	agreed := phrase("undo.agreed", games.Args{"Who": seat, "What": wish.what, "Waiting": listOf[games.Seat](wish.waiting)})
	r.addUndoButtons(r.say(m, chat.Play, agreed))
	return nil
}

// setUndo stores the open request, or with nil that there is none.
func (t *table) setUndo(wish *undoRequest) error {
	m := t.match.clone()
	m.undo = wish
	return t.save(m)
}

// grant carries out a wish that everyone agrees to.
func (t *table) grant(wish *undoRequest) error {
	m := t.match.clone()
	if m.objection() != nil {
		// It was the last to be counted, and has not failed after all.
		m.failedObjections = slices.Clone(m.failedObjections[:max(0, len(m.failedObjections)-1)])
	}
	input := store.Input{Kind: store.Undo, Actor: m.Seats[wish.by].User.ID, Seat: wish.by, BackTo: wish.backTo}
	return t.advance(m, []step{m.revert(input, wish.state, phrase("undo.done", games.Args{"What": wish.what}))})
}

func (r *request) askUndo(seat games.Seat) error {
	wish, err := r.wishUndo(seat, false)
	if err != nil {
		return err
	}
	m := r.match
	// A player who has just moved in silence most likely means that move, and not the action before it.
	if wish.ownSilent > 0 && wish.ownSilent != m.cautioned {
		m.cautioned = wish.ownSilent
		return confidential(refuse("silent_undo", games.Args{"What": wish.what}))
	}
	if len(wish.waiting) == 0 {
		return r.grant(wish)
	}
	if err := r.setUndo(wish); err != nil {
		return err
	}
	r.postRequest(chat.Play)
	return nil
}

// revert is the step back to an earlier state. Its announcement ends with the state line.
func (m *match) revert(input store.Input, earlier games.State, notice games.Value) step {
	hidden, ok := m.game.(games.Hidden)
	if !ok {
		return step{Input: input, state: earlier, notices: []games.Value{games.Words(notice, earlier.Status())}}
	}
	// The record only grows, so its length is a salt that never comes again.
	state, events := hidden.Revert(earlier, m.state, m.inputs)
	return step{Input: input, state: state, events: events, notices: []games.Value{notice}}
}

// wishUndo works out what an undo by a seat would take back, or an objection.
func (t *table) wishUndo(seat games.Seat, objecting bool) (*undoRequest, error) {
	m := t.match
	record, err := t.store.Inputs(m.ID)
	if err != nil {
		return nil, err
	}
	standing, ownSilent := store.Standing(record), 0
	if m.hidden() {
		ownSilent = lastSilentMove(standing, seat)
		// To offer to take back a silent move would give it away.
		standing = slices.DeleteFunc(standing, store.Input.Silent)
	}
	back := startOfLastAction(standing)
	if len(m.computers()) > 0 {
		// The computer would only make its own move again.
		back = startOfOwnAction(standing, seat)
	} else if objecting {
		back = startOfOthersAction(standing, seat)
	}
	target, undone := standing[back], standing[back+1:]
	first := slices.IndexFunc(undone, func(in store.Input) bool { return in.Kind == store.Move })
	if first < 0 {
		return nil, refuse("nothing_to_undo", nil)
	}
	what := phrase("undo.turn", games.Args{"Who": undone[first].Seat})
	switch {
	case m.hidden():
		what.ID = "undo.action"
	case target.Prompt == undone[len(undone)-1].Prompt:
		what.ID = "undo.unfinished"
	}
	if len(m.computers()) > 0 && slices.ContainsFunc(undone, func(in store.Input) bool {
		return in.Kind == store.Move && in.Seat != seat && !m.Seats[in.Seat].Computer()
	}) || len(m.computers()) == 0 && back < startOfLastAction(standing) {
		// More than one person's action goes.
		what = phrase("undo.and_later", games.Args{"What": what})
	}
	state, err := m.rules.Restore(m.Setup(), target.Snapshot)
	if err != nil {
		return nil, t.fromGame(err)
	}
	if !state.Playing(seat) {
		return nil, refuse("spectator", nil)
	}
	// The computer always agrees.
	waiting := slices.DeleteFunc(m.peoplePlaying(state), func(s games.Seat) bool { return s == seat })
	return &undoRequest{by: seat, backTo: target.Seq, state: state, what: what, ownSilent: ownSilent, waiting: waiting}, nil
}

// lastSilentMove looks for a seat's among the silent moves that end a record.
func lastSilentMove(standing []store.Input, seat games.Seat) (seq int) {
	for _, in := range slices.Backward(standing) {
		if !in.Silent() {
			break
		} else if in.Seat == seat {
			return in.Seq
		}
	}
	return 0
}

// startOfLastAction finds the input that an undo goes back to, which is the last
// itself if nothing can be taken back.
func startOfLastAction(standing []store.Input) int {
	back := len(standing) - 1
	for back > 0 {
		in, wait := standing[back], standing[back-1]
		lapsed := in.Kind == store.Timeout && wait.Brief
		// A resignation, a ruling and a lost turn are not the players' to take back.
		if in.Kind != store.Move && !lapsed {
			break
		}
		back--
		// A turn typed over several lines goes as one.
		partway := back > 0 && wait.Kind == store.Move && standing[back-1].Prompt == wait.Prompt
		if !lapsed && !wait.Interim && !partway {
			break
		}
	}
	return back
}

// startOfOthersAction is startOfLastAction for the last that someone other than a seat began.
func startOfOthersAction(standing []store.Input, seat games.Seat) int {
	for end := len(standing); ; {
		back := startOfLastAction(standing[:end])
		first := slices.IndexFunc(standing[back+1:end], func(in store.Input) bool { return in.Kind == store.Move })
		if first < 0 {
			return len(standing) - 1
		} else if standing[back+1+first].Seat != seat {
			return back
		}
		end = back + 1
	}
}

// startOfOwnAction is startOfLastAction for the last that one seat took, or answered with.
func startOfOwnAction(standing []store.Input, seat games.Seat) int {
	own := func(in store.Input) bool { return in.Kind == store.Move && in.Seat == seat }
	for last, in := range slices.Backward(standing) {
		if in.Kind == store.Resign || in.Kind == store.Ruled {
			break
		} else if own(in) {
			back := startOfLastAction(standing[:last+1])
			return back + slices.IndexFunc(standing[back+1:], own)
		}
	}
	return len(standing) - 1
}

func (r *request) declineUndo() error {
	seat, err := r.player()
	if err != nil {
		return err
	}
	if !r.match.undo.state.Playing(seat) {
		return refuse("spectator", nil)
	}
	m, said := r.match, "undo.declined"
	objecting := m.objection() != nil
	if objecting && seat != m.undo.by {
		return r.escalate()
	}
	if err := r.setUndo(nil); err != nil {
		return err
	}
	if objecting {
		said = "object.withdrawn"
		r.resumeClock(m.undo.left)
	}
	r.say(m, chat.Play, phrase(said, games.Args{"Who": seat}))
	return nil
}
