package store

import (
	"database/sql"
	"encoding/json"
	"fmt"

	"duelbot/games"
)

// AddInputs extends the record of a match that is otherwise as it was saved.
func (s *Store) AddInputs(match int64, inputs []Input) error {
	if err := s.writer.write(func(tx *tx) error { return insertInputs(tx, match, inputs) }); err != nil {
		return fmt.Errorf("store a move of match %d: %w", match, err)
	}
	return nil
}

// Save stores a new or changed match and any new inputs, and returns its ID. If
// the match [Match.Counts], the same transaction enters its result in the
// ranking and pays stakes, which is indexed by seat and may be nil.
func (s *Store) Save(m Match, inputs []Input, stakes []int) (int64, error) {
	var saved Match
	err := s.writer.write(func(tx *tx) error {
		saved = m // afresh, since a failed attempt may have left an ID
		if err := upsertMatch(tx, &saved); err != nil {
			return err
		}
		if err := insertInputs(tx, saved.ID, inputs); err != nil || m.EndedAt.IsZero() {
			return err
		}
		if err := tx.exec("UPDATE inputs SET snapshot = NULL WHERE match = ?", saved.ID); err != nil || !m.Counts() {
			return err
		}
		return settle(tx, saved, stakes)
	})
	if err != nil {
		return 0, fmt.Errorf("store the match in %s: %w", m.Channel.ID, err)
	}
	return saved.ID, nil
}

func upsertMatch(tx *tx, m *Match) error {
	seats, err := encodeSeats(m.Seats)
	if err != nil {
		return err
	}
	if m.ID == 0 {
		settings, err := json.Marshal(m.Settings)
		if err != nil {
			return err
		}
		c := m.Channel
		inserted, err := tx.result(`INSERT INTO matches
			(network, society, channel, parent, locale, game, settings, seed, seats, opener, friendly, ranked, opened_at)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			c.Network, c.Society, c.ID, c.Parent, c.Locale, m.Game, string(settings), m.Seed[:], string(seats),
			int(m.Opener), m.Friendly, m.Ranked, m.OpenedAt.UnixMilli())
		if err != nil {
			return err
		}
		if m.ID, err = inserted.LastInsertId(); err != nil {
			return err
		}
	}
	// A match that has ended is final, which is also what keeps a result from counting twice.
	updated, err := tx.result(`UPDATE matches
		SET seats = ?, opener = ?, ranked = ?, started_at = ?, ended_at = ?, ending = ?, winner = ?, lineup = ?
		WHERE id = ? AND ended_at IS NULL`,
		string(seats), int(m.Opener), m.Ranked, encodeTime(m.StartedAt), encodeTime(m.EndedAt),
		sql.NullString{String: string(m.Ending), Valid: m.Ending != ""},
		sql.NullInt64{Int64: int64(m.Winner), Valid: m.Ending == games.Won},
		sql.NullString{String: lineup(m.Seats), Valid: m.Counts()},
		m.ID)
	if err != nil {
		return err
	}
	if rows, err := updated.RowsAffected(); err != nil || rows == 1 {
		return err
	}
	return fmt.Errorf("match %d has already ended", m.ID)
}

func insertInputs(tx *tx, match int64, inputs []Input) error {
	for _, in := range inputs {
		err := tx.exec(`INSERT INTO inputs (match, seq, at, kind, actor, seat, text, prompt, back_to, events, snapshot)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			match, in.Seq, in.At.UnixMilli(), string(in.Kind), in.Actor, int(in.Seat), in.Text, in.Prompt, in.BackTo,
			string(in.Events), in.Snapshot)
		if err != nil {
			return err
		}
	}
	return nil
}

// settle enters a finished match in the ranking and the ledger.
func settle(tx *tx, m Match, stakes []int) error {
	for i, seat := range m.Seats {
		won, drawn := m.Ending == games.Won && m.Winner == games.Seat(i), m.Ending == games.Drawn
		var amount int
		if stakes != nil {
			amount = stakes[i]
		}
		err := tx.exec(`INSERT INTO players (society, game, player, nick, nick_key, gained, wins, losses, draws)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET nick = excluded.nick, nick_key = excluded.nick_key, gained = gained + excluded.gained,
				wins = wins + excluded.wins, losses = losses + excluded.losses, draws = draws + excluded.draws`,
			m.Channel.Society, m.Game, seat.User.ID, seat.User.Name, games.Fold(seat.User.Name), amount, won, !won && !drawn, drawn)
		if err != nil {
			return err
		}
		if amount == 0 {
			continue
		}
		err = tx.exec("INSERT INTO ledger (at, society, game, player, amount, reason, match) VALUES (?, ?, ?, ?, ?, 'stakes', ?)",
			m.EndedAt.UnixMilli(), m.Channel.Society, m.Game, seat.User.ID, amount, m.ID)
		if err != nil {
			return err
		}
	}
	return nil
}
