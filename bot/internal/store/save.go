package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"duelbot/games"
)

// AddInputs extends the record of a match that is otherwise as it was saved.
func (s *Store) AddInputs(match int64, inputs []Input) error {
	if err := s.writer.write(func(tx *tx) error { return insertInputs(tx, match, inputs) }); err != nil {
		return fmt.Errorf("store a move of match %d: %w", match, err)
	}
	return nil
}

// Change is what happens to a match in one transaction.
type Change struct {
	Match   Match
	Inputs  []Input
	Rulings []Ruling
	// Stakes, if set, is asked what each seat gains if the match [Match.Counts].
	// It is given [Player.Gained] by seat, as it stands within the transaction.
	Stakes func(gained []int) []int
}

// Save stores a new or changed match, and returns its ID. If the match counts, the
// same transaction enters its result in the ranking and pays its stakes.
func (s *Store) Save(c Change) (int64, error) {
	var m Match
	err := s.writer.write(func(tx *tx) error {
		m = c.Match // afresh, since a failed attempt may have left an ID
		if err := upsertMatch(tx, &m); err != nil {
			return err
		}
		if err := insertRulings(tx, m.ID, c.Rulings...); err != nil {
			return err
		}
		if err := saveRequests(tx, m); err != nil {
			return err
		}
		if len(c.Inputs) > 0 && c.Inputs[0].Kind == Start {
			if err := insertDecks(tx, m); err != nil {
				return err
			}
		}
		if err := insertInputs(tx, m.ID, c.Inputs); err != nil || m.EndedAt.IsZero() {
			return err
		}
		if err := tx.exec("DELETE FROM snapshots WHERE input IN (SELECT id FROM inputs WHERE match = ?)", m.ID); err != nil || !m.Counts() {
			return err
		}
		return settle(tx, m, c.Stakes)
	})
	if err != nil {
		return 0, fmt.Errorf("store the match in %s: %w", c.Match.Channel.ID, err)
	}
	return m.ID, nil
}

// SetAside calls off a match that cannot be resumed. Unlike [Store.Save] it keeps the
// snapshots and all else as it is, for whoever looks into the damage.
func (s *Store) SetAside(match int64, at time.Time) error {
	err := s.writer.write(func(tx *tx) error {
		if err := saveRequests(tx, Match{ID: match}); err != nil {
			return err
		}
		return tx.changeOne("UPDATE matches SET ended_at = ?, ending = ? WHERE id = ? AND ended_at IS NULL", at.UnixMilli(), string(games.CalledOff), match)
	})
	if err != nil {
		return fmt.Errorf("set match %d aside: %w", match, err)
	}
	return nil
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
		terms, err := json.Marshal(m.Terms)
		if err != nil {
			return err
		}
		c := m.Channel
		inserted, err := tx.result(`INSERT INTO matches
			(network, society, channel, parent, locale, game, settings, terms, seed, seats, opener, friendly, ranked,
				turn_clock, response_clock, opened_at)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			c.Network, c.Society, c.ID, c.Parent, c.Locale, m.Game, string(settings), string(terms), m.Seed[:], string(seats),
			int(m.Opener), m.Friendly, m.Ranked, m.TurnClock.Milliseconds(), m.ResponseClock.Milliseconds(), m.OpenedAt.UnixMilli())
		if err != nil {
			return err
		}
		if m.ID, err = inserted.LastInsertId(); err != nil {
			return err
		}
	}
	// A match that has ended is final, which is also what keeps a result from counting twice.
	return tx.changeOne(`UPDATE matches
		SET seats = ?, opener = ?, ranked = ?, paused = ?, started_at = ?, ended_at = ?, ending = ?, winner = ?, lineup = ?
		WHERE id = ? AND ended_at IS NULL`,
		string(seats), int(m.Opener), m.Ranked, m.Paused, encodeTime(m.StartedAt), encodeTime(m.EndedAt),
		sql.NullString{String: string(m.Ending), Valid: m.Ending != ""},
		sql.NullInt64{Int64: int64(m.Winner), Valid: m.Ending == games.Won},
		sql.NullString{String: lineup(m.Seats), Valid: m.Counts()},
		m.ID)
}

func insertDecks(tx *tx, m Match) error {
	for seat, packed := range m.Decks {
		if err := tx.exec("INSERT INTO match_decks (match, seat, packed) VALUES (?, ?, ?)", m.ID, seat, packed); err != nil {
			return err
		}
	}
	return nil
}

func insertInputs(tx *tx, match int64, inputs []Input) error {
	for _, in := range inputs {
		err := tx.exec(`INSERT INTO inputs (match, seq, at, kind, actor, seat, text, prompt, turn, brief, interim, back_to, events)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			match, in.Seq, in.At.UnixMilli(), string(in.Kind), in.Actor, int(in.Seat), in.Text, in.Prompt, in.Turn, in.Brief, in.Interim,
			in.BackTo, string(in.Events))
		if err == nil && in.Snapshot != nil {
			err = tx.exec("INSERT INTO snapshots (input, state) VALUES (last_insert_rowid(), ?)", in.Snapshot)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
