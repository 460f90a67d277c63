package session

import (
	"slices"
	"time"

	"duelbot/games"
)

// turnBudget is how many turn clocks one player gets for all of a turn. In a card game each
// action restarts the clock, so without it a player could make one turn last for ever.
const turnBudget = 3

// allowance is the time that the present wait gets. A chance to respond is never cut short,
// since letting it pass may agree to something.
func (m *match) allowance() time.Duration {
	prompt := m.state.Prompt()
	if prompt.Brief {
		return m.ResponseClock
	}
	if m.spent == nil || prompt.Decisive {
		return m.TurnClock
	}
	var left time.Duration
	for _, seat := range prompt.Seats {
		left = max(left, turnBudget*m.TurnClock-m.spent[seat])
	}
	return min(left, m.TurnClock)
}

// charge adds the time that a wait has taken to those whom it was for. The count starts over
// with each turn, and there is none before the first or in a game that counts no turns.
func (m *match) charge(ended games.Prompt, took time.Duration) {
	if turn := m.state.Prompt().Turn; turn != ended.Turn || turn == 0 {
		m.spent = nil
		return
	}
	if m.spent = slices.Clone(m.spent); m.spent == nil {
		m.spent = make([]time.Duration, len(m.Seats))
	}
	for _, seat := range ended.Seats {
		m.spent[seat] += max(0, took)
	}
}
