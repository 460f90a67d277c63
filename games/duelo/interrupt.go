package duelo

import "duelbot/games"

var _ games.Correctable = state{}

func (s state) Resign(seat games.Seat) (games.State, []games.Event, error) {
	return s.leave(seat, resigned)
}
func (s state) Remove(seat games.Seat) (games.State, []games.Event, error) {
	return s.leave(seat, removed)
}

// Timeout plays what is held (D5), or else puts the mage on turn out (D8).
func (s state) Timeout() (games.State, []games.Event) {
	if played, err := s.try(s.held); err == nil {
		played.ByClock = true
		return s.nextTurn(played.After), []games.Event{played}
	}
	next, events, _ := s.leave(s.board.Mover, timedOut) // refused only once the duel is over
	return next, events
}

func (s state) leave(seat games.Seat, how departure) (games.State, []games.Event, error) {
	if err := s.checkPlaying(seat); err != nil {
		return s, nil, err
	}
	after := s.board.clone()
	after.remove(seat)
	next, events := s.interrupted(after, mageLeft{Seat: seat, How: how, After: after})
	return next, events, nil
}

// Life is the PV that a moderator can correct.
func (s state) Life(seat games.Seat) int { return s.board.Mages[seat].Life }

// SetLife can also put a mage out, or bring one back.
func (s state) SetLife(seat games.Seat, life int) (games.State, []games.Event, error) {
	if life < 0 || life > maxLife {
		return s, nil, refuse("life", games.Args{"Max": games.Number(maxLife)})
	}
	after := s.board.clone()
	after.setLife(seat, life)
	next, events := s.interrupted(after, lifeSet{Seat: seat, After: after})
	return next, events, nil
}

// interrupted moves to a board that something other than a turn has changed.
func (s state) interrupted(after board, event games.Event) (state, []games.Event) {
	if after.Mover != s.board.Mover || after.Finish != "" {
		return s.nextTurn(after), []games.Event{event}
	}
	s.board = after
	// Held commands that have lost their target cannot run, so the turn starts over.
	if _, err := s.try(s.held); len(s.held) > 0 && err != nil {
		return s.nextTurn(after), []games.Event{event, turnHeld{Seat: after.Mover, Left: after.Mages[after.Mover].granted()}}
	}
	return s, []games.Event{event}
}
