package session

import (
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// start begins a match whose seats are all taken. With firstMove, it begins only
// if that succeeds, and the move's own message stands in for the announcement.
func (r *request) start(m *match, firstMove func() ([]step, error)) error {
	unranked, err := r.claimRanked(m)
	if err != nil {
		return err
	}
	steps, err := r.firstSteps(m, firstMove)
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

func (r *request) firstSteps(m *match, firstMove func() ([]step, error)) ([]step, error) {
	if err := m.deal(); err != nil {
		return nil, r.fromGame(err)
	}
	state, events, err := m.rules.Start(m.Setup())
	if err != nil {
		return nil, r.fromGame(err)
	}
	m.StartedAt, m.state = r.clock.Now(), state
	first := step{Input: store.Input{Kind: store.Start, Actor: r.From.ID, Seat: store.NoSeat}, state: state, events: events}
	if firstMove == nil {
		first.notices = r.opening(m, len(events) > 0)
		return []step{first}, nil
	}
	moves, err := firstMove()
	if err == nil && len(moves) == 0 {
		err = refuse("join_only", nil)
	}
	return append([]step{first}, moves...), err
}

// opening announces a start. A game that narrates its own gives the state line itself.
func (t *table) opening(m *match, narrated bool) []games.Value {
	hint := phrase("help.hint", nil)
	if !narrated && !m.hidden() && !m.decked() {
		return []games.Value{games.Parts(t.summary(m), hint)}
	}
	parts := []games.Value{games.Joined{Separator: ", ", Values: []games.Value{m.versus(), t.kindOf(m)}}}
	if m.decked() {
		parts = append(parts, m.describeDecks())
	}
	notices := []games.Value{games.Parts(append(parts, hint)...)}
	if m.hidden() {
		notices = append(notices, t.seal(m))
	}
	if !narrated {
		notices = append(notices, m.state.Status())
	}
	return notices
}
