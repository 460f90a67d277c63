package store

import (
	"fmt"
	"slices"
)

// Annulment strikes one finished match from the ranking.
type Annulment struct {
	Match  Match
	Ruling Ruling
	// Refund, if set, is given the stakes that were paid and [Player.Gained] by seat, and says
	// what each seat gains.
	Refund func(stakes, gained []int) []int
}

// Correction is what an annulment did for one seat.
type Correction struct {
	// Wiped says that a reset or a new season has cleared the player's result already, so nothing changed.
	Wiped bool
	// Amount is the points that came back or went, and Gained is [Player.Gained] afterwards.
	Amount, Gained int
}

// Annul carries out all of some annulments in order, or none. It returns the corrections of
// each by seat, which are nil for a match that never counted.
func (s *Store) Annul(annulments ...Annulment) ([][]Correction, error) {
	corrections := make([][]Correction, len(annulments))
	err := s.writer.write(func(tx *tx) (err error) {
		for i, a := range annulments {
			if corrections[i], err = a.apply(tx); err != nil {
				return fmt.Errorf("annul duel %d: %w", a.Match.ID, err)
			}
		}
		return nil
	})
	return corrections, err
}

func (a Annulment) apply(tx *tx) ([]Correction, error) {
	m := a.Match
	if err := tx.changeOne("UPDATE matches SET annulled = 1 WHERE id = ? AND NOT annulled", m.ID); err != nil {
		return nil, err
	}
	if err := insertRulings(tx, m.ID, a.Ruling); err != nil || !m.Counts() {
		return nil, err
	}
	wiped, err := bySeat(tx, m, "SELECT since >= ? FROM players WHERE society = ? AND game = ? AND player = ?",
		m.EndedAt.UnixMilli(), m.Channel.Society, m.Game)
	if err != nil {
		return nil, err
	}
	corrections := make([]Correction, len(m.Seats))
	for seat := range corrections {
		if corrections[seat].Wiped = wiped[seat] == 1; corrections[seat].Wiped {
			continue
		}
		wins, losses, draws := m.result(seat)
		err := tx.exec("UPDATE players SET wins = wins - ?, losses = losses - ?, draws = draws - ? WHERE society = ? AND game = ? AND player = ?",
			wins, losses, draws, m.Channel.Society, m.Game, m.Seats[seat].User.ID)
		if err != nil {
			return nil, err
		}
	}
	if a.Refund == nil {
		return corrections, nil
	}
	return corrections, a.payBack(tx, corrections)
}

// payBack returns the stakes, and notes the amounts in corrections. A wipe has already undone
// its player's side of them, so the others are paid as if that player still stood where the match left them.
func (a Annulment) payBack(tx *tx, corrections []Correction) error {
	m := a.Match
	stakes, err := bySeat(tx, m, "SELECT coalesce(sum(amount), 0) FROM ledger WHERE match = ? AND player = ?", m.ID)
	if err != nil {
		return err
	}
	gained, err := gainedBySeat(tx, m)
	if err != nil {
		return err
	}
	assumed := slices.Clone(gained)
	for seat, c := range corrections {
		if c.Wiped {
			assumed[seat] = stakes[seat]
		}
	}
	amounts := a.Refund(stakes, assumed)
	for seat := range corrections {
		if corrections[seat].Wiped {
			amounts[seat] = 0
		}
		corrections[seat].Amount, corrections[seat].Gained = amounts[seat], gained[seat]+amounts[seat]
	}
	return pay(tx, m, a.Ruling.At, forRefund, amounts)
}
