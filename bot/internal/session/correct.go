package session

import (
	"strings"

	"duelbot/bot/internal/command"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// correctLife sets a player's life, or with a signed number changes it.
func (r *request) correctLife() error {
	m, err := r.duelToRule()
	if err != nil {
		return err
	}
	correctable, ok := m.state.(games.Correctable)
	if !ok {
		return refuse("no_life", nil)
	}
	// "+2 Ana" has the amount first.
	var first string
	if _, rest, found := command.CutAmount(r.args); found {
		if named, err := r.matchName(r.args, directory{}); err == nil && named.fits == nil {
			first, r.args = strings.TrimSuffix(r.args, rest), rest
		}
	}
	seat, err := r.takeSeat(m)
	if err != nil {
		return err
	}
	r.args = first + r.args
	life, err := r.takeLife(m, seat)
	if err == nil {
		err = r.checkReason()
	}
	if err != nil {
		return err
	}
	state, events, err := correctable.SetLife(seat, life)
	if err != nil {
		return r.fromGame(err)
	}
	ruling := r.ruling(store.LifeRuling)
	ruling.Amount = life
	return r.ruleOnSeat(m, seat, ruling, step{state: state, events: events})
}

// takeLife removes an amount of life, and returns the total that a seat is to have.
func (r *request) takeLife(m *match, seat games.Seat) (int, error) {
	amount, rest, found := command.CutAmount(r.args)
	living, known := m.state.(games.Living)
	if !found || amount.Relative && !known {
		return 0, r.usage()
	}
	if r.args = rest; amount.Relative {
		return max(0, living.Life(seat)+amount.Number), nil
	}
	return amount.Number, nil
}

// rewind goes back to the start of a turn, counted as the status line does.
func (r *request) rewind() error {
	m, err := r.duelToRule()
	if err != nil {
		return err
	}
	turn, err := r.takeTurn(int(m.turn()))
	if err == nil {
		err = r.checkReason()
	}
	if err != nil {
		return err
	}
	record, err := r.store.Inputs(m.ID)
	if err != nil {
		return err
	}
	standing := store.Standing(record)
	// Each duel of a match counts its turns anew, so the latest start of that turn is meant.
	target := len(standing) - 1
	for target >= 0 && (standing[target].Turn != turn || target > 0 && standing[target-1].Turn == turn) {
		target--
	}
	if target < 0 || target == len(standing)-1 {
		return refuse("no_such_turn", games.Args{"Turn": m.turn()})
	}
	state, err := m.rules.Restore(m.Setup(), standing[target].Snapshot)
	if err != nil {
		return r.fromGame(err)
	}
	ruling := r.ruling(store.RewindRuling)
	ruling.Amount = turn
	input := store.Input{Kind: store.Undo, Actor: r.From.ID, Seat: store.NoSeat, BackTo: standing[target].Seq}
	return r.advance(m, []step{m.revert(input, state, announcement(ruling, games.Args{"Turn": games.Number(turn)}))}, ruling)
}

// takeTurn removes a turn's number, as in "4" or "para o turno 4", or a count back from the
// present turn, as in "-2" or "2 turnos".
func (r *request) takeTurn(present int) (int, error) {
	r.skipWords("para", "pra", "pro", "ao", "o", "to", "turno", "turn")
	var back bool
	r.args, back = strings.CutPrefix(strings.TrimSpace(r.args), "-")
	turn, err := r.takeNumber()
	if word, rest, _ := strings.Cut(r.args, " "); err != nil && countWords[strings.ToLower(word)] >= 1 && strings.HasPrefix(games.Fold(rest), "turn") {
		turn, err, r.args = int(countWords[strings.ToLower(word)]), nil, rest
	}
	switch {
	case err != nil:
		return 0, err
	case r.takeWord("jogada", "jogadas", "rodada", "rodadas", "acao", "acoes", "move", "moves", "round", "rounds", "action", "actions"):
		return 0, r.usage()
	case r.takeWord("turno", "turnos", "turn", "turns", "atras", "back"), back:
		r.takeWord("atras", "back", "ago")
		return present - turn, nil
	}
	return turn, nil
}
